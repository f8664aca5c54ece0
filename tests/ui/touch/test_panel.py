"""Fingers and palms on the touch panel, as the kernel reports them. And the desktop's mouse."""

import pytest

from firmware_bridge.panel.finding import find_panel
from firmware_bridge.panel.reading import TouchPanel
from tests.support.pretend_kernel import connect_screen, describe
from tests.support.screen import SIZES, Screen
from tests.support.seated_table import dealt, stacks
from ui.system.display import console_screen

UNTOUCHED = [99, 98, 100, 100, 100]
ONE_CALL = [99, 98, 98, 100, 100]
TWO_CALLS = [99, 98, 98, 98, 100]
FAR_CORNER = (0.02, 0.3)


def table(**how):
    return Screen(dealt("holdem", [100] * 5), **how)


def place(screen, name):
    return screen.on_panel(*screen.find(name).box.centre)


def tap(screen, name, slot=0):
    screen.panel.down(*place(screen, name), slot)
    screen.turn(0.08)
    screen.panel.up(slot)
    screen.turn()
    screen.turn(1)


def nobody_folded(screen):
    return not screen.shows("Folded")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("panel", ["capacitive", "resistive"])
def test_the_same_spot_tapped_twice_counts_twice(size, panel):
    screen = table(size=size, panel=panel)
    tap(screen, "Call 2")
    assert stacks(screen.table) == ONE_CALL
    tap(screen, "Call 2")
    assert stacks(screen.table) == TWO_CALLS


@pytest.mark.parametrize("panel", ["capacitive", "resistive"])
def test_so_does_the_spot_that_was_tapped_last_before_a_restart(panel):
    screen = table(panel=panel)
    tap(screen, "Call 2")
    screen.listen_afresh()
    tap(screen, "Call 2")
    assert stacks(screen.table) == TWO_CALLS


def test_a_second_finger_presses_nothing():
    screen = table()
    screen.panel.down(*place(screen, "Call 2"))
    screen.turn(0.3)
    screen.panel.down(*place(screen, "Fold"), slot=1)
    screen.turn(0.1)
    screen.panel.up(slot=1)
    screen.turn(0.1)
    assert stacks(screen.table) == UNTOUCHED
    screen.panel.up()
    screen.turn()
    screen.turn()
    assert stacks(screen.table) == ONE_CALL and nobody_folded(screen)


@pytest.mark.parametrize(("apart_s", "lifting"), [(0.02, (1, 0)), (0.02, (0, 1)), (0.4, (0, 1))])
def test_a_hand_that_brushes_the_screen_presses_nothing(apart_s, lifting):
    screen = table()
    for slot, name in enumerate(["Fold", "Call 2"]):
        screen.panel.down(*place(screen, name), slot)
        screen.turn(apart_s)
    for slot in lifting:
        screen.panel.up(slot)
        screen.turn(0.1)
    screen.turn()
    assert stacks(screen.table) == UNTOUCHED and nobody_folded(screen)


def test_a_palm_that_rests_on_a_button_and_shifts_presses_nothing():
    screen = table()
    x, y = place(screen, "Fold")
    screen.panel.down(x, y)
    screen.turn(5)
    screen.panel.down(x + 0.03, y, slot=1)
    screen.turn(0.1)
    screen.panel.up(slot=1)
    screen.turn(5)
    screen.panel.up()
    screen.turn()
    screen.turn()
    assert nobody_folded(screen)


def test_nor_does_one_that_the_panel_knows_for_a_palm_only_after_it_has_landed():
    screen = table()
    screen.panel.down(*place(screen, "Fold"))
    screen.panel.move(*place(screen, "Fold"), palm=True)
    screen.panel.up()
    screen.turn()
    screen.turn()
    assert nobody_folded(screen)


def test_a_chip_left_on_the_glass_does_not_lock_the_screen():
    screen = table()
    screen.panel.down(*FAR_CORNER)
    screen.turn(3)
    tap(screen, "Call 2", slot=1)
    assert stacks(screen.table) == ONE_CALL


def test_a_finger_that_is_down_as_the_program_starts_presses_nothing():
    screen = table()
    screen.panel.down(*place(screen, "Fold"))
    screen.listen_afresh()
    screen.panel.up()
    screen.turn()
    screen.turn()
    assert nobody_folded(screen)


def test_unplugging_lifts_no_finger_and_the_panel_is_found_again_under_another_name():
    screen = table()
    screen.panel.down(*place(screen, "Fold"))
    screen.turn(0.1)
    screen.panel.unplug()
    screen.turn(0.1)
    screen.turn(3)
    assert "No touch panel" in screen.touch_panel.trouble
    screen.panel.plug(7)
    screen.turn(1)
    tap(screen, "Call 2")
    assert stacks(screen.table) == ONE_CALL and nobody_folded(screen)
    assert screen.touch_panel.trouble == ""


def test_when_events_are_lost_the_press_is_dropped_and_the_next_one_lands_rightly():
    screen = table()
    screen.panel.down(*place(screen, "Fold"))
    screen.turn(0.1)
    screen.panel.overflow(lambda: (screen.panel.move(*place(screen, "Call 2")), screen.panel.up()))
    screen.turn(1)
    tap(screen, "Call 2")  # the kernel sends no position for this
    assert stacks(screen.table) == ONE_CALL and nobody_folded(screen)


@pytest.mark.parametrize(("button", "after"), [("left", ONE_CALL), ("right", UNTOUCHED)])
def test_on_a_desktop_the_left_mouse_button_presses(button, after):
    screen = table()
    for way in "down", "up":
        screen.window.dispatch(f"on_mouse_{way}", *screen.find("Call 2").box.centre, button, [])
        screen.turn(0.1)
    screen.turn()
    assert stacks(screen.table) == after


def test_the_panel_is_found_by_what_it_can_do(tmp_path):
    for number, kind in enumerate(["keyboard", "mouse", "absolute mouse", "touchpad", "pen"]):
        describe(tmp_path, number, kind)
    assert find_panel(tmp_path) is None
    describe(tmp_path, 5, "resistive")
    assert find_panel(tmp_path).device == tmp_path / "dev/input/event5"
    describe(tmp_path, 6, "capacitive")
    assert find_panel(tmp_path).device == tmp_path / "dev/input/event6"


def test_a_panel_that_may_not_be_opened_names_the_group(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    describe(tmp_path, 0, "capacitive")
    panel = TouchPanel(tmp_path)
    with monkeypatch.context() as patched:
        patched.setattr("os.open", refuse)
        assert panel.poll(0) == []
    assert "usermod -aG input" in panel.trouble


def test_the_screen_on_the_ribbon_goes_before_a_tv(tmp_path):
    connect_screen(tmp_path, "card1-HDMI-A-1", "")
    assert console_screen(tmp_path) is None
    connect_screen(tmp_path, "card1-HDMI-A-2", "1920x1080i\n1280x720\n")
    assert console_screen(tmp_path).size == (1920, 1080)
    connect_screen(tmp_path, "card2-DSI-1", "720x1280\n")
    screen = console_screen(tmp_path)
    assert (screen.card, screen.connector, screen.size) == (2, "DSI-1", (720, 1280))

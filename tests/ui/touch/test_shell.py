"""The kit under the pages: faults, stale taps, redrawing, typing, and tapping at random."""

from random import Random

import pytest

from dealerbox.evening import ledger
from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.hand.events import Call
from dealerbox.play.commands import NextHand
from tests.support.game_sample import sampled
from tests.support.layout_faults import faults
from tests.support.screen import FAULTS, Screen
from tests.support.seated_table import dealt, seated, stacks
from ui.touch.components.keyboard import TextDialog, accented
from ui.touch.components.menus import Choice, MenuDialog
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.page import Page


class Drawn(Page):
    def __init__(self, draw):
        self.draw = draw


@pytest.mark.parametrize(
    ("fault", "draw"),
    [
        ("is clipped", lambda pen, _: pen.text(Box(9, 99, 40, 20), "Far too long for this")),
        ("is only 90 by 40", lambda pen, _: pen.button(Box(9, 99, 90, 40), "Low", None)),
        ("off the screen", lambda pen, _: pen.target(Box(760, 99, 90, 50), "Out", None)),
        ("overlaps", lambda pen, box: [pen.text(box, word) for word in ("One", "Two")]),
        ("overlaps", lambda pen, box: [pen.target(box, word, None) for word in ("One", "Two")]),
    ],
)
def test_the_layout_check_finds_each_kind_of_fault(fault, draw):
    (found,) = faults(Screen().open(Drawn(draw)).stage.pen)
    assert fault in found


@pytest.mark.parametrize("where", ["drawing", "tapping"])
def test_a_fault_in_a_page_is_logged_and_the_hand_goes_on(where, monkeypatch, caplog):
    def draw(pen, box):
        pen.button(box, "Break", lambda: 1 / 0)
        assert where != "drawing"

    monkeypatch.setattr(FAULTS, "emit", lambda record: None)
    screen = Screen(dealt("holdem", [100] * 3)).open(Drawn(draw)).tap("Break")
    assert "carried on after a fault" in caplog.text
    assert "The hand is safe" in screen.toast
    screen.tap("Back", "Call 2")
    assert stacks(screen.table) == [99, 98, 98]


def test_a_button_is_not_pressed_for_the_next_player_if_the_table_moves_under_the_finger():
    screen = Screen(dealt("holdem", [100] * 5))
    spot = screen.find("Fold").box.centre
    screen.finger("down", *spot)
    screen.table.submit(Call(2))
    screen.turn(0.1)
    screen.finger("up", *spot)
    screen.turn()
    assert not screen.shows("Folded")


def test_a_finger_that_slides_away_presses_nothing():
    screen = Screen(dealt("holdem", [100] * 5))
    screen.finger("down", *screen.find("Fold").box.centre)
    screen.finger("up", 400, 200)
    screen.turn()
    assert screen.shows("Cy: 2 to call")


def test_a_question_about_a_moment_goes_with_it_but_the_menu_stays():
    screen = Screen(dealt("holdem", [100] * 5)).tap("Amount…")
    screen.table.submit(Call(2))
    screen.turn()
    assert screen.toast == "The table has moved on."
    assert screen.shows("Di: 2 to call")
    screen.tap("Menu").table.submit(Call(3))
    screen.turn()
    assert "The table" in screen.buttons


def test_nothing_is_redrawn_or_scheduled_while_the_table_waits():
    screen = Screen(dealt("holdem", [100] * 5)).tap("Call 2")
    screen.pixels()
    screen.turn(5)
    assert not screen.window.canvas.needs_redraw
    assert screen.shell.wait_s() is None
    assert screen.tap("Call 2").window.canvas.needs_redraw


def test_a_tap_is_taken_while_cards_still_slide():
    screen = Screen(seated([100] * 3))
    screen.table.submit(NextHand(GameCall(game="holdem")))
    screen.turn()
    screen.window.dispatch("on_draw")
    screen.turn(0.05)
    assert screen.window.canvas.needs_redraw
    assert screen.tap("Fold", after=0.05).shows("Folded")


@pytest.mark.parametrize("size", ["800x480", "720x1280"])
def test_the_seat_to_act_is_gold_on_the_panel_itself(size):
    screen = Screen(dealt("holdem", [100] * 2), size=size).tap("Call 1")
    rows = screen.pixels()
    # Ann sits at the picture's left edge, halfway down the table. Turned, that is the panel's foot.
    x, y = (150, 220) if size == "800x480" else (330, 1280 - 225)
    assert tuple(rows[y][4 * x : 4 * x + 3]) == tuple(round(255 * c) for c in theme.GOLD[:3])


def test_a_buttons_straight_edge_is_of_one_colour_between_its_round_corners():
    screen = Screen(dealt("holdem", [100] * 2))
    rows = screen.pixels()
    box = next(target.box for target in screen.stage.pen.targets if target.name == "Fold")
    straight = rows[round(box.y) + theme.RADIUS : round(box.bottom) - theme.RADIUS]
    left = 4 * round(box.x)
    assert len({bytes(row[left : left + 4]) for row in straight}) == 1


def test_names_in_any_latin_script():
    typed = []
    screen = Screen().open(TextDialog("Name", typed.append))
    screen.tap("L", "Ł", "u", "c", "Del", "k", "a", "Space", "O", "Ø", "-", "N", "e")
    screen.tap("More accents", "More accents", "ễ" if "ễ" in screen.buttons else "ệ", "OK")
    assert typed in (["Łuka Ø-Nễ"], ["Łuka Ø-Nệ"])
    assert screen.page is screen.shell.pages[0]
    offered = "".join(map(accented, "abcdefghijklmnopqrstuvwxyz"))
    assert set("áàâäãåæçčďđðéèêëęěğíîïıłñňóôöõøőœřśşșßťțþúùûüůűýžżơưạặệộựẹọṣ") <= set(offered)


def tap_about(screen, chance, taps):
    for _ in range(taps):
        targets = [t for t in screen.stage.pen.targets if t.on_tap is not None and t.name != "Menu"]
        spot = chance.choice(targets).box.centre
        if chance.random() < 0.05:
            spot = (chance.uniform(0, 800), chance.uniform(0, 480))
        screen.touch(*spot, after=chance.choice([0.1, 1, 1, 1]))
        yield
    assert sum(line.amount for entry in ledger(screen.table.evening) for line in entry.lines) == 0


def tap_in_game(key, seed, taps):
    chance = Random(f"{key} {seed}")
    screen = Screen(dealt(key, [chance.choice([5, 300]) for _ in range(chance.randint(2, 6))]))
    for _ in tap_about(screen, chance, taps):
        screen.check_layout()
        if screen.shell.pages[1:] and not getattr(screen.shell.pages[1], "fleeting", False):
            screen.shell.home()
            screen.turn()


@pytest.mark.parametrize("key", sampled(Catalogue().keys()))
def test_random_taps_in_every_game_keep_the_layout_whole(key):
    tap_in_game(key, 0, 40)


@pytest.mark.long
@pytest.mark.parametrize("key", Catalogue().keys())
def test_many_random_taps_in_every_game(key):
    for seed in range(1, 4):
        tap_in_game(key, seed, 200)


def test_what_leaves_the_screen_lets_go_of_its_textures_at_once():
    screen = Screen(dealt("holdem", [100] * 3))
    groups = list(screen.stage._painter._groups.values())
    screen.open("ranking")
    gone = [group for group in groups if group not in screen.stage._painter._groups.values()]
    assert len(gone) > 20
    assert not any(group.children for group in gone)


def test_a_dialog_turns_the_pages_of_a_long_text():
    lines = "\n".join(f"Line {number}." for number in range(1, 21))
    screen = Screen().open(MenuDialog("Long", [Choice("OK", lambda: None)], lines)).check_layout()
    assert screen.shows("Line 1.") and not screen.shows("Line 20.")
    assert screen.tap("Page down").check_layout().shows("Line 20.")


def test_a_double_tap_does_not_act_for_the_next_player_even_across_a_wide_button():
    screen = Screen(dealt("holdem", [100] * 5))
    x, y = screen.find("Call 2").box.centre
    screen.touch(x - 40, y)
    screen.touch(x + 40, y, after=0.1)
    assert stacks(screen.table) == [99, 98, 98, 100, 100]
    screen.touch(x - 40, y, after=1)
    assert stacks(screen.table) == [99, 98, 98, 98, 100]

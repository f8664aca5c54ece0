import pytest

from firmware_bridge.pins.gpio import Gpio
from firmware_bridge.readings import Health, Presence, Press
from firmware_bridge.wiring import BUTTONS, SeatPins, Wiring
from hw_mocks.devices.noise import Noise
from tests.support.device_bench import Bench, Clocked, conditions

CALL, SWITCH = 4, 10
WIRING = Wiring(
    pins=(
        SeatPins(1, call=CALL, fold=5, show=6, high=7, low=2, led=9),
        SeatPins(2, presence=SWITCH, led=11),
    ),
    buzzer=18,
)


@pytest.fixture
def bench():
    bench = Bench(WIRING, Noise(bounces=5), step=0.01)
    assert bench.run(0.01) == [Health("gpio", "ok", ("pad-2",)), Presence("pad-2", False)]
    return bench


def presses(readings):
    return [reading for reading in readings if isinstance(reading, Press)]


def test_the_rig_says_what_each_zone_has(bench):
    assert (bench.rig.buttons, bench.rig.switches) == ({"seat-1": BUTTONS}, ("pad-2",))


def test_bouncing_presses_between_two_polls_each_count_once_and_in_order(bench):
    order = [*BUTTONS, "call", "call"]
    for button in order:
        bench.felt.press("seat-1", button)
    assert presses(bench.run(1)) == [Press("seat-1", button) for button in order]


def test_a_held_button_counts_while_still_down_and_only_once(bench):
    bench.rig.pins.drive(CALL, closed=True, for_s=5)
    assert presses(bench.run(0.05)) == [Press("seat-1", "call")]
    bench.rig.pins.drive(CALL, closed=False, for_s=0.002)  # a worn contact
    bench.rig.pins.drive(CALL, closed=True, for_s=5)
    assert presses(bench.run(5)) == []
    bench.rig.pins.drive(CALL, closed=False, for_s=1)
    assert presses(bench.run(1)) == []


def test_a_glitch_is_not_a_press(bench):
    for _ in range(3):
        bench.rig.pins.drive(CALL, closed=True, for_s=0.005)
        bench.rig.pins.drive(CALL, closed=False, for_s=1)
    assert presses(bench.run(1)) == []


def test_a_switch_reports_a_change_once_it_has_lasted_and_then_again_and_again(bench):
    bench.felt.set_grams("pad-2", 23)
    assert bench.run(0.1) == []
    assert bench.run(1.2) == [Presence("pad-2", True)] * 3
    bench.felt.set_grams("pad-2", 0)
    assert bench.run(1)[-1] == Presence("pad-2", False)


def test_only_the_seats_to_act_are_lit(bench):
    for zones, lit in [(["seat-1"], {"seat-1"}), (["seat-2", "seat-9"], {"seat-2"}), ([], set())]:
        bench.rig.show_turn(zones)
        assert bench.felt.lit == lit


def test_a_beep_ends_by_itself_and_closing_leaves_all_off(bench):
    buzzer = bench.rig.pins.factory().pin(18)
    bench.rig.beep(bench.now)
    assert buzzer.state
    bench.run(0.2)
    assert not buzzer.state
    bench.rig.beep(bench.now)
    bench.rig.show_turn(["seat-1"])
    bench.rig.close()
    assert (bench.felt.beeps, bench.felt.lit, buzzer.state) == (2, set(), False)


def test_pins_that_cannot_be_had_show_as_unplugged_and_join_later():
    bench, troubles = Bench(WIRING), [PermissionError("denied"), ImportError("lgpio")]

    def factory():
        if troubles:
            raise troubles.pop()
        return bench.rig.pins.factory()

    clock = Clocked(Gpio(WIRING, factory))
    clock.sensor.show_turn(["seat-2"])
    clock.sensor.beep(0)
    (health,) = clock.run(1)
    assert health.condition == "unplugged"
    assert "python3-lgpio" in health.detail
    assert conditions(clock.run(4), "gpio") == ["ok"]
    assert bench.felt.lit == {"seat-2"}

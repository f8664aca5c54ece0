"""The sensors' questions and the demo, in the real window."""

from hw_mocks.demo import Demo
from tests.support.scenes.sensing import scene_sensed_amount, scene_sensed_up_card
from tests.support.screen import Screen, real_window


def test_a_likely_amount_is_one_tap():
    screen = scene_sensed_amount().tap("36")
    assert (screen.taps, screen.table.hand.seats[2].bet) == (1, 36)


def test_an_unread_card_is_two_taps():
    screen = scene_sensed_up_card().tap("Pick the card").pick("9h")
    assert (screen.taps, screen.table.hand.seats[1].cards) == (2, ("??", "??", "9h"))


def test_the_demo_pauses_and_gives_a_seat():
    real_window()
    from ui.app.live_table import LiveTable
    from ui.touch.pages.demo_page import DemoPage, Pacer

    def run(seconds):
        for _ in range(4 * seconds):
            screen.now += 0.25
            screen.live.turn()
        screen.turn()

    with Demo(terminals=False) as demo:
        live = LiveTable(demo.simulation.table)
        pacer = Pacer(demo, live)
        screen = Screen(live.table, home=DemoPage(pacer))
        screen.live.on_tick = live.on_tick
        screen.tap("Pause")
        stopped_at = demo.simulation.now
        run(5)
        assert demo.simulation.now == stopped_at
        screen.tap("Take a seat").tap("Cy")
        run(45)
        assert set(demo.own_cards()) <= set(screen.texts)
        assert screen.table.hand.seats[demo.guest_seat].cards[:2] == ("??", "??")
        screen.tap("Fold")
        run(5)
        assert screen.table.hand.seats[demo.guest_seat].status == "folded"
        assert screen.table.frame.transitions[-1].step.sensed
        assert "Backup and power" not in screen.tap("Menu").texts


def test_the_demo_does_not_keep_a_newcomer_waiting():
    real_window()
    from ui.app.live_table import IDLE_S, LiveTable
    from ui.touch.pages.demo_page import Pacer

    now = [0.0]
    with Demo(terminals=False) as demo:
        live = LiveTable(demo.simulation.table, None, lambda: now[0])
        Pacer(demo, live)
        for has_come, within_s in (lambda: live.table.live, 3), (lambda: demo.hands, 60):
            while not has_come():
                now[0] += IDLE_S
                live.turn()
            assert now[0] < within_s

"""What the sensors ask, and the demo."""

from dealerbox.games.stakes import Stakes
from hw_mocks.demo import Demo
from tests.support.screen import Screen, real_window
from tests.support.sensed_table import Felted, fourth_street


def scene_sensed_amount():
    stakes = Stakes(limit="no", small_blind=5, big_blind=10, min_bet=10)
    felted = Felted("holdem", chips=(1, 5, 25), stakes=stakes).deal("As Ad", "Ks Kd", "Qs Qd")
    return Screen(felted.push("Cy", 4).table)


def scene_sensed_action():
    return Screen(fourth_street().push("Cy", 2).push("Ann", 3).table)


def scene_sensed_up_card():
    return Screen(Felted("seven-card-stud").deal("As Ad 2c", "Ks Kd ??", "Qs Qd Th").wait(4).table)


def demo_screen(until, guest=None):
    real_window()
    from ui.app.live_table import LiveTable
    from ui.touch.pages.demo_page import DemoPage, Pacer

    with Demo(terminals=False) as demo:
        demo.guest = guest
        pacer = Pacer(demo, LiveTable(demo.simulation.table))
        while not until(demo):
            pacer.step()
        for _ in range(12):
            pacer.step()
        return Screen(demo.simulation.table, home=DemoPage(pacer))


def scene_demo():
    return demo_screen(lambda demo: demo.simulation.table.frame.view.street == "Fifth street")


def scene_demo_guest():
    return demo_screen(Demo.waiting_for_guest, "Cy")


def scene_demo_result():
    return demo_screen(lambda demo: demo.hands == 2)

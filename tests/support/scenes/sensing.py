"""What the sensors show and ask at a pretend table, and the demo."""

from dealerbox.games.call import GameCall
from dealerbox.games.stakes import Stakes
from hw_mocks import PretendTable
from hw_mocks.demo import Demo
from hw_mocks.devices.noise import Noise
from hw_mocks.devices.rig import STEP_S
from tests.support.felt import before_the_flop, fourth_street, third_street
from tests.support.screen import Screen, real_window

CHIP_GRAMS = 11.5
HOLE_CARDS = ("As Ad", "Ks Kd", "Qs Qd", "Js Jd")
FIVE_TEN = Stakes(small_blind=5, big_blind=10, min_bet=10, small_bet=10, big_bet=20)


def at_the_screen(pretend):
    """From here on the screen's own loop reads the pretend devices."""
    return Screen(pretend.table, rig=pretend.rig, now=pretend.now)


def wait(screen, seconds):
    for _ in range(round(seconds / STEP_S)):
        screen.turn(STEP_S)
    return screen


def push(pretend, **chips):
    """Each pad's number, as in `pad_3=4`, and how many chips come onto it."""
    for pad, count in chips.items():
        pretend.add_grams(pad.replace("_", "-"), count * CHIP_GRAMS)
        pretend.wait(3)


def sweep(pretend):
    for pad in pretend.rig.scales:
        pretend.add_grams(pad, -pretend.rig.felt.grams(pad))
    pretend.wait(2)


def deal(pretend, hands):
    for lap in zip(*map(str.split, hands), strict=True):
        for chair, card in enumerate(lap, 1):
            pretend.lay(card, f"seat-{chair}")
            pretend.wait(0.5)
    pretend.wait(3)


def lay_board(pretend, cards, zone="board"):
    pretend.lay(cards, zone)
    pretend.wait(8)


def holdem(limit="no", chips=(1, 5, 25)):
    """Ann and Ben have posted 5 and 10, and Cy is to act."""
    pretend = PretendTable("full", 4, chip_grams=CHIP_GRAMS)
    pretend.seat([200] * 4, chips=chips, stakes=FIVE_TEN)
    pretend.call(GameCall(game="holdem", limit=limit))
    push(pretend, pad_1=1, pad_2=2)
    deal(pretend, HOLE_CARDS)
    return pretend


def raised_and_called():
    """To 40, with a chip of 25 and three of 5 each. A pad can only count them."""
    pretend = holdem()
    push(pretend, pad_3=4, pad_4=4, pad_1=3, pad_2=2)
    return pretend


def scene_sensed_guess():
    pretend = holdem()
    push(pretend, pad_3=4)
    return at_the_screen(pretend)


def scene_sensed_provisional():
    pretend = holdem("fixed", chips=(5,))
    push(pretend, pad_3=4, pad_4=4)
    return at_the_screen(pretend)


def scene_sensed_amount():
    pretend = raised_and_called()
    sweep(pretend)
    lay_board(pretend, "2h 7c 9d")
    return at_the_screen(pretend)


def scene_sensed_still_in():
    pretend = holdem("fixed", chips=(5,))
    pretend.lay(HOLE_CARDS[3], None)
    push(pretend, pad_3=2, pad_1=1)
    sweep(pretend)
    lay_board(pretend, "2h 7c 9d")
    return at_the_screen(pretend)


def scene_sensed_burn_on_the_board():
    pretend = holdem("fixed", chips=(5,))
    push(pretend, pad_3=2, pad_4=2, pad_1=1)
    sweep(pretend)
    lay_board(pretend, "3s 2h 7c 9d")
    pretend.wait(10)
    return at_the_screen(pretend)


def scene_sensed_showdown():
    pretend = holdem("fixed", chips=(5,))
    push(pretend, pad_3=2, pad_4=2, pad_1=1)
    for cards, zone in ("2h 7c 9d", "board"), ("4s", "board-2"), ("8h", "board-3"):
        sweep(pretend)
        lay_board(pretend, cards, zone)
        count = 2 if zone == "board" else 4
        push(pretend, pad_1=count, pad_2=count, pad_3=count, pad_4=count)
    sweep(pretend)
    pretend.wait(5)
    return at_the_screen(pretend)


def scene_sensed_up_card():
    """Ben's up-card goes straight to his seat, in a game where it could be a wild card."""
    pretend = PretendTable("full", 3)
    pretend.seat([100] * 3)
    pretend.call("baseball")
    deal(pretend, HOLE_CARDS[:3])
    for chair, card in enumerate(("2c", "8h", "Th"), 1):
        if chair != 2:
            pretend.lay(card, "public")
            pretend.wait(0.75)
        pretend.lay(card, f"seat-{chair}")
        pretend.wait(0.75)
    pretend.wait(10)
    return at_the_screen(pretend)


def faint_flop():
    table = before_the_flop(noise=Noise(miss=0.1)).pause(10).bets(Cy=2, Ann=1).presses("Ben")
    return table.sweep().board("2c 7h 9d").pause(2)


def scene_sensed_read_the_board():
    return at_the_screen(faint_flop())


def scene_sensed_board_face_up():
    table = faint_flop().bets(Ann=4, Ben=4, Cy=4).sweep()
    for card, antenna in ("Jc", "board-2"), ("3s", "board-3"):
        table.board(card, antenna).pause(2).bets(Ann=4, Ben=4, Cy=4).sweep()
    return at_the_screen(table.pause(5))


def scene_sensed_who_missed():
    table = third_street(noise="two-cards").pause(3).bets(Ann=1, Ben=1, Cy=1).sweep()
    return at_the_screen(table.put("Ann", "3d").up("", "4d", "Jc").bets(Cy=2, Ann=2))


def scene_sensed_go_back():
    """A total of 6 leaves 2 for fourth street, which the box took as checked."""
    table = fourth_street().pause(5).up("7s", "6s", "5s").push("Cy", 4).sweep()
    table.up("8d", "8c", "8h").pause(5)
    while table.asks != "round_total":
        table.taps("stays")
    return at_the_screen(table.taps("amount", 6))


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
    def betting(demo):
        view = demo.simulation.table.frame.view
        return view.street == "Fifth street" and view.to_call

    return demo_screen(betting)


def scene_demo_guest():
    return demo_screen(Demo.waiting_for_guest, "Cy")


def scene_demo_result():
    return demo_screen(lambda demo: demo.hands == 2)

"""The table and its dialogs, from the plainest moment to the most crowded."""

from dealerbox.evening import Arrive, SetDealer, SetStakes
from dealerbox.games.call import GameCall
from dealerbox.games.stakes import Stakes
from dealerbox.hand.events import Call, Raise
from dealerbox.money import Currency
from dealerbox.play.commands import Answer, NextHand
from dealerbox.play.sensor_interface import Status
from dealerbox.present.controls.actions import Button, Menu
from dealerbox.present.controls.asking_senses import AskingSenses
from dealerbox.storage.journal import Journal
from dealerbox.table.table import Table
from tests.support.screen import Screen
from tests.support.seated_table import dealt, seated

TWENTY_FORTY = Stakes(ante=2, bring_in=5, small_bet=20, big_bet=40)
HIGH_STAKES = Stakes(
    currency=Currency("$", 2),
    chip=25,
    ante=10_000,
    bring_in=25_000,
    small_blind=25_000,
    big_blind=50_000,
    small_bet=100_000,
    big_bet=200_000,
    min_bet=50_000,
)
LONG_NAMES = (
    "Wolfgang Maximilian Wurm",
    "Þórunn Guðmundsdóttir",
    "Nguyễn Thị Hương",
    "[b]Bob[/b]",
    "Małgorzata",
    "Jean-François",
    "Christopher",
    "Ọláyínká",
    "Bartholomew",
    "Anne-Marie",
    "Çağla",
    "Al",
)
ROUND_ENDERS = ("All called", "Checked round")


def scene_table():
    screen = Screen(
        dealt("seven-card-stud", [659, 472, 542, 72, 917, 457, 300], stakes=TWENTY_FORTY)
    )
    screen.tap("Enter cards").pick("8c Qh 3d Td As 9c 6h")
    screen.tap("Bring in 5", "Complete to 20", "Call 20", "Fold", "Fold", "Call 20", "Call 20")
    screen.tap("Fold", "Enter cards").pick("8d 2s Jd 7s")
    screen.tap("Bet 20", "All called", "Enter cards").pick("Kh Qs 9d 4s")
    return screen.tap("Bet 40", "Call 30")


def scene_keypad():
    screen = Screen(dealt("omaha", [200] * 6))
    return screen.tap("Call 2", "Amount…").type(7)


def scene_picker():
    return Screen(dealt("seven-card-stud", [200] * 7)).tap("Enter cards").pick("8c Qh Td")


def scene_fix():
    return scene_table().tap("Fix")


def scene_keyboard():
    from ui.touch.components.keyboard import TextDialog

    return Screen().open(TextDialog("Who is playing?", lambda name: None)).write("Zoe")


def crowded(game, count=12, *, stacks=None, call=None):
    """Long names and large sums."""
    table = Table(Journal(clock=lambda: 0.0))
    table.submit(SetStakes(HIGH_STAKES))
    for chair, name in enumerate(LONG_NAMES[:count], 1):
        table.submit(Arrive(name, chair, stacks[chair - 1] if stacks else 123_456_750))
    table.submit(SetDealer(LONG_NAMES[count - 1]))
    table.submit(NextHand(GameCall(game=game, **(call or {}))))
    return Screen(table)


def play_out(screen):
    """Everyone checks or calls until the betting is over."""
    while label := next((b for b in screen.buttons if b in ROUND_ENDERS), None):
        screen.tap(label)
    return screen


def scene_no_players():
    return Screen()


def scene_between_hands():
    return Screen(seated([200] * 6))


def scene_menu():
    return scene_between_hands().tap("Menu")


def scene_heads_up():
    screen = Screen(dealt("holdem", [200, 200])).tap("Call 1", "Check")
    return screen.tap("Enter cards").pick("Ah Td 7c").tap("Bet 2")


def scene_twelve_seats():
    stacks = [123_456_750] * 12
    stacks[3], stacks[5] = 150_025, 250_000
    screen = crowded("holdem", stacks=stacks, call={"wild": ("2", "Kh"), "bug": ("Jk",)})
    screen.tap("Amount…").type(4000).tap("OK", "All called", "Enter cards").pick("2h Td Jk")
    return screen.tap("Amount…").type("12345.50").tap("OK")


def scene_eight_cards():
    screen = crowded("eight-card-stud", 5)
    screen.tap("Enter cards").pick("2c Th Td Ts Tc")
    for cards in ("3c 3d 3h 3s 4c", "5c 5d 5h 5s 6c", "Kc Kd Kh Ks Qc"):
        screen.tap(next(b for b in screen.buttons if b in ROUND_ENDERS))
        screen.tap("Enter cards").pick(cards)
    return screen.tap("Checked round", "Checked round", "Bet $2,000")


def scene_cross():
    screen = Screen(dealt("iron-cross", [200] * 7, call={"options": ("centre-wild",)}))
    for card in ("Ah", "Td", "7c"):
        screen.tap("Enter cards").pick(card)
        screen.tap("Bet 4" if card == "7c" else "Checked round")
    return screen


def scene_two_boards():
    screen = Screen(dealt("holdem", [60, 60, 60, 60, 60], call={"run_twice": True}))
    screen.tap("Amount…", "All-in", "Call 60", "Fold", "Fold", "Fold", "Run it twice")
    return screen.tap("Enter cards").pick("Ah Td 7c 2s 9d 3h Kc 4s Jh 8c")


def scene_draw():
    return Screen(dealt("five-card-draw", [200] * 5)).tap("Checked round", "3", "Pat")


def scene_undone():
    return scene_table().tap("Undo")


def scene_ruling():
    return scene_table().tap("Fix", "Misdeal")


def scene_refusal():
    return scene_between_hands().open("call").tap("Baseball", "3")


def scene_question():
    return Screen(dealt("holdem", [200] * 6, senses=Asking()))


def scene_won_unseen():
    return Screen(dealt("holdem", [200] * 4)).tap("Raise to 4", "Fold", "Fold", "Fold")


def scene_showdown():
    screen = Screen(dealt("omaha-eight", [11, 60, 60]))
    screen.tap("Raise to 4", "All called", "Bet 2", "All called", "Bet 4", "All called")
    screen.tap("Bet 1", "Raise to 4", "Call 4", "Show").pick("3h 5d 8s Kh 9s")
    return show_all(screen, {"Ann": "Ac 2c Jd Js", "Ben": "Kc Kd Qs Tc", "Cy": "9c 9d Qh Th"})


def scene_why():
    return scene_showdown().tap("Why?")


def scene_many_pots():
    stacks = [100_000 * (n + 1) + 25 for n in range(6)]
    call = {"limit": "no", "showdown": "high-low", "wild": ("2",)}
    screen = crowded("holdem", 6, stacks=stacks, call=call)
    screen.tap("Amount…", "All-in")
    while "Amount…" in screen.buttons:
        screen.tap("Amount…", "All-in")
    play_out(screen).tap("Show").pick("3h 5d 8s Kh 9s")
    hands = ("Ac 2c", "Ad 2d", "Ah 2h", "Kc Kd", "6c 7d", "As 4c")
    return show_all(screen, dict(zip(LONG_NAMES, hands, strict=False)))


def scene_naming_with_side_pots():
    screen = Screen(dealt("omaha-eight", [20, 60, 60], call={"limit": "no"}))
    return screen.tap("Amount…", "All-in", "All called")


def scene_guts():
    return crowded("two-card-guts")


def scene_tie():
    return play_out(Screen(dealt("holdem", [200] * 8))).tap("Split…", "Ann", "Ed")


def show_all(screen, hands):
    """Each shows in turn. The picker may be open already."""
    for _ in hands:
        if "Show" in screen.buttons:
            screen.tap("Show")
        screen.pick(hands[screen.page.title.removesuffix(" shows")])
    return screen


class Asking(AskingSenses):
    """Sensors with something to ask until it is answered."""

    QUESTION = Menu(
        "Cy pushed 3 chips. How much?",
        (
            Button("Call 2", Call(2), tone="call"),
            Button("Raise to 7", Raise(2, 7), tone="raise"),
            Button("Nothing", Answer("not-yet")),
        ),
    )
    asking = True

    def question(self):
        return self.QUESTION if self.asking else None

    def answer(self, answer, hand, now):
        self.asking = False

    def played(self, before, event, after, now, *, sensed):
        self.asking = not isinstance(event, Call | Raise)

    def status(self):
        return Status("Sensors OK", True)

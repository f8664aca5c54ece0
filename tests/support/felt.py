"""The pretend table, with short ways to say what players do. Ann is at seat-1, and the last deals.

The stakes are 2 and 4, with antes and a bring-in of 1. A card written ?? is one that nothing reads.
"""

from dealerbox.cards import parse_cards
from dealerbox.games.call import GameCall
from hw_mocks import PretendTable
from hw_mocks.pretend_table import NAMES

CHIP_GRAMS = 11.5


def zone(name):
    return f"seat-{NAMES.index(name) + 1}" if name in NAMES else name


def pad(name):
    return f"pad-{NAMES.index(name) + 1}"


class Felt(PretendTable):
    def __init__(
        self,
        game,
        players=3,
        *,
        layout="full",
        chips=(1,),
        stakes=None,
        stacks=None,
        call=None,
        **how,
    ):
        super().__init__(layout, players, **how)
        self.names, self.deck = NAMES[:players], "blue"
        self.seat(stacks or [100] * players, chips=chips, stakes=stakes)
        self.call(GameCall(game=game, **(call or {})))

    def pause(self, seconds):
        self.wait(seconds)
        return self

    def put(self, where, cards, wait=0.75):
        self.lay(cards, where and zone(where), deck=self.deck)
        return self.pause(wait)

    def down(self, *hands):
        """One string of cards for each seat, dealt round one at a time; "" skips a seat."""
        piles = [parse_cards(hand) if hand else () for hand in hands]
        for lap in range(max(map(len, piles))):
            for name, pile in zip(self.names, piles, strict=False):
                if pile[lap:]:
                    self.put(name, pile[lap])
        return self.pause(1)

    def up(self, *cards):
        """A card for each seat, by way of the public reader; "" skips a seat."""
        for name, card in zip(self.names, cards, strict=False):
            if card:
                self.put("public", card, wait=1).put(name, card, wait=0.5)
        return self.pause(1)

    def board(self, cards, antenna="board"):
        for card in parse_cards(cards):
            self.put(antenna, card, wait=0.5)
        return self.pause(3)

    def push(self, name, chips, wait=3):
        self.add_grams(pad(name), CHIP_GRAMS * chips)
        return self.pause(wait)

    def bets(self, **chips):
        for name, count in chips.items():
            self.push(name, count)
        return self

    def lean(self, name, grams=300):
        self.wobble(pad(name), grams)
        return self

    def sweep(self):
        for each in self.rig.scales:
            self.add_grams(each, -self.rig.felt.grams(each))
        return self.pause(3)

    def muck(self, cards):
        return self.put("muck", cards, wait=1.5).put(None, cards, wait=2)

    def over_reader(self, cards, then=None):
        for card in parse_cards(cards):
            self.put("public", card, wait=1).put(then, card, wait=0.25)
        return self.pause(1.5)

    def presses(self, name, *buttons, wait=1.5):
        for button in buttons or ("call",):
            self.press(zone(name), button)
        return self.pause(wait)

    def taps(self, id, *answers, **which):
        self.tap(id, *answers, **which)
        return self.pause(0.5)

    @property
    def hand(self):
        """What is committed."""
        return self.table.hand

    @property
    def shown(self):
        """The hand as the screen has it, with any provisional moves."""
        return self.table.frame.provisional_hand

    @property
    def asks(self):
        """The question's id, and the player that it is about."""
        question = self.controls.question
        if question is None:
            return None
        return question.id if question.seat is None else (question.id, NAMES[question.seat])

    @property
    def offered(self):
        return [button.amount for button in self.controls.question.buttons if button.id == "total"]

    @property
    def cards(self):
        return [" ".join(seat.cards) for seat in self.shown.seats]

    @property
    def paid(self):
        return [seat.paid for seat in self.shown.seats]

    @property
    def folded(self):
        return [NAMES[n] for n, seat in enumerate(self.shown.seats) if seat.status != "in"]

    @property
    def to_act(self):
        return NAMES[self.shown.waiting[0]]


ANN, BEN, CY = "As Ad", "Ks Kd", "Qs Qd"  # the hole cards


def third_street(**how):
    """Ann has the low card."""
    return Felt("seven-card-stud", **how).down(ANN, BEN, CY).up("2c", "9h", "Th")


def fourth_street(**how):
    """Each has put in 1. Cy has the best board, and nobody has acted."""
    return third_street(**how).bets(Ann=1, Ben=1, Cy=1).sweep().up("3d", "4d", "Jc")


def to_sixth_street(**how):
    """Fourth street was checked and fifth was bet and called. The sixth card is to be dealt."""
    return fourth_street(**how).up("7s", "6s", "5s").bets(Cy=4, Ann=4, Ben=4).sweep()


def before_the_flop(**how):
    """No-limit hold'em: Ann has posted 1 and Ben 2, and Cy is to act."""
    return Felt("holdem", **how).bets(Ann=1, Ben=2).down(ANN, BEN, CY)


def on_the_flop(**how):
    """Each has put in 2. Ann is to act."""
    table = before_the_flop(**how).push("Cy", 2, wait=0.5).presses("Cy")
    table.push("Ann", 1, wait=0.5).presses("Ann").presses("Ben").sweep()
    if table.asks:
        table.taps("total", amount=2)
    return table.board("2c 7h").board("9d", "board-2")

"""A table with sensors, and hands to move things on its felt. Time passes only in `wait`."""

from dealerbox.cards import parse_cards
from dealerbox.evening import SetColours
from dealerbox.games.call import GameCall
from dealerbox.play.commands import NextHand
from dealerbox.sensing.table_sensing import Sensing
from dealerbox.sensing.zones import Zones
from dealerbox.table.step_loop import StepLoop
from hw_mocks.decks import two_decks
from hw_mocks.devices.noise import PROFILES
from hw_mocks.devices.rig import STEP_S, PretendRig, layout
from hw_mocks.people import props
from tests.support.seated_table import NAMES, find_button, follow, seated

DECKS = two_decks()


def zone(name):
    return f"seat-{NAMES.index(name) + 1}" if name in NAMES else name


class Felted:
    """Ann is in chair 1 and the last player deals. The stakes are 2 and 4, with antes of 1."""

    def __init__(
        self,
        game,
        players=3,
        *,
        wiring=None,
        chips=(1,),
        call=None,
        decks=DECKS,
        noise=None,
        terminals=False,
        **seating,
    ):
        wiring = wiring or layout("full", players)
        self.rig = PretendRig(wiring, noise or PROFILES["none"], terminals=terminals, stepped=True)
        self.felt, self.now, self.decks, self.deck = self.rig.felt, 0.0, decks, "blue"
        self.names = NAMES[:players]
        self.loop = StepLoop(seated([100] * players, senses=self.senses(), **seating), self.rig)
        self.table.submit(SetColours(props.colours(chips)))
        self.wait(2)
        self.table.submit(NextHand(GameCall(game=game, **(call or {}))), self.now)

    @property
    def table(self):
        return self.loop.table

    def senses(self):
        rig = self.rig
        return Sensing(Zones(rig.antennas, rig.scales, rig.buttons, rig.switches), self.decks)

    def wait(self, seconds):
        for _ in range(round(seconds / STEP_S)):
            self.now += STEP_S
            self.loop.step(self.now)
        return self

    def uids(self, cards):
        return [self.decks.decks[self.deck][card] for card in parse_cards(cards) if card != "??"]

    def put(self, where, cards, wait=0.75):
        """A card written ?? is one that no antenna can read."""
        self.felt.place(zone(where), *self.uids(cards))
        return self.wait(wait)

    def deal(self, *hands):
        """One string of cards for each seat, dealt round one at a time; "" skips a seat."""
        piles = [parse_cards(hand) for hand in hands]
        for lap in range(max(map(len, piles))):
            for name, pile in zip(self.names, piles, strict=False):
                if pile[lap:]:
                    self.put(name, pile[lap])
        return self.wait(1)

    def push(self, name, chips, wait=3):
        self.felt.add_grams(f"pad-{NAMES.index(name) + 1}", 11.5 * chips)
        return self.wait(wait)

    def bets(self, **chips):
        for name, count in chips.items():
            self.push(name, count)
        return self

    def sweep(self):
        for pad in self.rig.scales:
            self.felt.set_grams(pad, 0.0)
        return self.wait(2)

    def muck(self, name, cards=None):
        self.felt.place("muck", *(self.uids(cards) if cards else self.felt.tags(zone(name))))
        self.wait(1.5).felt.clear("muck")
        return self.wait(2)

    def lay(self, cards):
        for uid in self.uids(cards):
            self.felt.place("public", uid)
            self.wait(0.75).felt.lift(uid)
        return self.wait(1.5)

    def press(self, name, *buttons):
        for button in buttons or ("call",):
            self.felt.press(zone(name), button)
        return self.wait(1.5)

    def tap(self, name, *answers):
        controls = self.table.frame.controls
        asked = controls.question.buttons if controls.question else ()
        buttons = (*asked, controls.undo, controls.fix, *controls.main, *controls.extra)
        follow(self.table, find_button(self.table, buttons, name).action, *answers, now=self.now)
        return self.wait(0.5)

    def submit(self, command):
        self.table.submit(command, self.now)

    @property
    def hand(self):
        return self.table.hand

    @property
    def question(self):
        question = self.table.frame.controls.question
        return question.title if question else None

    @property
    def cards(self):
        return [" ".join(seat.cards) for seat in self.hand.seats]

    @property
    def paid(self):
        return [seat.paid for seat in self.hand.seats]

    @property
    def to_act(self):
        return self.hand.name(self.hand.waiting[0])


def third_street(**how):
    """Ann has the low card."""
    return Felted("seven-card-stud", **how).deal("As Ad 2c", "Ks Kd 9h", "Qs Qd Th")


def fourth_street(**how):
    """Cy has the best board, and nobody has acted."""
    return third_street(**how).bets(Ann=1, Ben=1, Cy=1).sweep().deal("3d", "4d", "Jc")


def to_sixth_street(**how):
    """Fifth street has been bet and called, and the sixth is to be dealt."""
    table = fourth_street(**how).deal("7s", "6s", "5s")
    return table.bets(Cy=4, Ann=4, Ben=4).sweep()

"""Hands against the bank, written as they are played. The bank is the last seat."""

from dealerbox.cards import parse_cards
from dealerbox.engine import apply, options, start
from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import Rules
from dealerbox.games.stakes import Stakes
from dealerbox.hand import events as ev
from dealerbox.hand.options import Choosing, Dealing, Turning
from dealerbox.hand.setup import Player, set_up
from tests.support.seated_table import NAMES

BANKED = ["caribbean-stud", "let-it-ride", "pai-gow-poker", "three-card-poker"]
JACKPOT = "Caribbean stud jackpot"


class Felt:
    def __init__(self, game, *called, stacks=(1000,), bank="", jackpot=0, stakes=None):
        call = GameCall(game=game, options=called, bank=bank)
        people = [Player(NAMES[n], n + 1, stack) for n, stack in enumerate(stacks)]
        game, jackpots = Catalogue().game(game), {JACKPOT: jackpot}
        self.hand = start(
            set_up(game, call, Rules(), stakes or Stakes(), people, jackpots=jackpots)
        )
        self.bank = len(self.hand.seats) - 1

    def play(self, *events):
        for event in events:
            self.hand = apply(self.hand, event)
        return self

    def stake(self, *stakes):
        """An amount or (amount, side bet) for each player. The cards are then dealt unseen."""
        pairs = [stake if isinstance(stake, tuple) else (stake, 0) for stake in stakes]
        self.play(*(ev.Stake(seat, *pair) for seat, pair in enumerate(pairs)))
        while isinstance(asked := options(self.hand), Dealing):
            self.play(*(ev.Deal(owed.seat, ("??",) * len(owed.faces)) for owed in asked.owed))
        return self

    def choose(self, choices):
        for choice in choices.split():
            self.play(ev.Choose(options(self.hand).seats[0], choice))
        return self

    def stay(self, board=""):
        """Everyone stays in for the most, and the board is turned."""
        cards = iter(parse_cards(board))
        while self.hand.agenda:
            asked = options(self.hand)
            assert isinstance(asked, Choosing | Turning)
            if isinstance(asked, Turning):
                self.play(ev.TurnUp(None, next(cards)))
            else:
                self.choose(asked.picks[-1].choice)
        return self

    def show(self, bank, *hands):
        """Each as "five | two" where hands are set. A hand that is not needed is not shown."""
        for seat, text in ((self.bank, bank), *enumerate(hands)):
            if text and not self.hand.result:
                self.play(ev.Show(seat, parse_cards(text.replace("|", " "))))
            if "|" in text and not self.hand.result:
                self.play(ev.Choose(seat, text.partition("|")[2].strip()))
        return self

    @property
    def net(self):
        assert sum(self.hand.result.net) + self.hand.result.jackpot == 0
        return list(self.hand.result.net)

    def why(self, player=0):
        return [award.why for award in self.hand.result.pots[player].awards]

"""Play a hand in which everybody calls to the showdown, with the cards that a test names."""

from dealerbox.bots import Bots, Manner
from dealerbox.cards import UNKNOWN, parse_cards
from dealerbox.engine import apply, options, start
from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import Rules
from dealerbox.games.stakes import Stakes
from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting, Choosing, Dealing, Discarding, Showing, Turning
from dealerbox.hand.setup import Player, set_up
from dealerbox.hidden import HiddenCards
from dealerbox.play.sensor_interface import Senses
from tests.support.seated_table import NAMES, dealt


class Script:
    """Each hand is its last down cards, then "/" and its up cards in the order that they come.

    `choices` answer the hand's questions in turn. After those, everybody declines.
    """

    def __init__(self, hands, board="", choices=""):
        parts = [hand.partition("/") for hand in hands]
        self.down = [parse_cards(down) for down, _, _ in parts]
        self.up = {seat: list(parse_cards(up)) for seat, (_, _, up) in enumerate(parts)}
        self.up[None] = list(parse_cards(board))
        self.choices = choices.split()

    def next_event(self, hand):
        match asked := options(hand):
            case Dealing(owed=(owed, *_)):
                cards = [self.up[owed.seat].pop(0) if f == "U" else UNKNOWN for f in owed.faces]
                return ev.Deal(owed.seat, tuple(cards))
            case Betting():
                return ev.BringIn(asked.seat) if asked.bring_in else ev.Call(asked.seat)
            case Discarding(seat=seat):
                spare = hand.seats[seat].faces.count("D") - len(self.down[seat])
                return ev.Discard(seat, (UNKNOWN,) * max(asked.least, min(asked.most, spare)))
            case Turning(seats=(seat, *_)):
                return ev.TurnUp(seat, self.up[seat].pop(0))
            case Choosing():
                return ev.Choose(asked.seats[0], self.choices.pop(0) if self.choices else "decline")
            case Showing(seats=(seat, *_)):
                return ev.Show(seat, self.down[seat])
        raise AssertionError(f"The script has no answer to {asked}")


def begun(game, stacks, **call):
    """`game` is a key of the library, or a game."""
    game = Catalogue().game(game) if isinstance(game, str) else game
    players = [Player(NAMES[seat], seat + 1, stack) for seat, stack in enumerate(stacks)]
    return start(set_up(game, GameCall(game=game.name, **call), Rules(), Stakes(), players))


def play_on(hand, script, until=lambda hand: False):
    while not (hand.result or until(hand)):
        hand = apply(hand, script.next_event(hand))
    return hand


def played_out(game, hands, board="", choices="", **call):
    return play_on(begun(game, [1000] * len(hands), **call), Script(hands, board, choices))


def winners(hand):
    """Such as "Ann high: three kings; Ben low: 8-5-3-2-A", in the order of the shares."""
    return "; ".join(
        " ".join(filter(None, [hand.name(award.seat), award.share]))
        + (f": {award.holding.name}" if award.holding else "")
        for pot in hand.result.pots
        for award in pot.awards
    )


class _WatchingEverything(Senses):
    def watches(self, hand, owed):
        return len(owed.faces)  # so that the table takes no card as dealt


def played_by_bots(key, players, until, seed=1):
    """A table at which bots call along with every card entered, up to some moment."""
    table = dealt(key, [200] * players, senses=_WatchingEverything())
    bots, hidden = Bots(table.live.setup, seed, Manner(0, 0, 0, 0)), HiddenCards()
    while not until(table):
        table.submit(hidden.mask(table.live, bots.next_event(table.live)))
    return table

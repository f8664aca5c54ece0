"""The kinds of showdown that trip a dealer up, and dealing until one of them comes."""

from collections import Counter
from collections.abc import Callable
from random import Random

from msgspec import Struct

from dealerbox.games.call import GameCall
from dealerbox.games.format import DealStep
from dealerbox.games.house_rules import Rules
from dealerbox.hand import Hand
from dealerbox.judge import judge
from dealerbox.ranking import three_pairs
from dealerbox.training.practice_hand import NAMES, SHELF, stacked
from dealerbox.training.showdowns import main_pot, misreadings


class Case(Struct, frozen=True):
    """A kind of showdown to seek out, and the cards that make it likely."""

    name: str = ""
    holds: Callable[[Hand], object] = lambda hand: True
    ranks: str = ""
    some_ranks: int = 0  # or so many, drawn afresh for each deal
    one_suit: bool = False
    twins: bool = False  # two players hold the same high pair


def judged(chance: Random, call: GameCall, rules: Rules, players: int, case: Case) -> Hand | None:
    """Whole hands from a stacked deck, judged as at the table. None if it is not the case."""
    game = SHELF.game(call.game)
    deals = [step for step in game.steps if isinstance(step, DealStep) and not step.when]
    each, shared = sum(len(deal.faces) for deal in deals), sum(deal.board for deal in deals)
    ranks = case.ranks or "".join(chance.sample(game.ranks, case.some_ranks))
    deck = stacked(chance, ranks, chance.choice("cdhs") * case.one_suit)
    twins = [rank + suit for rank in chance.choice("TJQKA") * case.twins for suit in "cdhs"]
    deck = [card for card in deck if card not in twins]
    board, rest = deck[:shared], deck[shared : shared + each * players - len(twins)]
    chance.shuffle(rest)
    rest = twins[:2] + rest + twins[2:]
    hands = [chance.sample(rest[n * each : (n + 1) * each], each) for n in range(players)]
    chance.shuffle(hands)
    hand = judge(game, call, rules, list(zip(NAMES, hands, strict=False)), board)
    return hand if case.holds(hand) else None


def misleads(hand: Hand, share: int = 0) -> bool:
    """A dealer who had one rule wrong would pay somebody else."""
    asked = hand.game.shares[share]
    awards = main_pot(hand).awards
    winners = sorted(a.seat for a in awards if (a.share == "low") == bool(share))
    return any(seats != winners for seats, _ in misreadings(hand, asked))


def _close(hand: Hand) -> bool:
    return main_pot(hand).awards[0].why.startswith("Both")


def _board_plays(hand: Hand) -> bool:
    assert hand.result
    return any(set(holding.cards) == set(hand.board) for holding in hand.result.holdings)


def _counterfeited(hand: Hand) -> bool:
    assert hand.result
    return any(
        len({card[0] for card in hand.seats[holding.seat].cards}) == 1
        and not set(hand.seats[holding.seat].cards) <= set(holding.cards)
        and holding.kind == "two_pair"
        for holding in hand.result.holdings
    )


def _one_suited(hand: Hand) -> bool:
    suit, count = Counter(card[1] for card in hand.board).most_common(1)[0]
    lone = any([card[1] for card in seat.cards].count(suit) == 1 for seat in hand.seats)
    return count >= 4 and lone and misleads(hand)


def _two_flushes(hand: Hand) -> bool:
    assert hand.result
    return [holding.kind for holding in hand.result.holdings].count("flush") > 1


def won_with(*kinds: str) -> Callable[[Hand], bool]:
    return lambda hand: any(a.holding and a.holding.kind in kinds for a in main_pot(hand).awards)


ANY = Case()
KICKER = Case("kicker", lambda hand: "kicker" in main_pot(hand).awards[0].why, some_ranks=8)
EQUAL_PAIRS = Case("kicker", KICKER.holds, twins=True)
TIE = Case("tie", lambda hand: main_pot(hand).awards[1:], some_ranks=6)
BOARD_PLAYS = Case("the board plays", _board_plays, some_ranks=6)
COUNTERFEIT = Case("counterfeited pair", _counterfeited, some_ranks=5)
FLUSHES = Case("flush against flush", _two_flushes, one_suit=True)
ONE_SUITED = Case("one suited card", _one_suited, one_suit=True)
TWO_MUST_PLAY = Case("two must play", misleads, some_ranks=7)
THREE_PAIRS = Case(
    "three pairs", lambda hand: any(three_pairs(seat.cards) for seat in hand.seats), some_ranks=7
)
LOW = Case(ranks="A23456789")
CLOSE_LOW = Case("the same top card", _close, ranks="A23456789")
FALSE_LOW = Case("an ace or a straight", misleads, ranks="A2345678")
WILD_DECIDES = Case("a wild card decides", misleads)
FIVE_ALIKE = Case("the highest hands", won_with("five_of_a_kind", "straight_flush"))

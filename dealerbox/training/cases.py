"""The kinds of showdown that trip a dealer up, and how to deal one of each."""

from collections import Counter
from collections.abc import Callable
from random import Random

from msgspec import Struct

from dealerbox.cards import SUITS
from dealerbox.games.call import GameCall
from dealerbox.games.format import DealStep
from dealerbox.games.house_rules import Rules
from dealerbox.hand import Hand
from dealerbox.judge import judge
from dealerbox.poker import judging
from dealerbox.ranking import DecidingPoint, deciding_point, three_pairs
from dealerbox.training.practice_hand import CATALOGUE, NAMES, stacked
from dealerbox.training.showdowns import awards_for, main_pot, misreadings


class Case(Struct, frozen=True):
    """A kind of showdown to deal: a test for it, and how to stack the deck to make it likely."""

    key: str = ""  # becomes `Question.case`
    matches: Callable[[Hand], object] = lambda hand: True
    ranks: str = ""  # put these ranks near the top of the deck
    random_ranks: int = 0  # or else this many ranks, drawn afresh for each deal
    one_suit: bool = False  # put one suit near the top
    equal_pairs: bool = False  # give two players a pair each, of the same high rank


def deal_showdown(
    chance: Random, call: GameCall, rules: Rules, players: int, case: Case
) -> Hand | None:
    """Deal everyone all their cards from a stacked deck, and settle the hand with no betting.

    None if the deal did not turn out to be the case wanted.
    """
    game = CATALOGUE.game(call.game)
    deals = [step for step in game.steps if isinstance(step, DealStep) and not step.when]
    each, shared = sum(len(deal.faces) for deal in deals), sum(deal.board for deal in deals)
    ranks = case.ranks or "".join(chance.sample(game.ranks, case.random_ranks))
    suit = chance.choice(SUITS)
    deck = stacked(chance, ranks, suit if case.one_suit else "")
    pair_rank = chance.choice("TJQKA")
    paired = [pair_rank + suit for suit in SUITS] if case.equal_pairs else []
    deck = [card for card in deck if card not in paired]
    board, rest = deck[:shared], deck[shared : shared + each * players - len(paired)]
    chance.shuffle(rest)
    rest = paired[:2] + rest + paired[2:]  # one pair to the first player, and one to the last
    hands = [chance.sample(rest[n * each : (n + 1) * each], each) for n in range(players)]
    chance.shuffle(hands)
    hand = judge(game, call, rules, list(zip(NAMES, hands, strict=False)), board)
    return hand if case.matches(hand) else None


def misleads(hand: Hand, share_index: int = 0) -> bool:
    """Whether a dealer who had one rule wrong would pay this share to somebody else."""
    share = hand.game.shares[share_index]
    winners = sorted(award.seat for award in awards_for(hand, main_pot(hand), share))
    return any(seats != winners for seats, _ in misreadings(hand, share))


def _decided_by(*points: DecidingPoint) -> Callable[[Hand], bool]:
    """A test that one of these separates the best hand from the second best."""

    def matches(hand: Hand) -> bool:
        entries = (judging.worth(hand, seat, hand.game.shares[0]) for seat in hand.live())
        made = [entry.made for entry in entries if entry and entry.made]
        winner, runner_up, *_ = sorted(made, key=lambda each: each.strength, reverse=True)
        return deciding_point(winner, runner_up) in points

    return matches


def _board_plays(hand: Hand) -> bool:
    """Somebody's best hand is the five shared cards, with none of their own."""
    assert hand.result
    return any(set(holding.cards) == set(hand.board) for holding in hand.result.holdings)


def _counterfeited(hand: Hand) -> bool:
    """Somebody holds a pair that no longer counts, because the board has two higher pairs."""
    assert hand.result
    return any(
        len({card[0] for card in hand.seats[holding.seat].cards}) == 1
        and not set(hand.seats[holding.seat].cards) <= set(holding.cards)
        and holding.kind == "two_pair"
        for holding in hand.result.holdings
    )


def _one_suited(hand: Hand) -> bool:
    """In Omaha, one card that matches four on the board looks like a flush, but is not one."""
    suit, count = Counter(card[1] for card in hand.board).most_common(1)[0]
    lone = any([card[1] for card in seat.cards].count(suit) == 1 for seat in hand.seats)
    return count >= 4 and lone and misleads(hand)


def _two_flushes(hand: Hand) -> bool:
    assert hand.result
    return [holding.kind for holding in hand.result.holdings].count("flush") > 1


def won_with(*kinds: str) -> Callable[[Hand], bool]:
    return lambda hand: any(a.holding and a.holding.kind in kinds for a in main_pot(hand).awards)


ANY = Case()
KICKER = Case("kicker", _decided_by("kicker"), random_ranks=8)
EQUAL_PAIRS = Case("kicker", _decided_by("kicker"), equal_pairs=True)
TIE = Case("tie", lambda hand: len(main_pot(hand).awards) > 1, random_ranks=6)
BOARD_PLAYS = Case("the board plays", _board_plays, random_ranks=6)
COUNTERFEIT = Case("counterfeited pair", _counterfeited, random_ranks=5)
FLUSHES = Case("flush against flush", _two_flushes, one_suit=True)
ONE_SUITED = Case("one suited card", _one_suited, one_suit=True)
TWO_MUST_PLAY = Case("two must play", misleads, random_ranks=7)
THREE_PAIRS = Case(
    "three pairs", lambda hand: any(three_pairs(seat.cards) for seat in hand.seats), random_ranks=7
)
LOW = Case(ranks="A23456789")
CLOSE_LOW = Case("the same top card", _decided_by("lower-card"), ranks="A23456789")
FALSE_LOW = Case("an ace or a straight", misleads, ranks="A2345678")
WILD_DECIDES = Case("a wild card decides", misleads)
FIVE_ALIKE = Case("the highest hands", won_with("five_of_a_kind", "straight_flush"))

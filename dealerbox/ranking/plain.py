"""The fast path: high hands of five to seven real cards, with nothing wild.

A hand is four sets of ranks, one for each suit, and a few bit operations find its pairs, trips and
quads. Only functions of one set of ranks are remembered, so no table can pass 8,192 entries and
nothing is built at import. Scores are those of `high`, which reads every other high hand.
"""

from collections.abc import Sequence
from functools import cache

from dealerbox.cards import DECK, RANK_OF, SUIT_OF, Card
from dealerbox.ranking.high import straights
from dealerbox.ranking.scales import LADDERS, PLACE_SHIFT, Shape, highest, pack

# Thirteen bits a suit, the deuce lowest, keep the whole hand within a machine word.
_BIT = {card: 1 << 13 * SUIT_OF[card] + RANK_OF[card] - 2 for card in DECK}
_LADDER = LADDERS["high"]
_PAIR, _TWO_PAIR, _TRIPS, _FULL_HOUSE, _QUADS = (
    _LADDER.index(kind) << PLACE_SHIFT
    for kind in ("one_pair", "two_pair", "three_of_a_kind", "full_house", "four_of_a_kind")
)


def strength(cards: Sequence[Card]) -> int:
    """The same number as `best(cards).strength`. The cards are not checked."""
    hand = 0
    for card in cards:
        hand += _BIT[card]
    c = hand & 8191
    d = hand >> 13 & 8191
    h = hand >> 26 & 8191
    s = hand >> 39
    held = c | d | h | s
    repeats = len(cards) - held.bit_count()
    if repeats < 3:
        # Five ranks among seven cards leave no room for a full house or quads.
        score = _suited(c) or _suited(d) or _suited(h) or _suited(s) or _straight(held)
        if score:
            return score
        if not repeats:
            return _top_five(held) << 1
    even = held ^ c ^ d ^ h ^ s  # the ranks held twice or four times
    # Multiplying a rank by 0x11000 copies it into the first two of the five places, and so on.
    if repeats == 1:
        ranks = (even.bit_length() + 1) * 0x11000 | _top_five(held ^ even) >> 8
        return _PAIR | ranks << 1
    three = (c & d | h & s) & (c & h | d & s)
    if not three:
        first = even.bit_length()
        second = (even ^ 1 << first - 1).bit_length()
        kicker = (held ^ 1 << first - 1 ^ 1 << second - 1).bit_length()
        return _TWO_PAIR | first * 0x11000 + second * 0x110 + kicker + 0x11111 << 1
    return _three_or_more(held, even, three)


def plain_shape(cards: Sequence[Card]) -> Shape:
    """The shape of the hand that `strength` scores."""
    score = strength(cards)
    ranks = score >> 17 & 15, score >> 13 & 15, score >> 9 & 15, score >> 5 & 15, score >> 1 & 15
    return Shape(score, _LADDER[score >> PLACE_SHIFT], ranks)


def _three_or_more(held: int, even: int, three: int) -> int:
    if quads := three & even:
        return _QUADS | _top(quads) * 0x11110 + _top(held ^ quads) << 1
    trips = _top(three)
    if pairs := (three | even) ^ 1 << trips - 2:
        return _FULL_HOUSE | trips * 0x11100 + _top(pairs) * 0x11 << 1
    return _TRIPS | (trips * 0x11100 | _top_five(held ^ three) >> 12) << 1


def _top(ranks: int) -> int:
    return ranks.bit_length() + 1


@cache
def _top_five(ranks: int) -> int:
    return pack(0, highest(ranks << 2, 5)) >> 1


@cache
def _straight(ranks: int) -> int:
    if ranks.bit_count() >= 5:
        for needed, run in straights("high"):
            if not needed & ~(ranks << 2):
                return pack(_LADDER.index("straight"), run)
    return 0


@cache
def _suited(ranks: int) -> int:
    if ranks.bit_count() < 5:
        return 0
    if straight := _straight(ranks):
        return _LADDER.index("straight_flush") << PLACE_SHIFT | straight % (1 << PLACE_SHIFT)
    return _LADDER.index("flush") << PLACE_SHIFT | _top_five(ranks) << 1

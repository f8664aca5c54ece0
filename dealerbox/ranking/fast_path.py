"""The fast path: high hands of five to seven real cards, with nothing wild.

A hand is four sets of ranks, one for each suit, and a few bit operations find its pairs, trips and
quads. Only functions of one set of ranks are remembered, so no table can pass 8,192 entries and
none is built at import. Scores are those of `high`, which reads every other high hand.

Here, unlike in `scales`, a set of ranks has the deuce at bit 0. So the highest rank in a set is its
`bit_length() + 1`, and 8191 is the mask for all thirteen. Scores are laid out as `scales` says:
multiplying the five packed ranks by 2 leaves the lowest bit spare.
"""

from collections.abc import Sequence
from functools import cache

from dealerbox.cards import DECK, RANK_OF, SUIT_OF, Card
from dealerbox.ranking.records import Ranking
from dealerbox.ranking.scales import LADDERS, LOW_ACE, PLACE_SHIFT, Shape, pack
from dealerbox.ranking.sorted_cards import SortedCards

# A hand is one integer, the sum of its cards' codes. Its low 16 bits are four counters, of the
# cards in each suit. Above them are four sets of 13 bits, the ranks held in each suit. Each counter
# starts at three, so the fifth card of a suit, which makes a flush, sets the counter's top bit.
_CODE = {
    card: 1 << 4 * SUIT_OF[card] | 1 << 16 + 13 * SUIT_OF[card] + RANK_OF[card] - 2 for card in DECK
}
_NO_CARDS, _FIVE_OF_A_SUIT = 0x3333, 0x8888

_LADDER = LADDERS["high"]
_CLASS = {kind: place << PLACE_SHIFT for place, kind in enumerate(_LADDER)}
_PAIR, _TWO_PAIR = _CLASS["one_pair"], _CLASS["two_pair"]
_WHEEL = 0b1000000001111  # A-2-3-4-5, the straight in which the ace is low


def strength(cards: Sequence[Card]) -> int:
    """The same number as `best(cards).strength`. The cards are not checked."""
    hand = _NO_CARDS
    for card in cards:
        hand += _CODE[card]
    if suit := hand & _FIVE_OF_A_SUIT:
        # Five ranks among seven cards leave no room for a full house or quads.
        return _flush(hand >> 3 + 13 * (suit.bit_length() // 4) & 8191)
    c, d, h, s = hand >> 16 & 8191, hand >> 29 & 8191, hand >> 42 & 8191, hand >> 55
    held = c | d | h | s
    if straight := _straight(held):
        return straight
    repeats = len(cards) - held.bit_count()
    if not repeats:
        return _top_five(held) * 2
    even = held ^ c ^ d ^ h ^ s  # the ranks held twice or four times
    # Multiplying a rank by 0x11000 copies it into the first two of the five places, and so on.
    if repeats == 1:
        return _PAIR + ((even.bit_length() + 1) * 0x11000 + (_top_five(held - even) >> 8)) * 2
    if repeats != even.bit_count():
        return _three_or_more(held, even, (c & d | h & s) & (c & h | d & s))
    pairs, paired = _top_two_pairs(even)
    return _TWO_PAIR + (pairs + (held - paired).bit_length() + 1) * 2


def can_read(cards: Sequence[Card], holding: SortedCards, ranking: Ranking, at_most: str) -> bool:
    """Whether these are five to seven real cards, to be ranked by the usual rules."""
    if ranking.scale != "high" or ranking.extra_hands or ranking.lowest_straight or at_most:
        return False
    return 5 <= len(cards) == len(holding.real) <= 7


def plain_shape(cards: Sequence[Card]) -> Shape:
    """The shape of the hand that `strength` scores."""
    score = strength(cards)
    ranks = score >> 17 & 15, score >> 13 & 15, score >> 9 & 15, score >> 5 & 15, score >> 1 & 15
    return Shape(score, _LADDER[score >> PLACE_SHIFT], ranks)


def _three_or_more(held: int, even: int, three: int) -> int:
    """The score of a hand with three or four of some rank. `three` is the set of such ranks."""
    if quads := three & even:
        return _CLASS["four_of_a_kind"] + (_top(quads) * 0x11110 + _top(held - quads)) * 2
    trips = _top(three)
    if pairs := (three | even) - (1 << trips - 2):
        return _CLASS["full_house"] + (trips * 0x11100 + _top(pairs) * 0x11) * 2
    return _CLASS["three_of_a_kind"] + (trips * 0x11100 + (_top_five(held - three) >> 12)) * 2


def _top(ranks: int) -> int:
    return ranks.bit_length() + 1


@cache
def _top_five(ranks: int) -> int:
    """The five highest ranks of a set, packed four bits each with the highest first."""
    top = ranks.bit_length()
    return (top + 1) << 16 | _top_five(ranks - (1 << top - 1)) >> 4 if ranks else 0


@cache
def _top_two_pairs(ranks: int) -> tuple[int, int]:
    """The two highest ranks of a set: packed as two pairs, and as a set of their own."""
    first = _top(ranks)
    second = _top(ranks - (1 << first - 2))
    return first * 0x11000 + second * 0x110, 1 << first - 2 | 1 << second - 2


@cache
def _straight(ranks: int) -> int:
    """The score of the best straight in a set of ranks, or 0 if there is none."""
    if bottoms := ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 & ranks >> 4:
        bottom = _top(bottoms)
    elif ranks & _WHEEL == _WHEEL:
        bottom = LOW_ACE
    else:
        return 0
    return _CLASS["straight"] + pack(0, range(bottom + 4, bottom - 1, -1))


def _flush(ranks: int) -> int:
    if straight := _straight(ranks):
        return straight - _CLASS["straight"] + _CLASS["straight_flush"]
    return _CLASS["flush"] + _top_five(ranks) * 2

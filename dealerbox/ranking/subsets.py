"""Finding the best of many whole hands, where the rules limit which cards may play together.

A whole hand's shape depends only on its pattern: its ranks, its numbers of wild cards and bugs, and
whether its real cards share a suit. So each pattern is read once and its score remembered, and
trying a hand costs an addition and a look-up. A four-flush and a badugi turn on more than that, so
those rankings must not come here.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

from dealerbox.cards import DECK, JOKER, RANK_OF, SUIT_OF, UNKNOWN, Card
from dealerbox.ranking import fast_path, high, low
from dealerbox.ranking.records import Ranking, Wilds
from dealerbox.ranking.scales import LADDERS, Shape
from dealerbox.ranking.sorted_cards import sort_out

Hand: TypeAlias = tuple[Card, ...]
_Part: TypeAlias = tuple[int, int, Hand]  # a pattern, the suits that all its cards could be, cards

# A pattern has one bit for "suited", then a three-bit count of wilds, of bugs and of each rank.
_WILD, _BUG = 1 << 1, 1 << 4
_ALL_SUITS = 0b1111
_REAL = {card: (1 << 3 * RANK_OF[card] + 1, 1 << SUIT_OF[card]) for card in DECK}


def best_hands(
    hole: Sequence[Card],
    from_hole: int,
    board: Sequence[Card],
    from_board: int,
    ranking: Ranking,
    wilds: Wilds,
    at_most: str = "",
    *,
    stud_board: bool = False,
) -> tuple[Shape, list[Hand]]:
    """The best shape that takes so many cards from each side, and every hand that makes it."""
    codes, scores = _codes(wilds), _scores(ranking, at_most, stud_board)
    board_parts = _parts(board, from_board, codes)
    top = -1
    hands: list[Hand] = []
    for pattern, suits, cards in _parts(hole, from_hole, codes):
        for board_pattern, board_suits, board_cards in board_parts:
            # The lowest bit of a pattern says that all the cards could be of one suit.
            key = pattern + board_pattern + 1 if suits & board_suits else pattern + board_pattern
            score = scores.get(key)
            if score is None:
                shape = _read(cards + board_cards, ranking, wilds, at_most, stud_board)
                score = scores[key] = shape.score
            if score >= top:
                if score > top:
                    top, hands = score, []
                hands.append(cards + board_cards)
    if not hands:
        return Shape(0, "high_card", ()), hands
    return _read(hands[0], ranking, wilds, at_most, stud_board), hands


def board_score(cards: Sequence[Card], ranking: Ranking, wilds: Wilds) -> int:
    """The score of a stud board of at most five cards, in which suits never count."""
    codes, scores = _codes(wilds), _scores(ranking, "", True)
    pattern = 0
    for card in cards:
        pattern += codes[card][0]
    if pattern not in scores:
        scores[pattern] = _read(cards, ranking, wilds, "", True).score
    return scores[pattern]


def _read(
    cards: Sequence[Card], ranking: Ranking, wilds: Wilds, at_most: str, stud_board: bool
) -> Shape:
    holding = sort_out(cards, wilds)
    if not stud_board and fast_path.can_read(cards, holding, ranking, at_most):
        return fast_path.plain_shape(cards)
    if ranking.scale in LADDERS:
        return high.read(holding, ranking, at_most, board=stud_board)
    return low.read(holding, ranking, board=stud_board)


def _parts(cards: Sequence[Card], count: int, codes: dict[Card, tuple[int, int]]) -> list[_Part]:
    parts = []
    for chosen in combinations(cards, count):
        pattern, suits = 0, _ALL_SUITS
        for card in chosen:
            code, suit = codes[card]
            pattern += code
            suits &= suit
        parts.append((pattern, suits, chosen))
    return parts


@lru_cache(maxsize=32)
def _codes(wilds: Wilds) -> dict[Card, tuple[int, int]]:
    return (
        _REAL
        | dict.fromkeys((JOKER, UNKNOWN), (0, _ALL_SUITS))
        | dict.fromkeys(wilds.bugs, (_BUG, _ALL_SUITS))
        | dict.fromkeys(wilds.wild, (_WILD, _ALL_SUITS))
    )


@lru_cache(maxsize=8)
def _scores(ranking: Ranking, at_most: str, stud_board: bool) -> dict[int, int]:
    """The score of each pattern met so far, for callers to fill in. The arguments are its key.

    It keeps scores and not whole shapes, which would take several times the memory: a long evening
    meets thousands of patterns.
    """
    return {}

"""Adding cards up, as in 7/27 and the point games of Dramaha.

Everything is counted in half points, so that a total is a whole number. A wild card takes the value
of whichever rank suits its holder, and a bug that of an ace.
"""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from dealerbox.cards import RANK_OF, Card
from dealerbox.ranking.records import Wilds

_FAR = 1 << 16  # more half points than any hand can have
_CARD_BITS = 6


class Counting(Struct, frozen=True):
    """How a game adds cards up. `games.format.Points` explains each field."""

    halves: Mapping[str, tuple[int, ...]]  # what each rank may count as
    aim: Literal["high", "low"] | int
    over: Literal["counts", "loses-ties", "busts", "left-out"] = "counts"
    ties: Literal["split", "most-cards", "fewest-cards"] = "split"


class Total(Struct, frozen=True):
    strength: int  # greater is better
    halves: int
    cards: tuple[Card, ...]  # those that count


def best_total(cards: Sequence[Card], counting: Counting, wilds: Wilds) -> Total | None:
    """None if every way to count the cards goes over the target, in a game where that busts."""
    totals = [
        Total(_strength(halves, len(counted), counting), halves, counted)
        for (halves, _), counted in _ways_to_count(cards, counting, wilds).items()
        if not _too_high(halves, counting)
    ]
    return max(totals, key=lambda total: (total.strength, len(total.cards)), default=None)


def points_words(halves: int) -> str:
    """A number of points, without the noun: "7", "26½"."""
    if halves == 1:
        return "½"
    return f"{halves // 2}{'½' if halves % 2 else ''}"


def _ways_to_count(
    cards: Sequence[Card], counting: Counting, wilds: Wilds
) -> dict[tuple[int, int], tuple[Card, ...]]:
    """For each total and number of cards that can be reached, some cards that reach it."""
    ways: dict[tuple[int, int], tuple[Card, ...]] = {(0, 0): ()}
    for card in cards:
        values = _values(card, counting, wilds)
        with_card = {
            (halves + value, count + 1): (*counted, card)
            for (halves, count), counted in ways.items()
            for value in values
        }
        ways = with_card | ways if counting.over == "left-out" else with_card
    return ways


def _values(card: Card, counting: Counting, wilds: Wilds) -> Sequence[int]:
    if card in wilds.wild:
        return sorted({value for values in counting.halves.values() for value in values})
    if card in wilds.bugs:
        return counting.halves["A"]
    return counting.halves[card[0]] if card in RANK_OF else (0,)


def _too_high(halves: int, counting: Counting) -> bool:
    capped = counting.over in ("busts", "left-out")
    return capped and isinstance(counting.aim, int) and halves > counting.aim


def _strength(halves: int, cards: int, counting: Counting) -> int:
    """From the top: how near the aim it is, whether it stayed under, and the number of cards."""
    aim = {"high": _FAR, "low": 0}[counting.aim] if isinstance(counting.aim, str) else counting.aim
    nearness = _FAR - abs(halves - aim)
    under = 1 if counting.over == "loses-ties" and halves <= aim else 0
    by_cards = {"split": 0, "most-cards": cards, "fewest-cards": (1 << _CARD_BITS) - 1 - cards}
    return (nearness << 1 | under) << _CARD_BITS | by_cards[counting.ties]

"""The exact worth of each way to hold five cards in video poker.

No draw is ever listed. Matched ranks are counted by adding one rank at a time to a few running
totals; straights and flushes, which need five different ranks, are counted apart.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from math import comb, prod

from msgspec import Struct

from dealerbox.bank.video_poker import JACK
from dealerbox.cards import DECK, RANK_OF, SUITS, Card

_RANKS = range(2, 15)
_ROYAL = frozenset(range(10, 15))
_STRAIGHTS = [frozenset({14, 2, 3, 4, 5}), *(frozenset(range(n, n + 5)) for n in range(2, 11))]

# Each group of one rank has a mark, chosen so that the sum of a hand's marks tells its line.
_LOW_MARKS, _HIGH_MARKS = (0, 0, 1, 10, 30), (0, 0, 3, 10, 30)  # by the size of the group
_LINES = {
    0: "high_card",
    1: "one_pair",
    3: "jacks_or_better",
    **dict.fromkeys((2, 4, 6), "two_pair"),
    10: "three_of_a_kind",
    **dict.fromkeys((11, 13), "full_house"),
    30: "four_of_a_kind",
}


class Hold(Struct, frozen=True):
    places: frozenset[int]
    worth: Fraction  # the credits that come back, on average


def holds(cards: Sequence[Card], pays: Mapping[str, int]) -> list[Hold]:
    """All 32, the best first. Of equal ones, that which keeps more cards comes first."""
    stub, found = _Stub(cards), []
    for size in range(5, -1, -1):
        for places in combinations(range(5), size):
            counts = stub.outcomes([cards[place] for place in places])
            total = sum(pays.get(line, 0) * ways for line, ways in counts.items())
            found.append(Hold(frozenset(places), Fraction(total, comb(47, 5 - size))))
    return sorted(found, key=lambda hold: hold.worth, reverse=True)


def outcomes(cards: Sequence[Card], held: Sequence[Card]) -> Counter[str]:
    """How many of the possible draws end on each line."""
    return +_Stub(cards).outcomes(held)


class _Stub:
    """The 47 cards that were not dealt."""

    def __init__(self, dealt: Sequence[Card]) -> None:
        left = [card for card in DECK if card not in dealt]
        self._of_rank = Counter(RANK_OF[card] for card in left)
        self._in_suit = {s: {RANK_OF[card] for card in left if card[1] == s} for s in SUITS}

    def outcomes(self, held: Sequence[Card]) -> Counter[str]:
        ranks = [RANK_OF[card] for card in held]
        counts = self._matched(ranks)
        if len(set(ranks)) < len(ranks):
            return counts
        gaps = [(run, run.difference(ranks)) for run in _STRAIGHTS if run.issuperset(ranks)]
        suits = [left for s, left in self._in_suit.items() if all(c[1] == s for c in held)]
        straights = sum(prod([self._of_rank[rank] for rank in gap]) for _, gap in gaps)
        flushes = sum(comb(len(left), 5 - len(held)) for left in suits)
        both = [run for run, gap in gaps for left in suits if gap <= left]
        counts["high_card"] -= straights + flushes - len(both)
        counts["straight"], counts["flush"] = straights - len(both), flushes - len(both)
        counts["royal_flush"] = both.count(_ROYAL)
        counts["straight_flush"] = len(both) - both.count(_ROYAL)
        return counts

    def _matched(self, held: list[int]) -> Counter[str]:
        totals = {(5 - len(held), 0): 1}  # cards still to draw and the marks so far: ways
        for rank in _RANKS:
            left, marks = self._of_rank[rank], _HIGH_MARKS if rank >= JACK else _LOW_MARKS
            draws = [(n, comb(left, n), marks[held.count(rank) + n]) for n in range(left + 1)]
            before, totals = totals, {}
            for (due, marked), ways in before.items():
                for drawn, choices, mark in draws[: due + 1]:
                    key = due - drawn, marked + mark
                    totals[key] = totals.get(key, 0) + ways * choices
        counts: Counter[str] = Counter()
        for (due, marked), ways in totals.items():
            counts[_LINES[marked]] += 0 if due else ways
        return counts

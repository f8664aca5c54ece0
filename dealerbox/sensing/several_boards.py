"""Telling which of several boards a card belongs to. The board's antennas serve them all.

Each street goes to the first board and then to the second, and a second run comes after the whole
of the first. So the order in which the cards came says whose they are, unless two that belong to
different boards came too close together for that order to be sure.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from dealerbox.games.format import DealStep
from dealerbox.hand import Hand
from dealerbox.present.controls.follow_ups import CardPlace
from dealerbox.sensing.log import CardPath


def in_order_of_deal(hand: Hand, places: Sequence[CardPlace]) -> list[CardPlace]:
    if len(hand.boards) == 1:
        return list(places)
    street_ends = list(accumulate(s.board for s in hand.game.steps if isinstance(s, DealStep)))

    def when(at: CardPlace) -> tuple[int, int, int]:
        street_end = next(end for end in street_ends if at.place < end)
        return at.run // hand.game.boards, street_end, at.run

    return sorted(places, key=when)


def told_apart(places: Sequence[CardPlace], cards: Sequence[CardPath], least_gap_s: float) -> bool:
    """`places` are in the order of the deal, and `cards` in the order that they came."""
    return all(
        later.came_at - earlier.came_at > least_gap_s
        for (one, earlier), (other, later) in pairwise(zip(places, cards, strict=True))
        if one.run != other.run
    )

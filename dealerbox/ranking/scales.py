"""The scales that hands are ranked on, and the one number that orders hands on a scale.

A rank is 2 to 14, or 1 for an ace that plays low. A set of ranks is a mask with bit `rank` set.
A score packs, from the top: the class's place on its ladder, five ranks of four bits each in the
order that they are compared, and one spare bit for a natural hand that wins a tie.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

Scale: TypeAlias = Literal["high", "short-deck", "three-card", "a5", "a6", "27", "badugi"]

ACE = 14
LOW_ACE = 1
LETTERS = "-A23456789TJQKA"  # by rank

HAND_SIZE: dict[Scale, int] = {
    "high": 5,
    "short-deck": 5,
    "three-card": 3,
    "a5": 5,
    "a6": 5,
    "27": 5,
    "badugi": 4,
}

# Home-game hands of five unpaired cards that span six ranks. Each is given by its top rank.
DOGS_AND_TIGERS = {"big_tiger": 13, "little_tiger": 8, "big_dog": 14, "little_dog": 7}
# The classes that count only if a table chooses to play them.
EXTRA_HANDS = (*DOGS_AND_TIGERS, "blaze", "four_flush")

_UP_TO_TIGERS = (
    "high_card",
    "one_pair",
    "four_flush",
    "two_pair",
    "blaze",
    "three_of_a_kind",
    "straight",
    *reversed(DOGS_AND_TIGERS),
)
_FROM_QUADS = ("four_of_a_kind", "straight_flush", "five_of_a_kind")

# For each scale on which high hands win, its classes, worst first. A scale not here is a low one.
LADDERS: dict[Scale, tuple[str, ...]] = {
    "high": (*_UP_TO_TIGERS, "flush", "full_house", *_FROM_QUADS),
    "short-deck": (*_UP_TO_TIGERS, "full_house", "flush", *_FROM_QUADS),
    "three-card": (
        "high_card",
        "one_pair",
        "flush",
        "straight",
        "three_of_a_kind",
        "straight_flush",
    ),
}

# The classes made of matching ranks, with the size of each group. The other cards are kickers.
GROUPS = {
    "high_card": (),
    "one_pair": (2,),
    "two_pair": (2, 2),
    "three_of_a_kind": (3,),
    "full_house": (3, 2),
    "four_of_a_kind": (4,),
    "five_of_a_kind": (5,),
}

# How many of a class's leading cards share a suit.
SUITED = {"flush": 5, "straight_flush": 5, "four_flush": 4}

PLACE_SHIFT = 21  # the bits of a score below the class's place: five ranks and the spare bit


class Shape(NamedTuple):
    """A hand apart from its cards: how it scores, its class, and its ranks as laid out."""

    score: int
    kind: str
    ranks: tuple[int, ...]


def pack(place: int, ranks: Sequence[int]) -> int:
    """The score of these ranks in the class at this place. A missing card counts as nothing."""
    for rank in ranks:
        place = place << 4 | rank
    return place << 4 * (5 - len(ranks)) + 1


def pack_low(place: int, ranks: Sequence[int]) -> int:
    """The score of a low hand: more cards win, then the lower class, then the lower ranks."""
    return (len(ranks) + 1 << PLACE_SHIFT + 4) - 2 - pack(place, ranks)


def highest(mask: int, count: int) -> tuple[int, ...]:
    """The top ranks of a set, highest first: `count` of them, or as many as there are."""
    ranks: list[int] = []
    while mask and len(ranks) < count:
        rank = mask.bit_length() - 1
        ranks.append(rank)
        mask ^= 1 << rank
    return tuple(ranks)

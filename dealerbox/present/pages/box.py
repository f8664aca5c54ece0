"""The little that the pages about the box itself, and about its sensors, need of the game."""

from msgspec import Struct

from dealerbox.hand.announcement import Announcement
from dealerbox.money import Currency
from dealerbox.present.frame import Frame

# What the voice says when it is tried out. As it names a winner, it is said at any level but off.
VOICE_SAMPLE = Announcement("Ann wins $4.50 with three kings.", winner=True, amounts=(450,))
VOICE_SAMPLE_CURRENCY = Currency("$", 2)


class ChipSet(Struct, frozen=True):
    """The evening's chips, the smallest first."""

    currency: Currency
    colours: tuple[str, ...]
    values: tuple[int, ...]


def hand_is_live(frame: Frame) -> bool:
    """Whether a hand has been dealt and is not yet paid."""
    return frame.evening.hand_live


def chip_set(frame: Frame) -> ChipSet:
    evening = frame.evening
    return ChipSet(
        evening.stakes.currency,
        colours=tuple(colour.name for colour in evening.colours),
        values=tuple(colour.value for colour in evening.colours),
    )

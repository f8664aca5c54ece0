"""What the sensors saw. An observation is made once and never changed.

None of them says what a thing means for the game, and none says which card a card is: `card` is a
number from `dealerbox.hidden.card_tracker`.
"""

from typing import TypeAlias

from msgspec import Struct

from dealerbox.sensing.timings import TIMINGS
from firmware_bridge.readings import Button

# A place is one of these, or a chair's number from 1. The muck is the pile of folded and
# discarded cards. The public reader is the one over which only face-up cards pass.
BOARD, MUCK, PUBLIC = 0, -1, -2
NOWHERE = -3  # where the house's cards go in a game against the bank: no antenna is there
NEVER = float("-inf")
FOREVER = float("inf")
A_CHIP = 0.5  # a smaller change on a pad is no chip at all
HEAVY = 13  # chips' weights; a phone or a glass is heavier, and most bets are lighter
OFF_WHOLE = 0.4  # of a count's error: any further from a whole number, and it is not just chips


def is_whole(count: float, error: float) -> bool:
    """Whether a weight, counted in chips, could be just chips."""
    return abs(count - round(count)) <= OFF_WHOLE * error


class Arrived(Struct, frozen=True):
    """A card has come to a seat, the board or the muck."""

    at: float  # when it was first read there
    card: int
    place: int
    left_at: float = FOREVER  # when it was last read at a place where it still seemed to lie


class Rested(Struct, frozen=True):
    """A card has lain on the board for long enough not to be passing over it."""

    at: float
    card: int


class Laid(Struct, frozen=True):
    """A card has lain on the public reader for more than a glance."""

    at: float  # when it was first read there
    card: int
    alone: bool  # no other card came with it


class Stacked(Struct, frozen=True):
    """A card has lain on the public reader with others for some time."""

    at: float
    card: int


class Left(Struct, frozen=True):
    """A card is no longer read where it was."""

    at: float  # when it was last read there
    card: int
    place: int


class Kept(Struct, frozen=True):
    """A while after one of a seat's cards reached the muck, others still lie at that seat."""

    at: float
    chair: int


class Load(Struct, frozen=True):
    """A chip pad has come to rest after being disturbed.

    Amounts are in chips' weights or, on a pad that reads tagged chips, in money.
    """

    at: float
    chair: int
    moved_at: float  # when it was last known to be at rest before this
    change: float
    level: float
    error: float  # by how much `change` may be out; infinite if the pad can tell only its sign

    @property
    def odd(self) -> bool:
        """Whether it may well not be a bet: not whole chips, or fiddled with."""
        if not 0 < self.error < FOREVER:
            return False
        return not is_whole(self.change, self.error) or self.at - self.moved_at > TIMINGS.fiddling


class Pressed(Struct, frozen=True):
    at: float
    chair: int
    button: Button


class Blind(Struct, frozen=True):
    """A zone gave no readings for a time. What was not seen there may still have happened."""

    at: float  # when it came back
    zone: str
    since: float


CardObservation: TypeAlias = Arrived | Rested | Laid | Stacked | Left
Observation: TypeAlias = CardObservation | Kept | Load | Pressed | Blind

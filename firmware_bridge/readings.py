"""What devices report, and all that the rest of the program knows of them.

A device reports the whole content of a zone again and again, so a lost message does no harm.
A failed reading says nothing about the zone: it is never the same as an empty one.

Zones are named by purpose. Seats count from 1.

    seat-3    cards at a seat; also that seat's buttons and turn LED
    pad-3     the chips that a seat bets
    board     shared cards (board-2, board-3, ... for further antennas)
    muck      the spot that folded hands and discards pass over
    public    the reader by the dealer, over which only public cards pass
    tray      the scale for buying in and cashing out
"""

from collections.abc import Sequence
from typing import Literal, Protocol, TypeAlias

from msgspec import Struct

MOST_SEATS = 12

Button: TypeAlias = Literal["call", "fold", "show", "high", "low"]
Condition: TypeAlias = Literal["ok", "unplugged", "silent", "babbling"]


class Scan(Struct, frozen=True):
    """The tags in a zone: upper-case hex, the manufacturer's byte first."""

    zone: str
    uids: tuple[str, ...] = ()
    ok: bool = True

    def __repr__(self) -> str:
        # The deck file turns a UID into a card, so one must never reach a log or a traceback.
        return f"Scan({self.zone!r}, ok={self.ok})"


class Weight(Struct, frozen=True):
    """The load on a pad. Its zero is arbitrary and drifts."""

    zone: str
    grams: float = 0.0
    ok: bool = True


class Press(Struct, frozen=True):
    """One debounced press of a seat's button."""

    zone: str
    button: Button


class Presence(Struct, frozen=True):
    """Whether anything lies on a chip-presence switch."""

    zone: str
    present: bool


class Health(Struct, frozen=True):
    """A device's condition, reported when it changes, with the zones that depend on it."""

    device: str
    condition: Condition
    zones: tuple[str, ...]
    detail: str = ""


Reading: TypeAlias = Scan | Weight | Press | Presence | Health


class Sensor(Protocol):
    def poll(self, now: float) -> Sequence[Reading]:
        """Return what has been learnt since the last call. Never waits and never raises."""

    def close(self) -> None: ...


class Indicator(Protocol):
    def show_turn(self, zones: Sequence[str]) -> None:
        """Light the turn LEDs of these seat zones, and no others."""

    def beep(self, now: float) -> None: ...


class Devices(Sensor, Indicator, Protocol):
    """All of a table's devices, as one."""

"""Which zones a table has. A zone is one place that a sensor watches."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from dealerbox.sensing.observations import BOARD, MUCK, PUBLIC
from firmware_bridge.readings import Button


class Zones(Struct, frozen=True):
    """Any mix will do. These are a rig's attributes of the same names."""

    antennas: Sequence[str] = ()
    scales: Sequence[str] = ()
    buttons: Mapping[str, Sequence[Button]] = {}
    switches: Sequence[str] = ()


def chair_of(zone: str) -> int:
    return int(zone.rpartition("-")[2])


def place_of(zone: str) -> int | None:
    """Where the cards are that an antenna reads. None for an antenna that reads chips."""
    if zone.startswith("seat"):
        return chair_of(zone)
    if zone.startswith("board"):
        return BOARD
    return {"muck": MUCK, "public": PUBLIC}.get(zone)

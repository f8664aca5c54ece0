"""Which zones a table has, and when each was last blind.

A blind zone says nothing: what was not seen there is never taken as not having happened.
"""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from dealerbox.play.sensor_interface import Status
from dealerbox.words import listed, sentence
from firmware_bridge.readings import Button, Health

BLIND_S = 1.6  # without a good reading; a quick bet or fold could hide in a longer gap
NEVER = float("-inf")


class Zones(Struct, frozen=True):
    """Any mix will do. These are a rig's attributes of the same names."""

    antennas: Sequence[str] = ()
    scales: Sequence[str] = ()
    buttons: Mapping[str, Sequence[Button]] = {}
    switches: Sequence[str] = ()


def chair_of(zone: str) -> int:
    return int(zone.rpartition("-")[2])


class Uptime:
    def __init__(self) -> None:
        self._read_at: dict[str, float] = {}
        self._back_at: dict[str, float] = {}
        self._faults: dict[str, Health] = {}
        self._heard = False

    def read(self, zone: str, now: float) -> bool:
        """Note a good reading. True if the zone was blind until now."""
        last = self._read_at.get(zone, NEVER)
        self._read_at[zone] = now
        if now - last <= BLIND_S:
            return False
        self._back_at[zone] = now
        return True

    def still_blind(self, zone: str, now: float) -> None:
        """It reads again, but has not yet made sense of what it reads."""
        self._back_at[zone] = now

    def report(self, health: Health) -> None:
        self._heard = True
        self._faults.pop(health.device, None)
        if health.condition != "ok":
            self._faults[health.device] = health
            self._read_at.update(dict.fromkeys(health.zones, NEVER))

    def down(self, zone: str, now: float) -> bool:
        return now - self._read_at.get(zone, NEVER) > BLIND_S

    def blind_since(self, zones: Iterable[str], since: float, now: float) -> bool:
        return any(self.down(zone, now) or self._back_at[zone] > since for zone in zones)

    def status(self, strangers: Sequence[str]) -> Status:
        faults = [f"{fault.device} is {fault.condition}" for fault in self._faults.values()]
        if faults:
            return Status(f"{sentence(listed(faults))}: tap instead", ok=False)
        if strangers:
            return Status(sentence(listed(strangers)), ok=False)
        return Status("Sensors ready" if self._heard else "Sensors starting", ok=True)

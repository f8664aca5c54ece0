"""How often each zone is read, and whether it is being read now."""

from collections.abc import Sequence

from dealerbox.play.sensor_interface import Status
from dealerbox.sensing.observations import NEVER, Blind
from dealerbox.sensing.timings import TIMINGS
from dealerbox.words import listed, sentence
from firmware_bridge.readings import Health

MISSED_SCANS = 3.5  # a zone is blind once it has missed this many readings in a row
SMOOTHING = 8  # the period is an average over about this many readings


class Uptime:
    def __init__(self) -> None:
        self._read_at: dict[str, float] = {}
        self._periods: dict[str, float] = {}
        self._faults: dict[str, Health] = {}
        self._heard = False

    def read(self, zone: str, now: float) -> Blind | None:
        """Note a good reading, and return the spell of blindness that it ends, if any."""
        last = self._read_at.get(zone)
        self._read_at[zone] = now
        if last is None:
            return None
        gap, period = now - last, self._periods.get(zone)
        if period is None:
            self._periods[zone] = gap
        elif gap > TIMINGS.blind and gap > MISSED_SCANS * period:
            # If the device has really become this slow, its period soon catches up.
            self._periods[zone] = max(period * 1.25, TIMINGS.blind / MISSED_SCANS)
            return Blind(now, zone, last)
        else:
            self._periods[zone] = period + (gap - period) / SMOOTHING
        return None

    def scan_period(self, zone: str) -> float:
        return self._periods.get(zone, 0.0)

    def down_since(self, zone: str, now: float) -> float | None:
        """The time of its last good reading, if it is blind now."""
        last = self._read_at.get(zone, NEVER)
        longest_gap = max(TIMINGS.blind, MISSED_SCANS * self.scan_period(zone))
        return last if now - last > longest_gap else None

    def report(self, health: Health) -> None:
        self._heard = True
        self._faults.pop(health.device, None)
        if health.condition != "ok":
            self._faults[health.device] = health

    def status(self, strangers: Sequence[str]) -> Status:
        faults = [f"{fault.device} is {fault.condition}" for fault in self._faults.values()]
        if faults:
            return Status(f"{sentence(listed(faults))}: tap instead", ok=False)
        if strangers:
            return Status(sentence(listed(strangers)), ok=False)
        return Status("Sensors ready" if self._heard else "Sensors starting", ok=True)

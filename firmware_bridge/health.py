"""Judging a device's condition from what it has lately said. The same for every protocol.

Only a complete, checked reading counts as a sign of life, so a reader that acknowledges commands
but never scans is silent. One dead antenna or pad on a working device is reported as a device of
its own, named "DEVICE ZONE".
"""

from collections.abc import Callable

from firmware_bridge.readings import Condition, Health

PATIENCE_S = 1.5


class Watch:
    def __init__(
        self, device: str, zones: tuple[str, ...], report: Callable[[Health], None]
    ) -> None:
        self.condition: Condition | None = None  # unknown until the first sign either way
        self.heard_at = 0.0
        self.heard_junk = False
        self._device = device
        self._zones = zones
        self._report = report
        self._zone_read_at: dict[str, float] = {}
        self._dead_zones: list[str] = []

    def restart(self, now: float) -> None:
        """Start the wait afresh, as when the port has just opened."""
        self.heard_at = now
        self._zone_read_at = dict.fromkeys(self._zones, now)

    def excuse(self, seconds: float) -> None:
        """Leave out a time in which the host, not the device, was away."""
        self.heard_at += seconds
        for zone in self._zone_read_at:
            self._zone_read_at[zone] += seconds

    def heard(self, now: float) -> None:
        self.heard_at = now
        self.heard_junk = False
        if self.condition != "ok":
            self.restart(now)
            while self._dead_zones:
                self._report_zone(self._dead_zones.pop(), "ok")
            self._become("ok", "")

    def zone_read(self, zone: str, now: float) -> None:
        self.heard(now)
        self._zone_read_at[zone] = now
        if zone in self._dead_zones:
            self._dead_zones.remove(zone)
            self._report_zone(zone, "ok")

    def zone_failed(self, zone: str) -> None:
        # Measured to the last sign of life, so a device that dies whole is not blamed zone by zone.
        overdue = self.heard_at - self._zone_read_at[zone] >= PATIENCE_S - 0.25
        if overdue and zone not in self._dead_zones:
            self._dead_zones.append(zone)
            self._report_zone(zone, "silent", f"{zone} gives no reading; check its lead")

    def lost(self, detail: str) -> None:
        self.heard_junk = False
        self._become("unplugged", detail)

    def judge(self, now: float) -> None:
        """Call while the port is open."""
        if now - self.heard_at < PATIENCE_S:
            return
        if self.heard_junk:
            self._become("babbling", "what it sends makes no sense; check the driver and the lead")
        else:
            self._become("silent", "it does not answer; check its power and its lead")

    def _become(self, condition: Condition, detail: str) -> None:
        if condition != self.condition:
            self.condition = condition
            self._report(Health(self._device, condition, self._zones, detail))

    def _report_zone(self, zone: str, condition: Condition, detail: str = "") -> None:
        self._report(Health(f"{self._device} {zone}", condition, (zone,), detail))

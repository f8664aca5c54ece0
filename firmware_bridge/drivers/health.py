"""Judging a device's condition from what it has lately said. The same for every protocol.

Only a complete, checked reading counts as a sign of life, so a reader that acknowledges commands
but never scans is silent. One dead antenna or pad on a working device is reported as a device of
its own, named "DEVICE ZONE".
"""

from collections.abc import Callable

from firmware_bridge.readings import Condition, Health

PATIENCE_S = 1.5
ZONE_PATIENCE_S = 1.25
ZONE_FAILURES = 4  # in a row, as well as the time, which just two lost frames can use up


class Watch:
    """Follows one device's signs of life, and calls `report` when its condition changes."""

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
        self._zone_failures: dict[str, int] = {}
        self._dead_zones: list[str] = []

    def restart(self, now: float) -> None:
        """Start the wait afresh, as when the port has just opened."""
        self.heard_at = now
        self._zone_read_at = dict.fromkeys(self._zones, now)
        self._zone_failures = dict.fromkeys(self._zones, 0)

    def excuse(self, seconds: float) -> None:
        """Do not count these seconds as the device's silence: the host was not listening."""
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
            self._set_condition("ok", "")

    def zone_read(self, zone: str, now: float) -> None:
        self.heard(now)
        self._zone_read_at[zone] = now
        self._zone_failures[zone] = 0
        if zone in self._dead_zones:
            self._dead_zones.remove(zone)
            self._report_zone(zone, "ok")

    def zone_failed(self, zone: str) -> None:
        self._zone_failures[zone] += 1
        # Measured to the last sign of life, so a device that dies whole is not blamed zone by zone.
        overdue = self.heard_at - self._zone_read_at[zone] >= ZONE_PATIENCE_S
        if overdue and self._zone_failures[zone] >= ZONE_FAILURES and zone not in self._dead_zones:
            self._dead_zones.append(zone)
            self._report_zone(zone, "silent", f"{zone} gives no reading; check its lead")

    def lost(self, detail: str) -> None:
        self.heard_junk = False
        self._set_condition("unplugged", detail)

    def judge(self, now: float) -> None:
        """Call while the port is open."""
        if now - self.heard_at < PATIENCE_S:
            return
        if self.heard_junk:
            self._set_condition(
                "babbling", "what it sends makes no sense; check the driver and the lead"
            )
        else:
            self._set_condition("silent", "it does not answer; check its power and its lead")

    def _set_condition(self, condition: Condition, detail: str) -> None:
        if condition != self.condition:
            self.condition = condition
            self._report(Health(self._device, condition, self._zones, detail))

    def _report_zone(self, zone: str, condition: Condition, detail: str = "") -> None:
        self._report(Health(f"{self._device} {zone}", condition, (zone,), detail))

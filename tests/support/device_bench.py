"""What the device tests share: a rig on a fake clock, and a link that follows a script."""

import time
from collections import deque

from firmware_bridge.readings import Health, Scan, Weight
from firmware_bridge.wiring import Device, Wiring
from hw_mocks.devices.noise import Noise
from hw_mocks.devices.rig import PretendRig

ACE, KING, QUEEN = "040E3BD2286B85", "040F43D2286B85", "047BCB51962280"
QUIET = Noise()


def tags(count):
    return [f"04{number:02X}5AD2286B85" for number in range(count)]


def wiring_of(driver, *zones):
    return Wiring((Device("device", driver, "nowhere", zones),))


class Clocked:
    def __init__(self, sensor, step=0.05):
        self.sensor, self.step, self.now = sensor, step, 0.0

    def run(self, seconds):
        readings = []
        for _ in range(round(seconds / self.step)):
            self.now += self.step
            readings += self.sensor.poll(self.now)
        return readings


class Bench(Clocked):
    def __init__(self, wiring, noise=QUIET, seed=0, step=0.05):
        self.rig = PretendRig(wiring, noise, seed)
        self.felt = self.rig.felt
        self.wire = self.rig.wires.get("device")
        super().__init__(self.rig, step)


class Script:
    """A Link that gives a set reply to each request, and keeps what it was sent."""

    def __init__(self, replies=()):
        self.replies = dict(replies)
        self.sent = []
        self.coming = deque()

    def write(self, data):
        self.sent.append(data)
        reply = self.replies.get(data, b"")
        if isinstance(reply, list):  # in turn, and the last for ever
            reply = reply.pop(0) if len(reply) > 1 else reply[0]
        if reply:
            self.coming.append(reply)

    def read(self):
        return self.coming.popleft() if self.coming else b""

    def open(self):
        pass

    def close(self):
        pass

    def fileno(self):
        return None


def with_tags(driver, zone, *uids):
    """One device on the pretend table, with these tags on its only antenna."""
    bench = Bench(wiring_of(driver, zone))
    bench.felt.place(zone, *uids)
    return bench


def of_zone(readings, zone):
    return [r for r in readings if isinstance(r, Scan | Weight) and r.zone == zone]


def seen(readings, zone):
    """Each scan's set of UIDs, or None where it failed."""
    return [set(scan.uids) if scan.ok else None for scan in of_zone(readings, zone)]


def conditions(readings, device="device"):
    return [r.condition for r in readings if isinstance(r, Health) and r.device == device]


def until(rig, wanted):
    """Run on the real clock up to the first reading that is wanted."""
    give_up_at = time.monotonic() + 20
    while (now := time.monotonic()) < give_up_at:
        for reading in rig.poll(now):
            if wanted(reading):
                return reading
        rig.wait(1)
    raise AssertionError("the reading never came")

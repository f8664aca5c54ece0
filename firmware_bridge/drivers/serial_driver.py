"""What all serial drivers share: carrying on a conversation without ever waiting.

A protocol is a `split` function, which cuts bytes into frames, and a `_talk` generator, which
yields an Ask and is resumed with the frame that answers it, or with NO_ANSWER when time is up.
This module opens and reopens the link, keeps the deadlines and reports health. Time is an
argument, so the same driver runs on a real port and on a fake clock.
"""

import logging
from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from typing import ClassVar, TypeAlias

from msgspec import Struct

from firmware_bridge.drivers.health import Watch
from firmware_bridge.fault_log import log_fault
from firmware_bridge.link import READ_BYTES, Link, LinkDown
from firmware_bridge.readings import Reading, Scan

NO_ANSWER = b""
DAMAGED = b"\x00damaged"  # stands for a frame whose checksum failed
SCAN_PERIOD_S = 0.199  # just under 0.2, so that a fake clock's rounding cannot delay a scan
RETRY_S = 0.5
REOPEN_S = 10.0  # a wedged USB adapter may need it; sooner would keep resetting an Arduino
LONGEST_GAP_S = 0.5  # between polls; any longer is the host's delay, not the device's silence
MOST_STEPS = 200  # in one poll

log = logging.getLogger(__name__)


class Ask(Struct, frozen=True):
    """Send this, then wait for a frame that starts like one of `answers`. Others are dropped.

    Every frame starts with b"", so that answer takes any frame. With no answers, this is a pause.
    """

    send: bytes
    wait_s: float
    answers: tuple[bytes, ...] = ()


Talk: TypeAlias = Generator[Ask, bytes, None]
# The whole frames; the start of an unfinished one; whether any bytes were junk.
Split: TypeAlias = tuple[tuple[bytes, ...], bytes, bool]


class Driver(ABC):
    """One serial device, as the `Sensor` that `firmware_bridge.readings` describes.

    `zones` names each antenna or channel in order; "" is one that is not used.

    A new driver supplies `channels`, `split` and `_talk`. From `_talk` it calls `_report` with each
    reading and `_report_failure` for a zone that could not be read, and it sets `_watch.heard_junk`
    when the device sends nonsense. A reading is all that lies in the zone, so an empty one is
    reported too. Opening, reopening and the device's health are then looked after here.
    """

    channels: ClassVar[int]  # how many antennas or load cells the device can have
    dtr: ClassVar[bool] = True  # whether the port's DTR and RTS lines are raised on opening it

    def __init__(self, name: str, link: Link, zones: Sequence[str]) -> None:
        self.link = link
        self._zones = {number: zone for number, zone in enumerate(zones, 1) if zone}
        self._readings: list[Reading] = []
        self._watch = Watch(name, tuple(self._zones.values()), self._readings.append)
        self._talking: Talk | None = None
        self._ask = Ask(b"", 0.0)
        self._unfinished = b""
        self._now = self._opened_at = 0.0
        self._deadline = self._reminder_at = float("-inf")

    @staticmethod
    @abstractmethod
    def split(data: bytes) -> Split: ...

    @abstractmethod
    def _talk(self) -> Talk:
        """Runs for as long as the link stays open."""

    @property
    def due(self) -> float:
        """When to poll again if no bytes come first."""
        return min(self._deadline, self._now + LONGEST_GAP_S / 2)

    def poll(self, now: float) -> Sequence[Reading]:
        if now - self._now > LONGEST_GAP_S:
            self._watch.excuse(now - self._now - LONGEST_GAP_S)
        self._now = now
        try:
            if self._talking is None and now >= self._deadline:
                self._open()
            if self._talking is not None:
                self._converse(self._talking, now)
                self._watch.judge(now)
        except LinkDown as down:
            self._disconnect()
            self._watch.lost(str(down))
        except Exception as fault:  # a bug here must cost no more than this one device
            if self._watch.condition != "unplugged":
                log_fault(log, "A driver failed, and its device is being opened again", fault)
            self._disconnect()
            self._watch.lost("its driver failed; the log says where")
        if self._watch.condition not in ("ok", None):
            self._while_down(now)
        readings = self._readings[:]
        self._readings.clear()
        return readings

    def close(self) -> None:
        self._disconnect()
        self._deadline = float("inf")

    def _open(self) -> None:
        self.link.open()
        self._opened_at = self._now
        self._watch.restart(self._now)
        self._talking = self._talk()
        self._ask = next(self._talking)
        self._deadline = self._now + self._ask.wait_s
        if self._ask.send:
            self.link.write(self._ask.send)

    def _disconnect(self) -> None:
        self.link.close()
        self._talking = None
        self._unfinished = b""
        self._deadline = self._now + RETRY_S

    def _converse(self, talking: Talk, now: float) -> None:
        """Go on for as long as answers are already waiting."""
        read, write, split, resume = self.link.read, self.link.write, self.split, talking.send
        ask = self._ask
        for _ in range(MOST_STEPS):
            answered = False
            if data := read():
                frames, self._unfinished, junk = split(self._unfinished + data)
                if junk:
                    self._watch.heard_junk = True
                for frame in frames:
                    if frame.startswith(ask.answers):
                        answered = True
                        ask = resume(frame)
                        if ask.send:
                            break  # the other frames came too early to answer it
            if not answered:
                if now < self._deadline:
                    break
                self._unfinished = b""
                ask = resume(NO_ANSWER)
            self._deadline = now + ask.wait_s
            if ask.send:
                write(ask.send)
            if len(data) >= READ_BYTES:
                break  # a flood must leave time for the other devices
        self._ask = ask

    def _while_down(self, now: float) -> None:
        """Keep reporting the device's zones as unknown, and now and then reopen its port."""
        if now >= self._reminder_at:
            self._reminder_at = now + RETRY_S
            self._readings += [self._unknown(zone) for zone in self._zones.values()]
        if self._talking and now - max(self._opened_at, self._watch.heard_at) >= REOPEN_S:
            self._disconnect()
            self._watch.heard_junk = False

    def _unknown(self, zone: str) -> Reading:
        return Scan(zone, ok=False)

    def _report(self, zone: str, reading: Reading) -> None:
        self._watch.zone_read(zone, self._now)
        self._readings.append(reading)

    def _report_failure(self, zone: str) -> None:
        self._watch.zone_failed(zone)
        self._readings.append(self._unknown(zone))

    def _rest(self, since: float) -> Ask:
        """Wait out the rest of a scan period that began at `since`."""
        return Ask(b"", since + SCAN_PERIOD_S - self._now)

"""The chip-pad hub, which sends every pad's raw count five times a second.

docs/hub-protocol.md is the specification. Snapshots are believed only after the hub has answered
a greeting, because a Pico hands over old output when a host connects.
"""

import re
from collections.abc import Mapping, Sequence

from msgspec import Struct

from firmware_bridge.drivers import checked_lines
from firmware_bridge.drivers.serial_driver import RETRY_S, Ask, Driver, Talk
from firmware_bridge.link import Link
from firmware_bridge.readings import Reading, Weight

VERSION = 1
HELLO = b"HELLO"
FULL_SCALE = 1 << 23
NOMINAL_COUNTS_PER_GRAM = 430.0  # a 5 kg cell of 1 mV/V, at a gain of 128
SNAPSHOT = re.compile(rb"W ([0-9A-F]{1,8}) (\d{1,5})((?: (?:-?\d{1,7}|x))+)")

# The newline ends whatever half of a line the hub may be holding.
_GREET = Ask(b"\n" + checked_lines.seal(HELLO), RETRY_S, (b"",))
_LISTEN = Ask(b"", RETRY_S, (b"",))


class Snapshot(Struct, frozen=True):
    boot: bytes  # a random id that changes whenever the hub restarts
    sequence: int
    counts: tuple[int | None, ...]  # by channel; None where there is no reading


def parse(text: bytes) -> Snapshot | None:
    if not (match := SNAPSHOT.fullmatch(text)):
        return None
    counts = [None if word == b"x" else int(word) for word in match[3].split()]
    return Snapshot(match[1], int(match[2]), tuple(counts))


def plausible(count: int) -> bool:
    """Whether a count from the HX711 converter can be a real weight.

    A failed read gives zero or a binary number that is all ones. An overload gives either limit.
    """
    return count & (count + 1) != 0 and -FULL_SCALE < count < FULL_SCALE


class Hub(Driver):
    channels = 16
    split = staticmethod(checked_lines.split)

    def __init__(
        self,
        name: str,
        link: Link,
        zones: Sequence[str],
        counts_per_gram: Mapping[str, float] | None = None,
    ) -> None:
        super().__init__(name, link, zones)
        self._pads = [
            (number - 1, zone, (counts_per_gram or {}).get(zone, NOMINAL_COUNTS_PER_GRAM))
            for number, zone in self._zones.items()
        ]

    def _talk(self) -> Talk:
        while True:
            give_up_at = self._now + RETRY_S
            line = yield _GREET
            while line:
                words = self._checked(line).split()
                if words[:2] == [b"HUB", b"%d" % VERSION] and len(words) > 2:
                    yield from self._follow(words[2])
                    break
                if words[:1] == [b"HUB"]:
                    self._watch.heard_junk = True
                if self._now >= give_up_at:
                    break
                line = yield _LISTEN

    def _follow(self, boot: bytes) -> Talk:
        """Report snapshots until the hub restarts or falls quiet."""
        last = None
        while line := (yield _LISTEN):
            if (snapshot := parse(self._checked(line))) is None:
                self._watch.heard_junk = True
            elif snapshot.boot != boot:
                return
            elif snapshot.sequence != last:
                last = snapshot.sequence
                self._weigh(snapshot.counts)

    def _checked(self, line: bytes) -> bytes:
        text = checked_lines.unseal(line)
        if text is None:
            self._watch.heard_junk = True
        return text or b""

    def _weigh(self, counts: tuple[int | None, ...]) -> None:
        self._watch.heard(self._now)
        for index, zone, counts_per_gram in self._pads:
            count = counts[index] if index < len(counts) else None
            if count is not None and plausible(count):
                self._report(zone, Weight(zone, count / counts_per_gram))
            else:
                self._report_failure(zone)

    def _unknown(self, zone: str) -> Reading:
        return Weight(zone, ok=False)

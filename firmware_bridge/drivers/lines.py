"""A home-made reader that prints a line for each scan, and is never spoken to.

    2: 040E3BD2286B85 040F43D2286B85     antenna 2 holds these tags
    2:                                   it holds none
    2: ?                                 it could not be read
    # anything                           a remark

A line may end in `*` and its CRC-32. After one that does, all must, so that damage to the star
cannot switch the check off.
"""

import re

from firmware_bridge.drivers import checked_lines
from firmware_bridge.drivers.serial_driver import RETRY_S, SCAN_PERIOD_S, Ask, Driver, Talk
from firmware_bridge.drivers.uids import spell
from firmware_bridge.readings import Scan

LINE = re.compile(rb"(\d{1,2}) *:([ ,0-9A-Fa-f]*| *\? *)")
OVERDUE_S = 0.9
_LISTEN = Ask(b"", RETRY_S, (b"",))  # send nothing, and take any line as the answer


def parse(text: bytes) -> tuple[int, tuple[str, ...] | None] | None:
    """The antenna and its UIDs, which are None for a failed scan. None for nonsense."""
    if not (match := LINE.fullmatch(text)):
        return None
    if b"?" in match[2]:
        return int(match[1]), None
    uids = []
    for word in match[2].decode().replace(",", " ").split():
        if len(word) % 2 or (uid := spell(bytes.fromhex(word))) is None:
            return None
        uids.append(uid)
    return int(match[1]), tuple(dict.fromkeys(uids))


class LineReader(Driver):
    channels = 32
    split = staticmethod(checked_lines.split)

    def _talk(self) -> Talk:
        sealed = False
        due = dict.fromkeys(self._zones.values(), self._now + OVERDUE_S)
        while True:
            line = yield _LISTEN
            if line and not line.startswith(b"#"):
                text = checked_lines.unseal(line)
                sealed = sealed or text is not None
                if zone := self._take((text or b"") if sealed else line):
                    due[zone] = self._now + OVERDUE_S
            for zone in due:
                if self._now >= due[zone]:
                    due[zone] = self._now + SCAN_PERIOD_S
                    self._report_failure(zone)

    def _take(self, text: bytes) -> str | None:
        """Report what a line says, and return the zone that it spoke of."""
        if (scan := parse(text)) is None:
            self._watch.heard_junk = True
            return None
        antenna, uids = scan
        self._watch.heard(self._now)
        zone = self._zones.get(antenna)
        if zone and uids is None:
            self._report_failure(zone)
        elif zone and uids is not None:
            self._report(zone, Scan(zone, uids))
        return zone

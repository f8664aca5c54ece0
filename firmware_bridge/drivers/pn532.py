"""The PN532 on a UART (HSU mode): one antenna, ISO 14443A tags.

A frame is `00 00 FF LEN LCS payload DCS 00`, and the chip acknowledges a command before it
replies. A poll finds at most two tags, so a scan polls, puts those to sleep and polls again. The
field goes off after each scan, or a resting card would answer only every other time.
"""

from collections.abc import Generator
from functools import lru_cache

from firmware_bridge.drivers.serial_driver import DAMAGED, NO_ANSWER, Ask, Driver, Split, Talk
from firmware_bridge.drivers.uids import spell
from firmware_bridge.readings import Scan

START = b"\x00\xff"
ACK = b"\x00\x00\xff\x00\xff\x00"  # from the host, it aborts the running command
ACKNOWLEDGED = b"\x00ack"  # stands for an ACK among the payloads
ERROR = b"\x7f"
WAKE_UP = b"\x55\x55" + bytes(14)

SAM_CONFIGURATION = b"\xd4\x14\x01\x00\x00"
FINITE_RETRIES = b"\xd4\x32\x05\x00\x01\x02"  # else a poll of an empty reader never ends
FIELD_OFF = b"\xd4\x32\x01\x00"
POLL_FOR_TWO = b"\xd4\x4a\x02\x00"
DESELECT_ALL = b"\xd4\x44\x00"

ACK_WAIT_S = 0.25
REPLY_WAIT_S = 0.5
ABORT_PAUSE_S = 0.01  # a command straight after an abort is lost
MOST_POLLS = 8  # in one scan
REFRESH_S = 10.0  # a chip can go blind and still answer "no tag", so it is set up again


@lru_cache(maxsize=512)
def frame(payload: bytes) -> bytes:
    size = len(payload)
    return bytes([0, *START, size, -size % 256, *payload, -sum(payload) % 256, 0])


@lru_cache(maxsize=1024)
def split(data: bytes) -> Split:
    frames: list[bytes] = []
    at, junk = 0, False
    while (start := data.find(START, at)) >= 0:
        junk = junk or any(data[at:start])
        at = start + 4
        if at > len(data):
            return tuple(frames), data[start:], junk
        size, check = data[start + 2 : at]
        if (size, check) == (0x00, 0xFF):
            frames.append(ACKNOWLEDGED)
        elif size == 0 or (size + check) % 256:
            at, junk = start + 2, True
        elif at + size >= len(data):
            return tuple(frames), data[start:], junk
        else:
            intact = sum(data[at : at + size + 1]) % 256 == 0
            frames.append(data[at : at + size] if intact else DAMAGED)
            at, junk = at + size + 1, junk or not intact
    tail = data[at:]
    return tuple(frames), b"\x00" if tail.endswith(b"\x00") else b"", junk or any(tail)


@lru_cache(maxsize=512)
def targets(reply: bytes) -> tuple[str, ...] | None:
    """The UIDs in a poll's reply, or None if it does not add up."""
    # A bank card or a phone adds an ATS, unless some other program has switched that off.
    uids = _targets(reply, with_ats=True)
    return _targets(reply, with_ats=False) if uids is None else uids


def _targets(reply: bytes, *, with_ats: bool) -> tuple[str, ...] | None:
    uids, at = [], 3
    try:
        for _ in range(reply[2]):
            sak, size = reply[at + 3], reply[at + 4]
            at += 5 + size
            if (uid := spell(reply[at - size : at])) is None:
                return None
            uids.append(uid)
            if with_ats and sak & 0x20:
                at += reply[at]
    except IndexError:
        return None
    return tuple(uids) if at == len(reply) else None


@lru_cache
def _exchange(command: bytes, lead: bytes) -> tuple[Ask, Ask]:
    reply = bytes([0xD5, command[1] + 1])
    return (
        Ask(lead + frame(command), ACK_WAIT_S, (ACKNOWLEDGED,)),
        Ask(b"", REPLY_WAIT_S, (reply, ERROR, DAMAGED)),
    )


class Pn532(Driver):
    channels = 1
    split = staticmethod(split)

    def _talk(self) -> Talk:
        zone = self._zones[1]
        while True:
            ready = yield from self._set_up()
            refresh_at = self._now + REFRESH_S
            if not ready:
                self._report_failure(zone)
                yield self._rest(self._now)
            while ready and self._now < refresh_at:
                started = self._now
                uids = yield from self._inventory()
                if uids is None:
                    self._report_failure(zone)
                else:
                    self._report(zone, Scan(zone, uids))
                ready = bool((yield from self._command(FIELD_OFF))) and uids is not None
                yield self._rest(started)

    def _set_up(self) -> Generator[Ask, bytes, bool]:
        # An adapter may hold back the first ACK for over a second. This try then fails, and the
        # late ACK serves for a later one.
        return bool(
            (yield from self._command(SAM_CONFIGURATION, WAKE_UP))
            and (yield from self._command(FINITE_RETRIES))
            and (yield from self._command(FIELD_OFF))
        )

    def _inventory(self) -> Generator[Ask, bytes, tuple[str, ...] | None]:
        seen: dict[str, None] = {}
        for _ in range(MOST_POLLS):
            found = targets((yield from self._command(POLL_FOR_TWO)))
            if found is None:
                return None
            if all(uid in seen for uid in found):  # none, or a card that will not stay asleep
                break
            seen.update(dict.fromkeys(found))
            if not (yield from self._command(DESELECT_ALL)):
                return None
        return tuple(seen)

    def _command(self, command: bytes, lead: bytes = b"") -> Generator[Ask, bytes, bytes]:
        """The reply, or nothing. A reply that comes before the ACK is an old one."""
        send, listen = _exchange(command, lead)
        reply = (yield send) and (yield listen)
        if reply == NO_ANSWER:
            yield Ask(ACK, ABORT_PAUSE_S)
        elif reply.startswith((ERROR, DAMAGED)):
            self._watch.heard_junk = True
            return NO_ANSWER
        return reply

"""The Eccel Pepper C1 MUX: eight antennas in turn, ISO 14443A and ISO 15693 tags.

A frame is `F5 LEN ~LEN payload CRC`, in little-endian words. A reply repeats its command, so a
late one is dropped. Every scan ends with a halt, which turns the field off and also proves that
no reply is still on its way to be taken for the next antenna's.
"""

import struct
from binascii import crc_hqx
from collections.abc import Generator
from functools import lru_cache

from firmware_bridge.drivers.serial_driver import DAMAGED, Ask, Driver, Split, Talk
from firmware_bridge.drivers.uids import spell
from firmware_bridge.readings import Scan

START = 0xF5
HEADER = struct.Struct("<BHH")
LONGEST = 1024
SUCCESS, FAILURE = 0x00, 0xFF
COUNT_TAGS, GET_UID, HALT, SET_POLLING, SET_ANTENNA = 0x02, 0x03, 0x05, 0x06, 0x0F

REPLY_WAIT_S = 0.5
MOST_TAGS = 64


@lru_cache(maxsize=512)
def frame(payload: bytes) -> bytes:
    size = len(payload) + 2
    return HEADER.pack(START, size, size ^ 0xFFFF) + payload + _crc(payload)


def _crc(payload: bytes) -> bytes:
    return crc_hqx(payload, 0xFFFF).to_bytes(2, "little")


@lru_cache(maxsize=1024)
def split(data: bytes) -> Split:
    frames: list[bytes] = []
    at, junk = 0, False
    while (start := data.find(START, at)) >= 0:
        junk = junk or start > at
        body = start + HEADER.size
        if body > len(data):
            return tuple(frames), data[start:], junk
        _, size, inverse = HEADER.unpack_from(data, start)
        if size ^ inverse != 0xFFFF or not 2 < size <= LONGEST:
            at, junk = start + 1, True
        elif (at := body + size) > len(data):
            return tuple(frames), data[start:], junk
        else:
            payload = data[body : at - 2]
            intact = _crc(payload) == data[at - 2 : at]
            frames.append(payload if intact else DAMAGED)
            junk = junk or not intact
    return tuple(frames), b"", junk or at < len(data)


@lru_cache(maxsize=512)
def uid_in(reply: bytes) -> str | None:
    """The UID in a reply to GET_UID. It follows the tag's type and its SAK or DSFID byte."""
    return spell(reply[4:]) if reply.startswith(bytes([SUCCESS, GET_UID])) else None


def _ask(command: int, *arguments: int) -> Ask:
    answers = bytes([SUCCESS, command]), bytes([FAILURE, command]), DAMAGED
    return Ask(frame(bytes([command, *arguments])), REPLY_WAIT_S, answers)


_POLLING_OFF, _COUNT, _HALT = _ask(SET_POLLING, 0), _ask(COUNT_TAGS), _ask(HALT)
_UIDS = [_ask(GET_UID, index) for index in range(MOST_TAGS)]
_SELECTED, _COUNTED, _HALTED = (bytes([SUCCESS, code]) for code in (SET_ANTENNA, COUNT_TAGS, HALT))


class Pepper(Driver):
    channels = 8
    dtr = False  # as the maker's own library has it
    split = staticmethod(split)

    def _talk(self) -> Talk:
        antennas = [(zone, _ask(SET_ANTENNA, number)) for number, zone in self._zones.items()]
        while True:
            started = self._now
            # Sent on every round: a reader that has restarted polls by itself again.
            yield from self._resynchronise()
            for zone, select in antennas:
                uids = yield from self._inventory(select)
                if uids is None:
                    self._report_failure(zone)
                else:
                    self._report(zone, Scan(zone, uids))
                if not (yield _HALT).startswith(_HALTED):
                    yield from self._resynchronise()
            yield self._rest(started)

    def _resynchronise(self) -> Talk:
        """Switch the reader's own polling off, repeating that until it is acknowledged."""
        while not (reply := (yield _POLLING_OFF)).startswith(_POLLING_OFF.answers[0]):
            if reply:
                self._watch.heard_junk = True
                yield Ask(b"", 0.01)

    def _inventory(self, select: Ask) -> Generator[Ask, bytes, tuple[str, ...] | None]:
        if not (reply := (yield select)).startswith(_SELECTED):
            return self._refused(reply)
        reply = yield _COUNT
        if len(reply) < 3 or not reply.startswith(_COUNTED) or reply[2] > MOST_TAGS:
            return self._refused(reply)
        uids = []
        for ask in _UIDS[: reply[2]]:
            if (uid := uid_in(reply := (yield ask))) is None or uid in uids:
                return self._refused(reply)
            uids.append(uid)
        return tuple(uids)

    def _refused(self, reply: bytes) -> tuple[str, ...] | None:
        if reply:
            self._watch.heard_junk = True
        return None

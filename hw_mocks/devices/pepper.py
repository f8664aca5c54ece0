"""An Eccel Pepper C1 MUX, as far as finding tags goes.

Until told to stop, it polls by itself and prints JSON between the frames. The error codes and the
byte order of an ISO 15693 UID are guesses: the maker's libraries do not settle them.
"""

from collections.abc import Sequence
from functools import lru_cache

from firmware_bridge.drivers.pepper import (
    COUNT_TAGS,
    FAILURE,
    GET_UID,
    HALT,
    HEADER,
    SET_ANTENNA,
    SET_POLLING,
    SUCCESS,
    frame,
    split,
)
from firmware_bridge.drivers.serial_driver import DAMAGED
from hw_mocks.devices.felt import Felt
from hw_mocks.devices.wire import Emulator

PING, REBOOT, VERSION = 0x01, 0x0A, 0x0B
ULTRALIGHT, ICODE_SLIX = 0x01, 0x24
CHATTER_PERIOD_S = 0.5
REBOOT_S = 1.0

_DONE = [frame(bytes([SUCCESS, code])) for code in range(SET_ANTENNA + 1)]
_COUNTS = [frame(bytes([SUCCESS, COUNT_TAGS, count])) for count in range(256)]


@lru_cache(maxsize=512)
def _uid_reply(uid: str) -> bytes:
    raw = bytes.fromhex(uid)
    kind, raw = (ICODE_SLIX, raw[::-1]) if len(raw) == 8 else (ULTRALIGHT, raw)
    return frame(bytes([SUCCESS, GET_UID, kind, 0]) + raw)


@lru_cache(maxsize=512)
def _commands_in(data: bytes) -> tuple[tuple[tuple[int, int], ...], bytes]:
    """Each whole command's code and its argument, or -1 for none; and the start of the next."""
    frames, unfinished, _ = split(data)
    intact = [each for each in frames if each is not DAMAGED]
    return tuple((each[0], each[1] if len(each) == 2 else -1) for each in intact), unfinished


class PepperEmulator(Emulator):
    header_bytes = HEADER.size

    def __init__(self, felt: Felt, zones: Sequence[str]) -> None:
        self._felt = felt
        self._zones = dict(enumerate(zones, 1))
        antennas, noise = len([zone for zone in zones if zone]), felt.noise
        # A slow reader spends half of each antenna's turn in switching to it. All of the turn in
        # one reply would look, with few antennas, like no reply at all.
        self._switch_s = noise.round_s / antennas / 2 if antennas > 1 else 0.0
        self._search_s = max(noise.radio_s, self._switch_s)
        self.power_on()

    def power_on(self) -> None:
        self.polling = True
        self.field_on = False
        self._zone = self._zones.get(1, "")
        self._found: Sequence[str] = ()
        self._unfinished = b""
        self._chatter_at = self._deaf_until = float("-inf")

    def speak(self, now: float) -> Sequence[bytes]:
        if not self.polling or now < max(self._chatter_at, self._deaf_until):
            return ()
        self._chatter_at = now + CHATTER_PERIOD_S
        return [b'{"uid":"%s"}\r\n' % uid.encode() for uid in self._felt.scan(self._zone)]

    def receive(self, data: bytes) -> bytes:
        if self._felt.now < self._deaf_until:
            return b""
        commands, self._unfinished = _commands_in(self._unfinished + data)
        sent = b""
        for code, argument in commands:
            sent += self._obey(code, argument)
        return sent

    def _obey(self, code: int, argument: int) -> bytes:
        if code == GET_UID and 0 <= argument < len(self._found):
            return _uid_reply(self._found[argument])
        if code == COUNT_TAGS:
            self.took_s += self._search_s
            self.field_on, self._found = True, self._felt.scan(self._zone)
            return _COUNTS[len(self._found)]
        if code == SET_ANTENNA and 1 <= argument <= 8:
            self.took_s += self._switch_s
            self._zone, self._found = self._zones.get(argument, ""), ()
        elif code == HALT:
            self.field_on, self._found = False, ()
        elif code == SET_POLLING and argument in (0, 1):
            self.polling = bool(argument)
        elif code == REBOOT:
            self.power_on()
            self._deaf_until = self._felt.now + REBOOT_S
        elif code == VERSION:
            return frame(bytes([SUCCESS, VERSION]) + b"emulator")
        elif code != PING:
            return frame(bytes([FAILURE, code, 0x00, 0x01]))
        return _DONE[code]

"""A PN532 on a UART, with the habits that trip drivers up.

It sleeps until woken, takes nothing but SAMConfiguration first, never answers a poll of an empty
field until its retries are limited, and finds two tags at most. A tag stays asleep once deselected,
and misses the next poll if merely left selected, until the field goes off.
"""

from collections.abc import Sequence

from firmware_bridge.drivers.pn532 import ACK, ACKNOWLEDGED, ERROR, frame, split
from firmware_bridge.drivers.serial_driver import DAMAGED
from hw_mocks.devices.felt import Felt
from hw_mocks.devices.wire import Emulator

DIAGNOSE, VERSION, READ_REGISTER, WRITE_REGISTER, PARAMETERS = 0x00, 0x02, 0x06, 0x08, 0x12
SAM, POWER_DOWN, RF_CONFIGURATION, DESELECT, POLL, RELEASE = 0x14, 0x16, 0x32, 0x44, 0x4A, 0x52
FOR_EVER = 0xFF
ATS = bytes.fromhex("067577810280")


class Pn532Emulator(Emulator):
    header_bytes = len(ACK) + 5

    def __init__(self, felt: Felt, zones: Sequence[str]) -> None:
        self.smart_cards: set[str] = set()  # bank cards and phones, which answer with an ATS
        self.sleepless = False  # deselected tags answer again
        self._felt = felt
        self._zone = zones[0]
        self.power_on()

    def power_on(self) -> None:
        self.blind = False  # sees no tag until it is configured again
        self.field_on = False
        self._awake = self._configured = False
        self._retries = FOR_EVER
        self._unfinished = b""
        self._in_field: Sequence[str] = ()
        self._selected: list[str] = []
        self._halted: list[str] = []

    def receive(self, data: bytes) -> bytes:
        if not self._awake and b"\x55" not in data:
            return b""
        self._awake = True
        commands, self._unfinished, _ = split(self._unfinished + data)
        sent = b""
        for command in commands:
            if command not in (ACKNOWLEDGED, DAMAGED):
                reply = self._obey(command)
                sent += ACK if reply is None else ACK + frame(reply)
        return sent

    def _obey(self, command: bytes) -> bytes | None:
        if len(command) < 2 or command[0] != 0xD4:
            return ERROR
        code, arguments = command[1], command[2:]
        if code == SAM:
            self._configured, self.blind = True, False
        elif not self._configured and code != VERSION:
            return ERROR
        if code == POLL and len(arguments) >= 2 and arguments[0] in (1, 2):
            return self._poll(arguments[0], type_a=arguments[1] == 0)
        result = self._result(code, arguments)
        return ERROR if result is None else bytes([0xD5, code + 1]) + result

    def _result(self, code: int, arguments: bytes) -> bytes | None:
        if code == RF_CONFIGURATION:
            if arguments == b"\x01\x00":
                self.field_on, self._selected, self._halted = False, [], []
            elif arguments.startswith(b"\x05"):
                self._retries = arguments[-1]
            return b""
        if code in (DESELECT, RELEASE):
            self._halted += [] if self.sleepless else self._selected
            self._selected = []
            return b"\x00"
        if code == POWER_DOWN:
            self.power_on()
        return {
            DIAGNOSE: arguments,
            VERSION: b"\x32\x01\x06\x07",
            READ_REGISTER: bytes(len(arguments) // 2),
            WRITE_REGISTER: b"",
            PARAMETERS: b"",
            SAM: b"",
            POWER_DOWN: b"\x00",
        }.get(code)

    def _poll(self, most: int, *, type_a: bool) -> bytes | None:
        self.field_on = True
        self.took_s += self._felt.noise.radio_s
        if not self._halted:  # which tags answer is drawn once, for all the polls of a scan
            self._in_field = () if self.blind else self._felt.scan(self._zone)
        deaf = self._halted + self._selected
        # Sixteen digits make an ISO 15693 tag, which this chip cannot read.
        answering = [uid for uid in self._in_field if uid not in deaf and len(uid) != 16]
        self._selected = answering[:most] if type_a else []
        if not self._selected and self._retries == FOR_EVER:
            return None
        found = [self._target(number, uid) for number, uid in enumerate(self._selected, 1)]
        return bytes([0xD5, POLL + 1, len(found)]) + b"".join(found)

    def _target(self, number: int, uid: str) -> bytes:
        raw, smart = bytes.fromhex(uid), uid in self.smart_cards
        atqa = {4: 0x04, 7: 0x44}.get(len(raw), 0x84)
        head = bytes([number, 0x00, atqa, 0x20 if smart else 0x00, len(raw)])
        return head + raw + (ATS if smart else b"")

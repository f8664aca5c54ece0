"""The lead between a driver and an emulator, in memory, with all that can go wrong on it.

Damage falls only behind a frame's header. A decoder then skips the whole frame, and what it does
next cannot depend on the UIDs inside.
"""

from collections.abc import Sequence
from typing import ClassVar

from firmware_bridge.link import READ_BYTES, LinkDown
from hw_mocks.felt import Felt

BABBLE_BYTES = 48


class Emulator:
    """A device. Each of its replies and reports is one frame."""

    header_bytes: ClassVar[int] = 0

    def power_on(self) -> None:
        """Forget everything."""

    def receive(self, data: bytes) -> bytes:
        """Take bytes from the host, and return the reply."""
        return b""

    def speak(self, now: float) -> Sequence[bytes]:
        """What it says unasked."""
        return ()


class Wire:
    """A Link. `tick` lets the device's own time pass."""

    def __init__(self, name: str, emulator: Emulator, felt: Felt) -> None:
        self.name = name
        self.emulator = emulator
        self._faults = felt.faults
        self._dice = felt.dice(f"wire {name}")
        self._corrupt = felt.noise.corrupt
        self._waiting = b""
        self._powered = True

    @property
    def plugged(self) -> bool:
        return self._faults.get(self.name) != "unplugged"

    def tick(self, now: float) -> None:
        fault = self._faults.get(self.name)
        if fault == "unplugged":
            self._powered, self._waiting = False, b""
        elif fault == "babbling":
            self._waiting += self._dice.randbytes(BABBLE_BYTES)
        elif fault is None:
            self._power_up()
            for frame in self.emulator.speak(now):
                spoilt = self._dice.random() < self._corrupt
                self._waiting += self._spoil(frame) if spoilt else frame

    def open(self) -> None:
        self._check_plug()
        self._power_up()
        self._waiting = b""

    def read(self) -> bytes:
        if self._faults:
            self._check_plug()
        data, self._waiting = self._waiting, b""
        if len(data) > READ_BYTES:
            data, self._waiting = data[:READ_BYTES], data[READ_BYTES:]
        return data

    def write(self, data: bytes) -> None:
        if self.name in self._faults:
            self._check_plug()
        elif self._dice.random() >= self._corrupt:
            self._waiting += self.emulator.receive(data)
        elif self._dice.random() >= 0.1:  # or else it is the command that is lost
            self._waiting += self._spoil(self.emulator.receive(data))

    def close(self) -> None:
        pass

    def fileno(self) -> None:
        return None

    def _check_plug(self) -> None:
        if not self.plugged:
            raise LinkDown(f"{self.name} was unplugged")

    def _power_up(self) -> None:
        if not self._powered:
            self._powered = True
            self.emulator.power_on()

    def _spoil(self, frame: bytes) -> bytes:
        """Flip a bit, or one time in ten, cut the frame short. The last byte may be padding."""
        where, cut = self._dice.random(), self._dice.random() < 0.1
        first, last = self.emulator.header_bytes, len(frame) - 1
        if last <= first:
            return b""
        at = first + int(where * (last - first))
        return frame[:at] if cut else frame[:at] + bytes([frame[at] ^ 1]) + frame[at + 1 :]

"""The lead between a driver and an emulator, in memory, with all that can go wrong on it.

A reply takes time: the command and the reply cross the wire, the reader may search its antenna,
and the USB adapter holds the bytes back. The wire keeps its own account of that time, so a caller
may step its clock coarsely. In one step it carries as many exchanges as would have fitted into that
step, as a real host answers each reply the moment it comes, and the rest wait for later steps.

Only the bytes after a frame's header are ever damaged. A decoder then still knows the frame's
length and skips all of it, so what it does next cannot depend on the UIDs inside. That matters to
the test that two hands which differ only in their hidden cards give exactly the same output.
"""

import math
from collections import deque
from collections.abc import Sequence
from typing import ClassVar

from firmware_bridge.link import READ_BYTES, LinkDown
from hw_mocks.devices.felt import Felt

BABBLE_BYTES = 48
BITS_A_BYTE = 10  # with its start and stop bits


class Emulator:
    """A device. Each of its replies and reports is one frame."""

    header_bytes: ClassVar[int] = 0
    took_s = 0.0  # `receive` adds to this the time for which its radio was at work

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
        self._chance = self._dice.random
        self._corrupt, self._adapter_s = felt.noise.corrupt, felt.noise.adapter_s
        self._byte_s = BITS_A_BYTE / felt.noise.baud
        self._waiting = b""  # has reached the host, and is not read yet
        self._on_the_way: deque[tuple[float, bytes]] = deque()  # each with its time of arrival
        self._now = -math.inf
        self._free_at = -math.inf  # when the next exchange can begin, which is not before this step
        self._powered = True

    @property
    def plugged(self) -> bool:
        return self._faults.get(self.name) != "unplugged"

    @property
    def next_arrival(self) -> float:
        return self._on_the_way[0][0] if self._on_the_way else math.inf

    def tick(self, now: float) -> None:
        step_began = now if self._now == -math.inf else self._now
        self._now, self._free_at = now, max(self._free_at, step_began)
        fault = self._faults.get(self.name)
        if fault == "unplugged":
            self._powered = False
            self._drop_everything()
        elif fault == "babbling":
            self._waiting += self._dice.randbytes(BABBLE_BYTES)
        elif fault is None:
            if not self._powered:
                self._power_up()
            for frame in self.emulator.speak(now):
                spoilt = self._chance() < self._corrupt
                self._send(self._spoil(frame) if spoilt else frame)

    def set_time(self, now: float) -> None:
        """On the real clock there are no steps: what is written next starts at this moment."""
        self._now, self._free_at = now, max(self._free_at, now)

    def open(self) -> None:
        self._check_plug()
        if not self._powered:
            self._power_up()
        self._drop_everything()

    def read(self) -> bytes:
        if self._faults:
            self._check_plug()
        data, on_the_way = self._waiting, self._on_the_way
        while on_the_way and on_the_way[0][0] <= self._now:
            data += on_the_way.popleft()[1]
        if len(data) > READ_BYTES:
            self._waiting = data[READ_BYTES:]
            return data[:READ_BYTES]
        self._waiting = b""
        return data

    def write(self, data: bytes) -> None:
        if self._faults and self.name in self._faults:
            self._check_plug()
            return
        spoilt = self._chance() < self._corrupt
        if spoilt and self._chance() < 0.1:  # it is the command that is lost
            return
        emulator = self.emulator
        emulator.took_s = 0.0
        reply = emulator.receive(data)
        if spoilt:
            reply = self._spoil(reply)
        self._send(reply, len(data) * self._byte_s + emulator.took_s)

    def close(self) -> None:
        pass

    def fileno(self) -> None:
        return None

    def _send(self, data: bytes, after_s: float = 0.0) -> None:
        """From the device to the host."""
        self._free_at += after_s + len(data) * self._byte_s + self._adapter_s
        if self._free_at <= self._now and not self._on_the_way:
            self._waiting += data
        else:
            self._on_the_way.append((self._free_at, data))

    def _drop_everything(self) -> None:
        self._waiting = b""
        self._on_the_way.clear()

    def _check_plug(self) -> None:
        if not self.plugged:
            raise LinkDown(f"{self.name} was unplugged")

    def _power_up(self) -> None:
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

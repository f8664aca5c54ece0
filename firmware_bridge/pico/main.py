"""The chip-pad hub: HX711 load cells on a Raspberry Pi Pico. Copy this file to the board.

It sends every channel's count five times a second, as docs/hub-protocol.md sets out, and leaves
zeroing and calibration to the host. Nothing here waits for a converter or for the host.
"""

import os
import select
import sys
from binascii import crc32
from time import sleep_ms, ticks_diff, ticks_ms  # type: ignore[attr-defined]

from machine import Pin, disable_irq, enable_irq  # type: ignore[import-not-found]

# DOUT and SCK of each channel. Every channel has its own clock, as the converters run out of step.
CHANNELS = [(pin, pin + 1) for pin in range(0, 22, 2)] + [(22, 26), (27, 28)]
VERSION = 1
REPORT_MS = 200
STALE_MS = 500
LONGEST_COMMAND = 64
FULL_SCALE = 1 << 23


class Pad:
    def __init__(self, dout: int, sck: int) -> None:
        self._dout = Pin(dout, Pin.IN, Pin.PULL_UP)  # with no converter, it is never ready
        self._sck = Pin(sck, Pin.OUT, value=0)
        self._samples: list[int] = []
        self._sampled_ms = 0

    def sample(self, now_ms: int) -> None:
        if self._samples and ticks_diff(now_ms, self._sampled_ms) > STALE_MS:
            self._samples = []
        if self._dout.value():
            return
        count = 0
        for _ in range(24):
            count = count << 1 | self._pulse()
        in_step = self._pulse()  # this one selects input A at a gain of 128, and raises DOUT
        if count >= FULL_SCALE:
            count -= 2 * FULL_SCALE
        # A failed read gives zero or all ones in binary. An overload gives either limit.
        if in_step and count & (count + 1) and count != -FULL_SCALE:
            self._samples.append(count)
            self._samples = self._samples[-3:]
            self._sampled_ms = now_ms

    def word(self) -> str:
        """The middle of the last three samples, which no single spike can move."""
        return str(sorted(self._samples)[1]) if len(self._samples) == 3 else "x"

    def _pulse(self) -> int:
        # A clock left high for 60 us resets the converter, and an interrupt can last longer.
        clock = self._sck.value
        state = disable_irq()
        clock(1)
        clock(0)
        enable_irq(state)
        return int(self._dout.value())


def seal(text: str) -> str:
    return f"{text}*{crc32(text.encode()):08X}"


class Console:
    """Lines to and from the host."""

    def __init__(self) -> None:
        self._poller = select.poll()
        self._poller.register(sys.stdin, select.POLLIN)
        self._line = b""

    def command(self) -> bytes:
        """A line, once all of it has come."""
        for _ in range(LONGEST_COMMAND):  # a flood must not stop the weighing
            if not self._poller.poll(0):
                break
            byte = sys.stdin.buffer.read(1)  # any more could block
            if byte in (b"\r", b"\n"):
                line, self._line = self._line, b""
                return line
            self._line = (self._line + byte)[-LONGEST_COMMAND:]
        return b""

    def send(self, text: str) -> None:
        sys.stdout.write(seal(text) + "\n")


def main() -> None:
    pads = [Pad(dout, sck) for dout, sck in CHANNELS]
    console = Console()
    boot = os.urandom(4).hex().upper()
    hello = seal("HELLO").encode()
    sequence = 0
    reported_ms = ticks_ms()
    while True:
        now_ms = ticks_ms()
        for pad in pads:
            pad.sample(now_ms)
        if console.command() == hello:
            console.send(f"HUB {VERSION} {boot} {len(pads)}")
        if ticks_diff(now_ms, reported_ms) >= REPORT_MS:
            reported_ms = now_ms
            sequence = (sequence + 1) % 65536
            words = " ".join([pad.word() for pad in pads])
            console.send(f"W {boot} {sequence} {words}")
        sleep_ms(2)


if __name__ == "__main__":
    main()

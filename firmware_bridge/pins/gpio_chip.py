"""Which of the kernel's GPIO chips is the Pi's pin header, and which of its pins are spoken for.

A chip's number changes from one kernel to the next (a Pi 5's header has been 4, 0 and 15), but its
label does not. The request numbers and the layouts here are from the kernel's gpio.h.
"""

import os
import struct
from collections.abc import Iterable
from fcntl import ioctl
from pathlib import Path

HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")  # a Pi 5, 4 and 3
ROOT = Path("/")

GET_CHIP_INFO = 0x8044B401
CHIP_INFO = struct.Struct("32s32sI")  # name, label, number of pins
GET_PIN_INFO = 0xC100B405
PIN_INFO = struct.Struct("32s32sIIQ176x")  # name, its user, number, count of attributes, flags
PIN_IS_USED = 1
I2C_PINS = {2, 3}


class NoHeader(Exception):
    """The message says why, and what to do about it."""


def find_header() -> int:
    """The N of the header's /dev/gpiochipN."""
    labels, some_are_closed = [], False
    for path in sorted(ROOT.glob("dev/gpiochip*")):
        try:
            name, label, _ = CHIP_INFO.unpack(_ioctl(path, GET_CHIP_INFO, bytes(CHIP_INFO.size)))
        except PermissionError:
            some_are_closed = True
            continue
        labels.append(_text(label))
        if labels[-1] in HEADER_LABELS:
            # By the kernel's name for it, since the path may be a link kept for old programs.
            return int(_text(name).removeprefix("gpiochip"))
    if some_are_closed:
        raise NoHeader(
            "the pins are closed to you; run `sudo usermod -aG gpio $USER` and log in again"
        )
    found = f"its GPIO chips are {', '.join(labels)}" if labels else "it has no GPIO chip"
    raise NoHeader(f"this computer has no Raspberry Pi pin header; {found}")


def used_pins(pins: Iterable[int]) -> set[int]:
    """Those of these pins that a driver or a program holds, this program included."""
    try:
        path = ROOT / f"dev/gpiochip{find_header()}"
    except NoHeader:
        return set()
    used = set()
    for pin in pins:
        *_, flags = PIN_INFO.unpack(_ioctl(path, GET_PIN_INFO, PIN_INFO.pack(b"", b"", pin, 0, 0)))
        # The kernel shows the I2C pins as free, but taking them would cut off a real-time clock.
        if flags & PIN_IS_USED or (
            pin in I2C_PINS and (ROOT / "sys/bus/i2c/devices/i2c-1").exists()
        ):
            used.add(pin)
    return used


def _ioctl(path: Path, request: int, question: bytes) -> bytes:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        return ioctl(descriptor, request, question)
    finally:
        os.close(descriptor)


def _text(field: bytes) -> str:
    return field.rstrip(b"\0").decode(errors="replace")

"""Reading a touch panel: the kernel's events in, reports of all that touches the glass out.

The kernel keeps a numbered slot for each contact, and sends only the values that have changed. A
tap on the very spot of the last one therefore comes with no position at all, even if that last
tap was before this program started. So each slot's values are asked for on opening, and kept.
"""

import array
import fcntl
import os
import struct
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct

from firmware_bridge.panel.finding import (
    AXIS_CONTACT_X,
    AXIS_CONTACT_Y,
    AXIS_SLOT,
    AXIS_X,
    AXIS_Y,
    KEY_TOUCH,
    FoundPanel,
    find_panel,
)

EVENT = struct.Struct("llHHi")  # seconds, microseconds, type, code, value
TYPE_SYNC, TYPE_KEY, TYPE_AXIS = 0x00, 0x01, 0x03
SYNC_REPORT, SYNC_DROPPED = 0x00, 0x03
AXIS_TOOL, AXIS_CONTACT_ID = 0x37, 0x39
TOOL_PALM = 0x02
NO_CONTACT = -1

# The numbers of the ioctl requests. The kernel's names are EVIOCGMTSLOTS, EVIOCGKEY, EVIOCGABS
# and EVIOCSCLOCKID.
GET_SLOTS, GET_KEYS, GET_AXIS, SET_CLOCK = 0x0A, 0x18, 0x40, 0x400445A0

SEARCH_EVERY_S = 1.0
NO_PANEL = "No touch panel was found. Reseat the screen's ribbon or its USB lead."

Ioctl: TypeAlias = Callable[[int, int, "array.array[int]"], object]


class Contact(Struct, frozen=True):
    """Something on the glass. Its place is a fraction of the panel, from the top left corner."""

    id: int
    x: float
    y: float
    palm: bool = False  # few panels can tell


class Report(Struct, frozen=True):
    """Everything that touches the glass at one moment of the monotonic clock."""

    at: float
    contacts: tuple[Contact, ...]
    after_gap: bool = False  # what happened just before is unknown


class TouchPanel:
    """Whichever panel is plugged in. It may come late, leave, and come back under another name.

    `root` and `ioctl` are the way to the kernel, and tests give it a pretend one.
    """

    def __init__(self, root: Path = Path("/"), ioctl: Ioctl = fcntl.ioctl) -> None:
        self.name = ""
        self.trouble = NO_PANEL  # empty while a panel is open
        self._root = root
        self._ioctl = ioctl
        self._device: _Device | None = None
        self._search_at = float("-inf")

    def poll(self, now: float) -> list[Report]:
        """The reports since the last call. It never waits and never raises."""
        try:
            if self._device:
                return self._device.read(now)
            if now >= self._search_at:
                self._search_at = now + SEARCH_EVERY_S
                return self._open(now)
        except PermissionError:
            self.trouble = (
                "The touch panel is closed to you. Run `sudo usermod -aG input $USER`, "
                "and log in again."
            )
        except OSError:
            self.close()
            return [Report(now, (), after_gap=True)]
        return []

    def close(self) -> None:
        if self._device:
            os.close(self._device.descriptor)
        self._device = None
        self.trouble = NO_PANEL

    def _open(self, now: float) -> list[Report]:
        found = find_panel(self._root)
        if found is None:
            self.trouble = NO_PANEL
            return []
        self._device = _Device(found, self._ioctl)
        first = self._device.start(now)
        self.name, self.trouble = found.name, ""
        return [first]


class _Axis(Struct, frozen=True):
    value: int
    least: int
    most: int

    def fraction(self, value: int) -> float:
        return (value - self.least + 0.5) / (self.most - self.least + 1)


class _Device:
    """One open input device. A panel that knows only one touch is treated as having one slot."""

    def __init__(self, found: FoundPanel, ioctl: Ioctl) -> None:
        self.descriptor = os.open(found.device, os.O_RDONLY | os.O_NONBLOCK)
        self._ioctl = ioctl
        self._multitouch = found.multitouch
        self._x_code = AXIS_CONTACT_X if found.multitouch else AXIS_X
        self._y_code = AXIS_CONTACT_Y if found.multitouch else AXIS_Y
        self._slots: dict[int, dict[int, int]] = {}
        self._slot = 0

    def start(self, now: float) -> Report:
        # Events are stamped with the time of day unless told otherwise, and a Pi's clock jumps.
        self._ioctl(self.descriptor, SET_CLOCK, array.array("i", [time.CLOCK_MONOTONIC]))
        self._x_axis, self._y_axis = self._axis(self._x_code), self._axis(self._y_code)
        return self._ask_for_everything(now)

    def read(self, now: float) -> list[Report]:
        reports: list[Report] = []
        for seconds, microseconds, kind, code, value in EVENT.iter_unpack(self._waiting()):
            if (kind, code) == (TYPE_SYNC, SYNC_DROPPED):  # we read too slowly, and lost some
                return [*reports, self._ask_for_everything(now)]
            if (kind, code) == (TYPE_SYNC, SYNC_REPORT):
                reports.append(Report(seconds + microseconds / 1e6, self._contacts()))
            else:
                self._note(kind, code, value)
        return reports

    def _waiting(self) -> bytes:
        data = b""
        try:
            while more := os.read(self.descriptor, 256 * EVENT.size):
                data += more
        except BlockingIOError:
            return data
        raise OSError("the input device has ended")

    def _note(self, kind: int, code: int, value: int) -> None:
        if self._multitouch and (kind, code) == (TYPE_AXIS, AXIS_SLOT):
            self._slot = value
        elif kind == TYPE_AXIS:
            self._slots[self._slot][code] = value
        elif not self._multitouch and (kind, code) == (TYPE_KEY, KEY_TOUCH):
            self._slots[0][AXIS_CONTACT_ID] = 0 if value else NO_CONTACT

    def _contacts(self) -> tuple[Contact, ...]:
        return tuple(
            Contact(
                slot[AXIS_CONTACT_ID],
                self._x_axis.fraction(slot[self._x_code]),
                self._y_axis.fraction(slot[self._y_code]),
                palm=slot.get(AXIS_TOOL) == TOOL_PALM,
            )
            for slot in self._slots.values()
            if slot[AXIS_CONTACT_ID] != NO_CONTACT
        )

    def _ask_for_everything(self, now: float) -> Report:
        self._waiting()  # these are older than the answers below
        if self._multitouch:
            slot_axis = self._axis(AXIS_SLOT)
            self._slot = slot_axis.value
            self._slots = {number: {} for number in range(slot_axis.most + 1)}
            for code in AXIS_CONTACT_ID, AXIS_CONTACT_X, AXIS_CONTACT_Y, AXIS_TOOL:
                values = self._get(GET_SLOTS, array.array("i", [code] + [0] * len(self._slots)))
                for number, value in enumerate(values[1:]):
                    self._slots[number][code] = value
        else:
            keys = self._get(GET_KEYS, array.array("B", bytes(KEY_TOUCH // 8 + 1)))
            self._slots = {0: {code: self._axis(code).value for code in (AXIS_X, AXIS_Y)}}
            self._note(TYPE_KEY, KEY_TOUCH, keys[-1] >> KEY_TOUCH % 8 & 1)
        return Report(now, self._contacts(), after_gap=True)

    def _axis(self, code: int) -> _Axis:
        value, least, most, *_ = self._get(GET_AXIS + code, array.array("i", [0] * 6))
        return _Axis(value, least, most)

    def _get(self, number: int, answer: "array.array[int]") -> "array.array[int]":
        """Have the kernel fill `answer` in. A request says "read", a size, "E" and its number."""
        size = len(answer) * answer.itemsize
        self._ioctl(self.descriptor, 2 << 30 | size << 16 | ord("E") << 8 | number, answer)
        return answer

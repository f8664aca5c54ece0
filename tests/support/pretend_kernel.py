"""A pretend kernel with a touch panel: its files in /sys, its device, and its ioctl calls.

It follows the kernel's multi-touch protocol, type B, and shares no code with the product. Above
all, like the real input core it never sends a value that has not changed. The device is a named
pipe. `make check-appliance` does the same things on a real kernel.
"""

import os
import shutil
import struct
from itertools import count

EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
SYN_REPORT, SYN_DROPPED = 0, 3
BTN_TOUCH = 0x14A
ABS_X, ABS_Y, ABS_MT_SLOT = 0x00, 0x01, 0x2F
ABS_MT_POSITION_X, ABS_MT_POSITION_Y, ABS_MT_TOOL_TYPE, ABS_MT_TRACKING_ID = 0x35, 0x36, 0x37, 0x39
MT_TOOL_PALM = 2
# As a C compiler expands the macros of linux/input.h, with a length or an axis of 0.
EVIOCSCLOCKID, EVIOCGMTSLOTS, EVIOCGKEY, EVIOCGABS = 0x400445A0, 0x8000450A, 0x80004518, 0x80184540
SLOTS = 5
MOST = 4095  # a USB panel counts in its own units, whatever its pixels

# The files `properties`, `capabilities/abs` and `capabilities/key` of each kind of device.
DEVICES = {
    "capacitive": ("2", "2e0800000000003", "400 0 0 0 0 0"),
    "resistive": ("0", "1000003", "400 0 0 0 0 0"),
    "touchpad": ("5", "2e0800000000003", "e520 10000 0 0 0 0"),
    "pen": ("2", "1000003", "c03 0 0 0 0 0"),
    "mouse": ("0", "0", "70000 0 0 0 0"),
    "absolute mouse": ("0", "3", "70000 0 0 0 0"),
    "keyboard": ("0", "0", "1000000000007 ff9f207ac14057ff febeffdfffefffff fffffffffffffffe"),
}


def describe(root, number, kind):
    folder = root / f"sys/class/input/event{number}/device"
    (folder / "capabilities").mkdir(parents=True)
    names = "properties", "capabilities/abs", "capabilities/key", "name"
    for name, text in zip(names, (*DEVICES[kind], f"A {kind}"), strict=True):
        (folder / name).write_text(f"{text}\n")
    (root / "dev/input").mkdir(parents=True, exist_ok=True)


def connect_screen(root, connector, modes):
    """Such as "card1-DSI-1" and "720x1280". With no modes, nothing is plugged in there."""
    (root / "sys/class/drm" / connector).mkdir(parents=True)
    (root / "sys/class/drm" / connector / "modes").write_text(modes)


class Panel:
    """Places are fractions of the panel, from its top left corner."""

    def __init__(self, root, clock, kind="capacitive"):
        self.root, self._clock, self._kind = root, clock, kind
        self._ids = count(1)
        self._pipe = None

    def plug(self, number=0):
        describe(self.root, number, self._kind)
        self._number = number
        os.mkfifo(self.root / f"dev/input/event{number}")
        self._pipe = os.open(self.root / f"dev/input/event{number}", os.O_RDWR)
        self._values = {ABS_X: 0, ABS_Y: 0, ABS_MT_SLOT: 0, BTN_TOUCH: 0}
        self._slots = [{ABS_MT_TRACKING_ID: -1} for _ in range(SLOTS)]
        self._monotonic = self._overflowing = False
        return self

    def unplug(self):
        os.close(self._pipe)
        os.unlink(self.root / f"dev/input/event{self._number}")
        shutil.rmtree(self.root / f"sys/class/input/event{self._number}")

    def down(self, x, y, slot=0, *, palm=False):
        self._set_in_slot(slot, ABS_MT_TRACKING_ID, next(self._ids))
        self._set(EV_KEY, BTN_TOUCH, 1)
        self.move(x, y, slot, palm=palm)

    def move(self, x, y, slot=0, *, palm=False):
        self._set_in_slot(slot, ABS_MT_TOOL_TYPE, MT_TOOL_PALM if palm else 0)
        self._set_in_slot(slot, ABS_MT_POSITION_X, int(x * (MOST + 1)))
        self._set_in_slot(slot, ABS_MT_POSITION_Y, int(y * (MOST + 1)))
        if slot == 0:  # for programs that know only one touch, a panel sends it this way as well
            self._set(EV_ABS, ABS_X, int(x * (MOST + 1)))
            self._set(EV_ABS, ABS_Y, int(y * (MOST + 1)))
        self._send(EV_SYN, SYN_REPORT, 0)

    def up(self, slot=0):
        self._set_in_slot(slot, ABS_MT_TRACKING_ID, -1)
        self._set(EV_KEY, BTN_TOUCH, int(any(s[ABS_MT_TRACKING_ID] >= 0 for s in self._slots)))
        self._send(EV_SYN, SYN_REPORT, 0)

    def overflow(self, happening):
        """What happens meanwhile is lost, as when a reader's queue is full."""
        self._overflowing = True
        happening()
        self._overflowing = False
        self._send(EV_SYN, SYN_DROPPED, 0)
        self._send(EV_SYN, SYN_REPORT, 0)

    def ioctl(self, descriptor, request, buffer):
        without_length = request & 0xC000FFFF
        if request == EVIOCSCLOCKID:
            self._monotonic = buffer[0] == 1
        elif without_length == EVIOCGMTSLOTS:
            for number in range(len(buffer) - 1):
                buffer[number + 1] = self._slots[number].get(buffer[0], 0)
        elif without_length == EVIOCGKEY:
            buffer[BTN_TOUCH // 8] = self._values[BTN_TOUCH] << BTN_TOUCH % 8
        elif (axis := request - EVIOCGABS) in range(0x40):
            buffer[0] = self._values.get(axis, 0)
            buffer[2] = SLOTS - 1 if axis == ABS_MT_SLOT else MOST
        else:
            raise OSError(22, "Invalid argument")

    def _set_in_slot(self, slot, code, value):
        if self._kind == "capacitive" and self._slots[slot].get(code, 0) != value:
            self._set(EV_ABS, ABS_MT_SLOT, slot)
            self._slots[slot][code] = value
            self._send(EV_ABS, code, value)

    def _set(self, kind, code, value):
        if self._values[code] != value:
            self._values[code] = value
            self._send(kind, code, value)

    def _send(self, kind, code, value):
        stamp = self._clock() + (0 if self._monotonic else 1_800_000_000)
        seconds, microseconds = divmod(round(stamp * 1e6), 1_000_000)
        if not self._overflowing:
            os.write(self._pipe, struct.pack("llHHi", seconds, microseconds, kind, code, value))

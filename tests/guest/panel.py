"""Runs inside the guest, and makes a five-finger touch panel there with the kernel's uinput.

QEMU's own tablet is a mouse, which would hide the very faults that the check is for. Each line
from the host is a list of steps, and is answered once the kernel has taken them all.
"""

import json
import time
from itertools import count

from evdev import AbsInfo, UInput
from evdev import ecodes as codes


class Panel:
    def plug(self, width, height):
        axes = {
            codes.ABS_X: width - 1,
            codes.ABS_Y: height - 1,
            codes.ABS_MT_POSITION_X: width - 1,
            codes.ABS_MT_POSITION_Y: height - 1,
            codes.ABS_MT_SLOT: 4,
            codes.ABS_MT_TRACKING_ID: 65535,
        }
        abilities = {
            codes.EV_KEY: [codes.BTN_TOUCH],
            codes.EV_ABS: [(code, AbsInfo(0, 0, most, 0, 0, 0)) for code, most in axes.items()],
        }
        self.device = UInput(abilities, name="Pretend panel", input_props=[codes.INPUT_PROP_DIRECT])
        self.ids, self.slots_down = count(1), set()

    def unplug(self):
        self.device.close()

    def down(self, slot, x, y):
        self.slots_down.add(slot)
        values = {
            codes.ABS_MT_TRACKING_ID: next(self.ids),
            codes.ABS_MT_POSITION_X: x,
            codes.ABS_MT_POSITION_Y: y,
        }
        self._report(slot, values | ({codes.ABS_X: x, codes.ABS_Y: y} if slot == 0 else {}))

    def up(self, slot):
        self.slots_down.remove(slot)
        self._report(slot, {codes.ABS_MT_TRACKING_ID: -1})

    def wait(self, seconds):
        time.sleep(seconds)

    def _report(self, slot, values):
        self.device.write(codes.EV_ABS, codes.ABS_MT_SLOT, slot)
        for code, value in values.items():
            self.device.write(codes.EV_ABS, code, value)
        self.device.write(codes.EV_KEY, codes.BTN_TOUCH, int(bool(self.slots_down)))
        self.device.syn()


if __name__ == "__main__":
    panel = Panel()
    with open("/dev/virtio-ports/panel", "r+b", buffering=0) as host:
        for line in host:
            for name, *arguments in json.loads(line):
                getattr(panel, name)(*arguments)
            host.write(b"done\n")

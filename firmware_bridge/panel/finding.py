"""Finding the touch panel among the kernel's input devices, by what it can do and not by its name.

This reads /sys, which anyone may, so a panel is found even when we are not allowed to open it.
"""

import struct
from pathlib import Path

from msgspec import Struct

PROPERTY_DIRECT = 0x01  # the device lies over a screen, unlike a laptop's touchpad
AXIS_X, AXIS_Y = 0x00, 0x01
AXIS_SLOT, AXIS_CONTACT_X, AXIS_CONTACT_Y = 0x2F, 0x35, 0x36
KEY_LEFT_BUTTON, KEY_PEN, KEY_TOUCHPAD_FINGER, KEY_TOUCH = 0x110, 0x140, 0x145, 0x14A

BITS_IN_A_WORD = 8 * struct.calcsize("l")


class FoundPanel(Struct, frozen=True):
    device: Path
    name: str
    multitouch: bool


def find_panel(root: Path = Path("/")) -> FoundPanel | None:
    """The best panel, if any. Only one is used, as some panels report each touch on two devices."""
    panels = []
    for entry in sorted(root.glob("sys/class/input/event*")):
        try:
            panel = _as_panel(entry / "device", root / "dev/input" / entry.name)
        except OSError:  # it was unplugged while we looked
            continue
        if panel:
            panels.append(panel)
    return max(panels, key=lambda panel: panel.multitouch, default=None)


def _as_panel(description: Path, device: Path) -> FoundPanel | None:
    axes = _bits(description / "capabilities/abs")
    keys = _bits(description / "capabilities/key")
    multitouch = {AXIS_SLOT, AXIS_CONTACT_X, AXIS_CONTACT_Y} <= axes
    single_touch = {AXIS_X, AXIS_Y} <= axes and KEY_TOUCH in keys and KEY_PEN not in keys
    if not (multitouch or single_touch):
        return None
    # The drivers of many resistive panels never say that they lie over a screen. So a device that
    # does not say so still counts, unless it has the buttons of a mouse or a touchpad.
    over_a_screen = PROPERTY_DIRECT in _bits(description / "properties")
    if not over_a_screen and keys & {KEY_LEFT_BUTTON, KEY_TOUCHPAD_FINGER}:
        return None
    name = (description / "name").read_text(errors="replace").strip()
    return FoundPanel(device, name, multitouch)


def _bits(path: Path) -> set[int]:
    """The kernel prints a set of bits as hexadecimal words, the highest word first."""
    number = 0
    for word in path.read_text().split():
        number = number << BITS_IN_A_WORD | int(word, 16)
    return {bit for bit in range(number.bit_length()) if number >> bit & 1}

"""Where the picture goes: into a desktop's window, or straight to a screen that has no desktop.

The window and `doctor` both ask here, so that `doctor` checks what the window will really use.
"""

import os
import re
import sys
from pathlib import Path

from msgspec import Struct

BUILT_IN_CONNECTORS = ("DSI", "DPI", "eDP", "LVDS", "SPI")


class ConnectedScreen(Struct, frozen=True):
    card: int  # the N of /dev/dri/cardN
    connector: str  # such as DSI-1 or HDMI-A-2
    size: tuple[int, int]


def on_console() -> bool:
    """Whether there is no desktop, so that we draw with KMSDRM and read the touch panel itself."""
    if chosen := os.environ.get("SDL_VIDEODRIVER"):
        return chosen.lower() == "kmsdrm"
    has_desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return sys.platform == "linux" and not has_desktop


def console_screen(root: Path = Path("/")) -> ConnectedScreen | None:
    """The screen to draw on, at its own size. One on a ribbon goes before a TV on HDMI."""
    screens = []
    for modes in sorted(root.glob("sys/class/drm/card*-*/modes")):
        # A connector with nothing on it lists no modes. Otherwise the screen's own mode is first.
        if mode := re.match(r"(\d+)x(\d+)", modes.read_text()):
            card, _, connector = modes.parent.name.removeprefix("card").partition("-")
            screens.append(ConnectedScreen(int(card), connector, (int(mode[1]), int(mode[2]))))
    built_in = [screen for screen in screens if screen.connector.startswith(BUILT_IN_CONNECTORS)]
    return next(iter(built_in + screens), None)


def upright_rotation(size: tuple[int, int]) -> int:
    """Every page is wider than it is tall, so the picture is turned on a portrait screen."""
    width, height = size
    return 90 if height > width else 0

"""Opens the window and runs the table in it until it is closed."""

import logging
import os
import sys
from typing import TYPE_CHECKING, Any

from dealerbox.refusal import Refusal
from ui.touch import theme

if TYPE_CHECKING:
    from ui.assembly import Assembly
    from ui.touch.page import Page

NO_DISPLAY = (
    "There is no display to open the table on; `dealerbox demo` plays a few hands in the terminal."
)

log = logging.getLogger(__name__)


def open_window(
    size: tuple[int, int] = (theme.WIDTH, theme.HEIGHT),
    *,
    fullscreen: bool = False,
    rotation: int = 0,
) -> Any:
    """Kivy's window, or a refusal if there is no display. `size` is the panel's, before turning."""
    if sys.platform == "linux":
        # Left to choose, SDL falls back to a window that nobody can see.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,wayland,kmsdrm")
    _configure(size, fullscreen, rotation)
    kivy_log = logging.getLogger("kivy")
    kivy_log.disabled = True  # it would explain a missing display with a page of tracebacks
    try:
        from kivy.core.window import Window
    finally:
        kivy_log.disabled = False
    if Window is None:
        raise Refusal(NO_DISPLAY)
    Window.clearcolor = theme.BACKGROUND
    Window.set_title("dealerbox")
    return Window


def run(assembly: "Assembly", home: "Page | None" = None) -> None:
    """Start the table's thread, and show the table in the window that has been opened."""
    from kivy.base import ExceptionHandler, ExceptionManager, runTouchApp

    from ui.touch.shell import Shell
    from ui.touch.stage import Stage

    class CarryOn(ExceptionHandler):
        def handle_exception(self, exception: BaseException) -> Any:
            if not isinstance(exception, Exception):
                return ExceptionManager.RAISE
            log.error("The window carried on after a fault", exc_info=exception)
            return ExceptionManager.PASS

    ExceptionManager.add_handler(CarryOn())
    stage = Stage(Shell(assembly, home))
    assembly.live.start()
    runTouchApp(stage)


def _configure(size: tuple[int, int], fullscreen: bool, rotation: int) -> None:
    from kivy.config import Config

    # SDL reports a finger as the mouse. With a second source, each touch would arrive twice.
    Config.remove_section("input")
    Config.add_section("input")
    Config.set("input", "mouse", "mouse,disable_multitouch,disable_hover")
    Config.set("kivy", "exit_on_escape", 0)
    graphics = {
        "width": size[0],
        "height": size[1],
        "rotation": rotation,
        "fullscreen": "auto" if fullscreen else 0,
        "show_cursor": int(not fullscreen),
        "allow_screensaver": 0,
        "multisamples": 0,  # edges are smoothed in their masks
    }
    Config.setall("graphics", graphics)

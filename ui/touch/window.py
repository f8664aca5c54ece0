"""Opens the window and runs the table in it until it is closed.

Touch has exactly one source, or each tap would arrive twice. On a desktop it is SDL, which reports
a finger as the mouse. On the console SDL reports no finger at all, so it is the panel itself.
"""

import logging
import os
import sys
from typing import TYPE_CHECKING, Any

from dealerbox.refusal import Refusal
from ui.system import display, memory
from ui.touch.toolkit import theme

if TYPE_CHECKING:
    from ui.app.assembly import Assembly
    from ui.touch.shell import Shell
    from ui.touch.toolkit.page import Page

NO_DISPLAY = (
    "There is no display to open the table on; `dealerbox demo` plays a few hands in the terminal."
)
CHECK_PANEL_EVERY_S = 5.0

log = logging.getLogger(__name__)


def open_window(
    size: tuple[int, int] | None = None, *, fullscreen: bool = False, rotation: int | None = None
) -> Any:
    """Kivy's window, or a refusal if there is no display.

    `size` is before any turning. Left out, it is the screen's own on the console and 800x480 on a
    desktop. With no `rotation`, a portrait screen that we fill is turned.
    """
    console = display.on_console()
    if console:
        screen = display.console_screen()
        if screen is None:
            raise Refusal(NO_DISPLAY)
        os.environ.setdefault("SDL_KMSDRM_DEVICE_INDEX", str(screen.card))
        size = size or screen.size
    if sys.platform == "linux":
        # Left to choose, SDL falls back to a window that nobody can see.
        os.environ.setdefault("SDL_VIDEODRIVER", "kmsdrm" if console else "x11,wayland")
    _configure(size or (theme.WIDTH, theme.HEIGHT), console=console, fullscreen=fullscreen)
    kivy_log = logging.getLogger("kivy")
    kivy_log.disabled = True  # it would explain a missing display with a page of tracebacks
    try:
        from kivy.core.window import Window
    finally:
        kivy_log.disabled = False
    if Window is None:
        raise Refusal(NO_DISPLAY)
    if rotation is None and (console or fullscreen):
        rotation = display.upright_rotation(Window.system_size)
    Window.rotation = rotation or 0
    Window.clearcolor = theme.BACKGROUND
    Window.set_title("dealerbox")
    return Window


def run(assembly: "Assembly", home: "Page | None" = None) -> None:
    """Start the table's thread, and show the table in the window that has been opened."""
    from kivy.base import ExceptionHandler, ExceptionManager, runTouchApp

    from ui.touch.shell import Shell
    from ui.touch.table_widget import TableWidget

    class CarryOn(ExceptionHandler):
        def handle_exception(self, exception: BaseException) -> Any:
            if not isinstance(exception, Exception):
                return ExceptionManager.RAISE
            log.error("The window carried on after a fault", exc_info=exception)
            return ExceptionManager.PASS

    memory.give_large_blocks_back()
    ExceptionManager.add_handler(CarryOn())
    stage = TableWidget(Shell(assembly, home))
    if display.on_console():
        _listen_to_the_panel(stage.shell)
    assembly.live.start()
    runTouchApp(stage)


def _listen_to_the_panel(shell: "Shell") -> None:
    from kivy.base import EventLoop
    from kivy.clock import Clock

    from firmware_bridge.panel.reading import TouchPanel
    from ui.touch.toolkit.panel_input import PanelInput

    panel = TouchPanel()
    EventLoop.add_input_provider(PanelInput(panel))

    def tell_of_trouble(_elapsed: float) -> None:
        # With no panel nobody can open a menu to ask, so the reason has to be on the screen.
        if panel.trouble:
            shell.toast(panel.trouble)
            shell.wake()

    Clock.schedule_interval(tell_of_trouble, CHECK_PANEL_EVERY_S)


def _configure(size: tuple[int, int], *, console: bool, fullscreen: bool) -> None:
    from kivy.config import Config

    Config.remove_section("input")
    Config.add_section("input")
    if not console:
        Config.set("input", "mouse", "mouse,disable_multitouch,disable_hover")
    Config.set("kivy", "exit_on_escape", 0)
    graphics = {
        "width": size[0],
        "height": size[1],
        # On the console a plain window of the screen's size fills it, while asking SDL for
        # full screen there has left the screen black.
        "fullscreen": "auto" if fullscreen and not console else 0,
        "show_cursor": int(not (fullscreen or console)),
        # Without this SDL flips pages asynchronously, which some of the Pi's drivers refuse.
        "vsync": 1,
        "allow_screensaver": 0,
        "multisamples": 0,  # edges are smoothed in their masks
    }
    Config.setall("graphics", graphics)

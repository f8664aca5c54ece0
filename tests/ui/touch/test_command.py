"""The bare `dealerbox` command, in a process of its own."""

import os
import subprocess
import sys
import tomllib

import pytest

from tests.support.outside import ROOT
from tests.support.screen import real_window

UNTIL_THE_FIRST_FRAME = """
import logging, ui.cli, ui.touch.window
from kivy.base import EventLoop, stopTouchApp

def drawn(window):
    texts = [legend.text for legend in window.children[0].pen.legends]
    print(tuple(window.size), "Waiting for players" in texts, logging.getLogger().handlers)
    print([type(provider).__name__ for provider in EventLoop.input_providers])
    stopTouchApp()

EventLoop.bind(on_start=lambda loop: loop.window.bind(on_flip=drawn))
ui.cli.main()
"""

# The console's own code runs, but on a pretend kernel, and SDL draws off the screen.
A_FINGER_ON_THE_CONSOLE = """
import functools, pathlib, sys, time, ui.cli, ui.system.display, ui.touch.window
import firmware_bridge.panel.reading as reading
from kivy.base import EventLoop, stopTouchApp
from kivy.clock import Clock
from kivy.config import Config
from tests.support.pretend_kernel import Panel, connect_screen

root = pathlib.Path.home()
connect_screen(root, "card1-DSI-1", "720x1280")
panel = Panel(root, time.monotonic)
ui.system.display.on_console = lambda: True
ui.system.display.console_screen = functools.partial(ui.system.display.console_screen, root)
reading.TouchPanel = functools.partial(reading.TouchPanel, root, panel.ioctl)

def story(stage):
    print(tuple(EventLoop.window.size), *(Config.get("graphics", key) for key in KEYS))
    print([type(provider).__name__ for provider in EventLoop.input_providers])
    panel.plug(3)  # later than the program
    while not EventLoop.input_providers[-1]._panel.name:
        yield
    x, y = next(target for target in stage.pen.targets if target.name == "Menu").box.centre
    panel.down(y / stage.pen.screen.h, 1 - x / stage.pen.screen.w)
    panel.up()
    yield
    print([type(page).__name__ for page in stage.shell.pages])
    stopTouchApp()

def drawn(window):
    window.unbind(on_flip=drawn)
    steps = story(window.children[0])
    Clock.schedule_interval(lambda _: next(steps, None), 0.05)

KEYS = "fullscreen", "vsync"
EventLoop.bind(on_start=lambda loop: loop.window.bind(on_flip=drawn))
ui.cli.main()
"""


def dealerbox(home, *flags, driver, code="import ui.cli; ui.cli.main()"):
    own = ("KIVY", "KCFG", "DISPLAY", "WAYLAND", "XDG")
    env = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    env |= {"HOME": str(home), "DEALERBOX_HOME": str(home / "data"), "SDL_VIDEODRIVER": driver}
    env["MESA_SHADER_CACHE_DISABLE"] = "true"
    command = [sys.executable, "-c", code, *flags]
    return subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=120)


def test_it_opens_the_table_with_one_touch_source_and_writes_only_its_own_folder(tmp_path):
    real_window()
    flags = ("--size", "480x800", "--rotate", "90")
    run = dealerbox(tmp_path, *flags, driver="offscreen", code=UNTIL_THE_FIRST_FRAME)
    assert (run.returncode, run.stderr) == (0, "")
    # The window always adds the first of these, but feeds it only on phones.
    sources = "['SDL2MotionEventProvider', 'MouseMotionEventProvider']"
    assert run.stdout.splitlines() == ["(800, 480) True []", sources]
    assert [path.name for path in tmp_path.iterdir()] == ["data"]
    assert (tmp_path / "data" / "journal.db").exists()


def test_on_the_console_it_fills_a_portrait_panel_and_takes_a_finger_and_no_mouse(tmp_path):
    real_window()
    run = dealerbox(tmp_path, "--fullscreen", driver="offscreen", code=A_FINGER_ON_THE_CONSOLE)
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.splitlines() == [
        "(1280, 720) 0 1",
        "['SDL2MotionEventProvider', 'PanelInput']",
        "['TablePage', 'MainMenu']",
    ]


def test_it_tells_its_version(tmp_path):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    run = dealerbox(tmp_path, "--version", driver="x11")
    assert (run.returncode, run.stdout) == (0, f"dealerbox {version}\n")


@pytest.mark.parametrize(
    ("flags", "words"),
    [((), "`dealerbox demo`"), (("--size", "big"), "1280x720"), (("--rotate", "45"), "not 45")],
)
def test_no_display_or_a_bad_flag_gets_one_sentence(tmp_path, flags, words):
    run = dealerbox(tmp_path, *flags, driver="x11")
    (line,) = run.stderr.splitlines()
    assert run.returncode == 2
    assert words in line
    assert not list(tmp_path.iterdir())

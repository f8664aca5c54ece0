"""The bare `dealerbox` command, in a process of its own."""

import os
import subprocess
import sys

import pytest

from tests.outside import ROOT
from tests.touch.window import real_window

UNTIL_THE_FIRST_FRAME = """
import logging, ui.cli, ui.touch.app
from kivy.base import EventLoop, stopTouchApp

def drawn(window):
    texts = [legend.text for legend in window.children[0].pen.legends]
    print(tuple(window.size), "Waiting for players" in texts, logging.getLogger().handlers)
    print([type(provider).__name__ for provider in EventLoop.input_providers])
    stopTouchApp()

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

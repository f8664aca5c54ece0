"""The two windows that the screen's benchmarks compare, each in a process of its own.

Both are 800x480, at 60 frames a second. Ours is the `dealerbox` command, resuming a hand from a
journal on disk. The bare one is a Kivy button that commits one row on a worker thread and then
changes its text. With no SDL_VIDEODRIVER, Mesa draws in software.
"""

import json
import os
import sqlite3
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent.parent

# Given the open window, it returns a listener for each finished frame.
Watcher = Callable[[Any], Callable[[], object]]


def show(which: str, watcher: Watcher) -> None:
    """In the window's process."""
    from ui.touch.window import open_window

    window = open_window()
    from kivy.graphics.opengl import glFinish

    on_frame = watcher(window)

    def flipped(_window: Any) -> None:
        glFinish()  # offscreen, a flip only queues the frame, and the queue would count as memory
        on_frame()

    window.bind(on_flip=flipped)
    {"bare": _bare, "ours": _ours}[which]()


def finish(**figures: object) -> None:
    from kivy.base import stopTouchApp

    print(json.dumps(figures))
    stopTouchApp()


def figures_from(module: str, which: str, home: Path, *args: str) -> dict[str, Any]:
    """Run a benchmark's module on one window, and return what it gave to `finish`."""
    env = {"SDL_VIDEODRIVER": "offscreen", **os.environ, "DEALERBOX_HOME": str(home)}
    command = [sys.executable, "-m", module, which, *args]
    figures: dict[str, Any] = json.loads(subprocess.check_output(command, env=env, timeout=3600))
    return figures


def compile_all() -> None:
    """As an install does, and has done for Kivy."""
    import compileall

    for package in ("bench", "dealerbox", "firmware_bridge", "hw_mocks", "ui"):
        compileall.compile_dir(ROOT / package, quiet=1)


def deal(home: Path, game: str, players: int, stack: int = 1000) -> None:
    from dealerbox.evening import Arrive
    from dealerbox.games.call import GameCall
    from dealerbox.play.commands import NextHand
    from dealerbox.storage.journal import Journal
    from dealerbox.table.table import Table

    table = Table(Journal(home / "journal.db"))
    for chair in range(1, players + 1):
        table.submit(Arrive(f"Player {chair}", chair, stack))
    table.submit(NextHand(GameCall(game=game)))
    table.journal.close()


def _bare() -> None:
    from kivy.app import App
    from kivy.clock import Clock
    from kivy.uix.button import Button

    path = Path(os.environ["DEALERBOX_HOME"], "bare.db")
    database = sqlite3.connect(path, check_same_thread=False)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;CREATE TABLE IF NOT EXISTS taps (tap)"
    )
    button, worker = Button(text="Tap 0"), ThreadPoolExecutor(1)

    def commit() -> None:
        with database:
            row = database.execute("INSERT INTO taps VALUES (1)").lastrowid
        Clock.schedule_once(lambda _: setattr(button, "text", f"Tap {row}"))

    button.bind(on_release=lambda _: worker.submit(commit))
    app = App()
    app.root = button
    app.run()


def _ours() -> None:
    from ui.cli import main

    sys.argv[1:] = []
    main()

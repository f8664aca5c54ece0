"""The touchscreen beside a bare Kivy button: a tap, the start, and memory.

Each runs in a process of its own, at 800x480 and 60 frames a second. Ours is the `dealerbox`
command, resuming nine-seat five-card stud from a journal on disk. The bare button commits one row
on a worker thread and then changes its text. A tap is timed by the wall clock, from the lifted
finger to the finished frame that shows its result, so it needs a quiet machine. With no
SDL_VIDEODRIVER, Mesa draws in software.
"""

import compileall
import json
import os
import resource
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

from bench.timing import Target, report

ROOT = Path(__file__).parent.parent
TAPS, ROUNDS = 60, 3
PAUSE_S = 0.35  # longer than a double tap


class Finger:
    """Taps a window again and again, and prints its figures when it has done."""

    def __init__(
        self, window: Any, spot: Callable[[], tuple[float, float]], shown: Callable[[], object]
    ) -> None:
        self._window, self._spot, self._shown = window, spot, shown
        self._figures: dict[str, Any] = {}
        self._taps_ms: list[float] = []
        self._lifted: tuple[float, object] | None = None
        self._chance = Random(1)
        window.bind(on_flip=self._flipped)

    def _flipped(self, _window: Any) -> None:
        from kivy.base import stopTouchApp
        from kivy.clock import Clock
        from kivy.graphics.opengl import glFinish

        glFinish()  # offscreen, a flip only queues the frame, and the queue would count as memory
        if not self._figures:
            self._figures["start_ms"] = time.process_time() * 1000
        elif self._lifted and self._shown() != self._lifted[1]:
            self._taps_ms.append((time.perf_counter() - self._lifted[0]) * 1000)
            self._lifted = None
        else:
            return
        if len(self._taps_ms) < TAPS:
            Clock.schedule_once(self._press, PAUSE_S + self._chance.uniform(0, 0.02))
            return
        memory_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(json.dumps(self._figures | {"taps_ms": self._taps_ms, "memory_mb": memory_mb}))
        stopTouchApp()

    def _press(self, _elapsed: float) -> None:
        from kivy.clock import Clock

        spot = self._spot()

        def lift(_elapsed: float) -> None:
            self._lifted = (time.perf_counter(), self._shown())
            self._window.dispatch("on_mouse_up", *spot, "left", [])

        self._window.dispatch("on_mouse_down", *spot, "left", [])
        Clock.schedule_once(lift, 0.06)


def bare() -> None:
    from ui.touch.app import open_window

    window = open_window()
    from kivy.app import App
    from kivy.clock import Clock
    from kivy.uix.button import Button

    database = sqlite3.connect(
        Path(os.environ["DEALERBOX_HOME"], "bare.db"), check_same_thread=False
    )
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE taps (tap)"
    )
    button, worker = Button(text="Tap 0"), ThreadPoolExecutor(1)

    def commit() -> None:
        with database:
            row = database.execute("INSERT INTO taps VALUES (1)").lastrowid
        Clock.schedule_once(lambda _: setattr(button, "text", f"Tap {row}"))

    button.bind(on_release=lambda _: worker.submit(commit))
    finger = Finger(window, lambda: (400, 240), lambda: button.text)  # noqa: F841 (Kivy binds weakly)
    app = App()
    app.root = button
    app.run()


def ours() -> None:
    import ui.cli
    from ui.touch.app import open_window

    window = open_window()

    def spot() -> tuple[float, float]:
        targets = [target for target in window.children[0].pen.targets if target.deed]
        for verb in ("Call ", "Bring in", "Bet", "Dealt", "Next hand", "Player"):
            for target in targets:
                if target.name.startswith(verb) and target.name != "Call a game":
                    return target.box.centre
        raise RuntimeError("The hand offers nothing to tap.")

    finger = Finger(window, spot, lambda: window.children[0].shell.frame)  # noqa: F841
    sys.argv[1:] = []
    ui.cli.main()


def deal_nine(folder: Path) -> None:
    from dealerbox.games.call import GameCall
    from dealerbox.journal import Journal
    from dealerbox.night import Arrive
    from dealerbox.table.commands import NextHand
    from dealerbox.table.table import Table

    table = Table(Journal(folder / "journal.db"))
    for chair in range(1, 10):
        table.submit(Arrive(f"Player {chair}", chair, 1000))
    table.submit(NextHand(GameCall(game="five-card-stud")))
    table.journal.close()


def measure(which: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        deal_nine(Path(folder))
        env = {"SDL_VIDEODRIVER": "offscreen", **os.environ, "DEALERBOX_HOME": folder}
        command = [sys.executable, "-m", "bench.screen", which]
        figures: dict[str, Any] = json.loads(subprocess.check_output(command, env=env, timeout=300))
    return figures


def main() -> int:
    for package in ("bench", "dealerbox", "firmware_bridge", "hw_mocks", "ui"):
        compileall.compile_dir(ROOT / package, quiet=1)  # as an install does, and has for Kivy
    runs = [{which: measure(which) for which in ("bare", "ours")} for _ in range(ROUNDS)]
    rows: dict[str, dict[str, float]] = {}
    for which in ("bare", "ours"):
        taps_ms = [tap for run in runs for tap in run[which]["taps_ms"]]
        for what, figure in {
            "Tap to drawn frame, median (wall ms)": median(taps_ms),
            "Tap to drawn frame, p95 (wall ms)": quantiles(taps_ms, n=20)[-1],
            "Start to first frame (CPU ms)": min(run[which]["start_ms"] for run in runs),
            "Peak memory at the table (MB)": min(run[which]["memory_mb"] for run in runs),
        }.items():
            rows.setdefault(what, {})[which] = figure
    print(f"\n{'The touchscreen':<42}{'bare Kivy':>10}{'dealerbox':>11}")
    for what, figures in rows.items():
        print(f"  {what:<40}{figures['bare']:>10.1f}{figures['ours']:>11.1f}")
    bounded = zip(list(rows.items())[1:], (2, 2, 1.3), strict=True)
    return report([Target(what, f["ours"] / f["bare"], at_most=n) for (what, f), n in bounded])


if __name__ == "__main__":
    sys.exit({"bare": bare, "ours": ours}[sys.argv[1]]() if sys.argv[1:] else main())

"""The touchscreen beside a bare Kivy button: a tap, the start, and memory.

Ours plays nine-seat five-card stud. A tap is timed by the wall clock, from the lifted finger to the
finished frame that shows its result, so it needs a quiet machine. The start is all the CPU time
that the process has taken by its first frame: the least of 15 starts of each, in turn, since one
start of the same program can take half as long again as the next.
"""

import resource
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

from bench.timing import Target, report
from bench.windows import Watcher, compile_all, deal, figures_from, finish, show

TAPS, ROUNDS, STARTS = 60, 3, 15
PAUSE_S = 0.35  # longer than a double tap


class Finger:
    """Taps a window again and again."""

    def __init__(self, window: Any) -> None:
        self._window = window
        self._begun = False
        self._taps_ms: list[float] = []
        self._lifted: tuple[float, object] | None = None
        self._chance = Random(1)

    def __call__(self) -> None:
        from kivy.clock import Clock

        if not self._begun:
            self._begun = True
        elif self._lifted and self._shown() != self._lifted[1]:
            self._taps_ms.append((time.perf_counter() - self._lifted[0]) * 1000)
            self._lifted = None
        else:
            return
        if len(self._taps_ms) < TAPS:
            Clock.schedule_once(self._press, PAUSE_S + self._chance.uniform(0, 0.02))
        else:
            memory_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            finish(taps_ms=self._taps_ms, memory_mb=memory_mb)

    def _shown(self) -> object:
        widget = self._window.children[0]
        return widget.shell.frame if hasattr(widget, "shell") else widget.text

    def _spot(self) -> tuple[float, float]:
        widget = self._window.children[0]
        if not hasattr(widget, "shell"):
            return 400, 240
        for verb in ("Call ", "Bring in", "Bet", "Dealt", "Next hand", "Player"):
            for target in widget.pen.targets:
                if target.on_tap and target.name.startswith(verb) and target.name != "Call a game":
                    return target.box.centre
        raise SystemExit("The hand offers nothing to tap.")

    def _press(self, _elapsed: float) -> None:
        from kivy.clock import Clock

        spot = self._spot()

        def lift(_elapsed: float) -> None:
            self._lifted = (time.perf_counter(), self._shown())
            self._window.dispatch("on_mouse_up", *spot, "left", [])

        self._window.dispatch("on_mouse_down", *spot, "left", [])
        Clock.schedule_once(lift, 0.06)


def stopwatch(_window: Any) -> Callable[[], object]:
    """Closes the window at its first frame."""
    return cache(lambda: finish(start_ms=time.process_time() * 1000))


WATCHERS: dict[str, Watcher] = {"taps": Finger, "start": stopwatch}


def measure(which: str, what: str = "taps") -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as home:
        deal(Path(home), "five-card-stud", 9)
        return figures_from("bench.screen", which, Path(home), what)


def main() -> int:
    compile_all()
    runs = [{which: measure(which) for which in ("bare", "ours")} for _ in range(ROUNDS)]
    starts = [{which: measure(which, "start") for which in ("bare", "ours")} for _ in range(STARTS)]
    rows: dict[str, dict[str, float]] = {}
    for which in ("bare", "ours"):
        taps_ms = [tap for run in runs for tap in run[which]["taps_ms"]]
        for what, figure in {
            "Tap to drawn frame, median (wall ms)": median(taps_ms),
            "Tap to drawn frame, p95 (wall ms)": quantiles(taps_ms, n=20)[-1],
            "Start to first frame (CPU ms)": min(run[which]["start_ms"] for run in starts),
            "Peak memory at the table (MB)": min(run[which]["memory_mb"] for run in runs),
        }.items():
            rows.setdefault(what, {})[which] = figure
    print(f"\n{'The touchscreen':<42}{'bare Kivy':>10}{'dealerbox':>11}")
    for what, figures in rows.items():
        print(f"  {what:<40}{figures['bare']:>10.1f}{figures['ours']:>11.1f}")
    bounded = zip(list(rows.items())[1:], (1.4, 2, 1.3), strict=True)
    return report([Target(what, f["ours"] / f["bare"], at_most=n) for (what, f), n in bounded])


if __name__ == "__main__":
    sys.exit(show(sys.argv[1], WATCHERS[sys.argv[2]]) if sys.argv[1:] else main())

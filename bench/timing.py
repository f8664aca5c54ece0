"""Timing and reporting for the benchmarks.

Times are CPU time, and rivals take turns, so that a busy machine slows them alike.
"""

import platform
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple


class Job(NamedTuple):
    """A function, and the inputs to call it on, one at a time."""

    call: Callable[[Any], object]
    inputs: Sequence[Any]


class Target(NamedTuple):
    """A measured ratio and its bound."""

    what: str
    ratio: float
    at_least: float | None = None
    at_most: float | None = None

    @property
    def met(self) -> bool:
        return (self.at_least is None or self.ratio >= self.at_least) and (
            self.at_most is None or self.ratio <= self.at_most
        )


def cpu_us(job: Job) -> float:
    """Microseconds of CPU a call, over one pass through the inputs."""
    call, inputs = job
    start = time.process_time()
    for item in inputs:
        call(item)
    return (time.process_time() - start) * 1e6 / len(inputs)


def race(jobs: Mapping[str, Job], rounds: int = 3) -> dict[str, float]:
    """Each job's quickest pass, in microseconds a call."""
    passes = [{name: cpu_us(job) for name, job in jobs.items()} for _ in range(rounds)]
    return {name: min(times[name] for times in passes) for name in jobs}


def print_times(title: str, times_us: Mapping[str, float]) -> None:
    print(f"\n{title}")
    for name, time_us in times_us.items():
        print(f"  {name:<62}{time_us:>10.2f} us")


def report(targets: Sequence[Target]) -> int:
    """Print each target's verdict. The result is an exit status: 1 if any was missed."""
    print(f"\nTargets (Python {platform.python_version()}, {platform.machine()})")
    for target in targets:
        bounds = {"at least": target.at_least, "at most": target.at_most}
        wanted = ", ".join(f"{words} {n:g}" for words, n in bounds.items() if n is not None)
        verdict = "met" if target.met else "MISSED"
        print(f"  {target.what:<62}{target.ratio:>10.2f} x  {verdict} ({wanted})")
    return 0 if all(target.met for target in targets) else 1

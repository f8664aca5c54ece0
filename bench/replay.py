"""Replaying recorded hands, beside pokerkit in the same run.

    python -m bench.replay [FOLDER]     # holding pluribus.phhs and wsop-2023.phhs

Three things are measured:

- The rules alone. Both sides are timed over the same hands, from TOML that is already loaded:
  pokerkit iterates its `HandHistory`, and we replay ours. pokerkit has no form with its actions
  parsed beforehand, so the ratio with our own reading of the fields left in is printed too.
- The whole process, from starting Python to the last line printed, by its CPU time.
- The peak memory of that process, on a file and on ten copies of the file's hands.
"""

import os
import re
import subprocess
import sys
import tomllib
import warnings
from collections import deque
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pokerkit import HandHistory

from bench.timing import Job, Target, cpu_us, print_times, report
from dealerbox.games.catalogue import Catalogue
from dealerbox.phh.files import read_hands
from dealerbox.phh.reader import read_record, replay

TARGETS = {"pluribus.phhs": 4, "wsop-2023.phhs": 8}
BATCH, TURNS = 100, 60  # short turns, summed: a shared machine's speed drifts within a second
PROCESS_TURNS = 9

DEALERBOX = "import sys, ui.cli; sys.argv[1:1] = ['replay', '--json']; ui.cli.main()"
POKERKIT = """
import json, sys, warnings
from pokerkit import HandHistory

warnings.simplefilter("ignore")
with open(sys.argv[1], "rb") as file:
    for history in HandHistory.load_all(file):
        for state in history:
            pass
        print(json.dumps(state.stacks, default=str))
"""
# Linux counts a child's peak memory from its parent's, and this process has pokerkit and thousands
# of hands in it. So the command is run from a second, bare Python, which says what it used.
METER = """
import resource, subprocess, sys

subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)
"""


class Cost(NamedTuple):
    cpu_s: float
    peak_kb: float


def iterate(history: HandHistory) -> None:
    deque(history, maxlen=0)


def playable(history: HandHistory) -> bool:
    try:
        iterate(history)
    except ValueError:
        return False
    return True


def rules_speed(path: Path) -> float:
    catalogue = Catalogue()
    histories = [HandHistory(**hand) for hand in tomllib.loads(path.read_text()).values()]
    pairs = zip(read_hands(path), histories, strict=True)
    both = [(fields, history) for (_, fields), history in pairs if playable(history)]
    fields = [each for each, _ in both]
    jobs = {
        "dealerbox, replay": Job(replay, [read_record(each, catalogue) for each in fields]),
        "dealerbox, reading the fields": Job(lambda each: read_record(each, catalogue), fields),
        "pokerkit": Job(iterate, [history for _, history in both]),
    }
    times = dict.fromkeys(jobs, 0.0)
    starts = range(0, len(both), BATCH)
    turns = [*starts] * max(2, TURNS // len(starts))
    for start in turns:
        for name, (call, inputs) in jobs.items():
            times[name] += cpu_us(Job(call, inputs[start : start + BATCH])) / len(turns)
    print_times(f"A hand of {path.name} (the {len(both)} that pokerkit can play)", times)
    replaying, reading, peer = times.values()
    print(f"  with our reading left in: {peer / (replaying + reading):.1f} times as fast")
    return peer / replaying


def process_cost(program: str, path: Path) -> Cost:
    """With Python's usual settings, so that neither side compiles its source at every start."""
    usual = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    command = [sys.executable, "-c", METER, sys.executable, "-c", program, str(path)]
    with TemporaryDirectory() as empty_home:
        printed = subprocess.check_output(command, env=usual | {"DEALERBOX_HOME": empty_home})
    return Cost(*map(float, printed.split()))


def process_speed(path: Path) -> float:
    """The middle ratio of several turns, each of one process of ours and one of pokerkit's."""
    turns = [
        (process_cost(DEALERBOX, path).cpu_s, process_cost(POKERKIT, path).cpu_s)
        for _ in range(PROCESS_TURNS)
    ]
    ours, peers = zip(*turns, strict=True)
    print(f"\nA whole process on {path.name}")
    print(f"  dealerbox {median(ours):.2f} s, pokerkit {median(peers):.2f} s")
    return median(peer / own for own, peer in turns)


def memory_growth(path: Path) -> float:
    text = path.read_text()
    with TemporaryDirectory() as folder:
        copies = (re.sub(r'(?m)^\["?', rf"\g<0>copy{number}-", text) for number in range(10))
        (longer := Path(folder, path.name)).write_text("\n".join(copies))
        once, ten_times = (process_cost(DEALERBOX, each).peak_kb for each in (path, longer))
    print(f"  peak memory {once / 1024:.0f} MB; with ten times the hands {ten_times / 1024:.0f} MB")
    return ten_times / once


def main() -> int:
    folder = Path(sys.argv[1] if sys.argv[1:] else "../shared/hands")
    if not folder.is_dir():
        print(f"Skipped: the recorded hands are not in {folder}.")
        return 0
    warnings.simplefilter("ignore")
    targets = [
        Target(f"Replay of {name}, against pokerkit", rules_speed(folder / name), at_least=wanted)
        for name, wanted in TARGETS.items()
    ]
    path = folder / "pluribus.phhs"
    targets += [
        Target("Replay as a whole process, against pokerkit", process_speed(path), at_least=2.5),
        Target("Memory to replay ten times the hands", memory_growth(path), at_most=1.5),
    ]
    return report(targets)


if __name__ == "__main__":
    sys.exit(main())

"""Replaying recorded hands, parsing aside, beside pokerkit in the same run.

    python -m bench.replay [FOLDER]     # holding pluribus.phhs and wsop-2023.phhs

Both sides are timed over the same hands, from TOML that is already loaded: pokerkit iterates a
`HandHistory`, and we replay a `Record`. pokerkit has no form with its actions parsed
beforehand, so the ratio with our own reading of the fields left in is printed too.
"""

import sys
import tomllib
import warnings
from collections import deque
from pathlib import Path

from pokerkit import HandHistory

from bench.timing import Job, Target, cpu_us, print_times, report
from dealerbox.games.catalogue import Catalogue
from dealerbox.phh.files import read_hands
from dealerbox.phh.reader import read_record, replay

TARGETS = {"pluribus.phhs": 4, "wsop-2023.phhs": 8}
BATCH, TURNS = 100, 60  # short turns, summed: a shared machine's speed drifts within a second


def iterate(history: HandHistory) -> None:
    deque(history, maxlen=0)


def playable(history: HandHistory) -> bool:
    try:
        iterate(history)
    except ValueError:
        return False
    return True


def measure(path: Path) -> float:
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


def main() -> int:
    folder = Path(sys.argv[1] if sys.argv[1:] else "../shared/hands")
    if not folder.is_dir():
        print(f"Skipped: the recorded hands are not in {folder}.")
        return 0
    warnings.simplefilter("ignore")
    return report(
        [
            Target(f"Replay of {name}, against pokerkit", measure(folder / name), at_least=wanted)
            for name, wanted in TARGETS.items()
        ]
    )


if __name__ == "__main__":
    sys.exit(main())

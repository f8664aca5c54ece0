"""What the journal costs as it grows, over many evenings and within one.

Starting, acting and undoing are timed with 10,000 hands stored, in evenings of 100, beside the same
with 100. Those times are by the wall clock, since waiting for the disk is the point.

Starting and opening the hand log are timed in one evening of 1,000 hands, beside one of 100. Those
only read, and are in CPU time. Every journal is a real file, and ends in the middle of a hand.
"""

import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.timing import Job, Target, print_times, race, report
from dealerbox.evening import Arrive
from dealerbox.games.call import GameCall
from dealerbox.hand.events import Call
from dealerbox.play.commands import CallRound, NextHand, Undo
from dealerbox.present.pages.evening.log_contents import read_log
from dealerbox.storage.journal import Books, Entry, Journal
from dealerbox.table.table import Table

HANDS_AN_EVENING = 100
HANDS_IN_A_LONG_EVENING = 1000
ROUNDS = 40


def play_an_evening(hands: int) -> tuple[list[Entry], Books]:
    table = Table(Journal())
    for chair in range(1, 8):
        table.submit(Arrive(f"Player {chair}", chair, 100_000))
    for _ in range(hands):
        table.submit(NextHand(GameCall(game="holdem")))
        for _ in range(4):
            table.submit(CallRound())
        winner = table.frame.controls.seats[0][1].tap
        table.submit(winner)  # type: ignore[arg-type]
    table.submit(NextHand(GameCall(game="holdem")))
    return table.journal.entries(), table.journal.resume()[1]


def store(path: Path, entries: list[Entry], books: Books, evenings: int) -> Path:
    journal = Journal(path)
    for _ in range(evenings):
        journal.begin_evening()
        for entry in entries:
            journal.append(entry, books)
    journal.close()
    return path


def wall_us(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return (time.perf_counter() - start) * 1e6


def one_round(path: Path) -> dict[str, float]:
    tables: list[Table] = []

    def start() -> object:
        tables.append(Table(Journal(path)))
        return tables[0].frame

    def submit(command: Call | Undo) -> object:
        tables[0].submit(command)
        return tables[0].frame

    times = {"Start": wall_us(start)}
    hand = tables[0].live
    assert hand
    times["An action"] = wall_us(lambda: submit(Call(hand.waiting[0])))
    times["Undo"] = wall_us(lambda: submit(Undo()))
    tables[0].journal.close()
    return times


def many_evenings(folder: Path) -> list[Target]:
    (entries, books), targets = play_an_evening(HANDS_AN_EVENING), []
    few, many = (store(folder / f"{n}-evenings.db", entries, books, n) for n in (1, 100))
    rounds = [(one_round(few), one_round(many)) for _ in range(ROUNDS)]
    for job in rounds[0][0]:
        small, large = (median(pair[side][job] for pair in rounds) for side in (0, 1))
        print_times(job, {"100 hands stored": small, "10,000 hands stored": large})
        targets.append(Target(f"{job}: 10,000 hands against 100", large / small, at_most=1.2))
    return targets


def start_and_close(path: Path) -> object:
    with closing(Journal(path)) as journal:
        return Table(journal).frame


def one_long_evening(folder: Path) -> list[Target]:
    paths = {
        f"An evening of {hands:,} hands": store(
            folder / f"{hands}-hands.db", *play_an_evening(hands), 1
        )
        for hands in (HANDS_AN_EVENING, HANDS_IN_A_LONG_EVENING)
    }
    jobs: dict[str, Callable[[Path], object]] = {
        "Start": start_and_close,
        "Opening the hand log": partial(read_log, evening=1),
    }
    targets = []
    for name, job in jobs.items():
        times = race({evening: Job(job, [path] * 5) for evening, path in paths.items()}, ROUNDS)
        print_times(name, times)
        short, long = times.values()
        what = f"{name}: an evening of 1,000 hands against 100"
        targets.append(Target(what, long / short, at_most=1.5))
    return targets


def main() -> int:
    with TemporaryDirectory() as folder:
        targets = [*many_evenings(Path(folder)), *one_long_evening(Path(folder))]
    return report(targets)


if __name__ == "__main__":
    sys.exit(main())

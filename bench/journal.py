"""Starting, acting and undoing with 10,000 hands stored, beside the same with 100.

Both journals are real files of evenings of 100 hands, and end in the middle of a hand. Times are by
the wall clock, since waiting for the disk is the point.
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.timing import Target, print_times, report
from dealerbox.evening import Arrive
from dealerbox.games.call import GameCall
from dealerbox.hand.events import Call
from dealerbox.play.commands import CallRound, NextHand, Undo
from dealerbox.storage.journal import Books, Entry, Journal
from dealerbox.table.table import Table

HANDS_AN_EVENING = 100
ROUNDS = 40


def play_an_evening() -> tuple[list[Entry], Books]:
    table = Table(Journal())
    for chair in range(1, 8):
        table.submit(Arrive(f"Player {chair}", chair, 100_000))
    for _ in range(HANDS_AN_EVENING):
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


def main() -> int:
    (entries, books), targets = play_an_evening(), []
    with TemporaryDirectory() as folder:
        few, many = (store(Path(folder, f"{n}.db"), entries, books, n) for n in (1, 100))
        rounds = [(one_round(few), one_round(many)) for _ in range(ROUNDS)]
    for job in rounds[0][0]:
        small, large = (median(pair[side][job] for pair in rounds) for side in (0, 1))
        print_times(job, {"100 hands stored": small, "10,000 hands stored": large})
        targets.append(Target(f"{job}: 10,000 hands against 100", large / small, at_most=1.2))
    return report(targets)


if __name__ == "__main__":
    sys.exit(main())

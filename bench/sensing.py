"""The full runs on the pretend table: no leaks, right payouts, few taps, and prompt cards.

    python -m bench.sensing [PART...] [--hands N] [--first-seed N] [--processes N]

With no parts, all of them run. Everything is seeded and on a fake clock, so a run gives the same
counts every time. Each fault is printed as it is found, with a command whose last hand repeats it.
Each table of ten hands takes the next seed, so 10,000 hands use up 1,000 seeds.
"""

import argparse
import math
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import product
from statistics import mean, median
from typing import NamedTuple

from bench.card_latency import BOARD, DOWN, UP
from bench.sensing_tables import (
    FAULTS,
    FOUR_COLOURS,
    HANDS,
    HOLDEM,
    ONE_COLOUR,
    PLURIBUS,
    STUD,
    WSOP,
    Job,
    Row,
    mixed_tables,
    play,
    tables,
)
from hw_mocks.devices.noise import PROFILES
from hw_mocks.devices.rig import LAYOUTS

PROGRESS_S = 30.0
# The run of home players counts only on seeds where no fault was looked for. So once a fault that
# it found has been mended, move this on past the seeds that the run had used.
UNTRIED_SEED = 103_000
MOST_EXTRA_TAPS = 2  # at the median, with a poor reader
MOST_TAPS = {  # at the median
    ("tidy", STUD): 0,
    ("coached", STUD): 2,
    ("coached", HOLDEM): 3,
    ("home", STUD): 5,
    ("home", HOLDEM): 7,
}


class Bench(NamedTuple):
    pool: Executor
    first_seed: int
    hands: int | None  # in each run, in place of the part's own number

    def play(self, jobs: Sequence[Job], *, timed: bool = False) -> list[Row]:
        return [row for rows in self.each_table(jobs, timed=timed) for row in rows]

    def each_table(self, jobs: Sequence[Job], *, timed: bool = False) -> Iterator[list[Row]]:
        so_far: list[Row] = []
        told_at = time.monotonic()
        for rows in self.pool.map(partial(play, timed=timed), jobs):
            so_far += rows
            for row in rows:
                if row.faults:
                    print(f"    {', '.join(row.faults).upper()} {row.detail}\n      {row.command}")
            if time.monotonic() - told_at >= PROGRESS_S:
                told_at = time.monotonic()
                print(f"    so far, {_faults(so_far)}")
            yield rows


def home(bench: Bench) -> bool:
    """Home players at every game, under rough noise."""
    rows = bench.play(mixed_tables(bench.first_seed, bench.hands or 10_000, "home", "rough"))
    others = [row for row in rows if row.game not in (STUD, HOLDEM)]
    _report(STUD, [row for row in rows if row.game == STUD])
    _report(HOLDEM, [row for row in rows if row.game == HOLDEM])
    _report(f"{len({row.game for row in others})} other games", others)
    _report("all", rows)
    _report("with a bet that missed the pads", [row for row in rows if row.bet_off_the_pads])
    _report("with every bet on a pad", [row for row in rows if not row.bet_off_the_pads])
    showdowns, side_pots = mean(r.showdown for r in rows), mean(r.side_pots for r in rows)
    print(f"  {showdowns:.0%} reached a showdown, and {side_pots:.0%} had side pots")
    return _none_of(rows, "leak", "wrong winner", "crash")


def readers(bench: Bench) -> bool:
    """Poor readers against typical ones, on the same six-handed hands with four colours."""
    met = True
    for habits, game in product(("tidy", "home"), (STUD, HOLDEM)):
        jobs = tables(game, bench.first_seed, bench.hands or 200, habits=habits, chips=FOUR_COLOURS)
        typical = bench.play(jobs)
        _report(f"{habits} {game}, typical", typical)
        for noise in ("slow", "two-cards"):
            poor = bench.play([job._replace(noise=noise) for job in jobs])
            _report(f"{habits} {game}, {noise}", poor)
            met &= _few_extra_taps(typical, poor)
            met &= _none_of(poor, "leak", "wrong winner", "unfinished", "crash")
    return met


def _few_extra_taps(typical: Sequence[Row], poor: Sequence[Row]) -> bool:
    # After a hand is paid wrongly its table sits down afresh, so the two runs may part ways.
    both = {row.story for row in typical} & {row.story for row in poor} - {""}
    if not both:
        return False
    before, after = (median(r.taps for r in rows if r.story in both) for rows in (typical, poor))
    met = after - before <= MOST_EXTRA_TAPS
    print(
        f"    on the {len(both)} hands in both, median taps go from {before:g} to {after:g}", end=""
    )
    print(f"; target {MOST_EXTRA_TAPS} more, {_verdict(met=met)}")
    return met


def taps(bench: Bench) -> bool:
    """Taps by habits, six-handed, under typical noise. Only tidy players have one colour."""
    met = True
    for (habits, game), most in MOST_TAPS.items():
        chips = ONE_COLOUR if habits == "tidy" else FOUR_COLOURS
        jobs = tables(game, bench.first_seed, bench.hands or 200, habits=habits, chips=chips)
        rows = bench.play(jobs)
        _report(f"{habits} {game}", rows)
        few = median(row.taps for row in rows) <= most
        print(f"    target {most}, {_verdict(met=few)}")
        met &= few and _none_of(rows, "leak", "wrong winner", "crash")
    return met


def latency(bench: Bench) -> bool:
    """Seconds until a card is in the view, with tidy players. An up-card counts from the reader."""
    met = True
    for noise, game in product(PROFILES, (STUD, HOLDEM)):
        jobs = tables(game, bench.first_seed, bench.hands or 100, noise=noise, chips=ONE_COLOUR)
        rows = bench.play(jobs, timed=True)
        met &= _none_of(rows, "leak", "crash")
        for kind in (UP, BOARD, DOWN):
            if waits := sorted(s for row in rows for each, s in row.waits if each == kind):
                p95 = waits[math.ceil(0.95 * len(waits)) - 1]
                figures = f"median {median(waits):g}, p95 {p95:g}, {waits.count(math.inf)} never"
                print(f"  {noise:<11}{f'{game} {kind}':<30}{len(waits):>6}: {figures}")
    return met


def layouts(bench: Bench) -> bool:
    """Taps at each layout, with tidy players, under typical noise."""
    met = True
    for layout in LAYOUTS:
        settings = {"layout": layout, "players": 7, "chips": ONE_COLOUR}
        rows = bench.play(tables(STUD, bench.first_seed, bench.hands or 200, **settings))
        _report(f"stud, one colour, {layout}", rows)
        met &= _none_of(rows, *FAULTS)
        if layout == "full":
            met &= median(r.taps for r in rows) <= 2 and not any(r.presses for r in rows)
        if not HANDS.is_dir():
            continue
        rows = bench.play([Job(PLURIBUS, bench.first_seed, bench.hands or 2000, layout=layout)])
        _report(f"Pluribus, {layout}", rows)
        beyond = median(row.taps - row.raises for row in rows)
        print(f"    beyond one a bet or raise: median {beyond:g}")
        met &= _none_of(rows, *FAULTS) and (layout != "full" or beyond <= 2)
    return met


def recorded(bench: Bench) -> bool:
    """The WSOP hands, with tidy players, at every layout and under every noise."""
    if not HANDS.is_dir():
        print(f"  skipped: there is no {HANDS}")
        return True
    met, in_the_file = True, 56
    seeds = range(bench.first_seed, bench.first_seed + (1 if bench.hands else 4))
    for layout, noise in product(LAYOUTS, PROFILES):
        hands = bench.hands or in_the_file
        rows = bench.play([Job(WSOP, seed, hands, "tidy", noise, layout) for seed in seeds])
        _report(f"{layout}, {noise}", rows)
        met &= _none_of(rows, *FAULTS)
    return met


def _none_of(rows: Sequence[Row], *faults: str) -> bool:
    return not any(fault in row.faults for row in rows for fault in faults)


def _verdict(*, met: bool) -> str:
    return "met" if met else "MISSED"


def _faults(rows: Sequence[Row]) -> str:
    counts = Counter(fault for row in rows for fault in row.faults)
    return f"{len(rows)} hands: " + ", ".join(f"{fault} {counts[fault]}" for fault in FAULTS)


def _report(title: str, rows: Sequence[Row]) -> None:
    if not rows:
        return
    counts = {what: [getattr(r, what) for r in rows] for what in ("taps", "questions", "presses")}
    effort = ", ".join(f"{what} {median(n):g} ({mean(n):.1f})" for what, n in counts.items())
    print(f"  {title:<33}{_faults(rows)}; median (mean) {effort}")


def main(arguments: Sequence[str]) -> int:
    parts = {part.__name__: part for part in (home, readers, taps, latency, layouts, recorded)}
    parser = argparse.ArgumentParser(prog="python -m bench.sensing", description=__doc__)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--hands", type=int, help="in each run, in place of the part's own number")
    parser.add_argument("--first-seed", type=int, help=f"or else 0, and {UNTRIED_SEED} for home")
    parser.add_argument("--processes", type=int, default=2)
    options = parser.parse_args(arguments)
    if not set(options.parts) <= set(parts):
        parser.error(f"choose parts from {', '.join(parts)}")
    if options.processes < 1 or (options.hands is not None and options.hands < 1):
        parser.error("--hands and --processes must be at least 1")
    missed = []
    with ProcessPoolExecutor(options.processes) as pool:
        for name in options.parts or parts:
            seed = options.first_seed
            if seed is None:
                seed = UNTRIED_SEED if parts[name] is home else 0
            print(f"\n{parts[name].__doc__} From seed {seed}.")
            if not parts[name](Bench(pool, seed, options.hands)):
                missed.append(name)
    print(f"\nMISSED: {', '.join(missed)}" if missed else "\nAll met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    sys.exit(main(sys.argv[1:]))

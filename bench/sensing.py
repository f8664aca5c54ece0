"""The full runs on the pretend table: right payouts, few taps, and cards shown promptly.

    python -m bench.sensing [recorded] [bots] [fresh] [taps] [latency]

With no names, all five run, on two processes. Everything is seeded and on a fake clock, so a run
gives the same counts every time. The recorded hands are skipped where they are absent.
"""

import math
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from itertools import product
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from dealerbox.hand.events import Raise
from dealerbox.phh.files import read_hands
from dealerbox.present.view.model import View
from hw_mocks.devices.noise import PROFILES
from hw_mocks.devices.rig import LAYOUTS, STEP_S
from hw_mocks.people.motions import Landed
from hw_mocks.runs import Run, SimulationRunner
from hw_mocks.simulation import Simulation

HANDS = Path(__file__).parents[2] / "shared" / "hands"
WSOP, PLURIBUS = "wsop-2023.phhs", "pluribus.phhs"
SEEDS = range(10)
FRESH_SEED = 110_000  # change it once these seeds have been used to debug a fault
MOST_PERIODS = 3
ONE_COLOUR, THREE_COLOURS = ("1",), ("1", "5", "25")
STUD = "seven-card-stud"
TIMED = (  # the noise, the game, and how many evenings of thirty hands
    ("typical", STUD, 8),
    ("typical", "holdem", 3),
    ("none", STUD, 1),
    ("rough", STUD, 1),
)
BOT_TABLES = (  # a hundred hands at each: the game, the players, the chips
    *[(STUD, 7, ONE_COLOUR)] * 6,
    *[(STUD, 7, THREE_COLOURS)] * 2,
    (STUD, 3, ONE_COLOUR),
    ("razz", 5, THREE_COLOURS),
    ("holdem", 9, ONE_COLOUR),
    ("holdem", 6, THREE_COLOURS),
    ("omaha-eight", 6, ONE_COLOUR),
    ("five-card-draw", 6, ONE_COLOUR),
    ("deuce-to-seven-triple-draw", 5, THREE_COLOURS),
    ("baseball", 6, ONE_COLOUR),
    ("follow-the-queen", 6, ONE_COLOUR),
    ("anaconda", 5, ONE_COLOUR),
    ("iron-cross", 6, THREE_COLOURS),
    ("pineapple", 7, ONE_COLOUR),
)


class Job(NamedTuple):
    source: str  # a file of recorded hands, or a game for bots
    layout: str
    noise: str
    seed: int = 0
    hands: range = range(100)
    players: int = 7
    chips: tuple[str, ...] = ()


class Row(NamedTuple):
    name: str
    right: bool
    leaked: bool
    showdown: bool
    side_pots: bool
    taps: int
    questions: int
    presses: int
    raises: int


def play(job: Job) -> list[Row]:
    bench = SimulationRunner(job.layout, PROFILES[job.noise], job.seed, job.chips)
    if not job.source.endswith(".phhs"):
        runs = bench.bots(job.source, job.players, len(job.hands))
        return [_row(job, run, right=run.agrees) for run in runs]
    hands = list(read_hands(HANDS / job.source))[job.hands.start : job.hands.stop]
    return [
        # The WSOP file records its results in whole chips, so those are the reference. Otherwise
        # it is the copy of the hand that the pretend players keep.
        _row(
            job,
            run,
            right=run.reply["stacks"] == fields["finishing_stacks"]
            if job.source == WSOP
            else run.agrees,
        )
        for (_, fields), run in zip(hands, bench.records(hands), strict=True)
    ]


def _row(job: Job, run: Run, *, right: bool) -> Row:
    assert run.script and run.outcome, run.reply
    hand, effort = run.script.hand, run.outcome
    return Row(
        f"{job.source} {job.layout} {job.noise} seed {job.seed}: {run.name}",
        right and run.reply["status"] == "finished",
        run.leaked,
        sum(seat.status in ("in", "mucked") for seat in hand.seats) > 1,
        bool(hand.result and len(hand.result.pots) > 1),
        effort.taps,
        effort.questions,
        effort.presses,
        sum(isinstance(step.event, Raise) for step in run.script.steps),
    )


def play_all(pool: Executor, jobs: Iterable[Job]) -> list[Row]:
    return [row for rows in pool.map(play, jobs) for row in rows]


def recorded(pool: Executor) -> bool:
    print("\nThe WSOP hands, on ten seeds", flush=True)
    met = True
    for layout, noise in product(LAYOUTS, PROFILES):
        rows = play_all(pool, [Job(WSOP, layout, noise, seed) for seed in SEEDS])
        met &= _report(f"{layout}, {noise}", rows)
    return met


def bots(pool: Executor, first_seed: int = 0, evenings: int = 1) -> bool:
    print(f"\nBots on the full layout, under rough noise, from seed {first_seed}", flush=True)
    jobs = [
        Job(game, "full", "rough", seed, range(100), players, chips)
        for seed, (game, players, chips) in enumerate(BOT_TABLES * evenings, first_seed)
    ]
    rows = play_all(pool, jobs)
    showdowns, side_pots = mean(r.showdown for r in rows), mean(r.side_pots for r in rows)
    print(f"  {showdowns:.0%} reached a showdown, and {side_pots:.0%} had side pots")
    return _report("eleven games", rows) and showdowns >= 1 / 3 and side_pots >= 0.1


def fresh(pool: Executor) -> bool:
    """The same tables five times over, on seeds that the sensing was never tuned on."""
    return bots(pool, FRESH_SEED, 5)


def taps(pool: Executor) -> bool:
    print("\nTaps under typical noise", flush=True)
    met = True
    for layout in LAYOUTS:
        rows = play_all(
            pool, (Job(STUD, layout, "typical", seed, chips=ONE_COLOUR) for seed in range(2))
        )
        met &= _report(f"stud, one colour, {layout}", rows)
        if layout == "full":
            met &= median(r.taps for r in rows) <= 2 and not any(r.presses for r in rows)
        if not HANDS.is_dir():
            continue
        rows = play_all(pool, [Job(PLURIBUS, layout, "typical", 0, range(2000))])
        met &= _report(f"Pluribus, {layout}", rows)
        beyond = [row.taps - row.raises for row in rows]
        within = mean(extra <= 2 for extra in beyond)
        print(f"    beyond one a bet or raise: median {median(beyond):g}, {within:.0%} at most 2")
        if layout == "full":
            met &= median(beyond) <= 2
    return met


def latency(pool: Executor) -> bool:
    print(f"\nFrom a card landing on an antenna to the view, in scan periods of {STEP_S} s")
    met = True
    tables = [
        [Job(game, "full", noise, 100 + n, range(30), chips=ONE_COLOUR) for n in range(evenings)]
        for noise, game, evenings in TIMED
    ]
    results = [pool.map(time_cards, jobs) for jobs in tables]
    for (noise, game, _), result in zip(TIMED, results, strict=True):
        timed = [each for waits in result for each in waits]
        for face, cards in (("U", "cards face up"), ("D", "cards face down")):
            waits = sorted(periods for how, periods in timed if how == face)
            p95 = waits[math.ceil(0.95 * len(waits)) - 1]
            prompt = mean(periods <= MOST_PERIODS for periods in waits)
            line = f"{len(waits):>5}: median {median(waits):g}, p95 {p95:g}"
            line += f", {prompt:.1%} within {MOST_PERIODS}"
            if noise == "typical":
                met &= p95 <= MOST_PERIODS
                line += f"; target {MOST_PERIODS}, {'met' if p95 <= MOST_PERIODS else 'MISSED'}"
            print(f"  {noise:<9}{f'{game} {cards}':<32}{line}", flush=True)
    return met


def time_cards(job: Job) -> list[tuple[str, float]]:
    watch = Stopwatch()
    bench = SimulationRunner(
        job.layout, PROFILES[job.noise], job.seed, job.chips, watch=watch.attach
    )
    waits = []
    for _ in bench.bots(job.source, job.players, len(job.hands)):
        waits += watch.take()
    return waits


class Stopwatch:
    """Times every card dealt, however it reaches the view: those picked by hand count too.

    The clock starts at the last scan before the card landed, so the least is one period.
    """

    def __init__(self) -> None:
        self._cards_noted = 0  # how many of the hand's landed cards have been taken in
        self._downs: Counter[int | None] = Counter()
        # Cards not shown yet: each with its seat's number of down cards by then, and its time.
        self._pending: list[tuple[Landed, int, float]] = []
        self._waits: list[tuple[str, float]] = []

    def attach(self, simulation: Simulation) -> None:
        simulation.on_step.append(lambda: self._look(simulation))

    def take(self) -> list[tuple[str, float]]:
        """Each card's face and its wait, for the hand just played. One never shown is infinite."""
        waits = self._waits + [(each.how, math.inf) for each, _, _ in self._pending]
        self._cards_noted, self._downs, self._pending, self._waits = 0, Counter(), [], []
        return waits

    def _look(self, simulation: Simulation) -> None:
        players, table = simulation.players, simulation.table
        assert players
        for each in players.landed[self._cards_noted :]:
            self._cards_noted += 1
            if each.how == "D":
                self._downs[each.seat] += 1
            if each.how in ("D", "U"):
                self._pending.append((each, self._downs[each.seat], simulation.now - STEP_S))
        for each, downs, at in self._pending[:]:
            chair = None if each.seat is None else players.script.setup.players[each.seat].chair
            if _shows(table.frame.view, chair, each, downs):
                self._pending.remove((each, downs, at))
                self._waits.append((each.how, (simulation.now - at) / STEP_S))


def _shows(view: View, chair: int | None, landed: Landed, downs: int) -> bool:
    """A down card shows as one more back at its seat."""
    piles = view.boards if chair is None else [s.cards for s in view.seats if s.chair == chair]
    cards = [card for pile in piles for card in pile]
    if landed.how == "D":
        return sum(not card.up for card in cards) >= downs
    return any(card.card == landed.card for card in cards)


def _report(title: str, rows: Sequence[Row]) -> bool:
    wrong, leaks = [r for r in rows if not r.right], [r for r in rows if r.leaked]
    counts = {what: [getattr(r, what) for r in rows] for what in ("taps", "questions", "presses")}
    effort = ", ".join(f"{what} {median(n):g} ({mean(n):.1f})" for what, n in counts.items())
    verdict = f"{len(rows)} hands, {len(wrong)} wrong, {len(leaks)} leaks"
    print(f"  {title:<30}{verdict}; median (mean) {effort}", flush=True)
    for row in (*wrong, *leaks):
        print(f"    {'LEAK' if row.leaked else 'WRONG'} {row.name}")
    return not (wrong or leaks)


def main(names: Sequence[str]) -> int:
    parts = {part.__name__: part for part in (recorded, bots, fresh, taps, latency)}
    if not set(names) <= set(parts):
        sys.exit(f"Choose from {', '.join(parts)}.")
    chosen = [name for name in names or parts if name != "recorded" or HANDS.is_dir()]
    with ProcessPoolExecutor(2) as pool:
        missed = [name for name in chosen if not parts[name](pool)]
    print(f"\nMISSED: {', '.join(missed)}" if missed else "\nAll met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""The full runs on the pretend table: are the payouts right, and how many taps does a hand take?

    python -m bench.sensing [recorded] [bots] [taps] [latency]

With no names, all four run, on two processes. Everything is seeded and on a fake clock, so a run
gives the same counts every time. The recorded hands are skipped where they are absent.
"""

import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from statistics import mean, median, quantiles
from typing import NamedTuple

from dealerbox.hand import deck
from dealerbox.hand.events import Raise
from dealerbox.phh.files import read_hands
from hw_mocks.noise import PROFILES
from hw_mocks.rig import LAYOUTS, STEP_S
from hw_mocks.runs import Bench, Run
from hw_mocks.simulation import Simulation

HANDS = Path(__file__).parents[2] / "shared" / "hands"
WSOP, PLURIBUS = "wsop-2023.phhs", "pluribus.phhs"
SEEDS = range(10)
ONE_COLOUR, THREE_COLOURS = ("1",), ("1", "5", "25")
STUD = "seven-card-stud"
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
    bench = Bench(job.layout, PROFILES[job.noise], job.seed, job.chips)
    if not job.source.endswith(".phhs"):
        runs = bench.bots(job.source, job.players, len(job.hands))
        return [_row(job, run, right=run.agrees) for run in runs]
    hands = read_hands(HANDS / job.source)[job.hands.start : job.hands.stop]
    return [
        # The file's own result where it has one in whole chips, and else the players' copy.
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
        bool(hand.result and hand.result.pots[1:]),
        effort.taps,
        effort.questions,
        effort.presses,
        sum(isinstance(step.event, Raise) for step in run.script.steps),
    )


Pool = Callable[[Iterable[Job]], list[Row]]


def recorded(run: Pool) -> bool:
    print("\nThe WSOP hands, on ten seeds", flush=True)
    return all(
        [  # noqa: C419 (every line is to be printed)
            _tell(f"{layout}, {noise}", run(Job(WSOP, layout, noise, seed) for seed in SEEDS))
            for layout, noise in product(LAYOUTS, PROFILES)
        ]
    )


def bots(run: Pool) -> bool:
    print("\nBots on the full layout, under rough noise", flush=True)
    rows = run(
        Job(game, "full", "rough", seed, range(100), players, chips)
        for seed, (game, players, chips) in enumerate(BOT_TABLES)
    )
    showdowns, side_pots = mean(r.showdown for r in rows), mean(r.side_pots for r in rows)
    print(f"  {showdowns:.0%} reached a showdown, and {side_pots:.0%} had side pots")
    return _tell("eleven games", rows) and showdowns >= 1 / 3 and side_pots >= 0.1


def taps(run: Pool) -> bool:
    print("\nTaps under typical noise", flush=True)
    met = True
    for layout in LAYOUTS:
        rows = run(Job(STUD, layout, "typical", seed, chips=ONE_COLOUR) for seed in range(2))
        met &= _tell(f"stud, one colour, {layout}", rows)
        if layout == "full":
            met &= median(r.taps for r in rows) <= 2 and not any(r.presses for r in rows)
        if not HANDS.is_dir():
            continue
        rows = run([Job(PLURIBUS, layout, "typical", 0, range(2000))])
        met &= _tell(f"Pluribus, {layout}", rows)
        beyond = [row.taps - row.raises for row in rows]
        within = mean(extra <= 2 for extra in beyond)
        print(f"    beyond one a bet or raise: median {median(beyond):g}, {within:.0%} at most 2")
        met &= layout != "full" or median(beyond) <= 2
    return met


def latency(run: Pool) -> bool:
    print("\nFrom an up-card landing to the view, in the table's time (scans 0.25 s apart)")
    for noise in PROFILES:
        waits: list[float] = []
        bench = Bench("full", PROFILES[noise], 0, ONE_COLOUR, watch=partial(_time_cards, waits))
        for _ in bench.bots(STUD, 7, 30):
            pass
        high = quantiles(waits, n=20)[-1]
        print(f"  {noise:<10}{len(waits)} cards: median {median(waits):.2f} s, 95% {high:.2f} s")
    return True


def _time_cards(waits: list[float], simulation: Simulation) -> None:
    """Cards that had to be picked by hand count too."""
    landed: dict[str, float | None] = {}

    def look() -> None:
        players, hand = simulation.players, simulation.table.hand
        if not (players and players.landed and hand):
            return landed.clear()
        for each in players.landed:
            if each.how == "U":  # it landed some time since the last look
                landed.setdefault(each.card, simulation.now - STEP_S)
        for card in deck.seen(hand) if simulation.table.live else ():
            if (at := landed.get(card)) is not None:
                waits.append(simulation.now - at)
                landed[card] = None
        return None

    simulation.on_step.append(look)


def _tell(title: str, rows: Sequence[Row]) -> bool:
    wrong, leaks = [r for r in rows if not r.right], [r for r in rows if r.leaked]
    counts = {what: [getattr(r, what) for r in rows] for what in ("taps", "questions", "presses")}
    effort = ", ".join(f"{what} {median(n):g} ({mean(n):.1f})" for what, n in counts.items())
    verdict = f"{len(rows)} hands, {len(wrong)} wrong, {len(leaks)} leaks"
    print(f"  {title:<30}{verdict}; median (mean) {effort}", flush=True)
    for row in (*wrong, *leaks):
        print(f"    {'LEAK' if row.leaked else 'WRONG'} {row.name}")
    return not (wrong or leaks)


def main(names: Sequence[str]) -> int:
    parts = {part.__name__: part for part in (recorded, bots, taps, latency)}
    if not set(names) <= set(parts):
        sys.exit(f"Choose from {', '.join(parts)}.")
    chosen = [name for name in names or parts if name != "recorded" or HANDS.is_dir()]
    with ProcessPoolExecutor(2) as pool:

        def run(jobs: Iterable[Job]) -> list[Row]:
            return [row for rows in pool.map(play, jobs) for row in rows]

        missed = [name for name in chosen if not parts[name](run)]
    print(f"\nMISSED: {', '.join(missed)}" if missed else "\nAll met.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

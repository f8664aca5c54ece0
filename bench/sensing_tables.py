"""The tables that `bench.sensing` plays, and what it keeps of each hand."""

import logging
import traceback
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from bench.card_latency import Stopwatch
from dealerbox.games.call import GameCall, resolve
from dealerbox.games.capacity import most_players
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import Rules
from dealerbox.hand.events import Raise
from dealerbox.phh.files import read_hands
from dealerbox.table import step_loop
from hw_mocks.devices.noise import PROFILES
from hw_mocks.people.habits import HABITS
from hw_mocks.runs import SimulationRunner
from hw_mocks.simulation import Simulation
from hw_mocks.verdicts import Run

HANDS = Path(__file__).parents[2] / "shared" / "hands"
WSOP, PLURIBUS = "wsop-2023.phhs", "pluribus.phhs"
STUD, HOLDEM = "seven-card-stud", "holdem"
ONE_COLOUR, FOUR_COLOURS = ("1",), ("1", "5", "25", "100")
HANDS_A_TABLE = 10  # few, since a fault is reproduced by playing its table from the start
FEWEST_SEATS, MOST_SEATS = 2, 9
FAULTS = ("leak", "wrong winner", "wrong amount", "unfinished", "stray hand", "crash")


class Job(NamedTuple):
    source: str  # a game for bots, or a file of recorded hands
    seed: int
    hands: int
    habits: str = "tidy"
    noise: str = "typical"
    layout: str = "full"
    players: int = 6
    chips: tuple[str, ...] = ()

    @property
    def recorded(self) -> bool:
        return self.source.endswith(".phhs")


class Row(NamedTuple):
    game: str
    faults: tuple[str, ...]
    command: str  # whose last hand is this one
    detail: str = ""
    story: str = ""  # two rows are of the same hand if this is the same
    taps: int = 0
    questions: int = 0
    presses: int = 0
    raises: int = 0
    showdown: bool = False
    side_pots: bool = False
    bet_off_the_pads: bool = False
    waits: tuple[tuple[str, float], ...] = ()  # see `Stopwatch`


def tables(game: str, first_seed: int, hands: int, **settings: object) -> list[Job]:
    return [
        Job(game, seed, count)._replace(**settings) for seed, count in _seeds(first_seed, hands)
    ]


def mixed_tables(first_seed: int, hands: int, habits: str, noise: str) -> list[Job]:
    """Of every ten tables three are of stud and three of hold'em. The other four go through the
    rest of the library in turn. All that a table is follows from its seed.
    """
    catalogue, rules = Catalogue(), Rules()
    others = [key for key in catalogue.keys() if key not in (STUD, HOLDEM)]  # noqa: SIM118
    jobs = []
    for seed, count in _seeds(first_seed, hands):
        lap, place = divmod(seed, 10)
        key = (STUD, HOLDEM)[place % 2] if place < 6 else others[(4 * lap + place) % len(others)]
        most = most_players(resolve(catalogue.game(key), GameCall(game=key), rules), rules)
        dice = Random(f"table {seed}")
        players = dice.randint(FEWEST_SEATS, min(most, MOST_SEATS))
        chips = dice.choice((ONE_COLOUR, FOUR_COLOURS))
        jobs.append(Job(key, seed, count, habits, noise, "full", players, chips))
    return jobs


def _seeds(first_seed: int, hands: int) -> Iterator[tuple[int, int]]:
    """Each table's seed, and its number of hands."""
    for seed, played in enumerate(range(0, hands, HANDS_A_TABLE), first_seed):
        yield seed, min(HANDS_A_TABLE, hands - played)


class _FailOnAFault(logging.Handler):
    """The step loop logs a bug and plays on. That is right at a table, but here it is a crash."""

    def emit(self, record: logging.LogRecord) -> None:
        raise RuntimeError(record.getMessage())


def play(job: Job, *, timed: bool = False) -> list[Row]:
    """A crash ends its own table and is reported, so that it does not cost a long run."""
    stopwatch, rows = Stopwatch(), []
    table: list[Simulation] = []

    def watch(simulation: Simulation) -> None:
        table[:] = [simulation]
        if timed:
            stopwatch.attach(simulation)

    noise, habits = PROFILES[job.noise], HABITS[job.habits]
    runner = SimulationRunner(job.layout, noise, job.seed, job.chips, habits=habits, watch=watch)
    records = list(read_hands(HANDS / job.source))[: job.hands] if job.recorded else []
    runs = runner.records(records) if records else runner.bots(job.source, job.players, job.hands)
    strict = _FailOnAFault(logging.ERROR)
    step_loop.log.addHandler(strict)
    try:
        for run in runs:
            row = _row(job, len(rows) + 1, run, table[0])
            # This file records its results in whole chips, so they are a second reference.
            stacks = records[len(rows)][1]["finishing_stacks"] if job.source == WSOP else None
            if stacks and stacks != run.reply["stacks"] and not row.faults:
                row = row._replace(faults=("wrong amount",))
            rows.append(row._replace(waits=tuple(stopwatch.take())))
    except Exception:
        rows.append(
            Row(job.source, ("crash",), _command(job, len(rows) + 1), traceback.format_exc())
        )
    finally:
        step_loop.log.removeHandler(strict)
    return rows


def _row(job: Job, number: int, run: Run, simulation: Simulation) -> Row:
    outcome, players = run.outcome, simulation.players
    assert outcome and players, run.reply
    found = (run.leaked, run.wrong_winner, run.wrong_amount, run.unfinished, run.stray, False)
    script = players.script
    return Row(
        job.source,
        tuple(fault for fault, happened in zip(FAULTS, found, strict=True) if happened),
        _command(job, number, run.name),
        " ".join(run.leaks),
        repr((script.setup.players, [step.actual for step in script.steps])),
        outcome.taps,
        outcome.questions,
        outcome.presses,
        sum(isinstance(step.event, Raise) for step in script.steps),
        sum(seat.status in ("in", "mucked") for seat in script.hand.seats) > 1,
        bool(script.hand.result and len(script.hand.result.pots) > 1),
        players.bets_off_the_pads > 0,
    )


def _command(job: Job, number: int, name: str = "") -> str:
    if job.recorded:
        hands = f"{HANDS / job.source} --only '{name}'"
    else:
        hands = f"--game {job.source} --players {job.players} --hands {number}"
    chips = f" --chips {','.join(job.chips)}" if job.chips else ""
    table = f"--layout {job.layout} --habits {job.habits} --noise {job.noise}"
    return f"dealerbox simulate {hands} --seed {job.seed} {table}{chips}"

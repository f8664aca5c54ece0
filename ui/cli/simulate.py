"""`dealerbox simulate`: act hands out on the pretend table, and report what the box saw."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dealerbox.games.format import MOST_SEATS
from dealerbox.plain_text import plain
from dealerbox.refusal import Refusal
from dealerbox.words import counted

if TYPE_CHECKING:
    from hw_mocks.runs import SimulationRunner
    from hw_mocks.verdicts import Run


def simulate(
    files: Annotated[
        list[Path] | None,
        typer.Argument(help="PHH files, or .jsonl files of traces. Without any, bots play."),
    ] = None,
    layout: Annotated[str, typer.Option(help="touch, one-reader or full.")] = "full",
    noise: Annotated[str, typer.Option(help="none, typical, rough, slow or two-cards.")] = "none",
    habits: Annotated[str, typer.Option(help="The players': tidy, coached or home.")] = "tidy",
    chips: Annotated[str, typer.Option(help="The denominations, such as 1,5,25.")] = "",
    seed: Annotated[int, typer.Option(help="The same seed gives the same run.")] = 0,
    players: Annotated[int, typer.Option(min=2, max=MOST_SEATS, help="How many bots.")] = 7,
    hands: Annotated[int, typer.Option(min=1, help="How many hands the bots play.")] = 10,
    game: Annotated[str, typer.Option(help="What the bots play.")] = "seven-card-stud",
    json: Annotated[bool, typer.Option("--json", help="One JSON object a hand.")] = False,
    only: Annotated[str, typer.Option(help="Play only the record or trace of this name.")] = "",
    timeline: Annotated[
        bool, typer.Option("--timeline", help="Tell each move, question and tap, on stderr.")
    ] = False,
) -> None:
    """Act hands out on a pretend table, through the real drivers and sensing."""
    from dealerbox.phh.reply import as_json
    from hw_mocks import runs
    from hw_mocks.devices import rig
    from hw_mocks.devices.noise import profile
    from hw_mocks.people.habits import habits_named
    from ui.system.folders import own_catalogue

    rig.layout(layout, seats=2)  # refuses a wrong name before any hand is played
    runner = runs.SimulationRunner(
        layout,
        profile(noise),
        seed,
        _denominations(chips),
        own_catalogue(),
        habits_named(habits),
        write=_to_stderr if timeline else None,
    )
    if only and not files:
        raise Refusal("--only picks a hand from a file, so name the file too.")
    failed, count = False, 0
    for run in _from_files(runner, files, only) if files else runner.bots(game, players, hands):
        failed = failed or run.reply["status"] == "refused" or run.leaked or not run.agrees
        count += 1
        print(as_json(run.reply) if json else plain(_in_words(run)), flush=True)
    if only and not count:
        raise Refusal(f"No hand in those files is called {only!r}.")
    raise typer.Exit(int(failed))


def _from_files(runner: "SimulationRunner", files: Sequence[Path], only: str) -> Iterator["Run"]:
    """Every file is checked before the first hand is played."""
    from dealerbox.phh.files import read_hands
    from hw_mocks.people.habits import HABITS
    from hw_mocks.trace_files import is_trace_file, read_traces

    of_traces = [path for path in files if is_trace_file(path)]
    if not of_traces:
        hands = read_hands(*files)
        return runner.records((name, fields) for name, fields in hands if only in ("", name))
    if len(of_traces) < len(files):
        raise Refusal("Give traces or hand histories, but not both at once.")
    if runner.layout != "full" or runner.chips or runner.habits is not HABITS["tidy"]:
        raise Refusal("A trace is played on the full layout, and has its own chips and habits.")
    return (runner.trace(trace) for trace in read_traces(*files) if only in ("", trace.name))


def _to_stderr(line: str) -> None:
    print(plain(line), file=sys.stderr)


def _denominations(text: str) -> tuple[str, ...]:
    words = tuple(text.replace(",", " ").split())
    if text and not words:
        raise Refusal("Write the chips' values like 1,5,25.")
    return words


def _in_words(run: "Run") -> str:
    reply, outcome = run.reply, run.outcome
    if outcome is None or reply["status"] == "refused":
        return f"{run.name}: refused. {reply['message']}"
    hand = outcome.hand
    won = hand.result.won if hand.result else ()
    names = run.true or hand
    paid = [f"{names.name(n)} wins {hand.money(amount)}" for n, amount in enumerate(won) if amount]
    ending = ", ".join(paid) or ("nobody wins" if hand.result else "not finished")
    presses = "1 press" if outcome.presses == 1 else f"{outcome.presses} presses"
    effort = f"{counted(outcome.taps, 'tap')}, {counted(outcome.questions, 'question')}, {presses}"
    warning = "" if run.agrees else " NOT AS PLAYED."
    if run.leaked:
        warning += f" NAMED WHILE FACE DOWN: {' '.join(run.leaks)}."
    return f"{run.name}: {ending}. {effort}.{warning}"

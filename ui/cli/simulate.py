"""`dealerbox simulate`: act hands out on the pretend table, and report what the box saw."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dealerbox.games.format import MOST_SEATS
from dealerbox.plain_text import plain
from dealerbox.refusal import Refusal
from dealerbox.words import counted

if TYPE_CHECKING:
    from hw_mocks.runs import Run


def simulate(
    files: Annotated[
        list[Path] | None, typer.Argument(help="PHH files. Without any, bots play.")
    ] = None,
    layout: Annotated[str, typer.Option(help="touch, one-reader or full.")] = "full",
    noise: Annotated[str, typer.Option(help="none, typical, rough or slow.")] = "none",
    chips: Annotated[str, typer.Option(help="The denominations, such as 1,5,25.")] = "",
    seed: Annotated[int, typer.Option(help="The same seed gives the same run.")] = 0,
    players: Annotated[int, typer.Option(min=2, max=MOST_SEATS, help="How many bots.")] = 7,
    hands: Annotated[int, typer.Option(min=1, help="How many hands the bots play.")] = 10,
    game: Annotated[str, typer.Option(help="What the bots play.")] = "seven-card-stud",
    json: Annotated[bool, typer.Option("--json", help="One JSON object a hand.")] = False,
) -> None:
    """Act hands out on a pretend table, through the real drivers and sensing."""
    from dealerbox.phh.files import read_hands
    from dealerbox.phh.reply import as_json
    from hw_mocks import runs
    from hw_mocks.devices import rig
    from hw_mocks.devices.noise import profile
    from ui.system.folders import own_catalogue

    rig.layout(layout, seats=2)  # refuses a wrong name before any hand is played
    runner = runs.SimulationRunner(
        layout, profile(noise), seed, _denominations(chips), own_catalogue()
    )
    played = runner.records(read_hands(*files)) if files else runner.bots(game, players, hands)
    refused = False
    for run in played:
        refused = refused or run.reply["status"] == "refused"
        print(as_json(run.reply) if json else plain(_in_words(run)), flush=True)
    raise typer.Exit(int(refused))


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
    paid = [f"{run.names[n]} wins {hand.money(amount)}" for n, amount in enumerate(won) if amount]
    ending = ", ".join(paid) or ("nobody wins" if hand.result else "not finished")
    presses = "1 press" if outcome.presses == 1 else f"{outcome.presses} presses"
    effort = f"{counted(outcome.taps, 'tap')}, {counted(outcome.questions, 'question')}, {presses}"
    warning = "" if run.agrees else " NOT AS PLAYED."
    return f"{run.name}: {ending}. {effort}.{warning}"

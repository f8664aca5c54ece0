"""`dealerbox train`: drills, whole hands and the audition, in a terminal or on the screen."""

from contextlib import closing
from itertools import islice
from pathlib import Path
from random import Random, randrange
from typing import TYPE_CHECKING, Annotated

import typer

from dealerbox.refusal import Refusal
from ui.cli.reading_journal import read_journal
from ui.cli.table import Fullscreen, Rotate, Size, open_screen
from ui.system.folders import own_catalogue

if TYPE_CHECKING:
    from dealerbox.training.sitting import Sitting
    from dealerbox.training.trainee import Trainee

MOST_FROM_A_FILE = 1000
WHAT = "A drill, or mixed, deal, again, audition or progress. With none, list them."


def train(
    what: Annotated[str, typer.Argument(help=WHAT)] = "",
    name: Annotated[str, typer.Option(help="Whose progress this is. It is remembered.")] = "",
    rules: Annotated[str, typer.Option(help="A preset of house rules. It is remembered.")] = "",
    level: Annotated[int | None, typer.Option(min=1, help="Instead of your own level.")] = None,
    count: Annotated[
        int | None, typer.Option(min=1, max=1000, help="How many questions, or hands.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed asks the same again.")] = None,
    game: Annotated[str, typer.Option(help="For `deal`: which game.")] = "",
    file: Annotated[Path | None, typer.Option(help="For `again`: a PHH file.")] = None,
    lesson: Annotated[bool, typer.Option("--lesson", help="Only read a drill's lesson.")] = False,
    screen: Annotated[bool, typer.Option("--screen", help="Train on the touchscreen.")] = False,
    size: Size = "",
    fullscreen: Fullscreen = False,
    rotate: Rotate = None,
) -> None:
    """Learn to deal, from the ranking of hands to a mock audition."""
    from dealerbox.training.drills import DRILLS, drill_named
    from dealerbox.training.trainee import QUESTIONS, Trainee
    from ui.app.training_record import open_progress
    from ui.cli import train_terminal

    what = what.strip().lower() or ("again" if file else "deal" if game else "")
    drill = None if what in ("", *train_terminal.MODES) else drill_named(what)
    if (lesson or level) and not drill:
        raise Refusal(f"--lesson and --level need a drill, such as {next(iter(DRILLS))}.")
    if (game and what != "deal") or (file and what != "again"):
        raise Refusal("--game goes with `train deal`, and --file with `train again`.")
    if screen and what:
        raise Refusal("With --screen, choose what to practise on the screen.")
    seed = randrange(10**9) if seed is None else seed
    with closing(open_progress()) as progress:
        if progress.notice:
            typer.echo(progress.notice, err=True)
        trainee = Trainee(progress, name, rules)
        if screen:
            _on_screen(size, fullscreen, rotate, progress.notice)
        elif not what:
            train_terminal.show_menu(trainee)
        elif what == "progress":
            train_terminal.show_progress(trainee)
        elif drill and lesson:
            train_terminal.teach(trainee, drill)
        elif drill:
            sitting = trainee.drill(drill, seed, count or QUESTIONS, level or 0)
            if trainee.new_to(drill):
                train_terminal.teach(trainee, drill)
            train_terminal.sit(sitting)
        else:
            train_terminal.sit(_sitting(trainee, what, seed, count, game, file))


def _sitting(
    trainee: "Trainee", mode: str, seed: int, count: int | None, game: str, file: Path | None
) -> "Sitting":
    from dealerbox.training import replay_practice
    from dealerbox.training.trainee import QUESTIONS

    if mode == "mixed":
        return trainee.mixed(seed, count or QUESTIONS)
    if mode == "deal":
        return trainee.whole_hands(seed, game, count or 1)
    if mode == "audition":
        return trainee.audition(seed)
    hands = (
        list(islice(replay_practice.from_file(file, own_catalogue()), MOST_FROM_A_FILE))
        if file
        else read_journal(replay_practice.last_evening, lambda _: ())
    )
    return trainee.again(Random(seed).sample(hands, min(count or 1, len(hands))), seed)


def _on_screen(size: str, fullscreen: bool, rotate: int | None, notice: str) -> None:
    from ui.app.assembly import assembled
    from ui.touch.window import run

    open_screen(size, fullscreen, rotate)
    from ui.touch.pages.training.home import TableUnderTraining

    with assembled() as assembly:
        run(assembly, TableUnderTraining(notice))

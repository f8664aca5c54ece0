"""`dealerbox replay`: play hand histories through the engine."""

from pathlib import Path
from typing import Annotated

import typer


def replay(
    files: Annotated[list[Path], typer.Argument(help="PHH files, of one hand or many.")],
    rules: Annotated[str, typer.Option(help="A preset to use instead of each hand's own.")] = "",
    json: Annotated[bool, typer.Option("--json", help="One JSON object a hand.")] = False,
) -> None:
    """Play hand histories through the rules, and say what happens and why."""
    from dealerbox.games.house_rules import preset
    from dealerbox.phh.files import read_hands
    from ui.cli.replay_report import replay_and_print
    from ui.system.folders import own_catalogue

    if rules:
        preset(rules)  # refuses a wrong name once, and not for each hand
    catalogue, status = own_catalogue(), 0
    for name, fields in read_hands(*files):
        if not replay_and_print(name, fields, catalogue, rules, json=json):
            status = 1
    raise typer.Exit(status)

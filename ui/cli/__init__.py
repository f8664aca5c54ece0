"""The `dealerbox` command. Each subcommand has a module, which imports heavy things only to run."""

import sys

import typer

from dealerbox.refusal import Refusal
from firmware_bridge.errors import WiringError
from ui.cli.doctor import doctor
from ui.cli.export import export
from ui.cli.games import games
from ui.cli.judge import judge
from ui.cli.ledger import ledger
from ui.cli.replay import replay
from ui.cli.scan import scan
from ui.cli.table import table

app = typer.Typer(
    help="A dealer's assistant for a real poker table.",
    add_completion=False,
    pretty_exceptions_enable=False,  # a traceback's locals could show a hidden card
    rich_markup_mode=None,
)

app.callback(invoke_without_command=True)(table)
app.command()(games)
app.command()(judge)
app.command()(replay)
app.command()(export)
app.command()(ledger)


app.command()(scan)
app.command()(doctor)


def main() -> None:
    try:
        app()
    except (Refusal, WiringError) as refusal:
        print(f"dealerbox: {refusal}", file=sys.stderr)
        sys.exit(2)

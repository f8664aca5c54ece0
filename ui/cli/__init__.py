"""The `dealerbox` command. Each subcommand has a module, which imports heavy things only to run."""

import io
import sys

import typer

from dealerbox.refusal import Refusal
from firmware_bridge.errors import WiringError
from ui.cli.backup import backup, restore
from ui.cli.demo import demo
from ui.cli.doctor import doctor
from ui.cli.export import export
from ui.cli.games import games
from ui.cli.judge import judge
from ui.cli.ledger import ledger
from ui.cli.replay import replay
from ui.cli.room import room
from ui.cli.scan import scan
from ui.cli.simulate import simulate
from ui.cli.table import table
from ui.cli.train import train

app = typer.Typer(
    help="A dealer's assistant for a real poker table.",
    add_completion=False,
    pretty_exceptions_enable=False,  # a traceback's locals could show a hidden card
    rich_markup_mode=None,
)

app.callback(invoke_without_command=True)(table)
_POKER = games, judge, replay, simulate, demo, export, ledger, train
_THE_BOX = scan, doctor, room, backup, restore
for command in *_POKER, *_THE_BOX:
    app.command()(command)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for names that the locale lacks
    try:
        app()
    except (Refusal, WiringError) as refusal:
        print(f"dealerbox: {refusal}", file=sys.stderr)
        sys.exit(2)

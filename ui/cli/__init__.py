"""The `dealerbox` command. Each subcommand has a module, which imports heavy things only to run."""

import sys

import typer

from dealerbox.refusal import Refusal
from ui.cli.replay import replay

app = typer.Typer(
    help="A dealer's assistant for a real poker table.",
    add_completion=False,
    pretty_exceptions_enable=False,  # a traceback's locals could show a hidden card
    rich_markup_mode=None,
)


@app.callback()
def table() -> None:
    """With no command, open the table."""


app.command()(replay)


def main() -> None:
    try:
        app()
    except Refusal as refusal:
        print(f"dealerbox: {refusal}", file=sys.stderr)
        sys.exit(2)

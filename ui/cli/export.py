"""`dealerbox export`: the journal's finished hands as PHH, with public cards only."""

from pathlib import Path
from typing import Annotated

import typer

from dealerbox.refusal import Refusal
from ui.folders import journal_path


def export(
    file: Annotated[Path | None, typer.Argument(help="A new file; by default, print.")] = None,
    evening: Annotated[
        int | None, typer.Option(help="One evening, as `ledger` numbers them.")
    ] = None,
) -> None:
    """Write the finished hands as PHH. Cards that were never shown are not in it."""
    from dealerbox.journal import read_entries
    from dealerbox.phh.writer import journal_text

    evenings = [each for each in read_entries(journal_path()) if evening in (None, each[0])]
    text = journal_text(evenings)
    if not text:
        where = "the journal" if evening is None else f"evening {evening}"
        raise Refusal(f"There is no finished hand in {where}.")
    if file is None:
        typer.echo(text.encode(), nl=False)  # TOML is UTF-8, whatever the terminal is
        return
    try:
        with file.open("x", encoding="utf-8") as stream:
            stream.write(text)
    except OSError as error:
        raise Refusal(f"{file}: {error.strerror}. Nothing was written.") from None

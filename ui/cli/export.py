"""`dealerbox export`: the journal's finished hands as PHH, with public cards only."""

from pathlib import Path
from typing import Annotated

import typer

from dealerbox.refusal import Refusal
from ui.system.folders import journal_path


def export(
    file: Annotated[Path | None, typer.Argument(help="A new file; by default, print.")] = None,
    number: Annotated[
        int | None, typer.Option("--evening", help="One evening, as `ledger` numbers them.")
    ] = None,
) -> None:
    """Write the finished hands as PHH. Cards that were never shown are not in it."""
    from dealerbox.phh.writer import journal_text
    from dealerbox.storage.journal import read_entries

    evenings = [each for each in read_entries(journal_path()) if number in (None, each[0])]
    text = journal_text(evenings)
    if not text:
        where = "the journal" if number is None else f"evening {number}"
        raise Refusal(f"There is no finished hand in {where}.")
    if file is None:
        typer.echo(text.encode(), nl=False)  # TOML is UTF-8, whatever the terminal is
        return
    try:
        with file.open("x", encoding="utf-8") as stream:
            stream.write(text)
    except OSError as error:
        raise Refusal(f"{file}: {error.strerror}. Nothing was written.") from None

"""`dealerbox export`: the journal's finished hands as PHH, with public cards only."""

import os
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from dealerbox.refusal import Refusal


def export(
    file: Annotated[Path | None, typer.Argument(help="A new file; by default, print.")] = None,
    number: Annotated[
        int | None, typer.Option("--evening", help="One evening, as `ledger` numbers them.")
    ] = None,
) -> None:
    """Write the finished hands as PHH. Cards that were never shown are not in it."""
    from ui.cli.reading_journal import read_journal

    if file is not None and os.path.lexists(file):
        raise Refusal(f"{file}: File exists. Nothing was written.")
    read_journal(partial(_export, file, number), lambda gaps: gaps)


def _export(file: Path | None, number: int | None, journal: Path) -> list[str]:
    """Returns what earlier damage has left out. If it meets damage, nothing has been written."""
    from dealerbox.phh.writer import hand_texts
    from dealerbox.storage.journal import read_entries, read_evenings
    from dealerbox.storage.salvage.words import lasting_gaps
    from dealerbox.whole_files import write_whole

    if file is None:  # what has been printed cannot be taken back, so look for damage first
        for _ in read_entries(journal, only=number):
            pass
    first_and_last = () if number is None else (number, number)
    gaps = lasting_gaps(read_evenings(journal, *first_and_last))
    texts = (text.encode() for text in hand_texts(read_entries(journal, only=number)))
    first = next(texts, None)
    if first is None:
        where = "the journal" if number is None else f"evening {number}"
        raise Refusal(" ".join([f"There is no finished hand in {where}.", *gaps]))
    if file is None:
        for text in chain([first], texts):
            typer.echo(text, nl=False)  # TOML is UTF-8, whatever the terminal is
    else:
        write_whole(file, chain([first], texts), private=False)
    return gaps

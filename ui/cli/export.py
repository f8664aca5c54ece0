"""`dealerbox export`: the journal's finished hands as PHH, with public cards only."""

from collections.abc import Iterable
from contextlib import ExitStack
from itertools import chain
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
    from dealerbox.phh.writer import hand_texts
    from dealerbox.storage.journal import read_entries

    texts = hand_texts(read_entries(journal_path(), only=number))
    first = next(texts, None)
    if first is None:
        where = "the journal" if number is None else f"evening {number}"
        raise Refusal(f"There is no finished hand in {where}.")
    if file is None:
        for text in chain([first], texts):
            typer.echo(text.encode(), nl=False)  # TOML is UTF-8, whatever the terminal is
    else:
        _write_new_file(file, chain([first], texts))


def _write_new_file(file: Path, texts: Iterable[str]) -> None:
    """A file that could not be finished is removed, as it would pass for a whole export."""
    try:
        with ExitStack() as on_failure:
            with file.open("x", encoding="utf-8") as stream:
                on_failure.callback(file.unlink)
                stream.writelines(texts)
            on_failure.pop_all()
    except OSError as error:
        raise Refusal(f"{file}: {error.strerror}. Nothing was written.") from None

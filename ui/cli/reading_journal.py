"""For the commands that only read the journal: damage to it must not hide what can be read."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import typer

from ui.system.folders import data_folder, journal_path

T = TypeVar("T")

DAMAGED = (
    "The journal is damaged, empty or missing. This is from all that can be read of it and of the "
    "automatic backups. Open the table to repair it."
)


def read_journal(read: Callable[[Path], T], lasting_losses: Callable[[T], Iterable[str]]) -> T:
    """If `read` meets damage, it is called again on a salvaged copy. Nothing is changed.

    Whatever has been lost, now or in an earlier repair, is said on standard error.
    """
    from dealerbox.storage.journal import Damaged
    from dealerbox.storage.recovery import check_not_emptied, salvaged_copy
    from dealerbox.storage.salvage.words import NOTHING_LOST, account_of

    with suppress(Damaged):
        check_not_emptied(data_folder())
        found = read(journal_path())
        _warn(lasting_losses(found))
        return found
    with salvaged_copy(data_folder()) as (copy, salvaged):
        account = account_of(salvaged)
        _warn([DAMAGED, *(line for line in account if line != NOTHING_LOST)])
        found = read(copy)
        _warn(line for line in lasting_losses(found) if line not in account)
        return found


def _warn(lines: Iterable[str]) -> None:
    for line in lines:
        typer.echo(f"dealerbox: {line}", err=True)

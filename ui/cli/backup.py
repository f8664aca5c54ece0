"""`dealerbox backup` and `dealerbox restore`."""

from pathlib import Path
from typing import Annotated

import typer


def backup(folder: Annotated[Path, typer.Argument(help="Where to put it.")]) -> None:
    """Copy the evenings, games, decks and wiring into a new backup."""
    from datetime import date

    from dealerbox.storage.backup import back_up, back_up_salvaged
    from dealerbox.storage.journal import Damaged
    from dealerbox.storage.salvage.words import account_of
    from ui.system.folders import data_folder

    try:
        print(f"Backed up to {back_up(data_folder(), folder, date.today())}.")
    except Damaged as damaged:
        typer.echo(f"dealerbox: {damaged} Open the table to repair it.", err=True)
        made, salvaged = back_up_salvaged(data_folder(), folder, date.today())
        print(f"All that could be read is backed up to {made}.", *account_of(salvaged), sep="\n")
        raise typer.Exit(1) from None


def restore(
    folder: Annotated[Path, typer.Argument(help="One backup, or a folder given to `backup`.")],
) -> None:
    """Put a backup in place of the present data, which is set aside and kept."""
    from dealerbox.storage.backup import restore as put_back
    from dealerbox.storage.backup_reading import BACKUPS, backups, is_backup
    from dealerbox.storage.damage_report import read_report
    from ui.system.folders import data_folder

    chosen = folder
    if not is_backup(folder):
        chosen = next(iter(backups(folder.parent if folder.name == BACKUPS else folder)), folder)
    aside = put_back(chosen, data_folder())
    kept = f" What was there before is in {aside}." if aside else ""
    print(f"Restored {chosen}.{kept}")
    if damage := read_report(data_folder()):
        print("That backup was damaged, so all that could be read of it was taken.")
        print(*damage.lines, sep="\n")

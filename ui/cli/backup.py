"""`dealerbox backup` and `dealerbox restore`."""

from pathlib import Path
from typing import Annotated

import typer


def backup(folder: Annotated[Path, typer.Argument(help="Where to put it.")]) -> None:
    """Copy the evenings, games, decks and wiring into a new backup."""
    from datetime import date

    from dealerbox.storage.backup import back_up
    from ui.system.folders import data_folder

    print(f"Backed up to {back_up(data_folder(), folder, date.today())}.")


def restore(
    folder: Annotated[Path, typer.Argument(help="One backup, or a folder given to `backup`.")],
) -> None:
    """Put a backup in place of the present data, which is set aside and kept."""
    from dealerbox.storage import backup as backups
    from ui.system.folders import data_folder

    chosen = folder
    if not (folder / backups.JOURNAL).exists():
        place = folder.parent if folder.name == backups.BACKUPS else folder
        chosen = next(iter(backups.backups(place)), folder)
    aside = backups.restore(chosen, data_folder())
    kept = f" What was there before is in {aside}." if aside else ""
    print(f"Restored {chosen}.{kept}")

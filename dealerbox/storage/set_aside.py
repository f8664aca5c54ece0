"""Moving a damaged database out of the way, so that a new one can be begun. Nothing is deleted."""

from itertools import count
from pathlib import Path

from dealerbox.whole_files import make_private_folder


def set_aside(database: Path, label: str) -> Path:
    """Move it to a new folder beside it, and return that.

    SQLite's own files, such as `-wal`, go first. If the power failed with one of them left behind
    and the database gone, it would be lost to the new database of the same name.
    """
    folder = free_folder(database.parent, label)
    for file in (*database.parent.glob(f"{database.name}-*"), database):
        file.rename(folder / file.name)
    return folder


def free_folder(place: Path, label: str) -> Path:
    """Make `label-1`, or the next number that is free."""
    names = (place / f"{label}-{number}" for number in count(1))
    folder = next(name for name in names if not name.exists())
    make_private_folder(folder)
    return folder

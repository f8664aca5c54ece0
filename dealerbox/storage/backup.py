"""Copies of the data folder, and putting one back.

A backup is written to a hidden folder and renamed when it is complete, so an unfinished one is
never offered. Restoring deletes nothing: what was there is set aside as one more backup. After a
power cut at any step of a restore, `finish_restore` completes it. Backups are ordered by number and
not by date, because a Pi's clock jumps.
"""

import os
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

from dealerbox.refusal import Refusal
from dealerbox.storage.journal import check_whole, claim, read_evenings

BACKUPS = "dealerbox-backups"
JOURNAL = "journal.db"
KEPT = ("*.db", "*.toml", "*.json", "voice.txt", "games")  # the web page's token stays on the box
SQLITE_COMPANIONS = ("*.db-wal", "*.db-shm", "*.db-journal")

# A restore goes through three folders within the data folder. The checked copy of the backup is put
# in WAITING. The present files are moved to OUTGOING, and WAITING is then renamed INCOMING, whose
# files are moved into place. So the folders that exist after a power cut say how far it had got.
_WAITING, _OUTGOING, _INCOMING = ".restore-waiting", ".restore-outgoing", ".restore-incoming"


def back_up(data: Path, place: Path, today: date) -> Path:
    """Make a new backup under `place`. Safe while the table is playing."""
    if not (data / JOURNAL).exists():
        raise Refusal(f"There is nothing to back up yet in {data}.")
    if not place.is_dir():
        raise Refusal(f"There is no folder {place}.")
    with _trying("The backup failed"):
        backup = _next_backup(place, today.isoformat())
        _copy(data, backup)
    return backup


def backups(place: Path) -> list[Path]:
    """The newest first."""
    found = [path for path in (place / BACKUPS).glob("*") if re.match("[0-9]+-", path.name)]
    return sorted(found, key=_number, reverse=True)


def prepare_restore(backup: Path, data: Path) -> None:
    """Check a backup and copy it in beside the present data, which is not touched."""
    if not (backup / JOURNAL).is_file():
        raise Refusal(f"{backup} is not a backup: it has no {JOURNAL}.")
    with _trying("That backup cannot be restored"):
        shutil.rmtree(data / _WAITING, ignore_errors=True)
        _copy(backup, data / _WAITING, check_journal=True)


def finish_restore(data: Path) -> Path | None:
    """Before the journal is opened: swap in a prepared backup. Returns where the old data went."""
    if not (data / _WAITING).exists() and not (data / _INCOMING).exists():
        return None
    with _trying("The restore could not be finished"), claim(data / JOURNAL):
        return _swap(data)


def restore(backup: Path, data: Path) -> Path | None:
    """Both steps at once, with the table closed."""
    with _trying("The restore could not be finished"), claim(data / JOURNAL):
        _swap(data)
        prepare_restore(backup, data)
        return _swap(data)


def _swap(data: Path) -> Path | None:
    waiting, outgoing, incoming = data / _WAITING, data / _OUTGOING, data / _INCOMING
    if waiting.exists():
        for path in _matching(data, KEPT + SQLITE_COMPANIONS):
            outgoing.mkdir(exist_ok=True)
            path.rename(outgoing / path.name)
        waiting.rename(incoming)
    aside = None
    if outgoing.exists():
        aside = outgoing.rename(_next_backup(data, "set-aside"))
    if incoming.exists():
        for path in list(incoming.iterdir()):
            path.rename(data / path.name)
        incoming.rmdir()
    _flush(data)
    return aside


def _copy(source: Path, target: Path, *, check_journal: bool = False) -> None:
    partial = target.with_name(".partial")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True)
    try:
        for path in _matching(source, KEPT):
            for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
                if file.is_file():
                    _copy_file(file, partial / file.relative_to(source))
        if check_journal:
            _check_journal(partial / JOURNAL, source)
        _flush(partial)
        partial.rename(target)
        _flush(target.parent)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def _copy_file(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.name == JOURNAL:
        _copy_database(source, target)
    elif source.suffix == ".db":
        try:
            _copy_database(source, target)
        except (sqlite3.DatabaseError, Refusal):  # damaged: copy it as it is, and carry on
            shutil.copyfile(source, target)
    else:
        shutil.copyfile(source, target)  # not its permissions, which a FAT stick cannot hold
    _flush(target)


def _copy_database(source: Path, target: Path) -> None:
    with (
        closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as original,
        closing(sqlite3.connect(target)) as copy,
    ):
        original.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # one file, readable on a read-only stick
        if copy.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise Refusal(f"{source} is damaged.")


def _check_journal(copy: Path, backup: Path) -> None:
    try:
        check_whole(copy)
        evenings = read_evenings(copy)
    except Refusal as refusal:
        raise Refusal(str(refusal).replace(str(copy), str(backup / JOURNAL))) from None
    if not evenings:
        raise Refusal(f"{backup / JOURNAL} holds no evening.")


def _matching(folder: Path, patterns: tuple[str, ...]) -> list[Path]:
    """Not hidden files, such as the "._journal.db" that a Mac leaves on a stick."""
    found = [path for pattern in patterns for path in folder.glob(pattern)]
    return sorted(path for path in found if not path.name.startswith("."))


def _next_backup(place: Path, label: str) -> Path:
    (place / BACKUPS).mkdir(exist_ok=True)
    number = max(map(_number, backups(place)), default=0) + 1
    return place / BACKUPS / f"{number:03}-{label}"


def _number(backup: Path) -> int:
    return int(backup.name.partition("-")[0])


def _flush(path: Path) -> None:
    handle = os.open(path, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


@contextmanager
def _trying(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise Refusal(f"{failure}: {getattr(error, 'strerror', None) or error}.") from None

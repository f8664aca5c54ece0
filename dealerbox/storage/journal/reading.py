"""Reading a journal of any format. It is safe while a table is playing, and never writes.

Whatever is read is checked. If it is not as it was written, or is missing, `Damaged` is raised.
"""

import math
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from dealerbox.storage.journal.records import Books, Entry, StoredEvening
from dealerbox.storage.journal.snapshot import Snapshot, opened


def read_evenings(
    path: Path, first: float = -math.inf, last: float = math.inf
) -> list[StoredEvening]:
    """The books of each evening with a number in that range: imported ones, then the others."""
    with opened(path) as journal:
        if journal is None:
            return []
        numbers = [number for number in journal.numbers() if first <= number <= last]
        return [journal.books(number).stored_evening() for number in numbers]


def read_entries(
    path: Path, *, only: int | None = None, newest_first: bool = False
) -> Iterator[tuple[int, float, list[Entry]]]:
    """Each evening's number, start and entries, or those of the evening numbered `only`.

    An evening's entries are not read until the caller asks for that evening.
    """
    with opened(path) as journal:
        if journal is None:
            return
        numbers = range(1, journal.last_number() + 1)
        for number in reversed(numbers) if newest_first else numbers:
            if only is None or number == only:
                started = journal.books(number).stored_evening().started
                yield number, started, entries_of(journal, number)


def read_evening_entries(path: Path, number: int) -> list[Entry]:
    with opened(path) as journal:
        return entries_of(journal, number) if journal else []


def check_whole(path: Path) -> None:
    """Raises `Damaged` unless every page and every record is sound. It takes seconds."""
    with opened(path) as journal:
        if journal is None:
            return
        if (verdict := journal.db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != b"ok":
            raise sqlite3.DatabaseError(" ".join(verdict.decode().split()))
        numbers = journal.numbers()
        (last_logged,) = journal.db.execute("SELECT max(night) FROM entries").fetchone()
        if last_logged is not None and last_logged not in numbers:
            raise sqlite3.DatabaseError("the books of the last evening are missing")
    for number in numbers:
        # A snapshot for each, since the table cannot empty its -wal file while one is open.
        with opened(path) as journal:
            assert journal
            journal.books(number).whole_books()
            for row in journal.entries_backwards(number):
                row.entry()


def entries_of(journal: Snapshot, evening: int) -> list[Entry]:
    return [row.entry() for row in journal.entries(evening)]


def entries_to_resume(journal: Snapshot, evening: int, books: Books) -> list[Entry]:
    """Those from the checkpoint at which the books were settled, or all if there is none there."""
    entries = []
    for row in journal.entries_backwards(evening):
        entries.append(entry := row.entry())
        if entry.checkpoint and entry.checkpoint.steps == books.settled_steps:
            break
    return entries[::-1]

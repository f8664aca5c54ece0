"""The rows of a damaged journal that are still right, by evening.

Entries wait in a temporary database, since years of them would not fit in a Pi's memory.
"""

import sqlite3
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Any

from msgspec import Struct

from dealerbox.evening import SetHouse
from dealerbox.storage.journal import format_1
from dealerbox.storage.journal.rows import BooksRow, EntryRow
from dealerbox.storage.journal.snapshot import MOST_EVENINGS, UNREADABLE
from dealerbox.storage.salvage.pages import records

# A table's rows are known by how many columns they have.
BOOKS, ENTRIES, FORMAT_1_BOOKS, FORMAT_1_ENTRIES = 10, 6, 5, 4
NOT_A_ROW = (*UNREADABLE, TypeError, ValueError, OverflowError)

_SCHEMA = """
CREATE TABLE entries (night, position, at, checksum, entry, PRIMARY KEY (night, position));
CREATE TABLE old_entries (sequence INTEGER PRIMARY KEY, night, at, entry);
CREATE INDEX old_entries_by_night ON old_entries (night);
"""


class EveningRemains(Struct):
    books: BooksRow | None
    entries: dict[int, EntryRow]  # by position
    entry_count: int | None = None  # how many there were, if the file itself shows that


class Remains:
    def __init__(self, path: Path | None) -> None:
        self._db = sqlite3.connect("")  # with no name, it is deleted on closing
        self._db.executescript(_SCHEMA)
        self.books: dict[int, BooksRow] = {}  # the latest version of each
        for row_id, columns in records(path) if path else ():
            with suppress(*NOT_A_ROW):
                self._add(row_id, columns)

    def close(self) -> None:
        self._db.close()

    def numbers(self) -> set[int]:
        """Of the evenings that have left a trace.

        Format 1 has no checksum to vouch for a number. So there one is believed only if the books
        and an entry agree on it, or if it follows on from one that is believed.
        """
        logged = {number for (number,) in self._db.execute("SELECT DISTINCT night FROM entries")}
        old = {number for (number,) in self._db.execute("SELECT DISTINCT night FROM old_entries")}
        if not old:
            return logged | set(self.books)
        last = max(old & set(self.books), default=0)
        while last + 1 in old | set(self.books):
            last += 1
        return set(range(1, last + 1))

    def evening(self, number: int) -> EveningRemains:
        rows = self._db.execute("SELECT * FROM entries WHERE night = ?", (number,))
        entries = {row.position: row for row in map(EntryRow._make, rows)}
        if entries or not self._old_rows(number):
            return EveningRemains(self.books.get(number), entries)
        return self._old_evening(number)

    def _add(self, row_id: int, columns: list[Any]) -> None:
        if len(columns) == BOOKS:
            self._add_books(BooksRow(row_id, float(columns[1]), *columns[2:]))
        elif len(columns) == ENTRIES:
            row = EntryRow(columns[1], columns[2], float(columns[3]), columns[4], columns[5])
            row.entry()
            self._db.execute("REPLACE INTO entries VALUES (?, ?, ?, ?, ?)", row)
        elif len(columns) == FORMAT_1_BOOKS and 0 < row_id <= MOST_EVENINGS:
            self._add_books(_old_books(row_id, columns))
        elif len(columns) == FORMAT_1_ENTRIES and isinstance(columns[1], int):
            self._db.execute("REPLACE INTO old_entries VALUES (?, ?, ?, ?)", (row_id, *columns[1:]))

    def _add_books(self, row: BooksRow) -> None:
        row.stored_evening()
        known = self.books.get(row.number, row)
        if (row.revision, row.entry_count) >= (known.revision, known.entry_count):
            self.books[row.number] = row

    def _old_evening(self, number: int) -> EveningRemains:
        """Format 1 numbered entries through the whole file, so find where this evening's begin."""
        rows = self._old_rows(number)
        first, end = self._old_opening(number), self._old_opening(number + 1)
        if first is None:  # it began somewhere in the gap after the evening before
            earlier = "SELECT max(sequence) FROM old_entries WHERE sequence < ?"
            first = (self._db.execute(earlier, (rows[0][0],)).fetchone()[0] or 0) + 1
            first = min(first, rows[0][0] - 1) if number > 1 else 1
        rows = [row for row in rows if row[0] >= first and (end is None or row[0] < end)]
        entries = _upgraded(number, [(sequence - first, at, text) for sequence, at, text in rows])
        count = None if end is None else end - first
        books = self.books.get(number)
        if books:
            # Its books do not say how many entries they follow, so take them to follow all.
            seen = rows[-1][0] - first + 1 if rows else 0
            books = _following(books, seen if count is None else count)
        return EveningRemains(books, entries, count)

    def _old_rows(self, number: int) -> list[Any]:
        query = "SELECT sequence, at, entry FROM old_entries WHERE night = ? ORDER BY sequence"
        return self._db.execute(query, (number,)).fetchall()

    def _old_opening(self, number: int) -> int | None:
        """The sequence number of an evening's first entry, which sets several things at once."""
        for sequence, at, text in self._old_rows(number)[:1]:
            with suppress(*NOT_A_ROW, IndexError):
                (row,) = format_1.upgraded_entries(number, [(at, text)])
                events = row.entry().steps[0].events
                if sequence == 1 or (isinstance(events[0], SetHouse) and len(events) > 1):
                    return int(sequence)
        return None


def _old_books(number: int, columns: list[Any]) -> BooksRow:
    _, started, settled_steps, books, settled = columns
    try:
        row = format_1.upgraded_books((number, started, settled_steps, books, settled), 0)
        row.whole_books()
    except UNREADABLE:
        row = format_1.upgraded_books((number, started, 0, books, books), 0)
        return row._replace(settled=b"")
    return row


def _following(books: BooksRow, entry_count: int) -> BooksRow:
    return books._replace(entry_count=entry_count).with_checksums()


def _upgraded(number: int, rows: list[tuple[int, Any, Any]]) -> dict[int, EntryRow]:
    """Each unbroken run of format 1's entries goes through the rewrites together."""
    found = {}
    readable = [row for row in rows if format_1.is_well_formed(*row[1:])]
    for _, pairs in groupby(enumerate(readable), key=lambda pair: pair[1][0] - pair[0]):
        run = [row for _, row in pairs]
        with suppress(*NOT_A_ROW):
            for row in format_1.upgraded_entries(number, [row[1:] for row in run], run[0][0]):
                with suppress(*NOT_A_ROW):
                    row.entry()
                    found[row.position] = row
    return found

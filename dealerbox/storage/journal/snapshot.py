"""A journal as it stood at one moment, as rows of today's format. It never writes to the file."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from msgspec import DecodeError

from dealerbox.refusal import Refusal
from dealerbox.storage.journal import format_1
from dealerbox.storage.journal.rows import FORMAT_VERSION, BadRow, BooksRow, EntryRow
from dealerbox.storage.journal.tally import Tally
from dealerbox.storage.sqlite_errors import is_out_of_reach

MOST_EVENINGS = 1_000_000  # a higher number than this can only be damage
UNREADABLE = (BadRow, DecodeError, UnicodeDecodeError)  # what reading a damaged row may raise


class Damaged(Refusal):
    """The file is not a sound journal. It has not been written to."""


class Snapshot:
    """It sees to it that no row is missing. A row's own checksum is checked when it is decoded."""

    def __init__(self, db: sqlite3.Connection, tally: Tally | None = None) -> None:
        self.db, self._tally = db, tally or Tally(None)

    def numbers(self) -> list[int]:
        """Of every evening that there should be: the imported ones, then those played here."""
        return [*range(-1, -self.imported_count() - 1, -1), *range(1, self.last_number() + 1)]

    def last_number(self) -> int:
        """Tonight's, or 0 if no evening has been played here."""
        last = self._count("SELECT max(number) FROM nights")
        if self._tally.last_number > last and self.has_its_own_tally():
            return self._tally.last_number
        return last

    def imported_count(self) -> int:
        count = self._count("SELECT -min(number) FROM nights")
        if self._tally.imported_count > count and self.has_its_own_tally():
            return self._tally.imported_count
        return count

    def has_its_own_tally(self) -> bool:
        """False if there is none, or if another journal has been copied in beside it."""
        query = "SELECT number, started FROM nights WHERE number BETWEEN 1 AND ? ORDER BY 1 DESC"
        latest = self.db.execute(f"{query} LIMIT 1", (self._tally.last_number,)).fetchone()
        return self._tally.exists and (latest is None or self._tally.reached(*latest) is not None)

    def books(self, number: int) -> BooksRow:
        row = BooksRow(*self._columns_of_books(number, len(BooksRow._fields)))
        if not isinstance(row.entry_count, int):
            raise BadRow(f"the books of evening {number} are not as they were written")
        reached = self._tally.reached(number, row.started)
        if reached and row.entry_count < reached.entries_in_books:
            raise BadRow(f"the latest books of evening {number} are missing")
        return row

    def entries_backwards(self, number: int) -> Iterator[EntryRow]:
        """An evening's entries, the newest first, each read only when it is asked for."""
        query = (
            "SELECT night, position, at, checksum, entry FROM entries "
            "WHERE night = ? ORDER BY sequence DESC"
        )
        left = self.entry_count(number)
        for row in map(EntryRow._make, self.db.execute(query, (number,))):
            left -= 1
            if (row.evening, row.position) != (number, left):
                raise BadRow(f"an entry of evening {number} is missing")
            yield row
        if left:
            raise BadRow(f"an entry of evening {number} is missing")

    def entries_from(self, number: int, first: int) -> Iterator[EntryRow]:
        """From a position to the evening's end, each read only when it is asked for."""
        query = (
            "SELECT night, position, at, checksum, entry FROM entries "
            "WHERE night = ? AND position >= ? ORDER BY sequence"
        )
        position = first
        for row in map(EntryRow._make, self.db.execute(query, (number, first))):
            if (row.evening, row.position) != (number, position):
                raise BadRow(f"an entry of evening {number} is missing")
            position += 1
            yield row
        if position < self.entry_count(number):
            raise BadRow(f"an entry of evening {number} is missing")

    def entries(self, number: int) -> list[EntryRow]:
        return list(self.entries_backwards(number))[::-1]

    def entry_count(self, number: int) -> int:
        query = "SELECT position + 1 FROM entries WHERE night = ? ORDER BY sequence DESC LIMIT 1"
        (count,) = self.db.execute(query, (number,)).fetchone() or (0,)
        books = self.books(number)
        reached = self._tally.reached(number, books.started)
        at_least = max(books.entry_count, reached.entries if reached else 0)
        if not isinstance(count, int) or count < at_least:
            raise BadRow(f"the last entries of evening {number} are missing")
        return count

    def _count(self, query: str) -> int:
        count = max(0, int(self.db.execute(query).fetchone()[0] or 0))
        if count > MOST_EVENINGS:
            raise BadRow("an evening has lost its number")
        return count

    def _columns_of_books(self, number: int, width: int) -> tuple[Any, ...]:
        columns = self.db.execute("SELECT * FROM nights WHERE number = ?", (number,)).fetchone()
        if columns is None or len(columns) != width or columns[0] != number:
            raise BadRow(f"the books of evening {number} are missing")
        return tuple(columns)


class Format1Snapshot(Snapshot):
    def books(self, number: int) -> BooksRow:
        return format_1.upgraded_books(self._columns_of_books(number, 5), self.entry_count(number))

    def entries_backwards(self, number: int) -> Iterator[EntryRow]:
        query = "SELECT at, entry FROM entries WHERE night = ? ORDER BY sequence"
        return reversed(
            format_1.upgraded_entries(number, self.db.execute(query, (number,)).fetchall())
        )

    def entries_from(self, number: int, first: int) -> Iterator[EntryRow]:
        return iter(self.entries(number)[first:])

    def entry_count(self, number: int) -> int:
        query = "SELECT count(*) FROM entries WHERE night = ?"
        return int(self.db.execute(query, (number,)).fetchone()[0])


def version_of(db: sqlite3.Connection, path: Path | None) -> int:
    """0 if nothing has been stored yet."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT_VERSION:
        raise Refusal(f"{path} was written by a newer dealerbox. Upgrade to open it.")
    if version < 1 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise BadRow("it has lost the number of its format")
    return version


@contextmanager
def opened(path: Path) -> Iterator[Snapshot | None]:
    """It is unaffected by later writes. None if nothing has been stored yet."""
    try:
        with ExitStack() as stack:
            tally = Tally(path)
            # On opening an empty file, SQLite would delete the -wal file beside it.
            has_bytes = path.exists() and path.stat().st_size > 0
            snapshot = _snapshot(path, tally, stack) if has_bytes else None
            if snapshot is None and (tally.last_number or tally.imported_count):
                raise Damaged(
                    f"The journal {path} is empty or missing, though evenings have been played."
                )
            yield snapshot
    except (OSError, sqlite3.Error, *UNREADABLE) as error:
        if is_out_of_reach(error):
            raise Refusal(f"The journal {path} cannot be read: {error}.") from None
        raise Damaged(f"The journal {path} cannot be read, as it is damaged: {error}.") from None


def _snapshot(path: Path, tally: Tally, stack: ExitStack) -> Snapshot | None:
    db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
    stack.callback(db.close)
    try:
        db.execute("PRAGMA schema_version")
    except sqlite3.OperationalError:
        db.close()
        db = stack.enter_context(closing(_connect_without_writing(path)))
    db.text_factory = bytes  # checksums are of the bytes, and bad UTF-8 is damage too
    # In pages. Each is read once, and SQLite's usual 2 MB would stay with every thread that reads.
    db.execute("PRAGMA cache_size = 16")
    db.execute("BEGIN")
    if tally.exists and _is_one_bit_off(db.execute("PRAGMA user_version").fetchone()[0]):
        raise BadRow("it has lost the number of its format")
    version = version_of(db, path)
    if not version:
        return None
    return Format1Snapshot(db, tally) if version == 1 else Snapshot(db, tally)


def _connect_without_writing(path: Path) -> sqlite3.Connection:
    """SQLite keeps an index of the -wal file beside it, which a full or read-only card cannot take.

    No table can be writing either, then, so it is safe to read without that and without locks.
    """
    address, wal = f"{path.resolve().as_uri()}?mode=ro", path.with_name(f"{path.name}-wal")
    if not wal.exists() or not wal.stat().st_size:
        return sqlite3.connect(f"{address}&immutable=1", uri=True)
    db = sqlite3.connect(f"{address}&vfs=unix-none", uri=True)
    db.execute("PRAGMA locking_mode = EXCLUSIVE")  # the index is then kept in memory
    return db


def _is_one_bit_off(version: int) -> bool:
    """A flipped bit must not pass for a newer format, so no format will have such a number."""
    return version > FORMAT_VERSION and (version ^ FORMAT_VERSION).bit_count() == 1

"""A journal as it stood at one moment, as rows of today's format. It never writes to the file."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec import DecodeError

from dealerbox.refusal import Refusal
from dealerbox.storage.journal import format_1
from dealerbox.storage.journal.rows import FORMAT_VERSION, BadRow, BooksRow, EntryRow

MOST_EVENINGS = 1_000_000  # a higher number than this can only be damage
UNREADABLE = (BadRow, DecodeError, UnicodeDecodeError)  # what reading a damaged row may raise


class Damaged(Refusal):
    """The file is not a sound journal. It has not been written to."""


class Snapshot:
    """It sees to it that no row is missing. A row's own checksum is checked when it is decoded."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def numbers(self) -> list[int]:
        """Of every evening that there should be: the imported ones, then those played here."""
        return [*range(-1, -self.imported_count() - 1, -1), *range(1, self.last_number() + 1)]

    def last_number(self) -> int:
        """Tonight's, or 0 if no evening has been played here."""
        return self._count("SELECT max(number) FROM nights")

    def imported_count(self) -> int:
        return self._count("SELECT -min(number) FROM nights")

    def books(self, number: int) -> BooksRow:
        return BooksRow(*self._columns_of_books(number, len(BooksRow._fields)))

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

    def entries(self, number: int) -> list[EntryRow]:
        return list(self.entries_backwards(number))[::-1]

    def entry_count(self, number: int) -> int:
        query = "SELECT position + 1 FROM entries WHERE night = ? ORDER BY sequence DESC LIMIT 1"
        (count,) = self.db.execute(query, (number,)).fetchone() or (0,)
        at_least = self.books(number).entry_count
        if not isinstance(count, int) or not isinstance(at_least, int) or count < at_least:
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
            yield _snapshot(path, stack) if path.exists() else None
    except (OSError, sqlite3.Error, *UNREADABLE) as error:
        if _out_of_reach(error):
            raise Refusal(f"The journal {path} cannot be read: {error}.") from None
        raise Damaged(f"The journal {path} cannot be read, as it is damaged: {error}.") from None


def _snapshot(path: Path, stack: ExitStack) -> Snapshot | None:
    db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
    stack.callback(db.close)
    try:
        db.execute("PRAGMA schema_version")
    except sqlite3.OperationalError:
        # Reading a WAL file needs an index beside it, which a read-only card cannot take.
        folder = Path(stack.enter_context(TemporaryDirectory()))
        for part in (path, *path.parent.glob(f"{path.name}-wal")):
            shutil.copyfile(part, folder / part.name)
        db = stack.enter_context(closing(sqlite3.connect(folder / path.name)))
    db.text_factory = bytes  # checksums are of the bytes, and bad UTF-8 is damage too
    db.execute("BEGIN")
    version = version_of(db, path)
    if not version:
        return None
    return Format1Snapshot(db) if version == 1 else Snapshot(db)


def _out_of_reach(error: BaseException) -> bool:
    """Locked, forbidden or on a failing card, rather than wrong inside."""
    if isinstance(error, sqlite3.OperationalError):
        return error.sqlite_errorcode != sqlite3.SQLITE_ERROR  # which is a lost table or column
    return isinstance(error, OSError)

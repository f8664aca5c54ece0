"""The journal's one writer. An entry and the books that it leads to are committed together."""

import fcntl
import sqlite3
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO

from msgspec.json import encode

from dealerbox.evening import Evening
from dealerbox.refusal import Refusal
from dealerbox.storage.journal.migration import migrate
from dealerbox.storage.journal.reading import entries_of, entries_to_resume
from dealerbox.storage.journal.records import Books, Entry, Loss
from dealerbox.storage.journal.rows import (
    ADD_ENTRY,
    PUT_BOOKS,
    SCHEMA,
    BooksRow,
    EntryRow,
    books_row,
    entry_row,
)
from dealerbox.storage.journal.snapshot import (
    UNREADABLE,
    Damaged,
    Format1Snapshot,
    Snapshot,
    opened,
    version_of,
)
from dealerbox.storage.journal.tally import Reached, Tally, note_reached, tally_path, write_tally
from dealerbox.whole_files import PRIVATE_FILE, make_private_folder

LOCKED_PATIENCE_MS = 5000
WRITE_VERSION_AT = 18  # in SQLite's header: 1 for a plain file, and 2 with a -wal


class Journal:
    """With no path it keeps nothing, for the demo, training and simulation.

    If the disk is full or read-only, even from the start, play goes on: entries wait in memory,
    `trouble` says why, and each `save` tries again.
    """

    def __init__(self, path: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self.path, self._clock = path, clock
        self.evening, self.trouble = 0, ""  # tonight's number, or 0 before the first evening
        self._started, self._entry_count, self._loss = 0.0, 0, Loss()  # tonight's
        self._unsaved_books: dict[int, BooksRow] = {}
        self._unsaved_entries: list[EntryRow] = []
        self._unsaved_tally: dict[int, Reached] = {}
        self._entries_in_books = 0
        self._last_books: Evening | None = None
        self._wal_is_due = False
        self._read_on_opening: tuple[list[Entry], Books] | None = None
        self._lock: IO[str] | None = None
        self._db: sqlite3.Connection | None = None
        with ExitStack() as on_failure:
            on_failure.callback(self.close)
            if path:
                self._lock_and_read(path)
            try:
                self._connect()
            except Damaged:
                raise
            except (OSError, sqlite3.Error, Refusal) as error:
                self._failed(error)
            on_failure.pop_all()

    def resume(self) -> tuple[list[Entry], Books]:
        """Tonight's books, and as many of its last entries as Undo can reach."""
        found, self._read_on_opening = self._read_on_opening, None
        if found:
            return found
        if not (self._db and self.evening):
            return [], Books()
        journal = Snapshot(self._db)
        books = journal.books(self.evening).whole_books()
        return entries_to_resume(journal, self.evening, books), books

    def entries(self) -> list[Entry]:
        """Those of tonight that have been saved."""
        return entries_of(Snapshot(self._db), self.evening) if self._db and self.evening else []

    def begin_evening(self) -> None:
        self.evening += 1
        self._entry_count, self._last_books, self._loss = 0, None, Loss()
        self._entries_in_books = 0

    def append(self, entry: Entry, books: Books) -> None:
        """Most entries are moves within a hand, which leave the books as they are."""
        evening, at = self.evening, self._clock()
        if self._entry_count == 0:
            self._started = at
        self._unsaved_entries.append(entry_row(evening, self._entry_count, at, encode(entry)))
        self._entry_count += 1
        if books.now is not self._last_books:
            row = books_row(evening, self._started, books, self._entry_count, loss=self._loss)
            self._unsaved_books[evening], self._last_books = row, books.now
            if not entry.checkpoint:  # the start of a hand moves no money in the books
                self._entries_in_books, self._wal_is_due = self._entry_count, True
        self._unsaved_tally[evening] = Reached(
            self._started, self._entry_count, self._entries_in_books, books.now.hands
        )
        self._read_on_opening = None
        self.save()

    def save(self) -> None:
        try:
            with self._connect() as db:
                db.executemany(PUT_BOOKS, self._unsaved_books.values())
                db.executemany(ADD_ENTRY, self._unsaved_entries)
        except (OSError, sqlite3.Error, Refusal) as error:
            self._failed(error)
        else:
            self._unsaved_books, self._unsaved_entries, self.trouble = {}, [], ""
            self._write_tally()
            if self._wal_is_due:
                self._empty_wal()

    def rows(self) -> list[tuple[object, ...]]:
        """All that is stored, with the entries last."""
        db = self._connect()
        rows = [*db.execute("SELECT * FROM nights"), *db.execute("SELECT * FROM entries")]
        return [tuple(c.decode() if isinstance(c, bytes) else c for c in row) for row in rows]

    def close(self) -> None:
        if self._unsaved_entries:
            self.save()
        for handle in self._db, self._lock:
            if handle:
                handle.close()

    def _write_tally(self) -> None:
        evenings, self._unsaved_tally = self._unsaved_tally, {}
        if self.path:
            for number, reached in evenings.items():
                note_reached(self.path, number, reached)

    def _empty_wal(self) -> None:
        """When money has moved, put all that is in SQLite's `-wal` file into the journal itself.

        So if that file is ever lost or cut, no more than the hand in play goes with it. A tap must
        not wait for a reader, so if one is in the way this is tried again after the next entry.
        """
        db = self._connect()
        db.execute("PRAGMA busy_timeout = 0")
        with suppress(sqlite3.Error):  # such as a full disk; the entries are safe where they are
            busy, *_ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            self._wal_is_due = bool(busy)
        db.execute(f"PRAGMA busy_timeout = {LOCKED_PATIENCE_MS}")

    def _lock_and_read(self, path: Path) -> None:
        """Read before anything is written, so that a damaged file is left just as it was found.

        The lock comes first: a file that another dealerbox is using must not be called damaged.
        """
        try:
            self._lock = claim(path)
        except OSError as error:
            self._failed(error)
        else:
            _check_writable_header(path)
        with opened(path) as journal:
            if journal and journal.last_number():
                row = journal.books(journal.last_number())
                books = row.whole_books()
                self.evening, self._started = row.number, row.started
                self._entry_count = journal.entry_count(row.number)
                reached = Tally(path).reached(row.number, row.started)
                self._entries_in_books = reached.entries_in_books if reached else row.entry_count
                self._loss = row.stored_evening().loss
                self._read_on_opening = entries_to_resume(journal, row.number, books), books

    def _connect(self) -> sqlite3.Connection:
        if self._db is None:
            if self.path:
                self._prepare_file(self.path)
            with ExitStack() as on_failure:
                db = sqlite3.connect(self.path or ":memory:", check_same_thread=False)
                on_failure.callback(db.close)
                db.text_factory = bytes
                db.execute("PRAGMA journal_mode = WAL")
                db.execute("PRAGMA synchronous = FULL")
                db.execute("PRAGMA cache_size = 64")  # pages; appending needs few
                if not version_of(db, self.path):
                    db.executescript(SCHEMA)
                on_failure.pop_all()
            self._db = db
        return self._db

    def _prepare_file(self, path: Path) -> None:
        self._lock = self._lock or claim(path)
        if not path.exists():
            write_tally(path, {}, 0)  # first, or on a full disk the empty file would look emptied
            path.touch(PRIVATE_FILE)  # SQLite gives its own files the same permissions
        with opened(path) as journal:
            is_old = isinstance(journal, Format1Snapshot)
            has_tally = journal is not None and journal.has_its_own_tally()
        if is_old:
            migrate(path)
        if is_old or not has_tally:
            begin_tally(path)

    def _failed(self, error: Exception) -> None:
        cause = str(getattr(error, "strerror", None) or error).rstrip(".")
        self.trouble = f"Not saving: {cause}. Play goes on, but a power cut would lose it."


def _check_writable_header(path: Path) -> None:
    """If this byte is wrong, SQLite passes the file as sound and yet never writes to it."""
    with suppress(OSError), path.open("rb") as file:
        if file.read(WRITE_VERSION_AT + 1)[WRITE_VERSION_AT:] not in (b"", b"\x01", b"\x02"):
            raise Damaged(f"The journal {path} cannot be read, as its header is damaged.")


def begin_tally(path: Path) -> None:
    """Count what a journal holds, in place of any tally that is there."""
    with suppress(OSError):
        tally_path(path).unlink(missing_ok=True)
    evenings, imported_count = {}, 0
    # Damage to an old evening must not be met here, where it would keep tonight from being saved.
    with suppress(Damaged), opened(path) as journal:
        if journal:
            imported_count = journal.imported_count()
            for number in range(1, journal.last_number() + 1):
                with suppress(*UNREADABLE):
                    row, count = journal.books(number), journal.entry_count(number)
                    hands = row.stored_evening().evening.hands
                    evenings[number] = Reached(row.started, count, row.entry_count, hands)
    with suppress(Refusal):
        write_tally(path, evenings, imported_count)


def claim(path: Path) -> IO[str]:
    """Keep every other dealerbox from a journal, until the result is closed."""
    make_private_folder(path.parent)
    path.with_suffix(".lock").touch(PRIVATE_FILE)
    lock = path.with_suffix(".lock").open("w")
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        lock.close()
        raise Refusal(f"Another dealerbox is already using {path}. Close it first.") from None
    return lock

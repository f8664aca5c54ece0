"""The journal's one writer. An entry and the books that it leads to are committed together."""

import fcntl
import sqlite3
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import IO

import msgspec

from dealerbox.evening import Evening
from dealerbox.refusal import Refusal
from dealerbox.storage.journal.reading import (
    FORMAT_VERSION,
    entries_of,
    entries_to_resume,
    latest_books,
    opened,
    version_of,
)
from dealerbox.storage.journal.records import Books, Entry

_SCHEMA = f"""
BEGIN;
CREATE TABLE nights (
    number INTEGER PRIMARY KEY,
    started REAL NOT NULL,
    settled_steps INTEGER NOT NULL,
    books TEXT NOT NULL,
    settled TEXT NOT NULL
);
CREATE TABLE entries (
    sequence INTEGER PRIMARY KEY,
    night INTEGER NOT NULL REFERENCES nights,
    at REAL NOT NULL,
    entry TEXT NOT NULL
);
CREATE INDEX entries_by_night ON entries (night);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""
_PUT_BOOKS = """
INSERT INTO nights VALUES (?, ?, ?, ?, ?) ON CONFLICT (number) DO UPDATE
SET settled_steps = excluded.settled_steps, books = excluded.books, settled = excluded.settled
"""
_ADD_ENTRY = "INSERT INTO entries (night, at, entry) VALUES (?, ?, ?)"


class Journal:
    """With no path it keeps nothing, for the demo, training and simulation.

    If the disk is full or read-only, even from the start, play goes on: entries wait in memory,
    `trouble` says why, and each `save` tries again.
    """

    def __init__(self, path: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self.path, self._clock = path, clock
        self.evening, self.trouble = 0, ""
        self._unsaved_books: dict[int, tuple[int, float, int, str, str]] = {}
        self._unsaved_entries: list[tuple[int, float, str]] = []
        self._last_books: Evening | None = None
        self._read_on_opening: tuple[list[Entry], Books] | None = None
        self._lock: IO[str] | None = None
        self._db: sqlite3.Connection | None = None
        if path:
            self._lock_and_read(path)
        try:
            self._connect()
        except (OSError, sqlite3.Error) as error:
            self._failed(error)

    def resume(self) -> tuple[list[Entry], Books]:
        """The latest evening's books, and as many of its last entries as Undo can reach."""
        found, self._read_on_opening = self._read_on_opening, None
        if found:
            return found
        _, books = latest_books(self._db)
        return entries_to_resume(self._db, self.evening, books), books

    def entries(self) -> list[Entry]:
        """Those of the latest evening that have been saved."""
        return entries_of(self._db, self.evening)

    def begin_evening(self) -> None:
        self.evening, self._last_books = self.evening + 1, None

    def append(self, entry: Entry, books: Books) -> None:
        """Most entries are moves within a hand, which leave the books as they are."""
        evening, at, text = self.evening, self._clock(), _json(entry)
        if books.now is not self._last_books:
            started = self._unsaved_books.get(evening, (evening, at))[1]
            row = evening, started, books.settled_steps, _json(books.now), _json(books.settled)
            self._unsaved_books[evening], self._last_books = row, books.now
        self._unsaved_entries.append((evening, at, text))
        self._read_on_opening = None
        self.save()

    def save(self) -> None:
        try:
            with self._connect() as db:
                db.executemany(_PUT_BOOKS, self._unsaved_books.values())
                db.executemany(_ADD_ENTRY, self._unsaved_entries)
        except (OSError, sqlite3.Error, Refusal) as error:
            self._failed(error)
        else:
            self._unsaved_books, self._unsaved_entries, self.trouble = {}, [], ""

    def rows(self) -> list[tuple[object, ...]]:
        """All that is stored, with the entries last."""
        db = self._connect()
        return [*db.execute("SELECT * FROM nights"), *db.execute("SELECT * FROM entries")]

    def close(self) -> None:
        if self._unsaved_entries:
            self.save()
        for handle in self._db, self._lock:
            if handle:
                handle.close()

    def _lock_and_read(self, path: Path) -> None:
        """Read before anything is written, so that a damaged file is left just as it was found.

        The lock comes first: a file that another dealerbox is using must not be called damaged.
        """
        with ExitStack() as on_failure:
            try:
                self._lock = on_failure.enter_context(claim(path))
            except OSError as error:
                self._failed(error)
            with opened(path) as db:
                self.evening, books = latest_books(db)
                self._read_on_opening = entries_to_resume(db, self.evening, books), books
            on_failure.pop_all()

    def _connect(self) -> sqlite3.Connection:
        if self._db is None:
            if self.path and not self._lock:
                self._lock = claim(self.path)
            with ExitStack() as on_failure:
                db = sqlite3.connect(self.path or ":memory:", check_same_thread=False)
                on_failure.callback(db.close)
                db.execute("PRAGMA journal_mode = WAL")
                db.execute("PRAGMA synchronous = FULL")
                db.execute("PRAGMA cache_size = 64")  # pages; appending needs few
                if not version_of(db, self.path):
                    db.executescript(_SCHEMA)
                on_failure.pop_all()
            self._db = db
        return self._db

    def _failed(self, error: Exception) -> None:
        cause = str(getattr(error, "strerror", None) or error).rstrip(".")
        self.trouble = f"Not saving: {cause}. Play goes on, but a power cut would lose it."


def claim(path: Path) -> IO[str]:
    """Keep every other dealerbox from a journal, until the result is closed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = path.with_suffix(".lock").open("w")
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        lock.close()
        raise Refusal(f"Another dealerbox is already using {path}. Close it first.") from None
    return lock


def _json(record: Entry | Evening) -> str:
    return msgspec.json.encode(record).decode()

"""The evening's record, in one SQLite file. Entries are appended, never changed.

Undo and corrections are entries too. Order comes from sequence numbers, because a Pi's clock
jumps. The journal holds only what the rules hold, so it has no hidden card in it.
"""

import fcntl
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, TypeAlias

import msgspec
from msgspec import Struct

from dealerbox import night as nights
from dealerbox.hand.events import Event, Move
from dealerbox.night import Night, NightEvent
from dealerbox.refusal import Refusal

FORMAT_VERSION = 1

AnyEvent: TypeAlias = Event | NightEvent

_SCHEMA = f"""
BEGIN;
CREATE TABLE nights (number INTEGER PRIMARY KEY, started REAL NOT NULL);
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


class Step(Struct, frozen=True, omit_defaults=True):
    """What one tap or one sensed move came to. Undo takes back a whole step."""

    label: str
    events: tuple[AnyEvent, ...]
    sensed: bool = False


class Entry(Struct, frozen=True, omit_defaults=True):
    """New steps. A correction first `drops` the latest few; an `undo` cancels the latest entry."""

    steps: tuple[Step, ...] = ()
    drops: int = 0
    undo: bool = False
    note: str = ""  # for a correction or an undo: what it did


class Standing:
    """The steps that stand after some entries, and how to take each entry back."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.steps: list[Step] = []
        self.done: list[tuple[Entry, list[Step]]] = []  # each with the steps that it dropped
        for entry in entries:
            self.add(entry)

    def change(self, entry: Entry) -> tuple[int, list[Step]]:
        """How many steps an entry takes off the end, and which it then puts on."""
        if entry.undo:
            last, dropped = self.done[-1]
            return len(last.steps), dropped
        return entry.drops, list(entry.steps)

    def add(self, entry: Entry) -> None:
        drops, added = self.change(entry)
        kept = len(self.steps) - drops
        if entry.undo:
            self.done.pop()
        else:
            self.done.append((entry, self.steps[kept:]))
        self.steps[kept:] = added


class StoredNight(Struct, frozen=True):
    number: int
    started: float  # by the wall clock, for show only
    night: Night


_DECODER = msgspec.json.Decoder(Entry)


class Damaged(Refusal):
    """The file is not a sound journal. It has not been written to."""


class Journal:
    """The one writer. With no path it keeps nothing, for the demo, training and simulation.

    If the disk is full or read-only, even from the start, play goes on: entries wait in memory,
    `trouble` says why, and each `save` tries again.
    """

    def __init__(self, path: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self.path, self._clock = path, clock
        self.trouble = ""
        self._unsaved: list[tuple[str, tuple[object, ...]]] = []
        self._lock: IO[str] | None = None
        self._db: sqlite3.Connection | None = None
        self.night = 0
        self._found: list[Entry] | None = None
        if path and path.exists():
            self.night, self._found = _latest(path)
        try:
            self._connect()
        except (OSError, sqlite3.Error) as error:
            self._failed(error)

    def entries(self) -> list[Entry]:
        """Those of the latest evening."""
        found, self._found = self._found, None
        return found if found is not None else _entries(self._db, self.night) if self._db else []

    def begin_night(self) -> None:
        self.night += 1
        self._unsaved.append(("INSERT INTO nights VALUES (?, ?)", (self.night, self._clock())))

    def append(self, entry: Entry) -> None:
        row = (self.night, self._clock(), msgspec.json.encode(entry).decode())
        self._unsaved.append(("INSERT INTO entries (night, at, entry) VALUES (?, ?, ?)", row))
        self._found = None
        self.save()

    def save(self) -> None:
        try:
            with self._connect() as db:
                for statement, row in self._unsaved:
                    db.execute(statement, row)
        except (OSError, sqlite3.Error, Refusal) as error:
            self._failed(error)
        else:
            self._unsaved, self.trouble = [], ""

    def rows(self) -> list[tuple[object, ...]]:
        return self._connect().execute("SELECT * FROM entries ORDER BY sequence").fetchall()

    def close(self) -> None:
        if self._unsaved:
            self.save()
        for handle in self._db, self._lock:
            if handle:
                handle.close()

    def _connect(self) -> sqlite3.Connection:
        if self._db is None:
            if self.path and not self._lock:
                self._lock = _claim(self.path)
            with ExitStack() as on_failure:
                db = sqlite3.connect(self.path or ":memory:", check_same_thread=False)
                on_failure.callback(db.close)
                db.execute("PRAGMA journal_mode = WAL")
                db.execute("PRAGMA synchronous = FULL")
                if not _version(db, self.path):
                    db.executescript(_SCHEMA)
                on_failure.pop_all()
            self._db = db
        return self._db

    def _failed(self, error: Exception) -> None:
        cause = str(getattr(error, "strerror", None) or error).rstrip(".")
        self.trouble = f"Not saving: {cause}. Play goes on, but a power cut would lose it."


def _claim(path: Path) -> IO[str]:
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = path.with_suffix(".lock").open("w")
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        lock.close()
        raise Refusal(f"Another dealerbox is already using {path}.") from None
    return lock


def _latest(path: Path) -> tuple[int, list[Entry]]:
    with _reading(path) as db:
        if not _version(db, path):
            return 0, []
        night = db.execute("SELECT max(number) FROM nights").fetchone()[0] or 0
        return night, _entries(db, night)


def night_after(steps: Iterable[Step]) -> Night:
    """A finished hand is paid as it was stored, without playing it again."""
    night = Night()
    for step in steps:
        for event in step.events:
            night = night if isinstance(event, Move) else nights.apply(night, event)
    return night


def read_entries(path: Path) -> Iterator[tuple[int, float, list[Entry]]]:
    """Each evening's number, start and entries, oldest first. Safe while a table is playing."""
    if not path.exists():
        return
    with _reading(path) as db:
        if _version(db, path):
            for number, started in db.execute("SELECT * FROM nights ORDER BY number").fetchall():
                yield number, started, _entries(db, number)


def read_night_entries(path: Path, number: int) -> list[Entry]:
    with _reading(path) as db:
        return _entries(db, number)


def read_night_times(path: Path, number: int) -> list[float]:
    """When each of an evening's entries was made, by the wall clock: for show only."""
    with _reading(path) as db:
        rows = db.execute("SELECT at FROM entries WHERE night = ? ORDER BY sequence", (number,))
        return [at for (at,) in rows]


def read_nights(path: Path) -> list[StoredNight]:
    return [
        StoredNight(number, started, night_after(Standing(entries).steps))
        for number, started, entries in read_entries(path)
    ]


def _entries(db: sqlite3.Connection, night: int) -> list[Entry]:
    rows = db.execute("SELECT entry FROM entries WHERE night = ? ORDER BY sequence", (night,))
    return [_DECODER.decode(text) for (text,) in rows]


def _version(db: sqlite3.Connection, path: Path | None) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT_VERSION:
        raise Refusal(f"{path} was written by a newer dealerbox. Upgrade to open it.")
    return version


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with ExitStack() as opened:
            db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
            opened.callback(db.close)
            try:
                db.execute("PRAGMA schema_version")
            except sqlite3.OperationalError:
                # Reading a WAL file needs an index beside it, which a read-only card cannot take.
                folder = Path(opened.enter_context(TemporaryDirectory()))
                for part in (path, *path.parent.glob(f"{path.name}-wal")):
                    shutil.copyfile(part, folder / part.name)
                db = opened.enter_context(closing(sqlite3.connect(folder / path.name)))
            yield db
    except (OSError, sqlite3.OperationalError) as error:
        raise Refusal(f"The journal {path} cannot be read: {error}.") from None
    except (sqlite3.Error, msgspec.DecodeError) as error:
        raise Damaged(f"The journal {path} cannot be read, as it is damaged: {error}.") from None

"""The evening's record, in one SQLite file. Entries are appended, never changed.

Undo and corrections are entries too. Order comes from sequence numbers, because a Pi's clock
jumps. The journal holds only what the rules hold, so it has no hidden card in it.
"""

import fcntl
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeAlias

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


class Journal:
    """The one writer. With no path it keeps nothing, for the demo, training and simulation."""

    def __init__(self, path: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self.path, self._clock = path, clock
        self.trouble = ""  # why the latest entries are not on disk yet
        self._unsaved: list[tuple[str, tuple[object, ...]]] = []
        with _opening(path):
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
                self._lock = path.with_suffix(".lock").open("w")
                self._claim()
            self._db = sqlite3.connect(path or ":memory:", check_same_thread=False)
            new = _version(self._db, path) == 0
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            if new:
                self._db.executescript(_SCHEMA)
            self.night: int = self._db.execute("SELECT max(number) FROM nights").fetchone()[0] or 0

    def entries(self) -> list[Entry]:
        """Those of the latest evening."""
        with _opening(self.path):
            return _entries(self._db, self.night)

    def begin_night(self) -> None:
        self.night += 1
        self._unsaved.append(("INSERT INTO nights VALUES (?, ?)", (self.night, self._clock())))

    def append(self, entry: Entry) -> None:
        """Commit an entry. If the disk fails, play goes on and it is saved with a later one."""
        row = (self.night, self._clock(), msgspec.json.encode(entry).decode())
        self._unsaved.append(("INSERT INTO entries (night, at, entry) VALUES (?, ?, ?)", row))
        self.save()

    def save(self) -> None:
        try:
            with self._db:
                for statement, row in self._unsaved:
                    self._db.execute(statement, row)
        except sqlite3.Error as error:
            self.trouble = f"Not saving: {error}. Play goes on, but a power cut would lose it."
        else:
            self._unsaved, self.trouble = [], ""

    def rows(self) -> list[tuple[object, ...]]:
        return self._db.execute("SELECT * FROM entries ORDER BY sequence").fetchall()

    def close(self) -> None:
        self.save()
        self._db.close()
        if self.path:
            self._lock.close()

    def _claim(self) -> None:
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self._lock.close()
            raise Refusal(f"Another dealerbox is already using {self.path}.") from None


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
    with _opening(path), closing(_read_only(path)) as db:
        if _version(db, path):
            for number, started in db.execute("SELECT * FROM nights ORDER BY number").fetchall():
                yield number, started, _entries(db, number)


def read_night_entries(path: Path, number: int) -> list[Entry]:
    with _opening(path), closing(_read_only(path)) as db:
        return _entries(db, number)


def read_nights(path: Path) -> list[StoredNight]:
    return [
        StoredNight(number, started, night_after(Standing(entries).steps))
        for number, started, entries in read_entries(path)
    ]


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _entries(db: sqlite3.Connection, night: int) -> list[Entry]:
    rows = db.execute("SELECT entry FROM entries WHERE night = ? ORDER BY sequence", (night,))
    return [_DECODER.decode(text) for (text,) in rows]


def _version(db: sqlite3.Connection, path: Path | None) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT_VERSION:
        raise Refusal(f"{path} was written by a newer dealerbox. Upgrade to open it.")
    return version


@contextmanager
def _opening(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, msgspec.DecodeError) as error:
        raise Refusal(f"The journal {path} cannot be read: {error}.") from None

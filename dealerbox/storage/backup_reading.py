"""Where backups are, and what each holds. There are two kinds.

One that a person asks for has a whole `journal.db`. An automatic one has a folder `evenings`, with
a compressed file for each. Such a file's name says what is in it, so an evening that has not
changed is known without reading it, and one file can serve every backup. Inside is a run of
parts, each with the next few entries, and the last part has the books. So the next backup of an
evening in play is this file with a little added, however long the evening is.
"""

import gzip
import re
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from dealerbox.refusal import Refusal
from dealerbox.storage.journal.migration import EveningRows
from dealerbox.storage.journal.rows import FORMAT_VERSION, BadRow, BooksRow, EntryRow
from dealerbox.storage.journal.snapshot import UNREADABLE, opened

BACKUPS = "dealerbox-backups"
AUTOMATIC = "automatic"
JOURNAL = "journal.db"
EVENINGS = "evenings"

ENTRIES_A_PART = 200
LENGTH_BYTES = 4  # before each part
MOST_PART_BYTES = 50_000_000  # so that a damaged length cannot ask for all the memory

_UNREADABLE_FILE = (Refusal, OSError, EOFError, zlib.error, *UNREADABLE)
_FILE_NAME = re.compile(r"(-?\d+)_(-?[\d.]+)_(\d+)_(\d+)_[0-9a-f]{8}_[0-9a-f]{8}\.gz")


class Held(NamedTuple):
    """How much of one evening a backup has."""

    started: float
    revision: int
    entries: int

    def is_within(self, other: "Held | None") -> bool:
        if other is None or other.started != self.started:
            return False
        return self.revision <= other.revision and self.entries <= other.entries


class _Part(Struct, frozen=True):
    format: int
    entries: list[EntryRow]
    books: BooksRow | None = None


class Backup:
    """Whatever cannot be read of it counts as not held."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.name = folder, folder.name

    @cached_property
    def files(self) -> Mapping[int, Path]:
        """Of an automatic backup, by evening."""
        paths = (self.folder / EVENINGS).glob("*.gz")
        return {int(match[1]): path for path in paths if (match := _FILE_NAME.fullmatch(path.name))}

    @cached_property
    def holdings(self) -> Mapping[int, Held]:
        held = {}
        for number, path in self.files.items():
            _, started, revision, entries, *_ = path.name.split("_")
            held[number] = Held(float(started), int(revision), int(entries))
        with suppress(Refusal), opened(self.folder / JOURNAL) as journal:
            for number in journal.numbers() if journal else ():
                with suppress(*UNREADABLE):
                    assert journal
                    row = journal.books(number)
                    row.stored_evening()
                    held[number] = Held(row.started, row.revision, journal.entry_count(number))
        return held

    @cached_property
    def has_guests(self) -> bool:
        """Whether anybody came to any of its evenings."""
        evenings = filter(None, map(self.evening, self.holdings))
        return any(books.stored_evening().evening.guests for books, _ in evenings)

    def evening(self, number: int) -> EveningRows | None:
        """Every row has been checked."""
        if number not in self.holdings:
            return None
        with suppress(*_UNREADABLE_FILE):
            books, entries = self._rows(number)
            books.whole_books()
            for row in entries:
                row.entry()
            return books, entries
        return None

    def _rows(self, number: int) -> EveningRows:
        if path := self.files.get(number):
            parts = list(_parts(path))
            entries = [row for part in parts for row in part.entries]
            # A file that was cut between two parts would pass for an earlier backup.
            if len(entries) != self.holdings[number].entries or not (parts and parts[-1].books):
                raise BadRow(f"{path} has been cut short")
            return parts[-1].books, entries
        with opened(self.folder / JOURNAL) as journal:
            assert journal
            return journal.books(number), journal.entries(number)


def file_name(books: BooksRow, last: EntryRow | None) -> str:
    """`last` is the evening's last entry. An imported evening has none."""
    count, checksum = (last.position + 1, last.checksum) if last else (0, 0)
    facts = books.number, repr(books.started), books.revision, count
    return "_".join(map(str, facts)) + f"_{books.checksum:08x}_{checksum:08x}.gz"


def ends_with(file: Path, entry: EntryRow) -> bool:
    """An entry's checksum covers its place and its time, so this means the same log up to there."""
    entry.entry()
    return file.name.endswith(f"_{entry.checksum:08x}.gz")


def packed(books: BooksRow, entries: Iterator[EntryRow]) -> Iterator[bytes]:
    """What to write as a file, or to add to one that has the entries before these."""
    compressor = zlib.compressobj(wbits=31)  # which means a gzip header; gzip files may be joined
    while rows := list(islice(entries, ENTRIES_A_PART)):
        for row in rows:
            row.entry()  # damage must never be backed up
        yield compressor.compress(_with_length(_Part(FORMAT_VERSION, rows)))
    yield compressor.compress(_with_length(_Part(FORMAT_VERSION, [], books))) + compressor.flush()


def is_intact(file: Path, entry_count: int) -> bool:
    with suppress(*_UNREADABLE_FILE):
        return sum(len(part.entries) for part in _parts(file)) == entry_count
    return False


def _with_length(part: _Part) -> bytes:
    encoded = msgspec.msgpack.encode(part)
    return len(encoded).to_bytes(LENGTH_BYTES) + encoded


def _parts(path: Path) -> Iterator[_Part]:
    if not path.stat().st_size:
        raise BadRow(f"{path} is empty")
    with gzip.open(path) as file:
        while length := int.from_bytes(file.read(LENGTH_BYTES)):
            part = msgspec.msgpack.decode(file.read(min(length, MOST_PART_BYTES)), type=_Part)
            if part.format > FORMAT_VERSION:
                raise Refusal(f"{path} was written by a newer dealerbox.")
            yield part


def is_backup(folder: Path) -> bool:
    return (folder / JOURNAL).is_file() or (folder / EVENINGS).is_dir()


def backups(place: Path) -> list[Path]:
    """The newest first. They are ordered by number and not by date, because a Pi's clock jumps."""
    found = [path for path in (place / BACKUPS).glob("*") if re.match("[0-9]+-", path.name)]
    return sorted(found, key=backup_number, reverse=True)


def automatic_backups(data: Path) -> list[Backup]:
    return [Backup(folder) for folder in backups(data / AUTOMATIC)]


def backup_number(backup: Path) -> int:
    return int(backup.name.partition("-")[0])

"""Where backups are, and what each holds. There are two kinds.

One that a person asks for has a whole `journal.db`. An automatic one has a folder `evenings`, with
a compressed file for each. Such a file's name says what is in it, so an evening that has not
changed is known without reading it, and one file can serve every backup.
"""

import gzip
import re
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from dealerbox.refusal import Refusal
from dealerbox.storage.journal.migration import EveningRows
from dealerbox.storage.journal.rows import FORMAT_VERSION, BooksRow, EntryRow
from dealerbox.storage.journal.snapshot import UNREADABLE, opened

BACKUPS = "dealerbox-backups"
AUTOMATIC = "automatic"
JOURNAL = "journal.db"
EVENINGS = "evenings"

_FILE_NAME = re.compile(r"(-?\d+)_(-?[\d.]+)_(\d+)_(\d+)_[0-9a-f]{8}\.gz")


class Held(NamedTuple):
    """How much of one evening a backup has."""

    started: float
    revision: int
    entries: int

    def is_within(self, other: "Held | None") -> bool:
        if other is None or other.started != self.started:
            return False
        return self.revision <= other.revision and self.entries <= other.entries


class _PackedEvening(Struct, frozen=True):
    format: int
    books: BooksRow
    entries: list[EntryRow]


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
            _, started, revision, entries, _ = path.name.split("_")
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
        with suppress(Refusal, OSError, EOFError, zlib.error, *UNREADABLE):
            books, entries = self._rows(number)
            books.whole_books()
            for row in entries:
                row.entry()
            return books, entries
        return None

    def _rows(self, number: int) -> EveningRows:
        if path := self.files.get(number):
            packed = msgspec.msgpack.decode(gzip.decompress(path.read_bytes()), type=_PackedEvening)
            if packed.format > FORMAT_VERSION:
                raise Refusal(f"{path} was written by a newer dealerbox.")
            return packed.books, packed.entries
        with opened(self.folder / JOURNAL) as journal:
            assert journal
            return journal.books(number), journal.entries(number)


def file_name(books: BooksRow, entry_count: int) -> str:
    facts = books.number, repr(books.started), books.revision, entry_count, f"{books.checksum:08x}"
    return "_".join(map(str, facts)) + ".gz"


def packed(rows: EveningRows) -> bytes:
    books, entries = rows
    evening = _PackedEvening(FORMAT_VERSION, books, list(entries))
    return gzip.compress(msgspec.msgpack.encode(evening), compresslevel=6, mtime=0)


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

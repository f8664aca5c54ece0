"""The records in a SQLite file, found by reading every page by itself.

SQLite reaches a row through the file's header and a tree of pages, so one bad page near the root
hides every row below it, and a file that has been cut will not open at all. The rows are still
there, in the tree's leaves. The layout is at https://www.sqlite.org/fileformat2.html.

What comes out may be out of date or wrong. The caller has to check each record.
"""

import os
import struct
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO, TypeAlias

Record: TypeAlias = tuple[int, list[object]]  # a row's id, and its columns; text is left as bytes

PAGE = 4096  # SQLite's default, which a journal never changes
TABLE_LEAF = b"\x0d"
WAL_HEADER, FRAME_HEADER = 32, 24
INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}  # by a column's type code
CONSTANTS = {0: None, 8: 0, 9: 1}
FLOAT, FIRST_TEXT = 7, 12
MOST_COLUMNS = 16


def records(path: Path) -> Iterator[Record]:
    """From the file, and then from its `-wal`, so that a row's latest version comes last."""
    wal = b""
    with suppress(FileNotFoundError):  # first, since a table that is playing moves it into the file
        wal = path.with_name(f"{path.name}-wal").read_bytes()
    with ExitStack() as stack:
        pages = _Pages(stack.enter_context(path.open("rb")) if path.exists() else None)
        yield from pages.records_in(range(2, pages.count + 1))  # page 1 holds only the schema
        for transaction in _transactions(wal):
            pages.newer |= transaction
            yield from pages.records_in(transaction)
        if pages.newer:  # the rest of a long record can change while its own page does not
            yield from pages.records_in(sorted(pages.with_long_records))


def _transactions(wal: bytes) -> Iterator[dict[int, bytes]]:
    """The pages that each commit wrote. Frames with another salt are from an earlier use."""
    salts = wal[16:24], wal[WAL_HEADER + 8 : WAL_HEADER + 16]  # the header's; the first frame's
    written = {}
    for start in range(WAL_HEADER, len(wal) - FRAME_HEADER, FRAME_HEADER + PAGE):
        number, ends_commit, salt = struct.unpack_from(">II8s", wal, start)
        if salt in salts:
            written[number] = wal[start + FRAME_HEADER : start + FRAME_HEADER + PAGE]
            if ends_commit:
                yield written
                written = {}
    yield written


class _Pages:
    def __init__(self, file: BinaryIO | None) -> None:
        self._file = file
        self.count = -(-os.fstat(file.fileno()).st_size // PAGE) if file else 0
        self.newer: dict[int, bytes] = {}
        self.with_long_records: set[int] = set()

    def records_in(self, numbers: Iterable[int]) -> Iterator[Record]:
        for number in numbers:
            page = self._page(number)
            if page[:1] != TABLE_LEAF:
                continue
            cells = min(int.from_bytes(page[3:5]), PAGE // 8)
            for pointer in range(8, 8 + 2 * cells, 2):
                with suppress(IndexError, ValueError, struct.error):
                    yield self._record(number, page, int.from_bytes(page[pointer : pointer + 2]))

    def _page(self, number: int) -> bytes:
        if number in self.newer:
            return self.newer[number]
        if self._file and 1 <= number <= self.count:
            with suppress(OSError):  # a bad sector costs only its own page
                return os.pread(self._file.fileno(), PAGE, (number - 1) * PAGE)
        return b""

    def _record(self, number: int, page: bytes, at: int) -> Record:
        size, at = _varint(page, at)
        row_id, at = _varint(page, at)
        on_this_page = _bytes_on_first_page(size)
        payload = page[at : at + on_this_page]
        if on_this_page < size:
            self.with_long_records.add(number)
            next_page = int.from_bytes(page[at + on_this_page : at + on_this_page + 4])
            payload += self._overflow(next_page)
        return row_id, _columns(payload[:size])

    def _overflow(self, number: int) -> bytes:
        """The rest of a long record, as far as its chain of pages can be followed."""
        parts = {}
        while number not in parts and (page := self._page(number)):
            parts[number] = page[4:]
            number = int.from_bytes(page[:4])
        return b"".join(parts.values())


def _bytes_on_first_page(size: int) -> int:
    most, least = PAGE - 35, (PAGE - 12) * 32 // 255 - 23
    if size <= most:
        return size
    filling_the_overflow_pages = least + (size - least) % (PAGE - 4)
    return filling_the_overflow_pages if filling_the_overflow_pages <= most else least


def _columns(payload: bytes) -> list[object]:
    """A record is a list of type codes, and then the values. One that is cut off is short."""
    body, at = _varint(payload, 0)
    codes: list[int] = []
    while at < body and len(codes) < MOST_COLUMNS:
        code, at = _varint(payload, at)
        codes.append(code)
    columns: list[object] = []
    for code in codes:
        value, body = _value(code, payload, body)
        columns.append(value)
    return columns


def _value(code: int, payload: bytes, at: int) -> tuple[object, int]:
    if code in CONSTANTS:
        return CONSTANTS[code], at
    if code in INTEGER_BYTES:
        end = at + INTEGER_BYTES[code]
        return int.from_bytes(payload[at:end], signed=True), end
    if code == FLOAT:
        return struct.unpack_from(">d", payload, at)[0], at + 8
    if code < FIRST_TEXT:
        raise ValueError("no such type of column")
    end = at + (code - FIRST_TEXT) // 2
    return payload[at:end], end


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """Seven bits from each byte until one has its top bit clear, but all eight from a ninth."""
    value = 0
    for place in range(at, at + 8):
        value = value << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return value, place + 1
    value = value << 8 | data[at + 8]
    return (value - 2**64 if value >= 2**63 else value), at + 9

"""Format 1, read as today's format. The file is not written to: see `migration` for that.

Format 1 had no checksums, and numbered its entries through the whole file instead of within each
evening. Where a record has changed its shape since, a function in `BOOKS_REWRITES` or
`ENTRIES_REWRITES` changes its JSON. Every reader of a format-1 file or backup goes through them.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeAlias

from msgspec import DecodeError
from msgspec.json import decode, encode

from dealerbox.storage.journal import jackpot_seat
from dealerbox.storage.journal.rows import BadRow, BooksRow, EntryRow, entry_row

Json: TypeAlias = dict[str, Any]

LAST_TIME = 2**35  # in the year 3058; a later one is damage, and could not be shown as a date

# Each is given one evening's books, and changes them in place. It is called both for the books as
# they stand and for those where Undo's reach begins.
BOOKS_REWRITES: tuple[Callable[[Json], None], ...] = (jackpot_seat.rewrite_books,)

# Each is given one evening's entries, oldest first, and changes them in place. It may not add or
# remove an entry. In a damaged journal, it may be given a run of them that starts in mid-evening.
ENTRIES_REWRITES: tuple[Callable[[list[Json]], None], ...] = (jackpot_seat.rewrite_entries,)


def upgraded_books(columns: Sequence[Any], entry_count: int) -> BooksRow:
    """From a row of format 1's `nights`."""
    number, started, settled_steps, books, settled = columns
    with _reading(number):
        if not _is_a_time(started):
            raise ValueError("the evening has lost its date")
        facts = number, float(started), 0, entry_count, b"{}"
        row = BooksRow(*facts, 0, _books(books), int(settled_steps), 0, _books(settled))
    return row.with_checksums()


def upgraded_entries(
    evening: int, rows: Sequence[tuple[Any, Any]], first_position: int = 0
) -> list[EntryRow]:
    """From the `at` and `entry` columns of consecutive rows of format 1's `entries`."""
    with _reading(evening):
        entries = [decode(text, type=Json) for _, text in rows]
        for rewrite in ENTRIES_REWRITES:
            rewrite(entries)
        return [
            entry_row(evening, position, at, encode(entry))
            for position, ((at, _), entry) in enumerate(
                zip(rows, entries, strict=True), first_position
            )
        ]


def is_well_formed(at: Any, text: Any) -> bool:
    """Whether the `at` and `entry` columns of a row are fit to be given to `upgraded_entries`."""
    with suppress(DecodeError, TypeError, ValueError):
        decode(text, type=Json)
        return _is_a_time(at)
    return False


def _is_a_time(value: Any) -> bool:
    return isinstance(value, int | float) and 0 <= value < LAST_TIME


def _check_against_ledger(books: Json) -> None:
    """In place of a checksum: every balance must be what the ledger's lines add up to."""
    entries = [*books.get("entries", ()), {"kind": "play", "lines": books.get("play", ())}]
    totals, paid = Counter[tuple[str, str]](), 0
    for entry in entries:
        for line in entry["lines"]:
            totals[line["account"], line.get("name", "")] += line["amount"]
            if entry["kind"] == "buy-in" and line["account"] in ("box", "cash_gap"):
                paid -= line["amount"]
            elif entry["kind"] == "payment" and line["account"] == "due":
                paid += line["amount"]
    for guest in books.get("guests", ()):
        paid -= guest.get("paid", 0)
        for account in "chips", "due":
            if totals[account, guest["name"]] != guest.get(account, 0):
                raise ValueError("a guest's balance is not what the ledger says")
    if paid:
        raise ValueError("what the guests have paid is not what the ledger says")


def _books(text: bytes) -> bytes:
    books = decode(text, type=Json)
    _check_against_ledger(books)
    for rewrite in BOOKS_REWRITES:
        rewrite(books)
    return encode(books)


@contextmanager
def _reading(evening: int) -> Iterator[None]:
    """With no checksum to stop it, damaged JSON of any shape can reach a rewrite."""
    try:
        yield
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise BadRow(f"a row of evening {evening} is not what format 1 stored") from error

"""Reading a journal. It is safe while a table is playing, and never writes to the file.

The stored format calls an evening a "night", in its table and column names.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import DecodeError
from msgspec.json import decode

from dealerbox.evening import Evening
from dealerbox.refusal import Refusal
from dealerbox.storage.journal.records import Books, Entry, StoredEvening

FORMAT_VERSION = 1


class Damaged(Refusal):
    """The file is not a sound journal. It has not been written to."""


def read_evenings(path: Path, first: int = 1) -> list[StoredEvening]:
    """Each evening's books, oldest first."""
    query = "SELECT number, started, books FROM nights WHERE number >= ? ORDER BY number"
    with opened(path) as db:
        rows = db.execute(query, (first,)) if db else ()
        return [
            StoredEvening(n, started, decode(books, type=Evening)) for n, started, books in rows
        ]


def read_entries(
    path: Path, *, only: int | None = None, newest_first: bool = False
) -> Iterator[tuple[int, float, list[Entry]]]:
    """Each evening's number, start and entries, or those of the evening numbered `only`.

    An evening's entries are not read until the caller asks for that evening.
    """
    query = (
        f"SELECT number, started FROM nights ORDER BY number {'DESC' if newest_first else 'ASC'}"
    )
    with opened(path) as db:
        for number, started in db.execute(query).fetchall() if db else ():
            if only is None or number == only:
                yield number, started, entries_of(db, number)


def read_evening_entries(path: Path, number: int) -> list[Entry]:
    with opened(path) as db:
        return entries_of(db, number)


def check_whole(path: Path) -> None:
    """Raises `Damaged` unless every page and every record is sound. It takes seconds."""
    with opened(path) as db:
        if db is None:
            return
        if (verdict := db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != b"ok":
            raise sqlite3.DatabaseError(" ".join(verdict.decode().split()))
        for (text,) in db.execute("SELECT entry FROM entries"):
            decode(text, type=Entry)
        for (text,) in db.execute("SELECT books FROM nights"):
            decode(text, type=Evening)


def entries_of(db: sqlite3.Connection | None, evening: int) -> list[Entry]:
    query = "SELECT entry FROM entries WHERE night = ? ORDER BY sequence"
    return [decode(text, type=Entry) for (text,) in db.execute(query, (evening,))] if db else []


def entries_to_resume(db: sqlite3.Connection | None, evening: int, books: Books) -> list[Entry]:
    """Those from the checkpoint at which the books were settled, or all if there is none there."""
    query = "SELECT entry FROM entries WHERE night = ? ORDER BY sequence DESC"
    entries = []
    for (text,) in db.execute(query, (evening,)) if db else ():
        entries.append(entry := decode(text, type=Entry))
        if entry.checkpoint and entry.checkpoint.steps == books.settled_steps:
            break
    return entries[::-1]


def latest_books(db: sqlite3.Connection | None) -> tuple[int, Books]:
    """The latest evening's number and books. The number is 0 if there has been no evening."""
    query = "SELECT number, books, settled, settled_steps FROM nights ORDER BY number DESC LIMIT 1"
    if not (row := db and db.execute(query).fetchone()):
        return 0, Books()
    number, now, settled, settled_steps = row
    return number, Books(decode(now, type=Evening), decode(settled, type=Evening), settled_steps)


def version_of(db: sqlite3.Connection, path: Path | None) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT_VERSION:
        raise Refusal(f"{path} was written by a newer dealerbox. Upgrade to open it.")
    return version


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection | None]:
    """A read-only snapshot, unaffected by later writes. None if nothing has been stored yet."""
    if not path.exists():
        yield None
        return
    try:
        with ExitStack() as stack:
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
            db.text_factory = bytes  # so that bad UTF-8 is damage too
            db.execute("BEGIN")
            yield db if version_of(db, path) else None
    except (OSError, sqlite3.Error, DecodeError, UnicodeDecodeError) as error:
        if _out_of_reach(error):
            raise Refusal(f"The journal {path} cannot be read: {error}.") from None
        raise Damaged(f"The journal {path} cannot be read, as it is damaged: {error}.") from None


def _out_of_reach(error: Exception) -> bool:
    """Locked, forbidden or on a failing card, rather than wrong inside."""
    if isinstance(error, sqlite3.OperationalError):
        return error.sqlite_errorcode != sqlite3.SQLITE_ERROR  # which is a lost table or column
    return isinstance(error, OSError)

"""The tables of the training record: checking a file, and bringing an older one up to date.

docs/training.md describes the format. A drill's key and a preset's name are a part of it. A new
file is made as format 1 and then migrated, so that it cannot differ from one that was upgraded.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta

from dealerbox.games.house_rules import PRESETS
from dealerbox.refusal import Refusal
from dealerbox.storage.journal.migration import place_for_old
from dealerbox.storage.sqlite_errors import is_out_of_reach
from dealerbox.whole_files import write_whole

FORMAT_VERSION = 2

_FORMAT_1 = (
    """CREATE TABLE trainees (
        key TEXT PRIMARY KEY, name TEXT NOT NULL, preset TEXT NOT NULL, turn INTEGER NOT NULL
    )""",
    """CREATE TABLE marks (
        trainee TEXT NOT NULL REFERENCES trainees,
        skill TEXT NOT NULL,
        level INTEGER NOT NULL,
        correct INTEGER NOT NULL,
        seconds REAL NOT NULL,
        at REAL NOT NULL
    )""",
    """CREATE TABLE auditions (
        trainee TEXT NOT NULL REFERENCES trainees,
        percent INTEGER NOT NULL,
        passed INTEGER NOT NULL,
        at REAL NOT NULL
    )""",
)
_TO_FORMAT_2 = (
    "ALTER TABLE marks ADD COLUMN handling REAL NOT NULL DEFAULT 0",
    "ALTER TABLE auditions ADD COLUMN pace REAL",
    "ALTER TABLE auditions ADD COLUMN mispaid INTEGER",
    "ALTER TABLE auditions ADD COLUMN accurate INTEGER",
    "ALTER TABLE auditions ADD COLUMN quick INTEGER",
    "ALTER TABLE auditions ADD COLUMN exam TEXT",
    "ALTER TABLE auditions ADD COLUMN preset TEXT",
)

_Flag: TypeAlias = Literal[0, 1]
_Allowance: TypeAlias = Annotated[float, Meta(ge=0)]
# What the rows of each table must be like, by format.
_ROWS = {
    1: {
        "trainees": list[tuple[str, str, str, int]],
        "marks": list[tuple[str, str, int, int, float, float]],
        "auditions": list[tuple[str, int, _Flag, float]],
    },
    2: {
        "trainees": list[tuple[str, str, str, int]],
        "marks": list[tuple[str, str, int, int, float, float, _Allowance]],
        "auditions": list[
            tuple[
                str,
                int,
                _Flag,
                float,
                float | None,
                int | None,
                _Flag | None,
                _Flag | None,
                str | None,
                str | None,
            ]
        ],
    },
}


def is_sound(path: Path) -> bool:
    """Reads every row, and writes nothing. A newer file is refused."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db:
            version = _version(db)
            if version > FORMAT_VERSION:
                raise Refusal(f"{path} was written by a newer dealerbox. Upgrade to open it.")
            return version in _ROWS and _rows_are_sound(db, version)
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if is_out_of_reach(error):
            raise
    return False


def bring_up_to_date(db: sqlite3.Connection, path: Path | None) -> None:
    """The file is new or sound. It changes in one transaction, so a power cut leaves it as it was.

    A copy of an older file is kept first, for anyone who goes back to the release that wrote it.
    """
    if _version(db) == FORMAT_VERSION:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        version = _version(db)  # again, as another program may have done the work meanwhile
        if version == FORMAT_VERSION:
            return
        if version and path:
            write_whole(place_for_old(path), [db.serialize()], private=True)
        for statement in _TO_FORMAT_2 if version else (*_FORMAT_1, *_TO_FORMAT_2):
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        if not _rows_are_sound(db, FORMAT_VERSION):
            raise Refusal(f"{path} could not be brought up to date, so it is as it was.")


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _rows_are_sound(db: sqlite3.Connection, version: int) -> bool:
    try:
        for table, rows in _ROWS[version].items():
            msgspec.convert(db.execute(f"SELECT * FROM {table}").fetchall(), rows)
    except msgspec.ValidationError:
        return False
    presets = {preset for (preset,) in db.execute("SELECT preset FROM trainees")}
    whole = db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    return whole and presets <= set(PRESETS)

"""Each trainee's answers, in a SQLite file of their own. It has nothing to do with the journal.

docs/training.md describes the format. A drill's key and a preset's name are a part of it.
"""

import sqlite3
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from dealerbox.evening.names import clean_name, name_key
from dealerbox.games.house_rules import PRESETS
from dealerbox.refusal import Refusal
from dealerbox.storage.set_aside import set_aside
from dealerbox.training.coach import Mark
from dealerbox.whole_files import PRIVATE_FILE, make_private_folder

FORMAT_VERSION = 1
FIRST_NAME = "Trainee"

_SCHEMA = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS trainees (
    key TEXT PRIMARY KEY, name TEXT NOT NULL, preset TEXT NOT NULL, turn INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS marks (
    trainee TEXT NOT NULL REFERENCES trainees,
    skill TEXT NOT NULL,
    level INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    seconds REAL NOT NULL,
    at REAL NOT NULL
);
CREATE TABLE IF NOT EXISTS auditions (
    trainee TEXT NOT NULL REFERENCES trainees,
    percent INTEGER NOT NULL,
    passed INTEGER NOT NULL,
    at REAL NOT NULL
);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""
_ROWS = {
    "trainees": list[tuple[str, str, str, int]],
    "marks": list[tuple[str, str, int, int, float, float]],
    "auditions": list[tuple[str, int, int, float]],
}


class Progress:
    """Every answer is committed as it is given. With no path, nothing is kept.

    A damaged file is moved aside, untouched, and `notice` says so. Whoever opens one must show it.
    """

    def __init__(self, path: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self._path, self._clock = path, clock
        self.notice = ""
        with self._using():
            if path and path.exists() and not _is_sound(path):
                folder = set_aside(path, "damaged-training")
                self.notice = (
                    "The training record was damaged, so a new one has been begun. The old one is "
                    f"in {folder}. A backup may have a sound copy."
                )
            if path:
                make_private_folder(path.parent)
            if path and not path.exists():
                path.touch(PRIVATE_FILE)
            self._db = sqlite3.connect(path or ":memory:")
            if not _version(self._db):
                self._db.executescript(_SCHEMA)
            # One sync for each answer would be felt on an SD card.
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = NORMAL")

    def trainees(self) -> dict[str, str]:
        """Each name and its preset, the latest to train first."""
        with self._using():
            return dict(self._db.execute("SELECT name, preset FROM trainees ORDER BY turn DESC"))

    def sign_in(self, name: str = "", preset: str = "") -> tuple[str, str]:
        """The name and the preset as they are kept. Either defaults to the last that was used."""
        known = self.trainees()
        name = clean_name(name) if name else next(iter(known), FIRST_NAME)
        name = next((each for each in known if name_key(each) == name_key(name)), name)
        preset = preset or known.get(name, "home")
        self._write(
            "REPLACE INTO trainees SELECT ?, ?, ?, coalesce(max(turn), 0) + 1 FROM trainees",
            (name_key(name), name, preset),
        )
        return name, preset

    def marks(self, name: str) -> dict[str, list[Mark]]:
        """By skill, oldest first."""
        found: dict[str, list[Mark]] = defaultdict(list)
        query = "SELECT skill, level, correct, seconds, at FROM marks WHERE trainee = ?"
        with self._using():
            rows = self._db.execute(f"{query} ORDER BY rowid", (name_key(name),))
            for skill, level, right, seconds, at in rows:
                found[skill].append(Mark(skill, level, bool(right), seconds, at))
        return found

    def keep(self, name: str, mark: Mark) -> Mark:
        """The mark, with the time at which it was kept."""
        row = (mark.skill, mark.level, mark.right, mark.seconds, self._clock())
        self._write("INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?)", (name_key(name), *row))
        return Mark(*row)

    def auditions(self, name: str) -> list[tuple[int, bool]]:
        """Each score and whether it passed, oldest first."""
        query = "SELECT percent, passed FROM auditions WHERE trainee = ? ORDER BY rowid"
        with self._using():
            return [(row[0], bool(row[1])) for row in self._db.execute(query, (name_key(name),))]

    def keep_audition(self, name: str, percent: int, *, passed: bool) -> None:
        row = (name_key(name), percent, passed, self._clock())
        self._write("INSERT INTO auditions VALUES (?, ?, ?, ?)", row)

    def close(self) -> None:
        self._db.close()

    def _write(self, statement: str, row: tuple[object, ...]) -> None:
        with self._using(), self._db:
            self._db.execute(statement, row)

    @contextmanager
    def _using(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            raise Refusal(f"The training record {self._path} cannot be used: {error}.") from None


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _is_sound(path: Path) -> bool:
    """Reads every row, and writes nothing. A newer file is refused."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db:
            if _version(db) > FORMAT_VERSION:
                raise Refusal(f"{path} was written by a newer dealerbox. Upgrade to open it.")
            for table, rows in _ROWS.items():
                msgspec.convert(db.execute(f"SELECT * FROM {table}").fetchall(), rows)
            presets = {preset for (preset,) in db.execute("SELECT preset FROM trainees")}
            whole = db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
            return whole and presets <= set(PRESETS)
    except sqlite3.OperationalError as error:
        # A lost table or bad text is damage. A file that is locked or forbidden may be sound.
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) != sqlite3.SQLITE_ERROR:
            raise
    except (sqlite3.DatabaseError, msgspec.ValidationError, UnicodeDecodeError):
        pass
    return False

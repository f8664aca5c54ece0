"""Which of SQLite's errors mean damage. The numbers are from its list of result codes."""

import sqlite3
from contextlib import closing

import pytest

from dealerbox.storage.sqlite_errors import is_out_of_reach


def error_of(db, statement):
    with pytest.raises(sqlite3.Error) as raised:
        db.execute(statement).fetchall()
    return raised.value


@pytest.mark.parametrize("statement", ["SELECT * FROM lost", "SELECT CAST(x'5aff' AS TEXT)"])
def test_a_lost_table_or_spoilt_text_is_damage(statement):
    with closing(sqlite3.connect(":memory:")) as db:
        assert not is_out_of_reach(error_of(db, statement))


def test_a_locked_file_is_not_damaged(tmp_path):
    path = tmp_path / "busy.db"
    with closing(sqlite3.connect(path)) as holder, closing(sqlite3.connect(path, timeout=0)) as db:
        holder.execute("BEGIN EXCLUSIVE")
        assert is_out_of_reach(error_of(db, "SELECT * FROM sqlite_master"))


@pytest.mark.parametrize(
    ("code", "out_of_reach"), [(522, False), (266, True)], ids=["a short read", "a failed read"]
)
def test_of_the_errors_in_reading_only_a_file_that_ends_early_is_damage(code, out_of_reach):
    # An older SQLite never reports a short read, so the error is made up here.
    error = sqlite3.OperationalError("disk I/O error")
    error.sqlite_errorcode = code
    assert is_out_of_reach(error) is out_of_reach

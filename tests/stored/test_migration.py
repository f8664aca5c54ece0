"""From format 1 to today's. `test_format_1.py` checks what is in it, before and after."""

import errno
import shutil
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from dealerbox.storage.journal import Damaged, Journal, format_1, migration, read_evenings
from dealerbox.storage.recovery import open_journal
from dealerbox.table.table import Table
from dealerbox.training.replay_practice import last_evening
from tests.support.seasons import change, nets_in, spoil_entry
from tests.support.seated_table import press
from ui.cli import app

STORED = Path(__file__).parent / "format-1"
NETS = {1: {"Zoë": -50, "Ben": 90, "Cy": -40}, 2: {"Zoë": 0, "Ben": 0, "Cy": 0}}


@pytest.fixture
def path(home):
    shutil.copytree(STORED, home, dirs_exist_ok=True)
    return home / "journal.db"


def version(path):
    return int.from_bytes(path.read_bytes()[60:64])


def rows(path):
    with closing(sqlite3.connect(f"file:{path}?immutable=1", uri=True)) as db:
        return list(db.iterdump())


def test_the_table_migrates_it_and_keeps_the_old_file(path, home):
    Journal(path).close()
    old = home / "before-format-2" / "journal.db"
    assert (version(path), version(old), rows(old)) == (2, 1, rows(STORED / "journal.db"))
    assert nets_in(read_evenings(path)) == NETS


def test_commands_that_only_read_leave_it_as_it_is_and_its_backup_restores(path, tmp_path):
    def run(*arguments):
        done = CliRunner().invoke(app, list(map(str, arguments)))
        assert done.exit_code == 0, done.output
        return done.stdout

    assert "+$0.90" in run("ledger")
    assert list(tomllib.loads(run("export"))) == ["1-1", "1-2", "1-4", "1-5"]
    assert len(last_evening(path)) == 3
    run("backup", tmp_path)
    assert path.read_bytes() == (STORED / "journal.db").read_bytes()
    Journal(path).close()
    run("restore", tmp_path)
    journal, report = open_journal(path.parent)
    assert (report, Table(journal).frame.view.prompt) == (None, "Ben: $0.50 to call")


def test_what_the_last_release_left_in_its_wal_comes_too(path, tmp_path):
    with closing(sqlite3.connect(path)) as db:
        with db:
            db.execute("DELETE FROM entries WHERE sequence = (SELECT max(sequence) FROM entries)")
        shutil.copytree(path.parent, tmp_path / "cut", ignore=shutil.ignore_patterns("*-shm"))
    assert Table(Journal(tmp_path / "cut/journal.db")).frame.view.prompt.startswith("Zoë")


def test_with_no_room_to_migrate_play_goes_on_and_is_saved_later(path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(migration, "write_journal", full)
        table = Table(Journal(path))
        press(table, "fold")
        assert table.frame.view.notice.startswith("Not saving: No space left")
        assert path.read_bytes() == (STORED / "journal.db").read_bytes()
    press(table, "fold")
    table.journal.close()
    assert nets_in(read_evenings(path))[2] == {"Zoë": 30, "Ben": -10, "Cy": -20}


def test_a_new_file_that_fails_its_check_does_not_replace_the_old(path, monkeypatch):
    everything = migration.evening_rows
    monkeypatch.setattr(migration, "evening_rows", lambda old: list(everything(old))[:1])
    with closing(Journal(path)) as journal:
        assert "could not be brought up to date" in journal.trouble
    assert (version(path), list(path.parent.glob(".*"))) == (1, [])


def test_a_rewrite_reaches_every_reader(path, monkeypatch):
    def other_host(books):
        books["host"] = "Cy"

    monkeypatch.setattr(format_1, "BOOKS_REWRITES", (*format_1.BOOKS_REWRITES, other_host))
    assert read_evenings(path)[0].evening.host == "Cy"
    Journal(path).close()
    monkeypatch.undo()
    assert read_evenings(path)[0].evening.host == "Cy"


@pytest.mark.parametrize("field", ['"chips":2000', '"paid":2000', '"name":"Ben","chair"'])
def test_a_flipped_bit_in_books_without_a_checksum_is_caught_by_their_ledger(path, field):
    flipped = field.replace("2000", "2010").replace("Ben", "Bel")
    query = "UPDATE nights SET books = replace(books, ?1, ?2) WHERE number = 2 AND instr(books, ?1)"
    change(path, query, field, flipped)
    with pytest.raises(Damaged):
        read_evenings(path)


def test_books_that_are_worked_out_again_from_its_log_are_those_that_it_stored(path, home):
    stored = read_evenings(path)[0].evening
    change(path, "UPDATE nights SET books = '' WHERE number = 1")
    journal, report = open_journal(home)
    journal.close()
    rebuilt = read_evenings(path)[0].evening
    assert (report.lines[0], rebuilt.plan) == ("Nothing was lost.", None)
    assert (rebuilt.guests, rebuilt.box, rebuilt.closed) == (stored.guests, stored.box, True)


def test_one_that_is_damaged_is_salvaged_into_the_new_format(path, home):
    spoil_entry(path, 1, 12)
    journal, report = open_journal(home)
    assert Table(journal).frame.view.prompt == "Ben: $0.50 to call"
    (line,) = report.lines
    assert line.endswith("the hand log has lost 1 hand. That changes nobody's money.")
    assert nets_in(read_evenings(path)) == NETS

"""Backing up and restoring. Nothing that was there is ever lost."""

import sqlite3
from contextlib import closing
from datetime import date
from itertools import count
from pathlib import Path

import pytest
from typer.testing import CliRunner

from dealerbox.evening import Arrive
from dealerbox.refusal import Refusal
from dealerbox.storage import backup
from dealerbox.storage.backup import back_up, finish_restore, prepare_restore, restore
from dealerbox.storage.backup_reading import backups
from dealerbox.storage.journal import Journal, read_evenings
from dealerbox.table.table import Table
from tests.support.seated_table import seated
from ui.app.assembly import assembled
from ui.cli import app
from ui.voice.announcer import LEVEL_FILE

TODAY = date(2026, 3, 6)


def players(folder):
    return [guest.name for guest in read_evenings(folder / "journal.db")[-1].evening.guests]


def backed_up_evening(data, stick):
    """Ann and Ben are backed up; Cy and a new game come later."""
    stick.mkdir(exist_ok=True)
    with closing(Journal(data / "journal.db")) as journal:
        table = seated([100, 100], journal=journal)
        (data / "games").mkdir()
        (data / "games" / "old.toml").write_text("old")
        (data / "web-token").write_text("secret")
        made = back_up(data, stick, TODAY)
        table.submit(Arrive("Cy", 3, 100))
        (data / "games" / "new.toml").write_text("new")
    return made


def files(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def test_a_backup_of_a_playing_table_is_whole(home, tmp_path):
    made = backed_up_evening(home, tmp_path)
    assert made == tmp_path / "dealerbox-backups" / "001-2026-03-06"
    assert players(made) == ["Ann", "Ben"]
    assert files(made) == ["games/old.toml", "journal.db"]


def test_the_voice_setting_is_backed_up(home, tmp_path):
    backed_up_evening(home, tmp_path)
    (home / LEVEL_FILE).write_text("off")
    assert (back_up(home, tmp_path, TODAY) / LEVEL_FILE).read_text() == "off"


def test_backups_keep_their_order_when_the_clock_goes_back(home, tmp_path):
    backed_up_evening(home, tmp_path)
    back_up(home, tmp_path, date(1970, 1, 1))
    assert [path.name for path in backups(tmp_path)] == ["002-1970-01-01", "001-2026-03-06"]


def test_a_full_stick_leaves_no_half_backup(home, tmp_path, monkeypatch):
    backed_up_evening(home, tmp_path)

    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(backup.shutil, "copyfile", full)
    with pytest.raises(Refusal, match="The backup failed: No space left on device"):
        back_up(home, tmp_path, TODAY)
    assert [path.name for path in (tmp_path / "dealerbox-backups").iterdir()] == ["001-2026-03-06"]


def test_restoring_sets_the_present_aside_and_can_itself_be_undone(home, tmp_path):
    made = backed_up_evening(home, tmp_path)
    (made / "._journal.db").write_bytes(b"left by a Mac")
    aside = restore(made, home)
    assert (players(home), files(home / "games")) == (["Ann", "Ben"], ["old.toml"])
    assert (home / "web-token").read_text() == "secret"
    restore(aside, home)
    assert players(home) == ["Ann", "Ben", "Cy"]
    assert files(home / "games") == ["new.toml", "old.toml"]


def test_a_prepared_restore_happens_when_the_table_next_opens(home, tmp_path):
    prepare_restore(backed_up_evening(home, tmp_path), home)
    assert players(home) == ["Ann", "Ben", "Cy"]
    with assembled() as assembly:
        assert [seat.name for seat in assembly.live.frame.view.seats] == ["Ann", "Ben"]


def test_a_power_cut_at_any_step_of_a_restore_loses_nothing(tmp_path, monkeypatch):
    rename = Path.rename
    for cut in count():
        data = tmp_path / f"data{cut}"
        prepare_restore(backed_up_evening(data, tmp_path / "stick"), data)
        steps = count()

        def failing(path, target, cut=cut, steps=steps):
            if next(steps) == cut:
                raise KeyboardInterrupt
            return rename(path, target)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "rename", failing)
            try:
                finish_restore(data)
                break
            except KeyboardInterrupt:
                pass
        finish_restore(data)
        (aside,) = backups(data)
        assert (players(data), players(aside)) == (["Ann", "Ben"], ["Ann", "Ben", "Cy"])
        assert (files(data / "games"), len(files(aside / "games"))) == (["old.toml"], 2)
    assert cut >= 6


def newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (Path.unlink, "is not a backup"),
        (lambda path: path.write_bytes(b""), "holds no evening"),
        (lambda path: path.write_bytes(b"junk" * 999), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "malformed"),
        (newer, "001-2026-03-06/journal.db was written by a newer"),
    ],
)
def test_a_spoiled_backup_is_refused_and_nothing_changes(home, tmp_path, spoil, words):
    made = backed_up_evening(home, tmp_path)
    spoil(made / "journal.db")
    with pytest.raises(Refusal, match=words):
        restore(made, home)
    assert finish_restore(home) is None
    assert (players(home), backups(home)) == (["Ann", "Ben", "Cy"], [])


def test_no_restore_under_an_open_table(home, tmp_path):
    made = backed_up_evening(home, tmp_path)
    with closing(Journal(home / "journal.db")), pytest.raises(Refusal, match="Close it first"):
        restore(made, home)


def test_the_commands_bring_back_a_journal_that_will_not_open(home, tmp_path):
    backed_up_evening(home, tmp_path)
    assert "002-" in CliRunner().invoke(app, ["backup", str(tmp_path)]).output
    (home / "journal.db").write_bytes(b"junk" * 999)
    assert "001-set-aside" in CliRunner().invoke(app, ["restore", str(tmp_path)]).output
    with closing(Journal(home / "journal.db")) as journal:
        assert len(Table(journal).evening.guests) == 3


def test_a_damaged_training_record_is_copied_as_it_is_with_the_journal(home, tmp_path):
    Table(Journal(home / "journal.db")).journal.close()
    (home / "training.db").write_bytes(b"\xa5" * 9000)
    made = back_up(home, tmp_path, TODAY)
    assert (made / "training.db").read_bytes() == b"\xa5" * 9000
    assert len(read_evenings(made / "journal.db")) == 1

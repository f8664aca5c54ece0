"""Which automatic backups are kept, what they cost, and that each can be restored."""

import shutil
from datetime import date

import pytest

from dealerbox.storage.automatic_backup import back_up_automatically
from dealerbox.storage.backup import back_up, finish_restore, prepare_fresh_start, restore
from dealerbox.storage.backup_reading import backups
from dealerbox.storage.damage_report import read_report
from dealerbox.storage.journal import Damaged, read_evening_entries, read_evenings
from dealerbox.storage.recovery import open_journal
from dealerbox.table.table import Table
from tests.support.seasons import Season, nets_in, spoil_entry

TODAY = date(2026, 3, 6)


def make(home, times=1, thorough=False):
    for _ in range(times):
        back_up_automatically(home, TODAY, thorough=thorough)


def kept(home):
    return [int(path.name[:3]) for path in backups(home / "automatic")]


def restored(backup, data):
    restore(backup, data)
    return nets_in(read_evenings(data / "journal.db"))


def test_the_last_three_are_kept_and_the_last_of_each_of_eight_evenings(home):
    season = Season(home)
    for _ in range(10):
        season.evening(0)
        make(home, 4)
    assert kept(home) == [40, 39, 38, 36, 32, 28, 24, 20, 16, 12]


def test_one_copy_of_an_evening_serves_them_all_and_each_restores_by_itself(home, tmp_path):
    season = Season(home)
    for _ in range(4):
        season.evening(5)
        make(home)
    files = list(home.glob("automatic/*/*/evenings/*"))
    assert (len(files), len({file.stat().st_ino for file in files})) == (1 + 2 + 3 + 4, 4)
    shutil.copytree(backups(home / "automatic")[0], tmp_path / "carried away")
    assert restored(tmp_path / "carried away", tmp_path / "new") == season.results
    assert read_evening_entries(tmp_path / "new/journal.db", 2) == read_evening_entries(
        season.path, 2
    )
    assert read_report(tmp_path / "new") is None


def test_an_evening_in_play_is_added_to_unless_a_restore_has_changed_its_course(home, tmp_path):
    season = Season(home).evening(2, close=False)
    early = back_up(home, tmp_path, TODAY)
    for _ in range(2):
        make(season.hands(2).path.parent)
    first, second = (file.read_bytes() for file in sorted(home.glob("automatic/*/*/evenings/*")))
    assert second.startswith(first)
    assert restored(backups(home / "automatic")[0], tmp_path / "a") == season.results
    season.close()
    restore(early, home)
    again = Season(home, journal=open_journal(home)[0])
    for _ in range(12):
        again.deal().fold().fold()
    make(home)
    restore(backups(home / "automatic")[0], tmp_path / "b")
    assert read_evening_entries(tmp_path / "b/journal.db", 1) == again.table.journal.entries()


def test_backups_of_a_new_journal_never_push_out_the_old_ones_evenings(home, tmp_path):
    season = Season(home).evening(2).evening(2).close()
    make(home)
    prepare_fresh_start(home)
    finish_restore(home)
    journal, report = open_journal(home)
    assert (report, Table(journal).evening.guests) == (None, ())
    make(home, 12)
    assert kept(home) == [13, 12, 11, 1]
    assert restored(backups(home / "automatic")[-1], tmp_path) == season.results


def test_nor_do_backups_that_lack_the_deck_file(home):
    Season(home).evening(1).close()
    (home / "decks.toml").write_text("# a deck")
    make(home, 2)
    (home / "decks.toml").write_text("")
    make(home, 6)
    assert kept(home) == [8, 7, 6, 2]


def test_a_whole_copy_left_by_the_last_release_is_used_and_in_time_let_go(home):
    season = Season(home).evening(2).close()
    (home / "automatic").mkdir()
    back_up(home, home / "automatic", TODAY)
    season.path.unlink()
    open_journal(home)[0].close()
    assert nets_in(read_evenings(season.path)) == season.results
    make(home, 3)
    assert kept(home) == [4, 3, 2]


def test_tonight_is_still_backed_up_when_an_old_evening_is_damaged(home, tmp_path):
    season = Season(home).evening(2)
    make(home)
    season.evening(2).close()
    spoil_entry(season.path, 1, 3)
    with pytest.raises(Damaged):
        make(home, thorough=True)
    assert restored(backups(home / "automatic")[0], tmp_path) == season.results


def test_a_spoilt_file_is_written_afresh_and_until_then_a_restore_says_what_it_lacks(
    home, tmp_path
):
    season = Season(home).evening(2).evening(2).close()
    make(home)
    (first,) = home.glob("automatic/*/*/evenings/1_*")
    first.write_bytes(first.read_bytes()[:-30])
    assert list(restored(backups(home / "automatic")[0], tmp_path)) == [2]
    assert "Evening 1 is lost." in read_report(tmp_path).lines
    make(home, thorough=True)
    assert restored(backups(home / "automatic")[0], tmp_path) == season.results

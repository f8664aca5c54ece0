"""The commands, on a journal that is damaged or gone, and the files that they write."""

import os
import resource
import shutil
import stat
import tomllib
from contextlib import contextmanager
from datetime import date
from pathlib import Path

import pytest

from dealerbox.play.commands import Undo
from dealerbox.storage.automatic_backup import back_up_automatically
from dealerbox.storage.journal import read_evenings
from dealerbox.storage.recovery import open_journal
from dealerbox.table.table import Table
from dealerbox.training.progress import Progress
from tests.support.seasons import Season, change, nets_in, spoil_entry
from ui.app.assembly import assembled
from ui.app.sharing import Sharing
from ui.voice.announcer import remember_level

FORMAT_1 = Path(__file__).parents[2] / "stored" / "format-1"


@pytest.fixture
def season(home):
    return Season(home).evening(4).evening(4).evening(4).close()


@contextmanager
def no_room_beyond(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_bad_entry_in_one_evening_blocks_no_other_and_costs_one_hand(dealerbox, season):
    whole = tomllib.loads(dealerbox("export")[1])
    spoil_entry(season.path, 1, 6)
    status, out, err = dealerbox("export", "--evening", 3)
    assert (status, list(tomllib.loads(out)), err) == (0, ["3-1", "3-2", "3-3", "3-4"], "")
    status, out, err = dealerbox("export")
    del whole["1-1"]
    assert (status, tomllib.loads(out)) == (0, whole)
    assert "the hand log has lost 1 hand" in err


def test_the_ledger_names_a_lost_evening_before_and_after_the_repair(dealerbox, season, home):
    change(season.path, "DELETE FROM nights WHERE number = 3")
    change(season.path, "DELETE FROM entries WHERE night = 3")
    for _ in range(2):
        _, out, err = dealerbox("ledger")
        assert "Evening 2," in out and "Evening 3," not in out
        assert err.count("is lost, with its 4 hands.") == 1
        open_journal(home)[0].close()


def test_the_backup_of_a_damaged_journal_says_so_and_can_be_restored(dealerbox, season, tmp_path):
    spoil_entry(season.path, 1, 6)
    status, out, err = dealerbox("backup", tmp_path)
    assert (status, "damaged" in err, "lost 1 hand" in out) == (1, True, True)
    assert dealerbox("restore", tmp_path)[0] == 0
    assert nets_in(read_evenings(season.path)) == season.results


def test_an_empty_journal_is_not_backed_up(dealerbox, home, tmp_path):
    (home / "journal.db").write_bytes(b"")
    assert dealerbox("backup", tmp_path)[0] == 2
    assert list(tmp_path.glob("*/*")) == []


def test_a_backup_that_has_been_damaged_gives_all_that_it_can(dealerbox, season, tmp_path):
    dealerbox("backup", tmp_path)
    spoil_entry(next(tmp_path.glob("*/*/journal.db")), 2, 7)
    status, out, _ = dealerbox("restore", tmp_path)
    assert (status, "That backup was damaged" in out, "lost 1 hand" in out) == (0, True, True)
    assert nets_in(read_evenings(season.path)) == season.results


def test_the_automatic_backups_are_restored_by_their_folder(dealerbox, season, home):
    back_up_automatically(home, date(2026, 3, 6), thorough=True)
    season.path.write_bytes(b"junk" * 999)
    assert dealerbox("restore", home / "automatic")[0] == 0
    assert nets_in(read_evenings(season.path)) == season.results


@pytest.mark.parametrize("gone", ["journal.db", "journal.*"])
def test_the_doctor_finds_a_deleted_journal_and_changes_nothing(dealerbox, season, home, gone):
    back_up_automatically(home, date(2026, 3, 6), thorough=True)
    assert "ok   journal: 3 evenings" in dealerbox("doctor")[1]
    for file in home.glob(gone):
        file.unlink()
    before = sorted(home.rglob("*"))
    status, out, _ = dealerbox("doctor")
    (line,) = [line for line in out.splitlines() if line.startswith("FIX  journal")]
    assert (status, "empty or missing" in line, "evenings 1 to 3" in line) == (1, True, True)
    assert sorted(home.rglob("*")) == before


def test_a_csv_replaces_our_own_ledger_and_no_other_file(dealerbox, home, tmp_path):
    season, file = Season(home).evening(1, close=False), tmp_path / "results.csv"
    file.write_text("Date,Ann,Ben\n1 March,5,-5\n")
    status, _, err = dealerbox("ledger", "--csv", file)
    assert (status, "already there" in err) == (2, True)
    assert file.read_text() == "Date,Ann,Ben\n1 March,5,-5\n"
    file.unlink()
    for hands in 2, 3:
        season.hands(1)
        assert dealerbox("ledger", "--csv", file)[0] == 0
        assert f",Ann,,{hands}," in file.read_text()
    file.write_bytes(added_to := file.read_bytes() + b",,Di owes me a drink\r\n")
    assert (dealerbox("ledger", "--csv", file)[0], file.read_bytes()) == (2, added_to)


def test_a_ledger_that_the_last_release_wrote_is_known_by_its_rows(dealerbox, home, tmp_path):
    shutil.copytree(FORMAT_1, home, dirs_exist_ok=True)
    header = "\ufeffevening,date,player,currency,hands,bought,net,running_total\r\n"
    row = dealerbox("ledger", "--csv", "-")[1].splitlines()[1].split(",")[:8]
    (file := tmp_path / "results.csv").write_bytes(f"{header}{','.join(row)}\r\n".encode())
    assert dealerbox("ledger", "--csv", file)[0] == 0
    assert len(file.read_text().splitlines()) == 7


def test_a_file_that_cannot_be_finished_is_not_there_or_is_as_it_was(dealerbox, season, tmp_path):
    dealerbox("ledger", "--csv", tmp_path / "results.csv")
    before = (tmp_path / "results.csv").read_bytes()
    with no_room_beyond(100):
        ledger = dealerbox("ledger", "--csv", tmp_path / "results.csv")
        export = dealerbox("export", tmp_path / "hands.phhs")
    assert (ledger[0], export[0]) == (2, 2)
    assert "results.csv cannot be written" in ledger[2] and "phhs cannot be written" in export[2]
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [
        ("results.csv", before)
    ]


@pytest.fixture
def generous_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def open_to_others(top):
    paths = [top, *top.rglob("*")]
    return [path for path in paths if stat.S_IMODE(path.stat().st_mode) & 0o077]


def test_all_that_we_keep_is_private(dealerbox, tmp_path, monkeypatch, generous_umask):
    monkeypatch.setenv("DEALERBOX_HOME", str(home := tmp_path / "new" / "home"))
    season = Season(home).evening(1)
    remember_level("off")
    Progress(home / "training.db").sign_in("Ann")
    back_up_automatically(home, date(2026, 3, 6), thorough=True)
    dealerbox("backup", tmp_path)
    assert open_to_others(home) == open_to_others(tmp_path / "dealerbox-backups") == []
    season.close()
    dealerbox("restore", tmp_path)
    dealerbox("export", tmp_path / "hands.phhs")
    assert open_to_others(home) == []
    assert stat.S_IMODE((tmp_path / "hands.phhs").stat().st_mode) == 0o644


def test_a_folder_from_the_last_release_is_made_private_at_the_start(home, generous_umask):
    shutil.copytree(FORMAT_1, home, dirs_exist_ok=True)
    shutil.copytree(FORMAT_1, home / "automatic/dealerbox-backups/001-2026-03-01")
    (home / "notes.txt").write_text("not ours")
    with assembled():
        assert sorted(path.name for path in open_to_others(home)) == ["fields.tsv", "notes.txt"]


def test_a_data_folder_that_is_everybodys_stays_so_though_our_files_do_not(home):
    home.chmod(0o1777)
    with assembled():
        assert open_to_others(home) == [home]


@pytest.mark.parametrize("journal", ["none", "closed", "cut off"])
def test_a_full_disk_does_not_keep_the_table_from_opening_with_its_web_page(
    home, tmp_path, capsys, journal
):
    if journal != "none":
        season = Season(tmp_path).evening(2, close=False).deal().fold()
        if journal == "closed":
            season.close()
        shutil.copytree(tmp_path, home, ignore=shutil.ignore_patterns("*-shm"), dirs_exist_ok=True)
    with no_room_beyond(0), assembled(Sharing(web=True, listen="127.0.0.1:0")) as assembly:
        table = assembly.live.table
        if journal != "none":
            assert table.live == season.table.live
            table.submit(Undo())
        assert table.frame.view.notice.startswith("Not saving")
        assert len(assembly.site.token.text) == 14 and not assembly.damage
    assert not list(home.glob("*token*")) and not list(home.glob(".*"))
    if journal != "none":
        assert Table(open_journal(home)[0]).live == season.table.live

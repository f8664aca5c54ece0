"""A damaged journal is set aside, and the last automatic backup is offered."""

import sqlite3
from contextlib import closing

import pytest

from dealerbox.evening import CloseEvening
from dealerbox.games.call import GameCall
from dealerbox.play.commands import NewEvening, NextHand
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import Journal, claim, read_evenings
from dealerbox.table.table import Table
from tests.support.screen import Screen
from tests.support.seated_table import dealt, press
from ui.app.assembly import assembled
from ui.app.auto_backup import DAMAGED, KEPT, AutomaticBackups


def backed_up(home, times=1):
    table = dealt("holdem", [100, 100], journal=Journal(home / "journal.db"))
    press(table, "fold")
    for _ in range(times):
        AutomaticBackups(home, pytest.fail).make()
    table.journal.close()


@pytest.mark.parametrize("spoilt", [slice(0, 100), slice(4096, None)])
def test_the_backup_is_offered_and_restored(home, monkeypatch, spoilt):
    backed_up(home)
    damaged = bytearray((home / "journal.db").read_bytes())
    damaged[spoilt] = b"\xa5" * len(damaged[spoilt])
    (home / "journal.db").write_bytes(damaged)
    with assembled() as assembly:
        assert (home / "damaged-1" / "journal.db").read_bytes() == damaged
        screen = Screen(assembly.live.table, damage=assembly.damage).check_layout()
        monkeypatch.setattr("ui.touch.pages.box.recovery_dialog.quit_window", lambda: None)
        screen.tap("Restore and close")
    with assembled() as assembly:
        assert [guest.chips for guest in assembly.live.table.evening.guests] == [101, 99]


def test_only_the_latest_backups_are_kept(home):
    backed_up(home, KEPT + 2)
    names = sorted(path.name[:3] for path in (home / "automatic").glob("*/*"))
    assert names == [f"{number:03}" for number in range(3, KEPT + 3)]


def test_a_backup_that_fails_is_reported(home):
    backed_up(home, 0)
    (home / "automatic").write_text("in the way")
    warnings = []
    AutomaticBackups(home, lambda *warning: warnings.append(warning)).make()
    ((notice, damage),) = warnings
    assert notice.startswith("No automatic backup was made.") and not damage


def test_after_starting_afresh_the_last_good_backup_is_never_pushed_out(home):
    backed_up(home)
    (home / "journal.db").write_bytes(b"\xa5" * 9000)
    with assembled():
        pass
    for _ in range(KEPT):
        AutomaticBackups(home, pytest.fail).make()
    (kept,) = (home / "damaged-1").glob("001-*/journal.db")
    assert [guest.chips for guest in read_evenings(kept)[0].evening.guests] == [101, 99]


def test_damage_to_an_older_evening_is_found_after_the_start_and_asked_about_between_hands(home):
    backed_up(home)
    table = Table(Journal(home / "journal.db"))
    for command in CloseEvening(), NewEvening(same_players=True), NextHand(GameCall(game="holdem")):
        table.submit(command)
    table.journal.close()
    with closing(sqlite3.connect(home / "journal.db")) as db, db:
        db.execute("UPDATE entries SET entry = CAST(x'7bff' AS TEXT) WHERE sequence = 3")
    with assembled() as assembly:
        assert not assembly.damage
        screen = Screen(assembly.live.table)
        AutomaticBackups(home, screen.shell.assembly.warn).make()
        screen.turn()
        assert not screen.shows("Restore and close")
        assert screen.shows(DAMAGED)
        assert screen.tap("Fold").check_layout().shows("Restore and close")
        assert screen.tap("Play on").shows("Next hand")
    assert len(list((home / "automatic").glob("*/*"))) == 1


def test_a_journal_in_use_is_never_set_aside(home):
    backed_up(home)
    with claim(home / "journal.db"):
        (home / "journal.db").write_bytes(b"\xa5" * 9000)
        with pytest.raises(Refusal, match="Another dealerbox"), assembled():
            pass
    assert not (home / "damaged-1").exists()

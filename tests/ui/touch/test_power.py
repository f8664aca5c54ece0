"""The page for backups and shutting down, over pretend system commands."""

from contextlib import closing

import pytest

from dealerbox.evening import Arrive
from dealerbox.storage.backup import finish_restore
from dealerbox.storage.backup_reading import backups
from dealerbox.storage.journal import Journal, read_evenings
from tests.support.screen import Screen
from tests.support.sealed_box import sealed
from tests.support.seasons import Season, spoil_entry
from tests.support.seated_table import dealt, seated
from ui.system.folders import data_folder


@pytest.fixture
def pi(tmp_path):
    with sealed(tmp_path) as pi:
        yield pi


def work(screen, *names):
    screen.tap(*names)
    screen.shell.pages[1].worker.join(30)
    screen.turn()
    return screen.check_layout()


def test_back_up_and_restore(pi):
    home = data_folder()
    with closing(Journal(home / "journal.db")) as journal:
        table = seated([100, 100], journal=journal)
        screen = Screen(table).tap("Menu").seek("Backup and power")
        assert "no dealerbox backup" in work(screen, "Restore from USB…").toast
        assert "You can take the stick out" in work(screen, "Back up to USB").toast
        assert pi.ran("udisksctl")[-1].startswith("udisksctl unmount")
        table.submit(Arrive("Cy", 3, 100))
        (made,) = backups(pi.stick)
        work(screen, "Restore from USB…").tap(made.name).check_layout()
        assert not pi.quits
        work(screen, "Restore and restart")
        assert pi.quits
    finish_restore(home)
    assert len(read_evenings(home / "journal.db")[-1].evening.guests) == 2


def test_with_no_stick(pi):
    pi.plug()
    assert work(Screen().open("power"), "Back up to USB").toast.startswith("Plug in a USB stick")


def test_no_restore_in_a_hand(pi):
    screen = Screen(dealt("holdem", [100, 100])).open("power")
    assert "Restore from USB…" not in screen.buttons
    assert screen.shows("Finish the hand first.")


def test_shutting_down_takes_a_second_tap(pi):
    screen = Screen().open("power").tap("Shut down…").check_layout().tap("Cancel")
    assert pi.ran() == []
    work(screen, "Shut down…", "Shut down")
    assert pi.ran() == ["systemctl --no-ask-password poweroff"]


def test_on_somebodys_computer_it_only_quits(pi, monkeypatch):
    with monkeypatch.context() as patch:
        patch.delenv("DEALERBOX_APPLIANCE")
        Screen().open("power").tap("Quit…", "Quit")
    assert (pi.quits, pi.ran()) == ([True], [])


def test_a_damaged_journal_is_not_backed_up_and_its_repair_is_offered(pi):
    season = Season(data_folder()).evening(2).evening(0, close=False)
    spoil_entry(season.path, 1, 6)
    screen = work(Screen(season.table).open("power"), "Back up to USB")
    screen.turn()
    assert screen.shows("Repair now") and backups(pi.stick) == []

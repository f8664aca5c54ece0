"""A damaged journal is set aside, and the last automatic backup is offered."""

import pytest

from dealerbox.journal import Journal
from tests.table.seated import dealt, press
from tests.touch.window import Screen
from ui.assembly import assembled
from ui.safekeeping import KEPT, AutomaticBackups


def backed_up(home, times=1):
    table = dealt("holdem", [100, 100], journal=Journal(home / "journal.db"))
    press(table, "Fold")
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
        monkeypatch.setattr("ui.touch.recovery.quit_window", lambda: None)
        screen.tap("Restore and close")
    with assembled() as assembly:
        assert [guest.chips for guest in assembly.live.table.night.guests] == [101, 99]


def test_only_the_latest_backups_are_kept(home):
    backed_up(home, KEPT + 2)
    names = sorted(path.name[:3] for path in (home / "automatic").glob("*/*"))
    assert names == [f"{number:03}" for number in range(3, KEPT + 3)]


def test_a_backup_that_fails_is_reported(home):
    (home / "journal.db").write_bytes(b"\xa5" * 9000)
    warnings = []
    AutomaticBackups(home, warnings.append).make()
    assert warnings == ["No automatic backup was made. The backup failed: file is not a database."]

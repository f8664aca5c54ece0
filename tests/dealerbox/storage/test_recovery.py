"""Particular kinds of damage, and exactly what the box keeps and says after each."""

import errno
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from msgspec.structs import replace

from dealerbox.evening import Evening, Rebuy
from dealerbox.play.commands import Undo
from dealerbox.play.past_hands import past_hands
from dealerbox.present.pages.evening.log_contents import LoggedHand, read_log
from dealerbox.storage.automatic_backup import back_up_automatically
from dealerbox.storage.backup import back_up, restore
from dealerbox.storage.damage_report import remove_report
from dealerbox.storage.journal import (
    Books,
    Damaged,
    Entry,
    Journal,
    check_whole,
    read_evening_entries,
    read_evenings,
)
from dealerbox.storage.journal.importing import store_imported
from dealerbox.storage.recovery import note_damage_found, open_journal
from dealerbox.table.table import Table
from tests.support.seasons import FIRST_DAY, Season, change, nets_in, spoil_entry

TODAY = date(2026, 3, 6)


def named(evening):
    day = time.localtime(FIRST_DAY + 7 * 86400 * (evening - 1))
    return f"Evening {evening} ({time.strftime('%Y-%m-%d', day)})"


def backed_up(home):
    back_up_automatically(home, TODAY, thorough=True)


def started(home):
    """The table as a start leaves it, and what the host is told."""
    journal, report = open_journal(home)
    table = Table(journal)
    journal.close()
    check_whole(home / "journal.db")
    return table, list(report.lines) if report else None


def results(home):
    return nets_in(read_evenings(home / "journal.db"))


def hand_numbers(home, evening):
    return [hand.number for hand in past_hands(read_evening_entries(home / "journal.db", evening))]


def position_of_hand(season, evening, hand):
    entries = read_evening_entries(season.path, evening)
    return [n for n, entry in enumerate(entries) if entry.checkpoint][hand - 1]


def after_power_cut(season, tmp_path):
    """The files as they are while the table is open, in a data folder of their own."""
    shutil.copytree(season.path.parent, tmp_path / "cut", ignore=shutil.ignore_patterns("*-shm"))
    season.close()
    return tmp_path / "cut"


def test_a_bad_entry_tonight_costs_only_the_log_of_its_hand(home):
    season = Season(home).evening(3).evening(8, close=False).deal().fold().close()
    spoil_entry(season.path, 2, position_of_hand(season, 2, 8) + 1)
    damaged = season.path.read_bytes()
    table, said = started(home)
    assert said == [f"{named(2)}: the hand log has lost 1 hand. That changes nobody's money."]
    assert results(home) == season.results
    assert (home / "damaged-1" / "journal.db").read_bytes() == damaged
    assert table.live == season.table.live
    assert hand_numbers(home, 2) == [1, 2, 3, 4, 5, 6, 7, 9]
    logged = [
        part.number for part in read_log(season.path, 2).parts if isinstance(part, LoggedHand)
    ]
    assert logged == [9, 7, 6, 5, 4, 3, 2, 1]


def test_every_entry_of_tonight_in_turn_and_play_goes_on_after_each(home, tmp_path):
    season = Season(home).evening(4, close=False).deal().fold().close()
    for position in range(len(read_evening_entries(season.path, 1))):
        shutil.copytree(home, data := tmp_path / str(position))
        spoil_entry(data / "journal.db", 1, position)
        note_damage_found(data)
        again = Season(data, journal=open_journal(data)[0])
        table = again.table
        assert {guest.name: guest.net for guest in table.evening.guests} == season.results[1]
        while table.live:
            again.fold()
        for _ in range(3):
            again.deal().fold().fold()
        again.deal().fold()
        table.submit(Undo())
        table.journal.close()
        assert started(data)[0].live == table.live
        assert hand_numbers(data, 1)[-5:] == [5, 6, 7, 8, 9]


def test_the_backup_makes_good_what_the_file_has_lost(home):
    season = Season(home).evening(3).evening(3, close=False)
    backed_up(home)
    season.hands(1).close()
    spoil_entry(season.path, 2, position_of_hand(season, 2, 3))
    change(season.path, "UPDATE nights SET books = '' WHERE number = 1")
    assert started(home)[1] == [
        "Nothing was lost.",
        "Backup 001-2026-03-06 filled in evenings 1 and 2.",
    ]
    assert (results(home), hand_numbers(home, 2)) == (season.results, [1, 2, 3, 4])


def test_a_flipped_bit_in_the_books_is_caught_and_they_are_worked_out_again(home):
    season = Season(home).evening(0, close=False).deal().fold().close()
    change(season.path, """UPDATE nights SET books = replace(books, '"paid":500', '"paid":510')""")
    with pytest.raises(Damaged, match="books of evening 1 are not as they were written"):
        read_evenings(season.path)
    table, said = started(home)
    assert said == [
        "Nothing was lost.",
        "The books of evening 1 were worked out again from the hand log.",
    ]
    assert (table.evening, table.live) == (season.table.evening, season.table.live)


def test_books_that_do_not_balance_are_refused_even_with_a_good_checksum(home):
    with closing(Journal(home / "journal.db")) as journal:
        journal.begin_evening()
        journal.append(Entry(), Books(Evening(box=-80, carry=90)))
    with pytest.raises(Damaged, match="do not balance"):
        read_evenings(home / "journal.db")


@pytest.mark.parametrize("left", [None, 0, 5000])
def test_a_lost_or_cut_wal_costs_only_the_hand_in_play_and_says_so(home, tmp_path, left):
    season = Season(home).evening(60, close=False).deal().fold()
    data = after_power_cut(season, tmp_path)
    wal = data / "journal.db-wal"
    wal.unlink() if left is None else wal.write_bytes(wal.read_bytes()[:left])
    table, said = started(data)
    assert (table.evening.hands, results(data)) == (60, season.results)
    assert said == [f"{named(1)}: the last taps are lost. They were in a hand that had not ended."]


def test_a_rebuy_in_mid_hand_does_not_wait_in_the_wal(home, tmp_path):
    season = Season(home).evening(1, close=False).deal()
    season.table.submit(Rebuy("Ann", 70))
    data = after_power_cut(season, tmp_path)
    (data / "journal.db-wal").unlink()
    table, said = started(data)
    assert (table.evening, said) == (season.table.evening, None)


def test_hands_that_a_reader_kept_in_the_wal_are_counted_when_it_is_lost(home, tmp_path):
    season = Season(home).evening(5, close=False)
    with closing(sqlite3.connect(season.path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM nights").fetchall()
        data = after_power_cut(season.hands(2), tmp_path)
    (data / "journal.db-wal").unlink()
    assert started(data)[1] == [
        f"{named(1)}: its books went back 2 hands, to where they stood after hand 5."
    ]
    assert results(data) == {1: season.nets[1][5]}


@pytest.mark.parametrize("gone", ["emptied", "deleted", "deleted with its tally", "rows deleted"])
def test_an_emptied_or_deleted_journal_is_noticed_and_refilled(home, gone):
    season = Season(home).evening(2).evening(2).close()
    backed_up(home)
    if gone == "emptied":
        season.path.write_bytes(b"")
    elif gone == "rows deleted":
        change(season.path, "DELETE FROM entries")
        change(season.path, "DELETE FROM nights")
    else:
        for file in home.glob("journal.db*" if gone == "deleted" else "journal.*"):
            file.unlink()
    _, said = started(home)
    assert said[-1] == "Backup 001-2026-03-06 filled in evenings 1 and 2."
    assert ("Nothing was lost." in said) == (gone != "deleted with its tally")
    assert results(home) == season.results


def test_what_no_backup_has_is_named_and_the_stakes_carry_on(home):
    season = Season(home).evening(2).evening(3, close=False)
    backed_up(home)
    season.hands(4).close().path.unlink()
    assert started(home)[1][0] == (
        f"{named(2)}: its books went back 4 hands, to where they stood after hand 3."
    )
    shutil.rmtree(home / "automatic")
    remove_report(home)
    season.path.unlink()
    table, said = started(home)
    assert said == [
        f"{named(2)} is lost, with its 3 hands.",
        f"{named(1)} is lost, with its 2 hands.",
    ]
    assert (table.evening.closed, table.frame.evening_number) == (False, 2)


def test_a_header_that_would_make_the_journal_read_only_for_good_is_repaired(home):
    season = Season(home).evening(2).close()
    with season.path.open("r+b") as file:
        file.seek(18)
        file.write(b"\x06")
    table, said = started(home)
    assert (said, table.journal.trouble) == (["Nothing was lost."], "")


def test_the_report_comes_back_at_each_start_until_it_has_been_read(home):
    Season(home).evening(2).close().path.unlink()
    said = started(home)[1]
    assert said and started(home)[1] == said
    remove_report(home)
    assert started(home)[1] is None


def test_a_restore_or_another_boxs_journal_is_no_loss(home, tmp_path):
    season = Season(home).evening(2)
    made = back_up(home, tmp_path, TODAY)
    season.evening(2).close()
    backed_up(home)
    restore(made, home)
    assert (started(home)[1], list(results(home))) == (None, [1])
    spoil_entry(season.path, 1, -1)
    started(home)
    assert list(results(home)) == [1]  # the automatic backup does not bring the second back
    remove_report(home)
    with closing(Journal(other := tmp_path / "other" / "journal.db")) as journal:
        Table(journal)
    shutil.copyfile(other, season.path)
    assert started(home)[1] is None


def test_imported_evenings_are_backed_up_and_missed_like_any_other(home):
    season = Season(home).evening(1).close()
    past = replace(season.table.evening, imported=True)
    store_imported(season.path, [(1e9, past), (1.1e9, past)], {})
    backed_up(home)
    store_imported(season.path, [(1.2e9, past)], {})
    change(season.path, "DELETE FROM nights WHERE number < -1")
    note_damage_found(home)
    assert started(home)[1] == [
        "An imported evening is lost.",
        "Backup 001-2026-03-06 filled in 1 imported evening.",
    ]
    assert list(results(home)) == [-1, -2, 1]


def test_a_power_cut_at_any_step_of_a_repair_loses_nothing(home, tmp_path, monkeypatch):
    season = Season(home).evening(2).evening(2).close()
    spoil_entry(season.path, 2, -1)
    for cut in range(1, 99):
        shutil.copytree(home, data := tmp_path / str(cut))
        steps = iter(range(cut - 1, -1, -1))

        def failing(real, steps=steps):
            def step(*arguments, **named):
                if next(steps, 0) == 0:
                    raise KeyboardInterrupt
                return real(*arguments, **named)

            return step

        with monkeypatch.context() as patch:
            for name in "replace", "unlink", "hardlink_to":
                patch.setattr(Path, name, failing(getattr(Path, name)))
            try:
                open_journal(data)[0].close()
                break
            except KeyboardInterrupt:
                pass
        assert started(data)[1] and results(data) == season.results
    assert cut > 6


def test_with_no_room_to_repair_the_table_still_opens_and_says_so(home, monkeypatch):
    season = Season(home).evening(2).close()
    spoil_entry(season.path, 1, -1)
    damaged = season.path.read_bytes()

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("dealerbox.storage.salvage.rebuild.write_journal", full)
        journal, report = open_journal(home)
    assert report.lines == ("The repair failed: No space left on device.",)
    assert Table(journal).frame.view.notice.startswith("Not saving")
    assert season.path.read_bytes() == damaged
    assert started(home)[1] and results(home) == season.results

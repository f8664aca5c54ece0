"""A data folder of format 2, which every later release must open whole.

The blinds are 10c and 20c, and the jackpot is $5. Zoë and Ben bought in for $20 in cash, and Cy
owed his $20.

    1  Cy raises to 40c, and both blinds fold                            -10 -20 +30
    2  Zoë folds, takes that back, and folds again; Ben folds his 10c      0 -10 +10
       Zoë and Cy each give Ben a bounty of 50c                          -50 +100 -50

The payments are rounded to 50c, so Zoë is to get $19.50, Ben $20.50 and Cy nothing. Only Zoë has
been paid. At a second evening all three pay $20 in cash. Cy is renamed Cyd, and merged with Di.

    1  All fold to Ben's big blind. Damage has cost this hand's log.     -10 +10   0
    2  All fold to Cyd's big blind                                         0 -10 +10
    3  In play: Ben has raised to 40c

A year before, Zoë won $7 from Di at an evening that has been imported. The report of the repair has
not been read, and there is one automatic backup.
"""

import json
import shutil
import tomllib
from pathlib import Path

import pytest
from msgspec.json import encode

from dealerbox.evening import BOX, standings
from dealerbox.phh.writer import hand_texts
from dealerbox.present.pages.evening.season import with_present_names
from dealerbox.storage.backup import restore
from dealerbox.storage.backup_reading import backups
from dealerbox.storage.journal import check_whole, read_entries, read_evenings
from dealerbox.storage.journal.migration import evening_rows
from dealerbox.storage.recovery import open_journal
from dealerbox.table.table import Table
from tests.support.seasons import nets_in
from tests.support.seated_table import press
from ui.app import wiring_file

STORED = Path(__file__).parent / "format-2"
NETS = {
    -1: {"Zoë": 700, "Di": -700},
    1: {"Zoë": -60, "Ben": 70, "Cy": -10},
    2: {"Zoë": -10, "Ben": 0, "Cyd": 10},
}


@pytest.fixture(params=["as stored", "from its automatic backup", "refilled"])
def path(home, request):
    shutil.copytree(STORED, home, dirs_exist_ok=True)
    if request.param == "from its automatic backup":
        restore(backups(home / "automatic")[0], home)
    elif request.param == "refilled":
        (home / "journal.db").unlink()
        open_journal(home)[0].close()
    return home / "journal.db"


def test_nothing_in_a_row_is_dropped_in_reading_it(path):
    check_whole(path)
    for books, entries in evening_rows(path):
        stored = books.stored_evening()
        assert json.loads(encode(stored.evening)) == json.loads(books.books)
        assert json.loads(encode(stored.loss)) == json.loads(books.loss)
        for row in entries:
            assert json.loads(encode(row.entry())) == json.loads(row.text)


def test_each_evening_has_its_results(path):
    imported, first, second = evenings = read_evenings(path)
    assert nets_in(evenings) == NETS
    assert (imported.evening.imported, first.evening.closed, first.evening.hands) == (True, True, 2)
    assert (second.evening.jackpot, second.loss.books, second.loss.hands_not_in_log) == (
        500,
        "whole",
        1,
    )


def test_what_was_not_paid_is_still_owed(path):
    (debt,) = read_evenings(path)[-1].evening.debts
    assert (debt.payer, debt.payee, debt.amount, debt.status) == (BOX, "Ben", 2050, "owed")


def test_the_standings_follow_the_renaming_and_the_merge(path):
    table = standings([each.evening for each in with_present_names(read_evenings(path))])
    assert {row.name: row.net for row in table} == {"Zoë": 630, "Ben": 70, "Cyd": -700}


def test_its_hands_are_exported_under_their_own_numbers(path):
    exported = tomllib.loads("".join(hand_texts(read_entries(path))))
    assert list(exported) == ["1-1", "1-2", "2-2"]
    assert exported["1-1"]["finishing_stacks"] == [19.9, 19.8, 20.3]


def test_the_hand_in_play_goes_on(path, home):
    table = Table(open_journal(home)[0])
    assert table.frame.view.prompt == "Cyd: $0.30 to call"
    press(table, "fold")
    press(table, "fold")
    table.journal.close()
    assert nets_in(read_evenings(path))[2] == {"Zoë": -30, "Ben": 30, "Cyd": 0}


def test_the_other_files_are_read(home):
    shutil.copytree(STORED, home, dirs_exist_ok=True)
    assert [device.radios_off for device in wiring_file.load(home / "table.toml").devices] == [
        True,
        False,
    ]
    journal, report = open_journal(home)
    journal.close()
    assert (report.state, report.set_aside, len(report.lines)) == ("repaired", "damaged-1", 1)

"""Format 1 gave a jackpot a seat. Never write its journal and its export here again.

Ann, Ben and Cy bought in for 200, and the Caribbean stud jackpot was given 100.

                                                                   Ann   Ben    Cy  house  jackpot
    1  The house banks. Ann's flush wins 5 + 50 and a prize of 50.
       An undo, and then Cy's win is corrected to a loss.         +104    -7    -9    -40      -48
    2  Void
    3  Cy banks. The next deal, of three-card poker, is undone,
       and then this hand's payout is overruled.                   -13    -2   +14              +1
    4  Three-card poker, which has no jackpot                       -2    -2    -2     +6

In a second evening Ann twice loses 1 and a side bet of 1. The third hand is still in play: Ben has
staked 5, raised 10 and put 1 on the jackpot, and the house has shown a pair of eights.
"""

import json
import shutil
import tomllib
from pathlib import Path

import pytest
from msgspec.json import decode, encode
from typer.testing import CliRunner

from dealerbox.engine import apply, start
from dealerbox.phh.writer import hand_texts
from dealerbox.play.past_hands import past_hands
from dealerbox.storage.journal import Journal, check_whole, read_entries, read_evenings
from dealerbox.storage.journal.jackpot_seat import rewrite_entries
from dealerbox.storage.journal.migration import evening_rows
from dealerbox.table.table import Table
from tests.support.bank_hands import JACKPOT
from tests.support.seated_table import press
from ui.cli import app

STORED = Path(__file__).parent / "format-1-jackpots"


@pytest.fixture(params=["as stored", "migrated"])
def path(home, request):
    home.mkdir(exist_ok=True)
    shutil.copy(STORED / "journal.db", home)
    if request.param == "migrated":
        Journal(home / "journal.db").close()
    return home / "journal.db"


def money(evening):
    return [g.net for g in evening.guests], evening.house, dict(evening.jackpots)[JACKPOT]


def first_evening(path):
    return list(past_hands(next(iter(read_entries(path)))[2]))


def test_the_books_are_as_they_were_and_no_row_loses_anything(path):
    check_whole(path)
    assert [money(stored.evening) for stored in read_evenings(path)] == [
        ([89, -11, 3], -34, 53),
        ([-4, 0, 0], 2, 55),
    ]
    for _, entries in evening_rows(path):
        assert all(json.loads(encode(row.entry())) == json.loads(row.text) for row in entries)


def test_the_jackpot_has_left_its_seat(path):
    hands = first_evening(path)
    assert [(h.begin.setup.jackpot, h.result.net, h.result.jackpot) for h in hands] == [
        (100, (104, -7, -9, -40), -48),
        (52, (0, 0, 0, 0), 0),
        (52, (-2, -13, 14), 1),
        (0, (-2, -2, -2, 6), 0),
    ]
    assert [player.name for player in hands[2].begin.setup.players] == ["Ben", "Ann", "Cy"]


def test_each_hand_plays_again_to_the_very_result_that_was_stored(path):
    for *_, entries in read_entries(path):
        for past in past_hands(entries):
            hand = start(past.begin.setup)
            for event in past.events:
                hand = apply(hand, event)
            assert hand.result == past.result


def test_the_hand_in_play_goes_on_and_undo_reaches_the_one_before(path):
    table = Table(Journal(path))
    assert table.frame.view.limits == "The house is the bank · jackpot 55"
    press(table, "wins", "pay_line flush")
    assert money(table.evening) == ([-4, 104, 0], -53, 6)
    while table.evening.hands > 1:
        press(table, "undo")
    assert money(table.evening) == ([-2, 0, 0], 1, 54)
    press(table, "choice fold")
    table.journal.close()
    assert money(read_evenings(path)[1].evening) == ([-4, 0, 0], 2, 55)


def test_it_is_exported_with_no_seat_for_the_jackpot(path):
    exported = tomllib.loads("".join(hand_texts(read_entries(path))))
    assert exported["1-3"]["players"] == ["Ben", "Ann", "Cy"]
    assert exported["1-3"]["finishing_stacks"] == [191, 291, 205]


def test_an_export_of_that_time_replays_to_the_stacks_that_it_lists():
    file = STORED / "evening-1.phhs"
    printed = CliRunner().invoke(app, ["replay", "--json", str(file)]).stdout
    replies, records = map(json.loads, printed.splitlines()), tomllib.loads(file.read_text())
    pairs = list(zip(replies, records.values(), strict=True))
    assert all(reply["stacks"] == record["finishing_stacks"] for reply, record in pairs)
    assert pairs[0][0]["won"] == [105, 0, 0, 2, 15]


def test_entries_salvaged_from_the_middle_of_an_evening_are_taken_as_they_come():
    show = b'{"label": "", "events": [{"type": "Show", "seat": 3, "cards": []}]}'
    entries = [{"undo": True}, {"drops": 2, "steps": [decode(show)]}, {"undo": True}]
    rewrite_entries(entries)
    assert entries[1]["steps"] == [decode(show)]

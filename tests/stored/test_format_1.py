"""A data folder of format 1, which every later release must open whole. Never write it again.

Zoë and Ben bought in for $20 in cash. Cy owed his $20, and rebought $10 in cash. The jackpot is $5.

    1  Hold'em       Cy raises to 60c, Zoë folds her 10c, Ben calls and shows kings     -10 +70 -60
    2  Stud          Antes of 10c, and both fold to Ben's bring-in, after a correction  -10 +20 -10
    3  Razz          Void
    4  Guts          Nobody stays, and the antes are shared out
    5  Lazy sevens   Their own game: antes of 10c, and both fold to Cy                  -10 -10 +20

Zoë's chips were 30c short, and the 30c left over was shared. Only Ben has been paid. A second
evening stands in its first hand, where Zoë has raised to 60c.
"""

import json
import shutil
import tomllib
from pathlib import Path

import pytest
from msgspec.json import encode

from dealerbox.evening import settlement
from dealerbox.phh.writer import hand_texts
from dealerbox.present.pages.evening.log_contents import LoggedHand, contents, replay
from dealerbox.sensing import decks
from dealerbox.storage.journal import Journal, check_whole, read_entries, read_evenings
from dealerbox.storage.journal.migration import evening_rows
from dealerbox.table.table import Table
from tests.support.seated_table import press
from ui.app import wiring_file
from ui.system.folders import own_catalogue
from ui.voice.announcer import remembered_level

STORED = Path(__file__).parent / "format-1"


@pytest.fixture(params=["as stored", "migrated"])
def path(home, request):
    shutil.copytree(STORED, home, dirs_exist_ok=True)
    if request.param == "migrated":
        Journal(home / "journal.db").close()
    return home / "journal.db"


def test_nothing_in_a_row_is_dropped_in_reading_it(path):
    check_whole(path)
    for books, entries in evening_rows(path):
        assert json.loads(encode(books.stored_evening().evening)) == json.loads(books.books)
        for row in entries:
            assert json.loads(encode(row.entry())) == json.loads(row.text)


def test_the_closed_evening_has_its_results_and_what_is_left_to_pay(path):
    evening = read_evenings(path)[0].evening
    assert [(g.name, g.net) for g in evening.guests] == [("Zoë", -50), ("Ben", 90), ("Cy", -40)]
    assert (evening.closed, evening.hands, evening.jackpot, evening.host) == (True, 4, 500, "Ben")
    assert sorted(settlement(evening).lines) == [
        "The cash box pays Cy $9.60.",
        "The cash box pays Zoë $19.50.",
    ]


def test_its_hands_are_listed_stepped_through_and_exported(path):
    evenings = list(read_entries(path))
    hands = [part for part in contents(evenings[0][2]) if isinstance(part, LoggedHand)]
    assert [(hand.outcome, hand.fixes) for hand in hands] == [
        ("Ben wins $1.30", "1 correction"),
        ("Ben wins $0.30", "1 correction"),
        ("The hand is void", ""),
        ("$0.30 is carried over", ""),
        ("Cy wins $0.30", ""),
    ]
    assert all(replay(hand).stills for hand in hands)
    exported = tomllib.loads("".join(hand_texts(evenings)))
    assert list(exported) == ["1-1", "1-2", "1-4", "1-5"]
    assert exported["1-1"]["finishing_stacks"] == [19.9, 20.7, 19.4]


def test_the_hand_in_play_goes_on(path):
    table = Table(Journal(path))
    assert table.frame.view.prompt == "Ben: $0.50 to call"
    press(table, "fold")
    press(table, "fold")
    table.journal.close()
    evening = read_evenings(path)[1].evening
    assert ([guest.chips for guest in evening.guests], evening.jackpot) == ([2030, 1990, 1980], 500)


def test_the_other_files_are_read(path, home):
    wired, tags = wiring_file.load(home / "table.toml"), decks.load(home / "decks.toml")
    assert [(device.driver, len(device.zones)) for device in wired.devices] == [
        ("pepper", 8),
        ("hub", 3),
    ]
    assert (wired.buzzer, wired.pins[1].fold, wired.counts_per_gram["tray"]) == (18, 8, -428.9)
    assert tags.decks["blue"]["Th"] == "040F43D2286B85"
    assert (tags.chips, tags.chip_grams) == ({"04A1B2C3D4E5F6": 25}, {"white": 11.5})
    game = own_catalogue().game("lazy-sevens")
    assert (game.name, game.limit, len(game.steps)) == ("Lazy sevens", "pot", 7)
    assert remembered_level() == "off"

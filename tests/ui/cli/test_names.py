"""A name stays text wherever a command writes it."""

import csv
import json
import os
import re
import subprocess
import sys
import tomllib

import msgspec
import pytest
import tomli_w

from dealerbox import evening
from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import Rules
from dealerbox.games.stakes import Stakes
from dealerbox.hand import events as ev
from dealerbox.hand.setup import Player, set_up
from dealerbox.play.commands import NextHand
from dealerbox.refusal import Refusal
from dealerbox.sensing import decks
from dealerbox.storage.journal import Journal
from tests.support.outside import ROOT
from tests.support.seated_table import seated
from tests.support.written_hands import fields

AWKWARD = ['=HYPERLINK("x"),1', "@a\\n'''#", '+[bold]{0}%s[/]"""', "-<b>&amp;"]
CLEAR_SCREEN = "\x1b[2J\x9b2J\u202e"
CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")


@pytest.fixture
def played(home):
    table = seated([100], journal=Journal(home / "journal.db"))
    for chair, name in enumerate(AWKWARD, 2):
        table.submit(evening.Arrive(name, chair, 100))
    table.submit(NextHand(GameCall(game="holdem")))
    for seat in (2, 3, 4, 0):
        table.submit(ev.Fold(seat))
    table.journal.close()


def test_players_in_an_export_and_its_replay(dealerbox, played, tmp_path):
    text = dealerbox("export")[1]
    assert tomllib.loads(text)["1-1"]["players"] == [*AWKWARD, "Ann"]
    (tmp_path / "hands.phhs").write_text(text)
    story = dealerbox("replay", tmp_path / "hands.phhs")[1]
    assert all(name in story for name in AWKWARD)


def test_players_in_the_ledger_and_its_csv(dealerbox, played):
    assert all(name in dealerbox("ledger")[1] for name in AWKWARD)
    rows = csv.DictReader(dealerbox("ledger", "--csv", "-")[1].splitlines())
    assert [row["player"] for row in rows][1:] == ["'" + name for name in AWKWARD]


def test_a_csv_replaces_no_other_kind_of_file(dealerbox, played, home):
    (home / "decks.toml").write_text("# mine")
    for name in ("decks.toml", "journal.db"):
        assert (
            "is not a ledger as dealerbox wrote it" in dealerbox("ledger", "--csv", home / name)[2]
        )
    assert (home / "decks.toml").read_text() == "# mine"


@pytest.mark.parametrize("name", AWKWARD)
def test_a_games_name_and_a_colours_in_their_files(dealerbox, home, name):
    key = Catalogue(home / "games").save(
        msgspec.structs.replace(Catalogue().game("razz"), name=name)
    )
    assert dealerbox("games", key)[1].splitlines()[0] == name
    decks.save(decks.Decks(chip_grams={name: 9.0}), home / "decks.toml")
    assert decks.load(home / "decks.toml").chip_grams == {name: 9.0}


@pytest.mark.parametrize("command", ["replay", "simulate"])
def test_a_hand_history_cannot_give_the_terminal_orders(dealerbox, tmp_path, command):
    hand = fields("NT", [9, 9], "d dh p1 ????, d dh p2 ????, p1 cbr 2, p2 f", min_bet=1)
    players = [Player(f"{CLEAR_SCREEN}{chair}", chair, 9) for chair in (1, 2)]
    setup = set_up(Catalogue().game("holdem"), GameCall(game="holdem"), Rules(), Stakes(), players)
    hands = {
        CLEAR_SCREEN: hand | {"players": [CLEAR_SCREEN, "Ben"]},
        "a switch": hand | {"_house": {CLEAR_SCREEN: 1}},
        "our own": {"_setup": json.dumps(msgspec.to_builtins(setup)), "_events": []},
    }
    (tmp_path / "hands.phhs").write_bytes(tomli_w.dumps(hands).encode())
    out = dealerbox(command, tmp_path / "hands.phhs")[1]
    assert out.startswith(r"\x1b[2J\x9b2J\u202e: ") and "our own: " in out
    assert not CONTROL.search(out)


def test_nor_can_a_name_given_to_the_judge(dealerbox):
    out = dealerbox("judge", "straight-poker", f"{CLEAR_SCREEN}=AhKhQhJhTh")[1]
    assert out.startswith(r"\x1b[2J\x9b2J\u202e: a royal flush")


@pytest.mark.parametrize(
    "event",
    [evening.Arrive(CLEAR_SCREEN, 2, 100), evening.SetColours((evening.Colour(CLEAR_SCREEN, 1),))],
)
def test_no_control_character_gets_into_an_evening(event):
    with pytest.raises(Refusal, match="control character"):
        evening.apply(seated([100]).frame.evening, event)


def test_a_name_that_the_locale_cannot_spell_is_still_printed():
    command = [sys.executable, "-c", "import ui.cli; ui.cli.main()", "judge", "five-card-draw"]
    hands = ["Zoë=As Ad 2c 3c 4d", "Ben=Ks Kd 2d 3d 4c"]
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert rb"Zo\xeb wins" in subprocess.check_output(command + hands, env=ascii_only, cwd=ROOT)

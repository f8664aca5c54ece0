"""The pretend table's public face, as someone who is testing their own table would use it."""

import re
import subprocess
import sys

import pytest

from dealerbox.games.call import GameCall
from dealerbox.hand.announcement import Announcement
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import Books, Entry, Step
from hw_mocks import PretendTable
from hw_mocks.witness import cards_in
from tests.support.outside import ROOT


@pytest.fixture
def holdem():
    """Heads-up and no-limit, by touch. Ben has the button, and is to act."""
    with PretendTable("touch") as table:
        table.seat([100, 100])
        table.call(GameCall(game="holdem", limit="no"))
        yield table


@pytest.fixture
def full():
    with PretendTable(seats=2) as table:
        table.seat([100, 100])
        yield table


def stacks(table):
    return [seat.stack for seat in table.view.seats]


def test_the_manuals_example_passes():
    page = (ROOT / "docs/pretend-table.md").read_text()
    (example,) = re.findall(r"^```python\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    names = {}
    exec(example, names)
    (test,) = [value for name, value in names.items() if name.startswith("test_")]
    test()


def test_playback_can_be_had_without_the_box():
    code = (
        "import sys, hw_mocks.playback; print([m for m in sys.modules if 'dealerbox.table' in m])"
    )
    run = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("[]\n", "")


def test_a_hand_is_played_with_the_keypad_the_picker_and_menus(holdem):
    holdem.tap("amount", 7)
    holdem.tap("call", seat=0, amount=5)
    holdem.tap("enter_cards", "2c 7d Kh")
    holdem.tap("fix", "wrong_card", "card card=7d", "8d")
    assert [each.card for each in holdem.view.boards[0]] == ["2c", "8d", "Kh"]
    for _ in range(3):
        holdem.tap("call_round")
    holdem.tap("show", "3s 9h Ac Ad")
    holdem.tap("show", "Qc Qd")
    assert stacks(holdem) == ["107", "93"]
    assert set(holdem.named) == {"2c", "7d", "8d", "Kh", "3s", "9h", "Ac", "Ad", "Qc", "Qd"}
    assert any("Ann wins 14" in line for line in holdem.spoken)


def test_a_seat_is_tapped_and_a_list_of_players_is_ticked(holdem):
    holdem.tap("call_round")
    holdem.tap_seat(1)
    holdem.tap("check", seat=1)
    for _ in range(2):
        holdem.tap("call_round")
    holdem.tap("split", [0, 1])
    assert (holdem.view.phase, stacks(holdem)) == ("result", ["100", "100"])


@pytest.mark.parametrize(
    ("tap", "cause"),
    [
        (["show"], "No button is 'show': fold seat=1, call seat=1 amount=1"),
        (["amount"], r"opens the keypad 'Ben: raise to' \(4 to 100\), which needs an answer"),
        (["amount", 3], r"3 is no answer to the keypad"),
        (["amount", "Ah"], r"'Ah' is no answer to the keypad"),
        (["fix", "snap"], r"'snap' is no answer to the menu 'Fix' \(correct_action"),
        (["call", 5], "a button that asks nothing"),
    ],
)
def test_a_wrong_tap_says_what_is_there_and_changes_nothing(holdem, tap, cause):
    before = holdem.view
    with pytest.raises(Refusal, match=cause):
        holdem.tap(*tap)
    assert holdem.view == before


def test_the_picker_does_not_offer_a_card_that_is_on_the_table(holdem):
    holdem.tap("call_round")
    holdem.tap("enter_cards", "2c 7d Kh")
    holdem.tap("call_round")
    with pytest.raises(Refusal, match="no answer to the card picker"):
        holdem.tap("enter_cards", "2c")


@pytest.mark.parametrize(
    ("method", "arguments", "cause"),
    [
        ("lay", ("As", "seat-3"), "no antenna called 'seat-3': it has seat-1, seat-2, board"),
        ("lay", ("1x", "seat-1"), "'1x' is not a card"),
        ("add_grams", ("seat-1", 5), "no pad called 'seat-1'"),
        ("wobble", ("pad-9", 5), "no pad called 'pad-9'"),
        ("press", ("seat-1", "fold"), "no button at seat-1 called 'fold': it has call"),
        ("unplug", ("lamp",), "no device called 'lamp'"),
        ("call", ("snap",), "no game 'snap'"),
        ("seat", ([],), "1 to 12 stacks"),
    ],
)
def test_a_mistake_names_its_cause(full, method, arguments, cause):
    with pytest.raises(Refusal, match=cause):
        getattr(full, method)(*arguments)


def test_a_lead_is_pulled_out_and_put_back(full):
    full.unplug("hub")
    full.wait(3)
    assert (full.view.sensors_ok, "Hub" in full.view.sensors) == (False, True)
    full.plug("hub")
    full.wait(5)
    assert full.view.sensors_ok


def test_time_passes_only_in_wait(full):
    began = full.now
    full.call("five-card-stud")
    full.lay("9h", "public")
    assert (full.now, full.beeps) == (began, 0)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ('{"taken":["Ks","Td"]}', {"Ks", "Td"}),
        ("Ann shows KsTd Jk.", {"Ks", "Td", "Jk"}),
        ("10♥ and A♣", {"Th", "Ac"}),
        ("The deuce of clubs is low. Queen of spades?", {"2c", "Qs"}),
        ("Ask The dealer: three of a kind, 25s, a flush of hearts", set()),
    ],
)
def test_a_card_is_found_however_it_is_written(text, cards):
    assert cards_in(text) == cards


def test_a_card_is_named_by_speech_or_the_journal_alone_and_keeps_its_first_time(full):
    for listener in full.loop.on_speech:
        listener([Announcement("Listen:\n9c")])
    full.wait(1)
    full.table.journal.append(Entry((Step("9c, the four of hearts", ()),)), Books())
    assert full.named == {"9c": 2.0, "4h": 3.0}

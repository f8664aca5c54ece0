"""Stakes, chips, house rules, jackpots and the voice, by touch."""

import pytest

from dealerbox import evening as n
from dealerbox.games.house_rules import PRESETS
from dealerbox.games.house_switches import GROUPS, SWITCHES, in_group
from dealerbox.money import Currency
from tests.support.scenes.evening import dimes, on
from tests.support.seated_table import seated
from ui.app.assembly import assembled
from ui.voice.announcer import Voice, remembered_level


def test_one_number_gives_all_the_stakes_and_each_can_be_changed():
    screen = on("stakes").tap("Euros", "Other stakes…").type(".2").tap("OK", "Each amount")
    screen.tap("Small blind").type(1).tap("OK", "No limit", "Minimum buy-in").type(30).tap("OK")
    evening, stakes = screen.table.evening, screen.table.evening.stakes
    assert (stakes.ante, stakes.small_bet, stakes.big_bet, stakes.limit) == (20, 200, 400, "no")
    assert (stakes.small_blind, stakes.big_blind, evening.minimum_buy_in) == (100, 200, 3000)
    screen.tap("Currency", "Another symbol…").write("kr").tap("OK")
    assert screen.table.evening.stakes.currency == Currency("kr", 2)
    screen.tap("Smallest chip").type(0).tap("OK")
    assert "more than nothing" in screen.toast


def test_a_quarter_cannot_be_changed_into_dimes():
    screen = on("stakes", dimes(2)).tap("Chip colours", "Add a colour…", "green", "$10")
    screen.type(".25").tap("OK")
    assert screen.shows("A green chip ($0.25) cannot be changed into white chips ($0.10).")
    screen.tap("Remove green", "Any").type(80).tap("OK")  # ten for each of eight players
    assert screen.shows("hand over 10 white")


def test_every_switch_can_be_set_every_way():
    screen = on("house", seated([100, 100]))
    for group in GROUPS:
        screen.tap(group)
        for switch in in_group(group):
            for choice in switch.choices:
                screen.seek(switch.title).check_layout().tap(choice.words).check_layout()
                assert getattr(screen.table.evening.rules, switch.key) == choice.value
                assert choice.example in screen.texts
    assert sum(len(in_group(group)) for group in GROUPS) == len(SWITCHES)
    assert screen.tap("Tournament").table.evening.rules == PRESETS["tda"]


def test_mile_ends_stakes_come_with_its_preset_or_not():
    screen = on("house").tap("Mile End", "Only the rules")
    assert (screen.table.evening.preset, screen.table.evening.stakes.limit) == ("mile-end", "game")
    evening = screen.tap("Mile End", "The rules and the stakes").table.evening
    assert (evening.stakes.limit, evening.stakes.chip, evening.minimum_buy_in) == ("pot", 10, 2000)


def test_a_jackpot_is_filled_and_paid_by_hand():
    screen = on("jackpots", dimes(3)).tap("Put cash in…").type(9).tap("OK", "Take cash out…")
    screen.type(2).tap("OK", "Pay it out…", "Ann", "Ben", "OK")
    assert [guest.net for guest in screen.table.evening.guests] == [350, 350, 0]


def test_the_voice_is_remembered_and_hears_the_table(monkeypatch):
    heard = []
    monkeypatch.setattr(Voice, "say", lambda self, lines, _: heard.extend(x.text for x in lines))
    on("voice", voice=Voice("off")).tap("Everything")
    with assembled() as assembly:
        assert assembly.voice.level == "everything"
        assembly.live.table.submit(n.Arrive("Ann", 1, 100))
        assembly.live.turn()
    assert heard == ["Ann takes seat 1 with 100, cash."]


@pytest.mark.parametrize(
    ("content", "level"), [(b"\xef\xbb\xbfOff\r\n", "off"), (b"\xff", "winners")]
)
def test_a_voice_file_as_people_save_it(home, content, level):
    (home / "voice.txt").write_bytes(content)
    assert remembered_level() == level

"""The page for a sceptic, and its practice hand."""

import pytest

from dealerbox.cards import DECK
from tests.support.scenes.evening import Wired, dimes, on, wait, wired_table
from tests.support.seated_table import dealt


@pytest.mark.parametrize(
    ("antennas", "words"),
    [
        ((), "No card reader is connected."),
        (("public",), "A hole card. No antenna is near one"),
        (("seat-2", "seat-5"), "Cards at seats 2 and 5, face down too"),
        (("public", "muck"), "folds and discards too"),
    ],
)
def test_the_privacy_page_follows_the_wiring(antennas, words):
    screen = on("privacy", rig=Wired(antennas)).check_layout()
    assert screen.shows(words)
    assert screen.shows("Whoever owns the Pi can change its software.")
    assert ("It cannot see" in screen.texts) == (antennas in ((), ("public",)))


@pytest.mark.parametrize("leaving", [("Back", "Back"), ("Menu", "The table")])
def test_a_practice_hand_touches_no_money(leaving):
    table = dimes(3)
    evening, rows = table.evening, table.journal.rows()
    screen = on("privacy", table).tap("Practice hand", "Fold", "Fold")
    assert screen.shows("+$0.20")
    screen.tap("Deal another", "All called", *leaving)
    assert (screen.live.table, screen.shell.frame.evening) == (table, evening)
    assert table.journal.rows() == rows
    assert screen.tap("Call a game", "Razz", "Deal").table.live


def test_in_practice_the_antennas_read_hole_cards_and_the_screen_shows_backs(home):
    screen, felt, tags = wired_table(home)
    rows = screen.table.journal.rows()
    screen.tap("Menu", "What it can see", "Practice hand")
    assert "??" not in screen.texts
    for zone, card in (("seat-2", "As"), ("seat-1", "Kd"), ("seat-2", "Ah"), ("seat-1", "7c")):
        felt.place(zone, tags[card])
        wait(screen, 1)
    assert wait(screen, 2).texts.count("??") == 4
    assert not set(screen.texts) & set(DECK)
    wait(screen.tap("Back"), 5)  # the cards still lie there, and must not start a real hand
    assert screen.table.journal.rows() == rows
    screen.live.close()


def test_there_is_no_practice_in_the_middle_of_a_hand():
    assert "Practice hand" not in on("privacy", dealt("holdem", [100, 100])).buttons

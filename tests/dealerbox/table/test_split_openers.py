"""In jacks or better, the opener may break up the opening pair to draw, and show the discard."""

import pytest

from dealerbox.hand import events as ev
from dealerbox.present.view.table_view import hand_view
from dealerbox.storage.journal import Journal
from dealerbox.table.table import Table
from tests.support.seated_table import dealt, press, stacks

BUSTED_FLUSH = "Jc Tc 9c 5c 2d"


def opened_and_drew(cards, **how):
    """Three antes of 1, and 2 each from Ann, who opened, and from Ben."""
    table = dealt("jacks-or-better", [100] * 3, **how)
    moves = ev.Raise(0, 2), ev.Call(1), ev.Fold(2), ev.Discard(0, ("??",) * cards), ev.Discard(1)
    for move in moves:
        table.submit(move)
    return table


def offers_it(table):
    return any(button.id == "split_openers" for button in table.frame.controls.extra)


def shown_down(table):
    press(table, "call_round")
    press(table, "show Ann", BUSTED_FLUSH)
    press(table, "show Ben", "8d 7d 4h 2s 3c")
    return table


def test_one_tap_has_the_hand_judged_again_and_it_outlasts_a_restart(tmp_path):
    table = shown_down(opened_and_drew(1, journal=Journal(tmp_path / "journal.db")))
    assert stacks(table) == [97, 104, 99]
    press(table, "split_openers")
    assert (stacks(table), offers_it(table)) == ([104, 97, 99], False)
    table.journal.close()
    table = Table(Journal(tmp_path / "journal.db"))
    assert stacks(table) == [104, 97, 99]
    press(table, "undo")
    assert (stacks(table), offers_it(table)) == ([97, 104, 99], True)
    table.journal.close()


def test_it_also_pays_a_pot_that_was_carried_because_nobody_called():
    table = opened_and_drew(1)
    table.submit(ev.Raise(0, 4))
    table.submit(ev.Fold(1))
    press(table, "show Ann", BUSTED_FLUSH)
    assert table.evening.carry == 7
    press(table, "split_openers")
    assert (stacks(table), table.evening.carry) == ([104, 97, 99], 0)


@pytest.mark.parametrize("hand", [BUSTED_FLUSH, "Jc Jd 9c 5c 2d"])
def test_it_is_not_offered_to_one_who_stood_pat_or_still_holds_the_pair(hand):
    table = opened_and_drew(0 if hand == BUSTED_FLUSH else 1)
    press(table, "call_round")
    press(table, "show Ann", hand)
    press(table, "show Ben", "8d 8h 8s 2s 3c")
    assert not offers_it(table)


def reason(table):
    return table.frame.view.result.pots[0].awards[0].why


def test_a_pot_won_from_a_false_opener_says_so():
    table = shown_down(opened_and_drew(1))
    assert reason(table) == "Ann could not show openers."
    assert hand_view(table.hand).seats[0].note == "No openers"


def test_it_also_says_that_the_rest_mucked_if_they_did():
    table = dealt("jacks-or-better", [100] * 3)
    for move in ev.Raise(0, 2), ev.Call(1), ev.Call(2), *map(ev.Discard, range(3)):
        table.submit(move)
    press(table, "call_round")
    press(table, "show Ann", BUSTED_FLUSH)
    table.submit(ev.Muck(1))
    press(table, "show Cy", "8d 7d 4h 2s 3c")
    assert reason(table) == "Ann could not show openers, and the rest mucked."

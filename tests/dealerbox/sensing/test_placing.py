"""Each bet is counted once, though the box may be a street behind the table or ahead of it."""

import pytest

from tests.support.felt import Felt, fourth_street, on_the_flop, to_sixth_street


def a_street_behind():
    """Sixth street is checked, and no seat reads the last card. Then each player puts in 4."""
    table = to_sixth_street().up("8d", "8c", "8h").pause(10).down("??", "??", "??")
    return table.bets(Cy=4, Ann=4, Ben=4).sweep().pause(5).taps("dealt")


@pytest.mark.parametrize(("in_all", "paid"), [(4, 9), (8, 13)])
def test_a_bet_that_is_tapped_for_the_last_round_may_be_the_one_that_was_weighed(in_all, paid):
    table = a_street_behind().taps("raise").taps("call_round")
    assert (table.asks, table.controls.question.rounds) == ("round_total", (3, 4))
    table.taps("amount", in_all)
    assert [seat.paid for seat in table.hand.seats] == [paid] * 3
    assert not table.hand.round


def test_undo_takes_back_a_tapped_bet_that_the_box_doubts():
    table = a_street_behind().taps("raise")
    assert sorted(table.paid) == [9, 9, 13]
    assert table.taps("undo").paid == [9, 9, 9]


def test_a_last_round_that_is_tapped_as_checked_needs_no_word():
    table = a_street_behind().taps("call_round")
    assert (table.asks, table.hand.round, table.paid) == (None, None, [9, 9, 9])


def test_a_bet_that_is_tapped_after_up_cards_were_read_is_taken_at_once():
    table = to_sixth_street().up("8d", "8c", "8h").taps("raise").taps("call_round")
    assert (table.asks, [seat.paid for seat in table.hand.seats]) == (None, [9, 9, 9])


def test_an_all_in_for_more_than_can_be_called_may_be_tapped_on_a_provisional_round():
    table = on_the_flop(stacks=[20, 100, 20]).presses("Ann")
    table.taps("raise_most").taps("call_round")
    assert [seat.paid for seat in table.hand.seats] == [20, 20, 20]


def test_a_bet_is_not_lost_because_the_card_before_it_was_read_only_afterwards():
    """Cy's bet goes straight into the pot, Ann's call is weighed, and Ben folds unseen."""
    table = to_sixth_street().up("8d", "8c", "8h").bets(Cy=4, Ann=4, Ben=4).sweep().pause(3)
    table.push("Ann", 4).sweep().down("Ah", "Kc", "Qh").over_reader("As Ad Ah").pause(8)
    while table.asks and table.asks != "round_total":
        table.taps("stays")
    assert table.asks == "round_total"


def test_a_total_that_only_an_earlier_round_can_hold_sends_the_dealer_back_to_it():
    """A bet of 2 on fourth street went into the pot. On fifth street the least bet is 4."""
    table = fourth_street().pause(5).up("7s", "6s", "5s").push("Cy", 4).sweep()
    table.up("8d", "8c", "8h").pause(5)
    while table.asks != "round_total":
        table.taps("stays")
    assert table.taps("amount", 6).asks == "go_back"
    assert "“Fourth street”" in table.controls.question.text


def test_a_late_blind_is_no_call_though_the_last_pot_lies_on_the_pad():
    table = Felt("holdem").push("Ann", 25).push("Ben", 2).down("As Ad", "Ks Kd", "Qs Qd")
    table.push("Cy", 2).push("Ann", 1).put(None, "As Ad").sweep()
    table.board("2c 7h").board("9d", "board-2").pause(5)
    assert table.asks == ("still_in", "Ann")

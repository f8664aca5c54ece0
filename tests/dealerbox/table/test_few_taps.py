"""Entering only who put chips in, the sizes on offer, and correcting who acted."""

import pytest

from dealerbox.games.stakes import Stakes
from dealerbox.hand import events as ev
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import Journal
from dealerbox.table.table import Table
from tests.support.seated_table import dealt, follow, press, seat_controls, stacks, tap_seat


def calls(table, name):
    follow(table, seat_controls(table, name).small.action)


def sizes(table):
    controls = table.frame.controls
    return controls.main[2].amount, [b.amount for b in controls.extra if b.figure and b.amount]


def was_really(table, step, name):
    press(table, "fix", "correct_action", f"step {step}", "someone_else", f"seat {name}", "confirm")


def test_those_passed_over_check_when_that_is_free():
    table = dealt("holdem", [100] * 4)
    calls(table, "Di")
    press(table, "fold_round")
    assert (table.hand.live(), table.hand.rounds) == ((1, 3), 1)
    tap_seat(table, "Di")
    assert (table.hand.live(), table.frame.view.prompt) == ((1, 3), "Di to act")


def test_the_bring_in_is_posted_even_if_passed_over():
    table = dealt("seven-card-stud", [100] * 4)
    tap_seat(table, "Ben")
    calls(table, "Di")
    assert (table.hand.live(), stacks(table)) == ((0, 1, 3), [99, 98, 99, 98])


@pytest.mark.parametrize(
    ("limit", "stack", "big", "row"),
    [
        ("no", 1000, 30, [20, 25, 35, 1000]),
        ("pot", 1000, 30, [20, 25, 35]),
        ("no", 25, 25, [20, 25]),
        ("spread", 1000, 30, [20, 25, 35, 50]),
        ("fixed", 1000, 20, []),
    ],
)
def test_the_sizes_of_an_opening_raise(limit, stack, big, row):
    stakes = Stakes(
        chip=5,
        ante=5,
        bring_in=5,
        small_blind=5,
        big_blind=10,
        small_bet=10,
        big_bet=40,
        min_bet=10,
    )
    table = dealt("holdem", [1000, 1000, stack], stakes=stakes, call={"limit": limit})
    assert sizes(table) == (big, row)


def test_a_first_bet_is_sized_by_the_pot():
    table = dealt("holdem", [100] * 3)
    press(table, "raise_usual 6")
    press(table, "call_round")
    assert sizes(table) == (12, [2, 9, 18, 94])


@pytest.mark.parametrize("name", ["Cy", "Flo"])
def test_a_raise_that_took_the_blinds_is_given_to_an_earlier_or_a_later_seat(name, tmp_path):
    table = dealt("holdem", [100] * 6, journal=Journal(tmp_path / "journal.db"))
    tap_seat(table, "Di")
    press(table, "raise_usual 6")
    press(table, "fold_round")
    was_really(table, "Di Raise", name)
    expected = {"Ann": 99, "Ben": 98, "Cy": 100, "Di": 100, "Ed": 100, "Flo": 100, name: 103}
    assert {guest.name: guest.chips for guest in table.evening.guests} == expected
    table.journal.close()
    again = Table(Journal(tmp_path / "journal.db"))
    assert {guest.name: guest.chips for guest in again.evening.guests} == expected
    press(again, "undo")
    assert stacks(again) == [99, 98, 100, 103, 100, 100]
    again.journal.close()


def test_the_right_player_takes_over_the_later_streets_and_the_pot():
    table = dealt("holdem", [100] * 6)
    tap_seat(table, "Di")
    press(table, "raise_usual 6")
    press(table, "call")
    press(table, "fold_round")
    press(table, "amount", 10)
    press(table, "call")
    press(table, "call_round")
    press(table, "call_round")
    tap_seat(table, "Di")
    was_really(table, "Di Raise 6", "Cy")
    assert stacks(table) == [99, 98, 119, 100, 84, 100]


def test_two_who_both_stayed_in_change_places_for_that_round_only():
    table = dealt("holdem", [100] * 3)
    press(table, "call_round")
    press(table, "amount", 5)
    press(table, "call")
    press(table, "fold")
    press(table, "amount", 20)
    was_really(table, "Ann Raise 5", "Ben")
    assert (stacks(table), table.frame.view.prompt) == ([73, 93, 98], "Ben: 20 to call")


def test_a_round_that_is_still_open_stops_where_the_record_does():
    table = dealt("holdem", [100] * 6)
    press(table, "raise_usual 6")
    was_really(table, "Cy Raise", "Ed")
    assert (table.hand.live(), table.frame.view.prompt) == ((0, 1, 4, 5), "Flo: 6 to call")


def test_a_call_is_given_to_the_player_who_was_passed_over():
    table = dealt("holdem", [100] * 6)
    press(table, "raise_usual 6")
    calls(table, "Ed")
    press(table, "fix", "correct_action", "step", "someone_else", "seat Di", "confirm")
    assert (stacks(table), table.hand.live()) == ([99, 98, 94, 94, 100, 100], (0, 1, 2, 3, 5))


def test_a_raise_cannot_be_given_to_a_player_without_the_chips():
    table = dealt("holdem", [100, 100, 100, 10])
    press(table, "amount", 30)
    with pytest.raises(Refusal, match="Di may make it 4 to 10, not 30"):
        was_really(table, "Cy Raise", "Di")


def test_a_raise_is_not_lost_by_giving_it_to_a_player_whose_turn_never_comes():
    table = dealt("holdem", [100] * 3)
    press(table, "raise_usual 6")
    press(table, "fold_round")
    with pytest.raises(Refusal, match="The turn would not reach Ben"):
        was_really(table, "Cy Raise", "Ben")


def test_no_seat_mucks_at_the_showdown_but_any_hand_can_be_mucked():
    table = dealt("holdem", [100] * 3)
    for _ in range(4):
        press(table, "call_round")
    assert not any(seat.small for _, seat in table.frame.controls.seats)
    press(table, "other_muck", "muck Cy")
    press(table, "muck Ben")
    assert stacks(table) == [104, 98, 98]


def test_baseball_says_when_to_deal_an_extra_card():
    table = dealt("baseball", [100] * 3)
    press(table, "enter_cards", "Kh 4c 7d")
    assert table.frame.view.notice == "Deal Ben an extra card, face down."


def on_fifth_street_after_cy_started_fourth():
    table = dealt("seven-card-stud", [100] * 4)
    tap_seat(table, "Ben")
    press(table, "call_round")
    tap_seat(table, "Cy")
    press(table, "call_round")
    return table


def test_the_suggested_opener_stays_until_a_card_is_entered():
    table = on_fifth_street_after_cy_started_fourth()
    for _ in range(3):
        assert table.frame.view.reason == "Cy, unless you tap another seat"
        press(table, "call_round")


def test_a_record_that_names_no_opener_still_starts_on_the_dealers_left():
    table = on_fifth_street_after_cy_started_fourth()
    table.submit(ev.Call(0))
    assert table.hand.waiting == (1, 2, 3)

import pytest

from dealerbox.refusal import Refusal
from dealerbox.seating import chairs
from dealerbox.seating.state import SeatedPlayer, Seating

TWO = Seating((SeatedPlayer("Ann", 2), SeatedPlayer("Ben", 12)))


@pytest.mark.parametrize(
    ("operation", "arguments", "reason"),
    [
        (chairs.sit_down, ("Ann", 5), "Ann is already in seat 2"),
        (chairs.sit_down, ("Cy", 2), "Ann has seat 2"),
        (chairs.sit_down, ("Cy", 0), "no seat 0"),
        (chairs.change_seat, ("Ann", 13), "no seat 13"),
        (chairs.change_seat, ("Ann", 2), "Ann is already in seat 2"),
        (chairs.leave, ("Cy",), "Cy is not at the table"),
        (chairs.sit_out, ("Cy",), "Cy is not at the table"),
    ],
)
def test_refusals_name_the_cause(operation, arguments, reason):
    with pytest.raises(Refusal, match=reason):
        operation(TWO, *arguments)


def test_moving_to_a_taken_chair_is_a_swap():
    assert chairs.change_seat(TWO, "Ann", 7).ready == {7: "Ann", 12: "Ben"}
    assert chairs.change_seat(TWO, "Ann", 12).ready == {12: "Ann", 2: "Ben"}


def test_one_who_owes_no_blind_does_not_wait_for_one():
    assert chairs.sit_in(chairs.sit_out(TWO, "Ann"), "Ann", wait_for_big=True) == TWO


def test_the_next_free_chair_goes_round_past_the_highest():
    assert chairs.next_free_chair(Seating()) == 1
    assert chairs.next_free_chair(chairs.leave(TWO, "Ben")) == 3
    assert chairs.next_free_chair(TWO) == 1


def test_of_two_who_want_one_chair_the_later_takes_the_next_that_nobody_wants():
    assert chairs.allot_chairs({"Ann": 12, "Ben": 12, "Cy": 1}) == {1: "Cy", 2: "Ben", 12: "Ann"}

"""What the hand histories of home games hold, beyond the written cases."""

import pytest

from dealerbox.refusal import Refusal
from tests.support.written_hands import BLINDS, STUD, answer, deal, holdem, played

SHOVE = "p2 cbr 50, p1 cc, p1 sm KcKd, p2 sm 9c9d, "


@pytest.mark.parametrize(
    ("boards", "status", "stacks"),
    [
        ("2h7sJh 4s 3d 9h5c6c Td Qd", "finished", [50, 50]),
        ("2h7sJh 4s 3d", "finished", [100, 0]),  # it was offered, and turned down
        ("2h7sJh 4s 3d 9h5c6c", "in_progress", [0, 0]),
    ],
)
def test_running_it_twice_from_before_the_flop(boards, status, stacks):
    deals = ",".join(f"d db {cards}" for cards in boards.split())
    got = holdem([50, 50], SHOVE + deals, _call={"run_twice": True})
    assert (got["status"], got["stacks"]) == (status, stacks)


def test_a_card_cannot_come_on_both_runs():
    actions = deal("????", "????") + SHOVE + "d db 2h7sJh, d db 4s, d db 3d, d db 3d5c6c"
    outcome = played("NT", [50, 50], actions, _call={"run_twice": True}, **BLINDS)
    assert outcome.message == "The three of diamonds is already on the board."


def test_two_boards_run_twice_make_four_quarters():
    flops = "d db 2h7sJh, d db 2d7dJs, p1 cbr 45, p2 cc, p1 sm KcKd, p2 sm 9c9d, "
    runs = ",".join(f"d db {card}" for card in ["3c", "4c", "5s", "Qs", "3h", "4s", "9h", "Ac"])
    call = {"bomb_pot": True, "boards": 2, "run_twice": True}
    assert holdem([50, 50], flops + runs, ante=5, _call=call)["stacks"] == [75, 25]


def test_ten_can_play_omaha_on_two_boards_with_the_burn_cards():
    checks = "".join(f"p{n} cc," for n in range(1, 11))
    streets = ["2h7sJh", "2d7dJs"], ["3c", "4c"], ["5s", "Qs"]
    actions = checks.join(f"d db {first}, d db {second}," for first, second in streets)
    got = holdem([50] * 10, actions, "PO", ante=5, _call={"bomb_pot": True, "boards": 2})
    assert got["to_act"] == 1


@pytest.mark.parametrize(
    ("stacks", "actions", "refused"),
    [
        ([100, 30, 40], "p3 cbr 40, p1 cbr 45", False),  # under a full raise, but nobody can call
        ([100, 100, 40], "p3 cbr 40, p1 cbr 40", False),
        ([30, 100, 40], "p3 cbr 40, p1 cbr 30", False),  # all that p1 has
        ([100, 30, 40], "p3 cbr 40, p1 cbr 101", True),
        ([100, 30, 40], "p3 cbr 40, p1 cbr 39", True),
        ([100, 100, 100], "p3 cbr 40, p1 cbr 40", True),
    ],
)
def test_which_raises_are_calls(stacks, actions, refused):
    outcome = played("NT", stacks, deal(*["????"] * 3) + actions, **BLINDS)
    assert bool(outcome.refused_at) == refused
    assert outcome.hand.seats[0].bet == (5 if refused else min(40, stacks[0]))


@pytest.mark.parametrize(
    ("stacks", "action"), [([7, 50], "p2 cbr 7"), ([7, 50], "p2 cbr 50"), ([50, 5], "p1 cbr 50")]
)
def test_a_raise_against_a_blind_that_is_all_in_is_a_call(stacks, action):
    rest = ", p1 sm KcKd, p2 sm 9c9d, d db 2h7sJh, d db 4s, d db 3d"
    assert holdem(stacks, action + rest)["won"] == [2 * min(stacks), 0]


def test_dead_blinds_go_to_the_main_pot_and_must_be_amounts():
    actions = "p3 cbr 20, p1 cbr 50, p2 cc, d db 2h7sJh, d db 4s, d db 3d, "
    shows = "p1 sm KcKd, p2 sm 9c9d, p3 sm AcAd"
    assert holdem([50, 55, 20], actions + shows, _dead_blinds=[0, 5, 0])["pots"] == [65, 60]
    for bad in ([0, 5], [0, -5, 0]):
        with pytest.raises(Refusal, match="_dead_blinds"):
            holdem([50] * 3, _dead_blinds=bad)


def test_cards_dealt_to_a_stud_seat_that_folded_to_no_bet_are_passed_over():
    third = deal("????2c", "????9d", "????Kh") + "p1 pb, p2 cc, p3 cc,"
    fourth = deal("3c", "4d", "5h") + "p3 cc, p1 f, p2 cc,"
    assert answer("F7S", [50] * 3, third + fourth + deal("Ac", "6d", "7h"), **STUD)["to_act"] == 3

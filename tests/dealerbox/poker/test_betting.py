"""Worked examples from the source texts, and the rulings on which other engines go wrong."""

import pytest

from dealerbox.poker import reasons
from tests.support.written_hands import (
    BLINDS,
    STUD,
    answer,
    deal,
    hand_after,
    holdem,
    money,
    played,
)

DEEP = [1000] * 3
FLOP = "p3 cc, p1 cc, p2 cc, d db 2c7dKh,"
THIRD = deal("????9h", "????2c", "????Ks")
CALLED = THIRD + "p2 pb, p3 cc, p1 cc,"
DIMES = {
    "blinds_or_straddles": [money("0.1"), money("0.2")],
    "min_bet": money("0.1"),
    "_chip": money("0.1"),
    "_limit": "pot",
    "_rules": "mile-end",
}


def turn(reply):
    return reply["to_act"], reply["to_call"], reply["raise_to"]


def stud(actions, stacks=DEEP, **more):
    return answer("F7S", stacks, actions, **STUD | more)


def test_after_a_bring_in_of_five_the_next_may_call_or_make_it_twenty():
    assert turn(stud(THIRD + "p2 pb", ante=3, bring_in=5, small_bet=20, big_bet=40)) == (
        3,
        5,
        [[20, 20]],
    )


def test_with_jacks_showing_anyone_may_open_for_either_bet():
    fourth = deal("????Jh", "????2c", "????Ks") + "p2 pb, p3 cc, p1 cc," + deal("Jd", "7h", "5c")
    assert turn(stud(fourth + "p1 cc", small_bet=20, big_bet=40)) == (2, 0, [[20, 20], [40, 40]])


@pytest.mark.parametrize(("bet", "raises"), [(2, [[4, 6]]), (4, [[8, 8]])])
def test_a_spread_raise_is_at_least_the_bet(bet, raises):
    actions = CALLED + deal("4d", "7h", "5c") + f"p3 cbr {bet}"
    assert turn(answer("seven-card-stud", DEEP, actions, bring_in=1, _spread=[1, 4])) == (
        1,
        bet,
        raises,
    )


def test_a_spread_bring_in_of_one_may_be_raised_to_five():
    assert turn(answer("seven-card-stud", DEEP, THIRD + "p2 pb", bring_in=1, _spread=[1, 4])) == (
        3,
        1,
        [[2, 5]],
    )


def test_eights_showing_check_or_bet_five_or_ten_and_then_queens_lead():
    stakes = {"bring_in": 2, "small_bet": 5, "big_bet": 10}
    fourth = deal("????8c", "????Qh", "????Td") + "p1 pb, p2 cc, p3 cc," + deal("8d", "2s", "Jd")
    assert turn(stud(fourth, **stakes)) == (1, 0, [[5, 5], [10, 10]])
    fifth = hand_after(
        "F7S", DEEP, fourth + "p1 cc, p2 cc, p3 cc," + deal("Kh", "Qs", "9d"), **STUD | stakes
    )
    assert (
        reasons.why_starts(fifth, fifth.round)
        == "Player 2 opens: a pair of queens is the best board"
    )


def test_pot_limit_one_two_opens_four_to_seven_and_then_twenty_four():
    stakes = {"blinds_or_straddles": [1, 2], "min_bet": 2}
    assert holdem([1000] * 4, "", "PO", **stakes)["raise_to"] == [[4, 7]]
    hand = hand_after("PO", [1000] * 4, deal(*["????????"] * 4) + "p3 cbr 7", **stakes)
    assert reasons.pot_limit_working(hand, hand.round, 3) == (
        "The pot is 10",
        "Player 4 calls 7 first: the pot is 17",
        "Raise 17 on top of 7: 24 to go",
    )


def test_a_pot_of_a_hundred_allows_from_the_big_blind_to_a_hundred():
    assert holdem([1000] * 2, "p2 cbr 30, p1 cbr 50, p2 cc, d db 2c7dKh", "PO")["raise_to"] == [
        [10, 100]
    ]


def test_only_the_shorter_stack_is_at_risk():
    actions = "p2 cc, p1 cbr 100, p2 cc, d db 2h7s9d, d db Jh, d db 3s, p1 sm KcKd, p2 sm AcAd"
    assert holdem([100, 50], actions)["stacks"] == [50, 100]


@pytest.mark.parametrize(
    ("aces", "stacks"), [(1, [600, 0, 0]), (2, [100, 500, 0]), (3, [300, 0, 300])]
)
def test_three_all_ins_make_a_main_pot_a_side_pot_and_a_refund(aces, stacks):
    others = iter(["KcKd", "QcQd"])
    shows = "".join(f"p{n} sm {'AcAd' if n == aces else next(others)}," for n in (1, 2, 3))
    got = holdem(
        [300, 200, 100], f"p3 cbr 100, p1 cbr 300, p2 cc, {shows} d db 2h7s9d, d db Jh, d db 3s"
    )
    assert (got["pots"], got["stacks"]) == ([300, 200], stacks)


def test_mile_end_counts_the_pot_as_it_stands():
    flop = "p3 cbr 0.3, p1 cbr 0.7, p2 cc, p3 cbr 1.5, p1 cc, p2 cc, d db 2c7dKh,"
    assert holdem([50] * 3, flop, "holdem", **DIMES)["raise_to"] == [[money("0.1"), money("4.5")]]
    assert holdem([50] * 3, flop + "p1 cbr 4.5", "holdem", **DIMES)["raise_to"] == [
        [money("4.6"), 9]
    ]


def test_the_small_blind_owes_a_dime_and_the_big_blind_may_check_or_raise():
    assert turn(holdem([50] * 3, "p3 cc", "holdem", **DIMES))[:2] == (1, money("0.1"))
    to_act, to_call, raises = turn(holdem([50] * 3, "p3 cc, p1 cc", "holdem", **DIMES))
    assert (to_act, to_call, raises[0][0]) == (2, 0, money("0.3"))


def test_short_all_ins_reopen_the_betting_player_by_player():
    actions = "p3 cc, p4 cc, p5 cc, p1 cc, p2 cc, d db 2c7dKh,"
    actions += "p1 cbr 100, p2 cbr 125, p3 cc, p4 cbr 200, p5 cc, p1 cc"
    assert turn(holdem([1000, 135, 1000, 210, 1000], actions)) == (3, 75, [])


def test_a_third_short_all_in_does_not_close_what_two_have_reopened():
    actions = "p3 cbr 40, p4 cbr 55, p5 cbr 75, p6 cbr 76, p1 cc, p2 f"
    assert turn(holdem([1000, 1000, 1000, 55, 75, 76], actions)) == (3, 36, [[106, 1000]])


@pytest.mark.parametrize("variant", ["NT", "FT"])
def test_a_check_is_not_reopened_by_a_short_all_in(variant):
    assert turn(holdem([1000, 14, 1000], FLOP + "p1 cc, p2 cbr 4, p3 cc", variant)) == (1, 4, [])


def test_a_short_limit_opening_is_completed_to_a_full_bet():
    assert turn(holdem([14, 1000, 1000], FLOP + "p1 cbr 4", "FT")) == (2, 4, [[10, 10]])
    assert turn(stud(THIRD + "p2 pb, p3 cbr 4", [1000, 1000, 5])) == (1, 4, [[10, 10]])


def test_a_short_bring_in_does_not_lower_the_price():
    assert turn(stud(THIRD + "p2 pb", [1000, 2, 1000])) == (3, 3, [[10, 10]])


def test_the_pot_limit_counts_short_and_dead_blinds_in_full():
    stakes = {"blinds_or_straddles": [100, 200], "min_bet": 200}
    assert holdem([9000, 100, 9000], "", "PO", **stakes)["raise_to"] == [[400, 700]]
    assert holdem([9000] * 3, "", "PO", **stakes | {"blinds_or_straddles": [0, 200]})[
        "raise_to"
    ] == [[400, 700]]


def test_a_house_may_round_the_small_blind_up():
    assert holdem(DEEP, "", "PO", _house={"round_small_blind": True})["raise_to"] == [[20, 40]]


def test_a_short_big_blind_pays_the_blind_before_its_ante():
    actions = deal(*["????"] * 3)
    seat = hand_after(
        "NT", [500, 15, 500], actions, antes=[0, 10, 0], ante_trimming_status=False, **BLINDS
    ).seats[1]
    assert (seat.bet, seat.ante) == (10, 5)


def test_an_ante_that_nobody_could_match_goes_back():
    actions = "d db 2h7s9d, d db Jh, d db 3s, p1 sm KcKd, p2 sm AcAd"
    got = holdem([100, 2], actions, ante=5, blinds_or_straddles=[])
    assert (got["pots"], got["stacks"]) == ([4], [98, 4])


@pytest.mark.parametrize(
    ("rules", "raises"),
    [("home", [[70, 70]]), ("tda", []), ("wsop-cash", []), ("mile-end", [[70, 70]])],
)
def test_the_cap_when_a_round_becomes_heads_up(rules, raises):
    actions = FLOP + "p1 cbr 10, p2 cbr 20, p3 f, p1 cbr 30, p2 cbr 40, p1 cbr 50"
    if raises:
        actions += ", p2 cbr 60"
    assert holdem(DEEP, actions, "FT", _rules=rules)["raise_to"] == raises


def test_a_fold_does_not_lift_a_cap_once_reached():
    actions = FLOP + "p1 cbr 10, p2 cbr 20, p3 cbr 30, p1 cbr 40, p2 f"
    assert turn(holdem(DEEP, actions, "FT")) == (3, 10, [])


def test_wsop_lets_a_small_open_pair_bet_be_raised_big_and_then_only_big():
    fourth = CALLED + deal("9d", "7h", "5c") + "p1 cbr 10,"
    assert stud(fourth, _rules="wsop-cash")["raise_to"] == [[20, 20], [30, 30]]
    assert stud(fourth + "p2 cbr 30", _rules="wsop-cash")["raise_to"] == [[50, 50]]


def test_mile_end_stud_has_no_bring_in_and_the_best_board_starts():
    assert turn(stud(THIRD, _rules="mile-end")) == (3, 0, [[10, 10]])


def test_a_raise_that_covers_everyone_is_accepted_though_not_listed():
    assert holdem([1000, 25, 1000], FLOP + "p1 f, p2 cbr 10, p3 cbr 15")["to_call"] == 5


def test_old_draw_costs_double_the_dealers_stake_and_has_no_check_after():
    old = {"blinds_or_straddles": [0, 0, 1], "small_bet": 2, "big_bet": 4}
    dealt = deal(*["?" * 10] * 3)
    assert turn(answer("old-draw", DEEP, dealt, **old)) == (1, 2, [])
    assert turn(answer("old-draw", DEEP, dealt + "p1 cc, p2 f", **old)) == (3, 1, [])
    checked = played("old-draw", DEEP, dealt + "p1 cc, p2 f, p3 cc, p1 sd, p3 sd, p1 cc", **old)
    assert checked.message == "There is no checking in this game: Player 1 must bet or fold."


@pytest.mark.parametrize(("house", "first"), [({}, 2), ({"after_draw": "left"}, 1)])
def test_the_opener_starts_after_the_draw(house, first):
    actions = deal(*["?" * 10] * 3) + "p1 cc, p2 cbr 10, p3 cc, p1 cc, p1 sd, p2 sd, p3 sd"
    assert answer("five-card-draw", DEEP, actions, _house=house, **STUD)["to_act"] == first


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ("p1 cc", "It is Player 3's turn, not Player 1's."),
        ("p3 cbr 15", "Player 3 may make it 20 to 1,000, not 15."),
        ("p3 pb", "No bring-in is due: Player 3 may check, call or fold."),
        ("p9 f", "There is no player 9 in this hand."),
        ("d db 2c7dKh", "Not now: Player 3 is to act."),
        ("p3 sm AcAd", "Not now: Player 3 is to act."),
    ],
)
def test_a_refusal_says_what_is_legal_and_changes_nothing(action, message):
    outcome = played("NT", DEEP, deal(*["????"] * 3) + action, **BLINDS)
    assert (outcome.refused_at, outcome.message) == (4, message)
    assert [seat.stack for seat in outcome.hand.seats] == [995, 990, 1000]

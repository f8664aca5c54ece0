"""What the table decides in passing, at a table with sensors."""

import pytest

from dealerbox.hand.events import BringIn, Call, Fold, Opens, Raise
from dealerbox.play.commands import CallRound, DealRest, Together
from tests.support.felt import Felt

HANDS = "As Ad", "Ks Kd", "Qs Qd", "Js Jd"


def chips(table):
    return [guest.chips for guest in table.table.evening.guests]


@pytest.mark.parametrize("chips_first", [True, False])
def test_a_straddle_is_taken_whether_its_chips_came_before_the_cards_or_after(chips_first):
    table = Felt("holdem", 4).bets(Ann=1, Ben=2)
    if chips_first:
        table.bets(Cy=4).down(*HANDS)
    else:
        table.down(*HANDS).bets(Cy=4)
    table.taps("late_blinds", "straddle seat=2 amount=4").bets(Di=4, Ann=3, Ben=2)
    assert table.table.frame.view.prompt == "Cy to act"
    table.sweep().put("board", "2c 7d 9h", 3)
    assert (table.paid, table.asks, table.hand.street) == ([4] * 4, None, "The flop")


def all_in_on_the_turn():
    table = Felt("holdem", 2).bets(Ben=1, Ann=2).down(*HANDS[:2]).bets(Ben=1).sweep()
    table.put("board", "2c 7d 9h", 6).put("board", "3s", 6)
    table.submit(Together((Raise(0, 98), Call(1))))
    return table.pause(3)


def test_an_all_in_that_is_run_once_waits_for_nobody():
    table = all_in_on_the_turn().over_reader("As Ad").over_reader("Ks Kd").put("board", "4h", 12)
    assert chips(table) == [200, 0]


@pytest.mark.parametrize("told", ["at once", "when asked", "after the payout"])
def test_a_second_river_is_read_whenever_the_box_is_told_of_it(told):
    table = all_in_on_the_turn()
    if told == "at once":
        table.taps("run_twice")
    if told != "when asked":
        table.over_reader("As Ad").over_reader("Ks Kd")
    table.put("board", "4h", 12).put("board", "Kh", 12)
    if told != "at once":
        assert bool(table.asks) == (told == "when asked")
        table.taps("run_twice").pause(12)
    if told == "when asked":
        table.over_reader("As Ad").over_reader("Ks Kd")
    assert [board[-1] for board in table.hand.boards] == ["4h", "Kh"]
    assert chips(table) == [100, 100]


def two_boards():
    return Felt("holdem", 2, call={"bomb_pot": True, "boards": 2}).down(*HANDS[:2])


def test_two_boards_are_read_in_the_order_of_their_deal():
    table = two_boards().put("board", "2c 7d 9h", 3).put("board", "3c 8d Th", 8)
    table.put("board", "4s", 2).put("board", "Kh", 15)
    assert [" ".join(sorted(board)) for board in table.hand.boards] == [
        "2c 4s 7d 9h",
        "3c 8d Kh Th",
    ]


def test_two_flops_that_come_together_are_asked_about():
    table = two_boards().put("board", "2c 7d 9h 3c 8d Th", 20)
    assert table.hand.boards == (("??",) * 3,) * 2
    assert table.table.frame.controls.question.id == "board_cards"


def test_cards_at_the_seats_start_the_game_that_is_due_and_no_second_straddle():
    table = Felt("holdem", 3, call={"straddle": True}).bets(Ann=1, Ben=2, Cy=4).down(*HANDS[:3])
    table.muck(HANDS[0]).muck(HANDS[1]).muck(HANDS[2]).sweep()
    assert table.hand.result
    table.bets(Ben=1, Cy=2).down("2c 2d", "3c 3d", "4c 4d")
    assert [player.blind for player in table.table.live.setup.players] == [1, 2, 0]


def test_a_dead_card_for_a_stud_seat_that_folded_to_no_bet_is_nobodys():
    table = Felt("seven-card-stud")
    table.submit(Together((DealRest(), Opens(0), BringIn(0), CallRound(), DealRest(), Fold(0))))
    table.submit(CallRound())
    assert "Deal to Ann too" in table.table.frame.view.notice
    table.pause(3).put("Ann", "2c").over_reader("9h").put("Ben", "9h").over_reader("Th").put(
        "Cy", "Th", 6
    )
    assert [seat.up_cards[-1] for seat in table.hand.seats] == ["??", "9h", "Th"]
    assert [len(seat.cards) for seat in table.hand.seats] == [4, 5, 5]

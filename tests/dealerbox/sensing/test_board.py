"""The board is named once exactly the right number of cards is at rest on its antennas."""

import pytest

from hw_mocks.devices.noise import Noise
from tests.support.felt import ANN, BEN, CY, Felt, before_the_flop, on_the_flop


def board(table):
    return " ".join(table.shown.board)


def to_the_turn():
    return on_the_flop().bets(Ann=4, Ben=4, Cy=4).sweep()


def to_the_river():
    return to_the_turn().board("Jc", "board-2").bets(Ann=4, Ben=4, Cy=4).sweep()


def test_a_street_is_named_when_its_last_card_has_come_to_rest():
    table = before_the_flop().bets(Cy=2, Ann=1).sweep().board("2c 7h")
    assert table.named == {}
    assert board(table.put("board-2", "9d", wait=1)) == ""
    assert board(table.pause(2)) == "2c 7h 9d"


def test_a_burn_card_that_passes_over_the_board_is_not_named():
    table = to_the_turn().put("board-2", "5h", wait=0.5).put(None, "5h").board("Jc", "board-2")
    assert (board(table.pause(5)), "5h" in table.named) == ("2c 7h 9d Jc", False)


def burn_on_the_muck(table):
    return table.put("muck", "6h", wait=2).put(None, "6h", wait=3)


def test_a_burn_card_that_keeps_a_shallow_reader_from_finding_the_turn_is_not_named():
    table = burn_on_the_muck(on_the_flop(noise=Noise(stack_depth=2)))
    table.bets(Ann=4, Ben=4, Cy=4).sweep().board("5h Jc", "board-2").pause(15)
    assert (board(table), "5h" in table.named) == ("2c 7h 9d ??", False)


def test_readers_that_have_found_three_cards_on_one_antenna_are_trusted_to_count():
    table = burn_on_the_muck(before_the_flop()).bets(Cy=2, Ann=1).sweep().board("2c 7h 9d")
    assert board(table) == "2c 7h 9d"


def test_with_a_card_too_many_none_is_named_and_the_box_asks():
    table = to_the_river().board("5h 3s", "board-3").pause(11)
    assert (board(table), table.asks) == ("2c 7h 9d Jc ??", "board_cards")
    assert not {"5h", "3s"} & set(table.named)
    table.taps("enter_cards", "3s").presses("Ann").presses("Ben").presses("Cy").pause(3)
    table.over_reader(ANN).muck(BEN).muck(CY)
    assert table.hand.result.won == (30, 0, 0)


def test_the_street_is_named_after_all_when_the_card_too_many_goes():
    table = to_the_river().board("5h 3s", "board-3").pause(3).put(None, "5h", wait=10)
    assert (board(table), table.asks) == ("2c 7h 9d Jc 3s", None)


@pytest.mark.parametrize("stub", ["5h 6h", "5h ??"], ids=["two tags answer", "one answers"])
def test_the_stub_put_down_on_the_board_in_mid_round_is_not_named(stub):
    table = on_the_flop().put("board-3", stub, wait=10).put(None, stub, wait=15)
    assert not {"5h", "6h"} & set(table.named)


@pytest.mark.parametrize("hand", [BEN, "Ks 5h"], ids=["both were read", "one was not"])
def test_a_hand_folded_onto_the_board_is_a_fold(hand):
    table = on_the_flop().push("Ann", 4).put("board-3", hand, wait=3).put("muck", hand, wait=2)
    table.put(None, hand).put(None, "Kd").push("Cy", 4).sweep().board("Jc", "board-3")
    assert (board(table), table.folded) == ("2c 7h 9d Jc", ["Ben"])
    assert not {"Ks", "Kd", "5h"} & set(table.named)


def test_the_cards_are_not_judged_while_the_board_holds_another():
    table = to_the_river().board("3s", "board-3").presses("Ann").presses("Ben").presses("Cy")
    table.put("board-3", "Ac", wait=3).over_reader(ANN).over_reader(BEN).over_reader(CY)
    assert (table.hand.result, table.asks) == (None, "board_check")
    assert "Ac" not in table.named
    assert table.taps("yes").pause(1).hand.result.won == (30, 0, 0)


def test_a_tap_on_show_does_not_get_round_that():
    table = to_the_river().board("3s", "board-3").presses("Ann").presses("Ben").presses("Cy")
    table.pause(3).taps("show", seat=0).taps("show", seat=1).put("board-3", "Qc", wait=3)
    with pytest.raises(Exception, match="Another card lies on the board"):
        table.tap("show", seat=2)
    table.pause(3).taps("enter_cards", "2c 7h 9d Jc Qc").taps("show", seat=2)
    assert table.hand.result.won == (0, 0, 30)  # the river was the queen


def test_a_card_that_never_answers_is_asked_for_only_at_the_showdown():
    table = to_the_river().bets(Ann=4, Ben=4, Cy=4).sweep().pause(3)
    assert (board(table), table.paid, table.asks) == ("2c 7h 9d Jc ??", [14] * 3, None)
    table.over_reader(ANN).over_reader(BEN).over_reader(CY).taps("enter_cards", "Kc")
    assert table.hand.result.won == (0, 42, 0)


def test_a_face_down_board_is_known_only_as_it_is_turned():
    table = Felt("iron-cross", 2, call={"options": ("two",)}).down(ANN, BEN)
    table.put("board", "2c 3c").put("board-2", "4c 5c").put("board-3", "6c", wait=15)
    assert table.named == {}
    assert board(table.over_reader("2c", "board")) == "2c ?? ?? ?? ??"


def test_a_dealer_who_chats_in_the_middle_of_the_flop_has_dealt_one_street():
    table = before_the_flop().bets(Cy=2, Ann=1).sweep().board("2c 7h").pause(25)
    assert (board(table.board("9d", "board-2")), table.shown.street) == ("2c 7h 9d", "The flop")


def test_the_turn_does_not_make_up_for_a_flop_card_that_never_answers():
    table = before_the_flop().push("Cy", 2).sweep().board("2c 7h")  # Ann's call is only spoken
    table.presses("Ann").presses("Ben").presses("Cy").board("Jc", "board-2").pause(10)
    while table.asks:  # the box catches up on both streets at once
        table.taps("total", amount=2) if table.asks == "round_total" else table.taps("stays")
    assert (board(table.pause(15)), table.paid) == ("?? ?? ?? Jc", [2] * 3)


@pytest.mark.parametrize("lies_s", [4, 11])
def test_the_stub_put_down_just_after_the_flop_does_not_make_its_betting_a_checked_round(lies_s):
    table = before_the_flop().bets(Cy=2, Ann=1).presses("Ben").sweep()
    table.put("board", "2c 7h 9d", wait=1.5).put("board-3", "5h 6h", wait=0.25)
    table.push("Ann", 6, wait=lies_s - 2).put(None, "5h", wait=2).put(None, "6h", wait=8)
    table.bets(Ben=6, Cy=6)
    assert table.hand.street == "The flop"


def test_the_stub_is_not_taken_for_the_rest_of_an_all_in_board():
    table = Felt("holdem", 2, stacks=[9, 9]).bets(Ann=2, Ben=1).down(ANN, BEN)
    table.bets(Ben=8, Ann=7).sweep().put("board", "2c 7h 9d", wait=1)
    table.put("board-3", "5h", wait=0.25).put("board-3", "6h", wait=8).put(None, "5h 6h")
    table.board("Jc").board("3s").pause(15)
    assert set(table.shown.board) == set(table.named) == {"2c", "7h", "9d", "Jc", "3s"}


def test_the_last_card_of_a_packet_to_be_missed_is_not_the_street():
    table = to_the_river().put("board-3", "5h 6h", wait=14).put(None, "5h", wait=1)
    assert not {"5h", "6h"} & set(table.put(None, "6h", wait=15).named)


FAINT = Noise(miss=0.12)


def checked_down_on_faint_readers(*streets):
    """Ann has the best hand, unless the board has a queen."""
    table = before_the_flop(noise=FAINT).pause(10).bets(Cy=2, Ann=1).presses("Ben").sweep()
    for cards, antenna in zip(streets, ("board", "board-2", "board-3"), strict=True):
        table.board(cards, antenna).pause(2).bets(Ann=4, Ben=4, Cy=4).sweep()
    return table.pause(5)


def test_faint_readers_name_no_board_until_a_person_says_that_it_is_all_face_up():
    table = checked_down_on_faint_readers("2c 7h 9d", "Jc", "3s")
    assert (table.named, table.asks) == ({}, "board_face_up")
    assert board(table.taps("face_up").pause(2)) == "2c 7h 9d Jc 3s"


def test_a_burn_card_beside_a_card_that_never_answers_is_not_named_on_faint_readers():
    table = checked_down_on_faint_readers("Qh 7h 9d", "Jc", "3s")  # 2c is there too, unread
    table.taps("enter_cards", "2c 7h 9d Jc 3s").over_reader(ANN).over_reader(BEN).over_reader(CY)
    assert "Qh" not in table.named
    assert table.pause(3).hand.result.won == (42, 0, 0)


def test_a_card_that_was_just_taken_off_is_not_covered_by_that_word():
    table = checked_down_on_faint_readers("Qh 7h 9d", "Jc", "3s")
    table.put(None, "Qh", wait=0.25).taps("face_up").pause(12)
    assert board(table) == "7h 9d ?? Jc 3s"


def test_on_faint_readers_one_tap_reads_the_board_in_mid_hand():
    table = before_the_flop(noise=FAINT).pause(10).bets(Cy=2, Ann=1).presses("Ben").sweep()
    assert board(table.board("2c 7h").board("9d", "board-2").pause(2)) == "?? ?? ??"
    assert board(table.taps("face_up").pause(2)) == "2c 7h 9d"


def test_a_hole_card_that_turns_up_after_the_first_board_card_does_not_use_that_card_up():
    table = Felt("double-board-omaha-bomb-pot", 2).down("As Ad 2c ??", "Ks Kd 5c 6c")
    table.over_reader("9h").put("Ann", "3c").over_reader("8h 7h 6h 5h 4h").pause(5)
    assert table.hand.board == ("9h", "8h", "7h", "6h", "5h", "4h")


def test_the_first_deal_is_over_once_a_board_card_passes_though_a_hole_card_is_unread():
    table = Felt("double-board-omaha-bomb-pot", 2).down("As Ad 2c ??", "Ks Kd 5c 6c")
    assert table.over_reader("9h 8h 7h 6h 5h 4h").pause(3).hand.board[:2] == ("9h", "8h")

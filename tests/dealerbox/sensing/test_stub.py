"""The rest of the deck is put down all over the table, and none of its cards is ever named."""

import pytest

from hw_mocks.devices.noise import Noise
from tests.support.felt import Felt, fourth_street, on_the_flop

ACES, KINGS = "As Ad 2c 3c 4c", "Ks Kd 5c 6c 7c"


def one_card_unread(**how):
    """Ann's four of clubs never answers, so her hand has room for a stranger."""
    return Felt("straight-poker", 2, **how).down("As Ad 2c 3c ??", KINGS)


def put_down(table, where, cards, seconds=5):
    return table.put(where, cards, wait=seconds).put(None, cards, wait=20)


@pytest.mark.parametrize("where", ["muck", "board", "Ben"])
def test_a_card_that_lay_elsewhere_long_before_is_not_shown_with_a_hand(where):
    table = put_down(one_card_unread(), where, "Jh").bets(Ann=2, Ben=2).sweep()
    table.put("Ann", "Jh", wait=2).over_reader("Jh").pause(5)
    assert "Jh" not in table.named


def test_nor_is_one_that_first_came_in_a_packet_with_such_a_card():
    table = put_down(put_down(one_card_unread(), "muck", "Jh"), "board", "Jh Jd", seconds=1.25)
    table.bets(Ann=2, Ben=2).sweep().over_reader("Jd").pause(5)
    assert "Jd" not in table.named


def test_a_card_that_was_on_the_board_is_no_up_card_though_it_passes_the_reader_to_a_seat():
    table = put_down(fourth_street(), "board", "Jh").bets(Cy=2, Ann=2, Ben=2).sweep()
    assert "Jh" not in table.up("Jh", "6s", "5s").named
    assert {"6s", "5s"} <= set(table.named)


def test_show_leaves_out_a_card_that_came_back_in_the_company_of_strangers():
    table = Felt("straight-poker", 2).down("As Ad 2c 3c Jh", KINGS).put(None, "Jh", wait=15)
    put_down(table, "Ann", "Jh Jd Js").bets(Ann=2, Ben=2).sweep().taps("show", seat=0)
    assert set(table.named) == {"As", "Ad", "2c", "3c"}


def test_on_faint_readers_show_leaves_out_a_card_that_has_only_just_come():
    table = one_card_unread(noise=Noise(miss=0.15)).pause(30).bets(Ann=2, Ben=2).sweep()
    table.put("Ann", "Jh", wait=3).taps("show", seat=0)
    assert set(table.named) == {"As", "Ad", "2c", "3c"}


def test_cards_that_cross_the_muck_before_the_deal_are_dealt_like_any_others():
    table = put_down(Felt("straight-poker", 2), "muck", "As Ad").down(ACES, KINGS)
    table.bets(Ann=2, Ben=2).sweep().taps("show", seat=0)
    assert set(table.named) == set(ACES.split())


def test_a_card_that_has_left_the_board_is_not_named_while_a_slow_reader_has_yet_to_miss_it():
    table = on_the_flop(noise="slow").pause(10).bets(Ann=2, Ben=2, Cy=2).sweep().pause(8)
    table.put("board-2", "Jh Jd", wait=8).put(None, "Jh").put("muck", "Jd", wait=30)
    assert set(table.named) == {"2c", "7h", "9d"}


def test_one_card_of_the_stub_that_answers_late_is_not_taken_for_the_next_street():
    table = on_the_flop().bets(Ann=2, Ben=2, Cy=2).sweep().put("board-2", "Jc Jd Js", wait=4)
    table.bets(Ann=2, Ben=2, Cy=2).sweep().put("board-3", "Jh", wait=6)
    assert "Jh" not in table.named


def test_a_lone_card_put_down_at_a_seat_and_later_left_on_the_reader_is_not_that_players():
    table = put_down(one_card_unread(), "Ann", "Jh").bets(Ann=2, Ben=2).sweep()
    assert "Jh" not in put_down(table, "public", "Jh").named


def test_a_card_high_in_the_stub_that_answers_once_is_not_shown_with_a_hand():
    """The two cards under it have been on the reader for some time, and are still there."""
    table = one_card_unread().bets(Ann=2, Ben=2).sweep().put("public", "Jd Js", wait=5)
    table.put("public", "Jh", wait=1).put(None, "Jh Jd Js", wait=10)
    assert "Jh" not in table.named

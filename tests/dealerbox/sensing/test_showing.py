"""A down card is named only when its owner shows it."""

import pytest

from dealerbox.hand.events import Call, Raise
from dealerbox.play.commands import ShowHeld
from dealerbox.refusal import Refusal
from hw_mocks.devices.noise import Noise
from hw_mocks.devices.rig import layout
from tests.support.felt import Felt, to_sixth_street

ACES, KINGS, QUEENS = "As Ad 2c 3c 4c", "Ks Kd 5c 6c 7c", "Qs Qd 8c 9c Tc"


def showdown(*hands, **how):
    table = Felt("straight-poker", len(hands), **how).down(*hands)
    return table.bets(**dict.fromkeys(table.names, 2)).sweep()


def test_reaching_the_showdown_shows_nothing():
    table = showdown(ACES, KINGS).pause(60)
    assert (table.named, table.hand.result) == ({}, None)
    assert table.taps("show", seat=0).cards == [ACES, "?? ?? ?? ?? ??"]


def test_each_hand_that_is_tabled_can_be_shown_with_one_tap_in_any_order():
    table = showdown(ACES, KINGS, QUEENS)
    table.taps("show", seat=2).taps("show", seat=1).taps("show", seat=0)
    assert table.hand.result.won == (9, 0, 0)


def test_one_card_on_the_public_reader_gives_away_no_other():
    table = showdown(ACES, KINGS).over_reader("As", "Ann").pause(4)
    assert (table.asks, set(table.named)) == (("rest_of_hand", "Ann"), {"As"})


def test_show_names_what_lies_at_the_seat_and_asks_for_the_rest():
    table = showdown("As Ad 2c 3c ??", KINGS).taps("show", seat=0)
    assert table.cards[0] == "As Ad 2c 3c ??"
    assert table.taps("show", "4c", seat=0).cards[0] == ACES


def test_a_burn_card_that_once_touched_a_seat_is_not_shown_for_an_unread_card():
    table = Felt("straight-poker", 2).put("Ann", "Jh").put(None, "Jh").down("As Ad 2c 3c ??", KINGS)
    table.bets(Ann=2, Ben=2).sweep().taps("show", seat=0)
    assert "Jh" not in table.named


def test_the_stub_lying_at_a_seat_is_not_shown_with_its_hand():
    table = showdown(ACES, KINGS).put("Ann", "Jh Jd", wait=2)
    assert not table.table.senses.can_show(table.hand, 0)
    table.put(None, "Jh Jd", wait=8).taps("show", seat=0)
    assert set(table.named) == set(ACES.split())


def test_a_card_that_no_seat_read_goes_with_the_hand_that_has_room_for_it():
    table = showdown("As Ad 2c 3c ??", KINGS).over_reader("4c As Ad 2c 3c").over_reader(KINGS)
    assert table.hand.result.won == (6, 0)


def test_a_hand_mucked_by_itself_is_given_up():
    table = showdown(ACES, KINGS).over_reader(KINGS, "Ben").muck(ACES)
    assert (table.hand.result.won, "As" in table.named) == ((0, 6), False)


def test_a_tabled_hand_that_is_gathered_with_the_others_is_not():
    table = showdown(ACES, KINGS).over_reader(KINGS, "Ben").muck(f"{ACES} {KINGS}").pause(20)
    assert table.hand.result is None


def test_hands_shown_all_in_before_the_last_card_do_not_use_it_up():
    table = to_sixth_street(stacks=[6] * 3).up("8d", "8c", "8h").over_reader("Ks Kd", "Ben")
    table.down("Ah", "Kc", "2d").pause(3)
    assert table.cards[1] == "Ks Kd 9h 4d 6s 8c ??"


def test_the_show_button_gives_the_hand_as_it_is_after_the_draw():
    table = Felt("five-card-draw", 2, layout=layout("full", 2, ("call", "show")))
    table.down(ACES, KINGS).bets(Ann=2, Ben=2).sweep().muck("2c 3c").presses("Ben").down("Ah 2d")
    table.pause(3).bets(Ann=4, Ben=4).sweep().presses("Ann", "show")
    assert table.cards == ["As Ad 4c Ah 2d", "?? ?? ?? ?? ??"]


def test_one_reader_asks_whose_hand_is_shown():
    table = Felt("straight-poker", 2, layout="one-reader").taps("call_round")
    assert table.over_reader(KINGS).pause(2).asks == "whose_card"
    assert table.taps("seat", seat=1).over_reader(ACES).hand.result.won == (2, 0)


def test_an_answer_about_one_hand_does_not_take_in_the_first_card_of_the_next():
    table = Felt("five-card-stud", 2, layout="one-reader").over_reader("Kd 2c").taps("call_round")
    for street in ("9h 3c", "8h 4c"):
        table.over_reader(street).taps("call_round")
    table.taps("dealt").taps("call_round")  # neither last up-card came by the reader
    assert table.over_reader("Ks").pause(2).asks == "whose_card"
    table.taps("seat", seat=0).over_reader("As").pause(2)
    assert (table.cards, table.asks) == (["Ks Kd 9h 8h ??", "?? 2c 3c 4c ??"], "whose_card")


def test_hands_tabled_all_in_at_a_single_reader_are_not_taken_for_the_board():
    table = Felt("holdem", 2, layout="one-reader", stacks=[20, 20])
    table.submit(Raise(1, 20))
    table.submit(Call(0))
    table.over_reader("As Ad")
    assert (table.asks, table.named) == ("whose_card", {})
    table.taps("seat", seat=0).over_reader("2c 7h 9d").taps("just_dealt")
    table.over_reader("Ks Kd").taps("seat", seat=1).over_reader("3c").over_reader("Jh")
    assert (table.hand.board, table.hand.result.net) == (("2c", "7h", "9d", "3c", "Jh"), (20, -20))


def test_show_works_after_an_undo_of_that_hand():
    table = showdown(ACES, KINGS).over_reader(ACES, "Ann").taps("undo").pause(3)
    assert table.cards[0] == "?? ?? ?? ?? ??"
    assert set(table.taps("show", seat=0).cards[0].split()) == set(ACES.split())


@pytest.mark.parametrize("seed", range(8))
def test_the_stub_on_the_reader_is_not_a_hand_though_its_cards_answer_by_turns(seed):
    table = Felt("straight-poker", 2, noise=Noise(stacked_miss=0.6), seed=seed)
    table.down("As Ad", "Ks Kd").pause(3).bets(Ann=2, Ben=2).sweep()
    table.put("public", "7h 8h 9h Th", wait=12).put(None, "7h 8h 9h Th", wait=10)
    assert (table.named, table.asks) == ({}, None)


def test_show_names_nothing_while_the_stub_lies_with_a_hand():
    table = showdown("As Ad 2c 3c ??", KINGS).put("Ann", "7h 8h", wait=3)
    with pytest.raises(Refusal, match="pick them by hand"):
        table.submit(ShowHeld(0))
    assert table.named == {}


def test_the_stub_that_lay_at_an_empty_seat_is_not_shown_when_it_is_put_on_the_reader():
    table = Felt("holdem", 2, stacks=[9, 9]).bets(Ann=2, Ben=1).down("?? ??", "Ks Kd")
    table.put("Ann", "5h 6h", wait=5).put(None, "5h 6h", wait=3).bets(Ben=8, Ann=7).sweep()
    table.board("2c 7h 9d").put("public", "5h 6h", wait=6).put(None, "5h 6h", wait=5)
    assert not {"5h", "6h"} & set(table.named)


@pytest.mark.parametrize("after_the_flop", [False, True])
def test_nor_is_a_card_of_that_stub_that_answered_only_for_a_part_of_the_time(after_the_flop):
    table = Felt("holdem", 2, stacks=[9, 9]).bets(Ann=2, Ben=1).down("?? ??", "Ks Kd")
    if after_the_flop:
        table.bets(Ben=8, Ann=7).sweep().board("2c 7h 9d").pause(10)
    table.put("Ann", "5h 6h", wait=3).put("Ann", "8h", wait=3).put(None, "8h", wait=3)
    table.put(None, "5h 6h", wait=3)
    if not after_the_flop:
        table.bets(Ben=8, Ann=7).sweep().board("2c 7h 9d")
    table.put("public", "6h 8h", wait=8).put(None, "6h 8h", wait=8)
    assert not {"5h", "6h", "8h"} & set(table.named)


def test_a_card_that_only_slid_over_a_seat_does_not_muck_that_seats_hand():
    """Ben holds his cards in his hand. The one card that his antenna has read is really Cy's."""
    table = Felt("straight-poker", 3).put("Ben", "Qs").put(None, "Qs")
    table.down(ACES, "", "Qd 8c 9c Tc").bets(Ann=2, Ben=2, Cy=2).sweep()
    while table.asks:
        table.taps("stays")
    table.muck(QUEENS).pause(10)
    assert [seat.status for seat in table.hand.seats] == ["in", "in", "mucked"]


def test_show_names_the_cards_that_a_player_picked_up_as_they_were_dealt():
    table = Felt("straight-poker", 2)
    for mine, theirs in zip(["As", "Ad", "2c", "3c", "4d"], KINGS.split(), strict=True):
        table.put("Ann", mine).put(None, mine).put("Ben", theirs)
    table.pause(15).bets(Ann=2, Ben=2).sweep()
    assert table.named == {}
    assert table.taps("show", seat=0).cards[0] == "As Ad 2c 3c 4d"


def test_when_show_leaves_a_card_unknown_the_picker_opens_for_it_at_once():
    table = Felt("straight-poker", 2).down("As Ad 2c 3c ??", KINGS).bets(Ann=2, Ben=2).sweep()
    picker = table.taps("show", seat=0).controls.question.opens
    assert (picker.holders, table.cards[0]) == ((0,), "As Ad 2c 3c ??")


def test_cards_in_the_muck_after_an_all_in_draw_may_be_discards_and_give_up_no_hand():
    table = Felt("five-card-draw", 2, stacks=[3, 100]).down(ACES, KINGS).bets(Ann=2, Ben=2).sweep()
    table.presses("Ann").presses("Ben").pause(10).put(None, ACES).muck("2c 3c").pause(20)
    assert table.hand.result is None


def test_a_card_laid_among_one_players_is_not_given_to_another_who_has_room_for_it():
    """A burn card that stayed at Ann's seat fills the place of her unread four."""
    table = showdown("As Ad 2c 3c Jh", "Ks Kd 5c 6c ??").over_reader("As Ad 4c 2c 3c").pause(4)
    assert table.cards[1] == "?? ?? ?? ?? ??"


def test_hands_that_are_gathered_together_do_not_settle_a_side_pot_between_them():
    table = Felt("straight-poker", 3, stacks=[100, 100, 2]).down(ACES, KINGS, QUEENS)
    table.bets(Ann=2, Ben=2, Cy=1).sweep().over_reader(QUEENS, "Cy")
    assert table.muck(f"{ACES} {KINGS}").pause(20).hand.live() == (0, 1, 2)


def test_a_discard_that_is_dealt_again_unread_is_not_shown_for_the_player_who_threw_it():
    table = Felt("five-card-draw", 2).down(ACES, KINGS).bets(Ann=2, Ben=2).sweep().muck("2c")
    table.presses("Ben").down("Jh").bets(Ann=4, Ben=4).sweep().over_reader("2c").pause(5)
    assert "2c" not in table.cards[0]


@pytest.mark.parametrize(
    ("bens", "asks"), [("Ks Qd 5c 9h", None), ("Ks Kd Kh 9h", ("rest_of_hand", "Ben"))]
)
def test_an_unread_card_is_asked_for_only_if_it_could_win(bens, asks):
    table = Felt("straight-poker", 2).down("As Ad Ac 3c 4h", f"{bens} ??")
    table.bets(Ann=2, Ben=2).sweep().over_reader("As Ad Ac 3c 4h").taps("show", seat=1)
    assert table.asks == asks
    assert asks or table.hand.result.net == (3, -3)

"""Discards, passed cards, declarations and prices."""

from dealerbox.games.catalogue import Catalogue
from dealerbox.hand.events import Discard
from hw_mocks.devices.rig import layout
from hw_mocks.recorded_hand import wiring_for
from tests.support.felt import ANN, BEN, CY, Felt

ACES, KINGS, QUEENS = "As Ad 2c 3c 4c", "Ks Kd 5c 6c 7c", "Qs Qd 8c 9c Tc"


def at_the_draw():
    return Felt("five-card-draw", 2).down(ACES, KINGS).bets(Ann=2, Ben=2).sweep()


def test_discards_are_no_fold_even_after_a_round_that_was_checked_in_silence():
    table = Felt("five-card-draw").down(ACES, KINGS, QUEENS).pause(5)
    table.muck("2c 3c 4c").presses("Ben").muck("Tc").down("Ah 2d 3d", "", "Qh").pause(3)
    assert ([seat.drew for seat in table.hand.seats], table.folded) == ([3, 0, 1], [])
    table.push("Ann", 4).put(None, "Kd 5c 6c 7c").muck("Ks").push("Cy", 4).sweep()
    assert table.over_reader("As Ad Ah 2d 3d").muck("Qs Qd 8c 9c Qh").hand.result.won == (11, 0, 0)


def test_discards_that_the_muck_sees_after_they_were_tapped_are_no_fold():
    table = at_the_draw().presses("Ann")
    table.submit(Discard(1, ("??", "??")))
    table.muck("5c 6c").down("", "Kh 2d").pause(5)
    assert (table.to_act, table.folded, table.asks) == ("Ann", [], None)


def test_discards_that_miss_the_muck_are_counted_from_the_new_cards():
    table = at_the_draw().presses("Ann").put(None, "5c 6c").down("", "Kh 2d").push("Ann", 4)
    assert ([seat.drew for seat in table.hand.seats], table.paid) == ([0, 2], [6, 2])


def test_a_fold_after_a_bet_is_not_the_discard_that_went_unseen():
    table = at_the_draw().pause(5).push("Ann", 4).muck(KINGS).sweep()
    assert table.hand.result.net == (3, -3)


def test_a_slow_pass_is_one_pass():
    table = Felt("anaconda", 2).down("As Ad 2c 3c 4c 5c 6c", "Ks Kd 7c 8c 9c Tc Jc")
    table.bets(Ann=2, Ben=2).sweep()
    for name, cards in (("Ben", "As Ad 2c"), ("Ann", "Ks Kd"), ("Ann", "7c")):
        table.put(name, cards, wait=2.5)
    assert (table.pause(10).hand.street, table.to_act) == ("Pass three", "Ann")


def test_declaring_by_button():
    wiring = layout("full", 3, ("call", "high", "low"))
    table = Felt("straight-poker", layout=wiring, call={"showdown": "high-low", "declare": True})
    table.down(ACES, KINGS, QUEENS).pause(5)
    table.presses("Cy", "low").presses("Ann", "high", "low").presses("Ben", "high").pause(1)
    assert [seat.declared for seat in table.hand.seats] == ["both", "high", "low"]


def test_chips_that_are_not_the_price_do_not_pay_for_a_card():
    table = Felt("baseball").down(ANN, BEN, CY).up("3c", "5h", "Th")
    assert table.push("Ann", 1, wait=5).asks == ("which_choice", "Ann")
    assert table.push("Ann", 2).hand.pot == 6


def test_a_fold_in_the_betting_is_not_a_refusal_to_pay_for_a_card():
    table = Felt("baseball").down(ANN, BEN, CY).up("3c", "5h", "Th")
    assert table.push("Ben", 1).muck("As Ad 3c").asks == ("which_choice", "Ann")


def test_chips_fiddled_with_during_a_draw_do_not_end_it():
    table = at_the_draw().muck("2c 3c").push("Ben", 4, wait=8).muck("5c").push("Ben", -4)
    table.down("Ah 2d", "Kh").pause(3)
    assert ([seat.drew for seat in table.hand.seats], table.paid) == ([2, 1], [2, 2])


def test_dealt_can_be_tapped_while_the_discards_are_provisional():
    table = Felt("five-card-draw").down(ACES, KINGS, QUEENS).bets(Ann=2, Ben=2, Cy=2).sweep()
    table.muck("2c").muck("5c").muck("8c 9c").taps("dealt")
    assert ([seat.drew for seat in table.hand.seats], table.to_act) == ([1, 1, 2], "Ann")


def test_a_turned_card_that_missed_the_reader_is_asked_for_and_the_next_is_not_taken_for_it():
    table = Felt("night-baseball", 2).down("2c 5d 6d 7d 8h Th Jh", "Kc 2d 5h 6h 7s 8s ??")
    table.pause(5).over_reader("Qs", "Ben").pause(5)  # Ann's first card was turned where it lay
    assert (table.asks, table.named) == (("turned_card", "Ann"), {})


def test_show_does_not_name_a_discard_that_has_only_just_been_pushed_away():
    table = Felt("five-card-draw", 2, noise="slow").down(ACES, KINGS).pause(15)
    table.bets(Ann=2, Ben=2).sweep().put(None, "4c", wait=0)
    table.submit(Discard(0, ("??",)))
    table.submit(Discard(1, ()))
    table.taps("dealt").taps("call_round").pause(3).taps("show", seat=0)
    assert set(table.named) == {"As", "Ad", "2c", "3c"}


def against_the_bank():
    return Felt("three-card-poker", 2).bets(Ann=1, Ben=1).down("As Ad 2c", "Ks Kd 5c")


def test_a_raise_against_the_bank_is_read_from_the_pad():
    table = against_the_bank().pause(5).bets(Ann=1, Ben=1).pause(15)
    assert [seat.wagers.raised for seat in table.hand.seats[:2]] == [1, 1]


def test_a_weight_on_the_pad_of_a_player_whose_cards_have_gone_is_not_a_raise():
    table = against_the_bank().pause(5).put(None, "As Ad 2c", wait=4).bets(Ann=1, Ben=1).pause(15)
    assert table.asks == ("which_choice", "Ann")


def test_a_hand_that_is_mucked_long_after_the_others_chose_may_have_stayed_in_and_lost():
    with_fold_buttons = wiring_for("full", 3, Catalogue().game("two-card-guts"))
    table = Felt("two-card-guts", layout=with_fold_buttons).down("As Ad", "Ks Kd", "Qs Qd")
    table.presses("Ann").presses("Cy", "fold").pause(8).muck("Ks Kd").pause(5)
    assert table.asks == ("which_choice", "Ben")


def test_with_no_fold_button_a_mucked_hand_is_out_unless_another_has_been_shown():
    def all_but_ben_are_in():
        table = Felt("two-card-guts").down("As Ad", "Ks Kd", "Qs Qd")
        return table.presses("Ann").presses("Cy").pause(8)

    assert all_but_ben_are_in().muck("Ks Kd").pause(5).folded == ["Ben"]
    shown = all_but_ben_are_in().over_reader("As Ad").muck("Ks Kd").pause(5)
    assert shown.asks == ("which_choice", "Ben")

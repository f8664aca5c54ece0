"""Chips on the pads become bets only when they fit one legal move."""

import pytest
from msgspec.structs import replace

from dealerbox.evening import SetColours
from dealerbox.games.stakes import Stakes
from firmware_bridge.wiring import Device, SeatPins
from hw_mocks.devices.noise import Noise
from hw_mocks.devices.rig import layout
from hw_mocks.people import props
from tests.support.sensed_table import DECKS, Felted, fourth_street, third_street


def test_a_count_of_one_colour_tells_a_call_from_a_raise():
    table = third_street().bets(Ann=1, Ben=2, Cy=4).bets(Ann=3)
    assert (table.paid, table.to_act) == ([4, 2, 4], "Ben")


def test_chips_in_several_motions_are_one_bet():
    table = fourth_street().push("Cy", 2).push("Ann", 2, wait=1.25).push("Ann", 2)
    assert table.paid == [5, 1, 3]


def test_a_resting_hand_and_spikes_are_no_bet():
    """bogde/HX711#83"""
    table = fourth_street(noise=Noise(scale_grams=0.3, spike=0.05, drift_grams=3))
    table.felt.rest_hand("pad-3")
    table.wait(10).felt.lift_hand("pad-3")
    assert (table.wait(30).paid, table.to_act, table.question) == ([1, 1, 1], "Cy", None)
    assert table.push("Cy", 2, wait=4).paid == [1, 1, 3]


def test_a_check_is_implied_when_a_later_seat_acts():
    table = fourth_street().push("Ben", 2)
    assert [seat.did for seat in table.hand.seats] == ["check", "bet", "check"]
    assert table.push("Cy", 4).paid == [1, 3, 5]


def test_a_call_is_never_implied():
    table = fourth_street().push("Cy", 2).push("Ann", 2).sweep().deal("7s", "6s", "5s")
    assert (table.paid, table.question) == ([3, 1, 3], "What did Ben do?")
    assert table.tap("call 2").paid == [3, 3, 3]


def test_a_count_that_fits_nothing_is_asked_about_and_can_be_mended_on_the_felt():
    table = fourth_street().push("Cy", 2).push("Ann", 3)
    assert (table.paid, table.question) == ([1, 1, 3], "What did Ann do?")
    assert table.push("Ann", -1).paid == [3, 1, 3]


def test_chips_taken_straight_back_are_no_bet():
    table = fourth_street().push("Cy", 2, wait=1.25).push("Cy", -2)
    assert table.paid == [1, 1, 1]


def test_chips_that_follow_a_tap_are_not_another_bet():
    table = fourth_street().tap("raise 2").wait(5).push("Cy", 2).push("Ann", 4).push("Ben", 4)
    assert (table.paid, table.to_act, table.question) == ([5, 5, 3], "Cy", None)


def test_blinds_posted_late_are_not_calls():
    table = Felted("holdem").deal("As Ad", "Ks Kd", "Qs Qd").bets(Ann=1, Ben=2, Cy=2)
    assert (table.paid, table.to_act, table.question) == ([1, 2, 2], "Ann", None)


def test_with_several_colours_the_fewest_chips_are_not_assumed():
    table = third_street(chips=(1, 2)).push("Ann", 1)  # one chip: the bring-in, or the full bet
    assert (table.paid, table.question) == ([0, 0, 0], "What did Ann do?")
    assert table.tap("raise 2").push("Ben", 4).paid == [2, 4, 0]  # four chips are too many for 2


def test_a_press_says_that_a_big_chip_is_a_call_and_its_change_is_no_bet():
    table = third_street(chips=(1, 5)).push("Ann", 2).push("Ben", 1, wait=0.5).press("Ben")
    table.push("Ben", 1).push("Cy", 2, wait=0.5).press("Cy")
    assert (table.paid, table.question) == ([2, 2, 2], None)


def test_no_limit_offers_the_likeliest_amounts_as_one_tap():
    stakes = Stakes(limit="no", small_blind=5, big_blind=10, min_bet=10)
    table = Felted("holdem", chips=(5, 25), stakes=stakes).deal("As Ad", "Ks Kd", "Qs Qd")
    assert table.push("Cy", 2).paid == [5, 10, 0]
    labels = {button.label for button in table.table.frame.controls.question.buttons}
    assert {"30", "50", "Amount…"} <= labels


def with_pads(device, pins=()):
    full = layout("full", 3)
    devices = tuple(each for each in full.devices if each.name != "hub") + device
    return replace(full, devices=devices, pins=pins)


def test_tagged_chips_are_worth_their_enrolled_values():
    chips = {"E004000000000001": 1, "E004000000000002": 2, "E004000000000003": 4}
    pads = Device("pads", "pepper", "/dev/pads", ("pad-1", "pad-2", "pad-3"))
    table = third_street(
        wiring=with_pads((pads,)), decks=replace(DECKS, chips=chips), chips=(1, 2, 4)
    )
    for number, uid in enumerate(chips, 1):
        table.felt.place(f"pad-{number}", uid)
        table.wait(3)
    assert table.paid == [1, 2, 4]


def test_a_presence_switch_knows_who_bet_but_not_how_much():
    pins = tuple(SeatPins(seat, presence=seat + 3) for seat in (1, 2, 3))
    table = third_street(wiring=with_pads((), pins)).push("Ann", 1)
    assert (table.paid, table.question) == ([0, 0, 0], "What did Ann do?")


def test_without_pads_a_new_street_implies_nothing():
    table = third_street(wiring=with_pads(())).tap("bring_in 1").tap("call_round")
    table.deal("3d", "4d", "Jc").wait(5).deal("7s", "6s", "5s").wait(5)
    assert (table.hand.street, table.to_act) == ("Fourth street", "Cy")


@pytest.mark.parametrize("fault", ["unplugged", "silent", "babbling"])
def test_a_dead_hub_falls_back_to_taps_and_rejoins(fault):
    """pyserial/pyserial#417 and arendst/Tasmota#14236: people are told, and play goes on."""
    table = fourth_street()
    table.felt.upset("hub", fault)
    table.push("Cy", 2, wait=2)
    assert table.table.frame.view.sensors == f"Hub is {fault}: tap instead"
    table.felt.mend("hub")
    table.wait(3).push("Ann", 2)
    assert (table.paid, table.question) == ([1, 1, 1], "What did Cy do?")
    table.tap("raise 2").tap("call 2").push("Ben", 2)
    assert (table.paid, table.table.frame.view.sensors_ok) == ([3, 3, 3], True)


def test_a_bet_that_lay_under_a_hand_until_the_sweep_is_not_taken_for_a_check():
    table = fourth_street()
    table.felt.rest_hand("pad-3")
    table.push("Cy", 2, wait=1).push("Ann", 2, wait=1).push("Ben", 2, wait=1.5)
    table.felt.lift_hand("pad-3")
    assert (table.sweep().wait(3).paid, table.question) == ([1, 1, 1], "What did Cy do?")


def test_a_hand_resting_on_a_pad_does_not_join_a_raise_to_a_later_call():
    table = fourth_street().push("Cy", 2).push("Ann", 4, wait=1.25)
    table.felt.rest_hand("pad-1")
    table.wait(1).push("Ben", 6, wait=1).push("Cy", 4, wait=1).felt.lift_hand("pad-1")
    assert table.push("Ann", 2).question == "What did Ann do?"
    assert (table.tap("raise 4").wait(2).paid, table.question) == ([7, 7, 7], None)


def test_chips_that_the_round_did_not_use_are_asked_about():
    table = fourth_street().bets(Cy=2, Ann=2).push("Cy", 2).push("Ben", 2)
    assert (table.paid, table.question) == ([3, 3, 3], "Is the pot right?")
    assert "Cy's pad" in table.table.frame.controls.question.text
    assert table.tap("yes").sweep().deal("7s", "6s", "5s").hand.street == "Fifth street"


def test_the_last_fold_does_not_pay_the_pot_while_chips_are_unaccounted_for():
    table = fourth_street().push("Cy", 2).muck("Ann").push("Cy", 2).muck("Ben")
    assert (table.hand.result, table.question) == (None, "Is the pot right?")
    assert table.tap("yes").hand.result


def test_a_fold_does_not_wipe_out_a_call_that_lay_under_a_hand():
    table = fourth_street().push("Cy", 2)
    table.felt.rest_hand("pad-1")
    table.push("Ann", 2, wait=1).push("Ben", 4, wait=1).push("Cy", 2, wait=1).muck("Ann")
    table.felt.lift_hand("pad-1")
    assert table.wait(2).question == "What did Ann do?"
    assert table.hand.seats[0].status == "in"


def test_the_same_load_after_a_sweep_that_was_not_seen_is_no_check():
    table = third_street().bets(Ann=2, Ben=2, Cy=2)
    table.felt.rest_hand("pad-3")
    table.sweep().deal("3d", "4d", "Jc").push("Cy", 2, wait=0).felt.lift_hand("pad-3")
    table.wait(1).push("Ann", 2, wait=1).push("Ben", 2, wait=1).sweep()
    assert (table.paid, table.question) == ([2, 2, 2], "What did Cy do?")


def test_two_bets_that_lay_under_one_hand_leave_the_rest_of_the_round_to_be_asked():
    table = fourth_street()
    table.submit(SetColours(props.colours((1, 5))))
    table.felt.rest_hand("pad-3")
    table.push("Cy", 2, wait=1).push("Ann", 4, wait=1).muck("Ben").push("Cy", 4, wait=0)
    table.felt.lift_hand("pad-3")
    table.wait(3).tap("raise 2").tap("raise 4").tap("fold").press("Cy")
    assert (table.paid, table.question) == ([5, 1, 3], "What did Cy do?")


def test_a_call_is_not_taken_for_the_opening_bet_that_lay_under_a_hand():
    table = fourth_street().push("Ben", 2, wait=0.5)
    table.felt.rest_hand("pad-2")
    table.wait(0.5).push("Cy", 2, wait=2).felt.lift_hand("pad-2")
    assert (table.wait(3).paid, table.question) == ([1, 1, 1], "What did Cy do?")


def test_a_press_that_was_kept_waiting_does_not_swallow_the_next_bet():
    table = fourth_street().push("Cy", 2).push("Ann", 3).press("Ben").sweep()
    table.deal("7s", "6s", "5s").tap("call 2").push("Ben", 4)
    assert table.paid == [3, 7, 3]


def test_a_fold_in_the_betting_is_not_a_refusal_to_pay_for_a_card():
    table = Felted("baseball").deal("As Ad", "Ks Kd", "Qs Qd").lay("3c 5h Th")
    assert table.push("Ben", 1).muck("Ann").question == "What did Ann choose?"


def test_chips_that_are_not_the_price_do_not_pay_for_a_card():
    table = Felted("baseball").deal("As Ad", "Ks Kd", "Qs Qd").lay("3c 5h Th")
    assert table.push("Ann", 1, wait=5).question == "What did Ann choose?"
    assert table.push("Ann", 2).hand.pot == 6


def test_a_hand_that_keeps_still_for_a_moment_implies_no_check():
    table = fourth_street().push("Ann", 11, wait=1).push("Ann", -11, wait=0)
    table.felt.rest_hand("pad-1")
    table.wait(0.5).push("Cy", 2).felt.lift_hand("pad-1")
    assert table.wait(3).hand.seats[2].did != "check"


@pytest.mark.parametrize(("chips", "lay_s"), [(13, 1), (13, 4), (2, 1), (2, 1.25)])
def test_a_load_that_has_gone_again_or_is_too_big_for_a_bet_implies_no_check(chips, lay_s):
    table = fourth_street().push("Ben", chips, wait=lay_s)
    if chips == 2:
        table.felt.rest_hand("pad-2")
    table.wait(0.5).push("Ben", -chips, wait=0).felt.lift_hand("pad-2")
    assert (table.wait(8).to_act, table.paid) == ("Cy", [1, 1, 1])


def test_a_press_does_not_make_a_call_of_a_raise_that_lay_under_a_hand():
    table = fourth_street().push("Cy", 2).muck("Ann")
    table.submit(SetColours(props.colours((1, 5))))
    table.felt.rest_hand("pad-2")
    table.push("Ben", 4, wait=1.5).push("Cy", 4, wait=1).felt.lift_hand("pad-2")
    table.wait(1).push("Ben", 2, wait=0.25).press("Ben")
    assert (table.paid, table.question) == ([1, 1, 3], "What did Ben do?")


def test_the_first_motion_of_a_raise_that_a_hand_then_covered_is_no_call():
    table = fourth_street().push("Cy", 2).muck("Ann").push("Ben", 2, wait=1)
    table.felt.rest_hand("pad-2")
    table.push("Ben", 2, wait=2.5).felt.lift_hand("pad-2")
    assert (table.sweep().paid, table.question) == ([1, 1, 3], "What did Ben do?")


def test_a_call_is_not_taken_for_an_opening_bet_that_was_covered_until_the_sweep():
    table = fourth_street()
    table.felt.rest_hand("pad-2")
    table.push("Ben", 2, wait=1).push("Cy", 2, wait=2.5).felt.lift_hand("pad-2")
    assert (table.sweep().paid, table.question) == ([1, 1, 1], "What did Cy do?")


def test_a_bet_in_the_next_round_is_not_taken_for_the_chips_of_an_earlier_one():
    table = fourth_street().push("Cy", 2).push("Ann", 4).push("Ben", 4).push("Cy", 1)
    table.sweep().deal("7s", "6s", "5s").push("Ben", 4).tap("call 2")
    assert table.wait(2).paid == [5, 9, 5]


@pytest.mark.parametrize("chips_first", [True, False])
def test_a_check_is_no_call_of_a_bet_that_a_still_hand_seemed_to_make_earlier(chips_first):
    table = fourth_street()
    table.submit(SetColours(props.colours((1, 5))))
    table.push("Ben", 10, wait=0.75).felt.press("seat-3", "call")
    table.wait(0.5).push("Ben", -10, wait=2).press("Ann").tap("check").tap("check")
    table.push("Ben", 2 if chips_first else 0).tap("raise 2").push("Ben", 0 if chips_first else 2)
    assert (table.paid, table.to_act) == ([1, 3, 1], "Cy")


def test_a_check_is_no_call_of_a_bet_that_was_tapped_before_its_chips_came():
    table = fourth_street()
    table.submit(SetColours(props.colours((1, 5))))
    table.push("Ben", 10, wait=1.25).push("Ben", -10, wait=2).press("Cy").tap("check")
    table.tap("raise 2").push("Ann", 2).tap("fold")
    assert (table.wait(3).paid, table.to_act) == ([3, 1, 1], "Cy")


def test_the_second_motion_of_the_last_call_does_not_open_the_next_round():
    table = Felted("anaconda").deal(
        *[" ".join(rank + suit for rank in "2345678") for suit in "cdh"]
    )
    table.push("Ann", 2).felt.rest_hand("pad-2")
    table.push("Ben", 2, wait=2).push("Cy", 1, wait=0.25).felt.lift_hand("pad-2")
    table.wait(0.75).push("Cy", 1, wait=2).tap("call 2").tap("call 2")
    assert table.question == "Is the pot right?"
    assert (table.tap("yes").wait(6).paid, table.question) == ([2, 2, 2], None)


def test_the_second_motion_of_a_bet_that_was_called_does_not_open_the_next_round():
    table = third_street().push("Ann", 1).muck("Ben").push("Cy", 1).sweep().deal("3d", "", "Jc")
    table.submit(SetColours(props.colours((1, 5))))
    table.push("Cy", 1, wait=1).felt.rest_hand("pad-3")
    table.push("Cy", 1, wait=2.5).felt.press("seat-1", "call")
    table.wait(0.25).push("Ann", 1, wait=0).felt.lift_hand("pad-3")
    table.wait(1).tap("raise 2").wait(2)
    assert (table.paid, table.question) == ([3, 0, 3], "Is the pot right?")


def test_a_press_from_before_a_street_is_no_check_on_it():
    table = fourth_street().press("Cy").press("Ann").push("Cy", 11, wait=2)
    table.felt.press("seat-2", "call")
    table.wait(0.25).push("Cy", -11, wait=1).tap("check").deal("7s", "9d", "5c")
    for card in ("7s", "9d", "5c"):
        table.tap("pick_card", card)
    assert (table.to_act, table.hand.seats[1].did) == ("Ben", "")

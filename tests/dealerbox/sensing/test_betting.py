"""A round of betting is provisional until it adds up, and is asked about if it does not."""

import pytest
from msgspec.structs import replace

from dealerbox.games.stakes import Stakes
from firmware_bridge.wiring import Device, SeatPins
from hw_mocks.decks import two_decks
from hw_mocks.devices.noise import Noise
from hw_mocks.devices.rig import layout
from tests.support.felt import (
    ANN,
    BEN,
    CY,
    Felt,
    before_the_flop,
    fourth_street,
    on_the_flop,
    third_street,
)

COLOURS = (1, 5, 25)
ANNS_STUD_HAND, BENS_STUD_HAND = "As Ad 2c 3d", "Ks Kd 9h 4d"


def fifth_street(table):
    return table.sweep().up("7s", "6s", "5s").pause(3)


def committed(table):
    return [seat.paid for seat in table.hand.seats]


def test_a_count_of_one_colour_tells_a_call_from_a_raise():
    table = third_street().bets(Ann=1, Ben=2, Cy=4).bets(Ann=3)
    assert (table.paid, table.to_act) == ([4, 2, 4], "Ben")


def test_a_move_is_shown_at_once_as_provisional_and_is_stored_when_the_round_adds_up():
    table = fourth_street().push("Ben", 2, wait=1.25)
    assert [seat.provisional for seat in table.view.seats] == [True] * 3  # two checks, and a bet
    assert (table.paid, committed(table)) == ([1, 3, 1], [1, 1, 1])
    assert "Ben bets 2." not in table.spoken
    table.bets(Cy=2, Ann=2).sweep()
    assert (committed(table), table.view.provisional) == ([3, 3, 3], False)
    assert "Ben bets 2." in table.spoken


@pytest.mark.parametrize("seconds", [1.25, 5, 10])
def test_chips_in_parts_are_one_bet(seconds):
    table = fourth_street().push("Cy", 2).push("Ann", 2, wait=seconds).push("Ann", 2)
    table.bets(Ben=4, Cy=2).sweep()
    assert (committed(table), table.asks) == ([5, 5, 5], None)


def test_a_spoken_call_whose_chips_come_after_the_next_players():
    table = fourth_street().bets(Cy=2, Ben=2, Ann=2)
    assert (committed(fifth_street(table)), table.asks) == ([3, 3, 3], None)


def test_a_call_that_misses_the_pad_is_known_once_its_player_is_dealt_in():
    table = fourth_street().bets(Cy=2, Ann=2).sweep()
    assert committed(table)[1] == 1
    assert (committed(table.up("7s", "6s", "5s")), table.asks) == ([3, 3, 3], None)


def test_where_no_card_will_say_who_is_in_the_box_asks():
    table = on_the_flop().bets(Ann=4, Ben=4).sweep().board("Jc", "board-2").pause(3)
    assert table.asks in (("still_in", "Cy"), "round_total")
    for id, which in (("total", {"amount": 4}), ("stays", {})):
        if table.screen.answer(id, **which):
            table.taps(id, **which)
    assert (committed(table), table.hand.board[-1]) == ([6, 6, 6], "Jc")


def test_a_fold_whose_cards_reach_the_muck_only_with_the_sweep():
    table = fourth_street().bets(Cy=2, Ben=2).put("muck", ANNS_STUD_HAND, wait=0).sweep()
    table.up("", "6s", "5s")
    assert (committed(table), table.folded, table.asks) == ([1, 3, 3], ["Ann"], None)


def test_a_fold_out_of_turn_waits_for_its_turn():
    table = fourth_street().muck(BENS_STUD_HAND).bets(Cy=2, Ann=2).sweep().up("7s", "", "5s")
    assert (committed(table), table.folded, table.asks) == ([3, 1, 3], ["Ben"], None)


def test_a_fold_to_no_bet_that_was_seen_is_not_paid_on():
    table = fourth_street().pause(5).muck(BENS_STUD_HAND).up("7s", "", "5s").pause(3)
    assert table.asks == "round_total"  # Cy and Ann may have thrown their chips in the pot
    assert committed(table.taps("total", amount=2)) == [3, 1, 3]


def test_a_player_who_may_have_called_unseen_before_folding_is_asked_about():
    table = fourth_street()
    table.push("Cy", 2).push("Ben", 4).push("Cy", 2).put("muck", ANNS_STUD_HAND, wait=0).sweep()
    assert table.up("", "6s", "5s").asks == ("folded_after", "Ann")
    assert committed(table.taps("total", amount=2)) == [3, 5, 5]


def test_cards_that_are_picked_up_are_no_fold():
    """SpoolSense/spoolsense_scanner#282"""
    table = third_street().push("Ann", 1).put(None, "Ks Kd 9h", wait=15).put("Ben", "Ks Kd 9h", 3)
    assert (table.folded, table.to_act, table.asks) == ([], "Ben", None)


def test_a_resting_hand_and_spikes_are_no_bet():
    """bogde/HX711#83"""
    table = fourth_street(noise=Noise(scale_grams=0.3, spike=0.05, drift_grams=3))
    table.lean("Cy").pause(10).lean("Cy", 0).pause(30)
    assert (table.paid, table.to_act, table.asks) == ([1, 1, 1], "Cy", None)
    assert table.push("Cy", 2).paid == [1, 1, 3]


@pytest.mark.parametrize("chips", [2.3, 15.6, 31], ids=["card protector", "phone", "glass"])
def test_a_thing_left_on_a_pad_is_no_bet(chips):
    table = fourth_street().push("Ann", chips).push("Ben", 2).push("Cy", 2).push("Ann", 2)
    for name in table.names:
        table.push(name, -2, wait=0.25)
    table.pause(2).up("7s", "6s", "5s").push("Ann", -chips)
    assert (committed(table), table.asks) == ([3, 3, 3], None)


def test_chips_that_are_riffled_on_a_pad_and_taken_back_are_no_bet():
    table = fourth_street().lean("Ben", 60).push("Ben", 4, wait=2).lean("Ben", 0).pause(2)
    table.push("Ben", -4).up("7s", "6s", "5s").pause(3)
    assert (committed(table), table.hand.street, table.asks) == ([1] * 3, "Fifth street", None)


def test_a_bet_that_lay_under_a_hand_until_the_sweep_is_not_lost():
    table = fourth_street().lean("Cy").bets(Cy=2, Ann=2, Ben=2)
    table.sweep().lean("Cy", 0).up("7s", "6s", "5s").pause(3)
    if table.asks:
        table.taps("total", amount=2)
    assert committed(table) == [3, 3, 3]


def test_the_last_pot_on_a_pad_and_late_blinds_are_no_bets():
    table = Felt("holdem").push("Cy", 22).down(ANN, BEN, CY).bets(Ann=1, Ben=2)
    table.push("Cy", -9).push("Cy", -13).bets(Cy=2, Ann=1).sweep().board("2c 7h 9d")
    assert (committed(table), table.asks) == ([2, 2, 2], None)


def test_a_slow_sweep_during_the_next_deal_is_no_move():
    table = third_street().bets(Ann=1, Ben=1, Cy=1).push("Ann", -1, wait=0).up("3d", "4d", "Jc")
    table.push("Ben", -1).push("Cy", -1).push("Cy", 2)
    assert (table.paid, table.to_act, table.asks) == ([1, 1, 3], "Ann", None)


def test_a_press_says_that_a_big_chip_is_a_call_and_its_change_is_no_bet():
    table = third_street(chips=COLOURS).push("Ann", 2).push("Ben", 1, wait=0.5).presses("Ben")
    table.push("Cy", 1, wait=0.5).presses("Cy").push("Ben", -1, wait=2).push("Ben", 2)
    table.push("Cy", -1, wait=2).push("Cy", 2).sweep().up("3d", "4d", "Jc")
    assert (committed(table), table.hand.street, table.asks) == ([2] * 3, "Fourth street", None)


def test_no_limit_asks_once_a_round_for_what_was_called():
    table = on_the_flop(chips=COLOURS).push("Ann", 1).push("Ben", 4).muck(CY)
    assert (table.asks, table.view.guessed) == (None, True)
    table.push("Ann", 3, wait=0.5).presses("Ann").sweep()
    assert (table.asks, table.controls.question.rounds) == ("round_total", (1,))
    assert 20 in table.offered[:3]  # four fives, called by three more
    assert "Ben's 4 chips" in table.controls.question.text
    assert (committed(table.taps("total", amount=20)), table.asks) == ([22, 22, 2], None)


def test_an_amount_that_the_chips_do_not_fit_is_believed():
    table = on_the_flop(chips=COLOURS).push("Ann", 4).push("Ben", 4, wait=0.5).presses("Ben")
    table.push("Cy", 4, wait=0.5).presses("Cy").sweep().taps("amount", 45)
    assert (committed(table), table.folded) == ([47, 47, 47], [])


def test_the_size_of_a_bet_that_nobody_calls_is_not_asked_for():
    table = on_the_flop(chips=COLOURS).push("Ann", 3).muck(BEN).muck(CY).sweep()
    assert table.hand.result.net == (4, -2, -2)


def test_an_all_in_that_was_only_spoken_is_asked_about_before_the_pot_is_paid():
    table = before_the_flop(stacks=[100, 60, 100]).muck(CY).push("Ann", 1).sweep()
    table.board("2c 7h 9d").pause(5).board("Jc", "board-2").pause(5).board("3s", "board-3")
    table.pause(5).over_reader(ANN).over_reader(BEN).pause(13)
    assert (table.hand.result, table.asks) == (None, "round_total")
    assert (table.controls.question.rounds, table.offered[:2]) == ((0, 1, 2, 3), [2, 60])
    assert table.taps("total", amount=60).pause(1).hand.result.net == (60, -60, 0)


def test_an_answer_can_be_undone_and_is_then_asked_for_again():
    table = on_the_flop(chips=COLOURS).push("Ann", 1).push("Ben", 1, wait=0.5).presses("Ben")
    table.muck(CY).sweep().taps("total", amount=25).taps("undo")
    assert table.asks == "round_total"
    assert committed(table.taps("total", amount=5)) == [7, 7, 2]


def test_not_yet_lets_the_round_go_on():
    table = on_the_flop(chips=COLOURS).bets(Ann=1, Ben=1, Cy=1).pause(13)
    assert table.asks is not None
    table.taps("not_yet").pause(20)
    assert table.asks is None
    table.push("Ann", 2, wait=0.5).presses("Ann").muck(BEN).sweep().taps("amount", 15)
    assert (table.asks, table.hand.result) == (("folded_after", "Ben"), None)
    assert committed(table.taps("total", amount=5)) == [17, 7, 17]


def test_a_tap_on_a_guessed_bet_does_not_make_the_guess_a_fact():
    table = on_the_flop(chips=COLOURS).push("Ann", 3).taps("call").taps("fold")
    assert (table.asks, committed(table)) == ("round_total", [2, 2, 2])
    assert committed(table.taps("amount", 11)) == [13, 13, 2]


def test_chips_that_follow_a_tap_are_not_another_bet():
    table = fourth_street().taps("raise").pause(5).bets(Cy=2, Ann=4, Ben=4)
    assert (table.paid, table.to_act, table.asks) == ([5, 5, 3], "Cy", None)


def test_undo_sets_a_provisional_move_aside_and_it_is_not_made_again():
    table = fourth_street().push("Cy", 2).taps("undo").pause(15)
    assert (table.paid, table.to_act, table.cards[2]) == ([1, 1, 1], "Cy", "?? ?? Th Jc")
    table.push("Cy", -2).taps("check").bets(Ann=2, Ben=2, Cy=2)
    fifth_street(table)
    if table.asks:
        table.taps("total", amount=2)
    assert committed(table) == [3, 3, 3]


def test_the_last_fold_pays_nothing_until_it_is_sure():
    table = fourth_street().push("Cy", 2).muck(ANNS_STUD_HAND).put("muck", BENS_STUD_HAND, wait=1)
    assert (table.hand.result, table.view.result) == (None, None)
    assert table.sweep().hand.result.net == (-2, -2, 4)


@pytest.mark.parametrize("fault", ["unplugged", "silent", "babbling"])
def test_a_round_that_a_dead_hub_missed_is_asked_about(fault):
    """pyserial/pyserial#417 and arendst/Tasmota#14236: people are told, and play goes on."""
    table = fourth_street()
    table.rig.felt.upset("hub", fault)
    table.bets(Cy=2, Ann=2, Ben=2).sweep()
    assert table.view.sensors == f"Hub is {fault}: tap instead"
    table.plug("hub")
    assert table.pause(3).up("7s", "6s", "5s").asks == "round_total"
    table.taps("total", amount=2).bets(Cy=4)
    assert (table.paid, table.view.sensors_ok) == ([3, 3, 7], True)


def with_pads(devices, pins=()):
    full = layout("full", 3)
    others = tuple(each for each in full.devices if each.name != "hub")
    return replace(full, devices=others + devices, pins=pins)


def test_tagged_chips_are_worth_their_enrolled_values():
    chips = {"E004000000000001": 1, "E004000000000002": 2, "E004000000000003": 4}
    pads = Device("pads", "pepper", "/dev/pads", ("pad-1", "pad-2", "pad-3"))
    decks = replace(two_decks(), chips=chips)
    table = third_street(layout=with_pads((pads,)), decks=decks, chips=(1, 2, 4))
    for number, uid in enumerate(chips, 1):
        table.rig.felt.place(f"pad-{number}", uid)
        table.wait(3)
    assert table.paid == [1, 2, 4]


def test_a_presence_switch_knows_who_bet_and_the_box_asks_how_much():
    pins = tuple(SeatPins(seat, presence=seat + 3) for seat in (1, 2, 3))
    table = third_street(layout=with_pads((), pins))
    for name in ("pad-1", "pad-2", "pad-3"):
        table.rig.felt.add_grams(name, 23)
        table.wait(3)
    assert table.up("3d", "4d", "Jc").asks == "round_total"
    assert committed(table.taps("total", amount=2)) == [2, 2, 2]


def test_without_pads_a_new_street_implies_nothing():
    table = third_street(layout=with_pads(())).taps("bring_in").taps("call_round")
    table.up("3d", "4d", "Jc").pause(5).up("7s", "6s", "5s").pause(5)
    assert (table.hand.street, table.to_act, table.asks) == ("Fourth street", "Cy", None)


def test_pot_limit_reaches_any_total_that_is_said():
    table = on_the_flop(chips=COLOURS, stakes=Stakes(limit="pot")).push("Ann", 2).push("Ben", 3)
    table.muck(CY).push("Ann", 2, wait=0.5).presses("Ann").sweep().taps("amount", 23)
    assert committed(table) == [25, 25, 2]


def test_tall_stacks_of_one_colour_are_bets_and_not_glasses():
    table = on_the_flop().bets(Ann=30, Ben=30, Cy=30).sweep().board("Jc", "board-2").pause(3)
    if table.asks:  # so many chips cannot be weighed to the last one
        assert table.offered[0] == 30
        table.taps("total", amount=30)
    assert (table.paid, table.folded) == ([32] * 3, [])


@pytest.mark.parametrize("limit", ["no", "pot"])
def test_tall_stacks_of_several_colours_are_not_taken_for_phones(limit):
    table = on_the_flop(chips=COLOURS, stacks=[900] * 3, stakes=Stakes(limit=limit))
    table.push("Ann", 15).push("Ben", 15, wait=0.5).presses("Ben")
    table.push("Cy", 15, wait=0.5).presses("Cy").sweep().board("Jc", "board-2").pause(3)
    assert table.asks == "round_total"


def test_a_tall_stack_that_leaves_with_the_sweep_was_no_phone():
    table = on_the_flop(chips=COLOURS, stacks=[900] * 3)
    table.push("Ann", 16).push("Ben", 11).muck(CY).muck(ANN).sweep().pause(3)
    assert table.asks == ("folded_after", "Ann")
    assert [seat.stack for seat in table.taps("amount", 20).hand.seats] == [878, 924, 898]


@pytest.mark.parametrize("chips", [(1,), COLOURS])
def test_a_fixed_bet_of_many_chips_is_not_taken_for_a_phone(chips):
    table = third_street(chips=chips, stakes=Stakes(small_bet=15, big_bet=30))
    table.taps("bring_in").taps("call_round").up("3d", "4d", "Jc")
    table.bets(Cy=15, Ann=15, Ben=15).sweep().up("7s", "6s", "5s").pause(3)
    if table.asks:
        table.taps("amount", 15)
    assert committed(table) == [16, 16, 16]


def test_a_phone_that_is_picked_up_again_costs_no_question_in_no_limit():
    table = on_the_flop(chips=COLOURS).push("Ann", 15.6).push("Ann", -15.6)
    table.presses("Ann").presses("Ben").presses("Cy").board("Jc", "board-2").pause(3)
    assert (table.asks, table.hand.street, committed(table)) == (None, "The turn", [2] * 3)


def test_a_folded_player_whose_chips_belong_to_no_bet_is_asked_about():
    table = fourth_street().push("Cy", 2).put("muck", "As Ad 2c 3d")
    table.push("Ann", 2).put(None, "As Ad 2c 3d")  # she had said "call", and then gave up early
    table.bets(Ben=4, Cy=2).sweep().up("", "6s", "5s").pause(3)
    assert table.asks == ("folded_after", "Ann")
    assert table.taps("amount", 2).paid == [3, 5, 5]


def test_the_stub_at_a_seat_that_has_folded_does_not_put_it_back_in():
    table = fourth_street().push("Cy", 2).pause(3).push("Ben", 2).sweep()  # Ann folds in place
    table.up("", "6s", "5s").put("Ann", "5h 6h", wait=5)
    assert table.asks == ("still_in", "Ann")
    assert table.taps("folded").paid == [1, 3, 3]


def test_a_fold_by_a_player_whose_cards_were_never_read_needs_a_witness():
    table = Felt("holdem", stacks=[100, 100, 9]).bets(Ann=1, Ben=2).down("As Ad", "Ks Kd", "?? ??")
    table.bets(Ann=8, Ben=7).sweep().board("2c 7h 9d").pause(4)  # Cy's all-in was only spoken
    assert table.asks == ("still_in", "Cy")


def test_an_amount_is_asked_for_from_the_first_round_that_only_seemed_to_be_checked():
    """Were the box a street ahead, nobody would have bet on the street that it names."""
    table = on_the_flop(chips=(1, 5, 25)).pause(6).board("Jc", "board-2").pause(6)
    assert (table.asks, table.hand.street) == (None, "The turn")
    table.bets(Ann=3, Ben=3, Cy=3).sweep().board("3s", "board-3")
    assert (table.asks, table.controls.question.rounds) == ("round_total", (1, 2))
    assert table.taps("amount", 15).paid == [17, 17, 17]

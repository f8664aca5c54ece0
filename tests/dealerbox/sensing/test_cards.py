"""Cards on the felt become deals, folds and shows, and a face-down card stays unknown."""

import pytest
from msgspec.structs import replace

from dealerbox.hand.events import Discard, SetPot
from dealerbox.storage.journal import Journal
from dealerbox.table.table import Table
from hw_mocks.devices.noise import Noise
from hw_mocks.devices.rig import layout
from tests.support.sensed_table import Felted, fourth_street, third_street, to_sixth_street

DOOR_CARDS = ["?? ?? 2c", "?? ?? 9h", "?? ?? Th"]


@pytest.mark.parametrize("terminals", [False, True], ids=["wires", "pseudo-terminals"])
def test_a_stud_hand_by_serial_bytes_alone(terminals):
    table = to_sixth_street(terminals=terminals).deal("8d", "8c", "8h")
    table.push("Cy", 4).muck("Ann").push("Ben", 8).push("Cy", 4).sweep()
    table.deal("", "Kc", "2d").lay("Qs Qd 2d").lay("Ks Kd Kc")
    table.rig.close()
    # Antes of 3, then 3, 12 and 16 in bets. Three kings beat queens.
    assert table.hand.result.won == (0, 34, 0)
    assert all(transition.step.sensed for transition in table.table.frame.transitions[1:])
    assert table.cards[0] == "?? ?? 2c 3d 7s 8d"


def test_the_order_of_arrival_says_which_card_is_up():
    table = third_street()
    assert (table.cards, table.to_act, table.question) == (DOOR_CARDS, "Ann", None)


def backs(table):
    return [sum(not card.up for card in seat.cards) for seat in table.table.frame.view.seats]


def test_a_down_card_shows_at_first_sight_but_is_counted_only_once_it_is_latched():
    table = Felted("seven-card-stud").put("Ann", "As", wait=0.25)
    assert (backs(table), table.cards[0]) == ([1, 0, 0], "")
    assert (backs(table.wait(0.25)), table.cards[0]) == ([1, 0, 0], "??")


def test_a_card_that_answers_once_and_never_again_leaves_the_screen():
    table = Felted("seven-card-stud").put("Ben", "As", wait=0.25)
    table.felt.clear("seat-2")
    assert (backs(table), backs(table.wait(1))) == ([0, 1, 0], [0, 0, 0])


def test_the_first_card_of_a_hand_shows_before_a_second_starts_it():
    table = third_street().push("Ann", 1).muck("Ben").muck("Cy").sweep().wait(10)
    assert backs(table) == [0, 0, 0]  # Ann's old cards still lie there
    table.deck = "red"
    assert (backs(table.put("Ben", "As", wait=2)), table.table.live) == ([0, 1, 0], None)
    assert backs(table.put("Cy", "Ks")) == [0, 1, 1]


def test_a_card_that_answers_only_alternate_polls_arrives_once():
    """esphome/esphome#9875"""
    table = third_street()
    revision = table.table.revision
    for _ in range(20):
        table.felt.lift(*table.uids("9h"))
        table.wait(0.25).put("Ben", "9h", wait=0.25)
    assert (table.table.revision, table.question) == (revision, None)


def test_cards_that_drop_out_or_are_picked_up_are_no_fold():
    """SpoolSense/spoolsense_scanner#282"""
    table = third_street().push("Ann", 1)
    table.felt.clear("seat-2")
    table.wait(15).put("Ben", "Ks Kd 9h", wait=3)
    assert (table.cards, table.to_act, table.question) == (DOOR_CARDS, "Ben", None)


def test_a_neighbour_that_also_sees_a_card_does_not_get_it():
    """miguelbalboa/rfid#589: crosstalk, some of it with a garbled UID."""
    table = fourth_street(noise=Noise(crosstalk=0.1, garbled=0.3)).wait(20)
    assert table.cards == ["?? ?? 2c 3d", "?? ?? 9h 4d", "?? ?? Th Jc"]
    assert table.table.frame.view.sensors_ok
    table.push("Cy", 2).push("Ann", 2).muck("Ben")
    assert [seat.status for seat in table.hand.seats] == ["in", "folded", "in"]


def test_a_stalled_reader_is_not_an_empty_one():
    """biologist79/ESPuino#428"""
    table = third_street()
    table.felt.upset("pepper-1", "silent")
    table.wait(0.75).felt.mend("pepper-1")
    table.wait(2).bets(Ann=1, Ben=1, Cy=1).sweep().wait(5).deal("3d", "4d", "Jc")
    assert table.cards == ["?? ?? 2c 3d", "?? ?? 9h 4d", "?? ?? Th Jc"]


def test_two_cards_in_one_scan_are_asked_about_with_the_whole_deck():
    table = Felted("seven-card-stud").deal("As", "Ks", "Qs").put("Ann", "Ad 2c")
    table.deal("", "Kd 9h", "Qd Th")
    assert (table.question, table.cards[0]) == ("Ann's up-card?", "?? ??")
    picker = table.table.frame.controls.question.buttons[0].action
    assert picker.taken == {"9h"}  # Ben's up-card, which has not had to wait
    assert table.tap("pick_card", "2c").cards[:2] == DOOR_CARDS[:2]


def test_after_an_unread_hole_card_no_card_at_that_seat_is_released():
    table = Felted("seven-card-stud").deal("?? Ad 2c", "Ks Kd 9h", "Qs Qd Th").wait(3)
    table.tap("pick_card", "2c").bets(Ann=1, Ben=1, Cy=1).sweep().deal("3d", "4d", "Jc")
    assert (table.question, table.cards[0]) == ("Ann's up-card?", "?? ?? 2c")


@pytest.mark.parametrize("unread", [0, 1, 2])
@pytest.mark.parametrize("bet", [False, True])
def test_an_unread_sixth_card_does_not_make_the_seventh_public(unread, bet):
    """Nobody answers the question, and the table plays on at full speed."""
    sixth = ["??" if seat == unread else card for seat, card in enumerate(["8d", "8c", "8h"])]
    table = to_sixth_street().deal(*sixth)
    table.bets(Cy=4, Ann=4, Ben=4).sweep() if bet else table.wait(2)
    table.deal("Ah", "Kc", "2d").wait(10)
    assert not {"Ah", "Kc", "2d"} & set(" ".join(table.cards).split())
    assert table.question == f"{table.names[unread]}'s up-card?"
    table.tap("pick_card", ["8d", "8c", "8h"][unread])
    assert not {"Ah", "Kc", "2d"} & set(" ".join(table.cards).split())


def test_a_whole_street_unread_heads_up_does_not_make_the_next_public():
    table = fourth_street().deal("7s", "6s", "5s").push("Cy", 4).muck("Ann").push("Ben", 4)
    table.sweep().deal("", "??", "??").wait(5).deal("", "Kc", "2d")
    assert table.question == "Is this sixth street?"
    table.tap("no").tap("pick_card", "8c").tap("pick_card", "8h").wait(3)
    assert table.cards[1:] == ["?? ?? 9h 4d 6s 8c ??", "?? ?? Th Jc 5s 8h ??"]


def test_cards_that_turn_up_together_after_a_dead_reader_are_not_released():
    table = Felted("seven-card-stud", noise=Noise(stacked_miss=0.5))
    table.felt.unplug("pepper-1")
    table.deal("As Ad 2c", "Ks Kd 9h", "Qs Qd Th").felt.mend("pepper-1")
    assert table.wait(10).cards == ["?? ??"] * 3
    assert table.question == "Ann's up-card?"


def test_a_card_to_the_wrong_seat_can_be_slid_over():
    table = third_street().bets(Ann=1, Ben=1, Cy=1).sweep()
    table.put("Ben", "3d").put("Ann", "3d").put("Ben", "4d").put("Cy", "Jc").wait(1)
    assert table.cards == ["?? ?? 2c 3d", "?? ?? 9h 4d", "?? ?? Th Jc"]


def test_a_card_left_at_the_wrong_seat_may_be_a_misdeal():
    table = Felted("holdem").deal("As", "Ks Kd Ad", "Qs Qd").wait(4)
    assert table.question == "Is Ann a card short?"
    assert table.tap("redeal").hand.result.void


def test_an_unknown_tag_is_reported_and_plays_no_part():
    table = third_street()
    table.felt.place("seat-2", "04DEADBEEF0001")
    assert table.wait(2).table.frame.view.sensors == "An unknown tag at seat 2"
    assert (table.cards, table.question) == (DOOR_CARDS, None)
    table.felt.lift("04DEADBEEF0001")
    assert table.wait(3).table.frame.view.sensors_ok


def test_the_other_deck_is_ignored_until_it_deals_the_next_hand():
    table = third_street()
    table.deck = "red"
    assert (
        table.put("Cy", "5c", wait=2).table.frame.view.sensors == "A card of another deck at seat 3"
    )
    table.felt.lift(*table.uids("5c"))
    table.push("Ann", 1).muck("Ben").muck("Cy").sweep().wait(10)
    assert table.hand.result  # Ann's cards still lie there, and start nothing
    table.felt.clear("seat-1")
    table.names = ("Ben", "Cy", "Ann")
    for lap in zip(["As", "Ad", "7c"], ["Ks", "Kd", "4h"], ["Qs", "Qd", "Jh"], strict=True):
        for name, card in zip(table.names, lap, strict=True):
            table.put(name, card)
    assert table.hand.game.name == "Seven-card stud"
    assert table.wait(1).cards == ["?? ?? 7c", "?? ?? 4h", "?? ?? Jh"]


def test_a_folded_hand_left_at_its_seat_is_asked_about_and_then_ignored():
    table = third_street().push("Ann", 1).push("Cy", 1)
    assert table.question == "What did Ben do?"
    table.tap("fold").sweep().deal("3d", "", "Jc")
    assert table.cards == ["?? ?? 2c 3d", "?? ?? 9h", "?? ?? Th Jc"]


def test_discards_are_not_a_fold_and_one_card_is_enough_for_a_fold():
    table = Felted("five-card-draw").deal("As Ad 2c 3c 4c", "Ks Kd 5c 6c 7c", "Qs Qd 8c 9c Tc")
    table.muck("Ann", "2c 3c 4c").press("Ben").muck("Cy", "Tc").deal("Ah 2d 3d", "", "Qh")
    assert [seat.drew for seat in table.hand.seats] == [3, 0, 1]
    table.push("Ann", 4).felt.clear("seat-2")
    table.muck("Ben", "Ks").push("Cy", 4).lay("As Ad Ah 2d 3d").muck("Cy")
    assert table.hand.result.won == (11, 0, 0)


def test_the_show_button_gives_the_hand_as_it_is_after_the_draw():
    table = Felted("five-card-draw", 2, wiring=layout("full", 2, ("call", "show")))
    table.deal("As Ad 2c 3c 4c", "Ks Kd 5c 6c 7c").muck("Ann", "2c 3c").press("Ben")
    table.deal("Ah 2d").wait(1).press("Ann", "show").wait(2)
    assert table.cards == ["As Ad 4c Ah 2d", "?? ?? ?? ?? ??"]


def test_reaching_the_showdown_shows_nothing():
    table = Felted("straight-poker", 2).deal("As Ad 2c 3c 4c", "Ks Kd 5c 6c 7c")
    table.bets(Ann=2, Ben=2).wait(60)
    assert table.cards == ["?? ?? ?? ?? ??"] * 2
    assert table.tap("show").cards == ["As Ad 2c 3c 4c", "?? ?? ?? ?? ??"]


def test_one_card_on_the_public_reader_gives_away_no_other():
    table = Felted("straight-poker", 2).deal("As Ad 2c 3c 4c", "Ks Kd 5c 6c 7c")
    table.bets(Ann=2, Ben=2).lay("As").wait(3)
    assert table.question == "The rest of Ann's hand?"
    assert "Ad" not in repr(table.table.frame.controls.question)


def test_an_exposed_card_is_replaced():
    table = Felted("holdem", 3).deal("As Ad", "Ks Kd", "Qs Qd")
    table.tap("fix", "exposed_card", "seat Cy", "exposed_by_dealer", "Qd", "apply_ruling Replace")
    table.muck("Cy", "Qd").put("Cy", "Qh", wait=2)
    assert table.hand.seats[2].status == "in"
    assert table.table.senses._seen.tags.whole_hand(3, ("??", "??")) == ("Qs", "Qh")


def test_after_undo_what_still_lies_there_does_not_repeat_the_move():
    table = third_street().push("Ann", 1).tap("undo").wait(10)
    assert (table.paid, table.to_act) == ([0, 0, 0], "Ann")
    table.tap("undo").wait(10)
    assert table.cards[2] == "?? ??"
    table.tap("pick_card", "Th").tap("bring_in 1").wait(4)
    table.felt.place("muck", *table.felt.tags("seat-2"))
    assert table.wait(2).to_act == "Cy"
    assert table.tap("undo").wait(10).to_act == "Ben"


def test_after_a_restart_the_cards_are_read_again_and_the_hand_goes_on(tmp_path):
    table = fourth_street(journal=Journal(tmp_path / "journal.db")).push("Cy", 2)
    table.table.journal.close()
    table.loop.change_table(Table(Journal(tmp_path / "journal.db"), senses=table.senses()))
    assert table.wait(8).paid == [1, 1, 3]
    table.push("Ann", 2).tap("call 2").muck("Ben").sweep().deal("7s", "", "5s")
    assert table.cards == ["?? ?? 2c 3d 7s", "?? ?? 9h 4d", "?? ?? Th Jc 5s"]
    table.table.journal.close()


def test_one_reader_takes_up_cards_in_order_and_beeps_for_each():
    table = Felted("seven-card-stud", wiring=layout("one-reader", 3)).lay("2c")
    table.tap("pick_card", "9h").lay("2c").lay("Th")
    assert (table.cards, table.felt.beeps) == (DOOR_CARDS, 3)


def test_one_reader_asks_whose_hand_is_shown():
    table = Felted("straight-poker", 2, wiring=layout("one-reader", 2)).tap("call_round")
    assert table.lay("Ks Kd 5c 6c 7c").question == "Whose card is on the reader?"
    assert table.tap("seat Ben").lay("As Ad 2c 3c 4c").hand.result.won == (2, 0)


def test_a_face_down_board_is_known_only_as_it_is_turned():
    table = Felted("iron-cross", 2, call={"options": ("two",)}).deal("As Ad", "Ks Kd")
    table.put("board", "2c 3c").put("board-2", "4c 5c").put("board-3", "6c").wait(5)
    assert table.lay("2c").hand.board == ("2c", "??", "??", "??", "??")


def test_declaring_by_button():
    wiring = layout("full", 3, ("call", "high", "low"))
    table = Felted("straight-poker", wiring=wiring, call={"showdown": "high-low", "declare": True})
    table.deal("As Ad 2c 3c 4c", "Ks Kd 5c 6c 7c", "Qs Qd 8c 9c Tc")
    table.press("Cy", "low").press("Ann", "high", "low").press("Ben", "high").wait(1)
    assert [seat.declared for seat in table.hand.seats] == ["both", "high", "low"]


def test_seats_with_no_antenna_are_left_to_the_public_reader():
    full = layout("full", 3)
    two_seats = replace(full.devices[0], zones=("seat-1", "", "seat-3"))
    table = Felted("seven-card-stud", wiring=replace(full, devices=(two_seats, *full.devices[1:])))
    table.deal("As Ad", "Ks Kd", "Qs Qd").put("Ann", "2c").lay("9h").put("Cy", "Th").wait(1)
    assert table.cards == DOOR_CARDS


def test_hands_shown_all_in_before_the_last_card_do_not_use_it_up():
    table = fourth_street().deal("7s", "6s", "5s").push("Cy", 4).muck("Ann")
    table.submit(SetPot(2 * 99 + 3 + 1))  # Ben and Cy are all-in
    table.sweep().deal("", "8c", "8h").tap("pick_card", "8h")
    table.lay("Ks").wait(3).tap("pick_rest", "Kd").lay("Qs Qd")
    assert table.cards[1:] == ["Ks Kd 9h 4d 6s 8c", "Qs Qd Th Jc 5s 8h"]


def test_a_slow_pass_is_one_pass():
    table = Felted("anaconda", 2).deal("As Ad 2c 3c 4c 5c 6c", "Ks Kd 7c 8c 9c Tc Jc")
    table.bets(Ann=2, Ben=2).sweep()
    for name, cards in (("Ben", "As Ad 2c"), ("Ann", "Ks Kd"), ("Ann", "7c")):
        table.put(name, cards, wait=2.5)
    assert (table.wait(10).hand.street, table.to_act) == ("Pass three", "Ann")


def at_the_draw():
    table = Felted("five-card-draw", 2).deal("As Ad 2c 3c 4c", "Ks Kd 5c 6c 7c")
    return table.bets(Ann=2, Ben=2).sweep()


def test_discards_that_the_muck_sees_after_they_were_tapped_are_no_fold():
    table = at_the_draw().press("Ann")
    table.submit(Discard(1, ("??", "??")))
    table.muck("Ben", "5c 6c").deal("", "Kh 2d").wait(5)
    assert (table.to_act, table.question) == ("Ann", None)


def test_a_press_after_a_new_card_is_not_for_standing_pat():
    table = at_the_draw().press("Ann")
    table.felt.lift(*table.uids("5c"))
    table.put("Ben", "Kh").press("Ben").wait(4)
    assert table.question == "How many did Ben throw away?"


def test_a_fold_after_a_bet_is_not_the_discard_that_went_unseen():
    table = Felted("five-card-draw", 2).deal("As Ad 2c 3c 4c", "Ks Kd 5c 6c 7c")
    table.press("Ann").press("Ben").press("Ann").felt.lift(*table.uids("5c"))
    table.wait(3).push("Ann", 4).muck("Ben").tap("discard 1").wait(6)
    assert table.paid == [4, 0]


def test_up_cards_that_queued_on_the_reader_do_not_slip_to_an_earlier_seat():
    table = Felted("baseball").deal("2c", "5d", "6h")  # the second lap and Ann's up-card go unread
    table.lay("Kc Qd").wait(20)
    assert "Kc" not in table.cards[0]
    assert table.question == "Ann's up-card?"

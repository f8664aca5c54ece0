"""Only the public reader says that a card at a seat is face up."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from dealerbox.cards import DECK
from dealerbox.hand.events import FinishByHand, SetPot
from dealerbox.play.commands import Command, ShowHeld
from dealerbox.refusal import Refusal
from hw_mocks.devices.noise import Noise
from hw_mocks.devices.rig import layout
from tests.support.felt import ANN, BEN, CY, Felt, fourth_street, third_street, to_sixth_street

DOOR_CARDS = ["?? ?? 2c", "?? ?? 9h", "?? ?? Th"]
FOURTH_CARDS = ["?? ?? 2c 3d", "?? ?? 9h 4d", "?? ?? Th Jc"]


def ready_for_fourth(**how):
    return third_street(**how).bets(Ann=1, Ben=1, Cy=1).sweep()


@pytest.mark.parametrize("terminals", [False, True], ids=["wires", "pseudo-terminals"])
def test_a_stud_hand_by_serial_bytes_alone(terminals):
    with to_sixth_street(terminals=terminals).up("8d", "8c", "8h") as table:
        table.push("Cy", 4).muck("As Ad 2c 3d 7s 8d").push("Ben", 8).push("Cy", 4).sweep()
        table.down("", "Kc", "2d").over_reader("Qs Qd 2d", "Cy").over_reader("Ks Kd Kc", "Ben")
        # Antes of 3, then 3, 12 and 16 in bets. Three kings beat queens.
        assert table.hand.result.won == (0, 34, 0)
        assert all(transition.step.sensed for transition in table.table.frame.transitions[1:])
        assert not {"As", "Ad"} & set(table.named)


def test_the_reader_says_which_card_and_the_seat_says_whose():
    table = Felt("seven-card-stud").down(ANN, BEN, CY)
    table.over_reader("Th", "Cy").over_reader("2c", "Ann").over_reader("9h", "Ben")
    assert (table.cards, table.to_act, table.beeps) == (DOOR_CARDS, "Ann", 3)


def test_a_card_that_misses_the_reader_is_unknown_and_play_goes_on():
    table = Felt("seven-card-stud").down(ANN, BEN, CY).put("Ann", "2c").up("", "9h", "Th")
    table.bets(Ann=1, Ben=1, Cy=1).sweep()
    assert (table.cards, table.paid, table.asks) == (["?? ?? ??", *DOOR_CARDS[1:]], [1] * 3, None)
    assert "2c" not in table.named


def test_a_table_with_no_public_reader_plays_with_up_cards_picked_by_hand():
    full = layout("full", 3)
    wiring = replace(full, devices=tuple(d for d in full.devices if d.name != "public"))
    table = Felt("seven-card-stud", layout=wiring).down("As Ad 2c", "Ks Kd 9h", "Qs Qd Th").pause(4)
    assert table.named == {}
    table.taps("enter_cards", "2c 9h Th").bets(Ann=1, Ben=1, Cy=1).sweep().down("3d", "4d", "Jc")
    assert (table.pause(4).hand.street, table.paid) == ("Fourth street", [1, 1, 1])
    assert set(table.named) == {"2c", "9h", "Th"}


def test_a_hole_card_that_is_pulled_in_late_is_not_the_up_card():
    table = Felt("seven-card-stud").down(ANN, BEN, "?? Qd").up("2c", "9h", "??")
    assert set(table.put("Cy", "Qs", wait=10).named) == {"2c", "9h"}


def test_a_down_card_that_skims_the_reader_is_not_named():
    table = Felt("seven-card-stud").down("As", "Ks", "Qs")
    table.put("public", "Ad", wait=0.25).down("Ad", "Kd", "Qd").up("2c", "9h", "Th")
    assert (table.cards, table.beeps) == (DOOR_CARDS, 3)


def test_a_hole_card_laid_on_the_reader_during_a_deal_is_not_an_up_card():
    table = ready_for_fourth().over_reader("As", "Ann").up("3d", "4d", "Jc")
    assert (table.cards, "As" in table.named) == (FOURTH_CARDS, False)


@pytest.mark.parametrize("stub", ["5h 6h", "5h ??"], ids=["two tags answer", "one answers"])
@pytest.mark.parametrize("seconds", [1, 8])
def test_the_stub_on_the_reader_is_never_named(stub, seconds):
    table = ready_for_fourth().put("public", stub, wait=seconds).put(None, stub, wait=3)
    assert table.up("3d", "4d", "Jc").cards == FOURTH_CARDS
    assert not {"5h", "6h"} & set(table.named)


def test_a_card_on_the_reader_is_not_named_if_the_street_is_dealt_down():
    table = to_sixth_street().up("8d", "8c", "8h").bets(Cy=4, Ann=4, Ben=4).sweep()
    table.up("Ah", "Kc", "2d").pause(10)
    assert not {"Ah", "Kc", "2d"} & set(table.named)


def test_a_first_deal_that_all_goes_over_the_reader_names_no_card():
    table = Felt("seven-card-stud").up("As", "Ks", "Qs").up("Ad", "Kd", "Qd").up("2c", "9h", "Th")
    table.pause(10).bets(Ann=1, Ben=1, Cy=1)
    assert (table.cards, table.named) == (["?? ?? ??"] * 3, {})
    table.sweep().up("3d", "4d", "Jc").pause(5)
    assert table.cards == [f"?? ?? ?? {card}" for card in ("3d", "4d", "Jc")]


def test_up_cards_that_are_squared_up_later_go_to_the_seats_that_read_them():
    table = ready_for_fourth().over_reader("3d 4d").put("Ben", "4d").put("Ann", "3d")
    assert table.up("", "", "Jc").cards == FOURTH_CARDS


def test_where_stacked_cards_do_not_answer_a_whole_street_goes_by_the_order_of_the_deal():
    assert fourth_street(noise="two-cards").pause(3).cards == FOURTH_CARDS


def test_order_is_not_trusted_for_a_street_that_is_a_card_short():
    table = third_street(noise="two-cards").pause(3).bets(Ann=1, Ben=1, Cy=1).sweep()
    table.put("Ann", "3d").up("", "4d", "Jc").bets(Cy=2, Ann=2)
    assert (table.asks, table.cards) == ("who_missed", list(DOOR_CARDS))
    assert table.taps("later").cards == [f"{cards} ??" for cards in DOOR_CARDS]


def test_one_tap_says_whose_the_others_are_in_a_street_that_is_a_card_short():
    table = third_street(noise="two-cards").pause(3).bets(Ann=1, Ben=1, Cy=1).sweep()
    table.up("3d").put("Ben", "4d").up("", "", "Jc").bets(Cy=2, Ann=2).taps("seat", seat=1)
    assert table.cards == ["?? ?? 2c 3d", "?? ?? 9h ??", "?? ?? Th Jc"]


def test_a_reader_that_takes_a_second_over_its_round_needs_no_tap():
    table = fourth_street(noise="slow").pause(3).bets(Cy=2, Ann=2).muck("Ks Kd 9h 4d").sweep()
    assert (table.pause(3).paid, table.folded, table.asks) == ([3, 1, 3], ["Ben"], None)


@pytest.mark.parametrize("unread", [0, 1, 2])
def test_with_everyone_all_in_an_unread_sixth_card_does_not_make_the_seventh_public(unread):
    table = fourth_street().up("7s", "6s", "5s")
    table.submit(SetPot(300))
    table.up(*["??" if seat == unread else card for seat, card in enumerate(["8d", "8c", "8h"])])
    table.down("Ah", "Kc", "2d").pause(10)
    assert not {"Ah", "Kc", "2d"} & set(table.named)


def test_a_neighbour_that_also_reads_a_card_does_not_get_it():
    """miguelbalboa/rfid#589: crosstalk, some of it with a garbled UID."""
    table = fourth_street(noise=Noise(crosstalk=0.1, garbled=0.3)).pause(20)
    assert (table.cards, table.view.sensors_ok) == (FOURTH_CARDS, True)
    assert table.bets(Cy=2, Ann=2).muck("Ks Kd 9h 4d").folded == ["Ben"]


def test_a_card_that_answers_only_alternate_polls_arrives_once():
    """esphome/esphome#9875"""
    table = third_street()
    revision = table.table.revision
    for _ in range(20):
        table.put(None, "9h", wait=0.25).put("Ben", "9h", wait=0.25)
    assert (table.table.revision, table.asks) == (revision, None)


def test_a_stalled_reader_is_not_an_empty_one():
    """biologist79/ESPuino#428"""
    table = third_street()
    table.rig.felt.upset("pepper-1", "silent")
    table.pause(0.75).plug("pepper-1")
    table.pause(2).bets(Ann=1, Ben=1, Cy=1).sweep().pause(5).up("3d", "4d", "Jc")
    assert table.cards == FOURTH_CARDS


def test_cards_that_turn_up_together_after_a_dead_reader_are_not_named():
    table = Felt("seven-card-stud", noise=Noise(stacked_miss=0.5))
    table.unplug("pepper-1")
    table.down("As Ad 2c", "Ks Kd 9h", "Qs Qd Th").plug("pepper-1")
    assert (table.pause(10).cards, table.named) == (["?? ?? ??"] * 3, {})


def test_an_up_card_that_changes_the_play_is_asked_for_with_the_whole_deck():
    table = Felt("baseball").down(ANN, BEN, CY).put("Ann", "2c").up("", "5d", "6h").pause(3)
    assert table.asks == ("up_card", "Ann")
    assert table.controls.question.buttons[0].action.taken == {"5d", "6h"}
    assert table.taps("pick_card", "2c").cards[0] == "?? ?? 2c"


def test_seats_with_no_antenna_are_left_to_the_public_reader():
    full = layout("full", 3)
    two_seats = replace(full.devices[0], zones=("seat-1", "", "seat-3"))
    wiring = replace(full, devices=(two_seats, *full.devices[1:]))
    table = Felt("seven-card-stud", layout=wiring).down(ANN, "", CY)
    table.over_reader("2c", "Ann").over_reader("9h").over_reader("Th", "Cy").pause(3)
    assert table.cards == DOOR_CARDS


def test_one_reader_takes_up_cards_in_order_and_commits_them_once_each_seat_has_one():
    table = Felt("seven-card-stud", layout="one-reader").over_reader("2c")
    assert (table.cards[0], table.view.provisional) == ("?? ?? 2c", True)
    table.taps("pick_card", "9h").over_reader("2c Th")
    assert (table.cards, table.view.provisional, table.beeps) == (DOOR_CARDS, False, 3)


def test_at_one_reader_a_street_that_is_a_card_short_is_given_to_nobody():
    table = Felt("seven-card-stud", layout="one-reader").over_reader("9h Th")  # Ann's missed it
    assert table.taps("dealt").cards == ["?? ?? ??"] * 3


ZONES = ["seat-1", "seat-2", "seat-3", "muck", None]
MOVES = st.one_of(
    st.tuples(st.just("card"), st.sampled_from(DECK[:20]), st.sampled_from(ZONES)),
    st.tuples(st.just("chips"), st.integers(-4, 4), st.sampled_from(["Ann", "Ben", "Cy"])),
    st.tuples(st.just("wait"), st.sampled_from([0.25, 0.5, 1, 3, 13]), st.none()),
    st.tuples(st.just("tap"), st.integers(0, 20), st.none()),
)
GAMES = ["seven-card-stud", "holdem", "five-card-draw", "baseball", "anaconda", "caribbean-stud"]
NAMES_NO_CARD = ("dealt", "call_round", "call", "check", "total", "stays", "redeal", "undo")


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.sampled_from(GAMES), st.lists(MOVES, min_size=30, max_size=80), st.booleans())
def test_no_card_is_named_however_it_moves_until_its_owner_uses_show(game, moves, ann_shows):
    with Felt(game) as table:
        for kind, what, where in moves:
            if kind == "card":
                table.put(where, what, wait=0.5)
            elif kind == "chips":
                table.push(where, what, wait=1)
            elif kind == "wait":
                table.wait(what)
            else:
                _tap_something(table, what)
        assert table.named == {}
        if ann_shows and table.table.live and not table.hand.game.banked:
            with suppress(Refusal):
                table.submit(FinishByHand())
            at_her_seat = {card for card in DECK[:20] if _lies_at(table, card, "seat-1")}
            table.wait(8)
            if table.table.live and table.table.senses.can_show(table.hand, 0):
                table.submit(ShowHeld(0))
            assert set(table.named) <= at_her_seat


def _tap_something(table, choice):
    question = table.controls.question
    buttons = [*(question.buttons if question else ()), *table.screen.buttons()]
    usable = [b.action for b in buttons if b.id in NAMES_NO_CARD and isinstance(b.action, Command)]
    if usable:
        with suppress(Refusal):
            table.submit(usable[choice % len(usable)])
    assert not table.loop.sensing_paused


def _lies_at(table, card, zone):
    return table.decks.decks["blue"][card] in table.rig.felt.tags(zone)


def test_a_burn_card_on_a_single_reader_is_not_named_but_one_tap_names_a_slow_up_card():
    table = Felt("five-card-stud", 2, layout="one-reader")
    table.put("public", "5h", wait=3).put(None, "5h", wait=2)
    assert table.named == {}
    table.put("public", "2c", wait=3).taps("face_up").put(None, "2c").over_reader("9h")
    assert (table.cards, set(table.named)) == (["?? 2c", "?? 9h"], {"2c", "9h"})


def test_a_burn_card_on_the_reader_does_not_make_up_for_an_up_card_that_missed_it():
    table = third_street().bets(Ann=1, Ben=1, Cy=1).sweep().over_reader("5h")
    table.put("Ann", "3d").up("", "4d", "Jc").pause(4).bets(Cy=2, Ann=2)
    assert table.cards == ["?? ?? 2c ??", "?? ?? 9h 4d", "?? ?? Th Jc"]


def test_a_card_of_the_stub_that_lay_on_the_reader_is_no_up_card_when_it_touches_a_seat():
    table = third_street().bets(Ann=1, Ben=1, Cy=1).sweep()
    table.put("public", "5h").put("public", "6h", wait=4).put(None, "6h").put("Ann", "5h", wait=4)
    assert not {"5h", "6h"} & set(table.pause(10).named)


@pytest.mark.parametrize(("answering", "in_hand_s"), [("5h", 4), ("5h", 10), ("5h 6h", 0)])
def test_nor_is_the_only_card_of_the_stub_that_the_reader_found(answering, in_hand_s):
    table = ready_for_fourth().put("public", "5h", wait=8).put(None, "5h", wait=in_hand_s)
    assert not {"5h", "6h"} & set(table.put("Ann", answering, wait=8).named)


def test_an_up_card_that_a_slow_dealer_leaves_on_the_reader_is_named_at_its_seat():
    table = ready_for_fourth().put("public", "3d", wait=8).put("Ann", "3d", wait=2)
    assert table.up("", "4d", "Jc").cards == FOURTH_CARDS


def test_the_next_street_does_not_fill_the_place_of_an_up_card_that_never_answered():
    table = third_street().bets(Ann=1, Ben=1, Cy=1).sweep().up("3d", "4d", "").pause(10)
    table.over_reader("7s 6s 5s").put("Cy", "5s").put("Ann", "7s").put("Ben", "6s").pause(8)
    assert table.cards == ["?? ?? 2c 3d 7s", "?? ?? 9h 4d 6s", "?? ?? Th ?? 5s"]


def test_two_up_cards_each_go_by_the_order_of_the_whole_deal_when_seats_read_only_some():
    table = Felt("mississippi-stud").bets(Ann=1, Ben=2).down("As Ad", "Ks Kd", "Qs Qd")
    table.up("2c", "9h", "Th").bets(Cy=2, Ann=1).sweep().over_reader("3c 4c 5c 6c 7c 8c")
    table.put("Ann", "6c").put("Ben", "7c").pause(5)
    up_cards = [set(cards.split()[3:]) for cards in table.cards]
    assert up_cards == [{"3c", "6c"}, {"4c", "7c"}, {"5c", "8c"}]


def test_a_hole_card_that_turns_up_late_in_the_round_is_not_taken_for_the_next_street():
    table = Felt("seven-card-stud", 2).down("As ??", "Ks Kd").up("2c", "9h").push("Ann", 1, wait=9)
    table.put("Ann", "Ad", wait=2).push("Ben", 1, wait=0.5).presses("Ben").sweep().pause(8)
    assert table.up("3d", "4d").cards == ["?? ?? 2c 3d", "?? ?? 9h 4d"]


def test_an_up_card_that_the_next_seat_reads_first_is_not_given_to_that_player():
    table = Felt("seven-card-stud").down("As Ad", "Ks Kd", "Qs Qd").put("public", "2c", wait=1)
    table.put("Cy", "2c", wait=0.75).put("Ann", "2c", wait=1.5).up("", "9h", "Th").pause(3)
    assert table.cards == ["?? ?? 2c", "?? ?? 9h", "?? ?? Th"]


def test_the_next_streets_first_card_does_not_stand_in_for_one_that_nothing_read():
    table = third_street().bets(Ann=1, Ben=1, Cy=1).sweep().up("3d", "4d").pause(15)
    table.over_reader("7s").pause(1.5).over_reader("6s 5s").pause(8)
    assert "7s" not in table.cards[2]

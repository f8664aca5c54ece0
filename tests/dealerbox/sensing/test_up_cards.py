"""An up-card reaches the view at first sight only where that cannot give a down card away."""

import pytest

from dealerbox.hand.events import SetPot
from tests.support.sensed_table import Felted, fourth_street, third_street, to_sixth_street

SCAN_S = 0.25


def ready_for_fourth(table=None):
    return (table or third_street()).bets(Ann=1, Ben=1, Cy=1).sweep()


def brush(table, name, card):
    """A card that an antenna sees in just one scan."""
    table.put(name, card, wait=SCAN_S).felt.lift(*table.uids(card))
    return table


def public(table):
    return set(" ".join(table.cards).split()) - {"??"}


def test_the_next_seats_up_card_is_shown_after_one_scan():
    assert ready_for_fourth().put("Ann", "3d", wait=SCAN_S).cards[0] == "?? ?? 2c 3d"


def test_a_street_that_was_checked_round_does_not_delay_the_next():
    table = fourth_street().wait(4).put("Ann", "7s", wait=SCAN_S)
    assert table.cards[0] == "?? ?? 2c 3d 7s"


def test_one_scan_too_soon_for_everyone_to_have_checked_implies_nothing():
    table = ready_for_fourth().deal("3d", "4d").put("Cy", "Jc", wait=0.5)
    table = brush(table.press("Cy"), "Ann", "7s").wait(6)
    assert (table.hand.street, table.to_act, table.question) == ("Fourth street", "Ann", None)


def test_a_card_in_the_muck_is_waited_for_before_a_check_is_implied():
    table = fourth_street().wait(4)
    table.felt.place("muck", *table.uids("Jc"))
    table.put("Ann", "7s").put("Ben", "6s")
    assert table.hand.seats[2].status == "folded"


def test_one_seats_unread_card_does_not_hold_up_the_others():
    table = ready_for_fourth().put("Ann", "??").put("Ben", "4d", wait=0.5).put("Cy", "Jc", SCAN_S)
    assert table.cards == ["?? ?? 2c", "?? ?? 9h 4d", "?? ?? Th Jc"]
    assert table.wait(3).question == "Ann's up-card?"


def test_one_scan_out_of_step_is_not_believed():
    table = brush(ready_for_fourth(), "Ben", "3d").wait(1)
    assert "3d" not in public(table)
    assert table.put("Ann", "3d", wait=SCAN_S).cards[0] == "?? ?? 2c"  # it has been seen elsewhere
    assert table.wait(1).cards[0] == "?? ?? 2c 3d"


@pytest.mark.parametrize("folded", [False, True])
def test_a_neighbours_unread_hole_card_is_not_shown_by_crosstalk(folded):
    table = Felted("seven-card-stud").deal("As Ad 2c", "?? Kd 9h", "Qs Qd Th").wait(3)
    table.tap("pick_card", "9h").push("Ann", 1)
    table.muck("Ben") if folded else table.push("Ben", 1)
    table.push("Cy", 1).sweep()
    assert table.hand.street == "Fourth street"
    assert "Ks" not in public(brush(table, "Ann", "Ks").wait(2))


def test_the_next_seats_card_heard_by_crosstalk_is_put_right():
    table = brush(ready_for_fourth(), "Ann", "4d")
    assert table.cards[0] == "?? ?? 2c 4d"
    table.put("Ben", "4d", wait=0).put("Ann", "3d").put("Cy", "Jc").wait(1)
    assert (table.cards, table.question) == (["?? ?? 2c 3d", "?? ?? 9h 4d", "?? ?? Th Jc"], None)


def test_a_card_that_never_answers_again_is_asked_about():
    table = brush(ready_for_fourth(), "Ann", "5h").deal("", "4d", "Jc").wait(3)
    assert table.question == "Is Ann's up-card the five of hearts?"
    assert (table.tap("yes").question, table.to_act) == (None, "Cy")


def test_the_true_card_after_a_false_one_is_not_taken_for_the_next_street():
    table = brush(ready_for_fourth().deal("3d", "4d"), "Cy", "5h").put("Cy", "Jc", wait=2)
    assert table.question == "Is Cy's up-card the five of hearts?"
    table.tap("pick_card", "Jc").wait(5)
    assert (table.hand.street, table.cards[2], table.question) == (
        "Fourth street",
        "?? ?? Th Jc",
        None,
    )


@pytest.mark.parametrize(("turn", "taker"), [(0, "Ben"), (0, "Cy"), (3, "Ann"), (5, "Di")])
def test_a_hole_card_dealt_to_the_wrong_seat_makes_no_down_card_public(turn, taker):
    table = Felted("seven-card-stud", 4)
    downs, ups = ["As", "Ks", "Qs", "Js", "Ad", "Kd", "Qd", "Jd"], ["2c", "9h", "Th", "8h"]
    seats = [*table.names * 3]
    seats[turn] = taker
    for name, card in zip(seats, downs + ups, strict=True):
        table.put(name, card)
    for name, card in zip(table.names, ups, strict=True):
        if table.wait(5).question == f"{name}'s up-card?":
            table.tap("pick_card", card)
    assert not public(table) & set(downs)


@pytest.mark.parametrize("unread", [0, 1, 2])
def test_with_everyone_all_in_an_unread_sixth_card_does_not_make_the_seventh_public(unread):
    table = fourth_street().deal("7s", "6s", "5s")
    table.submit(SetPot(300))
    sixth = ["??" if seat == unread else card for seat, card in enumerate(["8d", "8c", "8h"])]
    for name, card in zip(table.names * 2, [*sixth, "Ah", "Kc", "2d"], strict=True):
        table.put(name, card, wait=0.5)  # with no pause between the streets
    assert not public(table.wait(5)) & {"Ah", "Kc", "2d"}
    assert table.question == f"{table.names[unread]}'s up-card?"


def test_a_card_that_comes_after_a_pause_may_be_the_next_streets():
    table = ready_for_fourth().put("Ann", "3d").put("Ben", "4d").put("Cy", "??", wait=5)
    table.put("Ann", "??").put("Ben", "6s").put("Cy", "5s")
    assert (table.cards[2], table.question) == ("?? ?? Th", "Cy's up-card?")


def test_after_any_unread_card_the_sixth_is_picked_by_hand_when_everyone_is_all_in():
    table = Felted("seven-card-stud").deal("As Ad 2c", "Ks Kd 9h", "Qs Qd ??").wait(4)
    ready_for_fourth(table.tap("pick_card", "Th")).deal("3d", "4d", "Jc").wait(3)
    table.deal("7s", "6s", "5s").submit(SetPot(300))
    assert table.put("Ann", "8d").question == "Ann's up-card?"


def test_a_bet_after_a_card_that_is_slow_to_latch_is_not_put_on_the_street_before():
    table = to_sixth_street().deal("8d", "8c", "8h").wait(5)
    opener = table.to_act
    brush(table, "Ann", "Ah").push(opener, 4, wait=0.5)
    brush(table.wait(0.5), "Ann", "Ah").wait(1)
    assert (table.paid, table.question) == ([5, 5, 5], f"What did {opener} do?")


def test_a_hole_card_that_strays_to_the_next_seat_during_a_deal_is_not_its_up_card():
    table = ready_for_fourth().put("Ann", "3d").put("Ben", "As", wait=2)
    assert ("As" in public(table), table.question) == (False, "Ben's up-card?")

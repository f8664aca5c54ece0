"""When a card goes unread, the box keeps step, and gives no card to the wrong player."""

from hw_mocks.devices.noise import Noise
from tests.support.felt import Felt, fourth_street

ANNS_SEVEN, BENS_SEVEN = "2c 5d 6d 7d 8h Th Jh", "Kc 2d 5h 6h 7s 8s Qs"


def night_baseball():
    return Felt("night-baseball", 2).down(ANNS_SEVEN, BENS_SEVEN).pause(5)


def test_a_later_card_does_not_take_the_turn_of_one_that_missed_the_reader():
    table = night_baseball().over_reader("Qs", "Ben").over_reader("Jh", "Ann").pause(5)
    assert (table.asks, table.named) == (("turned_card", "Ann"), {})


def test_a_card_turned_before_an_earlier_one_was_picked_is_not_passed_over():
    table = night_baseball().over_reader("Qs", "Ben").pause(5).taps("pick_card", "2c")
    table.over_reader("Jh", "Ann").pause(5)
    assert [seat.up_cards for seat in table.hand.seats] == [("Jh", "2c"), ("Qs",)]


def test_the_stub_on_the_board_does_not_end_a_street_of_stud():
    table = fourth_street().bets(Cy=2, Ann=2, Ben=2).sweep().up("7s", "6s")
    table.put("board", "2h 3h 4h", wait=8).up("", "", "5s")
    assert [seat.up_cards[-1] for seat in table.hand.seats] == ["7s", "6s", "5s"]
    assert table.hand.street == "Fifth street"


def test_an_up_card_given_by_the_order_of_the_deal_is_taken_back_if_it_rests_elsewhere():
    table = fourth_street().bets(Cy=2, Ann=2, Ben=2).sweep().up("7s", "6s")
    assert table.over_reader("5s").pause(4).hand.seats[2].up_cards[-1] == "5s"
    assert table.put("Ann", "5s", wait=5).hand.seats[2].up_cards[-1] == "??"


def test_a_card_of_the_last_pass_that_is_pulled_in_late_does_not_begin_the_next():
    table = Felt("anaconda", 3).down(ANNS_SEVEN, BENS_SEVEN, "As Ad Ac 3c 3d 3h 4c")
    table.bets(Ann=2, Ben=2, Cy=2).sweep().put(None, "2c 5d 6d Kc 2d 5h As Ad Ac", wait=0.25)
    table.put("Ben", "2c 5d").put("Cy", "Kc 2d").put("Ann", "As", wait=5)
    assert table.hand.round and table.hand.street == "Pass three"
    table.put("Ben", "6d").put("Cy", "5h").put("Ann", "Ad Ac", wait=6)
    assert table.hand.round and table.hand.street == "Pass three"


def test_discards_that_reach_the_muck_late_do_not_begin_the_next_draw():
    """On these readers the cards under a discard appear as it leaves, and look like new ones."""
    table = Felt("deuce-to-seven-triple-draw", noise="two-cards").bets(Ann=1, Ben=2)
    table.down("As Ks 8s 5h 4c", "Ac Td 7h 3d 2s", "Kc Qd 5d 6d 9c")
    table.bets(Cy=2, Ann=1).presses("Ben").sweep().muck("As Ks").muck("Kc Qd")
    table.put(None, "Ac Td", wait=1.5).muck("Ac Td")
    table.put("Ann", "Jh 4s").put("Ben", "Qc 5c").put("Cy", "2c 3c").pause(8)
    assert (table.hand.street, table.to_act, table.asks) == ("First draw", "Ann", None)


def test_a_street_that_comes_before_the_draws_last_card_is_read_is_still_named():
    table = Felt("dramaha", 2).bets(Ben=1, Ann=2).down("As Ad 2c 3c 4c", "Ks Kd 5c 6c 7c")
    table.bets(Ben=3, Ann=2).sweep().board("2h 7h").board("9d", "board-2")
    table.bets(Ann=2, Ben=2).sweep().muck("2c").muck("5c").put("Ann", "Ah")
    table.put("board-2", "Jc", wait=1).put("Ben", "Kh", wait=20)
    assert table.hand.board == ("2h", "7h", "9d", "Jc")


def test_a_cross_that_is_a_card_short_is_asked_for_whole():
    table = Felt("iron-cross", 2).down("As Ad 2c 3c", "Ks Kd 5c 6c").pause(5)
    table.board("2h 7h 9d Jc Qh")
    for card in ("2h", "7h", "Jc", "Qh"):  # the nine was turned where it lay
        table.over_reader(card, "board").pause(5)
    table.taps("call_round").taps("turned").taps("call_round")
    assert table.asks == "board_cards"
    table.taps("enter_cards", "2h 7h 9d Jc Qh")
    assert table.hand.board == ("2h", "7h", "9d", "Jc", "Qh")


def test_one_card_of_the_stub_that_seems_to_pass_the_reader_is_not_turned_up():
    table = Felt("iron-cross", 2, noise=Noise(miss=0.15))
    table.down("As Ad", "Ks Kd").pause(30).down("2c 3c", "5c 6c").pause(5)
    table.put("public", "Jh", wait=0.9).put(None, "Jh", wait=2)
    assert "Jh" not in table.put("public", "Jh Jd Js", wait=6).named


def test_an_up_card_that_a_neighbour_read_for_a_moment_is_taken_back_from_them():
    table = fourth_street().bets(Cy=2, Ann=2, Ben=2).sweep().put("public", "7s", wait=1)
    assert table.put("Ann", "7s", wait=0.75).hand.seats[0].up_cards[-1] == "7s"
    assert "7s" not in table.put("Ben", "7s", wait=5).hand.seats[0].cards


def test_a_shown_card_never_takes_an_unknown_up_cards_place_where_the_low_hole_card_is_wild():
    table = Felt("low-hole-wild", 2, stacks=[1, 100]).down("6c 6h", "Th Qd")
    table.up("8c", "Qc").up("Ts", "5s").up("Td", "3h").put("Ann", "2s").up("", "3s")
    table.pause(5).down("", "Kd").over_reader("6c 6h 2s").pause(5)
    assert "2s" not in table.hand.seats[0].up_cards


def test_a_shown_card_that_is_then_put_down_at_another_seat_stops_the_showdown():
    table = Felt("straight-poker", 2).down("As Ad 2c 3c ??", "Ks Kd 5c 6c 7c")
    table.bets(Ann=2, Ben=2).sweep().over_reader("As Ad 2c 3c 9h").pause(3)
    table.put("Ben", "9h", wait=5).over_reader("Ks Kd 5c 6c 7c").pause(5)
    assert (table.asks, table.hand.result) == (("by_hand", "Ann"), None)

"""Misdeals, rabbit hunts, stray cards, Undo and a restart."""

from dealerbox.sensing.table_sensing import Sensing
from dealerbox.sensing.zones import Zones
from dealerbox.table.table import Table
from tests.support.felt import ANN, BEN, CY, Felt, before_the_flop, fourth_street, third_street


def ended():
    """Ann has won, and her cards still lie at her seat."""
    return third_street().push("Ann", 1).muck("Ks Kd 9h").muck("Qs Qd Th").sweep()


def antes(table):
    for name in table.names:
        table.push(name, 1, wait=0.5)
    return table.pause(1).sweep()


def test_when_the_cards_vanish_and_others_come_the_box_asks_about_a_misdeal():
    table = Felt("seven-card-stud").down(ANN, BEN, "Qs").put(None, f"{ANN} {BEN} Qs", wait=15)
    table.down("5c 6c", "7c 8c", "Ks 9c")
    assert table.asks == "misdeal"
    table.taps("redeal").up("As", "2h", "3h").bets(Ben=1, Cy=1)
    assert (table.cards, table.paid) == (["?? ?? As", "?? ?? 2h", "?? ?? 3h"], [0, 1, 1])
    assert table.view.hand_number == 1


def test_a_misdeal_is_noticed_though_a_slow_reader_never_missed_one_of_its_cards():
    table = Felt("seven-card-stud", noise="slow").down(ANN, BEN, CY).pause(3)
    table.put(None, f"{ANN} {BEN} {CY}", wait=6).down("As 6c", "7c 8c", "5c 9c").pause(30)
    assert table.asks == "misdeal"


def test_players_who_all_hold_their_cards_while_the_dealer_chats_are_no_misdeal():
    table = Felt("holdem").down("As", "Ks", "Qs").put(None, "As Ks Qs", wait=30)
    assert table.down("Ad", "Kd", "Qd").pause(5).asks is None


def test_a_rabbit_hunt_starts_no_hand_and_names_no_card():
    table = ended().up("3d", "4d", "Jc").up("7s", "6s", "5s").pause(10)
    assert (table.table.live, "3d" in table.named) == (None, False)


def test_cards_at_two_seats_after_the_antes_start_the_next_hand():
    table = antes(ended().put(None, "As Ad 2c", wait=7))
    assert table.put("Ben", "5c", wait=2).table.live is None
    table.put("Cy", "6c").put("Ann", "7c").put("Ben", "5d").put("Cy", "6d").put("Ann", "7d")
    table.over_reader("2h", "Ben").over_reader("3h", "Cy").over_reader("4h", "Ann")
    assert (table.view.hand_number, table.cards) == (2, ["?? ?? 2h", "?? ?? 3h", "?? ?? 4h"])


def test_an_unknown_tag_is_reported_and_plays_no_part():
    table = third_street()
    table.rig.felt.place("seat-2", "04DEADBEEF0001")
    assert (table.pause(2).view.sensors, table.asks) == ("An unknown tag at seat 2", None)
    table.rig.felt.lift("04DEADBEEF0001")
    assert table.pause(3).view.sensors_ok


def test_the_other_deck_is_ignored_until_it_deals_the_next_hand():
    table = third_street()
    table.deck = "red"
    assert table.put("Cy", "5c", wait=2).view.sensors == "A card of another deck at seat 3"
    table.put(None, "5c").deck = "blue"
    antes(table.push("Ann", 1).muck("Ks Kd 9h").muck("Qs Qd Th").sweep().put(None, "As Ad 2c"))
    table.deck = "red"
    table.down(ANN, BEN, CY).up("7c", "4h", "Jh")
    assert sorted(table.cards) == ["?? ?? 4h", "?? ?? 7c", "?? ?? Jh"]


def test_a_hole_card_slid_over_from_the_wrong_seat_is_its_new_holders():
    table = Felt("holdem").bets(Ann=1, Ben=2).put("Ben", "As").down("As", "Ks", "Qs")
    table.down("Ad", "Kd", "Qd").push("Cy", 2).put(None, "Ad").muck("As").push("Ben", 4)
    assert table.folded == ["Ann"]


def test_an_exposed_card_that_is_replaced_is_no_fold():
    table = before_the_flop()
    table.taps("fix", "exposed_card", "seat seat=2", "exposed_by_dealer", "Qd", "apply_ruling")
    table.muck("Qd").put("Cy", "Qh", wait=5)
    assert (table.push("Cy", 2).paid, table.folded) == ([1, 2, 2], [])


def test_a_card_that_is_undone_is_not_named_again():
    table = third_street().taps("undo").pause(10)
    assert table.cards[2] == "?? ??"
    assert table.presses("Ben").pause(10).cards[2] == "?? ?? ??"


def test_after_a_restart_the_round_under_way_is_asked_about_and_the_hand_goes_on():
    table = fourth_street().push("Cy", 2)
    rig = table.rig
    senses = Sensing(Zones(rig.antennas, rig.scales, rig.buttons, rig.switches), table.decks)
    table.loop.change_table(Table(table.table.journal, senses=senses))
    table.pause(8).push("Ann", 2).muck("Ks Kd 9h 4d").sweep().up("7s", "", "5s").pause(3)
    for _ in range(3):
        if table.asks:
            table.taps("total", amount=2 if table.asks == "round_total" else 0)
    assert table.cards == ["?? ?? 2c 3d 7s", "?? ?? 9h 4d", "?? ?? Th Jc 5s"]
    assert ([seat.paid for seat in table.hand.seats], table.folded) == ([3, 1, 3], ["Ben"])


def test_a_misdeal_is_noticed_though_only_one_seat_reads_too_many_cards():
    table = Felt("seven-card-stud").down("Jh Jd", "Js").put(None, "Jh Jd Js", wait=12)
    assert table.down("As Ad", "??", "Qs Qd").asks == "misdeal"


def test_a_card_that_went_before_a_pause_in_the_deal_is_not_shown_from_memory():
    table = Felt("straight-poker", 2).put("Ann", "Jh").put(None, "Jh", wait=12)
    table.put("Ann", "As").put(None, "As").down("", "Ks Kd 5c 6c 7c").bets(Ann=2, Ben=2).sweep()
    assert "Jh" not in table.taps("show", seat=0).named

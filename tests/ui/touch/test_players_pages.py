"""Arrivals, rebuys, leavers and the last orbit, by touch."""

import pytest

from dealerbox import evening as n
from dealerbox.games.call import GameCall
from dealerbox.games.house_rules import Rules
from dealerbox.play.commands import NewEvening, NextHand
from tests.support.scenes.evening import Host, dimes, on, play, season
from tests.support.seated_table import dealt, press, seated
from ui.touch.pages.page_list import PAGES


def chairs(screen):
    return {chair: guest.name for chair, guest in screen.table.evening.seated.items()}


def test_a_newcomer_is_led_to_a_first_hand():
    screen = Host().tap("Seat the players", "Pounds", "£0.25/£0.50")
    for name in ("Al", "Bo"):
        screen.tap("New player…").write(name).tap("OK", "Cash £50")
    screen.tap("Call a game", "Hold'em", "Deal")
    assert screen.shows("Pot £0.75")
    assert screen.page is screen.shell.pages[0]


def test_last_weeks_table_is_one_tap():
    screen = Host(season()).tap("Same again")
    evening = screen.table.evening
    assert list(chairs(screen).values()) == ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]
    assert (evening.preset, evening.host, evening.cash_in_box) == ("mile-end", "Ann", 10000)


def test_a_regular_who_has_not_come_is_called_off():
    screen = Host(season()).tap("Same again", "Menu", "Players", "Ben", "Not here")
    screen.tap("Cy", "Not here")  # on credit, so there is no cash to give back
    assert screen.shows("The cash box should hold $80")
    assert n.settlement(screen.table.evening).lines[0].startswith("The cash box pays")
    assert [guest.name for guest in screen.table.evening.guests] == [
        "Ann",
        "Di",
        "Ed",
        "Flo",
        "Gus",
    ]
    screen.tap("Menu", "Past evenings")
    assert screen.texts[screen.texts.index("Ben") + 1] == "9 evenings"


def test_last_weeks_players_buy_in_at_new_stakes():
    screen = on("players", season()).tap("New evening", "Stakes", "$1/$2", "Back", "Same again")
    assert {guest.chips for guest in screen.table.evening.guests} == {20000}


def test_tap_budgets_for_an_arrival_and_a_rebuy():
    table = season()
    table.submit(NewEvening())
    screen = on("players", table).tap("Ann", "Cash $20", "Seat 9", "Ben", "Owed $20")
    assert (screen.taps, chairs(screen)) == (2 + 3, {1: "Ann", 9: "Ben"})
    table.submit(NextHand(GameCall(game="holdem")))
    screen = Host(table).tap("Menu", "Players", "Cy", "Cash $20")
    assert (screen.taps, len(table.evening.waiting)) == (4, 1)
    screen = Host(table).tap("Menu", "Rebuy", "Ben, cash")
    assert (screen.taps, screen.page) == (3, screen.shell.pages[0])
    assert "when this hand ends" in screen.toast
    screen.tap("Fold")
    assert table.evening.cash_in_box == 6000


@pytest.mark.parametrize(
    ("typed", "why"), [("ann", "already in seat 1"), ("", "at least one letter")]
)
def test_a_bad_name_is_refused_while_it_can_be_retyped(typed, why):
    screen = on("players", dimes(2)).tap("New player…").write(typed).tap("OK")
    assert why in screen.toast
    assert "Space" in screen.buttons


def test_another_amount_and_other_chips():
    screen = on("players", dimes(2)).tap("Seat 7").write("Jo").tap("OK", "Other amount…").type(15)
    assert "OK" not in screen.buttons  # below the minimum
    screen.tap("Del", "Del").type("35.5").tap("OK", "Other chips", "8", "Owed $35.50")
    jo, evening = screen.table.evening.guest("Jo"), screen.table.evening
    assert (jo.chair, jo.chips, jo.due) == (8, 3550, -3550)
    assert dict(evening.issued) == {"white": 40, "red": 32, "blue": 10}
    screen.tap("Jo", "Pay up", "Ann", "Other rebuy…", "Other amount…", "$10", "Cash $10")
    assert screen.shows("The cash box should hold $85.50")
    screen.tap("Menu", "Rebuy", "Other amount").type(5).tap("OK", "Ben, cash")
    assert screen.table.evening.guest("Ben").chips == 2500


def test_an_eighth_player_is_too_many_for_anaconda():
    table = dimes()
    table.submit(NextHand(GameCall(game="anaconda")))
    screen = on("players", table).tap("Seat 8").write("Hal").tap("OK")
    assert screen.shows("With 8 players, one has to sit out of Anaconda.")


def test_moving_sitting_out_dealing_and_the_last_orbit():
    screen = on("players", dimes(4)).tap("Ann", "Change seat…", "Seat 3")
    screen.tap("Di", "Sit out", "Ben", "Deal next", "Last orbit")
    assert chairs(screen) == {1: "Cy", 2: "Ben", 3: "Ann", 4: "Di"}
    assert screen.table.evening.dealer == 2
    assert screen.find("Play on").detail == "Last orbit: 3 hands to go."
    screen.tap("Di", "Sit back in", "Play on")
    assert (len(screen.table.evening.ready), screen.table.evening.hands_left) == (4, None)


def test_pocket_cash_is_pulled_from_the_pot():
    screen = on("house", seated([10, 100])).seek("Too few chips to call")
    screen.tap("Pull from the pot, up to the cash in your pocket", "Menu", "Players", "Ann")
    screen.tap("Pocket cash…").type(30).tap("OK", "Call a game", "Hold'em", "Deal", "Amount…")
    screen.type(25).tap("OK", "Call 23", *["Checked round"] * 3).tap_seat("Ben")
    assert screen.tap("Menu", "Players").shows("owes 15")


def test_a_newcomer_may_wait_for_the_big_blind():
    table = seated([100] * 4)
    table.submit(n.SetHouse("home", Rules(button="dead")))
    play(table).submit(n.Arrive("Jo", 9, 100))
    screen = on("players", table)
    assert screen.shows("owes a blind")
    screen.tap("Jo", "Come in…", "Wait")
    assert table.evening.guest("Jo").waits_for_big


def test_an_early_leaver_is_paid_alone():
    screen = Host(play(dimes(3))).tap_seat("Ben").tap("Leave…")  # Ben won two blinds of 0.20
    screen.type(4).tap("blue").type(10).tap("OK")
    assert screen.shows("To settle: The cash box pays Ben $20.40.")
    assert screen.tap("Paid").page is screen.shell.pages[0]
    assert (chairs(screen), screen.table.evening.cash_in_box) == ({1: "Ann", 3: "Cy"}, 1960)


def test_tap_budgets_for_a_leaver_a_count_the_last_orbit_and_a_sceptic():
    screen = Host(play(dimes(3))).tap_seat("Ben").tap("Leave…", "As expected", "Paid")
    assert (screen.taps, screen.table.evening.guest("Ben").due) == (4, 0)
    assert Host(dimes(3)).tap("Menu", "Count chips").shows("in for $20")
    assert Host(dimes(3)).tap("Menu", "Last orbit").shows("Last orbit: 3 hands to go.")
    assert Host(dimes(3)).tap("What it can see").shows("It cannot see")


def test_the_menu_leads_to_every_page():
    assert {title for title, _ in PAGES.values() if title} <= set(Host().tap("Menu").buttons)


def test_after_the_last_orbit_nobody_is_told_to_deal_or_to_rebuy():
    screen = Host(seated([100, 100])).tap("Menu", "Last orbit", "Call a game", "Hold'em", "Deal")
    screen.tap("Fold", "Next hand", "Amount…", "All-in", "Call 97").tap_seat("Ann")
    assert "The last orbit is over." in screen.texts
    assert not {"Rebuy", "Next hand"} & set(screen.buttons)


def test_a_jackpot_in_the_very_last_hand_is_offered():
    table = seated([100, 100])
    table.submit(n.FundJackpot(50))
    screen = Host(table).tap("Menu", "Last orbit", "Call a game", "Straight poker", "Deal")
    screen.tap("Fold", "Next hand", "Checked round", "Show").pick("5h 6h 7h 8h 9h")
    assert {"Settle up", "Pay jackpot 50"} <= set(screen.tap("Muck").check_layout().buttons)


def test_a_carried_pot_in_the_last_orbit_can_be_played_for_or_shared():
    screen = Host(seated([100, 100])).tap("Menu", "Last orbit", "Call a game")
    screen.tap("Two-card guts", "Deal", "In", "In").tap_seat("Ann")  # 2, which Ben matches
    screen.tap("Next hand", "In", "In").tap_seat("Ann")  # and then 4
    assert screen.shows("Last orbit: 2 hands to go.")  # it is all Ben's one call
    assert "Next hand" in screen.buttons
    screen.tap("Share out 4")
    assert [guest.chips for guest in screen.table.evening.guests] == [106, 94]
    assert screen.shows("Ann shuffles and deals.")
    screen.tap("Next hand", "In", "In").tap_seat("Ann").tap("Share out 2")
    assert "Settle up" in screen.buttons


def test_a_leaver_takes_their_part_of_a_carried_pot():
    table = dealt("jacks-or-better", [100, 100, 100])
    press(table, "call_round")
    screen = on("players", table).tap("Ann", "Leave…").type(99).tap("OK")
    assert screen.tap("Take 1 of the carried pot").shows("To settle: The cash box pays Ann 100.")
    screen.tap("Menu", "Settle up", "The carried pot…", "Give it to Cy")
    assert (table.evening.carry, table.evening.guest("Cy").chips) == (0, 101)


def test_leaving_in_a_hand_waits_for_its_end():
    screen = on("players", dealt("holdem", [100, 100, 100]))
    screen.tap("Cy", "Leave…", "After this hand", "To the table", "Fold", "Fold")
    assert chairs(screen) == {1: "Ann", 2: "Ben"}


def test_a_player_with_no_chips_rebuys_from_the_table_in_two_taps():
    table = dealt("holdem", [100, 100], call={"limit": "no"})
    screen = Host(table)
    assert "Rebuy" not in screen.buttons
    screen.tap("Amount…", "All-in", "Call 98").tap_seat("Ann").check_layout()
    assert screen.tap("Rebuy").shows("has no chips")
    assert "Rebuy" not in screen.tap("Ben, cash").buttons
    assert "Next hand" in screen.buttons

"""Debts, names, moved chips, rounding and an evening with no hands, by touch."""

import json

import pytest
from typer.testing import CliRunner

from dealerbox import evening as n
from dealerbox.games.call import GameCall
from dealerbox.hand import events as ev
from dealerbox.play.commands import NewEvening, NextHand
from dealerbox.storage.journal import Journal
from dealerbox.table.table import Table
from tests.support.scenes.evening import Host, cash_out, dimes, on, play, season
from tests.support.scenes.people import in_debt, upgraded
from tests.support.seated_table import dealt, seated
from ui.cli import app
from ui.web.report import Reporter


def chips(screen):
    return [guest.chips for guest in screen.table.evening.guests]


def to_pay(screen):
    return [f"{name}." for name in screen.buttons if " pays " in name]


def on_the_web(table):
    return json.loads(Reporter("Club", lambda: table.frame).json())["evening"]


def quarters():
    screen = Host().tap("Seat the players", "Dollars", "$0.25/$0.50")
    for name in ("Al", "Bo"):
        screen.tap("New player…").write(name).tap("OK", "Cash $50")
    return screen


def test_higher_stakes_leave_the_chips_worth_what_they_were():
    screen = quarters().tap("Stakes", "$0.50/$1")
    evening = screen.table.evening
    assert (evening.stakes.big_blind, evening.stakes.chip) == (100, 25)
    assert not {"$0.10/$0.20", "Mile End"} & set(
        screen.buttons
    )  # there is no such chip on the table
    screen.tap("Menu", "Count chips", "Al").type(20).tap("red").type(15).tap("blue").type(6)
    assert screen.shows("Total $50")


def test_the_currency_and_a_chips_value_stay_once_anyone_has_bought_in():
    screen = quarters().tap("Stakes", "Pounds", "£0.25/£0.50")
    assert "the currency stays" in screen.toast
    screen.tap("Each amount", "Currency", "Pounds")
    assert "the currency stays" in screen.toast
    screen.tap("Cancel", "Chip colours", "Remove red")
    assert "a red chip stays worth $1" in screen.toast
    screen.tap("$5").type(10).tap("OK")
    assert "a blue chip stays worth $5" in screen.toast
    screen.tap("Cancel", "Add a colour…", "green", "$25").type(20).tap("OK")
    assert [colour.value for colour in screen.table.evening.colours] == [25, 100, 500, 2000]
    screen.tap("Menu", "Rebuy", "Al, cash", "Menu", "Stakes and chips", "Chip colours")
    assert "a green chip stays worth $20" in screen.tap("Remove green").toast


def test_a_jackpot_from_last_time_is_not_relabelled_either():
    table = season()
    table.submit(NewEvening())
    table.submit(n.FundJackpot(500))
    assert "Empty the jackpots" in on("stakes", table).tap("Pounds", "£1/£2").toast
    table.submit(n.FundJackpot(-500))
    assert on("stakes", table).tap("Pounds", "£1/£2").shows("blinds £1/£2")


@pytest.mark.parametrize(
    ("answer", "due", "carry"), [("Take their share", 100, 2), ("Leave it in the middle", 99, 3)]
)
def test_one_who_leaves_after_a_hand_of_guts_is_asked_about_the_pot(answer, due, carry):
    screen = on("players", dealt("two-card-guts", [100, 100, 100]))
    screen.tap("Cy", "Leave…", answer, "To the table", "Out", "Out", "Out")
    evening = screen.table.evening
    assert (evening.guest("Cy").due, evening.carry) == (due, carry)


def test_paying_someone_else_after_a_count_keeps_the_count():
    """The pot of 6 was tapped to Ann and pushed to Cy, as the count shows."""
    table = play(seated([100, 100, 100]))
    for event in n.CountChips("Ann", 98), n.CountChips("Cy", 104), n.MoveChips(("Ann",), "Cy", 5):
        table.submit(event)
    screen = Host(table).tap("Fix", "Pay someone else")
    assert (screen.toast, table.evening.hand_live) == ("", True)
    screen = Host(Table(table.journal)).tap_seat("Cy")  # after a power cut, at that
    evening = screen.table.evening
    assert chips(screen) == [93, 98, 109]
    assert ([guest.off for guest in evening.guests], evening.gap) == ([0, 0, 0], 0)
    assert "Cy counts 104, as expected" in screen.shell.frame.view.log


def test_what_the_new_payout_rules_out_is_dropped_and_said_to_be():
    table = play(seated([100, 100, 100]))
    table.submit(n.MoveChips(("Ann",), "Ben", 104))
    screen = Host(table).tap("Fix", "Pay someone else").tap_seat("Cy")
    assert chips(screen) == [98, 98, 104]
    assert screen.shows("Dropped, as it no longer fits: Ann gives Ben 104 in chips")


def test_closing_asks_about_payments_that_are_not_ticked_off():
    for answer, cash in ("All were paid", 4000), ("Still owed", 8000):
        screen = on("settle", cash_out(dimes(2), [])).tap("Who pays whom", "Close the evening")
        screen.tap(answer, "Back", "Same again")
        assert screen.table.evening.cash_in_box == cash


def test_a_debt_is_shown_on_arrival_and_can_be_ticked_or_written_off():
    screen = on("players", in_debt(same_players=False))
    assert screen.tap("Cy").shows("Cy owes Ann $3 from before.")
    screen = Host(in_debt())
    assert screen.shows("The cash box owes Ben $24.50 from before.")
    assert "Cy owes Ann $3 from before, which is netted in." in on_the_web(screen.table)["netted"]
    screen.tap("Debts", "The cash box owes Ben $24.50", "Paid", "Cy owes Ann $3", "Part paid…")
    screen.type(1).tap("OK", "Cy owes Ann $2", "Write it off")
    assert screen.shows("Nothing is owed") and screen.shows("The cash box should hold $40")
    assert screen.tap("Undo").shows("Cy owes Ann $2")


def test_a_host_who_upgrades_is_asked_and_nothing_is_charged_till_then():
    screen = Host(upgraded())
    assert screen.shows("Were last time's payments made?")
    assert screen.table.evening.cash_in_box == 4500  # two buy-ins in cash, and the jackpot
    assert on_the_web(screen.table)["payments"] == [
        "The cash box pays Zoë $20.",
        "The cash box pays Ben $20.",
    ]
    screen.tap("Debts", "All were paid")
    assert screen.shows("Nothing is owed") and screen.shows("should hold $45")
    screen.tap("Undo", "None was paid")
    assert screen.shows("should hold $74.10")  # with $19.50 for Zoë and $9.60 for Cy
    assert "The cash box pays Zoë $39.50." in on_the_web(screen.table)["payments"]


def test_the_phones_follow_the_tables_plan_through_a_restart(tmp_path):
    path = tmp_path / "journal.db"
    table = cash_out(play(dimes(4, Journal(path))), [130, -250, 120])
    screen = on("settle", table).tap("Who pays whom", "Through the host", "Round…", "$1")
    assert to_pay(screen) == [
        "The cash box pays Ann $60.",
        "Ann pays Cy $1.",
        "Ann pays Ben $18.",
        "Ann pays Di $20.",
    ]
    left = to_pay(screen.tap("Ann pays Ben $18"))
    table.journal.close()
    screen = on("settle", Table(Journal(path))).tap("Who pays whom")
    web = on_the_web(screen.table)
    assert to_pay(screen) == left == web["payments"]
    assert (web["paid"], web["notes"]) == (["Ann pays Ben $18."], ["Rounded to $1."])


def test_a_newcomer_with_a_leavers_name_is_asked_about():
    table = play(dimes(3))
    table.submit(n.CashOut("Cy"))
    screen = on("players", table).tap("New player…").write("cy").tap("OK")
    assert screen.shows("Cy left earlier this evening, and owes $0.20.")
    screen.tap("Someone else").write("B").tap("OK", "Cash $20")
    assert [(guest.name, guest.due) for guest in table.evening.guests[2:]] == [
        ("Cy", -20),
        ("cy B", 0),
    ]
    screen.tap("New player…").write("Cy").tap("OK", "The same person", "Cash $20")
    assert table.evening.guest("Cy").bought == 4000


def test_renaming_and_merging_reach_every_reader(home):
    table = dimes(2, Journal(home / "journal.db"))
    cash_out(table, [300, -300]).submit(n.CloseEvening())
    for event in NewEvening(), n.Arrive("Ann", 1, 2000), n.Arrive("Benn", 2, 2000):
        table.submit(event)
    screen = on("players", table).tap("Benn", "Rename…", "Rename…", "Del", "OK", "Merge them")
    cash_out(table, [100, -100])
    screen.tap("Ann", "Rename…").write("a").tap("OK", "Menu", "Past evenings")
    assert screen.texts[screen.texts.index("Anna") :][:6] == [
        *("Anna", "2 evenings", "+$4"),
        *("Ben", "2 evenings", "-$4"),
    ]
    assert {"Anna", "Ben"} <= set(screen.tap("Each evening", "Evening 1").buttons)
    assert not {"Ann", "Benn"} & set(screen.tap("Menu", "Players").buttons)
    rows = CliRunner().invoke(app, ["ledger", "--csv", "-"]).output.splitlines()[1:]
    assert [row.split(",")[2::5] for row in rows] == [
        *(["Anna", "3.00"], ["Ben", "-3.00"]),
        *(["Anna", "4.00"], ["Ben", "-4.00"]),
    ]
    assert "Still owed\n  The cash box owes Anna $23." in CliRunner().invoke(app, ["ledger"]).output
    screen.tap("New player…").write("Ann").tap("OK")
    assert screen.shows("Ann is now called Anna.")
    screen.tap("Cancel", "Menu", "Names", "Ben", "Separate…", "Separate them")
    assert {"Ben", "Benn"} <= set(screen.buttons)


def test_a_bounty_takes_three_taps_and_a_side_bet_four():
    screen = Host(dimes(4)).tap_seat("Di").tap("Move chips…", "$1")
    assert (screen.taps, chips(screen)) == (3, [1900, 1900, 1900, 2300])
    assert (screen.toast, screen.page) == ("Everyone gives Di $1 in chips.", screen.shell.pages[0])
    screen = Host(dimes(4)).tap_seat("Di").tap("Move chips…", "From Ben", "$5")
    assert (screen.taps, chips(screen)) == (4, [2000, 1500, 2000, 2500])
    assert not any(guest.off for guest in screen.table.evening.guests)


def test_from_the_menu_the_chips_go_to_the_last_winner():
    screen = Host(play(dimes(3))).tap("Menu", "Move chips", "From Cy", "$2")
    assert (screen.taps, chips(screen)) == (4, [1980, 2240, 1780])
    screen.tap("Menu", "Move chips", "To Ann", "Other…").type("0.7").tap("OK")
    assert chips(screen) == [2120, 2170, 1710]
    assert "$0.70" in screen.tap("Menu", "Move chips").buttons


def test_one_who_cannot_cover_a_bounty_owes_the_rest():
    screen = Host(seated([100, 3, 100])).tap_seat("Ann").tap("Move chips…", "5")
    assert screen.toast == "Everyone gives Ann 5 in chips, but Ben owes 2."
    assert chips(screen) == [108, 0, 95]
    assert [guest.net for guest in screen.table.evening.guests] == [10, -5, -5]


def test_a_stack_is_topped_up_between_hands_or_after_one():
    table = play(dimes(3))
    screen = Host(table).tap_seat("Ann").tap("Top up…", "Cash $0.20")
    assert (chips(screen), table.evening.cash_in_box) == ([2000, 2040, 1980], 4020)
    table.submit(NextHand(GameCall(game="holdem")))  # Cy has the small blind, and Ann the big
    screen = on("players", table).tap("Cy", "Top up…", "Owed", "Ann", "Top up…", "Cash")
    table.submit(ev.Fold(2))
    table.submit(ev.Fold(0))
    assert (chips(screen), table.evening.guest("Cy").due) == ([2010, 2040, 2000], -2030)
    assert "Cy tops up to $20 for $0.30, owed" in table.frame.view.notice


def test_an_evening_with_no_hands_settles_without_an_alarm():
    screen = on("settle", dimes(3)).tap("Ann", "As a sum")
    for count, who_is_next in ("25", "Ben"), ("15", "Cy"), ("20", "Check the bank"):
        seen = [*screen.type(count).texts, *screen.tap("OK").texts]
        seen += [*screen.tap("2 Check").texts, *screen.tap("3 Pay").texts]
        seen += [*screen.tap("Receipts").texts, *on_the_web(screen.table)["notes"]]
        for alarm in "short", " over", "missing", "is off", "wrong", "expect":
            assert not [text for text in seen if alarm in text]
        screen.tap("Back", "1 Count", who_is_next)  # and it is still "As a sum"
    assert screen.shows("The chips are right.")
    assert to_pay(screen.tap("Who pays whom")) == [
        "The cash box pays Ann $25.",
        "The cash box pays Ben $15.",
    ]
    screen.tap("All paid", "Close the evening", "Standings")
    assert screen.texts[screen.texts.index("Cy") + 1] == "1 evening"
    assert len(screen.tap("Menu", "The table", "Same again").table.evening.seated) == 3

import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from dealerbox import evening as n
from dealerbox.evening.paying.fewest_payments import fewest_payments
from dealerbox.games.stakes import MILE_END_STAKES
from dealerbox.play.commands import NewEvening
from dealerbox.storage.journal import Journal
from dealerbox.table.table import Table
from tests.support.evenings import after, play, table
from ui.cli import app


def by_brute_force(amounts):
    """Try handing the first balance, whole, to each of the others."""
    first, *rest = [amount for amount in amounts if amount] or [0]
    tries = {(*rest[:i], x + first, *rest[i + 1 :]) for i, x in enumerate(rest) if x * first < 0}
    return min((1 + by_brute_force(left) for left in tries), default=0)


def payments_needed(amounts):
    balances = {str(index): amount for index, amount in enumerate(amounts)}
    payments = fewest_payments(balances)
    for payment in payments:
        assert payment.amount > 0
        balances[payment.payer] += payment.amount
        balances[payment.payee] -= payment.amount
    assert not any(balances.values())
    return len(payments)


@settings(deadline=None, max_examples=150)
@given(st.lists(st.integers(-9, 9), max_size=8))
def test_the_payments_are_the_fewest(amounts):
    amounts.append(-sum(amounts))
    assert payments_needed(amounts) == by_brute_force(amounts)


def test_twelve_players_in_four_threes():
    amounts = [10, 11, 27, 41, -3, -7, -5, -6, -13, -14, -19, -22]
    assert payments_needed(amounts) == 8  # each of the eight losers must pay at least once


def test_cash_in_the_box_is_netted_off():
    evening = play(table(3, owed=["Cy"]), net={"Ann": 500, "Cy": -500})
    evening = after(evening, n.CloseEvening())
    payments = n.settlement(evening).payments
    assert len(payments) == 3  # two payers and two payees, and no two amounts match
    assert [guest.paid for guest in after(evening, *payments).guests] == [-500, 0, 500]
    evening = after(evening, n.SetHost("Ben"), n.ChoosePlan(through_host=True))
    assert n.settlement(evening).lines == (
        "The cash box pays Ben $40.",
        "Cy pays Ben $5.",
        "Ben pays Ann $25.",
    )
    receipt = n.receipt(after(evening, n.SetHost("Ann")), "Cy")
    assert tuple(line.text for line in receipt) == (
        "Cy buys in for $20, owed.",
        "Cy cashes out $15, not counted.",
        "Cy is down $5 after 1 hand.",
        "To settle: Cy pays Ann $5.",
    )


def test_an_early_leaver_is_not_paid_from_the_jackpot():
    evening = play(table(2, owed=["Ben"]), net={"Ann": 500, "Ben": -500})
    evening = after(
        evening, n.FundJackpot(900), n.CashOut("Ann", colours=(("blue", 12), ("red", 2)))
    )
    assert n.settle_alone(evening, "Ann").lines == (
        "The cash box pays Ann $20.",
        "Ben pays Ann $5.",
    )


def test_an_unrecorded_rebuy_is_spotted_and_put_right():
    evening = after(play(table()), n.CashOut("Ben", 4000), n.CountCash(10000))
    found = n.checks(evening)
    assert (found.chips.over, found.cash.over) == (2000, 2000)
    assert "a rebuy by Ben" in found.causes[0]
    evening = after(evening, *(fix.event for fix in found.fixes))
    assert (n.checks(evening).verdict, evening.guest("Ben").net) == ("The count is right.", 0)


def test_a_misdirected_pot_and_chips_on_the_floor():
    counts = n.CashOut("Ann", 2300), n.CashOut("Ben", 1700), n.CashOut("Cy", 1900)
    pot, floor = n.checks(after(play(table()), *counts)).causes
    assert pot.startswith("Ann is $3 over and Ben as much short")
    assert floor.startswith("$1 is 2 red chips: look on the floor")


def test_colours_are_checked_when_all_are_known():
    evening = after(table(0), n.Arrive("Ann", 1, 2000, colours=(("red", 8), ("blue", 8))))
    evening = after(evening, n.CashOut("Ann", colours=(("red", 7), ("blue", 8))))
    assert [check.over for check in n.checks(evening).colours] == [0, -1, 0]


@pytest.mark.parametrize(
    ("choice", "nets"),
    [
        (n.ResolveGap("equally", ("Cy",)), [300, 100, -530]),
        (n.ResolveGap("equally"), [256, 57, -443]),
        (n.ResolveGap("winnings"), [202, 68, -400]),
        (n.ResolveGap("open"), [300, 100, -400]),
    ],
)
def test_the_table_chooses_who_bears_missing_cash(choice, nets):
    evening = play(table(3), net={"Ann": 300, "Ben": 100, "Cy": -400})
    evening = after(evening, n.CountCash(5870), choice, n.CloseEvening())
    assert [guest.net for guest in evening.guests] == nets
    assert sum(payment.amount for payment in n.settlement(evening).payments) == 5870


def test_standings_keep_currencies_apart():
    first, second = (play(table(k), net={"Ann": -100, "Ben": 100}) for k in (2, 3))
    plain = after(n.Evening(), n.Arrive("ben", 1, 50))
    rows = [(s.name, s.running) for s in n.standings([plain, first, second])]
    assert rows == [
        ("Ben", (0, 100, 200)),
        ("Cy", (0, 0, 0)),
        ("Ann", (0, -100, -200)),
        ("ben", (0, 0, 0)),
    ]
    assert n.regulars([first, second], plain) == ("Ann", "Cy")


def test_the_ledger_command(tmp_path, monkeypatch):
    monkeypatch.setenv("DEALERBOX_HOME", str(tmp_path))
    events = [n.SetStakes(MILE_END_STAKES), n.Arrive("=1+1", 1, 2000), n.Arrive("Zoë", 2, 2000)]
    events += [n.CashOut("=1+1", 1550), n.CashOut("Zoë", 2450), n.CloseEvening()]
    journal = Journal(tmp_path / "journal.db")
    table = Table(journal)
    for event in *events, NewEvening(), *events:
        table.submit(event)
    journal.close()
    printed = CliRunner().invoke(app, ["ledger"]).output
    assert "The cash box pays Zoë $24.50." in printed
    assert printed.splitlines()[-2].split() == ["Zoë", "2", "+$4.50", "+$4.50", "+$9"]
    CliRunner().invoke(app, ["ledger", "--csv", str(tmp_path / "out.csv")])
    rows = list(csv.reader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert rows[3][2:] == ["'=1+1", "$", "0", "20.00", "-4.50", "-9.00"]
    assert "'=1+1" in CliRunner().invoke(app, ["ledger", "--csv", "-"]).output


def test_an_evening_with_no_hand_yet_is_nobodys_worst():
    won = play(table(2), net={"Ann": 500, "Ben": -500})
    assert [(row.best, row.worst) for row in n.standings([won, table(2)])] == [
        (500, 500),
        (-500, -500),
    ]

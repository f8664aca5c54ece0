"""What an evening leaves unpaid is still there at the next."""

import pytest
from msgspec.structs import replace

from dealerbox import evening as n
from dealerbox.evening.accounts.balance import is_balanced
from dealerbox.money import Currency
from dealerbox.refusal import Refusal
from tests.support.evenings import after, play, table


def next_evening(last, *names):
    arrivals = [n.Arrive(name, chair, 2000) for chair, name in enumerate(names, 1)]
    evening = after(n.Evening(), *n.opening(last), *arrivals)
    assert is_balanced(evening)
    return evening


def owed(evening):
    return [n.debt_text(debt) for debt in n.outstanding(evening)]


def cy_owes_ann():
    """Cy bought on credit and lost $5 to Ann. The cash box has paid out all that it held."""
    evening = play(table(3, owed=["Cy"]), net={"Ann": 500, "Cy": -500})
    paid = n.Payment(n.BOX, "Ann", 2000), n.Payment(n.BOX, "Ben", 2000)
    return after(evening, *paid, n.CloseEvening())


def test_cash_that_was_not_paid_out_is_still_in_the_box():
    last = after(play(table(5), net={"Ann": -478, "Ben": 478}), n.CloseEvening())
    last = after(last, *(each for each in n.settlement(last).payments if each.payee != "Ann"))
    evening = after(next_evening(last), *n.same_again(last))
    assert (evening.cash_in_box, owed(evening)) == (11522, ["The cash box owes Ann $15.22"])
    assert "The cash box pays Ann $35.22." in n.settlement(evening).lines
    assert n.checks(after(evening, n.CountCash(11522))).verdict == "The count is right."
    ticked = after(evening, n.DecideDebt(evening.debts[0], "paid"))
    assert (ticked.cash_in_box, owed(ticked)) == (10000, [])


def test_a_debt_is_netted_in_when_both_are_there_and_changes_no_result():
    evening = play(next_evening(cy_owes_ann(), "ann", "CY"), net={"ann": -200, "CY": 200})
    assert set(n.settlement(evening).lines) == {
        "The cash box pays ann $23.",
        "The cash box pays CY $17.",
    }
    evening = after(evening, *n.settlement(evening).payments, n.CloseEvening())
    assert ([guest.net for guest in evening.guests], owed(evening)) == ([-200, 200], [])
    assert "Cy owes Ann $5 from before, which is netted in." in [
        line.text for line in n.receipt(evening, "Cy")
    ]


def test_the_debt_of_one_who_stays_away_is_passed_to_nobody_else():
    evening = cy_owes_ann()
    for _ in range(3):
        evening = play(next_evening(evening, "Ann", "Ben"), net={"Ann": -100, "Ben": 100})
        evening = after(evening, *n.settlement(evening).payments, n.CloseEvening())
    assert owed(evening) == ["Cy owes Ann $5"]
    assert "Cy" in n.regulars([], next_evening(evening))


def test_an_early_leaver_settles_their_old_debt_too():
    evening = after(next_evening(cy_owes_ann(), "Ann", "Cy"), n.CashOut("Cy"))
    assert n.settle_alone(evening, "Cy").lines == ("The cash box pays Cy $15.",)
    evening = after(evening, *n.settle_alone(evening, "Cy").payments)
    assert (n.settlement(evening).lines, owed(evening)) == (("The cash box pays Ann $25.",), [])


@pytest.mark.parametrize("next_week", [False, True])
def test_a_debt_is_paid_in_part_and_the_rest_written_off(next_week):
    evening = next_evening(cy_owes_ann()) if next_week else cy_owes_ann()
    (debt,) = n.outstanding(evening)
    evening = after(evening, n.DecideDebt(replace(debt, amount=200), "paid"))
    assert owed(evening) == ["Cy owes Ann $3"]
    with pytest.raises(Refusal, match="not on the books that Cy owes Ann \\$5"):
        n.apply(evening, n.DecideDebt(debt, "written_off"))
    evening = after(evening, n.DecideDebt(replace(debt, amount=300), "written_off"))
    assert (owed(evening), evening.entries[-1].text) == (
        [],
        "The $3 that Cy owed Ann is written off",
    )
    assert next_week or [guest.net for guest in evening.guests] == [500, 0, -500]


def test_whoever_went_short_is_paid_once_the_table_decides():
    last = play(table(2), net={"Ann": 300, "Ben": -300})
    last = after(last, n.CountCash(3870), n.ResolveGap("open"), n.CloseEvening())
    evening = next_evening(after(last, *n.settlement(last).payments), "Ann", "Ben")
    evening = play(evening, net={"Ann": -500, "Ben": 500})
    assert n.settlement(evening).notes == ("Ann is left $1.30 short.",)
    assert {(p.payee, p.amount) for p in n.settlement(evening).payments} == {
        ("Ann", 1500),
        ("Ben", 2500),
    }
    evening = after(evening, n.ResolveGap("equally", ("Ben",)))
    assert {(p.payee, p.amount) for p in n.settlement(evening).payments} == {
        ("Ann", 1630),
        ("Ben", 2370),
    }


def test_a_debt_keeps_its_currency():
    evening = next_evening(cy_owes_ann())
    pounds = n.SetStakes(replace(evening.stakes, currency=Currency("£", 2)))
    evening = after(evening, pounds, n.Arrive("Ann", 1, 2000), n.Arrive("Cy", 2, 2000))
    plan = n.settlement(evening)
    assert set(plan.lines) == {"The cash box pays Ann £20.", "The cash box pays Cy £20."}
    assert [n.apart_text(debt) for debt in plan.apart] == ["Cy pays Ann $5 from before"]


def test_someone_who_did_not_come_is_not_seated_the_week_after():
    last = after(table(4), n.CancelArrival("Di"), n.SitOut("Cy"))
    last = after(play(last), n.CloseEvening())
    assert [event.name for event in n.same_again(last)] == ["Ann", "Ben"]
    with pytest.raises(Refusal, match="has played or paid"):
        n.apply(play(table()), n.CancelArrival("Ann"))

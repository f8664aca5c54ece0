"""The plan of who pays whom: it holds still while it is ticked off, and it can be rounded."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dealerbox import evening as n
from dealerbox.evening.paying.routes import rounded, route
from dealerbox.refusal import Refusal
from tests.support.evenings import NAMES, after, deal, play, table

NETS = {"Ann": 710, "Ben": 430, "Cy": -260, "Di": -390, "Ed": -490}


def on_credit():
    return play(table(5, owed=NAMES), net=NETS)


def gets(evening):
    amounts = dict.fromkeys(NETS, 0) | {n.BOX: 0}
    for payment in n.settlement(evening).payments:
        amounts[payment.payer] -= payment.amount
        amounts[payment.payee] += payment.amount
    return {name: amount for name, amount in amounts.items() if amount}


@pytest.mark.parametrize("through_host", [False, True])
def test_no_order_of_ticking_changes_the_rest(through_host):
    start = after(on_credit(), n.SetHost("Cy"), n.ChoosePlan(through_host))
    whole = n.settlement(start).payments
    for order in permutations(whole):
        evening = start
        for made, payment in enumerate(order, 1):
            evening = n.apply(evening, payment)
            left = tuple(each for each in whole if each not in order[:made])
            assert n.settlement(evening).payments == left


def test_the_plan_follows_anything_else_that_changes_the_money():
    evening = after(on_credit(), n.Payment("Ed", "Ann", 490), n.MoveChips(("Ann",), "Ben", 100))
    assert gets(evening) == {"Ann": 120, "Ben": 530, "Cy": -260, "Di": -390}


def test_rounding_is_a_named_entry_and_leaves_the_results_alone():
    evening = after(on_credit(), n.RoundPayments(500), n.RoundPayments(100))
    assert gets(evening) == {"Ann": 700, "Ben": 400, "Cy": -200, "Di": -400, "Ed": -500}
    assert evening.entries[-1].text == (
        "Rounded to $1: Ann -$0.10, Ben -$0.30, Cy +$0.60, Di -$0.10 and Ed -$0.10"
    )
    assert {guest.name: guest.net for guest in evening.guests} == NETS
    assert gets(after(evening, n.RoundPayments(1))) == NETS
    assert gets(deal(evening)) == NETS  # play has gone on, so it is too soon to round


def test_rounding_waits_for_the_count():
    with pytest.raises(Refusal, match="Settle the count"):
        n.apply(after(on_credit(), n.CashOut("Ann", 100)), n.RoundPayments(100))


@settings(deadline=None)
@given(st.lists(st.integers(-3000, 3000), min_size=1, max_size=7), st.sampled_from([10, 25, 500]))
def test_only_the_cash_boxs_own_coins_make_a_payment_odd(amounts, unit):
    exact = dict(zip(NAMES, amounts, strict=False)) | {n.BOX: -sum(amounts)}
    balances = rounded(exact, unit)
    assert all(abs(balances[side] - exact[side]) < unit for side in exact)
    assert balances[n.BOX] == exact[n.BOX]
    assert all(balances[side] == amount for side, amount in exact.items() if not amount % unit)
    payments = route(balances, unit=unit)
    odd = [payment for payment in payments if payment.amount % unit]
    assert [n.BOX in (each.payer, each.payee) for each in odd] == [True][: sum(amounts) % unit]
    for payment in payments:
        balances[payment.payer] += payment.amount
        balances[payment.payee] -= payment.amount
    assert not any(balances.values())

"""The plan of who pays whom, and the events that choose it, round it and tick it off.

Until anyone acts on it, the plan follows from the accounts alone. From the first tick, the rounding
or the closing it is kept in the evening, because one that was worked out afresh after each payment
might pair the remaining players differently. Every screen, and a restart, then reads the same plan.
It is kept for as long as what is left of it would still settle the accounts.
"""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from dealerbox.evening.accounts import cash_box, debts
from dealerbox.evening.accounts.ledger import line_for, post_adjustment
from dealerbox.evening.amounts import Sentence, check_amount
from dealerbox.evening.events import (
    BringForward,
    ChoosePlan,
    Debt,
    DecideDebt,
    Payment,
    RoundPayments,
)
from dealerbox.evening.names import BOX
from dealerbox.evening.paying.balances import claims, moved_by, payable
from dealerbox.evening.paying.routes import rounded, route
from dealerbox.evening.state import Evening, Plan, PlannedPayment
from dealerbox.refusal import Refusal
from dealerbox.words import listed


def current_plan(evening: Evening) -> Plan:
    if evening.plan:
        return evening.plan
    if evening.awaits_counts:
        return Plan(through=_through(evening))
    balances, unpaid = payable(evening)
    return _routed(evening, Plan(unpaid=tuple(unpaid.items())), balances)


def keep_plan(evening: Evening) -> Evening:
    return replace(evening, plan=current_plan(evening))


def revise_plan(evening: Evening) -> Evening:
    """After any event: give up a kept plan that no longer fits, or that play has gone on from."""
    plan = evening.plan
    if plan is None:
        return evening
    if evening.live or not _settles(evening, plan):
        return plan_afresh(evening)
    if plan.through != _through(evening):
        return replace(evening, plan=_routed(evening, plan, _left_to_settle(evening, plan)))
    return evening


def plan_afresh(evening: Evening) -> Evening:
    if evening.plan is None:
        return evening
    evening = replace(_unrounded(evening, evening.plan), plan=None)
    return keep_plan(evening) if evening.closed else evening


def choose_plan(evening: Evening, event: ChoosePlan) -> Evening:
    if event.through_host and not evening.host:
        raise Refusal("Name the host first.")
    return replace(evening, through_host=event.through_host)


def pay(evening: Evening, event: Payment) -> Evening:
    """Make a payment, and tick it off if it is one of the plan's."""
    payment, plan = cash_box.as_spelt(evening, event), current_plan(evening)
    if payment in plan.left:
        evening = replace(evening, plan=_ticked(plan, payment))
    people = [side for side in (payment.payer, payment.payee) if evening.find(side)]
    return cash_box.pay(debts.net_in(evening, people), payment)


def unticked(evening: Evening) -> tuple[Debt, ...]:
    """What is left of the plan, as the debts that it would be on the next evening."""
    plan, currency = current_plan(evening), evening.stakes.currency
    left = [Debt(each.payer, each.payee, each.amount, currency) for each in plan.left]
    short = [Debt(BOX, side, amount, currency, "short") for side, amount in plan.unpaid]
    return (*left, *(debt for debt in short if debt.payee != BOX))


def left_unsettled(evening: Evening) -> BringForward:
    """What the next evening begins with.

    Format 1 forgot a payment that was not ticked off, so most hosts paid without ticking. What it
    left is therefore only put to the host as a question, and counts for nothing till then.
    """
    left = unticked(evening)
    if evening.closed and evening.plan is None:
        doubtful = [replace(debt, status="unconfirmed") for debt in left if debt.status == "owed"]
        return BringForward(debts.combined((*evening.debts, *doubtful)))
    return BringForward(debts.combined((*evening.debts, *left)), evening.gap + evening.left_open)


def decide_debt(evening: Evening, event: DecideDebt) -> Evening:
    """One from an earlier evening or, once this one is closed, one of its own payments."""
    debt, plan = event.debt, current_plan(evening)
    if not evening.closed or debt.amount <= debts.still_owed(evening, debt):
        return debts.decide_debt(evening, event)
    planned = _planned_payment(evening, plan, debt)
    if planned is None or event.how == "owed":
        return debts.decide_debt(evening, event)  # which says what is wrong with it
    evening = replace(evening, plan=_reduced(plan, planned, debt.amount))
    if event.how == "paid":
        return cash_box.pay(evening, replace(planned, amount=debt.amount))
    lines = (
        line_for(debt.payer, debt.amount, "left_open"),
        line_for(debt.payee, -debt.amount, "left_open"),
    )
    return post_adjustment(evening, "earlier", debts.decision_sentence(event).text, *lines)


def round_payments(evening: Evening, event: RoundPayments) -> Evening:
    """Another rounding takes the place of the last, unless a payment has been made under that."""
    check_amount(event.unit, "A coin or a note", least=1)
    if evening.gap or evening.carry:
        raise Refusal("Settle the count and any carried pot first. Then the amounts are final.")
    plan = current_plan(evening)
    exact = _exact_balances(evening, plan)
    balances = rounded(exact, event.unit)
    changes = {
        side: balances[side] - exact[side] for side in exact if balances[side] != exact[side]
    }
    text = rounding_sentence(evening, event).text
    evening = _unrounded(evening, plan)
    if changes:
        evening = _adjust(evening, text, changes.items())
    plan = replace(plan, unit=event.unit, rounding=tuple(changes.items()))
    return replace(evening, plan=_routed(evening, plan, balances))


def rounding_sentence(evening: Evening, event: RoundPayments) -> Sentence:
    if event.unit == 1:
        return Sentence("The payments are exact")
    exact = _exact_balances(evening, current_plan(evening))
    changes = {side: amount - exact[side] for side, amount in rounded(exact, event.unit).items()}
    signed = evening.stakes.currency.signed
    each = listed(f"{side} {signed(change)}" for side, change in changes.items() if change)
    text = f"Rounded to {evening.money(event.unit)}: {each or 'no change'}"
    return Sentence(text, (event.unit, *(abs(change) for change in changes.values() if change)))


def _through(evening: Evening) -> str:
    return evening.host if evening.through_host else ""


def _routed(evening: Evening, plan: Plan, balances: Mapping[str, int]) -> Plan:
    """The plan with new payments for these balances. Those already made stay on it."""
    through = _through(evening)
    made = [row for row in plan.payments if row.paid]
    rows = (*made, *map(PlannedPayment, route(balances, through, plan.unit)))
    return replace(plan, payments=rows, through=through)


def _left_to_settle(evening: Evening, plan: Plan) -> dict[str, int]:
    """Every side, in the order in which a fresh plan would take them."""
    return dict.fromkeys(claims(evening), 0) | moved_by(plan.left)


def _settles(evening: Evening, plan: Plan) -> bool:
    planned = _left_to_settle(evening, plan)
    for side, amount in plan.unpaid:
        planned[side] = planned.get(side, 0) + amount
    return planned == claims(evening)


def _ticked(plan: Plan, payment: Payment) -> Plan:
    rows = list(plan.payments)
    rows[rows.index(PlannedPayment(payment))] = PlannedPayment(payment, paid=True)
    return replace(plan, payments=tuple(rows))


def _planned_payment(evening: Evening, plan: Plan, debt: Debt) -> Payment | None:
    """The smallest that the debt is a part of. A merge can leave two between the same sides."""
    if debt.status != "owed" or debt.currency != evening.stakes.currency:
        return None
    between = [each for each in plan.left if (each.payer, each.payee) == (debt.payer, debt.payee)]
    covering = [each for each in between if 0 < debt.amount <= each.amount]
    return min(covering, key=lambda each: each.amount, default=None)


def _reduced(plan: Plan, payment: Payment, by: int) -> Plan:
    """The plan with a part of one payment, or all of it, shown as dealt with."""
    rows = list(plan.payments)
    place = rows.index(PlannedPayment(payment))
    rows[place] = PlannedPayment(replace(payment, amount=by), paid=True)
    if by < payment.amount:
        rows.insert(place + 1, PlannedPayment(replace(payment, amount=payment.amount - by)))
    return replace(plan, payments=tuple(rows))


def _rounding_to_undo(plan: Plan) -> tuple[tuple[str, int], ...]:
    """Once anyone has paid a rounded amount, the rounding stands."""
    return () if plan.made else plan.rounding


def _exact_balances(evening: Evening, plan: Plan) -> dict[str, int]:
    balances = _left_to_settle(evening, plan)
    for side, change in _rounding_to_undo(plan):
        balances[side] -= change
    return balances


def _unrounded(evening: Evening, plan: Plan) -> Evening:
    changes = [(side, -change) for side, change in _rounding_to_undo(plan)]
    return _adjust(evening, "The rounding is taken back", changes) if changes else evening


def _adjust(evening: Evening, text: str, changes: Iterable[tuple[str, int]]) -> Evening:
    lines = [line_for(side, change) for side, change in changes]
    return post_adjustment(evening, "rounding", text, *lines)

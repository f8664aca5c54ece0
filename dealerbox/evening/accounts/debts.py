"""Debts: the payments that earlier evenings ended without.

A debt stays between the two sides that were named when it arose, so that nobody finds themselves
owed by someone who has stopped coming. It ends in one of three ways. It is ticked off as paid, or
written off, or on an evening when both sides are there it is *netted in*: added to what the one is
due and taken from the other, so that it is part of that evening's payments.

The plan counts such a debt from the moment that both sides have arrived. The ledger takes it in
only when one of them pays or is paid, or at closing. Until then it can still be ticked off.

A debt between two people is on no account. The cash box's debts are on the account `earlier`,
because that cash really is in the box, or really is missing from it.
"""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from dealerbox.evening.accounts.cash_box import check_box_holds
from dealerbox.evening.accounts.ledger import line_for, post, post_adjustment
from dealerbox.evening.amounts import Sentence, check_amount
from dealerbox.evening.events import BringForward, Debt, DecideDebt
from dealerbox.evening.names import BOX, HOUSE, mid_sentence, name_key, same_name
from dealerbox.evening.state import Evening, LedgerLine
from dealerbox.refusal import Refusal
from dealerbox.words import counted


def bring_forward(evening: Evening, event: BringForward) -> Evening:
    owed_by_box = sum(_owed_by_box(debt) for debt in event.debts if debt.status != "unconfirmed")
    return post(
        replace(evening, debts=combined((*evening.debts, *event.debts))),
        "earlier",
        bring_forward_sentence(evening, event).text,
        LedgerLine("earlier", owed_by_box),
        LedgerLine("left_open", event.left_open),
        LedgerLine("box", -owed_by_box - event.left_open),
    )


def bring_forward_sentence(evening: Evening, event: BringForward) -> Sentence:
    text = f"Brought forward: {counted(len(event.debts), 'debt')}"
    if not event.left_open:
        return Sentence(text)
    amount = abs(event.left_open)
    return Sentence(f"{text}, and {evening.money(amount)} that was left open", (amount,))


def combined(debts: Iterable[Debt]) -> tuple[Debt, ...]:
    """Those that differ only in amount become one. Nobody is left owing themselves, or nothing."""
    totals: dict[Debt, Debt] = {}
    for debt in debts:
        first = totals.get(_kind_of(debt), replace(debt, amount=0))
        totals[_kind_of(debt)] = replace(first, amount=first.amount + debt.amount)
    return tuple(d for d in totals.values() if d.amount and not same_name(d.payer, d.payee))


def still_owed(evening: Evening, debt: Debt) -> int:
    """How much of a debt of this kind the evening holds, whatever the amount asked about."""
    return sum(held.amount for held in evening.debts if _kind_of(held) == _kind_of(debt))


def without(evening: Evening, debt: Debt) -> Evening:
    return replace(evening, debts=combined((*evening.debts, replace(debt, amount=-debt.amount))))


def is_side(name: str, debt: Debt) -> bool:
    return same_name(name, debt.payer) or same_name(name, debt.payee)


def people_in_debts(debts: Iterable[Debt]) -> list[str]:
    sides = dict.fromkeys(side for debt in debts for side in (debt.payer, debt.payee))
    return [side for side in sides if side not in (BOX, HOUSE)]


def debt_text(debt: Debt) -> str:
    verb = "may still owe" if debt.status == "unconfirmed" else "owes"
    return f"{debt.payer} {verb} {mid_sentence(debt.payee)} {debt.currency.text(debt.amount)}"


def waits_on_count(evening: Evening, debt: Debt) -> bool:
    """The cash for it is missing, and the table has yet to say who bears that."""
    return debt.status == "short" and evening.left_open < 0


def nettable(evening: Evening) -> tuple[Debt, ...]:
    """The debts that are part of this evening's payments. Closing has taken in the last of them."""
    if evening.closed:
        return ()
    return tuple(
        debt
        for debt in evening.debts
        if debt.status != "unconfirmed" and not waits_on_count(evening, debt)
        if debt.currency == evening.stakes.currency
        if _present(evening, debt.payer) and _present(evening, debt.payee)
    )


def net_in(evening: Evening, names: Collection[str] | None = None) -> Evening:
    """Take the nettable debts into the accounts: all of them, or those of the people named."""
    for debt in nettable(evening):
        if names is None or any(is_side(name, debt) for name in names):
            payer, payee = _as_spelt(evening, debt.payer), _as_spelt(evening, debt.payee)
            evening = post_adjustment(
                without(evening, debt),
                "netted",
                f"{debt_text(debt)} from before, which is netted in",
                line_for(payer, -debt.amount, "earlier"),
                line_for(payee, debt.amount, "earlier"),
            )
    return evening


def decide_debt(evening: Evening, event: DecideDebt) -> Evening:
    debt = event.debt
    check_amount(debt.amount, "A debt", least=1)
    if debt.amount > still_owed(evening, debt):
        raise Refusal(f"It is not on the books that {debt_text(replace(debt, status='owed'))}.")
    text, rest = decision_sentence(event).text, without(evening, debt)
    if event.how == "owed":
        return _confirm(rest, debt, text)
    if debt.status == "unconfirmed":  # the box was taken not to hold its cash, so nothing moves
        return post(rest, "earlier", text)
    by_box = _owed_by_box(debt)
    if event.how == "written_off":  # the cash is then nobody's, and the table may decide on it
        other = LedgerLine("left_open", by_box)
    else:
        _check_box_can_pay(evening, debt)
        other = LedgerLine("box", by_box)
    return post(rest, "earlier", text, LedgerLine("earlier", -by_box), other)


def decision_sentence(event: DecideDebt) -> Sentence:
    debt = event.debt
    payee, money = mid_sentence(debt.payee), debt.currency.text(debt.amount)
    texts = {
        "paid": f"{debt.payer} has paid {payee} {money} from before",
        "owed": f"{debt.payer} still owes {payee} {money} from before",
        "written_off": f"The {money} that {mid_sentence(debt.payer)} owed {payee} is written off",
    }
    return Sentence(texts[event.how], (debt.amount,))


def _confirm(evening: Evening, debt: Debt, text: str) -> Evening:
    if debt.status != "unconfirmed":
        raise Refusal("That debt is on the books already.")
    by_box = _owed_by_box(debt)
    if by_box and debt.currency != evening.stakes.currency:
        raise Refusal("The cash box is kept in another currency now. Pay that debt outside it.")
    evening = replace(evening, debts=combined((*evening.debts, replace(debt, status="owed"))))
    return post(evening, "earlier", text, LedgerLine("earlier", by_box), LedgerLine("box", -by_box))


def _check_box_can_pay(evening: Evening, debt: Debt) -> None:
    if waits_on_count(evening, debt):
        raise Refusal("That cash was missing. Choose who bears it first, under Settle up.")
    if debt.payer == BOX:
        check_box_holds(evening, debt.amount)


def _owed_by_box(debt: Debt) -> int:
    if debt.payer == BOX:
        return debt.amount
    return -debt.amount if debt.payee == BOX else 0


def _kind_of(debt: Debt) -> Debt:
    return replace(debt, payer=name_key(debt.payer), payee=name_key(debt.payee), amount=0)


def _present(evening: Evening, side: str) -> bool:
    return side in (BOX, HOUSE) or evening.find(side) is not None


def _as_spelt(evening: Evening, side: str) -> str:
    return side if side in (BOX, HOUSE) else evening.guest(side).name

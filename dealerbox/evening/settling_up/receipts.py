"""A player's receipt: their evening in a few sentences."""

from msgspec import Struct

from dealerbox.evening.accounts.debts import debt_text, is_side, nettable
from dealerbox.evening.settling_up.settlements import (
    AWAITING_COUNTS,
    Settlement,
    apart_text,
    settlement,
)
from dealerbox.evening.state import Evening
from dealerbox.words import counted


class ReceiptLine(Struct, frozen=True):
    text: str
    to_settle: bool = False  # it is a payment that is still to be made


def receipt(evening: Evening, name: str, plan: Settlement | None = None) -> tuple[ReceiptLine, ...]:
    """One player's evening: every entry with their name, the outcome, and what is left to pay."""
    guest, plan = evening.guest(name), plan or settlement(evening)
    lines = [
        f"{entry.text}."
        for entry in evening.entries
        if any(line.name == guest.name and line.account != "jackpot" for line in entry.lines)
    ]
    if guest.chair is not None:
        about = "about " if guest.estimated else ""
        lines.append(f"{guest.name} has {about}{evening.money(guest.chips)}.")
    net = evening.result_of(guest)
    outcome = f"{'up' if net > 0 else 'down'} {evening.money(abs(net))}"
    hands = f" after {counted(guest.hands, 'hand')}" if evening.tracked and guest.bought else ""
    apart = ", apart from the tournament" if evening.is_in_tournament(guest) else ""
    lines.append(f"{guest.name} is {outcome if net else 'even'}{hands}{apart}.")
    lines += [
        f"{debt_text(debt)} from before, which is netted in."
        for debt in nettable(evening)
        if is_side(guest.name, debt)
    ]
    return (*map(ReceiptLine, lines), *_to_come(evening, guest.name, plan))


def _to_come(evening: Evening, name: str, plan: Settlement) -> list[ReceiptLine]:
    texts = [
        line
        for payment, line in zip(plan.payments, plan.lines, strict=True)
        if name in (payment.payer, payment.payee)
    ]
    texts += [f"{apart_text(debt)}." for debt in plan.apart if is_side(name, debt)]
    to_come = [ReceiptLine(f"To settle: {text}", to_settle=True) for text in texts]
    if short := dict(plan.unpaid).get(name):
        to_come.append(ReceiptLine(f"{name} is left {evening.money(short)} short."))
    if plan.later:
        rest = evening.money(plan.later)
        to_come.append(ReceiptLine(f"{name} gets the other {rest} when the table settles."))
    if evening.awaits_counts and not to_come:
        return [ReceiptLine(AWAITING_COUNTS)]
    return to_come or [ReceiptLine("Nothing is left to pay.")]

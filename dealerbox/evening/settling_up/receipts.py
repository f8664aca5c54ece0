"""A player's receipt: their evening in a few sentences."""

from msgspec import Struct

from dealerbox.evening.settling_up.plans import Settlement, settlement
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
    outcome = f"{'up' if guest.net > 0 else 'down'} {evening.money(abs(guest.net))}"
    after = "" if evening.imported else f" after {counted(guest.hands, 'hand')}"
    lines.append(f"{guest.name} is {outcome if guest.net else 'even'}{after}.")
    to_come = [
        ReceiptLine(f"To settle: {line}", to_settle=True)
        for payment, line in zip(plan.payments, plan.lines, strict=True)
        if guest.name in (payment.payer, payment.payee)
    ]
    if short := dict(plan.unpaid).get(guest.name):
        to_come.append(ReceiptLine(f"{guest.name} is left {evening.money(short)} short."))
    return (*map(ReceiptLine, lines), *(to_come or [ReceiptLine("Nothing is left to pay.")]))

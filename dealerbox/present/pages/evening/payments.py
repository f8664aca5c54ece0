"""Who pays whom at the end of an evening, and each player's receipt."""

from msgspec import Struct

from dealerbox import evening as evenings
from dealerbox.evening import (
    ChoosePlan,
    CloseEvening,
    Debt,
    DecideDebt,
    Evening,
    Payment,
    RoundPayments,
    SetHost,
)
from dealerbox.evening.settling_up.receipts import ReceiptLine
from dealerbox.evening.state import Plan, PlannedPayment
from dealerbox.play.commands import Together
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.records import (
    AmountQuestion,
    Gain,
    PageButton,
    PageMenu,
    gain,
)
from dealerbox.storage.journal import StoredEvening
from dealerbox.words import counted

# Coins and notes to round to, in minor units. Any other can be typed.
CENTS = (5, 10, 20, 25, 50, 100, 500, 1000)
WHOLE_UNITS = (5, 10, 25, 50, 100, 500, 1000)


class PaymentRow(Struct, frozen=True):
    text: str
    payer: str
    payee: str
    amount: str
    tick: Payment | DecideDebt | None  # None once it is paid
    from_before: bool = False  # a debt of an earlier evening, with someone who is not here


class PayStep(Struct, frozen=True):
    ways: tuple[PageButton, ...]  # the fewest payments, or through the host
    notes: tuple[str, ...]
    notes_are_trouble: bool
    rows: tuple[PaymentRow, ...]
    instead_of_rows: str
    bar: tuple[PageButton, ...]
    other_rounding: AmountQuestion


class Receipt(Struct, frozen=True):
    name: str
    net: Gain
    lines: tuple[ReceiptLine, ...]
    everyone: tuple[str, ...]  # who has played in that evening
    settle_now: Together | None  # the payments of a player who has left, as one step


def pay_step(frame: Frame) -> PayStep:
    evening = frame.evening
    plan, settlement = evenings.current_plan(evening), evenings.settlement(evening)
    rows = (*(_row(evening, row) for row in plan.payments), *map(_debt_row, settlement.apart))
    waiting = evening.awaits_counts
    return PayStep(
        ways=_ways(evening, plan),
        notes=() if waiting else settlement.notes,
        notes_are_trouble=bool(evening.gap or evening.carry),
        rows=rows,
        instead_of_rows=" ".join(settlement.notes) if waiting else "Nothing is left to pay.",
        bar=(
            _rounding_button(evening, plan),
            _all_paid_button(plan.left),
            _closing_button(evening, plan.left),
        ),
        other_rounding=AmountQuestion("Round payments to", evening.stakes.currency, least=1),
    )


def receipt(frame: Frame, name: str, *, alone: bool) -> Receipt | None:
    """`alone`: as the player would settle by themselves. None if they have not played tonight."""
    return _receipt(evenings.after_waiting(frame.evening), name, alone=alone)


def past_receipt(stored: StoredEvening, name: str) -> Receipt | None:
    return _receipt(stored.evening, name, alone=False)


def _row(evening: Evening, row: PlannedPayment) -> PaymentRow:
    payment = row.payment
    text, money = evenings.payment_text(evening, payment), evening.money(payment.amount)
    return PaymentRow(text, payment.payer, payment.payee, money, None if row.paid else payment)


def _debt_row(debt: Debt) -> PaymentRow:
    text, money = evenings.apart_text(debt), debt.currency.text(debt.amount)
    return PaymentRow(text, debt.payer, debt.payee, money, DecideDebt(debt, "paid"), True)


def _ways(evening: Evening, plan: Plan) -> tuple[PageButton, ...]:
    directly, by_host = ChoosePlan(through_host=False), ChoosePlan(through_host=True)
    hosts = [
        PageButton(g.name, Together((SetHost(g.name), by_host), f"Everyone settles with {g.name}"))
        for g in evening.guests
    ]
    to_host = by_host if evening.host else PageMenu("Who is the host?", tuple(hosts))
    return (
        PageButton("Fewest payments", directly, tone="plain" if plan.through else "chosen"),
        PageButton(
            "Through the host", to_host, evening.host, "chosen" if plan.through else "plain"
        ),
    )


def _rounding_button(evening: Evening, plan: Plan) -> PageButton:
    if not plan.left or evening.gap or evening.carry:
        return PageButton("Round…", None)
    units = CENTS if evening.stakes.currency.decimals else WHOLE_UNITS
    buttons = [
        PageButton(label, RoundPayments(unit), tone="chosen" if unit == plan.unit else "plain")
        for label, unit in (("Exact", 1), *((evening.money(unit), unit) for unit in units))
    ]
    text = "It goes in the ledger and on the receipts. The standings stay exact."
    menu = PageMenu("Round payments to", (*buttons, PageButton("Other…", "type_rounding")), text)
    detail = f"now to {evening.money(plan.unit)}" if plan.unit > 1 else "to a coin or a note"
    return PageButton("Round…", menu, detail)


def _all_paid_button(left: tuple[Payment, ...]) -> PageButton:
    if not left:
        return PageButton("All paid", None, tone="call")
    to_go = f"{counted(len(left), 'payment')} to go"
    return PageButton("All paid", Together(left, "All is paid"), to_go, "call")


def _closing_button(evening: Evening, left: tuple[Payment, ...]) -> PageButton:
    if evening.closed:
        # "New evening" must not take this place: a double tap on "Close the evening" would then
        # begin one, and that cannot be undone.
        return PageButton("Standings", "standings")
    if evening.gap or evening.carry:  # the refusal says what is to be done first
        return PageButton("Close the evening", CloseEvening())
    if not left:
        return PageButton("Close the evening", CloseEvening(), tone="call")
    all_paid = Together((*left, CloseEvening()), "All is paid, and the evening is closed")
    answers = (
        PageButton("All were paid", all_paid, tone="call"),
        PageButton("Still owed", CloseEvening(), "carry them over", "raise"),
    )
    text = "What is still owed is kept as a debt, and netted into the next evening's payments."
    question = PageMenu(f"{counted(len(left), 'payment')} not ticked off", answers, text)
    return PageButton("Close the evening", question)


def _receipt(evening: Evening, name: str, *, alone: bool) -> Receipt | None:
    guest = evening.find(name)
    if guest is None:
        return None
    if alone:
        settlement = evenings.settle_alone(evening, guest.name)
    else:
        settlement = evenings.settlement(evening)
    may_settle = alone and guest.chair is None and settlement.payments
    return Receipt(
        name=guest.name,
        net=gain(evening.stakes.currency, evening.result_of(guest)),
        lines=evenings.receipt(evening, guest.name, settlement),
        everyone=tuple(other.name for other in evening.guests),
        settle_now=Together(settlement.payments, f"{guest.name} settles") if may_settle else None,
    )

"""Real cash: counting what is in the box, and payments between players, the box and the house."""

from msgspec.structs import replace

from dealerbox.evening.accounts.ledger import line_for, post
from dealerbox.evening.amounts import Sentence, check_amount
from dealerbox.evening.events import CountCash, Payment
from dealerbox.evening.names import BOX, HOUSE, mid_sentence
from dealerbox.evening.state import Evening, LedgerLine
from dealerbox.refusal import Refusal


def count_cash(evening: Evening, event: CountCash) -> Evening:
    check_amount(event.amount, "The cash in the box")
    over, text = event.amount - evening.cash_in_box, cash_count_sentence(evening, event).text
    evening = replace(evening, cash_counted=True)
    return post(evening, "count", text, LedgerLine("box", -over), LedgerLine("cash_gap", over))


def cash_count_sentence(evening: Evening, event: CountCash) -> Sentence:
    holds, expected = f"The cash box holds {evening.money(event.amount)}", evening.cash_in_box
    if event.amount == expected:
        return Sentence(f"{holds}, as expected", (event.amount,))
    return Sentence(f"{holds}, not {evening.money(expected)}", (event.amount, expected))


def check_box_holds(evening: Evening, amount: int) -> None:
    if amount > evening.cash_in_box:
        raise Refusal(f"The cash box holds only {evening.money(evening.cash_in_box)}.")


def pay(evening: Evening, event: Payment) -> Evening:
    check_amount(event.amount, "A payment", least=1)
    payment = as_spelt(evening, event)
    if payment.payer == payment.payee:
        raise Refusal("A payment needs two different sides.")
    if payment.payer == BOX:
        check_box_holds(evening, payment.amount)
    lines = line_for(payment.payer, payment.amount), line_for(payment.payee, -payment.amount)
    for line in lines:
        if line.account == "due":
            guest = evening.guest(line.name)
            evening = evening.with_guest(guest, paid=guest.paid + line.amount)
    return post(evening, "payment", payment_text(evening, payment), *lines)


def payment_sentence(evening: Evening, event: Payment) -> Sentence:
    return Sentence(payment_text(evening, as_spelt(evening, event)), (event.amount,))


def payment_text(evening: Evening, payment: Payment) -> str:
    return f"{payment.payer} pays {mid_sentence(payment.payee)} {evening.money(payment.amount)}"


def as_spelt(evening: Evening, payment: Payment) -> Payment:
    """The payment with each guest's name as the evening keeps it."""
    payer, payee = (
        side if side in (BOX, HOUSE) else evening.guest(side).name
        for side in (payment.payer, payment.payee)
    )
    return Payment(payer, payee, payment.amount)

"""Who pays whom at the end of an evening, and each player's receipt."""

from msgspec import Struct
from msgspec.structs import replace

from dealerbox import evening as evenings
from dealerbox.evening import CloseEvening, Evening, Payment, SetHost, Settlement
from dealerbox.evening.settling_up.receipts import ReceiptLine
from dealerbox.play.commands import Together
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.records import Gain, PageButton, PageMenu, gain
from dealerbox.storage.journal import StoredEvening
from dealerbox.words import counted


class PaymentPlan(Struct, frozen=True):
    """A page keeps this without reading it, and hands it back with each frame.

    That keeps the plan as it was read out to the table while its payments are ticked off. One
    worked out afresh after each payment might pair the remaining players differently.
    """

    made_for: Evening
    through: str  # the host, if everyone deals with them
    whole: Settlement
    left: Settlement


class PaymentRow(Struct, frozen=True):
    text: str
    amount: str
    payment: Payment
    paid: bool


class PayStep(Struct, frozen=True):
    host: str
    through_host: bool  # the plan is made that way
    may_go_through_host: bool
    host_menu: PageMenu | None  # to ask first, if no host has been named
    notes: str
    notes_are_trouble: bool
    rows: tuple[PaymentRow, ...]
    bar: tuple[PageButton, ...]


class Receipt(Struct, frozen=True):
    name: str
    net: Gain
    lines: tuple[ReceiptLine, ...]
    everyone: tuple[str, ...]  # who has played in that evening
    settle_now: Together | None  # the payments of a player who has left, as one step


def payment_plan(frame: Frame, previous: PaymentPlan | None, *, through_host: bool) -> PaymentPlan:
    """The previous plan, less what has been paid. If anything else has changed, a new one."""
    evening = frame.evening
    through = evening.host if through_host else ""
    if previous and previous.through == through:
        left = evenings.still_to_pay(previous.whole, previous.made_for, evening)
        if left is not None:
            return replace(previous, left=left)
    return _new_plan(evening, through)


def past_payment_plan(stored: StoredEvening) -> PaymentPlan:
    return _new_plan(stored.evening, through="")


def pay_step(frame: Frame, plan: PaymentPlan) -> PayStep:
    evening = frame.evening
    hosts = tuple(PageButton(guest.name, SetHost(guest.name)) for guest in evening.guests)
    rows = [
        PaymentRow(
            evenings.payment_text(evening, payment),
            evening.money(payment.amount),
            payment,
            paid=payment not in plan.left.payments,
        )
        for payment in plan.whole.payments
    ]
    return PayStep(
        host=evening.host,
        through_host=bool(plan.through),
        may_go_through_host=bool(evening.host) or not evening.closed,
        host_menu=None if evening.host else PageMenu("Who is the host?", hosts),
        notes=" ".join(plan.left.notes),
        notes_are_trouble=bool(evening.gap or evening.carry),
        rows=tuple(rows),
        bar=(_all_paid_button(plan.left.payments), _closing_button(evening, plan)),
    )


def receipt(frame: Frame, name: str, plan: PaymentPlan | None) -> Receipt | None:
    """With no plan, as the player would settle alone. None if they have not played tonight."""
    return _receipt(evenings.after_waiting(frame.evening), name, plan)


def past_receipt(stored: StoredEvening, name: str, plan: PaymentPlan | None) -> Receipt | None:
    return _receipt(stored.evening, name, plan)


def _new_plan(evening: Evening, through: str) -> PaymentPlan:
    settlement = evenings.settlement(evening, through=through)
    return PaymentPlan(evening, through, whole=settlement, left=settlement)


def _all_paid_button(left: tuple[Payment, ...]) -> PageButton:
    if not left:
        return PageButton("All paid", None, tone="call")
    to_go = f"{counted(len(left), 'payment')} to go"
    return PageButton("All paid", Together(left, "All is paid"), to_go, "call")


def _closing_button(evening: Evening, plan: PaymentPlan) -> PageButton:
    if evening.closed:
        # "New evening" must not take this place: a double tap on "Close the evening" would then
        # begin one, and that cannot be undone.
        return PageButton("Standings", "standings")
    unpaid = plan.left.payments
    return PageButton("Close the evening", CloseEvening(), tone="plain" if unpaid else "call")


def _receipt(evening: Evening, name: str, plan: PaymentPlan | None) -> Receipt | None:
    guest = evening.find(name)
    if guest is None:
        return None
    settlement = plan.left if plan else evenings.settle_alone(evening, guest.name)
    may_settle = not plan and guest.chair is None and settlement.payments
    return Receipt(
        name=guest.name,
        net=gain(evening.stakes.currency, guest.net),
        lines=evenings.receipt(evening, guest.name, settlement),
        everyone=tuple(other.name for other in evening.guests),
        settle_now=Together(settlement.payments, f"{guest.name} settles") if may_settle else None,
    )

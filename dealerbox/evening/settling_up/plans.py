"""Who pays whom. Until a player cashes out, their chips are taken to be as expected."""

from msgspec import Struct

from dealerbox.evening.accounts.cash_box import payment_in, payment_text
from dealerbox.evening.events import Payment
from dealerbox.evening.names import BOX, HOUSE
from dealerbox.evening.settling_up.fewest_payments import fewest_payments
from dealerbox.evening.state import Evening


class Settlement(Struct, frozen=True):
    """Each payment is an event, to apply once it is made, in the order given."""

    payments: tuple[Payment, ...]
    lines: tuple[str, ...]  # one for each payment
    unpaid: tuple[tuple[str, int], ...]  # who goes short while missing money is left open
    notes: tuple[str, ...]  # anything else that the table should know before paying


def settlement(evening: Evening, *, through: str = "") -> Settlement:
    """The fewest payments, or with `through`, everyone dealing with that one player."""
    balances, unpaid = _balances(evening)
    if through:
        payments = _all_through(evening.guest(through).name, balances)
    else:
        payments = fewest_payments(balances)
    notes = [f"{name} is left {evening.money(amount)} short." for name, amount in unpaid.items()]
    if kept := evening.cash_in_box + balances[BOX]:
        notes.append(f"{evening.money(kept)} stays in the cash box.")
    if evening.gap:
        who = "gets" if evening.gap > 0 else "bears"
        notes.append(f"The count is off by {evening.money(abs(evening.gap))}: choose who {who} it.")
    if any(HOUSE in (payment.payer, payment.payee) for payment in payments):
        notes.append("The house is whoever backed the games against the bank.")
    if evening.carry:
        notes.append(f"{evening.money(evening.carry)} is still in the middle.")
    lines = _lines(evening, payments)
    return Settlement(tuple(payments), lines, tuple(unpaid.items()), tuple(notes))


def still_to_pay(plan: Settlement, then: Evening, now: Evening) -> Settlement | None:
    """What is left of a plan made `then`, or None if more has happened than its own payments."""
    earlier, since = now.entries[: len(then.entries)], now.entries[len(then.entries) :]
    if (earlier, now.play, now.stakes.currency) != (then.entries, then.play, then.stakes.currency):
        return None
    left = dict(zip(plan.payments, plan.lines, strict=True))
    for entry in since:
        made = payment_in(entry)
        if made is None or made not in left:
            return None
        del left[made]
    return Settlement(tuple(left), tuple(left.values()), plan.unpaid, plan.notes)


def settle_alone(evening: Evening, name: str) -> Settlement:
    """For an early leaver: from the box while it lasts, then from those who owe it the most."""
    guest = evening.guest(name)
    due = guest.due + guest.chips
    payments = [Payment(guest.name, BOX, -due)] if due < 0 else []
    spare = max(0, evening.cash_in_box - sum(amount for _, amount in evening.jackpots))
    debtors = sorted((g.due, g.name) for g in evening.guests if g.due < 0 and g is not guest)
    payers = [(BOX, spare), *[(debtor, -debt) for debt, debtor in debtors], (HOUSE, -evening.house)]
    for payer, most in payers:
        if (amount := min(due, most)) > 0:
            payments.append(Payment(payer, guest.name, amount))
            due -= amount
    lines = _lines(evening, payments)
    if due <= 0:
        return Settlement(tuple(payments), lines, (), ())
    note = f"{guest.name} gets the other {evening.money(due)} when the table settles."
    return Settlement(tuple(payments), lines, ((guest.name, due),), (note,))


def _all_through(host: str, balances: dict[str, int]) -> list[Payment]:
    """Those who owe come first, so that the host has the cash to pay the others."""
    others = sorted((amount, name) for name, amount in balances.items() if name != host and amount)
    return [
        Payment(name, host, -amount) if amount < 0 else Payment(host, name, amount)
        for amount, name in others
    ]


def _lines(evening: Evening, payments: list[Payment]) -> tuple[str, ...]:
    return tuple(f"{payment_text(evening, payment)}." for payment in payments)


def _balances(evening: Evening) -> tuple[dict[str, int], dict[str, int]]:
    """What each side is to receive (below zero, to pay), and who goes short by how much.

    Missing money that nobody has taken on is held back from whoever is due the most.
    """
    undecided = evening.gap + evening.left_open
    kept = sum(amount for _, amount in evening.jackpots) + evening.carry + max(0, undecided)
    balances = {guest.name: guest.due + guest.chips for guest in evening.guests}
    balances |= {HOUSE: evening.house, BOX: kept - evening.cash_in_box}
    missing, unpaid = max(0, -undecided), {}
    for name in sorted(balances, key=lambda name: -balances[name]):
        if (short := min(missing, balances[name])) > 0:
            unpaid[name] = short
            balances[name] -= short
            missing -= short
    return balances, unpaid

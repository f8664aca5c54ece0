"""Who pays whom. Until a player cashes out, their chips count as the box has them."""

from msgspec import Struct

from dealerbox.evening.cash_box import payment_text
from dealerbox.evening.events import Payment
from dealerbox.evening.names import BOX, HOUSE
from dealerbox.evening.payments import fewest_payments
from dealerbox.evening.state import Evening
from dealerbox.words import counted


class Settlement(Struct, frozen=True):
    """Each payment is an event, to apply once it is made, in the order given."""

    payments: tuple[Payment, ...]
    lines: tuple[str, ...]  # one for each payment
    unpaid: tuple[tuple[str, int], ...]  # who goes short while missing money is left open
    notes: tuple[str, ...]


def settlement(evening: Evening, *, through: str = "") -> Settlement:
    """The fewest payments, or with `through`, everyone dealing with that one player."""
    balances, unpaid = _balances(evening)
    if through:
        host = evening.guest(through).name
        others = sorted((amount, name) for name, amount in balances.items() if name != host)
        payments = [
            Payment(name, host, -amount) if amount < 0 else Payment(host, name, amount)
            for amount, name in others
            if amount
        ]
    else:
        payments = fewest_payments(balances)
    notes = [f"{name} is left {evening.money(amount)} short." for name, amount in unpaid.items()]
    kept = evening.cash_in_box + balances[BOX]
    notes += [f"{evening.money(kept)} stays in the cash box."] * bool(kept)
    if evening.gap:
        who = "gets" if evening.gap > 0 else "bears"
        notes.append(f"The count is off by {evening.money(abs(evening.gap))}: choose who {who} it.")
    if any(HOUSE in (payment.payer, payment.payee) for payment in payments):
        notes.append("The house is whoever backed the games against the bank.")
    if evening.carry:
        notes.append(f"{evening.money(evening.carry)} is still in the middle.")
    lines = tuple(f"{payment_text(evening, payment)}." for payment in payments)
    return Settlement(tuple(payments), lines, tuple(unpaid.items()), tuple(notes))


def still_to_pay(plan: Settlement, then: Evening, now: Evening) -> Settlement | None:
    """What is left of a plan made `then`, or None if more has happened than its own payments."""
    made = [f"{entry.text}." for entry in now.entries[len(then.entries) :]]
    same = now.play == then.play and now.entries[: len(then.entries)] == then.entries
    if not same or not set(made) <= set(plan.lines) or len(set(made)) < len(made):
        return None
    left = [n for n, line in enumerate(plan.lines) if line not in made]
    payments, lines = tuple(plan.payments[n] for n in left), tuple(plan.lines[n] for n in left)
    return Settlement(payments, lines, plan.unpaid, plan.notes)


def settle_alone(evening: Evening, name: str) -> Settlement:
    """For an early leaver: from the box while it lasts, then from those who owe it the most."""
    guest = evening.guest(name)
    due = guest.due + guest.chips
    payments = [Payment(guest.name, BOX, -due)] if due < 0 else []
    spare = max(0, evening.cash_in_box - sum(amount for _, amount in evening.jackpots))
    debtors = sorted((g.due, g.name) for g in evening.guests if g.due < 0 and g is not guest)
    for payer, means in [
        (BOX, spare),
        *[(n, -owed) for owed, n in debtors],
        (HOUSE, -evening.house),
    ]:
        if (amount := min(due, means)) > 0:
            payments.append(Payment(payer, guest.name, amount))
            due -= amount
    lines = tuple(f"{payment_text(evening, payment)}." for payment in payments)
    if due <= 0:
        return Settlement(tuple(payments), lines, (), ())
    note = f"{guest.name} gets the other {evening.money(due)} when the table settles."
    return Settlement(tuple(payments), lines, ((guest.name, due),), (note,))


def _balances(evening: Evening) -> tuple[dict[str, int], dict[str, int]]:
    """Missing money that nobody has taken on is held back from whoever is due the most."""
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


def receipt(evening: Evening, name: str, plan: Settlement | None = None) -> tuple[str, ...]:
    """One player's evening: every entry with their name, the outcome, and what is left to pay."""
    guest, plan = evening.guest(name), plan or settlement(evening)
    lines = [
        f"{entry.text}."
        for entry in evening.entries
        if any(line.name == guest.name and line.account != "jackpot" for line in entry.lines)
    ]
    if guest.chair is not None:
        lines.append(f"{guest.name} has {'about ' * guest.estimated}{evening.money(guest.chips)}.")
    outcome = f"{'up' if guest.net > 0 else 'down'} {evening.money(abs(guest.net))}"
    hands = counted(guest.hands, "hand")
    lines.append(f"{guest.name} is {outcome if guest.net else 'even'} after {hands}.")
    to_come = [
        f"To settle: {line}"
        for payment, line in zip(plan.payments, plan.lines, strict=True)
        if guest.name in (payment.payer, payment.payee)
    ]
    if short := dict(plan.unpaid).get(guest.name):
        to_come.append(f"{guest.name} is left {evening.money(short)} short.")
    return (*lines, *(to_come or ["Nothing is left to pay."]))

"""Money that is nobody's stack: the cash box, a carried pot, jackpots, a count that is off."""

from msgspec.structs import replace

from dealerbox.evening.arrivals import cash_out
from dealerbox.evening.events import (
    STRAIGHT_FLUSH,
    CashOut,
    CloseEvening,
    CountCash,
    FundJackpot,
    PayJackpot,
    Payment,
    ResolveGap,
    ShareCarry,
)
from dealerbox.evening.ledger import check_amount, named_guests, post, shares
from dealerbox.evening.names import BOX, HOUSE, clean_name
from dealerbox.evening.state import Evening, Guest, LedgerLine
from dealerbox.refusal import Refusal
from dealerbox.words import listed


def count_cash(evening: Evening, event: CountCash) -> Evening:
    check_amount(event.amount, "The cash in the box")
    over = event.amount - evening.cash_in_box
    text = f"The cash box holds {evening.money(event.amount)}"
    text += f", not {evening.money(evening.cash_in_box)}" if over else ", as expected"
    evening = replace(evening, cash_counted=True)
    return post(evening, "count", text, LedgerLine("box", -over), LedgerLine("cash_gap", over))


def pay(evening: Evening, event: Payment) -> Evening:
    check_amount(event.amount, "A payment", least=1)
    payer, payee = (n if n in (BOX, HOUSE) else evening.guest(n).name for n in _sides(event))
    if payer == payee:
        raise Refusal("A payment needs two different sides.")
    if payer == BOX:
        _check_box_holds(evening, event.amount)
    lines = []
    for name, amount in ((payer, event.amount), (payee, -event.amount)):
        if name in (BOX, HOUSE):
            lines.append(LedgerLine("box" if name == BOX else "house", amount))
        else:
            guest = evening.guest(name)
            evening = evening.with_guest(guest, paid=guest.paid + amount)
            lines.append(LedgerLine("due", amount, name))
    return post(
        evening, "payment", payment_text(evening, Payment(payer, payee, event.amount)), *lines
    )


def _sides(payment: Payment) -> tuple[str, str]:
    return payment.payer, payment.payee


def payment_text(evening: Evening, payment: Payment) -> str:
    payee = payment.payee.lower() if payment.payee in (BOX, HOUSE) else payment.payee
    return f"{payment.payer} pays {payee} {evening.money(payment.amount)}"


def _check_box_holds(evening: Evening, amount: int) -> None:
    if amount > evening.cash_in_box:
        raise Refusal(f"The cash box holds only {evening.money(evening.cash_in_box)}.")


def share_carry(evening: Evening, event: ShareCarry) -> Evening:
    """A share for someone who has left is added to what they are due."""
    if not evening.carry:
        raise Refusal("No pot is carried over.")
    if event.to_jackpot:
        lines, whom = [LedgerLine("jackpot", evening.carry, STRAIGHT_FLUSH)], "the jackpot"
    else:
        guests = named_guests(evening, event.names) or carry_sharers(evening)
        parts = shares(evening.carry, [1] * len(guests), evening.stakes.chip)
        lines = [
            LedgerLine("due" if guest.chair is None else "chips", part, guest.name)
            for guest, part in zip(guests, parts, strict=True)
        ]
        whom = _each(evening, lines)
    text = f"The carried pot of {evening.money(evening.carry)} goes to {whom}"
    evening = post(evening, "carry", text, LedgerLine("carry", -evening.carry), *lines)
    return replace(evening, must_call=None, carry_players=())


def carry_sharers(evening: Evening) -> list[Guest]:
    """Those who were dealt in for the pot and have not taken their part of it."""
    return named_guests(evening, evening.carry_players) or list(evening.guests)


def fund_jackpot(evening: Evening, event: FundJackpot) -> Evening:
    name, amount = clean_name(event.jackpot), event.amount
    check_amount(abs(amount), "A jackpot")
    _check_jackpot_holds(evening, name, -amount)
    if not event.from_house:
        _check_box_holds(evening, -amount)
    text = f"{name}: {evening.money(abs(amount))} {'taken out' if amount < 0 else 'put in'}"
    evening = replace(evening, jackpots=tuple(({name: 0} | dict(evening.jackpots)).items()))
    source = LedgerLine("house" if event.from_house else "box", -amount)
    return post(evening, "jackpot", text, LedgerLine("jackpot", amount, name), source)


def pay_jackpot(evening: Evening, event: PayJackpot) -> Evening:
    guests, held = named_guests(evening, event.names), dict(evening.jackpots).get(event.jackpot, 0)
    amount = held if event.amount is None else event.amount
    if not guests:
        raise Refusal("Name who has won the jackpot.")
    if not held:
        raise Refusal("The jackpot is empty.")
    check_amount(amount, "A prize", least=1)
    _check_jackpot_holds(evening, event.jackpot, amount)
    lines = _dues(guests, shares(amount, [1] * len(guests)))
    text = f"{event.jackpot}: {evening.money(amount)} to {_each(evening, lines)}"
    evening = post(evening, "jackpot", text, LedgerLine("jackpot", -amount, event.jackpot), *lines)
    return replace(evening, straight_flushes=()) if event.jackpot == STRAIGHT_FLUSH else evening


def _check_jackpot_holds(evening: Evening, name: str, amount: int) -> None:
    held = dict(evening.jackpots).get(name, 0)
    if amount > held:
        raise Refusal(f"The jackpot holds only {evening.money(held)}.")


def bear(evening: Evening, event: ResolveGap) -> Evening:
    """A later choice also takes up whatever an earlier one left open."""
    reopened = evening.left_open * (event.how != "open")
    amount = evening.gap + reopened
    if not amount and not reopened:
        raise Refusal("The count leaves nothing to decide.")
    what = f"{evening.money(abs(amount))} {'left over' if amount > 0 else 'missing'}"
    if event.how == "open":
        lines, text = [LedgerLine("left_open", amount)], f"The {what} is left open"
    elif event.how == "jackpot":
        _check_jackpot_holds(evening, STRAIGHT_FLUSH, -amount)
        lines = [LedgerLine("jackpot", amount, STRAIGHT_FLUSH)]
        text = f"The {what} {'goes to' if amount > 0 else 'comes out of'} the jackpot"
    else:
        guests, weights = _bearers(evening, event)
        lines = _dues(guests, shares(amount, weights))
        text = f"The {what} {'goes to' if amount > 0 else 'is borne by'} {_each(evening, lines)}"
    return post(
        evening,
        "borne",
        text,
        LedgerLine("borne", -evening.gap),
        LedgerLine("left_open", -reopened),
        *lines,
    )


def _bearers(evening: Evening, event: ResolveGap) -> tuple[list[Guest], list[int]]:
    guests = named_guests(evening, event.names) or list(evening.guests)
    if event.how == "winnings":
        guests = [guest for guest in guests if guest.net > 0]
    if not guests:
        raise Refusal("Nobody is ahead." if evening.guests else "Nobody has played this evening.")
    return guests, [guest.net if event.how == "winnings" else 1 for guest in guests]


def _dues(guests: list[Guest], parts: list[int]) -> list[LedgerLine]:
    return [LedgerLine("due", part, guest.name) for guest, part in zip(guests, parts, strict=True)]


def _each(evening: Evening, lines: list[LedgerLine]) -> str:
    if len(lines) == 1:
        return lines[0].name
    return listed(f"{line.name} ({evening.money(abs(line.amount))})" for line in lines)


def close(evening: Evening, event: CloseEvening) -> Evening:
    if evening.carry:
        carry = evening.money(evening.carry)
        raise Refusal(f"{carry} is still in the middle. Play for it, share it out or give it away.")
    if evening.gap:
        off, who = evening.money(abs(evening.gap)), "gets" if evening.gap > 0 else "bears"
        raise Refusal(f"The count is off by {off}. Choose who {who} it.")
    for guest in evening.seated.values():
        evening = cash_out(evening, CashOut(guest.name))
    return replace(evening, closed=True, must_call=None, hands_left=None, straight_flushes=())

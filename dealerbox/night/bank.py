"""Money that is nobody's stack: the cash box, a carried pot, jackpots, a count that is off."""

from msgspec.structs import replace

from dealerbox.night.events import (
    STRAIGHT_FLUSH,
    Bear,
    CashOut,
    CloseNight,
    CountCash,
    FundJackpot,
    PayJackpot,
    Payment,
    ShareCarry,
)
from dealerbox.night.ledger import check_amount, named_guests, post, shares
from dealerbox.night.names import BOX, HOUSE, clean_name
from dealerbox.night.seats import cash_out
from dealerbox.night.state import Guest, Line, Night
from dealerbox.refusal import Refusal
from dealerbox.words import listed


def count_cash(night: Night, event: CountCash) -> Night:
    check_amount(event.amount, "The cash in the box")
    over = event.amount - night.cash_in_box
    text = f"The cash box holds {night.money(event.amount)}"
    text += f", not {night.money(night.cash_in_box)}" if over else ", as expected"
    night = replace(night, cash_counted=True)
    return post(night, "count", text, Line("box", -over), Line("cash_gap", over))


def pay(night: Night, event: Payment) -> Night:
    check_amount(event.amount, "A payment", least=1)
    payer, payee = (n if n in (BOX, HOUSE) else night.guest(n).name for n in _sides(event))
    if payer == payee:
        raise Refusal("A payment needs two different sides.")
    if payer == BOX:
        _check_box_holds(night, event.amount)
    lines = []
    for name, amount in ((payer, event.amount), (payee, -event.amount)):
        if name in (BOX, HOUSE):
            lines.append(Line("box" if name == BOX else "house", amount))
        else:
            guest = night.guest(name)
            night = night.with_guest(guest, paid=guest.paid + amount)
            lines.append(Line("due", amount, name))
    return post(night, "payment", payment_text(night, Payment(payer, payee, event.amount)), *lines)


def _sides(payment: Payment) -> tuple[str, str]:
    return payment.payer, payment.payee


def payment_text(night: Night, payment: Payment) -> str:
    payee = payment.payee.lower() if payment.payee in (BOX, HOUSE) else payment.payee
    return f"{payment.payer} pays {payee} {night.money(payment.amount)}"


def _check_box_holds(night: Night, amount: int) -> None:
    if amount > night.cash_in_box:
        raise Refusal(f"The cash box holds only {night.money(night.cash_in_box)}.")


def share_carry(night: Night, event: ShareCarry) -> Night:
    """A share for someone who has left is added to what they are due."""
    if not night.carry:
        raise Refusal("No pot is carried over.")
    if event.to_jackpot:
        lines, whom = [Line("jackpot", night.carry, STRAIGHT_FLUSH)], "the jackpot"
    else:
        guests = named_guests(night, event.names) or carry_sharers(night)
        parts = shares(night.carry, [1] * len(guests), night.stakes.chip)
        lines = [
            Line("due" if guest.chair is None else "chips", part, guest.name)
            for guest, part in zip(guests, parts, strict=True)
        ]
        whom = _each(night, lines)
    text = f"The carried pot of {night.money(night.carry)} goes to {whom}"
    night = post(night, "carry", text, Line("carry", -night.carry), *lines)
    return replace(night, must_call=None, carry_players=())


def carry_sharers(night: Night) -> list[Guest]:
    """Those who were dealt in for the pot and have not taken their part of it."""
    return named_guests(night, night.carry_players) or list(night.guests)


def fund_jackpot(night: Night, event: FundJackpot) -> Night:
    name, amount = clean_name(event.jackpot), event.amount
    check_amount(abs(amount), "A jackpot")
    _check_jackpot_holds(night, name, -amount)
    if not event.from_house:
        _check_box_holds(night, -amount)
    text = f"{name}: {night.money(abs(amount))} {'taken out' if amount < 0 else 'put in'}"
    night = replace(night, jackpots=tuple(({name: 0} | dict(night.jackpots)).items()))
    source = Line("house" if event.from_house else "box", -amount)
    return post(night, "jackpot", text, Line("jackpot", amount, name), source)


def pay_jackpot(night: Night, event: PayJackpot) -> Night:
    guests, held = named_guests(night, event.names), dict(night.jackpots).get(event.jackpot, 0)
    amount = held if event.amount is None else event.amount
    if not guests:
        raise Refusal("Name who has won the jackpot.")
    if not held:
        raise Refusal("The jackpot is empty.")
    check_amount(amount, "A prize", least=1)
    _check_jackpot_holds(night, event.jackpot, amount)
    lines = _dues(guests, shares(amount, [1] * len(guests)))
    text = f"{event.jackpot}: {night.money(amount)} to {_each(night, lines)}"
    night = post(night, "jackpot", text, Line("jackpot", -amount, event.jackpot), *lines)
    return replace(night, straight_flushes=()) if event.jackpot == STRAIGHT_FLUSH else night


def _check_jackpot_holds(night: Night, name: str, amount: int) -> None:
    held = dict(night.jackpots).get(name, 0)
    if amount > held:
        raise Refusal(f"The jackpot holds only {night.money(held)}.")


def bear(night: Night, event: Bear) -> Night:
    """A later choice also takes up whatever an earlier one left open."""
    reopened = night.left_open * (event.how != "open")
    amount = night.gap + reopened
    if not amount and not reopened:
        raise Refusal("The count leaves nothing to decide.")
    what = f"{night.money(abs(amount))} {'left over' if amount > 0 else 'missing'}"
    if event.how == "open":
        lines, text = [Line("left_open", amount)], f"The {what} is left open"
    elif event.how == "jackpot":
        _check_jackpot_holds(night, STRAIGHT_FLUSH, -amount)
        lines = [Line("jackpot", amount, STRAIGHT_FLUSH)]
        text = f"The {what} {'goes to' if amount > 0 else 'comes out of'} the jackpot"
    else:
        guests, weights = _bearers(night, event)
        lines = _dues(guests, shares(amount, weights))
        text = f"The {what} {'goes to' if amount > 0 else 'is borne by'} {_each(night, lines)}"
    return post(
        night, "borne", text, Line("borne", -night.gap), Line("left_open", -reopened), *lines
    )


def _bearers(night: Night, event: Bear) -> tuple[list[Guest], list[int]]:
    guests = named_guests(night, event.names) or list(night.guests)
    if event.how == "winnings":
        guests = [guest for guest in guests if guest.net > 0]
    if not guests:
        raise Refusal("Nobody is ahead." if night.guests else "Nobody has played this evening.")
    return guests, [guest.net if event.how == "winnings" else 1 for guest in guests]


def _dues(guests: list[Guest], parts: list[int]) -> list[Line]:
    return [Line("due", part, guest.name) for guest, part in zip(guests, parts, strict=True)]


def _each(night: Night, lines: list[Line]) -> str:
    if len(lines) == 1:
        return lines[0].name
    return listed(f"{line.name} ({night.money(abs(line.amount))})" for line in lines)


def close(night: Night, event: CloseNight) -> Night:
    if night.carry:
        carry = night.money(night.carry)
        raise Refusal(f"{carry} is still in the middle. Play for it, share it out or give it away.")
    if night.gap:
        off, who = night.money(abs(night.gap)), "gets" if night.gap > 0 else "bears"
        raise Refusal(f"The count is off by {off}. Choose who {who} it.")
    for guest in night.seated.values():
        night = cash_out(night, CashOut(guest.name))
    return replace(night, closed=True, must_call=None, hands_left=None, straight_flushes=())

"""Buying chips, for cash that goes into the box or on credit ("owed")."""

from msgspec.structs import replace

from dealerbox.evening.accounts.ledger import post
from dealerbox.evening.amounts import Sentence, check_amount
from dealerbox.evening.chips import added, amount_counted, tally
from dealerbox.evening.events import Arrive, MissedBuyIn, Rebuy, SetPocket, TopUp
from dealerbox.evening.state import Evening, Guest, LedgerLine
from dealerbox.refusal import Refusal


def buy_in(evening: Evening, guest: Guest, event: Arrive) -> Evening:
    """For one who sits down again, the chips that they handed back are netted off those issued."""
    check_amount(event.buy_in, "A buy-in")
    if event.buy_in < evening.minimum_buy_in:
        raise Refusal(f"The minimum buy-in is {evening.money(evening.minimum_buy_in)}.")
    evening = replace(evening, issued=added(evening.issued, guest.returned, -1))
    text = f"{guest.name} buys in for {evening.money(event.buy_in)}, {cash_or_owed(event.owed)}"
    return _buy(evening.with_guest(guest, returned=()), guest, event, event.buy_in, text)


def rebuy(evening: Evening, event: Rebuy) -> Evening:
    guest = evening.at_table(event.name)
    check_amount(event.amount, "A rebuy", least=1)
    return _buy(evening, guest, event, event.amount, rebuy_sentence(evening, event).text)


def rebuy_sentence(evening: Evening, event: Rebuy) -> Sentence:
    name, money = evening.guest(event.name).name, evening.money(event.amount)
    return Sentence(f"{name} rebuys for {money}, {cash_or_owed(event.owed)}", (event.amount,))


def top_up(evening: Evening, event: TopUp) -> Evening:
    """It is never refused for being too low: it may have waited for a hand that the player won."""
    check_amount(event.to, "A stack", least=1)
    guest = evening.at_table(event.name)
    if amount := short_of(evening, guest, event.to):
        return rebuy(evening, Rebuy(guest.name, amount, event.owed))
    return evening


def top_up_sentence(evening: Evening, event: TopUp) -> Sentence:
    guest, to = evening.guest(event.name), evening.money(event.to)
    if amount := short_of(evening, guest, event.to):
        cost = f"{evening.money(amount)}, {cash_or_owed(event.owed)}"
        return Sentence(f"{guest.name} tops up to {to} for {cost}", (event.to, amount))
    return Sentence(f"{guest.name} needs no chips to have {to}", (event.to,))


def short_of(evening: Evening, guest: Guest, stack: int) -> int:
    """What it takes, in whole chips, to bring a guest up to that stack and not past it."""
    missing = max(0, stack - guest.chips)
    return missing - missing % evening.stakes.chip


def _buy(evening: Evening, guest: Guest, event: Arrive | Rebuy, amount: int, text: str) -> Evening:
    if amount % evening.stakes.chip:
        chip = evening.money(evening.stakes.chip)
        raise Refusal(f"{evening.money(amount)} cannot be made from chips of {chip}.")
    amount_counted(evening, amount, event.colours)  # refuses colours that come to another sum
    issued = added(evening.issued, tally(evening, event.colours))
    evening = replace(evening, issued=issued, new_colours=())
    evening = _add_to_totals(evening, guest, amount, owed=event.owed)
    source = LedgerLine("due", -amount, guest.name) if event.owed else LedgerLine("box", -amount)
    return post(evening, "buy-in", text, LedgerLine("chips", amount, guest.name), source)


def missed_buy_in(evening: Evening, event: MissedBuyIn) -> Evening:
    """Record a buy-in late.

    If a count has already found the extra chips or cash, they are on the books as a gap. The buy-in
    then explains that gap, and does not add them a second time.
    """
    guest, amount = evening.guest(event.name), event.amount
    check_amount(amount, "A buy-in", least=1)
    text = missed_buy_in_sentence(evening, event).text
    evening = _add_to_totals(evening, guest, amount, owed=event.owed)
    already_counted = guest.chair is None or guest.off > 0 or evening.chip_gap < 0
    if already_counted:
        if evening.tracked:
            evening = evening.with_guest(guest, off=guest.off - amount)
        chips = LedgerLine("chip_gap", amount)
    else:
        chips = LedgerLine("chips", amount, guest.name)
    cash = LedgerLine("cash_gap" if evening.cash_counted else "box", -amount)
    source = LedgerLine("due", -amount, guest.name) if event.owed else cash
    return post(evening, "buy-in", text, chips, source)


def missed_buy_in_sentence(evening: Evening, event: MissedBuyIn) -> Sentence:
    name, money = evening.guest(event.name).name, evening.money(event.amount)
    text = f"{name} bought {money} earlier, {cash_or_owed(event.owed)}, and it was not recorded"
    return Sentence(text, (event.amount,))


def _add_to_totals(evening: Evening, guest: Guest, amount: int, *, owed: bool) -> Evening:
    paid = guest.paid if owed else guest.paid + amount
    return evening.with_guest(guest, bought=guest.bought + amount, paid=paid)


def cash_or_owed(owed: bool) -> str:
    return "owed" if owed else "cash"


def set_pocket(evening: Evening, event: SetPocket) -> Evening:
    check_amount(event.amount, "The cash in a pocket")
    return evening.with_guest(evening.at_table(event.name), pocket=event.amount)

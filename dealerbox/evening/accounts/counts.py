"""Counting a player's chips, during the evening or as they leave.

The count is always believed. Any difference from what was expected goes to the `chip_gap` account,
for the table to look into when it settles up.

If no hand has been tracked, the box expects nothing of a stack: what a player has beyond their
buy-ins is their winnings. The differences still go to `chip_gap`, where they cancel out once every
stack is counted, but they are not held against anyone as a miscount.
"""

from msgspec.structs import replace

from dealerbox.evening.accounts.ledger import post
from dealerbox.evening.amounts import Sentence
from dealerbox.evening.chips import amount_counted, tally
from dealerbox.evening.events import CashOut, CountChips
from dealerbox.evening.state import Evening, Guest, LedgerLine
from dealerbox.refusal import Refusal


def count_chips(evening: Evening, event: CountChips) -> Evening:
    guest = evening.at_table(event.name)
    over = _stack_counted(evening, event) - guest.chips
    text = count_sentence(evening, event).text
    lines = LedgerLine("chips", over, guest.name), LedgerLine("chip_gap", -over)
    evening = _note_the_way(evening, event)
    return post(_note_count(evening, guest, over), "count", text, *lines)


def count_sentence(evening: Evening, event: CountChips) -> Sentence:
    guest, amount = evening.guest(event.name), _stack_counted(evening, event)
    over = amount - guest.chips
    text = f"{guest.name} counts {evening.money(amount)}, {count_verdict(evening, over, guest.net)}"
    return Sentence(text, (amount, abs(over)) if over else (amount,))


def _stack_counted(evening: Evening, event: CountChips) -> int:
    amount = amount_counted(evening, event.amount, event.colours)
    if amount is None:
        raise Refusal(f"Give {evening.guest(event.name).name}'s chips as a sum or by colour.")
    return amount


def hand_in_chips(evening: Evening, event: CashOut) -> Evening:
    """A leaver's chips become cash that they are due: as counted, or else as expected."""
    guest = evening.guest(event.name)
    worth = amount_counted(evening, event.amount, event.colours)
    if worth is None:
        worth, note = guest.chips, "not counted"
    else:
        note = count_verdict(evening, worth - guest.chips, guest.net)
        evening = _note_count(_note_the_way(evening, event), guest, worth - guest.chips)
    return post(
        evening.with_guest(guest, cashed_out=worth, returned=tally(evening, event.colours)),
        "cash-out",
        f"{guest.name} cashes out {evening.money(worth)}, {note}",
        LedgerLine("chips", -guest.chips, guest.name),
        LedgerLine("due", worth, guest.name),
        LedgerLine("chip_gap", guest.chips - worth),
    )


def recount(evening: Evening, event: CashOut) -> Evening:
    """Correct the count of a guest who has already left."""
    guest, amount = evening.guest(event.name), _stack_recounted(evening, event)
    over, returned = amount - guest.cashed_out, tally(evening, event.colours)
    text = recount_sentence(evening, event).text
    off = guest.off + over if evening.tracked else guest.off
    evening = _note_the_way(evening, event).with_guest(
        guest, cashed_out=amount, returned=returned, off=off, estimated=False
    )
    lines = LedgerLine("due", over, guest.name), LedgerLine("chip_gap", -over)
    return post(evening, "cash-out", text, *lines)


def recount_sentence(evening: Evening, event: CashOut) -> Sentence:
    guest, amount = evening.guest(event.name), _stack_recounted(evening, event)
    text = f"{guest.name} recounts: {evening.money(amount)}, not {evening.money(guest.cashed_out)}"
    return Sentence(text, (amount, guest.cashed_out))


def _stack_recounted(evening: Evening, event: CashOut) -> int:
    amount = amount_counted(evening, event.amount, event.colours)
    if amount is None:
        name = evening.guest(event.name).name
        raise Refusal(f"{name} has already cashed out. A recount needs the new figure.")
    return amount


def _note_the_way(evening: Evening, event: CountChips | CashOut) -> Evening:
    """A count that only agrees with the box's figure says nothing of how this table counts."""
    if event.colours:
        return replace(evening, counts_as_sum=False, new_colours=())
    return replace(evening, counts_as_sum=True) if event.as_sum else evening


def _note_count(evening: Evening, guest: Guest, over: int) -> Evening:
    if not evening.tracked:
        return evening
    agreed_at = guest.agreed_at if over or guest.off else evening.hands
    return evening.with_guest(guest, off=guest.off + over, estimated=False, agreed_at=agreed_at)


def count_verdict(evening: Evening, over: int, net_before: int) -> str:
    """As `over_or_short`, or with no hand tracked: "up $2", "down $1" or "even"."""
    if evening.tracked:
        return over_or_short(evening, over)
    net = net_before + over
    if not net:
        return "even"
    return f"{'up' if net > 0 else 'down'} {evening.money(abs(net))}"


def over_or_short(evening: Evening, over: int) -> str:
    """How a count compares with what was expected: "$2 over", "$1 short" or "as expected"."""
    if not over:
        return "as expected"
    return f"{evening.money(abs(over))} {'over' if over > 0 else 'short'}"

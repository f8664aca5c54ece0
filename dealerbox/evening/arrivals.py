"""People coming, buying chips, moving and going. All of it happens between hands."""

from msgspec.structs import replace

from dealerbox.evening.chips import added, amount_counted, tally
from dealerbox.evening.events import (
    Arrive,
    CashOut,
    ChangeSeat,
    CountChips,
    Counts,
    MissedBuyIn,
    Rebuy,
    SetPocket,
    SitIn,
    SitOut,
)
from dealerbox.evening.ledger import check_amount, post
from dealerbox.evening.names import BOX, HOUSE, clean_name, name_key
from dealerbox.evening.state import Evening, Guest, LedgerLine
from dealerbox.games.format import MOST_SEATS
from dealerbox.refusal import Refusal


def arrive(evening: Evening, event: Arrive) -> Evening:
    name = clean_name(event.name)
    if name_key(name) in (name_key(BOX), name_key(HOUSE)):
        raise Refusal(f"The ledger uses the name {name}. Choose another.")
    guest = evening.find(name)
    if guest and guest.chair is not None:
        raise Refusal(f"{guest.name} is already in seat {guest.chair}. Add an initial to the name.")
    _check_chair(event.chair)
    if sitter := evening.seated.get(event.chair):
        raise Refusal(f"{sitter.name} has seat {event.chair}.")
    check_amount(event.buy_in, "A buy-in")
    if event.buy_in < evening.minimum_buy_in:
        raise Refusal(f"The minimum buy-in is {evening.money(evening.minimum_buy_in)}.")
    if guest is None:
        guest = Guest(name, None, first_buy_in=event.buy_in, first_owed=event.owed)
        evening = replace(evening, guests=(*evening.guests, guest))
    evening = replace(evening, issued=added(evening.issued, guest.returned, -1)).with_guest(
        guest,
        chair=event.chair,
        last_chair=event.chair,
        returned=(),
        owes_big=evening.dead_button and evening.blinds_played,
    )
    return _buy(evening, guest, "buys in", event.buy_in, event.owed, event.colours)


def rebuy(evening: Evening, event: Rebuy) -> Evening:
    guest = evening.at_table(event.name)
    check_amount(event.amount, "A rebuy", least=1)
    return _buy(evening, guest, "rebuys", event.amount, event.owed, event.colours)


def _buy(
    evening: Evening, guest: Guest, verb: str, amount: int, owed: bool, counts: Counts
) -> Evening:
    if amount % evening.stakes.chip:
        chip = evening.money(evening.stakes.chip)
        raise Refusal(f"{evening.money(amount)} cannot be made from chips of {chip}.")
    amount_counted(evening, amount, counts)
    evening = replace(evening, issued=added(evening.issued, tally(evening, counts)))
    evening = evening.with_guest(
        guest, bought=guest.bought + amount, paid=_paid(guest, amount, owed)
    )
    text = f"{guest.name} {verb} for {evening.money(amount)}, {'owed' if owed else 'cash'}"
    source = LedgerLine("due", -amount, guest.name) if owed else LedgerLine("box", -amount)
    return post(evening, "buy-in", text, LedgerLine("chips", amount, guest.name), source)


def missed_buy_in(evening: Evening, event: MissedBuyIn) -> Evening:
    """Chips or cash that a count has already found come out of its gap, and are not added again."""
    guest, amount = evening.guest(event.name), event.amount
    check_amount(amount, "A buy-in", least=1)
    found = guest.chair is None or guest.off > 0 or evening.chip_gap < 0
    evening = evening.with_guest(
        guest,
        bought=guest.bought + amount,
        paid=_paid(guest, amount, event.owed),
        off=guest.off - amount * found,
    )
    chips = LedgerLine("chip_gap", amount) if found else LedgerLine("chips", amount, guest.name)
    cash = LedgerLine("cash_gap" if evening.cash_counted else "box", -amount)
    way = "owed" if event.owed else "cash"
    text = f"{guest.name} bought {evening.money(amount)} earlier, {way}, and it was not recorded"
    source = LedgerLine("due", -amount, guest.name) if event.owed else cash
    return post(evening, "buy-in", text, chips, source)


def _paid(guest: Guest, amount: int, owed: bool) -> int:
    return guest.paid + (0 if owed else amount)


def sit_out(evening: Evening, event: SitOut) -> Evening:
    return evening.with_guest(evening.at_table(event.name), sitting_out=True)


def sit_in(evening: Evening, event: SitIn) -> Evening:
    guest = evening.at_table(event.name)
    waits = event.wait and (guest.owes_big or guest.owes_small)
    return evening.with_guest(guest, sitting_out=False, waits_for_big=waits)


def set_pocket(evening: Evening, event: SetPocket) -> Evening:
    check_amount(event.amount, "The cash in a pocket")
    return evening.with_guest(evening.at_table(event.name), pocket=event.amount)


def change_seat(evening: Evening, event: ChangeSeat) -> Evening:
    guest = evening.at_table(event.name)
    _check_chair(event.chair)
    if guest.chair == event.chair:
        raise Refusal(f"{guest.name} is already in seat {event.chair}.")
    if other := evening.seated.get(event.chair):
        evening = evening.with_guest(other, chair=guest.chair, last_chair=guest.chair)
    return evening.with_guest(guest, chair=event.chair, last_chair=event.chair)


def _check_chair(chair: int) -> None:
    if not 1 <= chair <= MOST_SEATS:
        raise Refusal(f"There is no seat {chair}: they run from 1 to {MOST_SEATS}.")


def count_chips(evening: Evening, event: CountChips) -> Evening:
    guest = evening.at_table(event.name)
    amount = amount_counted(evening, event.amount, event.colours)
    if amount is None:
        raise Refusal(f"Give {guest.name}'s chips as a sum or by colour.")
    over = amount - guest.chips
    text = f"{guest.name} counts {evening.money(amount)}, {_against(evening, over)}"
    lines = LedgerLine("chips", over, guest.name), LedgerLine("chip_gap", -over)
    evening = _counted(evening, guest, over)
    return post(evening, "count", text, *lines)


def cash_out(evening: Evening, event: CashOut) -> Evening:
    """The player is paid on the count. What the box expected matters only to the checks."""
    guest = evening.guest(event.name)
    amount = amount_counted(evening, event.amount, event.colours)
    returned = tally(evening, event.colours)
    if guest.chair is None:
        return _recount(evening, guest, amount, returned)
    over = 0 if amount is None else amount - guest.chips
    worth, note = guest.chips + over, "not counted" if amount is None else _against(evening, over)
    evening = (evening if amount is None else _counted(evening, guest, over)).with_guest(
        guest,
        chair=None,
        cashed_out=worth,
        returned=returned,
        sitting_out=False,
        owes_big=False,
        owes_small=False,
        waits_for_big=False,
    )
    text = f"{guest.name} cashes out {evening.money(worth)}, {note}"
    lines = LedgerLine("chips", -guest.chips, guest.name), LedgerLine("due", worth, guest.name)
    evening = post(evening, "cash-out", text, *lines, LedgerLine("chip_gap", -over))
    return _leave_carry(evening, guest, take=event.take_share)


def _recount(evening: Evening, guest: Guest, amount: int | None, returned: Counts) -> Evening:
    if amount is None:
        raise Refusal(f"{guest.name} has already cashed out. A recount needs the new figure.")
    over = amount - guest.cashed_out
    text = f"{guest.name} recounts: {evening.money(amount)}, not {evening.money(guest.cashed_out)}"
    evening = evening.with_guest(
        guest, cashed_out=amount, returned=returned, off=guest.off + over, estimated=False
    )
    return post(
        evening,
        "cash-out",
        text,
        LedgerLine("due", over, guest.name),
        LedgerLine("chip_gap", -over),
    )


def _counted(evening: Evening, guest: Guest, over: int) -> Evening:
    agreed_at = guest.agreed_at if over or guest.off else evening.hands
    return evening.with_guest(guest, off=guest.off + over, estimated=False, agreed_at=agreed_at)


def _against(evening: Evening, over: int) -> str:
    return (
        f"{evening.money(abs(over))} {'over' if over > 0 else 'short'}" if over else "as expected"
    )


def carry_share(evening: Evening, name: str) -> int:
    """What a leaver may take from the carried pot: an equal part, in whole chips."""
    if evening.guest(name).name not in evening.carry_players:
        return 0
    ways, chip = len(evening.carry_players), evening.stakes.chip
    return evening.carry if ways == 1 else evening.carry // ways // chip * chip


def _leave_carry(evening: Evening, guest: Guest, *, take: bool) -> Evening:
    """When the whole table breaks up, the pot is still everyone's until it is shared out."""
    if not take:
        return evening
    share = carry_share(evening, guest.name)
    others = tuple(name for name in evening.carry_players if name != guest.name)
    evening = replace(evening, carry_players=others)
    if not share:
        return evening
    text = f"{guest.name} takes {evening.money(share)} of the carried pot"
    evening = post(
        evening, "carry", text, LedgerLine("carry", -share), LedgerLine("due", share, guest.name)
    )
    return evening if evening.carry else replace(evening, must_call=None)

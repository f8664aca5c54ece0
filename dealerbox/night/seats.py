"""People coming, buying chips, moving and going. All of it happens between hands."""

from msgspec.structs import replace

from dealerbox.games.format import MOST_SEATS
from dealerbox.night.chips import added, amount_counted, tally
from dealerbox.night.events import (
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
from dealerbox.night.ledger import check_amount, post
from dealerbox.night.names import BOX, HOUSE, clean_name, name_key
from dealerbox.night.state import Guest, Line, Night
from dealerbox.refusal import Refusal


def arrive(night: Night, event: Arrive) -> Night:
    name = clean_name(event.name)
    if name_key(name) in (name_key(BOX), name_key(HOUSE)):
        raise Refusal(f"The ledger uses the name {name}. Choose another.")
    guest = night.find(name)
    if guest and guest.chair is not None:
        raise Refusal(f"{guest.name} is already in seat {guest.chair}. Add an initial to the name.")
    _check_chair(event.chair)
    if sitter := night.seated.get(event.chair):
        raise Refusal(f"{sitter.name} has seat {event.chair}.")
    check_amount(event.buy_in, "A buy-in")
    if event.buy_in < night.minimum_buy_in:
        raise Refusal(f"The minimum buy-in is {night.money(night.minimum_buy_in)}.")
    if guest is None:
        guest = Guest(name, None, first_buy_in=event.buy_in, first_owed=event.owed)
        night = replace(night, guests=(*night.guests, guest))
    night = replace(night, issued=added(night.issued, guest.returned, -1)).with_guest(
        guest,
        chair=event.chair,
        last_chair=event.chair,
        returned=(),
        owes_big=night.dead_button and night.blinds_played,
    )
    return _buy(night, guest, "buys in", event.buy_in, event.owed, event.colours)


def rebuy(night: Night, event: Rebuy) -> Night:
    guest = night.at_table(event.name)
    check_amount(event.amount, "A rebuy", least=1)
    return _buy(night, guest, "rebuys", event.amount, event.owed, event.colours)


def _buy(night: Night, guest: Guest, verb: str, amount: int, owed: bool, counts: Counts) -> Night:
    if amount % night.stakes.chip:
        chip = night.money(night.stakes.chip)
        raise Refusal(f"{night.money(amount)} cannot be made from chips of {chip}.")
    amount_counted(night, amount, counts)
    night = replace(night, issued=added(night.issued, tally(night, counts)))
    night = night.with_guest(guest, bought=guest.bought + amount, paid=_paid(guest, amount, owed))
    text = f"{guest.name} {verb} for {night.money(amount)}, {'owed' if owed else 'cash'}"
    source = Line("due", -amount, guest.name) if owed else Line("box", -amount)
    return post(night, "buy-in", text, Line("chips", amount, guest.name), source)


def missed_buy_in(night: Night, event: MissedBuyIn) -> Night:
    """Chips or cash that a count has already found come out of its gap, and are not added again."""
    guest, amount = night.guest(event.name), event.amount
    check_amount(amount, "A buy-in", least=1)
    found = guest.chair is None or guest.off > 0 or night.chip_gap < 0
    night = night.with_guest(
        guest,
        bought=guest.bought + amount,
        paid=_paid(guest, amount, event.owed),
        off=guest.off - amount * found,
    )
    chips = Line("chip_gap", amount) if found else Line("chips", amount, guest.name)
    cash = Line("cash_gap" if night.cash_counted else "box", -amount)
    way = "owed" if event.owed else "cash"
    text = f"{guest.name} bought {night.money(amount)} earlier, {way}, and it was not recorded"
    source = Line("due", -amount, guest.name) if event.owed else cash
    return post(night, "buy-in", text, chips, source)


def _paid(guest: Guest, amount: int, owed: bool) -> int:
    return guest.paid + (0 if owed else amount)


def sit_out(night: Night, event: SitOut) -> Night:
    return night.with_guest(night.at_table(event.name), sitting_out=True)


def sit_in(night: Night, event: SitIn) -> Night:
    guest = night.at_table(event.name)
    waits = event.wait and (guest.owes_big or guest.owes_small)
    return night.with_guest(guest, sitting_out=False, waits_for_big=waits)


def set_pocket(night: Night, event: SetPocket) -> Night:
    check_amount(event.amount, "The cash in a pocket")
    return night.with_guest(night.at_table(event.name), pocket=event.amount)


def change_seat(night: Night, event: ChangeSeat) -> Night:
    guest = night.at_table(event.name)
    _check_chair(event.chair)
    if guest.chair == event.chair:
        raise Refusal(f"{guest.name} is already in seat {event.chair}.")
    if other := night.seated.get(event.chair):
        night = night.with_guest(other, chair=guest.chair, last_chair=guest.chair)
    return night.with_guest(guest, chair=event.chair, last_chair=event.chair)


def _check_chair(chair: int) -> None:
    if not 1 <= chair <= MOST_SEATS:
        raise Refusal(f"There is no seat {chair}: they run from 1 to {MOST_SEATS}.")


def count_chips(night: Night, event: CountChips) -> Night:
    guest = night.at_table(event.name)
    amount = amount_counted(night, event.amount, event.colours)
    if amount is None:
        raise Refusal(f"Give {guest.name}'s chips as a sum or by colour.")
    over = amount - guest.chips
    text = f"{guest.name} counts {night.money(amount)}, {_against(night, over)}"
    lines = Line("chips", over, guest.name), Line("chip_gap", -over)
    night = _counted(night, guest, over)
    return post(night, "count", text, *lines)


def cash_out(night: Night, event: CashOut) -> Night:
    """The player is paid on the count. What the box expected matters only to the checks."""
    guest = night.guest(event.name)
    amount = amount_counted(night, event.amount, event.colours)
    returned = tally(night, event.colours)
    if guest.chair is None:
        return _recount(night, guest, amount, returned)
    over = 0 if amount is None else amount - guest.chips
    worth, note = guest.chips + over, "not counted" if amount is None else _against(night, over)
    night = (night if amount is None else _counted(night, guest, over)).with_guest(
        guest,
        chair=None,
        cashed_out=worth,
        returned=returned,
        sitting_out=False,
        owes_big=False,
        owes_small=False,
        waits_for_big=False,
    )
    text = f"{guest.name} cashes out {night.money(worth)}, {note}"
    lines = Line("chips", -guest.chips, guest.name), Line("due", worth, guest.name)
    night = post(night, "cash-out", text, *lines, Line("chip_gap", -over))
    return _leave_carry(night, guest, take=event.take_share)


def _recount(night: Night, guest: Guest, amount: int | None, returned: Counts) -> Night:
    if amount is None:
        raise Refusal(f"{guest.name} has already cashed out. A recount needs the new figure.")
    over = amount - guest.cashed_out
    text = f"{guest.name} recounts: {night.money(amount)}, not {night.money(guest.cashed_out)}"
    night = night.with_guest(
        guest, cashed_out=amount, returned=returned, off=guest.off + over, estimated=False
    )
    return post(night, "cash-out", text, Line("due", over, guest.name), Line("chip_gap", -over))


def _counted(night: Night, guest: Guest, over: int) -> Night:
    agreed_at = guest.agreed_at if over or guest.off else night.hands
    return night.with_guest(guest, off=guest.off + over, estimated=False, agreed_at=agreed_at)


def _against(night: Night, over: int) -> str:
    return f"{night.money(abs(over))} {'over' if over > 0 else 'short'}" if over else "as expected"


def carry_share(night: Night, name: str) -> int:
    """What a leaver may take from the carried pot: an equal part, in whole chips."""
    if night.guest(name).name not in night.carry_players:
        return 0
    ways, chip = len(night.carry_players), night.stakes.chip
    return night.carry if ways == 1 else night.carry // ways // chip * chip


def _leave_carry(night: Night, guest: Guest, *, take: bool) -> Night:
    """When the whole table breaks up, the pot is still everyone's until it is shared out."""
    if not take:
        return night
    share = carry_share(night, guest.name)
    others = tuple(name for name in night.carry_players if name != guest.name)
    night = replace(night, carry_players=others)
    if not share:
        return night
    text = f"{guest.name} takes {night.money(share)} of the carried pot"
    night = post(night, "carry", text, Line("carry", -share), Line("due", share, guest.name))
    return night if night.carry else replace(night, must_call=None)

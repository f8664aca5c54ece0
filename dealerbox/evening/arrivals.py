"""Arriving, leaving and closing the evening. Each changes both a chair and the accounts."""

from msgspec.structs import replace

from dealerbox.evening.accounts import buy_ins, carried_pot, counts
from dealerbox.evening.events import Arrive, CashOut, CloseEvening
from dealerbox.evening.names import BOX, HOUSE, clean_name, name_key
from dealerbox.evening.state import Evening, Guest
from dealerbox.refusal import Refusal
from dealerbox.seating import chairs
from dealerbox.seating.last_orbit import call_off_last_orbit


def arrive(evening: Evening, event: Arrive) -> Evening:
    name = clean_name(event.name)
    if name_key(name) in (name_key(BOX), name_key(HOUSE)):
        raise Refusal(f"The ledger uses the name {name}. Choose another.")
    guest = evening.find(name)
    if guest is None:
        guest = Guest(name, None, first_buy_in=event.buy_in, first_owed=event.owed)
        evening = replace(evening, guests=(*evening.guests, guest))
    evening = evening.with_seating(chairs.sit_down(evening.seating, guest.name, event.chair))
    return buy_ins.buy_in(evening, guest, event)


def cash_out(evening: Evening, event: CashOut) -> Evening:
    """For a guest who has already left, this corrects the count of their chips."""
    guest = evening.guest(event.name)
    if guest.chair is None:
        return counts.recount(evening, event)
    evening = counts.hand_in_chips(evening, event)
    if event.take_share:
        evening = carried_pot.take_share(evening, guest.name)
    return evening.with_seating(chairs.leave(evening.seating, guest.name))


def close(evening: Evening, event: CloseEvening) -> Evening:
    if evening.carry:
        carry = evening.money(evening.carry)
        raise Refusal(f"{carry} is still in the middle. Play for it, share it out or give it away.")
    if evening.gap:
        off, who = evening.money(abs(evening.gap)), "gets" if evening.gap > 0 else "bears"
        raise Refusal(f"The count is off by {off}. Choose who {who} it.")
    for guest in evening.seated.values():
        evening = cash_out(evening, CashOut(guest.name))
    evening = evening.with_seating(call_off_last_orbit(evening.seating))
    return replace(evening, closed=True, must_call=None, straight_flushes=())

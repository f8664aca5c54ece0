"""The events that change only the seating. Their rules are in `dealerbox.seating`.

An event may spell a name in any case, so each handler first finds the name as it is kept.
"""

from dealerbox.evening.events import ChangeSeat, LastOrbit, SetDealer, SitIn, SitOut
from dealerbox.evening.state import Evening
from dealerbox.seating import chairs, deals
from dealerbox.seating.last_orbit import call_last_orbit, call_off_last_orbit


def sit_out(evening: Evening, event: SitOut) -> Evening:
    name = evening.at_table(event.name).name
    return evening.with_seating(chairs.sit_out(evening.seating, name))


def sit_in(evening: Evening, event: SitIn) -> Evening:
    name = evening.at_table(event.name).name
    return evening.with_seating(chairs.sit_in(evening.seating, name, wait_for_big=event.wait))


def change_seat(evening: Evening, event: ChangeSeat) -> Evening:
    name = evening.at_table(event.name).name
    return evening.with_seating(chairs.change_seat(evening.seating, name, event.chair))


def set_dealer(evening: Evening, event: SetDealer) -> Evening:
    name = evening.at_table(event.name).name
    return evening.with_seating(deals.set_dealer(evening.seating, name))


def last_orbit(evening: Evening, event: LastOrbit) -> Evening:
    if not event.on:
        return evening.with_seating(call_off_last_orbit(evening.seating))
    redeal_due = evening.must_call is not None and evening.carry > 0
    return evening.with_seating(call_last_orbit(evening.seating, redeal_due=redeal_due))

"""What lasts from one evening to the next, as the events that start the new one."""

from dealerbox.evening import events as e
from dealerbox.evening.paying.plans import left_unsettled
from dealerbox.evening.state import Evening
from dealerbox.evening.suggestions import usual_buy_in, usual_stack
from dealerbox.games.format import MOST_SEATS
from dealerbox.seating.chairs import allot_chairs


def opening(previous: Evening | None) -> tuple[e.EveningEvent, ...]:
    """Last time's settings, jackpots and debts. Cash that was not paid out is still in the box."""
    if previous is None:
        return ()
    events: list[e.EveningEvent] = [
        e.SetHouse(previous.preset, previous.rules),
        e.SetStakes(previous.stakes),
    ]
    if previous.colours:
        events.append(e.SetColours(previous.colours))
    if previous.minimum_buy_in:
        events.append(e.SetMinimum(previous.minimum_buy_in))
    events += [e.FundJackpot(amount, name) for name, amount in previous.jackpots]
    unsettled = left_unsettled(previous)
    if unsettled.debts or unsettled.left_open:
        events.append(unsettled)
    return tuple(events)


def same_again(
    previous: Evening | None, tonight: Evening | None = None
) -> tuple[e.EveningEvent, ...]:
    """Seat last time's players at an empty table, in their old chairs where that is possible.

    Whoever was seated and never dealt in did not come, and is left out. If the stakes have changed
    for `tonight`, everyone buys in for the usual amount at the new ones.
    """
    if previous is None:
        return ()
    played = previous.cash_players
    came = [guest for guest in played if previous.played_by(guest)] or played
    guests, tonight = came[:MOST_SEATS], tonight or previous
    events: list[e.EveningEvent] = []
    for chair, name in allot_chairs({guest.name: guest.last_chair for guest in guests}).items():
        guest = previous.guest(name)
        buy_in = guest.first_buy_in if tonight.stakes == previous.stakes else usual_buy_in(tonight)
        buy_in = max(buy_in, tonight.minimum_buy_in)
        buy_in += -buy_in % tonight.stakes.chip  # up to a whole number of chips
        stack = usual_stack(tonight, buy_in)
        events.append(e.Arrive(guest.name, chair, buy_in, guest.first_owed, stack))
    events += [e.SetHost(guest.name) for guest in guests if guest.name == previous.host]
    return tuple(events)

"""What lasts from one evening to the next, as the events that start the new one."""

from dealerbox.evening import events as e
from dealerbox.evening.state import Evening
from dealerbox.evening.suggestions import usual_buy_in, usual_stack
from dealerbox.games.format import MOST_SEATS
from dealerbox.seating.rotation import clockwise


def opening(previous: Evening | None) -> tuple[e.EveningEvent, ...]:
    """A jackpot's cash is taken to have stayed in the box."""
    if previous is None:
        return ()
    events: list[e.EveningEvent] = [
        e.SetHouse(previous.preset, previous.rules),
        e.SetStakes(previous.stakes),
    ]
    events += [e.SetColours(previous.colours)] * bool(previous.colours)
    events += [e.SetMinimum(previous.minimum_buy_in)] * bool(previous.minimum_buy_in)
    events += [e.FundJackpot(amount, name) for name, amount in previous.jackpots]
    return tuple(events)


def same_again(
    previous: Evening | None, tonight: Evening | None = None
) -> tuple[e.EveningEvent, ...]:
    """Last time's players at an empty table. Of two who had one chair, the later moves left.

    If the stakes have changed for `tonight`, everyone buys in for the usual amount at the new ones.
    """
    if previous is None:
        return ()
    guests, tonight = previous.guests[:MOST_SEATS], tonight or previous
    chairs = {guest.last_chair: guest for guest in reversed(guests)}
    for guest in guests:
        if guest not in chairs.values():
            free = set(range(1, MOST_SEATS + 1)) - set(chairs)
            chairs[clockwise(free, guest.last_chair)[0]] = guest
    events: list[e.EveningEvent] = []
    for chair, guest in sorted(chairs.items()):
        buy_in = guest.first_buy_in if tonight.stakes == previous.stakes else usual_buy_in(tonight)
        buy_in = max(buy_in, tonight.minimum_buy_in)
        buy_in += -buy_in % tonight.stakes.chip
        stack = usual_stack(tonight, buy_in)
        events.append(e.Arrive(guest.name, chair, buy_in, guest.first_owed, stack))
    events += [e.SetHost(guest.name) for guest in guests if guest.name == previous.host]
    return tuple(events)

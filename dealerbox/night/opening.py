"""What lasts from one evening to the next, as the events that start the new one."""

from dealerbox.games.format import MOST_SEATS
from dealerbox.night import events as e
from dealerbox.night.rotation import clockwise
from dealerbox.night.state import Night


def opening(previous: Night | None) -> tuple[e.NightEvent, ...]:
    """A jackpot's cash is taken to have stayed in the box."""
    if previous is None:
        return ()
    events: list[e.NightEvent] = [
        e.SetHouse(previous.preset, previous.rules),
        e.SetStakes(previous.stakes),
    ]
    events += [e.SetColours(previous.colours)] * bool(previous.colours)
    events += [e.SetMinimum(previous.minimum_buy_in)] * bool(previous.minimum_buy_in)
    events += [e.FundJackpot(amount, name) for name, amount in previous.jackpots]
    return tuple(events)


def same_again(previous: Night | None) -> tuple[e.NightEvent, ...]:
    """Last time's players at an empty table. Of two who had one chair, the later moves left."""
    if previous is None:
        return ()
    guests, chip = previous.guests[:MOST_SEATS], previous.stakes.chip
    chairs = {guest.last_chair: guest for guest in reversed(guests)}
    for guest in guests:
        if guest not in chairs.values():
            free = set(range(1, MOST_SEATS + 1)) - set(chairs)
            chairs[clockwise(free, guest.last_chair)[0]] = guest
    events: list[e.NightEvent] = []
    for chair, guest in sorted(chairs.items()):
        buy_in = max(guest.first_buy_in, previous.minimum_buy_in)
        events.append(e.Arrive(guest.name, chair, buy_in + -buy_in % chip, guest.first_owed))
    events += [e.SetHost(guest.name) for guest in guests if guest.name == previous.host]
    return tuple(events)

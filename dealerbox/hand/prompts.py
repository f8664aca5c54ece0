"""What a hand is waiting for, in a dealer's words."""

from typing import assert_never

from dealerbox.hand.options import (
    Betting,
    Choosing,
    Dealing,
    Discarding,
    Options,
    Over,
    Passing,
    Showing,
    Staking,
    Turning,
)
from dealerbox.hand.state import Hand
from dealerbox.words import counted, listed


def awaited(hand: Hand, options: Options) -> str:
    """A clause without a full stop: "Ann is to act"."""
    match options:
        case Dealing(owed=owed):
            first = owed[0]
            who = "the board" if first.seat is None else hand.name(first.seat)
            return f"{who} is owed {counted(len(first.faces), 'card')}"
        case Betting(seat=seat):
            return f"{hand.name(seat)} is to {'bring it in' if options.bring_in else 'act'}"
        case Discarding(seat=seat):
            return f"{hand.name(seat)} is to discard{'' if options.least else ' or stand pat'}"
        case Passing():
            return f"everyone is to pass {counted(options.count, 'card')} to the {options.to}"
        case Turning(seats=seats):
            names = [hand.name(seat) for seat in seats if seat is not None]
            return f"{listed(names) or 'the dealer'} must turn a card up"
        case Choosing(seats=seats):
            return f"{listed(map(hand.name, seats if options.secret else seats[:1]))} must choose"
        case Showing():
            return "it is the showdown"
        case Staking(spots=spots):
            return f"{listed(hand.name(spot.seat) for spot in spots)} must stake or sit out"
        case Over():
            return "the hand is over"
        case _:
            assert_never(options)

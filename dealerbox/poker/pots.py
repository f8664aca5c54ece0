"""The main pot and the side pots.

A player who has bet all their chips (is "all-in") can win from each opponent only as much as they
put in themselves. What the others bet beyond that makes a side pot. A player who has folded
starts no side pot, whatever they put in.
"""

from math import inf

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.hand import ending
from dealerbox.hand.result import Result
from dealerbox.hand.state import Hand

_STAYED = ("in", "mucked")


class Pot(Struct, frozen=True):
    amount: int
    seats: tuple[int, ...]  # who may win it; one who mucks at the showdown is still listed


def build(hand: Hand) -> tuple[Pot, ...]:
    """The pots as they stand, this round's bets included, the main pot first."""
    if all([seat.stack for seat in hand.seats]):  # noqa: C419 (a list is quicker at this size)
        return (Pot(hand.pot, tuple([n for n, s in enumerate(hand.seats) if s.status in _STAYED])),)
    reach = {n: _reach(hand, n) for n, s in enumerate(hand.seats) if s.status in _STAYED}
    levels = sorted(set(reach.values()))
    pots: list[Pot] = []
    below = 0
    for level in levels:
        ante, paid = (inf, inf) if level == levels[-1] else level
        within = hand.setup.carried + sum(
            [int(min(s.ante, ante) + min(s.paid, paid)) + s.dead for s in hand.seats]
        )
        if within > below or not pots:
            pots.append(Pot(within - below, tuple([n for n in reach if reach[n] >= level])))
        below = within
    return tuple(pots)


def pot_name(index: int, count: int) -> str:
    if count == 1:
        return "Pot"
    return "Main pot" if not index else "Side pot" if count == 2 else f"Side pot {index}"


def pot_name_in_a_sentence(index: int, count: int) -> str:
    """ "the main pot", but "side pot 2"."""
    name = pot_name(index, count).lower()
    numbered = index > 0 and count > 2
    return name if numbered else f"the {name}"


def return_uncalled(hand: Hand) -> Hand:
    """Give back the part of a bet, or of an ante, that nobody matched."""
    paid = [seat.paid for seat in hand.seats]
    second, top = sorted(paid)[-2:]
    if top > second:
        hand = _give_back(hand, paid.index(top), paid=top - second)
    if hand.setup.trim_antes and not hand.rounds and any(seat.ante for seat in hand.seats):
        full = [n for n in range(len(hand.seats)) if not _short_of_ante(hand, n)]
        if len(full) == 1:
            matched = max(s.ante for n, s in enumerate(hand.seats) if n != full[0])
            hand = _give_back(hand, full[0], ante=max(0, hand.seats[full[0]].ante - matched))
    return hand


def return_unwinnable(hand: Hand) -> Hand:
    """If all who stayed in are all-in, what the others put in beyond them goes back."""
    stayed = [n for n, seat in enumerate(hand.seats) if seat.status in _STAYED]
    if not stayed or hand.seats[stayed[0]].stack:
        return hand
    ante, paid = max(_reach(hand, number) for number in stayed)
    for number, seat in enumerate(hand.seats):
        over = int(max(0, seat.paid - paid)), int(max(0, seat.ante - ante))
        hand = _give_back(hand, number, paid=over[0], ante=over[1])
    return hand


def carry_over(hand: Hand, why: str) -> Hand:
    """End a hand that nobody wins, and leave its pot for the next."""
    nothing = (0,) * len(hand.seats)
    result = Result(nothing, nothing, carry=hand.pot, again=True)
    return ending.finish(hand, result, nothing, [ending.closing_note(why)])


def _short_of_ante(hand: Hand, number: int) -> bool:
    seat = hand.seats[number]
    return seat.ante < hand.setup.players[number].ante and not seat.stack + seat.paid


def _reach(hand: Hand, number: int) -> tuple[float, float]:
    """How much of each opponent's ante, and of their bets, this seat can win."""
    seat = hand.seats[number]
    if seat.stack:
        return inf, inf
    if hand.setup.trim_antes and _short_of_ante(hand, number):
        return seat.ante, 0
    return inf, seat.paid


def _give_back(hand: Hand, number: int, *, paid: int = 0, ante: int = 0) -> Hand:
    if not paid + ante:
        return hand
    seat = hand.seats[number]
    seat = replace(
        seat, stack=seat.stack + paid + ante, paid=seat.paid - paid, ante=seat.ante - ante
    )
    returned = (*hand.returned, (number, paid + ante))
    return replace(hand, seats=hand.seating(number, seat), returned=returned)

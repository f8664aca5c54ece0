"""Ending a hand: paying its chips out, or giving them all back."""

from collections.abc import Sequence

from msgspec.structs import replace

from dealerbox.hand.announcement import Announcement
from dealerbox.hand.result import Result
from dealerbox.hand.state import Hand


def closing_note(text: str, *amounts: int) -> Announcement:
    """A note for the result. `amounts` are the sums of money that the text mentions."""
    return Announcement(text, winner=True, kind="closing_note", amounts=amounts)


def finish(hand: Hand, result: Result, gains: Sequence[int], notes: Sequence[Announcement]) -> Hand:
    """Add each seat's gain to its stack, and complete the result with the nets and the notes."""
    hand = _with_chips_set_aside(hand)
    seats = tuple(
        [replace(s, stack=s.stack + g) if g else s for s, g in zip(hand.seats, gains, strict=True)]
    )
    net = [seat.stack - p.stack for seat, p in zip(seats, hand.setup.players, strict=True)]
    result = replace(
        result,
        net=tuple(net),
        returned=hand.returned,
        estimated=hand.estimated,
        notes=tuple([note.text for note in notes]),
    )
    return replace(
        hand,
        seats=seats,
        result=result,
        closing_notes=tuple(notes),
        waiting=(),
        round=None,
        board_owed=0,
    )


def void(hand: Hand, why: str) -> Hand:
    """End the hand as if it had never been dealt."""
    hand = _with_chips_set_aside(hand)
    back = [p.stack - s.stack for p, s in zip(hand.setup.players, hand.seats, strict=True)]
    result = Result((), (0,) * len(back), carry=hand.setup.carried, again=True, void=True)
    hand = replace(hand, returned=(), estimated=False, protected=())
    return finish(hand, result, back, [closing_note(why)])


def take_back(hand: Hand) -> Hand:
    """A hand that is over, as it stood just before its pots were paid."""
    seats = tuple(
        replace(seat, stack=0 if number in hand.protected else player.stack - seat.put_in)
        for number, (seat, player) in enumerate(zip(hand.seats, hand.setup.players, strict=True))
    )
    return replace(hand, seats=seats, result=None, closing_notes=(), named=(), outcomes=())


def _with_chips_set_aside(hand: Hand) -> Hand:
    for seat in hand.protected:
        hand = hand.with_seat(seat, stack=hand.seats[seat].stack + hand.set_aside(seat))
    return hand

"""What the engine needs from each kind of step."""

from collections.abc import Callable
from typing import Any, NamedTuple

from dealerbox.hand.events import Choose, Event
from dealerbox.hand.options import Choosing, Options, Pick
from dealerbox.hand.state import Hand
from dealerbox.refusal import Refusal
from dealerbox.words import listed


class NotNow(Exception):
    """The event does not belong to this step. The engine says what is awaited instead."""


def _waiting(hand: Hand) -> bool:
    return bool(hand.waiting)


def _unchanged(hand: Hand, step: object) -> Hand:
    return hand


class Stage(NamedTuple):
    """The rules of one kind of step. The `Any` is the step, of the class that the stage is for."""

    begin: Callable[[Hand, Any], Hand]  # called once, when the hand reaches the step
    options: Callable[[Hand, Any], Options]  # what may happen now
    apply: Callable[[Hand, Any, Event], Hand]  # may raise `NotNow` or a `Refusal`
    end: Callable[[Hand, Any], Hand] = _unchanged  # called once, when it is no longer busy
    busy: Callable[[Hand], bool] = _waiting  # whether it still needs an event


def picked(hand: Hand, choosing: Choosing, event: Event) -> tuple[int, Pick]:
    """For a stage that offers a choice: who chose, and what. Any other event is turned away."""
    seats = choosing.seats if choosing.secret else choosing.seats[:1]
    if not isinstance(event, Choose) or event.seat not in seats:
        raise NotNow
    for pick in choosing.picks:
        if pick.choice == event.choice:
            return event.seat, pick
    allowed = listed([pick.choice for pick in choosing.picks], "or")
    raise Refusal(f"{hand.name(event.seat)} may choose {allowed}, not {event.choice!r}.")

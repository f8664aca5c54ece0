"""What the engine needs from each kind of step."""

from collections.abc import Callable
from typing import Any, NamedTuple

from dealerbox.hand.events import Event
from dealerbox.hand.options import Options
from dealerbox.hand.state import Hand


class NotNow(Exception):
    """The event does not belong to this step. The engine says what is awaited instead."""


def _waiting(hand: Hand) -> bool:
    return bool(hand.waiting)


def _unchanged(hand: Hand, step: object) -> Hand:
    return hand


class Stage(NamedTuple):
    """The rules of one kind of step. Each function also gets the step, typed as it likes."""

    begin: Callable[[Hand, Any], Hand]
    options: Callable[[Hand, Any], Options]
    apply: Callable[[Hand, Any, Event], Hand]
    end: Callable[[Hand, Any], Hand] = _unchanged
    busy: Callable[[Hand], bool] = _waiting

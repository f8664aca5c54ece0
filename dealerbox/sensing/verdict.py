"""What the evidence comes to, for one step of the hand."""

from collections.abc import Sequence

from msgspec import Struct

from dealerbox.hand.events import Event
from dealerbox.play.commands import Play, Together
from dealerbox.present.controls.actions import Button, Menu
from dealerbox.sensing.marks import UsedUp


class Verdict(Struct, frozen=True):
    """With nothing in it: wait for more evidence."""

    commit: Play | None = None  # what is now certain
    used: UsedUp = UsedUp()  # if that ends the step
    provisional: tuple[Event, ...] = ()  # the likeliest reading of what is not yet certain
    guessed: tuple[int, ...] = ()  # the seats whose provisional amounts are only guesses
    question: Menu | None = None
    shortcuts: tuple[Button, ...] = ()  # offered beside the usual buttons, without asking


WAIT = Verdict()


def commit(events: Sequence[Event], used: UsedUp = WAIT.used, label: str = "") -> Verdict:
    if not events:
        return WAIT
    return Verdict(Together(tuple(events), label) if events[1:] else events[0], used)

"""All that may leave the box: a table's public view, and how the evening's money stands.

The table is never asked to send anything. Whoever wants a report looks at its latest frame, from
their own thread, so no reader can hold a tap up.
"""

from collections.abc import Callable
from typing import Literal

import msgspec
from msgspec import Struct

from dealerbox.night import Guest, Night, settlement
from dealerbox.refusal import Refusal
from dealerbox.table.table import Frame
from dealerbox.view.model import View

MOST_NAME_LETTERS = 40


class Outcome(Struct, frozen=True):
    name: str
    bought: str
    net: str  # with its sign
    trend: Literal["up", "down", "even"]
    seated: bool


class Evening(Struct, frozen=True):
    """As it stood before the live hand."""

    hands: int
    closed: bool
    players: tuple[Outcome, ...]  # the biggest winner first
    payments: tuple[str, ...]
    notes: tuple[str, ...]


class Report(Struct, frozen=True):
    format: Literal[1]
    table: str
    view: View
    evening: Evening


class Reporter:
    """One table's latest report. Safe from any thread; each frame is encoded about once."""

    def __init__(self, name: str, frame: Callable[[], Frame]) -> None:
        self.name, self._frame = table_name(name), frame
        self._made: tuple[Frame, Evening, bytes] | None = None

    def json(self) -> bytes:
        frame, made = self._frame(), self._made
        if made is None or made[0] is not frame:
            money = made[1] if made and made[0].night is frame.night else evening(frame.night)
            encoded = msgspec.json.encode(Report(1, self.name, frame.view, money))
            self._made = made = (frame, money, encoded)
        return made[2]


def table_name(text: str) -> str:
    name = " ".join(text.split())
    if not 0 < len(name) <= MOST_NAME_LETTERS or not name.isprintable():
        raise Refusal(f"A table's name is 1 to {MOST_NAME_LETTERS} letters, digits or signs.")
    return name


def evening(night: Night) -> Evening:
    plan = settlement(night)
    players = [_outcome(night, guest) for guest in sorted(night.guests, key=lambda g: -g.net)]
    return Evening(night.hands, night.closed, tuple(players), plan.lines, plan.notes)


def _outcome(night: Night, guest: Guest) -> Outcome:
    sign = "+" if guest.net > 0 else "−" if guest.net < 0 else ""
    return Outcome(
        guest.name,
        night.money(guest.bought),
        "~" * guest.estimated + sign + night.money(abs(guest.net)),
        "up" if guest.net > 0 else "down" if guest.net < 0 else "even",
        guest.chair is not None,
    )

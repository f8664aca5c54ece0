"""What a screen is offered: buttons, and what each one does.

An action is a command to submit, or something more to ask first, whose `then` turns the answer
into the next action. So a screen needs to know these few forms, and nothing of poker.
"""

from collections.abc import Callable
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.cards import RANKS, Card
from dealerbox.money import Currency
from dealerbox.play.commands import Command

Tone: TypeAlias = Literal["plain", "fold", "call", "raise"]
PageName: TypeAlias = Literal["call", "why", "players", "rebuy", "settle", "log", "sensors"]


class Button(Struct, frozen=True):
    label: str
    action: "Action | None"  # None: shown in its place, but not to be pressed
    detail: str = ""
    tone: Tone = "plain"


class Menu(Struct, frozen=True):
    title: str
    buttons: tuple[Button, ...]
    text: str = ""


class AskAmount(Struct, frozen=True):
    title: str
    currency: Currency
    least: int
    most: int
    then: Callable[[int], "Action"]
    presets: tuple[tuple[str, int], ...] = ()
    text: str = ""


class AskCards(Struct, frozen=True):
    """One card for each label. Only public cards are ever `taken`."""

    title: str
    labels: tuple[str, ...]
    then: Callable[[tuple[Card, ...]], "Action"]
    taken: frozenset[Card] = frozenset()
    ranks: str = RANKS
    jokers: int = 0  # how many may still be picked
    may_skip: bool = False  # a card may be left as "??"


class AskSeats(Struct, frozen=True):
    """One or more of these seats, each with its player's name."""

    title: str
    seats: tuple[tuple[int, str], ...]
    then: Callable[[tuple[int, ...]], "Action"]


class Later(Struct, frozen=True):
    """An action that is worked out only when its button is pressed. It may be refused."""

    build: Callable[[], "Action"]


class Go(Struct, frozen=True):
    page: PageName


Action: TypeAlias = Command | Menu | AskAmount | AskCards | AskSeats | Later | Go


class SeatControls(Struct, frozen=True):
    tap: Action | None = None  # a tap on the seat
    fold: Button | None = None  # a small button on it, to fold or muck ahead of its turn


class Controls(Struct, frozen=True):
    undo: Button
    main: tuple[Button, ...]  # when there are three, always fold, call and raise, in that order
    fix: Button
    extra: tuple[Button, ...] = ()  # up to four shortcuts
    seats: tuple[tuple[int, SeatControls], ...] = ()  # by chair
    question: Menu | None = None  # from the sensors; the other controls still work
    hint: str = ""  # beside the shortcuts, where no notice can hide it


def leading_to(action: Action, finish: Callable[[Command], Action]) -> Action:
    """The same questions, but the command that they end in is handed to `finish`."""
    match action:
        case Menu():
            buttons = [
                replace(b, action=leading_to(b.action, finish)) if b.action else b
                for b in action.buttons
            ]
            return replace(action, buttons=tuple(buttons))
        case AskAmount() | AskCards() | AskSeats():
            then: Callable[..., Action] = action.then
            return replace(action, then=lambda answer: leading_to(then(answer), finish))
        case Later():
            return Later(lambda: leading_to(action.build(), finish))
        case Go():
            return action
    return Later(lambda: finish(action))

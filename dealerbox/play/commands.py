"""What a person or a sensor may ask of the table: any event, or one of these shortcuts."""

from typing import Literal, TypeAlias

from msgspec import Struct

from dealerbox.evening import EveningEvent
from dealerbox.games.call import GameCall
from dealerbox.storage.journal import AnyEvent, Step


class NextHand(Struct, frozen=True):
    call: GameCall
    sitting_out: tuple[str, ...] = ()  # just this hand, where the deck cannot serve everyone


class SkipTo(Struct, frozen=True):
    """The turn has reached this seat, so everyone before it checked or called."""

    seat: int


class CallRound(Struct, frozen=True):
    """Everyone still to act checked or called."""


class DealRest(Struct, frozen=True):
    """Every card that is owed has been dealt, though nobody has said what they are."""


class ShowHeld(Struct, frozen=True):
    """A player shows the cards that the sensors saw them get."""

    seat: int


class Answer(Struct, frozen=True):
    """A reply to the sensors' question that is not itself a move."""

    key: str


class Together(Struct, frozen=True):
    """Several commands as one step, all or none."""

    commands: tuple["Play", ...]
    label: str = ""


class Undo(Struct, frozen=True):
    pass


class Rewrite(Struct, frozen=True):
    """Replace the latest steps. `corrections` works these out."""

    drops: int
    steps: tuple[Step, ...]
    note: str


class NewEvening(Struct, frozen=True):
    """Begin another evening, once this one is closed."""

    same_players: bool = False


Play: TypeAlias = AnyEvent | NextHand | SkipTo | CallRound | DealRest | ShowHeld | Together
Command: TypeAlias = Play | Answer | Undo | Rewrite | NewEvening


Sender: TypeAlias = Literal["touchscreen", "sensors", "program"]


class Request(Struct, frozen=True):
    """A command, with who sent it and what they were looking at."""

    command: Command
    sender: Sender
    revision: int | None = None  # of the view that it answers; None if it is for whatever is now


def names_its_player(command: Command) -> bool:
    """True of a buy-in, say: it means the same whenever it comes, which "call" does not."""
    return isinstance(command, EveningEvent)


def as_play(command: Command) -> Play:
    """For a command that is to be a part of a step."""
    assert not isinstance(command, Answer | Undo | Rewrite | NewEvening)
    return command

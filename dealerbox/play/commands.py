"""What a person or a sensor may ask of the table: any event, or one of these shortcuts."""

from typing import Literal, TypeAlias

from msgspec import Struct

from dealerbox.evening import EveningEvent
from dealerbox.games.call import GameCall
from dealerbox.hand.announcement import Announcement
from dealerbox.storage.journal import AnyEvent, Step


class _Tagged(Struct, frozen=True, tag_field="type"):
    """Commands encode as JSON, and share one set of tags with the events."""


class NextHand(_Tagged, frozen=True, tag="NextHand"):
    call: GameCall
    sitting_out: tuple[str, ...] = ()  # just this hand, where the deck cannot serve everyone


class SkipTo(_Tagged, frozen=True, tag="SkipTo"):
    """The turn has reached this seat, so everyone before it checked or called."""

    seat: int


class CallRound(_Tagged, frozen=True, tag="CallRound"):
    """Everyone still to act checked or called."""


class FoldTo(_Tagged, frozen=True, tag="FoldTo"):
    """The turn has reached this seat, and nobody before it put chips in: they folded or checked."""

    seat: int


class FoldRound(_Tagged, frozen=True, tag="FoldRound"):
    """Nobody still to act put chips in: they folded or, with nothing to call, checked."""


class DealRest(_Tagged, frozen=True, tag="DealRest"):
    """Every card that is owed has been dealt, though nobody has said what they are."""


class ShowHeld(_Tagged, frozen=True, tag="ShowHeld"):
    """A player shows the cards that the sensors read at their seat."""

    seat: int


AnswerKey: TypeAlias = Literal[
    "not-yet",  # the step under way is not over, whatever was sensed
    "round-over",  # the round of betting is
    "total",  # `amount` is the most that two or more players each put in
    "stays",  # `seat` has not folded
    "opened",  # `seat` made the round's first bet
    "folded",  # it has
    "folded-after",  # it has, after putting in `amount`
    "redeal",  # there was a misdeal, and the cards now on the felt are the second deal
    "play-on",  # there was not
    "later",  # the unknown cards are to be left until they matter
    "board-stands",  # the board on the screen is right
    "board-face-up",  # every card that lies on the board is face up
    "laid-face-up",  # so was the card that lay for long on the public reader
    "missed-reader",  # the up-card of `seat` is the one of this street that was not read
    "just-dealt",
    "laid",  # the card on the public reader is from the hand of `seat`
]


class Answer(_Tagged, frozen=True, tag="Answer"):
    """A reply to the sensors' question that is not itself a move."""

    key: AnswerKey
    seat: int | None = None
    amount: int | None = None


class Together(_Tagged, frozen=True, tag="Together"):
    """Several commands as one step, all or none."""

    commands: tuple["Play", ...]
    label: str = ""


class Undo(_Tagged, frozen=True, tag="Undo"):
    pass


class Rewrite(_Tagged, frozen=True, tag="Rewrite"):
    """Replace the latest steps. `corrections` works these out."""

    drops: int
    steps: tuple[Step, ...]
    note: str
    speech: tuple[Announcement, ...] = ()  # what the voice is to say of it


class NewEvening(_Tagged, frozen=True, tag="NewEvening"):
    """Begin another evening, once this one is closed."""

    same_players: bool = False


class RunClock(_Tagged, frozen=True, tag="RunClock"):
    """Start the tournament clock, or pause it. No command to the clock is a step for Undo."""

    running: bool = True


class AddTime(_Tagged, frozen=True, tag="AddTime"):
    seconds: int  # below zero, taken off


class StepLevel(_Tagged, frozen=True, tag="StepLevel"):
    """To the start of the next level or break, or of the one before."""

    forward: bool = True


class CallClock(_Tagged, frozen=True, tag="CallClock"):
    """Give a slow player thirty seconds, or stop counting them."""

    on: bool = True


ClockCommand: TypeAlias = RunClock | AddTime | StepLevel | CallClock
Play: TypeAlias = (
    AnyEvent | NextHand | SkipTo | CallRound | FoldTo | FoldRound | DealRest | ShowHeld | Together
)
Command: TypeAlias = Play | Answer | Undo | Rewrite | NewEvening | ClockCommand


Sender: TypeAlias = Literal["touchscreen", "phone", "sensors", "program"]


class Request(Struct, frozen=True):
    """A command, with who sent it and what they were looking at."""

    command: Command
    sender: Sender
    revision: int | None = None  # of the view that it answers; None if it is for whatever is now


def names_its_player(command: Command) -> bool:
    """True of a buy-in, say: it means the same whenever it comes, which "call" does not."""
    return isinstance(command, (EveningEvent, ClockCommand))


def counts_steps_back(action: object) -> bool:
    """True of Undo and of a correction, whose meaning changes with any step at all."""
    return isinstance(action, Undo | Rewrite)


def tag_of(command: Command) -> str:
    """The name of its kind, as it is encoded."""
    return str(command.__struct_config__.tag)


def as_play(command: Command) -> Play:
    """For a command that is to be a part of a step."""
    assert not isinstance(command, Answer | Undo | Rewrite | NewEvening | ClockCommand)
    return command

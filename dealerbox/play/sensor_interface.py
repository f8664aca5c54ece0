"""What the table asks of its sensors. These classes are the table with none.

`SeenCards` is all that a command needs in order to become events. `Senses` adds what the table
needs to feed sensors and follow them. Sensors that also put questions on the screen extend
`AskingSenses`, in `present.controls`.
"""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from dealerbox.evening import Evening
from dealerbox.hand import Hand
from dealerbox.hand.events import Event, Show
from dealerbox.hand.options import Owed
from dealerbox.play.commands import Answer, Play
from dealerbox.refusal import Refusal
from firmware_bridge.readings import Reading


class Status(Struct, frozen=True):
    text: str = "Touch only"
    ok: bool | None = None  # None where there are no sensors


class Provisional(Struct, frozen=True):
    """The likeliest reading of what has happened since the last committed move."""

    moves: tuple[Event, ...] = ()
    guessed: tuple[int, ...] = ()  # the seats whose amounts in them are only guesses


class SeenCards:
    """Which cards the sensors will report, and which they have seen."""

    def watches(self, hand: Hand, owed: Owed) -> int:
        """How many of these cards, from the last, to wait for. The rest are taken as dealt."""
        return 0

    def can_show(self, hand: Hand, seat: int) -> bool:
        """Whether `show` would name any card. It must not depend on which cards they are."""
        return False

    def show(self, hand: Hand, seat: int) -> Show:
        raise Refusal(f"The box did not see {hand.name(seat)}'s cards: pick them by hand.")

    def check_board(self, hand: Hand) -> None:
        """Refuse to have the cards judged while the board on the felt is not the hand's."""


class Senses(SeenCards):
    def observe(self, reading: Reading, now: float) -> None:
        """Take in one reading."""

    def propose(self, evening: Evening, hand: Hand | None, now: float) -> Play | None:
        """The move that the evidence makes certain. Asked again after each, until there is none."""
        return None

    def value_chips_as(self, values: Mapping[int, int]) -> None:
        """From now on, a tagged chip that was enrolled with one of these values has the other."""

    def provisional(self) -> Provisional:
        """As of the last `propose`."""
        return Provisional()

    def beep_due(self) -> bool:
        """Whether the public reader has taken a card since this was last asked."""
        return False

    def answer(self, answer: Answer, hand: Hand | None, now: float) -> Play | None:
        return None

    def doubts(self, hand: Hand, command: Play) -> bool:
        """Whether this tap must be weighed as evidence, though no move is provisional."""
        return False

    def heard(self, said: Sequence[Answer | Event], now: float) -> None:
        """Someone tapped these on a provisional hand. They are evidence, and not yet committed."""

    def refused(self, proposal: Play, now: float) -> None:
        """The rules would not have this proposal."""

    def began(self, hand: Hand, now: float) -> None:
        """A new hand, before its first card."""

    def played(self, before: Hand, event: Event, after: Hand, now: float, *, sensed: bool) -> None:
        """An event was committed, whether it was sensed, tapped or implied."""

    def rewound(self, hand: Hand | None, now: float) -> None:
        """The hand was undone, corrected or resumed after a restart, and now stands like this."""

    def status(self) -> Status:
        return Status()

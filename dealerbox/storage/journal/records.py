"""What the journal stores. Every record that these contain is a part of its format."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.evening import Evening, EveningEvent
from dealerbox.hand.events import Event

AnyEvent: TypeAlias = Event | EveningEvent


class Step(Struct, frozen=True, omit_defaults=True):
    """What one tap or one sensed move came to. Undo takes back a whole step."""

    label: str
    events: tuple[AnyEvent, ...]
    sensed: bool = False
    hands_lost: int | None = None  # on a step that stands for a part of the log that was damaged


class Checkpoint(Struct, frozen=True):
    """How much of the evening stood before an entry, so that a reader may begin at that entry."""

    steps: int
    hands: int  # begun, void ones included


class Entry(Struct, frozen=True, omit_defaults=True):
    """New steps. A correction first `drops` the latest few; an `undo` cancels the latest entry."""

    steps: tuple[Step, ...] = ()
    drops: int = 0
    undo: bool = False
    note: str = ""  # for a correction or an undo: what it did
    checkpoint: Checkpoint | None = None  # on an entry that begins a hand; format 1 has none


class Books(Struct, frozen=True):
    """What an evening's entries came to, kept so that no later rule has to work it out again."""

    now: Evening = Evening()
    settled: Evening = Evening()  # after the steps that Undo can no longer reach
    settled_steps: int = 0


class Loss(Struct, frozen=True, omit_defaults=True):
    """What damage to the journal has cost one evening. It stays with the evening for good."""

    # "earlier" books are right as far as they go, but the evening went on after them.
    books: Literal["whole", "earlier", "lost"] = "whole"
    after_hands: int = 0  # for earlier books: how many hands had been finished in them
    hands_lost: int | None = None  # finished hands that the books lack; None if it is not known
    log_has_gaps: bool = False
    hands_not_in_log: int = 0  # finished hands that the books count, and the log lacks

    def with_later(self, later: "Loss") -> "Loss":
        """This loss, and another that has come on top of it."""
        books = self if later.books == "whole" or self.books == "lost" else later
        if self.books == later.books == "earlier":
            counts = [count for count in (self.hands_lost, later.hands_lost) if count is not None]
            total = sum(counts) if len(counts) == 2 else None
            books = Loss("earlier", min(self.after_hands, later.after_hands), total)
        log = later if later.log_has_gaps else self
        return replace(books, log_has_gaps=log.log_has_gaps, hands_not_in_log=log.hands_not_in_log)


class StoredEvening(Struct, frozen=True):
    number: int  # below zero if it was imported
    started: float  # by the wall clock, for show only
    evening: Evening
    loss: Loss = Loss()


class StepStack:
    """The steps that stand after some entries, and how to take each entry back."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.steps: list[Step] = []
        self.done: list[tuple[Entry, list[Step]]] = []  # each with the steps that it dropped
        for entry in entries:
            self.add(entry)

    def change(self, entry: Entry) -> tuple[int, list[Step]]:
        """How many steps an entry takes off the end, and which it then puts on."""
        if entry.undo:
            last, dropped = self.done[-1]
            return len(last.steps), dropped
        return entry.drops, list(entry.steps)

    def add(self, entry: Entry) -> None:
        drops, added = self.change(entry)
        kept = len(self.steps) - drops
        if entry.undo:
            self.done.pop()
        else:
            self.done.append((entry, self.steps[kept:]))
        self.steps[kept:] = added

    def forget(self, count: int) -> None:
        """Let go of the oldest steps, and of the entries that could be undone only with them."""
        del self.steps[:count]
        left, keep = len(self.steps), 0
        for entry, dropped in reversed(self.done):
            if len(entry.steps) > left:
                break
            left, keep = left - len(entry.steps) + len(dropped), keep + 1
        del self.done[: len(self.done) - keep]

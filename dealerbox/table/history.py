"""The steps that Undo and corrections can still reach: this hand's and the one before."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec import Struct

from dealerbox.hand.narration import Line
from dealerbox.journal import Books, Entry, Step, StepStack
from dealerbox.refusal import Refusal
from dealerbox.table.moment import Moment, begins_hand, through


class Passage(Struct, frozen=True):
    """One step, with the moments on either side of it."""

    before: Moment
    step: Step
    after: Moment
    lines: tuple[Line, ...]


class History:
    """If today's rules do not lead to the stored books, the books stand and Undo starts afresh."""

    def __init__(self, entries: Iterable[Entry], books: Books) -> None:
        self._stack, self._settled_steps = StepStack(entries), 0
        self._base = Moment(books.settled)
        self.passages: list[Passage] = []
        with suppress(Refusal):
            self.passages = _passages(self._base, self._stack.steps[books.settled_steps :])
        if self.now.night != books.now:
            self._base, self.passages = Moment(books.now), []
        self._forget(len(self._stack.steps) - len(self.passages))

    @property
    def now(self) -> Moment:
        return self._end_of(self.passages)

    @property
    def this_hand(self) -> tuple[Passage, ...]:
        """From the step that began the latest hand."""
        starts = self._starts()
        return tuple(self.passages[starts[-1] :]) if starts else ()

    @property
    def undoable(self) -> Entry | None:
        done = self._stack.done
        return done[-1][0] if done and len(done[-1][0].steps) <= len(self.passages) else None

    def outcome(self, entry: Entry) -> list[Passage]:
        """The passages as they would be after an entry. Refuses one that cannot be played."""
        drops, added = self._stack.change(entry)
        kept = self.passages[: len(self.passages) - drops]
        return kept + _passages(self._end_of(kept), added)

    def books(self, outcome: Sequence[Passage]) -> Books:
        return Books(self._end_of(outcome).night, self._base.night, self._settled_steps)

    def add(self, entry: Entry, outcome: list[Passage]) -> None:
        self._stack.add(entry)
        self.passages = outcome
        if entry.steps and begins_hand(entry.steps[0].events) and len(starts := self._starts()) > 2:
            self._settle(starts[-2])

    def seal(self, entry: Entry) -> Books:
        """Add an entry that Undo cannot take back."""
        self.add(entry, self.outcome(entry))
        self._settle(len(self.passages))
        return self.books(())

    def _end_of(self, passages: Sequence[Passage]) -> Moment:
        return passages[-1].after if passages else self._base

    def _starts(self) -> list[int]:
        return [n for n, passage in enumerate(self.passages) if begins_hand(passage.step.events)]

    def _settle(self, count: int) -> None:
        """Let go of the oldest steps, so that a long evening takes no more memory than a short."""
        self._base = Moment(self._end_of(self.passages[:count]).night)
        self.passages = self.passages[count:]
        self._forget(count)

    def _forget(self, count: int) -> None:
        self._stack.forget(count)
        self._settled_steps += count


def _passages(moment: Moment, steps: Iterable[Step]) -> list[Passage]:
    played = []
    for step in steps:
        before, (moment, lines) = moment, through(moment, step)
        played.append(Passage(before, step, moment, tuple(lines)))
    return played

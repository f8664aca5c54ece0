"""The steps that Undo and corrections can still reach: this hand's and the one before."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec import Struct

from dealerbox.hand.announcement import Announcement
from dealerbox.play.moment import Moment, begins_hand, through
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import Books, Entry, Step, StepStack


class Transition(Struct, frozen=True):
    """One step, with the moments on either side of it."""

    before: Moment
    step: Step
    after: Moment
    lines: tuple[Announcement, ...]


class History:
    """If today's rules do not lead to the stored books, the books stand and Undo starts afresh."""

    def __init__(self, entries: Iterable[Entry], books: Books) -> None:
        self._stack, self._settled_steps = StepStack(entries), 0
        self._base = Moment(books.settled)
        self.transitions: list[Transition] = []
        with suppress(Refusal):
            self.transitions = _transitions(self._base, self._stack.steps[books.settled_steps :])
        if self.now.evening != books.now:
            self._base, self.transitions = Moment(books.now), []
        self._forget(len(self._stack.steps) - len(self.transitions))

    @property
    def now(self) -> Moment:
        return self._end_of(self.transitions)

    @property
    def this_hand(self) -> tuple[Transition, ...]:
        """From the step that began the latest hand."""
        starts = self._starts()
        return tuple(self.transitions[starts[-1] :]) if starts else ()

    @property
    def undoable(self) -> Entry | None:
        done = self._stack.done
        return done[-1][0] if done and len(done[-1][0].steps) <= len(self.transitions) else None

    def outcome(self, entry: Entry) -> list[Transition]:
        """The passages as they would be after an entry. Refuses one that cannot be played."""
        drops, added = self._stack.change(entry)
        kept = self.transitions[: len(self.transitions) - drops]
        return kept + _transitions(self._end_of(kept), added)

    def books(self, outcome: Sequence[Transition]) -> Books:
        return Books(self._end_of(outcome).evening, self._base.evening, self._settled_steps)

    def add(self, entry: Entry, outcome: list[Transition]) -> None:
        self._stack.add(entry)
        self.transitions = outcome
        if entry.steps and begins_hand(entry.steps[0].events) and len(starts := self._starts()) > 2:
            self._settle(starts[-2])

    def seal(self, entry: Entry) -> Books:
        """Add an entry that Undo cannot take back."""
        self.add(entry, self.outcome(entry))
        self._settle(len(self.transitions))
        return self.books(())

    def _end_of(self, transitions: Sequence[Transition]) -> Moment:
        return transitions[-1].after if transitions else self._base

    def _starts(self) -> list[int]:
        return [
            n
            for n, transition in enumerate(self.transitions)
            if begins_hand(transition.step.events)
        ]

    def _settle(self, count: int) -> None:
        """Let go of the oldest steps, so that a long evening takes no more memory than a short."""
        self._base = Moment(self._end_of(self.transitions[:count]).evening)
        self.transitions = self.transitions[count:]
        self._forget(count)

    def _forget(self, count: int) -> None:
        self._stack.forget(count)
        self._settled_steps += count


def _transitions(moment: Moment, steps: Iterable[Step]) -> list[Transition]:
    played = []
    for step in steps:
        before, (moment, lines) = moment, through(moment, step)
        played.append(Transition(before, step, moment, tuple(lines)))
    return played

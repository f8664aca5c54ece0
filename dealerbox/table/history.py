"""The steps that Undo and corrections can still reach: this hand's and the one before."""

from collections.abc import Iterable

from msgspec import Struct

from dealerbox.hand.narration import Line
from dealerbox.journal import Entry, Standing, Step, night_after
from dealerbox.refusal import Refusal
from dealerbox.table.moment import Moment, begins_hand, through


class Passage(Struct, frozen=True):
    """One step, with the moments on either side of it."""

    before: Moment
    step: Step
    after: Moment
    lines: tuple[Line, ...]


class History:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._standing = Standing(entries)
        steps = self._standing.steps
        starts = [n for n, step in enumerate(steps) if begins_hand(step.events)]
        # If today's rules will not replay a finished hand, it still stands as it was paid.
        for start in (*starts[-2:], len(steps)) if starts else (min(1, len(steps)), len(steps)):
            self._base = Moment(night_after(steps[:start]))
            try:
                self.passages = passages(self._base, steps[start:])
            except Refusal:
                continue
            break
        self._forget(len(self._standing.steps) - len(self.passages))

    @property
    def now(self) -> Moment:
        return self.passages[-1].after if self.passages else self._base

    @property
    def this_hand(self) -> tuple[Passage, ...]:
        """From the step that began the latest hand."""
        starts = self._starts()
        return tuple(self.passages[starts[-1] :]) if starts else ()

    @property
    def undoable(self) -> Entry | None:
        done = self._standing.done
        return done[-1][0] if done and len(done[-1][0].steps) <= len(self.passages) else None

    def outcome(self, entry: Entry) -> list[Passage]:
        """The passages as they would be after an entry. Refuses one that cannot be played."""
        drops, added = self._standing.change(entry)
        kept = self.passages[: len(self.passages) - drops]
        return kept + passages(kept[-1].after if kept else self._base, added)

    def add(self, entry: Entry, outcome: list[Passage]) -> None:
        self._standing.add(entry)
        self.passages = outcome
        if entry.steps and begins_hand(entry.steps[0].events) and len(starts := self._starts()) > 2:
            self._base = Moment(self.passages[starts[-2]].before.night)
            self.passages = self.passages[starts[-2] :]
            self._forget(starts[-2])

    def _starts(self) -> list[int]:
        return [n for n, passage in enumerate(self.passages) if begins_hand(passage.step.events)]

    def _forget(self, count: int) -> None:
        """Let go of the oldest steps, so that a long evening takes no more memory than a short."""
        standing = self._standing
        del standing.steps[:count]
        left, keep = len(standing.steps), 0
        for entry, dropped in reversed(standing.done):
            if len(entry.steps) > left:
                break
            left, keep = left - len(entry.steps) + len(dropped), keep + 1
        del standing.done[: len(standing.done) - keep]


def passages(moment: Moment, steps: Iterable[Step]) -> list[Passage]:
    played = []
    for step in steps:
        before, (moment, lines) = moment, through(moment, step)
        played.append(Passage(before, step, moment, tuple(lines)))
    return played

"""The steps that Undo and corrections can still reach: this hand's and the one before.

How it works. The journal holds entries, and never changes one. An ordinary entry adds a step, a
correction drops the latest few steps and adds others, and an undo cancels the entry before it. So
the entries add up to a stack of steps that stand.

History keeps the top of that stack as transitions, each with the moments on either side of it.
Undo therefore needs no inverse of any rule: the moment before is simply still there.

When a third hand begins, the oldest is settled. Its transitions are let go, and the evening as it
then stood becomes the base. So a long evening takes no more memory than a short one.

The journal stores the base and the present evening, together called the books. At a start, the
steps above the base are applied to it again. If today's rules do not lead to the stored books and
the last hand's payout, as may happen after an upgrade, then the books stand and Undo starts afresh.

A change is made in two parts, so that nothing is shown that has not been stored. `extended` or
`changed` works out the transitions and alters nothing. The table writes the entry to the journal,
and only then calls `commit`.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from dealerbox.evening import End
from dealerbox.play.moment import Moment, begins_hand
from dealerbox.play.transition import Transition, replay_step
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import Books, Checkpoint, Entry, Step, StepStack

HANDS_IN_REACH = 2


class History:
    def __init__(self, entries: Sequence[Entry], books: Books) -> None:
        """`entries` are a whole evening's, or those from a checkpoint on."""
        self._stack = StepStack(entries)
        self._settled = Checkpoint(steps=0, hands=0)  # how much lies below the stack
        if entries and entries[0].checkpoint:
            self._settled = entries[0].checkpoint
        self._base = Moment(books.settled)
        self.transitions: list[Transition] = []
        with suppress(Refusal):
            above_the_base = self._stack.steps[books.settled_steps - self._settled.steps :]
            self.transitions = _replayed(self._base, above_the_base)
        if self.now.evening != books.now or any(map(_paid_otherwise, self.this_hand)):
            self._base, self.transitions = Moment(books.now), []
        self._forget(len(self._stack.steps) - len(self.transitions))
        self._settle_old_hands()  # the stored base is from just before the latest hand began

    @property
    def now(self) -> Moment:
        return self._end_of(self.transitions)

    @property
    def this_hand(self) -> tuple[Transition, ...]:
        """From the step that began the latest hand."""
        starts = self._hand_starts()
        return tuple(self.transitions[starts[-1] :]) if starts else ()

    @property
    def undoable(self) -> Entry | None:
        """The entry that Undo would cancel."""
        if not self._stack.done:
            return None
        latest, _ = self._stack.done[-1]
        return latest if len(latest.steps) <= len(self.transitions) else None

    def extended(self, transition: Transition) -> tuple[Entry, list[Transition]]:
        """The entry for a new step, and the transitions as they would be after it."""
        entry = Entry((transition.step,))
        if begins_hand(transition.step.events):
            entry = replace(entry, checkpoint=self._checkpoint_after(len(self._stack.steps)))
        return entry, [*self.transitions, transition]

    def changed(self, entry: Entry) -> list[Transition]:
        """The transitions as they would be after an undo or a correction, or else a `Refusal`."""
        drops, added = self._stack.change(entry)
        kept = self.transitions[: len(self.transitions) - drops]
        return kept + _replayed(self._end_of(kept), added)

    def books(self, transitions: Sequence[Transition]) -> Books:
        return Books(self._end_of(transitions).evening, self._base.evening, self._settled.steps)

    def commit(self, entry: Entry, transitions: list[Transition]) -> None:
        self._stack.add(entry)
        self.transitions = transitions
        if entry.steps and begins_hand(entry.steps[0].events):
            self._settle_old_hands()

    def seal(self, entry: Entry) -> Books:
        """Commit an entry that Undo cannot take back."""
        self.commit(entry, self.changed(entry))
        self._settle(len(self.transitions))
        return self.books(())

    def _end_of(self, transitions: Sequence[Transition]) -> Moment:
        return transitions[-1].after if transitions else self._base

    def _hand_starts(self) -> list[int]:
        return [n for n, each in enumerate(self.transitions) if begins_hand(each.step.events)]

    def _settle_old_hands(self) -> None:
        starts = self._hand_starts()
        if len(starts) > HANDS_IN_REACH:
            self._settle(starts[-HANDS_IN_REACH])

    def _settle(self, count: int) -> None:
        self._base = Moment(self._end_of(self.transitions[:count]).evening)
        self.transitions = self.transitions[count:]
        self._forget(count)

    def _forget(self, count: int) -> None:
        self._settled = self._checkpoint_after(count)
        self._stack.forget(count)

    def _checkpoint_after(self, count: int) -> Checkpoint:
        """The place in the evening after so many of the stack's steps."""
        steps = self._stack.steps[:count]
        hands = sum(1 if begins_hand(step.events) else step.hands_lost or 0 for step in steps)
        return Checkpoint(self._settled.steps + count, self._settled.hands + hands)


def _paid_otherwise(transition: Transition) -> bool:
    """Whether it stored a payout that is not today's, which the table would then show wrongly."""
    return any(
        before.hand.result.net_with_debts != event.result.net_with_debts
        for before, event, _ in transition.events()
        if isinstance(event, End) and before.hand and before.hand.result
    )


def _replayed(moment: Moment, steps: Iterable[Step]) -> list[Transition]:
    transitions = []
    for step in steps:
        transitions.append(replay_step(moment, step))
        moment = transitions[-1].after
    return transitions

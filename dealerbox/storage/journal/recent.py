"""Reading only the end of an evening, at a cost that does not grow with the evening's length.

The entries are read backwards until one is found from which the rest make sense by themselves.
It must carry a checkpoint, which says how many hands came before it. Not every checkpoint will do:
its hand may have been undone, and a later undo or correction may reach back beyond it. An evening
stored by format 1 has no checkpoints, and so is read whole.
"""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from dealerbox.storage.journal.records import Entry, StepStack
from dealerbox.storage.journal.snapshot import opened


class RecentEntries(Struct, frozen=True):
    entries: list[Entry]  # oldest first
    times: list[float]  # when each was made, by the wall clock: for show only
    hands_before: int  # begun before the first of these entries
    whole: bool  # they are all of the evening's entries


def read_recent_entries(path: Path, evening: int, hands: int) -> RecentEntries:
    """Back to the start of at least so many hands, undone ones included, or else all there are."""
    entries, times, hands_read = list[Entry](), list[float](), 0
    with opened(path) as journal:
        for row in journal.entries_backwards(evening) if journal else ():
            entry = row.entry()
            entries.append(entry)
            times.append(row.at)
            if entry.checkpoint is None:
                continue
            hands_read += 1
            # Little comes before the first hand, so from there the reading goes on to the start.
            enough = hands_read >= hands and entry.checkpoint.hands > 0
            if enough and stand_alone(entries[::-1]):
                return RecentEntries(
                    entries[::-1], times[::-1], entry.checkpoint.hands, whole=False
                )
    return RecentEntries(entries[::-1], times[::-1], hands_before=0, whole=True)


def stand_alone(entries: Sequence[Entry]) -> bool:
    """Whether their first step still stands, and none of them touches anything before it."""
    stack = StepStack()
    for entry in entries:
        if (entry.undo and not stack.done) or entry.drops > len(stack.steps):
            return False
        stack.add(entry)
    return bool(stack.steps) and stack.steps[0] is entries[0].steps[0]

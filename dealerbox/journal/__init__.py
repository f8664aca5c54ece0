"""Every evening's record, in one SQLite file.

Entries are appended and never changed: undo and corrections are entries too. Order comes from
sequence numbers, because a Pi's clock jumps. The journal holds only what the rules hold, so it has
no hidden card in it.
"""

from dealerbox.journal.reading import (
    Damaged,
    check_whole,
    read_entries,
    read_night_entries,
    read_night_times,
    read_nights,
)
from dealerbox.journal.records import AnyEvent, Books, Entry, Step, StepStack, StoredNight
from dealerbox.journal.writing import Journal, claim

__all__ = [
    "AnyEvent",
    "Books",
    "Damaged",
    "Entry",
    "Journal",
    "Step",
    "StepStack",
    "StoredNight",
    "check_whole",
    "claim",
    "read_entries",
    "read_night_entries",
    "read_night_times",
    "read_nights",
]

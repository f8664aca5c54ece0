"""Every evening's record, in one SQLite file.

Entries are appended and never changed: undo and corrections are entries too. Order comes from
sequence numbers, because a Pi's clock jumps. The journal holds only what the rules hold, so it has
no hidden card in it.
"""

from dealerbox.storage.journal.reading import (
    check_whole,
    read_entries,
    read_evening_entries,
    read_evenings,
)
from dealerbox.storage.journal.records import (
    AnyEvent,
    Books,
    Checkpoint,
    Entry,
    Loss,
    Step,
    StepStack,
    StoredEvening,
)
from dealerbox.storage.journal.snapshot import Damaged
from dealerbox.storage.journal.writing import Journal, claim

__all__ = [
    "AnyEvent",
    "Books",
    "Checkpoint",
    "Damaged",
    "Entry",
    "Journal",
    "Loss",
    "Step",
    "StepStack",
    "StoredEvening",
    "check_whole",
    "claim",
    "read_entries",
    "read_evening_entries",
    "read_evenings",
]

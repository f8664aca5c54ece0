"""The one place that builds a live table from the data folder, with all that listens to it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from dealerbox.journal import Journal
from dealerbox.table.table import Table
from ui.folders import journal_path, own_shelf
from ui.live import LiveTable


@dataclass
class Assembly:
    """What pages may reach, as `shell.assembly`. All but the table is optional."""

    live: LiveTable


@contextmanager
def assembled() -> Iterator[Assembly]:
    """The table's thread is not started yet. On leaving, everything is closed in reverse order."""
    with ExitStack() as closing:
        live = LiveTable(Table(Journal(journal_path()), own_shelf()))
        closing.callback(live.close)
        assembly = Assembly(live)
        yield assembly

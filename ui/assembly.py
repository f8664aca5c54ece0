"""The one place that builds a live table from the data folder, with all that listens to it."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from dealerbox.journal import Journal
from dealerbox.table.table import Table
from firmware_bridge.rig import Rig
from firmware_bridge.wiring import Wiring
from ui.folders import journal_path, own_shelf
from ui.live import LiveTable
from ui.sensors import connect


@dataclass
class Assembly:
    """What pages may reach, as `shell.assembly`. All but the table is optional."""

    live: LiveTable
    open_rig: Callable[[Wiring], Rig] = Rig

    def connect_sensors(self) -> None:
        """Read table.toml and decks.toml afresh, and follow the table by what they describe."""
        connect(self.live, self.open_rig)


@contextmanager
def assembled() -> Iterator[Assembly]:
    """The table's thread is not started yet. On leaving, everything is closed in reverse order."""
    with ExitStack() as closing:
        live = LiveTable(Table(Journal(journal_path()), own_shelf()))
        closing.callback(live.close)
        assembly = Assembly(live)
        assembly.connect_sensors()
        yield assembly

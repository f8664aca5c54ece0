"""Reading the journal for a page, on a thread that neither draws nor runs the table."""

import logging
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from dealerbox.present.pages.evening.log_contents import HandLog, read_log, whole_log
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import StoredEvening, read_evenings
from ui.touch.toolkit.page import Page

T = TypeVar("T")

RECENT_EVENINGS = 10
THREAD = "archive"
UNREADABLE = "The journal could not be read."

log = logging.getLogger(__name__)


class JournalLoader:
    """Each `then` is called on the screen's thread. A failure is shown in the page's subtitle."""

    def __init__(self, page: Page) -> None:
        self._page, self._failed = page, False

    @property
    def waiting_text(self) -> str:
        return UNREADABLE if self._failed else "Reading…"

    def in_background(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        shell = self._page.shell

        def failed(why: str) -> None:
            self._failed, self._page.subtitle = True, UNREADABLE
            shell.toast(why)

        def run() -> None:
            try:
                shell.post(partial(then, work()))
            except Refusal as refusal:
                shell.post(partial(failed, str(refusal)))
            except Exception:
                log.exception("The journal could not be laid out")
                shell.post(partial(failed, f"{UNREADABLE} Play can go on."))

        threading.Thread(target=run, name=THREAD, daemon=True).start()

    def load_evenings(self, then: Callable[[list[StoredEvening]], object]) -> None:
        """Every evening, oldest first. The last is tonight's, and may be out of date."""
        if path := self._page.shell.live.table.journal.path:
            self.in_background(partial(read_evenings, path), then)
        else:
            then([])

    def load_recent_evenings(self, then: Callable[[list[StoredEvening]], object]) -> None:
        """The last few before tonight, oldest first. Years of play make this no slower."""
        tonight = self._page.frame.evening_number

        def from_disk(path: Path) -> list[StoredEvening]:
            recent = read_evenings(path, first=tonight - RECENT_EVENINGS)
            return [stored for stored in recent if stored.number < tonight]

        if path := self._page.shell.live.table.journal.path:
            self.in_background(partial(from_disk, path), then)

    def load_log(self, evening: int, hands: int, then: Callable[[HandLog], object]) -> None:
        """The end of one evening's log, from about so many hands back."""
        live = self._page.shell.live
        journal = live.table.journal
        if journal.path:
            self.in_background(partial(read_log, journal.path, evening, hands), then)
        else:  # a journal in memory has only one connection, so the table's thread must read it
            live.run(lambda: self.in_background(partial(whole_log, journal.entries()), then))

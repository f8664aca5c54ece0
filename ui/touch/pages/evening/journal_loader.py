"""Reading the journal for a page, on a thread that neither draws nor runs the table."""

import logging
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from dealerbox.evening import Evening
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import (
    StoredEvening,
    read_evening_entries,
    read_evening_times,
    read_evenings,
)
from ui.touch.pages.evening.log_contents import LoggedHand, LogLine, contents

if TYPE_CHECKING:
    from ui.touch.toolkit.page import Page

T = TypeVar("T")

RECENT_EVENINGS = 10
THREAD = "archive"
UNREADABLE = "The journal could not be read."

log = logging.getLogger(__name__)


def in_background(page: "Page", work: Callable[[], T], then: Callable[[T], object]) -> None:
    """`then` is called on the screen's thread. If the work fails, the page's subtitle says so."""
    shell = page.shell

    def failed(why: str) -> None:
        page.subtitle = UNREADABLE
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


def waiting_text(page: "Page") -> str:
    return UNREADABLE if page.subtitle == UNREADABLE else "Reading…"


def load_evenings(page: "Page", then: Callable[[list[StoredEvening]], object]) -> None:
    """Every evening, oldest first. The last is tonight's, and may be out of date."""
    if path := page.shell.live.table.journal.path:
        in_background(page, partial(read_evenings, path), then)
    else:
        then([])


def read_recent(page: "Page", then: Callable[[list[Evening]], object]) -> None:
    """The last few evenings before tonight, oldest first. Years of play make this no slower."""
    tonight = page.frame.evening_number

    def from_disk(path: Path) -> list[Evening]:
        recent = read_evenings(path, first=tonight - RECENT_EVENINGS)
        return [stored.evening for stored in recent if stored.number < tonight]

    if path := page.shell.live.table.journal.path:
        in_background(page, partial(from_disk, path), then)


def read_evening(
    page: "Page", number: int, then: Callable[[list[LogLine | LoggedHand]], object]
) -> None:
    """One evening's log."""
    live = page.shell.live
    journal = live.table.journal

    def from_disk(path: Path) -> list[LogLine | LoggedHand]:
        return contents(read_evening_entries(path, number), read_evening_times(path, number))

    if journal.path:
        in_background(page, partial(from_disk, journal.path), then)
    else:  # a journal in memory has one connection, which is the table's
        live.run(lambda: in_background(page, partial(contents, journal.entries()), then))

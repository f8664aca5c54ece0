"""Automatic backups, and what is done when the journal is found damaged."""

import logging
import shutil
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path

from msgspec import Struct

from dealerbox.present.frame import Frame
from dealerbox.refusal import Refusal
from dealerbox.storage import backup
from dealerbox.storage.journal import Damaged, Journal, check_whole
from dealerbox.storage.set_aside import set_aside

KEPT = 8
AFTER_START_S = 20.0  # a backup checks the whole file, which must not hold up the first frame
DAMAGED = "An older part of the journal is damaged, so no automatic backup was made."

log = logging.getLogger(__name__)


class Damage(Struct, frozen=True):
    set_aside: Path | None  # None if the latest evening is sound, so the file is still in use
    last_backup: Path | None


def open_journal(path: Path) -> tuple[Journal, Damage | None]:
    """A damaged journal is moved, untouched, to a folder beside it, and a new one is begun."""
    try:
        return Journal(path), None
    except Damaged as damaged:
        log.warning("%s", damaged)
        try:
            aside = set_aside(path, "damaged")
        except OSError as error:
            raise Refusal(f"{damaged} It could not be set aside: {error.strerror}.") from None
    if last := _last_backup(path.parent):
        with suppress(OSError):  # backups of the new journal would in time push this one out
            shutil.copytree(last, aside / last.name)
    return Journal(path), Damage(aside, last)


class AutomaticBackups:
    """One soon after each start, and one whenever an evening is closed, if the journal is sound."""

    def __init__(self, data: Path, warn: Callable[[str, Damage | None], None]) -> None:
        self._data, self._warn = data, warn
        self._closed = True
        self._one_at_a_time = threading.Lock()

    def soon(self, delay_s: float = AFTER_START_S) -> threading.Timer:
        timer = threading.Timer(delay_s, self.make)
        timer.daemon = True  # quitting part-way is safe: an unfinished backup is never offered
        timer.start()
        return timer

    def watch(self, frame: Frame) -> None:
        if frame.evening.closed and not self._closed:
            self.soon(0)
        self._closed = frame.evening.closed

    def make(self) -> None:
        place = _place(self._data)
        with self._one_at_a_time:
            try:
                check_whole(self._data / backup.JOURNAL)
                place.mkdir(exist_ok=True)
                backup.back_up(self._data, place, date.today())
            except Damaged as damaged:
                log.warning("%s", damaged)
                self._warn(DAMAGED, Damage(None, _last_backup(self._data)))
                return
            except (OSError, Refusal) as error:
                self._warn(f"No automatic backup was made. {error}", None)
                return
            for old in backup.backups(place)[KEPT:]:
                shutil.rmtree(old, ignore_errors=True)


def _last_backup(data: Path) -> Path | None:
    return next(iter(backup.backups(_place(data))), None)


def _place(data: Path) -> Path:
    return data / "automatic"

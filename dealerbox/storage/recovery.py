"""Opening the data folder's journal, and repairing it first if it is damaged, empty or missing.

A repair asks nothing, because it throws nothing away: the damaged file is kept, and the new journal
has all that either it or a backup could give. What it cost is reported until the host has read it.
"""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from dealerbox.refusal import Refusal
from dealerbox.storage.backup_reading import JOURNAL, automatic_backups
from dealerbox.storage.damage_report import Damage, read_report, remove_report, write_report
from dealerbox.storage.journal import Damaged, Journal, check_whole, claim
from dealerbox.storage.journal.snapshot import opened
from dealerbox.storage.journal.tally import Tally
from dealerbox.storage.journal.writing import begin_tally
from dealerbox.storage.salvage.rebuild import Salvaged, salvage
from dealerbox.storage.salvage.words import NOTHING_LOST, account_of
from dealerbox.storage.set_aside import free_folder
from dealerbox.whole_files import close_to_others, link_or_copy, sync

log = logging.getLogger(__name__)


class _JournalThatCannotSave(Journal):
    """The game goes on even when the journal can be neither used nor repaired."""

    def save(self) -> None:
        super().save()
        self.trouble = "Not saving: the journal could not be repaired. Write the results down."


def open_journal(data: Path) -> tuple[Journal, Damage | None]:
    """Also gives whatever the host has yet to read about damage, now or before."""
    report = read_report(data)
    try:
        check_not_emptied(data)
        if report and report.state == "found":
            check_whole(data / JOURNAL)
            report = _after_false_alarm(data, report)
        return Journal(data / JOURNAL), report
    except Damaged as damaged:
        log.warning("%s", damaged)
    try:
        with claim(data / JOURNAL):
            report = _repair(data, report)
    except (OSError, sqlite3.Error, _NotWritten) as error:
        cause = str(getattr(error, "strerror", None) or error).rstrip(".")
        return _JournalThatCannotSave(), Damage("unrepaired", (f"The repair failed: {cause}.",))
    return Journal(data / JOURNAL), report


def note_damage_found(data: Path) -> Damage:
    """While the table is open. A report that has not been read yet is carried along."""
    unread = read_report(data)
    damage = Damage("found", unread.lines if unread else ())
    with suppress(Refusal):  # the check after the next start would find it again
        write_report(data, damage)
    return damage


def check_not_emptied(data: Path) -> None:
    """Raise `Damaged` if the file has no bytes, or if people played only in its backups.

    The tally catches this too. But it may have gone with the journal, and format 1 had none.
    """
    path = data / JOURNAL
    if Tally(path).exists:
        return
    with opened(path) as journal:
        numbers = journal.numbers() if journal else []
        if journal and any(journal.books(n).stored_evening().evening.guests for n in numbers):
            return
    was_emptied = path.exists() and path.stat().st_size == 0
    if was_emptied or any(backup.has_guests for backup in automatic_backups(data)):
        raise Damaged(f"The journal {path} is empty or missing.")


@contextmanager
def salvaged_copy(data: Path) -> Iterator[tuple[Path, Salvaged]]:
    with TemporaryDirectory() as folder:
        copy = Path(folder) / JOURNAL
        try:
            salvaged = salvage(data / JOURNAL, automatic_backups(data), copy)
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise Refusal(f"The journal is damaged, and salvaging it failed: {cause}.") from None
        yield copy, salvaged


class _NotWritten(Exception):
    """A step of the repair was refused, and the damaged journal is still in place."""


def _after_false_alarm(data: Path, found: Damage) -> Damage | None:
    """The journal reads well after all. What was carried along has still to be read."""
    if found.lines:
        return replace(found, state="repaired")
    with suppress(Refusal):
        remove_report(data)
    return None


def _repair(data: Path, unread: Damage | None) -> Damage:
    """The old journal stays in place until one rename, so a power cut just means another repair."""
    path, draft = data / JOURNAL, data / f".{JOURNAL}.salvaged"
    try:
        salvaged = salvage(path, automatic_backups(data), draft)
        report = _report(salvaged, unread, _keep_damaged_files(path))
        write_report(data, report)
        for companion in data.glob(f"{JOURNAL}-*"):  # SQLite would apply these to the new file
            companion.unlink()
        draft.replace(path)
    except Refusal as refusal:
        raise _NotWritten(str(refusal)) from None
    finally:
        draft.unlink(missing_ok=True)
    sync(data)
    begin_tally(path)
    return report


def _keep_damaged_files(path: Path) -> str:
    both = path, path.with_name(f"{JOURNAL}-wal")
    files = [file for file in both if file.exists() and file.stat().st_size]
    if not files:
        return ""
    folder = free_folder(path.parent, "damaged")
    for file in files:
        link_or_copy(file, folder / file.name)
        close_to_others(folder / file.name)
    sync(folder)
    return folder.name


def _report(salvaged: Salvaged, unread: Damage | None, set_aside: str) -> Damage:
    lines = account_of(salvaged)
    if unread and unread.lines:  # neither repair's "Nothing was lost" may speak for the other
        both_whole = NOTHING_LOST in lines and NOTHING_LOST in unread.lines
        lines = list(dict.fromkeys([*lines, *unread.lines]))
        lines = [line for line in lines if line != NOTHING_LOST or both_whole]
    is_refill = salvaged.was_empty and not set_aside and bool(salvaged.evenings)
    return Damage("refilled" if is_refill else "repaired", tuple(lines), set_aside)

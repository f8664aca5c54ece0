"""What the automatic backups come to after 500 evenings, beside the journal that they are of.

Seven bots play 60 hands of six games, with an entry for each card and action, and that evening is
stored 500 times over, at other times of day. Each evening is compressed by itself, so nothing is
gained from their being alike. Backups are made through the last ten evenings: one at the start,
one after each ten hands' worth of entries, and one at the close. Sizes are the blocks in use, with
a file that has several names counted once.

A quick backup during play is timed, in CPU time, beside a full copy such as `backup` makes.
"""

import sys
import time
from collections.abc import Sequence
from datetime import date
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from msgspec.json import encode

from bench.timing import Target, print_times, report
from dealerbox.bots import Bots
from dealerbox.evening import Arrive, CloseEvening, Rebuy
from dealerbox.games.call import GameCall
from dealerbox.hand import Hand
from dealerbox.hand.options import Owed
from dealerbox.play.commands import NextHand
from dealerbox.play.sensor_interface import Senses
from dealerbox.storage.automatic_backup import back_up_automatically
from dealerbox.storage.backup import back_up
from dealerbox.storage.journal import Books, Entry, Journal
from dealerbox.storage.journal.migration import EveningRows, write_journal
from dealerbox.storage.journal.rows import books_row, entry_row
from dealerbox.table.table import Table
from hw_mocks.people.script import Script

GAMES = ("seven-card-stud", "holdem", "omaha-eight", "razz", "five-card-draw", "follow-the-queen")
PLAYERS, STACK, HANDS = 7, 500, 60
EVENINGS, EVENINGS_WITH_BACKUPS = 500, 10
WEEK_S = 7 * 86400


class EveryCardSeen(Senses):
    def watches(self, hand: Hand, owed: Owed) -> int:
        return len(owed.faces)


def play_an_evening() -> tuple[list[Entry], Books]:
    table = Table(Journal(), senses=EveryCardSeen())
    for chair in range(1, PLAYERS + 1):
        table.submit(Arrive(f"Player {chair}", chair, STACK))
    for number, game in enumerate(islice(cycle(GAMES), HANDS)):
        for guest in table.evening.guests:
            if guest.chips < STACK // 10:
                table.submit(Rebuy(guest.name, STACK))
        table.submit(NextHand(GameCall(game=game)))
        assert table.live
        setup = table.live.setup
        for step in Script(setup, Bots(setup, number).next_event).whole().steps:
            table.submit(step.event)
    table.submit(CloseEvening())
    return table.journal.entries(), table.journal.resume()[1]


def rows_of(number: int, texts: Sequence[bytes], books: Books) -> EveningRows:
    chance, started = Random(number), 1.7e9 + number * WEEK_S
    entries = [
        entry_row(number, position, started + 4 * position + chance.random(), text)
        for position, text in enumerate(texts)
    ]
    return books_row(number, started, books, len(entries)), entries


def play_with_backups(data: Path, entries: Sequence[Entry], books: Books) -> None:
    journal = Journal(data / "journal.db")
    for _ in range(EVENINGS_WITH_BACKUPS):
        journal.begin_evening()
        for position, entry in enumerate(entries):
            journal.append(entry, books)
            if position == 0 or (entry.checkpoint and entry.checkpoint.hands % 10 == 0):
                back_up_automatically(data, date.today(), thorough=False)
        back_up_automatically(data, date.today(), thorough=False)
    journal.close()


def megabytes(*paths: Path) -> float:
    files = {status.st_ino: status for status in map(Path.stat, paths)}
    return sum(status.st_blocks * 512 for status in files.values()) / 1e6


def main() -> int:
    entries, books = play_an_evening()
    texts = [encode(entry) for entry in entries]
    with TemporaryDirectory() as folder:
        data = Path(folder)
        numbers = range(1, EVENINGS - EVENINGS_WITH_BACKUPS + 1)
        write_journal(data / "journal.db", (rows_of(number, texts, books) for number in numbers))
        play_with_backups(data, entries, books)
        journal_mb = megabytes(data / "journal.db")
        backups_mb = megabytes(*(data / "automatic").rglob("*"))
        start = time.process_time()
        back_up_automatically(data, date.today(), thorough=False)
        quick_s = time.process_time() - start
        back_up(data, data, date.today())
        full_s = time.process_time() - start - quick_s
    print(f"{EVENINGS} evenings of {len(entries):,} entries")
    print(f"The journal is {journal_mb:.0f} MB, and all its automatic backups {backups_mb:.1f} MB")
    print_times("One backup", {"Quick, during play": quick_s * 1e6, "A full copy": full_s * 1e6})
    return report(
        [
            Target(
                "All the automatic backups against the journal",
                backups_mb / journal_mb,
                at_most=0.25,
            ),
            Target("A backup during play against a full copy", quick_s / full_s, at_most=0.1),
        ]
    )


if __name__ == "__main__":
    sys.exit(main())

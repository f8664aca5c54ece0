import errno
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from random import Random
from zlib import crc32

import pytest

from dealerbox.evening import Begin, CloseEvening
from dealerbox.games.call import GameCall
from dealerbox.hand import events as ev
from dealerbox.hand.events import Raise
from dealerbox.play.commands import NewEvening, NextHand, Undo
from dealerbox.play.history import History
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import Journal, StepStack, read_evenings
from dealerbox.storage.journal.rows import entry_row
from dealerbox.table.table import Table
from tests.dealerbox.table.test_random_taps import any_action, command_from
from tests.support.outside import ROOT
from tests.support.seated_table import dealt, press, seated, stacks

PLAYER = """
import sys
from pathlib import Path
from dealerbox.storage.journal import Journal
from tests.support.seated_table import dealt, press

table = dealt("holdem", [100] * 3, journal=Journal(Path(sys.argv[1])))
for label in "raise 4", "fold", "undo", "call 3":
    press(table, label)
print(table.frame.view.prompt, flush=True)
sys.stdin.read()
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "journal.db"


def test_after_kill_9_the_hand_resumes(path):
    command = [sys.executable, "-c", PLAYER, path]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as player:
        assert player.stdout.readline() == b"Ben: 2 to call\n"
        player.send_signal(signal.SIGKILL)
    table = Table(Journal(path))
    assert (table.frame.view.prompt, stacks(table)) == ("Ben: 2 to call", [96, 98, 96])
    assert "Check the pot and the turn" in table.frame.view.notice
    press(table, "undo")
    assert table.frame.view.prompt == "Ann: 3 to call"


def test_a_finished_hand_stands_as_paid_even_if_the_rules_would_now_refuse_it(path):
    table = dealt("holdem", [100] * 2, journal=Journal(path))
    press(table, "raise 4")
    press(table, "fold")
    table.journal.close()
    tamper(path, '"to":4', '"to":3')
    assert [guest.chips for guest in Table(Journal(path)).evening.guests] == [98, 102]


def tamper(path, old, new):
    """Stands for a later release, whose rules read the same entries differently."""
    with closing(sqlite3.connect(path)) as db, db:
        query = "SELECT sequence, night, position, at, entry FROM entries WHERE instr(entry, ?)"
        found = db.execute(query, (old,)).fetchall()
        assert found
        for sequence, *place, text in found:
            row = entry_row(*place, text.replace(old, new).encode())
            query = "UPDATE entries SET checksum = ?, entry = ? WHERE sequence = ?"
            db.execute(query, (row.checksum, row.text, sequence))


@pytest.mark.parametrize("hands", [1, 4])
@pytest.mark.parametrize("buy_in", ["-1", "150"], ids=["refused", "another sum"])
def test_the_books_stand_whatever_the_rules_now_make_of_the_entries(path, hands, buy_in):
    table = seated([100, 100], journal=Journal(path))
    for _ in range(hands):
        table.submit(NextHand(GameCall(game="holdem")))
        press(table, "fold")
    table.journal.close()
    tamper(path, '"buy_in":100', f'"buy_in":{buy_in}')
    chips = [100 + hands % 2, 100 - hands % 2]
    assert [guest.chips for guest in read_evenings(path)[0].evening.guests] == chips
    for _ in range(2):
        table = Table(Journal(path))
        assert [guest.chips for guest in table.evening.guests] == chips
        table.submit(NextHand(GameCall(game="holdem")))
        press(table, "undo")
        table.journal.close()


def test_a_hand_in_play_that_the_rules_now_refuse_is_void_and_says_so(path):
    table = dealt("holdem", [100] * 2, journal=Journal(path))
    press(table, "raise 4")
    table.journal.close()
    tamper(path, '"to":4', '"to":3')
    table = Table(Journal(path))
    assert "so it is void" in table.frame.view.notice
    for again in table, Table(table.journal):
        assert not again.evening.hand_live and not again.frame.controls.undo.action
        assert [guest.chips for guest in again.evening.guests] == [100, 100]
    press(table, "next_hand")
    assert Table(table.journal).frame.view.prompt == "Ben: 1 to call"


def test_a_second_copy_is_refused(path):
    first = Journal(path)
    with pytest.raises(Refusal, match="Another dealerbox is already using"):
        Journal(path)
    first.close()
    Journal(path).close()


def test_a_newer_journal_is_refused_and_left_alone(path):
    db = sqlite3.connect(path)
    db.execute("PRAGMA user_version = 99")
    db.close()
    before = path.read_bytes()
    with pytest.raises(Refusal, match="newer dealerbox"):
        Journal(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_journal_is_refused_and_left_alone(path):
    path.write_text("not a database, but somebody's notes\n" * 50)
    with pytest.raises(Refusal, match="cannot be read"):
        Journal(path)
    assert path.read_text().startswith("not a database")


def test_play_goes_on_when_the_disk_fails_and_is_saved_later(path):
    table = dealt("holdem", [100] * 3, journal=Journal(path))
    table.journal._db.execute("PRAGMA query_only = ON")
    press(table, "call 2")
    assert table.frame.view.notice.startswith("Not saving")
    table.journal._db.execute("PRAGMA query_only = OFF")
    press(table, "fold")
    assert not table.frame.view.notice
    table.journal.close()
    assert Table(Journal(path)).live == table.live


def test_each_evening_is_kept_and_the_next_may_seat_the_same_players(path):
    table = dealt("holdem", [100] * 2, journal=Journal(path))
    with pytest.raises(Refusal, match="close this evening first"):
        table.submit(NewEvening())
    press(table, "fold")
    table.submit(CloseEvening())
    table.submit(NewEvening(same_players=True))
    first, second = read_evenings(path)
    assert [guest.net for guest in first.evening.guests] == [1, -1]
    assert [(guest.name, guest.chips) for guest in second.evening.guests] == [
        ("Ann", 100),
        ("Ben", 100),
    ]


def test_a_card_that_is_read_only_from_the_start_is_played_on_and_caught_up(path, monkeypatch):
    dealt("holdem", [100] * 3, journal=(first := Journal(path)))
    first.close()

    def read_only(path):
        raise OSError(errno.EROFS, "Read-only file system")

    with monkeypatch.context() as patch:
        patch.setattr("dealerbox.storage.journal.writing.claim", read_only)
        table = Table(Journal(path))
        press(table, "fold")
        assert table.frame.view.notice.startswith("Not saving: Read-only file system.")
    table.journal.save()
    table.journal.close()
    assert Table(Journal(path)).frame.view.prompt == "Ann: 1 to call"


def test_a_full_disk_loses_nothing(path):
    table = dealt("holdem", [5000] * 3, journal=Journal(path))
    (pages,) = table.journal._db.execute("PRAGMA page_count").fetchone()
    table.journal._db.execute(f"PRAGMA max_page_count = {pages}")
    for to in range(4, 204, 2):
        table.submit(Raise(table.hand.waiting[0], to))
    assert "disk is full" in table.frame.view.notice
    table.journal._db.execute("PRAGMA max_page_count = 1000000")
    table.journal.close()
    assert Table(Journal(path)).live == table.live


CRAMPED = """
import resource, sys
from pathlib import Path
from dealerbox.storage.journal import Journal
from tests.support.seated_table import dealt, press

path, room = Path(sys.argv[1]), int(sys.argv[2])
_, most = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (room, most))
table = dealt("holdem", [100] * 3, journal=Journal(path))
for label in "raise 4", "fold", "undo", "call 3":
    press(table, label)
print(table.frame.view.notice)
resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))
table.journal.save()
print(table.frame.view.notice)
"""


@pytest.mark.parametrize("room", [0, 5000, 33_000, 40_000])
def test_writes_that_the_system_cuts_short_are_made_good(path, room):
    command = [sys.executable, "-B", "-c", CRAMPED, path, str(room)]
    cramped, later = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    assert (cramped[:11], later) == ("Not saving:", "")
    table = Table(Journal(path))
    assert (table.frame.view.prompt, stacks(table)) == ("Ben: 2 to call", [96, 98, 96])


def killed_at(path, seed):
    """A player process reports each view once it could be shown, and is killed at some moment."""
    chance = Random(seed)
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            table = seated([900] * 4, journal=Journal(path))
            while True:
                os.write(writing, b"%d %d\n" % fingerprint(table))
                tap_once(table, chance)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as shown:
        for _ in range(chance.randint(1, 60)):
            last = shown.readline()
        time.sleep(chance.random() / 500)  # not to wait for anything: to land within a commit
        os.kill(child, signal.SIGKILL)
        assert os.waitpid(child, 0)[1] == signal.SIGKILL
        return tuple(map(int, [last, *shown][-1].split()))


def fingerprint(table):
    (rows,) = table.journal._db.execute("SELECT count(*) FROM entries").fetchone()
    return rows, crc32(repr((table.evening, table.live)).encode())


def tap_once(table, chance):
    with suppress(Refusal):
        if not table.live and chance.random() < 0.5:
            table.submit(NextHand(GameCall(game=chance.choice(["razz", "omaha", "badugi"]))))
        elif command := command_from(any_action(table, chance), chance):
            table.submit(command)


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("kills", [20, pytest.param(500, marks=pytest.mark.long)])
def test_whenever_it_is_killed_all_that_was_shown_is_there(tmp_path, kills):
    for seed in range(kills):
        rows_shown, shown = killed_at(path := tmp_path / f"{seed}.db", seed)
        table = Table(Journal(path))
        rows, resumed = fingerprint(table)
        assert (rows, resumed) == (rows_shown, shown) or rows == rows_shown + 1
        assert "void" not in table.frame.view.notice
        table.journal.close()


@pytest.mark.parametrize("seed", range(6))
def test_a_start_reads_only_the_last_hands_and_comes_to_the_same_as_reading_them_all(seed):
    chance, table = Random(seed), seated([1000] * 3)
    for _ in range(150):
        if chance.random() < 0.25 and table.frame.controls.undo.action:
            table.submit(Undo())
        elif table.live:
            table.submit(ev.Fold(table.live.waiting[0]))
        elif len(table.evening.ready) == 3:
            table.submit(NextHand(GameCall(game="holdem")))
        else:
            table = seated([1000] * 3)
        entries, books = table.journal.resume()
        short, whole = History(entries, books), History(table.journal.entries(), books)
        assert (short.transitions, short.undoable) == (whole.transitions, whole.undoable)
        assert short.books(short.transitions) == whole.books(whole.transitions)
        if chance.random() < 0.2:
            table = Table(table.journal)
    begun = [e for step in StepStack(entries).steps for e in step.events if isinstance(e, Begin)]
    assert len(begun) <= 3 and table.evening.hands > 5
    assert entries[0].checkpoint.hands + len(begun) == table.evening.hands + bool(table.live)

"""The hand log and past evenings, by touch."""

import re
import threading
import time
from contextlib import closing

from dealerbox import evening as n
from dealerbox.hand import events as ev
from dealerbox.play.commands import NewEvening
from dealerbox.storage.journal import Journal
from tests.support.scenes.evening import Host, cash_out, dimes, on, play, season
from tests.support.seated_table import dealt


def every_page(screen):
    texts = list(screen.texts)
    while "Page down" in screen.buttons:
        texts += screen.tap("Page down").check_layout().texts
    return texts


def test_the_log_keeps_what_was_undone_and_corrected():
    screen = Host(dealt("holdem", [100] * 4)).tap("Fold", "Undo", "Call 2", "Call 2", "Call 1")
    screen.tap("Fix", "Correct an action", "Di calls 2", "Fold", "Correct it", "Menu", "Hand log")
    assert screen.shows("2 corrections")
    lines = every_page(screen.tap("Hand 1", "In words"))
    assert lines[lines.index("Cy folds. (Taken back.)") :] == [
        "Cy folds. (Taken back.)",
        "Undone: Cy folds.",
        "Cy calls 2.",
        "Di calls 2. (Taken back.)",
        "Corrected: Di folds, not “Di calls 2”.",
        "Di folds.",
        "Ann calls 1.",
    ]


def test_a_hand_of_another_evening_is_stepped_through(monkeypatch):
    from ui.touch.pages.evening import journal_loader

    threads, read = [], journal_loader.read_log

    def spy(*arguments):
        threads.append(threading.current_thread())
        return read(*arguments)

    monkeypatch.setattr(journal_loader, "read_log", spy)
    screen = on("past", season()).tap("Each evening").seek("Evening 2").tap("Hand log")
    assert screen.seek("Hand 1").shows("Pot $0.30")
    assert screen.tap("Later").shows("Pot $1.40")
    assert screen.tap("End").shows("Ben wins $1.40")
    assert screen.tap("Start").shows("Pot $0.30")
    assert threads
    assert threading.main_thread() not in threads


def test_the_log_follows_the_table():
    screen = on("log", dealt("holdem", [100, 100]))
    assert screen.shows("Still being played")
    screen.table.submit(ev.Fold(1))
    screen.turn()
    assert screen.shows("Ann wins 2")


def test_a_journal_that_cannot_be_read_is_said_to_be(tmp_path):
    screen = Host(dimes(2, Journal(tmp_path / "journal.db")))
    screen.table.journal.path = tmp_path / "spoilt.db"
    screen.table.journal.path.write_text("not a journal " * 100)
    assert screen.open("past").shows("The journal could not be read.")
    assert "spoilt.db" in screen.toast


def test_standings_add_up_the_evenings(tmp_path):
    table = dimes(2, Journal(tmp_path / "journal.db"))
    cash_out(table, [300, -300]).submit(n.CloseEvening())
    table.submit(NewEvening(same_players=True))
    texts = on("past", cash_out(table, [-450, 450])).texts
    assert texts[texts.index("Ben") :][:6] == [
        *("Ben", "2 evenings", "+$1.50"),
        *("Ann", "2 evenings", "-$1.50"),
    ]


def test_the_log_has_the_time_of_a_rebuy_in_mid_hand(tmp_path):
    ten_to_nine = time.mktime((2026, 3, 6, 20, 50, 0, 0, 0, -1))
    now = [ten_to_nine - 120]
    with closing(Journal(tmp_path / "journal.db", lambda: now[0])) as journal:
        table = dealt("holdem", [100, 100], journal=journal)
        now[0] = ten_to_nine
        table.submit(n.Rebuy("Ann", 50))
        texts = on("log", table).texts
    assert texts[texts.index("20:50") + 1] == "Ann rebuys for 50, cash (after this hand)."
    assert texts[texts.index("Hand 1") - 1] == "20:48"


def test_a_long_log_is_read_as_its_pages_are_turned(tmp_path):
    with closing(Journal(tmp_path / "journal.db")) as journal:
        table = dimes(2, journal)
        for _ in range(40):
            play(table, "straight-poker")
        screen = on("log", table).check_layout()
        assert "1/…" in screen.texts
        texts = every_page(screen)
        hands = [text for text in texts if re.fullmatch(r"Hand \d+", text)]
        assert hands == [f"Hand {number}" for number in range(40, 0, -1)]
        assert screen.shows("The evening begins.")
        assert not screen.shows("/…")

"""Debts, names, rounding and moved chips."""

import atexit
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from dealerbox import evening as n
from dealerbox.games.call import GameCall
from dealerbox.play.commands import NewEvening, NextHand
from dealerbox.storage.journal import Journal
from dealerbox.table.table import Table
from tests.support.scenes.evening import LONG, Host, cash_out, crowded, dimes, on, play, season
from tests.support.seated_table import dealt

FORMAT_1 = Path(__file__).parents[2] / "stored" / "format-1" / "journal.db"


def in_debt(*, same_players=True):
    """Last time ended with "The cash box pays Ben $24.50" and "Cy pays Ann $3" not ticked off."""
    table = dimes(3)
    for event in (
        n.Payment("Cy", n.BOX, 2000),
        n.MoveChips(("Ann",), "Ben", 450),
        n.CashOut("Ann"),
        n.CashOut("Cy"),
        n.Payment(n.BOX, "Ann", 1250),
        n.Payment(n.BOX, "Cy", 2300),
        n.CloseEvening(),
        NewEvening(same_players),
    ):
        table.submit(event)
    return table


def upgraded():
    """The first evening after one that format 1 closed with two payments not ticked off."""
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    path = Path(shutil.copyfile(FORMAT_1, Path(folder, "journal.db")))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DELETE FROM entries WHERE night = 2")
        db.execute("DELETE FROM nights WHERE number = 2")
    table = Table(Journal(path))
    table.submit(NewEvening(same_players=True))
    return table


def scene_menu_with_people():
    return Host(in_debt()).tap("Menu")


def scene_debts_table():
    return Host(in_debt())


def scene_debts_players():
    return on("players", in_debt())


def scene_debts():
    return on("debts", in_debt())


def scene_debts_one():
    return scene_debts().tap("Cy owes Ann $3")


def scene_debts_crowded():
    return on("debts", season(large=True))


def scene_debts_after_upgrading():
    return Host(upgraded()).tap("Debts")


def scene_debts_on_arrival():
    return on("players", in_debt(same_players=False)).tap("Cy")


def scene_debts_in_the_payments():
    table = in_debt()
    table.submit(n.CancelArrival("Cy"))
    table.submit(n.Arrive("Di", 4, 2000))
    screen = on("settle", cash_out(play(table), [130, -130])).tap("Who pays whom", "Round…", "$1")
    return screen.tap(next(name for name in screen.buttons if " pays " in name))


def scene_rounding():
    return on("settle", cash_out(play(dimes()), [])).tap("Who pays whom", "Round…")


def scene_closing_with_debts():
    return on("settle", cash_out(play(dimes()), [])).tap("Who pays whom", "Close the evening")


def scene_names():
    return on("names", season())


def scene_names_crowded():
    return on("names", season(large=True))


def scene_names_merge():
    return scene_names().tap("Gus", "Merge into…", "Ben")


def scene_names_merged():
    return scene_names_merge().tap("Merge them", "Ben")


def scene_names_separate():
    return scene_names_merged().tap("Separate…")


def scene_names_namesake():
    table = play(dimes(3))
    table.submit(n.CashOut("Cy"))
    return on("players", table).tap("New player…").write("Cy").tap("OK")


def scene_move_chips():
    return Host(play(dimes())).tap_seat("Di").tap("Move chips…")


def scene_move_chips_crowded():
    return on("players", crowded()).tap(LONG[1], "Move chips…")


def scene_top_up():
    return on("players", play(dimes())).tap("Ann", "Top up…")


def scene_top_up_in_a_hand():
    table = dimes()
    table.submit(NextHand(GameCall(game="holdem")))
    return on("players", table).tap("Ann", "Top up…")


def scene_leaving_guts():
    return on("players", dealt("two-card-guts", [100, 100, 100])).tap("Cy", "Leave…")


def scene_untracked_count():
    table = dimes(4)
    table.submit(n.CashOut("Ann", 3150))
    return on("settle", table)


def scene_untracked_keypad():
    return scene_untracked_count().tap("Ben", "As a sum").type("12.4")


def scene_untracked_check():
    return scene_untracked_count().tap("Check the bank")

"""What a notice tells the host to do on the touchscreen reaches no TV, and no guest's phone."""

import json

from dealerbox.evening import Arrive, CloseEvening, SetHost
from dealerbox.hand import events as ev
from dealerbox.play.commands import NewEvening, Undo
from dealerbox.table.step_loop import FAULT
from tests.support.phones import Room
from tests.support.scenes.people import upgraded
from tests.support.seated_table import dealt
from tests.support.web_tables import Watched


def on_the_tv(table):
    return json.loads(Watched(table).reporter.json())["view"]["notice"]


def test_a_fault_is_shown_to_the_host_alone():
    table = dealt("holdem", [100] * 3)
    table.submit(SetHost("Ann"))
    table.warn(FAULT)
    room = Room(table)
    assert table.frame.view.notice == room["Ann"].page["view"]["notice"] == FAULT
    assert on_the_tv(table) == room["Ben"].page["view"]["notice"] == ""


def test_the_tv_says_that_payments_are_owed_but_not_where_to_tap():
    table = dealt("holdem", [100] * 2)
    table.submit(ev.Fold(1))
    table.submit(Arrive("Cy", 3, 100))
    table.submit(CloseEvening())
    table.submit(NewEvening())
    assert table.frame.view.notice == "3 payments are still owed. See Debts, in the menu."
    assert on_the_tv(table) == "3 payments are still owed."


def test_only_the_touchscreen_asks_about_last_times_payments():
    table = upgraded()
    assert "under Debts" in table.frame.view.notice
    assert on_the_tv(table) == ""


def test_news_for_the_whole_table_still_reaches_the_tv():
    table = dealt("holdem", [100] * 3)
    table.submit(ev.Fold(2))
    table.submit(Undo())
    assert on_the_tv(table) == "Undone: Cy folds."

"""A tap asks the engine what is legal once, however many parts of the frame need to know."""

import sys

import pytest

from dealerbox import engine
from tests.support.seated_table import dealt, press


def times_options_is_worked_out(job):
    """Counted by the function's code, so that it does not matter who imported it."""
    calls = []

    def count(frame, event, _):
        if event == "call" and frame.f_code is engine.options.__code__:
            calls.append(frame.f_back.f_code.co_name)

    previous = sys.getprofile()
    sys.setprofile(count)
    try:
        job()
    finally:
        sys.setprofile(previous)
    return len(calls)


@pytest.mark.parametrize(
    ("game", "button"),
    [("holdem", "call"), ("holdem", "raise"), ("holdem", "fold"), ("caribbean-stud", "no_stake")],
)
def test_a_tap_works_out_the_options_once(game, button):
    table = dealt(game, [100] * 4)
    before = table.frame

    def tap_to_frame():
        press(table, button)
        assert table.frame is not before

    assert times_options_is_worked_out(tap_to_frame) == 1

"""A follow-up holds no state, so it must be carried out against the right moment of the hand."""

import pytest

from dealerbox.refusal import Refusal
from tests.support.seated_table import dealt, follow, press


def test_a_question_inside_a_correction_is_about_the_hand_as_it_was():
    table = dealt("holdem", [100] * 3)
    press(table, "fix", "finish_by_hand")
    press(table, "split", (0, 1))
    assert not table.live
    press(table, "fix", "correct_action", "step Wins", "split", (1, 2), "confirm")
    assert [won > 0 for won in table.hand.result.won] == [False, True, True]


def test_a_menu_that_outlives_its_hand_is_refused():
    table = dealt("holdem", [100] * 2)
    menu = press(table, "fix")
    press(table, "fold")
    with pytest.raises(Refusal, match="moved on"):
        follow(table, menu, "misdeal")


def test_a_step_that_has_been_undone_cannot_be_corrected():
    table = dealt("holdem", [100] * 3)
    press(table, "call")
    steps = press(table, "fix", "correct_action")
    press(table, "undo")
    with pytest.raises(Refusal, match="moved on"):
        follow(table, steps, "step Call")

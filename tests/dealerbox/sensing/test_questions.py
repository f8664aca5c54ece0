"""Each of the sensors' questions is plain data, and so is every action that it leads to."""

from random import Random
from typing import get_args

import pytest

from dealerbox.engine import options
from dealerbox.play.commands import Command
from dealerbox.present.controls.actions import Menu
from dealerbox.present.controls.ids import QuestionId
from dealerbox.sensing import questions
from tests.support.random_answers import check_ids, command_from, round_trip
from tests.support.seated_table import dealt, press

QUESTIONS = [
    lambda hand: questions.action(hand, options(hand), "Why.", [2, 100], True),
    lambda hand: questions.loose_chips(hand, 0),
    lambda hand: questions.own_buttons(hand, "Title", "Why."),
    lambda hand: questions.up_card(hand, 0, "Why."),
    lambda hand: questions.up_card(hand, None, ""),
    lambda hand: questions.misread_card(hand, 0, "5h"),
    lambda hand: questions.turned_card(hand, 0, "Why."),
    questions.same_street,
    lambda hand: questions.uneven_deal(hand, 0),
    lambda hand: questions.whose(hand, (0, 1), True),
    lambda hand: questions.rest_of_hand(hand, 0, ("As",)),
    lambda hand: questions.show_or_muck(hand, (0, 1)),
]


@pytest.mark.parametrize("ask", QUESTIONS)
def test_a_question_and_its_answers_survive_json(ask):
    table = dealt("seven-card-stud", [100] * 3, call={"limit": "no"})
    press(table, "enter_cards", "5h 2c 9d")
    question = ask(table.hand)
    round_trip(question, Menu)
    assert question.id in get_args(QuestionId)
    check_ids(question.buttons)
    for button in question.buttons:
        assert isinstance(command_from((table, button.action), Random(0)), Command)

"""Each of the sensors' questions is plain data, and so is every action that it leads to."""

from random import Random
from typing import get_args

import pytest

from dealerbox.play.commands import Command
from dealerbox.present.controls.actions import Menu
from dealerbox.present.controls.follow_ups import CardPlace
from dealerbox.present.controls.ids import QuestionId
from dealerbox.sensing import questions
from tests.support.felt import BEN, on_the_flop
from tests.support.random_answers import check_ids, command_from, round_trip

QUESTIONS = [
    lambda hand: questions.own_buttons(hand, "Title", "Why."),
    lambda hand: questions.up_card(hand, 0),
    lambda hand: questions.up_card(hand, None),
    lambda hand: questions.turned_card(hand, 0),
    lambda hand: questions.board_cards(hand, [CardPlace(None, 0)]),
    lambda hand: questions.board_check(hand, 1),
    lambda hand: questions.whose_card(hand, (0, 1)),
    lambda hand: questions.misdeal(),
]


def check(table, question):
    round_trip(question, Menu)
    assert question.id in get_args(QuestionId)
    check_ids(question.buttons)
    for button in question.buttons:
        assert isinstance(command_from((table.table, button.action), Random(0)), Command)


@pytest.mark.parametrize("ask", QUESTIONS)
def test_a_question_about_cards_survives_json(ask):
    table = on_the_flop()
    check(table, ask(table.hand))


def test_the_questions_about_a_round_survive_json():
    table = on_the_flop(chips=(1, 5, 25)).push("Ann", 1).push("Ben", 1, wait=0.5).presses("Ben")
    table.push("Cy", 4).pause(3).muck(BEN).sweep().board("Jc", "board-2").pause(5)
    asked = set()
    while question := table.controls.question:
        check(table, question)
        asked.add(question.id)
        first = next(button for button in question.buttons if button.id in ("total", "stays"))
        table.submit(first.action)
    assert {"round_total", "folded_after"} <= asked

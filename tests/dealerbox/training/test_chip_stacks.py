"""Amounts as chips, and answers that are given by moving them."""

import pytest

from dealerbox.games.stakes import Stakes
from dealerbox.money import Currency
from dealerbox.training.chip_stacks import ChipMoves, MovedChips, Pile, chip_task, stacks_for
from dealerbox.training.drills import DRILLS
from dealerbox.training.question import Question, grade
from tests.support.sample_questions import SIZES, sample

PILES = [Pile("Ann", 300, 130), Pile("Ben", 130, 130), Pile("Cy, folded", 20, 20)]
TASK = chip_task(Stakes(chip=5), "", "", "The main pot", PILES)
MAIN_POT = Question(skill="side-pots", setting="", ask="", right=280, working=(), chip_task=TASK)


def test_an_amount_is_the_fewest_chips():
    assert stacks_for(1637) == ((1000, 1), (500, 1), (100, 1), (25, 1), (5, 2), (1, 2))


def test_a_main_pot_is_made_by_matching_the_all_in():
    moves = ChipMoves(TASK)
    moves.choose(1)
    moves.take(moves.left_in(1))
    moves.choose(0)
    moves.take(25)
    moves.take(moves.to_match)
    moves.choose(2)
    assert not moves.can_take(moves.to_match)
    moves.take(25)  # more than Cy has, so nothing moves
    moves.take(20)
    assert (moves.left_in(0), moves.moved) == (170, ((100, 2), (25, 2), (5, 6)))
    assert grade(MAIN_POT, moves.answer).right
    moves.undo()
    assert grade(MAIN_POT, moves.answer).headline == "You moved 260. It is 280."


def test_the_right_total_from_the_wrong_piles_is_wrong():
    verdict = grade(MAIN_POT, MovedChips((150, 130, 0)))
    assert (verdict.right, verdict.mistake) == (False, "Ann: you took 150, and 130 was due.")


def test_a_wrong_total_names_the_pile_where_it_went_wrong():
    verdict = grade(MAIN_POT, MovedChips((130, 100, 20)))
    assert verdict.mistake == "Ben: you took 100, and 130 was due."


def test_half_a_second_is_allowed_for_each_tap():
    """Ann and three chips, Ben and all of it, Cy and all of it."""
    assert TASK.handling_s == (4 + 2 + 2) / 2


def test_a_hand_that_was_played_for_money_keeps_its_numbers():
    assert chip_task(Stakes(currency=Currency("£", 2)), "", "", "The pot", PILES) is None


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("key", DRILLS)
def test_the_chips_that_are_shown_come_to_the_number_and_can_make_the_answer(key, size):
    for question in sample(key, size):
        for row in (row for row in question.rows if row.stacks):
            assert f"{sum(value * count for value, count in row.stacks):,}" == row.value.split()[0]
        if task := question.chip_task:
            moves = ChipMoves(task)
            for index, pile in enumerate(task.piles):
                moves.choose(index)
                for value in task.colours:
                    while moves.left_in(index) - value >= pile.amount - pile.due:
                        moves.take(value)
            assert moves.answer.total == question.right
            assert grade(question, moves.answer).right


@pytest.mark.parametrize("key", ["side-pots", "high-low", "two-boards", "rake"])
def test_these_drills_have_chips_to_move(key):
    assert sum(question.chip_task is not None for question in sample(key, 96)) >= 24

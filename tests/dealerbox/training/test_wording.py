"""What a beginner reads: the lessons, the working and the names of mistakes."""

from random import Random

import pytest

from dealerbox.games.house_rules import PRESETS, Rules
from dealerbox.training.drills import DRILLS
from dealerbox.training.progress import Progress
from dealerbox.training.question import grade
from dealerbox.training.trainee import Trainee
from dealerbox.training.whole_hands import practice_hand
from tests.support.sample_questions import sample


def lesson(key, preset="home"):
    return Trainee(Progress(), preset=preset).lesson(DRILLS[key])


def first(key, fits):
    return next(filter(fits, (DRILLS[key].question(seed, 1, Rules()) for seed in range(2000))))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_lesson_speaks_of_no_other_houses_rules(preset):
    text = " ".join(slide.text for key in DRILLS for slide in lesson(key, preset))
    assert not [other for other in ("tda", "mile-end") if other != preset and other in text]
    assert ("starts on the button's right" in text) == (preset == "mile-end")
    assert ("replaced in draw" in text) == (preset == "tda")


def test_the_banks_lesson_lays_out_its_pay_tables():
    tables = [{row.label: row.value for row in slide.rows} for slide in lesson("bank-payouts")]
    assert [table["A flush"] for table in tables[:4]] == ["5 to 1", "8 to 1", "50 for 1", "4 to 1"]


@pytest.mark.parametrize("key", DRILLS)
def test_a_mistake_never_points_at_the_line_above_it(key):
    """After "Ben posts 4.", "That is the small blind." would teach the wrong thing."""
    mistakes = {text for question in sample(key, 96) for _, text in question.slips}
    assert not [text for text in mistakes if text.startswith(("That", "This is", "This does"))]


def test_a_misnamed_hand_is_told_what_both_names_mean():
    question = first("hands", lambda q: q.words(q.right) == "Straight" and "Flush" in q.choices)
    verdict = grade(question, (question.choices.index("Flush"),))
    assert verdict.headline == "Not “Flush”, but “Straight”."
    assert verdict.working[1:] == ("A straight is five ranks in a row.",)
    assert verdict.mistake == "A flush is five cards of one suit."


def test_between_two_players_the_loser_needs_no_name_for_the_mistake():
    for question in sample("holdem", 96):
        if question.level == 1 and len(question.right) == 1:
            assert grade(question, (1 - question.right[0],)).mistake == ""


def test_equal_bets_are_multiplied_as_the_lesson_says():
    question = first("pot", lambda q: [row.value for row in q.rows] == ["50"] * 4)
    assert question.working == ("The bets: 4 × 50 = 200",)


def test_a_question_on_bets_gives_all_that_its_answer_depends_on():
    for question in sample("bets", 96):
        assert " limit" in question.setting
        if question.working[0].startswith("This house asks for"):
            assert "The smallest chip is" in question.setting


def test_whole_hands_are_told_in_sentences_and_shown_in_the_order_of_the_choices():
    questions = [q for seed in range(8) for q in practice_hand("razz", Rules(), Random(seed))]
    labels = {row.label.partition(" ")[2] for question in questions for row in question.rows}
    assert {"has brought it in for", "has completed to"} <= labels
    for question in questions:
        if question.ask.startswith("Who wins"):
            assert tuple(row.label for row in question.rows) == question.choices
        if question.skill == "rulings":
            assert question.rows[0].label.startswith("Before this:")

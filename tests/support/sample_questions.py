"""Seeded questions, over every level and preset, made once for all the tests that read them."""

from functools import cache

import pytest

from dealerbox.games.house_rules import PRESETS
from dealerbox.training.drills import DRILLS

SIZES = [96, pytest.param(1000, marks=pytest.mark.long)]


@cache
def sample(key, size):
    drill, presets = DRILLS[key], list(PRESETS.values())
    levels = len(drill.levels)
    return [drill.question(n, 1 + n % levels, presets[n // levels % 4]) for n in range(size)]


def wrong_answers(question):
    if not question.choices:
        near = [0, question.right + 1, question.right - 1, question.right * 2]
        return {amount for amount in [*near, *dict(question.slips)] if amount != question.right}
    places = range(len(question.choices))
    return {*((place,) for place in places), tuple(places)} - {question.right}


def typed(question, answer):
    """As at the terminal."""
    if isinstance(answer, int):
        return question.words(answer)
    return " ".join(str(place + 1) for place in answer)

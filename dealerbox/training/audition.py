"""The mock audition: four games, with planted errors, and then questions on the rules."""

from random import Random

from dealerbox.games.house_rules import Rules
from dealerbox.training.drills import DRILLS
from dealerbox.training.question import Question
from dealerbox.training.whole_hands import practice_hand

PASS_PERCENT = 80
FAMILIES = (
    ("omaha", "omaha-eight"),
    ("seven-card-stud", "stud-eight"),
    ("razz", "deuce-to-seven-triple-draw"),
)
RULES_QUESTIONS = (("rulings", 1), ("rulings", 2), ("rulings", 3), ("bets", 3), ("pot-limit", 3))


def audition_questions(rules: Rules, chance: Random) -> list[Question]:
    questions = practice_hand("holdem", rules, chance, side_pot=True)
    for family in FAMILIES:
        questions += practice_hand(chance.choice(family), rules, chance)
    seed = chance.getrandbits(48)
    return questions + [DRILLS[key].question(seed, level, rules) for key, level in RULES_QUESTIONS]

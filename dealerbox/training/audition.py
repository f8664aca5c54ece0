"""A mock of a casino's audition: four whole hands in which players err, then rules questions."""

from random import Random

from dealerbox.games.house_rules import Rules
from dealerbox.training.drills import DRILLS
from dealerbox.training.question import Question
from dealerbox.training.whole_hands import practice_hand

PASS_PERCENT = 80
# After a hand of hold'em, one game is drawn from each of these groups.
GAME_GROUPS = (
    ("omaha", "omaha-eight"),
    ("seven-card-stud", "stud-eight"),
    ("razz", "deuce-to-seven-triple-draw"),
)
# Each is a drill's key and a level.
RULES_QUESTIONS = (("rulings", 1), ("rulings", 2), ("rulings", 3), ("bets", 3), ("pot-limit", 3))


def audition_questions(rules: Rules, chance: Random) -> list[Question]:
    questions = practice_hand("holdem", rules, chance, side_pot=True)
    for games in GAME_GROUPS:
        questions += practice_hand(chance.choice(games), rules, chance)
    seed = chance.getrandbits(48)
    return questions + [DRILLS[key].question(seed, level, rules) for key, level in RULES_QUESTIONS]

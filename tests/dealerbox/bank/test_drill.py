"""The payout drill's answers, worked out again from the cards and bets that it shows."""

from dealerbox.games.house_rules import Rules
from dealerbox.training.drills.bank_payouts import DRILL
from dealerbox.training.question import grade
from tests.dealerbox.bank.test_video_poker import line

RIDE = {"two_pair": 2, "three_of_a_kind": 3, "straight": 5, "flush": 8, "full_house": 11}
RIDE |= {"four_of_a_kind": 50, "straight_flush": 200, "royal_flush": 1000}


def test_let_it_ride_answers_follow_from_what_is_shown():
    questions = [DRILL.question(seed, 1, Rules()) for seed in range(30)]
    rides = [question for question in questions if "Let It Ride" in question.setting]
    assert rides
    for question in rides:
        cards = [card.card for row in question.rows for card in row.cards]
        bet = question.currency.parse(question.rows[-1].value)
        assert question.right == bet * RIDE.get(line(cards), 1)
        assert "own chips" in grade(question, question.right + bet).mistake


def test_all_four_games_come_up_with_every_card_shown():
    games = set()
    for level in 1, 2, 3:
        for seed in range(12):
            question = DRILL.question(seed, level, Rules())
            games.add(question.hand.game.name)
            assert question.right > 0
            assert "??" not in [card.card for row in question.rows for card in row.cards]
    assert len(games) == 4

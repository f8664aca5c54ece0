"""Every scale that pokerkit has puts seeded hands in pokerkit's order, ties included."""

import random
from itertools import pairwise

import pokerkit
import pytest

from dealerbox.cards import DECK
from dealerbox.ranking import Ranking, best, best_exactly

SHORT_DECK = DECK[16:]
LOW_CARDS = DECK[:32] + DECK[-4:]
EIGHT = Ranking("a5", qualifier=8)

# Our ranking, pokerkit's hand, the deck, hole cards, board cards, hole cards that must play.
GAMES = {
    "high": (Ranking(), pokerkit.StandardHighHand, DECK, 7, 0, None),
    "short deck": (Ranking("short-deck"), pokerkit.ShortDeckHoldemHand, SHORT_DECK, 7, 0, None),
    "three-card": (Ranking("three-card"), pokerkit.RhodeIslandHoldemHand, DECK, 3, 0, None),
    "razz": (Ranking("a5"), pokerkit.RegularLowHand, DECK, 7, 0, None),
    "ace-to-five draw": (Ranking("a5"), pokerkit.RegularLowHand, DECK, 5, 0, None),
    "eight or better": (EIGHT, pokerkit.EightOrBetterLowHand, LOW_CARDS, 7, 0, None),
    "deuce-to-seven": (Ranking("27"), pokerkit.StandardLowHand, DECK, 5, 0, None),
    "deuce-to-seven stud": (Ranking("27"), pokerkit.StandardLowHand, DECK, 7, 0, None),
    "badugi": (Ranking("badugi"), pokerkit.BadugiHand, DECK, 4, 0, None),
    "omaha": (Ranking(), pokerkit.OmahaHoldemHand, DECK, 4, 5, 2),
    "omaha low": (EIGHT, pokerkit.OmahaEightOrBetterLowHand, LOW_CARDS, 4, 5, 2),
}


def deal(rng, deck, count):
    """Half the hands come from two suits or five ranks, where the rare classes are common."""
    ranks = list(dict.fromkeys(card[0] for card in deck))
    start = rng.randrange(len(ranks))
    close = [card for card in deck if card[0] in (ranks * 2)[start : start + 5]]
    return rng.sample(rng.choice([deck, deck, deck[::2], close]), count)


@pytest.mark.parametrize("hands", [300, pytest.param(10_000, marks=pytest.mark.long)])
@pytest.mark.parametrize("game", GAMES)
def test_same_order(game, hands):
    ranking, their_hand, deck, in_hole, on_board, from_hole = GAMES[game]
    rng, ranked = random.Random(game), []
    for _ in range(hands):
        cards = deal(rng, deck, in_hole + on_board)
        hole, board = cards[:in_hole], cards[in_hole:]
        ours = best_exactly(hole, board, from_hole, ranking) if from_hole else best(cards, ranking)
        theirs = their_hand.from_game_or_none("".join(hole), "".join(board))
        assert (ours is None) == (theirs is None), cards
        if ours:
            assert ours.kind == theirs.entry.label.name.lower(), cards
            assert their_hand("".join(ours.cards)) == theirs, cards
            ranked.append((ours, theirs))
    assert len(ranked) > hands // 5
    ranked.sort(key=lambda pair: pair[0].strength)
    for (ours, theirs), (our_next, their_next) in pairwise(ranked):
        same = ours.strength == our_next.strength
        assert theirs == their_next if same else theirs < their_next, (ours, our_next)

"""Ranking hands: high, low, short deck, three-card and badugi, with wild cards and bugs.

On every scale the greater `Made.strength` wins and equal strengths tie. Strengths compare only
within one `Ranking`. Suits never break a tie; they only choose which of equal cards is shown.

The words used throughout this package:

- A *scale* is an order of hands. On a high scale the usual poker hands win. On a low scale
  ("lowball") the hand with the lowest cards and no pair wins.
- A *class*, or `kind`, is a sort of hand, such as two pair or a flush.
- A *kicker* is a card outside a hand's pairs and other groups. It breaks ties.
- A *wild card* plays as any card. A *bug* is a limited wild card: it completes a straight or a
  flush, and is otherwise an ace. A hand is *natural* if every card plays as itself.
- A *holding* is all the cards that a player may choose from.

Ranking has two steps. `high`, `low`, `badugi` and `fast_path` find the best `Shape`: a class, its
ranks and a score. `card_selection` then picks the actual cards that make that shape.
"""

from dealerbox.ranking.best_hand import best, best_exactly, leader, showing, three_pairs, worst
from dealerbox.ranking.chart import HandClass, classes
from dealerbox.ranking.fast_path import strength
from dealerbox.ranking.high import deck_makes, reaches
from dealerbox.ranking.points import Counting, Total, best_total, points_words
from dealerbox.ranking.reasons import DecidingPoint, deciding_point, why
from dealerbox.ranking.records import NO_WILDS, Made, Ranking, Wilds
from dealerbox.ranking.scales import EXTRA_HANDS, Scale

__all__ = [
    "EXTRA_HANDS",
    "NO_WILDS",
    "Counting",
    "DecidingPoint",
    "HandClass",
    "Made",
    "Ranking",
    "Scale",
    "Total",
    "Wilds",
    "best",
    "best_exactly",
    "best_total",
    "classes",
    "deciding_point",
    "deck_makes",
    "leader",
    "points_words",
    "reaches",
    "showing",
    "strength",
    "three_pairs",
    "why",
    "worst",
]

"""Ranking hands: high, low, short deck, three-card and badugi, with wild cards and bugs.

On every scale the greater `Made.strength` wins and equal strengths tie. Strengths compare only
within one `Ranking`. Suits never break a tie; they only choose which of equal cards is shown.
"""

from dealerbox.ranking.best_hand import best, best_exactly, leader, showing, three_pairs
from dealerbox.ranking.chart import HandClass, classes
from dealerbox.ranking.fast_path import strength
from dealerbox.ranking.reasons import why
from dealerbox.ranking.records import NO_WILDS, Made, Ranking, Wilds
from dealerbox.ranking.scales import EXTRA_HANDS, Scale

__all__ = [
    "EXTRA_HANDS",
    "NO_WILDS",
    "HandClass",
    "Made",
    "Ranking",
    "Scale",
    "Wilds",
    "best",
    "best_exactly",
    "classes",
    "leader",
    "showing",
    "strength",
    "three_pairs",
    "why",
]

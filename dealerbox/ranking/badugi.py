"""Badugi: up to four cards of different ranks and suits. More cards beat fewer, then lower ones.

A wild card and a bug do the same here: each is the lowest missing rank, in a missing suit.
"""

from collections.abc import Sequence
from itertools import combinations

from dealerbox.cards import SUITS, Card
from dealerbox.ranking.card_selection import Layout, preference
from dealerbox.ranking.low import missing_ranks, rank_table
from dealerbox.ranking.records import Ranking
from dealerbox.ranking.scales import LETTERS, Shape, pack_low
from dealerbox.ranking.sorted_cards import SortedCards


def read(holding: SortedCards, ranking: Ranking) -> tuple[Shape, Layout]:
    """The best badugi hand in a holding, and the cards that make it."""
    cards = holding.cards
    for size in range(min(len(cards), 4), 0, -1):
        hands = [
            (ranks, chosen)
            for chosen in combinations(cards, size)
            if (ranks := _ranks([card for card in chosen if card in holding.real], size, ranking))
        ]
        if hands:
            lowest = min(hands)[0]
            layouts = (_lay_out(lowest, hand, ranking) for ranks, hand in hands if ranks == lowest)
            return Shape(pack_low(0, lowest), "high_card", lowest), max(layouts, key=preference)
    return Shape(0, "high_card", ()), ((), ())


def _ranks(real: list[Card], size: int, ranking: Ranking) -> tuple[int, ...]:
    """The hand's ranks once wild cards bring it up to size; none if two real cards clash."""
    if len(set("".join(real))) < 2 * len(real):  # a rank or a suit is repeated
        return ()
    rank_of = rank_table(ranking)
    ranks = [rank_of[card] for card in real]
    if len(real) < size:
        ranks += missing_ranks(ranks, ranking)[: size - len(real)]
    return tuple(sorted(ranks, reverse=True))


def _lay_out(ranks: tuple[int, ...], chosen: Sequence[Card], ranking: Ranking) -> Layout:
    """Match the chosen cards to the ranks.

    Real cards come first in `chosen`, so they take their own ranks and suits. A wild card plays as
    itself only if its rank and suit are still free after that.
    """
    by_rank: dict[int, Card] = {}
    free_suits, stand_ins = list(SUITS), []
    for card in chosen:
        rank = rank_table(ranking).get(card, 0)
        if rank in ranks and rank not in by_rank and card[1] in free_suits:
            by_rank[rank] = card
            free_suits.remove(card[1])
        else:
            stand_ins.append(card)
    cards = tuple(by_rank.get(rank) or stand_ins.pop(0) for rank in ranks)
    return cards, tuple(by_rank.get(rank) or LETTERS[rank] + free_suits.pop() for rank in ranks)

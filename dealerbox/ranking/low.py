"""Reading up to five cards for low: ace-to-five, ace-to-six and deuce-to-seven.

The scales are named for their best hands. In ace-to-five ("a5") straights and flushes are ignored.
In the other two they count against a hand, and in deuce-to-seven ("27") the ace is high as well.

A wild card can always avoid making a pair or a flush. So it takes one of the lowest missing ranks,
and skips a rank only to avoid a straight. A bug has no such choice: it is always the lowest rank
that the rest of the hand lacks.
"""

from itertools import combinations

from dealerbox.cards import RANK_OF
from dealerbox.ranking.records import Ranking
from dealerbox.ranking.scales import ACE, GROUPS, LADDERS, LOW_ACE, Shape, pack_low
from dealerbox.ranking.sorted_cards import SortedCards

_PLACE = {kind: place for place, kind in enumerate(LADDERS["high"])}
_KIND = {groups: kind for kind, groups in GROUPS.items()}
_ACE_LOW_RANK_OF = {card: LOW_ACE if rank == ACE else rank for card, rank in RANK_OF.items()}


def rank_table(ranking: Ranking) -> dict[str, int]:
    """Each card's rank in a low."""
    return _ACE_LOW_RANK_OF if ranking.ace_is_low else RANK_OF


def missing_ranks(ranks: list[int] | tuple[int, ...], ranking: Ranking) -> list[int]:
    """The ranks that a hand lacks, lowest first."""
    lowest = LOW_ACE if ranking.ace_is_low else 2
    return [rank for rank in range(lowest, lowest + 13) if rank not in ranks]


def read(holding: SortedCards, ranking: Ranking, *, board: bool = False) -> Shape:
    """The shape of a holding in which every card plays. A stud `board` has only matching ranks."""
    rank_of = rank_table(ranking)
    real = [rank_of[card] for card in holding.real]
    if ranking.pairs_ignored:
        lowest = missing_ranks((), ranking)[0]  # which every wild card may be, since it may pair
        laid = (*sorted(real, reverse=True), *[lowest] * (holding.size - len(real)))
        return Shape(pack_low(0, laid), "high_card", laid)
    straights_count = ranking.scale != "a5" and not board and holding.size == 5
    if len(real) == holding.size:
        flush = straights_count and len({card[1] for card in holding.real}) == 1
        return _shape(real, straights=straights_count, flush=flush)
    missing = missing_ranks(real, ranking)
    wilds, bugs = len(holding.wild), len(holding.bugs)
    if not straights_count:
        return _shape(real + missing[: wilds + bugs], straights=False, flush=False)
    # At most two ranks need be skipped: one at each end of four ranks in a row.
    return max(
        _shape(
            [*real, *chosen, *[rank for rank in missing if rank not in chosen][:bugs]],
            straights=True,
            flush=False,
        )
        for chosen in combinations(missing[: wilds + bugs + 2], wilds)
    )


def _shape(ranks: list[int], *, straights: bool, flush: bool) -> Shape:
    laid = sorted(ranks, reverse=True)
    if len(set(laid)) < len(laid):
        laid.sort(key=ranks.count, reverse=True)
        kind = _KIND[tuple(n for n in map(ranks.count, dict.fromkeys(laid)) if n > 1)]
    elif straights and laid[0] - laid[4] == 4:
        kind = "straight_flush" if flush else "straight"
    else:
        kind = "flush" if flush else "high_card"
    return Shape(pack_low(_PLACE[kind], laid), kind, tuple(laid))


def bug_ranks_in(shape: Shape, ranking: Ranking) -> int:
    """The ranks that a bug may have taken in this hand: those below its first gap."""
    ranks = (1 << missing_ranks(shape.ranks, ranking)[0]) - 1
    return ranks | 1 << ACE if ranking.ace_is_low else ranks


def qualifies(shape: Shape, qualifier: int, size: int) -> bool:
    """Whether a low is good enough to play: whole, unpaired and no higher than the qualifier."""
    if not qualifier:
        return True
    return shape.kind == "high_card" and len(shape.ranks) == size and shape.ranks[0] <= qualifier

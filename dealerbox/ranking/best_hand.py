"""The best hand that some cards make: from any of them, by Omaha's rule, or as a stud board.

In Omaha a hand is exactly two of a player's own cards and three of the shared ones. A stud board is
a player's face-up cards, which decide who bets first.

A joker that is neither wild nor a bug, and a card that is not known, play as nothing. A hand that
is short of cards makes no straight or flush, and as a low it loses to any whole hand.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, product

from msgspec.structs import replace

from dealerbox.cards import RANK_OF, Card
from dealerbox.ranking import badugi, fast_path, high, low
from dealerbox.ranking.card_selection import Layout, lay_out, off_suit, preference
from dealerbox.ranking.records import NO_WILDS, Made, Ranking, Wilds
from dealerbox.ranking.scales import HAND_SIZE, LADDERS, PLACE_SHIFT, Shape
from dealerbox.ranking.sorted_cards import SortedCards, sort_out
from dealerbox.ranking.subsets import Hand, best_hands, board_score

_HIGH = Ranking()
_TOP_SCORE = 1 << PLACE_SHIFT + 5  # above that of any high hand


def best(
    cards: Sequence[Card], ranking: Ranking = _HIGH, wilds: Wilds = NO_WILDS, *, at_most: str = ""
) -> Made | None:
    """The best hand among any number of cards, or None for a low that does not qualify.

    `at_most` holds a player to the class that they called: the hand is the best of that class or
    a lower one, and cards that would raise it further are left out. Lows have no classes to
    call, and ignore it.
    """
    holding = sort_out(cards, wilds)
    if ranking.scale in LADDERS:
        if fast_path.can_read(cards, holding, ranking, at_most):
            shape = fast_path.plain_shape(cards)
        else:
            shape = high.read(holding, ranking, at_most)
        return _made(shape, _high_layout(shape, holding, ranking), ranking)
    if ranking.scale == "badugi":
        shape, layout = badugi.read(holding, ranking)
        return _made(shape, layout, ranking) if low.qualifies(shape, ranking.qualifier, 4) else None
    usable = _low_enough(holding.cards, ranking, wilds)
    if ranking.scale == "a5" and not (ranking.pairs_ignored or holding.wild or holding.bugs):
        usable = _of_the_five_lowest_ranks(usable, ranking)
    shape, hands = best_hands(usable, min(holding.size, 5), (), 0, ranking, wilds)
    return _best_laid_out(shape, hands, ranking, wilds)


def best_exactly(
    hole: Sequence[Card],
    board: Sequence[Card],
    from_hole: int,
    ranking: Ranking = _HIGH,
    wilds: Wilds = NO_WILDS,
    *,
    at_most: str = "",
) -> Made | None:
    """The best hand of exactly `from_hole` hole cards and the rest from the board.

    None if either side is short of cards, or no low qualifies.
    """
    sort_out((*hole, *board), wilds)  # only to refuse cards that no deck could have dealt
    from_board = HAND_SIZE[ranking.scale] - from_hole
    if not (0 <= from_hole <= len(hole) and 0 <= from_board <= len(board)):
        return None
    if ranking.scale == "badugi" or "four_flush" in ranking.extra_hands:
        ways = product(combinations(hole, from_hole), combinations(board, from_board))
        made = (best(ours + shared, ranking, wilds, at_most=at_most) for ours, shared in ways)
        return max(filter(None, made), key=_strength_then_preference, default=None)
    hole, board = _low_enough(hole, ranking, wilds), _low_enough(board, ranking, wilds)
    shape, hands = best_hands(hole, from_hole, board, from_board, ranking, wilds, at_most)
    return _best_laid_out(shape, hands, ranking, wilds)


def worst(
    hands: Iterable[Sequence[Card]], ranking: Ranking, wilds: Wilds = NO_WILDS, *, only: str = ""
) -> Made | None:
    """The weakest of some whole high hands, with its strength turned round so that it wins.

    With `only`, a hand is read as that class even if it is more, and is left out if it is less.
    """
    ranking = replace(ranking, lowest_straight=True)
    found = []
    for cards in hands:
        made = best(cards, ranking, wilds, at_most=only)
        if made and only in ("", made.kind):
            natural = made.strength & 1  # the bit that wins a tie, whichever way the order runs
            found.append(replace(made, strength=_TOP_SCORE - (made.strength - natural) + natural))
    return max(found, key=_strength_then_preference, default=None)


def showing(cards: Sequence[Card], ranking: Ranking = _HIGH, wilds: Wilds = NO_WILDS) -> Made:
    """What a stud player's face-up cards are worth. The greatest strength bets first.

    Only pairs and other matching ranks count, not straights or flushes. There is no qualifier,
    and a wild card ties with a real one.
    """
    holding = sort_out(cards, wilds)
    if ranking.scale in LADDERS:
        shape = high.read(holding, ranking, board=True)
        layout = _high_layout(shape, holding, ranking)
    elif ranking.scale == "badugi":
        shape, layout = badugi.read(holding, ranking)
    else:
        size = min(holding.size, 5)
        shape, _ = best_hands(holding.cards, size, (), 0, ranking, wilds, stud_board=True)
        bug_ranks = low.bug_ranks_in(shape, ranking)
        layout = lay_out(shape, holding, bug_ranks)
    return Made(shape.score, shape.kind, *layout, ranking.scale)


def leader(boards: Mapping[int, Sequence[Card]], ranking: Ranking, wilds: Wilds) -> list[int]:
    """The keys of the strongest stud boards. It agrees with `showing`, but is faster."""
    top, leaders = -1, []
    for key, cards in boards.items():
        if len(cards) > 5 or ranking.scale == "badugi":
            score = showing(cards, ranking, wilds).strength
        else:
            score = board_score(cards, ranking, wilds)
        if score > top:
            top, leaders = score, [key]
        elif score == top:
            leaders.append(key)
    return leaders


def three_pairs(cards: Sequence[Card]) -> bool:
    """Whether the cards hold three pairs and no three alike: the Hong Kong Triple."""
    counts = list(Counter(card[0] for card in cards if card in RANK_OF).values())
    return counts.count(2) >= 3 and max(counts) == 2


def _low_enough(cards: Sequence[Card], ranking: Ranking, wilds: Wilds) -> Sequence[Card]:
    """A low with a qualifier can use no card above it, and leaving those out saves trying them."""
    if ranking.scale in LADDERS or not ranking.qualifier:
        return cards
    rank_of = low.rank_table(ranking)
    return [
        card
        for card in cards
        if rank_of.get(card, 0) <= ranking.qualifier or card in wilds.wild or card in wilds.bugs
    ]


def _of_the_five_lowest_ranks(cards: Sequence[Card], ranking: Ranking) -> Sequence[Card]:
    """Where straights and flushes do no harm, no card of a higher rank can be in the best low."""
    rank_of = low.rank_table(ranking)
    lowest = sorted({rank_of[card] for card in cards})[:5]
    return [card for card in cards if rank_of[card] in lowest]


def _high_layout(shape: Shape, holding: SortedCards, ranking: Ranking) -> Layout:
    return lay_out(shape, holding, high.bug_ranks_in(shape.kind, ranking))


def _low_layout(shape: Shape, holding: SortedCards, ranking: Ranking) -> Layout:
    layout = lay_out(shape, holding, low.bug_ranks_in(shape, ranking) if holding.bugs else 0)
    return layout if ranking.scale == "a5" else off_suit(layout, holding)


def _best_laid_out(shape: Shape, hands: list[Hand], ranking: Ranking, wilds: Wilds) -> Made | None:
    """Of several hands with one shape, the one to show. None for a low that does not qualify."""
    is_high = ranking.scale in LADDERS
    if not (is_high or low.qualifies(shape, ranking.qualifier, 5)):
        return None
    lay = _high_layout if is_high else _low_layout
    layouts = [lay(shape, sort_out(hand, wilds), ranking) for hand in hands]
    return _made(shape, max(layouts, key=preference) if len(layouts) > 1 else layouts[0], ranking)


def _made(shape: Shape, layout: Layout, ranking: Ranking) -> Made:
    cards, plays_as = layout
    wins_tie = ranking.natural_wins_tie and cards == plays_as
    strength = shape.score + 1 if wins_tie else shape.score  # a score's lowest bit is kept for this
    return Made(strength, shape.kind, cards, plays_as, ranking.scale)


def _strength_then_preference(made: Made) -> tuple[int, tuple[int, list[int]]]:
    return made.strength, preference((made.cards, made.plays_as))

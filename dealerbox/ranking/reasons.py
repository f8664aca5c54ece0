"""Why one hand beats another: the deciding point as a kind for logic, and as a sentence."""

from itertools import zip_longest
from typing import Literal, TypeAlias

from dealerbox.cards import RANK_NAMES
from dealerbox.ranking.naming import named_ranks, with_article
from dealerbox.ranking.records import Made
from dealerbox.ranking.scales import GROUPS, LADDERS

DecidingPoint: TypeAlias = Literal[
    "tie",
    "better-hand",  # the names alone show it: a flush against a straight, kings against queens
    "more-cards",  # two low hands, of which the loser is short of cards
    "lower-card",  # two low hands that begin alike: a later card is lower
    "kicker",  # the same pair, three of a kind and so on: a card outside it is higher
    "higher-card",  # two flushes, say, with the same top card: a later card is higher
    "natural",  # the same ranks, but the loser needed a wild card
]


def deciding_point(winner: Made, loser: Made) -> DecidingPoint:
    """What separates two hands of one ranking, the winner no weaker than the loser."""
    if winner.strength == loser.strength:
        return "tie"
    low = winner.scale not in LADDERS
    if low and len(winner.cards) > len(loser.cards):
        name_gives_count = winner.scale == "badugi" or not loser.cards
        return "better-hand" if name_gives_count else "more-cards"
    if not (_same_name(winner, loser) or _lows_with_same_top_card(winner, loser)):
        return "better-hand"
    if _ranks(winner) == _ranks(loser):
        return "natural"
    if low:
        return "lower-card"
    return "kicker" if winner.kind in GROUPS else "higher-card"


def why(winner: Made, loser: Made) -> str:
    """The `deciding_point` in words."""
    point = deciding_point(winner, loser)
    match point:
        case "tie":
            return f"Both have {winner.name}: a tie."
        case "better-hand":
            return f"Beats {loser.name}."
        case "more-cards":
            return f"Beats {loser.name}, which is short of cards."
        case "natural":
            return f"Both have {winner.name}: the natural hand wins the tie."
    ours, theirs = _first_difference(winner, loser)
    if _same_name(winner, loser):
        both_have = winner.name
    else:
        both_have = with_article(f"{RANK_NAMES[_ranks(winner)[0]]} low")
    if point == "lower-card":
        return f"Both have {both_have}: the {ours} is lower than the {theirs}."
    card = f"{ours} kicker" if point == "kicker" else ours
    return f"Both have {both_have}: the {card} {f'beats the {theirs}' if theirs else 'plays'}."


def _ranks(hand: Made) -> list[str]:
    return [card[0] for card in hand.plays_as]


def _first_difference(winner: Made, loser: Made) -> tuple[str | None, str | None]:
    """The names of the first two ranks that differ. None for a hand that has run out of cards."""
    pairs = zip_longest(_ranks(winner), _ranks(loser), fillvalue="")
    ours, theirs = next(pair for pair in pairs if pair[0] != pair[1])
    return RANK_NAMES.get(ours), RANK_NAMES.get(theirs)


def _same_name(one: Made, other: Made) -> bool:
    """Whether a dealer would announce both alike, such as "a pair of queens"."""
    if one.kind != other.kind:
        return False
    ours, theirs = (named_ranks(hand.kind, hand.plays_as, hand.scale) for hand in (one, other))
    return ours == theirs


def _lows_with_same_top_card(one: Made, other: Made) -> bool:
    """8-5-3-2-A and 8-7-4-3-2 have different names, but each is also "an eight low"."""
    unpaired_lows = one.scale not in LADDERS and one.kind == other.kind == "high_card"
    return unpaired_lows and _ranks(one)[0] == _ranks(other)[0]

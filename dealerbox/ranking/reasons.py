"""Why one hand beats another, in a sentence that gives only the deciding point."""

from itertools import zip_longest

from dealerbox.cards import RANK_NAMES
from dealerbox.ranking.naming import with_article
from dealerbox.ranking.records import Made
from dealerbox.ranking.scales import GROUPS, LADDERS


def why(winner: Made, loser: Made) -> str:
    """The deciding point between two hands of one ranking, the winner no weaker than the loser."""
    if winner.strength == loser.strength:
        return f"Both have {winner.name}: a tie."
    low = winner.scale not in LADDERS
    if low and len(winner.cards) > len(loser.cards):
        if winner.scale == "badugi" or not loser.cards:  # the name says so already
            return f"Beats {loser.name}."
        return f"Beats {loser.name}, which is short of cards."
    shared = _shared(winner, loser)
    if not shared:
        return f"Beats {loser.name}."
    for ours, theirs in zip_longest(_rank_names(winner), _rank_names(loser)):
        if ours == theirs:
            continue
        if low:
            return f"Both have {shared}: the {ours} is lower than the {theirs}."
        card = f"{ours} kicker" if winner.kind in GROUPS else ours
        return f"Both have {shared}: the {card} {f'beats the {theirs}' if theirs else 'plays'}."
    return f"Both have {winner.name}: the natural hand wins the tie."


def _rank_names(hand: Made) -> list[str]:
    return [RANK_NAMES[card[0]] for card in hand.plays_as]


def _shared(winner: Made, loser: Made) -> str:
    """What the table would call both hands, if it would call them the same."""
    if winner.name == loser.name:
        return winner.name
    unpaired_lows = winner.scale not in LADDERS and winner.kind == loser.kind == "high_card"
    top = _rank_names(winner)[0]
    if unpaired_lows and top == _rank_names(loser)[0]:
        return with_article(f"{top} low")
    return ""

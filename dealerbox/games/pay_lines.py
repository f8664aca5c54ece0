"""The lines of a pay table: the classes of hand that a bet against the bank can be paid for."""

from dealerbox.cards import RANK_OF
from dealerbox.games.format import Game, PayLine
from dealerbox.ranking import Made

# Worst first, as five cards rank.
TITLES: dict[PayLine, str] = {
    "high_card": "no pair",
    "one_pair": "a pair",
    "tens_or_better": "a pair of tens or better",
    "two_pair": "two pair",
    "three_of_a_kind": "three of a kind",
    "straight": "a straight",
    "flush": "a flush",
    "full_house": "a full house",
    "four_of_a_kind": "four of a kind",
    "straight_flush": "a straight flush",
    "royal_flush": "a royal flush",
    "five_of_a_kind": "five of a kind",
}
# Worst first, as three cards rank.
_THREE_CARD: tuple[PayLine, ...] = (
    "high_card",
    "one_pair",
    "tens_or_better",
    "flush",
    "straight",
    "three_of_a_kind",
    "straight_flush",
)
# A table that does not single these out pays them as the class that they belong to.
_PART_OF: dict[PayLine, PayLine] = {"tens_or_better": "one_pair", "royal_flush": "straight_flush"}


def lines_of(game: Game) -> tuple[PayLine, ...]:
    """The lines that a hand of this game can be on, worst first."""
    named = {line for wager in game.wagers for line in (*wager.pays, *wager.percent)}
    ranked = _THREE_CARD if game.shares[0].scale == "three-card" else tuple(TITLES)
    return tuple(
        line
        for line in ranked
        if (line in named or line not in _PART_OF) and (line != "five_of_a_kind" or game.wilds)
    )


def line_of(made: Made) -> PayLine:
    """The narrowest line that describes a hand."""
    top = RANK_OF[made.plays_as[0]]
    if made.kind == "straight_flush" and top == RANK_OF["As"] and len(made.cards) == 5:
        return "royal_flush"
    if made.kind == "one_pair" and top >= RANK_OF["Ts"]:
        return "tens_or_better"
    return next(line for line in TITLES if line == made.kind)


def listed_as(table: dict[PayLine, int], line: PayLine) -> PayLine | None:
    """The line of this table that pays such a hand, if any does."""
    return next((each for each in (line, _PART_OF.get(line)) if each in table), None)

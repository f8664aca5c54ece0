"""The sizes that people usually bet and raise, where the limit leaves them a choice."""

from fractions import Fraction
from typing import NamedTuple

from dealerbox.hand import Hand
from dealerbox.hand.state import Round


class Size(NamedTuple):
    name: str
    to: int  # the player's total for the round


class Sizes(NamedTuple):
    """Any of them may be more or less than the player is allowed."""

    usual: Size
    smaller: Size
    others: tuple[Size, ...]  # these are only on the keypad


def usual_sizes(hand: Hand, round: Round) -> Sizes:
    """A first bet is sized by the pot, and a raise by the bet that it raises."""
    chip = hand.setup.stakes.chip

    def size(name: str, amount: Fraction) -> Size:
        return Size(name, int(amount / chip + Fraction(1, 2)) * chip)

    def of_pot(name: str, share: str) -> Size:
        return size(name, hand.pot * Fraction(share))

    def times(factor: str) -> Size:
        return size(f"{factor}x", max(round.high, round.size) * Fraction(factor))

    if round.high:
        return Sizes(times("3"), times("2.5"), (times("4"), times("5")))
    others = (of_pot("1/3 pot", "1/3"), of_pot("3/4 pot", "3/4"))
    return Sizes(of_pot("2/3 pot", "2/3"), of_pot("1/2 pot", "1/2"), others)

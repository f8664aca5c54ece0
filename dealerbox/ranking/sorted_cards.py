"""Cards sorted into real cards, wild cards and bugs.

An unknown card, and a joker that is neither wild nor a bug, play as nothing and are left out.
"""

from collections.abc import Iterable

from msgspec import Struct

from dealerbox.cards import DECK, JOKER, SUIT_OF, UNKNOWN, Card
from dealerbox.ranking.records import Wilds
from dealerbox.refusal import Refusal

_REAL = frozenset(DECK)


class SortedCards(Struct, frozen=True):
    """The lists of wild cards and bugs run from the highest suit down, jokers last."""

    real: frozenset[Card]
    wild: list[Card]
    bugs: list[Card]

    @property
    def size(self) -> int:
        return len(self.real) + len(self.wild) + len(self.bugs)

    @property
    def cards(self) -> list[Card]:
        return [*sorted(self.real), *self.wild, *self.bugs]


def sort_out(cards: Iterable[Card], wilds: Wilds) -> SortedCards:
    """Sort cards into the three groups, refusing any that one deck could not have dealt."""
    cards = list(cards)
    real = _REAL.intersection(cards)
    if len(real) + cards.count(JOKER) != len(cards):
        _check(cards)
    if not (wilds.wild or wilds.bugs):
        return SortedCards(real, [], [])
    cards.sort(key=lambda card: (SUIT_OF.get(card, -1), card), reverse=True)
    wild = [card for card in cards if card in wilds.wild]
    bugs = [card for card in cards if card in wilds.bugs and card not in wilds.wild]
    return SortedCards(real.difference(wild, bugs), wild, bugs)


def _check(cards: list[Card]) -> None:
    for card in cards:
        if card in (JOKER, UNKNOWN):
            continue
        if card not in _REAL:
            raise Refusal(f"{card!r} is not a card.")
        if cards.count(card) > 1:
            raise Refusal(f"The {card} is in this hand twice.")

"""The only code that knows which tagged card lies face down.

It gives each card a number when an antenna first reads it. Sensing follows the numbers from place
to place, and learns which card one stands for only through `reveal`. Numbers go in order of first
sight, never by UID, so two hands that differ only in their cards are followed alike.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import count

from dealerbox.cards import JOKER, Card


class CardTracker:
    """`enrolled` gives the deck's name and the card for each enrolled tag, by UID."""

    def __init__(self, enrolled: Mapping[str, tuple[str, Card]]) -> None:
        self._enrolled = enrolled
        self._numbers: dict[str, int] = {}
        self._uids: dict[int, str] = {}
        self._next_numbers = count(1)
        self._deck: str | None = None  # the deck in play, once that is known
        self._revealed: set[int] = set()

    def __repr__(self) -> str:
        return "CardTracker()"  # so that no card can reach a log or a traceback

    def number(self, uid: str) -> int | None:
        """None for a tag that is not a card of the deck in play."""
        if number := self._numbers.get(uid):
            return number
        if uid not in self._enrolled or self._deck not in (None, self._enrolled[uid][0]):
            return None
        number = self._numbers[uid] = next(self._next_numbers)
        self._uids[number] = uid
        return number

    def is_enrolled(self, uid: str) -> bool:
        return uid in self._enrolled

    def is_in_play(self, number: int) -> bool:
        return number in self._uids

    def choose_deck(self, dealt: Sequence[int]) -> None:
        """Once several cards of one deck have been dealt, those of any other are ignored."""
        decks = [self._enrolled[self._uids[number]][0] for number in dealt if number in self._uids]
        if self._deck is None and len(decks) > 1 and len(set(decks)) == 1:
            self._deck = decks[0]
            ours = [n for n, uid in self._uids.items() if self._enrolled[uid][0] == self._deck]
            self._keep_only(ours)

    def reveal(self, number: int) -> Card:
        """Only for a card that lies face up, or that its owner has chosen to show."""
        self._revealed.add(number)
        return self._enrolled[self._uids[number]][1]

    def is_among(self, number: int, public: Sequence[Card], jokers: int) -> bool:
        """Whether this is one of the cards that everyone knows, of a deck with so many jokers."""
        card = self._enrolled[self._uids[number]][1]
        if card == JOKER and number not in self._revealed:
            return public.count(JOKER) >= jokers  # the joker on show may be another one
        return card in public

    def end_hand(self, still_lying: Collection[int]) -> None:
        """Forget every card but those that the antennas are still reading."""
        self._keep_only(still_lying)
        self._deck = None
        self._revealed.clear()

    def _keep_only(self, numbers: Collection[int]) -> None:
        self._uids = {number: uid for number, uid in self._uids.items() if number in numbers}
        self._numbers = {uid: number for number, uid in self._uids.items()}

"""Cards, written as in hand histories: "As", "Td", "Jk" for a joker, "??" for one not known."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from dealerbox.refusal import Refusal

Card: TypeAlias = str

UNKNOWN: Card = "??"
JOKER: Card = "Jk"
RANKS = "23456789TJQKA"
# Lowest first, for the few rules that break a tie by suit. The suits' names and signs are listed in
# this order too, so to change one such rule, change that rule and not this.
SUITS = "cdhs"
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)

# A joker and an unknown card have neither rank nor suit, so they are in neither table.
RANK_OF: dict[Card, int] = {card: RANKS.index(card[0]) + 2 for card in DECK}
SUIT_OF: dict[Card, int] = {card: SUITS.index(card[1]) for card in DECK}

SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_RANK_WORDS = "deuce three four five six seven eight nine ten jack queen king ace"
RANK_NAMES = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))

_TYPED = re.compile(r"joker|jk|\?\?|[2-9tjqka][cdhs]")
_SPELLINGS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, ",;-[]\ufe0e\ufe0f")


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards as people type them: "AsKd", "10h, th" or "T♥ joker"."""
    cards = []
    for word in text.replace(",", " ").split():
        plain = word.lower().translate(_SPELLINGS).replace("10", "t")
        found = _TYPED.findall(plain)
        if "".join(found) != plain:
            raise Refusal(f"{word!r} is not a card. Write a rank and a suit, such as Ah or 10d.")
        cards += [JOKER if card == "joker" else card.capitalize() for card in found]
    return tuple(cards)


def plural(rank: str) -> str:
    """The name of several cards of one rank: "sixes"."""
    return RANK_NAMES[rank] + ("es" if rank == "6" else "s")


def card_name(card: Card) -> str:
    """A card in words: "the king of spades"."""
    if card not in RANK_OF:
        return "a joker" if card == JOKER else "an unknown card"
    return f"the {RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"


def spell(cards: Iterable[Card]) -> str:
    """Cards in short, for a line of text: "Ks Td"."""
    return " ".join(cards)

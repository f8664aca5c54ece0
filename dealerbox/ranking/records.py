"""What ranking is told (the scale and the wild cards) and what it answers (a made hand)."""

from msgspec import Struct

from dealerbox.cards import Card
from dealerbox.ranking.naming import hand_name, wild_note
from dealerbox.ranking.scales import EXTRA_HANDS, HAND_SIZE, LADDERS, Scale
from dealerbox.refusal import Refusal
from dealerbox.words import listed


class Ranking(Struct, frozen=True):
    """How hands are compared for one pot, or one half of it."""

    scale: Scale = "high"
    qualifier: int = 0  # a low must be unpaired and no higher than this; 0 lets any hand play
    extra_hands: tuple[str, ...] = ()  # they count only among five-card high hands
    bug_ranks: str = "A"  # what a bug may be when it fills no straight or flush
    double_ace_flush: bool = False  # a wild in a flush is an ace even beside the real one
    natural_wins_tie: bool = False  # of two equal hands, one made without wild cards wins
    ace_high: bool = False  # in a low, the ace is the highest card; in "27" it always is
    pairs_ignored: bool = False  # in "a5", hands compare card by card, paired or not
    lowest_straight: bool = False  # cards that could make several straights make the lowest

    @property
    def ace_is_low(self) -> bool:
        return self.scale not in LADDERS and self.scale != "27" and not self.ace_high

    def __post_init__(self) -> None:
        if self.scale not in HAND_SIZE:
            raise Refusal(f"{self.scale!r} is not a scale. Choose {listed(HAND_SIZE, 'or')}.")
        if self.bug_ranks not in ("A", "AK"):
            raise Refusal(f"A bug cannot play as {self.bug_ranks!r}. Choose A or AK.")
        for kind in self.extra_hands:
            if kind not in EXTRA_HANDS:
                raise Refusal(f"{kind!r} is not an extra hand. Choose {listed(EXTRA_HANDS, 'or')}.")


class Wilds(Struct, frozen=True):
    """The cards that stand for others. One in both sets is wild; a joker in neither is nothing."""

    wild: frozenset[Card] = frozenset()
    bugs: frozenset[Card] = frozenset()


NO_WILDS = Wilds()


class Made(Struct, frozen=True):
    """A hand as it plays."""

    strength: int  # greater is better on every scale
    kind: str  # the class, such as "two_pair"; an unpaired low or a badugi hand is "high_card"
    cards: tuple[Card, ...]  # the real cards played, as a dealer would lay them out
    plays_as: tuple[Card, ...]  # the same, with each wild card as what it became
    scale: Scale = "high"

    @property
    def name(self) -> str:
        """Words to follow "wins with": "a pair of queens", "8-5-3-2-A"."""
        return hand_name(self.kind, self.plays_as, self.scale)

    @property
    def natural(self) -> bool:
        """Whether every card plays as itself."""
        return self.cards == self.plays_as

    @property
    def wild_note(self) -> str:
        """What the wild cards became: "the 2h plays as a seven". Empty for a natural hand."""
        return wild_note(self.kind, self.cards, self.plays_as)

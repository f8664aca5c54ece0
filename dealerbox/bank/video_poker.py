"""Jacks-or-better video poker, for play credits. Its cards are virtual, from a seeded deck."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.cards import DECK, RANK_OF, Card
from dealerbox.games.pay_lines import TITLES, line_of
from dealerbox.ranking import best
from dealerbox.refusal import Refusal

MOST_COINS = 5
FIRST_CREDITS = 100
JACK = 11

# Credits back for one coin, which is kept. The tables are named for a full house and a flush.
_NINE_SIX = {
    "royal_flush": 250,
    "straight_flush": 50,
    "four_of_a_kind": 25,
    "full_house": 9,
    "flush": 6,
    "straight": 4,
    "three_of_a_kind": 3,
    "two_pair": 2,
    "jacks_or_better": 1,
}
TABLES = {"9/6": _NINE_SIX, "8/5": _NINE_SIX | {"full_house": 8, "flush": 5}}
ROYAL_AT_MOST_COINS = 800
LINE_TITLES = {
    **{str(line): title.removeprefix("a ") for line, title in TITLES.items()},
    "jacks_or_better": "jacks or better",
}


class Machine(Struct, frozen=True):
    seed: int
    table: str = "9/6"
    coins: int = MOST_COINS
    credits: int = FIRST_CREDITS
    deals: int = 0
    cards: tuple[Card, ...] = ()
    held: frozenset[int] = frozenset()  # places in the hand
    drawing: bool = False  # dealt, and not yet drawn to
    won: int = 0

    @property
    def pays(self) -> Mapping[str, int]:
        """Credits for each line, at the coins being played."""
        royal = {"royal_flush": ROYAL_AT_MOST_COINS} if self.coins == MOST_COINS else {}
        return {line: each * self.coins for line, each in (TABLES[self.table] | royal).items()}

    def deal(self) -> "Machine":
        self._check_idle()
        if self.credits < self.coins:
            raise Refusal("There are too few credits for that bet.")
        machine = replace(self, deals=self.deals + 1, credits=self.credits - self.coins, won=0)
        return replace(machine, cards=machine._deck()[:5], held=frozenset(), drawing=True)

    def hold(self, places: frozenset[int]) -> "Machine":
        self._check_dealt()
        return replace(self, held=places)

    def draw(self) -> "Machine":
        self._check_dealt()
        fresh = iter(self._deck()[5:])
        cards = tuple(c if n in self.held else next(fresh) for n, c in enumerate(self.cards))
        won = self.pays.get(paying_line(cards), 0)
        return replace(self, cards=cards, drawing=False, won=won, credits=self.credits + won)

    def set_up(self, *, coins: int, table: str) -> "Machine":
        self._check_idle()
        return replace(self, coins=coins, table=table)

    def refill(self) -> "Machine":
        return replace(self, credits=self.credits + FIRST_CREDITS)

    def _deck(self) -> tuple[Card, ...]:
        return tuple(Random(f"{self.seed} {self.deals}").sample(DECK, 10))

    def _check_idle(self) -> None:
        if self.drawing:
            raise Refusal("Draw to this hand first.")

    def _check_dealt(self) -> None:
        if not self.drawing:
            raise Refusal("Deal a hand first.")


def paying_line(cards: Sequence[Card]) -> str:
    """The line that five cards are on, whether or not a table pays it."""
    made = best(cards)
    assert made
    if made.kind == "one_pair":
        ((paired, _),) = Counter(RANK_OF[card] for card in cards).most_common(1)
        return "jacks_or_better" if paired >= JACK else "one_pair"
    return line_of(made)

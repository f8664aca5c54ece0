"""Seven cards set as five behind and two in front, and the house way of setting them.

The joker is an ace, unless it fills a straight or a flush among the five.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.cards import JOKER, RANK_OF, Card
from dealerbox.ranking import Made, Wilds, best

ACE, KING, JACK = 14, 13, 11
_BUG = Wilds(bugs=frozenset({JOKER}))
_RUNS = ("straight", "flush", "straight_flush")
_KING_HIGH = {
    "straight": ("Ks", "Qs", "Js", "Ts", "9h"),
    "straight_flush": ("Ks", "Qs", "Js", "Ts", "9s"),
}


class Setting(Struct, frozen=True):
    back: Made
    front: Made

    @property
    def fouled(self) -> bool:
        return self.front.strength > self.back.strength


def setting(cards: Sequence[Card], front: Sequence[Card], *, wheel_second: bool) -> Setting:
    back = [card for card in cards if card not in front]
    return Setting(_five(back, wheel_second=wheel_second), _made(front))


@lru_cache(maxsize=16)  # the bank's hand is asked for again beside every player's
def house_way(cards: tuple[Card, ...], *, wheel_second: bool) -> Setting:
    """The bank has no choice. docs/bank-games.md lists these rules in the same order."""
    ways = [setting(cards, two, wheel_second=wheel_second) for two in combinations(cards, 2)]
    usual = _by_the_table(cards, ways, wheel_second=wheel_second)
    # The table goes by pairs, so it can miss a straight or a flush that costs nothing to keep.
    no_worse = [
        way
        for way in ways
        if way.front.strength >= usual.front.strength
        and way.back.strength >= usual.back.strength
        and not way.fouled
    ]
    return max([usual, *no_worse], key=_front_then_back)


def _front_then_back(way: Setting) -> tuple[int, int]:
    return way.front.strength, way.back.strength


def _by_the_table(cards: tuple[Card, ...], ways: list[Setting], *, wheel_second: bool) -> Setting:
    groups: dict[int, list[Card]] = {}
    for card in sorted(cards, key=lambda card: (-_rank(card), card)):
        groups.setdefault(_rank(card), []).append(card)
    sets = sorted((g for g in groups.values() if g[1:]), key=len, reverse=True)
    singles = [group[0] for group in groups.values() if not group[1:]]
    runs = [way for way in ways if way.back.kind in _RUNS]
    if runs and len(sets) < 2 and all(len(group) < 4 for group in sets):
        return max(runs, key=_front_then_back)
    return setting(cards, _front(sets, singles), wheel_second=wheel_second)


def _front(sets: list[list[Card]], singles: list[Card]) -> list[Card]:
    """`sets` are the matched ranks, the biggest first and then the highest."""
    if not sets:
        return singles[1:3]
    first, top = sets[0], _rank(sets[0][0])
    spare_ace = bool(singles) and _rank(singles[0]) == ACE
    match [len(group) for group in sets]:
        case [5, *_]:
            return sets[1] if sets[1:] and _rank(sets[1][0]) == KING else first[:2]
        case [4]:
            return singles[:2] if top <= 6 or (top < JACK and spare_ace) else first[:2]
        case [3, 3] | [2, 2, 2]:
            return first[:2]
        case [4 | 3, _, *_]:
            return sets[1][:2]
        case [2, 2]:
            always_split = top == ACE or (top >= JACK and _rank(sets[1][0]) >= 7)
            return sets[1] if always_split or (top > 6 and not spare_ace) else singles[:2]
        case [3] if top == ACE:
            return [first[0], singles[0]]
    return singles[:2]


def _rank(card: Card) -> int:
    return RANK_OF.get(card, ACE)


def _made(cards: Sequence[Card]) -> Made:
    made = best(cards, wilds=_BUG)
    assert made
    return made


def _five(cards: Sequence[Card], *, wheel_second: bool) -> Made:
    """Where the wheel is second, 5-4-3-2-A ranks just above the king-high straight."""
    made = _made(cards)
    if not wheel_second or made.kind not in _KING_HIGH:
        return made
    if made.cards[0] == JOKER and made.plays_as[0][0] == "6":  # it does better as the ace
        ace = "A" + made.plays_as[0][1]
        made = replace(made, cards=(*made.cards[1:], JOKER), plays_as=(*made.plays_as[1:], ace))
    if made.plays_as[0][0] != "5":
        return made
    return replace(made, strength=_made(_KING_HIGH[made.kind]).strength + 1)

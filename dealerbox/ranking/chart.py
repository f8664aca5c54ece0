"""The "ranking of hands" chart for any ranking: each class, best first, with an example."""

from msgspec import Struct

from dealerbox.cards import Card, parse_cards
from dealerbox.ranking.high import kinds
from dealerbox.ranking.records import Ranking
from dealerbox.ranking.scales import GROUPS, LADDERS, LETTERS
from dealerbox.words import sentence


class HandClass(Struct, frozen=True):
    """One line of the chart."""

    kind: str
    title: str
    example: tuple[Card, ...]  # a joker in it is wild


# All but the little dog and tiger keep to sixes and above, so they serve the short deck too.
_FIVE_CARDS = {
    "five_of_a_kind": "Qs Qh Qd Qc Jk",
    "straight_flush": "Jh Th 9h 8h 7h",
    "four_of_a_kind": "9s 9h 9d 9c Kd",
    "full_house": "Ts Th Tc 7s 7d",
    "flush": "Ad Qd 9d 7d 6d",
    "big_tiger": "Kc Qd Th 9s 8c",
    "little_tiger": "8c 7d 5h 4s 3c",
    "big_dog": "Ac Kd Jh Ts 9c",
    "little_dog": "7c 6d 5h 3s 2c",
    "straight": "Qc Jd Ts 9h 8c",
    "three_of_a_kind": "8s 8h 8c Kd 6s",
    "blaze": "Kc Qd Qc Js Jh",
    "two_pair": "Js Jd 7h 7c As",
    "four_flush": "Qh Th 7h 6h Kc",
    "one_pair": "Ks Kd Th 8c 6s",
    "high_card": "As Jd 9c 8h 6s",
}
_THREE_CARDS = {
    "straight_flush": "Jh Th 9h",
    "three_of_a_kind": "8s 8h 8c",
    "straight": "7c 6d 5s",
    "flush": "Kd 9d 4d",
    "one_pair": "Ts Th 3c",
    "high_card": "Qs 8d 2c",
}
_BEST_LOW = {"a5": "5c 4d 3h 2s Ac", "a6": "6c 4d 3h 2s Ac", "27": "7c 5d 4h 3s 2c"}
_ONE_RANK_UP = str.maketrans("A23456", "234567")  # the best low, where the ace is high
_BADUGI = {
    "Badugi": "4s 3h 2d Ac",
    "Three-card hand": "6s 4h 2d 9d",
    "Two-card hand": "5s 3h 8h Js",
    "One-card hand": "2c 7c 9c Kc",
}


def classes(ranking: Ranking, *, wild: bool = False) -> tuple[HandClass, ...]:
    """The classes that count, best first. Five of a kind exists only when something is `wild`."""
    if ranking.scale == "badugi":
        rows = [("high_card", title, cards) for title, cards in _BADUGI.items()]
    elif ranking.scale in LADDERS:
        examples = _THREE_CARDS if ranking.scale == "three-card" else _FIVE_CARDS
        shown = [kind for kind in kinds(ranking) if wild or kind != "five_of_a_kind"]
        rows = [(kind, _title(kind), examples[kind]) for kind in shown]
    else:
        rows = [("high_card", "No pair", _BEST_LOW[ranking.scale])]
        worse = kinds(Ranking())[-2:0:-1]  # from one pair up; nobody makes five of a kind for low
        counted = [kind for kind in worse if kind in GROUPS or ranking.scale != "a5"]
        rows += [(kind, _title(kind), _FIVE_CARDS[kind]) for kind in counted]
    if ranking.pairs_ignored:
        rows = [("high_card", "The lowest cards, paired or not", "2c As Ah Ad Ac")]
    if ranking.ace_high and ranking.scale not in LADDERS:
        kind, title, cards = rows[0]
        rows[0] = (kind, title, cards if ranking.scale == "27" else cards.translate(_ONE_RANK_UP))
    if ranking.qualifier and ranking.scale not in LADDERS:
        kind, title, cards = rows[0]
        top = LETTERS[ranking.qualifier].replace("T", "10")
        rows = [(kind, f"{title}, {top} or better", cards)]
    return tuple(HandClass(kind, title, parse_cards(cards)) for kind, title, cards in rows)


def _title(kind: str) -> str:
    return "Four-flush" if kind == "four_flush" else sentence(kind.replace("_", " "))

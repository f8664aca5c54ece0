"""A slow, literal reading of the rules, sharing no code with `dealerbox.ranking`.

It tries every whole hand among the cards, and in each, every rank for every wild card. Suits matter
only by matching, so a wild card tries two: the hand's commonest suit, and another. A value is
(order, class, ranks as laid out); the greatest order is the best hand.
"""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, product

WORST_FIRST = [
    "high_card", "one_pair", "four_flush", "two_pair", "blaze", "three_of_a_kind", "straight",
    "little_dog", "big_dog", "little_tiger", "big_tiger", "flush", "full_house", "four_of_a_kind",
    "straight_flush", "five_of_a_kind",
]  # fmt: skip
THREE_CARD = ["high_card", "one_pair", "flush", "straight", "three_of_a_kind", "straight_flush"]
BY_COUNTS = {
    "": "high_card",
    "2": "one_pair",
    "22": "two_pair",
    "3": "three_of_a_kind",
    "32": "full_house",
    "4": "four_of_a_kind",
    "5": "five_of_a_kind",
}
ENDS = {"K8": "big_tiger", "83": "little_tiger", "A9": "big_dog", "72": "little_dog"}
LOWS = ("a5", "a6", "27", "badugi")


def ranks_of(scale):
    """The deck's ranks, lowest first."""
    if scale == "short-deck":
        return "6789TJQKA"
    return "A23456789TJQK" if scale in ("a5", "a6", "badugi") else "23456789TJQKA"


def size_of(scale):
    return {"three-card": 3, "badugi": 4}.get(scale, 5)


def value(cards, ranking):
    """The value of one whole hand, taken at face value. None if it is not a legal hand."""
    scale, order = ranking.scale, ranks_of(ranking.scale)
    counts = Counter(card[0] for card in cards)
    laid = "".join(sorted(counts.elements(), key=lambda r: (-counts[r], -order.index(r))))
    if scale == "badugi":
        if len(counts) == len({card[1] for card in cards}) == len(cards):
            return (len(cards), [-order.index(rank) for rank in laid]), "high_card", laid
        return None
    readings = [(BY_COUNTS["".join(str(n) for _, n in counts.most_common() if n > 1)], laid)]
    if scale != "a5":
        readings += runs_and_flushes(cards, laid, ranking)
    if scale in ("high", "short-deck"):
        readings += [r for r in extras(cards, laid, ranking) if r[0] in ranking.extra_hands]
    place, numbers, kind, laid = max(
        (place_of(kind, scale), [order.index(rank) for rank in ranks], kind, ranks)
        for kind, ranks in readings
    )
    if kind in ("straight", "straight_flush"):
        numbers = numbers[:1]
    if scale in LOWS:
        return (-place, [-n for n in numbers]), kind, laid
    return (place, numbers), kind, laid


def place_of(kind, scale):
    if scale == "short-deck":
        kind = {"flush": "full_house", "full_house": "flush"}.get(kind, kind)
    return (THREE_CARD if scale == "three-card" else WORST_FIRST).index(kind)


def suited_ranks(cards, count, ranking):
    """The ranks of exactly `count` cards of one suit, highest first, if they are all different."""
    suit, held = Counter(card[1] for card in cards).most_common(1)[0]
    ranks = [card[0] for card in cards if card[1] == suit]
    repeats = {rank for rank in ranks if ranks.count(rank) > 1}
    may_repeat = {"A"} if ranking.double_ace_flush and ranking.scale not in LOWS else set()
    if held != count or repeats - may_repeat:
        return ""
    return "".join(sorted(ranks, key=ranks_of(ranking.scale).index, reverse=True))


def runs_and_flushes(cards, laid, ranking):
    line = ranks_of(ranking.scale)[::-1] + ("" if ranking.scale in LOWS else "A")
    flush = suited_ranks(cards, len(cards), ranking)
    if flush:
        yield "flush", flush
    for run in (laid, laid[1:] + laid[0]):
        if run in line:
            yield "straight_flush" if flush else "straight", run


def extras(cards, laid, ranking):
    if len(set(laid)) == 5 and laid[0] + laid[4] in ENDS:
        yield ENDS[laid[0] + laid[4]], laid
    if set(laid) <= set("KQJ"):
        yield "blaze", "".join(sorted(laid, key="KQJ".index))
    if four := suited_ranks(cards, 4, ranking):
        yield "four_flush", four + "".join(Counter(laid) - Counter(four))


def bugs_allowed(bugs, others, kind, ranking):
    """Whether bugs may be these cards, beside the hand's other cards."""
    if ranking.scale in LOWS:
        missing = [r for r in ranks_of(ranking.scale) if all(card[0] != r for card in others)]
        return sorted(bug[0] for bug in bugs) == sorted(missing[: len(bugs)])
    fills = kind in ("straight", "flush", "straight_flush")
    return fills or all(bug[0] in ranking.bug_ranks for bug in bugs)


cached_value = cache(value)


def substitutions(real, wilds, bugs, ranking):
    ranks = ranks_of(ranking.scale)
    count = wilds + bugs
    if ranking.scale == "badugi":
        suitings = [[suit for suit in "wxyz" if all(card[1] != suit for card in real)][:count]]
    else:
        # All take the commonest suit, or just one does not. One is enough to break a flush.
        suitings = ["w" * count] + ["w" * n + "z" + "w" * (count - n - 1) for n in range(count)]
    for for_wilds, for_bugs, suits in product(
        combinations_with_replacement(ranks, wilds),
        combinations_with_replacement(ranks, bugs),
        suitings,
    ):
        cards = tuple(map(str.__add__, for_wilds + for_bugs, suits))
        yield real + cards[:wilds], cards[wilds:]


@cache
def substituted(real, wilds, bugs, ranking):
    values = []
    for others, as_bugs in substitutions(real, wilds, bugs, ranking):
        found = cached_value(tuple(sorted(others + as_bugs)), ranking)
        if found and (not bugs or bugs_allowed(as_bugs, others, found[1], ranking)):
            values.append(found)
    return max(values, default=None)


def renamed(real):
    """The same cards with the commonest suit called "w", so that like hands share their search."""
    suits = [suit for suit, _ in Counter(card[1] for card in real).most_common()]
    return tuple(sorted(card[0] + "wxyz"[suits.index(card[1])] for card in real))


def whole_hands(cards, ranking):
    sizes = range(1, 5) if ranking.scale == "badugi" else [size_of(ranking.scale)]
    return [hand for size in sizes for hand in combinations(cards, size)]


def best_of(hands, ranking, wilds):
    """The best value among whole hands, with every substitution tried."""
    values = []
    for hand in hands:
        real = [card for card in hand if card not in wilds.wild and card not in wilds.bugs]
        wild = sum(card in wilds.wild for card in hand)
        if ranking.scale == "badugi" and len({card[1] for card in real}) < len(real):
            continue
        values.append(substituted(renamed(real), wild, len(hand) - len(real) - wild, ranking))
    return max(filter(None, values))


def best_at_face_value(hands, ranking, wilds):
    """The best value with every card as itself, or None."""
    values = []
    for hand in hands:
        found = "Jk" not in hand and value(hand, ranking)
        bugs = [card for card in hand if card in wilds.bugs]
        if found and bugs_allowed(bugs, set(hand) - set(bugs), found[1], ranking):
            values.append(found)
    return max(values, default=None)

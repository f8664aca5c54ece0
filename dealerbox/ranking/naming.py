"""Hands in card-room words. Everything here is lower case, to be set inside a sentence."""

from collections.abc import Sequence

from dealerbox.cards import JOKER, RANK_NAMES, Card, card_name, plural
from dealerbox.ranking.scales import DOGS_AND_TIGERS, LADDERS, SUITED, Scale
from dealerbox.words import listed

_NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five"}


def with_article(words: str) -> str:
    """The words with "a" or "an" before them."""
    return f"{'an' if words.startswith(('ace', 'eight', '8')) else 'a'} {words}"


def named_ranks(kind: str, plays_as: Sequence[Card], scale: Scale) -> list[str]:
    """The ranks that a hand's name mentions: K and 7 for "kings and sevens".

    Two hands of one kind have the same name exactly when these are the same.
    """
    ranks = [card[0] for card in plays_as]
    if kind == "high_card" and scale not in LADDERS:
        return ranks
    if kind in DOGS_AND_TIGERS or kind == "blaze":
        return []
    if kind == "two_pair":
        return [ranks[0], ranks[2]]
    if kind == "full_house":
        return [ranks[0], ranks[3]]
    return ranks[:1]


def hand_name(kind: str, plays_as: Sequence[Card], scale: Scale) -> str:
    """The name of a hand whose cards are in the order that they are compared."""
    if not plays_as:
        return "nothing"
    ranks = named_ranks(kind, plays_as, scale)
    if kind == "high_card" and scale not in LADDERS:
        return _low_name(ranks, scale)
    match kind:
        case "high_card":
            return f"{RANK_NAMES[ranks[0]]} high"
        case "one_pair":
            return f"a pair of {plural(ranks[0])}"
        case "two_pair":
            return f"{plural(ranks[0])} and {plural(ranks[1])}"
        case "three_of_a_kind" | "four_of_a_kind" | "five_of_a_kind":
            return f"{kind.partition('_')[0]} {plural(ranks[0])}"
        case "full_house":
            return f"{plural(ranks[0])} full of {plural(ranks[1])}"
        case "straight_flush" if ranks[0] == "A" and len(plays_as) == 5:
            return "a royal flush"
        case "straight" | "flush" | "straight_flush":
            return with_article(f"{RANK_NAMES[ranks[0]]}-high {kind.replace('_', ' ')}")
        case "four_flush":
            return with_article(f"{RANK_NAMES[ranks[0]]}-high four-flush")
    return f"a {kind.replace('_', ' ')}"


def _low_name(ranks: Sequence[str], scale: Scale) -> str:
    spelled = "-".join(ranks).replace("T", "10")
    if len(ranks) == 1:
        spelled = RANK_NAMES[ranks[0]]
    if scale != "badugi":
        return with_article(spelled) if len(ranks) == 1 else spelled
    if len(ranks) == 4:
        return with_article(f"{spelled} badugi")
    return f"a {_NUMBERS[len(ranks)]}-card {spelled}"


def wild_note(kind: str, cards: Sequence[Card], plays_as: Sequence[Card]) -> str:
    """What each wild card became. The suit is named only where it matters."""
    by_role: dict[str, list[Card]] = {}  # a role is a rank, or a whole card
    for place, (card, role) in enumerate(zip(cards, plays_as, strict=True)):
        if card != role:
            suit_matters = place < SUITED.get(kind, 0) or card[0] == role[0] != JOKER[0]
            by_role.setdefault(role if suit_matters else role[0], []).append(card)
    jokers = cards.count(JOKER)
    return listed(
        f"{_subjects(wilds, jokers)} {_predicate(role, len(wilds))}"
        for role, wilds in by_role.items()
    )


def _subjects(wilds: Sequence[Card], jokers_in_hand: int) -> str:
    names = [f"the {card}" for card in wilds if card != JOKER]
    jokers = len(wilds) - len(names)
    if jokers > 1:
        names.append(f"{_NUMBERS[jokers]} jokers")
    elif jokers:
        names.append("the joker" if jokers_in_hand == 1 else "one joker")
    return listed(names)


def _predicate(role: str, wilds: int) -> str:
    if role not in RANK_NAMES:
        return f"{'plays' if wilds == 1 else 'each play'} as {card_name(role)}"
    if wilds == 1:
        return f"plays as {with_article(RANK_NAMES[role])}"
    return f"play as {plural(role)}"

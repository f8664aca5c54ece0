"""Choosing the real cards that make a shape, and saying what each wild card became.

The shape is already decided, so the choice matters to who wins only where a natural hand wins a
tie. So a hand is always made without a wild card standing in, if it can be. Among equal choices
the order of preference is real cards, then wild cards as themselves, then the higher suits.
"""

from typing import TypeAlias

from dealerbox.cards import JOKER, RANK_OF, SUIT_OF, SUITS, Card
from dealerbox.ranking.scales import LETTERS, SUITED, Shape
from dealerbox.ranking.sorted_cards import SortedCards

Layout: TypeAlias = tuple[tuple[Card, ...], tuple[Card, ...]]  # the cards, and what they play as
_Slot: TypeAlias = tuple[Card, ...]  # the cards that would fill one place, the highest suit first

_ANY_SUIT = [tuple(letter + suit for suit in reversed(SUITS)) for letter in LETTERS]


def preference(layout: Layout) -> tuple[int, list[int]]:
    """Orders layouts of one shape: the greatest is the one to show."""
    cards, plays_as = layout
    return sum(map(str.__eq__, cards, plays_as)), [SUIT_OF.get(card, -1) for card in cards]


def lay_out(shape: Shape, holding: SortedCards, bug_ranks: int) -> Layout:
    """Cards for a shape that was read from this holding. Bugs take only the ranks given."""
    suited = SUITED.get(shape.kind)
    if suited:
        ways = [_in_suit(shape.ranks, suited, suit) for suit in range(4)]
    else:
        ways = [[_ANY_SUIT[rank] for rank in shape.ranks]]
    layouts = [layout for slots in ways if (layout := _fill(slots, holding, bug_ranks))]
    return max(layouts, key=preference) if suited else layouts[0]


def off_suit(layout: Layout, holding: SortedCards) -> Layout:
    """Move a wild card to another suit if a low would otherwise be laid out as a flush."""
    cards, plays_as = layout
    if len(cards) < 5 or len({card[1] for card in plays_as}) > 1:
        return layout
    wild = [place for place, card in enumerate(cards) if card not in holding.real]
    if not wild:
        return layout
    place = max(wild, key=lambda place: cards[place] != plays_as[place])
    moved = plays_as[place][0] + ("h" if plays_as[place][1] == "s" else "s")
    return cards, (*plays_as[:place], moved, *plays_as[place + 1 :])


def _in_suit(ranks: tuple[int, ...], suited: int, suit: int) -> list[_Slot]:
    """Slots whose first `suited` cards must be of this suit, and whose others must not be."""
    any_suit = [_ANY_SUIT[rank] for rank in ranks]
    slots: list[_Slot] = [(slot[suit],) for slot in any_suit[:suited]]
    return slots + [slot[:suit] + slot[suit + 1 :] for slot in any_suit[suited:]]


def _fill(slots: list[_Slot], holding: SortedCards, bug_ranks: int) -> Layout | None:
    """Fill the slots with real cards, and the gaps with wild ones. None if there are too few."""
    real, cards, gaps = holding.real, [], []
    for slot in slots:
        for card in slot:
            if card in real and card not in cards:
                cards.append(card)
                break
        else:
            gaps.append(len(cards))
            cards.append(JOKER)
    if not gaps:
        laid = tuple(cards)
        return laid, laid
    if len(gaps) > len(holding.wild) + len(holding.bugs):
        return None
    stand_ins = _stand_ins(slots, gaps, holding, bug_ranks)
    if stand_ins is None:
        return None
    for gap in gaps:
        cards[gap] = stand_ins[gap]
    plays_as = cards.copy()
    for gap in gaps:
        if cards[gap] not in slots[gap]:
            plays_as[gap] = _role(slots[gap], plays_as)
    return tuple(cards), tuple(plays_as)


def _stand_ins(
    slots: list[_Slot], gaps: list[int], holding: SortedCards, bug_ranks: int
) -> dict[int, Card] | None:
    """A wild card or a bug for each gap. Gaps that no bug may take are served first."""
    wild_only = [gap for gap in gaps if not bug_ranks >> RANK_OF[slots[gap][0]] & 1]
    either = [gap for gap in gaps if gap not in wild_only]
    wild, bugs = holding.wild.copy(), holding.bugs.copy()
    spare_wilds = len(wild) - len(wild_only)
    if spare_wilds < 0:
        return None
    placed: dict[int, Card] = {}
    # First, any wild card or bug that fits a gap as itself.
    for gap in wild_only + either:
        for card in slots[gap]:
            if card in wild and (spare_wilds or gap in wild_only):
                wild.remove(card)
                if gap in either:
                    spare_wilds -= 1
            elif card in bugs and gap in either:
                bugs.remove(card)
            else:
                continue
            placed[gap] = card
            break
    for gap in wild_only + either:
        if gap not in placed:
            placed[gap] = (bugs if bugs and gap in either else wild).pop(0)
    return placed


def _role(slot: _Slot, taken: list[Card]) -> Card:
    """What a wild card plays as: a card not yet in the hand, unless five of a kind leaves none."""
    for card in slot:
        if card not in taken:
            return card
    return slot[0]

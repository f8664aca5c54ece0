"""Which cards are wild, from public cards alone, so that a hidden card can never change it."""

from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.cards import RANK_OF, SUITS, UNKNOWN, Card
from dealerbox.games.format import Share, Wild
from dealerbox.hand.events import NameWild
from dealerbox.hand.state import Hand
from dealerbox.ranking import NO_WILDS, Ranking, Scale, Wilds
from dealerbox.refusal import Refusal


class WildCards(Struct, frozen=True):
    """Ranks and single cards, as the table would name them."""

    wild: tuple[str, ...] = ()
    bugs: tuple[str, ...] = ()


def called(hand: Hand, seat: int | None = None, run: int = 0) -> WildCards:
    """What is wild for the table now and, once a seat has shown, for that seat."""
    named: dict[str, list[str]] = {"wild": [], "bug": []}
    for wild in hand.game.wilds:
        if wild.last_cancels and _cancelled(hand, wild.follows):
            return WildCards()
        named[wild.power] += [*wild.cards, *_ranks(hand, wild, seat, run)]
    return WildCards(tuple(dict.fromkeys(named["wild"])), tuple(dict.fromkeys(named["bug"])))


def wilds(hand: Hand, seat: int | None = None, run: int = 0) -> Wilds:
    return as_cards(called(hand, seat, run)) if hand.setup.game.wilds else NO_WILDS


def as_cards(names: WildCards) -> Wilds:
    wild, bugs = (
        frozenset(card for name in group for card in _cards(name))
        for group in (names.wild, names.bugs)
    )
    return Wilds(wild - (bugs & set(names.bugs)), bugs - (wild - set(names.bugs)))


def ranking(hand: Hand, share: Share) -> Ranking:
    """How hands are ranked for a share that is won by a poker hand."""
    rules, scale = hand.rules, share.scale
    return Ranking(
        scale=cast(Scale, scale) if share.high or share.low else "high",
        ace_high=share.ace_high,
        pairs_ignored=share.pairs_ignored,
        qualifier=share.qualifier,
        extra_hands=share.extra_hands,
        bug_ranks=rules.bug_ranks,
        double_ace_flush=rules.double_ace_flush,
        natural_wins_tie=rules.natural_wins_tie,
    )


def _cards(name: str) -> list[Card]:
    return [name + suit for suit in SUITS] if len(name) == 1 else [name]


def _ranks(hand: Hand, wild: Wild, seat: int | None, run: int) -> list[str]:
    cards: list[Card] = []
    if wild.follows:
        cards += _follower(hand, wild.follows)
    if wild.board_card:
        cards += hand.boards[run][wild.board_card - 1 : wild.board_card]
    if wild.low_hole and seat is not None and UNKNOWN not in hand.seats[seat].cards:
        hole = [card for card in hand.seats[seat].hole_cards if card in RANK_OF]
        cards += sorted(hole, key=RANK_OF.__getitem__)[:1]
    return [card[0] for card in cards if card in RANK_OF]


def _follower(hand: Hand, lead: str) -> list[Card]:
    """The card dealt up after the last of this rank, or one of the rank that the table named."""
    dealt = _dealt_up(hand)
    named, seen = hand.named_wild or (NameWild(), 0)
    leads = [n for n, card in enumerate(dealt) if _is(card, lead) and n + 1 >= seen]
    if leads and (leads[-1] >= seen or dealt[seen:]):
        return dealt[leads[-1] + 1 :][:1]
    return [named.rank + SUITS[0]] if named.rank else []


def _cancelled(hand: Hand, lead: str) -> bool:
    if hand.named_wild and hand.named_wild[1] >= len(_dealt_up(hand)):
        return hand.named_wild[0].cancelled
    return _last_up_is(hand, lead)


def in_doubt(hand: Hand) -> bool:
    """What is wild hangs on an up-card that nobody entered, and the table has not said since."""
    if not any(wild.follows for wild in hand.game.wilds):
        return False
    if hand.named_wild:
        return UNKNOWN in _dealt_up(hand)[hand.named_wild[1] :]
    return any(UNKNOWN in seat.up_cards for seat in hand.seats)


def name_wild(hand: Hand, event: NameWild) -> Hand:
    following = [wild for wild in hand.game.wilds if wild.follows]
    if not following:
        raise Refusal("In this game, no up-card changes what is wild.")
    if event.rank and event.rank not in set(hand.game.ranks):
        raise Refusal(f"{event.rank!r} is not a rank in this game's deck.")
    if event.cancelled and not any(wild.last_cancels for wild in following):
        raise Refusal("In this game, the last up-card does not cancel the wild cards.")
    return replace(hand, named_wild=(event, len(_dealt_up(hand))))


def _is(card: Card, rank: str) -> bool:
    return card in RANK_OF and card[0] == rank


def _dealt_up(hand: Hand) -> list[Card]:
    """The cards dealt face up, in the order of the deal, whatever order they were reported in.

    The list stops at the first card that is still to come.
    """
    places = sorted(
        (nth, hand.deal_place(number), card)
        for number, seat in enumerate(hand.seats)
        for nth, card in enumerate(
            [c for c, face in zip(seat.cards, seat.faces, strict=True) if face == "U"]
            + [""] * seat.owed.count("U")
        )
    )
    cards = [card for *_, card in places] + list(hand.board)
    return cards[: cards.index("")] if "" in cards else cards


def _last_up_is(hand: Hand, rank: str) -> bool:
    to_come = [seat.owed for seat in hand.seats]
    to_come += [getattr(task.step, "faces", "") for task in hand.agenda]
    dealt = _dealt_up(hand)
    return bool(dealt) and _is(dealt[-1], rank) and not any("U" in faces for faces in to_come)

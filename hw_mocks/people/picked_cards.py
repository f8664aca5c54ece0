"""Filling the card picker in with the cards that the table can see."""

from collections import Counter
from collections.abc import Sequence

from dealerbox.cards import UNKNOWN, Card
from dealerbox.games.shares import board_goes_by_place
from dealerbox.hand import Hand
from dealerbox.present.controls.actions import AskCards
from dealerbox.present.controls.follow_ups import (
    CardPlace,
    Chained,
    CorrectCard,
    IdentifyCards,
    ShowCards,
)
from hw_mocks.people.motions import Landed
from hw_mocks.people.taps import Taps
from hw_mocks.people.truth import Truth


def picked(taps: Taps, truth: Truth, hand: Hand) -> Taps:
    """If these taps open the picker, pick what it asks for. `hand` is the hand as shown."""
    picker = taps.action
    if not isinstance(picker, AskCards):
        return taps
    then = picker.then
    while isinstance(then, Chained):  # what is wild, or what the player claims, was asked first
        then = then.first
    match then:
        case IdentifyCards(places):
            cards = _cards_at(truth.hand, places, picker.taken)
        case CorrectCard(at):
            cards = [card_at(truth.hand, at)]
        case ShowCards(seat, board, places):
            cards = _cards_at(truth.hand, board, picker.taken)
            cards += _rest_of(truth, hand, seat, places)
        case _:
            cards = _next_cards(truth, hand, picker.holders)
    return taps.screen.nothing if UNKNOWN in cards else taps.pick(cards)


def _cards_at(hand: Hand, places: Sequence[CardPlace], taken: frozenset[Card]) -> list[Card]:
    """If the box missed a board card and took the next in its place, the missed one fills the gap.

    That will not do where it matters which card lies where.
    """
    cards = [card_at(hand, at) for at in places]
    if board_goes_by_place(hand.game) or len(hand.boards) > 1:
        return cards
    missed = [card for card in hand.board if card not in taken and card not in cards]
    return [
        missed.pop(0) if at.seat is None and card in taken and missed else card
        for at, card in zip(places, cards, strict=True)
    ]


def card_at(hand: Hand, at: CardPlace) -> Card:
    if at.seat is not None:
        cards = hand.seats[at.seat].cards
    else:
        cards = hand.boards[at.run] if at.run < len(hand.boards) else ()
    return cards[at.place] if at.place < len(cards) else UNKNOWN


def still_to_come(truth: Truth, hand: Hand, seat: int | None) -> list[Landed]:
    """The face-up cards of a seat or the board that the screen has no place for yet."""
    turned_up = truth.turned_up(seat)
    if seat is None:
        shared = hand.shared_by_runs * (len(hand.boards) - 1)
        return turned_up[sum(map(len, hand.boards)) - shared - hand.unturned :]
    # A card that missed the reader may have been passed over for a later one of the same seat.
    on_screen = hand.seats[seat].up_cards
    missing = [each for each in turned_up if each.card not in on_screen]
    return missing[len(on_screen) - (len(turned_up) - len(missing)) :]


def _next_cards(truth: Truth, hand: Hand, holders: Sequence[int | None]) -> list[Card]:
    coming = {seat: [each.card for each in still_to_come(truth, hand, seat)] for seat in holders}
    return [coming[seat].pop(0) if coming[seat] else UNKNOWN for seat in holders]


def _rest_of(truth: Truth, hand: Hand, seat: int, slots: Sequence[int]) -> list[Card]:
    """The cards of a shown hand that the screen lacks, each in a place of its own kind."""
    places = hand.seats[seat]
    missing = Counter(truth.public_cards(seat)) - Counter(places.cards)
    if missing.total() != places.cards.count(UNKNOWN):
        return list(missing.elements())
    dealt_up = {each.card for each in truth.turned_up(seat)}
    left, cards = list(missing.elements()), []
    for slot in slots:
        face = places.faces[slot]
        cards.append(min(left, key=lambda each: (each in dealt_up) != (face != "D")))
        left.remove(cards[-1])
    return cards

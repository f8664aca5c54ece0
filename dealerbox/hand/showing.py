"""Showing a hand, or giving it up unseen ("mucking" it). Each rule set says when."""

from collections import Counter

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN, Card
from dealerbox.hand import deck
from dealerbox.hand.events import Muck, Show
from dealerbox.hand.state import Hand
from dealerbox.refusal import Refusal
from dealerbox.words import counted


def show(hand: Hand, event: Show) -> Hand:
    number, seat = event.seat, hand.seats[event.seat]
    check_still_in(hand, number)
    cards = _merged(hand, number, event.cards)
    deck.check_fresh(hand, [new for new, old in zip(cards, seat.cards, strict=True) if new != old])
    return hand.with_seat(number, cards=cards)


def muck(hand: Hand, event: Muck) -> Hand:
    check_still_in(hand, event.seat)
    if hand.result or hand.seats[event.seat].shown:
        return hand  # a hand that was shown is judged, even if its owner then throws it away
    hand = hand.with_seat(event.seat, status="mucked", owed="").without(event.seat)
    return replace(hand, mucked=(*hand.mucked, event.seat))


def check_still_in(hand: Hand, number: int) -> None:
    """Once the hand is over, even a player who folded may show what they had."""
    if hand.seats[number].status != "in" and not hand.result:
        raise Refusal(f"{hand.name(number)} is out of the hand.")


def _merged(hand: Hand, number: int, shown: tuple[Card, ...]) -> tuple[Card, ...]:
    """The seat's cards with the shown ones in their places, whatever order they came in."""
    held, name = hand.seats[number].cards, hand.name(number)
    if len(shown) == len(held) == held.count(UNKNOWN):
        return shown
    if len(shown) == len(held):
        pairs = list(zip(held, shown, strict=True))
        if all(UNKNOWN in pair or pair[0] == pair[1] for pair in pairs):
            merged = tuple(new if old == UNKNOWN else old for old, new in pairs)
            if _none_counted_twice(merged, held, shown):
                return merged
        fresh = list((Counter(shown) - Counter(held)).elements())
    elif len(shown) == held.count(UNKNOWN):
        fresh = list(shown)
    else:
        raise Refusal(f"{name} holds {counted(len(held), 'card')}, but shows {len(shown)}.")
    fresh = [card for card in fresh if card != UNKNOWN]
    if len(fresh) > held.count(UNKNOWN):
        raise Refusal(f"{name} shows a hand without a card that was already face up in it.")
    return tuple(fresh.pop(0) if card == UNKNOWN and fresh else card for card in held)


def _none_counted_twice(
    merged: tuple[Card, ...], held: tuple[Card, ...], shown: tuple[Card, ...]
) -> bool:
    """No card was counted both in its old place and in a new one."""
    if len(set(merged)) == len(merged):
        return True
    return all(merged.count(card) <= max(held.count(card), shown.count(card)) for card in merged)

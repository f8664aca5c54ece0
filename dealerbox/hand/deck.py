"""What the rules know of the deck: which cards have been seen, and how many are left.

The "stub" is what is left of the deck. To "burn" a card is to set the top one aside unseen before
dealing, in case its back is marked.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from dealerbox.cards import JOKER, RANK_OF, UNKNOWN, Card, card_name
from dealerbox.hand.state import Hand
from dealerbox.refusal import Refusal
from dealerbox.words import sentence


def seen(hand: Hand) -> list[Card]:
    """Every card that is public."""
    return [card for card in _dealt(hand) if card != UNKNOWN]


def _dealt(hand: Hand) -> list[Card]:
    """A card shared by two boards is listed once."""
    cards = [*hand.boards[0], *hand.swapped_out]
    for seat in hand.seats:
        cards += seat.cards
    for run, board in enumerate(hand.boards[1:], 1):
        cards += board if run < hand.game.boards else board[hand.shared_by_runs :]
    return cards


def check_fresh(hand: Hand, cards: Sequence[Card]) -> None:
    """Refuse a card that is not in this deck, or that is already in plain sight."""
    out, game = _dealt(hand), hand.setup.game
    for card in cards:
        if card == UNKNOWN:
            continue
        if card in RANK_OF:
            copies = 1 if card[0] in game.ranks else 0
        elif card == JOKER:
            copies = game.jokers
        else:
            raise Refusal(f"{card!r} is not a card.")
        if not copies:
            raise Refusal(f"{sentence(card_name(card))} is not in this game's deck.")
        if out.count(card) >= copies:
            raise Refusal(_repeated(hand, card))
        out.append(card)


def burn(hand: Hand) -> Hand:
    """Burn a card, if a round of betting has passed since the last one."""
    if not hand.burn_due:
        return hand
    burnt = 1 if hand.rules.burn and hand.stub > 0 else 0
    return replace(hand, burn_due=False, stub=hand.stub - burnt, burns=hand.burns + burnt)


def mix_in_burns(hand: Hand) -> Hand:
    return replace(hand, stub=hand.stub + hand.burns, burns=0)


def reshuffle(hand: Hand, keeping_out: int = 0) -> Hand:
    """Make a new stub of every card that is out of play, less `keeping_out` of them."""
    hand = replace(hand, swapped_out=())
    seats = [s if s.status == "in" else replace(s, cards=(), faces="") for s in hand.seats]
    stub = hand.game.deck_size - len(_dealt(replace(hand, seats=tuple(seats)))) - keeping_out
    return replace(hand, seats=tuple(seats), stub=stub, burns=0, reshuffled=True)


def _repeated(hand: Hand, card: Card) -> str:
    if card == JOKER:
        return "That is one joker more than the deck has."
    name = sentence(card_name(card))
    for number, seat in enumerate(hand.seats):
        if card in seat.cards:
            return f"{name} is already in {hand.name(number)}'s hand."
    if card in hand.swapped_out:
        return f"{name} has already been thrown away."
    on_board = any(card in board for board in hand.boards)
    return f"{name} is already on the board." if on_board else f"{name} is there twice."

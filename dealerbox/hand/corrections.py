"""The ways of putting a hand right that are the same in every game."""

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN, Card
from dealerbox.hand import deck, ending
from dealerbox.hand.events import Dispute, Identify, Replace, Ruled, Void
from dealerbox.hand.state import Hand
from dealerbox.refusal import Refusal


def identify(hand: Hand, event: Identify) -> Hand:
    """Enter or correct a card that lies face up."""
    if event.seat is None:
        return _identify_on_board(hand, event)
    seat = hand.seats[event.seat]
    if not 0 <= event.place < len(seat.cards) or seat.faces[event.place] == "D":
        raise Refusal(f"{hand.name(event.seat)} has no card face up there.")
    blank = hand.with_seat(event.seat, cards=with_card(seat.cards, event.place, UNKNOWN))
    deck.check_fresh(blank, (event.card,))
    return hand.with_seat(event.seat, cards=with_card(seat.cards, event.place, event.card))


def _identify_on_board(hand: Hand, event: Identify) -> Hand:
    face_up = len(hand.boards[event.run]) - hand.unturned if event.run < len(hand.boards) else 0
    if event.run < 0 or not 0 <= event.place < face_up:
        raise Refusal("The board has no card face up there.")

    def placed(card: Card) -> Hand:
        # A card from before an all-in lies on the same board of both runs.
        first = event.run % hand.game.boards
        shared = event.place < hand.shared_by_runs
        runs = (first, first + hand.game.boards) if shared else (event.run,)
        boards = [
            with_card(board, event.place, card) if run in runs else board
            for run, board in enumerate(hand.boards)
        ]
        return replace(hand, boards=tuple(boards))

    deck.check_fresh(placed(UNKNOWN), (event.card,))
    return placed(event.card)


def with_card(cards: tuple[Card, ...], place: int, card: Card) -> tuple[Card, ...]:
    return (*cards[:place], card, *cards[place + 1 :])


def replace_card(hand: Hand, event: Replace) -> Hand:
    """The card serves as the next burn or is shuffled back, so the stub's count is unchanged."""
    if event.seat is None:
        return hand
    if "D" not in hand.seats[event.seat].faces:
        raise Refusal(f"{hand.name(event.seat)} has no face-down card to replace.")
    return replace(hand, replaced=hand.replaced + 1)


def disputable(hand: Hand) -> bool:
    """Whether the hand was paid out after a showdown between two or more hands.

    A hand that was shown and then ruled dead counts as one. The box kills a hand that lacks the
    pair needed to open the betting, but its owner may have had the pair and drawn away from it.
    """
    claims = [s for s in hand.seats if s.status == "in" or (s.status == "mucked" and s.shown)]
    return bool(hand.result and hand.result.pots and claims[1:])


def dispute(hand: Hand, event: Dispute) -> Hand:
    """Take the payout back, and return to the last stage for the table to decide."""
    if not disputable(hand):
        raise Refusal("Only a showdown between two or more hands can be disputed.")
    for number in hand.mucked:
        hand = hand.with_seat(number, status="in") if hand.seats[number].shown else hand
    return replace(ending.take_back(hand), disputed=True, false_opener=None)


def void(hand: Hand, event: Void) -> Hand:
    return ending.void(hand, "The hand is void, and every chip goes back.")


def ruled(hand: Hand, event: Ruled) -> Hand:
    text = f"The table overruled the box. {event.text}" if event.overruled else event.text
    return hand.noting(text, *event.amounts, kind="ruling")

"""Asking which cards are face up, and turning the cards that are picked into events."""

from collections.abc import Sequence

from dealerbox.cards import JOKER, UNKNOWN, Card
from dealerbox.hand import Hand, deck
from dealerbox.hand import events as ev
from dealerbox.hand.options import Owed
from dealerbox.play.commands import Together
from dealerbox.present.controls.actions import AskCards, Button
from dealerbox.present.controls.follow_ups import AfterCards, CardPlace, IdentifyCards


def ask_cards(
    hand: Hand,
    title: str,
    holders: Sequence[int | None],
    then: AfterCards,
    *,
    may_skip: bool = False,
) -> AskCards:
    public = deck.seen(hand)
    jokers = hand.game.jokers - public.count(JOKER)
    taken = frozenset(public) - {JOKER}
    labels = tuple(holder(hand, seat) for seat in holders)
    return AskCards(title, tuple(holders), labels, then, taken, hand.game.ranks, jokers, may_skip)


def holder(hand: Hand, seat: int | None) -> str:
    return "Board" if seat is None else hand.name(seat)


def unentered(hand: Hand, *, folded_too: bool = False) -> list[CardPlace]:
    """The face-up cards that nobody has named, in the order that they were dealt."""
    seats = range(len(hand.seats)) if folded_too else hand.deal_order()
    at_seats = [
        CardPlace(n, place)
        for n in seats
        for place, card in enumerate(hand.seats[n].cards)
        if card == UNKNOWN and hand.seats[n].faces[place] != "D"
    ]
    return sorted(at_seats, key=lambda at: at.place) + [
        CardPlace(None, place, run)
        for run, board in enumerate(hand.boards)
        for place, card in enumerate(board[: len(board) - hand.unturned])
        if card == UNKNOWN and not (run and place < hand.shared_by_runs)
    ]


def enter_cards(hand: Hand, *, folded_too: bool = False) -> list[Button]:
    """The button for naming those cards, if there are any."""
    places = tuple(unentered(hand, folded_too=folded_too))
    if not places:
        return []
    holders = [at.seat for at in places]
    title = "The cards that are face up"
    ask = ask_cards(hand, title, holders, IdentifyCards(places), may_skip=True)
    return [Button("Enter cards", ask, id="enter_cards")]


def identified(places: Sequence[CardPlace], cards: Sequence[Card]) -> tuple[ev.Identify, ...]:
    """An event for each place whose card was picked and not skipped."""
    named = zip(places, cards, strict=False)
    return tuple(
        ev.Identify(at.seat, at.place, card, at.run) for at, card in named if card != UNKNOWN
    )


def dealt(owed: Sequence[Owed], up_cards: Sequence[Card]) -> Together:
    up = iter(up_cards)
    deals = [
        ev.Deal(each.seat, tuple(next(up) if face == "U" else UNKNOWN for face in each.faces))
        for each in owed
    ]
    return Together(tuple(deals), "Cards entered")


def turned(seats: Sequence[int | None], cards: Sequence[Card]) -> Together:
    return Together(tuple(map(ev.TurnUp, seats, cards)), "Cards turned")


def shown(seat: int, board: Sequence[CardPlace], cards: tuple[Card, ...]) -> Together:
    """`cards` fill the board's places first, and the rest are the seat's."""
    return Together((*identified(board, cards), ev.Show(seat, cards[len(board) :])))

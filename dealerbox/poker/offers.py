"""Cards on request: each player in turn may take one more, or swap one, free or at a price.

A card is dealt as soon as it is asked for, before the next player is asked. So the step becomes a
task for each seat.
"""

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN
from dealerbox.games.format import DealStep, DrawStep, Offer, OfferStep
from dealerbox.games.share_validation import MOST_HELD
from dealerbox.hand import dealing, deck
from dealerbox.hand.events import Choose, Event
from dealerbox.hand.narration import Clause
from dealerbox.hand.options import Choosing, Pick
from dealerbox.hand.stage import Stage, picked
from dealerbox.hand.state import Hand, Task
from dealerbox.poker.declarations import antes

_WAYS = {"U": "up", "D": "down"}


def describe(hand: Hand, step: OfferStep, event: Choose) -> Clause:
    name = hand.name(event.seat)
    for pick, offer in _open_offers(hand, step, event.seat):
        if pick.choice == event.choice:
            card = "an up card" if offer.face == "U" else "a down card"
            done = f"{name} {'swaps' if offer.swap else 'takes'} {card}"
            return (
                Clause(f"{done} for {hand.money(pick.cost)}", (pick.cost,))
                if pick.cost
                else Clause(done)
            )
    return Clause(f"{name} takes no card")


def _begin(hand: Hand, step: OfferStep) -> Hand:
    seat = hand.task.seat
    if seat is None:
        turns = [Task(replace(step, street=""), number) for number in hand.live()]
        return replace(hand, agenda=(*turns, *hand.agenda), laps=hand.laps + 1)
    if hand.seats[seat].status != "in" or not _open_offers(hand, step, seat):
        return hand
    if dealing.spare_cards(hand) < 1 and hand.burns:
        hand = deck.mix_in_burns(hand).noting("The deck is short: shuffle the burn cards into it.")
    if dealing.spare_cards(hand) < 1:
        return hand.noting(f"The deck has no card to spare for {hand.name(seat)}.")
    return replace(hand, waiting=(seat,))


def _open_offers(hand: Hand, step: OfferStep, number: int) -> list[tuple[Pick, Offer]]:
    """A player who is all-in may still have what is free. One who is short pays what they have."""
    seat, found = hand.seats[number], []
    for offer in step.offers:
        price = min(antes(hand, offer.antes), seat.stack)
        if offer.antes and not price:
            continue
        cost = f"for {hand.money(price)}" if price else "free"
        for choice, label, place in _ways_to_take(hand, number, offer):
            found.append((Pick(choice, label, price, cost, place), offer))
    return found


def _ways_to_take(hand: Hand, number: int, offer: Offer) -> list[tuple[str, str, int | None]]:
    """The id and the label of each, and the place of the face-up card that it gives up."""
    seat, way = hand.seats[number], _WAYS[offer.face]
    if not offer.swap:
        return [(f"take-{way}", f"A card {way}", None)] if len(seat.cards) < MOST_HELD else []
    if offer.face == "D":
        return [("swap-down", "Swap down", None)] if "D" in seat.faces else []
    places = [place for place, face in enumerate(seat.faces) if face != "D"]
    ways: list[tuple[str, str, int | None]] = []
    for nth, place in enumerate(places, 1):
        card = seat.cards[place]
        ways.append(
            (f"swap-up-{nth}", f"Swap up {nth}" if card == UNKNOWN else f"Swap {card}", place)
        )
    if set(seat.up_cards) == {UNKNOWN}:  # the box cannot tell them apart, so one button will do
        return [("swap-up-1", "Swap up", places[0])]
    return ways


def _options(hand: Hand, step: OfferStep) -> Choosing:
    picks = [pick for pick, _ in _open_offers(hand, step, hand.waiting[0])]
    question = "Swap a card?" if all(offer.swap for offer in step.offers) else "Another card?"
    return Choosing(hand.waiting, (Pick("decline", "No card"), *picks), question)


def _apply(hand: Hand, step: OfferStep, event: Event) -> Hand:
    number, pick = picked(hand, _options(hand, step), event)
    offer = dict(_open_offers(hand, step, number)).get(pick)
    seat, hand = hand.seats[number], hand.without(number)
    if offer is None:
        return hand
    hand = hand.with_seat(number, stack=seat.stack - pick.cost, dead=seat.dead + pick.cost)
    if pick.gives_up is not None:
        hand = _without_card(hand, number, pick.gives_up)
    # Which hole card goes is a secret, so that swap is a draw of one, like any other.
    swaps_hole_card = offer.swap and offer.face == "D"
    card = DrawStep(least=1, most=1) if swaps_hole_card else DealStep(faces=offer.face)
    hand = _due_again(hand, step) if step.repeat else hand
    return replace(hand, agenda=(Task(card, number), *hand.agenda))


def _without_card(hand: Hand, number: int, place: int) -> Hand:
    cards, faces = hand.seats[number].cards, hand.seats[number].faces
    # With an up-card changed, whoever started the last round may no longer lead.
    hand = replace(hand, swapped_out=(*hand.swapped_out, cards[place]), last_opened=None)
    return hand.with_seat(
        number, cards=cards[:place] + cards[place + 1 :], faces=faces[:place] + faces[place + 1 :]
    )


def _due_again(hand: Hand, step: OfferStep) -> Hand:
    """Once a card has been taken, a bet and another round of offers come before the last bet."""
    # Tasks for one seat come first on the agenda, and then the bet that goes with this step.
    place = next(place for place, task in enumerate(hand.agenda) if task.seat is None)
    bet = hand.agenda[place]
    if bet.repeat:
        return hand  # an earlier player's card has seen to it
    again = replace(bet, repeat=True), Task(replace(step, street="Another round"), repeat=True)
    return replace(hand, agenda=(*hand.agenda[:place], *again, *hand.agenda[place:]))


STAGE = Stage(_begin, _options, _apply)

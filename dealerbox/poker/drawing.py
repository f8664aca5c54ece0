"""Cards that leave a hand face down: thrown away, drawn to, or passed on."""

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN, Card
from dealerbox.games.format import DrawStep, PassStep
from dealerbox.hand import dealing, deck
from dealerbox.hand.events import Deal, Discard, Event, Pass
from dealerbox.hand.options import Dealing, Discarding, Passing
from dealerbox.hand.stage import NotNow, Stage
from dealerbox.hand.state import Hand, Seat
from dealerbox.refusal import Refusal
from dealerbox.words import counted


def _begin_draw(hand: Hand, step: DrawStep) -> Hand:
    hand = replace(hand, seats=tuple([replace(seat, drew=None) for seat in hand.seats]))
    if (asker := hand.task.seat) is not None:  # one card, swapped on request, with no burn
        return replace(hand, waiting=(asker,) if hand.seats[asker].status == "in" else ())
    return replace(deck.burn(hand) if step.replace else hand, waiting=hand.live())


def _bounds(hand: Hand, step: DrawStep, seat: int) -> tuple[int, int]:
    most = min(step.most, hand.seats[seat].faces.count("D"))
    if step.replace and hand.rules.draw_limit:
        most = min(most, max(hand.rules.draw_limit, step.least))
    if not step.replace and len(hand.seats[seat].cards) == most:
        most -= 1
    return min(step.least, most), most


def _draw_options(hand: Hand, step: DrawStep) -> Discarding | Dealing:
    if not hand.waiting:
        return Dealing(dealing.owed(hand))
    seat = hand.waiting[0]
    return Discarding(seat, *_bounds(hand, step, seat), dealing.owed(hand))


def _draw(hand: Hand, step: DrawStep, event: Event) -> Hand:
    if isinstance(event, Deal) and event.seat is not None and hand.seats[event.seat].owed:
        return dealing.receive(hand, event.seat, event.cards)
    if not isinstance(event, Discard) or hand.waiting[:1] != (event.seat,):
        raise NotNow
    number, count = event.seat, len(event.cards)
    least, most = _bounds(hand, step, number)
    if not least <= count <= most:
        allowed = counted(most, "card") if least == most else f"{least} to {most} cards"
        raise Refusal(f"{hand.name(number)} may throw away {allowed}, not {count}.")
    seat = _thrown(hand, number, event.cards)
    seat = replace(seat, drew=count, owed="D" * count if step.replace else "")
    hand = replace(hand, seats=hand.seating(number, seat), waiting=hand.waiting[1:])
    return _restock(hand) if step.replace else hand


def _thrown(hand: Hand, number: int, thrown: tuple[Card, ...]) -> Seat:
    seat = hand.seats[number]
    held = list(zip(seat.cards, seat.faces, strict=True))
    for card in sorted(thrown, key=lambda card: card == UNKNOWN):
        if card == UNKNOWN and (UNKNOWN, "D") not in held:
            held = [(UNKNOWN if face == "D" else c, face) for c, face in held]  # shown earlier
        if (card, "D") not in held:
            raise Refusal(f"{hand.name(number)}'s discards are face down: they stay unknown.")
        held.remove((card, "D"))
    return replace(seat, cards=tuple(c for c, _ in held), faces="".join(f for _, f in held))


def _restock(hand: Hand) -> Hand:
    """Reshuffle if the deck cannot serve the cards owed.

    The deck's bottom card may have been seen, so it is dealt only if that ends the draw.
    """
    due = sum(len(seat.owed) for seat in hand.seats)
    if due < hand.stub or (due == hand.stub and not hand.waiting) or not due:
        return hand
    this_draw = sum(hand.seats[seat].drew or 0 for seat in hand.live())
    hand = deck.reshuffle(hand, keeping_out=this_draw)
    note = "The stub has run out: shuffle the burns, the folded hands and earlier draws' discards."
    if hand.stub < due:
        hand = deck.reshuffle(hand)
        note = "Still too few cards: add the discards of those served. Nobody gets their own back."
    return hand if hand.notes[-1:] == (note,) else hand.noting(note)


def _drawing(hand: Hand) -> bool:
    return bool(hand.waiting) or dealing.cards_owed(hand)


def _begin_pass(hand: Hand, step: PassStep) -> Hand:
    return replace(hand, waiting=hand.live())


def _pass_options(hand: Hand, step: PassStep) -> Passing:
    live = hand.live()
    shift = 1 if step.to == "left" else -1
    pairs = tuple((seat, live[(n + shift) % len(live)]) for n, seat in enumerate(live))
    return Passing(step.count, step.to, pairs)


def _pass(hand: Hand, step: PassStep, event: Event) -> Hand:
    if not isinstance(event, Pass):
        raise NotNow
    if event.cards:
        raise Refusal("Passed cards are face down: they stay unknown.")
    for number in hand.live():  # a hand shown early is a secret again
        seat = hand.seats[number]
        held = zip(seat.cards, seat.faces, strict=True)
        hand = hand.with_seat(number, cards=tuple(UNKNOWN if f == "D" else c for c, f in held))
    return replace(hand, waiting=())


DRAW = Stage(_begin_draw, _draw_options, _draw, busy=_drawing)
PASS = Stage(_begin_pass, _pass_options, _pass)

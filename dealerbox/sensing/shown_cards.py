"""Cards laid on the public reader, and the showdown.

Laying a card there makes that card public, and no other. Only the Show button gives up a whole
hand that the seat's antenna read.
"""

from dealerbox.cards import JOKER, UNKNOWN, Card
from dealerbox.hand import Hand, deck
from dealerbox.hand import events as ev
from dealerbox.hand.options import Dealing, Options, Showing, Turning
from dealerbox.hidden.card_tracker import BOARD, MUCK
from dealerbox.play.commands import ShowHeld
from dealerbox.poker.showdown import betting_over
from dealerbox.sensing import dealt_cards, questions
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.questions import Inference, SensorQuestion
from dealerbox.sensing.signs import Sign
from dealerbox.sensing.zones import NEVER

PATIENCE_S = 2.5
IDLE_S = 20.0
FORGET_S = 20.0  # a card waved over the reader in mid-round is not the next street


def can_show(seen: Evidence, hand: Hand, seat: int) -> bool:
    """Each card must have answered at the seat since cards last changed hands."""
    chair, cards = seen.place(hand, seat), hand.seats[seat].cards
    if UNKNOWN not in cards or not seen.accounted(hand, seat) or seen.tags.waiting(chair):
        return False
    faces = zip(cards, hand.seats[seat].faces, strict=True)
    if any(card == UNKNOWN and face != "D" for card, face in faces) and _hole_matters(hand):
        return False
    return seen.still_held(chair, seen.shuffled_at) == len(seen.tags.held(chair))


def _hole_matters(hand: Hand) -> bool:
    return any(s.in_hole for s in hand.game.shares) or any(w.low_hole for w in hand.game.wilds)


def laid_cards(seen: Evidence, hand: Hand, asked: Options, now: float) -> Inference:
    """What the first card waiting on the public reader is for."""
    shown = deck.seen(hand)
    public = [card for card in shown if card != JOKER or shown.count(JOKER) == hand.game.jokers]
    laid = [sign for sign in seen.signs if sign.kind == "public"]
    since = NEVER if betting_over(hand) else seen.mark if seen.pads else seen.turn_at
    old = [sign for sign in laid if _card(seen, sign) in public or sign.at < since - FORGET_S]
    seen.signs.drop(*old)
    if not (laid := [sign for sign in laid if sign not in old]):
        return None
    sign, owner = laid[0], _owner(seen, hand, laid[0])
    if isinstance(asked, Turning):
        return _turned(seen, hand, asked, sign, owner)
    if any(other.kind == "muck" and other.at < sign.at for other in seen.signs):
        return None
    unshown = (
        [n for n in hand.live() if UNKNOWN in hand.seats[n].cards] if betting_over(hand) else []
    )
    up_next = isinstance(asked, Dealing) and dealt_cards.next_owed(asked).faces[0] == "U"
    if up_next and isinstance(asked, Dealing):
        seat = dealt_cards.next_owed(asked).seat
        sensed = dealt_cards.by_antenna(seen, hand, seat)
        if not unshown or seen.laid_for == "dealt" or (sign.trace and sign.trace.place == BOARD):
            return _dealt(seen, hand, seat, sign, now)
        owner = owner if sensed else None
    elif not isinstance(asked, Showing) and (owner is None or owner not in unshown):
        return None
    if isinstance(seen.laid_for, int) and owner is None:
        owner = seen.laid_for
    if owner is None and len(unshown) + up_next > 1:
        return SensorQuestion(questions.whose, (tuple(unshown), up_next))
    if owner is None and unshown:
        owner = unshown[0]
    if owner is None or owner not in unshown:
        return None
    return _show(seen, hand, owner, laid, now)


def _dealt(seen: Evidence, hand: Hand, seat: int | None, sign: Sign, now: float) -> Inference:
    """A card that had to queue may have followed one that went unread, so its seat must hear it."""
    owner = _owner(seen, hand, sign)
    wired = seat is not None and seen.zones_at(seen.place(hand, seat))
    if owner is None and wired and sign.at < seen.turn_at and seen.laid_for != "dealt":
        why = "The box cannot be sure whose card was on the reader."
        return (
            SensorQuestion(questions.up_card, (seat, why)) if now - sign.at > PATIENCE_S else None
        )
    return ev.Deal(seat, (_card(seen, sign),)) if owner in (None, seat) else None


def _show(seen: Evidence, hand: Hand, seat: int, laid: list[Sign], now: float) -> Inference:
    """A card whose seat is not known belongs with those laid just before it."""
    mine, others = [], False
    for sign in laid:
        owner = _owner(seen, hand, sign)
        others = others or owner not in (None, seat)
        if owner == seat or (owner is None and not others):
            mine.append(sign)
    needed = hand.seats[seat].cards.count(UNKNOWN)
    cards = tuple(_card(seen, sign) for sign in mine[:needed])
    if len(cards) == needed:
        return ev.Show(seat, cards)
    stalled = others or now - mine[-1].at > PATIENCE_S
    return SensorQuestion(questions.rest_of_hand, (seat, cards), urgent=stalled)


def _turned(seen: Evidence, hand: Hand, asked: Turning, sign: Sign, owner: int | None) -> Inference:
    if owner is None and isinstance(seen.laid_for, int):
        owner = seen.laid_for
    if owner is None and asked.seats[1:] and seen.zones_at(seen.place(hand, asked.seats[0])):
        return SensorQuestion(questions.whose, (asked.seats, False))
    seat = asked.seats[0] if owner is None else owner  # at one reader, they turn in order
    return ev.TurnUp(seat, _card(seen, sign)) if seat in asked.seats else None


def _card(seen: Evidence, sign: Sign) -> Card:
    assert sign.trace and sign.kind == "public"
    return seen.tags.reveal(sign.trace)


def _owner(seen: Evidence, hand: Hand, sign: Sign) -> int | None:
    trace = sign.trace
    if not (trace and trace.place and trace.home):
        return None
    passed_since = trace.home.last_at <= seen.shuffled_at
    return None if passed_since or trace.place == MUCK else hand.seat_at(trace.place)


def turning(seen: Evidence, hand: Hand, asked: Turning, now: float) -> Inference:
    moved_on = seen.pads and any(now - s.at > PATIENCE_S for s in seen.signs if s.kind != "sweep")
    if moved_on:
        return SensorQuestion(
            questions.turned_card, (asked.seats[0], "It has not been over the reader.")
        )
    if "public" in seen.antennas:
        return SensorQuestion(questions.turned_card, (asked.seats[0], ""), urgent=False)
    return None


def showdown(seen: Evidence, hand: Hand, asked: Showing, now: float) -> Inference:
    for sign in seen.signs:
        seat = None if sign.chair is None else hand.seat_at(sign.chair)
        if seat is None or seat not in asked.seats or hand.named:
            continue
        if sign.kind == "show" and can_show(seen, hand, seat):
            return ShowHeld(seat)
        if sign.kind == "show":
            return SensorQuestion(questions.rest_of_hand, (seat, ()))
        if sign.kind in ("muck", "fold"):
            return ev.Muck(seat)
    seen.signs.drop(*[sign for sign in seen.signs if sign.kind != "public"])
    muck = seen.zones_at(MUCK)
    if not (muck and asked.seats) or hand.named:
        return None
    if seen.uptime.blind_since(muck, seen.mark, now) or now - seen.active_at > IDLE_S:
        return SensorQuestion(questions.show_or_muck, (asked.seats,))
    return None

"""Each event of the hand, sensed or tapped, uses up the evidence for it.

So nothing that still lies on the felt can make a move twice.
"""

from typing import TypeAlias

from dealerbox.cards import UNKNOWN, Card
from dealerbox.games.format import DealStep, DrawStep, RevealStep
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.events import Event
from dealerbox.hidden.card_tracker import BOARD, MUCK
from dealerbox.sensing.evidence import CHIPS_FOLLOW_S, LATE_CARD_S, Evidence
from dealerbox.sensing.signs import Sign
from dealerbox.sensing.zones import NEVER

TOGETHER_S = 2.0  # too soon after a seat's last card to belong to another street

_Bet: TypeAlias = ev.Call | ev.BringIn | ev.Raise | ev.Choose


def spend(
    seen: Evidence, before: Hand, event: Event, after: Hand, now: float, *, asked: bool
) -> None:
    """`asked`: the event answers a question, so its chips are on the pad already."""
    place = seen.place(before, getattr(event, "seat", None))
    if isinstance(event, ev.Deal):
        _dealt(seen, before, after, place, event)
    elif isinstance(event, _Bet):
        if asked and isinstance(event, ev.Choose) and event.choice == "pay":
            seen.out_of_order = bool(seen.signs.first(place, "push"))  # it may be the next bet
        _bet(seen, before, event, place, now, asked=asked)
    elif isinstance(event, ev.Fold | ev.Muck | ev.Kill):
        _use(seen, seen.signs.first(place, "muck", "fold"))
    elif isinstance(event, ev.Discard):
        _discarded(seen, place, event, now, asked=asked)
    elif isinstance(event, ev.Pass):
        while sign := seen.signs.first(None, "pass"):
            _use(seen, sign)
        seen.shuffled_at, seen.passed = now, 0
    elif isinstance(event, ev.Replace):
        _replaced(seen, place, event.card)
    elif isinstance(event, ev.Show):
        _use(seen, seen.signs.first(place, "show"))
    seen.tags.match(place, seen.cards_at(after, place))
    seen.turn_at = seen.active_at = now
    seen.hand = after
    if after.result:
        return seen.rewind(None, now)
    if after.task is not before.task:
        _step_ended(seen, before, after, now)
    if isinstance(event, ev.TurnUp | ev.Show):
        seen.laid_for = None
    if isinstance(event, ev.Deal | ev.TurnUp | ev.Show):
        _use_laid(seen, (event.card,) if isinstance(event, ev.TurnUp) else event.cards)
    return None


def _step_ended(seen: Evidence, before: Hand, after: Hand, now: float) -> None:
    if isinstance(before.task.step, DealStep | RevealStep):
        _drop_old_presses(seen)
    seen.street, seen.street_begun, seen.street_confirmed = [], False, False
    seen.laid_for = None
    if isinstance(before.task.step, DrawStep):
        seen.set_aside(before=seen.mark)
    if before.round:
        seen.out_of_order = False
        seen.set_aside(before=seen.mark if after.agenda else now, also=seen.signs.on_old_piles())
        seen.signs[:] = [s for s in seen.signs if s.kind == "public" or s.at >= seen.mark]


def _drop_old_presses(seen: Evidence) -> None:
    """One from before a street's first card was for the round before."""
    sharp = [trace.arrival.after for trace in seen.street if not trace.arrival.blurred]
    began = min(sharp, default=seen.mark)
    seen.signs.drop(*[sign for sign in seen.signs if sign.kind == "call" and sign.at < began])


def _use(seen: Evidence, sign: Sign | None) -> None:
    if sign:
        seen.signs.drop(sign)
        seen.mark = max(seen.mark, sign.at)


def _use_laid(seen: Evidence, cards: tuple[Card, ...]) -> None:
    """These cards are public now, so they no longer wait on the reader."""
    for card in cards:
        laid = (sign for sign in seen.signs if sign.trace and seen.tags.reveal(sign.trace) == card)
        _use(seen, next(laid, None))


def _leading(seen: Evidence, chair: int) -> Sign | None:
    """A press with nothing to call. One that follows another's bet is for calling that."""
    for sign in seen.signs:
        if sign.kind == "call" and sign.chair == chair:
            return sign
        if sign.kind == "push":
            break
    return None


def _discarded(seen: Evidence, chair: int, event: ev.Discard, now: float, *, asked: bool) -> None:
    sign = seen.signs.first(chair, "muck") if event.cards else _leading(seen, chair)
    if asked and sign and any(s.kind == "push" and s.at < sign.at for s in seen.signs):
        seen.signs.drop(sign)  # it may be a fold to that bet, so the bet must not be set aside
    else:
        _use(seen, sign)
    if event.cards:
        seen.discards_by[chair] = (sign.last if sign else now) + LATE_CARD_S
    seen.shuffled_at = now


def _raised(seen: Evidence, chair: int, now: float) -> None:
    """Note when it was made. With no chips to say, as late as it could have been."""
    signs = seen.signs
    # A raise lies until it is answered, so a load that went at once was a hand keeping still.
    while (push := signs.first(chair, "push")) and push.hasty:
        signs.drop(push, signs.first(chair, "sweep"))
    if push or chair not in seen.pads:
        seen.raised_at = push.at if push else seen.mark
        return
    answers = [s.began - CHIPS_FOLLOW_S for s in signs if s.kind == "push" and not s.hasty]
    seen.raised_at = max(seen.mark, min(answers, default=now))


def _bet(seen: Evidence, hand: Hand, event: _Bet, chair: int, now: float, *, asked: bool) -> None:
    signs = seen.signs
    if isinstance(event, ev.Choose):
        signs.drop(*[s for s in signs if s.chair == chair and s.kind in ("high", "low")])
        if event.choice not in ("pay", "raise", "pull"):
            return _use(seen, signs.first(chair, "call", "fold", "muck"))
    if isinstance(event, ev.Call) and hand.round and hand.round.high <= hand.seats[event.seat].bet:
        return _use(seen, _leading(seen, chair))
    early = [sign for sign in signs if sign.chair == chair and seen.is_early(sign)]
    signs.drop(*early)
    if any(sign.kind == "push" for sign in early):
        seen.out_of_order = True
    first = signs.first(chair, "push", "call")
    if isinstance(event, ev.Raise):
        _raised(seen, chair, now)
        first = signs.first(chair, "push") or signs.first(chair, "call")
    used = [first, seen.partner(first)] if first else []
    for sign in filter(None, used):
        _use(seen, sign)
        if sign.kind == "call":
            seen.pressed_at[chair] = sign.at
    if (pad := seen.pads.get(chair)) and not any(s and s.kind == "push" for s in used):
        chips_by = now if asked else now + CHIPS_FOLLOW_S
        pad.expect(min(chips_by, first.at + CHIPS_FOLLOW_S) if first else chips_by)
    for trace in [t for t in seen.tags.fresh if t.arrival.at < seen.mark - LATE_CARD_S]:
        seen.tags.count_in(trace)  # the betting went on, so it was no new street
    return None


def _dealt(seen: Evidence, before: Hand, after: Hand, place: int, event: ev.Deal) -> None:
    tags, seen.street_begun = seen.tags, True
    waiting = tags.waiting(place)
    tags.match(place, seen.cards_at(after, place))
    for trace in tags.waiting(place)[: event.cards.count(UNKNOWN)]:
        tags.count_in(trace)
    _count_hole_cards(seen, after, place)
    read = [trace for trace in waiting if trace.dealt]
    read += [t for t in seen.released if not t.home and tags.is_among(t, event.cards)]
    seen.street = [trace for trace in seen.street if trace not in read] + read
    if seen.zones_at(place):
        seen.cards_dealt += len(event.cards)
        seen.cards_unread += len(event.cards) - len(read)
        if len(read) < len(event.cards):
            seen.all_read = False
    if len(read) < len(event.cards):
        seen.allow_late(place)
    sharp = [trace.arrival.after for trace in read if not trace.arrival.blurred]
    if sharp and isinstance(before.task.step, DealStep):
        seen.mark = max(seen.mark, min(sharp) - LATE_CARD_S)
        seen.signs[:] = [s for s in seen.signs if s.at >= min(sharp) - LATE_CARD_S]


def _count_hole_cards(seen: Evidence, hand: Hand, place: int) -> None:
    """If the up-card was counted as a down card, the one that came with it is the down card."""
    latest = max((trace.arrival.at for trace in seen.tags.held(place)), default=NEVER)
    for trace in seen.tags.waiting(place) if place != BOARD else ():
        together = trace.arrival.blurred or trace.arrival.at <= latest + TOGETHER_S
        if together and seen.tags.missing(place, seen.cards_at(hand, place)) > 0:
            seen.tags.count_in(trace)


def _replaced(seen: Evidence, place: int, card: Card) -> None:
    if place == BOARD:  # a street dealt early goes back into the stub
        for trace in seen.tags.fresh[:]:
            seen.tags.count_in(trace)
            trace.place = MUCK
        return
    seen.tags.take_back(place, card)
    seen.signs.drop(seen.signs.first(place, "muck"))
    for trace in seen.tags.waiting(place)[:1]:
        seen.tags.count_in(trace)

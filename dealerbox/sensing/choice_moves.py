"""Discards, passed cards, declarations and prices."""

from dealerbox.cards import UNKNOWN
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Choosing, Discarding, Passing
from dealerbox.hidden.card_tracker import MUCK
from dealerbox.sensing import amounts, dealt_cards, questions
from dealerbox.sensing.evidence import LATE_CARD_S, Evidence
from dealerbox.sensing.pads import TaggedChips
from dealerbox.sensing.questions import Inference, SensorQuestion
from dealerbox.sensing.signs import Sign

SETTLE_S = 1.5
PATIENCE_S = 4.0
IDLE_S = 30.0
BOTH_S = 1.0  # between the two presses that declare both ways


def discarding(seen: Evidence, hand: Hand, asked: Discarding, now: float) -> Inference:
    if deal := dealt_cards.down_card(seen, hand, asked.owed):
        return deal
    seat, chair = asked.seat, seen.place(hand, asked.seat)
    zones = seen.zones_at(MUCK) + seen.zones_at(chair)
    sign = seen.signs.first(chair, "muck", "call")
    if len(zones) > 1 and seen.uptime.blind_since(zones, seen.mark, now):
        return _how_many(hand, seat, "A card reader was not answering.")
    if sign and sign.kind == "call" and not asked.least and not _too_late(seen, chair, sign):
        return ev.Discard(seat)
    if sign and sign.kind == "muck":
        count = sign.after or 0
        kept = len(hand.seats[seat].cards) - count
        if now - sign.last < SETTLE_S / 2:
            return None
        only = asked.least == asked.most and kept > 0
        if only or (asked.least <= count <= asked.most and seen.still_held(chair, sign.at) == kept):
            return ev.Discard(seat, (UNKNOWN,) * (asked.most if only else count))
    if len(zones) < 2 or not _moved_on(seen, now):
        return None
    if asked.least == asked.most and not sign:
        return ev.Discard(seat, (UNKNOWN,) * asked.most)
    if not (sign or asked.least) and _stood_pat(seen, hand, seat, now):
        return ev.Discard(seat)
    return _how_many(hand, seat, "Not every card was read.")


def _how_many(hand: Hand, seat: int, why: str) -> SensorQuestion:
    title = f"How many did {hand.name(seat)} throw away?"
    return SensorQuestion(questions.own_buttons, (title, why, "how_many_discards", seat))


def _too_late(seen: Evidence, chair: int, press: Sign) -> bool:
    """After a new card or the next round's betting, a press is no longer for standing pat."""
    betting = any(s.kind in ("push", "call") and s.at < press.at for s in seen.signs)
    return betting or bool(seen.tags.waiting(chair))


def _stood_pat(seen: Evidence, hand: Hand, seat: int, now: float) -> bool:
    """Others have gone on, and every one of these cards is still there."""
    kept = seen.still_held(seen.place(hand, seat), now - PATIENCE_S / 2)
    return bool(seen.signs or seen.tags.fresh) and kept == len(hand.seats[seat].cards)


def _moved_on(seen: Evidence, now: float) -> bool:
    times = [sign.at for sign in seen.signs if sign.kind != "sweep"]
    cards = [trace.arrival.at for trace in seen.tags.fresh]
    times += [at for at in cards if at > seen.mark - LATE_CARD_S]  # not one left from the last draw
    return any(now - at > PATIENCE_S for at in times) or now - seen.active_at > IDLE_S


def passing(seen: Evidence, hand: Hand, asked: Passing, now: float) -> Inference:
    """There is only one thing that can happen, so the question is when."""
    zones = [zone for seat in hand.live() for zone in seen.zones_at(seen.place(hand, seat))]
    sign = seen.signs.first(None, "pass")
    if seen.passed >= asked.count * len(asked.pairs) or (sign and now - sign.last > PATIENCE_S):
        return ev.Pass()
    if any(now - s.at > PATIENCE_S for s in seen.signs if s.kind in ("push", "call", "muck")):
        return ev.Pass()
    if zones and (seen.uptime.blind_since(zones, seen.mark, now) or now - seen.active_at > IDLE_S):
        return SensorQuestion(
            questions.own_buttons,
            ("Has everyone passed?", "No card was seen to move.", "all_passed"),
        )
    return None


def choosing(seen: Evidence, hand: Hand, asked: Choosing, now: float) -> Inference:
    choices = [pick.choice for pick in asked.picks]
    for seat in asked.seats if asked.secret else asked.seats[:1]:
        chair = seen.place(hand, seat)
        bets = [s.at for s in seen.signs if s.kind == "push" and s.chair != chair]
        until = now if asked.secret else min(bets, default=now)  # after that it is for the betting
        signs = [sign for sign in seen.signs if sign.chair == chair and sign.at <= until]
        signs = [sign for sign in signs if sign.kind != "push" or _pays(seen, asked, sign)]
        if choice := _declared(signs, choices, now) or _in_or_out(signs, choices):
            return ev.Choose(seat, choice)
    later = [sign for sign in seen.signs if sign.kind in ("push", "call", "muck", "public")]
    pad = None if asked.secret else seen.pads.get(seen.place(hand, asked.seats[0]))
    blind = pad and seen.uptime.blind_since([pad.zone], seen.mark, now)
    if blind or (seen.pads and any(now - sign.at > PATIENCE_S for sign in later)):
        title = f"What did {hand.name(asked.seats[0])} choose?"
        return SensorQuestion(
            questions.own_buttons, (title, asked.question, "which_choice", asked.seats[0])
        )
    return None


def _pays(seen: Evidence, asked: Choosing, push: Sign) -> bool:
    """Whether these chips could be the price, and not the next bet after a payment went unseen."""
    price, count = max(pick.cost for pick in asked.picks), push.added
    if count is None:
        return True
    if isinstance(seen.pads[push.chair or 0].gauge, TaggedChips):
        return count == price
    return count > 0 and amounts.could_pay(price, count, seen.values)


def _declared(signs: list[Sign], choices: list[str], now: float) -> str:
    """The buttons stand for a game's two shares, whatever it calls them."""
    pressed = {sign.kind: sign.at for sign in signs if sign.kind in ("high", "low")}
    if not pressed or "both" not in choices or len(choices) != 3:
        return ""
    if now - min(pressed.values()) < BOTH_S:  # as long either way, or the delay would tell
        return ""
    if len(pressed) == 2:
        return "both"
    if (kind := next(iter(pressed))) in choices:
        return kind
    return next((choice for choice in choices[:2] if choice not in ("high", "low")), "")


def _in_or_out(signs: list[Sign], choices: list[str]) -> str:
    meanings = {
        "call": ("in", "pay"),
        "push": ("pay",),
        "fold": ("out", "fold", "decline"),
        "muck": ("out", "fold"),
    }
    meant = [choice for sign in signs for choice in meanings.get(sign.kind, ())]
    return next((choice for choice in meant if choice in choices), "")

"""What a correction does to the evening's events that came after the corrected step.

Most are facts that stand whatever happened in the hand, such as a rebuy. But a jackpot, or a share
of a carried pot, was paid on the strength of the hand as it then stood. It is taken back if that
no longer holds, and the table offers it afresh to whoever has now earned it.

If the correction reopens the hand, what was done after it, such as a count of chips, is held back
and done again in the same order when the hand ends.
"""

from typing import TypeGuard

from msgspec.structs import replace

from dealerbox import evening as evenings
from dealerbox.evening import (
    STRAIGHT_FLUSH,
    CloseEvening,
    EveningEvent,
    FreeCall,
    HoldBack,
    OutsidePlay,
    PayJackpot,
    ShareCarry,
)
from dealerbox.hand import Hand
from dealerbox.play.draft import Draft
from dealerbox.play.moment import Moment
from dealerbox.refusal import Refusal


def add_again(draft: Draft, then: Moment, event: EveningEvent) -> list[str]:
    """Add the event if it still stands, and return what the table must be told of it.

    `then` is the moment at which it first happened.
    """
    said = evenings.describe(then.evening, event).rstrip(".")
    if _rested_on_what_changed(event, then, draft.moment):
        return [f"Taken back: {said}."]
    if isinstance(event, CloseEvening) and draft.moment.live:
        raise Refusal("That would reopen the hand in a closed evening. Undo the close first.")
    if draft.moment.live and not then.live and _can_wait(event):
        event = HoldBack(event, said)
    try:
        draft.add(_for_the_same_amount(event, then))
    except Refusal:
        return [f"To be entered again: {said}."]
    return [f"Still paid: {said}."] if isinstance(event, PayJackpot) else []


def _can_wait(event: EveningEvent) -> TypeGuard[OutsidePlay]:
    """A jackpot that still stands is paid at once, so that the preview can say so."""
    return isinstance(event, OutsidePlay) and not isinstance(event, PayJackpot)


def _for_the_same_amount(event: EveningEvent, then: Moment) -> EveningEvent:
    """A prize of "all of it" must not change with what the correction leaves in the jackpot."""
    if isinstance(event, PayJackpot) and event.amount is None:
        return replace(event, amount=dict(then.evening.jackpots)[event.jackpot])
    return event


def _rested_on_what_changed(event: EveningEvent, then: Moment, now: Moment) -> bool:
    match event:
        case PayJackpot():
            return _no_longer_earned(event, then, now)
        case ShareCarry():
            return bool(now.live) or now.evening.carry != then.evening.carry
        case FreeCall():
            return bool(now.live) or now.evening.must_call is None
    return False


def _no_longer_earned(event: PayJackpot, then: Moment, now: Moment) -> bool:
    assert then.hand and now.hand
    winners = {then.evening.guest(name).name for name in event.names}
    holders = then.evening.straight_flushes
    if event.jackpot == STRAIGHT_FLUSH and winners & set(holders):
        return now.evening.straight_flushes != holders
    # Paid from the Jackpots page, for cards that the box may never have been told. It is taken to
    # be for this hand if its winner had got to the end of it, or had shown their cards.
    return any(
        _how_it_ended(then.hand, number) != _how_it_ended(now.hand, number)
        for number, seat in enumerate(then.hand.seats)
        if then.hand.name(number) in winners
        if seat.status == "in" and (seat.shown or then.hand.result)
    )


def _how_it_ended(hand: Hand, number: int) -> tuple[object, ...]:
    """All that the table has said of one seat's cards, and whether they won."""
    seat, result = hand.seats[number], hand.result
    outcomes = [outcome for outcome in hand.outcomes if outcome.seat == number]
    return seat.status, seat.cards, outcomes, result.won[number] > 0 if result else None

"""The evening and its hand at one moment, and how events move it on."""

from collections.abc import Iterable

from msgspec import Struct

from dealerbox import hand as hands
from dealerbox import night as nights
from dealerbox.hand import Hand, narration
from dealerbox.hand.events import Move
from dealerbox.hand.narration import Line
from dealerbox.journal import AnyEvent, Step
from dealerbox.night import Begin, End, Night
from dealerbox.refusal import Refusal
from dealerbox.view.titles import title


class Moment(Struct, frozen=True):
    night: Night
    hand: Hand | None = None  # the live hand, or the last one if it is still on show

    @property
    def live(self) -> Hand | None:
        return self.hand if self.night.hand_live else None


def after(moment: Moment, event: AnyEvent) -> Moment:
    if isinstance(event, Move):
        if moment.hand is None:
            raise Refusal("No hand is being played. Call a game first.")
        return Moment(moment.night, hands.apply(moment.hand, event))
    night = nights.apply(moment.night, event)
    return Moment(night, hands.start(event.setup) if isinstance(event, Begin) else moment.hand)


def told(before: Moment, event: AnyEvent, now: Moment) -> list[Line]:
    if isinstance(event, Move):
        assert before.hand and now.hand
        return narration.lines(before.hand, event, now.hand)
    if isinstance(event, End):
        debts = () if event.result.void else nights.latest_debts(now.night)
        return [Line(line) for line in (*debts, *nights.waiting_lines(before.night))]
    if isinstance(event, Begin) and now.hand:
        return told_at_the_deal(now.hand)
    return [Line(f"{nights.describe(before.night, event).rstrip('.')}.")]


def told_at_the_deal(hand: Hand) -> list[Line]:
    return [Line(f"{title(hand.setup)}."), *narration.opening_lines(hand)]


def through(moment: Moment, step: Step) -> tuple[Moment, list[Line]]:
    """The moment after a step, and the step as a dealer would tell it."""
    lines: list[Line] = []
    for event in step.events:
        before, moment = moment, after(moment, event)
        lines += told(before, event, moment)
    return moment, lines


def begins_hand(events: Iterable[AnyEvent]) -> bool:
    return any(isinstance(event, Begin) for event in events)

"""The evening and its hand at one moment, and how events move it on."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct

from dealerbox import engine
from dealerbox import evening as evenings
from dealerbox.engine import narration
from dealerbox.evening import Begin, End, Evening, EveningEvent
from dealerbox.hand import Hand
from dealerbox.hand.announcement import Announcement
from dealerbox.hand.events import ClaimBounty, Move, RunTwice
from dealerbox.hand.options import Options, Over
from dealerbox.hand.titles import amounts_in_title, title
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import AnyEvent
from dealerbox.tournament.events import ClockReached


class Moment(Struct, frozen=True, dict=True):
    evening: Evening
    hand: Hand | None = None  # the live hand, or the last one if it is still on show

    @property
    def live(self) -> Hand | None:
        """The hand, but only while it is being played."""
        return self.hand if self.evening.hand_live else None

    @property
    def on_show(self) -> Hand | None:
        """The hand, unless the table has since gone from cash play to a tournament, or back."""
        tournament = self.evening.running_tournament
        if tournament:
            return self.hand if tournament.tracking else None
        if self.hand and self.hand.setup.tournament_level and self.evening.seated:
            return None
        return self.hand

    @cached_property
    def table(self) -> Evening:
        """Who is at the box's table, with what and for what, in a cash game or a tournament."""
        return evenings.box_table(self.evening)

    @cached_property
    def options(self) -> Options:
        """What the hand is waiting for. It is worked out once, however many ask."""
        return engine.options(self.hand) if self.hand else Over()


def after(moment: Moment, event: AnyEvent) -> Moment:
    """A move goes to the hand, and any other event to the evening."""
    if isinstance(event, Move):
        if moment.hand is None:
            raise Refusal("No hand is being played. Call a game first.")
        if isinstance(event, RunTwice | ClaimBounty) and not moment.live:
            raise Refusal("The hand is over, and paid.")  # `corrections.amend` is the way
        return Moment(moment.evening, engine.apply(moment.hand, event))
    evening = evenings.apply(moment.evening, event)
    if isinstance(event, Begin):
        return Moment(evening, engine.start(event.setup))
    was_for_cash = moment.hand is not None and not moment.hand.setup.tournament_level
    if was_for_cash and evening.running_tournament and not evening.hand_live:
        return Moment(evening)  # or its result would be back on show when the tournament ends
    return Moment(evening, moment.hand)


def announcements(before: Moment, event: AnyEvent, now: Moment) -> list[Announcement]:
    """An event as a dealer would tell it."""
    if isinstance(event, Move):
        assert before.hand and now.hand
        return narration.lines(before.hand, event, now.hand)
    tournament_news = [
        Announcement(f"{said.text}.", winner=True, amounts=said.amounts)
        for said in evenings.tournament_news(before.evening, now.evening)
    ]
    return _about_the_evening(before, event, now) + tournament_news


def _about_the_evening(before: Moment, event: EveningEvent, now: Moment) -> list[Announcement]:
    if isinstance(event, ClockReached):  # the clock has said so itself
        return []
    if isinstance(event, End):
        debts = () if event.result.void else evenings.debt_sentences(now.evening)
        held_back = evenings.waiting_sentences(before.evening, event)
        return [
            Announcement(said.text, amounts=said.amounts) for said in (*debts, *held_back)
        ] + _news(now)
    if isinstance(event, Begin) and now.hand:
        return announcements_at_the_deal(now.hand)
    said = evenings.event_sentence(before.evening, event)
    # A name such as "J.R." at the end has brought a full stop already.
    return [Announcement(f"{said.text.rstrip('.')}.", amounts=said.amounts)]


def _news(now: Moment) -> list[Announcement]:
    """What the table must hear before the next deal, even where only winners are announced."""
    news = evenings.news(now.table)
    return [Announcement(f"{said.text}.", winner=True, amounts=said.amounts) for said in news]


def announcements_at_the_deal(hand: Hand) -> list[Announcement]:
    game_called = Announcement(f"{title(hand.setup)}.", amounts=amounts_in_title(hand.setup))
    return [game_called, *narration.opening_lines(hand)]


def begins_hand(events: Iterable[AnyEvent]) -> bool:
    return any(isinstance(event, Begin) for event in events)

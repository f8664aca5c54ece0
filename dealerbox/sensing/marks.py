"""Where in the observations each step of the hand began.

Nothing is ever crossed off the log. A step's evidence is simply what came after its mark, so
after an Undo the marks are cut back, and all is as it was.
"""

from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.games.format import (
    ChanceStep,
    DealStep,
    DrawStep,
    OfferStep,
    OvertakeStep,
    PassStep,
    RevealStep,
    StakeStep,
)
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.events import Event
from dealerbox.poker.betting import ACTIONS
from dealerbox.sensing.log import Log
from dealerbox.sensing.observations import NEVER

JUST_BEFORE = 0.01  # seconds: evidence is taken from after a mark, so a mark goes just before it


class UsedUp(Struct, frozen=True):
    """How much of the evidence a step has used. None leaves it as it was before that step."""

    signs: float | None = None  # chips, presses and mucks up to this time
    cards: float | None = None  # new cards up to this time
    seen_to_end: bool = False  # the step was a round of betting, and did not end in silence
    untidy: bool = False  # in that round, someone was seen to break the etiquette
    out_of_step: bool = False  # it leaves bets over, so a street was missed or was seen too soon


class Mark(Struct, frozen=True):
    hand: Hand  # as the step began
    signs_since: float
    cards_since: float
    gives: tuple[str, ...]  # the cards that the step gives each seat, as in `Seat.faces`
    after_clear_round: bool = False  # the betting before it was seen or said to be over
    played: tuple[tuple[Event, Hand, float], ...] = ()  # so far: with the hand after, and when
    lost_until: float = NEVER  # what was sensed before this was undone, or lost in a restart
    answer_undone: bool = False  # so the step is asked about again, however sure it seems by now
    out_of_step: bool = False  # bets were left over, so the box may be a street behind or ahead
    face_was_read: bool = False  # the sensors named a face-up card of this step as it was dealt

    @property
    def latest_hand(self) -> Hand:
        return self.played[-1][1] if self.played else self.hand


Marks: TypeAlias = tuple[Mark, ...]


def first_mark(hand: Hand, since: float) -> Marks:
    return (Mark(hand, since, since, _owed(hand), after_clear_round=True),)


def resumed(hand: Hand, now: float) -> Marks:
    """For a hand that the box has not followed: all its cards count as given by one step."""
    gives = tuple(seat.faces + seat.owed for seat in hand.seats)
    return (Mark(hand, now, now, gives, lost_until=now),)


def with_a_face_read(marks: Marks) -> Marks:
    return (*marks[:-1], replace(marks[-1], face_was_read=True))


def advanced(marks: Marks, event: Event, after: Hand, now: float, used: UsedUp) -> Marks:
    *earlier, mark = marks
    before = mark.latest_hand
    mark = replace(mark, played=(*mark.played, (event, after, now)))
    if isinstance(event, ev.Discard):
        drew = after.seats[event.seat].owed
        mark = replace(mark, gives=(*mark.gives[: event.seat], drew, *mark.gives[event.seat + 1 :]))
    if after.task is not before.task:
        signs = max(mark.signs_since, mark.signs_since if used.signs is None else used.signs)
        cards = max(mark.cards_since, mark.cards_since if used.cards is None else used.cards)
        clear = used.seen_to_end if before.round else mark.after_clear_round and not after.round
        new = Mark(after, signs, cards, _owed(after), clear, lost_until=mark.lost_until)
        out_of_step = used.out_of_step or (mark.out_of_step and not before.round)
        return (*earlier, mark, replace(new, out_of_step=out_of_step))
    if after.round and not _fits_the_round(event, after):
        # The round is read from its beginning, which this event has changed or made unsure.
        lost = mark.lost_until if isinstance(event, ev.Identify) else now
        new = Mark(after, mark.signs_since, mark.cards_since, _owed(after), lost_until=lost)
        return (*earlier, mark, replace(new, out_of_step=mark.out_of_step))
    return (*earlier, mark)


def cut_back(marks: Marks, hand: Hand) -> Marks | None:
    """The marks as they were when the hand was like this. None if it never was."""
    for place in reversed(range(len(marks))):
        mark = marks[place]
        hands = [mark.hand, *(after for _, after, _ in mark.played)]
        if hand in hands:
            return (*marks[:place], replace(mark, played=mark.played[: hands.index(hand)]))
    return None


def used_by_a_tap(marks: Marks, log: Log, now: float) -> UsedUp:
    """A tap tells only that the step was over by now.

    People often tap late, when the next step is under way on the felt. Its evidence is kept.
    """
    step, since = marks[-1].latest_hand.task.step, marks[-1].cards_since
    dealt = [path.dealt_at for path in log.paths.values() if path.dealt_at > since]
    if isinstance(step, DealStep | RevealStep | OvertakeStep):
        # Chips from before its first card, such as the antes, are not of the next step.
        return UsedUp(min(dealt, default=None), now)
    if isinstance(step, StakeStep):  # chips that move after the first card are of the decisions
        return UsedUp(min(dealt, default=now))
    if isinstance(step, ChanceStep):  # dice leave nothing for a sensor to see
        return UsedUp()
    if isinstance(step, OfferStep):  # the card that was asked for may have come already
        return UsedUp(signs=now)
    if isinstance(step, DrawStep | PassStep):
        return UsedUp(now, now)
    return UsedUp(signs=now, seen_to_end=True)


def _fits_the_round(event: Event, after: Hand) -> bool:
    if isinstance(event, ev.Identify):  # a card entered before anyone acts may change who starts
        return bool(after.round and after.round.actions)
    return isinstance(event, (*ACTIONS, ev.Opens, ev.Ruled, ev.Replace))


def _owed(hand: Hand) -> tuple[str, ...]:
    return tuple(seat.owed for seat in hand.seats)

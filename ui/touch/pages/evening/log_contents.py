"""An evening's journal, laid out to be read: what was done, what was taken back, and each hand.

Listing an evening needs no rule, so it is quick and outlasts any change to the rules. A hand is
played again only when it is opened.
"""

import time
from collections.abc import Sequence
from itertools import count
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.engine import apply, narration, start
from dealerbox.evening import Begin, End, ending
from dealerbox.hand import Hand
from dealerbox.hand.announcement import Announcement
from dealerbox.hand.events import Move
from dealerbox.hand.setup import Setup
from dealerbox.hand.titles import title
from dealerbox.play.moment import announcements_at_the_deal, begins_hand
from dealerbox.present.view.model import View
from dealerbox.present.view.table_view import hand_view
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import Entry, Step, StepStack
from dealerbox.words import counted

MOST_CAPTION_LINES = 5


class LogLine(Struct, frozen=True):
    """One line of the log. What was `struck` no longer stands; a `fix` says what struck it."""

    text: str
    kind: Literal["stands", "struck", "fix"] = "stands"
    step: Step | None = None
    at: str = ""  # "20:50", by the box's clock


class LoggedHand(Struct, frozen=True):
    """A hand, with all that was recorded while it was played."""

    number: int
    title: str
    outcome: str
    notes: tuple[LogLine, ...]
    setup: Setup

    @property
    def fixes(self) -> str:
        fixes = sum(note.kind == "fix" for note in self.notes)
        return counted(fixes, "correction") if fixes else ""


class HandSnapshot(Struct, frozen=True):
    """The table after one step of a hand."""

    view: View
    caption: str
    pots: bool = False  # to be drawn as the pots and their winners


class HandWalkthrough(Struct, frozen=True):
    stills: tuple[
        HandSnapshot, ...
    ]  # none if today's rules will not play the hand as it was recorded
    notes: tuple[LogLine, ...]


def contents(entries: Sequence[Entry], times: Sequence[float] = ()) -> list[LogLine | LoggedHand]:
    """The evening in order: each hand, and whatever happened between the hands."""
    parts: list[LogLine | LoggedHand] = []
    notes, numbers = _notes(entries, times), count(1)
    place = 0
    while place < len(notes):
        step = notes[place].step
        if step and begins_hand(step.events):
            within = notes[place : _end_of_hand(notes, place)]
            parts += [_chapter(next(numbers), within), *filter(_apart_from_play, within)]
            place += len(within)
        else:
            parts.append(notes[place])
            place += 1
    return parts


def replay(chapter: LoggedHand) -> HandWalkthrough:
    stills, notes = [], []
    try:
        hand = start(chapter.setup)
        for note in chapter.notes:
            lines: list[Announcement] = []
            if note.step:
                hand, lines = _play(hand, note.step)
                stills.append(_still(hand, note.step, lines))
            texts = [line.text for line in lines if line.text] or [note.text]
            notes += [LogLine(text, note.kind, at=note.at) for text in texts]
    except Refusal:
        return HandWalkthrough((), chapter.notes)
    if (result := stills[-1].view.result) and result.pots:
        stills.append(replace(stills[-1], pots=True))
    return HandWalkthrough(tuple(stills), tuple(notes))


def _play(hand: Hand, step: Step) -> tuple[Hand, list[Announcement]]:
    lines: list[Announcement] = []
    for event in step.events:
        if isinstance(event, Begin):
            lines += announcements_at_the_deal(hand)
        elif isinstance(event, Move):
            before, hand = hand, apply(hand, event)
            lines += narration.lines(before, event, hand)
        elif isinstance(event, End) and not (hand.result and hand.result.net == event.result.net):
            raise Refusal("Today's rules would pay this hand differently.")
    return hand, lines


def _still(hand: Hand, step: Step, lines: Sequence[Announcement]) -> HandSnapshot:
    view, label = hand_view(hand), f"{step.label}."
    told = [line.text for line in lines if line.text]
    caption = [line.text for line in lines if line.winner and hand.result]
    caption = caption or (told if len(told) <= MOST_CAPTION_LINES else [label, told[-1]])
    seats = tuple(sorted(view.seats, key=lambda seat: seat.chair))
    view = replace(view, seats=seats, prompt="The hand is over" if hand.result else view.prompt)
    view = replace(view, reason="", limits="")  # they speak to whoever is tapping
    return HandSnapshot(view, " ".join(caption) or label)


def _apart_from_play(note: LogLine) -> bool:
    """Such as a rebuy in mid-hand, which would be hard to find inside that hand."""
    events = note.step.events if note.step else ()
    return bool(events) and not any(isinstance(event, Move | Begin | End) for event in events)


def _notes(entries: Sequence[Entry], times: Sequence[float]) -> list[LogLine]:
    """Steps that a correction merely plays again are listed once, after it."""
    stands = {id(step) for step in StepStack(entries).steps}
    standing, notes = StepStack(), list[LogLine]()
    for place, entry in enumerate(entries):
        at = time.strftime("%H:%M", time.localtime(times[place])) if times else ""
        if entry.drops:
            labels = {step.label for step in entry.steps[1:]}
            again = [step for step in standing.steps[-entry.drops :][1:] if step.label in labels]
            hidden = {id(step) for step in again} - stands
            notes = [note for note in notes if id(note.step) not in hidden]
        standing.add(entry)
        notes += [LogLine(entry.note, "fix", at=at)] * bool(entry.note)
        notes += [LogLine(f"{step.label}.", step=step, at=at) for step in entry.steps]
    return [
        n if not n.step or id(n.step) in stands else LogLine(n.text, "struck", at=n.at)
        for n in notes
    ]


def _end_of_hand(notes: Sequence[LogLine], first: int) -> int:
    """Just past the hand's last move, which may come after its end if the payout is disputed."""
    last = first
    for place in range(first, len(notes)):
        events = step.events if (step := notes[place].step) else ()
        if place > first and begins_hand(events):
            break
        if any(isinstance(event, Move | End) for event in events):
            last = place
    else:
        ended = any(isinstance(e, End) for n in notes[first:] if n.step for e in n.step.events)
        return last + 1 if ended else len(notes)
    return last + 1


def _chapter(number: int, notes: Sequence[LogLine]) -> LoggedHand:
    events = [event for note in notes if note.step for event in note.step.events]
    setup = next(event.setup for event in events if isinstance(event, Begin))
    ends = [ending(setup, event.result) for event in events if isinstance(event, End)]
    outcome = ends[-1] if ends else "Still being played"
    return LoggedHand(number, title(setup), outcome, tuple(notes), setup)

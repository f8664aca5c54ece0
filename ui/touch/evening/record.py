"""An evening's journal, laid out to be read: what was done, what was taken back, and each hand.

Listing an evening replays no hand, so it is quick. A hand is played again only when it is opened.
"""

import time
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from dealerbox import night as nights
from dealerbox.hand.events import Move
from dealerbox.journal import AnyEvent, Entry, Standing, Step
from dealerbox.night import Begin, End, Night
from dealerbox.refusal import Refusal
from dealerbox.table.history import Passage, passages
from dealerbox.table.moment import Moment, begins_hand
from dealerbox.view.building import hand_view
from dealerbox.view.model import View
from dealerbox.view.titles import title
from dealerbox.words import counted

MOST_CAPTION_LINES = 5


class Note(Struct, frozen=True):
    """One line of the log. What was `struck` no longer stands; a `fix` says what struck it."""

    text: str
    kind: Literal["stands", "struck", "fix"] = "stands"
    step: Step | None = None
    at: str = ""  # "20:50", by the box's clock


class Chapter(Struct, frozen=True):
    """A hand, with all that was recorded while it was played."""

    number: int
    title: str
    outcome: str
    notes: tuple[Note, ...]
    before: Night
    steps: tuple[Step, ...]  # those that stand

    @property
    def fixes(self) -> str:
        fixes = sum(note.kind == "fix" for note in self.notes)
        return counted(fixes, "correction") if fixes else ""


class Still(Struct, frozen=True):
    """The table after one step of a hand."""

    view: View
    caption: str
    pots: bool = False  # to be drawn as the pots and their winners


class Replay(Struct, frozen=True):
    stills: tuple[Still, ...]  # none if today's rules will not play the hand as it was recorded
    notes: tuple[Note, ...]


def contents(entries: Sequence[Entry], times: Sequence[float] = ()) -> list[Note | Chapter]:
    """The evening in order: each hand, and whatever happened between the hands."""
    parts: list[Note | Chapter] = []
    night, number = Night(), 0
    notes = _notes(entries, times)
    place = 0
    while place < len(notes):
        step = notes[place].step
        if step and begins_hand(step.events):
            number += 1
            within = notes[place : _end_of_hand(notes, place)]
            chapter, night = _chapter(number, night, within)
            parts += [chapter, *filter(_apart_from_play, within)]
            place += len(within)
        else:
            night = _after(night, step.events if step else ())
            parts.append(notes[place])
            place += 1
    return parts


def replay(chapter: Chapter) -> Replay:
    try:
        played = passages(Moment(chapter.before), chapter.steps)
    except Refusal:
        return Replay((), chapter.notes)
    told = {id(passage.step): passage.lines for passage in played}
    notes = [
        Note(text, note.kind, at=note.at)
        for note in chapter.notes
        for text in [line.text for line in told.get(id(note.step), ()) if line.text] or [note.text]
    ]
    stills = [_still(passage) for passage in played]
    if (result := stills[-1].view.result) and result.pots:
        stills.append(replace(stills[-1], pots=True))
    return Replay(tuple(stills), tuple(notes))


def _still(passage: Passage) -> Still:
    assert passage.after.hand
    view, ended = hand_view(passage.after.hand), not passage.after.live
    lines = [line.text for line in passage.lines if line.winner and ended]
    told = [line.text for line in passage.lines if line.text]
    lines = lines or (
        told if len(told) <= MOST_CAPTION_LINES else [f"{passage.step.label}.", told[-1]]
    )
    seats = tuple(sorted(view.seats, key=lambda seat: seat.chair))
    view = replace(view, seats=seats, prompt="The hand is over" if ended else view.prompt)
    view = replace(view, reason="", limits="")  # they speak to whoever is tapping
    return Still(view, " ".join(lines) or f"{passage.step.label}.")


def _apart_from_play(note: Note) -> bool:
    """Such as a rebuy in mid-hand, which would be hard to find inside that hand."""
    events = note.step.events if note.step else ()
    return bool(events) and not any(isinstance(event, Move | Begin | End) for event in events)


def _notes(entries: Sequence[Entry], times: Sequence[float]) -> list[Note]:
    """Steps that a correction merely plays again are listed once, after it."""
    stands = {id(step) for step in Standing(entries).steps}
    standing, notes = Standing(), list[Note]()
    for place, entry in enumerate(entries):
        at = time.strftime("%H:%M", time.localtime(times[place])) if times else ""
        if entry.drops:
            labels = {step.label for step in entry.steps[1:]}
            again = [step for step in standing.steps[-entry.drops :][1:] if step.label in labels]
            hidden = {id(step) for step in again} - stands
            notes = [note for note in notes if id(note.step) not in hidden]
        standing.add(entry)
        notes += [Note(entry.note, "fix", at=at)] * bool(entry.note)
        notes += [Note(f"{step.label}.", step=step, at=at) for step in entry.steps]
    return [
        n if not n.step or id(n.step) in stands else Note(n.text, "struck", at=n.at) for n in notes
    ]


def _end_of_hand(notes: Sequence[Note], start: int) -> int:
    """Just past the hand's last move, which may come after its end if the payout is disputed."""
    last = start
    for place in range(start, len(notes)):
        events = step.events if (step := notes[place].step) else ()
        if place > start and begins_hand(events):
            break
        if any(isinstance(event, Move | End) for event in events):
            last = place
    else:
        ended = any(isinstance(e, End) for n in notes[start:] if n.step for e in n.step.events)
        return last + 1 if ended else len(notes)
    return last + 1


def _chapter(number: int, before: Night, notes: Sequence[Note]) -> tuple[Chapter, Night]:
    steps = tuple(note.step for note in notes if note.step)
    night, name, outcome = before, "", "Still being played"
    for event in (event for step in steps for event in step.events):
        if isinstance(event, Begin):
            name = title(event.setup)
        elif isinstance(event, End):
            outcome = nights.describe(night, event)
        night = _after(night, (event,))
    return Chapter(number, name, outcome, tuple(notes), before, steps), night


def _after(night: Night, events: Sequence[AnyEvent]) -> Night:
    for event in events:
        night = night if isinstance(event, Move) else nights.apply(night, event)
    return night

"""An evening's journal, laid out to be read: what was done, what was taken back, and each hand.

Listing an evening applies no rule of any game, so it is quick, and still works after the rules
have changed. A hand is played again, by `replay`, only when it is opened.
"""

import time
from collections.abc import Sequence
from pathlib import Path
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
from dealerbox.storage.journal import AnyEvent, Entry, Step, StepStack
from dealerbox.storage.journal.recent import read_recent_entries
from dealerbox.words import counted

HANDS_READ_AT_FIRST = 16  # enough to fill the first two pages of the log
MOST_CAPTION_LINES = 5


class LogLine(Struct, frozen=True):
    """One line of the log. What is `struck` was taken back, and a `fix` says by what."""

    text: str
    kind: Literal["stands", "struck", "fix"] = "stands"
    step: Step | None = None  # only on a line that stands
    at: str = ""  # "20:50", by the box's clock


class LoggedHand(Struct, frozen=True):
    """A hand, with all that was recorded while it was played."""

    number: int
    title: str
    outcome: str
    fixes: str  # "2 corrections", or empty
    at: str
    lines: tuple[LogLine, ...]
    setup: Setup


class HandLog(Struct, frozen=True):
    parts: tuple[LogLine | LoggedHand, ...]  # the latest first
    whole: bool  # False if the evening has earlier parts that have not been read


class HandSnapshot(Struct, frozen=True):
    """The table after one step of a hand."""

    view: View
    caption: str
    pots: bool = False  # to be drawn as the pots and their winners


class HandWalkthrough(Struct, frozen=True):
    """It has no stills if today's rules will not play the hand as it was recorded."""

    stills: tuple[HandSnapshot, ...]
    lines: tuple[LogLine, ...]


def read_log(path: Path, evening: int, hands: int = HANDS_READ_AT_FIRST) -> HandLog:
    """The end of a stored evening's log, from about so many hands back."""
    recent = read_recent_entries(path, evening, hands)
    parts = contents(recent.entries, recent.times, recent.hands_before)
    return HandLog(tuple(reversed(parts)), recent.whole)


def whole_log(entries: Sequence[Entry]) -> HandLog:
    return HandLog(tuple(reversed(contents(entries))), whole=True)


def contents(
    entries: Sequence[Entry], times: Sequence[float] = (), hands_before: int = 0
) -> list[LogLine | LoggedHand]:
    """The entries in order: each hand, and whatever happened between the hands."""
    parts: list[LogLine | LoggedHand] = []
    lines, number = _log_lines(entries, times), hands_before
    place = 0
    while place < len(lines):
        if begins_hand(_events(lines[place])):
            within = lines[place : _end_of_hand(lines, place)]
            number += 1
            parts += [_logged_hand(number, within), *filter(_apart_from_play, within)]
            place += len(within)
        else:
            if step := lines[place].step:
                number += step.hands_lost or 0
            parts.append(lines[place])
            place += 1
    return parts


def replay(logged: LoggedHand) -> HandWalkthrough:
    stills, lines = [], []
    try:
        hand = start(logged.setup)
        for line in logged.lines:
            announced: list[Announcement] = []
            if line.step:
                hand, announced = _play(hand, line.step)
                stills.append(_snapshot(hand, line.step, announced))
            texts = [each.text for each in announced if each.text] or [line.text]
            lines += [LogLine(text, line.kind, at=line.at) for text in texts]
    except Refusal:
        return HandWalkthrough((), logged.lines)
    if (result := stills[-1].view.result) and result.pots:
        stills.append(replace(stills[-1], pots=True))
    return HandWalkthrough(tuple(stills), tuple(lines))


def _play(hand: Hand, step: Step) -> tuple[Hand, list[Announcement]]:
    announced: list[Announcement] = []
    for event in step.events:
        if isinstance(event, Begin):
            announced += announcements_at_the_deal(hand)
        elif isinstance(event, Move):
            before, hand = hand, apply(hand, event)
            announced += narration.lines(before, event, hand)
        elif isinstance(event, End) and not _pays_as_stored(hand, event):
            raise Refusal("Today's rules would pay this hand differently.")
    return hand, announced


def _pays_as_stored(hand: Hand, end: End) -> bool:
    return hand.result is not None and hand.result.net_with_debts == end.result.net_with_debts


def _snapshot(hand: Hand, step: Step, announced: Sequence[Announcement]) -> HandSnapshot:
    view, label = hand_view(hand), f"{step.label}."
    told = [line.text for line in announced if line.text]
    caption = [line.text for line in announced if line.winner and hand.result]
    caption = caption or (told if len(told) <= MOST_CAPTION_LINES else [label, told[-1]])
    seats = tuple(sorted(view.seats, key=lambda seat: seat.chair))
    view = replace(view, seats=seats, prompt="The hand is over" if hand.result else view.prompt)
    view = replace(view, reason="", limits="")  # these are advice on what to tap next
    return HandSnapshot(view, " ".join(caption) or label)


def _events(line: LogLine) -> tuple[AnyEvent, ...]:
    return line.step.events if line.step else ()


def _apart_from_play(line: LogLine) -> bool:
    """Such as a rebuy in mid-hand. It is listed beside its hand too, to be easy to find."""
    events = _events(line)
    return bool(events) and not any(isinstance(event, Move | Begin | End) for event in events)


def _log_lines(entries: Sequence[Entry], times: Sequence[float]) -> list[LogLine]:
    """A line for each step and each fix. Two steps may be equal, so they are told apart by `id`."""
    standing = {id(step) for step in StepStack(entries).steps}
    stack, lines = StepStack(), list[LogLine]()
    for place, entry in enumerate(entries):
        at = time.strftime("%H:%M", time.localtime(times[place])) if times else ""
        if entry.drops:
            listed_later = {id(step) for step in _played_again(stack, entry)} - standing
            lines = [line for line in lines if id(line.step) not in listed_later]
        stack.add(entry)
        if entry.note:
            lines.append(LogLine(entry.note, "fix", at=at))
        lines += [LogLine(f"{step.label}.", step=step, at=at) for step in entry.steps]
    return [
        LogLine(line.text, "struck", at=line.at)
        if line.step and id(line.step) not in standing
        else line
        for line in lines
    ]


def _played_again(stack: StepStack, correction: Entry) -> list[Step]:
    """The steps after the wrong one, which a correction drops only to add them again.

    A stored step has no id. But a correction keeps the order of the steps, and each that it adds
    again has at least one of its old events, beside any checks and calls that had to be assumed.
    """
    added = list(correction.steps[1:])
    found = []
    for step in stack.steps[-correction.drops :][1:]:
        if added and any(event in added[0].events for event in step.events):
            found.append(step)
            del added[0]
    return found


def _end_of_hand(lines: Sequence[LogLine], first: int) -> int:
    """Just past the hand's last move, which may come after its end if the payout is disputed.

    A hand that is still being played takes in all the remaining lines.
    """
    last, ended = first, False
    for place in range(first, len(lines)):
        events = _events(lines[place])
        if place > first and begins_hand(events):
            return last + 1
        if any(isinstance(event, Move | End) for event in events):
            last = place
        ended = ended or any(isinstance(event, End) for event in events)
    return last + 1 if ended else len(lines)


def _logged_hand(number: int, lines: Sequence[LogLine]) -> LoggedHand:
    events = [event for line in lines for event in _events(line)]
    setup = next(event.setup for event in events if isinstance(event, Begin))
    ends = [ending(setup, event.result) for event in events if isinstance(event, End)]
    fixes = [line for line in lines if line.kind == "fix"]
    return LoggedHand(
        number=number,
        title=title(setup),
        outcome=ends[-1] if ends else "Still being played",
        fixes=counted(len(fixes), "correction") if fixes else "",
        at=lines[0].at,
        lines=tuple(lines),
        setup=setup,
    )

"""An evening's log with holes in it, made fit to be read and to be played on from.

Half a hand is worse than none, since it would be shown and exported as if it were whole. So the
hands that a hole touches are left out, and one step says how many they were.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from dealerbox import evening as evenings
from dealerbox.evening import Begin, End, Evening
from dealerbox.hand.events import Move
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import Books, Checkpoint, Entry, Step, StepStack
from dealerbox.storage.journal.recent import stand_alone

TimedEntry = tuple[float, Entry]

GAP_LABEL = "Part of the log was lost here, when the journal was damaged"


def without_broken_hands(log: Sequence[TimedEntry | None]) -> list[TimedEntry]:
    """`log` has None for each entry that is missing."""
    kept: list[TimedEntry] = []
    left_out: list[TimedEntry] = []
    runs = _runs(log)
    for place, run in enumerate(runs):
        start = _first_whole_hand(run) if place > 0 else 0
        end = _last_hand(run, start) if place < len(runs) - 1 else len(run)
        left_out += run[:start]
        if place > 0 and (start < end or place == len(runs) - 1):
            kept.append(_gap(kept, left_out, run[start:end]))
            left_out = []
        kept += run[start:end]
        left_out += run[end:]
    return _with_checkpoints(kept)


def brought_up_to(now: Evening, log: list[TimedEntry]) -> list[TimedEntry]:
    """A log with gaps, made to agree with its books on how many hands there have been."""
    gaps = [n for n, (_, entry) in enumerate(log) if entry.steps and _is_gap(entry.steps[0])]
    counted = [log[n][1].steps[0].hands_lost or 0 for n in gaps]
    at, _ = log[gaps[-1]]
    hands = max(counted[-1], hands_missing(log, now) - sum(counted[:-1]))
    log = [*log[: gaps[-1]], (at, _gap_of(hands)), *log[gaps[-1] + 1 :]]
    if now.live and gaps[-1] == len(log) - 1:
        # The table will call this hand void, and that end must not attach to an earlier hand.
        log.append((at, Entry((Step("The hand in play", (now.live.begin,)),))))
    return log


def hands_missing(log: Sequence[TimedEntry], now: Evening) -> int:
    """How many of the finished hands that the books count are not in the log."""
    events = [event for step in standing_steps(log) for event in step.events]
    last_ends: list[End | None] = []
    for event in events:
        if isinstance(event, Begin):
            last_ends.append(None)
        elif isinstance(event, End) and last_ends:
            last_ends[-1] = event
    return max(0, now.hands - len([end for end in last_ends if end and not end.result.void]))


def books_for(now: Evening, log: Sequence[TimedEntry]) -> Books:
    """Books from which the table can go on: with the hand in play, if that can be had."""
    steps = standing_steps(log)
    if now.live and (starts := [n for n, step in enumerate(steps) if _begins(step)]):
        earlier, hand = steps[: starts[-1]], steps[starts[-1] :]
        has_moves = any(isinstance(event, Move) for step in hand for event in step.events)
        for before in replayed(Evening(), earlier), replace(now, live=None):
            if has_moves and before is not None and replayed(before, hand) == now:
                return Books(now, before, len(earlier))
    return Books(now, now, len(steps))


def replayed(evening: Evening, steps: Iterable[Step]) -> Evening | None:
    """None if today's rules refuse a step, or if there is a gap. No hand is played again."""
    with suppress(Refusal):
        for step in steps:
            if _is_gap(step):
                return None
            for event in step.events:
                if not isinstance(event, Move):
                    evening = evenings.apply(evening, event)
        return evening
    return None


def standing_steps(log: Iterable[TimedEntry]) -> list[Step]:
    return StepStack(entry for _, entry in log).steps


def _runs(log: Sequence[TimedEntry | None]) -> list[list[TimedEntry]]:
    """What lies between the holes. A hole at either end has an empty run beyond it."""
    runs: list[list[TimedEntry]] = [[]]
    for place, timed in enumerate(log):
        if timed:
            runs[-1].append(timed)
        elif place == 0 or log[place - 1]:
            runs.append([])
    return runs


def _hand_starts(run: Sequence[TimedEntry]) -> list[int]:
    return [n for n, (_, entry) in enumerate(run) if entry.steps and _begins(entry.steps[0])]


def _first_whole_hand(run: Sequence[TimedEntry]) -> int:
    entries = [entry for _, entry in run]
    return next((n for n in _hand_starts(run) if stand_alone(entries[n:])), len(run))


def _last_hand(run: Sequence[TimedEntry], start: int) -> int:
    """Where the hand before a hole begins. Even if it ended, the hole may have corrected it."""
    starts = [n for n in _hand_starts(run) if n >= start]
    while starts and _ends_in_mid_hand(run[start : starts[-1]]):  # as when a deal was corrected
        starts.pop()
    return starts[-1] if starts else len(run)


def _ends_in_mid_hand(run: Sequence[TimedEntry]) -> bool:
    events = [event for step in standing_steps(run) for event in step.events]
    marks = [event for event in events if isinstance(event, Begin | End)]
    return bool(marks) and isinstance(marks[-1], Begin)


def _gap(
    before: Sequence[TimedEntry], left_out: Sequence[TimedEntry], after: Sequence[TimedEntry]
) -> TimedEntry:
    """The next checkpoint says how many hands are gone. With none, count those that were seen."""
    hands = len(_hand_starts(left_out)) if after else 0  # the books will say, for the last gap
    if after and (checkpoint := after[0][1].checkpoint):
        hands = max(0, checkpoint.hands - _hands_in(standing_steps(before)))
    at, _ = [*left_out, *after, *before[-1:], (0.0, None)][0]
    return at, _gap_of(hands)


def _gap_of(hands: int) -> Entry:
    return Entry((Step(GAP_LABEL, (), hands_lost=hands),))


def _is_gap(step: Step) -> bool:
    return step.hands_lost is not None


def _with_checkpoints(log: Sequence[TimedEntry]) -> list[TimedEntry]:
    """Each counts the steps before it, and those are fewer now."""
    stack, counted = StepStack(), []
    for at, entry in log:
        if entry.checkpoint:
            entry = replace(entry, checkpoint=Checkpoint(len(stack.steps), entry.checkpoint.hands))
        stack.add(entry)
        counted.append((at, entry))
    return counted


def _hands_in(steps: Iterable[Step]) -> int:
    return sum(1 if _begins(step) else step.hands_lost or 0 for step in steps)


def _begins(step: Step) -> bool:
    return any(isinstance(event, Begin) for event in step.events)

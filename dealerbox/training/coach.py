"""What a trainee's answers say: their level, their weak skills, and how they are coming on.

Accuracy and speed are never mixed into one score. Only right answers are timed.
"""

from collections.abc import Mapping, Sequence
from random import Random
from statistics import median

from msgspec import Struct

from dealerbox.training.question import Drill

RECENT = 20
BLOCK = 10  # answers to a step of level, and to a point on the chart
UP_AT, DOWN_AT = 8, 6  # right answers, or wrong ones, within a block


class Mark(Struct, frozen=True):
    skill: str
    level: int  # 0 within a whole hand
    right: bool
    seconds: float
    at: float = 0.0  # by the wall clock, for show only


class Form(Struct, frozen=True):
    """How some answers went."""

    answers: int
    percent: int
    seconds: float | None  # the median of the right ones
    at: float

    @property
    def speed(self) -> str:
        return "–" if self.seconds is None else f"{self.seconds:.1f} s"


def form_of(marks: Sequence[Mark]) -> Form:
    times = [mark.seconds for mark in marks if mark.right]
    percent = 100 * len(times) // len(marks) if marks else 0
    return Form(len(marks), percent, median(times) if times else None, marks[-1].at if marks else 0)


def trend(marks: Sequence[Mark], points: int = 20) -> list[Form]:
    """The whole history, oldest first, in blocks that grow so as to stay within so many points."""
    size = max(BLOCK, -(-len(marks) // points))
    return [form_of(marks[max(0, end - size) : end]) for end in range(len(marks), 0, -size)][::-1]


def level_of(drill: Drill, marks: Sequence[Mark]) -> int:
    level = 1
    block: list[bool] = []
    for mark in marks:
        if mark.level >= level:
            block = [*block[1 - BLOCK :], mark.right]
        if (step := (block.count(True) >= UP_AT) - (block.count(False) >= DOWN_AT)) != 0:
            level, block = min(max(level + step, 1), len(drill.levels)), []
    return level


def need(drill: Drill, marks: Sequence[Mark]) -> float:
    """From 1 for a mastered skill. Misses count most, and the latest miss most of all."""
    recent = marks[-RECENT:]
    misses = (sum(not mark.right for mark in recent) + 0.5) / (len(recent) + 2)
    seconds = form_of(recent).seconds
    slow = seconds is not None and seconds > drill.target_s
    return 1 + 8 * misses + slow / 2 + 2 * bool(recent and not recent[-1].right)


def next_drill(
    drills: Sequence[Drill], marks: Mapping[str, Sequence[Mark]], chance: Random
) -> Drill:
    return chance.choices(drills, [need(drill, marks.get(drill.key, ())) for drill in drills])[0]

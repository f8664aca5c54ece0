"""Grading an audition. Accuracy and pace are each passed or failed by themselves, and both count.

A dealer who is wrong about money loses a player's chips, and one who is slow about it holds up the
whole table. So in both grades, the questions on money weigh more than those on procedure.
"""

from collections.abc import Sequence

from msgspec import Struct

from dealerbox.training.coach import Mark
from dealerbox.training.pace import pace_of, pace_words
from dealerbox.training.question import Question, Topic
from dealerbox.words import counted, listed

PASS_PERCENT = 80
PASS_PACE = 2.0  # the slowest that passes, as a multiple of the drills' aims
MONEY_WEIGHT = 2
PART_TITLES: dict[Topic, str] = {
    "showdown": "Showdowns",
    "split": "Split pots",
    "side-pot": "Side pots",
    "pot-limit": "The pot limit",
    "procedure": "Procedure",
}
TO_PASS = (
    f"To pass, get {PASS_PERCENT}% right, pay no pot wrongly, and take no more than "
    f"{PASS_PACE:g} times as long as the drills aim for."
)


class Part(Struct, frozen=True):
    """How the questions on one topic went."""

    topic: Topic
    right: int
    asked: int
    pace: float | None

    @property
    def title(self) -> str:
        return PART_TITLES[self.topic]

    @property
    def too_slow(self) -> bool:
        """Being quick at one kind of money question does not make up for being slow at another."""
        return self.topic != "procedure" and self.pace is not None and self.pace > PASS_PACE


class AuditionGrade(Struct, frozen=True):
    percent: int  # weighted
    mispaid: int  # how many wrong answers would have sent chips to the wrong player
    pace: float | None  # weighted; None if no answer was right
    parts: tuple[Part, ...]

    @property
    def accurate(self) -> bool:
        return self.percent >= PASS_PERCENT and not self.mispaid

    @property
    def quick(self) -> bool:
        in_all = self.pace is not None and self.pace <= PASS_PACE
        return in_all and not any(part.too_slow for part in self.parts)

    @property
    def passed(self) -> bool:
        return self.accurate and self.quick

    @property
    def headline(self) -> str:
        if self.passed:
            return f"Passed: {self.percent}%"
        if self.percent < PASS_PERCENT:
            return f"Not passed: {self.percent}%"
        return "Not passed: pot mispaid" if self.mispaid else "Not passed: too slow"

    @property
    def accuracy_line(self) -> str:
        if self.accurate:
            return f"Accuracy passed: {self.percent}%, and every pot paid rightly."
        if self.mispaid:
            joiner = "and" if self.percent < PASS_PERCENT else "but"
            return (
                f"Accuracy failed: {self.percent}%, {joiner} {counted(self.mispaid, 'answer')} "
                "would have paid a pot wrongly."
            )
        return f"Accuracy failed: {self.percent}%. It takes {PASS_PERCENT}% to pass."

    @property
    def pace_line(self) -> str:
        if self.pace is None:
            return "Pace failed: there was no right answer to time."
        took = f"you took {self.pace:.1f} times the time aimed for"
        if self.quick:
            return f"Pace passed: {took}."
        most = f"The most that passes is {pace_words(PASS_PACE)}."
        if self.pace > PASS_PACE:
            return f"Pace failed: {took}. {most}"
        slow = [f"{p.title.lower()} ({pace_words(p.pace)})" for p in self.parts if p.too_slow]
        return f"Pace failed: too slow at {listed(slow)}. {most}"


def grade_audition(questions: Sequence[Question], marks: Sequence[Mark]) -> AuditionGrade:
    """There is one mark for each question, in the same order."""
    answered = list(zip(questions, marks, strict=True))
    weights = [1 if question.topic == "procedure" else MONEY_WEIGHT for question in questions]
    score = sum(weight for weight, mark in zip(weights, marks, strict=True) if mark.right)
    parts = []
    for topic in PART_TITLES:
        if own := [mark for question, mark in answered if question.topic == topic]:
            parts.append(Part(topic, sum(mark.right for mark in own), len(own), pace_of(own)))
    return AuditionGrade(
        percent=100 * score // sum(weights),
        mispaid=sum(question.pays and not mark.right for question, mark in answered),
        pace=pace_of(marks, weights),
        parts=tuple(parts),
    )

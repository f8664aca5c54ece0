"""One run of questions, and the report at its end."""

from collections import Counter
from collections.abc import Callable, Iterable

from msgspec import Struct

from dealerbox.training.audition import PASS_PERCENT
from dealerbox.training.coach import Mark, form_of
from dealerbox.training.drills import DRILLS
from dealerbox.training.question import Answer, Question, Verdict, grade
from dealerbox.words import counted

UNGRADED = "The box cannot grade your grip, your shuffle, a flashed card or your manner."
MOST_TO_PRACTISE = 3


class Miss(Struct, frozen=True):
    question: Question
    verdict: Verdict


class SittingReport(Struct, frozen=True):
    headline: str
    percent: int
    passed: bool | None  # None unless it was an audition
    lines: tuple[str, ...]
    practise: tuple[tuple[str, str], ...]  # drills, the most pressing first, each with its reason
    misses: tuple[Miss, ...]


class Sitting:
    """One run of questions. Call `answer` and then `advance`, until `question` is None.

    `keep` records each answer as it is given. Passing `on_audition` makes this an audition: it is
    called with the report at the end, and whoever asks the questions must show no verdicts.
    """

    def __init__(
        self,
        title: str,
        questions: Iterable[Question],
        count: int,
        keep: Callable[[Mark], None],
        on_audition: Callable[[SittingReport], None] | None = None,
    ) -> None:
        self.title, self.count, self.audition = title, count, on_audition is not None
        self._questions, self._keep, self._on_audition = iter(questions), keep, on_audition
        self.marks: list[Mark] = []
        self._misses: list[Miss] = []
        self.verdict: Verdict | None = None
        self.question = next(self._questions, None)

    @property
    def place(self) -> str:
        number = len(self.marks) if self.verdict else len(self.marks) + 1
        return f"Question {number} of {self.count}"

    def answer(self, answer: Answer, seconds: float) -> Verdict:
        question = self.question
        assert question and self.verdict is None
        verdict = self.verdict = grade(question, answer)
        self.marks.append(Mark(question.skill, question.level, verdict.right, seconds))
        if not verdict.right:
            self._misses.append(Miss(question, verdict))
        self._keep(self.marks[-1])
        return verdict

    def advance(self) -> None:
        self.question, self.verdict = next(self._questions, None), None
        if self.question is None and self._on_audition:
            self._on_audition(self.report())

    def report(self) -> SittingReport:
        form, right = form_of(self.marks), len(self.marks) - len(self._misses)
        headline = f"{right} of {len(self.marks)} right"
        lines = [f"A right answer typically took {form.speed}."] if right else []
        passed = None
        if self.audition and self.question:
            headline = f"Not finished: {headline}"
        elif self.audition:
            mispaid = sum(miss.question.pays for miss in self._misses)
            passed = form.percent >= PASS_PERCENT and not mispaid
            lines.insert(0, f"{headline}. It takes {PASS_PERCENT}% to pass.")
            if mispaid:
                lines.insert(0, f"A mispaid pot fails: you made {counted(mispaid, 'such error')}.")
            headline = f"{'Passed' if passed else 'Not passed'}: {form.percent}%"
            lines.append(UNGRADED)
        misses = tuple(self._misses)
        return SittingReport(
            headline, form.percent, passed, tuple(lines), self._to_practise(), misses
        )

    def _to_practise(self) -> tuple[tuple[str, str], ...]:
        """Skills in which a pot was paid wrongly, then those with other misses, then slow ones."""
        missed = Counter(miss.question.skill for miss in self._misses)
        mispaid = {miss.question.skill for miss in self._misses if miss.question.pays}
        asked = Counter(mark.skill for mark in self.marks)
        found = [
            (skill, f"{missed[skill]} of {asked[skill]} wrong")
            for skill in sorted(missed, key=lambda s: (s not in mispaid, -missed[s] / asked[s]))
        ]
        for skill in asked:
            form = form_of([mark for mark in self.marks if mark.skill == skill])
            aim = DRILLS[skill].target_s
            if skill not in missed and form.seconds and form.seconds > aim:
                found.append((skill, f"{form.speed}; aim for {aim:g} s"))
        return tuple(found[:MOST_TO_PRACTISE])

"""The trainer in a terminal: plain lines out, typed answers in."""

import shutil
import textwrap
import time
from collections.abc import Callable, Iterable, Sequence

from dealerbox.cards import SUIT_SIGNS
from dealerbox.present.view.model import CardView
from dealerbox.refusal import Refusal
from dealerbox.training import coach
from dealerbox.training.audition_grade import TO_PASS
from dealerbox.training.drills import DRILLS
from dealerbox.training.pace import pace_words
from dealerbox.training.question import Answer, Drill, Question, Row, Verdict, read_answer
from dealerbox.training.sitting import UNGRADED, Sitting, SittingReport
from dealerbox.training.trainee import Trainee
from ui.cli.columns import columns

MODES = {
    "mixed": "every drill, with more of what you get wrong",
    "deal": "deal a whole hand of any game, to players who make mistakes",
    "again": "deal one of last night's hands, or one from a PHH file",
    "audition": "an exam with no hints, graded on accuracy and on pace",
    "progress": "accuracy and speed, skill by skill",
    "class": "for an instructor: everyone's accuracy, pace and auditions",
}
BARS = "▁▂▃▄▅▆▇█"
TITLE_WIDTH = 2 + max(len(drill.title) for drill in DRILLS.values())
STOP = ("q", "quit", "exit")


def show_menu(trainee: Trainee) -> None:
    print(f"{trainee.name}, under the {trainee.preset} rules. Run: dealerbox train WHAT\n")
    for drill in DRILLS.values():
        level = trainee.level(drill)
        print(
            f"  {drill.key:<15}{drill.title:<{TITLE_WIDTH}}Level {level}: {drill.levels[level - 1]}"
        )
    print()
    for mode, words in MODES.items():
        print(f"  {mode:<15}{words}")
    print("\nNew to dealing? Start at the top. --screen opens the touchscreen instead.")


def show_progress(trainee: Trainee) -> None:
    print(f"{trainee.name}: each skill's last {coach.RECENT} answers, and its history\n")
    print(f"{'':<{TITLE_WIDTH}}Level  Right {'':<12}    Aim    Time")
    for drill in DRILLS.values():
        form, trend = trainee.form(drill), coach.trend(trainee.marks[drill.key], 12)
        if not form.answers:
            print(f"{drill.title:<{TITLE_WIDTH}}not tried yet")
            continue
        times = [point.seconds for point in trend]
        slowest = max(drill.target_s, *(each or 0 for each in times))
        print(
            f"{drill.title:<{TITLE_WIDTH}}{trainee.level(drill):>5}  {form.percent:>4}% "
            f"{_bars([point.percent for point in trend], 100):<12}"
            f"{drill.target_s:>5g} s {form.speed:>7} {_bars(times, slowest)}".rstrip()
        )
    print(f"\nAudition. {trainee.audition_words()}.")
    print("The aims are our own, and no casino's standard.")


def teach(trainee: Trainee, drill: Drill) -> None:
    for slide in trainee.lesson(drill):
        print(f"\n{slide.title}\n{'-' * len(slide.title)}")
        first, *rest = slide.text.split("\n")
        _say([first])
        _show_rows(slide.rows)
        _say(rest)


def sit(sitting: Sitting, clock: Callable[[], float] = time.monotonic) -> None:
    print(f"\n{sitting.title}. Type q to stop.")
    _say((f"{heading}: {text}" for heading, text in sitting.rule_card), "  ")
    if sitting.audition:
        _say([f"There are no hints, and every answer is timed. {TO_PASS}"])
    while question := sitting.question:
        print(f"\n{sitting.place}")
        _show_question(question)
        began, answer = clock(), _listen(question)
        if answer is None:
            break
        verdict = sitting.answer(answer, clock() - began)
        if not sitting.audition:
            _show_verdict(verdict, f" ({sitting.marks[-1].seconds:.1f} s)")
        sitting.advance()
    if sitting.marks:
        _show_report(sitting.report(), review=sitting.audition)


def _listen(question: Question) -> Answer | None:
    while True:
        try:
            text = input("> ")
            return None if text.strip().lower() in STOP else read_answer(question, text)
        except (EOFError, KeyboardInterrupt):
            print()
            return None
        except Refusal as hint:
            print(hint)


def _show_question(question: Question) -> None:
    _say([" ".join(question.story), question.setting])
    _show_rows(question.rows)
    _say([f"{question.ask} ({question.many_hint}.)" if question.many else question.ask])
    choices = [f"{place}) {label}" for place, label in enumerate(question.choices, 1)]
    if choices:
        print("  " + ("   " if len("   ".join(choices)) < 70 else "\n  ").join(choices))


def _show_verdict(verdict: Verdict, after: str = "") -> None:
    _say([verdict.headline + after])
    if not verdict.right:
        _say((*verdict.working, verdict.mistake), "  ")


def _show_report(report: SittingReport, *, review: bool) -> None:
    for miss in report.misses if review else ():
        print()
        _say([miss.question.setting])
        _show_rows(miss.question.rows)
        _say([miss.question.ask])
        _show_verdict(miss.verdict)
    print(f"\n{report.headline}")
    _say(report.lines)
    if report.grade:
        parts = [
            (part.title, f"{part.right} of {part.asked}", pace_words(part.pace))
            for part in report.grade.parts
        ]
        print(*columns([("", "Right", "Pace"), *parts]), sep="\n")
        _say([UNGRADED])
    for key, reason in report.practise:
        print(f"Practise: dealerbox train {key}  ({reason})")


def _show_rows(rows: Sequence[Row]) -> None:
    width = max((len(row.label) for row in rows if row.cards or row.value or row.chips), default=0)
    for row in rows:
        first, *more = _card_lines(row)
        pile = f"{row.chips[1]} × {row.chips[0]:,}" if row.chips else ""
        shown = "  ".join(filter(None, (first, pile, row.value)))
        print(f"  {row.label:<{width}}  {shown}".rstrip())
        for line in more:
            print(f"  {'':<{width}}  {line}")


def _card_lines(row: Row) -> list[str]:
    """One line, unless they are a board that is laid out. Its places count in half cards.

    Each card of such a board has its number before it, since the game's rules name it by that.
    """
    if not (row.places and row.cards):
        return [" ".join(map(_card_text, row.cards))]
    lines: dict[int, str] = {}
    placed = sorted(zip(row.places, enumerate(row.cards, 1), strict=False))
    for (across, down), (number, card) in placed:
        lines[down] = lines.get(down, "").ljust(4 * across) + f"{number:>2}: {_card_text(card)}"
    return [lines[down] for down in sorted(lines)]


def _card_text(card: CardView) -> str:
    rank, suit = card.card[0], card.card[1]
    return rank.replace("T", "10") + SUIT_SIGNS[suit] if suit in SUIT_SIGNS else card.card


def _say(lines: Iterable[str], indent: str = "") -> None:
    width = min(shutil.get_terminal_size().columns, 100)
    for line in filter(None, lines):
        print(textwrap.fill(line, width, initial_indent=indent, subsequent_indent=indent))


def _bars(values: Sequence[float | None], top: float) -> str:
    return "".join(" " if v is None else BARS[round(v / top * (len(BARS) - 1))] for v in values)

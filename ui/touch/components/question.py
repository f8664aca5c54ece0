"""A question from the sensors: its words in the middle of the felt, and its answers under it."""

from collections import Counter
from collections.abc import Sequence

from dealerbox.present.controls.actions import Button, Menu
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.pen import Pen

MOST_IN_ONE_ROW = 9
FIRST_OF_TWO_ROWS = 7
WIDEST_ANSWER = 220
ANSWER_GAP = 4


def draw_question(pen: Pen, box: Box, question: Menu) -> None:
    """What is asked, and under it what was seen. A tap opens it larger, with its answers."""
    pen.panel(box, theme.mix(theme.GOLD, theme.BACKGROUND, 0.9), edge=theme.GOLD)
    pen.target(box, question.title, question)
    title = box.inset(10, 5)
    if question.text:
        title, text = title.cut_top(max(28, title.h * 0.36), 0)
        pen.text(text, question.text, size=19, align="centre", wrap=True, may_shorten=True)
    pen.text(
        title,
        question.title,
        size=28,
        colour=theme.GOLD,
        bold=True,
        align="centre",
        wrap=True,
        may_shorten=True,
    )


def answer_rows(answers: Sequence[Button]) -> tuple[list[Button], list[Button]]:
    """The first row, and a second if one cannot hold them all.

    The first has the likeliest, and the ways out, such as "Not yet". Someone who has to look
    further knows what they are looking for, so the second has its amounts from low to high.
    """
    if len(answers) <= MOST_IN_ONE_ROW:
        return list(answers), []
    ((commonest, _),) = Counter(answer.id for answer in answers).most_common(1)
    alike = [answer for answer in answers if answer.id == commonest]
    unlikely = alike[FIRST_OF_TWO_ROWS - len(answers) :]
    first = [answer for answer in answers if answer not in unlikely]
    return first, sorted(unlikely, key=lambda answer: answer.amount or 0)


def draw_answers(pen: Pen, row: Box, answers: Sequence[Button], *, soft: bool = False) -> None:
    row = row.middle(min(row.w, WIDEST_ANSWER * len(answers)), row.h)
    pen.panel(row.inset(-2), theme.GOLD, radius=theme.RADIUS + 2)  # as the question has
    pen.panel(row, theme.BACKGROUND)
    for answer, cell in zip(answers, row.columns(len(answers), ANSWER_GAP), strict=True):
        pen.button(
            cell,
            answer.label,
            answer.action,
            detail=answer.detail,
            tone=answer.tone,
            size=19 if answer.amount is None else 24,
            soft=soft,
            is_a_name=answer.id == "seat",
        )

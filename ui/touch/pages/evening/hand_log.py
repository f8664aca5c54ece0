"""The log of an evening, and any hand of it step by step. It shows only what was public."""

from collections.abc import Sequence
from functools import partial

from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.log_contents import (
    HANDS_READ_AT_FIRST,
    HandLog,
    HandWalkthrough,
    LoggedHand,
    LogLine,
    replay,
)
from ui.touch.components.results import draw_result
from ui.touch.components.table_picture import draw_table
from ui.touch.pages.evening.journal_loader import JournalLoader
from ui.touch.pages.evening.parts import Paragraph, draw_message, draw_paragraphs
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

LINE_SIZE = 16
TIME_WIDTH = 56


class LogPage(Page):
    """With no number, tonight's, which is read again whenever the table moves on.

    Only the latest hands are read at first, and twice as many whenever the pages run short.
    """

    title = "Hand log"

    def __init__(self, number: int | None = None) -> None:
        self._number, self._pager = number, Pager()
        self._loader = JournalLoader(self)
        self._log: HandLog | None = None
        self._hands, self._revision, self._reading = HANDS_READ_AT_FIRST, -1, False
        self.subtitle = f"{f'Evening {number}' if number else 'Tonight'}, the latest first"

    def show(self, frame: Frame) -> None:
        revision = 0 if self._number else frame.view.revision
        if revision != self._revision and not self._reading:
            self._revision = revision
            self._read()

    def _read(self) -> None:
        self._reading = True
        self._loader.load_log(self._number or self.frame.evening_number, self._hands, self._keep)

    def _keep(self, log: HandLog) -> None:
        self._log, self._pager.whole, self._reading = log, log.whole, False
        self.show(self.frame)  # the table may have moved on meanwhile

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        return [] if self._number else [("Other evenings", partial(self.shell.open, "past"))]

    def draw(self, pen: Pen, box: Box) -> None:
        if self._log is None:
            draw_message(pen, box, self._loader.waiting_text)
            return
        height = partial(_height, pen)
        for part, row in self._pager.place(pen, box, self._log.parts, height, gap=5):
            _draw_part(pen, row, part)
        if self._pager.needs_more and not self._reading:
            self._hands *= 2
            self._read()


def _height(pen: Pen, part: LogLine | LoggedHand, width: float) -> float:
    if isinstance(part, LoggedHand):
        return 56
    text, _ = _paragraph(part)
    return pen.height(text, width - 28 - TIME_WIDTH, LINE_SIZE) + 2


def _draw_part(pen: Pen, box: Box, part: LogLine | LoggedHand) -> None:
    clock, box = box.cut_left(TIME_WIDTH, 0)
    pen.text(clock.inset(4, 0), part.at, size=LINE_SIZE, colour=theme.MUTED)
    if isinstance(part, LoggedHand):
        _draw_hand(pen, box, part)
    else:
        text, colour = _paragraph(part)
        pen.text(box.inset(14, 0), text, size=LINE_SIZE, colour=colour, wrap=True)


def _draw_hand(pen: Pen, box: Box, hand: LoggedHand) -> None:
    pen.panel(box, theme.RAISED)
    pen.target(box, f"Hand {hand.number}", partial(HandPage, hand))
    arrow, box = box.inset(14, 5).cut_right(16)
    pen.icon(arrow, "next", theme.FAINT)
    number, box = box.cut_left(92)
    pen.text(number, f"Hand {hand.number}", size=19, bold=True)
    title, outcome = box.rows([5, 4], 0)
    fixes, title = title.cut_right(150)
    pen.text(fixes, hand.fixes, size=14, colour=theme.GOLD, align="right")
    pen.text(title, hand.title, size=18, may_shorten=True)
    pen.text(outcome, hand.outcome, size=15, colour=theme.GOOD, may_shorten=True)


def _paragraph(line: LogLine) -> Paragraph:
    if line.kind == "struck":
        return f"{line.text} (Taken back.)", theme.FAINT
    return line.text, theme.GOLD if line.kind == "fix" else theme.TEXT


class HandPage(Page):
    def __init__(self, hand: LoggedHand) -> None:
        self.title, self.subtitle = f"Hand {hand.number}", hand.title
        self._hand, self._place, self._in_words = hand, 0, False
        self._loader = JournalLoader(self)
        self._replay: HandWalkthrough | None = None
        self._lines, self._pots = Pager(), Pager()

    def opened(self) -> None:
        self._loader.in_background(partial(replay, self._hand), partial(setattr, self, "_replay"))

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        flip = partial(setattr, self, "_in_words", not self._in_words)
        both = self._replay and self._replay.stills
        return [("On the table" if self._in_words else "In words", flip if both else None)]

    def draw(self, pen: Pen, box: Box) -> None:
        if self._replay is None:
            draw_message(pen, box, self._loader.waiting_text)
        elif self._in_words or not self._replay.stills:
            pen.panel(box)
            lines = [_paragraph(line) for line in self._replay.lines]
            draw_paragraphs(pen, box.inset(14, 10), self._lines, lines)
        else:
            self._draw_step(pen, box, self._replay)

    def _draw_step(self, pen: Pen, box: Box, hand: HandWalkthrough) -> None:
        place, last = self._place, len(hand.stills) - 1
        still = hand.stills[place]
        bar, box = box.cut_bottom(56)
        caption, box = box.cut_bottom(46, 4)
        first, earlier, count, later, end = bar.columns([2, 3, 2, 3, 2])
        steps = (("Start", first, 0), ("Earlier", earlier, place - 1))
        for label, cell, to in (*steps, ("Later", later, place + 1), ("End", end, last)):
            go = partial(setattr, self, "_place", to) if 0 <= to <= last and to != place else None
            pen.button(cell, label, go, tone="raise" if cell.w > first.w else "plain", repeats=True)
        pen.text(count, f"{place + 1} of {last + 1}", colour=theme.MUTED, align="centre")
        pen.text(caption, still.caption, size=19, align="centre", wrap=True, may_shorten=True)
        if still.pots:
            draw_result(pen, box, still.view, self._pots)
        else:
            draw_table(pen, box, still.view)

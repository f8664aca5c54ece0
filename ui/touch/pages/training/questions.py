"""A run of questions: asking each, and taking its answer."""

from collections.abc import Callable, Sequence
from functools import partial

from dealerbox.present.view.model import View
from dealerbox.training.chip_stacks import ChipMoves, MovedChips
from dealerbox.training.question import Answer, Drill, Question
from dealerbox.training.sitting import Sitting, SittingReport
from ui.touch.components.keypad import Keypad
from ui.touch.components.menus import Choice, MenuDialog
from ui.touch.components.table_picture import draw_table, seat_places
from ui.touch.pages.training.lesson import RulesPage
from ui.touch.pages.training.moving_chips import draw_moving_chips
from ui.touch.pages.training.report import draw_result, draw_what_next
from ui.touch.pages.training.sheet import (
    BAR,
    SIDE,
    draw_paragraphs,
    draw_question,
    draw_verdict,
)
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import toggle
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


class AskingPage(Page):
    """Asks each question of a sitting, shows its verdict, and ends with the report."""

    def __init__(self, start: Callable[[], Sitting], practise: Callable[[Drill], OnTap]) -> None:
        self._start, self._practise = start, practise

    def opened(self) -> None:
        self.sitting = self._start()
        self.title = self.sitting.title
        self._start_question()

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        return [("Rules", self._rules_page)] if self.sitting.rule_card else []

    def back(self) -> None:
        """An audition cannot be taken up again, so one stray tap must not throw it away."""
        sitting = self.sitting
        if not (sitting.audition and sitting.marks and sitting.question):
            super().back()
            return
        choices = [
            Choice("Leave it", super().back, tone="fold"),
            Choice("Carry on", lambda: None, tone="call"),
        ]
        text = "It will not be graded, and you would have to begin again."
        self.shell.open(MenuDialog("Leave the audition?", choices, text))

    def draw(self, pen: Pen, box: Box) -> None:
        question, verdict = self.sitting.question, self.sitting.verdict
        if question is None:
            self._draw_report(pen, box, self.sitting.report())
        elif question.view and question.choices and (verdict is None or verdict.right):
            self._draw_at_the_table(pen, box, question, question.view)
        elif self._moves and verdict is None:
            draw_moving_chips(pen, box, question, self._moves, self._answer)
        else:
            side, left = box.cut_right(SIDE, 8)
            draw_question(pen, left, question, answered=verdict is not None)
            if verdict:
                onward, side = side.cut_bottom(BAR)
                draw_verdict(pen, side, verdict)
                pen.button(onward, "Next", self._next, tone="call", size=24)
            elif question.choices:
                self._draw_choices(pen, side, question)
            else:
                self._draw_keypad(pen, side)

    def draw_header(self, pen: Pen, box: Box) -> None:
        sitting = self.sitting
        asking = sitting.question is not None and sitting.verdict is None
        self.refresh_s = 1.0 if asking else 0.0  # to keep the clock running
        self.subtitle = ""
        if sitting.question:
            clock = f"{int(self._seconds)}" if asking else f"{sitting.marks[-1].seconds:.1f}"
            level = f"Level {sitting.question.level}" if sitting.question.level else ""
            self.subtitle = "  ·  ".join(filter(None, (sitting.place, level, f"{clock} s")))
        super().draw_header(pen, box)

    @property
    def _seconds(self) -> float:
        return self.shell.clock() - self._asked_at

    def _run_clock_from(self, seconds: float) -> None:
        self._asked_at = self.shell.clock() - seconds

    def _rules_page(self) -> Page:
        """Reading a game's rules is not answering, so that time is left out of the pace."""
        return RulesPage(self.sitting.rule_card, partial(self._run_clock_from, self._seconds))

    def _start_question(self) -> None:
        self._run_clock_from(0)
        self._chosen: set[int] = set()
        if question := self.sitting.question:
            self._keypad = Keypad(question.currency)
            self._moves = ChipMoves(question.chip_task) if question.chip_task else None

    def _answer(self, answer: Answer | MovedChips) -> None:
        try:
            self.sitting.answer(answer, self._seconds)
        finally:  # even if it could not be saved, an audition shows no verdict
            if self.sitting.audition:
                self._next()

    def _next(self) -> None:
        self.sitting.advance()
        self._start_question()

    def _toggle_choice(self, place: int, nobody: int | None) -> None:
        """Several players may be chosen together, but not along with the choice of nobody."""
        if place in self._chosen:
            self._chosen.remove(place)
        elif place == nobody or nobody in self._chosen:
            self._chosen = {place}
        else:
            self._chosen.add(place)

    def _draw_keypad(self, pen: Pen, box: Box) -> None:
        field, box = box.cut_top(58)
        ok, box = box.cut_bottom(BAR)
        pen.panel(field)
        typed, amount = self._keypad.text, self._keypad.amount
        colour = theme.GOLD if typed else theme.FAINT
        pen.text(field.inset(16, 6), typed or "?", size=36, colour=colour, bold=True, align="right")
        self._keypad.draw(pen, box)
        on_tap = None if amount is None else partial(self._answer, amount)
        pen.button(ok, "OK", on_tap, tone="call", size=24)

    def _draw_choices(self, pen: Pen, box: Box, question: Question) -> None:
        count = len(question.choices)
        if question.many:
            ok, box = box.cut_bottom(BAR)
            on_tap = partial(self._answer, tuple(sorted(self._chosen))) if self._chosen else None
            pen.button(ok, "OK", on_tap, detail=question.many_hint, tone="call", size=24)
        columns = 1 if count <= 6 else 2 if count <= 12 else 3
        cells = box.grid(columns, -(-count // columns))
        for place, (label, cell) in enumerate(zip(question.choices, cells, strict=False)):
            if question.many:
                on_toggle = partial(self._toggle_choice, place, question.nobody)
                toggle(pen, cell, label, place in self._chosen, on_toggle, size=22)
            else:
                pen.button(cell, label, partial(self._answer, (place,)), size=22)

    def _draw_at_the_table(self, pen: Pen, box: Box, question: Question, view: View) -> None:
        bar, box = box.cut_bottom(BAR + 12, 8)
        draw_table(pen, box, view)
        if verdict := self.sitting.verdict:
            onward, bar = bar.cut_right(SIDE, 8)
            pen.panel(bar, theme.mix(theme.BACKGROUND, theme.GOOD, 0.1), edge=theme.GOOD)
            words = [(verdict.headline, 20, theme.GOOD, True)]
            words += [(verdict.working[-1], 16, theme.TEXT, False)]
            draw_paragraphs(pen, bar.inset(14, 10), words, gap=4)
            pen.button(onward, "Next", self._next, tone="call", size=24)
            return
        for place, cell in enumerate(bar.columns(len(question.choices))):
            pen.button(cell, question.choices[place], partial(self._answer, (place,)))
        for seat, plate in zip(view.seats, seat_places(box, len(view.seats))[0], strict=True):
            if seat.chair in question.chairs:
                on_tap = partial(self._answer, (question.chairs.index(seat.chair),))
                pen.target(plate, seat.name, on_tap, detail="seat")

    def _draw_report(self, pen: Pen, box: Box, report: SittingReport) -> None:
        side, left = box.cut_right(SIDE, 8)
        draw_result(pen, left, report, self.sitting.marks)
        buttons, side = side.cut_bottom(BAR)
        again, done = buttons.columns(2)
        pen.button(again, "Again", self.opened)
        pen.button(done, "Done", self.back, tone="call")
        draw_what_next(pen, side, report, self._practise)

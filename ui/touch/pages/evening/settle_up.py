"""Settling up in three steps: count the stacks, check the bank, and pay."""

from collections.abc import Sequence
from functools import partial

from dealerbox.evening.events import CountCash
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.payments import pay_step
from dealerbox.present.pages.evening.settle_up import (
    CheckCard,
    CheckStep,
    FindingKind,
    SettlingStep,
    carried_pot_menu,
    check_step,
    count_step,
    gap_menu,
    settling,
)
from ui.touch.components.menus import Choice
from ui.touch.pages.evening.buttons import Routes, amount_dialog, choices_of, menu_dialog
from ui.touch.pages.evening.chip_count import CountPage, draw_stack_tile
from ui.touch.pages.evening.parts import draw_bar, draw_message, draw_paragraphs
from ui.touch.pages.evening.payments import Payments, ReceiptsPage
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, chips
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

STEPS: dict[str, SettlingStep] = {"1 Count": "count", "2 Check": "check", "3 Pay": "pay"}
FINDING_COLOURS: dict[FindingKind, theme.Colour] = {
    "decision": theme.GOLD,
    "difference": theme.TEXT,
    "cause": theme.FELT_TEXT,
}


class SettlePage(Page):
    title = "Settle up"

    def __init__(self) -> None:
        self._stacks, self._findings, self._payments = Pager(), Pager(), Payments()

    def opened(self) -> None:
        self._step = settling(self.frame).step_reached

    def show(self, frame: Frame) -> None:
        self._settling, self._checks = settling(frame), check_step(frame)
        self._pay = pay_step(frame)
        self.subtitle = self._settling.subtitle

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        name = self._settling.first_receipt
        return [("Receipts", partial(ReceiptsPage, name) if name else None)]

    def draw(self, pen: Pen, box: Box) -> None:
        if self._settling.obstacle:
            box = draw_bar(pen, box, self.frame, [Choice("To the table", self.shell.home)])
            draw_message(pen, box, self._settling.obstacle)
            return
        steps, box = box.cut_top(theme.TOUCH)
        chips(pen, steps, STEPS, self._step, self._go, size=18)
        if self._step == "count":
            self._draw_stacks(pen, box)
        elif self._step == "check":
            self._draw_checks(pen, box, self._checks)
        else:
            self._payments.draw(pen, box, self.frame, self._pay, self._routes())

    def _routes(self) -> Routes:
        return {
            "count_step": partial(self._go, "count"),
            "check_step": partial(self._go, "check"),
            "pay_step": partial(self._go, "pay"),
            "carried_pot_menu": lambda: menu_dialog(carried_pot_menu(self.frame)),
            "gap_menu": lambda: menu_dialog(gap_menu(self.frame)),
            "standings": partial(self.shell.open, "past"),
        }

    def _go(self, step: SettlingStep) -> None:
        self._step = step

    def _draw_stacks(self, pen: Pen, box: Box) -> None:
        shown = count_step(self.frame)
        box = draw_bar(pen, box, self.frame, choices_of(shown.bar, self._routes()))
        for stack, cell in self._stacks.place(pen, box, shown.stacks, 71, columns=3):
            count = partial(CountPage, stack.name, leaving=True) if shown.may_count else None
            draw_stack_tile(pen, cell, stack, count)

    def _draw_checks(self, pen: Pen, box: Box, shown: CheckStep) -> None:
        box = draw_bar(pen, box, self.frame, choices_of(shown.bar, self._routes()))
        cards, box = box.cut_left(270)
        upper, lower = cards.rows(2)
        _draw_card(pen, upper, shown.chips, partial(self._go, "count"))
        keypad = amount_dialog(shown.count_cash, CountCash) if shown.count_cash else None
        if shown.cash:
            _draw_card(pen, lower, shown.cash, keypad)
        else:
            detail = f"it should come to {shown.cash_expected}"
            pen.button(lower, "Count the cash…", keypad, detail=detail, tone="raise", size=23)
        pen.panel(box)
        verdict, box = box.inset(12, 8).cut_top(52, 4)
        colour = theme.GOOD if shown.balanced else theme.BAD
        pen.text(verdict, shown.verdict, size=20, colour=colour, bold=True, wrap=True)
        findings = [(finding.text, FINDING_COLOURS[finding.kind]) for finding in shown.findings]
        draw_paragraphs(pen, box, self._findings, findings, 16)


def _draw_card(pen: Pen, box: Box, card: CheckCard, on_tap: OnTap) -> None:
    pen.panel(box, theme.RAISED)
    title, *rows = box.inset(14, 12).rows([5, 4, 4], 0)
    name, verdict = title.cut_left(70)
    pen.text(name, card.name, size=22, bold=True)
    colour = theme.GOOD if card.agrees else theme.BAD
    pen.text(verdict, card.verdict, size=20, colour=colour, bold=True, align="right")
    for row, (label, amount) in zip(rows, card.rows, strict=True):
        left, right = row.cut_left(90)
        pen.text(left, label, size=16, colour=theme.MUTED)
        pen.text(right, amount, size=20, align="right")
    pen.target(box, card.name, on_tap)

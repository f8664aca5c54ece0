"""What is still owed from earlier evenings."""

from functools import partial

from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.debts import DebtRow, debts, part_paid
from ui.touch.pages.evening.buttons import Routes, amount_dialog, choices_of, menu_dialog
from ui.touch.pages.evening.parts import draw_bar, draw_message
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


class DebtsPage(Page):
    title = "Debts"

    def __init__(self) -> None:
        self._pager = Pager()

    def show(self, frame: Frame) -> None:
        self._shown = debts(frame)
        self.subtitle = self._shown.subtitle

    def draw(self, pen: Pen, box: Box) -> None:
        shown = self._shown
        box = draw_bar(pen, box, self.frame, choices_of(shown.bar, {"table": self.shell.home}))
        if not shown.rows:
            draw_message(pen, box, "Nothing is owed from earlier evenings.")
        for row, cell in self._pager.place(pen, box, shown.rows, 60):
            _draw_debt(pen, cell, row)


def _draw_debt(pen: Pen, box: Box, row: DebtRow) -> None:
    keypad = partial(amount_dialog, row.part_paid, partial(part_paid, row.debt))
    routes: Routes = {"type_part_paid": keypad}
    pen.panel(box, theme.RAISED if row.menu else theme.PANEL)
    pen.target(box, row.text, partial(menu_dialog, row.menu, routes) if row.menu else None)
    text, note = box.inset(14, 6).rows([3, 2], 0)
    pen.text(text, row.text, size=21, bold=True, least=14, may_shorten=True)
    pen.text(note, row.note, size=15, colour=theme.MUTED)

"""Who pays whom, and each player's receipt."""

from functools import partial

from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.payments import (
    PaymentPlan,
    PaymentRow,
    PayStep,
    Receipt,
    past_receipt,
    pay_step,
    payment_plan,
    receipt,
)
from dealerbox.storage.journal import StoredEvening
from ui.touch.components.menus import Choice
from ui.touch.pages.evening.buttons import Routes, choices_of, menu_dialog
from ui.touch.pages.evening.parts import draw_bar, draw_message, draw_paragraphs, gain_colour
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, toggle
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


class Payments:
    """The last step of settling up: a list of payments, to be ticked off in any order."""

    def __init__(self) -> None:
        self._through_host, self._pager = False, Pager()
        self._plan: PaymentPlan | None = None

    def plan(self, frame: Frame) -> PaymentPlan:
        self._plan = payment_plan(frame, self._plan, through_host=self._through_host)
        return self._plan

    def draw(self, pen: Pen, box: Box, frame: Frame, routes: Routes) -> None:
        shown = pay_step(frame, self.plan(frame))
        box = draw_bar(pen, box, frame, choices_of(shown.bar, routes))
        side, box = box.cut_left(190)
        self._draw_side(pen, side, shown)
        if not shown.rows:
            draw_message(pen, box, "Nothing is left to pay.")
        for row, cell in self._pager.place(pen, box, shown.rows, 55):
            _draw_payment(pen, cell, row)

    def _draw_side(self, pen: Pen, box: Box, shown: PayStep) -> None:
        fewest, box = box.cut_top(56)
        hosted, box = box.cut_top(56)
        directly = partial(setattr, self, "_through_host", False)
        toggle(pen, fewest, "Fewest payments", not shown.through_host, directly)
        by_host = partial(self._go_through_host, shown) if shown.may_go_through_host else None
        toggle(pen, hosted, "Through the host", shown.through_host, by_host, detail=shown.host)
        colour = theme.BAD if shown.notes_are_trouble else theme.MUTED
        pen.text(box.inset(4), shown.notes, size=16, colour=colour, wrap=True, top=True)

    def _go_through_host(self, shown: PayStep) -> OnTap:
        self._through_host = True
        return menu_dialog(shown.host_menu) if shown.host_menu else None


def _draw_payment(pen: Pen, box: Box, row: PaymentRow) -> None:
    payment, paid = row.payment, row.paid
    pen.panel(box, theme.PANEL if paid else theme.RAISED)
    pen.target(box, row.text, None if paid else payment)
    ink = theme.FAINT if paid else theme.TEXT
    tick, box = box.inset(12, 4).cut_right(28, 14)
    if paid:
        pen.icon(tick, "tick", theme.GOOD)
    else:
        pen.panel(tick.middle(26, 26), theme.PANEL, radius=6, edge=theme.MUTED)
    amount, box = box.cut_right(120)
    colour = theme.FAINT if paid else theme.GOLD
    pen.text(amount, row.amount, size=24, colour=colour, bold=True, align="right")
    payer, verb, payee = box.columns([4, 1.3, 4])
    for cell, name in ((payer, payment.payer), (payee, payment.payee)):
        pen.text(cell, name, size=20, colour=ink, bold=True, wrap=True, may_shorten=True)
    pen.text(verb, "pays", size=16, colour=theme.FAINT if paid else theme.MUTED)


class ReceiptsPage(Page):
    """With no plan, it shows how the player would settle alone. A `past` evening is only read."""

    title = "Receipts"

    def __init__(
        self, name: str, plan: PaymentPlan | None = None, past: StoredEvening | None = None
    ) -> None:
        self._name, self._plan, self._past = name, plan, past
        self._names, self._lines = Pager(), Pager()

    def draw(self, pen: Pen, box: Box) -> None:
        if self._past:
            shown = past_receipt(self._past, self._name, self._plan)
        else:
            shown = receipt(self.frame, self._name, self._plan)
        if shown is None:
            draw_message(pen, box, f"{self._name} has not played this evening.")
            return
        if self._plan:
            names, box = box.cut_left(250)
            for name, cell in self._names.place(pen, names, shown.everyone, 55):
                self._draw_name(pen, cell, name)
        else:
            box = draw_bar(pen, box, self.frame, self._bar(shown))
        self._draw_receipt(pen, box, shown)

    def _bar(self, shown: Receipt) -> list[Choice]:
        settle = shown.settle_now
        paid = partial(self.shell.perform, settle, self.shell.home) if settle else None
        return [Choice("Paid", paid, tone="call"), Choice("To the table", self.shell.home)]

    def _draw_receipt(self, pen: Pen, box: Box, shown: Receipt) -> None:
        pen.panel(box)
        head, box = box.inset(16, 10).cut_top(44)
        net, name = head.cut_right(190)
        pen.text(name, shown.name, size=28, bold=True, may_shorten=True)
        colour = gain_colour(shown.net.amount)
        pen.text(net, shown.net.text, size=32, colour=colour, bold=True, align="right")
        lines = [(line.text, theme.GOLD if line.to_settle else theme.TEXT) for line in shown.lines]
        draw_paragraphs(pen, box, self._lines, lines, 18)

    def _draw_name(self, pen: Pen, box: Box, name: str) -> None:
        pen.panel(box, theme.RAISED, edge=theme.GOLD if name == self._name else None)
        pen.text(box.inset(12, 4), name, size=20, bold=True, wrap=True, may_shorten=True)
        pen.target(box, name, partial(self._open, name))

    def _open(self, name: str) -> None:
        self._name, self._lines = name, Pager()

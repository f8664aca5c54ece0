"""Who pays whom, and each player's receipt."""

from functools import partial

from dealerbox.evening.events import RoundPayments
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.payments import (
    PaymentRow,
    PayStep,
    Receipt,
    past_receipt,
    receipt,
)
from dealerbox.storage.journal import StoredEvening
from ui.touch.components.menus import Choice
from ui.touch.pages.evening.buttons import Routes, amount_dialog, choices_of, on_tap_of
from ui.touch.pages.evening.parts import draw_bar, draw_message, draw_paragraphs, gain_colour
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


class Payments:
    """The last step of settling up: a list of payments, to be ticked off in any order."""

    def __init__(self) -> None:
        self._rows, self._notes = Pager(), Pager()

    def draw(self, pen: Pen, box: Box, frame: Frame, shown: PayStep, routes: Routes) -> None:
        keypad = partial(amount_dialog, shown.other_rounding, RoundPayments)
        box = draw_bar(pen, box, frame, choices_of(shown.bar, {**routes, "type_rounding": keypad}))
        side, box = box.cut_left(190)
        for way in shown.ways:
            cell, side = side.cut_top(56)
            on_tap = _nothing if way.tone == "chosen" else on_tap_of(way)
            pen.button(cell, way.label, on_tap, detail=way.detail, tone=way.tone, size=17)
        colour = theme.BAD if shown.notes_are_trouble else theme.MUTED
        draw_paragraphs(pen, side.inset(4), self._notes, [(n, colour) for n in shown.notes], 15)
        if not shown.rows:
            draw_message(pen, box, shown.instead_of_rows)
        for row, cell in self._rows.place(pen, box, shown.rows, 55):
            _draw_payment(pen, cell, row)


def _nothing() -> None:
    """For the choice that is in force, which must not look as if it could not be chosen."""


def _draw_payment(pen: Pen, box: Box, row: PaymentRow) -> None:
    paid = row.tick is None
    pen.panel(box, theme.PANEL if paid else theme.RAISED)
    pen.target(box, row.text, row.tick)
    ink = theme.FAINT if paid else theme.TEXT
    tick, box = box.inset(12, 4).cut_right(28, 14)
    if paid:
        pen.icon(tick, "tick", theme.GOOD)
    else:
        pen.panel(tick.middle(26, 26), theme.PANEL, radius=6, edge=theme.MUTED)
    amount, box = box.cut_right(120)
    if row.from_before:
        note, amount = amount.cut_bottom(17, 0)
        pen.text(note, "from before", size=14, colour=theme.MUTED, align="right")
    colour = theme.FAINT if paid else theme.GOLD
    pen.text(amount, row.amount, size=24, colour=colour, bold=True, align="right")
    payer, verb, payee = box.columns([4, 1.3, 4])
    for cell, name in ((payer, row.payer), (payee, row.payee)):
        pen.text(cell, name, size=20, colour=ink, bold=True, wrap=True, may_shorten=True)
    pen.text(verb, "pays", size=16, colour=theme.FAINT if paid else theme.MUTED)


class ReceiptsPage(Page):
    """With `alone`, it shows how the player would settle now. A `past` evening is only read."""

    title = "Receipts"

    def __init__(
        self, name: str, *, alone: bool = False, past: StoredEvening | None = None
    ) -> None:
        self._name, self._alone, self._past = name, alone, past
        self._names, self._lines = Pager(), Pager()

    def draw(self, pen: Pen, box: Box) -> None:
        if self._past:
            shown = past_receipt(self._past, self._name)
        else:
            shown = receipt(self.frame, self._name, alone=self._alone)
        if shown is None:
            draw_message(pen, box, f"{self._name} has not played this evening.")
            return
        if not self._alone:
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

"""Who pays whom, and each player's receipt."""

from functools import partial

from dealerbox import evening as evenings
from dealerbox.evening import Evening, Payment, SetHost, Settlement
from ui.touch.components.menus import Choice, MenuDialog
from ui.touch.pages.evening.parts import (
    draw_bar,
    draw_message,
    draw_paragraphs,
    gain_colour,
    signed,
    together,
)
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, toggle
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


class Payments:
    """The plan stays as it was read out while its payments are ticked off, in any order."""

    def __init__(self) -> None:
        self._through_host, self._pager = False, Pager()
        self._basis: tuple[Evening, str] | None = None
        self._plan = Settlement((), (), (), ())

    def plan(self, evening: Evening) -> Settlement:
        """What is still to pay."""
        through = evening.host * self._through_host
        rest = None
        if self._basis and self._basis[1] == through:
            rest = evenings.still_to_pay(self._plan, self._basis[0], evening)
        if rest is None:
            self._basis = (evening, through)
            rest = self._plan = evenings.settlement(evening, through=through)
        return rest

    def left(self, evening: Evening) -> tuple[Payment, ...]:
        return self.plan(evening).payments

    def draw(self, pen: Pen, box: Box, page: Page) -> None:
        evening = page.frame.evening
        plan = self.plan(evening)
        side, box = box.cut_left(190)
        fewest, side = side.cut_top(56)
        hosted, side = side.cut_top(56)
        by_host = self._through_host and bool(evening.host)
        toggle(pen, fewest, "Fewest payments", not by_host, partial(self._choose, False))
        hosting = partial(self._host, evening) if evening.host or not evening.closed else None
        toggle(pen, hosted, "Through the host", by_host, hosting, detail=evening.host)
        colour = theme.BAD if evening.gap or evening.carry else theme.MUTED
        pen.text(side.inset(4), " ".join(plan.notes), size=16, colour=colour, wrap=True, top=True)
        if not self._plan.payments:
            draw_message(pen, box, "Nothing is left to pay.")
        for payment, row in self._pager.place(pen, box, self._plan.payments, 55):
            _draw_payment(pen, row, evening, payment, paid=payment not in plan.payments)

    def _choose(self, through_host: bool) -> None:
        self._through_host = through_host

    def _host(self, evening: Evening) -> OnTap:
        self._choose(True)
        hosts = [Choice(guest.name, SetHost(guest.name)) for guest in evening.guests]
        return None if evening.host else MenuDialog("Who is the host?", hosts)


def _draw_payment(pen: Pen, box: Box, evening: Evening, payment: Payment, *, paid: bool) -> None:
    pen.panel(box, theme.PANEL if paid else theme.RAISED)
    pen.target(box, evenings.payment_text(evening, payment), None if paid else payment)
    ink = theme.FAINT if paid else theme.TEXT
    tick, box = box.inset(12, 4).cut_right(28, 14)
    if paid:
        pen.icon(tick, "tick", theme.GOOD)
    else:
        pen.panel(tick.middle(26, 26), theme.PANEL, radius=6, edge=theme.MUTED)
    amount, box = box.cut_right(120)
    money, colour = evening.money(payment.amount), theme.FAINT if paid else theme.GOLD
    pen.text(amount, money, size=24, colour=colour, bold=True, align="right")
    payer, verb, payee = box.columns([4, 1.3, 4])
    for cell, name in ((payer, payment.payer), (payee, payment.payee)):
        pen.text(cell, name, size=20, colour=ink, bold=True, wrap=True, may_shorten=True)
    pen.text(verb, "pays", size=16, colour=theme.FAINT if paid else theme.MUTED)


class ReceiptsPage(Page):
    """With no plan, it shows how the player would settle alone. A past `evening` is only read."""

    title = "Receipts"

    def __init__(self, name: str, plan: Settlement | None = None, evening: Evening | None = None):
        self._name, self._plan, self._past = name, plan, evening
        self._names, self._lines = Pager(), Pager()

    def draw(self, pen: Pen, box: Box) -> None:
        evening = self._past or evenings.after_waiting(self.frame.evening)
        guest = evening.find(self._name)
        if guest is None:
            draw_message(pen, box, f"{self._name} has not played this evening.")
            return
        plan = self._plan or evenings.settle_alone(evening, guest.name)
        if self._plan:
            names, box = box.cut_left(250)
            for other, cell in self._names.place(pen, names, evening.guests, 55):
                self._draw_name(pen, cell, other.name)
        else:
            gone = guest.chair is None and plan.payments
            settles = together(plan.payments, f"{guest.name} settles")
            paid = partial(self.shell.perform, settles, self.shell.home) if gone else None
            bar = [Choice("Paid", paid, tone="call"), Choice("To the table", self.shell.home)]
            box = draw_bar(pen, box, self.frame, bar)
        pen.panel(box)
        head, box = box.inset(16, 10).cut_top(44)
        net, name = head.cut_right(190)
        pen.text(name, guest.name, size=28, bold=True, may_shorten=True)
        colour = gain_colour(guest.net)
        pen.text(net, signed(evening, guest.net), size=32, colour=colour, bold=True, align="right")
        lines = evenings.receipt(evening, guest.name, plan)
        inks = [theme.GOLD if line.startswith("To settle") else theme.TEXT for line in lines]
        draw_paragraphs(pen, box, self._lines, list(zip(lines, inks, strict=True)), 18)

    def _draw_name(self, pen: Pen, box: Box, name: str) -> None:
        pen.panel(box, theme.RAISED, edge=theme.GOLD if name == self._name else None)
        pen.text(box.inset(12, 4), name, size=20, bold=True, wrap=True, may_shorten=True)
        pen.target(box, name, partial(self._open, name))

    def _open(self, name: str) -> None:
        self._name, self._lines = name, Pager()

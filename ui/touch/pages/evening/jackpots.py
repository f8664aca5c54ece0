"""Money that waits in the cash box from one evening to the next."""

from functools import partial

from dealerbox import evening as evenings
from dealerbox.evening import STRAIGHT_FLUSH, Evening, FundJackpot, PayJackpot
from ui.touch.components.keypad import AmountDialog
from ui.touch.components.menus import Choice, SeatsDialog
from ui.touch.pages.evening.parts import draw_bar, draw_choices
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

RULE = (
    "Won by a straight flush that is shown and needs no wild card. Money left over at settling "
    "up can feed it. It stays in the cash box between evenings."
)


class JackpotsPage(Page):
    title = "Jackpots"

    def __init__(self) -> None:
        self._pager = Pager()

    def draw(self, pen: Pen, box: Box) -> None:
        evening = self.frame.evening
        box = draw_bar(pen, box, self.frame, [Choice("To the table", self.shell.home)])
        if offer := evenings.jackpot_offer(evening):
            banner, box = box.cut_top(60)
            pen.button(banner, offer.label, offer.event, tone="chosen")
        jackpots = list(({STRAIGHT_FLUSH: 0} | dict(evening.jackpots)).items())
        height = box.h if not jackpots[1:] else max(170, (box.h - theme.GAP) / 2)
        for (name, amount), cell in self._pager.place(pen, box, jackpots, height):
            _draw_jackpot(pen, cell, evening, name, amount)


def _draw_jackpot(pen: Pen, box: Box, evening: Evening, name: str, amount: int) -> None:
    pen.panel(box)
    buttons, box = box.inset(18, 8).cut_right(190, 18)
    title, figure, rule = box.middle(box.w, min(box.h, 210)).rows([3, 7, 6], 0)
    pen.text(title, name, size=22, bold=True, may_shorten=True)
    pen.text(figure, evening.money(amount), size=figure.h * 0.8, colour=theme.GOLD, bold=True)
    pen.text(rule, RULE * (name == STRAIGHT_FLUSH), size=17, colour=theme.MUTED, wrap=True)
    currency = evening.stakes.currency
    put_in = AmountDialog("Cash put in", currency, lambda n: FundJackpot(n, name), least=1)
    take_out = AmountDialog(
        "Cash taken out",
        currency,
        lambda n: FundJackpot(-n, name),
        least=1,
        most=amount,
        presets=[("All of it", amount)],
    )
    pay = partial(_winners, evening, name) if amount and evening.seated else None
    choices = [
        Choice("Put cash in…", put_in, tone="raise"),
        Choice("Take cash out…", take_out if amount else None),
        Choice("Pay it out…", pay, tone="call"),
    ]
    draw_choices(pen, buttons.middle(buttons.w, min(buttons.h, 230)).rows(3, 4), choices)


def _winners(evening: Evening, jackpot: str) -> OnTap:
    names = {chair: guest.name for chair, guest in evening.seated.items()}
    return SeatsDialog(
        "Who has won it?",
        tuple(names.items()),
        lambda chairs: PayJackpot(tuple(names[chair] for chair in chairs), jackpot),
    )

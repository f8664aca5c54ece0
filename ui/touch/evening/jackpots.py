"""Money that waits in the cash box from one evening to the next."""

from functools import partial

from dealerbox import night as nights
from dealerbox.night import STRAIGHT_FLUSH, FundJackpot, Night, PayJackpot
from dealerbox.table.actions import AskSeats
from ui.touch import theme
from ui.touch.box import Box
from ui.touch.evening.parts import draw_bar, draw_choices
from ui.touch.keypad import AmountDialog
from ui.touch.lists import Pager
from ui.touch.menus import Choice
from ui.touch.page import Deed, Page
from ui.touch.pen import Pen

RULE = (
    "Won by a straight flush that is shown and needs no wild card. Money left over at settling "
    "up can feed it. It stays in the cash box between evenings."
)


class JackpotsPage(Page):
    title = "Jackpots"

    def __init__(self) -> None:
        self._pager = Pager()

    def draw(self, pen: Pen, box: Box) -> None:
        night = self.frame.night
        box = draw_bar(pen, box, self.frame, [Choice("To the table", self.shell.home)])
        if offer := nights.jackpot_offer(night):
            banner, box = box.cut_top(60)
            pen.button(banner, offer.label, offer.event, tone="chosen")
        jackpots = list(({STRAIGHT_FLUSH: 0} | dict(night.jackpots)).items())
        height = box.h if not jackpots[1:] else max(170, (box.h - theme.GAP) / 2)
        for (name, amount), cell in self._pager.place(pen, box, jackpots, height):
            _draw_jackpot(pen, cell, night, name, amount)


def _draw_jackpot(pen: Pen, box: Box, night: Night, name: str, amount: int) -> None:
    pen.panel(box)
    buttons, box = box.inset(18, 8).cut_right(190, 18)
    title, figure, rule = box.middle(box.w, min(box.h, 210)).rows([3, 7, 6], 0)
    pen.text(title, name, size=22, bold=True, may_shorten=True)
    pen.text(figure, night.money(amount), size=figure.h * 0.8, colour=theme.GOLD, bold=True)
    pen.text(rule, RULE * (name == STRAIGHT_FLUSH), size=17, colour=theme.MUTED, wrap=True)
    currency = night.stakes.currency
    put_in = AmountDialog("Cash put in", currency, lambda n: FundJackpot(n, name), least=1)
    take_out = AmountDialog(
        "Cash taken out",
        currency,
        lambda n: FundJackpot(-n, name),
        least=1,
        most=amount,
        presets=[("All of it", amount)],
    )
    pay = partial(_winners, night, name) if amount and night.seated else None
    choices = [
        Choice("Put cash in…", put_in, tone="raise"),
        Choice("Take cash out…", take_out if amount else None),
        Choice("Pay it out…", pay, tone="call"),
    ]
    draw_choices(pen, buttons.middle(buttons.w, min(buttons.h, 230)).rows(3, 4), choices)


def _winners(night: Night, jackpot: str) -> Deed:
    names = {chair: guest.name for chair, guest in night.seated.items()}
    return AskSeats(
        "Who has won it?",
        tuple(names.items()),
        lambda chairs: PayJackpot(tuple(names[chair] for chair in chairs), jackpot),
    )

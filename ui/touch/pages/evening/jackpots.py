"""Money that waits in the cash box from one evening to the next."""

from functools import partial

from dealerbox.evening.events import FundJackpot, PayJackpot
from dealerbox.present.pages.evening.jackpots import Jackpot, jackpots
from ui.touch.components.menus import Choice, SeatsDialog
from ui.touch.pages.evening.buttons import amount_dialog, choices_of
from ui.touch.pages.evening.parts import draw_bar, draw_choices
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


class JackpotsPage(Page):
    title = "Jackpots"

    def __init__(self) -> None:
        self._pager = Pager()

    def draw(self, pen: Pen, box: Box) -> None:
        shown = jackpots(self.frame)
        box = draw_bar(pen, box, self.frame, [Choice("To the table", self.shell.home)])
        if shown.just_won:
            banner, box = box.cut_top(60)
            draw_choices(pen, [banner], choices_of([shown.just_won]))
        height = box.h if len(shown.jackpots) == 1 else max(170, (box.h - theme.GAP) / 2)
        for jackpot, cell in self._pager.place(pen, box, shown.jackpots, height):
            _draw_jackpot(pen, cell, jackpot)


def _draw_jackpot(pen: Pen, box: Box, jackpot: Jackpot) -> None:
    pen.panel(box)
    buttons, box = box.inset(18, 8).cut_right(190, 18)
    title, figure, rule = box.middle(box.w, min(box.h, 210)).rows([3, 7, 6], 0)
    pen.text(title, jackpot.name, size=22, bold=True, may_shorten=True)
    pen.text(figure, jackpot.amount, size=figure.h * 0.8, colour=theme.GOLD, bold=True)
    pen.text(rule, jackpot.rule, size=17, colour=theme.MUTED, wrap=True)
    cells = buttons.middle(buttons.w, min(buttons.h, 230)).rows(3, 4)
    draw_choices(pen, cells, _choices(jackpot))


def _choices(jackpot: Jackpot) -> list[Choice]:
    put_in = amount_dialog(jackpot.put_in, lambda amount: FundJackpot(amount, jackpot.name))
    take_out = None
    if jackpot.take_out:
        take_out = amount_dialog(
            jackpot.take_out, lambda amount: FundJackpot(-amount, jackpot.name)
        )
    pay = partial(_ask_who_won, jackpot) if jackpot.candidates else None
    return [
        Choice("Put cash in…", put_in, tone="raise"),
        Choice("Take cash out…", take_out),
        Choice("Pay it out…", pay, tone="call"),
    ]


def _ask_who_won(jackpot: Jackpot) -> OnTap:
    names = dict(jackpot.candidates)
    return SeatsDialog(
        "Who has won it?",
        jackpot.candidates,
        lambda chairs: PayJackpot(tuple(names[chair] for chair in chairs), jackpot.name),
    )

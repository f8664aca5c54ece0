"""What the table plays for: a set in one tap, each amount by itself, and the chips."""

from functools import partial

from dealerbox.evening.events import SetMinimum
from dealerbox.money import Currency
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.chip_colours import (
    ColourRow,
    add_colour,
    change_colour,
    chip_colours,
)
from dealerbox.present.pages.evening.stakes import (
    each_amount,
    set_amount,
    set_currency_symbol,
    set_from_smallest_chip,
    stake_sets,
    stakes_summary,
)
from ui.touch.components.keyboard import TextDialog
from ui.touch.pages.evening.buttons import (
    Routes,
    amount_dialog,
    choices_of,
    draw_buttons,
    menu_dialog,
    on_tap_of,
)
from ui.touch.pages.evening.parts import draw_chip, draw_choices, draw_paragraphs
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, chips
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

TABS = {"Sets": "sets", "Each amount": "amounts", "Chip colours": "colours"}


class QuickStakes:
    """A currency, then one tap for the stakes and the chips."""

    def __init__(self) -> None:
        self._currency: Currency | None = None

    def draw(self, pen: Pen, box: Box, frame: Frame) -> None:
        shown = stake_sets(frame, self._currency)
        row, box = box.cut_top(56, 10)
        pick = partial(setattr, self, "_currency")
        chips(pen, row, dict(shown.currencies), shown.currency, pick, size=16)
        hint, box = box.cut_bottom(44, 2)
        pen.text(hint, shown.hint, size=16, colour=theme.MUTED, align="centre", wrap=True)
        upper, lower = box.rows([3, 2], 10)
        draw_buttons(pen, upper, shown.sets, size=23)
        other, cell = lower.columns(2)
        typed = partial(set_from_smallest_chip, frame, shown.currency)
        keypad = amount_dialog(shown.smallest_chip, typed)
        pen.button(other, "Other stakes…", keypad, detail="type the smallest chip", size=23)
        mile_end = shown.mile_end
        pen.button(cell, mile_end.label, on_tap_of(mile_end), detail=mile_end.detail, size=23)


class StakesPage(Page):
    title = "Stakes and chips"

    def __init__(self) -> None:
        self._tab = "sets"
        self._quick, self._colours, self._notes = QuickStakes(), Pager(), Pager()

    def show(self, frame: Frame) -> None:
        self.subtitle = stakes_summary(frame)

    def draw(self, pen: Pen, box: Box) -> None:
        tabs, box = box.cut_bottom(56, 10)
        chips(pen, tabs, TABS, self._tab, partial(setattr, self, "_tab"), size=20)
        if self._tab == "sets":
            self._quick.draw(pen, box, self.frame)
        elif self._tab == "amounts":
            _draw_amounts(pen, box, self.frame)
        else:
            self._draw_colours(pen, box, self.frame)

    def _draw_colours(self, pen: Pen, box: Box, frame: Frame) -> None:
        shown = chip_colours(frame)
        side, box = box.cut_right(250, 10)
        add, side = side.cut_top(56)
        keyboard = partial(TextDialog, "The colour", partial(add_colour, frame))
        draw_choices(pen, [add], choices_of([shown.add], {"type_colour_name": keyboard}))
        pen.panel(side)
        notes = [(warning, theme.BAD) for warning in shown.warnings]
        draw_paragraphs(pen, side.inset(10), self._notes, [*notes, (shown.advice, theme.TEXT)], 16)
        for row, cell in self._colours.place(pen, box, shown.rows, 66):
            _draw_colour(pen, cell, frame, row)


def _draw_amounts(pen: Pen, box: Box, frame: Frame) -> None:
    shown = each_amount(frame)
    row, box = box.cut_top(56, 10)
    draw_buttons(pen, row, shown.limits, size=16)
    for setting, cell in zip(shown.amounts, box.grid(4, 3), strict=False):
        keypad = amount_dialog(setting.question, partial(set_amount, frame, setting.field))
        _draw_setting(pen, cell, setting.question.title, setting.value, keypad)
    left, right = box.rows(3)[-1].columns(2)
    keyboard = partial(TextDialog, "The symbol", partial(set_currency_symbol, frame), most=3)
    routes: Routes = {"type_currency_symbol": keyboard}
    menu = partial(menu_dialog, shown.currency_menu, routes)
    _draw_setting(pen, left, "Currency", shown.currency, menu)
    minimum = shown.minimum_buy_in
    keypad = amount_dialog(minimum.question, SetMinimum)
    _draw_setting(pen, right, minimum.question.title, minimum.value, keypad)


def _draw_setting(pen: Pen, box: Box, name: str, value: str, on_tap: OnTap) -> None:
    pen.panel(box, theme.RAISED)
    pen.target(box, name, on_tap)
    label, figure = box.middle(box.w - 28, min(box.h - 4, 60)).rows([2, 3], 0)
    pen.text(label, name, size=15, colour=theme.MUTED)
    pen.text(figure, value, size=min(28, figure.h - 6), bold=True)


def _draw_colour(pen: Pen, box: Box, frame: Frame, row: ColourRow) -> None:
    colour = row.colour
    pen.panel(box)
    remove, box = box.inset(6).cut_right(theme.TOUCH)
    pen.button(remove, f"Remove {colour.name}", row.remove, icon="close", tone="quiet")
    case, box = box.cut_right(112)
    worth, box = box.cut_right(124)
    chip, name = box.inset(4).cut_left(40, 10)
    draw_chip(pen, chip, colour.name)
    pen.text(name, colour.name, size=21, bold=True, wrap=True, may_shorten=True)
    value = amount_dialog(row.value_question, partial(change_colour, frame, colour, "value"))
    pen.button(worth, row.value, value, detail="each")
    many = amount_dialog(row.in_case_question, partial(change_colour, frame, colour, "in_case"))
    pen.button(case, row.in_case, many, detail="in the case")

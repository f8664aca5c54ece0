"""Turning the presenters' buttons, menus and questions into things that can be tapped."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeAlias

from dealerbox.present.pages.evening.records import (
    AmountQuestion,
    Destination,
    PageButton,
    PageMenu,
)
from ui.touch.components.keypad import AmountDialog
from ui.touch.components.menus import Choice, MenuDialog
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Dialog
from ui.touch.toolkit.pen import Pen

# How a page gets to each destination that its buttons may name.
Routes: TypeAlias = Mapping[Destination, OnTap]


def on_tap_of(button: PageButton, routes: Routes | None = None) -> OnTap:
    action = button.action
    if isinstance(action, PageMenu):
        return partial(menu_dialog, action, routes)
    if isinstance(action, str):
        return (routes or {})[action]
    return action


def choices_of(buttons: Iterable[PageButton], routes: Routes | None = None) -> list[Choice]:
    return [Choice(each.label, on_tap_of(each, routes), each.detail, each.tone) for each in buttons]


def draw_buttons(pen: Pen, box: Box, buttons: Sequence[PageButton], *, size: float) -> None:
    """Side by side."""
    for button, cell in zip(buttons, box.columns(len(buttons)), strict=True):
        on_tap = on_tap_of(button)
        pen.button(cell, button.label, on_tap, detail=button.detail, tone=button.tone, size=size)


def menu_dialog(menu: PageMenu, routes: Routes | None = None) -> Dialog:
    choices = choices_of(menu.buttons, routes)
    if menu.long_details:
        return SentencesDialog(menu.title, choices)
    return MenuDialog(menu.title, choices, menu.text)


def amount_dialog(question: AmountQuestion, then: Callable[[int], OnTap]) -> AmountDialog:
    return AmountDialog(
        question.title,
        question.currency,
        then,
        least=question.least,
        most=question.most,
        presets=question.presets,
        text=question.text,
    )


class SentencesDialog(Dialog):
    """A choice in which each answer needs a sentence or two to explain it."""

    def __init__(self, title: str, choices: Sequence[Choice]) -> None:
        self.title, self._choices, self._pager = title, choices, Pager()

    def sheet_size(self, pen: Pen, most: Box) -> tuple[float, float]:
        return most.w, sum(_height(pen, choice, most.w) + theme.GAP for choice in self._choices)

    def draw(self, pen: Pen, box: Box) -> None:
        rows = self._pager.place(pen, box, self._choices, lambda c, w: _height(pen, c, w))
        for choice, row in rows:
            chosen = choice.tone == "chosen"
            pen.panel(row, theme.RAISED, edge=theme.GOLD if chosen else None)
            pen.target(row, choice.label, self.answer(choice.on_tap))
            label, detail = row.inset(14, 8).cut_top(26 if choice.detail else row.h - 16, 0)
            colour = theme.GOLD if chosen else theme.TEXT
            pen.text(label, choice.label, size=20, colour=colour, bold=True, may_shorten=True)
            pen.text(detail, choice.detail, size=16, colour=theme.MUTED, wrap=True)


def _height(pen: Pen, choice: Choice, width: float) -> float:
    return max(56, 44 + pen.height(choice.detail, width - 28, 16))

"""Dialogs that are a choice among buttons."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from dealerbox.cards import DECK, JOKER
from dealerbox.evening import Evening, LastOrbit, after_waiting, countdown
from dealerbox.present.controls.actions import AskSeats, Menu
from ui.touch.components.cards import draw_card
from ui.touch.page_list import PAGES
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, toggle
from ui.touch.toolkit.page import Dialog, OnTap
from ui.touch.toolkit.pen import Pen

ROW = 68
TEXT_SIZE = 20
MAIN_MENU = {
    "The game": ("table", "call", "invent", "ranking", "log"),
    "The players": ("players", "rebuy", "count", "orbit", "settle"),
    "The house": ("stakes", "house", "jackpots", "past"),
    "The box": ("sight", "voice", "sensors", "share", "power"),
    "By yourself": ("training", "video-poker"),
}


class Choice(Struct, frozen=True):
    label: str
    on_tap: OnTap
    detail: str = ""
    tone: theme.Tone = "plain"


class MenuDialog(Dialog):
    def __init__(self, title: str, choices: Sequence[Choice], text: str = "") -> None:
        self.title, self._choices, self._text = title, choices, text
        self._pager, self._lines = Pager(), Pager()

    @classmethod
    def asking(cls, menu: Menu) -> "MenuDialog":
        choices = [Choice(b.label, b.action, b.detail, b.tone) for b in menu.buttons]
        return cls(menu.title, choices, menu.text)

    @property
    def _columns(self) -> int:
        count = len(self._choices)
        return 4 if count > 15 else 2 if count == 4 else min(3, max(1, count))

    def sheet_size(self, pen: Pen, most: Box) -> tuple[float, float]:
        width = most.w if self._choices[4:] or len(self._text) > 200 else 660
        rows = -(-len(self._choices) // self._columns)
        return width, self._text_height(pen, width) + rows * (ROW + theme.GAP) - 3

    def draw(self, pen: Pen, box: Box) -> None:
        kept = (ROW + theme.GAP) * min(2, -(-len(self._choices) // self._columns)) - 3
        text, box = box.cut_top(min(self._text_height(pen, box.w), box.h - kept), 0)
        self._draw_text(pen, text.inset(6, 4))
        labels, names = (
            {c.label for c in self._choices},
            {g.name for g in self.frame.evening.guests},
        )
        of_cards = labels <= {*DECK, JOKER} and not labels <= names  # "Jc" may be a player
        for choice, cell in self._pager.place(pen, box, self._choices, ROW, columns=self._columns):
            on_tap = None if choice.on_tap is None else self.answer(choice.on_tap)
            if of_cards:
                _draw_card_choice(pen, cell, choice, on_tap)
            else:
                pen.button(cell, choice.label, on_tap, detail=choice.detail, tone=choice.tone)

    def _draw_text(self, pen: Pen, box: Box) -> None:
        def height(text: str, width: float) -> float:
            return pen.height(text, width, TEXT_SIZE)

        too_long = height(self._text, box.w) > box.h
        lines = self._text.split("\n") if too_long else []
        rows = self._lines.place(pen, box, lines, height, gap=3) if lines[1:] else []
        for line, row in rows or [(self._text, box)]:
            pen.text(row, line, size=TEXT_SIZE, wrap=True, top=True)

    def _text_height(self, pen: Pen, width: float) -> float:
        return pen.height(self._text, width - 12, TEXT_SIZE) + 18 * bool(self._text)


class MainMenu(Dialog):
    """Each page opens straight over the table, so Back always leads there."""

    title = "dealerbox"

    def draw(self, pen: Pen, box: Box) -> None:
        choices = self._choices(self.frame.evening)
        rows = max(map(len, MAIN_MENU.values()))
        columns = box.columns(len(MAIN_MENU))
        for (heading, names), column in zip(MAIN_MENU.items(), columns, strict=True):
            label, column = column.cut_top(20, 2)
            pen.text(label.inset(4, 0), heading, size=15, colour=theme.MUTED)
            offered = [choices[name] for name in names if name in choices]
            for choice, cell in zip(offered, column.rows(rows), strict=False):
                on_tap = None if choice.on_tap is None else partial(self._go, choice.on_tap)
                pen.button(cell, choice.label, on_tap, detail=choice.detail, tone=choice.tone)

    def _choices(self, evening: Evening) -> dict[str, Choice]:
        choices = {n: Choice(title, partial(self.shell.open, n)) for n, (title, _) in PAGES.items()}
        choices["table"] = Choice("The table", self.shell.home, tone="call")
        return choices | {"count": chip_count(evening), "orbit": last_orbit(evening)}

    def _go(self, on_tap: OnTap) -> OnTap:
        self.shell.home()
        return on_tap


def chip_count(evening: Evening) -> Choice:
    def page() -> OnTap:
        from ui.touch.pages.evening.chip_count import (
            ChipCountPage,  # not on the way to the first frame
        )

        return ChipCountPage()

    return Choice("Count chips", page if evening.seated and not evening.hand_live else None)


def last_orbit(evening: Evening) -> Choice:
    if evening.hands_left is not None:
        return Choice("Play on", LastOrbit(on=False), countdown(evening), "chosen")
    return Choice("Last orbit", LastOrbit() if len(after_waiting(evening).ready) > 1 else None)


class SeatsDialog(Dialog):
    def __init__(self, ask: AskSeats) -> None:
        self.title, self._ask = ask.title, ask
        self._chosen: set[int] = set()
        self._rows = -(-len(ask.seats) // 3) + 1

    def sheet_size(self, pen: Pen, most: Box) -> tuple[float, float]:
        return 660, self._rows * (ROW + theme.GAP)

    def draw(self, pen: Pen, box: Box) -> None:
        ok, box = box.cut_bottom(ROW)
        for (seat, name), cell in zip(self._ask.seats, box.grid(3, self._rows - 1), strict=False):
            flip = partial(self._chosen.symmetric_difference_update, {seat})
            toggle(pen, cell, name, seat in self._chosen, flip, size=20)
        seats = tuple(seat for seat, _ in self._ask.seats if seat in self._chosen)
        on_tap = self.answer(partial(self._ask.then, seats)) if seats else None
        pen.button(ok, "OK", on_tap, tone="call", size=24)


def _draw_card_choice(pen: Pen, box: Box, choice: Choice, on_tap: OnTap) -> None:
    pen.panel(box, theme.RAISED)
    card, holder = box.inset(8).cut_left(38, 10)
    draw_card(pen, card, choice.label)
    pen.text(holder, choice.detail, may_shorten=True)
    pen.target(box, choice.label, on_tap, detail=choice.detail)

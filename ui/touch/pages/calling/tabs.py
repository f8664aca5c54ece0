"""Drawing the choices on one tab of the form for calling or inventing a game."""

from collections.abc import Callable, Iterable
from functools import partial
from math import ceil

from dealerbox.cards import Card
from dealerbox.present.pages.calling.model import Choice, ChoiceId, Counter, Row, Tab
from ui.touch.components.card_picker import CardDialog
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, toggle
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Dialog
from ui.touch.toolkit.pen import Pen

ROWS = 3
HEIGHT = ROWS * theme.TOUCH + (ROWS - 1) * theme.GAP
MOST_COUNTERS = 4


class ChoiceDialog(Dialog):
    """The menu of one choice."""

    COLUMNS, ROW_HEIGHT = 4, 58

    def __init__(self, choice: Choice, choose: Callable[[ChoiceId], None]) -> None:
        self.title, self._menu, self._choose = choice.label, choice.menu, choose
        self._pager = Pager()

    def sheet_size(self, pen: Pen, most: Box) -> tuple[float, float]:
        rows = ceil(len(self._menu) / self.COLUMNS)
        return most.w, rows * (self.ROW_HEIGHT + theme.GAP)

    def draw(self, pen: Pen, box: Box) -> None:
        placed = self._pager.place(pen, box, self._menu, self.ROW_HEIGHT, columns=self.COLUMNS)
        for entry, cell in placed:
            on_tap = self.answer(partial(self._choose, entry.id))
            toggle(pen, cell, entry.label, entry.chosen, on_tap)


class TabDrawer:
    """`choose` is called with the id of the choice that is tapped."""

    def __init__(self, choose: Callable[[ChoiceId], None]) -> None:
        self._choose = choose
        self._options_pager = Pager()

    def draw(self, pen: Pen, box: Box, tab: Tab) -> None:
        match tab.id:
            case "bank":
                self._draw_choices(pen, box.grid(5, ROWS), tab.rows[0].choices)
            case "options":
                placed = self._options_pager.place(pen, box, tab.rows[0].choices, columns=2)
                for choice, cell in placed:
                    self._draw_choices(pen, [cell], [choice])
            case "streets":
                self._draw_streets(pen, box, tab)
            case "halves":
                for row, row_box in zip(tab.rows, box.rows(ROWS), strict=True):
                    self._draw_choices(pen, row_box.columns(len(row.choices)), row.choices)
            case _:
                for row, row_box in zip(tab.rows, box.rows(ROWS), strict=False):
                    self._draw_row(pen, row_box, row)

    def _draw_row(self, pen: Pen, box: Box, row: Row) -> None:
        caption, box = box.cut_left(66, 2)
        pen.text(caption.inset(2, 0), row.caption, size=16, colour=theme.MUTED)
        if row.note:
            pen.text(box, row.note, colour=theme.FAINT)
        match row.kind:
            case "ranks":  # thirteen ranks, and then the joker
                self._draw_choices(pen, box.columns([1] * 13 + [1.2], 2), row.choices, size=20)
            case "split":
                self._draw_choices(pen, box.columns([2, 2, 3, 4, 3]), row.choices)
            case "switches":
                self._draw_choices(pen, box.columns(3), row.choices)
            case "plain" if row.choices:
                self._draw_choices(pen, box.columns(len(row.choices)), row.choices)

    def _draw_streets(self, pen: Pen, box: Box, tab: Tab) -> None:
        names, no_cards, edits = tab.rows
        top, middle, bottom = box.rows(ROWS)
        self._draw_choices(pen, top.columns(len(names.choices), 4), names.choices, size=16)
        for counter, cell in zip(tab.counters, middle.columns(MOST_COUNTERS, 16), strict=False):
            self._draw_counter(pen, cell, counter)
        if no_cards.note:
            pen.text(middle.inset(4), no_cards.note, colour=theme.FAINT)
        self._draw_choices(pen, bottom.columns(len(edits.choices)), edits.choices, size=16)

    def _draw_counter(self, pen: Pen, box: Box, counter: Counter) -> None:
        left, box = box.cut_left(theme.TOUCH, 2)
        right, box = box.cut_right(theme.TOUCH, 2)
        fewer, more = counter.fewer, counter.more
        pen.text(box, counter.text, bold=True, align="centre", wrap=True)
        pen.button(left, fewer.label, self._on_tap(fewer), icon="minus", repeats=True)
        pen.button(right, more.label, self._on_tap(more), icon="plus", repeats=True)

    def _draw_choices(
        self, pen: Pen, cells: Iterable[Box], choices: Iterable[Choice], size: float = 17
    ) -> None:
        for choice, cell in zip(choices, cells, strict=False):
            on_tap = self._on_tap(choice)
            toggle(pen, cell, choice.label, choice.chosen, on_tap, detail=choice.detail, size=size)

    def _on_tap(self, choice: Choice) -> OnTap:
        if not choice.enabled:
            return None
        if choice.menu:
            return partial(ChoiceDialog, choice, self._choose)
        if question := choice.question:
            then = partial(self._choose_card, choice)
            return partial(CardDialog, question.title, then, question.taken, question.ranks)
        return partial(self._choose, choice.id)

    def _choose_card(self, choice: Choice, card: Card) -> None:
        self._choose(ChoiceId(choice.id.kind, card))

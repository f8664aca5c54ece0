"""Lists that turn pages instead of scrolling, and rows of choices."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.pen import Pen

T = TypeVar("T")


class Pager:
    """Remembers which page of a list is open. Keep one for each list."""

    def __init__(self) -> None:
        self.page = 0
        self.count = 1  # of pages, when the list was last placed
        self.whole = True  # False for a list whose end has not been read yet

    @property
    def needs_more(self) -> bool:
        """Whether the next page is the last so far, and so may be only partly filled."""
        return not self.whole and self.page + 2 >= self.count

    def place(
        self,
        pen: Pen,
        box: Box,
        items: Sequence[T],
        height: float | Callable[[T, float], float] = theme.TOUCH,
        *,
        columns: int = 1,
        gap: float = theme.GAP,
    ) -> list[tuple[T, Box]]:
        """The items of the open page, each with its box, and arrows at the side if there are more.

        `height` may be a function of an item and its width.
        """
        pages = _paged(box, items, height, columns, gap)
        if len(pages) > 1:
            arrows, box = box.cut_right(theme.TOUCH)
            pages = _paged(box, items, height, columns, gap)
            self._draw_arrows(pen, arrows, len(pages))
        self.count = len(pages)
        return pages[min(self.page, len(pages) - 1)]

    def _draw_arrows(self, pen: Pen, box: Box, count: int) -> None:
        page = self.page = min(self.page, count - 1)
        up, rest = box.cut_top((box.h - 24) / 2, 0)
        number, down = rest.cut_top(24, 0)
        earlier = partial(setattr, self, "page", page - 1) if page else None
        later = partial(setattr, self, "page", page + 1) if page + 1 < count else None
        pen.button(up, "Page up", earlier, icon="up", repeats=True)
        label = f"{page + 1}/{count if self.whole else '…'}"
        pen.text(number, label, size=14, colour=theme.MUTED, align="centre")
        pen.button(down, "Page down", later, icon="down", repeats=True)


def chips(
    pen: Pen,
    box: Box,
    choices: Mapping[str, T],
    chosen: T,
    choose: Callable[[T], OnTap],
    *,
    size: float = 17,
) -> None:
    """A row of labelled values, of which one is chosen."""
    for cell, (label, value) in zip(box.columns(len(choices)), choices.items(), strict=True):
        toggle(pen, cell, label, value == chosen, partial(choose, value), size=size)


def toggle(
    pen: Pen, box: Box, label: str, on: bool, on_tap: OnTap, *, detail: str = "", size: float = 17
) -> None:
    pen.button(box, label, on_tap, detail=detail, tone="chosen" if on else "plain", size=size)


def facts(
    pen: Pen,
    box: Box,
    pager: Pager,
    rows: Sequence[tuple[str, str]],
    *,
    size: float = 16,
    heading_width: float = 130,
    gap: float = theme.GAP,
) -> None:
    """Headings, each with a paragraph beside it."""

    def height(row: tuple[str, str], width: float) -> float:
        heading = pen.height(row[0], heading_width, size, bold=True)
        return max(heading, pen.height(row[1], width - heading_width - theme.GAP, size))

    for (heading, text), row in pager.place(pen, box, rows, height, gap=gap):
        left, right = row.cut_left(heading_width)
        pen.text(left, heading, size=size, colour=theme.GOLD, bold=True, wrap=True, top=True)
        pen.text(right, text, size=size, wrap=True, top=True)


def _paged(
    box: Box,
    items: Sequence[T],
    height: float | Callable[[T, float], float],
    columns: int,
    gap: float,
) -> list[list[tuple[T, Box]]]:
    pages: list[list[tuple[T, Box]]] = [[]]
    cells, y = box.columns(columns, gap), box.y
    for first in range(0, len(items), columns):
        row = items[first : first + columns]
        tall = max(height(item, cells[0].w) for item in row) if callable(height) else height
        tall = min(tall, box.h)
        if y + tall > box.bottom + 0.5:
            pages.append([])
            y = box.y
        pages[-1] += [(item, Box(c.x, y, c.w, tall)) for item, c in zip(row, cells, strict=False)]
        y += tall + gap
    return pages

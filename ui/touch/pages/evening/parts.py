"""What the evening's pages share: the foot bar, paragraphs, messages and chips."""

from collections.abc import Sequence
from typing import TypeAlias

from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.records import ChipPile
from ui.touch.components.button_bar import MAIN_HEIGHT, UNDO_WIDTH, draw_button
from ui.touch.components.menus import Choice
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.pen import Pen

Paragraph: TypeAlias = tuple[str, theme.Colour]

CHIP_COLOURS = {
    "white": "#f1f1ec",
    "red": "#d9363e",
    "blue": "#2f74d8",
    "green": "#1f9d57",
    "black": "#16181b",
    "yellow": "#f2c930",
    "orange": "#ef8a2b",
    "purple": "#8a52d6",
}


def gain_colour(amount: int) -> theme.Colour:
    return theme.GOOD if amount > 0 else theme.BAD if amount else theme.MUTED


def draw_bar(pen: Pen, box: Box, frame: Frame, choices: Sequence[Choice]) -> Box:
    """The page's buttons, with Undo in the same place as on the table. Returns the room above."""
    bar, box = box.cut_bottom(MAIN_HEIGHT)
    undo, bar = bar.cut_left(UNDO_WIDTH)
    draw_button(pen, undo, frame.controls.undo, 21)
    draw_choices(pen, bar.columns(len(choices)), choices)
    return box


def draw_choices(pen: Pen, cells: Sequence[Box], choices: Sequence[Choice]) -> None:
    for choice, cell in zip(choices, cells, strict=False):
        pen.button(cell, choice.label, choice.on_tap, detail=choice.detail, tone=choice.tone)


def draw_paragraphs(
    pen: Pen, box: Box, pager: Pager, paragraphs: Sequence[Paragraph], size: float = 17
) -> None:
    def height(paragraph: Paragraph, width: float) -> float:
        return pen.height(paragraph[0], width, size)

    for (text, colour), row in pager.place(pen, box, paragraphs, height):
        pen.text(row, text, size=size, colour=colour, wrap=True, top=True)


def draw_message(pen: Pen, box: Box, text: str) -> None:
    """For a page with nothing to list."""
    pen.panel(box)
    pen.text(box.inset(40, 10), text, size=21, colour=theme.MUTED, align="centre", wrap=True)


def draw_chip(pen: Pen, box: Box, colour_name: str) -> None:
    side = min(box.w, box.h)
    disc = box.middle(side, side)
    pale = colour_name.casefold() in ("white", "yellow")
    pen.panel(disc, theme.CARD_BACK if pale else theme.CARD, radius=side)
    pen.icon(disc, "chip", theme.rgb(CHIP_COLOURS.get(colour_name.casefold(), "#8894a0")))


def draw_piles(pen: Pen, box: Box, piles: Sequence[ChipPile]) -> None:
    """So many chips of each colour, side by side."""
    columns = min(4, len(piles))
    cells = box.grid(columns, -(-len(piles) // columns), 2)
    for pile, cell in zip(piles, cells, strict=False):
        chip, words = cell.middle(cell.w, min(cell.h, 46)).cut_left(min(cell.h, 40), 8)
        draw_chip(pen, chip, pile.colour)
        many, each = words.rows([5, 4], 0)
        pen.text(many, f"{pile.count:,} {pile.colour}", size=19, bold=True, may_shorten=True)
        pen.text(each, pile.each, size=15, colour=theme.MUTED, may_shorten=True)

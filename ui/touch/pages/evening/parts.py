"""What the evening's pages share: the foot bar, paragraphs, chips, and a choice among sentences."""

from collections.abc import Sequence
from typing import TypeAlias

from dealerbox.evening import Counts, Evening, EveningEvent, Offer
from dealerbox.play.commands import Together
from dealerbox.present.frame import Frame
from ui.touch.components.button_bar import MAIN_HEIGHT, UNDO_WIDTH, draw_button
from ui.touch.components.menus import Choice
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.page import Dialog
from ui.touch.toolkit.pen import Pen

Paragraph: TypeAlias = tuple[str, theme.Colour]

CLAY = {
    "white": "#f1f1ec",
    "red": "#d9363e",
    "blue": "#2f74d8",
    "green": "#1f9d57",
    "black": "#16181b",
    "yellow": "#f2c930",
    "orange": "#ef8a2b",
    "purple": "#8a52d6",
}


def together(events: Sequence[EveningEvent], label: str) -> Together:
    return Together(tuple(events), label)


def signed(evening: Evening, amount: int) -> str:
    return "+" * (amount > 0) + evening.money(amount)


def over_or_short(evening: Evening, over: int) -> str:
    return f"{evening.money(abs(over))} {'over' if over > 0 else 'short'}"


def gain_colour(amount: int) -> theme.Colour:
    return theme.GOOD if amount > 0 else theme.BAD if amount else theme.MUTED


def draw_bar(pen: Pen, box: Box, frame: Frame, choices: Sequence[Choice]) -> Box:
    """Undo where the table has it, and the page's own buttons. Returns the room above them."""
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
    pen.icon(disc, "chip", theme.rgb(CLAY.get(colour_name.casefold(), "#8894a0")))


def draw_stack(pen: Pen, box: Box, evening: Evening, counts: Counts) -> None:
    """So many chips of each colour, side by side."""
    values = {colour.name: colour.value for colour in evening.colours}
    columns = min(4, len(counts))
    cells = box.grid(columns, -(-len(counts) // columns), 2)
    for (name, number), cell in zip(counts, cells, strict=False):
        chip, words = cell.middle(cell.w, min(cell.h, 46)).cut_left(min(cell.h, 40), 8)
        draw_chip(pen, chip, name)
        many, each = words.rows([5, 4], 0)
        pen.text(many, f"{number:,} {name}", size=19, bold=True, may_shorten=True)
        pen.text(each, evening.money(values[name]), size=15, colour=theme.MUTED, may_shorten=True)


class SentencesDialog(Dialog):
    """A choice in which each answer needs a sentence or two to explain it."""

    def __init__(self, title: str, choices: Sequence[Choice]) -> None:
        self.title, self._choices, self._pager = title, choices, Pager()

    @classmethod
    def offering(cls, title: str, offers: Sequence[Offer]) -> "SentencesDialog":
        return cls(title, [Choice(offer.label, offer.event, offer.outcome) for offer in offers])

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

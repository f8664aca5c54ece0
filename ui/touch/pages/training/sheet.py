"""The parts that questions, lessons and reviews share: rows of cards and chips, and a verdict."""

from collections.abc import Sequence
from math import ceil

from dealerbox.training.question import Question, Row, Verdict
from ui.touch.components.cards import draw_card, row_width
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.pen import LEAST_SIZE, Pen

SIDE = 306  # the width of the column for answers
CARD_ROW, CHIP_ROW, TEXT_ROW = 62, 58, 34  # the height of each kind of row
MOST_ZOOM = 1.25
NARROWEST = 0.62  # the least that a card's width may be, as a fraction of its height
CHIPS_IN_A_PILE = 5
CHIP_COLOURS = {1: "#e8ecf0", 5: "#e0525d", 25: "#35b273", 100: "#8d99a8", 500: "#a981f0"}
BIG_CHIP = "#f0b93a"

Paragraph = tuple[str, float, theme.Colour, bool]  # text, size, colour, bold


def draw_paragraphs(pen: Pen, box: Box, paragraphs: Sequence[Paragraph], gap: float = 8) -> Box:
    """Draw from the top down, all shrunk alike until they fit. Returns the room that is left."""
    paragraphs = [each for each in paragraphs if each[0]]
    for zoom in (1, 0.92, 0.85, 0.78, 0.7, 0.6):
        sizes = [max(LEAST_SIZE, size * zoom) for _, size, _, _ in paragraphs]
        heights = [
            pen.height(text, box.w, size, bold=bold)
            for (text, _, _, bold), size in zip(paragraphs, sizes, strict=True)
        ]
        if sum(heights) + gap * zoom * (len(heights) - 1) <= box.h:
            break
    for (text, _, colour, bold), size, height in zip(paragraphs, sizes, heights, strict=True):
        line, box = box.cut_top(height, gap * zoom)
        pen.text(line, text, size=size, colour=colour, bold=bold, wrap=True, top=True)
    return box


def draw_question(pen: Pen, box: Box, question: Question, *, answered: bool) -> None:
    pen.panel(box)
    inner = box.inset(16, 14)
    words = [(question.setting, 20, theme.TEXT, False), (question.ask, 25, theme.GOLD, True)]
    left = draw_paragraphs(pen, inner.cut_top(136)[0], words, gap=6)
    draw_rows(pen, inner.cut_top(left.y - inner.y, 6)[1], question.rows, pointing=answered)


def draw_rows(pen: Pen, box: Box, rows: Sequence[Row], *, pointing: bool) -> None:
    """With `pointing`, the cards that decide the answer are ringed."""
    heights = [CARD_ROW if row.cards else CHIP_ROW if row.chips else TEXT_ROW for row in rows]
    zoom = min(MOST_ZOOM, box.h / (sum(heights) or 1))
    pictured = [row for row in rows if row.cards or row.chips]
    label = min(box.w * 0.38, max((pen.width(row.label, 18) for row in pictured), default=0))
    value = max((pen.width(row.value, 18, bold=True) for row in pictured), default=0)
    for row, height in zip(rows, heights, strict=True):
        line, box = box.cut_top(height * zoom, 0)
        if row not in pictured:
            _draw_words(pen, line, row)
            continue
        name, line = line.cut_left(label, 10 if label > 1 else 0)
        figure, line = line.cut_right(min(value, box.w * 0.25), 8)
        pen.text(name, row.label, colour=theme.MUTED, wrap=True, may_shorten=True)
        pen.text(figure, row.value, bold=True, align="right", wrap=True)
        if row.chips:
            _draw_pile(pen, line.inset(0, 5), *row.chips)
        else:
            _draw_hand(pen, line.inset(3, 5 * zoom), row, pointing=pointing)


def draw_verdict(pen: Pen, box: Box, verdict: Verdict) -> None:
    colour = theme.GOOD if verdict.right else theme.BAD
    pen.panel(box, theme.mix(theme.BACKGROUND, colour, 0.1), edge=colour)
    lines: list[Paragraph] = [(verdict.headline, 22, colour, True)]
    lines += [(line, 19, theme.TEXT, False) for line in verdict.working]
    draw_paragraphs(pen, box.inset(14), [*lines, (verdict.mistake, 19, theme.GOLD, False)], gap=10)


def _draw_words(pen: Pen, box: Box, row: Row) -> None:
    figure, label = box.cut_right(pen.width(row.value, 21, bold=True), 10)
    colour = theme.MUTED if row.value else theme.TEXT
    pen.text(label, row.label, size=20, colour=colour, may_shorten=True)
    pen.text(figure, row.value, size=21, bold=True, align="right")


def _draw_hand(pen: Pen, box: Box, row: Row, *, pointing: bool) -> None:
    count = len(row.cards)
    box = box.middle(box.w, min(box.h, (box.w / count - 7) / NARROWEST))
    cells = box.cut_left(min(box.w, row_width(count, box.h) + 4 * count))[0].columns(count, 7)
    for card, cell in zip(row.cards, cells, strict=True):
        if pointing and card.card in row.plays:
            pen.panel(cell.inset(-3.5), theme.GOLD, radius=cell.h / 9 + 3.5)
            pen.panel(cell.inset(-0.8), theme.INK, radius=cell.h / 9)
        draw_card(pen, cell, card)


def _draw_pile(pen: Pen, box: Box, value: int, count: int) -> None:
    colour = theme.rgb(CHIP_COLOURS.get(value, BIG_CHIP))
    if count <= CHIPS_IN_A_PILE:
        _draw_chips_from_above(pen, box, value, count, colour)
    else:
        _draw_piles_from_the_side(pen, box, value, count, colour)


def _draw_chips_from_above(
    pen: Pen, box: Box, value: int, count: int, colour: theme.Colour
) -> None:
    box = box.middle(box.w, min(box.h, box.w / count - 4))
    for _ in range(count):
        chip, box = box.cut_left(box.h, 4)
        pen.panel(chip, theme.mix(colour, theme.INK, 0.45), radius=chip.h)
        pen.icon(chip, "chip", colour)
        pen.panel(chip.inset(chip.h * 0.17), colour, radius=chip.h)
        face = chip.inset(chip.h * 0.17, 0)
        pen.text(face, f"{value}", size=17, colour=theme.INK, bold=True, align="centre", least=7)


def _draw_piles_from_the_side(
    pen: Pen, box: Box, value: int, count: int, colour: theme.Colour
) -> None:
    """The chips' value, and then the chips in piles of five, as a dealer sets them out to count."""
    label, box = box.cut_left(box.h, 14)
    pen.text(label, f"{value}s", size=17, colour=colour, bold=True, align="centre", least=7)
    width = min(box.h, box.w / ceil(count / CHIPS_IN_A_PILE) - 8)
    for first in range(0, count, CHIPS_IN_A_PILE):
        pile, box = box.cut_left(width, 8)
        for layer in pile.rows(CHIPS_IN_A_PILE, 2)[::-1][: count - first]:
            pen.panel(layer, colour, radius=2)

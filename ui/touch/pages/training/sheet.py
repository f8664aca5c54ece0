"""The parts that questions, lessons and reviews share: rows of cards and chips, and a verdict."""

from collections.abc import Sequence

from dealerbox.training.chip_stacks import Stack
from dealerbox.training.question import Question, Row, Verdict
from ui.touch.components.board_grid import draw_grid, grid_width
from ui.touch.components.cards import draw_card, row_width
from ui.touch.pages.training import chips
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.pen import LEAST_SIZE, Pen

SIDE = 306  # the width of the column for answers
BAR = 66  # the height of a row of buttons
CARD_ROW, CHIP_ROW, GRID_ROW, TEXT_ROW = 62, 58, 40, 34  # the height of each kind of row
LEAST_CARD_WIDTH = 30  # where cards would be narrower than this beside chips, a number is shown
MOST_ZOOM = 1.25
HOW_TO_READ_STACKS = "Count the chips. The top one says what each is worth."
STAKE_CAPTION = "put in"  # chips beside a hand could otherwise be taken for that player's stack
NARROWEST = 0.62  # the least that a card's width may be, as a fraction of its height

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
    box = draw_asking(pen, box.inset(16, 14), question)
    if question.level == 1 and not answered and any(row.stacks for row in question.rows):
        hint, box = box.cut_bottom(18, 2)
        pen.text(hint, HOW_TO_READ_STACKS, size=15, colour=theme.MUTED)
    draw_rows(pen, box, question.rows, pointing=answered)


def draw_asking(pen: Pen, box: Box, question: Question) -> Box:
    """The situation, and what is asked. Returns the room that is left under them."""
    words = [(question.setting, 20, theme.TEXT, False), (question.ask, 25, theme.GOLD, True)]
    left = draw_paragraphs(pen, box.cut_top(min(box.h, 136))[0], words, gap=6)
    return box.cut_top(left.y - box.y, 4)[1]


def draw_rows(pen: Pen, box: Box, rows: Sequence[Row], *, pointing: bool) -> None:
    """With `pointing`, the cards that decide the answer are ringed, and chips are given in figures.

    Until then, an amount that lies on the table has to be read from its chips.
    """
    heights = [_height_of(row) for row in rows]
    zoom = min(MOST_ZOOM, box.h / (sum(heights) or 1))
    pictured = [row for row in rows if row.cards or row.chips or row.stacks]
    label = min(box.w * 0.38, max((pen.width(row.label, 18) for row in pictured), default=0))
    value = max((pen.width(row.value, 18, bold=True) for row in pictured), default=0)
    stakes = [row.stacks for row in rows if row.cards]
    widest_stake = max((_width_beside_cards(stacks) for stacks in stakes), default=0)
    for row, height in zip(rows, heights, strict=True):
        line, box = box.cut_top(height * zoom, 0)
        if row not in pictured:
            _draw_words(pen, line, row)
            continue
        name, line = line.cut_left(label, 10 if label > 1 else 0)
        pen.text(name, row.label, colour=theme.MUTED, wrap=True, may_shorten=True)
        beside_cards = _width_beside_cards(row.stacks)
        has_room = line.w - beside_cards >= LEAST_CARD_WIDTH * len(row.cards)
        if row.cards and row.stacks and has_room and not pointing:
            caption_width = pen.width(STAKE_CAPTION, 15)
            spare = line.w - widest_stake - caption_width - 16
            has_caption = spare >= LEAST_CARD_WIDTH * len(row.cards)
            stacks, line = line.cut_right(widest_stake if has_caption else beside_cards, 8)
            stacks, _ = stacks.cut_left(beside_cards)
            if has_caption:
                caption, line = line.cut_right(caption_width, 8)
                pen.text(caption, STAKE_CAPTION, size=15, colour=theme.MUTED)
            chips.draw_stacks(pen, stacks.inset(0, 3), row.stacks)
        elif pointing or row.cards or not row.stacks:
            figure, line = line.cut_right(min(value, box.w * 0.25), 8)
            pen.text(figure, row.value, bold=True, align="right", wrap=True)
        _draw_picture(pen, line, row, zoom, pointing=pointing)


def _width_beside_cards(stacks: Sequence[Stack]) -> float:
    return chips.stacks_width(stacks, chips.NARROWEST_STACK + 4)


def _height_of(row: Row) -> float:
    if row.cards and row.places:
        return GRID_ROW * (max(down for _, down in row.places) / 2 + 1)
    if row.cards:
        return CARD_ROW
    return CHIP_ROW if row.chips or row.stacks else TEXT_ROW


def _draw_picture(pen: Pen, box: Box, row: Row, zoom: float, *, pointing: bool) -> None:
    if row.cards and row.places:
        grid, _ = box.cut_left(min(box.w, grid_width(row.places, numbered=True)))
        draw_grid(pen, grid, row.cards, row.places, numbered=True)
    elif row.cards:
        _draw_hand(pen, box.inset(3, 5 * zoom), row, pointing=pointing)
    elif row.chips:
        chips.draw_pile(pen, box.inset(0, 5), *row.chips)
    else:
        chips.draw_stacks(pen, box.inset(0, 2), row.stacks)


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

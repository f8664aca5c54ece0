"""Draws how a hand ended: each pot, who takes it, with which cards and why."""

from collections.abc import Sequence
from typing import TypeAlias

from dealerbox.view.model import HandView, PotView, View
from ui.touch import theme
from ui.touch.box import Box
from ui.touch.cards import draw_cards, row_width
from ui.touch.lists import Pager
from ui.touch.pen import Pen

LINE, HEADING = 54, 28
MOST_LINES = 3  # under one heading; a pot with more winners is headed again
CARDS = 46

Block: TypeAlias = tuple[PotView, Sequence[HandView]]


def draw_result(pen: Pen, box: Box, view: View, pager: Pager) -> None:
    """The pots in the order to push them. Needs about 700 by 250."""
    assert view.result
    blocks: list[Block] = [
        (paid.pot, paid.awards[first : first + MOST_LINES])
        for paid in view.result.pots
        for first in range(0, len(paid.awards) or 1, MOST_LINES)
    ]
    notes = view.notice or " ".join(view.result.notes)
    if view.boards or notes:
        strip, box = box.cut_top(CARDS, 5)
        draw_boards(pen, strip, view, notes)
    lines = sum(len(awards) for _, awards in blocks)
    spare = box.h - len(blocks) * (HEADING + 7) + 5
    line = min(76, spare / lines) if lines and spare / lines >= LINE - 8 else LINE

    def height(block: Block, _width: float) -> float:
        return HEADING + line * len(block[1]) + 2

    for (pot, awards), cell in pager.place(pen, box, blocks, height, gap=5):
        pen.panel(cell)
        heading, rest = cell.inset(12, 1).cut_top(HEADING, 0)
        title = f"{pot.name} {pot.amount}"
        name, players = heading.cut_left(pen.width(title, 19, bold=True), 16)
        pen.text(name, title, size=19, colour=theme.GOLD, bold=True)
        pen.text(players, pot.players, size=14, colour=theme.MUTED, align="right", may_shorten=True)
        for award, row in zip(awards, rest.rows(len(awards), 0), strict=True):
            draw_hand(pen, row, award)


def draw_hand(pen: Pen, box: Box, hand: HandView) -> None:
    """One line: who, the hand and why, its cards, and what it won, if anything."""
    if hand.amount:
        amount, box = box.cut_right(112)
        pen.text(amount, f"+{hand.amount}", size=30, colour=theme.GOOD, bold=True, align="right")
    name, box = box.cut_left(104, 8)
    pen.text(name.inset(0, 3), hand.name, size=22, bold=True, wrap=True, least=14, may_shorten=True)
    draw_made(pen, box, hand)


def draw_made(pen: Pen, box: Box, hand: HandView) -> None:
    if hand.cards:
        height = min(box.h - 6, 52)
        cards, box = box.cut_right(min(190, row_width(5, height)), 10)
        draw_cards(pen, cards.middle(cards.w, height), hand.cards)
    why = min(box.h - 24, pen.height(hand.why, box.w, 14))
    what, below = box.middle(box.w, 22 + why).cut_top(22, 0)
    pen.text(what, hand.hand, size=19)
    pen.text(below, hand.why, size=14, colour=theme.MUTED, wrap=True, least=11, may_shorten=True)


def draw_boards(pen: Pen, box: Box, view: View, notes: str) -> None:
    _, box = box.cut_left(6, 0)
    for board in view.boards:
        cards, box = box.cut_left(min(box.w / 2, row_width(len(board), box.h)), 18)
        draw_cards(pen, cards, board)
    pen.text(box, notes, size=16, wrap=True, may_shorten=True)

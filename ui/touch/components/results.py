"""Draws how a hand ended: each pot, who takes it, with which cards and why."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN
from dealerbox.present.view.model import HandView, PotView, View
from ui.touch.components.board_grid import board_rows
from ui.touch.components.cards import draw_cards, row_width
from ui.touch.components.winners import MOST_WINNERS, draw_headline, draw_winners
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.pen import Pen

LINE, ROOMY_LINE, HEADING = 46, 76, 24
MOST_LINES = 3  # under one heading; a pot with more winners is headed again
CARDS, CARDS_WIDTH = 46, 170
NAME_WIDTH, AMOUNT_WIDTH = 104, 112
WHY_SIZE = 15
HEADLINE = 48

Block: TypeAlias = tuple[PotView, Sequence[HandView]]


def draw_result(pen: Pen, box: Box, view: View, pager: Pager, totals: str = "") -> None:
    """The winner, and the pots in the order to push them. Needs about 700 by 250."""
    result = view.result
    assert result
    blocks: list[Block] = [
        (paid.pot, paid.awards[first : first + MOST_LINES])
        for paid in result.pots
        for first in range(0, len(paid.awards) or 1, MOST_LINES)
    ]
    notes = view.notice or " ".join([*result.notes, totals]).strip()
    if all(card.card == UNKNOWN for board in view.boards for card in board):
        view = replace(view, boards=())  # the notes need the room more
    if view.boards or notes:
        strip, box = box.cut_top(CARDS, 4)
        draw_boards(pen, strip, view, notes)
    awards = [award for _, some in blocks for award in some]
    if result.headline:
        if len(result.pots) == 1 and len(awards) <= MOST_WINNERS:
            draw_winners(pen, box, awards)
            return
        band, box = box.cut_top(HEADLINE, 4)
        draw_headline(pen, band, result)
    amounts = [pen.width(f"+{award.amount}", 30, bold=True) for award in awards]
    amount_width = min(AMOUNT_WIDTH, max(amounts, default=0))

    def needed(award: HandView, width: float) -> float:
        words = width - 24 - NAME_WIDTH - amount_width - 30
        if award.cards:
            words -= CARDS_WIDTH
        return max(LINE, min(ROOMY_LINE, 26 + pen.height(award.why, words, WHY_SIZE)))

    spare = box.h + 4 - len(blocks) * (HEADING + 7) - sum(needed(a, box.w) for a in awards)
    extra = max(0, min(ROOMY_LINE - LINE, spare / max(1, len(awards))))

    def height(block: Block, width: float) -> float:
        return HEADING + 3 + sum(needed(award, width) + extra for award in block[1])

    for (pot, some), cell in pager.place(pen, box, blocks, height, gap=4):
        pen.panel(cell)
        heading, rest = cell.inset(12, 1.5).cut_top(HEADING, 0)
        _draw_heading(pen, heading.moved(0, 1), pot)
        rows = rest.rows([needed(award, cell.w) + extra for award in some], 0)
        for award, row in zip(some, rows, strict=True):
            _draw_award(pen, row, award, amount_width)


def draw_made(pen: Pen, box: Box, hand: HandView) -> None:
    """The hand's name, the reason under it, and the cards that play."""
    if hand.cards:
        height = min(box.h - 4, 46)
        cards, box = box.cut_right(CARDS_WIDTH, 10)
        draw_cards(pen, cards.middle(cards.w, height), hand.cards, align="right")
    why = min(box.h - 24, pen.height(hand.why, box.w, WHY_SIZE))
    what, below = box.middle(box.w, 23 + why).cut_top(23, 0)
    pen.text(what, hand.hand, size=20)
    pen.text(below, hand.why, size=WHY_SIZE, colour=theme.MUTED, wrap=True, may_shorten=True)


def draw_boards(pen: Pen, box: Box, view: View, notes: str) -> None:
    _, box = box.cut_left(6, 0)
    rows = board_rows(view)
    each_card = box.w * 0.62 / max(1, sum(map(len, rows)))  # the notes need some room too
    for board in rows:
        cards, box = box.cut_left(min(each_card * len(board), row_width(len(board), box.h)), 18)
        draw_cards(pen, cards, board)
    pen.text(box.inset(6, 0), notes, size=17, align="right", wrap=True, may_shorten=True)


def _draw_heading(pen: Pen, box: Box, pot: PotView) -> None:
    title = f"{pot.name}: {pot.amount}"
    name, players = box.cut_left(pen.width(title, 19, bold=True), 16)
    pen.text(name, title, size=19, colour=theme.GOLD, bold=True)
    pen.text(players, pot.players, size=14, colour=theme.MUTED, align="right", may_shorten=True)


def _draw_award(pen: Pen, box: Box, award: HandView, amount_width: float) -> None:
    amount, box = box.cut_right(amount_width, 12)
    name, box = box.cut_left(NAME_WIDTH, 8)
    colour = {"+": theme.GOOD, "-": theme.BAD, "": theme.MUTED}[award.sign]
    pen.text(amount, award.sign + award.amount, size=30, colour=colour, bold=True, align="right")
    name = name.inset(0, 3)
    pen.text(name, award.name, size=23, bold=True, wrap=True, least=14, may_shorten=True)
    draw_made(pen, box, award)

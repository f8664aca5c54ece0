"""Who won, with what and how much, large enough to read from across the table."""

from collections.abc import Sequence

from dealerbox.present.view.model import HandView, ResultView
from ui.touch.components.cards import draw_cards, row_width
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.pen import Pen

MOST_WINNERS = 2  # side by side; any more go in the list of pots


def draw_winners(pen: Pen, box: Box, awards: Sequence[HandView]) -> None:
    """All the room goes to the one or two awards of a hand with a single pot."""
    for award, cell in zip(awards, box.columns(len(awards)), strict=True):
        pen.panel(cell, theme.FELT, radius=18, edge=theme.RAIL, edge_width=4)
        _draw_winner(pen, cell.inset(16, 8), award, 1.0 if len(awards) == 1 else 0.75)


def draw_headline(pen: Pen, box: Box, result: ResultView) -> None:
    """A band over the list of pots."""
    pen.panel(box, theme.FELT)
    box = box.inset(12, 2)
    room = box.w * (0.55 if result.winning_hand else 1)
    who, what = box.cut_left(min(room, pen.width(result.headline, 42, bold=True)), 18)
    pen.text(who, result.headline, size=42, colour=theme.GOLD, bold=True, may_shorten=True)
    pen.text(
        what, result.winning_hand, size=32, bold=True, align="right", wrap=True, may_shorten=True
    )


def _draw_winner(pen: Pen, box: Box, award: HandView, zoom: float) -> None:
    if award.cards:
        top, hand, cards, why = box.rows([30, 20, 34, 16], 2)
        width = min(cards.w, row_width(len(award.cards), cards.h))
        draw_cards(pen, cards.middle(width, cards.h), award.cards, align="centre")
    else:
        top, hand, why = box.inset(0, box.h * 0.1).rows([44, 32, 24], 2)
    _draw_name_and_amount(pen, top, award, min(top.h - 2, 72 * zoom))
    size = min(hand.h - 2, 48 * zoom)
    pen.text(hand, award.hand, size=size, bold=True, align="centre", wrap=True)
    pen.text(why, award.why, colour=theme.FELT_TEXT, align="centre", wrap=True, may_shorten=True)


def _draw_name_and_amount(pen: Pen, box: Box, award: HandView, size: float) -> None:
    won, gap = award.sign + award.amount, size / 3
    won_width = min(box.w * 0.45, pen.width(won, size, bold=True))
    both = pen.width(award.name, size, bold=True) + gap + won_width
    amount, name = box.middle(min(box.w, both), box.h).cut_right(won_width, gap)
    pen.text(name, award.name, size=size, colour=theme.GOLD, bold=True, may_shorten=True)
    pen.text(amount, won, size=size, colour=theme.GOOD, bold=True)

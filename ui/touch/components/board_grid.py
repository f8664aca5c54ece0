"""A board of several rows. Its cards lie on their sides, so that they stay big enough to read."""

from collections.abc import Sequence

from dealerbox.cards import JOKER, UNKNOWN
from dealerbox.present.view.model import CardView, View
from ui.touch.components.cards import draw_card
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.marks import Legend
from ui.touch.toolkit.pen import Pen

CELL_WIDTH, CELL_HEIGHT = 46, 42  # the most room that a card takes
NUMBER_WIDTH = 26  # beside a card, for its number


def board_rows(view: View) -> list[list[CardView]]:
    """Each board or, if the board is laid out, each row of it: for a place with one line's room."""
    if not view.places or not view.boards:
        return [list(board) for board in view.boards]
    placed = sorted(zip(view.places, view.boards[0], strict=False), key=lambda each: each[0])
    rows = sorted({row for (_, row), _ in placed})
    return [[card for (_, its_row), card in placed if its_row == row] for row in rows]


def grid_width(places: Sequence[tuple[int, int]], *, numbered: bool = False) -> float:
    each = CELL_WIDTH + NUMBER_WIDTH if numbered else CELL_WIDTH
    return each * (max(across for across, _ in places) / 2 + 1)


def draw_grid(
    pen: Pen,
    box: Box,
    cards: Sequence[CardView],
    places: Sequence[tuple[int, int]],
    *,
    numbered: bool = False,
) -> None:
    """`places` are as in `View.places`. There may be more of them than there are cards.

    With `numbered`, each card has the number beside it by which the game's rules name it.
    """
    columns, rows = (max(each) / 2 + 1 for each in zip(*places, strict=True))
    width = min(grid_width(places, numbered=numbered), box.w) / columns
    height = min(CELL_HEIGHT, box.h / rows)
    grid = box.middle(width * columns, height * rows)
    for number, (card, (across, down)) in enumerate(zip(cards, places, strict=False), 1):
        cell = Box(grid.x + across / 2 * width, grid.y + down / 2 * height, width, height)
        if numbered:
            label, cell = cell.cut_left(NUMBER_WIDTH - 2, 2)
            pen.text(label, str(number), size=14, colour=theme.GOLD, align="right")
        _draw_wide_card(pen, cell.inset(1.5), card, number)


def _draw_wide_card(pen: Pen, box: Box, card: CardView, number: int) -> None:
    if card.card in (UNKNOWN, JOKER):
        draw_card(pen, box, card, if_unknown=f"#{number}")
        return
    ink, read = theme.SUITS[card.card[1]], len(pen.legends)
    pen.panel(box, theme.CARD_WILD if card.wild else theme.CARD, radius=4)
    rank, suit = box.inset(1, 0).cut_left(box.w * 0.54, 0)
    label = card.card[0].replace("T", "10")
    pen.text(rank, label, size=min(24, box.h * 0.8), colour=ink, bold=True, align="centre", least=8)
    side = min(box.h * 0.7, suit.w - 1)
    pen.icon(suit.middle(side, side), card.card[1], ink)
    clipped = any(legend.clipped for legend in pen.legends[read:])
    pen.legends[read:] = [Legend(box, card.card, clipped)]

"""The main pot and the side pots as piles of chips, each with who can win it."""

from collections.abc import Sequence

from dealerbox.present.view.model import PotView
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.pen import Pen

NARROWEST, WIDEST = 118, 210
CHIP_COLOURS = tuple(map(theme.rgb, ("#ffc83d", "#6cb6ff", "#ff8a8a", "#c9a6ff")))
CHIPS_IN_A_PILE = 4


def draw_piles(pen: Pen, box: Box, pots: Sequence[PotView]) -> None:
    """Side by side. If they do not all fit, the last place says how many more there are."""
    places = min(len(pots), max(2, int(box.w // NARROWEST)))
    cells = box.middle(min(box.w, WIDEST * places), box.h).columns(places, 4)
    shown = pots if len(pots) == places else pots[: places - 1]
    for number, (pot, cell) in enumerate(zip(shown, cells, strict=False)):
        _draw_pile(pen, cell, pot, number)
    if more := len(pots) - len(shown):
        pen.panel(cells[-1], theme.INK)
        pen.text(cells[-1].inset(4), f"{more} more pots", size=17, bold=True, align="centre")


def draw_chips(pen: Pen, box: Box, number: int) -> None:
    """A stack of chips from the side. Each pot has a colour, by its number."""
    colour = CHIP_COLOURS[number % len(CHIP_COLOURS)]
    for place, chip in enumerate(box.rows(CHIPS_IN_A_PILE, 1.5)):
        pen.panel(chip.moved(1 if place % 2 else -1, 0), colour, radius=chip.h / 2)


def _draw_pile(pen: Pen, box: Box, pot: PotView, number: int) -> None:
    pen.panel(box, theme.INK)
    top, players = box.inset(7, 3).cut_top(box.h * 0.52, 0)
    chips, top = top.cut_left(18, 6)
    draw_chips(pen, chips.middle(18, 20), number)
    amount, name = top.cut_left(min(top.w, pen.width(pot.amount, 23, bold=True)), 7)
    pen.text(amount, pot.amount, size=23, bold=True, least=9)
    if pen.width(pot.name, 10) <= name.w:
        pen.text(name, pot.name, size=15, colour=theme.MUTED, least=10)
    pen.text(players, pot.players, size=15, colour=theme.FELT_TEXT, least=11, may_shorten=True)

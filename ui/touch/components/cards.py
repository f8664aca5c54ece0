"""Playing cards, in four colours. A crowded hand gets narrower cards, so that none is covered."""

from collections.abc import Hashable, Sequence
from itertools import zip_longest

from dealerbox.cards import JOKER, UNKNOWN, Card
from dealerbox.present.view.model import CardView
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.marks import Legend
from ui.touch.toolkit.pen import Align, Pen

SHAPE = 0.72  # width to height
BACK_SHARE = 0.3  # of a face's width, for a back that only has to be counted


def draw_card(
    pen: Pen, box: Box, card: CardView | Card, *, dim: bool = False, if_unknown: str = "?"
) -> None:
    """`if_unknown` is written on a card that is face up, but has not been entered."""
    card = CardView(card) if isinstance(card, str) else card
    radius, read = min(box.h / 9, box.w / 3), len(pen.legends)
    if not card.up:
        _draw_back(pen, box, radius)
    elif card.card == UNKNOWN:
        pen.panel(box, theme.mix(theme.CARD, theme.CARD_BACK, 0.3), radius=radius)
        pen.text(
            box, if_unknown, size=box.h * 0.45, colour=theme.CARD_BACK, align="centre", least=8
        )
    else:
        _draw_face(pen, box, card, radius, dim)
    clipped = any(legend.clipped for legend in pen.legends[read:])
    pen.legends[read:] = [Legend(box, card.card, clipped)]


def draw_cards(
    pen: Pen,
    box: Box,
    cards: Sequence[CardView | Card],
    *,
    align: Align = "left",
    thin_backs: bool = False,
    dealt: tuple[Hashable, tuple[float, float]] | None = None,
) -> None:
    """A row as tall as the box. `dealt` names the hand and the spot that new cards come from."""
    views = [CardView(card) if isinstance(card, str) else card for card in cards]
    shares = [BACK_SHARE if thin_backs and not view.up else 1 for view in views]
    gap = max(1.5, box.h / 20)
    width = min(box.w, sum(shares) * box.h * SHAPE + gap * (len(views) - 1))
    x = box.x + (box.w - width) * {"left": 0, "centre": 0.5, "right": 1}[align]
    cells = Box(x, box.y, width, box.h).columns(shares, gap)
    first, marks_by_card = len(pen.marks), []
    for place, (view, cell) in enumerate(zip(views, cells, strict=True)):
        if dealt is None:
            draw_card(pen, cell, view)
        else:
            hand, (x, y) = dealt
            # Backs are sorted before faces, so a card is known by its place among its own kind.
            key = (hand, view.up, sum(other.up == view.up for other in views[:place]))
            with pen.sliding(key, x - cell.x, y - cell.y):
                draw_card(pen, cell, view)
        marks_by_card.append(pen.marks[first:])
        del pen.marks[first:]
    # The cards do not overlap, so the row can be painted a layer at a time, with like marks next to
    # each other. Each change of colour or texture costs the graphics driver time and memory.
    pen.marks += [mark for layer in zip_longest(*marks_by_card) for mark in layer if mark]


def row_width(count: int, height: float) -> float:
    """What so many cards take when they are not crowded."""
    return count * (height * SHAPE + max(1.5, height / 20))


def _draw_back(pen: Pen, box: Box, radius: float) -> None:
    pale = theme.mix(theme.CARD_BACK, theme.CARD, 0.3)
    pen.panel(box, theme.CARD_BACK, radius=radius, edge=pale, edge_width=1)
    if box.w > box.h * 0.4:
        pen.icon(box.inset(box.w * 0.24), "chip", pale)


def _draw_face(pen: Pen, box: Box, card: CardView, radius: float, dim: bool) -> None:
    joker = card.card == JOKER
    paper = theme.CARD_WILD if card.wild else theme.CARD
    ink = theme.WILD if joker else theme.SUITS[card.card[1]]
    if dim:
        paper, ink = theme.PANEL, theme.mix(theme.FAINT, theme.PANEL, 0.4)
    edge = theme.mix(theme.WILD, theme.CARD, 0.3) if card.wild else None
    pen.panel(box, paper, radius=radius, edge=edge)
    rank, suit = box.inset(0, box.h * 0.05).cut_top(box.h * 0.5, 0)
    label = "Jk" if joker else card.card[0].replace("T", "10")
    pen.text(rank, label, size=box.h * 0.5, colour=ink, bold=True, align="centre", least=7)
    side = min(box.h * 0.36, box.w - 3)
    pen.icon(suit.middle(side, side), "star" if joker else card.card[1], ink)

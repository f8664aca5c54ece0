"""One seat of the table: its plate, its cards, and the bubble that says what it last did."""

from collections.abc import Hashable

from dealerbox.table.actions import SeatControls
from dealerbox.view.model import SeatView
from ui.touch import theme
from ui.touch.box import Box
from ui.touch.cards import draw_cards
from ui.touch.pen import Pen

BUBBLE = 22


def draw_seat(
    pen: Pen,
    box: Box,
    seat: SeatView,
    controls: SeatControls,
    dealt: tuple[Hashable, tuple[float, float]] | None,
) -> None:
    playing = seat.status == "in"
    fill = theme.RAISED if playing else theme.mix(theme.PANEL, theme.BACKGROUND, 0.4)
    ink = theme.TEXT if playing else theme.FAINT
    if seat.to_act:
        fill, ink = theme.GOLD, theme.INK
    pen.panel(box, fill)
    heading, below = box.inset(7, 4).cut_top(22, 1)
    if seat.cards or seat.note:
        _draw_heading(pen, heading, seat, ink)
    else:
        pen.text(heading, seat.name, size=19, colour=ink, bold=True, least=14, may_shorten=True)
    if controls.fold:
        fold, _ = box.cut_right(theme.TOUCH)[0].cut_bottom(theme.TOUCH)
        box, below = box.cut_right(theme.TOUCH, 0)[1], below.cut_right(theme.TOUCH - 5, 0)[1]
        face = Box(fold.x + 2, below.y + 2, fold.w - 6, below.h - 3)
        pen.panel(face, theme.TONES["fold"], radius=7)
        pen.text(face.inset(2), controls.fold.label, size=14, bold=True, align="centre")
        pen.target(fold, f"{controls.fold.label} {seat.name}", controls.fold.action)
    if controls.tap is not None:
        pen.target(box, seat.name, controls.tap, detail="seat")
    if seat.cards:
        thin = len(seat.cards) > 2 and (any(c.up for c in seat.cards) or len(seat.cards) > 5)
        draw_cards(pen, below.cut_bottom(1, 0)[1], seat.cards, thin_backs=thin, dealt=dealt)
    elif seat.note:
        pen.text(below, seat.note, size=15, colour=ink)
    else:
        pen.text(below, seat.stack, size=24, colour=ink)


def draw_bubble(pen: Pen, strip: Box, seat: SeatView, key: Hashable, down: float) -> None:
    """In the strip beside the plate, with the dealer's button at its end."""
    if seat.dealer:
        button, strip = strip.cut_left(BUBBLE, 3)
        pen.panel(button, theme.CARD, radius=BUBBLE)
        pen.text(button, "D", size=15, colour=theme.INK, bold=True, align="centre")
    if seat.bubble:
        pill = strip.middle(min(strip.w, pen.width(seat.bubble, 15, bold=True) + 20), BUBBLE)
        with pen.sliding((key, seat.bubble), 0, down):
            pen.panel(pill, theme.INK, radius=BUBBLE, edge=theme.FELT_TEXT, edge_width=1)
            pen.text(pill.inset(6, 1), seat.bubble, size=15, bold=True, align="centre", least=10)


def _draw_heading(pen: Pen, box: Box, seat: SeatView, ink: theme.Colour) -> None:
    stack, name = box.cut_right(min(box.w * 0.58, pen.width(seat.stack, 17)), 5)
    pen.text(name, seat.name, size=18, colour=ink, bold=True, least=14, may_shorten=True)
    pen.text(stack, seat.stack, size=17, colour=ink, align="right", least=10)

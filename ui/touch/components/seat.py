"""One seat of the table: its plate, its cards, and the bubble that says what it last did."""

from collections.abc import Hashable

from dealerbox.present.controls.actions import Button, SeatControls
from dealerbox.present.view.model import SeatView
from ui.touch.components.cards import draw_cards
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.pen import Align, Pen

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
    if seat.provisional:
        pen.dashes(box.inset(-1), theme.INK if seat.to_act else theme.TEXT)
    heading, below = box.inset(7, 4).cut_top(22, 1)
    all_down = not any(card.up for card in seat.cards)
    crowded = pen.width(seat.stack, 14) > heading.w * 0.55
    stack_below = all_down and not seat.note and (crowded or not seat.cards)
    if stack_below:
        _draw_name(pen, heading, seat, ink, "left" if seat.cards else "centre")
    else:
        stack, name = heading.cut_right(min(heading.w * 0.55, pen.width(seat.stack, 17)), 5)
        _draw_name(pen, name, seat, ink, "left")
        pen.text(stack, seat.stack, size=17, colour=ink, align="right", least=9)
    if controls.small:
        corner, _ = box.cut_right(theme.TOUCH)[0].cut_bottom(theme.TOUCH)
        box, below = box.cut_right(theme.TOUCH, 0)[1], below.cut_right(theme.TOUCH - 5, 0)[1]
        _draw_small_button(pen, corner, controls.small, seat.name)
    if controls.tap is not None:
        pen.target(box, seat.name, controls.tap, detail="seat")
    if stack_below and seat.cards:
        stack, below = below.cut_top(17, 1)
        pen.text(stack, seat.stack, size=17, colour=ink, least=9)
    if seat.cards:
        thin = len(seat.cards) > (5 if all_down else 2)
        draw_cards(pen, below.cut_bottom(1, 0)[1], seat.cards, thin_backs=thin, dealt=dealt)
    elif seat.note:
        pen.text(below, seat.note, size=15, colour=ink)
    else:
        pen.text(below, seat.stack, size=24, colour=ink, align="centre")


def draw_bubble(pen: Pen, strip: Box, seat: SeatView, key: Hashable, down: float) -> None:
    """In the strip beside the plate, with the dealer's button at its end."""
    if seat.dealer:
        button, strip = strip.cut_left(BUBBLE, 3)
        draw_dealer_button(pen, button)
    if seat.bubble:
        pill = strip.middle(min(strip.w, pen.width(seat.bubble, 15, bold=True) + 20), BUBBLE)
        with pen.sliding((key, seat.bubble), 0, down):
            edge = None if seat.provisional else theme.FELT_TEXT
            pen.panel(pill, theme.INK, radius=BUBBLE, edge=edge, edge_width=1)
            if seat.provisional:
                pen.dashes(pill, theme.TEXT, radius=BUBBLE, width=2)
            pen.text(pill.inset(6, 1), seat.bubble, size=15, bold=True, align="centre", least=10)


def draw_small_seat(pen: Pen, box: Box, seat: SeatView) -> None:
    """Between hands, where there is no room for the table: a name and a stack."""
    ink = theme.TEXT if seat.status == "in" else theme.FAINT
    pen.panel(box, theme.RAISED if seat.status == "in" else theme.PANEL)
    name, stack = box.inset(4, 3).rows(2, 0)
    if seat.dealer:
        button, name = name.cut_left(name.h, 2)
        draw_dealer_button(pen, button)
    _draw_name(pen, name, seat, ink, "centre")
    words = seat.note or seat.stack
    pen.text(stack, words, size=16, colour=ink, align="centre", least=9, may_shorten=True)


def draw_dealer_button(pen: Pen, box: Box) -> None:
    pen.panel(box, theme.CARD, radius=box.h)
    pen.text(box, "D", size=15, colour=theme.INK, bold=True, align="centre")


def _draw_name(pen: Pen, box: Box, seat: SeatView, ink: theme.Colour, align: Align) -> None:
    pen.text(box, seat.name, colour=ink, bold=True, align=align, least=14, may_shorten=True)


def _draw_small_button(pen: Pen, box: Box, button: Button, name: str) -> None:
    """It looks smaller than the corner that answers to it."""
    face = Box(box.x + 2, box.bottom - 40, box.w - 7, 35)
    colour = theme.TONES[button.tone]
    pen.panel(face, theme.mix(colour, theme.PANEL, 0.55), radius=7, edge=colour)
    pen.text(face.inset(3), button.label, size=14, bold=True, align="centre")
    pen.target(box, f"{button.label} {name}", button.action)

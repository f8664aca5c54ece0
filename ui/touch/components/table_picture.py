"""Draws any view as a table: seats clockwise from the left, and in the middle what matters now."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN
from dealerbox.present.controls.actions import Menu, SeatControls
from dealerbox.present.view.model import View
from dealerbox.present.view.provisional import pot_figure
from ui.touch.components.board_grid import draw_grid, grid_width
from ui.touch.components.cards import SHAPE, draw_card, draw_cards, row_width
from ui.touch.components.piles import draw_piles
from ui.touch.components.question import draw_question
from ui.touch.components.seat import BUBBLE, draw_bubble, draw_seat, draw_small_seat
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.pen import Pen

SEAT_WIDTH, SEAT_HEIGHT = 172, 70
MIDDLE_HEIGHT = 128  # what the middle is designed for; with more room it grows a little
PILES_HEIGHT, WINNER_SIZE = 44, 68
SHARE_BESIDE_A_QUESTION = 0.75  # of their usual size, for the pot and the board
CROSS = ((1, 0), (2, 1), (1, 2), (0, 1), (1, 1))


def draw_table(
    pen: Pen,
    box: Box,
    view: View,
    seats: Mapping[int, SeatControls] | None = None,
    *,
    payer: int | None = None,
    on_player: Callable[[str], OnTap] | None = None,
    question: Menu | None = None,
) -> None:
    """Needs about 780 by 300 for twelve seats. `seats` says what a tap does, by chair.

    If `payer` is a chair, a chip slides from there to the pot. Where no seat has controls,
    `on_player` may be given the name on the one that is tapped. A `question` takes the place of the
    prompt.
    """
    felt = box.inset(36, 22)
    pen.panel(felt, theme.RAIL, radius=felt.h)
    pen.panel(felt.inset(8), theme.FELT, radius=felt.h)
    places, middle = seat_places(box, len(view.seats))
    source = middle.centre
    for seat, place in zip(view.seats, places, strict=True):
        key = (view.hand_number, seat.chair)
        controls = (seats or {}).get(seat.chair, SeatControls())
        draw_seat(pen, place, seat, controls, (key, middle.centre) if view.hand_number else None)
        if on_player:
            pen.target(place, seat.name, partial(on_player, seat.name), detail="seat")
        above = place.bottom > box.bottom - 1
        strip = Box(place.x, place.y - BUBBLE + 2 if above else place.bottom - 2, place.w, BUBBLE)
        draw_bubble(pen, strip.inset(4, 0), seat, (key, view.street), 20 if above else -20)
        source = place.centre if seat.chair == payer else source
    _draw_middle(pen, middle, view, source, question)
    if (view.side_pots or view.notice) and not question:
        pots = [f"{p.name}: {pot_figure(view, p.amount)}, for {p.players}." for p in view.side_pots]
        words = "\n".join(filter(None, [view.notice, *pots, view.limits, view.reason]))
        pen.target(middle, "In full", Menu(view.prompt, (), words))


def draw_seat_row(pen: Pen, row: Box, view: View, on_player: Callable[[str], OnTap]) -> None:
    """The seats alone, side by side in the order of play."""
    row = row.middle(min(row.w, SEAT_WIDTH * len(view.seats)), row.h)
    for seat, cell in zip(view.seats, row.columns(len(view.seats), 4), strict=True):
        draw_small_seat(pen, cell, seat)
        pen.target(cell, seat.name, partial(on_player, seat.name), detail="seat")


def seat_places(box: Box, count: int) -> tuple[list[Box], Box]:
    """A plate for each seat, and the room that they leave in the middle."""
    top, bottom = max(0, count - 1) // 2, max(0, count - 2) // 2
    width = min(SEAT_WIDTH, box.w / 4.4, (box.w + theme.GAP) / max(1, top) - theme.GAP)

    def row(seats: int, y: float) -> list[Box]:
        step = min(width + 28, (box.w - width) / max(1, seats - 1))
        left = box.x + (box.w - width - step * (seats - 1)) / 2
        return [Box(left + n * step, y, width, SEAT_HEIGHT) for n in range(seats)]

    y = box.y + (box.h - SEAT_HEIGHT) / 2
    left, right = (Box(x, y, width, SEAT_HEIGHT) for x in (box.x, box.right - width))
    places = [left, *row(top, box.y), right, *reversed(row(bottom, box.bottom - SEAT_HEIGHT))]
    taken = SEAT_HEIGHT + BUBBLE - 1
    _, middle = box.inset(width + 8, 0).cut_top(taken if top else 44, 0)
    return places[:count], middle.cut_bottom(taken if bottom else 44, 0)[1]


def _draw_middle(
    pen: Pen, box: Box, view: View, source: tuple[float, float], question: Menu | None
) -> None:
    zoom = min(1.25, box.h / MIDDLE_HEIGHT)
    box = box.middle(box.w, MIDDLE_HEIGHT * zoom)
    if question:
        rest = _draw_boards_and_pot(pen, box, view, zoom * SHARE_BESIDE_A_QUESTION, source)
        draw_question(pen, rest, question)
        return
    if view.provisional:
        pen.dashes(box, theme.FELT_TEXT, radius=18, width=2)
        box, zoom = box.inset(8, 4 * zoom), zoom * (MIDDLE_HEIGHT - 8) / MIDDLE_HEIGHT
    # Piles and a notice fit together only in place of the total, and of a board that says nothing.
    board_matters = any(card.card != UNKNOWN for board in view.boards for card in board)
    if view.side_pots and view.notice and not board_matters:
        _draw_prompt(
            pen, _draw_side_pots(pen, box, view, zoom), view.prompt, _notes(view), 32 * zoom
        )
        return
    box = _draw_boards_and_pot(pen, box, view, zoom, source)
    if view.side_pots and not view.notice:
        _draw_prompt(pen, _draw_side_pots(pen, box, view, zoom), view.prompt, [], 32 * zoom)
        return
    notes, size = _notes(view), 32 * zoom
    if view.result and view.result.headline and not view.pot:
        size = WINNER_SIZE * zoom
    elif not (view.pot or view.boards):
        box = box.middle(box.w, min(box.h, (46 + 40 * len(notes)) * zoom))
    _draw_prompt(pen, box, view.prompt, notes, size)


def _draw_side_pots(pen: Pen, box: Box, view: View, zoom: float) -> Box:
    """At the foot of the box. Returns the room that is left above."""
    piles, box = box.cut_bottom(PILES_HEIGHT * zoom, 0)
    marked = [replace(pot, amount=pot_figure(view, pot.amount)) for pot in view.side_pots]
    draw_piles(pen, piles, marked)
    return box


def _draw_boards_and_pot(
    pen: Pen, box: Box, view: View, zoom: float, source: tuple[float, float]
) -> Box:
    """Returns the room that is left for words."""
    beside = view.cross or len(view.boards) > 1 or bool(view.places)
    if view.places:
        boards, box = box.cut_left(min(box.w * 0.56, grid_width(view.places)), 6)
        draw_grid(pen, boards, view.boards[0], view.places)
    elif beside:
        boards, box = box.cut_left(box.h * 0.8 if view.cross else box.w * 0.36, 10)
        (_draw_cross if view.cross else _draw_boards)(pen, boards, view)
    if view.boards and not beside:
        row, box = box.cut_top(52 * zoom, 2)
        width = min(row.w * 0.62, row_width(len(view.boards[0]), row.h))
        pot_width = pen.width(_pot_words(view), 32 * zoom, bold=True) + 50 if view.pot else 0
        both = width + pot_width
        board, pot = row.middle(min(row.w, both), row.h).cut_right(width, 14)
        dealt = (view.hand_number, box.centre) if view.hand_number else None
        draw_cards(pen, board, view.boards[0], dealt=dealt)
        _draw_pot(pen, pot, view, zoom, source)
    elif view.pot:
        pot, box = box.cut_top(44 * zoom, 2)
        _draw_pot(pen, pot, view, zoom, source)
    return box


def _draw_prompt(
    pen: Pen, box: Box, words: str, notes: list[tuple[str, theme.Colour]], size: float
) -> None:
    prompt, box = box.cut_top(min(box.h, size * (1.125 if notes else 1.44)), 0)
    pen.text(
        prompt,
        words,
        size=size,
        colour=theme.GOLD,
        bold=True,
        align="centre",
        wrap=True,
        least=14,
        may_shorten=True,
    )
    for (text, colour), row in zip(notes, box.rows(len(notes), 0), strict=True):
        pen.text(
            row,
            text,
            size=min(20, size / 2),
            colour=colour,
            align="centre",
            wrap=True,
            may_shorten=True,
        )


def _notes(view: View) -> list[tuple[str, theme.Colour]]:
    """At most two lines under the prompt, the most pressing first. A tap shows them all."""
    if view.notice:
        return [(view.notice, theme.TEXT)]
    notes = [(view.limits, theme.TEXT), (view.reason, theme.FELT_TEXT)]
    return [note for note in notes if note[0]]


def _pot_words(view: View) -> str:
    return f"Pot {pot_figure(view, view.pot)}"


def _draw_pot(pen: Pen, box: Box, view: View, zoom: float, source: tuple[float, float]) -> None:
    if not view.pot:
        return
    text, size = _pot_words(view), 32 * zoom
    width = min(box.w, pen.width(text, size, bold=True) + 32)
    chip, figure = box.middle(width, box.h).cut_left(24, 8)
    pen.text(figure, text, size=size, bold=True, wrap=True)
    with pen.sliding((view.hand_number, view.pot), source[0] - chip.x, source[1] - chip.y):
        pen.icon(chip, "chip", theme.GOLD)


def _draw_boards(pen: Pen, box: Box, view: View) -> None:
    rows = box.middle(box.w, min(box.h, 50 * len(view.boards))).rows(len(view.boards))
    for board, row in zip(view.boards, rows, strict=True):
        draw_cards(pen, row, board)


def _draw_cross(pen: Pen, box: Box, view: View) -> None:
    cells = box.middle(box.h * SHAPE + 2, box.h).grid(3, 3, 2)
    for card, (column, row) in zip(view.boards[0], CROSS, strict=True):
        draw_card(pen, cells[3 * row + column], card)

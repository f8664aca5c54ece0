"""A sketch of a table from above, with the dealer at the top, beside its numbered etiquette."""

from collections import Counter
from itertools import pairwise
from math import atan2, cos, sin
from typing import TypeAlias

from dealerbox.present.pages.etiquette import Etiquette, Place
from dealerbox.present.view.model import CardView
from ui.touch.components.cards import draw_cards
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.pen import Pen

Point: TypeAlias = tuple[float, float]

WIDTH, HEIGHT = 430, 250  # of the sketch. With more room, the places lie further apart.
BADGE = 24
ARROW_HEAD = 9
# Each place's label, and where it lies. No two arrows between these cross.
PLACES: dict[Place, tuple[str, Box]] = {
    "screen": ("Screen", Box(32, 42, 76, 44)),
    "deck": ("Dealer", Box(141, 16, 92, 36)),
    "board": ("Board", Box(282, 28, 112, 62)),
    "muck": ("Muck", Box(22, 164, 66, 46)),
    "reader": ("Reader", Box(141, 96, 92, 46)),
    "pot": ("Pot", Box(256, 112, 84, 28)),
    "seat": ("Seat", Box(132, 188, 110, 46)),
    "pad": ("Pad", Box(256, 188, 84, 46)),
    "button": ("Button", Box(348, 160, 62, 46)),
}
_BACK = CardView("??", up=False)
_CARDS: dict[Place, tuple[CardView, ...]] = {
    "deck": (_BACK,),
    "reader": (CardView("Kh"),),
    "seat": (_BACK, CardView("Kh")),
    "board": (CardView("As"), CardView("9d"), CardView("4c")),
}


def draw_etiquette(pen: Pen, box: Box, etiquette: Etiquette) -> None:
    sketch, captions = box.cut_left(max(WIDTH, box.w * 0.55), 14)
    _draw_sketch(pen, sketch, etiquette)
    size = 17 if box.h < 300 else 20
    rows = captions.rows(len(etiquette.captions), 2)
    for number, (caption, row) in enumerate(zip(etiquette.captions, rows, strict=True), 1):
        badge, words = row.cut_left(BADGE, 9)
        _draw_badge(pen, badge.centre, number)
        pen.text(words, caption.text, size=size, wrap=True)


def _draw_sketch(pen: Pen, box: Box, etiquette: Etiquette) -> None:
    pen.panel(box, theme.RAIL, radius=64)
    pen.panel(box.inset(7), theme.FELT, radius=57)
    used = etiquette.sensed.union(*(caption.route for caption in etiquette.captions))
    boxes = {place: _spread(at, box) for place, (_, at) in PLACES.items() if place in used}
    for place, at in boxes.items():
        _draw_place(pen, at, place, sensed=place in etiquette.sensed)
    legs = {leg for caption in etiquette.captions for leg in pairwise(caption.route)}
    badges_at: Counter[Place] = Counter()
    for number, caption in enumerate(etiquette.captions, 1):
        for start, end in pairwise(caption.route):
            aside = 24 if (end, start) in legs else 0  # there and back must not lie on one line
            _draw_arrow(pen, boxes[start], boxes[end], number, aside)
        if len(caption.route) == 1:
            (place,) = caption.route
            x = boxes[place].x + BADGE / 2 + badges_at[place] * (BADGE + 2)
            _draw_badge(pen, (x, boxes[place].bottom + BADGE / 2 - 4), number)
            badges_at[place] += 1


def _spread(at: Box, sketch: Box) -> Box:
    """Where a place lies in a sketch of this size."""
    x, y = at.centre
    centre = Box(sketch.x + x * sketch.w / WIDTH, sketch.y + y * sketch.h / HEIGHT, 0, 0)
    return centre.middle(at.w, at.h)


def _draw_place(pen: Pen, box: Box, place: Place, *, sensed: bool) -> None:
    """A place with a sensor is outlined. Any other is just things lying on the felt."""
    if sensed:
        pen.panel(box, theme.mix(theme.FELT, theme.BACKGROUND, 0.5), edge=theme.FELT_TEXT)
    elif place == "screen":
        pen.panel(box, theme.PANEL, radius=5, edge=theme.INK, edge_width=4)
    label, cards = box.inset(6, 4), _CARDS.get(place, ())
    if place == "board":
        row, label = label.cut_top(label.h - 19, 1)
        draw_cards(pen, row.inset(0, 1), cards, align="centre")
    elif cards:
        row, label = label.cut_left(24 * len(cards), 3)
        draw_cards(pen, row.middle(row.w, 32), cards, align="centre")
    elif place in ("pad", "pot"):
        chip, label = label.cut_left(24, 2)
        pen.icon(chip, "chip", theme.TEXT)
    pen.text(label, PLACES[place][0], size=16, bold=True, align="centre")


def _draw_arrow(pen: Pen, start: Box, end: Box, number: int, aside: float) -> None:
    """From edge to edge, with its number beside it. `aside` moves it to its own right."""
    angle = atan2(end.centre[1] - start.centre[1], end.centre[0] - start.centre[0])
    right = (-sin(angle), cos(angle))
    tail = _moved(_edge(start, angle, 1), right, aside)
    tip = _moved(_edge(end, angle, -1), right, aside)
    barbs = [
        _moved(tip, (cos(angle + turn), sin(angle + turn)), -ARROW_HEAD) for turn in (-0.6, 0.6)
    ]
    pen.line((tail, tip), theme.GOLD, 3)
    for barb in barbs:
        pen.line((barb, tip), theme.GOLD, 3)
    middle = ((tail[0] + tip[0]) / 2, (tail[1] + tip[1]) / 2)
    _draw_badge(pen, _moved(middle, right, BADGE / 2 + 6), number)


def _edge(box: Box, angle: float, way: int) -> Point:
    """Where a line from the centre leaves the box: along the angle, or if `way` is -1, back."""
    across, down = way * cos(angle), way * sin(angle)
    share = max(abs(across) / (box.w / 2 + 4), abs(down) / (box.h / 2 + 4))
    return _moved(box.centre, (across, down), 1 / share)


def _moved(point: Point, direction: Point, distance: float) -> Point:
    return point[0] + direction[0] * distance, point[1] + direction[1] * distance


def _draw_badge(pen: Pen, centre: Point, number: int) -> None:
    box = Box(*centre, 0, 0).middle(BADGE, BADGE)
    pen.panel(box, theme.GOLD, radius=BADGE)
    pen.text(box, str(number), size=16, colour=theme.INK, bold=True, align="centre")

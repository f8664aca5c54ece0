"""Turns marks into Kivy's canvas instructions, on whole pixels so that edges stay sharp.

A mark that was there last time keeps its instructions, and if none changed nothing is redrawn.
"""

from collections import deque
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any

from kivy.graphics import (
    BorderImage,
    Color,
    InstructionGroup,
    PopMatrix,
    PushMatrix,
    Rectangle,
    SmoothLine,
    Translate,
)

from ui.touch.toolkit import lettering
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.marks import Dashes, Fill, Icon, Letters, Mark, Slide, Stroke
from ui.touch.toolkit.shapes import corners_texture, dashes_texture, shape_texture

NUDGE = 0.01  # so that edges which fall on a half pixel all round the same way
SLIDE_S = 0.22
REMEMBERED_SLIDES = 400  # more than one hand has, so that nothing arrives twice


class Painter:
    def __init__(self, canvas: Any) -> None:
        self._canvas = canvas
        self._scale, self._height_px = 1.0, 0
        self._marks: Sequence[Mark] = ()
        self._groups: dict[Mark, Any] = {}
        self._arrived: deque[Hashable] = deque(maxlen=REMEMBERED_SLIDES)
        self._sliding: dict[Slide, tuple[float, list[Any]]] = {}

    def paint(self, marks: Sequence[Mark], scale: float, height_px: int, now: float) -> None:
        resized = (scale, height_px) != (self._scale, self._height_px)
        if marks == self._marks and not resized:
            return
        self._scale, self._height_px, self._marks = scale, height_px, marks
        old, self._groups = self._groups, {}
        self._canvas.clear()
        for mark in dict.fromkeys(marks):
            kept = None if resized else old.pop(mark, None)
            self._groups[mark] = kept or self._group(mark, now)
            self._canvas.add(self._groups[mark])
        for group in old.values():
            group.clear()  # a group and its parts hold each other, and so their textures

    def advance(self, now: float) -> bool:
        """Move whatever is sliding, and say whether anything still is."""
        for slide, (began, shifts) in list(self._sliding.items()):
            left = max(0, 1 - (now - began) / SLIDE_S) ** 3 * self._scale
            for shift in shifts:
                shift.xy = (slide.across * left, -slide.down * left)
            if not left:
                del self._sliding[slide]
        return bool(self._sliding)

    def _group(self, mark: Mark, now: float) -> Any:
        instruction = self._instruction(mark)
        if not isinstance(mark, Stroke):
            # Each picture is made at its drawn size, or stretched only where it is solid, so
            # blending its neighbouring pixels gains nothing. With no graphics chip, that blending
            # takes over a quarter of the time spent on a frame's pixels.
            instruction.texture.min_filter = instruction.texture.mag_filter = "nearest"
        parts = [Color(*mark.colour), instruction]
        slide = mark.slide
        if slide and slide.key not in self._arrived:
            self._arrived.append(slide.key)
            self._sliding[slide] = (now, [])
        if slide in self._sliding:
            shift = Translate()
            self._sliding[slide][1].append(shift)
            parts = [PushMatrix(), shift, *parts, PopMatrix()]
        group = InstructionGroup()
        for part in parts:
            group.add(part)
        return group

    def _instruction(self, mark: Mark) -> Any:
        scale = self._scale
        match mark:
            case Fill():
                pos, size = self._pixels(mark.box)
                radius = min(round(mark.radius * scale), min(size) // 2)
                if radius < 1:
                    return Rectangle(pos=pos, size=size)
                return BorderImage(
                    texture=_corners(radius), pos=pos, size=size, border=[radius] * 4
                )
            case Letters():
                texture = _label(mark.text, mark.size_px, mark.bold).texture
                y = self._height_px - round(mark.y * scale + texture.height / 2)
                return Rectangle(texture=texture, pos=(round(mark.x * scale), y), size=texture.size)
            case Icon():
                side = max(1, round(mark.box.w * scale))
                pos, _ = self._pixels(mark.box)
                return Rectangle(texture=_shape(mark.shape, side), pos=pos, size=(side, side))
            case Dashes():
                pos, size = self._pixels(mark.box)
                texture = _dashes(size, round(mark.radius * scale), round(mark.width * scale))
                return Rectangle(texture=texture, pos=pos, size=size)
            case Stroke():
                points = [(x * scale, self._height_px - y * scale) for x, y in mark.points]
                return SmoothLine(points=points, width=mark.width * scale / 2)

    def _pixels(self, box: Box) -> tuple[tuple[int, int], tuple[int, int]]:
        left, top, right, bottom = (
            round(edge * self._scale + NUDGE) for edge in (box.x, box.y, box.right, box.bottom)
        )
        return (left, self._height_px - bottom), (right - left, bottom - top)


@lru_cache(maxsize=128)  # beyond those on the screen, which their instructions keep
def _label(text: str, size_px: int, bold: bool) -> Any:
    label = lettering.label(text, size_px, bold)
    label.refresh()
    return label


_corners = lru_cache(maxsize=64)(corners_texture)
_dashes = lru_cache(maxsize=32)(dashes_texture)
_shape = lru_cache(maxsize=256)(shape_texture)

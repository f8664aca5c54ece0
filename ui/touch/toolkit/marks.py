"""What a pen leaves behind. Marks are values, so the painter can tell which of them are new."""

from collections.abc import Hashable
from typing import TypeAlias

from msgspec import Struct

from ui.touch.toolkit.box import Box
from ui.touch.toolkit.theme import Colour


class Slide(Struct, frozen=True):
    """Marks arrive from this far away, the first time that their key is seen."""

    key: Hashable
    across: float
    down: float


class Fill(Struct, frozen=True):
    box: Box
    colour: Colour
    radius: float
    slide: Slide | None = None


class Letters(Struct, frozen=True):
    """One line of text, from `x`, with its middle at `y`."""

    x: float
    y: float
    text: str
    size_px: int
    bold: bool
    colour: Colour
    slide: Slide | None = None


class Icon(Struct, frozen=True):
    box: Box
    shape: str
    colour: Colour
    slide: Slide | None = None


class Stroke(Struct, frozen=True):
    points: tuple[tuple[float, float], ...]
    colour: Colour
    width: float
    slide: Slide | None = None


class Dashes(Struct, frozen=True):
    """A dashed outline, just inside the box."""

    box: Box
    colour: Colour
    radius: float
    width: float
    slide: Slide | None = None


Mark: TypeAlias = Fill | Letters | Icon | Stroke | Dashes


class Legend(Struct, frozen=True):
    """Something to be read, a text or a card, and the room that it really takes."""

    box: Box
    text: str
    clipped: bool = False

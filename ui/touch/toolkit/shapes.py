"""Suits, icons, corners and dashes, as white SVG pictures that the painter then colours.

Each is rendered at the very size that it is drawn at, so its edges are smooth on any screen.
"""

from io import BytesIO
from math import tau
from typing import Any

from kivy.core.image.img_sdl2 import ImageLoaderSDL2


def _filled(path: str) -> str:
    return f'<path fill="white" d="{path}"/>'


def _stroked(path: str, width: int = 13) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path fill="none" stroke="white" stroke-width="{width}" {ends} d="{path}"/>'


def _disc(x: float, y: float, radius: float) -> str:
    return f'<circle fill="white" cx="{x}" cy="{y}" r="{radius}"/>'


_STEM = _filled("M47 50 H53 L56 84 L68 100 H32 L44 84 Z")
_HEART = _filled("M50 98 L7.8 46.1 A25 25 0 1 1 50 20.2 A25 25 0 1 1 92.2 46.1 Z")
_CHIP_EDGE_SPOT = _filled("M99.4 57.8 A50 50 0 0 1 81.5 88.9 L71.4 76.4 A34 34 0 0 0 83.6 55.3 Z")

# Each is drawn in a square of 100 by 100. A suit goes by its letter.
SHAPES = {
    "c": _disc(50, 24, 23) + _disc(24, 59, 23) + _disc(76, 59, 23) + _disc(50, 52, 13) + _STEM,
    "d": _filled("M50 0 L91 50 L50 100 L9 50 Z"),
    "h": _HEART,
    "s": f'<g transform="translate(0 86) scale(1 -0.88)">{_HEART}</g>{_STEM}',
    "star": _filled("M50 3 L63 37 L99 39 L71 62 L81 97 L50 77 L19 97 L29 62 L1 39 L37 37 Z"),
    "menu": _stroked("M7 20 H93 M7 50 H93 M7 80 H93"),
    "back": _stroked("M66 12 L28 50 L66 88"),
    "next": _stroked("M34 12 L72 50 L34 88"),
    "up": _stroked("M12 68 L50 30 L88 68"),
    "down": _stroked("M12 32 L50 70 L88 32"),
    "close": _stroked("M17 17 L83 83 M83 17 L17 83"),
    "minus": _stroked("M12 50 H88"),
    "plus": _stroked("M12 50 H88 M50 12 V88"),
    "tick": _stroked("M12 55 L40 82 L88 22", width=16),
    "chip": _disc(50, 50, 27)
    + "".join(f'<g transform="rotate({n * 60} 50 50)">{_CHIP_EDGE_SPOT}</g>' for n in range(6)),
}


def shape_texture(name: str, side_px: int) -> Any:
    return _rendered(SHAPES[name], (side_px, side_px), (100, 100))


def corners_texture(radius_px: int) -> Any:
    """Four round corners with two solid pixels between them, which stretch to a box of any size."""
    side = 2 * radius_px + 2
    drawing = f'<rect fill="white" width="{side}" height="{side}" rx="{radius_px}"/>'
    return _rendered(drawing, (side, side), (side, side))


def dashes_texture(size_px: tuple[int, int], radius_px: int, line_px: int) -> Any:
    """A dashed outline with round corners, and a whole number of dashes, so that its ends meet."""
    width, height = (side - line_px for side in size_px)
    radius = min(radius_px, width / 2, height / 2)
    length = 2 * (width + height) - 8 * radius + tau * radius
    period = length / round(length / (6 * line_px))
    place = f'x="{line_px / 2}" y="{line_px / 2}" width="{width}" height="{height}" rx="{radius}"'
    line = f'stroke-width="{line_px}" stroke-dasharray="{0.6 * period} {0.4 * period}"'
    return _rendered(f'<rect fill="none" stroke="white" {place} {line}/>', size_px, size_px)


def _rendered(drawing: str, size_px: tuple[int, int], extent: tuple[int, int]) -> Any:
    size = f'width="{size_px[0]}" height="{size_px[1]}" viewBox="0 0 {extent[0]} {extent[1]}"'
    svg = BytesIO(f"<svg {size}>{drawing}</svg>".encode())
    # SDL_image, which Kivy ships, reads SVG.
    return ImageLoaderSDL2("shape", rawdata=svg, inline=True, nocache=True).texture

"""Suits, icons and round corners as smooth masks, made for the very size they are drawn at.

A shape is polygons in a unit square. Where they overlap they add up.
"""

from itertools import pairwise
from math import ceil, cos, hypot, pi, sin, sqrt
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
Polygon: TypeAlias = list[Point]

SAMPLES = 4  # scan lines to a pixel


def _arc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> Polygon:
    angles = [(start + (end - start) * n / 24) * pi / 180 for n in range(25)]
    return [(x + radius * cos(a), y + radius * sin(a)) for a in angles]


def _line(*points: Point, width: float = 0.13) -> list[Polygon]:
    parts = [_arc(x, y, width / 2) for x, y in points]
    for (x, y), (u, v) in pairwise(points):
        half = width / 2 / hypot(u - x, v - y)
        dx, dy = (v - y) * half, (x - u) * half
        parts.append([(x + dx, y + dy), (u + dx, v + dy), (u - dx, v - dy), (x - dx, y - dy)])
    return parts


_HEART = [*_arc(0.27, 0.3, 0.25, 140, 337), *_arc(0.73, 0.3, 0.25, 203, 400), (0.5, 0.98)]
_LEAVES = [_arc(0.5, 0.24, 0.23), _arc(0.24, 0.59, 0.23), _arc(0.76, 0.59, 0.23)]
_STEM = [(0.47, 0.5), (0.53, 0.5), (0.56, 0.84), (0.68, 1.0), (0.32, 1.0), (0.44, 0.84)]
_STAR = [
    (0.5 + r * sin(n * pi / 5), 0.55 - r * cos(n * pi / 5)) for n, r in enumerate([0.52, 0.22] * 5)
]
SHAPES: dict[str, list[Polygon]] = {
    "c": [*_LEAVES, _arc(0.5, 0.52, 0.13), _STEM],
    "d": [[(0.5, 0), (0.91, 0.5), (0.5, 1), (0.09, 0.5)]],
    "h": [_HEART],
    "s": [[(x, 0.86 - y * 0.88) for x, y in _HEART], _STEM],
    "star": [_STAR],
    "menu": [part for y in (0.2, 0.5, 0.8) for part in _line((0.07, y), (0.93, y))],
    "back": _line((0.66, 0.12), (0.28, 0.5), (0.66, 0.88)),
    "next": _line((0.34, 0.12), (0.72, 0.5), (0.34, 0.88)),
    "up": _line((0.12, 0.68), (0.5, 0.3), (0.88, 0.68)),
    "down": _line((0.12, 0.32), (0.5, 0.7), (0.88, 0.32)),
    "close": _line((0.17, 0.17), (0.83, 0.83)) + _line((0.83, 0.17), (0.17, 0.83)),
    "minus": _line((0.12, 0.5), (0.88, 0.5)),
    "plus": _line((0.12, 0.5), (0.88, 0.5)) + _line((0.5, 0.12), (0.5, 0.88)),
    "tick": _line((0.12, 0.55), (0.4, 0.82), (0.88, 0.22), width=0.16),
    "chip": [
        _arc(0.5, 0.5, 0.27),
        *(
            _arc(0.5, 0.5, 0.5, a, a + 42) + _arc(0.5, 0.5, 0.34, a + 42, a)
            for a in range(9, 360, 60)
        ),
    ],
}


def shape_mask(name: str, side: int) -> bytes:
    """How much of each pixel the shape covers, row by row from the top."""
    cover = [0.0] * (side * side)
    for scan in range(side * SAMPLES):
        row, reached = scan // SAMPLES * side, 0.0
        for start, end in _crossings(SHAPES[name], (scan + 0.5) / SAMPLES / side):
            start, end = max(start * side, reached), min(end * side, side)
            reached = max(reached, end)
            for x in range(int(start), ceil(end)):
                cover[row + x] += max(0, min(end, x + 1) - max(start, x))
    return bytes(round(255 * part / SAMPLES) for part in cover)


def disc_mask(radius: int) -> bytes:
    """A disc, cut apart by a solid cross two pixels wide, which stretches to any rounded box."""
    rows = [b"\xff" * (2 * radius + 2)]
    for y in range(radius):
        solid = int(sqrt(max(0, (radius - 1) ** 2 - (y + 1) ** 2)))
        clear = min(radius, ceil(sqrt((radius + 1) ** 2 - y**2)))
        edge = [radius + 0.5 - hypot(x + 0.5, y + 0.5) for x in range(solid, clear)]
        half = b"\xff" * (solid + 1) + bytes(round(255 * min(1, max(0, e))) for e in edge)
        half = half.ljust(radius + 1, b"\0")
        rows.append(half[::-1] + half)
    return b"".join(rows[::-1] + rows)


def _crossings(polygons: list[Polygon], y: float) -> list[tuple[float, float]]:
    spans: list[tuple[float, float]] = []
    for polygon in polygons:
        xs = sorted(
            x + (u - x) * (y - top) / (v - top)
            for (x, top), (u, v) in pairwise([*polygon, polygon[0]])
            if (top <= y) != (v <= y)
        )
        spans += zip(xs[::2], xs[1::2], strict=True)
    return sorted(spans)

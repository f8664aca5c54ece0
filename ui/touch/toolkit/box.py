"""A rectangle on the screen, and the ways to cut it up. `y` grows downwards."""

from collections.abc import Sequence

from msgspec import Struct

from ui.touch.toolkit.theme import GAP


class Box(Struct, frozen=True, gc=False):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def middle(self, w: float, h: float) -> "Box":
        """A box of this size with the same centre."""
        return self.inset((self.w - w) / 2, (self.h - h) / 2)

    def cut_top(self, h: float, gap: float = GAP) -> tuple["Box", "Box"]:
        """The piece, and then what is left. So for the other three cuts."""
        rest = Box(self.x, self.y + h + gap, self.w, self.h - h - gap)
        return Box(self.x, self.y, self.w, h), rest

    def cut_bottom(self, h: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest, piece = self.cut_top(self.h - h - gap, gap)
        return piece, rest

    def cut_left(self, w: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest = Box(self.x + w + gap, self.y, self.w - w - gap, self.h)
        return Box(self.x, self.y, w, self.h), rest

    def cut_right(self, w: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest, piece = self.cut_left(self.w - w - gap, gap)
        return piece, rest

    def columns(self, shares: int | Sequence[float], gap: float = GAP) -> list["Box"]:
        """So many equal columns, or columns in these proportions."""
        return [Box(x, self.y, w, self.h) for x, w in _spans(self.x, self.w, shares, gap)]

    def rows(self, shares: int | Sequence[float], gap: float = GAP) -> list["Box"]:
        return [Box(self.x, y, self.w, h) for y, h in _spans(self.y, self.h, shares, gap)]

    def grid(self, columns: int, rows: int, gap: float = GAP) -> list["Box"]:
        """Cells in reading order."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


def _spans(
    start: float, length: float, shares: int | Sequence[float], gap: float
) -> list[tuple[float, float]]:
    parts: Sequence[float] = [1] * shares if isinstance(shares, int) else shares
    unit = (length - gap * (len(parts) - 1)) / (sum(parts) or 1)
    spans = []
    for part in parts:
        spans.append((start, part * unit))
        start += part * unit + gap
    return spans

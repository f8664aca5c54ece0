"""The form that changes how a game is dealt: the cards of each street, and the streets."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.games.format import DealStep, DrawStep, PassStep, Step
from dealerbox.games.validation import MOST_HELD
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import toggle
from ui.touch.toolkit.pen import Pen

MOST_STREETS, MOST_COUNTS, MOST_CARDS = 10, 4, 7


class Count(Struct, frozen=True):
    """A number in a step, and the step as it would be with another."""

    label: str
    number: int
    least: int
    changed: Callable[[int], Step]


class StreetForm:
    """It allows anything that the format can say. Whether that is playable is checked later."""

    def __init__(self, steps: tuple[Step, ...]) -> None:
        self._streets: list[list[Step]] = []
        for step in steps:
            if step.street or not self._streets:
                self._streets.append([])
            self._streets[-1].append(step)
        self._at = 0

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(step for street in self._streets for step in street)

    def draw(self, pen: Pen, box: Box) -> None:
        names, numbers, edits = box.rows(3)
        first = max(0, min(self._at - MOST_STREETS // 2, len(self._streets) - MOST_STREETS))
        shown = self._streets[first : first + MOST_STREETS]
        for at, cell in enumerate(names.columns(len(shown), 4), first):
            label = self._streets[at][0].street or "The deal"
            toggle(pen, cell, label, at == self._at, partial(setattr, self, "_at", at), size=16)
        counts = [(n, c) for n, step in enumerate(self._streets[self._at]) for c in _counts(step)]
        for (place, count), cell in zip(counts, numbers.columns(MOST_COUNTS, 16), strict=False):
            self._draw_count(pen, cell, place, count)
        if not counts:
            pen.text(numbers.inset(4), "No cards are dealt on this street.", colour=theme.FAINT)
        repeat, remove = edits.columns(2)
        room = len(self._streets) < MOST_STREETS
        pen.button(repeat, "Play this street twice", self._repeat if room else None, size=17)
        pen.button(remove, "Leave it out", self._remove if self._streets[1:] else None, size=17)

    def _draw_count(self, pen: Pen, box: Box, place: int, count: Count) -> None:
        fewer, box = box.cut_left(theme.TOUCH, 2)
        more, box = box.cut_right(theme.TOUCH, 2)
        pen.text(box, f"{count.number} {count.label}", bold=True, align="centre", wrap=True)
        for cell, name, number in ((fewer, "Fewer", -1), (more, "More", 1)):
            number += count.number
            change = partial(self._streets[self._at].__setitem__, place, count.changed(number))
            on_tap = change if count.least <= number <= max(MOST_CARDS, count.number) else None
            icon = "plus" if name == "More" else "minus"
            pen.button(cell, f"{name} {count.label}", on_tap, icon=icon, repeats=True)

    def _repeat(self) -> None:
        first, *rest = self._streets[self._at]
        self._at += 1
        self._streets.insert(self._at, [replace(first, street="Extra street"), *rest])

    def _remove(self) -> None:
        del self._streets[self._at]
        self._at = max(0, self._at - 1)


def _counts(step: Step) -> Iterator[Count]:
    if isinstance(step, DealStep) and step.faces:
        down, up = step.faces.count("D"), step.faces.count("U")
        yield Count("down", down, int(not up), lambda n: _dealing(step, n, up))
        yield Count("up", up, int(not down), lambda n: _dealing(step, down, n))
    elif isinstance(step, DealStep):
        yield Count("shared", step.board, 1, lambda n: replace(step, board=n))
    elif isinstance(step, PassStep):
        yield Count("passed", step.count, 1, lambda n: replace(step, count=n))
    elif isinstance(step, DrawStep) and step.least == step.most:
        yield Count("thrown", step.most, 1, lambda n: replace(step, least=n, most=n))
    elif isinstance(step, DrawStep):
        most = min(step.most, MOST_CARDS)
        yield Count("at most", most, max(1, step.least), lambda n: replace(step, most=n))


def _dealing(step: DealStep, down: int, up: int) -> DealStep:
    shared = step.shared_if_short and down + up == 1
    return replace(step, faces=("D" * down + "U" * up)[:MOST_HELD], shared_if_short=shared)

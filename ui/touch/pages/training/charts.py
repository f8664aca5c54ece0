"""A trainee's accuracy and speed over time, a skill at a time."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from math import ceil

from dealerbox.training import coach
from dealerbox.training.drills import DRILLS
from dealerbox.training.trainee import Trainee
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, toggle
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


class ProgressPage(Page):
    title = "Progress"

    def __init__(self, trainee: Trainee) -> None:
        self._trainee, self._pager, self.subtitle = trainee, Pager(), trainee.name
        self._tried = [drill for drill in DRILLS.values() if trainee.marks[drill.key]]
        self._shown = 0

    def draw(self, pen: Pen, box: Box) -> None:
        if not self._tried:
            words = "Answer some questions, and your accuracy and speed will be charted here."
            pen.text(box.inset(120), words, size=22, colour=theme.MUTED, align="centre", wrap=True)
            return
        skills, charts = box.cut_left(264, 8)
        for (place, drill), cell in self._pager.place(
            pen, skills, list(enumerate(self._tried)), 64
        ):
            form, show = self._trainee.form(drill), partial(setattr, self, "_shown", place)
            detail = f"{form.percent}%  ·  {form.speed}"
            toggle(pen, cell, drill.title, place == self._shown, show, detail=detail)
        drill = self._tried[self._shown]
        marks = self._trainee.marks[drill.key]
        trend, (upper, lower) = coach.trend(marks), charts.rows(2)
        span = (_day(marks[0].at), f"{len(marks)} answered", _day(marks[-1].at))
        percents = [point.percent for point in trend]
        _draw_chart(pen, upper, "Right", percents, 100, "{:g}%".format, theme.GOOD, span)
        times = [point.seconds for point in trend]
        slowest = max(drill.target_s, *(each or 0 for each in times))
        top = 2 * ceil(slowest * 0.55)  # a tenth to spare, and even, so that half of it is whole
        heading = f"Time for a right answer (our aim is {drill.target_s:g} s)"
        _draw_chart(pen, lower, heading, times, top, "{:g} s".format, theme.GOLD, span)


def _day(at: float) -> str:
    day = date.fromtimestamp(at)
    return f"{day.day} {day:%b}"


def _draw_chart(
    pen: Pen,
    box: Box,
    heading: str,
    values: Sequence[float | None],
    top: float,
    words: Callable[[float], str],
    colour: theme.Colour,
    span: tuple[str, str, str],
) -> None:
    pen.panel(box)
    title, box = box.inset(14, 10).cut_top(24, 14)
    pen.text(title, heading, bold=True, colour=colour)
    dates, box = box.cut_bottom(18, 10)
    axis, plot = box.cut_left(44, 10)
    first, count, last = dates.cut_left(44, 10)[1].columns(3)
    pen.text(first, span[0], size=14, colour=theme.MUTED)
    pen.text(count, span[1], size=14, colour=theme.MUTED, align="centre")
    pen.text(last, span[2], size=14, colour=theme.MUTED, align="right")
    for share in (0, 0.5, 1):
        y = plot.bottom - share * plot.h
        pen.line([(plot.x, y), (plot.right, y)], theme.RAISED, 1)
        label = Box(axis.x, y - 8, axis.w, 16)
        pen.text(label, words(share * top), size=14, colour=theme.MUTED, align="right")
    points = [
        (plot.x + plot.w * (place + 0.5) / len(values), plot.bottom - plot.h * value / top)
        for place, value in enumerate(values)
        if value is not None
    ]
    if len(points) > 1:
        pen.line(points, colour, 2.5)
    for x, y in points:
        pen.panel(Box(x - 4, y - 4, 8, 8), colour, radius=4)

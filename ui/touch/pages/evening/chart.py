"""Each player's running total over the evenings, with one player picked out."""

from dealerbox.present.pages.evening.past_evenings import PastEvenings
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.pen import Pen

_CODES = "ffc83d 5ab0ff ff8a8a 4bd896 c79bff ff9f4a 62dbe0 f08ad0 b8d95a 9aa7ff d9b48f c9d1d9"
LINES = [theme.rgb(code) for code in _CODES.split()]
MOST_STEPS = 5  # of the scale
MOST_DOTS = 20


def line_colour(place: int) -> theme.Colour:
    return LINES[place % len(LINES)]


def scale_marks(low: int, high: int) -> range:
    """Round amounts, zero among them, that take in both ends."""
    steps = (first * 10**power for power in range(20) for first in (1, 2, 5))
    step = next(step for step in steps if high - low <= step * MOST_STEPS)
    return range(min(low, 0) // step * step, max(high, 1) + step, step)


def draw_chart(pen: Pen, box: Box, past: PastEvenings, chosen: int) -> None:
    """Only those who played in the chosen player's currency are drawn."""
    standings = past.standings
    player = standings[chosen]
    money = player.currency.text
    lines = {n: (0, *s.running) for n, s in enumerate(standings) if s.currency == player.currency}
    marks = scale_marks(min(map(min, lines.values())), max(map(max, lines.values())))
    pen.panel(box)
    title, box = box.inset(12, 8).cut_top(24, 0)
    pen.text(title, player.name, size=18, colour=line_colour(chosen), bold=True)
    record, box = box.cut_top(20, 16)
    words = f"Running total. {player.best_and_worst}"
    pen.text(record, words, size=14, colour=theme.MUTED, may_shorten=True)
    axis, box = box.cut_bottom(16, 12)
    labels, plot = box.cut_left(max(pen.width(money(mark), 13) for mark in marks), 8)
    plot = plot.cut_right(0)[1]

    def y(amount: int) -> float:
        return plot.bottom - plot.h * (amount - marks[0]) / (marks[-1] - marks[0])

    for mark in marks:
        rule = theme.RAISED if mark else theme.FAINT
        pen.panel(Box(plot.x, y(mark) - 0.5, plot.w, 1), rule, radius=0)
        label = Box(labels.x, y(mark) - 8, labels.w, 16)
        pen.text(label, money(mark), size=13, colour=theme.MUTED, align="right")
    first, last = Box(plot.x, axis.y, plot.w, axis.h).columns(2)
    pen.text(first, past.first_date, size=13, colour=theme.MUTED)
    pen.text(last, past.last_date, size=13, colour=theme.MUTED, align="right")
    for place in sorted(lines, key=lambda place: place == chosen):
        totals = lines[place]
        points = [(plot.x + plot.w * n / (len(totals) - 1), y(t)) for n, t in enumerate(totals)]
        _draw_line(pen, points, line_colour(place), chosen=place == chosen)


def _draw_line(
    pen: Pen, points: list[tuple[float, float]], colour: theme.Colour, *, chosen: bool
) -> None:
    if not chosen:
        pen.line(points, theme.mix(colour, theme.PANEL, 0.5), 1.5)
        return
    pen.line(points, colour, 3)
    for x, y in points[1:] if len(points) <= MOST_DOTS else points[-1:]:
        pen.panel(Box(x - 4.5, y - 4.5, 9, 9), colour)

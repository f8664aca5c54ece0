"""A short message that lies over the top of the page."""

from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.pen import Pen


def draw_toast(pen: Pen, text: str, *, trouble: bool) -> None:
    """It takes no taps and goes with the next one, so it may cover what it likes."""
    width = min(pen.screen.w - 150, pen.width(text, 18) + 2)
    height = min(pen.height(text, width, 18), 200)
    box = Box((pen.screen.w - width) / 2, 16, width, height)
    edge = theme.BAD if trouble else theme.GOOD
    over = Pen(pen.screen, pen.scale)
    over.panel(box.inset(-16, -12), theme.TONES["fold" if trouble else "call"], edge=edge)
    over.text(box, text, align="centre", wrap=True)
    pen.marks += over.marks

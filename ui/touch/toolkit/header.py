"""The strip at the top of every page, and the toast that lies over it."""

from typing import TYPE_CHECKING

from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.pen import Pen

if TYPE_CHECKING:
    from ui.touch.toolkit.page import Page


def draw_header(pen: Pen, box: Box, page: "Page") -> None:
    box = draw_tools(pen, box, page)
    if page is page.shell.pages[0]:
        _, box = box.cut_left(14, 0)
    else:
        back, box = box.cut_left(56, 0)
        pen.icon(back.middle(22, 22), "back")
        pen.target(back, "Back", page.back)
    room = box.w * (0.6 if page.subtitle else 1)
    title, rest = box.cut_left(min(room, pen.width(page.title, 21, bold=True)), 14)
    pen.text(title, page.title, size=21, bold=True, wrap=True, may_shorten=True)
    pen.text(rest, page.subtitle, size=16, colour=theme.MUTED, wrap=True, may_shorten=True)


def draw_tools(pen: Pen, box: Box, page: "Page") -> Box:
    """The menu and the page's own small buttons, from the right. Returns the room that is left."""
    menu, box = box.cut_right(56, 0)
    pen.icon(menu.middle(24, 24), "menu")
    pen.target(menu, "Menu", page.shell.menu)
    for label, on_tap in reversed(page.tools()):
        tool, box = box.cut_right(max(56, pen.width(label, 15, bold=True) + 24))
        pen.panel(tool.inset(0, 7), theme.PANEL, radius=17)
        colour = theme.FAINT if on_tap is None else theme.TEXT
        pen.text(tool, label, size=15, colour=colour, bold=True, align="centre")
        pen.target(tool, label, on_tap)
    return box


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

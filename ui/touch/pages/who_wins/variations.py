"""What changes the winner of an argument: wild cards, a split, the game's options and its dice."""

from collections.abc import Callable
from functools import partial

from dealerbox.present.pages.who_wins.hands import Argument
from dealerbox.present.pages.who_wins.variations import variations
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, toggle
from ui.touch.toolkit.page import Dialog
from ui.touch.toolkit.pen import Pen

HEADING = 20


class Variations(Dialog):
    title = "Wild and split"

    def __init__(self, argument: Argument, keep: Callable[[Argument], None]) -> None:
        self._argument, self._keep, self._pager = argument, keep, Pager()

    def draw(self, pen: Pen, box: Box) -> None:
        done, box = box.cut_bottom(theme.TOUCH)
        pen.button(done, "Done", self.shell.close_dialogs, tone="call")
        rows = variations(self.frame, self._argument)
        for row, cell in self._pager.place(pen, box, rows, HEADING + theme.TOUCH + 4):
            heading, cell = cell.cut_top(HEADING, 2)
            pen.text(heading.inset(4, 0), row.title, size=15, colour=theme.MUTED)
            for each, place in zip(row.switches, cell.columns(len(row.switches), 3), strict=True):
                on_tap = partial(self._choose, each.then) if each.then else None
                toggle(pen, place, each.label, each.on, on_tap)

    def _choose(self, argument: Argument) -> None:
        self._argument = argument
        self._keep(argument)

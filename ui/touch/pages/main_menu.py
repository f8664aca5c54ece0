"""The menu that every page has in its corner."""

from functools import partial

from dealerbox.evening import Evening, LastOrbit, after_waiting, countdown
from ui.touch.components.menus import Choice
from ui.touch.pages.page_list import PAGES
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Dialog
from ui.touch.toolkit.pen import Pen

MAIN_MENU = {
    "The game": ("table", "call", "invent", "ranking", "log"),
    "The players": ("players", "rebuy", "count", "orbit", "settle"),
    "The house": ("stakes", "house", "jackpots", "past"),
    "The box": ("sight", "voice", "sensors", "share", "power"),
    "By yourself": ("training", "video-poker"),
}


class MainMenu(Dialog):
    """Each page opens straight over the table, so Back always leads there."""

    title = "dealerbox"

    def draw(self, pen: Pen, box: Box) -> None:
        choices = self._choices(self.frame.evening)
        rows = max(map(len, MAIN_MENU.values()))
        columns = box.columns(len(MAIN_MENU))
        for (heading, names), column in zip(MAIN_MENU.items(), columns, strict=True):
            label, column = column.cut_top(20, 2)
            pen.text(label.inset(4, 0), heading, size=15, colour=theme.MUTED)
            offered = [choices[name] for name in names if name in choices]
            for choice, cell in zip(offered, column.rows(rows), strict=False):
                on_tap = None if choice.on_tap is None else partial(self._go, choice.on_tap)
                pen.button(cell, choice.label, on_tap, detail=choice.detail, tone=choice.tone)

    def _choices(self, evening: Evening) -> dict[str, Choice]:
        choices = {n: Choice(title, partial(self.shell.open, n)) for n, (title, _) in PAGES.items()}
        choices["table"] = Choice("The table", self.shell.home, tone="call")
        return choices | {"count": chip_count(evening), "orbit": last_orbit(evening)}

    def _go(self, on_tap: OnTap) -> OnTap:
        self.shell.home()
        return on_tap


def chip_count(evening: Evening) -> Choice:
    def page() -> OnTap:
        from ui.touch.pages.evening.chip_count import (
            ChipCountPage,  # not on the way to the first frame
        )

        return ChipCountPage()

    return Choice("Count chips", page if evening.seated and not evening.hand_live else None)


def last_orbit(evening: Evening) -> Choice:
    if evening.hands_left is not None:
        return Choice("Play on", LastOrbit(on=False), countdown(evening), "chosen")
    return Choice("Last orbit", LastOrbit() if len(after_waiting(evening).ready) > 1 else None)

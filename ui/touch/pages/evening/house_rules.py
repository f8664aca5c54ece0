"""House rules: a preset, and every switch in plain words with an example."""

from functools import partial

from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.house_rules import SwitchRow, house_rules
from ui.touch.pages.evening.buttons import draw_buttons, menu_dialog
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


class HousePage(Page):
    title = "House rules"

    def __init__(self) -> None:
        self._group, self._pager = 0, Pager()

    def show(self, frame: Frame) -> None:
        self._shown = house_rules(frame, self._group)
        self.subtitle = self._shown.subtitle

    def draw(self, pen: Pen, box: Box) -> None:
        shown = self._shown
        presets, box = box.cut_top(theme.TOUCH, 10)
        draw_buttons(pen, presets, shown.presets, size=18)
        groups, box = box.cut_left(130, 10)
        for group, cell in enumerate(groups.rows(len(shown.groups), 4)):
            tone: theme.Tone = "raise" if group == self._group else "quiet"
            on_tap = partial(self._open_group, group)
            pen.button(cell, shown.groups[group], on_tap, tone=tone, size=17)
        for switch, row in self._pager.place(pen, box, shown.switches, 87):
            _draw_switch(pen, row, switch)

    def _open_group(self, group: int) -> None:
        self._group, self._pager = group, Pager()
        self.show(self.frame)


def _draw_switch(pen: Pen, box: Box, switch: SwitchRow) -> None:
    pen.panel(box, theme.RAISED)
    pen.target(box, switch.title, partial(menu_dialog, switch.menu))
    arrow, box = box.inset(12, 7).cut_right(16)
    pen.icon(arrow, "next", theme.FAINT)
    title, setting, example = box.rows([20, 27, 26], 0)
    heading = f"{switch.title} (changed)" if switch.changed else switch.title
    pen.text(title, heading, size=15, colour=theme.MUTED)
    colour = theme.GOLD if switch.changed else theme.TEXT
    pen.text(setting, switch.setting, size=20, colour=colour, bold=True)
    pen.text(example, switch.example, size=15, colour=theme.FELT_TEXT)

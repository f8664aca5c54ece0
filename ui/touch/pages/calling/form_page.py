"""What calling a game and copying one have in common: tabs of choices over a live rule card."""

from functools import partial

from dealerbox.present.pages.calling.model import ChoiceId, Form, Tab, TabId
from ui.touch.pages.calling.tabs import HEIGHT, TabDrawer
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, facts
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


class FormPage(Page):
    finish_label = ""  # of the big button

    def __init__(self) -> None:
        self._open_tab: TabId | None = None
        self._tab_drawer = TabDrawer(self.choose)
        self._card_pager = Pager()

    def form(self) -> Form:
        raise NotImplementedError

    def choose(self, choice: ChoiceId) -> None:
        raise NotImplementedError

    def finish(self, form: Form) -> OnTap:
        """What the big button does."""
        raise NotImplementedError

    def draw(self, pen: Pen, box: Box) -> None:
        form = self.form()
        strip, box = box.cut_top(theme.TOUCH, 4)
        choices, box = box.cut_top(HEIGHT, 8)
        tab = next((tab for tab in form.tabs if tab.id == self._open_tab), form.tabs[0])
        self._draw_tab_strip(pen, strip, form.tabs, tab.id)
        self._tab_drawer.draw(pen, choices, tab)
        side, card = box.cut_right(212, 8)
        button, summary = side.cut_bottom(66)
        pen.button(button, self.finish_label, self.finish(form), tone="call", size=28)
        colour = theme.BAD if form.trouble else theme.TEXT
        pen.text(
            summary.inset(4), form.summary, size=17, colour=colour, wrap=True, may_shorten=True
        )
        pen.panel(card)
        lines = card.inset(10, 7)
        facts(pen, lines, self._card_pager, form.rule_card, size=14, heading_width=104, gap=3)

    def _draw_tab_strip(self, pen: Pen, box: Box, tabs: tuple[Tab, ...], open_tab: TabId) -> None:
        pen.panel(box.cut_bottom(1, 0)[0].moved(0, -4), theme.RAISED, radius=0)
        for tab, cell in zip(tabs, box.columns(len(tabs), 0), strict=True):
            colour = theme.GOLD if tab.id == open_tab else theme.MUTED
            pen.text(cell.inset(3), tab.label, size=17, colour=colour, bold=True, align="centre")
            pen.target(cell, tab.label, partial(self._turn_to, tab.id))
            if tab.id == open_tab:
                pen.panel(cell.cut_bottom(3, 0)[0].moved(0, -3), theme.GOLD, radius=1)

    def _turn_to(self, tab: TabId) -> None:
        self._open_tab = tab

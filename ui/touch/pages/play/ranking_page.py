"""What beats what in the game that is being played, and its rule card."""

from collections.abc import Sequence
from functools import partial

from dealerbox.present.frame import Frame
from dealerbox.present.pages.ranking import ChartLine, RankingTab, RankingTabId, ranking_view
from ui.touch.components.cards import draw_cards, row_width
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, facts
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


class RankingPage(Page):
    def __init__(self) -> None:
        self._tabs: dict[RankingTabId, RankingTab] = {}
        self._open_tab: RankingTabId = "hands"
        self._pager = Pager()

    def show(self, frame: Frame) -> None:
        view = ranking_view(frame)
        self.subtitle = view.subtitle
        self._tabs = {tab.id: tab for tab in view.tabs}
        self._turn_to(self._open_tab if self._open_tab in self._tabs else view.tabs[0].id)

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        others = [tab for tab in self._tabs.values() if tab.id != self._open_tab]
        return [(tab.label, partial(self._turn_to, tab.id)) for tab in others]

    def draw(self, pen: Pen, box: Box) -> None:
        tab = self._tabs[self._open_tab]
        if tab.id == "rules":
            pen.panel(box)
            lines = box.inset(14, 12)
            facts(pen, lines, self._pager, tab.rule_card, size=18, heading_width=150, gap=9)
            return
        rows = max(5, (len(tab.chart) + 1) // 2)
        columns = box.columns(2 if len(tab.chart) > rows else 1)
        cells = [cell for column in columns for cell in column.rows(rows, 4)]
        for place, (line, cell) in enumerate(zip(tab.chart, cells, strict=False), 1):
            _draw_line(pen, cell, place, line)

    def _turn_to(self, tab: RankingTabId) -> None:
        self._open_tab, self.title = tab, self._tabs[tab].title


def _draw_line(pen: Pen, box: Box, place: int, line: ChartLine) -> None:
    pen.panel(box)
    number, box = box.inset(8, 4).cut_left(26, 8)
    height = min(box.h, 50)
    cards, title = box.cut_right(row_width(5, height))
    pen.text(number, str(place), size=20, colour=theme.GOLD, bold=True, align="centre")
    pen.text(title, line.title, size=20, bold=True, wrap=True)
    draw_cards(pen, cards.middle(cards.w, height), line.example)

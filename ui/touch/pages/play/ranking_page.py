"""What beats what in the game that is being played, and its rule card."""

from collections.abc import Sequence
from functools import partial

from dealerbox.cards import JOKER
from dealerbox.games.rule_card import rule_card
from dealerbox.hand import wilds
from dealerbox.poker.judging import share_name
from dealerbox.present.frame import Frame
from dealerbox.present.view.model import CardView
from dealerbox.ranking import HandClass, Ranking, classes
from dealerbox.words import sentence
from ui.touch.components.cards import draw_cards, row_width
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, facts
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

RULES = "Rules"


class RankingPage(Page):
    def __init__(self) -> None:
        self._charts: dict[str, tuple[HandClass, ...]] = {}
        self._tab, self._pager = "", Pager()

    def show(self, frame: Frame) -> None:
        self._charts = {"Hands": classes(Ranking())}
        if hand := frame.hand:
            self._charts = {
                sentence(share_name(hand.game, share) or "hands"): classes(
                    wilds.ranking(hand, share), wild=bool(hand.game.wilds)
                )
                for share in hand.game.shares
                if not share.in_hole
            }
        tabs = [*self._charts, *[RULES] * bool(hand)]
        self._turn_to(self._tab if self._tab in tabs else tabs[0])

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        tabs = [*self._charts, *[RULES] * bool(self.frame.hand)]
        return [(tab, partial(self._turn_to, tab)) for tab in tabs if tab != self._tab]

    def draw(self, pen: Pen, box: Box) -> None:
        hand = self.frame.hand
        if hand and self._tab == RULES:
            pen.panel(box)
            rows = rule_card(hand.game, hand.rules)
            facts(pen, box.inset(14, 12), self._pager, rows, size=18, heading_width=150, gap=9)
            return
        chart = self._charts[self._tab]
        rows_down = max(5, (len(chart) + 1) // 2)
        columns = box.columns(2 if chart[rows_down:] else 1)
        cells = [cell for column in columns for cell in column.rows(rows_down, 4)]
        for place, (kind, cell) in enumerate(zip(chart, cells, strict=False), 1):
            _draw_class(pen, cell, place, kind)

    def _turn_to(self, tab: str) -> None:
        self._tab, view = tab, self.frame.view
        self.title = RULES if tab == RULES else f"{tab}, best first"
        self.subtitle = ". ".join(filter(None, [view.title * bool(self.frame.hand), view.wilds]))


def _draw_class(pen: Pen, box: Box, place: int, kind: HandClass) -> None:
    pen.panel(box)
    number, box = box.inset(8, 4).cut_left(26, 8)
    height = min(box.h, 50)
    cards, title = box.cut_right(row_width(5, height))
    pen.text(number, str(place), size=20, colour=theme.GOLD, bold=True, align="centre")
    pen.text(title, kind.title, size=20, bold=True, wrap=True)
    example = [CardView(card, wild=card == JOKER) for card in kind.example]
    draw_cards(pen, cards.middle(cards.w, height), example)

"""What calling a game and copying one have in common: tabs of choices over a live rule card."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from dealerbox.games.format import Game
from dealerbox.games.rule_card import rule_card
from dealerbox.refusal import Refusal
from ui.touch.pages.calling.call_form import HEIGHT, CallForm
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, facts
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

FIRST = ("Wild", "The pot", "Hands")  # the lines that the form changes lead the card


class FormState(Struct, frozen=True):
    """Where the form stands: the game it makes, a few words on that, and the way on."""

    game: Game
    words: str
    on_tap: OnTap
    trouble: bool = False


class FormPage(Page):
    verb = ""

    def __init__(self, form: CallForm) -> None:
        self.form = form
        self._tab, self._card = "", Pager()

    def outcome(self) -> FormState:
        """May be refused."""
        raise NotImplementedError

    def tabs(self) -> dict[str, Callable[[Pen, Box], None]]:
        return self.form.tabs()

    def draw(self, pen: Pen, box: Box) -> None:
        strip, box = box.cut_top(theme.TOUCH, 4)
        choices, box = box.cut_top(HEIGHT, 8)
        self._draw_tabs(pen, strip)(pen, choices)
        try:
            outcome = self.outcome()
        except Refusal as refusal:
            outcome = FormState(self.form.plain(), str(refusal), None, trouble=True)
        side, card = box.cut_right(212, 8)
        go, words = side.cut_bottom(66)
        pen.button(go, self.verb, outcome.on_tap, tone="call", size=28)
        colour = theme.BAD if outcome.trouble else theme.TEXT
        pen.text(words.inset(4), outcome.words, size=17, colour=colour, wrap=True, may_shorten=True)
        pen.panel(card)
        rows = rule_card(outcome.game, self.frame.evening.rules)
        ordered = sorted(rows, key=lambda row: row[0] not in FIRST)
        facts(pen, card.inset(10, 7), self._card, ordered, size=14, heading_width=104, gap=3)

    def _draw_tabs(self, pen: Pen, box: Box) -> Callable[[Pen, Box], None]:
        tabs = self.tabs()
        current = self._tab or next(iter(tabs))
        pen.panel(box.cut_bottom(1, 0)[0].moved(0, -4), theme.RAISED, radius=0)
        for label, cell in zip(tabs, box.columns(len(tabs), 0), strict=True):
            colour = theme.GOLD if label == current else theme.MUTED
            pen.text(cell.inset(3), label, size=17, colour=colour, bold=True, align="centre")
            pen.target(cell, label, partial(setattr, self, "_tab", label))
            if label == current:
                pen.panel(cell.cut_bottom(3, 0)[0].moved(0, -3), theme.GOLD, radius=1)
        return tabs[current]

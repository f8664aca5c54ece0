"""What there is to read: the illustrated pages that introduce a drill, and a game's rules."""

from collections.abc import Callable, Sequence
from functools import partial

from dealerbox.training.question import Slide
from ui.touch.pages.training.sheet import Paragraph, draw_paragraphs, draw_rows
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, facts
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


class LessonPage(Page):
    """`then` is what follows once the lesson is finished or skipped."""

    def __init__(self, title: str, slides: Sequence[Slide], then: OnTap) -> None:
        self.title, self._slides, self._then = title, slides, then
        self._turn_to(0)

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        return [("Skip", self._begin)]

    def draw(self, pen: Pen, box: Box) -> None:
        slide, place = self._slides[self._place], self._place
        words, picture = box.cut_left(340, 8)
        buttons, words = words.cut_bottom(66)
        pen.panel(words)
        lines: list[Paragraph] = [(slide.title, 24, theme.GOLD, True)]
        lines += [(line, 20, theme.TEXT, False) for line in slide.text.split("\n")]
        draw_paragraphs(pen, words.inset(16, 14), lines, gap=10)
        pen.panel(picture, theme.mix(theme.PANEL, theme.FELT, 0.35))
        draw_rows(pen, picture.inset(16, 18), slide.rows, pointing=True)
        earlier, later = buttons.columns([2, 3])
        pen.button(earlier, "Previous", partial(self._turn_to, place - 1) if place else None)
        if place + 1 < len(self._slides):
            pen.button(later, "Next", partial(self._turn_to, place + 1), tone="call", size=24)
        else:
            pen.button(later, "Start", self._begin, tone="call", size=24)

    def _turn_to(self, place: int) -> None:
        self._place, self.subtitle = place, f"Lesson, page {place + 1} of {len(self._slides)}"

    def _begin(self) -> OnTap:
        self.back()
        return self._then


class RulesPage(Page):
    title = "The rules of this game"

    def __init__(self, rule_card: Sequence[tuple[str, str]], on_closed: Callable[[], None]) -> None:
        self._rule_card, self._on_closed, self._pager = rule_card, on_closed, Pager()

    def closed(self) -> None:
        self._on_closed()

    def draw(self, pen: Pen, box: Box) -> None:
        facts(pen, box.inset(6), self._pager, self._rule_card, size=18, gap=12)

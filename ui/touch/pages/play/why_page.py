"""Every hand that was shown: all its cards, the ones that play, and why it won or did not."""

from dealerbox.present.frame import Frame
from dealerbox.present.pages.why import Payouts, Showdown, ShownSeat, explanation
from ui.touch.components.cards import draw_cards
from ui.touch.components.results import CARDS, draw_boards, draw_made
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, facts
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

HAND_HEIGHT = 56


class WhyPage(Page):
    title = "Every shown hand"

    def __init__(self) -> None:
        self._explanation: Showdown | Payouts = Showdown()
        self._pager = Pager()

    def show(self, frame: Frame) -> None:
        self._explanation, self.subtitle = explanation(frame), frame.view.wilds

    def draw(self, pen: Pen, box: Box) -> None:
        if isinstance(self._explanation, Payouts):
            facts(pen, box.inset(6), self._pager, self._explanation.rows, size=18, gap=12)
            return
        if not self._explanation.seats:
            pen.text(box, "No hand has been shown.", size=22, colour=theme.MUTED, align="centre")
            return
        if self.frame.view.boards:
            strip, box = box.cut_top(CARDS)
            draw_boards(pen, strip, self.frame.view, "")
        for shown, row in self._pager.place(pen, box, self._explanation.seats, _height):
            _draw_seat(pen, row, shown)


def _height(shown: ShownSeat, _width: float) -> float:
    return max(76, HAND_HEIGHT * len(shown.hands) + 8)


def _draw_seat(pen: Pen, box: Box, shown: ShownSeat) -> None:
    pen.panel(box, edge=theme.GOOD if shown.won else None)
    held, made = box.inset(12, 4).cut_left(176, 16)
    name, cards = held.middle(held.w, 64).cut_top(24, 2)
    colour = theme.GOOD if shown.won else theme.TEXT
    pen.text(name, shown.seat.name, size=20, colour=colour, bold=True, may_shorten=True)
    draw_cards(pen, cards, shown.seat.cards)
    for hand, line in zip(shown.hands, made.rows(len(shown.hands), 0), strict=True):
        draw_made(pen, line, hand)

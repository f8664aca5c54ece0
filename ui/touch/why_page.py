"""Every hand that was shown: all its cards, the ones that play, and why it won or did not."""

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.table.table import Frame
from dealerbox.view.building import hand_view
from dealerbox.view.model import HandView, ResultView, SeatView
from ui.touch import theme
from ui.touch.box import Box
from ui.touch.cards import draw_cards
from ui.touch.lists import Pager
from ui.touch.page import Page
from ui.touch.pen import Pen
from ui.touch.results import CARDS, draw_boards, draw_made

LINE = 56


class Shown(Struct, frozen=True):
    seat: SeatView
    hands: tuple[HandView, ...]
    won: bool


class WhyPage(Page):
    title = "Every shown hand"

    def __init__(self) -> None:
        self._shown: list[Shown] = []
        self._pager = Pager()

    def show(self, frame: Frame) -> None:
        self._shown, self.subtitle = [], frame.view.wilds
        if frame.hand and frame.view.result:
            seats = [_shown(seat, frame.view.result) for seat in hand_view(frame.hand).seats]
            self._shown = sorted((each for each in seats if each.hands), key=lambda s: not s.won)

    def draw(self, pen: Pen, box: Box) -> None:
        view = self.frame.view
        if not self._shown:
            pen.text(box, "No hand has been shown.", size=22, colour=theme.MUTED, align="centre")
            return
        if view.boards:
            strip, box = box.cut_top(CARDS)
            draw_boards(pen, strip, view, "")

        def height(shown: Shown, _width: float) -> float:
            return max(76, LINE * len(shown.hands))

        for shown, row in self._pager.place(pen, box, self._shown, height):
            pen.panel(row, edge=theme.GOOD if shown.won else None)
            held, made = row.inset(12, 0).cut_left(176, 16)
            name, cards = held.middle(held.w, 64).cut_top(24, 2)
            colour = theme.GOOD if shown.won else theme.TEXT
            pen.text(name, shown.seat.name, size=20, colour=colour, bold=True, may_shorten=True)
            draw_cards(pen, cards, shown.seat.cards)
            for hand, line in zip(shown.hands, made.rows(len(shown.hands), 0), strict=True):
                draw_made(pen, line, hand)


def _shown(seat: SeatView, result: ResultView) -> Shown:
    awards = [award for paid in result.pots for award in paid.awards]
    reasons = {award.hand: award.why for award in awards if award.chair == seat.chair}
    hands = [
        replace(hand, why=reasons.get(hand.hand) or f"{_lost(hand, awards)} {hand.why}".strip())
        for hand in result.shown
        if hand.chair == seat.chair
    ]
    return Shown(seat, tuple(hands), bool(reasons))


def _lost(hand: HandView, awards: list[HandView]) -> str:
    """Who took the same share of the main pot, which is listed last."""
    share = hand.hand.rpartition(":")[0]
    takers = [a for a in awards if a.cards and a.hand.rpartition(":")[0] == share]
    if not takers:
        return ""
    winning = takers[-1].hand.rpartition(": ")[2]
    return f"{takers[-1].name} takes it with {winning[:1].lower()}{winning[1:]}."

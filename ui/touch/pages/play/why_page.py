"""Every hand that was shown: all its cards, the ones that play, and why it won or did not."""

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.bank import narration
from dealerbox.hand import Hand
from dealerbox.hand.result import Holding, Result
from dealerbox.present.frame import Frame
from dealerbox.present.view.model import HandView, SeatView
from dealerbox.present.view.table_view import hand_view
from dealerbox.words import listed
from ui.touch.components.cards import draw_cards
from ui.touch.components.results import CARDS, draw_boards, draw_made
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, facts
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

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
        if (hand := frame.hand) and hand.result and not hand.game.banked:
            seats = [_shown(hand, hand.result, seat) for seat in hand.live()]
            self._shown = sorted((each for each in seats if each.hands), key=lambda s: not s.won)

    def draw(self, pen: Pen, box: Box) -> None:
        view = self.frame.view
        if (hand := self.frame.hand) and hand.result and hand.game.banked:
            told = narration.payouts(hand, hand.result)
            rows = [("The bank", f"{bank}.") for bank in [narration.bank_words(hand)] if bank]
            rows += [(hand.name(seat), f"{came} {why}") for seat, came, why in told]
            facts(pen, box.inset(6), self._pager, rows, size=18, gap=12)
            return
        if not self._shown:
            pen.text(box, "No hand has been shown.", size=22, colour=theme.MUTED, align="centre")
            return
        if view.boards:
            strip, box = box.cut_top(CARDS)
            draw_boards(pen, strip, view, "")

        def height(shown: Shown, _width: float) -> float:
            return max(76, LINE * len(shown.hands) + 8)

        for shown, row in self._pager.place(pen, box, self._shown, height):
            pen.panel(row, edge=theme.GOOD if shown.won else None)
            held, made = row.inset(12, 4).cut_left(176, 16)
            name, cards = held.middle(held.w, 64).cut_top(24, 2)
            colour = theme.GOOD if shown.won else theme.TEXT
            pen.text(name, shown.seat.name, size=20, colour=colour, bold=True, may_shorten=True)
            draw_cards(pen, cards, shown.seat.cards)
            for each, line in zip(shown.hands, made.rows(len(shown.hands), 0), strict=True):
                draw_made(pen, line, each)


def _shown(hand: Hand, result: Result, seat: int) -> Shown:
    view = hand_view(hand)
    assert view.result
    lines = [
        replace(line, why=f"{_verdict(hand, result, holding)} {line.why}".strip())
        for holding, line in zip(result.holdings, view.result.shown, strict=True)
        if holding.seat == seat
    ]
    return Shown(view.seats[seat], tuple(lines), bool(result.won[seat]))


def _verdict(hand: Hand, result: Result, holding: Holding) -> str:
    """Why it won the first pot that it did, or else what took the main pot instead."""
    own = [award for pot in result.pots for award in pot.awards if award.holding == holding]
    if own:
        return own[0].why
    rivals = [
        award.holding
        for award in (result.pots[0].awards if result.pots else ())
        if award.holding and (award.holding.share, award.run) == (holding.share, holding.run)
    ]
    if not rivals:
        return ""
    names = listed(hand.name(rival.seat) for rival in rivals)
    return f"{names} {'share' if rivals[1:] else 'takes'} it with {rivals[0].name}."

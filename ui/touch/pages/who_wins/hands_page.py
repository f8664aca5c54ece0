"""Who wins? Enter a board and some hands, and read the winner and the reasons."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN, Card
from dealerbox.present.frame import Frame
from dealerbox.present.pages.calling.call_draft import CallDraft
from dealerbox.present.pages.who_wins import hands
from dealerbox.present.pages.who_wins.hands import Argument, JudgedHand
from ui.touch.components.card_picker import CardsDialog
from ui.touch.components.cards import draw_cards
from ui.touch.components.results import draw_made
from ui.touch.pages.calling.all_games import AllGames
from ui.touch.pages.who_wins.side_pots_page import SidePotsPage
from ui.touch.pages.who_wins.variations import Variations
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

BAR, HEADLINE, SHARE_HEIGHT, LEAST_ROW = 54, 52, 52, 72


class WhoWinsPage(Page):
    title = "Who wins?"

    def opened(self) -> None:
        self._pager = Pager()
        self._keep(hands.first_argument(self.frame, self.shell.live.table.catalogue))

    def show(self, frame: Frame) -> None:
        self._keep(self._argument)  # the house rules may have changed

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        emptied = replace(self._argument, board=(), hands=())
        clear = partial(self._keep, emptied) if emptied != self._argument else None
        return [("Clear", clear), ("Side pots", SidePotsPage)]

    def draw(self, pen: Pen, box: Box) -> None:
        verdict = self._verdict
        bar, box = box.cut_bottom(BAR)
        self._draw_bar(pen, bar)
        headline, box = box.cut_top(HEADLINE)
        pen.panel(headline, theme.FELT if verdict.settled else theme.PANEL)
        pen.text(
            headline.inset(12, 2),
            verdict.headline,
            size=40 if verdict.settled else 19,
            colour=theme.GOLD if verdict.settled else theme.MUTED,
            bold=verdict.settled,
            align="centre",
            wrap=True,
            may_shorten=True,
        )
        if hands.board_size(self._argument):
            board, box = box.cut_top(BAR)
            self._draw_board(pen, board)
        rows = list(enumerate(verdict.hands))
        for (number, hand), row in self._pager.place(pen, box, rows, _height):
            _draw_hand(pen, row, hand)
            pen.target(row, hand.name, partial(self._picker, number))

    def _draw_bar(self, pen: Pen, box: Box) -> None:
        game, variations, add = box.columns([3, 2, 2])
        count = len(self._argument.hands)
        pen.button(game, "Game", self._games, detail=self._verdict.game)
        pen.button(variations, "Wild and split…", partial(Variations, self._argument, self._keep))
        another = partial(self._picker, count) if count < hands.MOST_HANDS else None
        pen.button(add, "Add a hand", another, tone="call")

    def _draw_board(self, pen: Pen, box: Box) -> None:
        pen.panel(box, theme.RAISED)
        pen.target(box, "Board", partial(self._picker, None))
        name, cards = box.inset(12, 4).cut_left(80)
        pen.text(name, "Board", size=20, bold=True)
        if self._argument.board:
            draw_cards(pen, cards, self._argument.board)
        else:
            pen.text(cards, "Tap to enter the shared cards", colour=theme.MUTED)

    def _keep(self, argument: Argument) -> None:
        self._argument, self._verdict = argument, hands.verdict(self.frame, argument)

    def _games(self) -> Page:
        return AllGames(hands.games_to_judge(self.shell.live.table.catalogue), self._choose_game)

    def _choose_game(self, draft: CallDraft) -> None:
        self._keep(hands.with_game(self._argument, draft))
        while self.shell.pages[-1] is not self:  # the list, and any search over it
            self.shell.close(self.shell.pages[-1])

    def _picker(self, number: int | None) -> Page:
        title = "The board" if number is None else hands.hand_name(number)
        return CardsDialog(hands.ask_for(self._argument, number, title), partial(self._put, number))

    def _put(self, number: int | None, picked: tuple[Card, ...]) -> None:
        cards = tuple(card for card in picked if card != UNKNOWN)
        if number is None:
            self._keep(replace(self._argument, board=cards))
        else:
            self._keep(hands.with_hand(self._argument, number, cards))


def _height(row: tuple[int, JudgedHand], _width: float) -> float:
    return max(LEAST_ROW, SHARE_HEIGHT * len(row[1].made) + 8)


def _draw_hand(pen: Pen, box: Box, hand: JudgedHand) -> None:
    pen.panel(box, edge=theme.GOOD if hand.won else None)
    held, made = box.inset(12, 4).cut_left(190, 16)
    name, cards = held.middle(held.w, 62).cut_top(22, 2)
    pen.text(name, hand.name, size=19, colour=theme.GOOD if hand.won else theme.TEXT, bold=True)
    draw_cards(pen, cards, hand.cards)
    for each, line in zip(hand.made, made.rows(len(hand.made), 0), strict=True):
        draw_made(pen, line, each)
    pen.text(made, hand.note, colour=theme.MUTED)

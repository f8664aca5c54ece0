"""Enter what each player put in, and read the pots, who can win each, and the working."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from dealerbox.present.pages.who_wins import side_pots
from dealerbox.present.pages.who_wins.side_pots import PutIn, WorkedPot
from ui.touch.components.keypad import AmountDialog
from ui.touch.components.piles import draw_chips
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, toggle
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

PLAYERS_WIDTH, BAR, POT_HEIGHT = 300, 54, 104


class SidePotsPage(Page):
    title = "Side pots"

    def __init__(self) -> None:
        self._stakes: list[PutIn] = []
        self._players, self._pots = Pager(), Pager()

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        return [("Clear", self._stakes.clear if self._stakes else None)]

    def draw(self, pen: Pen, box: Box) -> None:
        players, box = box.cut_left(PLAYERS_WIDTH, 12)
        self._draw_players(pen, players)
        worked = side_pots.side_pots(self.frame, self.shell.live.table.catalogue, self._stakes)
        if worked.note:
            note, box = box.cut_bottom(BAR) if worked.pots else (box, box)
            pen.text(note, worked.note, size=19, align="centre", wrap=True, may_shorten=True)
        for (number, pot), row in self._pots.place(pen, box, [*enumerate(worked.pots)], POT_HEIGHT):
            _draw_pot(pen, row, pot, number)

    def _draw_players(self, pen: Pen, box: Box) -> None:
        add, box = box.cut_bottom(BAR)
        count, money = len(self._stakes), side_pots.currency(self.frame).text
        another = partial(self._keypad, count) if count < side_pots.MOST_PLAYERS else None
        pen.button(add, "Add a player", another, tone="call")
        for (number, stake), row in self._players.place(pen, box, [*enumerate(self._stakes)], 52):
            folded, amount = row.cut_right(84)
            name = side_pots.player_name(number)
            pen.button(amount, money(stake.amount), partial(self._keypad, number), detail=name)
            flip = partial(
                self._stakes.__setitem__, number, replace(stake, folded=not stake.folded)
            )
            toggle(pen, folded, "Folded" if stake.folded else "In", stake.folded, flip, detail=name)

    def _keypad(self, number: int) -> Page:
        currency = side_pots.currency(self.frame)
        same = sorted({stake.amount for stake in self._stakes})[-4:]
        return AmountDialog(
            f"{side_pots.player_name(number)} put in",
            currency,
            partial(self._put, number),
            presets=[(currency.text(amount), amount) for amount in same],
            text="Everything in this hand. 0 takes the player off the list.",
        )

    def _put(self, number: int, amount: int) -> None:
        folded = any(stake.folded for stake in self._stakes[number : number + 1])
        self._stakes[number : number + 1] = [PutIn(amount, folded)] if amount else []


def _draw_pot(pen: Pen, box: Box, worked: WorkedPot, number: int) -> None:
    pot = worked.pot
    pen.panel(box, theme.FELT)
    chips, box = box.inset(14, 6).cut_left(40, 14)
    draw_chips(pen, chips.middle(40, 44), number)
    title, players, working = box.rows([36, 32, 22], 0)
    pen.text(title, f"{pot.name}: {pot.amount}", size=30, colour=theme.GOLD, bold=True)
    pen.text(players, f"For {pot.players}", size=20, wrap=True, may_shorten=True)
    pen.text(working, worked.working, size=16, colour=theme.FELT_TEXT, may_shorten=True)

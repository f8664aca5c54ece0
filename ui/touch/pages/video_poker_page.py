"""Video poker for play credits. Nothing here touches the evening's money."""

from collections.abc import Sequence
from functools import partial
from random import getrandbits

from dealerbox.cards import UNKNOWN
from dealerbox.present.pages.video_poker import (
    ButtonId,
    MachineButton,
    MachineView,
    machine_view,
    new_session,
    press,
    toggle_hold,
)
from dealerbox.present.view.model import CardView
from ui.touch.components.cards import SHAPE, draw_card
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

CARD_BACK = CardView(UNKNOWN, up=False)


class VideoPokerPage(Page):
    title = "Video poker"
    subtitle = "For play credits only"

    def __init__(self, seed: int | None = None) -> None:
        self._session = new_session(getrandbits(64) if seed is None else seed)

    @property
    def machine(self) -> MachineView:
        return machine_view(self._session)

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        button = self.machine.pay_table_button
        return [(button.label, self._on_tap(button))]

    def draw(self, pen: Pen, box: Box) -> None:
        machine = self.machine
        pay_table, box = box.cut_top(96)
        buttons, box = box.cut_bottom(72)
        message, cards = box.cut_bottom(46)
        _draw_pay_table(pen, pay_table, machine)
        self._draw_cards(pen, cards, machine)
        pen.text(message, machine.message, size=20, align="centre", wrap=True)
        self._draw_buttons(pen, buttons, machine)

    def _draw_cards(self, pen: Pen, box: Box, machine: MachineView) -> None:
        width = (box.h - 28) * SHAPE
        for place, cell in enumerate(box.middle(5 * width + 64, box.h).columns(5, 16)):
            label, face = cell.cut_bottom(24, 4)
            draw_card(pen, face, machine.cards[place] if machine.cards else CARD_BACK)
            if place in machine.held:
                colour = theme.GOLD if machine.may_hold else theme.FAINT
                pen.text(label, "Held", size=20, colour=colour, bold=True, align="centre")
            if machine.may_hold:
                pen.target(cell, machine.cards[place], partial(self._toggle_hold, place))

    def _draw_buttons(self, pen: Pen, box: Box, machine: MachineView) -> None:
        credits, bet, hint, main = box.columns([3, 3, 3, 4])
        pen.text(credits, machine.credits, size=24, bold=True, align="centre")
        pen.button(bet, machine.bet_button.label, self._on_tap(machine.bet_button))
        pen.button(hint, machine.hint_button.label, self._on_tap(machine.hint_button), tone="raise")
        pen.button(main, machine.main_button.label, self._on_tap(machine.main_button), tone="call")

    def _on_tap(self, button: MachineButton) -> OnTap:
        return partial(self._press, button.id) if button.enabled else None

    def _press(self, button: ButtonId) -> None:
        self._session = press(self._session, button)

    def _toggle_hold(self, place: int) -> None:
        self._session = toggle_hold(self._session, place)


def _draw_pay_table(pen: Pen, box: Box, machine: MachineView) -> None:
    for row, cell in zip(machine.pay_table, box.grid(3, 3, 3), strict=True):
        pen.panel(cell, theme.GOLD if row.made else theme.PANEL, radius=6)
        ink = theme.INK if row.made else theme.TEXT
        amount, name = cell.inset(10, 0).cut_right(70)
        pen.text(name, row.title, size=17, colour=ink)
        pen.text(amount, row.pays, size=18, colour=ink, bold=True, align="right")

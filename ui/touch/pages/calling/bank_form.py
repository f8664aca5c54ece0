"""The call of a game against the bank: who banks, and the game's options. Its odds are fixed."""

from collections.abc import Callable
from functools import partial

from dealerbox.evening import HOUSE
from dealerbox.games.call import DEALER_BANKS
from ui.touch.pages.calling.call_form import CallForm
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import toggle
from ui.touch.toolkit.pen import Pen


class BankForm(CallForm):
    names: tuple[str, ...] = ()  # the players who could bank

    def tabs(self) -> dict[str, Callable[[Pen, Box], None]]:
        tabs: dict[str, Callable[[Pen, Box], None]] = {"The bank": self._draw_banks}
        return tabs | ({"Options": self._draw_options} if self.game.options else {})

    def _draw_banks(self, pen: Pen, box: Box) -> None:
        banks = [(HOUSE, ""), ("Whoever deals", DEALER_BANKS), *((n, n) for n in self.names)]
        for (label, bank), cell in zip(banks, box.grid(5, 3), strict=False):
            toggle(pen, cell, label, self.call.bank == bank, partial(self.change, bank=bank))

"""Buying chips: a player sitting down, and the page for a rebuy in one tap."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from dealerbox import evening as evenings
from dealerbox.evening import Arrive, Evening, Rebuy, suggestions
from dealerbox.games.format import MOST_SEATS
from ui.touch.components.keypad import AmountDialog
from ui.touch.pages.evening.parts import draw_message, draw_stack
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import toggle
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Dialog, Page
from ui.touch.toolkit.pen import Pen


class BuyInDialog(Dialog):
    """With a chair, an arrival; without one, a rebuy."""

    def __init__(self, name: str, amount: int, chair: int | None = None) -> None:
        self.title = f"{name} {'buys in' if chair else 'rebuys'}"
        self._name, self._amount, self._chair = name, amount, chair
        self._as_shown, self._warning = True, ""

    def opened(self) -> None:
        evening = evenings.after_waiting(self.frame.evening)
        if self._chair:
            self._warning = suggestions.outgrown(
                evening, self.shell.live.table.catalogue, len(evening.ready) + 1
            )

    def sheet_size(self, pen: Pen, most: Box) -> tuple[float, float]:
        return most.w, 314 if self._chair else 236

    def draw(self, pen: Pen, box: Box) -> None:
        evening = evenings.after_waiting(self.frame.evening)
        if self._chair:
            seats, box = box.cut_top(72)
            self._draw_chairs(pen, seats, evening)
        bar, box = box.cut_bottom(76)
        note, box = box.cut_bottom(40, 2)
        self._draw_chips(pen, box, evening)
        waits = "It takes effect when this hand ends. " * self.frame.evening.hand_live
        holds = f"The cash box should hold {evening.money(evening.cash_in_box)} before this."
        text = f"{waits}{self._warning}".strip() or holds
        colour = theme.MUTED if text == holds else theme.GOLD
        pen.text(note.inset(6, 0), text, size=16, colour=colour, wrap=True, may_shorten=True)
        other, owed, cash = bar.columns(3)
        money = evening.money(self._amount)
        pen.button(other, "Other amount…", partial(self._keypad, evening))
        pen.button(
            owed, f"Owed {money}", self._buy(evening, True), detail="pays later", tone="raise"
        )
        pen.button(cash, f"Cash {money}", self._buy(evening, False), detail="paid now", tone="call")

    def _draw_chairs(self, pen: Pen, box: Box, evening: Evening) -> None:
        label, row = box.cut_top(20, 2)
        pen.text(label.inset(6, 0), "Seat", size=15, colour=theme.MUTED)
        for chair, cell in enumerate(row.columns(MOST_SEATS), 1):
            on_tap = (
                partial(setattr, self, "_chair", chair) if chair in evening.free_chairs else None
            )
            toggle(pen, cell, str(chair), chair == self._chair, on_tap, size=20)

    def _draw_chips(self, pen: Pen, box: Box, evening: Evening) -> None:
        stack = suggestions.usual_stack(evening, self._amount)
        if not stack:
            draw_message(pen, box, f"Hand over {evening.money(self._amount)} in chips.")
            return
        pen.panel(box)
        switch, box = box.inset(10).cut_right(130, 10)
        label, box = box.cut_top(18, 0)
        pen.text(label, "Hand over", size=15, colour=theme.MUTED)
        flip = partial(setattr, self, "_as_shown", not self._as_shown)
        toggle(pen, switch, "Other chips", not self._as_shown, flip, detail="not as shown")
        if self._as_shown:
            draw_stack(pen, box, evening, stack)
        else:
            pen.text(box, f"Any chips that come to {evening.money(self._amount)}.", wrap=True)

    def _buy(self, evening: Evening, owed: bool) -> OnTap:
        stack = suggestions.usual_stack(evening, self._amount) if self._as_shown else ()
        if self._chair:
            return Arrive(self._name, self._chair, self._amount, owed, stack)
        return Rebuy(self._name, self._amount, owed, stack)

    def _keypad(self, evening: Evening) -> OnTap:
        def typed(amount: int) -> None:
            self._amount = amount
            self.shell.close(keypad)

        least = max(evening.stakes.chip, evening.minimum_buy_in if self._chair else 0)
        keypad = amount_dialog(self.title, evening, typed, self._amount, least)
        return keypad


def amount_dialog(
    title: str, evening: Evening, then: Callable[[int], OnTap], about: int, least: int
) -> AmountDialog:
    half = about // 2 - about // 2 % evening.stakes.chip
    presets = [(evening.money(n), n) for n in (half, about, 2 * about, 5 * about) if n >= least]
    return AmountDialog(title, evening.stakes.currency, then, least=least, presets=presets)


class RebuyPage(Page):
    title = "Rebuy"

    def opened(self) -> None:
        self._amount = suggestions.usual_buy_in(self.frame.evening)
        self.subtitle = "The chips play from the next hand." * self.frame.evening.hand_live

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        evening, keep = self.frame.evening, partial(setattr, self, "_amount")
        keypad = partial(
            amount_dialog, "A rebuy of", evening, keep, self._amount, evening.stakes.chip
        )
        return [("Other amount", keypad)]

    def draw(self, pen: Pen, box: Box) -> None:
        evening = evenings.after_waiting(self.frame.evening)
        guests, money = list(evening.seated.values()), evening.money(self._amount)
        if not guests:
            draw_message(pen, box, "Nobody is at the table yet.")
            return
        stack = suggestions.usual_stack(evening, self._amount)
        for guest, cell in zip(guests, box.grid(2, max(5, -(-len(guests) // 2))), strict=False):
            pen.panel(cell)
            buttons, name = cell.inset(5).cut_right(200)
            name, holds = name.inset(8, 0).rows([3, 2], 0)
            pen.text(name, guest.name, size=21, bold=True, least=14, may_shorten=True)
            has = f"has {evening.money(guest.chips)}" if guest.chips else "has no chips"
            has = "" if self.frame.evening.hand_live else has  # the books move at the hand's end
            pen.text(holds, has, size=15, colour=theme.MUTED if guest.chips else theme.GOLD)
            for owed, place in zip((True, False), buttons.columns(2), strict=True):
                buy = partial(self._buy, Rebuy(guest.name, self._amount, owed, stack))
                way = "owed" if owed else "cash"
                pen.button(place, money, buy, detail=way, tone="raise" if owed else "call")
                pen.targets[-1] = replace(pen.targets[-1], name=f"{guest.name}, {way}")

    def _buy(self, rebuy: Rebuy) -> None:
        evening = self.frame.evening
        chips = evenings.stack_text(evening, rebuy.colours) or evening.money(rebuy.amount)
        when = " when this hand ends" * evening.hand_live

        def bought() -> None:
            self.shell.close(self)
            self.shell.toast(f"Hand {rebuy.name} {chips}{when}.", trouble=False)

        self.shell.perform(rebuy, bought)

"""Buying chips: a player sitting down, and the page for a rebuy in one tap."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from dealerbox import night as nights
from dealerbox.games.format import MOST_SEATS
from dealerbox.night import Arrive, Night, Rebuy, usual
from ui.touch import theme
from ui.touch.box import Box
from ui.touch.evening.parts import draw_message, draw_stack
from ui.touch.keypad import AmountDialog
from ui.touch.lists import toggle
from ui.touch.page import Deed, Dialog, Page
from ui.touch.pen import Pen


class BuyInDialog(Dialog):
    """With a chair, an arrival; without one, a rebuy."""

    def __init__(self, name: str, amount: int, chair: int | None = None) -> None:
        self.title = f"{name} {'buys in' if chair else 'rebuys'}"
        self._name, self._amount, self._chair = name, amount, chair
        self._as_shown, self._warning = True, ""

    def opened(self) -> None:
        night = nights.after_waiting(self.frame.night)
        if self._chair:
            self._warning = usual.outgrown(night, self.shell.shelf, len(night.ready) + 1)

    def sheet_size(self, pen: Pen, most: Box) -> tuple[float, float]:
        return most.w, 314 if self._chair else 236

    def draw(self, pen: Pen, box: Box) -> None:
        night = nights.after_waiting(self.frame.night)
        if self._chair:
            seats, box = box.cut_top(72)
            self._draw_chairs(pen, seats, night)
        bar, box = box.cut_bottom(76)
        note, box = box.cut_bottom(40, 2)
        self._draw_chips(pen, box, night)
        waits = "It takes effect when this hand ends. " * self.frame.night.hand_live
        holds = f"The cash box should hold {night.money(night.cash_in_box)} before this."
        text = f"{waits}{self._warning}".strip() or holds
        colour = theme.MUTED if text == holds else theme.GOLD
        pen.text(note.inset(6, 0), text, size=16, colour=colour, wrap=True, may_shorten=True)
        other, owed, cash = bar.columns(3)
        money = night.money(self._amount)
        pen.button(other, "Other amount…", partial(self._keypad, night))
        pen.button(owed, f"Owed {money}", self._buy(night, True), detail="pays later", tone="raise")
        pen.button(cash, f"Cash {money}", self._buy(night, False), detail="paid now", tone="call")

    def _draw_chairs(self, pen: Pen, box: Box, night: Night) -> None:
        label, row = box.cut_top(20, 2)
        pen.text(label.inset(6, 0), "Seat", size=15, colour=theme.MUTED)
        for chair, cell in enumerate(row.columns(MOST_SEATS), 1):
            deed = partial(setattr, self, "_chair", chair) if chair in night.free_chairs else None
            toggle(pen, cell, str(chair), chair == self._chair, deed, size=20)

    def _draw_chips(self, pen: Pen, box: Box, night: Night) -> None:
        stack = usual.usual_stack(night, self._amount)
        if not stack:
            draw_message(pen, box, f"Hand over {night.money(self._amount)} in chips.")
            return
        pen.panel(box)
        switch, box = box.inset(10).cut_right(130, 10)
        label, box = box.cut_top(18, 0)
        pen.text(label, "Hand over", size=15, colour=theme.MUTED)
        flip = partial(setattr, self, "_as_shown", not self._as_shown)
        toggle(pen, switch, "Other chips", not self._as_shown, flip, detail="not as shown")
        if self._as_shown:
            draw_stack(pen, box, night, stack)
        else:
            pen.text(box, f"Any chips that come to {night.money(self._amount)}.", wrap=True)

    def _buy(self, night: Night, owed: bool) -> Deed:
        stack = usual.usual_stack(night, self._amount) if self._as_shown else ()
        if self._chair:
            return Arrive(self._name, self._chair, self._amount, owed, stack)
        return Rebuy(self._name, self._amount, owed, stack)

    def _keypad(self, night: Night) -> Deed:
        def typed(amount: int) -> None:
            self._amount = amount
            self.shell.close(keypad)

        least = max(night.stakes.chip, night.minimum_buy_in if self._chair else 0)
        keypad = amount_dialog(self.title, night, typed, self._amount, least)
        return keypad


def amount_dialog(
    title: str, night: Night, then: Callable[[int], Deed], about: int, least: int
) -> AmountDialog:
    half = about // 2 - about // 2 % night.stakes.chip
    presets = [(night.money(n), n) for n in (half, about, 2 * about, 5 * about) if n >= least]
    return AmountDialog(title, night.stakes.currency, then, least=least, presets=presets)


class RebuyPage(Page):
    title = "Rebuy"

    def opened(self) -> None:
        self._amount = usual.usual_buy_in(self.frame.night)
        self.subtitle = "The chips play from the next hand." * self.frame.night.hand_live

    def tools(self) -> Sequence[tuple[str, Deed]]:
        night, keep = self.frame.night, partial(setattr, self, "_amount")
        keypad = partial(amount_dialog, "A rebuy of", night, keep, self._amount, night.stakes.chip)
        return [("Other amount", keypad)]

    def draw(self, pen: Pen, box: Box) -> None:
        night = nights.after_waiting(self.frame.night)
        guests, money = list(night.seated.values()), night.money(self._amount)
        if not guests:
            draw_message(pen, box, "Nobody is at the table yet.")
            return
        stack = usual.usual_stack(night, self._amount)
        for guest, cell in zip(guests, box.grid(2, max(5, -(-len(guests) // 2))), strict=False):
            pen.panel(cell)
            buttons, name = cell.inset(5).cut_right(200)
            name, holds = name.inset(8, 0).rows([3, 2], 0)
            pen.text(name, guest.name, size=21, bold=True, least=14, may_shorten=True)
            has = f"has {night.money(guest.chips)}" if guest.chips else "has no chips"
            has = "" if self.frame.night.hand_live else has  # the books move at the hand's end
            pen.text(holds, has, size=15, colour=theme.MUTED if guest.chips else theme.GOLD)
            for owed, place in zip((True, False), buttons.columns(2), strict=True):
                buy = partial(self._buy, Rebuy(guest.name, self._amount, owed, stack))
                way = "owed" if owed else "cash"
                pen.button(place, money, buy, detail=way, tone="raise" if owed else "call")
                pen.targets[-1] = replace(pen.targets[-1], name=f"{guest.name}, {way}")

    def _buy(self, rebuy: Rebuy) -> None:
        night = self.frame.night
        chips = nights.stack_text(night, rebuy.colours) or night.money(rebuy.amount)
        when = " when this hand ends" * night.hand_live

        def bought() -> None:
            self.shell.close(self)
            self.shell.toast(f"Hand {rebuy.name} {chips}{when}.", trouble=False)

        self.shell.perform(rebuy, bought)

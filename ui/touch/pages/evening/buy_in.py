"""Buying chips: a player sitting down, and the page for a rebuy in one tap."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from dealerbox.evening.events import Rebuy
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.buy_in import (
    BuyIn,
    BuyInForm,
    RebuyRow,
    buy_in,
    crowding_warning,
    rebuys,
    usual_rebuy,
)
from ui.touch.pages.evening.buttons import amount_dialog, choices_of
from ui.touch.pages.evening.parts import draw_choices, draw_message, draw_piles
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import toggle
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Dialog, Page
from ui.touch.toolkit.pen import Pen


class BuyInDialog(Dialog):
    def __init__(self, form: BuyInForm) -> None:
        self._form, self._warning = form, ""

    def opened(self) -> None:
        if self._form.chair:
            self._warning = crowding_warning(self.frame, self.shell.live.table.catalogue)

    def show(self, frame: Frame) -> None:
        self._shown = buy_in(frame, self._form, self._warning)
        self.title = self._shown.title

    def sheet_size(self, pen: Pen, most: Box) -> tuple[float, float]:
        return most.w, 314 if self._form.chair else 236

    def draw(self, pen: Pen, box: Box) -> None:
        shown = self._shown
        if self._form.chair:
            seats, box = box.cut_top(72)
            self._draw_chairs(pen, seats, shown)
        bar, box = box.cut_bottom(76)
        note, box = box.cut_bottom(40, 2)
        self._draw_chips(pen, box, shown)
        colour = theme.GOLD if shown.note_is_warning else theme.MUTED
        pen.text(note.inset(6, 0), shown.note, size=16, colour=colour, wrap=True, may_shorten=True)
        other, *ways_to_pay = bar.columns(3)
        pen.button(other, "Other amount…", self._keypad)
        draw_choices(pen, ways_to_pay, choices_of((shown.owed, shown.cash)))

    def _draw_chairs(self, pen: Pen, box: Box, shown: BuyIn) -> None:
        label, row = box.cut_top(20, 2)
        pen.text(label.inset(6, 0), "Seat", size=15, colour=theme.MUTED)
        for (chair, free), cell in zip(shown.chairs, row.columns(len(shown.chairs)), strict=True):
            on_tap = partial(self._fill_in, chair=chair) if free else None
            toggle(pen, cell, str(chair), chair == self._form.chair, on_tap, size=20)

    def _draw_chips(self, pen: Pen, box: Box, shown: BuyIn) -> None:
        if not shown.piles:
            draw_message(pen, box, shown.instead_of_piles)
            return
        pen.panel(box)
        switch, box = box.inset(10).cut_right(130, 10)
        label, box = box.cut_top(18, 0)
        pen.text(label, "Hand over", size=15, colour=theme.MUTED)
        usual = self._form.usual_chips
        flip = partial(self._fill_in, usual_chips=not usual)
        toggle(pen, switch, "Other chips", not usual, flip, detail="not as shown")
        if usual:
            draw_piles(pen, box, shown.piles)
        else:
            pen.text(box, f"Any chips that come to {shown.amount}.", wrap=True)

    def _fill_in(self, **changes: object) -> None:
        self._form = replace(self._form, **changes)
        self.show(self.frame)

    def _keypad(self) -> OnTap:
        def typed(amount: int) -> None:
            self._fill_in(amount=amount)
            self.shell.close(keypad)  # and only the keypad: this dialog stays open

        keypad = amount_dialog(self._shown.other_amount, typed)
        return keypad


class RebuyPage(Page):
    title = "Rebuy"

    def opened(self) -> None:
        self._amount = usual_rebuy(self.frame)
        self.subtitle = rebuys(self.frame, self._amount).subtitle

    def show(self, frame: Frame) -> None:
        self._shown = rebuys(frame, self._amount)

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        return [
            ("Other amount", partial(amount_dialog, self._shown.other_amount, self._set_amount))
        ]

    def draw(self, pen: Pen, box: Box) -> None:
        rows = self._shown.rows
        if not rows:
            draw_message(pen, box, "Nobody is at the table yet.")
            return
        for row, cell in zip(rows, box.grid(2, max(5, -(-len(rows) // 2))), strict=False):
            self._draw_row(pen, cell, row)

    def _draw_row(self, pen: Pen, box: Box, row: RebuyRow) -> None:
        pen.panel(box)
        buttons, name = box.inset(5).cut_right(200)
        name, holds = name.inset(8, 0).rows([3, 2], 0)
        pen.text(name, row.name, size=21, bold=True, least=14, may_shorten=True)
        pen.text(holds, row.holds, size=15, colour=theme.MUTED if row.has_chips else theme.GOLD)
        for rebuy, cell in zip((row.owed, row.cash), buttons.columns(2), strict=True):
            buy, way = partial(self._buy, rebuy, row.instruction), "owed" if rebuy.owed else "cash"
            pen.button(
                cell, self._shown.amount, buy, detail=way, tone="raise" if rebuy.owed else "call"
            )
            pen.targets[-1] = replace(pen.targets[-1], name=f"{row.name}, {way}")

    def _set_amount(self, amount: int) -> None:
        self._amount = amount
        self.show(self.frame)

    def _buy(self, rebuy: Rebuy, instruction: str) -> None:
        def bought() -> None:
            self.shell.close(self)
            self.shell.toast(instruction, trouble=False)

        self.shell.perform(rebuy, bought)

"""Typing an amount."""

from collections.abc import Callable, Sequence
from functools import partial

from dealerbox.money import MOST_MONEY, Currency
from dealerbox.present.controls.actions import AskAmount
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.keys import Keys
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Dialog
from ui.touch.toolkit.pen import Pen

MOST_DIGITS = 12


class Keypad:
    """Twelve keys, and what has been typed on them. It takes only what makes an amount."""

    def __init__(self, currency: Currency, most_digits: int = MOST_DIGITS) -> None:
        self.currency, self.typed, self._most_digits = currency, "", most_digits
        self._keys = [*"123456789", "." if currency.decimals else "00", "0", "Del"]

    @property
    def amount(self) -> int | None:
        return self.currency.parse(self.typed) if self.typed else None

    @property
    def text(self) -> str:
        """As typed so far: "$1,250.5"."""
        whole, point, part = self.typed.partition(".")
        return f"{self.currency.symbol}{int(whole):,}{point}{part}" if whole else ""

    def press(self, key: str) -> None:
        if key == "Del":
            self.typed = self.typed[:-1]
            return
        if key not in self._keys:
            return
        whole, point, part = (self.typed + key).partition(".")
        whole = whole.lstrip("0") or "0"
        fits = len(whole) + self.currency.decimals <= self._most_digits
        if fits and "." not in part and len(part) <= self.currency.decimals:
            self.typed = whole + point + part

    def draw(self, pen: Pen, box: Box) -> None:
        for key, cell in zip(self._keys, box.grid(3, 4), strict=True):
            size = 20 if key == "Del" else 28
            pen.button(cell, key, partial(self.press, key), size=size, repeats=True)


class AmountDialog(Keys, Dialog):
    """A preset answers at once; a typed amount needs OK."""

    def __init__(
        self,
        title: str,
        currency: Currency,
        then: Callable[[int], OnTap],
        *,
        least: int = 0,
        most: int = MOST_MONEY,
        presets: Sequence[tuple[str, int]] = (),
        text: str = "",
    ) -> None:
        self.title, self.keypad, self._then = title, Keypad(currency), then
        self._least, self._most, self._presets, self._text = least, most, presets, text

    @classmethod
    def asking(cls, ask: AskAmount, then: Callable[[int], OnTap]) -> "AmountDialog":
        return cls(
            ask.title,
            ask.currency,
            then,
            least=ask.least,
            most=ask.most,
            presets=ask.presets,
            text=ask.text,
        )

    def typed(self, key: str) -> None:
        self.keypad.press(key)

    def entered(self) -> OnTap:
        amount = self.keypad.amount
        if amount is None or not self._least <= amount <= self._most:
            return None
        return self.answer(partial(self._then, amount))

    def draw(self, pen: Pen, box: Box) -> None:
        keys, left = box.cut_right(330, 12)
        ok, keys = keys.cut_bottom(68)
        self.keypad.draw(pen, keys)
        on_tap = self.entered()
        pen.button(ok, "OK", on_tap, tone="call", size=26)
        field, left = left.cut_top(96)
        self._draw_field(pen, field, wrong=bool(self.keypad.typed) and on_tap is None)
        if self._presets:
            rows = (len(self._presets) + 1) // 2
            presets, left = left.cut_bottom(min(74 * rows - theme.GAP, left.h - 40))
            self._draw_presets(pen, presets.grid(2, rows))
        pen.text(left.inset(6), self._text, size=17, colour=theme.MUTED, wrap=True, top=True)

    def _draw_field(self, pen: Pen, box: Box, *, wrong: bool) -> None:
        money = self.keypad.currency.text
        pen.panel(box)
        bounds, figure = box.inset(14, 8).cut_bottom(20, 0)
        colour = theme.GOLD if self.keypad.typed else theme.FAINT
        pen.text(figure, self.keypad.text or money(0), size=48, colour=colour, bold=True)
        allowed = f"At least {money(self._least)}" if self._least > 1 or wrong else ""
        if self._most < 10**MOST_DIGITS:
            allowed = f"From {money(self._least)} to {money(self._most)}"
        pen.text(bounds, allowed, size=16, colour=theme.BAD if wrong else theme.MUTED)

    def _draw_presets(self, pen: Pen, cells: list[Box]) -> None:
        for (label, amount), cell in zip(self._presets, cells, strict=False):
            money = self.keypad.currency.text(amount)
            on_tap = self.answer(partial(self._then, amount))
            pen.button(cell, label, on_tap, detail="" if money == label else money, tone="raise")

"""Moving chips between hands: who gives, who gets, and a tap on the amount does it."""

from collections.abc import Callable, Sequence
from functools import partial

from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.move_chips import MoveForm, chip_move, likely_move, move
from ui.touch.pages.evening.buttons import amount_dialog, on_tap_of
from ui.touch.pages.evening.parts import draw_message
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


class MoveChipsPage(Page):
    title = "Move chips"

    def __init__(self, payee: str = "") -> None:
        self._form = MoveForm(payee)

    def opened(self) -> None:
        if not self._form.payee:
            self._form = likely_move(self.frame)

    def show(self, frame: Frame) -> None:
        self._shown = chip_move(frame, self._form)
        self.subtitle = "" if self._shown.obstacle else self._shown.subtitle

    def draw(self, pen: Pen, box: Box) -> None:
        shown, form = self._shown, self._form
        if shown.obstacle:
            draw_message(pen, box, shown.obstacle)
            return
        amounts, box = box.cut_bottom(76, 10)
        left, right = box.columns(2, 20)
        payers = ["", *(name for name in shown.names if name != form.payee)]
        _draw_names(pen, left, "From", payers, form.payer, self._pick_payer)
        _draw_names(pen, right, "To", shown.names, form.payee, self._pick_payee)
        *cells, other = amounts.columns(len(shown.amounts) + 1)
        for button, cell in zip(shown.amounts, cells, strict=True):
            send = partial(self._send, on_tap_of(button)) if button.action else None
            pen.button(cell, button.label, send, tone="call")
        question = shown.other_amount
        keypad = partial(amount_dialog, question, self._typed) if question else None
        pen.button(other, "Other…", keypad)

    def _pick_payer(self, name: str) -> None:
        self._form = MoveForm(self._form.payee, name)
        self.show(self.frame)

    def _pick_payee(self, name: str) -> None:
        self._form = MoveForm(name, "" if name == self._form.payer else self._form.payer)
        self.show(self.frame)

    def _typed(self, amount: int) -> None:
        self._send(move(self.frame, self._form, amount))

    def _send(self, command: OnTap) -> None:
        def moved() -> None:
            self.shell.close(self)
            self.shell.toast(f"{self.frame.controls.undo.detail}.", trouble=False)

        self.shell.perform(command, moved)


def _draw_names(
    pen: Pen, box: Box, heading: str, names: Sequence[str], chosen: str, pick: Callable[[str], None]
) -> None:
    """The empty name stands for everyone."""
    label, box = box.cut_top(22, 2)
    pen.text(label.inset(6, 0), heading, size=16, colour=theme.MUTED)
    columns = 2 if len(names) <= 8 else 3
    for name, cell in zip(
        names, box.grid(columns, max(4, -(-len(names) // columns))), strict=False
    ):
        text, on = name or "Everyone", name == chosen
        pen.panel(cell, theme.RAISED, edge=theme.GOLD if on else None)
        pen.target(cell, f"{heading} {text}", partial(pick, name))
        ink = theme.GOLD if on else theme.TEXT
        words = cell.inset(6, 4)
        pen.text(words, text, colour=ink, bold=True, align="centre", wrap=True, may_shorten=True)

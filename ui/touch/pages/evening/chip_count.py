"""Counting stacks: each by colour or as a sum, typed or weighed on the tray."""

from collections.abc import Sequence
from functools import partial

from dealerbox.evening.events import CashOut, CountChips, Counts
from dealerbox.money import Currency
from dealerbox.present.pages.evening.chip_count import (
    StackTile,
    count_answers,
    count_form,
    count_total,
    next_ledger_place,
    seated_stacks,
    worth,
)
from dealerbox.words import counted
from ui.touch.components.keypad import Keypad
from ui.touch.components.menus import Choice, MenuDialog
from ui.touch.pages.evening.parts import draw_bar, draw_chip
from ui.touch.pages.evening.tray import Tray
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.keys import Keys
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

MOST_DIGITS = 5  # of a number of chips


class CountPage(Keys, Page):
    """`then` follows once the count has been taken."""

    def __init__(self, name: str, *, leaving: bool = False, then: OnTap = None) -> None:
        self.title = f"{name} {'cashes out' if leaving else 'counts'}"
        self._name, self._leaving, self._then = name, leaving, then
        self._tray: Tray | None = None

    def opened(self) -> None:
        super().opened()
        self._form = count_form(self.frame, self._name)
        self.subtitle = self._form.subtitle
        self._counts = {each.name: Keypad(Currency(), MOST_DIGITS) for each in self._form.colours}
        for colour in self._form.colours:
            if colour.counted_before is not None:
                self._counts[colour.name].typed = str(colour.counted_before)
        self._sum = Keypad(self._form.currency)
        # Empty while a sum is being typed.
        self._colour = "" if self._form.as_sum else next(iter(self._counts), "")
        self._tray = Tray.of(self.shell) if self._counts else None

    def closed(self) -> None:
        super().closed()
        if self._tray:
            self._tray.close()

    def typed(self, key: str) -> None:
        self._counts.get(self._colour, self._sum).press(key)

    def entered(self) -> OnTap:
        total, as_sum = self._total, not self._colour
        return None if total is None else partial(self._take, total, self._colours, as_sum)

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        if not self._counts:
            return []
        other = "" if self._colour else next(iter(self._counts))
        return [("By colour" if other else "As a sum", partial(setattr, self, "_colour", other))]

    @property
    def _colours(self) -> Counts:
        pads = self._counts.items() if self._colour else ()
        return tuple((name, pad.amount) for name, pad in pads if pad.amount is not None)

    @property
    def _total(self) -> int | None:
        if not self._colour:
            return self._sum.amount
        return worth(self.frame, self._colours) if self._colours else None

    def draw(self, pen: Pen, box: Box) -> None:
        money, total = self._form.currency.text, self._total
        keys, box = box.cut_right(300, 10)
        ok, keys = keys.cut_bottom(64)
        self._counts.get(self._colour, self._sum).draw(pen, keys)
        pen.button(ok, "OK", self.entered(), tone="call", size=26)
        foot, box = box.cut_bottom(64)
        agree, foot = foot.cut_left(150)
        same = partial(self._take, self._form.expected, (), False)
        pen.button(agree, self._form.unchanged, same, detail=money(self._form.expected), size=18)
        self._draw_total(pen, foot, total)
        if self._tray and self._colour:
            tray, box = box.cut_bottom(60)
            self._draw_tray(pen, tray, self._tray)
        if self._colour:
            self._draw_colours(pen, box)
        else:
            pen.panel(box, edge=theme.GOLD)
            colour = theme.GOLD if self._sum.typed else theme.FAINT
            text = self._sum.text or money(0)
            pen.text(box.inset(20), text, size=60, colour=colour, bold=True, align="centre")

    def _draw_colours(self, pen: Pen, box: Box) -> None:
        colours = self._form.colours
        wide = len(colours) <= 4
        cells = box.grid(1, max(3, len(colours))) if wide else box.grid(2, -(-len(colours) // 2))
        for colour, cell in zip(colours, cells, strict=False):
            chosen, pad = colour.name == self._colour, self._counts[colour.name]
            pen.panel(cell, theme.RAISED, edge=theme.GOLD if chosen else None)
            pen.target(cell, colour.name, partial(setattr, self, "_colour", colour.name))
            chip, rest = cell.middle(cell.w - 24, 52).cut_left(48 if wide else 34, 10)
            draw_chip(pen, chip, colour.name)
            number, words = rest.cut_right(rest.w * 0.45)
            name, each = words.rows([4, 3], 0)
            pen.text(name, colour.name, size=21, bold=True, may_shorten=True)
            pen.text(each, colour.each, size=16, colour=theme.MUTED, may_shorten=True)
            ink = theme.GOLD if pad.typed else theme.FAINT
            pen.text(number, pad.text or "0", size=38, colour=ink, bold=True, align="right")

    def _draw_total(self, pen: Pen, box: Box, total: int | None) -> None:
        pen.panel(box)
        figure, verdict = box.inset(14, 5).rows([5, 3], 0)
        if total is None:
            hint = (
                "Type how many of each colour." if self._colour else "Type what the chips come to."
            )
            pen.text(box.inset(14, 5), hint, size=17, colour=theme.MUTED, wrap=True)
            return
        shown = count_total(self.frame, self._form, total)
        colour = theme.GOOD if shown.as_expected else theme.BAD
        pen.text(figure, shown.text, size=26, bold=True, may_shorten=True)
        pen.text(verdict, shown.verdict, size=16, colour=colour, may_shorten=True)

    def _draw_tray(self, pen: Pen, box: Box, tray: Tray) -> None:
        chips, words = tray.count(self._colour)
        pen.panel(box)
        add, box = box.inset(5).cut_right(170)
        zero, box = box.cut_right(64)
        pen.text(box.inset(8, 0), words, size=16, colour=theme.MUTED, wrap=True)
        pen.button(zero, "Zero", tray.zero, size=17)
        label = f"Add {counted(chips, 'chip')}" if chips else "Add"
        pen.button(add, label, partial(self._add, tray, chips) if chips else None, tone="raise")

    def _add(self, tray: Tray, chips: int) -> None:
        pad = self._counts[self._colour]
        pad.typed = str((pad.amount or 0) + chips)
        tray.taken()

    def _take(self, amount: int, colours: Counts, as_sum: bool) -> OnTap:
        answers = count_answers(
            self.frame, self._name, amount, colours, leaving=self._leaving, as_sum=as_sum
        )
        if len(answers) == 1:
            return partial(self._submit, answers[0].command)
        choices = [Choice(a.label, partial(self._submit, a.command), a.detail) for a in answers]
        return MenuDialog("A pot is carried over", choices)

    def _submit(self, command: CountChips | CashOut) -> None:
        def taken() -> None:
            self.shell.close(self)
            self.shell.perform(self._then)

        self.shell.perform(command, taken)


class ChipCountPage(Page):
    """A count in the middle of the evening. Play goes on from what is counted."""

    title = "Count the chips"
    subtitle = "A count now narrows down any error at the end."

    def __init__(self) -> None:
        self._begun: dict[int, str] = {}
        self._pager = Pager()

    def draw(self, pen: Pen, box: Box) -> None:
        box = draw_bar(pen, box, self.frame, [Choice("To the table", self.shell.home, tone="call")])
        stacks = seated_stacks(self.frame, self._begun)
        for stack, cell in self._pager.place(pen, box, stacks, 84, columns=3):
            draw_stack_tile(pen, cell, stack, partial(self._count, stack.name))

    def _count(self, name: str) -> OnTap:
        self._begun[next_ledger_place(self.frame)] = name
        return CountPage(name)


def draw_stack_tile(pen: Pen, box: Box, stack: StackTile, on_tap: OnTap) -> None:
    pen.panel(box, theme.PANEL if stack.counted else theme.RAISED)
    pen.target(box, stack.name, on_tap)
    name, lower = box.middle(box.w - 24, 54).rows(2, 0)
    tick, name = name.cut_right(20)
    pen.text(name, stack.name, size=20, bold=True, least=15, may_shorten=True)
    if not stack.counted:
        pen.text(lower, stack.text, size=17, colour=theme.MUTED)
        return
    colour = theme.GOOD if stack.as_expected else theme.BAD
    pen.icon(tick, "tick", colour)
    pen.text(lower, stack.text, size=17, colour=colour, may_shorten=True)

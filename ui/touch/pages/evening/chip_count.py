"""Counting stacks: each by colour or as a sum, typed or weighed on the tray."""

from collections.abc import Sequence
from functools import partial

from dealerbox import evening as evenings
from dealerbox.evening import CashOut, CountChips, Counts, Evening, Guest, Offer
from dealerbox.money import Currency
from dealerbox.words import counted
from ui.touch.components.keypad import Keypad
from ui.touch.components.menus import Choice, MenuDialog
from ui.touch.pages.evening.parts import draw_bar, draw_chip, over_or_short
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
        evening = self.frame.evening
        guest = evening.guest(self._name)
        self._expected = guest.chips if guest.chair else guest.cashed_out - guest.off
        self.subtitle = (
            f"The box expects {'about ' * guest.estimated}{evening.money(self._expected)}"
        )
        self._counts = {colour.name: Keypad(Currency(), MOST_DIGITS) for colour in evening.colours}
        for name, number in guest.returned:
            if name in self._counts:
                self._counts[name].typed = str(number)
        self._sum = Keypad(evening.stakes.currency)
        self._colour = next(iter(self._counts), "")  # empty while a sum is being typed
        self._tray = Tray.of(self.shell) if self._counts else None

    def closed(self) -> None:
        super().closed()
        if self._tray:
            self._tray.close()

    def typed(self, key: str) -> None:
        self._counts.get(self._colour, self._sum).press(key)

    def entered(self) -> OnTap:
        total = self._total
        return None if total is None else partial(self._take, total, self._colours)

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
        return evenings.value_of(self.frame.evening, self._colours) if self._colours else None

    def draw(self, pen: Pen, box: Box) -> None:
        money, total = self.frame.evening.money, self._total
        keys, box = box.cut_right(300, 10)
        ok, keys = keys.cut_bottom(64)
        self._counts.get(self._colour, self._sum).draw(pen, keys)
        pen.button(ok, "OK", self.entered(), tone="call", size=26)
        foot, box = box.cut_bottom(64)
        agree, foot = foot.cut_left(150)
        same = partial(self._take, self._expected, ())
        pen.button(agree, "As expected", same, detail=money(self._expected), size=18)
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
        evening = self.frame.evening
        colours = [colour for colour in evening.colours if colour.name in self._counts]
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
            pen.text(
                each, evening.money(colour.value), size=16, colour=theme.MUTED, may_shorten=True
            )
            ink = theme.GOLD if pad.typed else theme.FAINT
            pen.text(number, pad.text or "0", size=38, colour=ink, bold=True, align="right")

    def _draw_total(self, pen: Pen, box: Box, total: int | None) -> None:
        money = self.frame.evening.money
        pen.panel(box)
        figure, verdict = box.inset(14, 5).rows([5, 3], 0)
        if total is None:
            hint = (
                "Type how many of each colour." if self._colour else "Type what the chips come to."
            )
            pen.text(box.inset(14, 5), hint, size=17, colour=theme.MUTED, wrap=True)
            return
        over = total - self._expected
        words = over_or_short(self.frame.evening, over) if over else "as expected"
        pen.text(figure, f"Total {money(total)}", size=26, bold=True, may_shorten=True)
        pen.text(
            verdict, words, size=16, colour=theme.BAD if over else theme.GOOD, may_shorten=True
        )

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

    def _take(self, amount: int, colours: Counts) -> OnTap:
        if not self._leaving:
            return self._submit(CountChips(self._name, amount, colours))
        leaving = CashOut(self._name, amount, colours)
        offers = evenings.leaving_offers(self.frame.evening, leaving)
        if not offers:
            return self._submit(leaving)
        return MenuDialog("A pot is carried over", [self._choice(offer) for offer in offers])

    def _choice(self, offer: Offer) -> Choice:
        return Choice(offer.label, partial(self._submit, offer.event), offer.outcome)

    def _submit(self, event: evenings.EveningEvent) -> OnTap:
        def taken() -> None:
            self.shell.close(self)
            self.shell.perform(self._then)

        self.shell.perform(event, taken)
        return None


class ChipCountPage(Page):
    """A count in the middle of the evening. Play goes on from what is counted."""

    title = "Count the chips"
    subtitle = "A count now narrows down any error at the end."

    def opened(self) -> None:
        self._since, self._pager = len(self.frame.evening.entries), Pager()

    def draw(self, pen: Pen, box: Box) -> None:
        evening = self.frame.evening
        box = draw_bar(pen, box, self.frame, [Choice("To the table", self.shell.home, tone="call")])
        texts = [entry.text for entry in evening.entries[self._since :] if entry.kind == "count"]
        for guest, cell in self._pager.place(pen, box, [*evening.seated.values()], 84, columns=3):
            done = any(text.startswith(f"{guest.name} counts ") for text in texts)
            draw_count(pen, cell, evening, guest, partial(CountPage, guest.name), done=done)


def draw_count(
    pen: Pen, box: Box, evening: Evening, guest: Guest, on_tap: OnTap, *, done: bool
) -> None:
    pen.panel(box, theme.PANEL if done else theme.RAISED)
    pen.target(box, guest.name, on_tap)
    name, lower = box.middle(box.w - 24, 54).rows(2, 0)
    tick, name = name.cut_right(20)
    pen.text(name, guest.name, size=20, bold=True, least=15, may_shorten=True)
    worth = evening.money(guest.chips if guest.chair else guest.cashed_out)
    if not done:
        expected = f"{'about ' * guest.estimated}{worth} expected"
        pen.text(lower, expected, size=17, colour=theme.MUTED)
        return
    colour = theme.BAD if guest.off else theme.GOOD
    pen.icon(tick, "tick", colour)
    off = f", {over_or_short(evening, guest.off)}"
    pen.text(lower, worth + off * bool(guest.off), size=17, colour=colour, may_shorten=True)

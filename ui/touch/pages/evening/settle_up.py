"""Settling up in three steps: count the stacks, check the bank, and pay."""

from collections.abc import Sequence
from functools import partial

from dealerbox import evening as evenings
from dealerbox.evening import CashOut, Check, CloseEvening, CountCash, Evening, ResolveGap
from dealerbox.present.frame import Frame
from dealerbox.words import counted
from ui.touch.components.keypad import AmountDialog
from ui.touch.components.menus import Choice, MenuDialog
from ui.touch.pages.evening.chip_count import CountPage, draw_count
from ui.touch.pages.evening.parts import (
    Paragraph,
    SentencesDialog,
    draw_bar,
    draw_message,
    draw_paragraphs,
    over_or_short,
    together,
)
from ui.touch.pages.evening.payments import Payments, ReceiptsPage
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, chips
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

COUNT, CHECK, PAY = STEPS = ("1 Count", "2 Check", "3 Pay")


class SettlePage(Page):
    title = "Settle up"

    def __init__(self) -> None:
        self._stacks, self._findings, self._payments = Pager(), Pager(), Payments()

    def opened(self) -> None:
        evening = self.frame.evening
        self._step = PAY if evening.closed else COUNT if evening.seated else CHECK

    def show(self, frame: Frame) -> None:
        self._checks = evenings.checks(frame.evening)
        self.subtitle = "The evening is closed." * frame.evening.closed

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        return [("Receipts", self._receipts if self.frame.evening.guests else None)]

    def _receipts(self) -> OnTap:
        evening = self.frame.evening
        return ReceiptsPage(evening.guests[0].name, self._payments.plan(evening))

    def draw(self, pen: Pen, box: Box) -> None:
        evening = self.frame.evening
        if evening.hand_live or not evening.guests:
            why = "A hand is being played. Finish it first."
            box = draw_bar(pen, box, self.frame, [Choice("To the table", self.shell.home)])
            draw_message(pen, box, why if evening.hand_live else "Nobody has played yet.")
            return
        steps, box = box.cut_top(theme.TOUCH)
        chips(pen, steps, {step: step for step in STEPS}, self._step, self._go, size=18)
        if self._step == COUNT:
            box = draw_bar(pen, box, self.frame, self._count_bar(evening))
            for guest, cell in self._stacks.place(pen, box, evening.guests, 71, columns=3):
                count = None if evening.closed else partial(CountPage, guest.name, leaving=True)
                draw_count(pen, cell, evening, guest, count, done=guest.chair is None)
        elif self._step == CHECK:
            self._draw_checks(
                pen, draw_bar(pen, box, self.frame, self._check_bar(evening)), evening
            )
        else:
            self._payments.draw(pen, draw_bar(pen, box, self.frame, self._pay_bar(evening)), self)

    def _go(self, step: str) -> None:
        self._step = step

    def _count_bar(self, evening: Evening) -> list[Choice]:
        rest = [CashOut(guest.name) for guest in evening.seated.values()]
        trust = together(rest, "The rest cash out, not counted") if rest else None
        bar = [Choice("Skip the count", trust, "take the box's figures for the rest")]
        return [*bar, *_carry(evening), self._next(CHECK, "Check the bank", ready=not rest)]

    def _check_bar(self, evening: Evening) -> list[Choice]:
        fixes, bar = self._checks.fixes, _carry(evening)
        if fixes:
            missed = SentencesDialog.offering("Who bought chips that were not recorded?", fixes)
            bar.append(Choice("A missed rebuy…", missed, tone="raise"))
        if (evening.gap or evening.left_open) and not evening.closed:
            who = "Who gets it?" if evening.gap + evening.left_open > 0 else "Who bears it?"
            bar.append(Choice(who, partial(_bearing, evening, who), tone="call"))
        return [*bar, self._next(PAY, "Who pays whom", ready=not evening.gap)]

    def _pay_bar(self, evening: Evening) -> list[Choice]:
        left = self._payments.left(evening)
        paid = together(left, "All is paid") if left else None
        to_go = f"{counted(len(left), 'payment')} to go" * bool(left)
        last = Choice("Close the evening", CloseEvening(), tone="plain" if left else "call")
        if evening.closed:  # not a new evening: a second tap would begin it, and that has no Undo
            last = Choice("Standings", partial(self.shell.open, "past"))
        return [Choice("All paid", paid, to_go, "call"), last]

    def _next(self, step: str, label: str, *, ready: bool) -> Choice:
        return Choice(label, partial(self._go, step), tone="call" if ready else "plain")

    def _draw_checks(self, pen: Pen, box: Box, evening: Evening) -> None:
        checks = self._checks
        cards, box = box.cut_left(270)
        upper, lower = cards.rows(2)
        _draw_check(pen, upper, evening, checks.chips, ("Went out", "Came back"))
        pen.target(upper, "Chips", partial(self._go, COUNT))
        text = "Count all of it, the jackpot too."
        presets = [("As recorded", evening.cash_in_box - evening.cash_gap)]
        title, currency = "The cash in the box", evening.stakes.currency
        keypad = AmountDialog(title, currency, CountCash, presets=presets, text=text)
        if checks.cash:
            _draw_check(pen, lower, evening, checks.cash, ("Recorded", "In the box"))
            pen.target(lower, "Cash", None if evening.closed else keypad)
        else:
            detail = f"it should come to {evening.money(evening.cash_in_box)}"
            on_tap = None if evening.closed else keypad
            pen.button(lower, "Count the cash…", on_tap, detail=detail, tone="raise", size=23)
        pen.panel(box)
        verdict, box = box.inset(12, 8).cut_top(52, 4)
        colour = theme.BAD if evening.gap else theme.GOOD
        pen.text(verdict, checks.verdict, size=20, colour=colour, bold=True, wrap=True)
        draw_paragraphs(pen, box, self._findings, _findings(evening, checks), 16)


def _draw_check(pen: Pen, box: Box, evening: Evening, check: Check, words: tuple[str, str]) -> None:
    colour = theme.BAD if check.over else theme.GOOD
    pen.panel(box, theme.RAISED)
    title, *rows = box.inset(14, 12).rows([5, 4, 4], 0)
    name, verdict = title.cut_left(70)
    pen.text(name, check.name, size=22, bold=True)
    off = over_or_short(evening, check.over) if check.over else "Right"
    pen.text(verdict, off, size=20, colour=colour, bold=True, align="right")
    for row, label, amount in zip(rows, words, (check.expected, check.counted), strict=True):
        left, right = row.cut_left(90)
        pen.text(left, label, size=16, colour=theme.MUTED)
        pen.text(right, evening.money(amount), size=20, align="right")


def _findings(evening: Evening, checks: evenings.Checks) -> list[Paragraph]:
    decided = [(f"{entry.text}.", theme.GOLD) for entry in evening.entries if entry.kind == "borne"]
    where = [check.text for check in (*checks.players, *checks.colours) if check.over]
    if checks.uncounted:
        where.append(f"Not counted yet: {', '.join(checks.uncounted)}.")
    causes = [(cause, theme.FELT_TEXT) for cause in checks.causes]
    return [*decided, *[(text, theme.TEXT) for text in where], *causes]


def _carry(evening: Evening) -> list[Choice]:
    if not evening.carry:
        return []
    title = f"{evening.money(evening.carry)} is still in the middle"
    ask = partial(SentencesDialog.offering, title, evenings.carry_offers(evening))
    return [Choice("The carried pot…", ask, evening.money(evening.carry), "raise")]


def _bearing(evening: Evening, question: str) -> OnTap:
    choices = [Choice(o.label, o.event, o.outcome) for o in evenings.gap_offers(evening)]
    each = [Choice(guest.name, ResolveGap("equally", (guest.name,))) for guest in evening.guests]
    return SentencesDialog(question, [*choices, Choice("One player…", MenuDialog(question, each))])

"""Video poker for play credits. Nothing here touches the evening's money."""

from collections.abc import Callable, Sequence
from functools import partial
from random import getrandbits

from dealerbox.bank.best_hold import Hold, holds
from dealerbox.bank.video_poker import LINE_TITLES, MOST_COINS, TABLES, Machine, paying_line
from dealerbox.cards import spell
from dealerbox.present.view.model import CardView
from dealerbox.words import counted, sentence
from ui.touch.components.cards import SHAPE, draw_card
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


class VideoPokerPage(Page):
    title = "Video poker"
    subtitle = "For play credits only"

    def __init__(self, seed: int | None = None) -> None:
        self.machine = Machine(getrandbits(64) if seed is None else seed)
        self._advice = ""

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        machine, names = self.machine, list(TABLES)
        table = names[(names.index(machine.table) + 1) % len(names)]
        change = partial(machine.set_up, coins=machine.coins, table=table)
        return [(f"Pays {machine.table}", self._step(change))]

    def draw(self, pen: Pen, box: Box) -> None:
        table, box = box.cut_top(96)
        buttons, box = box.cut_bottom(72)
        words, cards = box.cut_bottom(46)
        self._draw_pays(pen, table)
        self._draw_cards(pen, cards)
        pen.text(words, self._words(), size=20, align="centre", wrap=True)
        self._draw_buttons(pen, buttons)

    def _draw_pays(self, pen: Pen, box: Box) -> None:
        made = paying_line(self.machine.cards) if self.machine.cards else ""
        for (line, pays), cell in zip(self.machine.pays.items(), box.grid(3, 3, 3), strict=True):
            pen.panel(cell, theme.GOLD if line == made else theme.PANEL, radius=6)
            ink = theme.INK if line == made else theme.TEXT
            amount, name = cell.inset(10, 0).cut_right(70)
            pen.text(name, sentence(LINE_TITLES[line]), size=17, colour=ink)
            pen.text(amount, f"{pays:,}", size=18, colour=ink, bold=True, align="right")

    def _draw_cards(self, pen: Pen, box: Box) -> None:
        machine, width = self.machine, (box.h - 28) * SHAPE
        for place, cell in enumerate(box.middle(5 * width + 64, box.h).columns(5, 16)):
            label, face = cell.cut_bottom(24, 4)
            draw_card(pen, face, machine.cards[place] if machine.cards else CardView("??", False))
            if place in machine.held:
                colour = theme.GOLD if machine.drawing else theme.FAINT
                pen.text(label, "Held", size=20, colour=colour, bold=True, align="centre")
            if machine.drawing:
                flip = partial(setattr, self, "machine", machine.hold(machine.held ^ {place}))
                pen.target(cell, machine.cards[place], flip)

    def _draw_buttons(self, pen: Pen, box: Box) -> None:
        machine = self.machine
        credits, bet, hint, go = box.columns([3, 3, 3, 4])
        pen.text(credits, counted(machine.credits, "credit"), size=24, bold=True, align="centre")
        more = partial(machine.set_up, coins=machine.coins % MOST_COINS + 1, table=machine.table)
        pen.button(bet, f"Bet {machine.coins}", None if machine.drawing else self._step(more))
        pen.button(hint, "Hint", self._hint if machine.drawing else None, tone="raise")
        if machine.drawing:
            pen.button(go, "Draw", self._draw_to_hand, tone="call")
        elif machine.credits < machine.coins:
            pen.button(go, "More credits", self._step(machine.refill), tone="call")
        else:
            pen.button(go, "Deal", self._step(machine.deal), tone="call")

    def _words(self) -> str:
        machine = self.machine
        if machine.drawing:
            return self._advice or "Tap the cards to hold, then draw."
        if not machine.cards:
            return "Jacks or better: five cards, and one draw."
        line = sentence(LINE_TITLES[paying_line(machine.cards)])
        result = f"{line} pays {machine.won:,}." if machine.won else "No win."
        return f"{result} {self._advice}".strip()

    def _step(self, change: Callable[[], Machine]) -> OnTap:
        def on_tap() -> None:
            self.machine, self._advice = change(), ""

        return on_tap

    def _hint(self) -> None:
        best = holds(self.machine.cards, self.machine.pays)[0]
        self.machine, self._advice = self.machine.hold(best.places), f"Best: {self._play(best)}."

    def _draw_to_hand(self) -> None:
        ranked = holds(self.machine.cards, self.machine.pays)
        own = next(hold for hold in ranked if hold.places == self.machine.held)
        self._advice = "That was the best hold."
        if own.worth < ranked[0].worth:
            self._advice = f"Better: {self._play(ranked[0])}, not {float(own.worth):.2f}."
        self.machine = self.machine.draw()

    def _play(self, hold: Hold) -> str:
        kept = spell(self.machine.cards[place] for place in sorted(hold.places)) or "nothing"
        return f"hold {kept}, worth {float(hold.worth):.2f} on average"

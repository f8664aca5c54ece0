"""Picking cards from the whole deck, one tap each. Only public cards are ever greyed."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Protocol

from dealerbox.cards import JOKER, RANKS, UNKNOWN, Card
from ui.touch.components.cards import draw_card
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Dialog
from ui.touch.toolkit.pen import Pen

MOST_SLOTS = 9


class Slots(Protocol):
    """What the picker needs to know of a question. `AskCards` says what each field means."""

    @property
    def title(self) -> str: ...
    @property
    def labels(self) -> tuple[str, ...]: ...
    @property
    def taken(self) -> frozenset[Card]: ...
    @property
    def ranks(self) -> str: ...
    @property
    def jokers(self) -> int: ...
    @property
    def may_skip(self) -> bool: ...


def draw_deck(
    pen: Pen,
    box: Box,
    pick: Callable[[Card], OnTap],
    *,
    taken: Collection[Card] = (),
    ranks: str = RANKS,
) -> None:
    """Each card keeps its place whatever the deck. The box must be 672 by 201 or more."""
    deck = [rank + suit for suit in "shdc" for rank in RANKS]
    for card, cell in zip(deck, box.grid(len(RANKS), 4, 3), strict=True):
        if card[0] in ranks:
            draw_card(pen, cell, card, dim=card in taken)
            pen.target(cell, card, None if card in taken else partial(pick, card))


class CardDialog(Dialog):
    """One card, for a page's own use."""

    def __init__(
        self, title: str, then: Callable[[Card], OnTap], taken: Collection[Card], ranks: str
    ) -> None:
        self.title, self._then, self._taken, self._ranks = title, then, taken, ranks

    def sheet_size(self, pen: Pen, most: Box) -> tuple[float, float]:
        return most.w, 290

    def draw(self, pen: Pen, box: Box) -> None:
        draw_deck(pen, box, self._pick, taken=self._taken, ranks=self._ranks)

    def _pick(self, card: Card) -> None:
        self.shell.answer(partial(self._then, card))


class CardsDialog(Dialog):
    """The last card answers, with no further tap."""

    def __init__(self, ask: Slots, then: Callable[[tuple[Card, ...]], OnTap]) -> None:
        self.title, self._ask, self._then = ask.title, ask, then
        self._picked: list[Card] = []

    def draw(self, pen: Pen, box: Box) -> None:
        ask, picked = self._ask, self._picked
        slots, box = box.cut_top(74)
        bar, deck = box.cut_bottom(52)
        self._draw_slots(pen, slots)
        draw_deck(pen, deck, self._pick, taken={*ask.taken, *picked}, ranks=ask.ranks)
        erase, joker, skip, done = bar.columns(4)
        pen.button(erase, "Del", self._erase if picked else None, repeats=True)
        if ask.jokers:
            free = picked.count(JOKER) < ask.jokers
            pen.button(joker, "Joker", partial(self._pick, JOKER) if free else None, tone="raise")
        if ask.may_skip:
            pen.button(skip, "Skip", partial(self._pick, UNKNOWN), detail="this card", repeats=True)
        if ask.may_skip or not ask.labels:
            rest = (UNKNOWN,) * (len(ask.labels) - len(picked))
            finish = self.answer(partial(self._then, (*picked, *rest)))
            pen.button(done, "Done", finish, detail="skip the rest", tone="call")

    def _draw_slots(self, pen: Pen, box: Box) -> None:
        labels, at = self._ask.labels, len(self._picked)
        first = max(0, min(at - MOST_SLOTS // 2, len(labels) - MOST_SLOTS))
        places = range(first, min(len(labels), first + MOST_SLOTS))
        cells = box.middle(box.w * len(places) / MOST_SLOTS, box.h).columns(len(places))
        for place, cell in zip(places, cells, strict=True):
            if self._ask.may_skip and place > at:
                skipping = partial(self._picked.extend, [UNKNOWN] * (place - at))
                pen.target(cell, f"Skip to {labels[place]}", skipping)
            name, slot = cell.cut_bottom(18, 2)
            slot = slot.middle(40, slot.h)
            if place < at:
                draw_card(pen, slot, self._picked[place])
            else:
                pen.panel(slot, radius=6, edge=theme.GOLD if place == at else theme.RAISED)
            colour = theme.GOLD if place == at else theme.MUTED
            pen.text(name, labels[place], size=15, colour=colour, align="centre", may_shorten=True)

    def _pick(self, card: Card) -> None:
        if len(self._picked) + 1 < len(self._ask.labels):
            self._picked.append(card)
        elif self._ask.labels:
            self.shell.answer(partial(self._then, (*self._picked, card)))

    def _erase(self) -> None:
        del self._picked[-1:]

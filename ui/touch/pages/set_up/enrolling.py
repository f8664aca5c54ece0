"""Telling the box which tag is which card or chip, and checking that a deck is whole.

To enrol a card is to record its tag. A slot is a card's place in a deck: the card itself, such as
"Kh", or one of the numbered jokers.
"""

from collections.abc import Sequence
from functools import partial

from dealerbox.cards import JOKER
from dealerbox.present.pages.box import chip_set
from dealerbox.refusal import Refusal
from dealerbox.sensing import decks
from dealerbox.sensing.decks import JOKER_SLOTS, PLAIN_SLOTS, slot_name
from dealerbox.words import counted
from ui.app.sensor_set_up import SensorSetUp
from ui.touch.components.card_picker import draw_deck
from ui.touch.components.cards import draw_card
from ui.touch.components.keyboard import TextDialog
from ui.touch.components.keypad import AmountDialog
from ui.touch.components.menus import Choice, MenuDialog
from ui.touch.pages.set_up.step import SetUpStep
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, chips
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


class DecksPage(SetUpStep):
    title = "Decks"

    def opened(self) -> None:
        self._pager = Pager()

    def _new(self, name: str) -> Page:
        if not name.strip():
            raise Refusal("A deck needs a name, such as the colour of its back.")
        return EnrolPage(self.bench, name.strip())

    def _forget(self, name: str) -> Page:
        def forget() -> None:
            self.bench.keep(decks.forget_deck(self.bench.decks, name))

        text = "Its cards would have to be enrolled again."
        return MenuDialog(
            f"Forget the {name} deck?", [Choice("Forget it", forget, tone="fold")], text
        )

    def draw(self, pen: Pen, box: Box) -> None:
        bar, box = box.cut_bottom(60)
        name_it = partial(TextDialog, "The deck's name, such as its colour", self._new)
        pen.button(bar, "Enrol a new deck", name_it, tone="call")
        if not self.bench.decks.decks:
            text = (
                "No deck is enrolled yet. With two, one can be shuffled while the other is dealt."
            )
            pen.text(box.inset(60), text, size=20, wrap=True, align="centre", colour=theme.MUTED)
        for (name, tags), row in self._pager.place(
            pen, box, list(self.bench.decks.decks.items()), 72
        ):
            pen.panel(row)
            label, check, more, swap, forget = row.inset(8).columns([5, 3, 3, 3, 3])
            title, count = label.inset(6, 0).rows([3, 2], 0)
            pen.text(title, name, size=22, bold=True, may_shorten=True)
            pen.text(count, counted(len(tags), "card"), size=15, colour=theme.MUTED)
            pen.button(check, "Check", partial(CheckPage, self.bench, name), tone="raise", size=18)
            pen.button(more, "Add cards", partial(EnrolPage, self.bench, name), size=18)
            pen.button(swap, "Replace one", partial(ReplacePage, self.bench, name), size=18)
            pen.button(forget, "Forget", partial(self._forget, name), tone="fold", size=18)


class DeckStep(SetUpStep):
    def __init__(self, bench: SensorSetUp, deck: str) -> None:
        super().__init__(bench)
        self.deck = self.subtitle = deck

    def enrol(self, slot: str, arrived: Sequence[tuple[str, str]]) -> None:
        uids = {uid for _, uid in arrived}
        if len(uids) > 1:
            raise Refusal("Two cards were read together. Lift both, and lay down just one.")
        self.bench.keep(decks.enrol(self.bench.decks, self.deck, slot, uids.pop()))
        self.beep()


class EnrolPage(DeckStep):
    title = "Enrol a deck"
    jokers = 0

    @property
    def slot(self) -> str | None:
        return decks.next_slot(self.bench.decks, self.deck, self.jokers)

    def heard(self, arrived: Sequence[tuple[str, str]]) -> None:
        if arrived and self.slot:
            self.enrol(self.slot, arrived)

    def _take_back(self, slot: str) -> None:
        self.bench.keep(decks.forget_card(self.bench.decks, self.deck, slot))

    def draw(self, pen: Pen, box: Box) -> None:
        slot, enrolled = self.slot, list(self.bench.decks.decks.get(self.deck, ()))
        ask = f"Lay {slot_name(slot)} on a reader" if slot else "The deck is enrolled"
        total = max(len(PLAIN_SLOTS) + self.jokers, len(enrolled))
        box = self.prompt(
            pen, box, ask, f"{len(enrolled)} of {total} done. Lift each card before the next."
        )
        bar, box = box.cut_bottom(60)
        picture, side = box.cut_left(260)
        if slot or enrolled:
            draw_card(pen, picture.middle(160, 226), (slot or enrolled[-1])[:2], dim=not slot)
        label, row = side.middle(side.w - 40, 96).cut_top(32)
        pen.text(label, "Jokers in this deck", colour=theme.MUTED)
        counts = {str(count): count for count in range(len(JOKER_SLOTS) + 1)}
        chips(pen, row, counts, self.jokers, partial(setattr, self, "jokers"), size=22)
        back, done = bar.columns(2)
        last = enrolled[-1] if enrolled else ""
        take_back = partial(self._take_back, last) if last else None
        pen.button(back, "Take back", take_back, detail=slot_name(last) if last else "")
        pen.button(done, "Done", self.back, tone="plain" if slot else "call")


class ReplacePage(DeckStep):
    title = "Replace a card"
    slot = ""

    def heard(self, arrived: Sequence[tuple[str, str]]) -> None:
        if arrived and self.slot:
            self.enrol(self.slot, arrived)
            self.back()
            self.shell.toast(f"That card is now {slot_name(self.slot)}.", trouble=False)

    def draw(self, pen: Pen, box: Box) -> None:
        ask = (
            f"Lay the new card on a reader: {slot_name(self.slot)}"
            if self.slot
            else "Which card is damaged?"
        )
        box = self.prompt(pen, box, ask, "Its old tag is forgotten.")
        bar, box = box.cut_bottom(theme.TOUCH)
        draw_deck(pen, box, partial(setattr, self, "slot"))
        jokers = [slot for slot in JOKER_SLOTS if slot in self.bench.decks.decks[self.deck]]
        for slot, cell in zip(jokers, bar.columns(len(JOKER_SLOTS)), strict=False):
            pen.button(cell, slot_name(slot).capitalize(), partial(setattr, self, "slot", slot))


class CheckPage(DeckStep):
    title = "Check a deck"

    def opened(self) -> None:
        self.seen: set[str] = set()

    def heard(self, arrived: Sequence[tuple[str, str]]) -> None:
        self.seen |= self.bench.glimpsed

    def draw(self, pen: Pen, box: Box) -> None:
        check = decks.check_deck(self.bench.decks, self.deck, self.seen)
        ask = (
            "All there" if check.complete else "Pass the cards over a reader, one or two at a time"
        )
        bar, box = self.prompt(pen, box, ask, check.text if self.seen else "").cut_bottom(
            theme.TOUCH
        )
        own = self.bench.decks.decks[self.deck]
        jokers = [slot for slot in JOKER_SLOTS if slot in own]
        cells = box.grid(14, 4, 4)
        for row in range(4):
            slots = [*PLAIN_SLOTS[13 * row : 13 * row + 13], *jokers[row : row + 1]]
            for slot, cell in zip(slots, cells[14 * row :], strict=False):
                draw_card(pen, cell, JOKER if slot in jokers else slot, dim=slot in check.missing)
        again, done = bar.columns(2)
        pen.button(again, "Start again", self.seen.clear)
        pen.button(done, "Done", self.back, tone="call")


class ChipsPage(SetUpStep):
    title = "Tagged chips"
    value = 0

    def heard(self, arrived: Sequence[tuple[str, str]]) -> None:
        if not self.value:
            return
        for _, uid in arrived:
            self.bench.keep(decks.enrol_chip(self.bench.decks, uid, self.value))
            self.beep()

    def draw(self, pen: Pen, box: Box) -> None:
        in_play, values = chip_set(self.frame), list(self.bench.decks.chips.values())
        money = in_play.currency.text
        ask = f"Lay chips worth {money(self.value)} on a reader" if self.value else "Choose a value"
        note = "A few at a time. A chip that is laid down again takes the new value."
        bar, box = self.prompt(pen, box, ask, note).cut_bottom(60)
        choose = partial(setattr, self, "value")
        known = sorted({*values, *in_play.values, self.value} - {0})
        for value, cell in zip(known, box.grid(4, 3), strict=False):
            tone: theme.Tone = "chosen" if value == self.value else "plain"
            enrolled = counted(values.count(value), "chip")
            pen.button(cell, money(value), partial(choose, value), detail=enrolled, tone=tone)
        other, done = bar.columns(2)
        ask_value = partial(AmountDialog, "Each chip is worth", in_play.currency, choose, least=1)
        pen.button(other, "Another value", ask_value)
        pen.button(done, "Done", self.back, tone="call")

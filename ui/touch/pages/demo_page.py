"""The demo's page: the real table page, with the pretend table's own controls under it."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN, Card
from dealerbox.present.controls.actions import Button
from dealerbox.present.frame import Frame
from dealerbox.present.pages.demo import guest_buttons
from hw_mocks.demo import Demo
from hw_mocks.devices.rig import STEP_S
from ui.app.live_table import LiveTable
from ui.touch.components.button_bar import MAIN_HEIGHT
from ui.touch.components.menus import Choice, MenuDialog
from ui.touch.pages.play.table_page import TablePage
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

SPEED = 2  # times a real table's, so that a newcomer sees a winner within a minute
HURRY = 9  # the same, until the first deal, which is 10 s of shuffling away
RESULT_S = 5.0  # on top of the shuffle, to read who won and why


class Pacer:
    """Moves the pretend table on. All but `paused` is for the table's thread."""

    def __init__(self, demo: Demo, live: LiveTable) -> None:
        self.demo, self.live, self.paused = demo, live, False
        self.cards: tuple[Card, ...] = ()
        self.turn: tuple[Button, ...] = ()  # what the guest may do, while the table waits for them
        self._due = 0.0
        live.on_tick.append(self._tick)
        demo.simulation.on_new_table.append(live.change_table)

    def _tick(self, now: float) -> None:
        if self.paused or now < self._due - STEP_S / 2:
            return
        hands = self.demo.hands
        for _ in range(SPEED if self.live.table.hand else HURRY):
            self.step()
        self._due = max(self._due + STEP_S, now)
        if self.demo.hands > hands:
            self._due += RESULT_S

    def step(self) -> None:
        demo = self.demo
        demo.step()
        hand = demo.waiting_for_guest()
        self.cards, self.turn = demo.own_cards(), guest_buttons(hand) if hand else ()


class DemoPage(TablePage):
    refresh_s = STEP_S

    def __init__(self, pacer: Pacer) -> None:
        super().__init__()
        self.pacer, self._demo = pacer, pacer.demo

    @property
    def frame(self) -> Frame:
        """Seats take no taps here, and the guest's own cards are drawn in."""
        frame, cards = self.shell.frame, self.pacer.cards
        seats = list(frame.view.seats)
        for index, seat in enumerate(seats):
            if seat.name == self._demo.guest and frame.view.phase == "hand":
                held = zip(seat.cards, cards, strict=False)
                own = [
                    replace(view, card=card, up=True) if view.card == UNKNOWN else view
                    for view, card in held
                ]
                seats[index] = replace(seat, cards=(*own, *seat.cards[len(own) :]))
        controls = replace(frame.controls, seats=(), question=None)
        return replace(frame, view=replace(frame.view, seats=tuple(seats)), controls=controls)

    def menu(self) -> Page:
        """The main menu would lead to the real table's files."""
        choices = [
            Choice("The table", self.shell.home, tone="call"),
            Choice("Ranking of hands", partial(self.shell.open, "ranking")),
        ]
        if self.shell.assembly.site:
            choices.append(Choice("Second screen", partial(self.shell.open, "share")))
        return _HeldDialog(
            "The demo", choices, "For a table of your own, start dealerbox without “demo”."
        )

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        return self.pots_tool()

    def on_player(self) -> None:
        return None

    def draw_buttons(self, pen: Pen, box: Box) -> Box:
        bar, box = box.cut_bottom(MAIN_HEIGHT)
        note, box = box.cut_bottom(24, 4)
        pause, bar = bar.cut_left(128)
        seat, bar = bar.cut_right(128)
        pacer, guest = self.pacer, self._demo.guest
        flip = partial(setattr, pacer, "paused", not pacer.paused)
        pen.button(pause, "Play" if pacer.paused else "Pause", flip)
        pen.button(
            seat, "Stand up" if guest else "Take a seat", self._stand if guest else self._seats
        )
        choices = pacer.turn if guest else ()
        for choice, cell in zip(choices, bar.columns(len(choices) or 1), strict=False):
            on_tap = partial(self._decide, choice) if choice.action else None
            pen.button(cell, choice.label, on_tap, detail=choice.detail, tone=choice.tone)
        if not choices:
            words = f"You are {guest}." if guest else "Bots are playing on a pretend table."
            pen.text(bar, "Paused." if pacer.paused else words, size=20, align="centre", wrap=True)
        how = (
            "Your first two cards and your last are face down: only you see them." if guest else ""
        )
        sensed = "Every card, bet and fold reaches the box as bytes on a serial port."
        pen.text(note, how or sensed, size=15, colour=theme.MUTED, align="centre")
        return box

    def _decide(self, button: Button) -> None:
        self.pacer.paused, self.pacer.turn = False, ()
        self.shell.live.run(partial(self._demo.decide, button.action))

    def _seats(self) -> OnTap:
        names = [seat.name for seat in self.shell.frame.view.seats]
        choices = [Choice(name, partial(setattr, self._demo, "guest", name)) for name in names]
        return _HeldDialog("Whose seat?", choices)

    def _stand(self) -> None:
        self._demo.guest = None


class _HeldDialog(MenuDialog):
    """The table waits, since a move on it would close the dialog."""

    def opened(self) -> None:
        self._hold(paused=True)

    def closed(self) -> None:
        self._hold(paused=False)

    def _hold(self, *, paused: bool) -> None:
        page = self.shell.pages[0]
        assert isinstance(page, DemoPage)
        page.pacer.paused = paused

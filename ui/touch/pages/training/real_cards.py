"""Dealing real cards onto the table's own readers.

The table's senses are set aside meanwhile, and stay so until the practice cards are off the felt,
so that those can never start a real hand.
"""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean

from dealerbox.play.sensor_interface import Senses, Status
from dealerbox.present.frame import Frame
from dealerbox.present.view.model import CardView, SeatView, View
from dealerbox.refusal import Refusal
from dealerbox.sensing import decks
from dealerbox.training.coach import RECENT, Mark, form_of
from dealerbox.training.practice_hand import SHELF
from dealerbox.training.real_deal import (
    BOARD,
    GAMES,
    SKILL,
    RealDeal,
    deal_order,
    place_of,
    seat_chairs,
)
from dealerbox.training.trainee import Trainee
from firmware_bridge.readings import Reading, Scan
from ui.app.live_table import LiveTable
from ui.system.folders import decks_file
from ui.touch.components.table_picture import draw_table
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import chips
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

CLEAR_S = 2.0  # longer than a reader goes without seeing a card that is there


class Borrowed(Senses):
    """Stands in for the table's senses, and proposes nothing. It lives on the table's thread."""

    def __init__(self, live: LiveTable, heard: Callable[[Sequence[Reading]], None]) -> None:
        self._live, self._heard = live, heard
        self._covered: set[str] = set()
        self._covered_at, self._wanted = 0.0, True

    def take(self) -> None:
        live, senses = self._live, self._live.table.senses
        self._own: Senses = senses._own if isinstance(senses, Borrowed) else senses
        live.change_sensors(live.rig, self, live.clock())
        live.on_readings.append(self._read)
        live.on_tick.append(self._tick)

    def give_back(self) -> None:
        self._wanted = False

    def status(self) -> Status:
        return Status("Clear the practice cards", ok=False)

    def _read(self, readings: Sequence[Reading]) -> None:
        for scan in readings:
            if isinstance(scan, Scan) and scan.ok and place_of(scan.zone) is not None:
                (self._covered.add if scan.uids else self._covered.discard)(scan.zone)
        if self._wanted:
            self._heard(readings)

    def _tick(self, now: float) -> None:
        live = self._live
        if self._covered:
            self._covered_at = now
        done = not self._wanted and now - self._covered_at >= CLEAR_S
        if done or live.table.live or live.table.senses is not self:
            live.run(self._leave)

    def _leave(self) -> None:
        live = self._live
        live.on_readings.remove(self._read)
        live.on_tick.remove(self._tick)
        if live.table.senses is self:
            live.change_sensors(live.rig, self._own, live.clock())


class RealCardsPage(Page):
    title = "Real cards"
    subtitle = "It checks order, seats and pace, but not your grip or a flashed card"

    def __init__(self, trainee: Trainee) -> None:
        self._trainee = trainee

    def opened(self) -> None:
        live = self.shell.live
        if self.frame.evening.hand_live:
            raise Refusal("The readers are following a hand. Finish it first.")
        self._antennas = live.rig.antennas if live.rig else ()
        self._chairs = seat_chairs(self._antennas)
        self._tags = frozenset(decks.load(decks_file(), missing_ok=True).cards())
        self._button = max(self._chairs, default=0)
        self._choose(GAMES[0])
        self._borrowed = Borrowed(live, self._heard)
        live.run(self._borrowed.take)

    def show(self, frame: Frame) -> None:
        if frame.evening.hand_live:  # it began just as this page opened
            self.shell.close(self)

    def closed(self) -> None:
        self.shell.live.run(self._borrowed.give_back)

    def draw(self, pen: Pen, box: Box) -> None:
        bar, box = box.cut_bottom(62, 8)
        again, games = bar.cut_right(170, 14)
        draw_table(pen, box, self._view())
        chips(pen, games, {SHELF.game(key).name: key for key in GAMES}, self._game, self._choose)
        form = form_of(self._trainee.marks[SKILL][-RECENT:])
        record = f"{form.percent}% clean" * bool(form.answers) + f", {form.speed}" * bool(
            form.seconds
        )
        pen.button(again, "Next deal", self._next_deal, detail=record, tone="call")

    def _heard(self, readings: Sequence[Reading]) -> None:
        self.shell.post(partial(self._observe, readings, self.shell.clock()))

    def _observe(self, readings: Sequence[Reading], now: float) -> None:
        pitch = self.pitch
        if not pitch.over and self in self.shell.pages:
            pitch.observe(readings, now)
            if pitch.over and pitch.graded:
                self._trainee.keep(Mark(SKILL, 0, pitch.stray is None, fmean(pitch.gaps)))

    def _choose(self, game: str) -> None:
        order = deal_order(game, self._trainee.rules, self._antennas, self._button)
        self.pitch, self._game = RealDeal(order, self._tags), game

    def _next_deal(self) -> None:
        self._button = self._chairs[(self._chairs.index(self._button) + 1) % len(self._chairs)]
        self._choose(self._game)

    def _view(self) -> View:
        pitch, back = self.pitch, CardView("??", up=False)
        landed = [card.chair for card in (*pitch.landed, pitch.stray) if card]
        due = pitch.order[len(pitch.landed)] if pitch.stray else None
        seats = tuple(
            SeatView(
                chair,
                f"Seat {chair}",
                "",
                "in",
                cards=(back,) * landed.count(chair),
                to_act=chair == due,
                dealer=chair == self._button,
            )
            for chair in self._chairs
        )
        headline, note = pitch.words()
        boards = ((back,) * landed.count(BOARD),) * (BOARD in landed)
        return View(0, "hand", "", "", seats, headline, boards=boards, notice=note)

"""Past evenings: the standings with each player's running total, and each evening's result."""

import time
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from dealerbox import evening as evenings
from dealerbox.evening import Standing
from dealerbox.present.frame import Frame
from dealerbox.storage.journal import StoredEvening
from dealerbox.words import counted
from ui.touch.pages.evening.chart import draw_chart, line_colour
from ui.touch.pages.evening.hand_log import LogPage
from ui.touch.pages.evening.journal_loader import load_evenings, waiting_text
from ui.touch.pages.evening.parts import draw_message, gain_colour, signed
from ui.touch.pages.evening.payments import ReceiptsPage
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, chips
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


def date(stored: StoredEvening) -> str:
    when = time.localtime(stored.started)
    return f"{when.tm_mday} {time.strftime('%b %Y', when)}"


class PastPage(Page):
    title = "Past evenings"

    def __init__(self) -> None:
        self._stored: list[StoredEvening] | None = None
        self._evenings: list[StoredEvening] = []
        self._standings: tuple[Standing, ...] = ()
        self._tab, self._chosen = "Standings", 0
        self._players, self._list = Pager(), Pager()

    def opened(self) -> None:
        load_evenings(self, self._keep)

    def _keep(self, stored: list[StoredEvening]) -> None:
        self._stored = stored
        self.show(self.frame)

    def show(self, frame: Frame) -> None:
        known = {stored.number: stored for stored in self._stored or ()}
        tonight = known.get(
            frame.evening_number, StoredEvening(frame.evening_number, time.time(), frame.evening)
        )
        known[frame.evening_number] = replace(tonight, evening=frame.evening)
        self._evenings = [stored for stored in known.values() if _played(stored)]
        self._standings = evenings.standings([stored.evening for stored in self._evenings])

    def draw(self, pen: Pen, box: Box) -> None:
        if self._stored is None or not self._evenings:
            read = self._stored is not None
            draw_message(
                pen, box, "No evening has been played yet." if read else waiting_text(self)
            )
            return
        tabs, box = box.cut_bottom(theme.TOUCH)
        names = {name: name for name in ("Standings", "Each evening")}
        chips(pen, tabs, names, self._tab, partial(setattr, self, "_tab"), size=18)
        if self._tab == "Each evening":
            for stored, row in self._list.place(pen, box, self._evenings[::-1], 56):
                _draw_evening(pen, row, stored)
            return
        chosen = min(self._chosen, len(self._standings) - 1)
        names_box, chart = box.cut_left(340)
        rows = list(enumerate(self._standings))
        for (place, standing), cell in self._players.place(pen, names_box, rows, 49.4, gap=4):
            self._draw_standing(pen, cell, place, standing, chosen=place == chosen)
        draw_chart(
            pen, chart, self._standings, chosen, (date(self._evenings[0]), date(self._evenings[-1]))
        )

    def _draw_standing(
        self, pen: Pen, box: Box, place: int, row: Standing, *, chosen: bool
    ) -> None:
        pen.panel(
            box,
            theme.RAISED if chosen else theme.PANEL,
            edge=line_colour(place) if chosen else None,
        )
        pen.target(box, row.name, partial(setattr, self, "_chosen", place))
        dot, box = box.inset(10, 4).cut_left(10, 8)
        pen.panel(dot.middle(10, 10), line_colour(place))
        net, box = box.cut_right(104)
        name, evenings = box.rows([3, 2], 0)
        pen.text(name, row.name, size=18, bold=True, least=14, may_shorten=True)
        pen.text(evenings, counted(row.evenings, "evening"), size=13, colour=theme.MUTED)
        total = "+" * (row.net > 0) + row.currency.text(row.net)
        pen.text(
            net, total, size=20, colour=gain_colour(row.net), bold=True, align="right", least=9
        )


def _played(stored: StoredEvening) -> bool:
    return any(guest.hands or guest.net for guest in stored.evening.guests)


def _draw_evening(pen: Pen, box: Box, stored: StoredEvening) -> None:
    evening = stored.evening
    pen.panel(box, theme.RAISED)
    pen.target(box, f"Evening {stored.number}", partial(EveningPage, stored))
    left, middle, right = box.inset(14, 6).columns([2, 3, 4])
    title, day = left.rows([3, 2], 0)
    pen.text(title, f"Evening {stored.number}", size=19, bold=True)
    pen.text(day, date(stored), size=14, colour=theme.MUTED)
    size = f"{counted(len(evening.guests), 'player')}, {counted(evening.hands, 'hand')}"
    pen.text(middle, size + ", still open" * (not evening.closed), size=16, colour=theme.MUTED)
    best = max(evening.guests, key=lambda guest: guest.net)
    top = f"{best.name} {signed(evening, best.net)}" * (best.net > 0)
    pen.text(right, top, colour=theme.GOOD, bold=True, align="right", wrap=True)


class EveningPage(Page):
    def __init__(self, stored: StoredEvening) -> None:
        self.title, self._evening, self._pager = f"Evening {stored.number}", stored, Pager()
        self.subtitle = f"{date(stored)}, {counted(stored.evening.hands, 'hand')}"
        self._plan = evenings.settlement(stored.evening)

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        return [("Hand log", partial(LogPage, self._evening.number))]

    def draw(self, pen: Pen, box: Box) -> None:
        evening = self._evening.evening
        foot, box = box.cut_bottom(30, 2)
        left = len(self._plan.payments)
        state = f"{counted(left, 'payment')} not recorded as made." if left else "All is paid."
        pen.text(foot, f"{state} Tap a name for the receipt.", size=16, colour=theme.MUTED)
        guests = sorted(evening.guests, key=lambda guest: -guest.net)
        for guest, cell in self._pager.place(pen, box, guests, 60, columns=2):
            pen.panel(cell, theme.RAISED)
            pen.target(cell, guest.name, partial(ReceiptsPage, guest.name, self._plan, evening))
            net, words = cell.inset(14, 6).cut_right(130)
            name, bought = words.rows([3, 2], 0)
            pen.text(name, guest.name, size=20, bold=True, least=15, may_shorten=True)
            pen.text(bought, f"in for {evening.money(guest.bought)}", size=14, colour=theme.MUTED)
            total, colour = signed(evening, guest.net), gain_colour(guest.net)
            pen.text(net, total, size=24, colour=colour, bold=True, align="right", least=9)

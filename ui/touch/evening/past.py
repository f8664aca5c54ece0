"""Past evenings: the standings with each player's running total, and each evening's result."""

import time
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from dealerbox import night as nights
from dealerbox.journal import StoredNight
from dealerbox.night import Standing
from dealerbox.table.table import Frame
from dealerbox.words import counted
from ui.touch import theme
from ui.touch.box import Box
from ui.touch.evening.archive import read_evenings, waiting_text
from ui.touch.evening.chart import draw_chart, line_colour
from ui.touch.evening.log import LogPage
from ui.touch.evening.parts import draw_message, gain_colour, signed
from ui.touch.evening.paying import ReceiptsPage
from ui.touch.lists import Pager, chips
from ui.touch.page import Deed, Page
from ui.touch.pen import Pen


def date(evening: StoredNight) -> str:
    when = time.localtime(evening.started)
    return f"{when.tm_mday} {time.strftime('%b %Y', when)}"


class PastPage(Page):
    title = "Past evenings"

    def __init__(self) -> None:
        self._stored: list[StoredNight] | None = None
        self._evenings: list[StoredNight] = []
        self._standings: tuple[Standing, ...] = ()
        self._tab, self._chosen = "Standings", 0
        self._players, self._list = Pager(), Pager()

    def opened(self) -> None:
        read_evenings(self, self._keep)

    def _keep(self, stored: list[StoredNight]) -> None:
        self._stored = stored
        self.show(self.frame)

    def show(self, frame: Frame) -> None:
        known = {evening.number: evening for evening in self._stored or ()}
        tonight = known.get(
            frame.night_number, StoredNight(frame.night_number, time.time(), frame.night)
        )
        known[frame.night_number] = replace(tonight, night=frame.night)
        self._evenings = [evening for evening in known.values() if _played(evening)]
        self._standings = nights.standings([evening.night for evening in self._evenings])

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
            for evening, row in self._list.place(pen, box, self._evenings[::-1], 56):
                _draw_evening(pen, row, evening)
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


def _played(evening: StoredNight) -> bool:
    return any(guest.hands or guest.net for guest in evening.night.guests)


def _draw_evening(pen: Pen, box: Box, evening: StoredNight) -> None:
    night = evening.night
    pen.panel(box, theme.RAISED)
    pen.target(box, f"Evening {evening.number}", partial(EveningPage, evening))
    left, middle, right = box.inset(14, 6).columns([2, 3, 4])
    title, day = left.rows([3, 2], 0)
    pen.text(title, f"Evening {evening.number}", size=19, bold=True)
    pen.text(day, date(evening), size=14, colour=theme.MUTED)
    size = f"{counted(len(night.guests), 'player')}, {counted(night.hands, 'hand')}"
    pen.text(middle, size + ", still open" * (not night.closed), size=16, colour=theme.MUTED)
    best = max(night.guests, key=lambda guest: guest.net)
    top = f"{best.name} {signed(night, best.net)}" * (best.net > 0)
    pen.text(right, top, colour=theme.GOOD, bold=True, align="right", wrap=True)


class EveningPage(Page):
    def __init__(self, evening: StoredNight) -> None:
        self.title, self._evening, self._pager = f"Evening {evening.number}", evening, Pager()
        self.subtitle = f"{date(evening)}, {counted(evening.night.hands, 'hand')}"
        self._plan = nights.settlement(evening.night)

    def tools(self) -> Sequence[tuple[str, Deed]]:
        return [("Hand log", partial(LogPage, self._evening.number))]

    def draw(self, pen: Pen, box: Box) -> None:
        night = self._evening.night
        foot, box = box.cut_bottom(30, 2)
        left = len(self._plan.payments)
        state = f"{counted(left, 'payment')} not recorded as made." if left else "All is paid."
        pen.text(foot, f"{state} Tap a name for the receipt.", size=16, colour=theme.MUTED)
        guests = sorted(night.guests, key=lambda guest: -guest.net)
        for guest, cell in self._pager.place(pen, box, guests, 60, columns=2):
            pen.panel(cell, theme.RAISED)
            pen.target(cell, guest.name, partial(ReceiptsPage, guest.name, self._plan, night))
            net, words = cell.inset(14, 6).cut_right(130)
            name, bought = words.rows([3, 2], 0)
            pen.text(name, guest.name, size=20, bold=True, least=15, may_shorten=True)
            pen.text(bought, f"in for {night.money(guest.bought)}", size=14, colour=theme.MUTED)
            total, colour = signed(night, guest.net), gain_colour(guest.net)
            pen.text(net, total, size=24, colour=colour, bold=True, align="right", least=9)

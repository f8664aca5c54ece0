"""Who is at the table. On a first start it asks what the table plays for, and nothing else."""

from collections.abc import Sequence
from functools import partial

from dealerbox import evening as evenings
from dealerbox.evening import Arrive, Evening, Guest, suggestions
from dealerbox.games.format import MOST_SEATS
from dealerbox.play.commands import NewEvening
from dealerbox.present.controls.actions import Go
from dealerbox.present.frame import Frame
from dealerbox.words import listed
from ui.touch.components.keyboard import TextDialog
from ui.touch.components.menus import Choice, MenuDialog
from ui.touch.components.seat import draw_dealer_button
from ui.touch.pages.evening.buy_in import BuyInDialog
from ui.touch.pages.evening.journal_loader import read_recent
from ui.touch.pages.evening.parts import draw_bar, draw_message, together
from ui.touch.pages.evening.player_menu import player_menu
from ui.touch.pages.evening.stakes import QuickStakes
from ui.touch.pages.main_menu import chip_count, last_orbit
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


class PlayersPage(Page):
    def __init__(self) -> None:
        self._earlier: list[Evening] = []
        self._evening_number = 0
        self._pager, self._quick = Pager(), QuickStakes()

    @property
    def _first_start(self) -> bool:
        return self.frame.evening_number == 1 and self.frame.evening == Evening()

    @property
    def _table(self) -> Evening:
        return evenings.after_waiting(self.frame.evening)

    def show(self, frame: Frame) -> None:
        evening = self._table
        self.title = "What do you play for?" if self._first_start else "Players"
        self.subtitle = f"The cash box should hold {evening.money(evening.cash_in_box)}"
        if self._first_start:
            self.subtitle = "The stakes can be changed later."
        if frame.evening_number != self._evening_number:
            self._evening_number = frame.evening_number
            read_recent(self, partial(setattr, self, "_earlier"))

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        return [] if self._first_start else [("Stakes", partial(self.shell.open, "stakes"))]

    def draw(self, pen: Pen, box: Box) -> None:
        evening = self._table
        if self._first_start:
            self._quick.draw(pen, box, evening)
            return
        box = draw_bar(pen, box, self.frame, self._bar(evening))
        if evening.closed:
            played = listed(guest.name for guest in evening.guests) or "nobody"
            kept = "The stakes, the house rules and the jackpot are kept for the next evening."
            draw_message(pen, box, f"Last time's players: {played}.\n\n{kept}")
            return
        names, box = box.cut_right(200, 10)
        for chair, cell in enumerate(box.grid(3, MOST_SEATS // 3), 1):
            if guest := evening.seated.get(chair):
                self._draw_guest(pen, cell, chair, guest)
            else:
                self._draw_empty(pen, cell, chair)
        self._draw_names(pen, names, evening)

    def _bar(self, evening: Evening) -> list[Choice]:
        if evening.closed:
            return [
                Choice("New evening", NewEvening(), "with an empty table"),
                Choice("Same again", NewEvening(same_players=True), "last time's players", "call"),
            ]
        live, enough = self.frame.evening.hand_live, len(evening.ready) > 1
        count, orbit = chip_count(self.frame.evening), last_orbit(self.frame.evening)
        if live or evening.recent_calls:
            return [count, orbit, Choice("To the table", self.shell.home, tone="call")]
        needs = "" if enough else "a hand needs two players"
        return [count, orbit, Choice("Call a game", self._call if enough else None, needs, "call")]

    def _call(self) -> OnTap:
        self.shell.home()
        return Go("call")

    def _draw_guest(self, pen: Pen, box: Box, chair: int, guest: Guest) -> None:
        evening = self.frame.evening
        pen.panel(box, theme.RAISED if guest.ready else theme.PANEL)
        pen.target(box, guest.name, partial(player_menu, self, guest.name))
        name, stack, note = box.inset(10, 6).rows([26, 24, 18], 0)
        number, name = name.cut_right(20, 2)
        pen.text(number, str(chair), size=14, colour=theme.FAINT, align="right")
        pen.text(name, guest.name, size=20, bold=True, least=15, may_shorten=True)
        if chair == evening.dealer:
            button, stack = stack.cut_right(stack.h)
            draw_dealer_button(pen, button)
        playing = {seat.name: seat.stack for seat in self.frame.view.seats}
        chips = playing.get(guest.name) or evening.money(guest.chips)
        pen.text(stack, chips, size=19, colour=theme.GOLD if guest.ready else theme.MUTED)
        words = ", ".join(suggestions.remarks(evening, guest.name))
        pen.text(note, words, size=14, colour=theme.MUTED, may_shorten=True)

    def _draw_empty(self, pen: Pen, box: Box, chair: int) -> None:
        pen.panel(box, theme.BACKGROUND, edge=theme.PANEL)
        pen.text(box, f"Seat {chair}", size=17, colour=theme.FAINT, align="centre")
        pen.target(box, f"Seat {chair}", partial(self._who, chair))

    def _draw_names(self, pen: Pen, box: Box, evening: Evening) -> None:
        last = next((n for n in reversed(self._earlier) if n.guests), None)
        if last and not evening.guests:
            cell, box = box.cut_top(60)
            again = together(evenings.same_again(last, evening), "The same players")
            pen.button(cell, "Same again", again, detail="last time's players", tone="call")
        cell, box = box.cut_top(60)
        room = bool(evening.free_chairs)
        pen.button(cell, "New player…", self._keyboard if room else None, tone="raise")
        regulars = evenings.regulars(self._earlier, evening)
        for name, cell in self._pager.place(pen, box, regulars):
            pen.panel(cell, theme.RAISED if room else theme.PANEL)
            pen.text(cell.inset(6, 4), name, bold=True, align="centre", wrap=True, may_shorten=True)
            pen.target(cell, name, partial(self._buy_in, None, name) if room else None)
        if not regulars:
            hint = "Whoever plays tonight is listed here next time, to seat in two taps."
            pen.text(box.inset(6), hint, size=15, colour=theme.FAINT, wrap=True, top=True)

    def _who(self, chair: int) -> OnTap:
        regulars = evenings.regulars(self._earlier, self._table)
        if not regulars:
            return self._keyboard(chair)
        choices = [Choice("New player…", partial(self._keyboard, chair), tone="raise")]
        choices += [Choice(name, partial(self._buy_in, chair, name)) for name in regulars]
        return MenuDialog(f"Who takes seat {chair}?", choices)

    def _keyboard(self, chair: int | None = None) -> OnTap:
        return TextDialog("The player's name", partial(self._buy_in, chair))

    def _buy_in(self, chair: int | None, typed: str) -> OnTap:
        evening, name = self.frame.evening, evenings.clean_name(typed)
        chair = chair or suggestions.usual_chair(evening, name, self._earlier)
        amount = suggestions.usual_buy_in(evening, self._earlier)
        evenings.apply(
            evening, Arrive(name, chair, amount)
        )  # refuse a name while it can be retyped
        return BuyInDialog(name, amount, chair)

"""Who is at the table. On a first start it asks what the table plays for, and nothing else."""

from collections.abc import Sequence
from functools import partial

from dealerbox.present.controls.actions import Go
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.debts import any_debts
from dealerbox.present.pages.evening.names import namesake
from dealerbox.present.pages.evening.players import Players, SeatedPlayer, arrival_form, players
from dealerbox.storage.journal import StoredEvening
from ui.touch.components.keyboard import TextDialog
from ui.touch.components.menus import Choice, MenuDialog
from ui.touch.components.seat import draw_dealer_button
from ui.touch.pages.evening.buttons import Routes, choices_of
from ui.touch.pages.evening.buy_in import BuyInDialog
from ui.touch.pages.evening.journal_loader import JournalLoader
from ui.touch.pages.evening.parts import draw_bar, draw_choices, draw_message
from ui.touch.pages.evening.player_menu import player_menu
from ui.touch.pages.evening.stakes import QuickStakes
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


class PlayersPage(Page):
    def __init__(self) -> None:
        self._loader = JournalLoader(self)
        self._earlier: list[StoredEvening] = []
        self._all: list[StoredEvening] = []
        self._evening_number = 0
        self._pager, self._quick = Pager(), QuickStakes()

    def show(self, frame: Frame) -> None:
        self._shown = players(frame, self._earlier)
        self.title, self.subtitle = self._shown.title, self._shown.subtitle
        if frame.evening_number != self._evening_number:
            self._evening_number, self._all = frame.evening_number, []
            self._loader.load_recent_evenings(self._keep)

    def _keep(self, earlier: list[StoredEvening]) -> None:
        self._earlier = earlier
        self.show(self.frame)

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        if self._shown.stage == "first_start":
            return []
        tools: list[tuple[str, OnTap]] = [("Stakes", partial(self.shell.open, "stakes"))]
        if any_debts(self.frame):
            tools.insert(0, ("Debts", partial(self.shell.open, "debts")))
        return tools

    def draw(self, pen: Pen, box: Box) -> None:
        shown = self._shown
        if shown.stage == "first_start":
            self._quick.draw(pen, box, self.frame)
            return
        box = draw_bar(pen, box, self.frame, choices_of(shown.bar, self._routes()))
        if shown.stage == "closed":
            draw_message(pen, box, shown.message)
            return
        names, box = box.cut_right(200, 10)
        for chair, cell in enumerate(box.grid(3, len(shown.chairs) // 3), 1):
            if player := shown.chairs[chair - 1]:
                self._draw_player(pen, cell, chair, player)
            else:
                self._draw_empty(pen, cell, chair)
        self._draw_names(pen, names, shown)

    def _routes(self) -> Routes:
        return {
            "count_every_stack": partial(self.shell.open, "count"),
            "table": self.shell.home,
            "call_game": self._call,
        }

    def _call(self) -> OnTap:
        self.shell.home()
        return Go("call")

    def _draw_player(self, pen: Pen, box: Box, chair: int, player: SeatedPlayer) -> None:
        pen.panel(box, theme.RAISED if player.ready else theme.PANEL)
        pen.target(box, player.name, partial(player_menu, self, player.name))
        name, stack, note = box.inset(10, 6).rows([26, 24, 18], 0)
        number, name = name.cut_right(20, 2)
        pen.text(number, str(chair), size=14, colour=theme.FAINT, align="right")
        pen.text(name, player.name, size=20, bold=True, least=15, may_shorten=True)
        if player.dealer:
            button, stack = stack.cut_right(stack.h)
            draw_dealer_button(pen, button)
        pen.text(stack, player.chips, size=19, colour=theme.GOLD if player.ready else theme.MUTED)
        pen.text(note, player.remarks, size=14, colour=theme.MUTED, may_shorten=True)

    def _draw_empty(self, pen: Pen, box: Box, chair: int) -> None:
        pen.panel(box, theme.BACKGROUND, edge=theme.PANEL)
        pen.text(box, f"Seat {chair}", size=17, colour=theme.FAINT, align="centre")
        pen.target(box, f"Seat {chair}", partial(self._ask_who_sits, chair))

    def _draw_names(self, pen: Pen, box: Box, shown: Players) -> None:
        if shown.same_again:
            cell, box = box.cut_top(60)
            draw_choices(pen, [cell], choices_of([shown.same_again]))
        cell, box = box.cut_top(60)
        room, regulars = shown.has_room, shown.regulars
        pen.button(cell, "New player…", self._keyboard if room else None, tone="raise")
        for name, cell in self._pager.place(pen, box, regulars):
            pen.panel(cell, theme.RAISED if room else theme.PANEL)
            pen.text(cell.inset(6, 4), name, bold=True, align="centre", wrap=True, may_shorten=True)
            pen.target(cell, name, partial(self._buy_in, None, name) if room else None)
        if not regulars:
            hint = "Whoever plays tonight is listed here next time, to seat in two taps."
            pen.text(box.inset(6), hint, size=15, colour=theme.FAINT, wrap=True, top=True)

    def _ask_who_sits(self, chair: int) -> OnTap:
        regulars = self._shown.regulars
        if not regulars:
            return self._keyboard(chair)
        choices = [Choice("New player…", partial(self._keyboard, chair), tone="raise")]
        choices += [Choice(name, partial(self._buy_in, chair, name)) for name in regulars]
        return MenuDialog(f"Who takes seat {chair}?", choices)

    def _keyboard(self, chair: int | None = None) -> OnTap:
        """The whole journal is read while the name is typed, to know anyone who has ever had it."""
        self._loader.load_evenings(partial(setattr, self, "_all"))
        typed = partial(self._typed, chair)
        return TextDialog("The player's name", typed, most=self._shown.longest_name)

    def _typed(self, chair: int | None, name: str) -> OnTap:
        known = namesake(self.frame, self._all or self._earlier, name)
        if known is None:
            return self._buy_in(chair, name)
        someone_else: OnTap = partial(self._buy_in, chair, name)
        if known.is_taken:
            title, retyped = "Add an initial to tell them apart", partial(self._typed, chair)
            someone_else = partial(TextDialog, title, retyped, f"{name} ", self._shown.longest_name)
        choices = [
            Choice("Someone else", someone_else, tone="raise"),
            Choice("The same person", partial(self._buy_in, chair, known.name), tone="call"),
        ]
        return MenuDialog(known.title, choices, known.text)

    def _buy_in(self, chair: int | None, typed: str) -> OnTap:
        return BuyInDialog(arrival_form(self.frame, self._earlier, typed, chair))

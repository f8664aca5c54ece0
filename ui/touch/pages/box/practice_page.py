"""A hand on a table that keeps nothing, played with the real sensors.

While this page is open the evening's own table is set aside untouched, and it is put back however
the page is left. So nothing done here can reach the journal or a stack.
"""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from dealerbox.evening import suggestions
from dealerbox.games.call import GameCall
from dealerbox.play.commands import NextHand, Together
from dealerbox.present.controls.actions import Button
from dealerbox.storage.journal import Journal
from dealerbox.table.table import Table
from ui.touch.components.button_bar import draw_controls
from ui.touch.components.results import draw_result
from ui.touch.components.table_picture import draw_table
from ui.touch.pages.evening.parts import draw_message
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

DEAL = NextHand(GameCall(game="holdem"))


class PracticePage(Page):
    title = "Practice hand"
    subtitle = "For no money. Deal face up: hole cards still show as backs."

    def opened(self) -> None:
        self._real, self._pager = self.shell.live.table, Pager()
        self._table = Table(Journal(), self._real.catalogue)
        self._table.submit(Together(suggestions.pretend_table(self.frame.evening)))
        self._from_revision = self.frame.view.revision + 1000  # no real frame can be taken for ours
        self.shell.live.run(self._begin)

    def closed(self) -> None:
        self.shell.live.run(lambda: self.shell.live.end_practice(self.shell.clock()))

    def _begin(self) -> None:
        if self._real.live:  # the sensors saw a real deal begin in the meantime
            self.shell.post(partial(self.shell.close, self))
            return
        self._table.revision = self._from_revision
        self.shell.live.begin_practice(self._table, self.shell.clock())
        self._table.submit(DEAL, self.shell.clock())

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        question = self.frame.controls.question
        return [("The box asks…", question)] if question else []

    def draw(self, pen: Pen, box: Box) -> None:
        view, controls = self.frame.view, self.frame.controls
        if view.revision < self._from_revision:
            draw_message(pen, box, "Waiting for the table to be free…")
            return
        if not self.frame.evening.hand_live:
            main = (Button("Deal another", DEAL, tone="call"),)
            controls = replace(controls, main=main, extra=(), fix=Button("Fix", None))
        if self.frame.hand is None:
            controls = replace(controls, undo=Button("Undo", None))
        box = draw_controls(pen, box, controls)
        if view.result and view.result.pots:
            draw_result(pen, box, view, self._pager)
        else:
            draw_table(pen, box, view, dict(controls.seats))

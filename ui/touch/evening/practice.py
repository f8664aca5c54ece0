"""A hand on a table that keeps nothing, played with the real sensors.

While this page is open the evening's own table is set aside untouched, and it is put back however
the page is left. So nothing done here can reach the journal or a stack.
"""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from dealerbox.games.call import GameCall
from dealerbox.journal import Journal
from dealerbox.night import usual
from dealerbox.table.actions import Button
from dealerbox.table.commands import NextHand, Together
from dealerbox.table.table import Table
from ui.touch.box import Box
from ui.touch.button_bar import draw_controls
from ui.touch.evening.parts import draw_message
from ui.touch.felt import draw_table
from ui.touch.lists import Pager
from ui.touch.page import Deed, Page
from ui.touch.pen import Pen
from ui.touch.results import draw_result

DEAL = NextHand(GameCall(game="holdem"))


class PracticePage(Page):
    title = "Practice hand"
    subtitle = "For no money. Deal face up: hole cards still show as backs."

    def opened(self) -> None:
        self._real, self._pager = self.shell.live.table, Pager()
        self._table = Table(Journal(), self._real.shelf)
        self._table.submit(Together(usual.pretend_table(self.frame.night)))
        self._from_revision = self.frame.view.revision + 1000  # no real frame can be taken for ours
        self.shell.live.run(self._begin)

    def closed(self) -> None:
        self.shell.live.run(partial(self._switch_to, self._real))

    def _begin(self) -> None:
        if self._real.live:  # the sensors saw a real deal begin in the meantime
            self.shell.post(partial(self.shell.close, self))
            return
        self._table.revision = self._from_revision
        self._switch_to(self._table)
        self._table.submit(DEAL, self.shell.clock())

    def _switch_to(self, table: Table) -> None:
        live = self.shell.live
        if live.table is not table:
            senses = live.table.senses
            table.revision = max(table.revision, live.table.revision + 1)
            live.table = table
            live.change_sensors(live.rig, senses)

    def tools(self) -> Sequence[tuple[str, Deed]]:
        question = self.frame.controls.question
        return [("The box asks…", question)] if question else []

    def draw(self, pen: Pen, box: Box) -> None:
        view, controls = self.frame.view, self.frame.controls
        if view.revision < self._from_revision:
            draw_message(pen, box, "Waiting for the table to be free…")
            return
        if not self.frame.night.hand_live:
            main = (Button("Deal another", DEAL, tone="call"),)
            controls = replace(controls, main=main, extra=(), fix=Button("Fix", None))
        if self.frame.hand is None:
            controls = replace(controls, undo=Button("Undo", None))
        box = draw_controls(pen, box, controls)
        if view.result and view.result.pots:
            draw_result(pen, box, view, self._pager)
        else:
            draw_table(pen, box, view, dict(controls.seats))

"""A hand on a table that keeps nothing, played with the real sensors.

While this page is open the evening's own table is set aside untouched, and it is put back however
the page is left. So nothing done here can reach the journal or a stack.
"""

from collections.abc import Sequence
from functools import partial

from dealerbox.present.pages.practice import PRACTICE_DEAL, practice_controls, practice_seating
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


class PracticePage(Page):
    title = "Practice hand"
    subtitle = "For no money. Deal face up: hole cards still show as backs."

    def opened(self) -> None:
        self._real, self._pager = self.shell.live.table, Pager()
        self._table = Table(Journal(), self._real.catalogue)
        self._table.submit(practice_seating(self.frame))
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
        self._table.submit(PRACTICE_DEAL, self.shell.clock())

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        question = self.frame.controls.question
        return [("The box asks…", question)] if question else []

    def draw(self, pen: Pen, box: Box) -> None:
        view, controls = self.frame.view, practice_controls(self.frame)
        if view.revision < self._from_revision:
            draw_message(pen, box, "Waiting for the table to be free…")
            return
        box = draw_controls(pen, box, controls)
        if view.result and view.result.pots:
            draw_result(pen, box, view, self._pager)
        else:
            draw_table(pen, box, view, dict(controls.seats))

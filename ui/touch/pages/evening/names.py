"""Everyone who has played, to be renamed or merged across all evenings."""

from functools import partial

from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.names import everyone, name_menu, renaming
from dealerbox.present.pages.evening.records import PageMenu
from dealerbox.storage.journal import StoredEvening
from ui.touch.components.keyboard import TextDialog
from ui.touch.components.menus import Choice
from ui.touch.pages.evening.buttons import menu_dialog
from ui.touch.pages.evening.journal_loader import JournalLoader
from ui.touch.pages.evening.parts import draw_bar, draw_message
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Dialog, Page
from ui.touch.toolkit.pen import Pen


class NamesPage(Page):
    """Given a name, it opens that person's menu as soon as the journal has been read."""

    title = "Names"
    subtitle = "Tap one to rename it, or to merge it with another."

    def __init__(self, name: str = "") -> None:
        self._first, self._loader, self._pager = name, JournalLoader(self), Pager()
        self._stored: list[StoredEvening] | None = None

    def opened(self) -> None:
        self._loader.load_evenings(self._keep)

    def _keep(self, stored: list[StoredEvening]) -> None:
        self._stored = stored
        self.show(self.frame)
        if self._first:
            self.shell.post(self._open_first)

    def _open_first(self) -> None:
        if self.shell.pages[-1] is self:
            self.shell.open(self._menu(self._first))

    def show(self, frame: Frame) -> None:
        self._rows = everyone(frame, self._stored or ())

    def draw(self, pen: Pen, box: Box) -> None:
        box = draw_bar(pen, box, self.frame, [Choice("To the table", self.shell.home, tone="call")])
        if self._stored is None:
            draw_message(pen, box, self._loader.waiting_text)
            return
        if not self._rows:
            draw_message(pen, box, "Nobody has played yet.")
        for row, cell in self._pager.place(pen, box, self._rows, 60, columns=3):
            pen.panel(cell, theme.RAISED)
            pen.target(cell, row.name, partial(self._menu, row.name))
            name, detail = cell.inset(12, 6).rows([3, 2], 0)
            pen.text(name, row.name, size=20, bold=True, least=15, may_shorten=True)
            pen.text(detail, row.detail, size=14, colour=theme.MUTED)

    def _menu(self, name: str) -> Dialog:
        keyboard = partial(TextDialog, f"{name}'s new name", partial(self._rename, name), name)
        return menu_dialog(name_menu(self.frame, self._stored or (), name), {"type_name": keyboard})

    def _rename(self, name: str, typed: str) -> OnTap:
        outcome = renaming(self.frame, self._stored or (), name, typed)
        return menu_dialog(outcome) if isinstance(outcome, PageMenu) else outcome

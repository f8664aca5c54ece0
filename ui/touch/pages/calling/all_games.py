"""The whole library, a family at a time, and searching it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from dealerbox.present.controls.actions import Menu
from dealerbox.present.pages.calling.call_draft import CallDraft
from dealerbox.present.pages.calling.game_list import ListedGame, every_family, is_favourite, search
from ui.touch.components.keyboard import TextDialog
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, chips
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

COLUMNS = 5
ROW_HEIGHT = 54
MOST_SUGGESTED = 4

Pick: TypeAlias = Callable[[CallDraft], OnTap]  # what a tap on a game leads to


def on_game(game: ListedGame, pick: Pick) -> OnTap:
    if game.draft:
        return partial(pick, game.draft)
    return Menu("This game's file has a mistake", (), game.mistake)


def draw_game(pen: Pen, box: Box, game: ListedGame, on_tap: OnTap) -> None:
    pen.button(box, game.label, on_tap, tone="plain" if game.draft else "fold", size=16)


class _GameGrid(Page):
    def __init__(self, games: tuple[ListedGame, ...], pick: Pick) -> None:
        self._games, self._pick, self._pager = games, pick, Pager()

    def _draw_games(self, pen: Pen, box: Box, games: Sequence[ListedGame]) -> None:
        for game, cell in self._pager.place(pen, box, games, ROW_HEIGHT, columns=COLUMNS, gap=4):
            draw_game(pen, cell, game, on_game(game, self._pick))
            if is_favourite(self.shell.live.table.catalogue, game.key):
                pen.icon(Box(cell.right - 14, cell.y + 3, 11, 11), "star", theme.GOLD)


class AllGames(_GameGrid):
    title = "All games"

    def __init__(self, games: tuple[ListedGame, ...], pick: Pick) -> None:
        super().__init__(games, pick)
        self._families, self._open = every_family(games), 0

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        return [("Search", partial(SearchDialog, self._games, self._pick))]

    def draw(self, pen: Pen, box: Box) -> None:
        strip, box = box.cut_top(theme.TOUCH, 8)
        titles = {family.title: index for index, family in enumerate(self._families)}
        chips(pen, strip, titles, self._open, self._turn_to)
        self._draw_games(pen, box, self._families[self._open].games)

    def _turn_to(self, family: int) -> None:
        self._open, self._pager.page = family, 0


class FoundGames(_GameGrid):
    def __init__(self, games: tuple[ListedGame, ...], pick: Pick, text: str) -> None:
        super().__init__(search(games, text), pick)
        self.title = f"Games like “{text}”"

    def draw(self, pen: Pen, box: Box) -> None:
        if not self._games:
            pen.text(box, "No game has that in its name.", colour=theme.FAINT, align="centre")
        self._draw_games(pen, box, self._games)


class SearchDialog(TextDialog):
    """The nearest games are offered as the letters are typed. OK lists all that match."""

    def __init__(self, games: tuple[ListedGame, ...], pick: Pick) -> None:
        super().__init__("Find a game", partial(FoundGames, games, pick))
        self._games, self._pick = games, pick

    def draw_suggestions(self, pen: Pen, box: Box) -> None:
        found = search(self._games, self.text)
        for game, cell in zip(found, box.columns(MOST_SUGGESTED), strict=False):
            draw_game(pen, cell, game, self.answer(on_game(game, self._pick)))
        if not found:
            hint = "No game has that in its name." if self.text else "Type a part of its name."
            pen.text(box, hint, size=16, colour=theme.FAINT, align="centre")

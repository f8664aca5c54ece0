"""Calling the game, first step: the recent calls, and every game on one screen."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from dealerbox.games.call import GameCall
from dealerbox.games.format import Game
from dealerbox.games.rule_card import call_summary
from dealerbox.present.controls.actions import Menu
from dealerbox.present.controls.table_controls import deal
from dealerbox.present.frame import Frame
from dealerbox.refusal import Refusal
from ui.touch.pages.calling.call_page import CallPage
from ui.touch.pages.calling.copy_page import CopyPage
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

FAMILIES = {
    "stud": "Stud",
    "flop": "Shared cards",
    "draw": "Draw",
    "home": "Home games",
    "bank": "Against the bank",
}
ROWS, MOST_COLUMNS, MOST_RECENT = 7, 7, 4
GAP = 3


class Tile(Struct, frozen=True):
    label: str
    on_tap: OnTap
    tone: theme.Tone = "plain"


class GameList(Page):
    """A column for each family, so that any game is one tap away."""

    def __init__(self, then: Callable[[str, Game], OnTap]) -> None:
        self._then, self._pager = then, Pager()
        self._games: dict[str, Game] = {}
        self._columns: list[tuple[str, list[Tile]]] = []

    def opened(self) -> None:
        groups: dict[str, list[Tile]] = {title: [] for title in ("Broken", *FAMILIES.values())}
        for key in self.shell.live.table.catalogue.keys():  # noqa: SIM118 (a shelf is no dict)
            try:
                game = self._games[key] = self.shell.live.table.catalogue.game(key)
            except Refusal as refusal:
                why = Menu("This game's file has a mistake", (), str(refusal))
                groups["Broken"].append(Tile(key, why, "fold"))
            else:
                tile = Tile(game.name, partial(self._then, key, game))
                groups[FAMILIES[game.family]].append(tile)
        groups["Broken files"] = groups.pop("Broken")
        self._columns = [
            (title * (not first), sorted(tiles, key=lambda tile: tile.label)[first : first + ROWS])
            for title, tiles in groups.items()
            for first in range(0, len(tiles), ROWS)
        ]

    def draw(self, pen: Pen, box: Box) -> None:
        across = min(MOST_COLUMNS, len(self._columns))
        placed = self._pager.place(pen, box, self._columns, box.h, columns=across, gap=4)
        for (title, tiles), column in placed:
            heading, column = column.cut_top(16, 0)
            pen.text(heading.inset(4, 0).moved(0, -1), title, size=14, colour=theme.MUTED)
            for tile, cell in zip(tiles, column.rows(ROWS, GAP), strict=False):
                pen.button(cell, tile.label, tile.on_tap, tone=tile.tone, size=16)


class CallList(GameList):
    title = "Call the game"

    def __init__(self) -> None:
        super().__init__(CallPage)
        self._was_live = True

    def show(self, frame: Frame) -> None:
        evening = frame.evening
        if evening.hand_live and not self._was_live:
            self.shell.home()
        self._was_live = evening.hand_live
        dealer = evening.ready.get(evening.dealer or 0)
        self.subtitle = f"{dealer} deals" if dealer and not evening.hand_live else ""

    def draw(self, pen: Pen, box: Box) -> None:
        row, box = box.cut_top(theme.TOUCH, 5)
        recent = [call for call in self.frame.evening.recent_calls if call.game in self._games]
        labels = [_summary(self._games[call.game], call) for call in recent[:MOST_RECENT]]
        shares = [min(48, max(20, len(label))) for label in labels]
        shares += [20] * (MOST_RECENT - len(labels))
        for call, label, cell in zip(recent, labels, row.columns(shares, 4), strict=False):
            pen.button(cell, label, partial(self._deal, call), tone="call", size=16)
        if not recent:
            hint = "Games that have been called will be here, to deal again with one tap."
            pen.text(row, hint, size=16, colour=theme.FAINT, align="centre")
        super().draw(pen, box)

    def _deal(self, call: GameCall) -> OnTap:
        return deal(self.frame.evening, self.shell.live.table.catalogue, call)


def _summary(game: Game, call: GameCall) -> str:
    """With what the call takes away too, or two different calls would read alike."""
    without = ["no declaring"] * (call.declare is False) + ["no qualifier"] * (call.qualifier == 0)
    return ", ".join([call_summary(game, call), *without])


class CopyList(GameList):
    title = "Invent a game"
    subtitle = "Start from the nearest one"

    def __init__(self) -> None:
        super().__init__(self._copy)

    def _copy(self, key: str, game: Game) -> OnTap:
        if game.banked:
            raise Refusal("A game against the bank is changed in its file, pay table and all.")
        return CopyPage(game, GameCall(game=key), CallPage)

"""A copy of a game, changed and saved under a name of its own."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from dealerbox.games.call import GameCall, resolve
from dealerbox.games.capacity import most_players
from dealerbox.games.format import Game
from dealerbox.games.house_rules import Rules
from dealerbox.games.validation import check_game
from ui.touch.components.keyboard import TextDialog
from ui.touch.pages.calling.call_form import CallForm
from ui.touch.pages.calling.form_page import FormPage, FormState
from ui.touch.pages.calling.street_form import StreetForm
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

MOST_LETTERS = 30


class CopyPage(FormPage):
    """Once it is saved, `then` gives the page to deal it from."""

    verb = "Save as…"

    def __init__(self, game: Game, call: GameCall, then: Callable[[str, Game], Page]) -> None:
        super().__init__(CallForm(game, call))
        self.form.posts = False
        self.title = f"A copy of {game.name}"
        self._game, self._then = game, then
        self._options, self._streets = call.options, StreetForm(self.form.plain().steps)

    def opened(self) -> None:
        """It starts as the game would be played tonight."""
        if (limit := self.frame.evening.stakes.limit) != "game" and not self.form.call.limit:
            self.form.change(limit=limit)

    def tabs(self) -> dict[str, Callable[[Pen, Box], None]]:
        if self.form.call.options != self._options:  # an option may deal other streets
            self._options = self.form.call.options
            self._streets = StreetForm(self.form.plain().steps)
        return self.form.tabs() | {"The deal": self._streets.draw}

    def outcome(self) -> FormState:
        changed = replace(self._game, steps=self._streets.steps)
        # The house's rules are laid on at each deal, so none of them goes into the file.
        game = replace(resolve(changed, self.form.call, Rules()), name="This game", options={})
        check_game(game)
        players = most_players(game, self.frame.evening.rules)
        words = f"Up to {players} can play. Once saved, it is called like any other game."
        ask = partial(TextDialog, "What is it called?", partial(self._save, game), "", MOST_LETTERS)
        return FormState(game, words, ask)

    def _save(self, game: Game, name: str) -> None:
        key = self.shell.live.table.catalogue.save(replace(game, name=name))
        self.shell.home()
        self.shell.open("call")
        self.shell.open(self._then(key, self.shell.live.table.catalogue.game(key)))
        self.shell.toast(f"{name} is saved.", trouble=False)

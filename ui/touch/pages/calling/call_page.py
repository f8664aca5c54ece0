"""Calling the game, second step: what is laid on top of it, what it costs, and the deal."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from dealerbox import evening as evenings
from dealerbox.games.call import GameCall, resolve
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.format import Game
from dealerbox.games.rule_card import call_summary
from dealerbox.hand.setup import Setup
from dealerbox.hand.titles import stakes_words
from dealerbox.present.controls.actions import Menu
from dealerbox.present.controls.table_controls import deal
from dealerbox.present.frame import Frame
from dealerbox.refusal import Refusal
from dealerbox.words import sentence
from ui.touch.pages.calling.bank_form import BankForm
from ui.touch.pages.calling.call_form import CallForm
from ui.touch.pages.calling.copy_page import CopyPage
from ui.touch.pages.calling.form_page import FormPage, FormState
from ui.touch.toolkit.on_tap import OnTap


class CallPage(FormPage):
    verb = "Deal"

    def __init__(self, key: str, game: Game) -> None:
        super().__init__((BankForm if game.banked else CallForm)(game, GameCall(game=key)))
        self._game = game

    @property
    def title(self) -> str:  # type: ignore[override]
        return call_summary(self._game, self.form.call)

    def opened(self) -> None:
        """The evening's limit is for the library's games. An invented one is called as saved."""
        invented = self.form.call.game not in Catalogue().keys()  # noqa: SIM118 (a shelf is no dict)
        overridden = self.frame.evening.stakes.limit not in ("game", self._game.limit)
        if invented and overridden and self._game.has_betting:
            self.form.call = replace(self.form.call, limit=self._game.limit)

    def show(self, frame: Frame) -> None:
        if isinstance(self.form, BankForm):
            self.form.names = tuple(frame.evening.ready.values())
        limit = frame.evening.stakes.limit
        self.form.game = self._game if limit == "game" else replace(self._game, limit=limit)

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        copy = partial(CopyPage, self._game, self.form.call, CallPage)
        return [("Copy", copy)] * (not self._game.banked)

    def outcome(self) -> FormState:
        evening, call = self.frame.evening, self.form.call
        game = resolve(self.form.game, call, evening.rules)
        try:
            action = deal(evening, self.shell.live.table.catalogue, call)
        except Refusal as refusal:
            return FormState(game, str(refusal), None, trouble=True)
        if isinstance(action, Menu):
            return FormState(game, action.text, action, trouble=True)
        setup = evenings.next_hand(evening, self._game, call).setup
        before = evenings.briefing(evening, self._game, call).lines
        return FormState(game, "\n".join([_cost(setup), *before]), action)


def _cost(setup: Setup) -> str:
    money = setup.stakes.currency.text
    if setup.game.banked:
        stakes = stakes_words(setup.game, setup.stakes)
        return f"{setup.players[-1].name} is the bank. Stakes {stakes}."
    antes = [player.ante for player in setup.players if player.ante]
    blinds = sorted(player.blind for player in setup.players if player.blind)
    parts = [f"ante {money(antes[0])}"] if antes else []
    if blinds:
        parts.append(f"blind{'s' * (len(blinds) > 1)} {'/'.join(map(money, blinds))}")
    if not setup.game.has_betting:
        parts.append("no betting")
    elif setup.game.limit in ("fixed", "spread"):
        parts.append(f"bets {stakes_words(setup.game, setup.stakes)}")
    else:
        parts.append(f"{setup.game.limit} limit")
    return f"{sentence(', '.join(parts))}."

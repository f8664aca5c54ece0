"""The form for inventing a game: a copy of another, changed and saved under a name of its own."""

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.games.call import GameCall, resolve
from dealerbox.games.capacity import most_players
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.format import Game
from dealerbox.games.house_rules import Rules
from dealerbox.games.validation import check_game
from dealerbox.present.frame import Frame
from dealerbox.present.pages.calling.call_draft import CallDraft, apply_choice
from dealerbox.present.pages.calling.call_form import form_rule_card, may_copy
from dealerbox.present.pages.calling.call_tabs import poker_tabs
from dealerbox.present.pages.calling.model import ChoiceId, Form
from dealerbox.present.pages.calling.streets import (
    STREET_CHOICES,
    Streets,
    apply_street_choice,
    streets_of,
    streets_tab,
)
from dealerbox.refusal import Refusal


class CopyDraft(Struct, frozen=True):
    source: CallDraft  # the game that is copied, and the call that is to become part of the copy
    streets: Streets  # these take the place of that game's steps


def start_copy(frame: Frame, source: CallDraft) -> CopyDraft:
    """A copy starts as the game would be played this evening. It may be refused."""
    if not may_copy(source):
        raise Refusal("A game against the bank is changed in its file, pay table and all.")
    limit = frame.evening.stakes.limit
    if limit != "game" and not source.call.limit:
        source = source.changed(limit=limit)
    return CopyDraft(source, streets_of(source.game_with_options()))


def choose_in_copy(draft: CopyDraft, choice: ChoiceId) -> CopyDraft:
    """The draft after a choice on its form. It may be refused."""
    if choice.kind in STREET_CHOICES:
        return replace(draft, streets=apply_street_choice(draft.streets, choice))
    source = apply_choice(draft.source, choice)
    if source.call.options != draft.source.call.options:
        # An option may add or remove steps, so any changes to the streets are dropped.
        return CopyDraft(source, streets_of(source.game_with_options()))
    return replace(draft, source=source)


def copy_title(draft: CopyDraft) -> str:
    return f"A copy of {draft.source.game.name}"


def copy_form(frame: Frame, draft: CopyDraft) -> Form:
    """The copy can be saved unless the form has `trouble`."""
    rules = frame.evening.rules
    tabs = (*poker_tabs(draft.source, for_one_hand=False), streets_tab(draft.streets))
    try:
        game = _invented_game(draft, "This game")
        check_game(game)
    except Refusal as refusal:
        card = form_rule_card(draft.source.game_with_options(), rules)
        return Form(tabs, card, str(refusal), trouble=True)
    players = most_players(game, rules)
    summary = f"Up to {players} can play. Once saved, it is called like any other game."
    return Form(tabs, form_rule_card(game, rules), summary)


def save_copy(catalogue: Catalogue, draft: CopyDraft, name: str) -> CallDraft:
    """Write the game's file, and return the draft of a call of it. It may be refused."""
    key = catalogue.save(_invented_game(draft, name))
    return CallDraft(catalogue.game(key), GameCall(game=key))


def _invented_game(draft: CopyDraft, name: str) -> Game:
    with_new_steps = replace(draft.source.game, steps=draft.streets.steps)
    # The evening's house rules are applied at each deal, so none of them goes into the file.
    game = resolve(with_new_steps, draft.source.call, Rules())
    return replace(game, name=name, options={})

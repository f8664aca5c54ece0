"""The form for calling a game: the choices, the rule card, what it costs to play, and the deal."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from dealerbox import evening as evenings
from dealerbox.evening import Evening
from dealerbox.games.call import resolve
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.format import Game
from dealerbox.games.house_rules import Rules
from dealerbox.games.own_limit import with_own_limit
from dealerbox.games.rule_card import call_summary, rule_card
from dealerbox.hand.setup import Setup
from dealerbox.hand.titles import stakes_words
from dealerbox.present.controls.actions import Action, Menu
from dealerbox.present.controls.table_controls import deal
from dealerbox.present.frame import Frame
from dealerbox.present.pages.calling.call_draft import CallDraft, apply_choice
from dealerbox.present.pages.calling.call_tabs import bank_tabs, poker_tabs
from dealerbox.present.pages.calling.model import ChoiceId, Form, Tab
from dealerbox.refusal import Refusal
from dealerbox.words import sentence

# The kinds of line on the rule card that the choices change most. A form shows them first,
# with the board's numbering, which the line about hands needs.
_LEADING_LINES = ("wild", "board", "hands", "pot")


def start_call(frame: Frame, catalogue: Catalogue, draft: CallDraft) -> CallDraft:
    """The draft that the form opens with."""
    return replace(draft, call=with_own_limit(draft.call, catalogue, frame.evening.stakes))


def choose_in_call(frame: Frame, draft: CallDraft, choice: ChoiceId) -> CallDraft:
    """The draft after a choice on its form. It may be refused."""
    chosen = apply_choice(_with_evening_limit(frame.evening, draft), choice)
    return replace(draft, call=chosen.call)


def call_title(draft: CallDraft) -> str:
    return call_summary(draft.game, draft.call)


def may_copy(draft: CallDraft) -> bool:
    """Whether a new game may be invented on the screen, starting from this one."""
    return _style_of(draft.game).may_copy


def deal_action(frame: Frame, catalogue: Catalogue, draft: CallDraft) -> Action:
    """The command that deals this call, or a menu if some must sit out. It may be refused."""
    return deal(frame.evening, catalogue, draft.call)


def call_form(frame: Frame, catalogue: Catalogue, draft: CallDraft) -> Form:
    evening, style = frame.evening, _style_of(draft.game)
    played = _with_evening_limit(evening, draft)
    tabs = style.tabs(evening, played)
    try:
        game = resolve(played.game, played.call, evening.rules)
    except Refusal as refusal:
        card = form_rule_card(played.game_with_options(), evening.rules)
        return Form(tabs, card, str(refusal), trouble=True)
    card = form_rule_card(game, evening.rules)
    try:
        action = deal_action(frame, catalogue, draft)
        if isinstance(action, Menu):
            return Form(tabs, card, action.text, trouble=True, deal=action)
        setup = evenings.next_hand(evening, draft.game, draft.call).setup
        briefing = evenings.briefing(evening, draft.game, draft.call).lines
    except Refusal as refusal:
        return Form(tabs, card, str(refusal), trouble=True)
    return Form(tabs, card, "\n".join([style.cost(setup), *briefing]), deal=action)


def form_rule_card(game: Game, rules: Rules) -> tuple[tuple[str, str], ...]:
    lines = sorted(rule_card(game, rules), key=lambda line: line.kind not in _LEADING_LINES)
    return tuple((line.heading, line.text) for line in lines)


def _with_evening_limit(evening: Evening, draft: CallDraft) -> CallDraft:
    """The evening's betting limit, if it has one, takes the place of the game's own."""
    limit = evening.stakes.limit
    return draft if limit == "game" else replace(draft, game=replace(draft.game, limit=limit))


class _Style(Struct, frozen=True):
    """All that differs between calling poker and calling a game against the bank."""

    tabs: Callable[[Evening, CallDraft], tuple[Tab, ...]]
    cost: Callable[[Setup], str]
    may_copy: bool


def _style_of(game: Game) -> _Style:
    if game.banked:
        return _Style(_bank_tabs, _bank_cost, may_copy=False)
    return _Style(_poker_tabs, _poker_cost, may_copy=True)


def _bank_tabs(evening: Evening, draft: CallDraft) -> tuple[Tab, ...]:
    return bank_tabs(draft, evening.ready.values())


def _bank_cost(setup: Setup) -> str:
    bank = setup.players[-1]
    return f"{bank.name} is the bank. Stakes {stakes_words(setup.game, setup.stakes)}."


def _poker_tabs(evening: Evening, draft: CallDraft) -> tuple[Tab, ...]:
    return poker_tabs(draft, for_one_hand=True)


def _poker_cost(setup: Setup) -> str:
    """Such as "Ante 2, blinds 1/2, pot limit."."""
    money = setup.stakes.currency.text
    antes = [player.ante for player in setup.players if player.ante]
    blinds = sorted(player.blind for player in setup.players if player.blind)
    parts = [f"ante {money(antes[0])}"] if antes else []
    if blinds:
        noun = "blinds" if len(blinds) > 1 else "blind"
        parts.append(f"{noun} {'/'.join(map(money, blinds))}")
    if not setup.game.has_betting:
        parts.append("no betting")
    elif setup.game.limit in ("fixed", "spread"):
        parts.append(f"bets {stakes_words(setup.game, setup.stakes)}")
    else:
        parts.append(f"{setup.game.limit} limit")
    return f"{sentence(', '.join(parts))}."

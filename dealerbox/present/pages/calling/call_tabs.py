"""The choices that the form offers for a call, tab by tab, and which of them are chosen."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeVar

from dealerbox.cards import JOKER
from dealerbox.evening import HOUSE
from dealerbox.games.call import DEALER_BANKS
from dealerbox.games.format import MOST_JOKERS
from dealerbox.games.rule_card import LIMIT_NAMES
from dealerbox.games.shares import LOWS
from dealerbox.present.pages.calling.call_draft import RANKS_AND_JOKER, CallDraft, Settings
from dealerbox.present.pages.calling.model import (
    CardQuestion,
    Choice,
    ChoiceId,
    ChoiceKind,
    Row,
    Tab,
)
from dealerbox.ranking import EXTRA_HANDS
from dealerbox.words import counted, listed, sentence

Value = TypeVar("Value", bound=str | int)

_SPLIT_LABELS = {
    "high": "High",
    "low": "Low",
    "high-low": "High-low",
    "high-low-8": "High-low, 8 or better",
}
_QUALIFIER_LABELS = {0: "Any low", 8: "Eight or better", 9: "Nine or better"}
_FORCED_LABELS = {"antes": "Antes", "blinds": "Blinds", "dealer": "The dealer stakes"}
# Fields of the call that are on or off. Those for one hand have no place in a game's file.
_GAME_SWITCHES = {"run_twice": "Run it twice"}
_ONE_HAND_SWITCHES = {"straddle": "Straddle", "big_blind_ante": "Big-blind ante"}


def poker_tabs(draft: CallDraft, *, for_one_hand: bool) -> tuple[Tab, ...]:
    """`for_one_hand`: also offer what can be called for a hand but not saved in a game."""
    settings = draft.settings()
    switches = _GAME_SWITCHES | _ONE_HAND_SWITCHES if for_one_hand else _GAME_SWITCHES
    return (
        _basics_tab(draft, settings),
        *_options_tab_if_any(draft),
        _jokers_tab(draft),
        _lows_tab(draft, settings),
        _forced_bets_tab(draft, settings, switches),
    )


def bank_tabs(draft: CallDraft, players: Iterable[str]) -> tuple[Tab, ...]:
    """Only who banks, and the options: a pay table is right only for its own deck and hands."""
    labels = {"": HOUSE, DEALER_BANKS: "Whoever deals"}
    banks = [*labels.items(), *((name, name) for name in players)]
    choices = tuple(
        Choice(ChoiceId("bank", bank), label, chosen=bank == draft.call.bank)
        for bank, label in banks
    )
    return (Tab("bank", "The bank", (Row(choices=choices),)), *_options_tab_if_any(draft))


def _basics_tab(draft: CallDraft, settings: Settings) -> Tab:
    split = settings.showdown
    if split == "high-low" and settings.qualifier:
        split = "high-low-8"  # it stands for any qualifier; the lows tab says which
    declare = Choice(ChoiceId("declare"), "Declare", chosen=settings.declare)
    pot = Row("Pot to", (*_one_of("split", _SPLIT_LABELS, split), declare), kind="split")
    if not settings.showdown and any(share.scale == "points" for share in draft.game.shares):
        pot = Row("On points", (declare,), kind="switches")
    if draft.game.has_betting:
        limit = Row("Limit", _one_of("limit", LIMIT_NAMES, settings.limit))
    else:
        limit = Row("Limit", note="This game has no betting.")
    return Tab("basics", "Wilds and split", (_ranks_row("Wild", draft, "wild"), pot, limit))


def _options_tab_if_any(draft: CallDraft) -> tuple[Tab, ...]:
    choices = tuple(
        Choice(ChoiceId("option", name), option.label, chosen=name in draft.call.options)
        for name, option in draft.game.options.items()
    )
    return (Tab("options", "Options", (Row(choices=choices),)),) if choices else ()


def _jokers_tab(draft: CallDraft) -> Tab:
    game, call = draft.game, draft.call
    count = call.jokers or game.jokers
    if not count and JOKER in call.wild + call.bug:
        count = 1  # calling the joker wild or the bug puts one into the deck
    labels = {
        number: counted(number, "joker") if number else "No jokers"
        for number in range(game.jokers, MOST_JOKERS + 1)
    }
    jokers = Row("Jokers", _one_of("jokers", labels, count))
    rows = (jokers, _ranks_row("Bug", draft, "bug"), _single_cards_row(draft))
    return Tab("jokers", "Jokers, bug", rows)


def _single_cards_row(draft: CallDraft) -> Row:
    taken, ranks = draft.call.wild + draft.call.bug, draft.game.ranks
    which_wild = CardQuestion("Which card is wild?", taken, ranks)
    which_bug = CardQuestion("Which card is the bug?", taken, ranks)
    cards = draft.single_cards()
    clear = ChoiceId("clear_single_cards")
    choices = (
        Choice(ChoiceId("wild"), "One card wild…", question=which_wild),
        Choice(ChoiceId("bug"), "One card the bug…", question=which_bug),
        Choice(clear, "Take them back", enabled=bool(cards), detail=listed(cards)),
    )
    return Row("Cards", choices)


def _ranks_row(caption: str, draft: CallDraft, power: Literal["wild", "bug"]) -> Row:
    chosen = draft.own_wilds(power) | set(draft.called_wilds(power))
    if power == "wild" and draft.call.jokers:
        # Jokers that the call adds are wild unless they are called the bug.
        chosen = chosen - {JOKER} if JOKER in draft.call.bug else chosen | {JOKER}
    choices = tuple(
        Choice(
            ChoiceId(power, name),
            "Joker" if name == JOKER else name.replace("T", "10"),
            chosen=name in chosen,
            enabled=name == JOKER or name in draft.game.ranks,
        )
        for name in RANKS_AND_JOKER
    )
    return Row(caption, choices, kind="ranks")


def _lows_tab(draft: CallDraft, settings: Settings) -> Tab:
    if "low" in settings.showdown.split("-"):
        low = Row("Low is", _one_of("low", LOWS, settings.low))
        qualifier = Row("Needs", _one_of("qualifier", _QUALIFIER_LABELS, settings.qualifier))
    else:
        low = Row("Low is", note="Nothing goes to an ordinary low hand in this call.")
        qualifier = Row("Needs")
    extras = tuple(
        Choice(
            ChoiceId("extra_hand", kind),
            sentence(kind.replace("_", " ")),
            chosen=kind in draft.call.extra_hands,
        )
        for kind in EXTRA_HANDS
    )
    return Tab("lows", "Lows, extras", (low, qualifier, Row("Extras", extras)))


def _forced_bets_tab(draft: CallDraft, settings: Settings, switches: Mapping[str, str]) -> Tab:
    forced = Row("To start", _one_of("forced", _FORCED_LABELS, settings.forced))
    choices = tuple(
        Choice(ChoiceId("switch", field), label, chosen=getattr(draft.call, field))
        for field, label in switches.items()
    )
    return Tab("forced_bets", "Antes, blinds", (forced, Row("Also", choices, kind="switches")))


def _one_of(
    kind: ChoiceKind, labels: Mapping[Value, str], current: str | int
) -> tuple[Choice, ...]:
    """A choice for each value in `labels`, with the current one chosen."""
    return tuple(
        Choice(ChoiceId(kind, value), sentence(label), chosen=value == current)
        for value, label in labels.items()
    )

"""A call that is being made, and what each choice on the form does to it.

The call holds only what differs from the game. A choice that matches what the game has anyway is
stored as None, so choosing something and then taking it back leaves the plain call.
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from dealerbox.cards import JOKER, RANKS
from dealerbox.games.call import GameCall, resolve
from dealerbox.games.called_shares import callable_shares, showdown_of
from dealerbox.games.format import Forced, Game, Limit, declares
from dealerbox.games.house_rules import Rules
from dealerbox.games.rule_card import wild_name
from dealerbox.present.pages.calling.model import ChoiceId
from dealerbox.ranking import EXTRA_HANDS
from dealerbox.refusal import Refusal

RANKS_AND_JOKER = (*RANKS, JOKER)
# The ways to award the pot that one tap can choose, and the fields of the call that each sets.
SPLITS: dict[str, dict[str, Any]] = {
    "high": {"showdown": "high", "qualifier": 0, "declare": False},
    "low": {"showdown": "low", "qualifier": 0, "declare": False},
    "high-low": {"showdown": "high-low", "qualifier": 0},
    "high-low-8": {"showdown": "high-low", "qualifier": 8},
}


class Settings(Struct, frozen=True):
    """The fields of a call that fall back on the game's own setting when they are None."""

    showdown: str
    low: str
    qualifier: int
    declare: bool
    limit: Limit
    forced: Forced


class CallDraft(Struct, frozen=True):
    game: Game  # with no part of the call applied
    call: GameCall

    def game_with_options(self) -> Game:
        """The game with the options that are called, and no other part of the call."""
        return resolve(self.game, GameCall(game=self.call.game, options=self.call.options), Rules())

    def own_settings(self) -> Settings:
        """What the game has when the call says nothing."""
        game = self.game_with_options()
        low = next((share for share in callable_shares(game.shares) if share.low), None)
        return Settings(
            showdown=showdown_of(game.shares),
            low=low.scale if low else "a5",
            qualifier=low.qualifier if low else 0,
            declare=any(map(declares, game.steps)),
            limit=game.limit,
            forced=game.forced,
        )

    def settings(self) -> Settings:
        """What would be played: the call's settings, and the game's where the call has none."""
        called = {field: getattr(self.call, field) for field in Settings.__struct_fields__}
        given = {field: value for field, value in called.items() if value is not None}
        return replace(self.own_settings(), **given)

    def own_wilds(self, power: str) -> set[str]:
        """The ranks and cards that the game itself makes wild, or makes the bug."""
        wilds = self.game_with_options().wilds
        return {card for wild in wilds if wild.power == power for card in wild.cards}

    def called_wilds(self, power: str) -> tuple[str, ...]:
        return self.call.wild if power == "wild" else self.call.bug

    def single_cards(self) -> list[str]:
        """The particular cards, as against whole ranks, that are called wild or the bug."""
        return [name for name in self.call.wild + self.call.bug if name not in RANKS_AND_JOKER]

    def changed(self, **fields: Any) -> "CallDraft":
        """The draft with these fields of its call set. The game's own setting becomes None."""
        own = asdict(self.own_settings())
        differences = {
            field: None if field in own and own[field] == value else value
            for field, value in fields.items()
        }
        return replace(self, call=replace(self.call, **differences))


def apply_choice(draft: CallDraft, choice: ChoiceId) -> CallDraft:
    """The draft after a choice. It is refused if the game does not allow it."""
    match choice:
        case ChoiceId("wild" | "bug" as power, str(name)):
            return _toggle_wild(draft, power, name)
        case ChoiceId("clear_single_cards"):
            return _without_wilds(draft, *draft.single_cards())
        case ChoiceId("jokers", int(count)):
            return _set_jokers(draft, count)
        case ChoiceId("split", str(split)):
            return draft.changed(**SPLITS[split])
        case ChoiceId("declare"):
            return _toggle_declare(draft)
        case ChoiceId("extra_hand", str(kind)):
            counted = set(draft.call.extra_hands) ^ {kind}
            return draft.changed(extra_hands=tuple(each for each in EXTRA_HANDS if each in counted))
        case ChoiceId("switch", str(field)):
            return draft.changed(**{field: not getattr(draft.call, field)})
        case ChoiceId("option", str(name)):
            return _toggle_option(draft, name)
        case ChoiceId("low" | "qualifier" | "limit" | "forced" | "bank" as field, value):
            return draft.changed(**{field: value})
    raise ValueError(f"{choice} is not a choice about a call")


def _toggle_wild(draft: CallDraft, power: str, name: str) -> CallDraft:
    """Nothing can be both wild and the bug, so calling it one takes it off the other list."""
    if name in RANKS_AND_JOKER and name in draft.own_wilds(power):
        raise Refusal(f"{draft.game.name} is always played that way with {wild_name(name)}.")
    cleared = _without_wilds(draft, name)
    if name not in draft.called_wilds(power):
        return cleared.changed(**{power: (*cleared.called_wilds(power), name)})
    if name == JOKER and power == "wild":
        return cleared.changed(jokers=0)  # a joker that stayed in the deck would still be wild
    return cleared


def _without_wilds(draft: CallDraft, *names: str) -> CallDraft:
    return draft.changed(
        wild=tuple(name for name in draft.call.wild if name not in names),
        bug=tuple(name for name in draft.call.bug if name not in names),
    )


def _set_jokers(draft: CallDraft, count: int) -> CallDraft:
    draft = draft.changed(jokers=0 if count == draft.game.jokers else count)
    # Calling the joker wild or the bug would put one back into the deck.
    return draft if count else _without_wilds(draft, JOKER)


def _toggle_declare(draft: CallDraft) -> CallDraft:
    """Players can declare only for a part of a split pot, so turning it on splits the pot."""
    declare = not draft.settings().declare
    draft = draft.changed(declare=declare)
    already_split = len(draft.game_with_options().shares) > 1
    if declare and already_split and not draft.call.showdown:
        return draft
    split_by_a_hole_card = any(share.in_hole for share in draft.game_with_options().shares)
    return draft.changed(showdown="high-low") if declare and not split_by_a_hole_card else draft


def _toggle_option(draft: CallDraft, name: str) -> CallDraft:
    """Turning an option on turns off any other of its group."""
    options, called = draft.game.options, draft.call.options
    group = options[name].group or name
    others = tuple(other for other in called if (options[other].group or other) != group)
    draft = draft.changed(options=others if name in called else (*others, name))
    draft.game_with_options()  # refuses options that cannot be played together
    return draft

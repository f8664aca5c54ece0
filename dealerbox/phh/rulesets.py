"""Which game a recorded hand is, with its variations, and under which house rules."""

from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from dealerbox.games.call import GameCall, resolve
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.format import Game, Limit
from dealerbox.games.house_rules import Rules, preset, switched
from dealerbox.games.validation import check_steps
from dealerbox.phh.header import VARIANTS, Header
from dealerbox.refusal import Refusal
from dealerbox.words import listed

OMAHA_BOARDS = {"3-1-1": "omaha", "3": "omaha-three-board"}
MOST_REMEMBERED = 100


class Ruleset(NamedTuple):
    """The part of a hand's set-up that does not depend on who is playing, or with how much."""

    game: Game
    rules: Rules


class Rulesets:
    """Works out each hand's ruleset. The hands of a file share a few, so those are remembered.

    A game's file is therefore read once, and a later edit to it is not seen.
    `house` names a preset that stands in for each record's own.
    """

    def __init__(self, catalogue: Catalogue, house: str = "") -> None:
        self._catalogue, self._house = catalogue, house
        self._known: dict[str, Ruleset] = {}

    def of(self, header: Header) -> Ruleset:
        key = repr(
            replace(header, starting_stacks=(), antes=(), blinds_or_straddles=(), dead_blinds=())
        )
        if key not in self._known:
            if len(self._known) >= MOST_REMEMBERED:
                self._known.clear()
            self._known[key] = _ruleset(header, self._catalogue, self._house)
        return self._known[key]


def _ruleset(header: Header, catalogue: Catalogue, house: str) -> Ruleset:
    switches = dict(header.house)
    switches.pop("min_bet", None)  # which belongs to the stakes
    usual: dict[str, Any] = {k: switches.pop(k) for k in ("low", "qualifier") if k in switches}
    board = switches.pop("board", None)
    rules = preset(house or header.rules)
    rules = switched(rules, switches) if switches else rules
    key, limit = VARIANTS.get(header.variant.strip().upper(), (header.variant, None))
    base = catalogue.game(key)
    if board is not None:
        base = _with_board(base, str(board), catalogue)
    if usual:
        header = replace(header, call=_as_usual(base, header.call, usual))
    limit = header.limit or ("spread" if header.spread else limit) or _limit(header, base)
    return Ruleset(_called(base, header, limit, rules), rules)


def _with_board(game: Game, board: str, catalogue: Catalogue) -> Game:
    """The house's Omaha board goes for every form of Omaha, and for no other game."""
    if board not in OMAHA_BOARDS:
        raise Refusal(f"The house's `board` is {listed(OMAHA_BOARDS, 'or')}, not {board!r}.")
    steps = {name: catalogue.game(key).steps for name, key in OMAHA_BOARDS.items()}
    return replace(game, steps=steps[board]) if game.steps in steps.values() else game


def _as_usual(game: Game, call: dict[str, Any], usual: dict[str, Any]) -> dict[str, Any]:
    """The house's low and qualifier, where they fit the game and the dealer has called no other."""
    split = call["showdown"] == "high-low" if "showdown" in call else len(game.shares) > 1
    fits = {"qualifier": split, "low": all(share.scale != "badugi" for share in game.shares)}
    return {key: value for key, value in usual.items() if fits[key]} | call


def _limit(header: Header, game: Game) -> Limit:
    """With no `_limit`, the bet sizes that a record gives may rule out the game's own."""
    if game.limit == "fixed" and header.small_bet is None and header.min_bet is not None:
        return "no"
    return "fixed" if header.min_bet is None and header.small_bet is not None else game.limit


def _called(base: Game, header: Header, limit: Limit, rules: Rules) -> Game:
    fields = {"game": base.name, **header.call, "limit": limit}
    for name in ("wild", "bug"):  # a rank may be written as a number
        if isinstance(fields.get(name), list):
            fields[name] = [str(each) for each in fields[name]]
    if fields.get("low") == 27:
        fields["low"] = "27"
    if fields.get("qualifier") in ("none", "8", "9"):
        fields["qualifier"] = int(str(fields["qualifier"]).replace("none", "0"))
    try:
        call = msgspec.convert(fields, GameCall)
    except msgspec.ValidationError as error:
        raise Refusal(f"`_call` is wrong: {error}.") from None
    game = resolve(base, call, rules)
    if header.call:  # the game as its file has it was checked on loading
        check_steps(game)
    return game

"""The games of a tournament, and so which amounts its levels need."""

from collections.abc import Sequence

from msgspec import Struct

from dealerbox.games.call import GameCall, resolve
from dealerbox.games.capacity import most_players
from dealerbox.games.catalogue import Catalogue, key_for
from dealerbox.games.format import Game, Limit
from dealerbox.games.house_rules import Rules
from dealerbox.games.rotations import ROTATIONS
from dealerbox.games.rule_card import LIMIT_NAMES
from dealerbox.refusal import Refusal
from dealerbox.tournament.structure import NamedGame


class GameMix(Struct, frozen=True):
    """Whether any of the games has each of these."""

    blinds: bool
    antes: bool  # from every player, in place of blinds
    bring_in: bool
    fixed_limit: bool  # or spread limit, which also has a small and a big bet
    no_limit: bool  # or pot limit
    no_limit_with_blinds: bool
    most_seats: int  # that the deck can serve in every game


def mix_of(games: Sequence[NamedGame], catalogue: Catalogue) -> GameMix:
    """Refuses a game that is not known, or that no tournament can be made of."""
    played = [_as_played(game, catalogue) for game in games]
    no_limit = [game for game in played if game.limit in ("pot", "no")]
    return GameMix(
        blinds=any(game.forced != "antes" for game in played),
        antes=any(game.forced == "antes" for game in played),
        bring_in=any(game.has_bring_in for game in played),
        fixed_limit=len(no_limit) < len(played),
        no_limit=bool(no_limit),
        no_limit_with_blinds=any(game.forced == "blinds" for game in no_limit),
        most_seats=min(most_players(game, Rules()) for game in played),
    )


def games_named(
    name: str, catalogue: Catalogue, limit: Limit | None = None
) -> tuple[NamedGame, ...]:
    """A rotation such as HORSE, or one game of the catalogue, at its own limit or another."""
    for rotation, games in ROTATIONS.items():
        if key_for(rotation) == key_for(name):
            if limit:
                raise Refusal(f"Each game of {rotation} has its own limit. Leave the limit out.")
            return tuple(NamedGame(name=title, call=call) for title, call in games)
    game = catalogue.game(name)
    call = GameCall(game=key_for(name), limit=limit or game.limit)
    usual_titles = {call: title for games in ROTATIONS.values() for title, call in games}
    title = usual_titles.get(call, f"{game.name}, {LIMIT_NAMES[limit or game.limit]}")
    return (NamedGame(name=title, call=call),)


def games_text(games: Sequence[NamedGame]) -> str:
    """The name of the game, or of the rotation."""
    pairs = tuple((game.name, game.call) for game in games)
    for name, rotation in ROTATIONS.items():
        if rotation == pairs:
            return name
    return games[0].name if len(games) == 1 else f"{len(games)} games in turn"


def _as_played(named: NamedGame, catalogue: Catalogue) -> Game:
    game = resolve(catalogue.game(named.call.game), named.call, Rules())
    if game.banked:
        raise Refusal(
            f"{game.name} is played against a bank, so it cannot be in a tournament. "
            "Choose a game of poker."
        )
    return game

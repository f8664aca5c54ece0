"""Two things that home games lay over a game with shared cards: a bomb pot, and a second board.

In a bomb pot everyone pays a large ante, nobody posts a blind, and there is no betting until the
first shared cards are face up. With two boards, each street is dealt to both, and the best hand on
each takes half of every pot.
"""

from msgspec.structs import replace

from dealerbox.games.format import BetStep, ChanceStep, DealStep, Game, RevealStep, Step
from dealerbox.refusal import Refusal

BOARD_COUNTS = {1: "one board", 2: "two boards", 3: "three boards"}
_LONGEST_NAME = 60


def with_boards_and_bomb(game: Game, boards: int | None, *, bomb_pot: bool) -> Game:
    """`boards` is None to leave the game's own number."""
    added = []
    if bomb_pot:
        game = _as_bomb_pot(game)
        added.append("bomb pot")
    if boards and boards != game.boards:
        game = replace(game, boards=boards)
        added.append(BOARD_COUNTS[boards])
    if game.boards > 1 and not may_have_boards(game):
        raise Refusal(f"{game.name} has no plain row of face-up cards, so it has only one board.")
    if not added:
        return game
    ending = f" ({', '.join(added)})"
    return replace(game, name=game.name[: _LONGEST_NAME - len(ending)] + ending)


def may_be_bomb_pot(game: Game) -> bool:
    return not game.banked and any(map(_shows_board_cards, game.steps))


def may_have_boards(game: Game) -> bool:
    deals = [step for step in game.steps if isinstance(step, DealStep)]
    awkward = any(deal.face_down or deal.shared_if_short or deal.at for deal in deals)
    decides = any(isinstance(step, ChanceStep) and step.cards for step in game.steps)
    return may_be_bomb_pot(game) and not (awkward or decides)


def _as_bomb_pot(game: Game) -> Game:
    if not may_be_bomb_pot(game):
        raise Refusal(f"A bomb pot starts at the first shared cards, and {game.name} has none.")
    first = next(n for n, step in enumerate(game.steps) if _shows_board_cards(step))
    before = [step for step in game.steps[:first] if not isinstance(step, BetStep)]
    return replace(game, forced="antes", steps=(*before, *game.steps[first:]))


def _shows_board_cards(step: Step) -> bool:
    if isinstance(step, RevealStep):
        return step.of == "board"
    return isinstance(step, DealStep) and step.board > 0 and not step.face_down

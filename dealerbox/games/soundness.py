"""Whether a game's steps make sense together, so that every hand of it can be finished."""

from dealerbox.games.call import GameCall, resolve
from dealerbox.games.capacity import check_players
from dealerbox.games.format import DealStep, DrawStep, Game, Part, PassStep, RevealStep, Step
from dealerbox.games.house import Rules
from dealerbox.refusal import Refusal

MOST_HELD = 13


def check_game(game: Game) -> None:
    """Check a game as written, and with each of its options."""
    parts: tuple[Part, ...] = (*game.steps, *game.on, *game.wilds, *game.shares)
    for part in parts:
        for name in (part.when + " " + part.unless).split():
            if name not in game.options:
                raise Refusal(f"The option {name!r} is used but not listed under [options].")
    for options in [(), *((name,) for name in game.options)]:
        resolved = resolve(game, GameCall(game=game.name, options=options), Rules())
        check_steps(resolved)
        check_players(resolved, Rules(), 2)


def check_steps(game: Game) -> None:
    """Follow one player's cards through a resolved game."""
    down = up = board = unturned = 0
    for number, step in enumerate(game.steps, 1):
        if problem := _problem(step, down, unturned):
            raise Refusal(f"Step {number} of {game.name} {problem}.")
        match step:
            case DealStep():
                down, up = down + step.faces.count("D"), up + step.faces.count("U")
                board += step.board
                unturned += step.board * step.face_down
            case DrawStep(replace=False):
                down -= min(step.most, down)
            case RevealStep(of="hands"):
                down, up = down - 1, up + 1
            case RevealStep():
                unturned -= 1
    if problem := _final_problem(game, down + up, board, unturned):
        raise Refusal(f"{game.name} {problem}.")


def _problem(step: Step, down: int, unturned: int) -> str:
    match step:
        case DealStep() if bool(step.faces) == bool(step.board):
            return "must deal either to the players (faces) or to the board"
        case DealStep() if step.shared_if_short and len(step.faces) != 1:
            return "can share only a single card"
        case DealStep() if step.board and unturned and not step.face_down:
            return "deals a board card face up before the face-down ones are turned"
        case DrawStep() if step.least > min(step.most, down) or not down:
            return "throws away more face-down cards than a player has or may"
        case PassStep() if step.count > down:
            return "passes more face-down cards than a player has"
        case RevealStep() if not (down if step.of == "hands" else unturned):
            return "has no face-down card to turn"
    return ""


def _final_problem(game: Game, held: int, board: int, unturned: int) -> str:
    named = [*(n for line in game.lines for n in line), *(w.board_card for w in game.wilds)]
    if unturned:
        return "leaves a board card face down"
    if max(named, default=0) > board:
        return f"names board card {max(named)}, but deals only {board}"
    if held + board > MOST_HELD:
        return f"gives a player more than {MOST_HELD} cards to choose from"
    if not held and any(isinstance(step, DealStep) for step in game.steps):
        return "leaves a player with no cards"
    line = min(map(len, game.lines), default=board)
    if game.from_hole and (game.from_hole > held or 5 - game.from_hole > line):
        return f"has too few cards for exactly {game.from_hole} from the hand to make five"
    if any(isinstance(t.step, DealStep) and not t.step.faces for t in game.on):
        return "has an `on` step that deals nothing to the player"
    return ""

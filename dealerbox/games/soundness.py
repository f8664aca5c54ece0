"""Whether a game's steps make sense together, so that every hand of it can be finished."""

from dealerbox.games.call import GameCall, resolve
from dealerbox.games.capacity import check_players
from dealerbox.games.format import (
    BankStep,
    DealStep,
    DecideStep,
    DrawStep,
    Game,
    HandsStep,
    Part,
    PassStep,
    RevealStep,
    SetStep,
    SettleStep,
    StakeStep,
    Step,
    Wager,
)
from dealerbox.games.house import Rules
from dealerbox.refusal import Refusal

MOST_HELD = 13


def check_game(game: Game) -> None:
    """Check a game as written, and with each of its options."""
    parts: tuple[Part, ...] = (*game.steps, *game.on, *game.wilds, *game.shares, *game.wagers)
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
    deals = [step for step in game.steps if isinstance(step, DealStep)]
    if any(deal.shared_if_short for deal in deals[:-1]):
        raise Refusal(f"Only the last deal of {game.name} may be shared if the deck is short.")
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
    if problem := _final_problem(game, down + up, board, unturned) or _bank_problem(game):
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


def _bank_problem(game: Game) -> str:
    if not game.banked:
        misplaced = game.wagers or any(isinstance(step, BankStep) for step in game.steps)
        return 'has a step or a wager that needs family = "bank"' * bool(misplaced)
    kinds = [type(step) for step in game.steps]
    if kinds[:2] != [StakeStep, HandsStep] or kinds[-1] is not SettleStep:
        return "must begin with a stake step and a hands step, and end with a settle step"
    for step in game.steps[2:-1]:
        on_board = getattr(step, "board", 0) or getattr(step, "of", "") == "board"
        if isinstance(step, HandsStep) or not (on_board or isinstance(step, DecideStep | SetStep)):
            return "may have only decide, set and board steps between the deal and settling"
    if game.on or [share.scale for share in game.shares] not in (["high"], ["three-card"]):
        return "must rank one hand, as high or three-card, and have no `on` steps"
    if sum(isinstance(step, DecideStep) and not step.raises for step in game.steps) >= game.spots:
        return "lets a player take back every bet"
    return _hands_problem(game) or _wagers_problem(game)


def _hands_problem(game: Game) -> str:
    deal, *board = (step for step in game.steps if isinstance(step, DealStep))
    assert isinstance(deal, HandsStep)
    if not deal.faces:
        return "deals the players no cards"
    if not deal.bank and any(isinstance(s, SettleStep) and s.qualifier for s in game.steps):
        return "has a qualifier, but deals the bank no cards"
    bug = [(wild.cards, wild.power) for wild in game.wilds] == [(("Jk",), "bug")] * game.jokers
    sevens = len(deal.faces) == len(deal.bank) == 7 and not board and game.jokers < 2 and bug
    if any(isinstance(step, SetStep) for step in game.steps) and not sevens:
        return "can set five and two only from seven cards each, with at most a joker as the bug"
    return ""


def _wagers_problem(game: Game) -> str:
    def settled(on: str) -> int:
        return sum(wager.on == on and wager.wins != "bonus" for wager in game.wagers)

    if (settled("stake"), settled("raise")) != (1, bool(game.raised)):
        return "needs one wager on the stake, and one on the raise if there is a raise"
    if settled("side") != bool(game.side_bet):
        return "may have only one side bet, and no bonus on it alone"
    return next(filter(None, (_wager_problem(game, wager) for wager in game.wagers)), "")


def _wager_problem(game: Game, wager: Wager) -> str:
    if wager.wins == "beats-bank" and not game.bank_plays:
        return f"pays {wager.name} for beating the bank, but deals the bank no cards"
    if wager.jackpot and (wager is not game.side_bet or wager.wins != "by-hand"):
        return f"has a jackpot on {wager.name}, which is not a side bet paid by-hand"
    if wager.percent and not wager.jackpot:
        return f"pays {wager.name} a percent, but names no jackpot"
    if wager.for_one and (wager.wins != "by-hand" or wager.commission):
        return f"pays {wager.name} for one, which needs by-hand and no commission"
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

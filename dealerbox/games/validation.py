"""Whether a game's steps make sense together, so that every hand of it can be finished."""

from itertools import product
from math import prod

import msgspec

from dealerbox.cards import RANKS
from dealerbox.games.call import GameCall, resolve
from dealerbox.games.capacity import check_players
from dealerbox.games.format import (
    BankStep,
    BetStep,
    ChooseStep,
    DealStep,
    DecideStep,
    DrawStep,
    Game,
    HandsStep,
    Part,
    PassStep,
    PayStep,
    RevealStep,
    SetStep,
    SettleStep,
    StakeStep,
    Step,
    Wager,
)
from dealerbox.games.house_rules import Rules
from dealerbox.plain_text import plain
from dealerbox.ranking import Ranking
from dealerbox.refusal import Refusal
from dealerbox.words import listed

MOST_HELD = 13
MOST_EXTRA_CARDS = 20  # that one player could be given or could buy, with all the luck going
MOST_PARTS = 20  # in each of a game's lists, but for its steps
MOST_CALLS = 256  # the ways to choose among its options
MOST_LETTERS = 200


def check_game(game: Game) -> None:
    """Check a game as written, and under every choice of its options."""
    check_parts(game)
    parts: tuple[Part, ...] = (*game.steps, *game.on, *game.wilds, *game.shares, *game.wagers)
    for part in parts:
        for name in (part.when + " " + part.unless).split():
            if name not in game.options:
                raise Refusal(f"The option {name!r} is used but not listed under [options].")
    for options in _calls(game):
        try:
            resolved = resolve(game, GameCall(game=game.name, options=options), Rules())
            check_steps(resolved)
            check_players(resolved, Rules(), 2)
        except Refusal as refusal:
            called = f" That is with {listed(options)} called." * bool(options)
            raise Refusal(f"{refusal}{called}") from None


def check_parts(game: Game) -> None:
    """Check what no call changes."""
    _check_texts(msgspec.to_builtins(game))
    for key in ("on", "wilds", "shares", "lines", "wagers", "options"):
        if len(getattr(game, key)) > MOST_PARTS:
            raise Refusal(f"`{key}` may have at most {MOST_PARTS} entries.")
    if not all(trigger.up for trigger in game.on):
        raise Refusal('Each entry of `on` needs a rank, such as up = "4".')
    if any(not line or len(set(line)) < len(line) for line in game.lines):
        raise Refusal("Each of `lines` must list board cards, and none of them twice.")
    for share in game.shares:
        Ranking(extra_hands=share.extra_hands)  # which refuses one that there is not


def _check_texts(value: object) -> None:
    if isinstance(value, dict | list | tuple):
        for each in value.items() if isinstance(value, dict) else value:
            _check_texts(each)
    elif isinstance(value, str) and (len(value) > MOST_LETTERS or plain(value) != value):
        raise Refusal(
            f"The text that starts {value[:30]!r} must be one line of up to {MOST_LETTERS} "
            "letters, with no control character."
        )


def _calls(game: Game) -> list[tuple[str, ...]]:
    """The plainest first, so that a mistake is blamed on as few options as may be."""
    groups: dict[str, list[str]] = {}
    for name, option in game.options.items():
        groups.setdefault(option.group or name, [""]).append(name)
    if prod(map(len, groups.values())) > MOST_CALLS:
        raise Refusal(f"The options can be called in over {MOST_CALLS} ways. Group or drop some.")
    return sorted((tuple(filter(None, names)) for names in product(*groups.values())), key=len)


def check_steps(game: Game) -> None:
    """Follow one player's cards through a resolved game."""
    down = up = board = unturned = 0
    deals = [step for step in game.steps if isinstance(step, DealStep)]
    if any(deal.shared_if_short for deal in deals[:-1]):
        raise Refusal(f"Only the last deal of {game.name} may be shared if the deck is short.")
    for number, step in enumerate(game.steps, 1):
        earlier = game.steps[: number - 1]
        problem = _problem(step, down, unturned) or _bet_problem(game, step, earlier)
        if problem := problem or _shortage_problem(game, step, earlier):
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
    problem = _final_problem(game, down + up, board, unturned) or _bank_problem(game)
    if problem := problem or _endless_problem(game, down + up):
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


def _bet_problem(game: Game, step: Step, earlier: tuple[Step, ...]) -> str:
    if not isinstance(step, BetStep) or (step.may_raise and not step.openers):
        return ""
    first = not any(isinstance(each, BetStep) for each in earlier)
    if step.openers and not first:
        return "asks for openers, which only the first round of betting can"
    if step.openers and not step.may_raise:
        return "asks for openers but lets nobody bet, so it would be dealt again for ever"
    brought_in = step.opener == "bring-in" and game.stud_open != "high_free"
    if not (step.may_raise or step.may_check or (first and (game.forced != "antes" or brought_in))):
        return "lets nobody check or bet"
    return ""


def _shortage_problem(game: Game, step: Step, earlier: tuple[Step, ...]) -> str:
    """A deck that runs short is eked out only once there has been betting."""
    if isinstance(step, PassStep) and any(getattr(e, "shared_if_short", False) for e in earlier):
        return "passes cards after a deal that may have been shared"
    if not isinstance(step, DealStep) or any(isinstance(each, BetStep) for each in earlier):
        return ""
    extras = any(
        getattr(each, "buys", "") or (game.on and "U" in getattr(each, "faces", ""))
        for each in earlier
    )
    if step.shared_if_short or (extras and len(step.faces) == 1):
        return "may find the deck short, so it needs a round of betting before it"
    return ""


def _endless_problem(game: Game, held: int) -> str:
    """Steps run once, so only a redeal or a card that brings more cards could go on and on."""
    openers = next((step.openers for step in game.steps if isinstance(step, BetStep)), "")
    if openers and not (held > 1 and set(game.ranks) & set(RANKS[RANKS.index(openers) :])):
        return "asks for openers that nobody could hold, so it would be dealt again for ever"
    if game.losers_match and not any(map(_lets_players_out, game.steps)):
        return "has losers match the pot but lets nobody drop out, so it would go on for ever"
    bought = sum(len(step.buys) for step in game.steps if isinstance(step, PayStep))
    given = sum(len(t.step.buys if isinstance(t.step, PayStep) else t.step.faces) for t in game.on)
    if bought + 4 * given > MOST_EXTRA_CARDS:
        return f"could give one player over {MOST_EXTRA_CARDS} extra cards, by `on` and `buys`"
    return ""


def _lets_players_out(step: Step) -> bool:
    match step:
        case ChooseStep(between="in-or-out") | BetStep(may_raise=True) | PayStep(buys=""):
            return True
    return False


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
    if game.losers_match:
        return "has no pot for losers to match"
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

"""What a game against the bank must have, so that every wager in it can be settled.

Each function returns what is wrong, as words to follow the game's name, or "" if nothing is.
"""

from dealerbox.cards import JOKER
from dealerbox.games.format import (
    BankStep,
    DealStep,
    DecideStep,
    Game,
    HandsStep,
    RevealStep,
    SetStep,
    SettleStep,
    StakeStep,
    Step,
    Wager,
)


def bank_problem(game: Game) -> str:
    """For any resolved game: one of poker must have none of the bank's steps or wagers."""
    if game.banked:
        return _steps_problem(game) or _hands_problem(game) or _wagers_problem(game)
    if game.wagers or any(isinstance(step, BankStep) for step in game.steps):
        return 'has a step or a wager that needs family = "bank"'
    return ""


def _steps_problem(game: Game) -> str:
    kinds = [type(step) for step in game.steps]
    if kinds[:2] != [StakeStep, HandsStep] or kinds[-1] is not SettleStep:
        return "must begin with a stake step and a hands step, and end with a settle step"
    if not all(map(_may_come_before_settling, game.steps[2:-1])):
        return "may have only decide, set and board steps between the deal and settling"
    if game.losers_match:
        return "has no pot for losers to match"
    if game.on or [share.scale for share in game.shares] not in (["high"], ["three-card"]):
        return "must rank one hand, as high or three-card, and have no `on` steps"
    share = game.shares[0]
    more = share.least or share.only or share.holding or share.reversed or share.lines or game.out
    if more or share.from_hole is not None:
        return "is paid by its wagers, so its share takes nothing but a scale"
    take_backs = [step for step in game.steps if isinstance(step, DecideStep) and not step.raises]
    if len(take_backs) >= game.spots:
        return "lets a player take back every bet"
    return ""


def _may_come_before_settling(step: Step) -> bool:
    match step:
        case HandsStep():
            return False
        case DealStep():
            return step.board > 0
        case RevealStep():
            return step.of == "board"
    return isinstance(step, DecideStep | SetStep)


def _hands_problem(game: Game) -> str:
    deal, *board_deals = (step for step in game.steps if isinstance(step, DealStep))
    assert isinstance(deal, HandsStep)
    if not deal.faces:
        return "deals the players no cards"
    if not deal.bank and any(isinstance(s, SettleStep) and s.qualifier for s in game.steps):
        return "has a qualifier, but deals the bank no cards"
    seven_each = len(deal.faces) == len(deal.bank) == 7 and not board_deals
    sets_hands = any(isinstance(step, SetStep) for step in game.steps)
    if sets_hands and not (seven_each and _at_most_a_joker_as_the_bug(game)):
        return "can set five and two only from seven cards each, with at most a joker as the bug"
    return ""


def _at_most_a_joker_as_the_bug(game: Game) -> bool:
    wilds = [(wild.cards, wild.power) for wild in game.wilds]
    if not game.jokers:
        return not wilds
    return game.jokers == 1 and wilds == [((JOKER,), "bug")]


def _wagers_problem(game: Game) -> str:
    """Chips that are put out need exactly one wager that can lose them. A bonus never does."""
    at_risk = [wager.on for wager in game.wagers if wager.wins != "bonus"]
    if at_risk.count("stake") != 1 or at_risk.count("raise") != (1 if game.raised else 0):
        return "needs one wager on the stake, and one on the raise if there is a raise"
    if at_risk.count("side") != (1 if game.side_bet else 0):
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

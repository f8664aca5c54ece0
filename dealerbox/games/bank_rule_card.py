"""The rules and pay tables of a game against the bank, in words made from the data that runs it."""

from dealerbox.cards import RANK_NAMES
from dealerbox.games.format import (
    DecideStep,
    Game,
    HandsStep,
    SetStep,
    SettleStep,
    StakeStep,
    Step,
    Wager,
)
from dealerbox.games.pay_lines import TITLES, lines_of
from dealerbox.words import counted


def qualifier_words(ranks: str) -> str:
    """ "ace-king high or better"."""
    return "-".join(RANK_NAMES[rank] for rank in ranks) + " high or better"


def step_words(step: Step, game: Game) -> str:
    """Empty for a step that poker has too."""
    match step:
        case StakeStep():
            side = " A side bet may go with it." * bool(game.side_bet)
            bets = "a stake" if step.spots == 1 else f"{step.spots} equal bets"
            return f"Each player places {bets}.{side}"
        case HandsStep():
            up = f", {step.bank.count('U')} of them up" * ("U" in step.bank)
            bank = f", and {len(step.bank)} to the bank{up}" * bool(step.bank)
            return f"Deal {counted(len(step.faces), 'card')} to each player{bank}."
        case DecideStep(raises=0):
            return "Each player takes one bet back, or lets it ride."
        case DecideStep():
            times = f"{step.raises} times " * (step.raises > 1)
            return f"Each player raises {times}the stake, or folds and loses every bet."
        case SetStep():
            return (
                "Each player sets five cards and two; if the two outrank the five, the hand loses. "
                "The bank sets the house way. Win both to win, and one to push. "
                + ("A copy goes to the bank. " if step.copies == "bank" else "A copy pushes. ")
                + f"5-4-3-2-A is the {'second-best' if step.wheel == 'second' else 'lowest'} "
                "straight."
            )
        case SettleStep() if step.qualifier:
            return f"The bank needs {qualifier_words(step.qualifier)}. Equal hands push."
        case SettleStep():
            return "The bank shows, and settles." if game.bank_plays else "Each hand is paid."
    return ""


def pay_table(wager: Wager, game: Game) -> str:
    lines = []
    for line in reversed(lines_of(game)):
        odds = wager.pays.get(line)
        terms = f"{odds:,} {'for' if wager.for_one else 'to'} 1" if odds else "goes back"
        if percent := wager.percent.get(line):
            terms = f"{percent}% of the jackpot" + f" (at least {terms})" * bool(odds)
        lines += [f"{TITLES[line]} {terms}"] * (odds is not None or bool(percent))
    if wager.wins != "beats-bank":
        cost = "Costs one ante. " * wager.fixed + "Costs nothing. " * (wager.wins == "bonus")
        return f"{cost}Paid on the hand alone: {'; '.join(lines)}."
    text = (
        f"Beat the bank: {'; '.join([*lines, 'otherwise ' * bool(lines) + f'{wager.odds} to 1'])}"
    )
    text += f", less {wager.commission}%" * bool(wager.commission) + "."
    if any(isinstance(step, SettleStep) and step.qualifier for step in game.steps):
        short = f"wins {wager.unqualified} to 1" if wager.unqualified else "goes back"
        text += f" If the bank does not qualify, it {short}."
    return text

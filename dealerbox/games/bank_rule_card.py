"""The rules and pay tables of a game against the bank, in words made from the data that runs it."""

from dealerbox.cards import RANK_NAMES
from dealerbox.games.format import (
    BankStep,
    DecideStep,
    Game,
    HandsStep,
    PayLine,
    SetStep,
    SettleStep,
    StakeStep,
    Wager,
)
from dealerbox.games.pay_lines import TITLES, lines_of
from dealerbox.words import counted


def qualifier_words(ranks: str) -> str:
    """The least hand that the bank plays with: "AK" is "ace-king high or better"."""
    return "-".join(RANK_NAMES[rank] for rank in ranks) + " high or better"


def bank_step_words(step: BankStep, game: Game) -> str:
    match step:
        case StakeStep():
            side = " A side bet may go with it." if game.side_bet else ""
            bets = "a stake" if step.spots == 1 else f"{step.spots} equal bets"
            return f"Each player places {bets}.{side}"
        case HandsStep():
            up = f", {step.bank.count('U')} of them up" if "U" in step.bank else ""
            bank = f", and {len(step.bank)} to the bank{up}" if step.bank else ""
            return f"Deal {counted(len(step.faces), 'card')} to each player{bank}."
        case DecideStep() if not step.raises:
            return "Each player takes one bet back, or lets it ride."
        case DecideStep():
            times = f"{step.raises} times " if step.raises > 1 else ""
            return f"Each player raises {times}the stake, or folds and loses every bet."
        case SetStep():
            return _set_words(step)
        case SettleStep() if step.qualifier:
            return f"The bank needs {qualifier_words(step.qualifier)}. Equal hands push."
    return "The bank shows, and settles." if game.bank_plays else "Each hand is paid."


def pay_table(wager: Wager, game: Game) -> str:
    """How a wager is won and what it pays, from the best hand down."""
    prizes = [
        f"{TITLES[line]} {_prize(wager, line)}"
        for line in reversed(lines_of(game))
        if line in wager.pays or wager.percent.get(line)
    ]
    if wager.wins == "beats-bank":
        return _beating_the_bank(wager, game, prizes)
    sentences = ["Costs one ante."] if wager.fixed else []
    if wager.wins == "bonus":
        sentences.append("Costs nothing.")
    return " ".join([*sentences, f"Paid on the hand alone: {'; '.join(prizes)}."])


def _set_words(step: SetStep) -> str:
    copies = "A copy goes to the bank." if step.copies == "bank" else "A copy pushes."
    wheel = "second-best" if step.wheel == "second" else "lowest"
    return (
        "Each player sets five cards and two; if the two outrank the five, the hand loses. "
        "The bank sets the house way. Win both to win, and one to push. "
        f"{copies} 5-4-3-2-A is the {wheel} straight."
    )


def _prize(wager: Wager, line: PayLine) -> str:
    odds, percent = wager.pays.get(line), wager.percent.get(line)
    terms = f"{odds:,} {'for' if wager.for_one else 'to'} 1" if odds else "goes back"
    if not percent:
        return terms
    at_least = f" (at least {terms})" if odds else ""
    return f"{percent}% of the jackpot{at_least}"


def _beating_the_bank(wager: Wager, game: Game, prizes: list[str]) -> str:
    other_hands = f"otherwise {wager.odds} to 1" if prizes else f"{wager.odds} to 1"
    commission = f", less {wager.commission}%" if wager.commission else ""
    text = f"Beat the bank: {'; '.join([*prizes, other_hands])}{commission}."
    if any(isinstance(step, SettleStep) and step.qualifier for step in game.steps):
        outcome = f"wins {wager.unqualified} to 1" if wager.unqualified else "goes back"
        text += f" If the bank does not qualify, it {outcome}."
    return text

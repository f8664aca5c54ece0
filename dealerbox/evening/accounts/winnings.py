"""What a hand does to the accounts. Stacks move once, at its end, by the result's `net`.

Some houses let a player who is short of chips *pull* from the pot: bet chips that they do not have,
up to the cash in their pocket. If they lose, their stack ends below zero, and the winners' stacks
include chips that do not exist. `post_debts` turns both into cash that is owed.
"""

from collections.abc import Mapping

from dealerbox.evening.accounts.ledger import post, post_play
from dealerbox.evening.amounts import shares
from dealerbox.evening.state import Evening, LedgerLine
from dealerbox.hand.result import Result
from dealerbox.hand.setup import Setup
from dealerbox.refusal import Refusal


def post_result(evening: Evening, setup: Setup, result: Result) -> Evening:
    """A player with no chair stands for a jackpot if one has that name, and else for the house."""
    if len(result.net) != len(setup.players) or result.carry < 0:
        raise Refusal("That result is not for the hand being played.")
    lines, jackpots = [LedgerLine("carry", result.carry - setup.carried)], dict(evening.jackpots)
    for player, net in zip(setup.players, result.net, strict=True):
        if player.chair:
            line, most_to_lose = LedgerLine("chips", net, player.name), player.stack
        elif player.name in jackpots:
            line, most_to_lose = LedgerLine("jackpot", net, player.name), jackpots[player.name]
        else:
            line, most_to_lose = LedgerLine("house", net), abs(net)
        if -net > most_to_lose:
            raise Refusal(f"{player.name} cannot lose more than {evening.money(most_to_lose)}.")
        lines.append(line)
    return post_play(evening, lines)


def post_debts(evening: Evening, setup: Setup, result: Result) -> Evening:
    """Bring each stack that is below zero back to zero, with a debt to those who won from it."""
    nets = zip(setup.players, result.net, strict=True)
    gains = {player.name: net for player, net in nets if player.chair and net > 0}
    for debtor in [guest for guest in evening.guests if guest.chips < 0]:
        debt = -debtor.chips
        for claims in _last_side_pot_winners(setup, result, debtor.name), gains:
            for winner, part in _divide_debt(evening, debt, claims, setup.stakes.chip).items():
                evening = _owe_winner(evening, debtor.name, winner, part)
                gains[winner] = gains.get(winner, 0) - part
                debt -= part
        pocket = max(0, debtor.pocket + debtor.chips)
        evening = evening.with_guest(debtor, pocket=pocket, bought=debtor.bought + debt)
        if debt:
            evening = _owe_cash_box(evening, debtor.name, debt)
    return evening


def _last_side_pot_winners(setup: Setup, result: Result, debtor: str) -> dict[str, int]:
    """Pulled chips go in last, so the debtor's last side pot is the first to be left short."""
    won: dict[str, int] = {}
    side_pots = () if setup.game.banked else result.pots[1:]
    played = [pot for pot in side_pots if debtor in (setup.players[n].name for n in pot.seats)]
    for award in played[-1].awards if played else ():
        name = setup.players[award.seat].name
        won[name] = won.get(name, 0) + award.amount
    return won


def _divide_debt(evening: Evening, debt: int, won: Mapping[str, int], chip: int) -> dict[str, int]:
    """In proportion to what each won. Nobody is owed more than they won, or than they hold."""
    most = {name: max(0, min(amount, evening.guest(name).chips)) for name, amount in won.items()}
    total = min(debt, sum(most.values()))
    if not total:
        return {}
    divided = zip(most, shares(total, list(most.values()), chip), strict=True)
    return {name: part for name, share in divided if (part := min(share, most[name]))}


def _owe_winner(evening: Evening, debtor: str, winner: str, amount: int) -> Evening:
    return post(
        evening,
        "debt",
        f"{debtor} owes {winner} {evening.money(amount)}, pulled from the pot",
        LedgerLine("chips", amount, debtor),
        LedgerLine("due", -amount, debtor),
        LedgerLine("chips", -amount, winner),
        LedgerLine("due", amount, winner),
    )


def _owe_cash_box(evening: Evening, debtor: str, amount: int) -> Evening:
    """What went into a carried pot or to the house needs real chips, so it is bought on credit."""
    text = f"{debtor} owes the cash box {evening.money(amount)}, pulled from the pot"
    lines = LedgerLine("chips", amount, debtor), LedgerLine("due", -amount, debtor)
    return post(evening, "debt", text, *lines)

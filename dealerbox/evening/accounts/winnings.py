"""What a hand does to the accounts. Stacks move once, at its end, by the result's `net`.

Some houses let a player who is short of chips *pull* from the pot: bet chips that they do not have,
up to the cash in their pocket. If they lose, their stack ends below zero, and the winners' stacks
include chips that do not exist. `post_debts` turns both into cash that is owed.

A banker who runs out of chips owes the rest in cash too.
"""

from collections.abc import Mapping

from dealerbox.evening.accounts.jackpots import check_jackpot_holds
from dealerbox.evening.accounts.ledger import post, post_play
from dealerbox.evening.amounts import shares
from dealerbox.evening.state import Account, Evening, LedgerLine
from dealerbox.hand.result import Result
from dealerbox.hand.setup import Player, Setup
from dealerbox.refusal import Refusal
from dealerbox.words import listed


def post_result(evening: Evening, setup: Setup, result: Result) -> Evening:
    if len(result.net) != len(setup.players) or result.carry < 0:
        raise Refusal("That result is not for the hand being played.")
    lines = [LedgerLine("carry", result.carry - setup.carried)]
    for player, net in zip(setup.players, result.net, strict=True):
        if -net > player.stack and player.chair:
            raise Refusal(f"{player.name} cannot lose more than {evening.money(player.stack)}.")
        lines.append(_line(player, "chips", net))
    if result.jackpot:
        if not setup.game.jackpot:
            raise Refusal("That result is not for the hand being played.")
        check_jackpot_holds(evening, setup.game.jackpot, -result.jackpot)
        # Before the bank's line, as in all stored books: a hand is resumed only if they match.
        lines.insert(-1, LedgerLine("jackpot", result.jackpot, setup.game.jackpot))
    return post_play(evening, lines)


def _line(player: Player, account: Account, amount: int) -> LedgerLine:
    """The house, which has no chair, has one account for chips and cash alike."""
    return LedgerLine(account, amount, player.name) if player.chair else LedgerLine("house", amount)


def post_debts(evening: Evening, setup: Setup, result: Result) -> Evening:
    """All that the hand leaves owing."""
    return _post_pulled(_post_owed_by_bank(evening, setup, result), setup, result)


def _post_owed_by_bank(evening: Evening, setup: Setup, result: Result) -> Evening:
    *players, bank = setup.players
    debts = [(p, owed) for seat, p in enumerate(players) if (owed := result.owed_to(seat))]
    if not debts:
        return evening
    whom = listed(f"{player.name} {evening.money(owed)}" for player, owed in debts)
    lines = [_line(player, "due", owed) for player, owed in debts]
    total = _line(bank, "due", -sum(owed for _, owed in debts))
    return post(evening, "debt", f"{bank.name}, as the bank, owes {whom}", total, *lines)


def _post_pulled(evening: Evening, setup: Setup, result: Result) -> Evening:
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
    side_pots = result.pots[1:]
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

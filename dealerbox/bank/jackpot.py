"""The prizes of a progressive jackpot: a fund that takes every side bet and lasts between hands.

A prize is a fixed sum or a part of the fund, whichever is more. When the fund cannot cover the
prizes, the house makes them up if it is the bank. A person who banks gets none of the side bets, so
they make up nothing: the winners share what the fund holds.
"""

from collections.abc import Mapping

from msgspec import Struct

from dealerbox.bank import seats
from dealerbox.bank.verdicts import HandVerdict
from dealerbox.games.format import Wager
from dealerbox.games.pay_lines import TITLES
from dealerbox.hand.state import Hand


class Prize(Struct, frozen=True):
    seat: int
    amount: int
    why: str


def prizes(hand: Hand, wager: Wager, standings: Mapping[int, HandVerdict]) -> list[Prize]:
    """In the order in which they are paid, once this hand's side bets have gone in."""
    held = hand.setup.jackpot + sum(seat.wagers.side for seat in hand.seats)
    in_full = _in_full(hand, wager, standings, held)
    total = sum(prize.amount for prize in in_full)
    if total <= held or seats.house_banks(hand):
        return in_full
    shared, chip = [], hand.setup.stakes.chip
    for prize in in_full:
        part = prize.amount * held // total // chip * chip
        why = (
            f"The prize for {TITLES[standings[prize.seat].line]} is {hand.money(prize.amount)}, "
            f"but the jackpot holds only {hand.money(held)}, so it pays {hand.money(part)}."
        )
        shared.append(Prize(prize.seat, part, why))
    return shared


def _in_full(
    hand: Hand, wager: Wager, standings: Mapping[int, HandVerdict], held: int
) -> list[Prize]:
    """Smaller prizes come out first, and equal hands get equal prizes."""
    won: list[Prize] = []
    money, chip = hand.money, hand.setup.stakes.chip
    entered = [n for n in standings if hand.seats[n].wagers.side and standings[n].verdict != "fold"]
    for line, title in TITLES.items():
        winners = [seat for seat in entered if standings[seat].line == line]
        left = max(0, held - sum(prize.amount for prize in won))
        percent = wager.percent.get(line, 0)
        for seat in winners:
            fixed = hand.seats[seat].wagers.side * wager.pays.get(line, 0)
            share = min(left * percent // 100, left // len(winners)) // chip * chip
            if amount := max(fixed, share):
                shared = ", shared" if percent * len(winners) > 100 else ""
                part = f": {percent}% of {money(left)}{shared}" if share > fixed else ""
                why = f"The jackpot pays {money(amount)} for {title}{part}."
                won.append(Prize(seat, amount, why))
    return won

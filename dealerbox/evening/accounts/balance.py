"""Whether an evening's accounts sum to zero, as they must. The journal asks of all it reads."""

from typing import get_args

from dealerbox.evening.state import Account, Evening


def is_balanced(evening: Evening) -> bool:
    return sum(_held_in(evening, account) for account in get_args(Account)) == 0


def _held_in(evening: Evening, account: Account) -> int:
    if account == "chips":
        return sum(guest.chips for guest in evening.guests)
    if account == "due":
        return sum(guest.due for guest in evening.guests)
    if account == "jackpot":
        return sum(amount for _, amount in evening.jackpots)
    held: int = getattr(evening, account)
    return held

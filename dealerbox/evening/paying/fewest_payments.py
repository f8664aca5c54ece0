"""The fewest payments that bring a set of balances to zero.

A group of k balances that sum to zero can be settled in k - 1 payments, and in no fewer unless it
splits into smaller such groups. So the task is to find the most groups.
"""

from collections.abc import Mapping
from functools import cache

from dealerbox.evening.events import Payment

MOST_EXACT = 16  # twelve players, the box and the house, and room for early leavers


def fewest_payments(balances: Mapping[str, int]) -> list[Payment]:
    """A positive balance is to be received.

    With more than `MOST_EXACT` sides the search would be too slow, so it is skipped. Everyone is
    still paid, but perhaps in more payments than are needed.
    """
    left = {name: amount for name, amount in balances.items() if amount}
    groups = []
    for name in list(left):  # pairing off equal and opposite balances never costs a payment
        twin = next((other for other in left if left[other] == -left.get(name, 0)), None)
        if twin is not None:
            groups.append({name: left.pop(name), twin: left.pop(twin)})
    groups += _most_groups(left) if len(left) <= MOST_EXACT else [left]
    return [payment for group in groups for payment in _settle(group)]


def _most_groups(balances: dict[str, int]) -> list[dict[str, int]]:
    """Split the balances into as many groups as possible that each sum to zero.

    A subset is a bit mask, with a bit for each balance. `mask & -mask` is its first member.
    """
    sums = [0]  # of each subset, indexed by its mask
    for amount in balances.values():
        sums += [total + amount for total in sums]
    by_first: dict[int, list[int]] = {}  # the subsets that sum to zero, by their first member
    for subset, total in enumerate(sums):
        if subset and not total:
            by_first.setdefault(subset & -subset, []).append(subset)

    @cache
    def split(rest: int) -> tuple[int, ...]:
        inside = [group for group in by_first.get(rest & -rest, ()) if group & rest == group]
        return max(((group, *split(rest ^ group)) for group in inside), key=len, default=())

    return [
        {name: amount for bit, (name, amount) in enumerate(balances.items()) if group >> bit & 1}
        for group in split(len(sums) - 1)
    ]


def _settle(group: dict[str, int]) -> list[Payment]:
    """Nobody both pays and is paid, so no payment has to wait for another."""
    payments = []
    while any(group.values()):
        payer, payee = min(group, key=group.__getitem__), max(group, key=group.__getitem__)
        amount = min(-group[payer], group[payee])
        group[payer] += amount
        group[payee] -= amount
        payments.append(Payment(payer, payee, amount))
    return payments

"""How well a count of chips fits an amount. All chips weigh alike, so it is seldom one amount."""

import math
from functools import lru_cache

MOST_GUESSED = 24  # chips; a bigger pile could be almost anything

# Surprises, as in `surprise`.
MADE_UP = 1.0  # chips were swapped so that the whole bet is in as few as possible
SMALL_CHIPS = 1.8  # more chips than were needed
BIG_CHIP = 2.2  # one chip that is too big, with change to come
OVERPAID = 3.5
TOO_FEW = 4.5  # the rest may have missed the pad
MISFIT = 5.5
UNCOUNTED = 1.0


@lru_cache(maxsize=4096)
def misfit(
    adds: int, total: int, count: float, error: float, lying: float, values: tuple[int, ...]
) -> float:
    """The surprise if `count` chips were put down to add `adds` to a bet and make it `total`.

    `lying` chips were there for the bet so far.
    """
    if math.isinf(error) or not values or (values[1:] and count > MOST_GUESSED):
        return UNCOUNTED
    least = TOO_FEW if count < fewest(adds, values) else MISFIT
    for whole in range(max(1, math.ceil(count - error)), math.floor(count + error) + 1):
        weighed_oddly = 2 * ((count - whole) / error) ** 2 if error else 0.0
        least = min(least, weighed_oddly + _misfit(adds, total, whole, round(lying), values))
    return least


def _misfit(adds: int, total: int, count: int, lying: int, values: tuple[int, ...]) -> float:
    if not values[1:]:
        if count * values[0] == adds:
            return 0.0
        return MADE_UP if (count + lying) * values[0] == total else math.inf
    if count == fewest(adds, values):
        return 0.0
    if count + lying == fewest(total, values):
        return MADE_UP
    if adds in sums(count, values):
        return SMALL_CHIPS
    if count == 1 and values[-1] > adds:
        return BIG_CHIP
    return OVERPAID if could_pay(adds, count, values) else math.inf


@lru_cache(maxsize=256)
def sums(count: int, values: tuple[int, ...]) -> frozenset[int]:
    """Every amount that exactly so many chips can make."""
    if not count:
        return frozenset({0})
    return frozenset(less + value for less in sums(count - 1, values) for value in values)


@lru_cache(maxsize=4096)
def could_pay(cost: int, count: int, values: tuple[int, ...]) -> bool:
    """Exactly, or with change to come, if none of the chips could have been left out."""
    if not values or count > MOST_GUESSED:
        return not values or count * values[0] <= cost + values[-1]
    return any(
        not sums(count - 1, values[index:]).isdisjoint(range(cost - smallest, cost, values[0]))
        for index, smallest in enumerate(values)
    )


def fewest(amount: int, values: tuple[int, ...]) -> int:
    count = 0
    for value in reversed(values):
        chips, amount = divmod(amount, value)
        count += chips
    return count

"""Sums of money: checking one, dividing one, and keeping those in a sentence as numbers."""

from collections.abc import Sequence

from msgspec import Struct

from dealerbox.money import MOST_MONEY
from dealerbox.refusal import Refusal


class Sentence(Struct, frozen=True):
    """Words for people, and the money in them for code, so that nothing has to parse the words."""

    text: str
    amounts: tuple[int, ...] = ()  # every sum that the text mentions, in order


def check_amount(amount: int, what: str, *, least: int = 0) -> None:
    if amount < least:
        raise Refusal(f"{what} {'must be more' if least else 'cannot be less'} than nothing.")
    if amount > MOST_MONEY:
        raise Refusal(f"{what} is more than the box can count.")


def shares(total: int, weights: Sequence[int], unit: int = 1) -> list[int]:
    """Divide in proportion to the weights, in whole units.

    Spare units go one each to the shares that were rounded down the most. Anything less than a unit
    goes to the next share in that order.
    """
    units, less_than_a_unit = divmod(abs(total), unit)
    exact = [divmod(units * weight, sum(weights)) for weight in weights]
    parts = [whole * unit for whole, _ in exact]
    spare = units - sum(whole for whole, _ in exact)
    order = sorted(range(len(parts)), key=lambda index: -exact[index][1])
    for index in order[:spare]:
        parts[index] += unit
    parts[order[spare]] += less_than_a_unit
    return [part if total > 0 else -part for part in parts]

"""From balances that add up to nothing to a list of payments, and rounding those balances."""

from collections.abc import Mapping

from msgspec.structs import replace

from dealerbox.evening.events import Payment
from dealerbox.evening.names import BOX
from dealerbox.evening.paying.fewest_payments import fewest_payments


def route(balances: Mapping[str, int], through: str = "", unit: int = 1) -> list[Payment]:
    """The fewest payments, or with `through`, everyone dealing with that one player.

    `unit` is what the balances were rounded to. Odd coins in the cash box then go straight to the
    side that was given them, so that they make no other payment odd.
    """
    rest, coins = dict(balances), _odd_coins(balances, unit)
    if coins:
        rest[coins.payer] += coins.amount
        rest[coins.payee] -= coins.amount
    payments = _all_through(through, rest) if through else fewest_payments(rest)
    return _with_coins(payments, coins) if coins else payments


def rounded(balances: Mapping[str, int], unit: int) -> dict[str, int]:
    """Each moves by less than one unit, and those that were nearest to the unit above go up to it.

    The cash box can only hand out what it holds, so it is not rounded. If that is not a whole
    number of units, one side gets the odd coins.
    """
    remainders = {side: amount % unit for side, amount in balances.items() if side != BOX}
    spare, result = sum(remainders.values()), dict(balances)
    for side in sorted(remainders, key=lambda side: -remainders[side]):
        extra = min(unit, spare)
        result[side] += extra - remainders[side]
        spare -= extra
    return result


def _odd_coins(balances: Mapping[str, int], unit: int) -> Payment | None:
    box = balances.get(BOX, 0)
    odd_sides = [side for side, amount in balances.items() if side != BOX and amount % unit]
    if not box % unit or len(odd_sides) != 1:
        return None
    if box < 0:
        return Payment(BOX, odd_sides[0], -box % unit)
    return Payment(odd_sides[0], BOX, box % unit)


def _with_coins(payments: list[Payment], coins: Payment) -> list[Payment]:
    for place, payment in enumerate(payments):
        if (payment.payer, payment.payee) == (coins.payer, coins.payee):
            whole = replace(payment, amount=payment.amount + coins.amount)
            return [*payments[:place], whole, *payments[place + 1 :]]
    return [*payments, coins]


def _all_through(host: str, balances: dict[str, int]) -> list[Payment]:
    """Those who owe come first, so that the host has the cash to pay the others."""
    others = sorted((amount, name) for name, amount in balances.items() if name != host and amount)
    return [
        Payment(name, host, -amount) if amount < 0 else Payment(host, name, amount)
        for amount, name in others
    ]

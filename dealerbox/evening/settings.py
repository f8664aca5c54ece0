"""The events that set up an evening: its house rules, its stakes, its minimum and its host."""

from msgspec.structs import replace

from dealerbox.evening.amounts import check_amount
from dealerbox.evening.events import SetHost, SetHouse, SetMinimum, SetStakes
from dealerbox.evening.state import Evening
from dealerbox.refusal import Refusal
from dealerbox.seating.deals import set_button_rule


def set_house(evening: Evening, event: SetHouse) -> Evening:
    changed = replace(evening, preset=event.preset, rules=event.rules)
    return changed.with_seating(set_button_rule(evening.seating, dead_button=changed.dead_button))


def set_stakes(evening: Evening, event: SetStakes) -> Evening:
    """Amounts are kept in minor units, so with other decimals 2000 would turn from 20 to 2,000."""
    event.stakes.check()
    recorded = (
        evening.box or any(g.bought for g in evening.guests) or any(dict(evening.jackpots).values())
    )
    if recorded and event.stakes.currency.decimals != evening.stakes.currency.decimals:
        raise Refusal(
            "Money is already on the books, and that currency would change what it is worth. "
            "Change it before anyone buys in, with the jackpot empty."
        )
    return replace(evening, stakes=event.stakes)


def set_minimum(evening: Evening, event: SetMinimum) -> Evening:
    check_amount(event.buy_in, "The minimum buy-in")
    return replace(evening, minimum_buy_in=event.buy_in)


def set_host(evening: Evening, event: SetHost) -> Evening:
    return replace(evening, host=evening.guest(event.name).name)

"""`apply`: the one way in which an evening changes.

An event that has to wait for the live hand is tried at once on the table as it will be, so that
it is refused when it is tapped and can never keep the hand from ending.
"""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from dealerbox.evening import arrivals, cash_box, chips, hand_results
from dealerbox.evening import events as e
from dealerbox.evening.ledger import check_amount
from dealerbox.evening.names import name_key
from dealerbox.evening.state import Evening
from dealerbox.refusal import Refusal
from dealerbox.seating.rotation import clockwise

_BETWEEN_HANDS = (
    e.CountChips,
    e.MissedBuyIn,
    e.ShareCarry,
    e.SetDealer,
    e.FreeCall,
    e.CloseEvening,
)


def apply(evening: Evening, event: e.EveningEvent) -> Evening:
    later = _applied(evening, event)
    if not later.hands_left or isinstance(event, e.LastOrbit):
        return later
    gone = _yet_to_deal(evening) - set(later.ready.values())
    return replace(later, hands_left=max(int(later.hand_live), later.hands_left - len(gone)))


def _yet_to_deal(evening: Evening) -> set[str]:
    """In the last orbit, which is a hand shorter for each who leaves, sits out or goes broke."""
    ready, live = evening.ready, evening.hand_live
    chairs = clockwise(ready, (evening.dealer or 0) + live)[
        : max(0, (evening.hands_left or 0) - live)
    ]
    return {ready[chair] for chair in chairs}


def _applied(evening: Evening, event: e.EveningEvent) -> Evening:
    if evening.closed and not isinstance(event, e.Payment):
        raise Refusal("The evening is closed. Start a new one to play on.")
    if evening.live and (isinstance(event, _BETWEEN_HANDS) or _moves_a_stake(evening, event)):
        raise Refusal("A hand is being played. Finish it first.")
    if isinstance(event, e.Waiting) and must_wait(evening, event):
        evening = replace(evening, waiting=(*evening.waiting, event))
    else:
        evening = _HANDLERS[type(event)](evening, event)
    if not evening.waiting:
        return evening
    later = after_waiting(evening)
    return evening if evening.live else later


def after_waiting(evening: Evening) -> Evening:
    """The table as it will be once all that waits has happened, leaving the live hand aside."""
    waiting, evening = evening.waiting, replace(evening, live=None, waiting=())
    for event in waiting:
        evening = _HANDLERS[type(event)](evening, event)
    return evening


def must_wait(evening: Evening, event: e.EveningEvent) -> bool:
    if evening.live is None or not isinstance(event, e.Waiting):
        return False
    if isinstance(event, e.Arrive | e.Rebuy | e.ChangeSeat | e.CashOut):
        return True
    return any(name_key(earlier.name) == name_key(event.name) for earlier in evening.waiting)


def _moves_a_stake(evening: Evening, event: e.EveningEvent) -> bool:
    """A jackpot that is playing in the hand must still be there when the hand ends."""
    players = evening.live.begin.setup.players if evening.live else ()
    return isinstance(event, e.FundJackpot | e.PayJackpot | e.ResolveGap) and any(
        not player.chair for player in players
    )


def _set_house(evening: Evening, event: e.SetHouse) -> Evening:
    evening = replace(evening, preset=event.preset, rules=event.rules)
    if evening.dead_button:
        return evening
    guests = [
        replace(g, owes_big=False, owes_small=False, waits_for_big=False) for g in evening.guests
    ]
    return replace(evening, guests=tuple(guests), blinds=None)


def _set_stakes(evening: Evening, event: e.SetStakes) -> Evening:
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


def _set_minimum(evening: Evening, event: e.SetMinimum) -> Evening:
    check_amount(event.buy_in, "The minimum buy-in")
    return replace(evening, minimum_buy_in=event.buy_in)


def _set_host(evening: Evening, event: e.SetHost) -> Evening:
    return replace(evening, host=evening.guest(event.name).name)


def _set_dealer(evening: Evening, event: e.SetDealer) -> Evening:
    guest = evening.at_table(event.name)
    if guest.chair is None or not guest.ready:
        raise Refusal(f"{guest.name} is not in the next hand, so cannot deal it.")
    return replace(evening, deal_at=guest.chair, blinds=None, last_big="")


def _free_call(evening: Evening, event: e.FreeCall) -> Evening:
    if evening.must_call is None:
        raise Refusal("The dealer may already call any game.")
    return replace(evening, must_call=None)


def _last_orbit(evening: Evening, event: e.LastOrbit) -> Evening:
    """A hand in play is not part of the orbit."""
    return replace(evening, hands_left=len(evening.ready) + evening.hand_live if event.on else None)


_HANDLERS: dict[type, Callable[[Evening, Any], Evening]] = {
    e.SetHouse: _set_house,
    e.SetStakes: _set_stakes,
    e.SetColours: chips.set_colours,
    e.SetMinimum: _set_minimum,
    e.SetHost: _set_host,
    e.SetDealer: _set_dealer,
    e.SetPocket: arrivals.set_pocket,
    e.Arrive: arrivals.arrive,
    e.Rebuy: arrivals.rebuy,
    e.MissedBuyIn: arrivals.missed_buy_in,
    e.SitOut: arrivals.sit_out,
    e.SitIn: arrivals.sit_in,
    e.ChangeSeat: arrivals.change_seat,
    e.CashOut: arrivals.cash_out,
    e.CountChips: arrivals.count_chips,
    e.CountCash: cash_box.count_cash,
    e.Begin: hand_results.begin,
    e.End: hand_results.end,
    e.FreeCall: _free_call,
    e.ShareCarry: cash_box.share_carry,
    e.LastOrbit: _last_orbit,
    e.FundJackpot: cash_box.fund_jackpot,
    e.PayJackpot: cash_box.pay_jackpot,
    e.ResolveGap: cash_box.bear,
    e.Payment: cash_box.pay,
    e.CloseEvening: cash_box.close,
}

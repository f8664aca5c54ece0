"""`apply`: the one way in which an evening changes.

An event that has to wait for the live hand is tried at once on the table as it will be, so that
it is refused when it is tapped and can never keep the hand from ending.
"""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from dealerbox.night import bank, chips, hands, seats
from dealerbox.night import events as e
from dealerbox.night.ledger import check_amount
from dealerbox.night.names import name_key
from dealerbox.night.rotation import clockwise
from dealerbox.night.state import Night
from dealerbox.refusal import Refusal

_BETWEEN_HANDS = (e.CountChips, e.MissedBuyIn, e.ShareCarry, e.SetDealer, e.FreeCall, e.CloseNight)


def apply(night: Night, event: e.NightEvent) -> Night:
    later = _applied(night, event)
    if not later.hands_left or isinstance(event, e.LastOrbit):
        return later
    gone = _yet_to_deal(night) - set(later.ready.values())
    return replace(later, hands_left=max(int(later.hand_live), later.hands_left - len(gone)))


def _yet_to_deal(night: Night) -> set[str]:
    """In the last orbit, which is a hand shorter for each who leaves, sits out or goes broke."""
    ready, live = night.ready, night.hand_live
    chairs = clockwise(ready, (night.dealer or 0) + live)[: max(0, (night.hands_left or 0) - live)]
    return {ready[chair] for chair in chairs}


def _applied(night: Night, event: e.NightEvent) -> Night:
    if night.closed and not isinstance(event, e.Payment):
        raise Refusal("The evening is closed. Start a new one to play on.")
    if night.live and (isinstance(event, _BETWEEN_HANDS) or _moves_a_stake(night, event)):
        raise Refusal("A hand is being played. Finish it first.")
    if isinstance(event, e.Waiting) and must_wait(night, event):
        night = replace(night, waiting=(*night.waiting, event))
    else:
        night = _HANDLERS[type(event)](night, event)
    if not night.waiting:
        return night
    later = after_waiting(night)
    return night if night.live else later


def after_waiting(night: Night) -> Night:
    """The table as it will be once all that waits has happened, leaving the live hand aside."""
    waiting, night = night.waiting, replace(night, live=None, waiting=())
    for event in waiting:
        night = _HANDLERS[type(event)](night, event)
    return night


def must_wait(night: Night, event: e.NightEvent) -> bool:
    if night.live is None or not isinstance(event, e.Waiting):
        return False
    if isinstance(event, e.Arrive | e.Rebuy | e.ChangeSeat | e.CashOut):
        return True
    return any(name_key(earlier.name) == name_key(event.name) for earlier in night.waiting)


def _moves_a_stake(night: Night, event: e.NightEvent) -> bool:
    """A jackpot that is playing in the hand must still be there when the hand ends."""
    players = night.live.begin.setup.players if night.live else ()
    return isinstance(event, e.FundJackpot | e.PayJackpot | e.Bear) and any(
        not player.chair for player in players
    )


def _set_house(night: Night, event: e.SetHouse) -> Night:
    night = replace(night, preset=event.preset, rules=event.rules)
    if night.dead_button:
        return night
    guests = [
        replace(g, owes_big=False, owes_small=False, waits_for_big=False) for g in night.guests
    ]
    return replace(night, guests=tuple(guests), blinds=None)


def _set_stakes(night: Night, event: e.SetStakes) -> Night:
    event.stakes.check()
    recorded = (
        night.box or any(g.bought for g in night.guests) or any(dict(night.jackpots).values())
    )
    if recorded and event.stakes.currency.decimals != night.stakes.currency.decimals:
        raise Refusal(
            "Money is already on the books, and that currency would change what it is worth. "
            "Change it before anyone buys in, with the jackpot empty."
        )
    return replace(night, stakes=event.stakes)


def _set_minimum(night: Night, event: e.SetMinimum) -> Night:
    check_amount(event.buy_in, "The minimum buy-in")
    return replace(night, minimum_buy_in=event.buy_in)


def _set_host(night: Night, event: e.SetHost) -> Night:
    return replace(night, host=night.guest(event.name).name)


def _set_dealer(night: Night, event: e.SetDealer) -> Night:
    guest = night.at_table(event.name)
    if guest.chair is None or not guest.ready:
        raise Refusal(f"{guest.name} is not in the next hand, so cannot deal it.")
    return replace(night, deal_at=guest.chair, blinds=None, last_big="")


def _free_call(night: Night, event: e.FreeCall) -> Night:
    if night.must_call is None:
        raise Refusal("The dealer may already call any game.")
    return replace(night, must_call=None)


def _last_orbit(night: Night, event: e.LastOrbit) -> Night:
    """A hand in play is not part of the orbit."""
    return replace(night, hands_left=len(night.ready) + night.hand_live if event.on else None)


_HANDLERS: dict[type, Callable[[Night, Any], Night]] = {
    e.SetHouse: _set_house,
    e.SetStakes: _set_stakes,
    e.SetColours: chips.set_colours,
    e.SetMinimum: _set_minimum,
    e.SetHost: _set_host,
    e.SetDealer: _set_dealer,
    e.SetPocket: seats.set_pocket,
    e.Arrive: seats.arrive,
    e.Rebuy: seats.rebuy,
    e.MissedBuyIn: seats.missed_buy_in,
    e.SitOut: seats.sit_out,
    e.SitIn: seats.sit_in,
    e.ChangeSeat: seats.change_seat,
    e.CashOut: seats.cash_out,
    e.CountChips: seats.count_chips,
    e.CountCash: bank.count_cash,
    e.Begin: hands.begin,
    e.End: hands.end,
    e.FreeCall: _free_call,
    e.ShareCarry: bank.share_carry,
    e.LastOrbit: _last_orbit,
    e.FundJackpot: bank.fund_jackpot,
    e.PayJackpot: bank.pay_jackpot,
    e.Bear: bank.bear,
    e.Payment: bank.pay,
    e.CloseNight: bank.close,
}

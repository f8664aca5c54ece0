"""Choices to put to the table, each a label and the event that it stands for."""

from collections.abc import Iterable

from msgspec import Struct

from dealerbox.night import events as e
from dealerbox.night.describing import describe
from dealerbox.night.engine import apply
from dealerbox.night.names import BOX
from dealerbox.night.seats import carry_share
from dealerbox.night.state import Night
from dealerbox.refusal import Refusal
from dealerbox.words import listed


class Offer(Struct, frozen=True):
    label: str
    event: e.NightEvent
    outcome: str = ""  # what it would come to


def bear_offers(night: Night) -> tuple[Offer, ...]:
    """The ways to deal with a count that is off. Any one player can take it by name, too."""
    over = night.gap + night.left_open > 0
    host = f"{night.host}, as host, {'keeps' if over else 'absorbs'} it"
    here = tuple(guest.name for guest in night.guests if guest.chair is not None or guest.due)
    some_have_gone = 0 < len(here) < len(night.guests)
    ways = [
        ("Add it to the jackpot" if over else "Take it from the jackpot", e.Bear("jackpot")),
        *[(host, e.Bear("equally", (night.host,)))] * bool(night.host),
        ("Share it equally", e.Bear("equally")),
        *[("Share it among those still to settle", e.Bear("equally", here))] * some_have_gone,
        ("Share it by winnings", e.Bear("winnings")),
        ("Leave it open", e.Bear("open")),
    ]
    return _possible(night, ways)


def carry_offers(night: Night) -> tuple[Offer, ...]:
    """What can be done with a carried pot, other than dealing the same game for it."""
    ways: list[tuple[str, e.NightEvent]] = [
        ("Share it out", e.ShareCarry()),
        ("Play another game for it", e.FreeCall()),
        ("Add it to the jackpot", e.ShareCarry(to_jackpot=True)),
    ]
    ways += [(f"Give it to {g.name}", e.ShareCarry((g.name,))) for g in night.seated.values()]
    return _possible(night, ways) if night.carry else ()


def leaving_offers(night: Night, leaving: e.CashOut) -> tuple[Offer, ...]:
    """The question to ask a leaver who has a stake in a carried pot; empty if they have none."""
    share = 0 if night.hand_live else carry_share(night, leaving.name)
    if not share or night.guest(leaving.name).chair is None:
        return ()
    take, leave = (
        e.CashOut(leaving.name, leaving.amount, leaving.colours, t) for t in (True, False)
    )
    return (
        Offer(f"Take {night.money(share)} of the carried pot", take, "Those chips go in the case."),
        Offer("Leave it in the middle", leave),
    )


def calling_off(night: Night, name: str) -> tuple[e.NightEvent, ...]:
    """Chips and cash go back as they were, for one who has not played. Empty for one who has."""
    guest = night.at_table(name)
    if guest.hands or guest.net or guest.paid < 0:
        return ()
    refund = e.Payment(BOX, guest.name, guest.paid)
    return (e.CashOut(guest.name), *[refund] * bool(guest.paid))


def jackpot_offer(night: Night) -> Offer | None:
    """Stands from the showing of a natural straight flush until the next deal."""
    names = night.straight_flushes
    if not names or not night.jackpot:
        return None
    label = f"Natural straight flush! Pay {listed(names)} the {night.money(night.jackpot)} jackpot"
    return Offer(label, e.PayJackpot(names))


def _possible(night: Night, ways: Iterable[tuple[str, e.NightEvent]]) -> tuple[Offer, ...]:
    offers = []
    for label, event in ways:
        try:
            apply(night, event)
        except Refusal:
            continue
        offers.append(Offer(label, event, f"{describe(night, event)}."))
    return tuple(offers)

"""Choices to put to the table, each a label and the event that it stands for."""

from collections.abc import Iterable

from msgspec import Struct

from dealerbox.evening import events as e
from dealerbox.evening.arrivals import carry_share
from dealerbox.evening.descriptions import describe
from dealerbox.evening.engine import apply
from dealerbox.evening.names import BOX
from dealerbox.evening.state import Evening
from dealerbox.refusal import Refusal
from dealerbox.words import listed


class Offer(Struct, frozen=True):
    label: str
    event: e.EveningEvent
    outcome: str = ""  # what it would come to


def gap_offers(evening: Evening) -> tuple[Offer, ...]:
    """The ways to deal with a count that is off. Any one player can take it by name, too."""
    over = evening.gap + evening.left_open > 0
    host = f"{evening.host}, as host, {'keeps' if over else 'absorbs'} it"
    here = tuple(guest.name for guest in evening.guests if guest.chair is not None or guest.due)
    some_have_gone = 0 < len(here) < len(evening.guests)
    ways = [
        ("Add it to the jackpot" if over else "Take it from the jackpot", e.ResolveGap("jackpot")),
        *[(host, e.ResolveGap("equally", (evening.host,)))] * bool(evening.host),
        ("Share it equally", e.ResolveGap("equally")),
        *[("Share it among those still to settle", e.ResolveGap("equally", here))] * some_have_gone,
        ("Share it by winnings", e.ResolveGap("winnings")),
        ("Leave it open", e.ResolveGap("open")),
    ]
    return _possible(evening, ways)


def carry_offers(evening: Evening) -> tuple[Offer, ...]:
    """What can be done with a carried pot, other than dealing the same game for it."""
    ways: list[tuple[str, e.EveningEvent]] = [
        ("Share it out", e.ShareCarry()),
        ("Play another game for it", e.FreeCall()),
        ("Add it to the jackpot", e.ShareCarry(to_jackpot=True)),
    ]
    ways += [(f"Give it to {g.name}", e.ShareCarry((g.name,))) for g in evening.seated.values()]
    return _possible(evening, ways) if evening.carry else ()


def leaving_offers(evening: Evening, leaving: e.CashOut) -> tuple[Offer, ...]:
    """The question to ask a leaver who has a stake in a carried pot; empty if they have none."""
    share = 0 if evening.hand_live else carry_share(evening, leaving.name)
    if not share or evening.guest(leaving.name).chair is None:
        return ()
    take, leave = (
        e.CashOut(leaving.name, leaving.amount, leaving.colours, t) for t in (True, False)
    )
    return (
        Offer(
            f"Take {evening.money(share)} of the carried pot", take, "Those chips go in the case."
        ),
        Offer("Leave it in the middle", leave),
    )


def calling_off(evening: Evening, name: str) -> tuple[e.EveningEvent, ...]:
    """Chips and cash go back as they were, for one who has not played. Empty for one who has."""
    guest = evening.at_table(name)
    if guest.hands or guest.net or guest.paid < 0:
        return ()
    refund = e.Payment(BOX, guest.name, guest.paid)
    return (e.CashOut(guest.name), *[refund] * bool(guest.paid))


def jackpot_offer(evening: Evening) -> Offer | None:
    """Stands from the showing of a natural straight flush until the next deal."""
    names = evening.straight_flushes
    if not names or not evening.jackpot:
        return None
    label = (
        f"Natural straight flush! Pay {listed(names)} the {evening.money(evening.jackpot)} jackpot"
    )
    return Offer(label, e.PayJackpot(names))


def _possible(evening: Evening, ways: Iterable[tuple[str, e.EveningEvent]]) -> tuple[Offer, ...]:
    offers = []
    for label, event in ways:
        try:
            apply(evening, event)
        except Refusal:
            continue
        offers.append(Offer(label, event, f"{describe(evening, event)}."))
    return tuple(offers)

"""Choices to put to the table, each with the event that it stands for."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.evening import events as e
from dealerbox.evening.accounts.carried_pot import carry_share
from dealerbox.evening.descriptions import describe
from dealerbox.evening.engine import apply
from dealerbox.evening.state import Evening
from dealerbox.games.format import BetStep, ChooseStep
from dealerbox.hand.setup import Setup
from dealerbox.refusal import Refusal
from dealerbox.words import listed

OfferKind: TypeAlias = Literal[
    "gap_to_jackpot",
    "gap_to_host",
    "gap_equally",
    "gap_among_unsettled",
    "gap_by_winnings",
    "gap_left_open",
    "carry_shared",
    "carry_to_another_game",
    "carry_to_jackpot",
    "carry_to_player",
    "leaver_takes_share",
    "leaver_leaves_share",
    "pay_jackpot",
    "missed_buy_in",
]


class Offer(Struct, frozen=True):
    kind: OfferKind
    label: str
    event: e.EveningEvent  # to apply if it is chosen
    amount: int  # the money that it decides on; below zero for money that is missing
    outcome: str = ""  # what it would come to, in words


def gap_offers(evening: Evening) -> tuple[Offer, ...]:
    """The ways to deal with a count that is off. Any one player can take it by name, too."""
    gap = evening.gap + evening.left_open
    label = "Add it to the jackpot" if gap > 0 else "Take it from the jackpot"
    offers = [Offer("gap_to_jackpot", label, e.ResolveGap("jackpot"), gap)]
    if host := evening.host:
        label = f"{host}, as host, {'keeps' if gap > 0 else 'absorbs'} it"
        offers.append(Offer("gap_to_host", label, e.ResolveGap("equally", (host,)), gap))
    offers.append(Offer("gap_equally", "Share it equally", e.ResolveGap("equally"), gap))
    unsettled = tuple(g.name for g in evening.guests if g.chair is not None or g.due)
    if 0 < len(unsettled) < len(evening.guests):
        label = "Share it among those still to settle"
        offers.append(Offer("gap_among_unsettled", label, e.ResolveGap("equally", unsettled), gap))
    offers.append(Offer("gap_by_winnings", "Share it by winnings", e.ResolveGap("winnings"), gap))
    offers.append(Offer("gap_left_open", "Leave it open", e.ResolveGap("open"), evening.gap))
    return _possible(evening, offers)


def carry_offers(evening: Evening) -> tuple[Offer, ...]:
    """What can be done with a carried pot, other than dealing the same game for it."""
    pot = evening.carry
    if not pot:
        return ()
    offers = [
        Offer("carry_shared", "Share it out", e.ShareCarry(), pot),
        Offer("carry_to_another_game", "Play another game for it", e.FreeCall(), pot),
        Offer("carry_to_jackpot", "Add it to the jackpot", e.ShareCarry(to_jackpot=True), pot),
    ]
    offers += [
        Offer("carry_to_player", f"Give it to {guest.name}", e.ShareCarry((guest.name,)), pot)
        for guest in evening.seated.values()
    ]
    return _possible(evening, offers)


def leaving_offers(evening: Evening, leaving: e.CashOut) -> tuple[Offer, ...]:
    """The question to ask a leaver who has a stake in a carried pot; empty if they have none."""
    share = 0 if evening.hand_live else carry_share(evening, leaving.name)
    if not share or evening.guest(leaving.name).chair is None:
        return ()
    take, leave = replace(leaving, take_share=True), replace(leaving, take_share=False)
    label = f"Take {evening.money(share)} of the carried pot"
    return (
        Offer("leaver_takes_share", label, take, share, "Those chips go in the case."),
        Offer("leaver_leaves_share", "Leave it in the middle", leave, share),
    )


def later_leaving_offers(evening: Evening, name: str) -> tuple[Offer, ...]:
    """The same question for one who leaves after the live hand, if that may leave a pot behind."""
    if evening.live is None or not may_carry(evening.live.begin.setup):
        return ()
    take, leave = e.CashOut(name, take_share=True), e.CashOut(name)
    return (
        Offer("leaver_takes_share", "Take their share", take, 0, "of any pot that is carried"),
        Offer("leaver_leaves_share", "Leave it in the middle", leave, 0),
    )


def may_carry(setup: Setup) -> bool:
    """Losers match the pot, or nobody may stay in or be able to open, or a pot is carried in."""
    steps = setup.game.steps
    needs_openers = any(isinstance(step, BetStep) and step.openers for step in steps)
    in_or_out = any(isinstance(step, ChooseStep) and step.between != "shares" for step in steps)
    return bool(setup.carried or setup.game.losers_match or needs_openers or in_or_out)


def jackpot_offer(evening: Evening) -> Offer | None:
    """On offer from when a straight flush with no wild card is shown until the next deal."""
    names, prize = evening.straight_flushes, evening.jackpot
    if not names or not prize:
        return None
    label = f"Natural straight flush! Pay {listed(names)} the {evening.money(prize)} jackpot"
    return Offer("pay_jackpot", label, e.PayJackpot(names), prize)


def _possible(evening: Evening, offers: Iterable[Offer]) -> tuple[Offer, ...]:
    """Those that the evening would accept, each with its outcome."""
    possible = []
    for offer in offers:
        try:
            apply(evening, offer.event)
        except Refusal:
            continue
        possible.append(replace(offer, outcome=f"{describe(evening, offer.event)}."))
    return tuple(possible)

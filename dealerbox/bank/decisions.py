"""What a player does on seeing their cards: raise or fold, take a bet back, or set the hand."""

from msgspec.structs import replace

from dealerbox.bank import seats
from dealerbox.games.format import DecideStep, SetStep
from dealerbox.hand.events import Choose, Event, Fold
from dealerbox.hand.options import Choosing, Pick
from dealerbox.hand.stage import Stage, picked
from dealerbox.hand.state import Hand


def _begin(hand: Hand, step: DecideStep | SetStep) -> Hand:
    return replace(hand, waiting=seats.playing(hand))


def _decisions(hand: Hand, step: DecideStep) -> Choosing:
    """The pick that stays in for the most comes last."""
    stake = seats.stake_of(hand, hand.waiting[0]).amount
    if not step.raises:
        money = hand.money(stake)
        picks = Pick("pull", f"Take back {money}", -stake), Pick("ride", "Let it ride")
        return Choosing(hand.waiting, picks, f"Take back {money} or let it ride", amounts=(stake,))
    money = hand.money(stake * step.raises)
    picks = Pick("fold", "Fold"), Pick("raise", f"Raise {money}", stake * step.raises)
    return Choosing(hand.waiting, picks, f"Raise {money} or fold", amounts=(stake * step.raises,))


def _decide(hand: Hand, step: DecideStep, event: Event) -> Hand:
    if isinstance(event, Fold):
        event = Choose(event.seat, "fold")
    number, pick = picked(hand, _decisions(hand, step), event)
    seat = hand.seats[number]
    hand = replace(
        hand.without(number),
        actions=hand.actions + 1,
        chip_actions=hand.chip_actions + (1 if pick.cost else 0),
    )
    if pick.choice == "fold":
        return hand.with_seat(number, status="folded")
    if step.raises:
        wagers = replace(seat.wagers, raised=seat.wagers.raised + pick.cost)
    else:  # taking a bet back has a cost below zero
        wagers = replace(seat.wagers, stake=seat.wagers.stake + pick.cost)
    return hand.with_seat(number, stack=seat.stack - pick.cost, wagers=wagers)


def _end(hand: Hand, step: DecideStep) -> Hand:
    return seats.on_to_settling(hand)


def _setting(hand: Hand, step: SetStep) -> Choosing:
    """Hands are set face down, so the box learns how only when each is shown."""
    return Choosing(hand.waiting, (Pick("set", "Set"),), "Set five and two", secret=True)


def _set(hand: Hand, step: SetStep, event: Event) -> Hand:
    number, _ = picked(hand, _setting(hand, step), event)
    return replace(hand.without(number), actions=hand.actions + 1)


DECIDE = Stage(_begin, _decisions, _decide, _end)
SET = Stage(_begin, _setting, _set)

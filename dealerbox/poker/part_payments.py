"""Paying a part of the pot out, or in, while the hand goes on: acey-deucey and the like.

It is only for a game that deals no cards, where the table judges everything. The chips come from
the main pot or go to it, and are counted in `Seat.dead`, which may so fall below zero.
"""

from dealerbox.hand import ending
from dealerbox.hand.events import PayIntoPot, TakeFromPot
from dealerbox.hand.result import Result
from dealerbox.hand.state import Hand
from dealerbox.poker import betting, pots
from dealerbox.refusal import Refusal


def allowed(hand: Hand) -> bool:
    """Bets that are still to be called are not yet part of the pot."""
    return not (hand.game.has_cards or (hand.round and hand.round.high))


def most_to_take(hand: Hand, seat: int) -> int:
    """Chips would let an all-in player into side pots that they never paid for, so they wait."""
    main, *side = pots.build(pots.return_uncalled(hand))
    short = not hand.seats[seat].stack and (side or pots.return_uncalled(hand).pot < hand.pot)
    return 0 if short else main.amount


def take(hand: Hand, event: TakeFromPot) -> Hand:
    most = most_to_take(hand, event.seat)
    if allowed(hand) and not most and not hand.seats[event.seat].stack:
        raise Refusal(f"{hand.name(event.seat)} is all-in for less, so wins only at the showdown.")
    _check(hand, event, most)
    hand = _moved(hand, event.seat, event.amount)
    if hand.pot:
        return hand
    nothing = (0,) * len(hand.seats)
    note = ending.closing_note("The pot is empty.")
    return ending.finish(hand, Result(nothing, nothing), nothing, [note])


def pay_in(hand: Hand, event: PayIntoPot) -> Hand:
    _check(hand, event, hand.seats[event.seat].stack)
    hand = _moved(hand, event.seat, -event.amount)
    if hand.round and not hand.seats[event.seat].stack:
        return betting.prune(hand.without(event.seat))
    return hand


def _check(hand: Hand, event: TakeFromPot | PayIntoPot, most: int) -> None:
    if hand.game.has_cards:
        raise Refusal("Part of a pot can be paid only when the game is money only.")
    if not allowed(hand):
        raise Refusal("Finish this round of betting first.")
    if hand.seats[event.seat].status != "in":
        raise Refusal(f"{hand.name(event.seat)} is out of the hand.")
    if not 0 < event.amount <= most:
        raise Refusal(f"That must be more than nothing, and at most {hand.money(most)}.")
    chip = hand.setup.stakes.chip
    if event.amount % chip and event.amount != most:
        raise Refusal(f"The smallest chip is {hand.money(chip)}, so that cannot be paid.")


def _moved(hand: Hand, number: int, gain: int) -> Hand:
    seat = hand.seats[number]
    return hand.with_seat(number, stack=seat.stack + gain, dead=seat.dead - gain)

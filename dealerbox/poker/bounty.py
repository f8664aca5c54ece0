"""The seven-deuce bounty: whoever wins a pot with the worst two hole cards is paid by everyone.

The winner must take the whole main pot, and show the cards. The box pays by itself if it has seen
them by the end of the hand. Otherwise the table may claim it afterwards, with `ClaimBounty`.
"""

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN
from dealerbox.games.format import DealStep, Game
from dealerbox.hand import ending
from dealerbox.hand.events import ClaimBounty
from dealerbox.hand.state import Hand
from dealerbox.refusal import Refusal

_RANKS = ["2", "7"]


def has_bounty(game: Game) -> bool:
    """It is for hold'em and its like: two hole cards, a board, and the best hand wins."""
    deals = [step for step in game.steps if isinstance(step, DealStep)]
    like_holdem = "".join(deal.faces for deal in deals) == "DD" and any(d.board for d in deals)
    return like_holdem and game.high_only and not game.banked and set(_RANKS) <= set(game.ranks)


def claimant(hand: Hand) -> int | None:
    """The winner of a hand that is over, if the bounty is unpaid and their cards may earn it."""
    result = hand.result
    if not hand.setup.bounty or not result or not result.pots or result.bounty:
        return None
    winners = {award.seat for award in result.pots[0].awards}
    if len(winners) != 1:
        return None
    (seat,) = winners
    known = [card[0] for card in hand.seats[seat].cards if card != UNKNOWN]
    may_be_seven_deuce = set(known) <= set(_RANKS) and len(set(known)) == len(known)
    return seat if may_be_seven_deuce and any(_owed(hand, seat)) else None


def pay_if_shown(hand: Hand) -> Hand:
    seat = claimant(hand)
    return _pay(hand, seat) if seat is not None and hand.seats[seat].shown else hand


def claim(hand: Hand, event: ClaimBounty) -> Hand:
    if claimant(hand) != event.seat:
        raise Refusal(
            "The bounty is paid once, to a seven and a deuce that won the main pot alone."
        )
    return _pay(hand, event.seat)


def _owed(hand: Hand, winner: int) -> list[int]:
    """Each of the others pays as far as their own chips go."""
    return [
        0 if number == winner else max(0, min(hand.setup.bounty, seat.stack - player.credit))
        for number, (seat, player) in enumerate(zip(hand.seats, hand.setup.players, strict=True))
    ]


def _pay(hand: Hand, winner: int) -> Hand:
    assert hand.result
    owed, each = _owed(hand, winner), hand.setup.bounty
    total = sum(owed)
    gains = [total if number == winner else -paid for number, paid in enumerate(owed)]
    text = (
        f"Seven-deuce! Everyone pays {hand.name(winner)} {hand.money(each)}, "
        f"for {hand.money(total)} in all."
    )
    notes = (*hand.closing_notes, ending.closing_note(text, each, total))
    return ending.finish(hand, replace(hand.result, bounty=total), gains, notes)

"""Who is who in a hand against the bank, and what each has at stake.

A seat's `ante` is its stake that still rides, `paid` is its raise, and `dead` is its side bet.
"""

from typing import TypeVar

from msgspec.structs import replace

from dealerbox.games.format import Game, Wager
from dealerbox.hand.events import Stake
from dealerbox.hand.state import Hand

S = TypeVar("S")


def bank(hand: Hand) -> int:
    return len(hand.seats) - 1


def jackpot(hand: Hand) -> int | None:
    return len(hand.seats) - 2 if hand.game.jackpot else None


def players(hand: Hand) -> range:
    """The seats that may bet against the bank."""
    return range(len(hand.seats) - 1 - bool(hand.game.jackpot))


def playing(hand: Hand) -> tuple[int, ...]:
    """The players who still hold a hand."""
    return tuple(n for n in players(hand) if hand.seats[n].status == "in")


def stake_of(hand: Hand, seat: int) -> Stake:
    return next((stake for stake in hand.staked if stake.seat == seat), Stake(seat, 0))


def chips_on(hand: Hand, number: int, wager: Wager) -> int:
    seat = hand.seats[number]
    return {"stake": seat.ante, "raise": seat.paid, "side": seat.dead}[wager.on]


def bank_name(hand: Hand) -> str:
    """The bank inside a sentence: "Di", "the house"."""
    player = hand.setup.players[-1]
    return player.name if player.chair else player.name.lower()


def step_of(game: Game, kind: type[S]) -> S | None:
    return next((step for step in game.steps if isinstance(step, kind)), None)


def on_to_settling(hand: Hand) -> Hand:
    """With nobody left against the bank, no more cards are needed."""
    if playing(hand) or not hand.agenda:
        return hand
    seats = tuple(replace(seat, owed="") for seat in hand.seats)
    return replace(hand, seats=seats, agenda=hand.agenda[-1:], waiting=(), board_owed=0)

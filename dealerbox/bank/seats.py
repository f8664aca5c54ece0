"""Who is who in a hand against the bank, and what each has at stake.

A stored set-up lists the players, then the progressive jackpot if the game has one, then the bank.
A stored result gives a gain or loss for each, so each has a seat, and chips only ever move between
seats. The jackpot's seat has the status "jackpot": it is never dealt to, and never has a turn.
"""

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.games.format import Game, Wager
from dealerbox.hand.events import Stake
from dealerbox.hand.setup import Setup
from dealerbox.hand.state import Hand, Seat

S = TypeVar("S")


class Jackpot(Struct, frozen=True):
    """A prize fund that takes the side bets, pays their prizes and lasts from hand to hand."""

    seat: int  # where a result records its gain or loss
    amount: int  # what it holds now


def first_seats(setup: Setup) -> tuple[Seat, ...]:
    *others, banker = [Seat(player.stack) for player in setup.players]
    if setup.game.jackpot:
        others[-1] = replace(others[-1], status="jackpot")
    return (*others, banker)


def bank(hand: Hand) -> int:
    return len(hand.seats) - 1


def jackpot(hand: Hand) -> Jackpot | None:
    for number, seat in enumerate(hand.seats):
        if seat.status == "jackpot":
            return Jackpot(number, seat.stack)
    return None


def players(hand: Hand) -> list[int]:
    """The seats that may bet against the bank."""
    return [n for n in range(bank(hand)) if hand.seats[n].status != "jackpot"]


def playing(hand: Hand) -> tuple[int, ...]:
    """The players who still hold a hand."""
    return tuple(n for n in players(hand) if hand.seats[n].status == "in")


def stake_of(hand: Hand, seat: int) -> Stake:
    return next((stake for stake in hand.staked if stake.seat == seat), Stake(seat, 0))


def chips_on(hand: Hand, number: int, wager: Wager) -> int:
    """The chips of this seat's that one of the game's pay tables applies to."""
    wagers = hand.seats[number].wagers
    return {"stake": wagers.stake, "raise": wagers.raised, "side": wagers.side}[wager.on]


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

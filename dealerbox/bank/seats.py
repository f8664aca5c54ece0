"""Who is who in a hand against the bank, and what each has at stake.

A set-up lists the players and then the bank, which is one of the people or else the house.
"""

from typing import TypeVar

from msgspec.structs import replace

from dealerbox.games.format import Game, Wager
from dealerbox.hand.events import Stake
from dealerbox.hand.setup import Setup
from dealerbox.hand.state import Hand, Seat

S = TypeVar("S")


def first_seats(setup: Setup) -> tuple[Seat, ...]:
    return tuple(Seat(player.stack) for player in setup.players)


def bank(hand: Hand) -> int:
    return len(hand.seats) - 1


def house_banks(hand: Hand) -> bool:
    return not hand.setup.players[-1].chair


def players(hand: Hand) -> list[int]:
    """The seats that may bet against the bank."""
    return list(range(bank(hand)))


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
    name = hand.name(bank(hand))
    return name.lower() if house_banks(hand) else name


def step_of(game: Game, kind: type[S]) -> S | None:
    return next((step for step in game.steps if isinstance(step, kind)), None)


def on_to_settling(hand: Hand) -> Hand:
    """With nobody left against the bank, no more cards are needed."""
    if playing(hand) or not hand.agenda:
        return hand
    seats = tuple(replace(seat, owed="") for seat in hand.seats)
    return replace(hand, seats=seats, agenda=hand.agenda[-1:], waiting=(), board_owed=0)

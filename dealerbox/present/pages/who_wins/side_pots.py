"""What some players put in, and the main pot and side pots that it makes."""

from collections.abc import Sequence

from msgspec import Struct

from dealerbox.games.catalogue import Catalogue
from dealerbox.games.format import ShowdownStep
from dealerbox.hand import Hand
from dealerbox.hand.setup import Player, Setup
from dealerbox.hand.state import Seat, Task
from dealerbox.money import Currency
from dealerbox.poker import pots
from dealerbox.present.frame import Frame
from dealerbox.present.pages.who_wins.hands import USUAL_GAME
from dealerbox.present.view.model import PotView
from dealerbox.words import counted, listed

MOST_PLAYERS = 12


class PutIn(Struct, frozen=True):
    amount: int  # in the whole hand
    folded: bool = False


class WorkedPot(Struct, frozen=True):
    pot: PotView
    working: str  # "20 each from 3 players"


class SidePots(Struct, frozen=True):
    pots: tuple[WorkedPot, ...]  # the main pot first
    note: str  # what goes back, or what is missing


def currency(frame: Frame) -> Currency:
    return frame.evening.stakes.currency


def player_name(number: int) -> str:
    return f"Player {number + 1}"


def side_pots(frame: Frame, catalogue: Catalogue, stakes: Sequence[PutIn]) -> SidePots:
    if len(stakes) < 2:
        return SidePots((), "Enter what each player put in, over the whole hand.")
    if all(each.folded for each in stakes):
        return SidePots((), "Somebody must still be in.")
    hand = pots.return_unwinnable(pots.return_uncalled(_all_in(frame, catalogue, stakes)))
    built, worked, below = pots.build(hand), [], 0
    for number, pot in enumerate(built):
        level = min(hand.seats[seat].paid for seat in pot.seats)
        if number == len(built) - 1:
            level = max(seat.paid for seat in hand.seats)
        name, players = pots.pot_name(number, len(built)), listed(map(hand.name, pot.seats))
        view = PotView(name, hand.money(pot.amount), players)
        worked.append(WorkedPot(view, _working(hand, below, level)))
        below = level
    back = [
        f"{hand.money(seat.stack)} goes back to {hand.name(number)}."
        for number, seat in enumerate(hand.seats)
        if seat.stack
    ]
    return SidePots(tuple(worked), " ".join([*back, "Nobody still in matched it."]) if back else "")


def _all_in(frame: Frame, catalogue: Catalogue, stakes: Sequence[PutIn]) -> Hand:
    """A hand in which those amounts were the players' whole stacks. Any game will do."""
    players = tuple(Player(player_name(n), n + 1, each.amount) for n, each in enumerate(stakes))
    seats = tuple(Seat(0, paid=e.amount, status="folded" if e.folded else "in") for e in stakes)
    setup = Setup(catalogue.game(USUAL_GAME), frame.evening.rules, frame.evening.stakes, players)
    return Hand(setup, seats, Task(ShowdownStep()), (), 0)


def _working(hand: Hand, below: int, level: int) -> str:
    """Who paid what into the pot that lies between these two amounts."""
    parts = [min(seat.paid, level) - below for seat in hand.seats]
    each = level - below
    full = parts.count(each)
    whole = f"{hand.money(each)} {'each ' if full > 1 else ''}from {counted(full, 'player')}"
    less = sum(part for part in parts if 0 < part < each)
    return f"{whole}, and {hand.money(less)} from folded hands" if less else whole

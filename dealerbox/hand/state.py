"""One hand at one moment. It is frozen, and it never holds a face-down card.

Chips are conserved: the stacks and the pot always add up to what the hand began with.
"""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.cards import UNKNOWN, Card
from dealerbox.games.format import BaseStep, Game
from dealerbox.games.house_rules import Rules
from dealerbox.hand.events import BankOutcome, Call, Raise, Stake, Wins
from dealerbox.hand.result import Result
from dealerbox.hand.setup import Setup

Status: TypeAlias = Literal["in", "folded", "dead", "mucked"]
LastAction: TypeAlias = Literal[
    "", "blind", "bring-in", "check", "call", "bet", "complete", "raise"
]
OpenerRule: TypeAlias = Literal[
    "left", "blinds", "first-bettor", "low-card", "high-card", "best-board", "low-board", "named"
]


class Seat(Struct, frozen=True, gc=False):
    stack: int
    ante: int = 0
    paid: int = 0  # live bets of the whole hand, `bet` included
    dead: int = 0  # chips that went straight to the main pot
    bet: int = 0  # this round
    status: Status = "in"
    cards: tuple[Card, ...] = ()  # in the order dealt
    faces: str = ""  # for each card: D down, U dealt up, R turned up later
    owed: str = ""  # faces still to be dealt
    acted_at: int | None = None  # the bet to match when this seat last acted in the round
    did: LastAction = ""  # its last deed in the round
    drew: int | None = None  # cards thrown away in the latest draw
    choice: str = ""  # secret until everyone has chosen
    claim: str = ""

    @property
    def shown(self) -> bool:
        return bool(self.cards) and UNKNOWN not in self.cards

    @property
    def up_cards(self) -> tuple[Card, ...]:
        return tuple([self.cards[n] for n, face in enumerate(self.faces) if face != "D"])

    @property
    def hole_cards(self) -> tuple[Card, ...]:
        return tuple([self.cards[n] for n, face in enumerate(self.faces) if face == "D"])


class Opened(Struct, frozen=True, gc=False):
    """Why a round starts where it does."""

    seat: int  # whom the rule picks; if they are all-in, the action passes to their left
    rule: OpenerRule
    tie: Literal["", "suit", "position"] = ""
    sure: bool = True  # False if an up-card that might matter was not entered
    boards: tuple[int, ...] = ()  # how many up-cards each seat had


class OutOfTurnAction(Struct, frozen=True):
    """An action made out of turn, and the chips in front of everyone at the time."""

    action: Call | Raise
    high: int
    total: int


class Round(Struct, frozen=True, gc=False):
    opened: Opened
    first: int  # the first seat asked to act
    size: int  # the least full bet or raise
    high: int = 0  # the bet to match
    base: int = 0  # the last bet that counted as a full one
    reopened_at: int = 0  # whoever acted below this level may raise again
    raises: int = 0
    capped: bool = False
    began_heads_up: bool = False
    bring_in: int = 0
    open_pair: tuple[int, ...] = ()  # seats that may choose the big bet
    short_blinds: int = 0  # what the pot limit counts although it was not posted
    actions: int = 0
    aggressor: int | None = None
    early: tuple[OutOfTurnAction, ...] = ()


class Task(Struct, frozen=True, gc=False):
    """A step of the game, for everyone or, after a trigger, for one seat."""

    step: BaseStep
    seat: int | None = None
    run: int = 0  # which board, when running it twice


class Hand(Struct, frozen=True, gc=False):
    setup: Setup
    seats: tuple[Seat, ...]
    task: Task
    agenda: tuple[Task, ...]  # what follows the task
    stub: int  # cards left in the deck
    waiting: tuple[int, ...] = ()  # who has yet to act in this task, in order
    round: Round | None = None
    street: str = ""
    boards: tuple[tuple[Card, ...], ...] = ((),)
    shared_by_runs: int = 0  # board cards dealt before it was run twice
    board_owed: int = 0
    unturned: int = 0  # the board's last cards that still lie face down
    burn_due: bool = False
    burns: int = 0
    short: bool = False  # this street is being dealt from too short a stub
    replaced: int = 0  # exposed cards taken back
    reshuffled: bool = False  # discards are back in the deck, so they may come again
    rounds: int = 0  # rounds of betting that are over
    actions: int = 0  # and all actions so far, for judging whether it is too late for a misdeal
    chip_actions: int = 0
    first_bettor: int | None = None
    last_opened: Opened | None = None
    show_first: int = 0
    last_aggressor: int | None = None
    mucked: tuple[int, ...] = ()  # in order
    named: tuple[Wins, ...] = ()
    returned: tuple[tuple[int, int], ...] = ()
    disputed: bool = False
    estimated: bool = False
    notes: tuple[str, ...] = ()  # rulings made along the way
    result: Result | None = None
    staked: tuple[Stake, ...] = ()  # against the bank
    outcomes: tuple[BankOutcome, ...] = ()

    @property
    def game(self) -> Game:
        return self.setup.game

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def board(self) -> tuple[Card, ...]:
        return self.boards[0]

    @property
    def pot(self) -> int:
        """Everything in the middle, this round's bets included."""
        if self.result:
            return self.result.carry
        return self.setup.carried + sum([s.ante + s.paid + s.dead for s in self.seats])

    def live(self, start: int = 0) -> tuple[int, ...]:
        """The seats still in, clockwise from `start`."""
        seats = [n for n, s in enumerate(self.seats) if s.status == "in"]
        return clockwise(start, seats) if start else tuple(seats)

    def able(self, start: int = 0) -> tuple[int, ...]:
        """The seats still in that have chips to bet, clockwise from `start`."""
        seats = [n for n, s in enumerate(self.seats) if s.stack and s.status == "in"]
        return clockwise(start, seats) if start else tuple(seats)

    def deal_order(self) -> tuple[int, ...]:
        """The seats still in, in the order that cards reach them. The dealer is last."""
        return tuple(sorted(self.live(), key=self.deal_place))

    def deal_place(self, seat: int) -> int:
        return seat if self.rules.deal_from == "left" else (-2 - seat) % len(self.seats)

    def seat_at(self, chair: int) -> int | None:
        return next((n for n, p in enumerate(self.setup.players) if p.chair == chair), None)

    def name(self, seat: int) -> str:
        return self.setup.players[seat].name

    def money(self, amount: int) -> str:
        return self.setup.stakes.currency.text(amount)

    def seating(self, number: int, seat: Seat) -> tuple[Seat, ...]:
        """The seats, with one replaced."""
        seats = list(self.seats)
        seats[number] = seat
        return tuple(seats)

    def with_seat(self, number: int, **changes: object) -> "Hand":
        return replace(self, seats=self.seating(number, replace(self.seats[number], **changes)))

    def without(self, seat: int) -> "Hand":
        """The hand, no longer waiting for this seat."""
        return replace(self, waiting=tuple([n for n in self.waiting if n != seat]))

    def noting(self, note: str) -> "Hand":
        return replace(self, notes=(*self.notes, note))


def clockwise(start: int, seats: Sequence[int]) -> tuple[int, ...]:
    """Seats that are in order, turned to begin at `start` or the next after it."""
    first = bisect_left(seats, start)
    return (*seats[first:], *seats[:first])

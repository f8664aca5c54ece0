"""One hand at one moment. It is frozen, and it never holds a face-down card.

Chips are conserved: the stacks and the pot always add up to what the hand began with, less what
`Result.jackpot` says went into a jackpot and, until the end, what `Hand.set_aside` says.
"""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.cards import UNKNOWN, Card
from dealerbox.games.format import BaseStep, Game
from dealerbox.games.house_rules import Rules
from dealerbox.hand.announcement import Announcement, AnnouncementKind
from dealerbox.hand.events import BankOutcome, Call, NameWild, Raise, Stake, Wins
from dealerbox.hand.result import Result
from dealerbox.hand.setup import Setup

Status: TypeAlias = Literal[
    "in",  # still in the hand
    "folded",  # gave up before the showdown, or placed no stake
    "dead",  # ruled out of the hand after an irregularity
    "mucked",  # gave up at the showdown
]
LastAction: TypeAlias = Literal[
    "", "blind", "bring-in", "check", "call", "bet", "complete", "raise"
]
OpenerRule: TypeAlias = Literal[
    "left",
    "blinds",
    "first-bettor",
    "low-card",
    "high-card",
    "best-board",
    "low-board",
    "named",
    "ahead",
]


class Wagers(Struct, frozen=True, gc=False):
    """The chips that one player has riding against the bank."""

    stake: int = 0  # the opening bet on all of the game's spots, less any that was taken back
    raised: int = 0  # added after seeing the cards, to stay in
    side: int = 0  # the optional side bet

    @property
    def total(self) -> int:
        return self.stake + self.raised + self.side


class Seat(Struct, frozen=True, gc=False):
    """One of the set-up's players. Poker and the bank keep their bets in separate fields."""

    stack: int  # chips not yet bet
    status: Status = "in"
    cards: tuple[Card, ...] = ()  # in the order dealt; "??" for each that is not public
    faces: str = ""  # a letter for each card: D down, U dealt up, R dealt down and turned up later
    owed: str = ""  # a letter for each card that the current deal still has to give this seat

    # Poker only.
    ante: int = 0  # the forced payment before the deal, which does not count toward a bet
    paid: int = 0  # blinds, bets and calls of the whole hand, `bet` included
    dead: int = 0  # other chips that went straight to the main pot, such as the price of a card
    bet: int = 0  # put in during the current round of betting
    acted_at: int | None = None  # `Round.high` when it last acted in this round; None if it has not
    did: LastAction = ""  # its last action in this round
    drew: int | None = None  # cards thrown away in the latest draw; None until its turn to draw
    claim: str = ""  # the class of hand that it announced, in a house that holds players to that
    declared: str = ""  # the share of a split pot that it plays for ("high"), or "both"
    in_or_out: Literal["", "in", "out"] = ""  # in guts, whether it chose to play for the pot

    # Against the bank only.
    wagers: Wagers = Wagers()
    front: tuple[Card, ...] = ()  # in pai gow, the two shown cards that make its smaller hand

    @property
    def put_in(self) -> int:
        """Every chip that has left the stack in this hand, under either set of rules."""
        return self.ante + self.paid + self.dead + self.wagers.total

    @property
    def secret_choice(self) -> str:
        """What it chose when everyone chose at once. It is public only once they all have."""
        return self.declared or self.in_or_out

    @property
    def has_shown_any(self) -> bool:
        """Of the cards that were dealt face down."""
        return any(card != UNKNOWN for card in self.hole_cards)

    @property
    def shown(self) -> bool:
        """Whether it has cards, and all of them are public."""
        return bool(self.cards) and UNKNOWN not in self.cards

    @property
    def up_cards(self) -> tuple[Card, ...]:
        return tuple([self.cards[n] for n, face in enumerate(self.faces) if face != "D"])

    @property
    def hole_cards(self) -> tuple[Card, ...]:
        """The face-down cards."""
        return tuple([self.cards[n] for n, face in enumerate(self.faces) if face == "D"])


class Opened(Struct, frozen=True, gc=False):
    """Why a round of betting starts where it does."""

    seat: int  # whom the rule picks; if they are all-in, the action passes to their left
    rule: OpenerRule  # the rule that picked them
    tie: Literal["", "suit", "position"] = ""  # what broke a tie, if there was one
    sure: bool = True  # False if an up-card that might matter was not entered
    boards: tuple[int, ...] = ()  # how many up-cards each seat had, to tell if any came since


class OutOfTurnAction(Struct, frozen=True):
    """An action made out of turn. It binds only if the betting is unchanged when the turn comes."""

    action: Call | Raise
    high: int  # the bet to match at the time
    total: int  # the sum of everyone's bets in the round at the time


class Round(Struct, frozen=True, gc=False):
    """A round of betting in poker. Every bet here is one player's total for the round."""

    opened: Opened
    first: int  # the first seat asked to act
    size: int  # the least that a full bet or raise adds
    high: int = 0  # the bet to match
    base: int = 0  # the last bet that counted as a full one; an all-in for less does not
    reopened_at: int = 0  # a seat that last acted facing less than this may raise again
    raises: int = 0  # how many raises count toward the house's cap on raises
    capped: bool = False  # nobody may raise any more
    began_heads_up: bool = False  # at most two players could bet at its start: see `Rules.uncap`
    bring_in: int = 0  # the forced first bet in stud, or 0 if this round has none
    open_pair: tuple[int, ...] = ()  # seats that may choose the big bet, because a pair is showing
    short_blinds: int = 0  # blinds that were not posted in full, which the pot limit still counts
    actions: int = 0  # how many turns have been taken
    aggressor: int | None = None  # the last seat to bet or raise
    early: tuple[OutOfTurnAction, ...] = ()  # held until each one's turn comes


class Race(Struct, frozen=True, gc=False):
    """Where an `OvertakeStep` has got to."""

    leader: int | None = None  # the last seat to go ahead
    turner: int | None = None  # whose turn it is to turn cards; None between two turns
    last: int = -1  # whose turn it was last
    spent: tuple[int, ...] = ()  # seats that stay in, though they could not pass this leader
    turned: bool = False  # the turner has turned a card in this turn
    by_table: bool = False  # the table says who is ahead, since the box has not seen every card
    next_up: Literal["turn", "bet", "nothing"] = "turn"  # what follows the task under way


class Task(Struct, frozen=True, gc=False):
    """One item of a hand's agenda."""

    step: BaseStep  # from the game's file
    seat: int | None = None  # the one seat it is for, if a card set it off; None for everyone
    run: int = 0  # which board it deals to, where there are several
    repeat: bool = False  # it is one more of a step that the game's file lists only once


class RunOut(Struct, frozen=True, gc=False):
    """How a hand stood when its last decision had been made, and only cards were left to come."""

    board: int  # how many cards were face up on each board
    held: tuple[int, ...]  # how many cards each seat had
    tasks: tuple[Task, ...]  # all that was still to be done


class Hand(Struct, frozen=True, gc=False):
    """Seats are numbered from 0, clockwise from the dealer's left, as in `Setup.players`."""

    setup: Setup  # all that was fixed before the first card, and any straddle or post made since
    seats: tuple[Seat, ...]
    task: Task  # the step under way
    agenda: tuple[Task, ...]  # the steps after it; empty during the last, which settles the money
    stub: int  # how many cards are left in the deck
    waiting: tuple[int, ...] = ()  # who has yet to act in this task, in order; or whom it deals to
    street: str = ""  # what the table calls this stretch of the hand: "The flop"
    actions: int = 0  # turns taken so far, for judging whether it is too late for a misdeal
    chip_actions: int = 0  # how many of those moved chips
    noted: tuple[Announcement, ...] = ()  # rulings and instructions so far, oldest first

    # The shared cards and the deck.
    boards: tuple[tuple[Card, ...], ...] = ((),)  # the game's, then as many again if run twice
    shared_by_runs: int = 0  # each board's cards from before an all-in, which a second run keeps
    since_all_in: tuple[Task, ...] = ()  # the deals to the board begun with nobody left to bet
    board_owed: int = 0  # board cards that this task still has to deal or turn up
    unturned: int = 0  # how many of the board's last cards still lie face down
    burn_due: bool = False  # the next deal starts by setting the top card aside, or "burning" it
    burns: int = 0  # cards burnt since the last shuffle
    short: bool = False  # this street is being dealt from too few cards
    replaced: int = 0  # cards that were exposed by accident, and taken back from a player
    reshuffled: bool = False  # discards are back in the deck, so they may come again

    # The end of the hand.
    mucked: tuple[int, ...] = ()  # seats that gave up at the showdown, in that order
    disputed: bool = False  # a payout was taken back, so the table decides and the cards do not
    result: Result | None = None  # None until the hand is over
    closing_notes: tuple[Announcement, ...] = ()  # `result.notes`, with the amounts in them

    # Poker only.
    round: Round | None = None  # the round of betting under way
    rounds: int = 0  # rounds of betting that are over
    first_bettor: int | None = None  # the first seat to bet or raise in the first round
    openers_split: bool = False  # that seat threw a card of its opening pair away, and has shown so
    false_opener: int | None = None  # that seat, once its hand is dead because it had no openers
    last_opened: Opened | None = None  # how the previous round started
    show_first: int = 0  # the last round's last bettor or, if nobody bet, its first to act
    last_aggressor: int | None = None  # the last seat to bet or raise in any round
    named: tuple[Wins, ...] = ()  # winners named by the table, in place of judging the cards
    returned: tuple[tuple[int, int], ...] = ()  # seat and amount, of each bet that nobody called
    estimated: bool = False  # the table set the pot by counting it, so the stacks are guesses
    named_wild: tuple[NameWild, int] | None = None  # and how many up-cards had been dealt by then
    dealt_on: tuple[int, ...] = ()  # stud seats that folded to no bet, and get cards until one
    protected: tuple[int, ...] = ()  # seats that count as all-in: their chips are off the stack
    settled: tuple[str, ...] = ()  # the outcomes of the steps of chance so far, by name
    game_as_called: Game | None = None  # once there are any; `setup.game` is then narrowed to them
    swapped_out: tuple[Card, ...] = ()  # face-up cards that were given up for others
    race: Race | None = None
    laps: int = 0  # how many times a step that may repeat has begun
    run_out: RunOut | None = None  # None for as long as a player has something to decide

    # Against the bank only.
    staked: tuple[Stake, ...] = ()  # each stake as it was placed; `Seat.wagers` is what rides now
    outcomes: tuple[BankOutcome, ...] = ()  # given by the table, in place of judging the cards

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
        # The sum of `Seat.put_in`, written out because this is asked for several times a turn.
        pot = self.setup.carried + sum([s.ante + s.paid + s.dead for s in self.seats])
        return pot + sum([s.wagers.total for s in self.seats]) if self.staked else pot

    @property
    def jackpot(self) -> int:
        """What the game's jackpot holds. Side bets go in only when the hand is settled."""
        return self.setup.jackpot + (self.result.jackpot if self.result else 0)

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple([note.text for note in self.noted])

    def repeats_first_run(self, run: int, place: int) -> bool:
        """Whether this board card is one that a second run shares with the first."""
        return run >= self.setup.game.boards and place < self.shared_by_runs

    def set_aside(self, seat: int) -> int:
        """The chips that a protected seat keeps out of play, and gets back when the hand ends."""
        if seat not in self.protected or self.result:
            return 0
        return self.setup.players[seat].stack - self.seats[seat].put_in - self.seats[seat].stack

    def live(self, start: int = 0) -> tuple[int, ...]:
        """The seats still in, clockwise from `start`."""
        seats = [n for n, s in enumerate(self.seats) if s.status == "in"]
        return clockwise(start, seats) if start else tuple(seats)

    def able(self, start: int = 0) -> tuple[int, ...]:
        """The seats still in that have chips to bet, clockwise from `start`."""
        seats = [n for n, s in enumerate(self.seats) if s.stack and s.status == "in"]
        return clockwise(start, seats) if start else tuple(seats)

    def two_can_bet(self) -> bool:
        """Whether `able` has two seats or more. This is asked so often that it stops at two."""
        found_one = False
        for seat in self.seats:
            if seat.stack and seat.status == "in":
                if found_one:
                    return True
                found_one = True
        return False

    def deal_order(self) -> tuple[int, ...]:
        """The seats still in, in the order that cards reach them. The dealer is last."""
        return tuple(sorted(self.live(), key=self.deal_place))

    def deal_place(self, seat: int) -> int:
        """How many seats get a card before this one, in each lap of a deal."""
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

    def noting(self, text: str, *amounts: int, kind: AnnouncementKind = "note") -> "Hand":
        """The hand with one more note. `amounts` are the sums of money that the text mentions."""
        return replace(self, noted=(*self.noted, Announcement(text, kind=kind, amounts=amounts)))


def clockwise(start: int, seats: Sequence[int]) -> tuple[int, ...]:
    """Seats that are in order, turned to begin at `start` or the next after it."""
    first, seats = bisect_left(seats, start), tuple(seats)
    return seats[first:] + seats[:first] if first else seats

"""What a hand is waiting for: the answers of `options(hand)`, the one source of what is legal."""

from typing import Literal, TypeAlias

from msgspec import Struct

from dealerbox.hand.events import Stake


class Owed(Struct, frozen=True):
    """Cards that are still to be dealt to one place."""

    seat: int | None  # None is the board
    faces: str  # one letter a card: D down, U up


class Dealing(Struct, frozen=True):
    """Cards are owed. Answered by `Deal`, in any order."""

    owed: tuple[Owed, ...]  # in the order of the deal
    may_run_twice: bool = False  # the dealer called it, so the deal waits for a `RunTwice` or not
    short: bool = False  # the deck is short: the latest note says what to do, or see `DealInstead`


class Betting(Struct, frozen=True):
    """It is a seat's turn in poker. Answered by `Call`, `Raise`, `Fold` or `BringIn`."""

    seat: int
    to_call: int  # what it must add to stay in, at most its stack; for the bring-in, the bring-in
    raise_to: tuple[tuple[int, int], ...]  # least and most totals for the round; empty if none
    verb: Literal["bet", "complete", "raise"]  # what the table calls a `Raise` now
    bring_in: bool = False  # it must post stud's forced bet or make a full one, and may not fold
    may_call: bool = True  # `Call` is allowed, which with nothing to call is a check
    may_name_opener: bool = False  # nobody has acted and the box is unsure who starts: see `Opens`


class Discarding(Struct, frozen=True):
    """A seat is to throw cards away. Answered by `Discard`."""

    seat: int
    least: int  # how many cards
    most: int
    owed: tuple[Owed, ...] = ()  # new cards for those who already have, dealt now or after the rest


class Passing(Struct, frozen=True):
    """Everyone passes face-down cards to a neighbour, at once. Answered by one `Pass`."""

    count: int  # how many cards each passes
    to: Literal["left", "right"]
    pairs: tuple[tuple[int, int], ...]  # the giving seat and the taking seat


class Pick(Struct, frozen=True):
    """One answer to a `Choosing`."""

    choice: str  # its id, which goes in the `Choose` event
    label: str  # its words on a button
    cost: int = 0  # the chips that it takes from the stack; below zero, it gives chips back
    detail: str = ""  # more words for its button
    gives_up: int | None = None  # the place in the hand of a face-up card that it throws away


class Turning(Struct, frozen=True):
    """Face-down cards are to be turned up. Answered by `TurnUp`, in any order."""

    seats: tuple[int | None, ...]  # each turns one card; None is the board
    # Where one seat turns cards until it is ahead, the table may instead `Choose` how that ended.
    picks: tuple[Pick, ...] = ()
    to_beat: str = ""  # the hand that it must then beat, if the box knows


class Choosing(Struct, frozen=True):
    """A choice that is not a poker bet. Answered by `Choose`."""

    seats: tuple[int, ...]  # who has yet to choose
    picks: tuple[Pick, ...]  # the answers open to the first of them
    question: str  # in words, for the screen
    secret: bool = False  # they choose in any order, unseen until all have; otherwise in turn
    amounts: tuple[int, ...] = ()  # the sums of money that the question mentions
    for_table: bool = False  # it asks what happened, and is nobody's own choice


class Naming(Struct, frozen=True):
    """What the table may decide next, in place of having the cards judged.

    In poker it names the winners of a share of a pot, with `Wins`. Against the bank it says how
    one seat came out, with `BankOutcome`, and only `seats` applies.
    """

    share: int  # an index into `Game.shares`: a split pot has a high share and a low one, say
    pot: int  # 0 is the main pot, and the side pots follow
    seats: tuple[int, ...]  # who may be named
    may_be_nobody: bool  # it is possible that no hand qualifies for this share
    run: int | None = None  # which board, where there are several
    this_pot_only: bool = False  # whoever is named does not thereby win their side pots


class Showing(Struct, frozen=True):
    """The showdown. Answered by `Show` or `Muck`, or as `naming` says."""

    seats: tuple[int, ...]  # who has yet to show or muck, in the order of showing
    naming: Naming
    board_missing: bool  # the hands cannot be judged until some face-up cards are entered


class Spot(Struct, frozen=True):
    """What one seat may stake against the bank."""

    seat: int
    least: int  # the table's minimum
    most: int  # leaves enough in the stack for any raise that the game may ask for
    usual: int  # its last stake, brought within those bounds
    usual_side: int  # its last side bet, likewise

    @property
    def as_usual(self) -> Stake:
        return Stake(self.seat, self.usual, self.usual_side)


class Staking(Struct, frozen=True):
    """Bets against the bank are being placed. Answered by `Stake`, in any order."""

    spots: tuple[Spot, ...]  # one for each seat that has yet to stake or sit out
    warning: str = ""  # what the bank could not pay, if they all staked as usual


class Over(Struct, frozen=True):
    """The hand has a result. Hands may still be shown, and a showdown may be disputed."""


Options: TypeAlias = (
    Dealing | Betting | Discarding | Passing | Turning | Choosing | Showing | Staking | Over
)

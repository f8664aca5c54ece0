"""What a hand is waiting for: the answers of `options(hand)`, the one source of what is legal."""

from typing import Literal, TypeAlias

from msgspec import Struct

from dealerbox.hand.events import Stake


class Owed(Struct, frozen=True):
    seat: int | None  # None is the board
    faces: str  # one letter a card: D down, U up


class Dealing(Struct, frozen=True):
    """Cards are owed, listed in the order of the deal. They are accepted in any order."""

    owed: tuple[Owed, ...]
    may_run_twice: bool = False
    short: bool = False  # the deck is short, and the latest note says what to do


class Betting(Struct, frozen=True):
    seat: int
    to_call: int  # at most the stack; for the bring-in, the bring-in
    raise_to: tuple[tuple[int, int], ...]  # ascending ranges of totals for the round
    verb: Literal["bet", "complete", "raise"]
    bring_in: bool = False  # must bring it in or complete, and may not fold
    may_call: bool = True  # or check
    may_name_opener: bool = False  # nobody has acted, and the box cannot be sure who starts


class Discarding(Struct, frozen=True):
    """A seat is to discard. Those who already have may get their cards now, or after the rest."""

    seat: int
    least: int
    most: int
    owed: tuple[Owed, ...] = ()


class Passing(Struct, frozen=True):
    count: int
    to: Literal["left", "right"]
    pairs: tuple[tuple[int, int], ...]  # from, to


class Turning(Struct, frozen=True):
    """Each of these turns one card up, in any order. None is the board."""

    seats: tuple[int | None, ...]


class Pick(Struct, frozen=True):
    choice: str
    label: str
    cost: int = 0


class Choosing(Struct, frozen=True):
    """Secret choices come in any order; otherwise the first seat chooses."""

    seats: tuple[int, ...]
    picks: tuple[Pick, ...]
    question: str
    secret: bool = False


class Naming(Struct, frozen=True):
    """The next share whose winner people may name, from these seats."""

    share: int
    pot: int
    seats: tuple[int, ...]
    may_be_nobody: bool


class Showing(Struct, frozen=True):
    """These seats may show or muck, listed in the order of showing, or people name the winner."""

    seats: tuple[int, ...]
    naming: Naming
    board_missing: bool  # the cards cannot speak until the board is entered


class Spot(Struct, frozen=True):
    """What a seat may stake against the bank, and what it would if it did as last time."""

    seat: int
    least: int
    most: int
    usual: int
    usual_side: int

    @property
    def as_usual(self) -> Stake:
        return Stake(self.seat, self.usual, self.usual_side)


class Staking(Struct, frozen=True):
    """These seats have yet to stake or sit out, in any order."""

    spots: tuple[Spot, ...]
    warning: str = ""  # what the bank could not pay, if they all staked as usual


class Over(Struct, frozen=True):
    pass


Options: TypeAlias = (
    Dealing | Betting | Discarding | Passing | Turning | Choosing | Showing | Staking | Over
)

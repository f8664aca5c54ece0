"""What a game file may say. A game is a deck, a list of steps and the shares of the pot.

The engine reads only these records, never a game's name. Each hand keeps the game that it was
played under, so a new field needs a default that leaves stored games as they were.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from dealerbox.cards import RANKS
from firmware_bridge.readings import MOST_SEATS as MOST_SEATS

MOST_STEPS = 100
MOST_CARDS = 13  # that one step can name
MOST_JOKERS = 4

Limit: TypeAlias = Literal["fixed", "spread", "pot", "no"]
Forced: TypeAlias = Literal["antes", "blinds", "dealer"]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=MOST_CARDS)]
Faces: TypeAlias = Annotated[str, Meta(pattern="^[DU]{0,13}$")]
Rank: TypeAlias = Annotated[str, Meta(pattern=f"^[{RANKS}]?$")]
Antes: TypeAlias = Annotated[int, Meta(ge=0, le=10_000)]
ShareScale: TypeAlias = Literal[
    "high", "short-deck", "three-card", "a5", "a6", "27", "badugi", "high-in-hole", "low-in-hole"
]
Odds: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000)]
Percent: TypeAlias = Annotated[int, Meta(ge=0, le=100)]
PayLine: TypeAlias = Literal[
    "high_card",
    "one_pair",
    "tens_or_better",
    "two_pair",
    "three_of_a_kind",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
    "royal_flush",
    "five_of_a_kind",
]
LOW_SCALES = ("a5", "a6", "27", "badugi")


class Data(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A record that people may write by hand, so a misspelt key is an error."""


class Part(Data, frozen=True, kw_only=True):
    """A piece of a game that may depend on one of its options being called, or not called."""

    when: str = ""
    unless: str = ""


class BaseStep(Part, frozen=True, kw_only=True, tag_field="do"):
    street: str = ""  # what the table calls the hand from this step on


class DealStep(BaseStep, frozen=True, kw_only=True, tag="deal"):
    """Cards to each player (`faces`, D for down and U for up), or to the board."""

    faces: Faces = ""
    board: Count = 0
    face_down: bool = False  # board cards that a later step turns
    shared_if_short: bool = False  # one shared card may stand in when the deck runs out


class BetStep(BaseStep, frozen=True, kw_only=True, tag="bet"):
    """A round of betting. Where blinds are posted, they say who starts the first round."""

    opener: Literal["left", "bring-in", "best-board", "first-bettor", "anyone"] = "left"
    size: Literal["small", "big"] = "small"
    open_pair: bool = False  # a pair showing allows the big bet
    openers: Rank = ""  # the first bet needs a pair of these or better
    entry: Annotated[int, Meta(ge=1, le=10)] = 1  # times the blind that it costs to come in
    may_check: bool = True
    may_raise: bool = True


class DrawStep(BaseStep, frozen=True, kw_only=True, tag="draw"):
    """Each player in turn throws cards away and, with `replace`, gets as many back."""

    least: Count = 0
    most: Count = MOST_CARDS
    replace: bool = True


class PassStep(BaseStep, frozen=True, kw_only=True, tag="pass"):
    """Everyone passes face-down cards at once to the next player still in."""

    count: Annotated[int, Meta(ge=1, le=MOST_CARDS)]
    to: Literal["left", "right"] = "left"


class RevealStep(BaseStep, frozen=True, kw_only=True, tag="reveal"):
    """Each player turns up one card of their choice, or the next board card is turned."""

    of: Literal["hands", "board"]


class ChooseStep(BaseStep, frozen=True, kw_only=True, tag="choose"):
    """A secret choice, made together: which way to go, or whether to stay in."""

    between: Literal["shares", "in-or-out"]


class PayStep(BaseStep, frozen=True, kw_only=True, tag="pay"):
    """A price that goes into the pot and is no bet: pay to stay in, or pay for a card."""

    antes: Antes = 0
    match_pot: bool = False  # the price is the pot, and `antes`, if given, is its cap
    buys: Faces = ""  # with nothing to buy, whoever declines folds


class ShowdownStep(BaseStep, frozen=True, kw_only=True, tag="showdown"):
    """Ends every game that has shares; a file does not list it."""


class StakeStep(BaseStep, frozen=True, kw_only=True, tag="stake"):
    """Starts a game against the bank: each player places a stake, and perhaps a side bet."""

    spots: Annotated[int, Meta(ge=1, le=5)] = 1  # equal bets


class HandsStep(DealStep, frozen=True, kw_only=True, tag="hands"):
    """Cards to each player who staked (`faces`) and, in the same rounds, to the bank."""

    bank: Faces = ""


class DecideStep(BaseStep, frozen=True, kw_only=True, tag="decide"):
    """Raise so many times the stake or fold; with no raise, take one bet back or let it ride."""

    raises: Annotated[int, Meta(ge=0, le=10)] = 0


class SetStep(BaseStep, frozen=True, kw_only=True, tag="set"):
    """Seven cards are set face down as five and two, and both must beat the bank's."""

    copies: Literal["bank", "push"] = "bank"  # a part that ties with the bank's
    wheel: Literal["second", "lowest"] = "second"  # where 5-4-3-2-A ranks among straights


class SettleStep(BaseStep, frozen=True, kw_only=True, tag="settle"):
    """Ends a game against the bank, which plays only with a pair or these top cards."""

    qualifier: Annotated[str, Meta(pattern=f"^[{RANKS}]{{0,5}}$")] = ""


BankStep: TypeAlias = StakeStep | HandsStep | DecideStep | SetStep | SettleStep
Step: TypeAlias = (
    DealStep | BetStep | DrawStep | PassStep | RevealStep | ChooseStep | PayStep | BankStep
)


def declares(step: Step) -> bool:
    """Whether this is the step at which players say which share of the pot they are playing for."""
    return isinstance(step, ChooseStep) and step.between == "shares"


class Wager(Part, frozen=True, kw_only=True):
    """A bet against the bank, and its pay table. Odds are "to 1", so 0 just returns the bet."""

    name: Annotated[str, Meta(min_length=1, max_length=24)]
    on: Literal["stake", "raise", "side"] = "stake"  # which chips
    wins: Literal["beats-bank", "by-hand", "bonus"] = "beats-bank"  # a bonus is never lost
    pays: dict[PayLine, Odds] = {}
    odds: Odds = 1  # for beating the bank with a hand that `pays` does not list
    unqualified: Odds = 0  # when the bank does not qualify
    commission: Percent = 0
    for_one: bool = False  # the bet is kept even when it wins
    fixed: bool = False  # a side bet of exactly one ante
    jackpot: Annotated[str, Meta(max_length=24)] = ""  # takes the side bets, and pays their prizes
    percent: dict[PayLine, Percent] = {}  # of the jackpot, if that is more than `pays` gives


class Trigger(Part, frozen=True, kw_only=True):
    """A step for one player, when a card of this rank is dealt to them face up."""

    up: Rank
    step: DealStep | PayStep


class Wild(Part, frozen=True, kw_only=True):
    """One reason for a card to be wild."""

    cards: tuple[str, ...] = ()  # ranks ("2"), cards ("Kh") or the joker ("Jk")
    follows: Rank = ""  # the rank dealt face up next after this one
    last_cancels: bool = False  # if that rank is the last card up, nothing at all is wild
    board_card: Count = 0  # the rank of this board card, counting from 1
    low_hole: bool = False  # each player's own lowest face-down rank
    power: Literal["wild", "bug"] = "wild"


class Share(Part, frozen=True, kw_only=True):
    """An equal part of each pot, and how it is won. A share that nobody wins goes to the others."""

    scale: ShareScale = "high"
    qualifier: Literal[0, 8, 9] = 0
    suit: Literal["c", "d", "h", "s"] = "s"  # for the best card in the hole
    extra_hands: tuple[str, ...] = ()

    @property
    def low(self) -> bool:
        return self.scale in LOW_SCALES

    @property
    def in_hole(self) -> bool:
        return self.scale.endswith("in-hole")


class Option(Data, frozen=True, kw_only=True):
    """A variation that the dealer may call. Options of one group exclude each other."""

    label: str
    group: str = ""


class Game(Data, frozen=True, kw_only=True):
    name: Annotated[str, Meta(min_length=1, max_length=60)]
    family: Literal["draw", "stud", "flop", "home", "bank"] = "home"
    limit: Limit = "fixed"
    forced: Forced = "antes"
    ranks: Annotated[str, Meta(pattern=f"^[{RANKS}]{{2,13}}$")] = RANKS
    jokers: Annotated[int, Meta(ge=0, le=MOST_JOKERS)] = 0
    most_players: Annotated[int, Meta(ge=2, le=MOST_SEATS)] = MOST_SEATS
    steps: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=MOST_STEPS)]
    on: tuple[Trigger, ...] = ()
    wilds: tuple[Wild, ...] = ()
    shares: Annotated[tuple[Share, ...], Meta(min_length=1)] = (Share(),)
    from_hole: Annotated[int, Meta(ge=0, le=5)] = 0  # exactly so many hole cards play
    lines: tuple[tuple[Annotated[int, Meta(ge=1)], ...], ...] = ()  # board cards that go together
    board_tie: Literal["suit", "position"] = "position"
    stud_open: Literal["low_forced", "high_forced", "high_free"] = "low_forced"
    losers_match: Antes = 0  # losers match the pot, up to so many antes, for another deal
    run_twice: bool = False
    wagers: tuple[Wager, ...] = ()
    options: dict[str, Option] = {}

    @property
    def banked(self) -> bool:
        return self.family == "bank"

    @property
    def bank_plays(self) -> bool:
        """Whether the bank holds a hand to be beaten."""
        return any(isinstance(step, HandsStep) and step.bank for step in self.steps)

    @property
    def spots(self) -> int:
        return sum(step.spots for step in self.steps if isinstance(step, StakeStep))

    @property
    def raised(self) -> int:
        """How many times the stake it costs to stay in to the end."""
        return sum(step.raises for step in self.steps if isinstance(step, DecideStep))

    @property
    def side_bet(self) -> Wager | None:
        return next((wager for wager in self.wagers if wager.on == "side"), None)

    @property
    def jackpot(self) -> str:
        return next((wager.jackpot for wager in self.wagers if wager.jackpot), "")

    @property
    def low_only(self) -> bool:
        return all(share.low for share in self.shares)

    @property
    def high_only(self) -> bool:
        return not any(share.low for share in self.shares)

    @property
    def has_betting(self) -> bool:
        """Guts has none, and so no limit to name."""
        return any(isinstance(step, BetStep) for step in self.steps)

    @property
    def has_bring_in(self) -> bool:
        return any(isinstance(step, BetStep) and step.opener == "bring-in" for step in self.steps)

    @property
    def deck_size(self) -> int:
        return 4 * len(set(self.ranks)) + self.jokers

"""What a game file may say. A game is a deck, a list of steps and the shares of the pot.

The engine reads only these records, never a game's name. Each hand keeps the game that it was
played under, so a new field needs a default that leaves stored games as they were.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from dealerbox.cards import RANKS

MOST_SEATS = 12
MOST_STEPS = 100

Limit: TypeAlias = Literal["fixed", "spread", "pot", "no"]
Forced: TypeAlias = Literal["antes", "blinds", "dealer"]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=13)]
Faces: TypeAlias = Annotated[str, Meta(pattern="^[DU]{0,13}$")]
Rank: TypeAlias = Annotated[str, Meta(pattern=f"^[{RANKS}]?$")]
Antes: TypeAlias = Annotated[int, Meta(ge=0, le=10_000)]
ShareScale: TypeAlias = Literal[
    "high", "short-deck", "three-card", "a5", "a6", "27", "badugi", "high-in-hole", "low-in-hole"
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
    most: Count = 13
    replace: bool = True


class PassStep(BaseStep, frozen=True, kw_only=True, tag="pass"):
    """Everyone passes face-down cards at once to the next player still in."""

    count: Annotated[int, Meta(ge=1, le=13)]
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


Step: TypeAlias = DealStep | BetStep | DrawStep | PassStep | RevealStep | ChooseStep | PayStep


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
    family: Literal["draw", "stud", "flop", "home"] = "home"
    limit: Limit = "fixed"
    forced: Forced = "antes"
    ranks: Annotated[str, Meta(pattern=f"^[{RANKS}]{{2,13}}$")] = RANKS
    jokers: Annotated[int, Meta(ge=0, le=4)] = 0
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
    options: dict[str, Option] = {}

    @property
    def low_only(self) -> bool:
        return all(share.low for share in self.shares)

    @property
    def high_only(self) -> bool:
        return not any(share.low for share in self.shares)

    @property
    def has_bring_in(self) -> bool:
        return any(isinstance(step, BetStep) and step.opener == "bring-in" for step in self.steps)

    @property
    def deck_size(self) -> int:
        return 4 * len(set(self.ranks)) + self.jokers

"""What a game file may say. A game is a deck, a list of steps and the shares of the pot.

The engine reads only these records, never a game's name. Each hand keeps the game that it was
played under, so a new field needs a default that leaves stored games as they were. The names of
the fields, and the `do` tag of each step, are the keys of the file: see docs/game-files.md.

A hole card is one that a player holds face down. The board is the cards that all players share.
A street is one stage of a hand, usually some cards and then a round of betting.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from dealerbox.cards import RANKS
from firmware_bridge.readings import MOST_SEATS as MOST_SEATS

MOST_STEPS = 100
MOST_CARDS = 13  # that one step can name
MOST_JOKERS = 4
MOST_COLUMNS = 7  # of a board that is laid out, and the most rows too
MOST_BOARDS = 3

# How much may be bet: a set amount, any amount in a range, up to the pot, or all one's chips.
Limit: TypeAlias = Literal["fixed", "spread", "pot", "no"]
# Who must pay before the deal: everyone, two players in turn, or the dealer alone.
Forced: TypeAlias = Literal["antes", "blinds", "dealer"]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=MOST_CARDS)]
# A letter for each card in the order dealt, D for face down and U for face up: "DDU".
Faces: TypeAlias = Annotated[str, Meta(max_length=13)]
Rank: TypeAlias = str  # one of `RANKS`, or "" for none
Antes: TypeAlias = Annotated[int, Meta(ge=0, le=10_000)]  # money, as a multiple of the ante
# How hands are ranked. The lowest hand wins on "a5" (ace-to-five), "a6" (ace-to-six), "27"
# (deuce-to-seven) and "badugi". The two "in-hole" scales compare single hole cards, and "points"
# adds the cards up. `share_words.py` puts each scale in words.
HandScale: TypeAlias = Literal["high", "short-deck", "three-card", "a5", "a6", "27", "badugi"]
ShareScale: TypeAlias = Literal[HandScale, "high-in-hole", "low-in-hole", "points"]
# The classes of high hand that a share may ask for.
HandKind: TypeAlias = Literal[
    "",
    "high_card",
    "one_pair",
    "two_pair",
    "three_of_a_kind",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
]
BoardCard: TypeAlias = Annotated[int, Meta(ge=1)]  # counted from 1, in the order dealt
Lines: TypeAlias = tuple[tuple[BoardCard, ...], ...]  # sets of board cards that may play together
HoleCount: TypeAlias = Annotated[int, Meta(ge=0, le=5)]
# Which of a player's own cards play: exactly so many, or any one of several counts, with the rest
# from the board; "any" of them; "all" of them, with the rest from the board; or "only" those, with
# no help from the board.
FromHole: TypeAlias = (
    HoleCount
    | Annotated[tuple[HoleCount, ...], Meta(min_length=1, max_length=6)]
    | Literal["any", "all", "only"]
)
# Where a board card lies: its column and its row, from 1. A half puts it between two others.
Coordinate: TypeAlias = Annotated[float, Meta(ge=1, le=MOST_COLUMNS, multiple_of=0.5)]
PointValue: TypeAlias = Annotated[float, Meta(ge=0, le=200, multiple_of=0.5)]
Odds: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000)]
Percent: TypeAlias = Annotated[int, Meta(ge=0, le=100)]
# The kinds of hand that a pay table can list.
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
HIGH_SCALES = ("high", "short-deck", "three-card")
LOW_SCALES = ("a5", "a6", "27", "badugi")


class Data(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A record that people may write by hand, so a misspelt key is an error."""


class Part(Data, frozen=True, kw_only=True):
    """A piece of a game that may depend on one of its options being called, or not called.

    The outcome of a `ChanceStep` may be named as an option is. The part then keeps that condition
    until the hand has reached the step.
    """

    when: str = ""  # options, with spaces between: it applies only if one of them is called
    unless: str = ""  # the same: it applies only if none of them is called

    @property
    def conditional(self) -> bool:
        return bool(self.when or self.unless)


class BaseStep(Part, frozen=True, kw_only=True, tag_field="do"):
    """One thing that happens in a hand. Steps run in order, and once unless they say otherwise."""

    street: str = ""  # if given, this step starts a new street with this name


class DealStep(BaseStep, frozen=True, kw_only=True, tag="deal"):
    """Cards to each player, or else to the board."""

    faces: Faces = ""  # the cards for each player
    board: Count = 0  # how many cards for the board
    face_down: bool = False  # those board cards stay hidden until a `RevealStep` turns them
    shared_if_short: bool = False  # one shared card may stand in when the deck runs out
    at: tuple[tuple[Coordinate, Coordinate], ...] = ()  # where each board card lies; (): in a row


class BetStep(BaseStep, frozen=True, kw_only=True, tag="bet"):
    """A round of betting. Where blinds are posted, they say who starts the first round."""

    # Who acts first: the player on the dealer's left; whoever `Game.stud_open` picks by their up
    # card; the best up cards; whoever opened the first round; whoever the table says; or whoever
    # has just gone ahead in an `OvertakeStep`.
    opener: Literal["left", "bring-in", "best-board", "first-bettor", "anyone", "ahead"] = "left"
    size: Literal["small", "big"] = "small"  # in fixed limit, which of the stakes' two bets
    open_pair: bool = False  # a pair among a player's up cards allows the big bet
    openers: Rank = ""  # to make the first bet, a player needs a pair of this rank or better
    entry: Annotated[int, Meta(ge=1, le=10)] = 1  # the price of staying in, in blinds
    may_check: bool = True  # if not, a player who will not put chips in must fold
    may_raise: bool = True  # if not, nobody may bet or raise


class DrawStep(BaseStep, frozen=True, kw_only=True, tag="draw"):
    """Each player in turn throws face-down cards away."""

    least: Count = 0  # the fewest cards that a player may throw away
    most: Count = MOST_CARDS  # and the most
    replace: bool = True  # as many new cards are dealt in their place

    @property
    def sets_hand_size(self) -> bool:
        """Whether a player chooses how many cards to be left with."""
        return not self.replace and self.least < self.most


class PassStep(BaseStep, frozen=True, kw_only=True, tag="pass"):
    """Everyone passes face-down cards at once to the next player still in."""

    count: Annotated[int, Meta(ge=1, le=MOST_CARDS)]  # how many cards each passes
    to: Literal["left", "right"] = "left"  # which neighbour gets them


class RevealStep(BaseStep, frozen=True, kw_only=True, tag="reveal"):
    """Cards that were dealt face down are turned up."""

    of: Literal["hands", "board"]  # one that each player chooses, or the next board card


class ChooseStep(BaseStep, frozen=True, kw_only=True, tag="choose"):
    """Every player makes a choice in secret, and all are then shown together."""

    between: Literal["shares", "in-or-out"]  # which half of the pot to play for, or whether to play


class PayStep(BaseStep, frozen=True, kw_only=True, tag="pay"):
    """A price that goes into the pot and is no bet: pay to stay in, or pay for a card."""

    antes: Antes = 0  # the price
    match_pot: bool = False  # the price is the pot, and `antes`, if given, is its cap
    buys: Faces = ""  # the cards that it buys; if there are none, whoever will not pay folds


class ChanceOutcome(Data, frozen=True, kw_only=True):
    """One way for a `ChanceStep` to come out."""

    name: Annotated[str, Meta(pattern="^[a-z0-9-]{1,24}$")]  # for `when` and `unless`
    label: Annotated[str, Meta(min_length=1, max_length=40)]  # what the table is told
    # With dice, the totals that give it. With "reds", the numbers of red cards that do. With
    # "lowest", exactly those board cards that tie for the lowest rank.
    on: Annotated[tuple[int, ...], Meta(min_length=1, max_length=12)]


class ChanceStep(BaseStep, frozen=True, kw_only=True, tag="chance"):
    """Dice or the board choose one outcome, on which later steps and the shares may depend."""

    by: Literal["die", "dice", "reds", "lowest"]  # one die, two dice, or the board's `cards`
    outcomes: Annotated[tuple[ChanceOutcome, ...], Meta(min_length=2, max_length=11)]
    cards: Annotated[tuple[BoardCard, ...], Meta(max_length=5)] = ()

    @property
    def rolled(self) -> bool:
        return self.by in ("die", "dice")


class Offer(Data, frozen=True, kw_only=True):
    """A card that a player may ask for."""

    face: Literal["U", "D"]  # which way up it is dealt
    swap: bool = False  # it takes the place of one of the player's cards that lies the same way up
    antes: Antes = 0  # its price, which goes into the pot and is no bet


class OfferStep(BaseStep, frozen=True, kw_only=True, tag="offer"):
    """Each player in turn may take one of the offers, or decline them all."""

    offers: Annotated[tuple[Offer, ...], Meta(min_length=1, max_length=4)]
    repeat: bool = False  # it comes again, with the bet that follows it, until all decline


class OvertakeStep(BaseStep, frozen=True, kw_only=True, tag="overtake"):
    """Each player in turn turns up unseen cards until they are ahead, or have none left.

    The bet that follows this step is played each time that somebody goes ahead.
    """


class FinishStep(BaseStep, frozen=True, kw_only=True, tag="finish"):
    """Go on skipping to the showdown, after a step that cannot be skipped. No file lists it."""


class ShowdownStep(BaseStep, frozen=True, kw_only=True, tag="showdown"):
    """Hands are shown and compared. The engine ends poker with it; a file does not list it."""


class StakeStep(BaseStep, frozen=True, kw_only=True, tag="stake"):
    """Starts a game against the bank: each player places a stake, and perhaps a side bet."""

    spots: Annotated[int, Meta(ge=1, le=5)] = 1  # how many equal bets make up each stake


class HandsStep(DealStep, frozen=True, kw_only=True, tag="hands"):
    """Cards to each player who staked (`faces`) and, in the same rounds, to the bank."""

    bank: Faces = ""  # the bank's cards; with none, hands are paid only by the pay table


class DecideStep(BaseStep, frozen=True, kw_only=True, tag="decide"):
    """Having seen their cards, each player decides whether to go on against the bank."""

    # The player must add this many times the stake, or fold. With 0, the choice is instead to take
    # one of the stake's bets back, or to leave it out ("let it ride").
    raises: Annotated[int, Meta(ge=0, le=10)] = 0


class SetStep(BaseStep, frozen=True, kw_only=True, tag="set"):
    """As in pai gow: seven cards are split into hands of five and two, to beat the bank's two."""

    copies: Literal["bank", "push"] = "bank"  # a tie is the bank's win, or is nobody's
    wheel: Literal["second", "lowest"] = "second"  # where 5-4-3-2-A ranks among straights


class SettleStep(BaseStep, frozen=True, kw_only=True, tag="settle"):
    """Ends a game against the bank: hands are shown and wagers paid."""

    # The bank "qualifies" only with a pair or better, or with these top cards ("AK"). If it does
    # not, `Wager.unqualified` applies. With "", it always qualifies.
    qualifier: Annotated[str, Meta(max_length=5)] = ""


BankStep: TypeAlias = StakeStep | HandsStep | DecideStep | SetStep | SettleStep
Step: TypeAlias = (
    DealStep
    | BetStep
    | DrawStep
    | PassStep
    | RevealStep
    | ChooseStep
    | PayStep
    | ChanceStep
    | OfferStep
    | OvertakeStep
    | BankStep
)


def declares(step: Step) -> bool:
    """Whether this is the step at which players say which share of the pot they are playing for."""
    return isinstance(step, ChooseStep) and step.between == "shares"


class Wager(Part, frozen=True, kw_only=True):
    """A bet against the bank, and its pay table. Odds are "to 1", so 0 just returns the bet."""

    name: Annotated[str, Meta(min_length=1, max_length=24)]  # what the table calls it
    on: Literal["stake", "raise", "side"] = "stake"  # which of the player's chips it settles
    # It wins by beating the bank's hand, or by being a hand that `pays` lists. A bonus is like
    # the second, but is never lost.
    wins: Literal["beats-bank", "by-hand", "bonus"] = "beats-bank"
    pays: dict[PayLine, Odds] = {}  # the odds for each kind of hand
    odds: Odds = 1  # for beating the bank with a hand that `pays` does not list
    unqualified: Odds = 0  # the odds when the bank does not qualify
    commission: Percent = 0  # the part of a win that the bank keeps
    for_one: bool = False  # the odds are "for 1": the bet is not returned, even when it wins
    fixed: bool = False  # a side bet of exactly one ante
    jackpot: Annotated[str, Meta(max_length=24)] = ""  # the fund that takes and pays this side bet
    percent: dict[PayLine, Percent] = {}  # of the jackpot, if that is more than `pays` gives


class Trigger(Part, frozen=True, kw_only=True):
    """Something that happens to one player, when a certain rank is dealt to them face up."""

    up: Rank  # that rank
    step: DealStep | PayStep  # the extra card that they get, or the price that they must pay


class Wild(Part, frozen=True, kw_only=True):
    """One reason for a card to be wild, which lets it stand for any other card."""

    cards: tuple[str, ...] = ()  # ranks ("2"), cards ("Kh") or the joker ("Jk")
    follows: Rank = ""  # the wild rank is the one dealt face up next after this one
    last_cancels: bool = False  # if `follows` is the last card dealt face up, nothing is wild
    board_card: Count = 0  # the wild rank is that of this board card, counting from 1
    low_hole: bool = False  # each player's own lowest face-down rank is wild for them
    # A bug is only partly wild: it is an ace, unless it completes a straight or a flush.
    power: Literal["wild", "bug"] = "wild"


class OutOfPlay(Part, frozen=True, kw_only=True):
    """Board cards that are turned face down, and no longer play."""

    cards: Annotated[tuple[BoardCard, ...], Meta(min_length=1, max_length=MOST_CARDS)]


class Points(Data, frozen=True, kw_only=True):
    """How cards are added up on the "points" scale, and which total wins."""

    # By rank. Given several values, a card counts as whichever suits its holder. A rank that is
    # left out counts as its number, an ace as 1, and a jack, queen or king as 10.
    values: dict[
        str, PointValue | Annotated[tuple[PointValue, ...], Meta(min_length=1, max_length=3)]
    ] = {}
    aim: Literal["high", "low"] | PointValue = "high"  # the highest total, the lowest, or a target
    # Going over a target: it is as good as being that far under; it loses to being that far under;
    # it does not qualify; or the cards that would cause it are left out.
    over: Literal["counts", "loses-ties", "busts", "left-out"] = "counts"
    ties: Literal["split", "most-cards", "fewest-cards"] = "split"  # between equal totals

    def values_of(self, rank: str) -> tuple[float, ...]:
        usual = 1 if rank == "A" else min(10, RANKS.index(rank) + 2)
        value = self.values.get(rank, usual)
        return value if isinstance(value, tuple) else (value,)


class Share(Part, frozen=True, kw_only=True):
    """An equal part of each pot, and how it is won. A share that nobody wins goes to the others."""

    scale: ShareScale = "high"  # how hands are ranked for it
    # A low hand may have no pair, and no card above this. A jack is 11 and a king 13; 0 for any.
    qualifier: Literal[0, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13] = 0
    suit: Literal["c", "d", "h", "s"] = "s"  # on the two "in-hole" scales, the suit that counts
    extra_hands: tuple[str, ...] = ()  # home-game hands that also count, from `EXTRA_HANDS`
    name: Annotated[str, Meta(max_length=24)] = ""  # what the table calls it; see `share_names`
    leads: bool = False  # in stud, up cards are compared on its scale, and not the first share's

    # Which cards play. Left out, these are as the game has them.
    from_hole: FromHole | None = None
    lines: Lines = ()

    # What else a hand needs in order to qualify, and what happens if none does.
    least: HandKind = ""  # a high hand of this class or a better one
    least_rank: Rank = ""  # and, in that very class, of this rank or a higher one
    only: HandKind = ""  # a high hand of this class and no other
    holding: Annotated[str, Meta(max_length=13)] = ""  # a card of one of these ranks, played or not
    fallback: Literal["", HandScale] = ""  # if nobody qualifies, this scale decides the share
    last_resort: bool = False  # it counts only in a pot where nobody wins any other share

    # Changes to the scale.
    ace_high: bool = False  # in a low, the ace is the highest card
    pairs_ignored: bool = False  # in ace-to-five, a pair is no fault
    reversed: bool = False  # on a high scale, the worst hand wins
    points: Points = Points()

    @property
    def high(self) -> bool:
        return self.scale in HIGH_SCALES

    @property
    def low(self) -> bool:
        return self.scale in LOW_SCALES

    @property
    def in_hole(self) -> bool:
        return self.scale.endswith("in-hole")

    @property
    def hand_size(self) -> int:
        """How many cards make a hand. It is 0 for points, where any number may count."""
        return 1 if self.in_hole else {"points": 0, "three-card": 3, "badugi": 4}.get(self.scale, 5)

    @property
    def has_qualifier(self) -> bool:
        may_bust = self.scale == "points" and self.points.over == "busts"
        return bool(self.qualifier or self.least or self.only or self.holding or may_bust)

    @property
    def may_go_unwon(self) -> bool:
        """Whether it can happen that no hand at a showdown wins it."""
        return self.in_hole or (self.has_qualifier and not self.fallback)


class Option(Data, frozen=True, kw_only=True):
    """A variation that the dealer may call. Options of one group exclude each other."""

    label: str  # what the table calls it
    group: str = ""  # "" if it goes with any other


class Game(Data, frozen=True, kw_only=True):
    """A whole game file."""

    name: Annotated[str, Meta(min_length=1, max_length=60)]  # what the table calls it
    # Where it is listed. Only "bank" changes the rules: players bet against a bank, not each other.
    family: Literal["draw", "stud", "flop", "home", "bank"] = "home"
    limit: Limit = "fixed"  # the stakes or the call may replace it
    forced: Forced = "antes"  # the call may replace it
    ranks: Annotated[str, Meta(min_length=2, max_length=13)] = RANKS  # those in the deck
    jokers: Annotated[int, Meta(ge=0, le=MOST_JOKERS)] = 0  # how many are in the deck
    most_players: Annotated[int, Meta(ge=2, le=MOST_SEATS)] = MOST_SEATS  # the deck may allow fewer
    steps: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=MOST_STEPS)]  # in order
    on: tuple[Trigger, ...] = ()  # what certain face-up cards bring with them
    wilds: tuple[Wild, ...] = ()  # a card is wild if any of these makes it so
    shares: Annotated[tuple[Share, ...], Meta(min_length=1)] = (Share(),)  # how the pot is split
    from_hole: HoleCount = 0  # a five-card hand must use this many hole cards; 0: any
    # Sets of board cards, counted from 1. If there are any, a hand may use only one of the sets.
    lines: Lines = ()
    # Who starts a later round of stud if the two best boards rank alike: by suit, or by seat. A tie
    # for the bring-in always goes by suit.
    board_tie: Literal["suit", "position"] = "position"
    # Who starts a "bring-in" round: the worst up card must bet, the best must, or the best may.
    stud_open: Literal["low_forced", "high_forced", "high_free"] = "low_forced"
    losers_match: Antes = 0  # if set, each loser pays the pot's size, up to this, for another deal
    run_twice: bool = False  # an all-in waits to hear if the rest of the board is dealt twice
    wagers: tuple[Wager, ...] = ()  # only in a game against the bank
    options: dict[str, Option] = {}  # by the names that `when`, `unless` and a call use
    boards: Annotated[int, Meta(ge=1, le=MOST_BOARDS)] = 1  # each wins an equal part of every pot
    out: tuple[OutOfPlay, ...] = ()  # board cards that an outcome takes out of play
    note: str = ""  # for the rule card: what the players must know, and the box does not enforce

    @property
    def banked(self) -> bool:
        """Whether it is a game against the bank, and not poker."""
        return self.family == "bank"

    @property
    def bank_plays(self) -> bool:
        """Whether the bank holds a hand to be beaten."""
        return any(isinstance(step, HandsStep) and step.bank for step in self.steps)

    @property
    def spots(self) -> int:
        """How many equal bets make up a stake against the bank."""
        return sum(step.spots for step in self.steps if isinstance(step, StakeStep))

    @property
    def raised(self) -> int:
        """How many times the stake it costs to stay in to the end."""
        return sum(step.raises for step in self.steps if isinstance(step, DecideStep))

    @property
    def most_bets(self) -> int:
        """How many equal bets a player must be able to afford, to play against the bank."""
        return self.spots + self.raised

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
    def has_cards(self) -> bool:
        """A game that deals none is followed only for its money."""
        return any(isinstance(step, DealStep) for step in self.steps)

    @property
    def has_betting(self) -> bool:
        """A game with no round of betting, such as guts, has no limit to speak of."""
        return any(isinstance(step, BetStep) for step in self.steps)

    @property
    def has_bring_in(self) -> bool:
        return any(isinstance(step, BetStep) and step.opener == "bring-in" for step in self.steps)

    @property
    def deck_size(self) -> int:
        return 4 * len(set(self.ranks)) + self.jokers

"""An evening at one moment. It grows with buy-ins and counts, never with the number of hands.

The journal stores it as the evening's books, so a field never changes its meaning or its default.
"""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.evening.events import STRAIGHT_FLUSH, Begin, Colour, Counts, Waiting
from dealerbox.evening.names import name_key
from dealerbox.games.call import GameCall
from dealerbox.games.format import MOST_SEATS
from dealerbox.games.house_rules import Rules
from dealerbox.games.stakes import Stakes
from dealerbox.refusal import Refusal
from dealerbox.seating.rotation import Blinds, dealer_chair

Account: TypeAlias = Literal[
    "chips", "due", "jackpot", "box", "carry", "house", "chip_gap", "cash_gap", "borne", "left_open"
]
EntryKind: TypeAlias = Literal[
    "buy-in", "cash-out", "count", "debt", "carry", "jackpot", "borne", "payment", "play"
]


class Record(Struct, frozen=True, omit_defaults=True):
    pass


class LedgerLine(Record, frozen=True):
    """A change in what one account may claim from the evening."""

    account: Account
    amount: int
    name: str = ""  # whose chips or due, or which jackpot


class LedgerEntry(Record, frozen=True):
    """Lines that sum to zero, and what they were for."""

    kind: EntryKind
    text: str
    lines: tuple[LedgerLine, ...]
    after_hands: int = 0


class Guest(Record, frozen=True):
    name: str
    chair: int | None  # None once gone
    chips: int = 0  # as they stood before the live hand
    sitting_out: bool = False
    estimated: bool = False  # a pot was set by hand since these chips were last counted
    due: int = 0  # cash that they will get when settling; below zero, cash that they owe
    paid: int = 0  # cash handed over, less cash received
    bought: int = 0
    pocket: int = 0
    owes_big: bool = False
    owes_small: bool = False
    waits_for_big: bool = False
    hands: int = 0
    cashed_out: int = 0  # the latest time that they left
    returned: Counts = ()
    off: int = 0  # counted less expected, over all their counts
    agreed_at: int = 0  # hands finished when a count last matched
    last_chair: int = 0
    first_buy_in: int = 0
    first_owed: bool = False
    last_stake: int = 0  # against the bank
    last_side: int = 0

    @property
    def net(self) -> int:
        """Won or lost this evening, with any jackpot and any share of a wrong count."""
        return self.chips + self.due - self.paid

    @property
    def ready(self) -> bool:
        return self.chair is not None and self.chips > 0 and not self.sitting_out


class LiveHand(Record, frozen=True):
    """The hand in play, and what was true of the table when it began."""

    begin: Begin
    dealer: int
    blinds: Blinds | None = None
    missed_big: tuple[str, ...] = ()
    missed_small: tuple[str, ...] = ()


class Evening(Record, frozen=True):
    preset: str = "home"
    rules: Rules = Rules()
    stakes: Stakes = Stakes()
    colours: tuple[Colour, ...] = ()  # the smallest first
    minimum_buy_in: int = 0
    host: str = ""
    guests: tuple[Guest, ...] = ()  # in order of arrival
    closed: bool = False

    live: LiveHand | None = None
    waiting: tuple[Waiting, ...] = ()  # for the live hand to end
    hands: int = 0  # finished; a void hand does not count
    hands_left: int | None = None  # in the last orbit
    recent_calls: tuple[GameCall, ...] = ()
    must_call: GameCall | None = None
    deal_at: int = 1  # the deal goes to the first player from this chair on
    blinds: Blinds | None = None  # of the last hand, under a dead button
    last_big: str = ""  # who had the big blind in the last hand
    blinds_played: bool = False
    jokers_in: int = 0  # in the deck as it was last used
    carry_players: tuple[str, ...] = ()
    straight_flushes: tuple[str, ...] = ()  # who showed a natural one in the last hand

    entries: tuple[LedgerEntry, ...] = ()
    play: tuple[LedgerLine, ...] = ()  # all the hands, added up
    issued: Counts = ()
    cash_counted: bool = False
    jackpots: tuple[tuple[str, int], ...] = ()
    box: int = 0  # below zero, as the box owes all that it holds
    carry: int = 0
    house: int = 0
    chip_gap: int = 0  # chips that never came back, so nobody claims their money
    cash_gap: int = 0  # cash in the box that nobody recorded
    borne: int = 0  # what the table has set against the two gaps
    left_open: int = 0

    @property
    def hand_live(self) -> bool:
        return self.live is not None

    @property
    def dead_button(self) -> bool:
        """Blinds on the dealer's right leave no place for a dead button."""
        return self.rules.button == "dead" and self.rules.blinds_from == "left"

    @property
    def dealer(self) -> int | None:
        """The chair of whoever deals the live hand, or else the next."""
        if self.live:
            return self.live.dealer
        return dealer_chair(self.ready, self.deal_at, self.blinds, self.last_big)

    @property
    def seated(self) -> dict[int, Guest]:
        """By chair, in order."""
        return dict(sorted((g.chair, g) for g in self.guests if g.chair is not None))

    @property
    def ready(self) -> dict[int, str]:
        """Who could be dealt in, by chair."""
        return {g.chair: g.name for g in self.guests if g.chair is not None and g.ready}

    @property
    def free_chairs(self) -> tuple[int, ...]:
        return tuple(sorted(set(range(1, MOST_SEATS + 1)) - set(self.seated)))

    @property
    def jackpot(self) -> int:
        return dict(self.jackpots).get(STRAIGHT_FLUSH, 0)

    @property
    def cash_in_box(self) -> int:
        """What the cash box should hold, jackpots included."""
        return -self.box

    @property
    def gap(self) -> int:
        """Money left over (or, below zero, missing) that the table has not yet decided on."""
        return self.chip_gap + self.cash_gap + self.borne

    def money(self, amount: int) -> str:
        return self.stakes.currency.text(amount)

    def find(self, name: str) -> Guest | None:
        key = name_key(name)
        return next((guest for guest in self.guests if name_key(guest.name) == key), None)

    def guest(self, name: str) -> Guest:
        if guest := self.find(name):
            return guest
        raise Refusal(f"Nobody called {name!r} has played this evening.")

    def at_table(self, name: str) -> Guest:
        guest = self.guest(name)
        if guest.chair is None:
            raise Refusal(f"{guest.name} has left the table.")
        return guest

    def with_guest(self, guest: Guest, **changes: object) -> "Evening":
        """Change a guest as they are now, even if `guest` is an older copy."""
        guests = [replace(g, **changes) if g.name == guest.name else g for g in self.guests]
        return replace(self, guests=tuple(guests))

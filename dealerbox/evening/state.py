"""An evening at one moment. It grows with buy-ins and counts, never with the number of hands.

The journal stores these records, so a field never changes its stored name, its meaning, its default
or its place. That is why the seating is spread over them and not held as one field:
`Evening.seating` gathers it, `Evening.with_seating` puts it back, and nothing else writes it.

Every amount is in the currency's minor unit.
"""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.evening.events import (
    STRAIGHT_FLUSH,
    Begin,
    Colour,
    Counts,
    Debt,
    Kill,
    Payment,
    Rotation,
    Separate,
    Waiting,
)
from dealerbox.evening.names import name_key
from dealerbox.games.call import GameCall
from dealerbox.games.house_rules import Rules
from dealerbox.games.stakes import Stakes
from dealerbox.refusal import Refusal
from dealerbox.seating.rotation import Blinds
from dealerbox.seating.state import Deal, SeatedPlayer, Seating
from dealerbox.tournament.results import TournamentResult
from dealerbox.tournament.state import Tournament

# "chips" and "due" are fields of a `Guest`, and "jackpot" is one of `Evening.jackpots`. Each of the
# others is the field of `Evening` with that name.
Account: TypeAlias = Literal[
    "chips",
    "due",
    "jackpot",
    "box",
    "carry",
    "house",
    "chip_gap",
    "cash_gap",
    "borne",
    "left_open",
    "earlier",
    "prize_pool",
    "bounty_pool",
]
EntryKind: TypeAlias = Literal[
    "buy-in",
    "cash-out",
    "count",
    "debt",
    "carry",
    "jackpot",
    "borne",
    "payment",
    "play",
    "moved",
    "earlier",
    "netted",
    "cancelled",
    "rounding",
    "names",
    "entry",
    "bounty",
    "prize",
    "tournament_over",
]


class Record(Struct, frozen=True, omit_defaults=True):
    pass


class LedgerLine(Record, frozen=True):
    """A change in what one account may claim from the evening."""

    account: Account
    amount: int  # above zero, the claim grows
    name: str = ""  # whose chips or due, which jackpot, or who paid into a pool


class LedgerEntry(Record, frozen=True):
    """Lines that sum to zero, and what they were for."""

    kind: EntryKind
    text: str  # for people only, with no full stop
    lines: tuple[LedgerLine, ...]  # lines of nothing are left out, so there may be none
    after_hands: int = 0  # how many hands had been finished


class Guest(Record, frozen=True):
    """Someone who has played this evening, whether or not they are still at the table."""

    name: str  # as first typed
    chair: int | None  # seating: None once gone
    chips: int = 0  # the value of their stack, as it stood before the live hand
    sitting_out: bool = False  # seating: keeps the chair, but is not dealt in
    estimated: bool = False  # a pot was set by hand since these chips were last counted
    due: int = 0  # cash that they will get when settling; below zero, cash that they owe
    paid: int = 0  # cash handed over, less cash received
    bought: int = 0  # all the chips that they have bought in cash games, for cash or on credit
    pocket: int = 0  # cash on them: the most that they may borrow ("pull") from a pot
    owes_big: bool = False  # seating: must make up for a big blind
    owes_small: bool = False  # seating: must make up for a small blind
    waits_for_big: bool = False  # seating: stays out until the big blind reaches them
    hands: int = 0  # finished hands that they were dealt into
    cashed_out: int = 0  # what their chips came to, the latest time that they left
    returned: Counts = ()  # the chips that they handed back then, if counted by colour
    off: int = 0  # counted less expected, over all their counts
    agreed_at: int = 0  # hands finished when a count last matched
    last_chair: int = 0  # the chair that they have or last had, to offer them next time
    first_buy_in: int = 0  # what they first sat down with, to offer next time
    first_owed: bool = False  # that first buy-in was on credit
    last_stake: int = 0  # their latest bet in a game against the bank, to offer again
    last_side: int = 0  # the side bet that went with it
    # What has been added to `due` without being won this evening: debts from earlier evenings,
    # rounding, and debts written off.
    adjusted: int = 0
    new_to_chair: bool = False  # seating: must not take the next button
    wins_running: int = 0  # toward a kill pot, while the table plays them

    @property
    def net(self) -> int:
        """Won or lost this evening, with any jackpot and any share of a wrong count."""
        return self.chips + self.due - self.paid - self.adjusted

    @property
    def ready(self) -> bool:
        """At the table, and able and willing to be dealt in."""
        return self.chair is not None and _seated_player(self, self.chair).ready


class LiveHand(Record, frozen=True):
    """The hand in play. All but `begin` is seating: the fields of its `Deal`."""

    begin: Begin  # the event that started it
    dealer: int  # a chair
    blinds: Blinds | None = None  # only under a dead button
    missed_big: tuple[str, ...] = ()  # who will owe the big blind once the deal moves on
    missed_small: tuple[str, ...] = ()  # who will owe the small blind; includes `missed_big`


class PlannedPayment(Record, frozen=True):
    payment: Payment
    paid: bool = False


class Plan(Record, frozen=True):
    """Who pays whom, as it was read out to the table."""

    payments: tuple[PlannedPayment, ...] = ()
    through: str = ""  # the host, if everyone deals with them
    unpaid: tuple[tuple[str, int], ...] = ()  # who goes short while missing money is left open
    unit: int = 1  # the coin or note that it was rounded to
    rounding: tuple[tuple[str, int], ...] = ()  # what that added for each side

    @property
    def left(self) -> tuple[Payment, ...]:
        return tuple(row.payment for row in self.payments if not row.paid)

    @property
    def made(self) -> tuple[Payment, ...]:
        return tuple(row.payment for row in self.payments if row.paid)


class NameChange(Record, frozen=True, tag="NameChange"):
    """A renaming or a merge, with what is needed to take a merge back."""

    old: str
    new: str
    merge: bool = False  # the host said that the two names are one person
    debts: tuple[Debt, ...] = ()  # from earlier evenings, in which either was a side
    kept_old_place: bool = False  # this evening's guest of the new name is the one who was `old`
    absorbed: Guest | None = None  # if both were guests: the one who had left, as they were then
    # That guest's finishes: which of the evening's results, and which of its finishes.
    absorbed_finishes: tuple[tuple[int, int], ...] = ()


class Extras(Record, frozen=True):
    """What the table has agreed to on top of the games, and how far each has got."""

    bounty: int = 0  # from each player, for a win with a seven and a deuce
    kill: Kill = "off"
    bomb_ante: int = 0  # of the latest bomb pot, to offer again
    bomb_pots: GameCall | None = None  # the one that is dealt after each orbit
    hands_to_bomb_pot: int = 0
    rotation: Rotation | None = None
    rotation_game: int = 0  # which of its games is being played, from 0
    rotation_hands: int = 0  # how many hands of that game are over
    after_one_off: bool = False  # the latest hand was a bomb pot or had a board added


class Evening(Record, frozen=True):
    preset: str = "home"  # the named set of house rules that `rules` started from
    rules: Rules = Rules()  # the house rules for the next hand
    stakes: Stakes = Stakes()  # the currency and the sizes of bets for the next hand
    colours: tuple[Colour, ...] = ()  # of the chips, the lowest value first
    minimum_buy_in: int = 0  # the least that a player may sit down with
    host: str = ""  # a guest's name, or empty: everyone may settle through them
    guests: tuple[Guest, ...] = ()  # in order of first arrival, with those who have left
    closed: bool = False  # play is over, and only payments are still accepted

    live: LiveHand | None = None  # None between hands
    waiting: tuple[Waiting, ...] = ()  # events held back until the live hand ends
    hands: int = 0  # finished; a void hand does not count
    hands_left: int | None = None  # seating: in the last orbit; None until it is called
    recent_calls: tuple[GameCall, ...] = ()  # the games chosen lately, each once, latest first
    must_call: GameCall | None = None  # the game to deal again, as after a void hand
    deal_at: int = 1  # seating: the deal goes to the first ready player from this chair on
    blinds: Blinds | None = None  # seating: of the last hand, under a dead button
    last_big: str = ""  # seating: who had the big blind in the last hand
    blinds_played: bool = False  # seating: some hand has had blinds
    jokers_in: int = 0  # in the deck as it was last used
    carry_players: tuple[str, ...] = ()  # who still has a claim on the carried pot
    straight_flushes: tuple[str, ...] = ()  # who showed one without wild cards in the last hand

    entries: tuple[LedgerEntry, ...] = ()  # the ledger, oldest first, without the hands
    play: tuple[LedgerLine, ...] = ()  # what all the hands have moved, added up by account
    issued: Counts = ()  # chips handed out, by colour, as far as that was recorded
    cash_counted: bool = False  # the cash box has been counted at least once
    jackpots: tuple[tuple[str, int], ...] = ()  # each one's name, and what it holds
    box: int = 0  # the cash box's account: below zero, as the box owes all that it holds
    carry: int = 0  # a pot that nobody won, left in the middle for the next hand
    house: int = 0  # won by whoever backs the games against the bank; below zero, lost
    chip_gap: int = 0  # chips that never came back, so nobody claims their money
    cash_gap: int = 0  # cash in the box that nobody recorded
    # Once the table has agreed who pays for a gap (or gets it), the opposite amount is put here, so
    # that the two gaps and this add up to what is still to be agreed.
    borne: int = 0
    left_open: int = 0  # the part of the gaps that the table agreed to leave with nobody
    imported: bool = False  # played elsewhere: all that is known is each guest's result

    debts: tuple[Debt, ...] = ()  # from earlier evenings, until they are cleared or netted in
    earlier: int = 0  # what the cash box owes under those debts; below zero, what it is owed
    through_host: bool = False  # the table has chosen that everyone settles with the host
    # Kept from the first tick, the rounding or the closing, for as long as it still settles the
    # accounts. An evening that was closed without one was closed by format 1.
    plan: Plan | None = None
    name_changes: tuple[NameChange | Separate, ...] = ()  # made this evening, oldest first
    new_colours: tuple[str, ...] = ()  # added in the course of the evening, and not yet in play
    counts_as_sum: bool = False  # the latest count was typed as a sum, not by colour
    extras: Extras = Extras()
    results: tuple[TournamentResult, ...] = ()  # of the tournaments that are over, oldest first
    tournament: Tournament | None = None  # from its first entry until it is over
    prize_pool: int = 0  # paid or owed into that tournament, and not yet won
    bounty_pool: int = 0
    tournament_hands: int = 0  # how many of `hands` were played in tournaments

    @property
    def seating(self) -> Seating:
        """The table without its money. A guest with no chips is just one who cannot play."""
        deal = None
        if live := self.live:
            deal = Deal(live.dealer, live.blinds, live.missed_big, live.missed_small)
        return Seating(
            players=tuple([_seated_player(g, g.chair) for g in self.guests if g.chair is not None]),
            dead_button=self.dead_button,
            deal=deal,
            deal_at=self.deal_at,
            blinds=self.blinds,
            last_big=self.last_big,
            blinds_played=self.blinds_played,
            hands_left=self.hands_left,
        )

    def with_seating(self, seating: Seating, begin: Begin | None = None) -> "Evening":
        """Take back a changed seating, in which every player is already a guest.

        If a hand has started in it, `begin` is the event that started it.
        """
        players = {player.name: player for player in seating.players}
        live = None
        if deal := seating.deal:
            begin = self.live.begin if self.live else begin
            assert begin
            live = LiveHand(begin, deal.dealer, deal.blinds, deal.missed_big, deal.missed_small)
        return replace(
            self,
            guests=tuple([_reseated(guest, players.get(guest.name)) for guest in self.guests]),
            live=live,
            deal_at=seating.deal_at,
            blinds=seating.blinds,
            last_big=seating.last_big,
            blinds_played=seating.blinds_played,
            hands_left=seating.hands_left,
        )

    @property
    def hand_live(self) -> bool:
        return self.live is not None

    @property
    def running_tournament(self) -> Tournament | None:
        """Once its seats are drawn, the box's table is the tournament's: see `box_table`."""
        return self.tournament if self.tournament and self.tournament.drawn else None

    @property
    def dead_button(self) -> bool:
        """A dead button follows blinds on the dealer's left, so it needs them to be there."""
        return self.rules.button == "dead" and self.rules.blinds_from == "left"

    @property
    def dealer(self) -> int | None:
        """The chair of whoever deals the live hand, or else the next."""
        return self.live.dealer if self.live else self.seating.dealer

    @property
    def seated(self) -> dict[int, Guest]:
        """By chair, in order."""
        return dict(sorted((g.chair, g) for g in self.guests if g.chair is not None))

    @property
    def ready(self) -> dict[int, str]:
        """Who could be dealt in, by chair."""
        return self.seating.ready

    @property
    def free_chairs(self) -> tuple[int, ...]:
        return self.seating.free_chairs

    @property
    def jackpot(self) -> int:
        """What the straight-flush jackpot holds."""
        return dict(self.jackpots).get(STRAIGHT_FLUSH, 0)

    @property
    def cash_in_box(self) -> int:
        """What the cash box should hold, jackpots included."""
        return -self.box

    @property
    def gap(self) -> int:
        """Money left over (or, below zero, missing) that the table has not yet decided on."""
        return self.chip_gap + self.cash_gap + self.borne

    @property
    def tracked(self) -> bool:
        """Whether the box has followed a hand of a cash game. If not, it knows no cash stack."""
        return self.hands > self.tournament_hands

    @property
    def awaits_counts(self) -> bool:
        """With no hand tracked, what one player is up or down lies in the stacks still in play."""
        return not self.tracked and bool(self.chip_gap and self.gap and self.seated)

    @property
    def bought_in(self) -> bool:
        return any(guest.bought for guest in self.guests)

    def played_by(self, guest: Guest) -> bool:
        """With no hand tracked, one who broke even has played if anyone has won or lost."""
        if self.has_entered(guest):
            return True
        if self.tracked:
            return bool(guest.hands or guest.net)
        return any(other.net for other in self.guests)

    def has_entered(self, guest: Guest) -> bool:
        """Any of this evening's tournaments."""
        return bool(self._tournament_fees(guest))

    def is_in_tournament(self, guest: Guest) -> bool:
        """Has entered the one that is open, and has not gone out of it."""
        player = self.tournament.find(guest.name) if self.tournament else None
        return player is not None and not player.out

    def result_of(self, guest: Guest) -> int:
        """Won or lost so far. Unlike `Guest.net`, it leaves out a tournament they are still in.

        Their entry has been paid into the prize pool, but it is not lost until they go out.
        """
        player = self.tournament.find(guest.name) if self.tournament else None
        if player is None or player.out:
            return guest.net
        return guest.net + player.spent - player.prize - player.bounties

    def spent(self, guest: Guest) -> int:
        """On chips for cash games, and on tournaments."""
        return guest.bought + sum(self._tournament_fees(guest))

    def _tournament_fees(self, guest: Guest) -> list[int]:
        fees = [f.spent for result in self.results for f in result.finishes if f.name == guest.name]
        player = self.tournament.find(guest.name) if self.tournament else None
        return [*fees, player.spent] if player else fees

    @property
    def cash_players(self) -> list[Guest]:
        """All the guests but those who have played only in tournaments."""
        return [
            guest
            for guest in self.guests
            if guest.bought or guest.last_chair or not self.has_entered(guest)
        ]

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


def _seated_player(guest: Guest, chair: int) -> SeatedPlayer:
    return SeatedPlayer(
        guest.name,
        chair,
        guest.chips > 0,
        guest.sitting_out,
        guest.owes_big,
        guest.owes_small,
        guest.waits_for_big,
        guest.new_to_chair,
    )


def _reseated(guest: Guest, player: SeatedPlayer | None) -> Guest:
    """The guest in this player's place, or with no player, away from the table."""
    now = None if guest.chair is None else _seated_player(guest, guest.chair)
    if player == now:  # the usual case; sharing the record keeps Undo's history small
        return guest
    place = player or SeatedPlayer(guest.name, guest.last_chair)
    return replace(
        guest,
        chair=player.chair if player else None,
        last_chair=place.chair,
        sitting_out=place.sitting_out,
        owes_big=place.owes_big,
        owes_small=place.owes_small,
        waits_for_big=place.waits_for_big,
        new_to_chair=place.new_to_chair,
    )

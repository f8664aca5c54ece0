"""How a hand ended. It is stored whole, in words too, so no later release rewrites a payout."""

from msgspec import Struct

from dealerbox.cards import Card


class Record(Struct, frozen=True, omit_defaults=True):
    """A stored record. A field at its default is left out, so a default must never change."""


class Holding(Record, frozen=True):
    """What one shown hand is worth for one share."""

    seat: int
    share: str  # "high", "low", "spade"; "" where the pot is not split
    name: str  # "three kings"
    kind: str  # the class of a high hand, such as "three_of_a_kind"; otherwise ""
    cards: tuple[Card, ...]  # the ones that play
    wild_note: str = ""  # what each wild card stands for
    natural: bool = True  # no wild card stands for another card
    run: int = 0  # which board, when it was dealt twice


class Award(Record, frozen=True):
    """Chips that go to one seat from one pot."""

    seat: int
    amount: int
    why: str
    share: str = ""
    holding: Holding | None = None  # None when the cards were not judged
    run: int = 0
    to_jackpot: int = 0  # against the bank: a side bet of this seat's that goes into the jackpot
    owed: int = 0  # against the bank: won on top of `amount`, after the bank's chips ran out


class PaidPot(Record, frozen=True):
    """Against the bank there is one for each player who staked, who is the first of its seats."""

    name: str  # "Main pot"
    amount: int
    seats: tuple[int, ...]
    awards: tuple[Award, ...]


class Result(Record, frozen=True):
    """`sum(net) + carry + jackpot` equals the pot that was carried in."""

    net: tuple[int, ...]  # each seat's gain or loss, in chips
    won: tuple[int, ...]  # taken from the pots, without uncalled chips
    pots: tuple[PaidPot, ...] = ()  # the main pot first
    holdings: tuple[Holding, ...] = ()
    returned: tuple[tuple[int, int], ...] = ()  # uncalled chips: seat, amount
    carry: int = 0  # stays in the middle for the next deal
    again: bool = False  # the same game is dealt again
    void: bool = False  # as if never dealt: the same dealer, the same blinds
    estimated: bool = False  # the table set the pot, so who put in what is a guess
    notes: tuple[str, ...] = ()
    stakes: tuple[tuple[int, int], ...] = ()  # against the bank: each seat's stake and side bet
    jackpot: int = 0  # against the bank: what the game's jackpot gains; below zero, what it loses
    bounty: int = 0  # what the winner collected for a seven and a deuce; it is in `net`, not `won`

    def owed_to(self, seat: int) -> int:
        """What the bank owes this player, having had too few chips to pay them."""
        return sum(award.owed for pot in self.pots for award in pot.awards if award.seat == seat)

    @property
    def net_with_debts(self) -> tuple[int, ...]:
        """Each seat's gain or loss, whether in chips or owed. The bank is the last seat."""
        *players, bank = self.net
        debts = [self.owed_to(seat) for seat in range(len(players))]
        return (*[net + debt for net, debt in zip(players, debts, strict=True)], bank - sum(debts))

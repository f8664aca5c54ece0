"""Moving the chips once every outcome is known, with an award that explains each bet.

Losing bets are collected first. A bank that then runs out pays from the dealer's left, and owes the
rest. An award's amount is the chips that change hands, so a bet that just goes back has an award of
nothing.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from dealerbox.bank import jackpot, seats, verdicts
from dealerbox.bank.odds import Paid, paid
from dealerbox.bank.verdicts import HandVerdict
from dealerbox.games.format import Wager
from dealerbox.hand import ending
from dealerbox.hand.announcement import Announcement
from dealerbox.hand.result import Award, Holding, PaidPot, Result
from dealerbox.hand.state import Hand
from dealerbox.words import sentence


class _Books:
    """Each seat's gain so far, and the awards that account for it, by player."""

    def __init__(self, hand: Hand, standings: dict[int, HandVerdict]) -> None:
        self.hand, self.standings, self.bank = hand, standings, seats.bank(hand)
        self.gains = [0] * len(hand.seats)
        self.awards: dict[int, list[Award]] = {seat: [] for seat in standings}
        self.jackpot_gain = 0

    @property
    def jackpot_holds(self) -> int:
        return self.hand.setup.jackpot + self.jackpot_gain

    def collect(self, player: int, chips: int, wager: Wager, why: str) -> None:
        self._move(player, self.bank, chips)
        self.awards[player].append(Award(self.bank, chips, why, wager.name))

    def pay(self, player: int, won: int, wager: Wager, why: str, from_jackpot: int = 0) -> None:
        """The bank pays all that the jackpot does not, in chips for as long as it has any."""
        bank_has = self.hand.setup.players[self.bank].stack + self.gains[self.bank]
        from_bank = min(won - from_jackpot, bank_has)
        self._move(self.bank, player, from_bank)
        self.gains[player] += from_jackpot
        self.jackpot_gain -= from_jackpot
        chips = from_bank + from_jackpot
        if owed := won - chips:
            why += f" The bank owes {self.hand.money(owed)} of it."
        self.awards[player].append(Award(player, chips, why, wager.name, owed=owed))

    def put_in_jackpot(self, player: int, chips: int, wager: Wager) -> None:
        self.gains[player] -= chips
        self.jackpot_gain += chips
        why = f"{wager.name} {self.hand.money(chips)} goes in."
        self.awards[player].append(Award(player, 0, why, wager.name, to_jackpot=chips))

    def _move(self, giver: int, taker: int, chips: int) -> None:
        self.gains[giver] -= chips
        self.gains[taker] += chips


def settle(hand: Hand) -> Hand:
    staked = [n for n in seats.players(hand) if seats.stake_of(hand, n).amount]
    books = _Books(hand, {seat: verdicts.standing(hand, seat) for seat in staked})
    bets = [
        (seat, wager, each)
        for seat in staked
        for wager in hand.game.wagers
        if not wager.jackpot and (each := _paid(books, seat, wager))
    ]
    for seat, wager, each in sorted(bets, key=lambda bet: bet[2].gain >= 0):
        if each.gain < 0:
            books.collect(seat, -each.gain, wager, each.why)
        else:
            books.pay(seat, each.gain, wager, each.why)
    if hand.game.jackpot and hand.game.side_bet:
        _progressive(books, hand.game.side_bet)
    back = [seat.wagers.total + gain for seat, gain in zip(hand.seats, books.gains, strict=True)]
    result = _result(books)
    return ending.finish(hand, result, back, list(_notes(books, result)))


def _paid(books: _Books, seat: int, wager: Wager) -> Paid | None:
    hand, standing = books.hand, books.standings[seat]
    chips = seats.chips_on(hand, seat, wager)
    return paid(wager, chips, standing.verdict, standing.line, hand.setup.stakes)


def _progressive(books: _Books, wager: Wager) -> None:
    hand = books.hand
    for seat in books.standings:
        if side_bet := hand.seats[seat].wagers.side:
            books.put_in_jackpot(seat, side_bet, wager)
    for prize in jackpot.prizes(hand, wager, books.standings):
        from_jackpot, why = min(prize.amount, books.jackpot_holds), prize.why
        if made_up := prize.amount - from_jackpot:
            why += f" The house makes up {hand.money(made_up)} of it."
        books.pay(prize.seat, prize.amount, wager, why, from_jackpot)


def bonuses_won(hand: Hand) -> dict[tuple[int, str], int]:
    """What each side bet and bonus has won, by seat and the wager's name."""
    extras = [w.name for w in hand.game.wagers if w.on == "side" or w.wins == "bonus"]
    return {
        (award.seat, award.share): award.amount + award.owed
        for pot in (hand.result.pots if hand.result else ())
        for award in pot.awards
        if award.share in extras and award.seat != seats.bank(hand) and award.amount + award.owed
    }


def _holdings(hand: Hand, seat: int) -> list[Holding]:
    made = verdicts.made(hand, seat)
    parts = ("five", "two") if len(made) == 2 else ("",)
    return [
        Holding(seat, part, m.name, m.kind, m.cards, m.wild_note, m.natural)
        for part, m in zip(parts, made, strict=False)
    ]


def _notes(books: _Books, result: Result) -> Iterator[Announcement]:
    hand = books.hand
    if any(map(result.owed_to, books.awards)):
        text = f"{sentence(seats.bank_name(hand))} ran out of chips."
        yield ending.closing_note(text)
    if result.jackpot:
        amount = books.jackpot_holds
        yield ending.closing_note(f"The jackpot is now {hand.money(amount)}.", amount)


def _result(books: _Books) -> Result:
    hand = books.hand
    holdings = {seat: _holdings(hand, seat) for seat in (books.bank, *books.awards)}
    order = [wager.name for wager in hand.game.wagers]
    paid_pots, won = [], [0] * len(hand.seats)
    for seat, awards in books.awards.items():
        cause, holding = books.standings[seat].why, next(iter(holdings[seat]), None)
        explained = tuple(
            replace(a, why=a.why if n else f"{cause} {a.why}".strip(), holding=holding)
            for n, a in enumerate(sorted(awards, key=lambda award: order.index(award.share)))
        )
        for award in explained:
            won[award.seat] += award.amount
        parties = (seat, books.bank)
        total = sum(award.amount + award.to_jackpot for award in awards)
        paid_pots.append(PaidPot(f"{hand.name(seat)}'s bets", total, parties, explained))
    placed = [seats.stake_of(hand, seat) for seat in range(len(hand.seats))]
    return Result(
        (),
        tuple(won),
        tuple(paid_pots),
        tuple(holding for each in holdings.values() for holding in each),
        stakes=tuple((stake.amount, stake.side) for stake in placed),
        jackpot=books.jackpot_gain,
    )

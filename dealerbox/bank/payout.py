"""Moving the chips once every outcome is known, with an award that explains each bet.

Losing bets are collected first. A bank that then runs out pays from the dealer's left. An
award's amount is what changes hands, so a bet that just goes back has an award of nothing.
"""

from collections import Counter
from collections.abc import Iterator

from dealerbox.bank import seats, verdicts
from dealerbox.bank.odds import Paid, paid
from dealerbox.bank.verdicts import HandVerdict
from dealerbox.games.format import Wager
from dealerbox.games.pay_lines import TITLES
from dealerbox.hand import ending
from dealerbox.hand.announcement import Announcement
from dealerbox.hand.result import Award, Holding, PaidPot, Result
from dealerbox.hand.state import Hand
from dealerbox.words import listed, sentence


class _Books:
    """Each seat's gain so far, and the awards that account for it, by player."""

    def __init__(self, hand: Hand, standings: dict[int, HandVerdict]) -> None:
        self.hand, self.standings, self.bank = hand, standings, seats.bank(hand)
        self.gains = [0] * len(hand.seats)
        self.awards: dict[int, list[Award]] = {seat: [] for seat in standings}
        self.unpaid: Counter[int] = Counter()

    def means(self, seat: int) -> int:
        """What a seat has to pay with, after the chips that have moved so far."""
        return self.hand.setup.players[seat].stack + self.gains[seat]

    def collect(self, player: int, taker: int, chips: int, wager: Wager, why: str) -> None:
        self._move(player, taker, chips)
        self.awards[player].append(Award(taker, chips, why, wager.name))

    def pay(self, player: int, payers: tuple[int, ...], owed: int, wager: Wager, why: str) -> None:
        left = owed
        for payer in payers:
            chips = min(left, self.means(payer))
            self._move(payer, player, chips)
            left -= chips
            if chips and payer != payers[0]:
                why += f" The bank makes up {self.hand.money(chips)} of it."
        if left:
            why += f" The bank is {self.hand.money(left)} short."
        self.unpaid[player] += left
        self.awards[player].append(Award(player, owed - left, why, wager.name))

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
            books.collect(seat, books.bank, -each.gain, wager, each.why)
        else:
            books.pay(seat, (books.bank,), each.gain, wager, each.why)
    if (jackpot := seats.jackpot(hand)) and hand.game.side_bet:
        _progressive(books, jackpot.seat, hand.game.side_bet)
    back = [seat.wagers.total + gain for seat, gain in zip(hand.seats, books.gains, strict=True)]
    return ending.finish(hand, _result(books), back, list(_notes(books)))


def _paid(books: _Books, seat: int, wager: Wager) -> Paid | None:
    hand, standing = books.hand, books.standings[seat]
    chips = seats.chips_on(hand, seat, wager)
    return paid(wager, chips, standing.verdict, standing.line, hand.setup.stakes)


def _progressive(books: _Books, jackpot: int, wager: Wager) -> None:
    """Every side bet goes in. Smaller prizes come out first, and equal hands get equal prizes."""
    hand, money, chip = books.hand, books.hand.money, books.hand.setup.stakes.chip
    entered = {n: side for n in books.standings if (side := hand.seats[n].wagers.side)}
    for seat, chips in entered.items():
        books.collect(seat, jackpot, chips, wager, f"{wager.name} {money(chips)} goes in.")
    for line, title in TITLES.items():
        winners = [n for n in entered if books.standings[n].line == line]
        held, percent = books.means(jackpot), wager.percent.get(line, 0)
        for seat in winners:
            fixed = entered[seat] * wager.pays.get(line, 0)
            share = min(held * percent // 100, held // len(winners)) // chip * chip
            if books.standings[seat].verdict != "fold" and (prize := max(fixed, share)):
                shared = ", shared" if percent * len(winners) > 100 else ""
                part = f": {percent}% of {money(held)}{shared}" if share > fixed else ""
                why = f"The jackpot pays {money(prize)} for {title}{part}."
                books.pay(seat, (jackpot, books.bank), prize, wager, why)


def _holdings(hand: Hand, seat: int) -> list[Holding]:
    made = verdicts.made(hand, seat)
    parts = ("five", "two") if len(made) == 2 else ("",)
    return [
        Holding(seat, part, m.name, m.kind, m.cards, m.wild_note, m.natural)
        for part, m in zip(parts, made, strict=False)
    ]


def _notes(books: _Books) -> Iterator[Announcement]:
    hand = books.hand
    if unpaid := {seat: chips for seat, chips in books.unpaid.items() if chips}:
        short = listed(f"{hand.name(seat)} {hand.money(chips)}" for seat, chips in unpaid.items())
        text = f"{sentence(seats.bank_name(hand))} ran out of chips. Not paid: {short}."
        yield ending.closing_note(text, *unpaid.values())
    if (jackpot := seats.jackpot(hand)) and books.gains[jackpot.seat]:
        amount = books.means(jackpot.seat)
        yield ending.closing_note(f"The jackpot is now {hand.money(amount)}.", amount)


def _result(books: _Books) -> Result:
    hand = books.hand
    holdings = {seat: _holdings(hand, seat) for seat in (books.bank, *books.awards)}
    order = [wager.name for wager in hand.game.wagers]
    paid_pots, won = [], [0] * len(hand.seats)
    for seat, awards in books.awards.items():
        cause, holding = books.standings[seat].why, next(iter(holdings[seat]), None)
        explained = tuple(
            Award(a.seat, a.amount, a.why if n else f"{cause} {a.why}".strip(), a.share, holding)
            for n, a in enumerate(sorted(awards, key=lambda award: order.index(award.share)))
        )
        for award in explained:
            won[award.seat] += award.amount
        parties = tuple(sorted({seat, books.bank, *(award.seat for award in awards)}))
        total = sum(award.amount for award in awards)
        paid_pots.append(PaidPot(f"{hand.name(seat)}'s bets", total, parties, explained))
    placed = [seats.stake_of(hand, seat) for seat in range(len(hand.seats))]
    return Result(
        (),
        tuple(won),
        tuple(paid_pots),
        tuple(holding for each in holdings.values() for holding in each),
        stakes=tuple((stake.amount, stake.side) for stake in placed),
    )

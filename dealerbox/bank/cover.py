"""Whether the bank could pay the bets in front of it. It reads stakes and stacks, never a card."""

from collections.abc import Sequence

from dealerbox.bank import seats
from dealerbox.bank.odds import paid
from dealerbox.games.format import PayLine
from dealerbox.games.pay_lines import TITLES, lines_of
from dealerbox.hand.announcement import Announcement
from dealerbox.hand.events import Stake
from dealerbox.hand.state import Hand
from dealerbox.words import listed, sentence


def warning(hand: Hand, stakes: Sequence[Stake]) -> Announcement | None:
    """A sentence that names the least hand that the bank could not pay. None if it can pay all."""
    means, lines = hand.setup.players[seats.bank(hand)].stack, lines_of(hand.game)
    owed = {
        stake.seat: [_owed(hand, stake, line) for line in lines] for stake in stakes if stake.amount
    }
    most = sum(map(max, owed.values()))
    if most <= means:
        return None
    has = f"{sentence(seats.bank_name(hand))} has {hand.money(means)} and"
    for place, line in enumerate(lines):
        if names := [hand.name(seat) for seat, wins in owed.items() if wins[place] > means]:
            win = TITLES[line] if place else "any win"
            text = f"{has} could not pay {listed(names, 'or')} for {win}."
            return Announcement(text, kind="note", amounts=(means,))
    text = f"{has} could owe {hand.money(most)} if everyone won."
    return Announcement(text, kind="note", amounts=(means, most))


def _owed(hand: Hand, stake: Stake, line: PayLine) -> int:
    """The most that such a hand costs the bank, with every raise made and every bet left riding.

    A jackpot's prize is left out, since a person who banks never pays any of it.
    """
    game, total = hand.game, 0
    chips = {"stake": stake.amount * game.spots, "raise": stake.amount * game.raised}
    for wager in game.wagers:
        on = chips.get(wager.on, stake.side)
        if not wager.jackpot and (each := paid(wager, on, "win", line, hand.setup.stakes)):
            total += each.gain
    return total

"""How much a seat may bet or raise, under each limit. Amounts are totals for the round."""

from typing import Literal

from dealerbox.hand.state import Hand, Round

Ranges = tuple[tuple[int, int], ...]


def to_call(hand: Hand, round: Round, number: int) -> int:
    seat, price = hand.seats[number], round.high
    if must_bring_in(round):
        price = round.bring_in
    elif len(hand.waiting) == 1 and not hand.two_can_bet():
        price = min(price, most_against(hand, number))  # a short blind can be covered for less
    owed = price - seat.bet
    return 0 if owed < 0 else owed if owed < seat.stack else seat.stack


def must_bring_in(round: Round) -> bool:
    return round.bring_in > round.high


def verb(round: Round) -> Literal["bet", "complete", "raise"]:
    if round.bring_in and not round.base:
        return "complete" if round.bring_in < round.size else "bet"
    return "raise" if round.high else "bet"


def most_against(hand: Hand, number: int) -> int:
    """The most that any opponent could have in front of them this round."""
    most = 0
    for other, seat in enumerate(hand.seats):
        if seat.status == "in" and other != number and seat.bet + seat.stack > most:
            most = seat.bet + seat.stack
    return most


def no_raise(hand: Hand, round: Round, number: int) -> str:
    """Why this seat may not raise, or "" if it may."""
    seat = hand.seats[number]
    all_in = seat.bet + seat.stack
    if all_in <= round.high or all_in <= round.bring_in:
        return "calling takes all their chips"
    if most_against(hand, number) <= round.high:
        return "nobody has chips left to call a raise"
    if round.capped:
        return "the betting is capped"
    if not _reopened(hand, round, seat.acted_at):
        return "the all-in was less than a full raise, so the betting is not reopened"
    return ""


def raise_ranges(hand: Hand, round: Round, number: int) -> Ranges:
    if no_raise(hand, round, number):
        return ()
    seat = hand.seats[number]
    all_in = seat.bet + seat.stack
    if hand.setup.game.limit == "fixed":
        small = min(max(round.base + round.size, round.bring_in), all_in)
        if number in round.open_pair and (not round.base or hand.rules.open_pair_step_up):
            big = min(round.base + hand.setup.stakes.big_bet, all_in)
            return ((small, small), (big, big)) if big > small else ((small, small),)
        return ((small, small),)
    least = least_raise(hand, round)
    most = max(least, _most(hand, round, number, all_in))
    return ((min(least, all_in), min(most, all_in)),)


def least_raise(hand: Hand, round: Round) -> int:
    """The smallest full bet or raise, where the limit is not fixed."""
    stakes, rule = hand.setup.stakes, hand.rules.min_raise
    if round.bring_in and not round.base:
        return max(round.size, round.bring_in)  # completing the bring-in
    if not round.high or rule == "increment":
        return round.high + round.size
    spread = hand.game.limit == "spread"
    if rule == "any":
        return round.high + (stakes.small_bet if spread else stakes.chip)
    least = max(round.high, round.size)
    return round.high + (min(least, stakes.big_bet) if spread else least)


def counted_pot(hand: Hand, round: Round) -> int:
    """The pot as the pot limit sees it: before the flop, blinds count in full."""
    pot = hand.pot + round.short_blinds
    if hand.rules.round_small_blind and not hand.rounds:
        big = hand.setup.stakes.big_blind
        for player, seat in zip(hand.setup.players, hand.seats, strict=True):
            if player.blind:
                pot += max(0, big - max(seat.bet, player.blind))
    return pot


def pot_raise(hand: Hand, round: Round, number: int) -> int:
    """What "pot" means for this seat, whatever its stack."""
    seat, pot = hand.seats[number], counted_pot(hand, round)
    if hand.rules.pot_limit == "pot_before_call":
        return seat.bet + pot
    counted = seat.bet
    if hand.rules.round_small_blind and not hand.rounds and hand.setup.players[number].blind:
        counted = max(counted, hand.setup.stakes.big_blind)
    return round.high + pot + max(0, round.high - counted)


def _most(hand: Hand, round: Round, number: int, all_in: int) -> int:
    if hand.game.limit == "pot":
        return pot_raise(hand, round, number)
    if hand.game.limit == "spread":
        return round.high + hand.setup.stakes.big_bet
    return all_in


def _reopened(hand: Hand, round: Round, acted_at: int | None) -> bool:
    """Whether a player who has already acted in this round may raise again.

    They may once the bet has grown by a full raise since they acted. An all-in for less than that
    is not enough, but several of them may add up to it.
    """
    if acted_at is None or acted_at < round.reopened_at:
        return True
    faced = round.high - acted_at
    if hand.game.limit == "fixed":
        return 2 * faced >= round.size
    if hand.rules.min_raise == "any":
        return faced >= hand.setup.stakes.chip
    if hand.rules.min_raise == "double_total":
        return faced >= max(round.size, acted_at)
    return faced >= round.size

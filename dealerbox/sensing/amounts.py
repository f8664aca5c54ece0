"""What a count of chips could be worth. All chips weigh alike, so it is seldom one amount."""

import math
from functools import lru_cache

from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting
from dealerbox.play.draft import stay_in
from dealerbox.poker import limits
from dealerbox.sensing.signs import Sign

MOST_GUESSED = 24  # chips; a bigger pile could be almost anything

# How bets tend to be sized, as a share of the pot after calling. These only order the answers.
USUAL_SHARE, SHARE_SPREAD = 0.6, 0.55
ROUND_SHARES = (0.25, 0.5, 0.75, 1.0)


@lru_cache(maxsize=256)
def sums(count: int, values: tuple[int, ...]) -> frozenset[int]:
    """Every amount that exactly so many chips can make."""
    if not count:
        return frozenset({0})
    return frozenset(less + value for less in sums(count - 1, values) for value in values)


def could_pay(cost: int, count: int, values: tuple[int, ...]) -> bool:
    """Exactly, or with change to come, if none of the chips could have been left out."""
    if not values or count > MOST_GUESSED:
        return not values or count * values[0] <= cost + values[-1]
    return any(
        cost <= rest + smallest < cost + smallest
        for index, smallest in enumerate(values)
        for rest in sums(count - 1, values[index:])
    )


def fewest(amount: int, values: tuple[int, ...]) -> int:
    count = 0
    for value in reversed(values):
        chips, amount = divmod(amount, value)
        count += chips
    return count


def bounds(hand: Hand, asked: Betting) -> set[int]:
    """The ends of each range of raises, and a shorter one that covers all that anyone has left."""
    ends = {end for span in asked.raise_to for end in span}
    cover = limits.most_against(hand, asked.seat)
    high = hand.seats[asked.seat].bet + asked.to_call
    return ends | {cover} if ends and high < cover < max(ends) else ends


def exact(hand: Hand, asked: Betting, push: Sign, value: int) -> list[ev.Event]:
    """One colour. If the pad is out of step with the bets, it can be read in two ways."""
    if push.before is None or push.after is None:
        return []
    bet = hand.seats[asked.seat].bet
    moves: list[ev.Event] = []
    for cost in sorted({(push.after - push.before) * value, push.after * value - bet}):
        if cost == asked.to_call > 0:
            moves.append(stay_in(asked))
        elif any(least <= bet + cost <= most for least, most in asked.raise_to):
            moves.append(ev.Raise(asked.seat, bet + cost))
    return moves


def possible(
    hand: Hand, asked: Betting, count: int | None, values: tuple[int, ...]
) -> list[ev.Event]:
    """Several colours: a count decides only by ruling out every move but one."""
    bet = hand.seats[asked.seat].bet
    if not count or count < 0 or any(least < most for least, most in asked.raise_to):
        return []
    costs: dict[int, ev.Event] = {to - bet: ev.Raise(asked.seat, to) for to in bounds(hand, asked)}
    costs |= {asked.to_call: stay_in(asked)} if asked.to_call else {}
    if bet and len(costs) > 1:
        return []  # change may still be due on the chips that lie there
    return [move for cost, move in costs.items() if could_pay(cost, count, values)]


def likeliest(hand: Hand, asked: Betting, count: int | None, values: tuple[int, ...]) -> list[int]:
    """Totals that this seat may raise to, the likeliest first."""
    bet = hand.seats[asked.seat].bet
    ends = bounds(hand, asked)
    pot, high = hand.pot + asked.to_call, bet + asked.to_call
    chip = max(hand.setup.stakes.chip, values[0] if values else 1)
    sized = {high + int(pot * share) // chip * chip for share in ROUND_SHARES}
    counted = sums(count, values) if count and values and count <= MOST_GUESSED else frozenset()

    def likelihood(to: int) -> float:
        share = max(to - high, 1) / max(pot, 1)
        score = -(math.log(share / USUAL_SHARE) ** 2) / (2 * SHARE_SPREAD**2) - math.log(share)
        usual_size = 3.0 if to in sized or to in ends else 0.0
        score = max(score, -3.0) + usual_size + _roundness(to, chip)
        if to - bet not in counted:
            return score - 8.0
        return score - 3.0 if fewest(to - bet, values) < (count or 0) else score

    totals = sized | {bet + cost for cost in counted}
    legal = [to for to in totals if any(least <= to <= most for least, most in asked.raise_to)]
    return sorted(sorted({*legal, *ends}), key=likelihood, reverse=True)


def _roundness(amount: int, chip: int) -> float:
    return sum(0.9 for times in (5, 25) if amount % (chip * times) == 0)

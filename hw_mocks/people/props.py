"""The pretend table's chips and tagged decks."""

import math
from collections.abc import Sequence
from random import Random

from dealerbox.cards import DECK
from dealerbox.evening import Colour
from dealerbox.refusal import Refusal
from dealerbox.sensing.decks import JOKER_SLOTS, USUAL_CHIP_GRAMS, Decks
from hw_mocks.people.script import Script

COLOURS = ("white", "red", "green", "black", "purple", "yellow", "orange", "blue")
MOST_DERIVED = 5
CHIP_SPREAD_GRAMS = 0.1  # standard deviation, wherever the scales are noisy
SMALL_CHIPS, NEEDS_CHANGE = 0.15, 0.1  # shares of bets made with small chips, or one too big

_USUAL = (1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000, 500_000)
_LADDER = tuple(sorted({value * 10**power for value in _USUAL for power in (0, 6, 12)}))


def two_decks() -> Decks:
    """As from one roll of tags: seven bytes each, and all much alike."""
    dice = Random("decks")
    numbers = iter(dice.sample(range(1 << 24), 2 * len(DECK + JOKER_SLOTS)))
    return Decks(
        {
            name: {slot: f"04{next(numbers):06X}286B85" for slot in DECK + JOKER_SLOTS}
            for name in ("blue", "red")
        }
    )


def colours(values: Sequence[int]) -> tuple[Colour, ...]:
    if not 0 < len(values) <= len(COLOURS) or min(values) <= 0:
        raise Refusal(f"Give 1 to {len(COLOURS)} chip values, each more than nothing.")
    return tuple(Colour(name, value) for name, value in zip(COLOURS, sorted(values), strict=False))


def amounts(script: Script) -> list[int]:
    """All that anyone puts in at one time."""
    first = script.steps[0].before if script.steps else script.hand
    put = [amount for seat in first.seats for amount in (seat.ante + seat.dead, seat.bet)]
    put += [cost(script, index) for index in range(len(script.steps))]
    return [amount for amount in put if amount > 0]


def cost(script: Script, index: int) -> int:
    """What a step's player puts in, before anything uncalled comes back."""
    step = script.steps[index]
    seat = getattr(step.event, "seat", None)
    if seat is None:
        return 0
    before, after = step.before.seats[seat], step.after.seats[seat]
    back = sum(n for who, n in step.after.returned[len(step.before.returned) :] if who == seat)
    return max(0, after.put_in + back - before.put_in)


def derived(script: Script) -> tuple[int, ...]:
    """The usual denominations that suit a hand's amounts."""
    put = amounts(script) or [1]
    smallest = max(value for value in _LADDER if math.gcd(*put) % value == 0)
    values = [value for value in _LADDER if smallest <= value <= max(put) and value % smallest == 0]
    return tuple(values[:MOST_DERIVED])


def make_up(amount: int, values: Sequence[int]) -> dict[int, int] | None:
    """So many of each chip, the biggest that will do, or None if they cannot make it."""
    if not values:
        return None if amount else {}
    *smaller, biggest = values
    most = amount // biggest
    for count in range(most, max(-1, most - 12), -1):
        if (rest := make_up(amount - count * biggest, smaller)) is not None:
            return rest | {biggest: count}
    return None


def handful(amount: int, values: Sequence[int], dice: Random) -> tuple[int, int]:
    """How many chips a player puts in for an amount, and how many lie there once change is made."""
    chips = make_up(amount, values)
    assert chips is not None
    exact, chance = sum(chips.values()), dice.random()
    bigger = [value for value in values if value > amount]
    if chance < NEEDS_CHANGE and bigger and len(values) > 1:
        return 1, exact if dice.random() < 0.5 else 1  # change is made at once, or at the sweep
    breakable = [value for value, count in chips.items() if count and value > values[0]]
    if chance > 1 - SMALL_CHIPS and breakable:
        broken = dice.choice(breakable)
        small = make_up(broken, [value for value in values if value < broken])
        exact += sum(small.values()) - 1 if small else 0
    return exact, exact


def grams(count: int, dice: Random, *, alike: bool) -> float:
    spread = 0.0 if alike else CHIP_SPREAD_GRAMS * math.sqrt(count)
    return count * USUAL_CHIP_GRAMS + dice.gauss(0.0, spread)

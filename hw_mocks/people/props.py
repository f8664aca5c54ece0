"""The pretend table's chips and tagged decks."""

import math
from collections.abc import Sequence
from random import Random

from dealerbox.cards import DECK, JOKER
from dealerbox.evening import Colour
from dealerbox.refusal import Refusal
from hw_mocks.people.script import Script

COLOURS = ("white", "red", "green", "black", "purple", "yellow", "orange", "blue")
MOST_DERIVED = 5
CHIP_GRAMS = 11.5
JOKER_SLOTS = tuple(f"{JOKER}{number}" for number in (1, 2, 3, 4))

_USUAL = (1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000, 500_000)
_LADDER = tuple(sorted({value * 10**power for value in _USUAL for power in (0, 6, 12)}))


def deck_tags() -> dict[str, dict[str, str]]:
    """Two decks, and each card's tag. As from one roll: seven bytes each, and all much alike."""
    dice = Random("decks")
    numbers = iter(dice.sample(range(1 << 24), 2 * len(DECK + JOKER_SLOTS)))
    return {
        name: {slot: f"04{next(numbers):06X}286B85" for slot in DECK + JOKER_SLOTS}
        for name in ("blue", "red")
    }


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


def fewest(amount: int, values: Sequence[int]) -> int:
    """How many chips make an amount."""
    return sum(_made_up(amount, values).values())


def with_one_broken(amount: int, values: Sequence[int], dice: Random) -> int:
    """How many chips make an amount, if smaller ones take the place of one of them."""
    chips = _made_up(amount, values)
    count = sum(chips.values())
    if breakable := [value for value, many in chips.items() if many and value > values[0]]:
        broken = dice.choice(breakable)
        if small := make_up(broken, [value for value in values if value < broken]):
            return count - 1 + sum(small.values())
    return count


def _made_up(amount: int, values: Sequence[int]) -> dict[int, int]:
    """An amount that the chips cannot make is rounded up, and the odd money is owed back."""
    return make_up(amount, values) or {values[0]: -(-amount // values[0])}

"""Chip colours: what a pile is worth, what to hand a player, and what will not make change."""

from collections import Counter
from itertools import pairwise

from msgspec.structs import replace

from dealerbox.evening.amounts import check_amount
from dealerbox.evening.events import Colour, Counts, SetColours
from dealerbox.evening.names import clean_name, name_key
from dealerbox.evening.state import Evening
from dealerbox.piles import Supply, pile
from dealerbox.refusal import Refusal
from dealerbox.words import listed

MOST_COLOURS = 8
SMALL_CHIPS = 20  # of the lowest colour: a stack's worth, to ante and call with
MIDDLE_CHIPS = 16  # of each colour between the lowest and the highest
PLAYERS_TO_PLAN_FOR = 8


def set_colours(evening: Evening, event: SetColours) -> Evening:
    colours = [replace(colour, name=clean_name(colour.name)) for colour in event.colours]
    if len(colours) > MOST_COLOURS:
        raise Refusal(f"The box knows at most {MOST_COLOURS} colours of chip.")
    if len({name_key(colour.name) for colour in colours}) < len(colours):
        raise Refusal("Two colours of chip cannot have the same name.")
    for colour in colours:
        check_amount(colour.value, f"The value of a {colour.name} chip", least=1)
        check_amount(colour.in_case, f"The number of {colour.name} chips")
    in_play = {(name_key(colour.name), colour.value) for colour in colours_in_play(evening)}
    wanted = {(name_key(colour.name), colour.value) for colour in colours}
    for colour in colours_in_play(evening):
        if (name_key(colour.name), colour.value) not in wanted:
            raise Refusal(
                f"Players have bought in, so a {colour.name} chip stays worth "
                f"{evening.money(colour.value)}. Add a colour, or change it on a new evening."
            )
    new = [c.name for c in colours if (name_key(c.name), c.value) not in in_play]
    return replace(
        evening,
        colours=tuple(sorted(colours, key=lambda colour: colour.value)),
        new_colours=tuple(new) if evening.bought_in else (),
    )


def colours_in_play(evening: Evening) -> list[Colour]:
    """Those that may be in somebody's stack. Another value for one would change that stack."""
    if not evening.bought_in:
        return []
    return [colour for colour in evening.colours if colour.name not in evening.new_colours]


def value_of(evening: Evening, counts: Counts) -> int:
    return sum(_colour(evening, name).value * number for name, number in tally(evening, counts))


def tally(evening: Evening, counts: Counts) -> Counts:
    """The counts under the colours' own spellings, or a refusal."""
    for name, number in counts:
        check_amount(number, f"The number of {_colour(evening, name).name} chips")
    return added((), tuple((_colour(evening, name).name, number) for name, number in counts))


def added(counts: Counts, more: Counts, sign: int = 1) -> Counts:
    """Two piles of chips as one. With a sign of -1, the second is taken away instead."""
    total = Counter(dict(counts))
    for name, number in more:
        total[name] += sign * number
    return tuple(total.items())


def amount_counted(evening: Evening, amount: int | None, counts: Counts) -> int | None:
    """A count given as a sum, by colour, or both ways if they agree."""
    worth = value_of(evening, counts) if counts else amount
    if amount is not None and worth is not None and worth != amount:
        raise Refusal(f"Those chips come to {evening.money(worth)}, not {evening.money(amount)}.")
    check_amount(worth or 0, "A count of chips")
    return worth


def stack_text(evening: Evening, counts: Counts) -> str:
    """Such as "20 white ($0.10) and 9 blue ($2)"."""
    return listed(
        f"{n} {name} ({evening.money(_colour(evening, name).value)})" for name, n in counts
    )


def chip_warnings(evening: Evening) -> tuple[str, ...]:
    warnings = [
        f"A {high.name} chip ({evening.money(high.value)}) cannot be changed into "
        f"{low.name} chips ({evening.money(low.value)})."
        for low, high in pairwise(evening.colours)
        if high.value % low.value
    ]
    if evening.colours and evening.colours[0].value != evening.stakes.chip:
        warnings.append(
            f"Pots are split down to {evening.money(evening.stakes.chip)}, but the smallest "
            "chip is "
            f"{evening.money(evening.colours[0].value)}."
        )
    return tuple(warnings)


def suggest_stack(evening: Evening, amount: int, players: int = PLAYERS_TO_PLAN_FOR) -> Counts:
    """A buy-in in chips, such that the case could give as much to each of so many players."""
    check_amount(amount, "A buy-in", least=1)
    if not evening.colours:
        raise Refusal("Set the chip colours first.")
    players = max(players, 1)
    supplies = [
        Supply(
            colour.value,
            most=colour.in_case // players if colour.in_case else amount // colour.value,
            wish=MIDDLE_CHIPS if index else SMALL_CHIPS,
        )
        for index, colour in enumerate(evening.colours)
    ]
    numbers = pile(supplies, amount)
    if numbers is None:
        limited = any(colour.in_case for colour in evening.colours)
        each = f" for each of {players} players" if limited else ""
        raise Refusal(f"The chips in the case cannot make {evening.money(amount)}{each}.")
    return tuple((c.name, n) for c, n in zip(evening.colours, numbers, strict=True) if n)


def _colour(evening: Evening, name: str) -> Colour:
    for colour in evening.colours:
        if name_key(colour.name) == name_key(name):
            return colour
    known = listed(colour.name for colour in evening.colours) or "not set"
    raise Refusal(f"There is no {name!r} chip. The colours are {known}.")

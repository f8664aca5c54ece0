"""The `when` and `unless` of a game's parts, and the outcomes that are settled during a hand.

A condition is met in two stages. The dealer's options are known before the deal. The outcome of a
`ChanceStep` is known only when the hand gets there, so a part that names one keeps that much of its
condition until then.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import combinations
from typing import TypeVar

from msgspec.structs import replace

from dealerbox.cards import RANK_OF, UNKNOWN, Card
from dealerbox.games.format import BaseStep, ChanceOutcome, ChanceStep, Game, Part

P = TypeVar("P", bound=Part)

_ACE = 14


def narrowed(
    parts: Iterable[P], chosen: Collection[str], still_open: Collection[str] = ()
) -> tuple[P, ...]:
    """The parts that may still apply, each with only what is `still_open` of its condition."""
    kept = []
    for part in parts:
        if not part.conditional:
            kept.append(part)
            continue
        when, unless = part.when.split(), part.unless.split()
        met = not when or any(name in chosen for name in when)
        awaited = [] if met else [name for name in when if name in still_open]
        if (met or awaited) and not any(name in chosen for name in unless):
            feared = [name for name in unless if name in still_open]
            kept.append(replace(part, when=" ".join(awaited), unless=" ".join(feared)))
    return tuple(kept)


def chance_steps(steps: Iterable[BaseStep]) -> list[ChanceStep]:
    return [step for step in steps if isinstance(step, ChanceStep)]


def outcome_names(steps: Iterable[BaseStep]) -> list[str]:
    return [outcome.name for step in chance_steps(steps) for outcome in step.outcomes]


def open_outcomes(game: Game, settled: Collection[str]) -> list[str]:
    """The outcomes of those steps that have yet to come out as one of `settled`."""
    return outcome_names(
        step
        for step in chance_steps(game.steps)
        if not any(outcome.name in settled for outcome in step.outcomes)
    )


def with_outcomes(game: Game, settled: Collection[str]) -> Game:
    """The game as it is played once these outcomes are known."""
    still_open = open_outcomes(game, settled)
    return replace(
        game,
        steps=narrowed(game.steps, settled, still_open),
        shares=narrowed(game.shares, settled, still_open),
        out=narrowed(game.out, settled, still_open),
    )


def every_way(game: Game) -> Iterator[tuple[str, ...]]:
    """Each set of outcomes that a whole hand can have. With no chance, it is the empty set."""
    ways: list[tuple[str, ...]] = [()]
    for step in chance_steps(game.steps):
        ways = [(*way, outcome.name) for way in ways for outcome in step.outcomes]
    return iter(ways)


def possible_results(step: ChanceStep) -> list[tuple[int, ...]]:
    """All that the dice or the cards can show. Each is one number, or a set of board cards."""
    if step.by == "lowest":
        cards = sorted(step.cards)
        return [tied for size in range(len(cards)) for tied in combinations(cards, size + 1)]
    numbers = {"die": range(1, 7), "dice": range(2, 13), "reds": range(len(step.cards) + 1)}
    return [(number,) for number in numbers[step.by]]


def results_of(step: ChanceStep, outcome: ChanceOutcome) -> list[tuple[int, ...]]:
    """Those of `possible_results` that give this outcome."""
    if step.by == "lowest":
        return [tuple(sorted(outcome.on))]
    return [(number,) for number in outcome.on]


def read_from_board(step: ChanceStep, board: tuple[Card, ...]) -> ChanceOutcome | None:
    """None if it takes dice, or a card that has not been entered. A joker is a black ace here."""
    cards = {n: board[n - 1] if n <= len(board) else UNKNOWN for n in sorted(step.cards)}
    if step.rolled or UNKNOWN in cards.values():
        return None
    if step.by == "reds":
        result: tuple[int, ...] = (len([card for card in cards.values() if card[1] in "dh"]),)
    else:
        ranks = {number: RANK_OF.get(card, _ACE) for number, card in cards.items()}
        result = tuple(number for number, rank in ranks.items() if rank == min(ranks.values()))
    return next(outcome for outcome in step.outcomes if result in results_of(step, outcome))

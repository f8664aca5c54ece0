"""Whether a game's steps of chance always come out one way, and in time for what needs them."""

from math import prod

from dealerbox.games.conditions import chance_steps, outcome_names, possible_results, results_of
from dealerbox.games.format import ChanceStep, Game, Part
from dealerbox.refusal import Refusal


def ways_to_come_out(game: Game) -> int:
    return prod(len(step.outcomes) for step in chance_steps(game.steps))


def check_chance(game: Game) -> None:
    names = outcome_names(game.steps)
    for name in names:
        if names.count(name) > 1 or name in game.options:
            raise Refusal(f"The outcome {name!r} has the name of another outcome, or of an option.")
    for part in (*game.on, *game.wilds, *game.wagers, *chance_steps(game.steps)):
        if _names_in(part) & set(names):
            raise Refusal("Only shares, `out` and steps other than chance may name an outcome.")
    for number, step in enumerate(game.steps, 1):
        problem = _outcomes_problem(step) if isinstance(step, ChanceStep) else ""
        if early := _names_in(step) & set(outcome_names(game.steps[number:])):
            problem = f"depends on {min(early)!r}, which is settled only after it"
        if problem:
            raise Refusal(f"Step {number} of {game.name} {problem}.")


def _names_in(part: Part) -> set[str]:
    return {*part.when.split(), *part.unless.split()}


def _outcomes_problem(step: ChanceStep) -> str:
    if step.rolled and step.cards:
        return "is settled by dice, so it takes no `cards`"
    if not step.rolled and (not step.cards or len(set(step.cards)) < len(step.cards)):
        return "must list the board `cards` that settle it, and none of them twice"
    given = [result for outcome in step.outcomes for result in results_of(step, outcome)]
    possible = possible_results(step)
    for result in (*possible, *given):
        if result not in possible:
            return f"has an outcome on {list(result)}, which cannot happen"
        if given.count(result) != 1:
            return f"needs exactly one outcome on {list(result)}"
    return ""

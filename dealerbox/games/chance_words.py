"""Steps of chance, and the conditions that hang on them, in words."""

from collections.abc import Sequence

from dealerbox.games.conditions import chance_steps
from dealerbox.games.format import ChanceOutcome, ChanceStep, Game, Part
from dealerbox.words import listed


def numbers_words(numbers: Sequence[int], joiner: str = "or") -> str:
    """ "4", "1 or 6", "1 to 3"."""
    ordered = sorted(numbers)
    if len(ordered) > 2 and ordered[-1] - ordered[0] == len(ordered) - 1:
        return f"{ordered[0]} to {ordered[-1]}"
    return listed(map(str, ordered), joiner)


def board_cards_words(numbers: Sequence[int]) -> str:
    return f"board card{'s' if len(numbers) > 1 else ''} {numbers_words(numbers, 'and')}"


def chance_words(step: ChanceStep) -> str:
    if step.rolled:
        return "Roll a die." if step.by == "die" else "Roll two dice."
    cards = board_cards_words(step.cards)
    if step.by == "reds":
        return f"Count the red cards among {cards}."
    return f"Find the lowest of {cards}; aces are high."


def condition_words(part: Part, game: Game) -> str:
    """Such as "on a roll of 1 to 3". Empty for a part that always applies."""
    outcomes = {
        outcome.name: _outcome_words(step, outcome)
        for step in chance_steps(game.steps)
        for outcome in step.outcomes
    }

    def any_of(names: str) -> str:
        return ", or ".join(dict.fromkeys(outcomes[name] for name in names.split()))

    clauses = [any_of(part.when)] if part.when else []
    if part.unless:
        clauses.append(f"except {any_of(part.unless)}")
    return ", ".join(clauses)


def _outcome_words(step: ChanceStep, outcome: ChanceOutcome) -> str:
    if step.rolled:
        return f"on a roll of {numbers_words(outcome.on)}"
    if step.by == "reds":
        return f"with {numbers_words(outcome.on)} red"
    if len(outcome.on) == 1:
        return f"if card {outcome.on[0]} is lowest"
    return f"if {numbers_words(outcome.on, 'and')} tie for lowest"

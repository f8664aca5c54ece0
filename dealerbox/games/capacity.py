"""How many players a deck can serve. The bank is not counted among them, whoever it is."""

from dealerbox.games.format import BetStep, DealStep, Game, HandsStep
from dealerbox.games.house_rules import Rules
from dealerbox.refusal import Refusal


def cards_needed(game: Game, rules: Rules, players: int) -> int:
    """Cards used if nobody folds. Draws are left out, because discards can be shuffled back."""
    needed, burn = 0, False
    for step in game.steps:
        if isinstance(step, BetStep):
            burn = rules.burn
        elif isinstance(step, DealStep) and step.shared_if_short:
            needed += 1  # its burn can come from the earlier ones
        elif isinstance(step, DealStep):
            needed += burn + len(step.faces) * players + step.board
            needed += len(step.bank) if isinstance(step, HandsStep) else 0
            burn = False
    return needed


def most_players(game: Game, rules: Rules) -> int:
    counts = range(game.most_players, 0, -1)
    return next((n for n in counts if cards_needed(game, rules, n) <= game.deck_size), 0)


def check_players(game: Game, rules: Rules, players: int) -> None:
    """Refuse, before any card is dealt, a game that this many cannot play."""
    if players < 2 - game.banked:
        raise Refusal("A hand needs at least two players with chips.")
    needed = cards_needed(game, rules, players)
    if needed > game.deck_size:
        raise Refusal(
            f"{game.name} needs {needed} cards for {players} players, and the deck has "
            f"{game.deck_size}. At most {most_players(game, rules)} can play."
        )
    if players > game.most_players:
        raise Refusal(f"{game.name} is for at most {game.most_players} players, not {players}.")

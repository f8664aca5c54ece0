"""How many players a deck can serve. The bank is not counted, even when a player is the bank."""

from dealerbox.games.conditions import every_way, narrowed
from dealerbox.games.format import BetStep, DealStep, Game, HandsStep, Step
from dealerbox.games.house_rules import Rules
from dealerbox.refusal import Refusal


def cards_needed(game: Game, rules: Rules, players: int) -> int:
    """Cards used if nobody folds. Draws are left out, because discards can be shuffled back."""
    if not any(step.conditional for step in game.steps):
        return _cards_dealt(game, game.steps, rules, players)
    return max(
        _cards_dealt(game, narrowed(game.steps, way), rules, players) for way in every_way(game)
    )


def _cards_dealt(game: Game, steps: tuple[Step, ...], rules: Rules, players: int) -> int:
    needed = 0
    burn_next = False  # the top card is thrown away before the first deal after each betting round
    for step in steps:
        if isinstance(step, BetStep):
            burn_next = rules.burn and game.boards == 1  # several boards may use the burnt cards
        elif isinstance(step, DealStep) and step.shared_if_short:
            needed += 1  # one shared card will do, and a card burnt earlier can be burnt again
        elif isinstance(step, DealStep):
            needed += len(step.faces) * players + step.board * game.boards
            if isinstance(step, HandsStep):
                needed += len(step.bank)
            if burn_next:
                needed += 1
            burn_next = False
    return needed


def most_players(game: Game, rules: Rules) -> int:
    counts = range(game.most_players, 0, -1)
    return next((n for n in counts if cards_needed(game, rules, n) <= game.deck_size), 0)


def check_players(game: Game, rules: Rules, players: int) -> None:
    """Refuse, before any card is dealt, a game that this many cannot play."""
    fewest = 1 if game.banked else 2
    if players < fewest:
        raise Refusal("A hand needs at least two players with chips.")
    needed = cards_needed(game, rules, players)
    if needed > game.deck_size:
        raise Refusal(
            f"{game.name} needs {needed} cards for {players} players, and the deck has "
            f"{game.deck_size}. At most {most_players(game, rules)} can play."
        )
    if players > game.most_players:
        raise Refusal(f"{game.name} is for at most {game.most_players} players, not {players}.")

"""What a called game and its stakes are known as."""

from dealerbox.games.format import Game
from dealerbox.games.stakes import Stakes
from dealerbox.hand.setup import Setup


def title(setup: Setup) -> str:
    """ "Seven-card stud 20/40"."""
    return f"{setup.game.name} {stakes_words(setup.game, setup.stakes)}"


def stakes_words(game: Game, stakes: Stakes) -> str:
    pattern, amounts = _stakes_pattern(game, stakes)
    return pattern.format(*map(stakes.currency.text, amounts))


def amounts_in_title(setup: Setup) -> tuple[int, ...]:
    return _stakes_pattern(setup.game, setup.stakes)[1]


def _stakes_pattern(game: Game, stakes: Stakes) -> tuple[str, tuple[int, ...]]:
    """The words with a gap for each sum of money, and those sums."""
    if game.banked:
        return "from {}", (stakes.least_stake,)
    if game.forced != "blinds" and not game.has_betting:
        return "ante {}", (stakes.ante,)
    if game.limit in ("fixed", "spread"):
        return "{}/{}" if game.limit == "fixed" else "{} to {}", (stakes.small_bet, stakes.big_bet)
    if game.forced == "blinds":
        return game.limit + " limit {}/{}", (stakes.small_blind, stakes.big_blind)
    return f"{game.limit} limit", ()

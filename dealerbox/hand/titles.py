"""What a called game and its stakes are known as."""

from dealerbox.games.format import Game
from dealerbox.games.stakes import Stakes
from dealerbox.hand.setup import Setup


def title(setup: Setup) -> str:
    """ "Seven-card stud 20/40"."""
    return f"{setup.game.name} {stakes_words(setup.game, setup.stakes)}"


def stakes_words(game: Game, stakes: Stakes) -> str:
    money = stakes.currency.text
    if game.banked:
        return f"from {money(stakes.least_stake)}"
    if game.forced != "blinds" and not game.has_betting:
        return f"ante {money(stakes.ante)}"
    if game.limit in ("fixed", "spread"):
        between = "/" if game.limit == "fixed" else " to "
        return f"{money(stakes.small_bet)}{between}{money(stakes.big_bet)}"
    if game.forced == "blinds":
        return f"{game.limit} limit {money(stakes.small_blind)}/{money(stakes.big_blind)}"
    return f"{game.limit} limit"

"""Kill pots: after one player's run of wins, the next hand is played for higher limits.

They apply to fixed-limit games with blinds. A player "has the kill" after winning two whole pots in
a row or, where the pot is split high and low, after taking all of a large one. The bets then
double, or in a half kill go up by half. The killer posts one of the new small bets, and acts in
turn. A killer who wins again keeps the kill.
"""

from msgspec.structs import replace

from dealerbox.evening.state import Evening
from dealerbox.games.format import Game
from dealerbox.games.stakes import Stakes
from dealerbox.hand.result import Result
from dealerbox.hand.setup import Setup

WINS_TO_KILL = 2
LARGE_POT_IN_BIG_BETS = 5


def applies(evening: Evening, game: Game) -> bool:
    """`game` is as it will be played, with its limit settled."""
    return evening.extras.kill != "off" and game.limit == "fixed" and game.forced == "blinds"


def killer(evening: Evening) -> str:
    """The name of whoever has the kill, or empty."""
    names = [g.name for g in evening.guests if g.wins_running >= WINS_TO_KILL and g.ready]
    return names[0] if names else ""


def raised(evening: Evening) -> Stakes:
    """A half kill is rounded up to whole chips."""
    stakes = evening.stakes

    def bet(usual: int) -> int:
        if evening.extras.kill == "full":
            return 2 * usual
        half_again = usual + -(-usual // 2)
        return half_again + -half_again % stakes.chip

    return replace(stakes, small_bet=bet(stakes.small_bet), big_bet=bet(stakes.big_bet))


def with_kill(evening: Evening, setup: Setup) -> Setup:
    names = [player.name for player in setup.players]
    if not applies(evening, setup.game) or killer(evening) not in names:
        return setup
    seat, stakes = names.index(killer(evening)), raised(evening)
    players = list(setup.players)
    players[seat] = replace(players[seat], post=stakes.small_bet)
    return replace(setup, stakes=stakes, players=tuple(players), killer=seat)


def after_hand(evening: Evening, setup: Setup, result: Result) -> Evening:
    """A hand of some other kind of game leaves a run of wins as it was."""
    if not applies(evening, setup.game):
        return evening
    winners = [player.name for player, won in zip(setup.players, result.won, strict=True) if won]
    winner = winners[0] if len(winners) == 1 else ""
    guests = [
        replace(
            g, wins_running=_run(evening, g.wins_running, setup, result) if g.name == winner else 0
        )
        for g in evening.guests
    ]
    return replace(evening, guests=tuple(guests))


def _run(evening: Evening, before: int, setup: Setup, result: Result) -> int:
    if len(setup.game.shares) == 1:
        return min(before + 1, WINS_TO_KILL)
    large = sum(result.won) >= LARGE_POT_IN_BIG_BETS * evening.stakes.big_bet
    return WINS_TO_KILL if large else 0

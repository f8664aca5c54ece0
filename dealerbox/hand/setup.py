"""All that is fixed before the first card: the game, the rules, the stakes and who posts what."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.games.call import DEALER_BANKS, GameCall, resolve
from dealerbox.games.capacity import check_players
from dealerbox.games.format import Game
from dealerbox.games.house_rules import Rules
from dealerbox.games.stakes import Stakes
from dealerbox.games.validation import check_steps
from dealerbox.money import MOST_MONEY
from dealerbox.refusal import Refusal

HOUSE = "The house"


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    chair: int  # where at the table, from 1: the number in the sensors' zones
    stack: int
    ante: int = 0
    blind: int = 0  # or straddle: the biggest acts last
    post: int = 0  # a live post that does not change who starts
    dead: int = 0  # a missed small blind
    credit: int = 0  # how much of the stack is only the right to pull from the pot
    last_stake: int = 0  # against the bank, to be offered again
    last_side: int = 0


class Setup(Struct, frozen=True, omit_defaults=True):
    game: Game
    rules: Rules
    stakes: Stakes
    players: tuple[Player, ...]  # clockwise from the dealer's left, so the button is last
    carried: int = 0  # left in the middle by the last deal
    trim_antes: bool = True  # a player all-in for part of the ante wins only that part from each
    missing_blind: int = 0  # a dead small blind, which still counts toward the pot limit


def set_up(
    game: Game,
    call: GameCall,
    rules: Rules,
    stakes: Stakes,
    players: Sequence[Player],
    *,
    carried: int = 0,
    small_blind_dead: bool = False,
    jackpots: Mapping[str, int] | None = None,
) -> Setup:
    """Resolve a call and give the players their forced bets, or refuse it with the reason.

    With `small_blind_dead`, the first player is the big blind.
    """
    stakes.check()
    if stakes.limit != "game":
        game = replace(game, limit=stakes.limit)
    game = resolve(game, call, rules)
    check_steps(game)
    if game.banked:
        if carried:
            raise Refusal("A pot is carried over. Play poker for it, or share it out first.")
        return _against_the_bank(game, call, rules, stakes, players, jackpots or {})
    check_players(game, rules, len(players))
    count = len(players)
    dead = small_blind_dead and game.forced == "blinds" and count > 2
    blinds = _blinds(game, call, rules, stakes, count, dead)
    antes = [stakes.ante * (game.forced == "antes")] * count
    if call.big_blind_ante:
        antes = [0] * count
        antes[max(s for s in range(count) if blinds[s] == stakes.big_blind)] = stakes.big_blind
    if carried and not rules.re_ante:
        antes = [0] * count
    posted = tuple(
        replace(player, ante=ante, blind=blind)
        if game.forced == "blinds" and not blind
        else replace(player, ante=ante, blind=blind, post=0, dead=0)
        for player, ante, blind in zip(players, antes, blinds, strict=True)
    )
    missing = stakes.small_blind * dead
    return Setup(game, rules, stakes, posted, carried, not call.big_blind_ante, missing)


def check_setup(setup: Setup) -> None:
    """Refuse a set-up from a file, if `set_up` could not have made it."""
    setup.stakes.check()
    check_steps(setup.game)
    not_playing = setup.game.banked + bool(setup.game.jackpot)
    check_players(setup.game, setup.rules, len(setup.players) - not_playing)
    forced = [
        min(p.ante, p.blind, p.post, p.dead, p.stack - (p.name != setup.game.jackpot))
        for p in setup.players
    ]
    if min(*forced, setup.carried, setup.missing_blind) < 0:
        raise Refusal("Every stack must be more than nothing, and no forced bet less than nothing.")


def banker(call: GameCall, names: Sequence[str]) -> int | None:
    """Which of these players, the dealer last, is the bank. None is the house."""
    if call.bank in names:
        return names.index(call.bank)
    if call.bank == DEALER_BANKS and names:
        return len(names) - 1
    if call.bank not in ("", HOUSE):
        raise Refusal(f"{call.bank} is not in this hand, so cannot be the bank. Choose another.")
    return None


def _against_the_bank(
    game: Game,
    call: GameCall,
    rules: Rules,
    stakes: Stakes,
    players: Sequence[Player],
    jackpots: Mapping[str, int],
) -> Setup:
    """The players from the dealer's left, any jackpot, and the bank. Nobody bets on credit."""
    seats = [replace(p, stack=p.stack - p.credit, credit=0, post=0, dead=0) for p in players]
    bank, at = Player(HOUSE, 0, MOST_MONEY), banker(call, [player.name for player in players])
    if at is not None:
        bank = seats.pop(at)
    check_players(game, rules, len(seats))
    needed = stakes.least_stake * (game.spots + game.raised)
    if all(player.stack < needed for player in seats):
        raise Refusal(f"Nobody has the {stakes.currency.text(needed)} that {game.name} needs.")
    jackpot = [Player(game.jackpot, 0, jackpots.get(game.jackpot, 0))] * bool(game.jackpot)
    rules = replace(rules, players_speak=False, bug_ranks="A")  # the odds assume these
    return Setup(game, rules, stakes, (*seats, *jackpot, bank))


def _blinds(
    game: Game, call: GameCall, rules: Rules, stakes: Stakes, count: int, small_dead: bool
) -> list[int]:
    if game.forced != "blinds":
        if call.straddle or call.big_blind_ante:
            raise Refusal("A straddle or a big-blind ante needs blinds: call blinds too.")
        return [0] * (count - 1) + [stakes.small_blind * (game.forced == "dealer")]
    if count == 2:
        if call.straddle:
            raise Refusal("A straddle needs at least three players.")
        return [stakes.big_blind, stakes.small_blind]  # the button posts the small blind
    posted = [stakes.small_blind] * (not small_dead) + [stakes.big_blind]
    posted += [2 * stakes.big_blind] * call.straddle
    posted += [0] * (count - len(posted))
    return posted if rules.blinds_from == "left" else posted[2:] + posted[:2]

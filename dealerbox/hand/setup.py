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
    """Whoever has a seat in a hand: a person, or the house when it is the bank."""

    name: str
    chair: int  # where at the table, from 1, as in the sensors' zones; 0 for the house
    stack: int
    ante: int = 0
    blind: int = 0  # or straddle: the biggest acts last
    post: int = 0  # a blind paid in order to join the game: a bet, but it does not say who starts
    dead: int = 0  # a missed small blind, which goes to the pot and is not a bet
    credit: int = 0  # how much of the stack is not chips, but the right to borrow from the pot
    last_stake: int = 0  # against the bank, to be offered again
    last_side: int = 0


class Setup(Struct, frozen=True, omit_defaults=True):
    game: Game  # with the dealer's call already applied
    rules: Rules
    stakes: Stakes
    players: tuple[Player, ...]  # clockwise from the dealer's left; the dealer or the bank is last
    carried: int = 0  # left in the middle by the last deal
    trim_antes: bool = True  # a player all-in for part of the ante wins only that part from each
    missing_blind: int = 0  # a small blind that nobody posts, which the pot limit still counts
    jackpot: int = 0  # against the bank: what the game's jackpot holds before the side bets go in
    bounty: int = 0  # what each player pays to one who wins with a seven and a deuce
    killer: int | None = None  # in a kill pot, the seat whose wins have raised the stakes
    tournament_level: int = 0  # from 1, in a hand that is played for tournament chips, not money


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

    With `small_blind_dead`, nobody posts the small blind, and the first player is the big blind.
    """
    if call.bomb_pot:
        stakes = replace(stakes, ante=call.bomb_ante or usual_bomb_ante(stakes))
    stakes.check()
    if stakes.limit != "game":
        game = replace(game, limit=stakes.limit)
    game = resolve(game, call, rules)
    check_steps(game)
    plain = Setup(game, rules, stakes, tuple(players), carried)
    if game.banked:
        return _against_the_bank(plain, call, jackpots or {})
    return _for_poker(plain, call, small_blind_dead=small_blind_dead)


def usual_bomb_ante(stakes: Stakes) -> int:
    return 2 * (stakes.big_blind or stakes.min_bet)


def check_setup(setup: Setup) -> None:
    """Refuse a set-up from a file, if `set_up` could not have made it."""
    game = setup.game
    setup.stakes.check()
    check_steps(game)
    check_who_plays(setup)
    forced = [min(p.ante, p.blind, p.post, p.dead) for p in setup.players]
    broke = any(player.stack <= 0 for player in setup.players)
    if broke or min(*forced, setup.carried, setup.missing_blind, setup.jackpot, setup.bounty) < 0:
        raise Refusal("Every stack must be more than nothing, and no forced bet less than nothing.")
    if setup.killer is not None and not 0 <= setup.killer < len(setup.players):
        raise Refusal("The killer of a kill pot must be one of its players.")


def check_who_plays(setup: Setup) -> None:
    """Refuse too few players or too many, or a game against the bank that nobody can afford."""
    game, stakes = setup.game, setup.stakes
    if not game.banked:
        check_players(game, setup.rules, len(setup.players))
        return
    against_the_bank = setup.players[:-1]
    check_players(game, setup.rules, len(against_the_bank))
    needed = stakes.least_stake * game.most_bets
    if all(player.stack < needed for player in against_the_bank):
        raise Refusal(f"Nobody has the {stakes.currency.text(needed)} that {game.name} needs.")


def banker(call: GameCall, names: Sequence[str]) -> int | None:
    """Which of these players, the dealer last, is the bank. None is the house."""
    if call.bank in names:
        return names.index(call.bank)
    if call.bank == DEALER_BANKS and names:
        return len(names) - 1
    if call.bank not in ("", HOUSE):
        raise Refusal(f"{call.bank} is not in this hand, so cannot be the bank. Choose another.")
    return None


def _against_the_bank(plain: Setup, call: GameCall, jackpots: Mapping[str, int]) -> Setup:
    """The players from the dealer's left, and then the bank. Nobody bets on credit."""
    game, rules, stakes, players = plain.game, plain.rules, plain.stakes, plain.players
    if plain.carried:
        raise Refusal("A pot is carried over. Play poker for it, or share it out first.")
    seats = [replace(p, stack=p.stack - p.credit, credit=0, post=0, dead=0) for p in players]
    bank, at = Player(HOUSE, 0, MOST_MONEY), banker(call, [player.name for player in players])
    if at is not None:
        bank = seats.pop(at)
    rules = replace(rules, players_speak=False, bug_ranks="A")  # the odds assume these
    setup = Setup(game, rules, stakes, (*seats, bank), jackpot=jackpots.get(game.jackpot, 0))
    check_who_plays(setup)
    return setup


def _for_poker(plain: Setup, call: GameCall, *, small_blind_dead: bool) -> Setup:
    """Give each player their ante and blind."""
    game, rules, stakes, count = plain.game, plain.rules, plain.stakes, len(plain.players)
    check_players(game, rules, count)
    small_dead = small_blind_dead and game.forced == "blinds" and count > 2
    blinds = _blinds(game, call, rules, stakes, count, small_dead)
    antes = [stakes.ante if game.forced == "antes" else 0] * count
    if call.big_blind_ante:
        antes = [0] * count
        antes[max(s for s in range(count) if blinds[s] == stakes.big_blind)] = stakes.big_blind
    if plain.carried and not rules.re_ante:
        antes = [0] * count
    posted = tuple(
        replace(player, ante=ante, blind=blind)
        if game.forced == "blinds" and not blind
        else replace(player, ante=ante, blind=blind, post=0, dead=0)
        for player, ante, blind in zip(plain.players, antes, blinds, strict=True)
    )
    missing = stakes.small_blind if small_dead else 0
    return replace(plain, players=posted, trim_antes=not call.big_blind_ante, missing_blind=missing)


def _blinds(
    game: Game, call: GameCall, rules: Rules, stakes: Stakes, count: int, small_dead: bool
) -> list[int]:
    if game.forced != "blinds":
        if call.straddle or call.big_blind_ante:
            raise Refusal("A straddle or a big-blind ante needs blinds: call blinds too.")
        return [0] * (count - 1) + [stakes.small_blind if game.forced == "dealer" else 0]
    if count == 2:
        if call.straddle:
            raise Refusal("A straddle needs at least three players.")
        return [stakes.big_blind, stakes.small_blind]  # the button posts the small blind
    posted = [stakes.big_blind] if small_dead else [stakes.small_blind, stakes.big_blind]
    if call.straddle:
        posted.append(2 * stakes.big_blind)
    posted += [0] * (count - len(posted))
    return posted if rules.blinds_from == "left" else posted[2:] + posted[:2]

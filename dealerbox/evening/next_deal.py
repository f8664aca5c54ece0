"""Before a hand: who is dealt in and in what order, who posts, who shuffles and who cuts."""

from collections.abc import Collection, Mapping

from msgspec import Struct

from dealerbox.evening.events import Begin
from dealerbox.evening.state import Evening, Guest
from dealerbox.games.call import GameCall, resolve
from dealerbox.games.capacity import most_players
from dealerbox.games.format import Game
from dealerbox.hand.setup import Player, banker, set_up
from dealerbox.refusal import Refusal
from dealerbox.seating.rotation import (
    Blinds,
    behind_the_button,
    clockwise,
    dealing_order,
    next_blinds,
)
from dealerbox.words import counted, listed


class Briefing(Struct, frozen=True):
    dealer: str
    cutter: str
    jokers: int | None  # None until the game is called
    lines: tuple[str, ...]


def next_hand(
    evening: Evening, game: Game, call: GameCall, *, sitting_out: Collection[str] = ()
) -> Begin:
    """The event that starts the next hand. Those in `sitting_out` miss this one hand only."""
    check_may_deal(evening, call)
    players = _dealt_in(evening, game, call, sitting_out)
    order, blinds = _order(evening, players)
    seated = evening.seated
    setup = set_up(
        game,
        call,
        evening.rules,
        evening.stakes,
        [_player(evening, seated[chair], chair) for chair in order],
        carried=evening.carry,
        small_blind_dead=blinds is not None and blinds.small not in players,
        jackpots=dict(evening.jackpots),
    )
    return Begin(call, setup)


def surplus(evening: Evening, game: Game, call: GameCall) -> tuple[str, ...]:
    """Who would sit out for the deck to serve: the dealer, then those on the dealer's right."""
    players = _dealt_in(evening, game, call, ())
    room = most_players(resolve(game, call, evening.rules), evening.rules)
    order, _ = _order(evening, players)
    if game.banked and (at := banker(call, [players[chair] for chair in order])) is not None:
        del order[at]
    return tuple(players[chair] for chair in reversed(order[room:])) if room > 1 else ()


def check_may_deal(evening: Evening, call: GameCall) -> None:
    if evening.closed:
        raise Refusal("The evening is closed. Start a new one to play on.")
    if evening.live:
        raise Refusal("A hand is being played. Finish it first.")
    if evening.must_call not in (None, call):
        reason = "A pot is carried over" if evening.carry else "The hand is being dealt again"
        raise Refusal(f"{reason}, so the game stays the same unless the table agrees to change it.")


def blinds_for(evening: Evening, players: Mapping[int, str]) -> Blinds | None:
    dealer = evening.dealer
    if not evening.dead_button or dealer is None or len(players) < 2:
        return None
    return next_blinds(players, dealer, evening.blinds, evening.last_big)


def _order(evening: Evening, players: Mapping[int, str]) -> tuple[list[int], Blinds | None]:
    if blinds := blinds_for(evening, players):
        return dealing_order(players, blinds), blinds
    return clockwise(players, (evening.dealer or 0) + 1), None


def _dealt_in(
    evening: Evening, game: Game | None, call: GameCall | None, sitting_out: Collection[str]
) -> dict[int, str]:
    ready, out = evening.ready, {evening.at_table(name).name for name in sitting_out}
    late = behind_the_button(ready, evening.blinds)
    players = {c: name for c, name in ready.items() if c not in late and name not in out}
    blinds = blinds_for(evening, players)
    if not (blinds and game and call and (call.forced or game.forced) == "blinds"):
        return players
    seated = evening.seated
    posting = {c: n for c, n in players.items() if c == blinds.big or not seated[c].waits_for_big}
    return posting if len(posting) > 1 else players


def _player(evening: Evening, guest: Guest, chair: int) -> Player:
    stakes = evening.stakes
    credit = guest.pocket - guest.pocket % stakes.chip if evening.rules.short_stack == "pull" else 0
    return Player(
        guest.name,
        chair,
        guest.chips + credit,
        post=stakes.big_blind * guest.owes_big,
        dead=stakes.small_blind * guest.owes_small,
        credit=credit,
        last_stake=guest.last_stake,
        last_side=guest.last_side,
    )


def briefing(evening: Evening, game: Game | None = None, call: GameCall | None = None) -> Briefing:
    """What to show before a deal. Once a game is called, it covers jokers and posts too."""
    dealer, players = evening.dealer, _dealt_in(evening, game, call, ())
    if dealer is None or len(players) < 2:
        return Briefing("", "", None, ("A hand needs at least two players with chips.",))
    seated = evening.seated
    name = seated[dealer].name
    cutter = players[clockwise(players, dealer)[-1]]
    lines = [f"{name} shuffles and deals.", f"{cutter} cuts."]
    jokers = None
    if game and call:
        played = resolve(game, call, evening.rules)
        jokers = played.jokers
        lines.append(_jokers(evening.jokers_in, jokers))
        lines += _posts(evening, players) if played.forced == "blinds" else []
    lines += _left_out(evening, players)
    if evening.carry:
        lines.append(f"{evening.money(evening.carry)} is carried over.")
    return Briefing(name, cutter, jokers, tuple(filter(None, [*lines, countdown(evening)])))


def countdown(evening: Evening) -> str:
    """Where the last orbit stands; empty until it is called."""
    if evening.hands_left is None:
        return ""
    if evening.hands_left:
        return f"Last orbit: {counted(evening.hands_left, 'hand')} to go."
    if evening.carry:
        return "The last orbit is over. Play for the carried pot, or share it out."
    return "The last orbit is over."


def _jokers(before: int, now: int) -> str:
    if now == before:
        return f"The deck keeps its {counted(now, 'joker')}." if now else "No jokers."
    if now > before:
        return f"Put {counted(now - before, 'joker')} in."
    return f"Take {counted(before - now, 'joker')} out."


def _posts(evening: Evening, players: Mapping[int, str]) -> list[str]:
    order, blinds = _order(evening, players)
    if blinds is None:
        return []
    lines = ["There is no small blind."] * (blinds.small not in players)
    for chair in order:
        player = _player(evening, evening.seated[chair], chair)
        parts = [f"{evening.money(player.post)} live"] * bool(player.post)
        parts += [f"{evening.money(player.dead)} dead"] * bool(player.dead)
        if parts and chair not in (blinds.small, blinds.big):
            lines.append(f"{player.name} posts {listed(parts)} to come in.")
    return lines


def _left_out(evening: Evening, players: Mapping[int, str]) -> list[str]:
    late = behind_the_button(evening.ready, evening.blinds)

    def reason(chair: int, guest: Guest) -> str:
        if guest.sitting_out:
            return "is sitting out"
        if not guest.chips:
            return "has no chips"
        return "waits for the button to pass" if chair in late else "waits for the big blind"

    return [f"{g.name} {reason(c, g)}." for c, g in evening.seated.items() if c not in players]

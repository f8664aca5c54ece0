"""What the table is told before a deal: who shuffles, cuts, posts and is left out."""

from msgspec import Struct

from dealerbox.evening.extras.agreements import news, reminders
from dealerbox.evening.next_deal import lineup_for, missed_blinds
from dealerbox.evening.state import Evening
from dealerbox.games.call import GameCall, resolve
from dealerbox.games.format import Game
from dealerbox.seating.lineup import Absence, Lineup
from dealerbox.words import counted, listed

_ABSENCES: dict[Absence, str] = {
    "sitting_out": "is sitting out",
    "cannot_play": "has no chips",
    "behind_the_button": "waits for the button to pass",
    "waits_for_big": "waits for the big blind",
}


class Briefing(Struct, frozen=True):
    dealer: str  # empty if there are too few players for a hand
    cutter: str
    jokers: int | None  # how many the deck needs; None until the game is called
    lines: tuple[str, ...]


def briefing(evening: Evening, game: Game | None = None, call: GameCall | None = None) -> Briefing:
    """What to show before a deal. Once a game is called, it covers jokers and posts too."""
    lineup = lineup_for(evening, game, call)
    dealer, cutter = lineup.dealer, lineup.cutter
    if dealer is None or cutter is None:
        return Briefing("", "", None, ("A hand needs at least two players with chips.",))
    lines = [f"{each.text}." for each in news(evening)]
    lines += [f"{dealer.name} shuffles and deals.", f"{cutter.name} cuts."]
    jokers = None
    if game and call:
        played = resolve(game, call, evening.rules)
        jokers = played.jokers
        lines.append(_jokers(evening.jokers_in, jokers))
        if played.forced == "blinds":
            lines += _posts(evening, lineup)
    lines += [f"{name} {_ABSENCES[absence]}." for name, absence in lineup.left_out]
    if evening.carry:
        lines.append(f"{evening.money(evening.carry)} is carried over.")
    if evening.hands_left is not None:
        lines.append(countdown(evening))
    return Briefing(dealer.name, cutter.name, jokers, (*lines, *reminders(evening)))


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


def _posts(evening: Evening, lineup: Lineup) -> list[str]:
    lines = ["There is no small blind."] if lineup.small_blind_dead else []
    for player in lineup.posting:
        live, dead = missed_blinds(player, evening.stakes)
        posts = ((live, "live"), (dead, "dead"))
        if parts := [f"{evening.money(amount)} {how}" for amount, how in posts if amount]:
            lines.append(f"{player.name} posts {listed(parts)} to come in.")
    return lines

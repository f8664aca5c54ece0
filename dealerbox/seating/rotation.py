"""Where the deal and the blinds go next. This knows chairs and nothing of money.

Under a dead button the big blind moves on one player every hand, and the rest follows from it.
It moves in games with antes too, unposted, because the dealer is known before the game is called.
"""

from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct

from dealerbox.games.format import MOST_SEATS


class Blinds(Struct, frozen=True):
    """Two chairs. The small blind's may be empty."""

    small: int
    big: int


def clockwise(chairs: Iterable[int], first: int) -> list[int]:
    """The chairs in order, starting at `first` or the next one after it."""
    return sorted(chairs, key=lambda chair: (chair - first) % MOST_SEATS)


def between(chair: int, after: int, before: int) -> bool:
    return 0 < (chair - after) % MOST_SEATS < (before - after) % MOST_SEATS


def behind_the_button(chairs: Collection[int], last: Blinds | None) -> list[int]:
    """Newcomers between the button and the small blind, who wait a hand for it to pass."""
    late = [chair for chair in chairs if last and between(chair, last.small, last.big)]
    return late if len(chairs) - len(late) > 2 else []


def next_blinds(
    players: Mapping[int, str], dealer: int, last: Blinds | None, last_big: str
) -> Blinds:
    """The blinds under a dead button, for two or more players."""
    order = clockwise(players, (last.big if last else dealer) + 1)
    if len(order) == 2:
        big, small = order[::-1] if players[order[0]] == last_big else order
        return Blinds(small, big)
    return Blinds(last.big, order[0]) if last else Blinds(order[0], order[1])


def dealing_order(chairs: Collection[int], blinds: Blinds) -> list[int]:
    """The button comes last. Heads-up, that is the small blind."""
    return clockwise(chairs, blinds.big if len(chairs) == 2 else blinds.small)


def dealer_chair(
    ready: Mapping[int, str], deal_at: int, last: Blinds | None, last_big: str
) -> int | None:
    """When the button is on an empty chair, the player before it deals again."""
    if len(ready) < 2:
        return next(iter(ready), None)
    first = clockwise(ready, deal_at)[0]
    if last is None and len(ready) > 2:
        return first
    late = behind_the_button(ready, last)
    players = {chair: name for chair, name in ready.items() if chair not in late}
    return dealing_order(players, next_blinds(players, first, last, last_big))[-1]

"""The arithmetic of going round the table: where the button and the blinds land next.

Under a dead button the big blind moves on one player every hand, and the rest follows from it.
It moves even in a game without blinds, where nobody posts it, because the next dealer must be
known before that dealer chooses the game.
"""

from collections.abc import Collection, Iterable, Mapping
from itertools import takewhile

from msgspec import Struct

from dealerbox.games.format import MOST_SEATS

CHAIRS = range(1, MOST_SEATS + 1)


class Blinds(Struct, frozen=True):
    """Where the blinds are in one hand. The journal stores this record."""

    small: int  # a chair, which may be empty
    big: int  # a chair, always of a player in the hand


def left_of(chair: int) -> int:
    return chair % MOST_SEATS + 1


def clockwise(chairs: Iterable[int], first: int) -> list[int]:
    """The chairs in order, starting at `first` or the next one after it."""
    return sorted(chairs, key=lambda chair: (chair - first) % MOST_SEATS)


def between(chair: int, after: int, before: int) -> bool:
    """Whether going clockwise from `after` passes `chair` before it reaches `before`."""
    return 0 < (chair - after) % MOST_SEATS < (before - after) % MOST_SEATS


def behind_the_button(
    chairs: Collection[int], last: Blinds | None, newcomers: Collection[int]
) -> list[int]:
    """Under a dead button, those who have come in on the next button or just after it.

    They would act last without having paid a blind, so they wait one hand for the button to pass.
    They do not wait if that would leave fewer than three players.
    """
    if last is None:
        return []
    late = [chair for chair in chairs if between(chair, last.small, last.big)]
    from_the_button_back = reversed(clockwise(set(chairs) - set(late), left_of(last.small)))
    late += takewhile(newcomers.__contains__, from_the_button_back)
    return late if len(chairs) - len(late) > 2 else []


def moving_button(
    ready: Mapping[int, str], deal_at: int, last_big: str, newcomers: Collection[int]
) -> int:
    """Who gets a moving button. It passes over a newcomer, or both blinds would be paid again."""
    order = clockwise(ready, deal_at)
    if not last_big or not newcomers:
        return order[0]
    if last_big in ready.values():
        # If only newcomers come before the last big blind, the nearest of them keeps it moving.
        order = list(takewhile(lambda chair: ready[chair] != last_big, order)) or order[:1]
    return next((chair for chair in order if chair not in newcomers), order[-1])


def next_blinds(
    players: Mapping[int, str], dealer: int, last: Blinds | None, last_big: str
) -> Blinds:
    """The blinds under a dead button, for two or more players.

    They follow on from the `last` blinds, or with none, start on the dealer's left.
    """
    order = clockwise(players, left_of(last.big if last else dealer))
    if len(order) == 2:
        first, second = order
        if players[first] == last_big:  # nobody has the big blind twice running
            return Blinds(small=first, big=second)
        return Blinds(small=second, big=first)
    if last:
        return Blinds(small=last.big, big=order[0])
    return Blinds(small=order[0], big=order[1])


def dealing_order(chairs: Collection[int], blinds: Blinds) -> list[int]:
    """The dealer comes last. With two players, the dealer is the small blind."""
    return clockwise(chairs, blinds.big if len(chairs) == 2 else blinds.small)


def dealer_chair(
    ready: Mapping[int, str],
    deal_at: int,
    last: Blinds | None,
    last_big: str,
    newcomers: Collection[int],
) -> int | None:
    """Who deals next. When the button is on an empty chair, the player before it deals again."""
    if len(ready) < 2:
        return next(iter(ready), None)
    if last is None and len(ready) > 2:
        return moving_button(ready, deal_at, last_big, newcomers)
    first = clockwise(ready, deal_at)[0]
    late = behind_the_button(ready, last, newcomers)
    players = {chair: name for chair, name in ready.items() if chair not in late}
    return dealing_order(players, next_blinds(players, first, last, last_big))[-1]

"""Whether a player's cards have been thrown away."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from dealerbox.games.format import DrawStep
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.log import CardPath
from dealerbox.sensing.observations import FOREVER, MUCK, Kept
from dealerbox.sensing.timings import TIMINGS


class Mucked(Struct, frozen=True):
    at: float
    last_at: float
    count: int  # how many of the cards were read; 0 for a press of the fold button
    sure: bool  # nothing says that the player still has a hand


def mucked(seen: Evidence, seat: int, since: float, until: float = FOREVER) -> Mucked | None:
    """Cards of this seat's that reached the muck between those times, or landed on the board."""
    if presses := [press for press in seen.presses(seat, since, "fold") if press.at < until]:
        return Mucked(presses[0].at, presses[0].at, 0, sure=True)
    held = seen.cards.held_by(seat)
    dumped = {p: at for p in held if since < (at := thrown_at(seen, p, held)) < until}
    times = list(dumped.values())
    if not times:
        return None
    chair = seen.place(seat)
    kept = any(each.chair == chair for each in seen.log.of(Kept, max(times)))
    more_came = any(path.dealt_at > max(times) and path.lying for path in held)
    may_be_the_stub = all(map(seen.cards.is_doubtful, dumped))
    return Mucked(min(times), max(times), len(times), not (kept or more_came or may_be_the_stub))


def thrown_at(seen: Evidence, path: CardPath, held: Sequence[CardPath]) -> float:
    """A discard may lie on the felt until the next sweep, and must not then seem to be a new one.

    If it lay at its seat and was replaced after it left, it was thrown away when it left.
    """
    if path.dumped_at is None:
        return FOREVER
    stays = path.stays_at_its_seat
    if not (stays and stays[-1].seconds > TIMINGS.lifted_at_once):
        return path.dumped_at
    draws = any(isinstance(step, DrawStep) for step in seen.hand.game.steps)
    replaced = any(stays[-1].left_at < other.seated_at < path.dumped_at for other in held)
    return stays[-1].left_at if draws and replaced else path.dumped_at


def bare_since(seen: Evidence, seat: int, until: float) -> float | None:
    """When the last went of the cards that had come to a seat by then, if it has up-cards.

    A player may pick up their down cards, but their up-cards lie there for as long as they play.
    So this is when they folded. It is infinite if a card is still there.
    """
    chair, paths = seen.place(seat), seen.cards.held_by(seat)
    stays = [stay for path in paths for stay in path.stays if stay.place == chair]
    stays = [stay for stay in stays if stay.came_at < until]
    had_cards = any(stay.seconds > TIMINGS.lifted_at_once for stay in stays)
    if not (seen.hand.seats[seat].up_cards and had_cards):
        return None
    return max(stay.left_at for stay in stays)


def has_no_hand(seen: Evidence, seat: int) -> bool:
    """Whether as many of its cards as the rules say it holds are in the muck, beyond discards."""
    held = seen.cards.held_by(seat)
    dealt = sum(len(mark.gives[seat]) for mark in seen.marks)
    discards = dealt - len(seen.hand.seats[seat].cards) - len(seen.hand.seats[seat].owed)
    dumped = [path for path in held if path.dumped_at is not None]
    return len(dumped) == len(held) > discards


def unowned_hands(seen: Evidence, since: float, until: float) -> list[float]:
    """When packets of cards reached the muck that no seat had been seen to hold."""
    times = sorted(
        path.dumped_at
        for path in seen.cards.paths
        if path.place == MUCK and path.chair is None and path.card not in seen.cards.owners
        if path.dumped_at is not None and since < path.dumped_at < until
    )
    together = TIMINGS.together + seen.scan_period(MUCK)
    starts = [a for a, b in pairwise(times) if b - a <= together]
    return [at for n, at in enumerate(starts) if not n or at - starts[n - 1] > together]

"""The cards that have lately come to a seat or to the public reader, sorted by how they came."""

from itertools import pairwise

from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.log import CardPath, Stay
from dealerbox.sensing.observations import BOARD
from dealerbox.sensing.timings import TIMINGS


def new_at_seats(seen: Evidence, since: float) -> list[CardPath]:
    """Cards at the seats of players still in, that the rules have not counted or may not have."""
    chairs = [seen.place(seat) for seat in seen.hand.live()]
    held = seen.cards.holdings
    return [
        path
        for path in seen.cards.paths
        if path.chair in chairs and path.dealt_at > since
        if not (seen.cards.is_of_the_stub(path) or _only_put_down_to_fold(path))
        if not (path.changed_seats and seen.cards.were_passed)
        if (held[path.card].late if path.card in held else not seen.cards.is_public(path))
    ]


def _only_put_down_to_fold(path: CardPath) -> bool:
    """A card that was kept in the hand may first be read at its seat on its way to the muck."""
    mucked_at_once = path.dumped_at is not None and path.dumped_at < path.seated_at + TIMINGS.settle
    return mucked_at_once and not path.laid_first


def passed_over_reader(seen: Evidence, since: float) -> list[CardPath]:
    """Cards that came to the public reader alone and from no seat, and have gone on, in order."""
    paths = [
        path for path in seen.cards.paths if path.laid_first and _has_passed(seen, path, since)
    ]
    return sorted(paths, key=lambda path: path.dealt_at)


def _has_passed(seen: Evidence, path: CardPath, since: float) -> bool:
    if path.laid is None or path.dealt_at <= since or seen.cards.is_of_the_stub(path):
        return False
    return path.chair is not None or seen.has_passed(path)


def passed_on(seen: Evidence, since: float) -> list[Stay]:
    """Each card's arrival from another seat since then, in order.

    A card of an earlier pass may be pulled in late, or be slow to answer from a tall stack. It
    gives itself away by not having been read at its old seat since.
    """
    # A player who keeps their cards in hand passes some that no seat has read before.
    unread_before = [path for path in new_at_seats(seen, since) if not path.changed_seats]
    arrivals = [stay for path in unread_before for stay in path.stays_at_its_seat[:1]]
    for path in seen.cards.paths:
        for old, new in pairwise(stay for stay in path.stays if stay.place > BOARD):
            on_its_way = old.left_at <= since and new.came_at < since + TIMINGS.late_card
            of_the_last_pass = on_its_way and seen.cards.were_passed
            if new.place != old.place and new.came_at > since and not of_the_last_pass:
                arrivals.append(new)
    return sorted(arrivals, key=lambda stay: stay.came_at)


def laid_by_owners(seen: Evidence, since: float) -> list[CardPath]:
    """Players' own face-down cards that have been laid on the public reader, in order."""
    live = seen.hand.live()
    laid = [
        (path.laid.at, path)
        for path in seen.cards.paths
        if path.laid and path.laid.at > max(since, path.seated_at)
        if seen.cards.owners.get(path.card) in live and not seen.cards.is_public(path)
        if seen.was_laid_by_its_owner(path)
    ]
    return [path for _, path in sorted(laid, key=lambda each: each[0])]

"""The cards that have been laid on the public reader to be shown, and whose each one is."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from dealerbox.cards import UNKNOWN
from dealerbox.hand import events as ev
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.log import CardPath
from dealerbox.sensing.observations import NEVER
from dealerbox.sensing.timings import TIMINGS


def laid_since(seen: Evidence, since: float) -> list[CardPath]:
    """A card that no seat holds must have come alone, and gone again, or it may be the stub's."""
    laid = []
    for path in seen.cards.paths:
        if path.laid is None or path.laid.at <= since or seen.cards.is_public(path):
            continue
        if seen.was_laid_by_its_owner(path) or (path.laid.alone and seen.has_passed(path)):
            laid.append(path)
    return sorted(laid, key=laid_at)


def laid_at(path: CardPath) -> float:
    return path.laid.at if path.laid else NEVER


def owners_of(seen: Evidence, laid: Sequence[CardPath], unshown: Sequence[int]) -> dict[int, int]:
    """Whose each laid card is. One that no antenna read belongs with those laid beside it."""
    hand = seen.hand
    owners = {
        path.card: seen.cards.owners[path.card] for path in laid if path.card in seen.cards.owners
    }
    for path in laid:
        at_seat = None if path.chair is None else hand.seat_at(path.chair)
        said = said_whose(seen, path)
        if path.card not in owners and (seat := at_seat if said is None else said) is not None:
            owners[path.card] = seat
    for path in laid:
        if path.card in owners:
            continue
        has_room = [seat for seat in unshown if _room(seen, seat, laid, owners) > 0]
        # A hand may seem to have no room only because a stranger was counted as one of its cards.
        beside = set(_laid_beside(seen, path, owners))
        could_be = [seat for seat in has_room if seat in beside or not beside]
        if not beside and len(could_be) > 1:  # so they must all be of one hand
            together = _laid_in_one_go(seen, path, laid)
            could_be = [n for n in could_be if _room(seen, n, laid, owners) >= together]
        if len(could_be) == 1 and seen.may_be_at(path, could_be[0]):
            owners[path.card] = could_be[0]
    return owners


def _room(seen: Evidence, seat: int, laid: Sequence[CardPath], owners: dict[int, int]) -> int:
    """How many of the seat's unknown cards no antenna has read."""
    read = {
        p.card
        for p in seen.cards.held_by(seat)
        if p.dumped_at is None and not seen.cards.is_public(p)
    }
    read |= {path.card for path in laid if owners.get(path.card) == seat}
    return seen.hand.seats[seat].cards.count(UNKNOWN) - len(read)


def _laid_in_one_go(seen: Evidence, path: CardPath, laid: Sequence[CardPath]) -> int:
    """How many cards that no seat has read were laid one straight after another, from this one."""
    unread = [each for each in laid[laid.index(path) :] if each.card not in seen.cards.owners]
    gaps = [laid_at(later) - laid_at(earlier) for earlier, later in pairwise(unread)]
    return 1 + len(list(takewhile(lambda gap: gap < TIMINGS.one_by_one, gaps)))


def _laid_beside(seen: Evidence, path: CardPath, owners: dict[int, int]) -> list[int]:
    """The owners of the cards that were laid just before and just after this one."""
    known = seen.cards.owners | owners
    return [
        known[other.card]
        for other in seen.cards.paths
        if other.card in known and abs(laid_at(other) - laid_at(path)) < TIMINGS.one_by_one
    ]


def said_whose(seen: Evidence, path: CardPath) -> int | None:
    """An answer is about the first card that was waiting, and those laid straight after it."""
    waiting = sorted((p for p in seen.cards.paths if p.laid), key=laid_at)
    if not seen.cards.were_passed:  # after a pass, even a card that a seat has read is in doubt
        waiting = [p for p in waiting if p.card not in seen.cards.owners]
    for at, answer in reversed(seen.answers("laid")):
        if answer.seat is None or UNKNOWN not in seen.hand.seats[answer.seat].cards:
            continue
        first = [
            p for p in waiting if not seen.cards.is_public(p) and laid_at(p) > seen.mark.cards_since
        ]
        room = seen.hand.seats[answer.seat].hole_cards.count(UNKNOWN)
        if not room and _has_shown_since(seen, answer.seat, at):
            continue  # it may still lack an up-card, but this is as likely the next hand's first
        if path in first[: max(1, room)] and laid_at(path) < at + TIMINGS.late_card:
            return answer.seat
    return None


def _has_shown_since(seen: Evidence, seat: int, since: float) -> bool:
    shows = [(event, at) for event, at in seen.played if isinstance(event, ev.Show)]
    return any(show.seat == seat and at >= since for show, at in shows)

"""Which cards have lain on the public reader, as against skimming over it or lying in a stack.

The stack to fear is the rest of the deck, put down there face down. Only its lowest few cards
answer, each about half the time, so one of them can seem to come and go alone.
"""

from collections.abc import Sequence

from dealerbox.sensing.observations import PUBLIC, Laid, Left, Observation, Stacked
from dealerbox.sensing.timings import TIMINGS

GONE_SCANS = 3  # a card that lies alone reads well, so this many misses mean that it has gone
GONE_FROM_STACK_SCANS = 12  # the same for a card that has had company


class _Visit:
    def __init__(self, now: float) -> None:
        self.first_at = self.last_at = now
        self.misses = 0
        self.reported = self.had_company = False

    def shared_with(self, other: "_Visit") -> float:
        """For how long both lay there. It is negative if one had gone before the other came."""
        return min(self.last_at, other.last_at) - max(self.first_at, other.first_at)


class PublicReader:
    def __init__(self) -> None:
        self._visits: dict[int, _Visit] = {}
        self._stacked: set[int] = set()

    def scan(self, cards: Sequence[int], now: float) -> list[Observation]:
        seen: list[Observation] = []
        for card in cards:
            visit = self._visits.setdefault(card, _Visit(now))
            visit.last_at, visit.misses = now, 0
        for card, visit in list(self._visits.items()):
            others = [other for other in self._visits.values() if other is not visit]
            shared = max((visit.shared_with(other) for other in others), default=-1.0)
            visit.had_company = visit.had_company or shared >= 0
            if shared >= TIMINGS.stacked and card not in self._stacked:
                self._stacked.add(card)
                seen.append(Stacked(now, card))
            if card not in cards:
                visit.misses += 1
            if visit.misses >= (GONE_FROM_STACK_SCANS if visit.had_company else GONE_SCANS):
                del self._visits[card]
                seen += [Left(visit.last_at, card, PUBLIC)] if visit.reported else []
            elif not visit.reported and visit.last_at - visit.first_at >= TIMINGS.on_reader:
                visit.reported = True
                seen.append(Laid(visit.first_at, card, _came_alone(visit, others)))
        return seen


def _came_alone(visit: _Visit, others: Sequence[_Visit]) -> bool:
    """A card that was read once and has gone again only skimmed past, and does not count."""
    return not any(
        abs(other.first_at - visit.first_at) <= TIMINGS.together and other.last_at > visit.first_at
        for other in others
    )

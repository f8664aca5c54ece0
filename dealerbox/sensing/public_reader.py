"""Which cards have lain on the public reader, as against skimming over it."""

from collections.abc import Sequence

from dealerbox.sensing.observations import PUBLIC, Laid, Left, Observation
from dealerbox.sensing.timings import TIMINGS

GONE_SCANS = 3  # a card lies alone here and reads well, so this many misses mean that it has gone


class _Visit:
    def __init__(self, now: float) -> None:
        self.first_at = self.last_at = now
        self.misses = 0
        self.reported = False


class PublicReader:
    def __init__(self) -> None:
        self._visits: dict[int, _Visit] = {}

    def scan(self, cards: Sequence[int], now: float) -> list[Observation]:
        seen: list[Observation] = []
        for card in cards:
            visit = self._visits.setdefault(card, _Visit(now))
            visit.last_at, visit.misses = now, 0
        for card, visit in list(self._visits.items()):
            if card not in cards:
                visit.misses += 1
            if visit.misses >= GONE_SCANS:
                del self._visits[card]
                seen += [Left(visit.last_at, card, PUBLIC)] if visit.reported else []
            elif not visit.reported and visit.last_at - visit.first_at >= TIMINGS.on_reader:
                visit.reported = True
                seen.append(Laid(visit.first_at, card, self._came_alone(visit)))
        return seen

    def _came_alone(self, visit: _Visit) -> bool:
        """A card that was read once and has gone again only skimmed past, and does not count."""
        return not any(
            abs(other.first_at - visit.first_at) <= TIMINGS.together
            and other.last_at > visit.first_at
            for other in self._visits.values()
            if other is not visit
        )

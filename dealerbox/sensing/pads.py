"""A seat's chip pad: from steady loads to pushes and sweeps.

Chips placed in several motions, or swapped for change, are one push for as long as the motions
follow each other closely and nobody else acts in between.
"""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Protocol

from dealerbox.sensing.signs import Sign, Signs
from dealerbox.sensing.zones import NEVER

QUIET_S = 1.6  # after the last motion, before a push is taken as complete
TAG_STEADY_SCANS = 5
TAG_GONE_SCANS = 10


class Gauge(Protocol):
    moved_at: float
    rested_at: float

    @property
    def calm(self) -> bool: ...

    @property
    def count(self) -> int | None:
        """What lay there when it was last at rest."""


class TaggedChips:
    """An antenna under the pad. Its `count` is money, since each chip's value is enrolled."""

    def __init__(self, values: Mapping[str, int]) -> None:
        self.moved_at = self.rested_at = 0.0
        self.calm = False
        self.count: int | None = 0
        self._values = values
        self._seen: dict[str, int] = {}
        self._scans = self._changed = self._misses = 0

    def scan(self, uids: Sequence[str], now: float) -> bool:
        """True if the chips have just come to rest."""
        self._scans += 1
        chips, before = [uid for uid in uids if uid in self._values], self._seen.keys()
        kept = {u: n for u, n in self._seen.items() if self._scans - n < TAG_GONE_SCANS}
        self._seen = kept | dict.fromkeys(chips, self._scans)
        if self._seen.keys() != before:
            self.moved_at = now if self.calm else self.moved_at
            self.calm, self.rested_at, self._changed, self._misses = False, now, self._scans, 0
        self._misses += len(self._seen) - len(chips)
        if self.calm or self._scans - self._changed < TAG_STEADY_SCANS:
            return False
        # Where many answers go missing, some chip may not have answered at all.
        clear = self._misses * 5 <= len(self._seen) * TAG_STEADY_SCANS
        self.calm, self.count = (
            True,
            sum(map(self._values.__getitem__, self._seen)) if clear else None,
        )
        return True


class Switch:
    """It knows only whether the pad is empty."""

    def __init__(self) -> None:
        self.moved_at = self.rested_at = 0.0
        self.calm = True
        self.count: int | None = 0

    def feel(self, now: float, *, present: bool) -> bool:
        count = None if present else 0
        if count == self.count:
            return False
        self.count, self.moved_at, self.rested_at = count, now, now
        return True


class Pad:
    def __init__(self, chair: int, gauge: Gauge, signs: Signs) -> None:
        self.chair, self.gauge, self.zone = chair, gauge, f"pad-{chair}"
        self.level: int | None = 0
        self.read_at = NEVER
        self.lost = not gauge.calm  # after a blind spell, nobody knows how the load got there
        self.unexplained_at = NEVER  # it came to rest with chips on it, which may be a new bet
        self._motions: deque[tuple[float, float]] = deque(maxlen=8)  # each one's start and end
        self._signs = signs
        self._push: Sign | None = None
        self._expected_until = NEVER

    def rested(self) -> None:
        """The gauge has come to rest, perhaps at a new level."""
        gauge, before, push = self.gauge, self.level, self._push
        self.level = gauge.count
        self._motions.append((gauge.moved_at, gauge.rested_at))
        if self.level != 0 and (self.lost or self.level == before is not None):
            self.unexplained_at = gauge.rested_at
        if self.lost:
            self.lost, self._push = False, None
        elif self.level == before and before is not None:
            return
        elif self.level == 0:
            if push and gauge.rested_at - push.last < QUIET_S:
                push.hasty = True
            elif push and gauge.moved_at - push.last < QUIET_S < gauge.rested_at - gauge.moved_at:
                push.after = None  # more may have come, under a hand that stayed until the sweep
            self._push = None
            self._signs.add(Sign("sweep", self.chair, gauge.rested_at))
        elif push and self._continues(push):
            push.after, push.last = self.level, gauge.rested_at
        else:
            at = gauge.rested_at
            self._push = Sign("push", self.chair, at, gauge.moved_at, at, before, self.level)
            if gauge.moved_at > self._expected_until:
                self._signs.add(self._push)
            self._expected_until = NEVER

    def complete(self, push: Sign) -> bool:
        if push is not self._push:
            return True
        return self.gauge.calm and (
            self.read_at - push.last >= QUIET_S or bool(self._since(push, self.read_at))
        )

    def covered_until(self, at: float) -> float | None:
        """If the pad was in motion at that time, when it came to rest."""
        return next((end for start, end in self._motions if start < at < end), None)

    def expect(self, until: float) -> None:
        """A bet is already known, so the chips that start to arrive by then are no new one."""
        self._expected_until = until

    def _continues(self, push: Sign) -> bool:
        """A hand may have rested on the pad before any chip came, so the motion can be long."""
        gauge = self.gauge
        if any(sign.kind == "push" for sign in self._since(push, gauge.rested_at)):
            return False
        unused = push in self._signs  # so a miscount can be put right on the felt
        soon = gauge.moved_at - push.last <= QUIET_S
        return (unused or soon) and not self._since(push, gauge.moved_at)

    def _since(self, push: Sign, until: float) -> list[Sign]:
        """What the other seats have done since a push."""
        return [s for s in self._signs if s.chair != self.chair and push.last < s.at <= until]

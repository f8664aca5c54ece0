"""Turning the edges of a bouncing contact into clean changes.

A level is accepted once it has lasted for `hold_s`. There are two ways to learn that it has: from
the timestamp of the next edge, so that a whole press between two polls is not lost, or from the
clock at a poll. Edges and polls have different clocks, which are never compared with each other.
"""


class Contact:
    def __init__(self, hold_s: float, *, closed: bool) -> None:
        self.closed = closed
        self.due = float("inf")  # when the latest level will have lasted, on the poll's clock
        self._hold_s = hold_s
        self._level = closed

    def edge(self, *, closed: bool, after_s: float, now: float) -> bool:
        """Take an edge that came `after_s` after the last. True if `closed` has changed."""
        changed = after_s >= self._hold_s and self._accept()
        self._level = closed
        self.due = float("inf") if closed == self.closed else now + self._hold_s
        return changed

    def settle(self, now: float) -> bool:
        """True if `closed` has changed."""
        return now >= self.due and self._accept()

    def _accept(self) -> bool:
        changed = self._level != self.closed
        self.closed, self.due = self._level, float("inf")
        return changed

"""The facts about a round that a person can be asked, and what has been said of them."""

from typing import Literal

from msgspec import Struct

from dealerbox.games.format import BetStep
from dealerbox.sensing.betting.lines import Line
from dealerbox.sensing.evidence import Evidence

STILL_IN = -1  # what a player had put in before folding, if they did not fold
NOBODY = -1  # who made the first bet, in a round with none


class Fact(Struct, frozen=True):
    """Whether a seat folded; what it had put in when it did; the most that was called; or who
    made the first bet.
    """

    kind: Literal["folded", "folded_after", "total", "opened"]
    seat: int | None = None

    def value(self, line: Line) -> int | None:
        """None where the line has only a guess."""
        if self.kind == "opened":
            return next((move.seat for move in line.moves if move.kind == "raise"), NOBODY)
        if self.kind == "folded":
            return 1 if self.seat in line.folded else 0
        seat = self.seat if self.kind == "folded_after" else matched_seat(line)
        assert seat is not None
        if self.kind == "folded_after" and seat not in line.folded:
            return STILL_IN
        return None if seat in line.guesses else line.bets[seat]


class Told(Struct, frozen=True):
    """The answers so far about one round."""

    total: int | None = None
    stays: frozenset[int] = frozenset()
    folded: frozenset[int] = frozenset()
    folded_after: tuple[tuple[int, int], ...] = ()  # a seat, and what it had put in
    opened: int | None = None

    @property
    def anything(self) -> bool:
        return (self.total, self.opened) != (None, None) or bool(self.stays or self.folded)

    def allows(self, line: Line) -> bool:
        """Whether the line agrees with the answers or, if it is unfinished, still could."""
        if self.stays & line.folded:
            return False
        if self.opened is not None and Fact("opened").value(line) not in (self.opened, NOBODY):
            return False
        for seat, put in self.folded_after:
            if line.bets[seat] > put or Fact("folded_after", seat).value(line) not in (
                put,
                STILL_IN,
            ):
                return False
        if line.over:
            total_fits = self.total is None or self.total == Fact("total").value(line)
            return total_fits and self.folded <= line.folded
        if self.total is None:
            return True
        # Whoever stays must call the biggest bet as far as they can, unless it is their own.
        top = max(line.bets)
        calls = [
            min(top, line.start.seats[seat].bet + line.start.seats[seat].stack)
            for seat in self.stays
            if line.bets[seat] < top
        ]
        return max([line.bets[matched_seat(line)], *calls]) <= self.total


def told_of(seen: Evidence) -> Told:
    answers = [answer for _, answer in seen.answers("total", "stays", "folded", "folded-after")]
    totals = [answer.amount for answer in answers if answer.key == "total"]
    latest = {answer.seat: answer for answer in answers if answer.seat is not None}
    openers = [answer.seat for _, answer in seen.answers("opened")]
    return Told(
        total=totals[-1] if totals else None,
        stays=frozenset(seat for seat, answer in latest.items() if answer.key == "stays"),
        folded=frozenset(seat for seat, answer in latest.items() if answer.key != "stays"),
        folded_after=tuple((n, a.amount) for n, a in latest.items() if a.amount is not None),
        opened=openers[-1] if openers else None,
    )


def matched_seat(line: Line) -> int:
    """The seat with the second biggest bet. Whatever is bet beyond that goes back uncalled."""
    seats = range(len(line.bets))
    return sorted(seats, key=lambda seat: (line.bets[seat], seat in line.guesses))[-2]


def opener_matters(line: Line) -> bool:
    """In games such as jacks or better, the first bettor's hand is dead unless it is good enough.

    Everywhere else, the order of a round's bets moves no money.
    """
    step = line.start.task.step
    return isinstance(step, BetStep) and bool(step.openers) and line.last_raise is not None

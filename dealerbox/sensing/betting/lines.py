"""Every way that one round of betting can go, as a tree that grows as it is searched.

The engine says what is legal. Where a bet may be of any size, the tree has a branch for each size
that there is a reason to expect, and one *guess* that stands for all the others.
"""

from typing import Literal

from msgspec import Struct

from dealerbox.engine import apply, options
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting
from dealerbox.play.draft import stay_in
from dealerbox.poker import limits
from dealerbox.poker.betting import Action
from dealerbox.refusal import Refusal


class Move(Struct, frozen=True):
    event: Action | None  # None for a blind, which was posted before anyone had a turn
    seat: int
    kind: Literal["blind", "check", "call", "raise", "fold"]
    adds: int  # chips put in by this move; for a fold, what calling would have cost
    total: int  # the seat's bet after it
    guess: bool = False  # the real `total` is not known
    all_in: bool = False  # it is a raise of all that can be called, or a call of one
    last_chips: bool = False  # it leaves the player with nothing


class Line:
    """The round up to some turn, or to its end."""

    def __init__(
        self, start: Hand, opens: ev.Opens | None, hand: Hand, before: "tuple[Line, Move] | None"
    ) -> None:
        """`before` is the line one move shorter, and that move. See `empty_line` for the first."""
        self.start, self.opens, self.hand = start, opens, hand
        self.moves: tuple[Move, ...] = ()
        self.bets: tuple[int, ...] = ()
        self.guesses: frozenset[int] = frozenset()  # seats whose bets are of a guessed size
        self.folded: frozenset[int] = frozenset()
        self.last_raise: Move | None = None
        if before:
            self._follow(*before)
        else:
            self.bets = tuple(seat.bet for seat in start.seats)
        same_round = hand.task is start.task and not hand.result
        asked = options(hand) if same_round else None
        self.asked = asked if isinstance(asked, Betting) else None
        self._grown: dict[tuple[Action, bool], Line | None] = {}
        self._last_branches: tuple[tuple[int, ...] | None, list[Line]] = None, []

    @property
    def over(self) -> bool:
        return self.asked is None

    @property
    def events(self) -> list[ev.Event]:
        actions = [move.event for move in self.moves if move.event]
        return [self.opens, *actions] if self.opens and actions else [*actions]

    @property
    def stayers(self) -> list[int]:
        return [seat for seat in self.start.live() if seat not in self.folded]

    def branches(self, sizes: tuple[int, ...]) -> list["Line"]:
        """One move further. `sizes` are the totals that there is a reason to expect."""
        if self._last_branches[0] != sizes:
            self._last_branches = sizes, self._find_branches(sizes)
        return self._last_branches[1]

    def _find_branches(self, sizes: tuple[int, ...]) -> list["Line"]:
        asked = self.asked
        if asked is None:
            return []
        lines = [self.after(stay_in(asked)), self.after(ev.Fold(asked.seat))]
        for least, most in asked.raise_to:
            top = min(most, max(least, limits.most_against(self.hand, asked.seat)))
            covers_all = top < most or most == self._chips(asked.seat)
            known = {size for size in sizes if least <= size <= most}
            known |= {top} if covers_all or least == most else set()
            guesses = set() if least == top else {least} if covers_all else {least, top}
            lines += [self.after(ev.Raise(asked.seat, to)) for to in sorted(known)]
            lines += [self.after(ev.Raise(asked.seat, to), guess=True) for to in sorted(guesses)]
        return [line for line in lines if line]

    def after(self, event: Action, *, guess: bool = False) -> "Line | None":
        """None if the rules do not allow it."""
        if (event, guess) not in self._grown:
            try:
                hand, move = apply(self.hand, event), self._move(event, guess)
                self._grown[event, guess] = Line(self.start, self.opens, hand, (self, move))
            except Refusal:
                self._grown[event, guess] = None
        return self._grown[event, guess]

    def _follow(self, shorter: "Line", move: Move) -> None:
        seat = move.seat
        self.moves = (*shorter.moves, move)
        self.bets = (*shorter.bets[:seat], move.total, *shorter.bets[seat + 1 :])
        self.guesses = shorter.guesses | {seat} if move.guess else shorter.guesses - {seat}
        self.folded = shorter.folded | {seat} if move.kind == "fold" else shorter.folded
        self.last_raise = move if move.kind == "raise" else shorter.last_raise

    def _move(self, event: Action, guess: bool) -> Move:
        assert self.asked
        seat, cost, raised = event.seat, self.asked.to_call, self.last_raise
        bet, chips = self.bets[seat], self._chips(seat)
        if isinstance(event, ev.Fold):
            return Move(event, seat, "fold", cost, bet, seat in self.guesses)
        if isinstance(event, ev.Raise):
            all_in = event.to >= min(chips, limits.most_against(self.hand, seat))
            return Move(
                event, seat, "raise", event.to - bet, event.to, guess, all_in, event.to >= chips
            )
        if not cost:
            return Move(event, seat, "check", 0, bet)
        guess = bool(raised and raised.guess) and bet + cost < chips
        all_in = bool(raised and raised.all_in)
        return Move(event, seat, "call", cost, bet + cost, guess, all_in, bet + cost >= chips)

    def _chips(self, seat: int) -> int:
        return self.hand.seats[seat].bet + self.hand.seats[seat].stack


def empty_line(start: Hand, opens: ev.Opens | None = None) -> Line:
    """The round before anyone has acted, with `opens` saying who starts if the rules cannot."""
    return Line(start, opens, apply(start, opens) if opens else start, None)

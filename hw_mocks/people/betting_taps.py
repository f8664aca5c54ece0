"""The next tap that brings a round of betting, as the screen shows it, to where it truly is."""

from collections.abc import Iterator, Sequence

from dealerbox.engine import apply, options
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting
from dealerbox.phh.reader import Played
from dealerbox.play.commands import FoldTo
from dealerbox.play.draft import put_nothing_in
from dealerbox.poker.betting import ACTIONS, Action
from dealerbox.present.controls.actions import AskAmount
from dealerbox.refusal import Refusal
from hw_mocks.people.taps import Taps, Touchscreen
from hw_mocks.people.truth import Truth, bet_after, called


class OpenRound:
    """`hand` is the hand as shown, and is in a round of betting."""

    def __init__(self, truth: Truth, hand: Hand) -> None:
        self._truth, self._hand = truth, hand
        self._actions = truth.actions(hand.rounds)
        self._bets = truth.put_in([hand.rounds])
        self._folded = [truth.folded_by(seat, hand.rounds) for seat in range(len(hand.seats))]
        self._over = truth.is_over(hand.rounds)
        self._raises = [s.event for s in self._actions if isinstance(s.event, ev.Raise)]
        self._tried: set[object] = set()

    def true_steps_left(self) -> Sequence[Played]:
        """The true turns from the one that the screen shows. All of them, if it shows none."""
        return self._actions[self._place() or 0 :]

    def opener_to_name(self, asked: Betting) -> int | None:
        """Where the box cannot tell who starts, and the usual buttons would not do."""
        if not (asked.may_name_opener and self._actions):
            return None
        first = self._actions[0].before
        assert first.round
        if first.waiting[0] == asked.seat and not (asked.bring_in or first.round.open_pair):
            return None
        opener = first.live(first.round.opened.seat)[0]
        return opener if opener in self._hand.live() else None

    def moves_left(self) -> Sequence[Action] | None:
        """The moves still to be tapped. None if no moves can mend what the screen shows."""
        if not self._actions:
            return None if self._over else ()
        if (place := self._place()) is not None:
            moves = [s.event for s in self._actions[place:] if isinstance(s.event, ACTIONS)]
            if self._lead_to_the_truth(moves):
                return moves
        return self._search(self._hand, [seat.bet for seat in self._hand.seats])

    def worth_tapping(self, moves: Sequence[Action]) -> bool:
        """Folds, checks and calls can wait, since one tap may then stand for several of them."""
        return self._over or any(isinstance(move, ev.Raise | ev.BringIn) for move in moves)

    def first_tap(self, screen: Touchscreen, moves: Sequence[Action]) -> Taps:
        """One tap may stand for several moves: all that are left, or those that put no chips in."""
        ends_the_round = len(moves) > 1 and self._over
        all_call = all(isinstance(move, ev.Call) for move in moves)
        if ends_the_round and all_call and (taps := screen.tap("call_round")):
            return taps
        passed_over = self._put_nothing_in(moves)
        if ends_the_round and passed_over == len(moves) and (taps := screen.tap("fold_round")):
            return taps
        if 0 < passed_over < len(moves):
            after = moves[passed_over]
            if isinstance(after, ev.Call) and (taps := screen.tap("call", seat=after.seat)):
                return taps
            if isinstance((taps := screen.tap_seat(after.seat)).command, FoldTo):
                return taps
        return _tap_one(screen, moves[0])

    def _put_nothing_in(self, moves: Sequence[Action]) -> int:
        """How many of the first moves are just what the box assumes of a player passed over."""
        hand = self._hand
        for count, move in enumerate(moves):
            asked = options(hand)
            if not isinstance(asked, Betting) or move != put_nothing_in(asked):
                return count
            hand = apply(hand, move)
        return len(moves)

    def _place(self) -> int | None:
        """Which true turn the screen is at, if it has the round just as it was then."""
        hand = self._hand
        for place, step in enumerate(self._actions):
            if _turn(step.before) == _turn(hand):
                return place
        return None

    def _lead_to_the_truth(self, moves: Sequence[Action]) -> bool:
        hand, bets = self._hand, [seat.bet for seat in self._hand.seats]
        for move in moves:
            if not (self._in_the_round(hand) and (played := _played(hand, bets, move))):
                return False
            hand, bets = played
        return self._agrees(hand, bets)

    def _search(self, hand: Hand, bets: list[int]) -> list[Action] | None:
        """The screen has the round in another order. Find moves that end with the same money."""
        if self._agrees(hand, bets):
            return []
        if not self._in_the_round(hand) or _turn(hand) in self._tried:
            return None
        self._tried.add(_turn(hand))
        for move in self._possible(hand, hand.waiting[0]):
            if (played := _played(hand, bets, move)) and (
                rest := self._search(*played)
            ) is not None:
                return [move, *rest]
        return None

    def _possible(self, hand: Hand, seat: int) -> Iterator[Action]:
        """Only to amounts that were really bet, and never past what this player really put in."""
        if self._folded[seat] and hand.seats[seat].bet == self._bets[seat]:
            yield ev.Fold(seat)
        own = [each for each in self._raises if each.seat == seat]
        others = [ev.Raise(seat, each.to) for each in self._raises if each.seat != seat]
        moves: list[Action] = [*own, ev.BringIn(seat), ev.Call(seat), *others]
        yield from (move for move in moves if bet_after(hand, move) <= self._bets[seat])

    def _agrees(self, hand: Hand, bets: Sequence[int]) -> bool:
        if [seat.status != "in" for seat in hand.seats] != self._folded:
            return False
        if self._over:
            return not self._in_the_round(hand) and called(bets) == called(self._bets)
        true_turn = self._truth.hand.waiting[:1]
        return self._in_the_round(hand) and (list(bets), hand.waiting[:1]) == (
            self._bets,
            true_turn,
        )

    def _in_the_round(self, hand: Hand) -> bool:
        return hand.round is not None and hand.rounds == self._hand.rounds


def _tap_one(screen: Touchscreen, move: Action) -> Taps:
    seat = move.seat
    if isinstance(move, ev.Fold):
        return screen.tap("fold", seat=seat)
    if isinstance(move, ev.BringIn):
        return screen.tap("bring_in", seat=seat)
    if isinstance(move, ev.Call):
        return screen.tap("call", seat=seat) or screen.tap("check", seat=seat)
    for id in ("raise", "raise_usual", "raise_pot", "raise_most"):
        if taps := screen.tap(id, seat=seat, amount=move.to):
            return taps
    # A bet that is short, but covers all that the others have, is tapped as the least full one.
    keypad = screen.tap("amount", seat=seat)
    if isinstance(keypad.action, AskAmount):
        return keypad.type(max(move.to, keypad.action.least))
    return screen.tap("raise", seat=seat)


def _played(hand: Hand, bets: Sequence[int], move: Action) -> tuple[Hand, list[int]] | None:
    try:
        after = apply(hand, move)
    except Refusal:
        return None
    return after, [*bets[: move.seat], bet_after(hand, move), *bets[move.seat + 1 :]]


def _turn(hand: Hand) -> object:
    return hand.waiting, tuple((seat.bet, seat.status) for seat in hand.seats)

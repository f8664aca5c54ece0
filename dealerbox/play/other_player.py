"""Correct who made a move: it was entered for one player, and another made it.

The two players change places from that move to the end of its round. If that changes which of them
is still in the hand, they change places for the rest of the hand too. The order of turns is then
another, so the rounds are not replayed move by move. Each player puts in what the record says that
they put in, when the turn reaches them, and checks or folds where it says that they put in nothing.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from dealerbox.engine import narration
from dealerbox.evening import End
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting
from dealerbox.hand.state import Round
from dealerbox.play.after_the_hand import add_again
from dealerbox.play.commands import Rewrite
from dealerbox.play.corrections import Correction, fit, new_draft
from dealerbox.play.differences import differences
from dealerbox.play.draft import Draft, put_nothing_in, stay_in
from dealerbox.play.transition import Transition
from dealerbox.poker import limits
from dealerbox.poker.betting import ACTIONS, Action
from dealerbox.refusal import Refusal

_Event = TypeVar("_Event", bound=ev.Event)


class Turn(NamedTuple):
    """One move in a round of betting, as it was recorded."""

    step: int  # which of the hand's steps holds it
    before: Hand
    move: Action

    @property
    def faced(self) -> int:
        assert self.before.round
        return _price(self.before.round)

    @property
    def puts_chips_in(self) -> bool:
        assert self.before.round
        if isinstance(self.move, ev.Call):
            return limits.to_call(self.before, self.before.round, self.before.waiting[0]) > 0
        return not isinstance(self.move, ev.Fold)


def turn_of(transitions: Sequence[Transition], index: int) -> Turn | None:
    """The one move that a step is about. None if it stands for several players' alike."""
    turns = [turn for turn in _turns(transitions) if turn.step == index]
    if turns[1:]:
        turns = [turn for turn in turns if turn.puts_chips_in]
    if len(turns) != 1 or isinstance(turns[0].move, ev.BringIn):
        return None  # a bring-in by the wrong player has a ruling of its own
    return turns[0]


def who_else(transitions: Sequence[Transition], wrong: Turn) -> list[int]:
    """Everyone else who had chips and cards when that round began."""
    first = next(turn for turn in _turns(transitions) if turn.before.rounds == wrong.before.rounds)
    return [seat for seat in sorted(first.before.able()) if seat != wrong.move.seat]


def reassign(transitions: Sequence[Transition], wrong: Turn, seat: int) -> Correction:
    """`seat` made the move that was entered as `wrong`."""
    record = _Record(transitions, wrong, seat)
    first = record.rounds[wrong.before.rounds][0].step
    moment, steps = transitions[first].before, []
    remarks: list[str] = []
    for transition in transitions[first:]:
        draft = new_draft(moment)
        remarks += record.redo(draft, transition)
        if draft.events:
            steps.append(replace(draft.step(), label=draft.label or transition.step.label))
            moment, last = draft.moment, draft
    if moment.live:
        last.deal_unwatched()
        steps[-1] = replace(last.step(), label=steps[-1].label)
    hand, was = wrong.before, transitions[wrong.step].step.label
    change = f"“{was}” was {hand.name(seat)}, not {hand.name(wrong.move.seat)}."
    rewrite = Rewrite(len(transitions) - first, tuple(steps), f"Corrected: {change}")
    changes = differences(transitions[-1].after, last.moment) or ["No stack changes."]
    return Correction(rewrite, change, (*dict.fromkeys(remarks), *changes))


def _price(round: Round) -> int:
    return max(round.high, round.bring_in)


def _turns(transitions: Sequence[Transition]) -> list[Turn]:
    return [
        Turn(index, then.hand, event)
        for index, transition in enumerate(transitions)
        for then, event, _ in transition.events()
        if isinstance(event, ACTIONS) and then.hand and then.hand.round
    ]


class _Record:
    """The hand's rounds from the wrong move's on, with the two players changed over."""

    def __init__(self, transitions: Sequence[Transition], wrong: Turn, seat: int) -> None:
        turns, self._round = _turns(transitions), wrong.before.rounds
        self._other = {wrong.move.seat: seat, seat: wrong.move.seat}
        self._wrong = wrong
        self._latest = transitions[-1].after.hand
        folds = [t for t in turns if t.before.rounds == self._round and isinstance(t.move, ev.Fold)]
        self._for_good = sum(turn.move.seat in self._other for turn in folds) == 1
        self.rounds: dict[int, list[Turn]] = {}
        for place, turn in enumerate(turns):
            rounds = turn.before.rounds
            in_its_round = rounds == self._round and (place >= turns.index(wrong) or turn in folds)
            if in_its_round or (rounds > self._round and self._for_good):
                turn = turn._replace(move=self._changed_over(turn.move))
            self.rounds.setdefault(rounds, []).append(turn)

    def redo(self, draft: Draft, transition: Transition) -> list[str]:
        """A round is played whole, in the step that held its first move. Returns remarks."""
        remarks = []
        for then, event, _ in transition.events():
            rounds = then.hand.rounds if then.hand else 0
            if isinstance(event, ev.ActEarly | ev.Forfeit) and rounds >= self._round:
                raise Refusal("There has been a ruling on the betting since. Use Undo instead.")
            if isinstance(event, ACTIONS) and rounds >= self._round:
                remarks += self._play(draft, rounds, self.rounds.pop(rounds, []))
            elif isinstance(event, ev.Move):
                changed = self._for_good and rounds > self._round
                move = self._changed_over(event) if changed else event
                remarks += fit(draft, move, rounds, transition.step.label)
            elif not isinstance(event, End):
                remarks += add_again(draft, then, event)
        return remarks

    def _changed_over(self, event: _Event) -> _Event:
        if isinstance(event, ev.Wins):
            seats = tuple(self._other.get(seat, seat) for seat in event.seats)
            return replace(event, seats=seats, by_suit=())
        seat = getattr(event, "seat", None)
        if seat in self._other and not isinstance(event, ev.Identify):
            return replace(event, seat=self._other[seat])
        return event

    def _play(self, draft: Draft, rounds: int, turns: list[Turn]) -> list[str]:
        assert self._latest
        over = self._latest.rounds > rounds or self._latest.result is not None
        folded = {turn.move.seat for turn in turns if isinstance(turn.move, ev.Fold)}
        left, remarks = [turn for turn in turns if turn.puts_chips_in], []
        checked = {turn.move.seat for turn in turns} if not left else set()
        while turns and draft.hand.rounds == rounds:
            asked, round = draft.moment.options, draft.hand.round
            if not (isinstance(asked, Betting) and round):
                break
            own = [turn for turn in left if turn.move.seat == asked.seat]
            due = next((turn for turn in own if turn.faced == _price(round)), None)
            move: Action
            if due:
                left.remove(due)
                move = due.move
            elif own or (over and asked.seat not in folded):
                move = stay_in(asked)
                if asked.to_call:
                    remarks.append(f"Assumed: {narration.describe_event(draft.hand, move)}.")
            elif left or checked or asked.seat in folded:
                folds_to_no_bet = asked.seat in folded and not left and not asked.bring_in
                move = ev.Fold(asked.seat) if folds_to_no_bet else put_nothing_in(asked)
            else:
                break  # the record has got no further
            checked.discard(asked.seat)
            draft.perform(move)
        self._check_nothing_lost(left)
        return remarks

    def _check_nothing_lost(self, unplayed: list[Turn]) -> None:
        for turn in unplayed:
            if isinstance(turn.move, ev.Raise) or turn.before is self._wrong.before:
                name = turn.before.name(turn.move.seat)
                raise Refusal(f"The turn would not reach {name} for that move. Use Undo instead.")

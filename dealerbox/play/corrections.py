"""Change an older step of the latest hand, replay the rest, and say what that would change."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.engine import apply, narration
from dealerbox.evening import End
from dealerbox.games.catalogue import Catalogue
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.events import Event, Move
from dealerbox.play.commands import Play, Rewrite
from dealerbox.play.draft import Draft, quiet_move
from dealerbox.play.moment import Moment
from dealerbox.play.sensor_interface import SeenCards
from dealerbox.play.transition import Transition
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import AnyEvent, Step


class Correction(Struct, frozen=True):
    rewrite: Rewrite
    change: str  # the new action and the old, in a line
    preview: tuple[str, ...]


def correct(transitions: Sequence[Transition], index: int, instead: Play) -> Correction:
    """Where the later play no longer fits, gaps are filled with checks and calls, and said so."""
    draft = _draft(transitions[index].before)
    draft.perform(instead)
    label = draft.label
    dealt = [(e, rounds) for e, rounds in _dated(transitions[index]) if isinstance(e, ev.Deal)]
    remarks = [remark for event, rounds in dealt for remark in _fit(draft, event, rounds)]
    steps = [replace(draft.step(), label=label)]
    for transition in transitions[index + 1 :]:
        draft = _draft(draft.moment)
        for event, rounds in _dated(transition):
            if isinstance(event, Move):
                remarks += _fit(draft, event, rounds, transition.step.label)
            elif not isinstance(event, End):
                draft.add(event)
        if draft.events:
            steps.append(replace(draft.step(), label=transition.step.label))
    if draft.events and draft.moment.live:
        draft.deal_unwatched()
        steps[-1] = replace(draft.step(), label=steps[-1].label)
    change = f"{label}, not “{transitions[index].step.label}”."
    rewrite = Rewrite(len(transitions) - index, tuple(steps), f"Corrected: {change}")
    preview = (*dict.fromkeys(remarks), *_differences(transitions[-1].after, draft.moment))
    return Correction(rewrite, change, preview)


def dispute(transitions: Sequence[Transition]) -> Rewrite:
    """Reopen the showdown, so that the table can name the winners."""
    index = max(
        n for n, each in enumerate(transitions) if any(isinstance(e, End) for e in each.step.events)
    )
    ending = transitions[index].step
    played = tuple(event for event in ending.events if not isinstance(event, End))
    overruled = ev.Ruled("The table names the winners.", overruled=True)
    reopened = Step("The payout is taken back", (*played, ev.Dispute(), overruled))
    later = [transition.step for transition in transitions[index + 1 :]]
    return Rewrite(len(transitions) - index, (reopened, *later), "The payout is taken back.")


def _draft(moment: Moment) -> Draft:
    return Draft(moment, Catalogue(), SeenCards())


def _dated(transition: Transition) -> Iterator[tuple[AnyEvent, int]]:
    """Each event, with how many rounds of betting were over when it happened."""
    for before, event, _ in transition.events():
        yield event, before.hand.rounds if before.hand else 0


def _fit(draft: Draft, event: Event, rounds: int, label: str = "") -> list[str]:
    """Add an event, after any checks, calls and deals that it needs, or else drop it.

    Returns a remark for each move that was assumed, or for the step if it was dropped.
    """
    fillers = _way_to(draft.hand, event, rounds)
    if fillers is None:
        return [f"Dropped: {label}."] if label and not isinstance(event, ev.Deal) else []
    remarks = []
    for filler in fillers:
        if described := narration.describe_event(draft.hand, filler):
            remarks.append(f"Assumed: {described}.")
        draft.add(filler)
    draft.add(event)
    return remarks


def _way_to(hand: Hand, event: Event, rounds: int) -> list[Event] | None:
    """The checks, calls and deals after which an event is legal, or None if there are none.

    They stop short of a later round of betting: a bet must not be moved to another street.
    """
    fillers: list[Event] = []
    of_its_round = isinstance(event, ev.Call | ev.Raise | ev.Fold | ev.BringIn | ev.Opens | ev.Deal)
    last_round = rounds if of_its_round else max(rounds, hand.rounds)
    while not hand.result and hand.rounds <= last_round:
        try:
            apply(hand, event)
        except Refusal:
            filler = quiet_move(hand)
            own_turn = filler and not isinstance(filler, ev.Deal) and _same_turn(filler, event)
            if filler is None or own_turn:
                return None
            try:
                hand = apply(hand, filler)
            except Refusal:
                return None
            fillers.append(filler)
        else:
            return fillers
    return None


def _same_turn(filler: Event, event: Event) -> bool:
    bets = isinstance(event, ev.Call | ev.Raise | ev.Fold | ev.BringIn)
    return bets and getattr(filler, "seat", None) == getattr(event, "seat", None)


def _differences(old: Moment, new: Moment) -> list[str]:
    was, now = old.hand, new.hand
    assert was and now
    lines = [
        f"{now.name(seat)}: {now.money(after.stack)}, not {now.money(before.stack)}."
        for seat, (before, after) in enumerate(zip(was.seats, now.seats, strict=True))
        if before.stack != after.stack
    ]
    if was.pot != now.pot:
        lines.append(f"Pot: {now.money(now.pot)}, not {now.money(was.pot)}.")
    if bool(was.result) != bool(now.result):
        lines.append("The hand is over." if now.result else "The hand is not over yet.")
    return lines or ["No stack changes."]

"""Change an older step of the latest hand, replay the rest, and say what that would change."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.games.shelf import Shelf
from dealerbox.hand import Hand, apply, narration
from dealerbox.hand import events as ev
from dealerbox.hand.events import Event, Move
from dealerbox.journal import AnyEvent, Step
from dealerbox.night import End
from dealerbox.refusal import Refusal
from dealerbox.table.commands import Play, Rewrite
from dealerbox.table.history import Passage
from dealerbox.table.moment import Moment, after
from dealerbox.table.senses import Senses
from dealerbox.table.shortcuts import Draft, quiet_move


class Correction(Struct, frozen=True):
    rewrite: Rewrite
    preview: tuple[str, ...]


def correct(passages: Sequence[Passage], index: int, instead: Play) -> Correction:
    """Where the later play no longer fits, gaps are filled with checks and calls, and said so."""
    draft = _draft(passages[index].before)
    draft.perform(instead)
    label = draft.label
    dealt = [(e, rounds) for e, rounds in _dated(passages[index]) if isinstance(e, ev.Deal)]
    remarks = [remark for event, rounds in dealt for remark in _fit(draft, event, rounds)]
    steps = [replace(draft.step(), label=label)]
    for passage in passages[index + 1 :]:
        draft = _draft(draft.moment)
        for event, rounds in _dated(passage):
            if isinstance(event, Move):
                remarks += _fit(draft, event, rounds, passage.step.label)
            elif not isinstance(event, End):
                draft.add(event)
        if draft.events:
            steps.append(replace(draft.step(), label=passage.step.label))
    if draft.events and draft.moment.live:
        draft.deal_unwatched()
        steps[-1] = replace(draft.step(), label=steps[-1].label)
    note = f"Corrected: {label}, not “{passages[index].step.label}”."
    preview = (*dict.fromkeys(remarks), *_differences(passages[-1].after, draft.moment))
    return Correction(Rewrite(len(passages) - index, tuple(steps), note), preview)


def dispute(passages: Sequence[Passage]) -> Rewrite:
    """Reopen the showdown, so that the table can name the winners."""
    index = max(n for n, p in enumerate(passages) if any(isinstance(e, End) for e in p.step.events))
    ending = passages[index].step
    played = tuple(event for event in ending.events if not isinstance(event, End))
    overruled = ev.Ruled("The table names the winners.", overruled=True)
    reopened = Step("The payout is taken back", (*played, ev.Dispute(), overruled))
    later = [passage.step for passage in passages[index + 1 :]]
    return Rewrite(len(passages) - index, (reopened, *later), "The payout is taken back.")


def _draft(moment: Moment) -> Draft:
    return Draft(moment, Shelf(), Senses())


def _dated(passage: Passage) -> Iterator[tuple[AnyEvent, int]]:
    """Each event, with how many rounds of betting were over when it happened."""
    moment = passage.before
    for event in passage.step.events:
        yield event, moment.hand.rounds if moment.hand else 0
        moment = after(moment, event)


def _fit(draft: Draft, event: Event, rounds: int, label: str = "") -> list[str]:
    """Play an event if any quiet way leads to it, and return what is worth remarking."""
    fillers = _way_to(draft.hand, event, rounds)
    if fillers is None:
        return [f"Dropped: {label}."] * bool(label and not isinstance(event, ev.Deal))
    remarks = []
    for filler in fillers:
        deed = narration.deed(draft.hand, filler)
        remarks += [f"Assumed: {deed}."] * bool(deed)
        draft.add(filler)
    draft.add(event)
    return remarks


def _way_to(hand: Hand, event: Event, rounds: int) -> list[Event] | None:
    """The quiet moves after which an event is legal. It never slides into a later round."""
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

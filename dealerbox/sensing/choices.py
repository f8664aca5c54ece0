"""Discards, passed cards, declarations and prices."""

from dealerbox.cards import UNKNOWN
from dealerbox.engine import apply, options
from dealerbox.hand import events as ev
from dealerbox.hand.events import Event
from dealerbox.hand.options import Choosing, Dealing, Discarding, Passing
from dealerbox.sensing import folds, questions, streets
from dealerbox.sensing.betting.chips import OVERPAID, misfit
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.marks import UsedUp
from dealerbox.sensing.observations import A_CHIP, FOREVER, MUCK, Load
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.verdict import WAIT, Verdict, commit


def follow_draw(seen: Evidence, asked: Discarding) -> Verdict:
    """How many cards each drew moves no money, so the likeliest numbers are taken unasked."""
    hand, since = seen.hand, max(seen.mark.signs_since, seen.mark.lost_until)
    if not (seen.has_antenna(MUCK) and seen.has_antenna(seen.place(asked.seat))):
        pat = not asked.least and seen.presses(asked.seat, _latest_move_at(seen), "call")
        return commit([ev.Discard(asked.seat)] if pat else [], UsedUp(seen.now))
    bets = _pushes(seen, since)
    until = bets[0] if bets else FOREVER
    events: list[Event] = []
    times, unseen, shown, pressed_since = [since], [], 0, since
    turn: object = asked
    while isinstance(turn, Discarding) and hand.task is seen.hand.task:
        count, at = _drawn(seen, turn, pressed_since, until)
        if at is None:
            unseen.append(turn.seat)
        else:
            times.append(at)
            pressed_since = pressed_since if count else at
        events.append(ev.Discard(turn.seat, (UNKNOWN,) * count))
        shown = shown if at is None else len(events)
        hand = apply(hand, events[-1])
        turn = options(hand)
    if isinstance(turn, Dealing) and hand.task is seen.hand.task:
        events += [ev.Deal(owed.seat, (UNKNOWN,) * len(owed.faces)) for owed in turn.owed]
    new = [path.dealt_at for path in streets.new_at_seats(seen, seen.mark.cards_since)]
    last = max([*times, *(at for at in new if at < until)])
    replaced = len(new) >= sum(len(seat.owed) for seat in hand.seats)
    all_seen = not unseen and replaced and seen.now - last > TIMINGS.deal_pause
    if all_seen or _went_on(seen, last, presses_count=not unseen):
        return commit(
            events, UsedUp(last, last if hand.task is seen.hand.task else None), "The draw"
        )
    over_too_soon = shown == len(events) and hand.task is not seen.hand.task
    return Verdict(provisional=tuple(events[: shown - 1 if over_too_soon else shown]))


def follow_pass(seen: Evidence, asked: Passing) -> Verdict:
    """There is only one thing that can happen, so the question is when."""
    since = max(seen.mark.cards_since, seen.mark.lost_until)
    moved = sorted(p.seated_at for p in seen.cards.paths if p.changed_seats and p.seated_at > since)
    due = asked.count * len(asked.pairs)
    last = moved[:due][-1] if moved else seen.mark.signs_since
    paused = len(moved) > 1 and seen.now - last > TIMINGS.patience
    if len(moved) >= due or paused or _went_on(seen, last, presses_count=True):
        # In a tall stack a card may be read long after it came, when the betting has begun.
        return commit([ev.Pass()], UsedUp(moved[0] if moved else last, last))
    if seen.has_antenna(seen.place(asked.pairs[0][0])) and _is_idle(seen):
        title, text = "Has everyone passed?", "No card was seen to move."
        return Verdict(question=questions.own_buttons(seen.hand, title, text, "all_passed"))
    return WAIT


def follow_choice(seen: Evidence, asked: Choosing) -> Verdict:
    since = max(seen.mark.signs_since, seen.mark.lost_until, seen.dismissed_at)
    choices = [pick.choice for pick in asked.picks]
    for seat in asked.seats if asked.secret else asked.seats[:1]:
        made = _declared(seen, seat, since, choices) or _in_or_out(seen, asked, seat, since)
        if made:
            choice, at = made
            return commit([ev.Choose(seat, choice)], UsedUp(at))
    seat = asked.seats[0]
    later = [path.laid.at for path in streets.laid_by_owners(seen, since) if path.laid]
    later += [path.dealt_at for path in streets.new_at_seats(seen, seen.mark.cards_since)]
    later += [] if asked.secret else seen.bets_seen(max(since, _latest_move_at(seen)))
    later = [at for at in later if at > since]
    blind = not asked.secret and seen.blind_spells(f"pad-{seen.place(seat)}") and seen.pad(seat)
    if seen.sensors.pads and (blind or any(seen.now - at > TIMINGS.patience for at in later)):
        title = f"What did {seen.hand.name(seat)} choose?"
        title = "How did it come out?" if asked.for_table else title
        return Verdict(
            question=questions.own_buttons(seen.hand, title, asked.question, "which_choice", seat)
        )
    return WAIT


def _drawn(
    seen: Evidence, turn: Discarding, pressed_since: float, until: float
) -> tuple[int, float | None]:
    """How many cards a seat threw away, and when. No time means that nothing was seen."""
    chair, since = seen.place(turn.seat), max(seen.mark.signs_since, seen.mark.lost_until)
    new = [p for p in streets.new_at_seats(seen, seen.mark.cards_since) if p.chair == chair]
    times = [path.dealt_at for path in new if path.dealt_at < until]
    muck = folds.mucked(seen, turn.seat, since, min([until, *times]))
    count = max(len(times), muck.count if muck and muck.count <= turn.most else 0)
    if count:
        at = muck.at if muck else min(times)
        return max(turn.least, min(count, turn.most)), at
    presses = [p.at for p in seen.presses(turn.seat, pressed_since, "call") if p.at < until]
    return turn.least, presses[0] if presses and not turn.least else None


def _pushes(seen: Evidence, since: float) -> list[float]:
    return sorted(at for seat in seen.hand.live() for at in seen.new_bets(seat, since))


def _went_on(seen: Evidence, since: float, *, presses_count: bool) -> bool:
    """Whether the next round of betting, or the showdown, has been seen since then."""
    times = [at for seat in seen.hand.live() for at in seen.new_bets(seat, since)]
    pressed = [seat for seat in seen.hand.live() if seen.presses(seat, since, "call")]
    if presses_count or len(pressed) > 1:
        times += seen.bets_seen(since + TIMINGS.together)
    times += [path.laid.at for path in streets.laid_by_owners(seen, since) if path.laid]
    if not streets.is_last_step(seen) and seen.reads_the_board:
        times += [p.came_at for p in seen.cards.paths if p.rested and p.came_at > since]
    return any(seen.now - at > TIMINGS.patience for at in times)


def _is_idle(seen: Evidence) -> bool:
    return seen.quiet_for > TIMINGS.idle and seen.now - seen.dismissed_at > TIMINGS.idle


def _latest_move_at(seen: Evidence) -> float:
    return max([seen.mark.signs_since, seen.mark.lost_until, *(at for *_, at in seen.mark.played)])


def _declared(
    seen: Evidence, seat: int, since: float, choices: list[str]
) -> tuple[str, float] | None:
    """The buttons stand for a game's two shares, whatever it calls them."""
    presses = seen.presses(seat, since, "high", "low")
    if not presses or "both" not in choices or len(choices) != 3:
        return None
    if (
        seen.now - presses[0].at < TIMINGS.both_buttons
    ):  # as long either way, or the delay would tell
        return None
    if len({press.button for press in presses}) == 2:
        return "both", presses[0].at
    others = [choice for choice in choices[:2] if choice not in ("high", "low")]
    named = [presses[0].button] if presses[0].button in choices else others
    return (named[0], presses[0].at) if named else None


def _in_or_out(
    seen: Evidence, asked: Choosing, seat: int, since: float
) -> tuple[str, float] | None:
    signs: list[tuple[float, tuple[str, ...]]] = []  # when, and the choices that it could mean
    signs += [(press.at, ("in", "pay")) for press in seen.presses(seat, since, "call")]
    signs += [(p.at, ("out", "fold", "decline")) for p in seen.presses(seat, since, "fold")]
    signs += [(at, ("pay",)) for at in _paid_at(seen, asked, seat, since)]
    if (muck := folds.mucked(seen, seat, since)) and muck.sure and muck.count:
        signs += [(muck.at, ("out", "fold"))] if seen.now - muck.at > TIMINGS.settle else []
    # In turn, a sign that comes after someone else's bet is of the betting that follows.
    others = [load.at for load in seen.log.of(Load, since) if load.chair != seen.place(seat)]
    paid_before = len(seen.mark.played)
    bets = [at for at in _pushes(seen, since) if at in others][paid_before:]
    until = FOREVER if asked.secret or not bets else bets[0]
    choices = [pick.choice for pick in asked.picks]
    made = [
        (c, at) for at, meanings in sorted(signs) if at <= until for c in meanings if c in choices
    ]
    return made[0] if made else None


def _paid_at(seen: Evidence, asked: Choosing, seat: int, since: float) -> list[float]:
    """When the chips put down could be the price, and not a bet after a payment that went unseen."""
    price, values = max(pick.cost for pick in asked.picks), seen.values_on_pad(seat)
    count = 0.0
    for load in seen.loads(seat, since):
        count = max(0.0, count + load.change)
        fit = misfit(price, price, round(count, 2), load.error, 0, values)
        if load.change > A_CHIP and fit < OVERPAID:
            return [load.at]
    return []

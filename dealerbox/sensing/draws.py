"""Cards that are thrown away and replaced, or passed to a neighbour.

How many cards each drew moves no money, so the likeliest numbers are taken unasked. What matters
is when the draw ended, since a card in the muck after that is a fold.
"""

from dealerbox.cards import UNKNOWN
from dealerbox.engine import apply, options
from dealerbox.games.format import DrawStep
from dealerbox.hand import events as ev
from dealerbox.hand.events import Event
from dealerbox.hand.options import Dealing, Discarding, Passing
from dealerbox.sensing import board, folds, questions, streets
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.marks import UsedUp
from dealerbox.sensing.new_cards import laid_by_owners, new_at_seats, passed_on
from dealerbox.sensing.observations import FOREVER, MUCK
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.verdict import WAIT, Verdict, commit


def follow_draw(seen: Evidence, asked: Discarding) -> Verdict:
    if isinstance(step := seen.hand.task.step, DrawStep) and step.sets_hand_size:
        return _ask_how_many(seen, asked)
    hand, since = seen.hand, max(seen.mark.signs_since, seen.mark.lost_until)
    if not (seen.has_antenna(MUCK) and seen.has_antenna(seen.place(asked.seat))):
        pat = not asked.least and seen.presses(asked.seat, seen.latest_move_at, "call")
        return commit([ev.Discard(asked.seat)] if pat else [], UsedUp(seen.now))
    new = [path.dealt_at for path in new_at_seats(seen, seen.mark.cards_since)]
    first_discard_at = _first_discard_at(seen)
    replaced_from = min((at for at in new if at > first_discard_at), default=FOREVER)
    until = _betting_began_at(seen, since, replaced_from)
    events: list[Event] = []
    times, all_seen, shown, pressed_since = [since], True, 0, since
    turn: object = asked
    while isinstance(turn, Discarding) and hand.task is seen.hand.task:
        count, at = _drawn(seen, turn, pressed_since, until)
        events.append(ev.Discard(turn.seat, (UNKNOWN,) * count))
        if at is None:
            all_seen = False
        else:
            times.append(at)
            pressed_since = pressed_since if count else at
            shown = len(events)
        hand = apply(hand, events[-1])
        turn = options(hand)
    replacing = isinstance(turn, Dealing) and hand.task is seen.hand.task
    if isinstance(turn, Dealing) and replacing:
        events += [ev.Deal(owed.seat, (UNKNOWN,) * len(owed.faces)) for owed in turn.owed]
    last = max([*times, *(at for at in new if at < until)])
    # In a tall stack a new card may be read long after it came, when the betting has begun.
    signs_until = max([*times, replaced_from if replaced_from < until else since])
    all_came = len(new) >= sum(len(seat.owed) for seat in hand.seats) or not replacing
    complete = all_seen and all_came and seen.now - last > TIMINGS.deal_pause
    stalled = replaced_from < FOREVER and seen.quiet_for > TIMINGS.last_part
    went_on = seen.now - until > TIMINGS.patience or _went_on(seen, signs_until, all_seen)
    if complete or stalled or went_on:
        return commit(events, UsedUp(signs_until, last if replacing else None), "The draw")
    over_too_soon = shown == len(events) and not replacing
    return Verdict(provisional=tuple(events[: shown - 1 if over_too_soon else shown]))


def _ask_how_many(seen: Evidence, asked: Discarding) -> Verdict:
    """Where the number of cards kept decides the hand, it is never guessed from the muck."""
    if not _went_on(seen, max(seen.mark.signs_since, seen.dismissed_at), all_have_acted=True):
        return WAIT
    title = f"How many did {seen.hand.name(asked.seat)} throw away?"
    text = "The sensors may miss a card, and in this game the number matters."
    return Verdict(question=questions.own_buttons(seen.hand, title, text, seat=asked.seat))


def follow_pass(seen: Evidence, asked: Passing) -> Verdict:
    """There is only one thing that can happen, so the question is when."""
    since = max(seen.mark.cards_since, seen.mark.lost_until)
    moved = [stay.came_at for stay in passed_on(seen, since)]
    due = asked.count * len(asked.pairs)
    last = moved[:due][-1] if moved else seen.mark.signs_since
    paused = len(moved) > 1 and seen.now - last > TIMINGS.patience
    bet_at = _betting_began_at(seen, last, last if moved else FOREVER)
    went_on = seen.now - bet_at > TIMINGS.patience or _went_on(seen, last, True)
    if len(moved) >= due or paused or went_on:
        # In a tall stack a card may be read long after it came, when the betting has begun.
        return commit([ev.Pass()], UsedUp(moved[0] if moved else last, last))
    idle = min(seen.quiet_for, seen.now - seen.dismissed_at) > TIMINGS.idle
    if seen.has_antenna(seen.place(asked.pairs[0][0])) and idle:
        title, text = "Has everyone passed?", "No card was seen to move."
        return Verdict(question=questions.own_buttons(seen.hand, title, text, "all_passed"))
    return WAIT


def _discards_since(seen: Evidence) -> float:
    """The first player may throw cards in while the dealer is still sweeping up the bets."""
    return max(seen.mark.signs_since - TIMINGS.settle, seen.mark.lost_until)


def _first_discard_at(seen: Evidence) -> float:
    mucks = [folds.mucked(seen, seat, _discards_since(seen)) for seat in seen.hand.live()]
    return min((muck.at for muck in mucks if muck), default=seen.mark.cards_since)


def _betting_began_at(seen: Evidence, since: float, cards_came_at: float) -> float:
    """Before the new cards, one player's chips may be only fiddling. After them, a fold counts."""
    live = seen.hand.live()
    pushes = sorted((at, seat) for seat in live for at in seen.new_bets(seat, since))
    times = [at for at, _ in pushes if at > cards_came_at]
    if pushes and not times:
        first = pushes[0][0]
        given_up = [s for s in live if folds.mucked(seen, s, first) and folds.has_no_hand(seen, s)]
        if given_up or len({seat for _, seat in pushes}) > 1:
            times.append(first)
    mucks = [folds.mucked(seen, seat, cards_came_at) for seat in live]
    for seat, muck in zip(live, mucks, strict=True):
        if muck and muck.sure and seen.now - muck.at > TIMINGS.settle:
            has_drawn = folds.mucked(seen, seat, _discards_since(seen), cards_came_at)
            times += [muck.at] if has_drawn or folds.has_no_hand(seen, seat) else []
    return min(times, default=FOREVER)


def _drawn(
    seen: Evidence, turn: Discarding, pressed_since: float, until: float
) -> tuple[int, float | None]:
    """How many cards a seat threw away, and when. No time means that nothing was seen."""
    chair = seen.place(turn.seat)
    new = [p for p in new_at_seats(seen, seen.mark.cards_since) if p.chair == chair]
    times = [path.dealt_at for path in new if path.dealt_at < until]
    muck = folds.mucked(seen, turn.seat, _discards_since(seen), min([until, *times]))
    count = max(len(times), muck.count if muck and muck.count <= turn.most else 0)
    if count:
        at = muck.at if muck else min(times)
        return max(turn.least, min(count, turn.most)), at
    presses = [p.at for p in seen.presses(turn.seat, pressed_since, "call") if p.at < until]
    return turn.least, presses[0] if presses and not turn.least else None


def _went_on(seen: Evidence, since: float, all_have_acted: bool) -> bool:
    """Whether checks, the next street or the showdown have been seen since then.

    Until all have acted, one press may be of a player who stands pat.
    """
    times: list[float] = []
    pressed = [seat for seat in seen.hand.live() if seen.presses(seat, since, "call")]
    if (all_have_acted and pressed) or len(pressed) > 1:
        times += [p.at for seat in pressed for p in seen.presses(seat, since, "call")]
    times += [path.laid.at for path in laid_by_owners(seen, since) if path.laid]
    if seen.reads_the_board and streets.board_is_to_come(seen):
        times += [path.came_at for path in board.new_cards(seen, since) if path.rested]
    return any(seen.now - at > TIMINGS.patience for at in times)

"""Whether a hand that goes into the muck at the showdown has been given up."""

from collections.abc import Sequence

from dealerbox.games.format import BetStep, DrawStep
from dealerbox.hand import events as ev
from dealerbox.sensing import folds
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.observations import FOREVER, MUCK
from dealerbox.sensing.timings import TIMINGS


def first_given_up(seen: Evidence, seats: Sequence[int], since: float) -> int | None:
    """Of these seats, the one whose hand was surely the first to be thrown away, if any was."""
    mucks = {seat: muck for seat in seen.hand.live() if (muck := folds.mucked(seen, seat, since))}
    for seat in sorted(set(mucks) & set(seats), key=lambda seat: mucks[seat].at):
        muck = mucks[seat]
        settled = seen.now - muck.last_at > TIMINGS.settle
        doubtful = _went_with_anothers_hand(seen, seat, muck) or _may_be_discards(seen, seat, muck)
        sure = muck.sure and not doubtful
        if sure and settled and muck.at + TIMINGS.kept < _gathered_at(seen, seat, since):
            return seat
    return None


def _may_be_discards(seen: Evidence, seat: int, muck: folds.Mucked) -> bool:
    """A draw leaves so little trace that the box may reach the showdown ahead of the table.

    So in such a game a hand is given up only when all of it has gone, after another was shown.
    If all were all-in, no bet marked the end of the last draw, and it takes a tap.
    """
    steps = [mark.hand.task.step for mark in seen.marks]
    bets_and_draws = [step for step in steps if isinstance(step, BetStep | DrawStep)]
    if not any(isinstance(step, DrawStep) for step in bets_and_draws):
        return False
    bet_last = isinstance(bets_and_draws[-1], BetStep)
    return not (bet_last and _first_shown_at(seen) < muck.at and folds.has_no_hand(seen, seat))


def _first_shown_at(seen: Evidence) -> float:
    times = [at for event, at in seen.played if isinstance(event, ev.Show)]
    for path in seen.cards.paths:
        seat = seen.cards.recorded_at(path)
        if seat is not None and seen.hand.seats[seat].shown and path.laid and not path.laid_first:
            times.append(path.laid.at)
    return min(times, default=FOREVER)


def _went_with_anothers_hand(seen: Evidence, seat: int, muck: folds.Mucked) -> bool:
    """A single card that slid over this seat as it was dealt may be of a neighbour's hand."""
    return muck.count == 1 and any(
        path.dumped_at is not None and abs(path.dumped_at - muck.at) < TIMINGS.kept
        for other in range(len(seen.hand.seats))
        if other != seat
        for path in seen.cards.held_by(other)
    )


def _gathered_at(seen: Evidence, seat: int, since: float) -> float:
    """When the dealer began to gather the cards that would have to win if this seat has mucked.

    A hand that goes into the muck with those was not given up. It may have been tabled, and won.
    """
    others = {n: seen.hand.seats[n].paid for n in seen.hand.live() if n != seat}
    # Whoever is all-in for less cannot win its last side pot, so there the order of mucks decides.
    top_pot = min(seen.hand.seats[seat].paid, max(others.values(), default=0))
    rivals = [n for n, paid in others.items() if paid >= top_pot]
    times = [muck.at if (muck := folds.mucked(seen, n, since)) else FOREVER for n in rivals]
    gathered_board = [
        path.came_at
        for path in seen.cards.paths
        if path.place == MUCK and path.card not in seen.cards.owners and seen.cards.is_public(path)
    ]
    return min([max(times, default=FOREVER), *gathered_board])

"""What the readings of a finished round come to, and on which fact they still disagree.

Only money and who is in matter. Readings that differ in nothing else are one answer.
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.games.format import BetStep, DealStep
from dealerbox.sensing import folds, streets
from dealerbox.sensing.betting import surprise as costs
from dealerbox.sensing.betting.facts import Fact, Told
from dealerbox.sensing.betting.lines import Action
from dealerbox.sensing.betting.readings import Reader, Reading, best_first
from dealerbox.sensing.betting.setting import Setting
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.observations import A_CHIP, FOREVER, NEVER
from dealerbox.sensing.timings import TIMINGS

MOST_UNSEEN_MOVES = 60  # in one round: far more than any has


class Sequel(Struct, frozen=True):
    """What was seen after the round, as the surprise that it gives to each way of ending it."""

    if_folded: tuple[float, ...]  # by seat
    if_in: tuple[float, ...]
    if_hand_over: float
    if_bets_came_later: float  # if some signs are taken to be of the next round
    if_betting_goes_on: float  # if more than one player is left with chips to bet
    until: float  # when the round was over
    more_rounds: bool  # of betting, that are still to be read


def sequel_of(seen: Evidence, began: float | None) -> Sequel:
    """`began` is when the next step did, if that was seen."""
    seats = range(len(seen.hand.seats))
    more_rounds = any(isinstance(task.step, BetStep) for task in seen.hand.agenda)
    if began is None:
        nothing = (0.0,) * len(seats)
        return Sequel(nothing, nothing, 0.0, 0.0, 0.0, FOREVER, more_rounds)
    since = began - TIMINGS.together
    dealt = {path.chair for path in streets.new_at_seats(seen, since)}
    shown = {seen.cards.owners[path.card] for path in streets.laid_by_owners(seen, since)}
    step = streets.next_step(seen)
    dealt_round = isinstance(step, DealStep) and bool(step.faces) and len(dealt) > 1
    dealt_round = dealt_round and deal_is_over(seen, began)
    if_folded, if_in = [], []
    for seat in seats:
        has_more = seen.place(seat) in dealt or seat in shown
        if_folded.append(
            costs.FOLDED_YET_DEALT_IN if has_more else _still_playing(seen, seat, began)
        )
        if_in.append(costs.IN_YET_NOT_DEALT if dealt_round and not has_more else 0.0)
    later = costs.BEFORE_THE_STREET if streets.next_step_seen_in_time(seen) else 0.0
    # Hands that are shown with streets still to come were all-in.
    shown_early = more_rounds and streets.hand_shown_at(seen) == began
    goes_on = costs.SHOWN_BEFORE_THE_END if shown_early else 0.0
    hand_over, may_wait = costs.RABBIT_HUNT, more_rounds and not shown_early
    return Sequel(tuple(if_folded), tuple(if_in), hand_over, later, goes_on, began, may_wait)


def deal_is_over(seen: Evidence, began: float) -> bool:
    latest = max([began, *(path.dealt_at for path in seen.cards.paths)])
    return seen.now - latest > TIMINGS.deal_pause


def endings(
    readings: Sequence[Reading], committed: Sequence[Action], setting: Setting, sequel: Sequel
) -> list[Reading]:
    """The readings carried to the end of the round by unseen moves, that fit all that was said."""
    found: list[Reading] = []
    reader, frontier = Reader(setting, committed), list(readings)
    for _ in range(MOST_UNSEEN_MOVES):
        for reading in frontier:
            if reading.line.over:
                found.append(_with_sequel(reading, setting, sequel))
        limit = min((each.surprise for each in found), default=math.inf) + costs.WIDTH
        frontier = reader.unseen_moves(frontier, sequel.until, limit)
        if not frontier:
            break
    found = best_first(found)
    if found and setting.big_bets and sequel.more_rounds and not _unseen_all_in(found[0]):
        return best_first(map(_all_in_can_wait, found))
    return found


def is_untidy(reading: Reading, setting: Setting) -> bool:
    """Whether it has anyone break the etiquette in a way that goes with unseen bets."""
    for act in reading.acts:
        move = act.move
        if act.excused or move.kind == "check":
            continue
        if move.kind == "fold":
            early = move.seat in reading.thrown
            if not move.adds or (act.surprise and not early):
                return True
        elif act.count < A_CHIP or (
            move.kind == "call" and setting.seats[move.seat].should_press and not act.pressed
        ):
            return True
    return reading.in_parts


def first_doubt(
    found: Sequence[Reading], told: Told, sequel: Sequel, *, strict: bool
) -> Fact | None:
    """The fact that is most in doubt, or None if the readings agree on all that matters."""
    allowed, best = costs.STRICT_DOUBT if strict else costs.DOUBT, found[0].line
    facts = [Fact("total")] if len(best.stayers) > 1 else []
    by_amount = sorted(best.folded, key=best.bets.__getitem__, reverse=True)
    facts += [Fact("folded_after", seat) for seat in by_amount]
    facts += [Fact("folded", seat) for seat in range(len(best.bets))]
    doubts = {fact: _doubt(found, fact) for fact in facts}
    if doubted := [fact for fact in facts if doubts[fact] > allowed[fact.kind]]:
        return max(doubted, key=doubts.__getitem__)
    # The search keeps only so many readings, so it can be too sure. A fold needs some witness.
    for seat in _unwitnessed_folds(found[0]):
        if seat not in told.folded and not sequel.if_in[seat]:
            return Fact("folded", seat)
    answered = [seat for seat, _ in told.folded_after]
    unsure = [seat for seat in _may_have_folded_later(found[0]) if seat not in answered]
    return Fact("folded_after", unsure[0]) if unsure else None


def _may_have_folded_later(reading: Reading) -> list[int]:
    """Seats that folded unseen, and may rather have called unseen and folded to a later raise."""
    seats = []
    for place, act in enumerate(reading.acts):
        if act.move.kind == "fold" and act.move.adds and act.surprise and not act.excused:
            raises = [each for each in reading.acts[place:] if each.move.kind == "raise"]
            if raises and not NEVER < act.at < raises[0].at:
                seats.append(act.move.seat)
    return seats


def chances(found: Sequence[Reading], value: Callable[[Reading], object]) -> Counter[object]:
    weights = [math.exp(found[0].surprise - each.surprise) for each in found]
    total: Counter[object] = Counter()
    for reading, weight in zip(found, weights, strict=True):
        total[value(reading)] += weight / sum(weights)  # type: ignore[assignment]
    return total


def _doubt(found: Sequence[Reading], fact: Fact) -> float:
    """The chance that the best reading is wrong about this."""
    best = fact.value(found[0].line)
    if best is None:
        return 1.0
    if fact.kind == "folded_after":
        return chances(found, lambda each: fact.value(each.line) in (best, -1))[False]
    return chances(found, lambda each: fact.value(each.line) == best)[False]


def _with_sequel(reading: Reading, setting: Setting, sequel: Sequel) -> Reading:
    line, told = reading.line, setting.told
    surprise, stayers = reading.surprise, line.stayers
    if reading.later_at is not None and not reading.all_swept:
        surprise += sequel.if_bets_came_later
    if len(stayers) < 2:
        surprise += sequel.if_hand_over
    else:
        surprise += sum(sequel.if_folded[seat] for seat in line.folded - told.folded)
        surprise += sum(sequel.if_in[seat] for seat in stayers if seat not in told.stays)
        surprise += sequel.if_betting_goes_on if len(line.hand.able()) > 1 else 0.0
        surprise += costs.IN_YET_MUCKED * len(reading.thrown - line.folded)
    surprise += costs.FOLD_NEVER_MUCKED * len(_unwitnessed_folds(reading))
    return replace(reading, surprise=surprise)


def _unwitnessed_folds(reading: Reading) -> list[int]:
    folds_assumed = [act for act in reading.acts if act.move.kind == "fold" and act.at == NEVER]
    seats = [act.move.seat for act in folds_assumed if not act.excused]
    return [seat for seat in seats if seat not in reading.thrown]


def _unseen_all_in(reading: Reading) -> bool:
    """Whether it has a call of an all-in, and neither player's chips reached a pad."""
    acts = [act for act in reading.acts if act.move.all_in]
    return len(acts) > 1 and all(act.count < A_CHIP for act in acts)


def _all_in_can_wait(reading: Reading) -> Reading:
    """If it is right there will be no more betting, and the last round's question will show it."""
    if _unseen_all_in(reading):
        return replace(reading, surprise=reading.surprise + costs.ALL_IN_FOUND_LATER)
    return reading


def _still_playing(seen: Evidence, seat: int, since: float) -> float:
    """The surprise if this seat folded before that time, given what it has done since."""
    pushes = [load for load in seen.loads(seat, since) if load.change > A_CHIP]
    if pushes or seen.presses(seat, since, "call", "high", "low", "show"):
        return costs.FOLDED_YET_ACTS
    muck = folds.mucked(seen, seat, since)
    if muck and muck.at - since < TIMINGS.late_card:
        return -costs.FOLD_NEVER_MUCKED / 2  # a slow dealer took its cards in during the deal
    lying = any(path.lying and path.dumped_at is None for path in seen.cards.held_by(seat))
    thrown = folds.mucked(seen, seat, NEVER)
    return costs.FOLDED_YET_CARDS_LIE if lying and not thrown else 0.0

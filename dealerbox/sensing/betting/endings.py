"""What the readings of a finished round come to, and on which fact they still disagree.

Only money and who is in matter, and in a few games who bet first.
Readings that differ in nothing else are one answer.
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from dealerbox.poker.betting import Action
from dealerbox.sensing.betting import surprise as costs
from dealerbox.sensing.betting.facts import Fact, opener_matters
from dealerbox.sensing.betting.readings import Reader, Reading, best_first
from dealerbox.sensing.betting.sequel import Sequel
from dealerbox.sensing.betting.setting import Setting
from dealerbox.sensing.observations import A_CHIP, NEVER

MOST_UNSEEN_MOVES = 60  # in one round: far more than any has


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


def first_doubt(found: Sequence[Reading], *, strict: bool) -> Fact | None:
    """The fact that is most in doubt, or None if the readings agree on all that matters."""
    allowed, best = costs.STRICT_DOUBT if strict else costs.DOUBT, found[0].line
    facts = [Fact("total")] if len(best.stayers) > 1 else []
    by_amount = sorted(best.folded, key=best.bets.__getitem__, reverse=True)
    facts += [Fact("folded_after", seat) for seat in by_amount]
    facts += [Fact("folded", seat) for seat in range(len(best.bets))]
    facts += [Fact("opened")] if opener_matters(best) else []
    doubts = {fact: _doubt(found, fact) for fact in facts}
    doubted = [fact for fact in facts if doubts[fact] > allowed[fact.kind]]
    return max(doubted, key=doubts.__getitem__, default=None)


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
        surprise += costs.IN_YET_BARE * len(sequel.bare.intersection(stayers) - told.stays)
        surprise += sequel.if_betting_goes_on if len(line.hand.able()) > 1 else 0.0
        if sequel.players_dealt is not None:
            undealt = len(stayers) - sequel.players_dealt
            surprise += costs.IN_YET_NOT_DEALT * max(0, undealt)
            surprise += costs.FOLDED_YET_DEALT_IN if undealt < 0 else 0.0
        surprise += costs.IN_YET_MUCKED * len(reading.thrown - line.folded)
    surprise += costs.FOLD_NEVER_MUCKED * len(set(_unwitnessed_folds(reading)) - sequel.bare)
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

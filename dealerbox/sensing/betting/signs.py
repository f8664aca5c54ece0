"""What the observations show the players doing during one round of betting, in order of time."""

from itertools import dropwhile
from typing import Literal, TypeAlias

from msgspec import Struct

from dealerbox.games.format import DrawStep
from dealerbox.hand.events import Event
from dealerbox.poker.betting import ACTIONS
from dealerbox.sensing import folds
from dealerbox.sensing.betting.chips import fewest
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.observations import A_CHIP, HEAVY, NEVER, Load
from dealerbox.sensing.timings import TIMINGS

Kind: TypeAlias = Literal["chips", "change", "removal", "press", "muck", "unowned_muck", "tap"]


class Sign(Struct, frozen=True):
    at: float
    kind: Kind
    seat: int  # -1 for cards in the muck that no seat was seen to hold
    count: float = 0.0  # chips that came, or for a removal went; for change, the difference
    error: float = 0.0
    doubtful: bool = False  # a load that may well not be chips; a muck that may be no fold
    event: Event | None = None  # for a tap


def signs_of_round(seen: Evidence, until: float) -> tuple[Sign, ...]:
    since = signs_since(seen)
    signs = [
        Sign(each.at, "tap", each.what.seat, event=each.what)
        for each in seen.said
        if isinstance(each.what, ACTIONS) and each.step == len(seen.marks) - 1
    ]
    for seat in seen.mark.hand.live():
        signs += _chips(seen, seat, since, until)
        presses = [press for press in seen.presses(seat, since, "call") if press.at < until]
        signs += [Sign(press.at, "press", seat) for press in presses]
        signs += _muck(seen, seat, since, until)
    signs += [Sign(at, "unowned_muck", -1) for at in folds.unowned_hands(seen, since, until)]
    # A dealer takes in the folded cards just before the chips, so at equal times those go first.
    return tuple(sorted(signs, key=_time_for_order))


def signs_since(seen: Evidence) -> float:
    return max(seen.mark.signs_since, seen.mark.lost_until, _antes_swept_at(seen))


def _antes_swept_at(seen: Evidence) -> float:
    """In a game with no cards, no deal comes between the antes and the first round's chips."""
    hand = seen.mark.hand
    if len(seen.marks) > 1:
        return NEVER
    posted = []
    for seat in hand.live():
        loads = [load for load in seen.loads(seat) if abs(load.change) >= A_CHIP]
        loads = list(dropwhile(lambda load: load.change < 0, loads))
        if loads and round(loads[0].change) == fewest(
            hand.seats[seat].ante, seen.values_on_pad(seat)
        ):
            swept = loads[1:] and loads[1].change < 0
            posted.append(loads[1].at if swept else loads[0].at)
    return max((at for at in posted if at < min(posted) + TIMINGS.last_part), default=NEVER)


def blind_chips(seen: Evidence, seat: int) -> float:
    """How many chips lie on the pad for a forced bet as the round begins."""
    bet, values = seen.mark.hand.seats[seat].bet, seen.values_on_pad(seat)
    since = signs_since(seen)
    # The last hand's winnings may lie there too, and must not be taken for a blind that is late.
    pushes = [load.change for load in seen.loads(seat) if load.at <= since and load.change > 0]
    posted = sum(count for count in pushes if count <= max(HEAVY, bet))
    return min(_level_at(seen, seat, since), posted, fewest(bet, values) if values else bet)


def _time_for_order(sign: Sign) -> float:
    return sign.at + TIMINGS.kept if sign.kind == "removal" else sign.at


def _level_at(seen: Evidence, seat: int, at: float) -> float:
    earlier = [load for load in seen.loads(seat) if load.at <= at]
    return earlier[-1].level if earlier else 0.0


def _chips(seen: Evidence, seat: int, since: float, until: float) -> list[Sign]:
    """What lay on the pad before the round, such as the last pot, comes off without a sign."""
    new = blind_chips(seen, seat)
    old = _level_at(seen, seat, since) - new
    loads = [load for load in seen.loads(seat, since) if load.at < until]
    signs: list[Sign] = []
    for load in loads:
        count, slack = abs(load.change), min(load.error, abs(load.change) / 4 + A_CHIP)
        if count < A_CHIP:
            continue
        if load.change > 0:
            new += count
            signs = _with_push(seen, signs, Sign(load.at, "chips", seat, count, load.error), load)
            continue
        only_the_new = abs(count - new) <= slack < abs(count - old)
        of_the_old = 0.0 if only_the_new else min(count, old)
        old, count = old - of_the_old, count - of_the_old
        new = max(0.0, new - count)
        if count >= A_CHIP:
            signs.append(Sign(load.at, "removal", seat, count, load.error))
    # Once a person has said that the round is not over, what came off before was not its sweep.
    return [sign for sign in signs if sign.kind != "removal" or sign.at > seen.dismissed_at]


def _with_push(seen: Evidence, signs: list[Sign], push: Sign, load: Load) -> list[Sign]:
    last = signs[-1] if signs else None
    if last and last.kind == "removal" and seen.is_change(load):
        change = Sign(push.at, "change", push.seat, push.count - last.count, push.error)
        return [*signs[:-1], change]
    return [*signs, Sign(push.at, "chips", push.seat, push.count, push.error, seen.is_odd(load))]


def _muck(seen: Evidence, seat: int, since: float, until: float) -> list[Sign]:
    muck = folds.mucked(seen, seat, since, until)
    # The box may be a step behind the table or ahead of it, so any draw of the game counts.
    draws = [step for step in seen.hand.game.steps if isinstance(step, DrawStep)]
    bare_at = folds.bare_since(seen, seat, until=muck.at if muck else until)
    if bare_at is not None and not since < bare_at < until:
        bare_at = None
    if muck is None and bare_at is not None:  # its cards have gone, and the muck has not read them
        return [Sign(bare_at, "muck", seat, doubtful=True)]
    if muck is None:
        thrown_early = seen.mark.lost_until == NEVER and folds.has_no_hand(seen, seat)
        before = folds.mucked(seen, seat, NEVER, since) if thrown_early else None
        return [Sign(since, "muck", seat, doubtful=bool(draws))] if before and before.sure else []
    held = len(seen.hand.seats[seat].cards)
    may_be_discards = any(0 < muck.count <= min(draw.most, held - 1) for draw in draws)
    # A hand that is only pushed forward reaches the muck with the sweep, long after its turn.
    at = muck.at if bare_at is None else min(bare_at, muck.at)
    return [Sign(at, "muck", seat, doubtful=may_be_discards or not muck.sure)]

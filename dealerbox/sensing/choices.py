"""Declarations, staying in or dropping out, and prices to be paid."""

from dealerbox.hand import events as ev
from dealerbox.hand.options import Choosing
from dealerbox.sensing import folds, questions
from dealerbox.sensing.betting.chips import OVERPAID, misfit
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.marks import UsedUp
from dealerbox.sensing.new_cards import laid_by_owners, new_at_seats
from dealerbox.sensing.observations import A_CHIP, FOREVER, Load, Pressed
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.verdict import WAIT, Verdict, commit


def follow_choice(seen: Evidence, asked: Choosing) -> Verdict:
    since = max(seen.mark.signs_since, seen.mark.lost_until, seen.dismissed_at)
    choices = [pick.choice for pick in asked.picks]
    for seat in asked.seats if asked.secret else asked.seats[:1]:
        made = _declared(seen, seat, since, choices) or _in_or_out(seen, asked, seat, since)
        if made:
            choice, at = made
            return commit([ev.Choose(seat, choice)], UsedUp(at))
    seat = asked.seats[0]
    later = [path.laid.at for path in laid_by_owners(seen, since) if path.laid]
    later += [path.dealt_at for path in new_at_seats(seen, seen.mark.cards_since)]
    later += [] if asked.secret else seen.bets_seen(max(since, seen.latest_move_at))
    if asked.secret and (muck := folds.mucked(seen, seat, since)):
        later.append(muck.at)
    later = [at for at in later if at > since]
    blind = not asked.secret and seen.blind_spells(f"pad-{seen.place(seat)}") and seen.pad(seat)
    if seen.sensors.pads and (blind or any(seen.now - at > TIMINGS.patience for at in later)):
        title = f"What did {seen.hand.name(seat)} choose?"
        title = "How did it come out?" if asked.for_table else title
        return Verdict(
            question=questions.own_buttons(seen.hand, title, asked.question, "which_choice", seat)
        )
    return WAIT


def _pushes(seen: Evidence, since: float) -> list[float]:
    return sorted(at for seat in seen.hand.live() for at in seen.new_bets(seat, since))


def _declared(
    seen: Evidence, seat: int, since: float, choices: list[str]
) -> tuple[str, float] | None:
    """The buttons stand for a game's two shares, whatever it calls them."""
    presses = seen.presses(seat, since, "high", "low")
    if not presses or "both" not in choices or len(choices) != 3:
        return None
    # The wait is as long for one button as for two, or the delay would give the choice away.
    if seen.now - presses[0].at < TIMINGS.both_buttons:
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
        too_late = asked.secret and _may_be_at_the_showdown(seen, seat, since, muck.at)
        if seen.now - muck.at > TIMINGS.settle and not too_late:
            signs.append((muck.at, ("out", "fold")))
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


def _may_be_at_the_showdown(seen: Evidence, seat: int, since: float, mucked_at: float) -> bool:
    """A player who stayed in without pressing, and lost, throws their cards away too."""
    if any(path.laid and path.laid.at < mucked_at for path in laid_by_owners(seen, since)):
        return True
    if not seen.has_button(seat, "fold"):
        return False  # the muck is then the usual way to drop out, however long one takes
    last_press_at = max((press.at for press in seen.log.of(Pressed, since)), default=FOREVER)
    return mucked_at > last_press_at + TIMINGS.settle


def _paid_at(seen: Evidence, asked: Choosing, seat: int, since: float) -> list[float]:
    """When the chips put down could be the price, and not a bet after an unseen payment."""
    price, values = max(pick.cost for pick in asked.picks), seen.values_on_pad(seat)
    count = 0.0
    for load in seen.loads(seat, since):
        count = max(0.0, count + load.change)
        fit = misfit(price, price, round(count, 2), load.error, 0, values)
        if load.change > A_CHIP and fit < OVERPAID:
            return [load.at]
    return []

"""Decisions against the bank: raise or fold, take a bet back or let it ride, set a hand."""

from dealerbox.bank import seats
from dealerbox.games.format import DecideStep
from dealerbox.hand import events as ev
from dealerbox.hand.options import Choosing
from dealerbox.sensing import folds, questions
from dealerbox.sensing.betting.chips import OVERPAID, misfit
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.marks import JUST_BEFORE, UsedUp
from dealerbox.sensing.observations import A_CHIP, FOREVER, MUCK, Load
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.verdict import WAIT, Verdict, commit


def follow_decision(seen: Evidence, asked: Choosing) -> Verdict:
    """Raise or fold, take back or ride, or set. Riding and setting move no chips."""
    hand, since = seen.hand, max(seen.mark.signs_since, seen.mark.lost_until, seen.dismissed_at)
    laid_at = _dealer_went_on_at(seen)
    used = UsedUp(None if laid_at == FOREVER else laid_at - JUST_BEFORE)
    if not isinstance(hand.task.step, DecideStep):  # the bank turns over when all are set
        done = [n for n in asked.seats if laid_at < FOREVER or seen.presses(n, since, "call")]
        return commit([ev.Choose(seat, "set") for seat in done[:1]], used)
    seat, (leave, stay) = asked.seats[0], asked.picks
    cost, pad = leave.cost + stay.cost, seen.pad(seat)
    loads = [load for load in seen.loads(seat, since) if load.at < laid_at]
    loads = [load for load in loads if abs(load.change) >= A_CHIP]
    # If no card on the reader ended the last decision, its chips seem to be of this one too.
    unexplained = [] if stay.cost else _unexplained_removals(seen, seat, leave.choice)
    loads = [load for load in loads if stay.cost or load.change > 0 or load in unexplained]
    muck = folds.mucked(seen, seat, since, laid_at) if stay.cost else None
    watched = (
        pad
        and seen.mark.lost_until < 0
        and not seen.blind_spells(f"pad-{seen.place(seat)}", whole_hand=True)
    )
    others_went_on = min(laid_at, _later_seat_decided_at(seen, asked, since)) < FOREVER
    loads = [load for load in loads if not muck or load.at < muck.at]
    presses = [press for press in seen.presses(seat, since, "call", "fold") if press.at < laid_at]
    # Every hand reaches the muck in the end, so it is a fold only if nothing came before it.
    stayed = any(load.change > 0 for load in loads) or any(p.button == "call" for p in presses)
    # A card protector can weigh just what the raise does, so chips alone must not outweigh a fold.
    may_be_in = bool(presses) or not stay.cost or _has_cards_at_the_seat(seen, seat)
    if unexplained and any(load.odd and load.change > 0 for load in seen.loads(seat)):
        watched = False  # what came off may be a card protector that was put there earlier
    if any(load.at <= since for load in unexplained):
        watched = False  # the box was behind, and passed over what may be this decision's chips
    if not stay.cost and (lap_at := _second_lap_at(seen, since)) < laid_at:
        # A card may have missed the reader, so what came from then on is of the next decision.
        used = UsedUp(lap_at - JUST_BEFORE)
        watched = watched and not any(load.at >= lap_at for load in loads)
    if muck and muck.sure and not stayed and seen.now - muck.at > TIMINGS.settle:
        if not _dealer_is_gathering(seen, asked, since, muck.at):
            return commit([ev.Choose(seat, leave.choice)], used)
    elif loads and watched and may_be_in and _fits_the_cost(seen, seat, loads, cost):
        if others_went_on or seen.now - loads[-1].at > TIMINGS.last_part:
            return commit([ev.Choose(seat, (stay if stay.cost else leave).choice)], used)
    elif presses and not (muck and muck.at < presses[0].at):
        pick = stay if presses[0].button == "call" else leave
        return commit([ev.Choose(seat, pick.choice)], used)
    elif laid_at < FOREVER and watched and pad and pad.level and not (stay.cost or loads):
        return commit([ev.Choose(seat, stay.choice)], used)  # the bet is still there
    unseen = stay.cost and seen.blind_spells(*seen.sensors.zones_at(MUCK))
    overdue = seen.now - laid_at > TIMINGS.patience or seen.quiet_for > TIMINGS.idle
    later_at = _later_seat_decided_at(seen, asked, since)
    overdue = overdue or bool(stay.cost and seen.now - later_at > TIMINGS.patience)
    overdue = overdue or bool(muck and seen.now - muck.at > TIMINGS.patience)
    if not (pad and (overdue or unseen or not watched)):
        return WAIT
    title = f"What did {hand.name(seat)} do?"
    return Verdict(
        question=questions.own_buttons(hand, title, asked.question, "which_choice", seat)
    )


def _removals(seen: Evidence, seat: int, since: float) -> list[Load]:
    return [load for load in seen.loads(seat, since) if load.change <= -A_CHIP]


def _unexplained_removals(seen: Evidence, seat: int, choice: str) -> list[Load]:
    """What has come off a pad since the decisions began, beyond the bets known to be taken back."""
    began = next(mark for mark in seen.marks if isinstance(mark.hand.task.step, DecideStep))
    taken_back = [event for event, _ in seen.played].count(ev.Choose(seat, choice))
    return _removals(seen, seat, began.signs_since)[taken_back:]


def _second_lap_at(seen: Evidence, since: float) -> float:
    """When a bet was first taken back long after one at the same seat or a later one."""
    players = seats.players(seen.hand)
    taken = [(load.at, seat) for seat in players for load in _removals(seen, seat, since)]
    return min(
        (
            at
            for at, seat in taken
            if any(other >= seat and at - then > TIMINGS.a_turn for then, other in taken)
        ),
        default=FOREVER,
    )


def _has_cards_at_the_seat(seen: Evidence, seat: int) -> bool:
    """True also where there is no antenna to say otherwise."""
    chair = seen.place(seat)
    there = [path for path in seen.cards.held_by(seat) if path.place == chair]
    return any(map(seen.read_lately, there)) or not seen.has_antenna(chair)


def _dealer_went_on_at(seen: Evidence) -> float:
    """When a board card or one of the bank's was laid on the reader, so the decisions were over."""
    players = seats.players(seen.hand)
    return min(
        (
            path.laid.at
            for path in seen.cards.paths
            if path.laid and path.laid.alone and path.laid.at > seen.mark.cards_since
            if seen.has_passed(path) and not seen.may_yet_prove_a_stack(path)
            if seen.cards.owners.get(path.card) not in players and not seen.cards.is_public(path)
        ),
        default=FOREVER,
    )


def _later_seat_decided_at(seen: Evidence, asked: Choosing, since: float) -> float:
    later = asked.seats[1:]
    times = [load.at for seat in later for load in seen.loads(seat, since)]
    times += [muck.at for seat in later if (muck := folds.mucked(seen, seat, since))]
    return min(times, default=FOREVER)


def _dealer_is_gathering(seen: Evidence, asked: Choosing, since: float, at: float) -> bool:
    """Whether a hand that is mucked then may have been played out with its raise unseen."""
    out_of_turn = at - _later_seat_decided_at(seen, asked, since) > TIMINGS.patience
    return out_of_turn or at - seen.latest_move_at > TIMINGS.idle


def _fits_the_cost(seen: Evidence, seat: int, loads: list[Load], cost: int) -> bool:
    """Whether the chips that moved fit the one choice that costs something, or gives some back."""
    change, error = sum(load.change for load in loads), max(load.error for load in loads)
    if change * cost <= 0 or abs(change) < A_CHIP:
        return False
    amount = abs(cost)
    return (
        misfit(amount, amount, round(abs(change), 2), error, 0, seen.values_on_pad(seat)) < OVERPAID
    )

"""Decisions against the bank: raise or fold, take a bet back or let it ride, set a hand."""

from dealerbox.bank import seats
from dealerbox.games.format import DecideStep
from dealerbox.hand import events as ev
from dealerbox.hand.options import Choosing
from dealerbox.sensing import folds, questions
from dealerbox.sensing.betting.chips import OVERPAID, misfit
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.marks import JUST_BEFORE, UsedUp
from dealerbox.sensing.observations import A_CHIP, FOREVER, MUCK, NEVER, Load
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.verdict import WAIT, Verdict, commit


def follow_decision(seen: Evidence, asked: Choosing) -> Verdict:
    """Raise or fold, take back or ride, or set. Riding and setting move no chips."""
    since = max(seen.mark.signs_since, seen.mark.lost_until, seen.dismissed_at)
    laid_at = _dealer_went_on_at(seen)
    if not isinstance(seen.hand.task.step, DecideStep):  # the bank turns over when all are set
        done = [n for n in asked.seats if laid_at < FOREVER or seen.presses(n, since, "call")]
        return commit([ev.Choose(seat, "set") for seat in done[:1]], _used_until(laid_at))
    return _Decision(seen, asked, since, laid_at).verdict()


class _Decision:
    """The choice of the first player who has one: to leave, or to stay.

    Where staying costs something, the choice is to fold or to raise. Where it is free, the choice
    is to take a bet back or to let it ride. `laid_at` is when the dealer went on, if they have.
    """

    def __init__(self, seen: Evidence, asked: Choosing, since: float, laid_at: float) -> None:
        self.seen, self.asked, self.since, self.laid_at = seen, asked, since, laid_at
        self.seat, (self.leave, self.stay) = asked.seats[0], asked.picks
        self.later_seat_at = _later_seat_decided_at(seen, asked, since)
        # If no card on the reader ended the last decision, its press would count for this one too.
        presses = seen.presses(
            self.seat, max(since, _last_chose_at(seen, self.seat)), "call", "fold"
        )
        self.presses = [press for press in presses if press.at < laid_at]
        if self.stay.cost:
            self.muck = folds.mucked(seen, self.seat, since, laid_at)
            self.unexplained: list[Load] = []
            self.ends_at = laid_at
        else:
            self.muck = None
            self.unexplained = _unexplained_removals(seen, self.seat, self.leave.choice)
            # A card may have missed the reader, so a second lap is of the next decision.
            self.ends_at = min(laid_at, _second_lap_at(seen, since))
        self.loads = self._loads()

    def verdict(self) -> Verdict:
        seen, seat = self.seen, self.seat
        if choice := self._choice():
            return commit([ev.Choose(seat, choice)], _used_until(self.ends_at))
        if not (seen.pad(seat) and self._is_time_to_ask()):
            return WAIT
        title, text = f"What did {seen.hand.name(seat)} do?", self.asked.question
        return Verdict(question=questions.own_buttons(seen.hand, title, text, "which_choice", seat))

    def _loads(self) -> list[Load]:
        until = self.muck.at if self.muck else FOREVER
        loads = self.seen.loads(self.seat, self.since)
        loads = [load for load in loads if load.at < min(until, self.laid_at)]
        loads = [load for load in loads if abs(load.change) >= A_CHIP]
        if self.stay.cost:
            return loads
        # If no card on the reader ended the last decision, its chips seem to be of this one too.
        return [load for load in loads if load.change > 0 or load in self.unexplained]

    def _choice(self) -> str | None:
        """What the signs show, or None while they do not settle it."""
        seen, muck, presses = self.seen, self.muck, self.presses
        # Every hand reaches the muck in the end, so it is a fold only if nothing came before it.
        stayed = any(load.change > 0 for load in self.loads)
        stayed = stayed or any(press.button == "call" for press in presses)
        if muck and muck.sure and not stayed and seen.now - muck.at > TIMINGS.settle:
            return None if self._dealer_is_gathering(muck.at) else self.leave.choice
        if self._chips_fit():
            others_went_on = min(self.laid_at, self.later_seat_at) < FOREVER
            if not (others_went_on or seen.now - self.loads[-1].at > TIMINGS.last_part):
                return None
            return self.stay.choice if self.stay.cost else self.leave.choice
        if presses and not (muck and muck.at < presses[0].at):
            return self.stay.choice if presses[0].button == "call" else self.leave.choice
        pad = seen.pad(self.seat)
        bet_is_still_there = pad and pad.level and not (self.stay.cost or self.loads)
        if self.laid_at < FOREVER and bet_is_still_there and self._pad_can_be_trusted():
            return self.stay.choice
        return None

    def _chips_fit(self) -> bool:
        seen, seat = self.seen, self.seat
        if not (self.loads and self._pad_can_be_trusted()):
            return False
        # A card protector can weigh just what the raise does, so chips alone are not enough.
        if self.stay.cost and not (self.presses or _has_cards_at_the_seat(seen, seat)):
            return False
        return _fits_the_cost(seen, seat, self.loads, self.leave.cost + self.stay.cost)

    def _pad_can_be_trusted(self) -> bool:
        seen, seat = self.seen, self.seat
        if not seen.pad(seat) or seen.mark.lost_until >= 0:
            return False
        if seen.blind_spells(f"pad-{seen.place(seat)}", whole_hand=True):
            return False
        if self.unexplained and any(load.odd and load.change > 0 for load in seen.loads(seat)):
            return False  # what came off may be a card protector that was put there earlier
        if any(load.at <= self.since for load in self.unexplained):
            return False  # the box was behind, and passed over what may be this decision's chips
        if any(load.at < seen.step_reached_at - TIMINGS.a_turn for load in self.unexplained):
            return False  # the box is catching up, and cannot tell which decision those were for
        return all(load.at < self.ends_at for load in self.loads)

    def _dealer_is_gathering(self, at: float) -> bool:
        """Whether a hand that is mucked then may have been played out with its raise unseen."""
        out_of_turn = at - self.later_seat_at > TIMINGS.patience
        return out_of_turn or at - self.seen.latest_move_at > TIMINGS.idle

    def _is_time_to_ask(self) -> bool:
        seen = self.seen
        if seen.quiet_for > TIMINGS.idle or not self._pad_can_be_trusted():
            return True
        waiting_since = self.laid_at
        if self.stay.cost:
            if seen.blind_spells(*seen.sensors.zones_at(MUCK)):
                return True
            mucked_at = self.muck.at if self.muck else FOREVER
            waiting_since = min(waiting_since, self.later_seat_at, mucked_at)
        return seen.now - waiting_since > TIMINGS.patience


def _used_until(at: float) -> UsedUp:
    return UsedUp(None if at == FOREVER else at - JUST_BEFORE)


def _last_chose_at(seen: Evidence, seat: int) -> float:
    choices = [(event, at) for event, at in seen.played if isinstance(event, ev.Choose)]
    return max((at for choice, at in choices if choice.seat == seat), default=NEVER)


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


def _fits_the_cost(seen: Evidence, seat: int, loads: list[Load], cost: int) -> bool:
    """Whether the chips that moved fit the one choice that costs something, or gives some back."""
    change, error = sum(load.change for load in loads), max(load.error for load in loads)
    if change * cost <= 0 or abs(change) < A_CHIP:
        return False
    amount = abs(cost)
    return (
        misfit(amount, amount, round(abs(change), 2), error, 0, seen.values_on_pad(seat)) < OVERPAID
    )

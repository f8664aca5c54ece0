"""Whether the likeliest reading of a round accounts for every chip, every bet and every fold.

The search keeps only so many readings. When the true one is not among them, those that are left
may all agree, and all be wrong. So the best is checked against the signs, seat by seat, however
sure the search is. Whatever fails the check is asked about.
"""

from collections.abc import Iterator, Sequence

from dealerbox.games.format import OvertakeStep
from dealerbox.sensing.betting.chips import OVERPAID, misfit
from dealerbox.sensing.betting.facts import Fact, opener_matters
from dealerbox.sensing.betting.readings import Act, Reading
from dealerbox.sensing.betting.sequel import Sequel
from dealerbox.sensing.betting.setting import Setting
from dealerbox.sensing.betting.signs import Sign
from dealerbox.sensing.observations import A_CHIP, FOREVER, HEAVY, NEVER, is_whole
from dealerbox.sensing.timings import TIMINGS


class Reconciliation:
    """`committed` is how many of the round's moves are in the record already."""

    def __init__(
        self, reading: Reading, signs: Sequence[Sign], setting: Setting, committed: int
    ) -> None:
        self._reading, self._signs, self._setting = reading, signs, setting
        blinds = len(reading.acts) - len(reading.line.moves)
        self._acts = reading.acts[blinds + committed :]

    def first_gap(self, sequel: Sequel, *, strict: bool, faint: bool) -> Fact | None:
        """`strict` is for a table that breaks the etiquette, `faint` for one that misses cards."""
        who_is_in = self._who_is_in(sequel, strict, faint)
        amounts = (*self._folded_amounts(strict), *self._total(sequel, strict))
        gaps = (*who_is_in, *amounts, *self._opener())
        return gaps[0] if gaps else None

    def loose_chips(self, seat: int) -> list[Sign]:
        """What were plainly chips at this seat, if they are more than the reading has it bet."""
        pushes = [push for push in self._pushes(seat) if not push.doubtful]
        return pushes if self._is_more_than_it_bet(seat, pushes) else []

    def has_chips_left_over(self, seat: int) -> bool:
        return bool(self.loose_chips(seat)) or self._is_overpaid(seat)

    def was_seen(self, act: Act) -> bool:
        """Whether a bet or a fold is sure enough to be committed before the round is over."""
        if self._has_unexplained_load(act.move.seat):
            return False
        if act.move.kind == "fold":
            in_turn = not self._may_have_called_first(self._acts.index(act))
            return in_turn and self._fold_was_seen(act, strict=True)
        return self._was_counted(act) and not self._is_sized_by_count_alone(act)

    def _who_is_in(self, sequel: Sequel, strict: bool, faint: bool) -> Iterator[Fact]:
        told, stayers = self._setting.told, self._reading.line.stayers
        last_acts = {act.move.seat: act for act in self._acts}
        # The number of players who were dealt in settles it, unless two could have changed places.
        unseen = {act.move.kind == "fold" for act in last_acts.values() if _left_no_sign(act)}
        counted = sequel.players_dealt == len(stayers) and len(unseen) < 2
        for seat, act in last_acts.items():
            if seat in told.folded | told.stays or act.move.kind == "check":
                continue
            if act.move.kind == "fold":
                # That no card was read for a seat proves nothing on readers that miss cards.
                dealt_out = (counted or bool(sequel.if_in[seat])) and not faint
                known = (
                    dealt_out or seat in sequel.bare or self._fold_was_seen(act, strict or faint)
                )
                known = known and not self._may_have_called_and_lost(act)
            else:
                known = counted or seat in sequel.plays_on or len(stayers) < 2
                known = known or self._was_seen_to_stay(act, sequel)
            if not known:
                yield Fact("folded", seat)
        # An unwatched round may have been a bet that nobody called, and what followed only for fun.
        unsure = [seat for seat in stayers if seat not in told.stays]
        if self._setting.unwatched and len(stayers) > 1 and len(stayers) - len(unsure) < 2:
            seen_in = [act for act in self._acts if act.move.seat in unsure and act.at > NEVER]
            if not seen_in:
                yield Fact("folded", unsure[0])

    def _was_seen_to_stay(self, act: Act, sequel: Sequel) -> bool:
        """Whether the signs of a player's last bet show that it matched the round's last raise.

        They may rather be of a smaller bet, which the player gave up unseen when it was raised.
        """
        move, seat = act.move, self._setting.seats[act.move.seat]
        if act.at == NEVER:
            return False
        if self._was_tapped(act) or act.excused or move.seat in sequel.holding:
            return True
        if act.count < A_CHIP:  # only a press, which may have been a check before the bet came
            return all(
                each.at < act.at for each in self._acts[: self._acts.index(act)] if each.count
            )
        if self._setting.told.total is None or len(self._reading.line.stayers) < 3:
            return True
        unseen = [each for each in self._bets_of_stayers() if each.count < A_CHIP]
        if (len(seat.values) > 1 or act.error >= 1) and any(
            each.move.total >= move.total for each in unseen
        ):
            return move.last_chips  # that unseen bet may have been a raise, after these chips
        return self._count_fits(act)

    def _bets_of_stayers(self) -> list[Act]:
        stayers = self._reading.line.stayers
        return [act for act in self._acts if _is_a_bet(act) and act.move.seat in stayers]

    def _count_fits(self, act: Act) -> bool:
        """Its surprise does not tell, since a bet that a person has given is forgiven any count."""
        move, values = act.move, self._setting.seats[act.move.seat].values
        mine = [each for each in self._reading.acts if each.move.seat == move.seat]
        lying = round(sum(each.count for each in mine) - act.count)
        count = round(act.count, 2)
        return misfit(move.adds, move.total, count, act.error, lying, values) < OVERPAID

    def _fold_was_seen(self, act: Act, strict: bool) -> bool:
        mine = [sign for sign in self._signs if sign.seat == act.move.seat]
        mucks = [sign for sign in mine if sign.kind in ("muck", "tap")]
        if any(sign.kind == "tap" and sign.event == act.move.event for sign in mucks):
            return True
        if not (act.at > NEVER or act.move.seat in self._reading.thrown):
            return False
        if not strict:
            return True
        # Those cards may have been discards, or the rest of the deck put down on the muck.
        sure = [sign.at for sign in mucks if not sign.doubtful]
        plays = [sign.at for sign in mine if sign.kind in ("chips", "press") and not sign.doubtful]
        return bool(act.move.adds and sure) and sure[0] > max(plays, default=NEVER)

    def _may_have_called_and_lost(self, fold: Act) -> bool:
        """Cards that go long after the sweep may have been given up at a showdown, or drawn to."""
        late = fold.at > self._swept_at() + TIMINGS.patience
        return late and self._setting.mucks_follow and not self._was_tapped(fold)

    def _swept_at(self) -> float:
        """When chips first came off a pad after the last were put down."""
        last_push = max((sign.at for sign in self._signs if sign.kind == "chips"), default=NEVER)
        removals = [sign.at for sign in self._signs if sign.kind == "removal"]
        return min((at for at in removals if at > last_push), default=FOREVER)

    def _folded_amounts(self, strict: bool) -> Iterator[Fact]:
        answered = [seat for seat, _ in self._setting.told.folded_after]
        for place, act in enumerate(self._acts):
            seat = act.move.seat
            if act.move.kind != "fold" or seat in answered or not act.move.adds:
                continue
            bets = [each for each in self._acts if each.move.seat == seat and _is_a_bet(each)]
            unsure = self._has_unexplained_load(seat) or not all(map(self._was_counted, bets))
            missed_a_lap = strict and self._folded_after_a_second_lap(seat)
            missed_a_lap = missed_a_lap or (strict and self._folded_after_raises_of_any_size(act))
            unsure = unsure or any(map(self._chips_came_after_a_raise, bets))
            unsure = unsure or (act is self._acts[-1] and self._winner_bet_more())
            if unsure or missed_a_lap or self._may_have_called_first(place):
                yield Fact("folded_after", seat)

    def _folded_after_raises_of_any_size(self, fold: Act) -> bool:
        """A person's total is of the last raise. Anyone may have made or called a smaller one."""
        raises = [act for act in self._acts if act.move.kind == "raise"]
        if not (self._setting.big_bets and self._setting.told.total and raises):
            return False
        seen_in_turn = NEVER < fold.at < self._swept_at() - TIMINGS.kept
        if not raises[1:]:
            return _left_no_sign(raises[0]) and not seen_in_turn
        if NEVER < fold.at < raises[-1].at:
            return False
        return not seen_in_turn or any(act.count < A_CHIP for act in self._acts if _is_a_bet(act))

    def _chips_came_after_a_raise(self, bet: Act) -> bool:
        """The reading then has the bet as spoken. But the load may be only a card protector."""
        later = self._acts[self._acts.index(bet) + 1 :]
        return any(act.move.kind == "raise" and NEVER < act.at < bet.at for act in later)

    def _winner_bet_more(self) -> bool:
        """If all have folded to more chips than the reading has, someone may have raised first."""
        stayers = self._reading.line.stayers
        if len(stayers) > 1:
            return False
        pushes = [push for push in self._pushes(stayers[0]) if push.count <= HEAVY]
        pushes = [push for push in pushes if not self._was_lifted(push)]
        size_known = stayers[0] not in self._reading.line.guesses
        overpaid = size_known and self._is_overpaid(stayers[0])
        return overpaid or self._is_more_than_it_bet(stayers[0], pushes)

    def _may_have_called_first(self, place: int) -> bool:
        """A call that is only spoken, and a fold to a later raise, look like a fold in turn."""
        fold = self._acts[place]
        raises = [act for act in self._acts[place:] if act.move.kind == "raise"]
        if not raises or fold.move.seat in self._reading.thrown:
            return False
        return not NEVER < fold.at < raises[0].at

    def _folded_after_a_second_lap(self, seat: int) -> bool:
        """It too may have called first, if the reading took a raise's chips for late ones."""
        mucks = [sign.at for sign in self._signs if sign.seat == seat and sign.kind == "muck"]
        tapped = any(sign.seat == seat and sign.kind == "tap" for sign in self._signs)
        return not tapped and min(mucks, default=FOREVER) > self._second_lap_at()

    def _second_lap_at(self) -> float:
        """When a player whom the reading gives one bet added chips after somebody else had."""
        bettors = [act.move.seat for act in self._reading.acts if _is_a_bet(act)]
        pushes = [sign for sign in self._signs if sign.kind == "chips" and not sign.doubtful]
        for place, push in enumerate(pushes[1:], start=1):
            earlier = [each.seat for each in pushes[:place]]
            if push.seat in earlier and push.seat != earlier[-1] and bettors.count(push.seat) < 2:
                return push.at
        return FOREVER

    def _total(self, sequel: Sequel, strict: bool) -> Iterator[Fact]:
        stayers = self._reading.line.stayers
        if self._setting.told.total is not None or len(stayers) < 2:
            return
        if (
            self._top_bet_went_unseen()
            or self._someone_folded_to_no_bet()
            or any(map(self.has_chips_left_over, stayers))
            or any(map(self._is_sized_by_count_alone, self._acts))
            or any(map(self._had_a_tall_stack_set_aside, stayers))
            or (strict and self._may_hide_a_side_pot(sequel))
            or (strict and any(map(self._had_whole_chips_set_aside, stayers)))
        ):
            yield Fact("total")

    def _opener(self) -> Iterator[Fact]:
        """The opener is known only if every bet was counted, and theirs were the first chips."""
        line = self._reading.line
        if not opener_matters(line) or self._setting.told.opened is not None:
            return
        first_raise = next(act for act in self._reading.acts if act.move.kind == "raise")
        if first_raise not in self._acts or self._was_tapped(first_raise):
            return
        first_chips = next((sign.seat for sign in self._signs if sign.kind == "chips"), None)
        all_counted = all(self._was_counted(act) for act in self._acts if _is_a_bet(act))
        if first_chips != first_raise.move.seat or not all_counted:
            yield Fact("opened")

    def _top_bet_went_unseen(self) -> bool:
        total, stays = Fact("total").value(self._reading.line), self._setting.told.stays
        highest = [act for act in self._acts if _is_a_bet(act) and act.move.total == total]
        # Where two players have only spoken, one of them may have raised and the other called.
        spoken = [act for act in highest if act.move.seat in stays and _left_no_sign(act)]
        return len(spoken) > 1 or (bool(highest) and not any(map(self._was_counted, highest)))

    def _had_whole_chips_set_aside(self, seat: int) -> bool:
        """Chips that were fiddled with may be a bet for all that, if the others' went unseen."""
        whole = [
            push
            for push in self._pushes(seat)
            if push.count <= HEAVY and is_whole(push.count, push.error)
        ]
        return self._is_more_than_it_bet(seat, whole)

    def _had_a_tall_stack_set_aside(self, seat: int) -> bool:
        """A bet of many chips weighs what a phone does, so weight alone cannot rule it out."""
        tall = [
            push
            for push in self._pushes(seat)
            if push.count > HEAVY and self._could_be_bet(push) and not self._was_lifted(push)
        ]
        return bool(tall) and self._has_unexplained_load(seat)

    def _could_be_bet(self, push: Sign) -> bool:
        """In fixed limit, even the smallest chips may come to more than another raise would."""
        line, values = self._reading.line, self._setting.seats[push.seat].values
        if line.start.game.limit != "fixed" or not values:
            return True
        assert line.start.round
        return (push.count - push.error) * values[0] <= max(line.bets) + line.start.round.size

    def _someone_folded_to_no_bet(self) -> bool:
        """Nobody gives up when it costs nothing to stay, so there was likely a bet after all."""
        return any(act.move.kind == "fold" and not act.move.adds for act in self._acts)

    def _is_sized_by_count_alone(self, act: Act) -> bool:
        """With several colours, the five chips of an all-in for 77 could as well be 21."""
        if act.move.kind != "raise" or not self._setting.big_bets or self._was_tapped(act):
            return False
        return len(self._setting.seats[act.move.seat].values) > 1

    def _may_hide_a_side_pot(self, sequel: Sequel) -> bool:
        """Whether one unseen raise would take a player past their chips, and may have been made.

        The amount then says not only how much is won but who wins it: whatever two others put in
        beyond that player's chips is a pot of its own. Where cards are turned up until one hand is
        ahead, it matters between two players as well, for nobody is put out once one is all-in.
        """
        line = self._reading.line
        round, seats = line.start.round, line.start.seats
        assert round
        most_in = max(seats[n].paid - seats[n].bet + line.bets[n] for n in line.stayers)
        chips_left = [seats[n].paid + seats[n].stack - most_in for n in line.stayers]
        # Whoever is all-in for less than that has a pot of their own already.
        chips_left = [amount for amount in chips_left if amount >= 0]
        turn_until_ahead = any(isinstance(step, OvertakeStep) for step in line.start.game.steps)
        if len(chips_left) < (2 if turn_until_ahead else 3):
            return False
        short = [amount for amount in chips_left if amount <= round.size]
        acts = [act for act in self._acts if act.move.seat in line.stayers]
        bets = [act for act in acts if _is_a_bet(act)]
        if short and any(self._may_have_been_more(bet, round.size) for bet in bets):
            return True
        if sequel.more_rounds and not turn_until_ahead:
            return False  # a later round's question covers any silent ones before it
        # An all-in is often only spoken, so two short stacks can bet and call without a trace.
        silent_check = any(act.move.kind == "check" and not act.pressed for act in acts)
        # If a player is all-in already, one such stack and a call that missed its pad will do.
        return silent_check and any(short) and len(short) > 1

    def _may_have_been_more(self, bet: Act, by: int) -> bool:
        """With several colours, a raise to 8 can be as many chips as a call of 4."""
        if not self._was_counted(bet):
            return True
        move, seat = bet.move, self._setting.seats[bet.move.seat]
        if move.kind != "call" or not seat.should_press or bet.pressed or self._was_tapped(bet):
            return False
        count = round(bet.count, 2)
        return misfit(move.adds + by, move.total + by, count, bet.error, 0, seat.values) < OVERPAID

    def _is_overpaid(self, seat: int) -> bool:
        """Whether the chips put down to its bets are too many, even if all are the smallest."""
        acts = [act for act in self._reading.acts if act.move.seat == seat]
        values = self._setting.seats[seat].values
        at_least = sum(max(0.0, act.count - act.error) for act in acts)
        return bool(values) and at_least * values[0] > self._reading.line.bets[seat] + A_CHIP

    def _was_counted(self, bet: Act) -> bool:
        return self._was_tapped(bet) or (bet.count >= A_CHIP and bet.surprise < OVERPAID)

    def _was_tapped(self, act: Act) -> bool:
        return any(sign.event == act.move.event for sign in self._signs if sign.kind == "tap")

    def _pushes(self, seat: int) -> list[Sign]:
        return [sign for sign in self._signs if sign.kind == "chips" and sign.seat == seat]

    def _has_unexplained_load(self, seat: int) -> bool:
        pushes = [push for push in self._pushes(seat) if not self._was_lifted(push)]
        return self._is_more_than_it_bet(seat, pushes)

    def _is_more_than_it_bet(self, seat: int, pushes: Sequence[Sign]) -> bool:
        change = [sign for sign in self._signs if sign.kind == "change" and sign.seat == seat]
        seen = self._setting.seats[seat].blind_chips + sum(s.count for s in (*pushes, *change))
        bet = sum(act.count for act in self._reading.acts if act.move.seat == seat)
        return seen - bet >= A_CHIP

    def _was_lifted(self, push: Sign) -> bool:
        """Whether it may well not be chips, and came off again by itself before any bet did.

        A dealer empties one pad after another, so whatever comes off just before a bet does is
        more likely the first of the sweep.
        """
        removals = [sign for sign in self._signs if sign.kind == "removal" and sign.at > push.at]
        if not (push.doubtful and removals):
            return False
        mine = next((sign for sign in removals if sign.seat == push.seat), None)
        if mine is None or abs(mine.count - push.count) > mine.error:
            return False
        others = [sign for sign in removals if sign.seat != push.seat]
        return all(sign.at > mine.at + TIMINGS.kept for sign in others)


def _left_no_sign(act: Act) -> bool:
    return act.at == NEVER and act.move.kind != "check"


def _is_a_bet(act: Act) -> bool:
    return act.move.kind in ("call", "raise")

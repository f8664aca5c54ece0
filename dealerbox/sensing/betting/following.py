"""What to do about a round of betting: commit it, show it as provisional, or ask."""

from collections.abc import Sequence

from msgspec.structs import replace

from dealerbox.hand import events as ev
from dealerbox.hand.events import Event
from dealerbox.sensing import folds, streets
from dealerbox.sensing.betting import surprise as costs
from dealerbox.sensing.betting.amounts import sizings
from dealerbox.sensing.betting.asking import likeliest, nothing_fits, question_about, tap_this_round
from dealerbox.sensing.betting.caution import Caution
from dealerbox.sensing.betting.endings import (
    chances,
    endings,
    first_doubt,
    is_untidy,
)
from dealerbox.sensing.betting.facts import Fact
from dealerbox.sensing.betting.ledger import Ledger
from dealerbox.sensing.betting.placing import has_a_doubtful_tap, without_repeated_bets
from dealerbox.sensing.betting.readings import Act, Reading
from dealerbox.sensing.betting.reconciling import first_gap, was_seen
from dealerbox.sensing.betting.search import Search
from dealerbox.sensing.betting.sequel import deal_is_over, sequel_of
from dealerbox.sensing.betting.setting import Setting, committed, setting_of
from dealerbox.sensing.betting.signs import signs_of_round, signs_since
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.marks import JUST_BEFORE, UsedUp
from dealerbox.sensing.observations import A_CHIP, FOREVER, NEVER
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.verdict import Verdict, commit

SIZINGS_TRIED = 4  # for a figure to show


class Round:
    """One look at the round under way."""

    def __init__(self, seen: Evidence, search: Search) -> None:
        self.seen, self.search, self.committed = seen, search, committed(seen)
        self.next_began = streets.next_step_began(seen)
        self.signs = without_repeated_bets(seen, signs_of_round(seen, self.next_began or FOREVER))
        self.setting: Setting = setting_of(seen, self.signs)
        opened = [event for event, _, _ in seen.mark.played if isinstance(event, ev.Opens)]
        self.opens = opened[-1] if opened else None
        start = seen.mark.hand
        self.readings = search.readings(start, self.opens, self.committed, self.setting, self.signs)
        self.quiet_for = seen.now - max([signs_since(seen), *(sign.at for sign in self.signs)])

    def verdict(self) -> Verdict:
        if self._taps_do_not_fit():
            return Verdict(question=tap_this_round())
        if not (self._is_over() or self._seems_over()):
            return self._in_progress()
        sequel = sequel_of(self.seen, self.next_began, self._swept_at())
        found = self.search.remembered(endings, self.readings, self.committed, self.setting, sequel)
        if not found:
            return Verdict(question=nothing_fits(self.seen, self.setting.told))
        caution = self._caution(found[0])
        strict = caution.calls_for_care()
        doubt = first_doubt(found, strict=strict)
        faint = self.seen.sensors.latching.is_faint
        doubt = doubt or first_gap(self._ledger(found[0]), sequel, strict=strict, faint=faint)
        if caution.needs_a_word():
            doubt = doubt or Fact("total")
        if doubt is None and not (caution.holds_the_round_open() or self._may_yet_change()):
            return commit(
                self._still_to_commit(found[0]), self._used(found[0]), self._label(found[0])
            )
        if not doubt or self._may_soon_be_seen_in(doubt, found[0]) or not self._time_to_ask(doubt):
            return self._provisional(found[0] if self._is_over() else self.readings[0])
        shown = self._provisional(found[0], asking=True)
        amounts = self.search.remembered(likeliest, doubt, found, self.setting)
        return replace(shown, question=question_about(doubt, self.seen, found, amounts))

    def _taps_do_not_fit(self) -> bool:
        """Whether a person has tapped one move twice running, and it has not been taken."""
        taps = [sign for sign in self.signs if sign.kind == "tap"]
        repeated = len(taps) > 1 and taps[-1].event == taps[-2].event
        return repeated and all(act.at != taps[-1].at for act in self.readings[0].acts)

    def _swept_at(self) -> float:
        """When the likeliest reading has all the bets taken in, if it has."""
        best = self.readings[0]
        until = best.later_at or FOREVER
        times = [sign.at for sign in self.signs if sign.kind == "removal" and sign.at < until]
        return max(times, default=FOREVER) if best.all_swept else FOREVER

    def _ledger(self, reading: Reading) -> Ledger:
        return Ledger(reading, self.signs, self.setting, len(self.committed))

    def _caution(self, best: Reading) -> Caution:
        return Caution(
            seen=self.seen,
            setting=self.setting,
            signs=self.signs,
            best=best,
            next_began=self.next_began,
            quiet_for=self.quiet_for,
            vouched_for=self._vouched_for(),
        )

    # When the round is over

    def _is_over(self) -> bool:
        """Whether the table has been seen to go on, or someone has said that it has."""
        best = self.readings[0]
        if self.next_began is not None or self._vouched_for():
            return True
        if not self._undismissed():
            return False
        if best.swept or best.later_at is not None:
            # A big chip that is taken back for change looks like the start of a sweep.
            sure = best.all_swept and (len(best.swept) > 1 or len(best.line.stayers) < 2)
            return self.quiet_for > (TIMINGS.kept if sure else TIMINGS.making_change + TIMINGS.kept)
        return best.line.over and self.quiet_for > TIMINGS.last_part

    def _seems_over(self) -> bool:
        """Whether every likely reading has reached the end, and no more chips are due."""
        if not (self.signs and self._undismissed()):
            return False
        if chances(self.readings, lambda each: each.line.over)[False] > costs.STILL_GOING:
            return False
        best = self.readings[0]
        if len(best.line.stayers) > 1 and any(act.count >= A_CHIP for act in best.acts):
            return False  # until the sweep, someone may yet make change
        last = best.acts[-1]
        return (last.pressed or last.move.kind == "fold") and self.quiet_for > TIMINGS.settle

    def _vouched_for(self) -> bool:
        said = [at for at, _ in self.seen.answers("round-over", "total", "folded-after", "opened")]
        latest = max((sign.at for sign in self.signs if sign.kind != "removal"), default=NEVER)
        said += [at for at, _ in self.seen.answers("stays", "folded") if at > latest]
        if self.signs and self.signs[-1].kind == "tap" and self.readings[0].line.over:
            said.append(self.signs[-1].at)
        return max(said, default=NEVER) > self.seen.dismissed_at

    def _undismissed(self) -> bool:
        """Whether a player has done something since. The deck put on the muck is not that."""
        times = [sign.at for sign in self.signs if sign.kind != "unowned_muck"]
        times += [act.at for act in self.readings[0].acts]
        return max(times, default=NEVER) > self.seen.dismissed_at

    def _may_yet_change(self) -> bool:
        """Whether a pad is still moving, or a muck is too new to be sure of."""
        if self._vouched_for():
            return False
        seen, until = self.seen, self.next_began or FOREVER
        pads = [pad for seat in seen.hand.live() if (pad := seen.pad(seat))]
        moving = [pad.moving_since for pad in pads if pad.moving_since is not None]
        if any(at < until and seen.now - at < TIMINGS.patience for at in moving):
            return True
        mucks = [sign.at for sign in self.signs if sign.kind == "muck"]
        return self.next_began is None and seen.now - max(mucks, default=NEVER) < TIMINGS.settle

    def _may_soon_be_seen_in(self, doubt: Fact, best: Reading) -> bool:
        """Whether the doubt is of a player who may be about to show, or to act in the next round.

        That saves a question where no next deal will say who is in.
        """
        seen, seat = self.seen, doubt.seat
        if doubt.kind != "folded" or seat is None or seat not in best.line.stayers:
            return False
        unseen_deal = self.setting.next_step_hidden and self.next_began is None
        if not (streets.is_last_step(seen) or unseen_deal) or seen.answers("round-over"):
            return False
        gave_up = folds.mucked(seen, seat, seen.mark.signs_since)
        return not gave_up and seen.quiet_for < TIMINGS.a_turn

    def _time_to_ask(self, doubt: Fact) -> bool:
        """The next deal often says who is in, so that question waits for it."""
        if self._vouched_for() or self.setting.told.anything:
            return True
        if self._may_yet_change():
            return False
        if self.next_began is not None:
            return deal_is_over(self.seen, self.next_began) or doubt.kind != "folded"
        no_more_cards = len(self.readings[0].line.stayers) < 2 or streets.is_last_step(self.seen)
        if self._is_over() and (doubt.kind != "folded" or no_more_cards):
            return self.quiet_for > TIMINGS.settle
        return self.quiet_for > 2 * TIMINGS.patience and self.seen.quiet_for > TIMINGS.patience

    def _used(self, reading: Reading) -> UsedUp:
        left_over_at = self._bets_of_a_later_round_at(reading)
        later_at = min(filter(None, (reading.later_at, left_over_at)), default=None)
        ends = [at for at in (self.next_began, later_at) if at is not None]
        until = min(ends, default=FOREVER)
        times = [sign.at for sign in self.signs if sign.at < until and sign.kind != "muck"]
        times += [act.at for act in reading.acts if act.at < (left_over_at or FOREVER)]
        last = max([signs_since(self.seen), *times])
        seen_to_end = bool(reading.swept) or reading.acts[-1].at > NEVER or self._vouched_for()
        if self.next_began is None:
            moves = [act.at for act in reading.acts if act.move.kind != "fold"]
            signs, cards = last, max(moves, default=NEVER) - TIMINGS.patience
        elif until < self.next_began and until != reading.later_at:
            signs, cards = last, last
        else:
            signs, cards = max(last, until - JUST_BEFORE), self.next_began - JUST_BEFORE
        untidy = is_untidy(reading, self.setting)
        return UsedUp(signs, cards, seen_to_end, untidy, out_of_step=self._is_out_of_step(reading))

    def _is_out_of_step(self, reading: Reading) -> bool:
        """Whether more was bet on the pads than a person says that this round came to."""
        ledger, seats = self._ledger(reading), self.seen.mark.hand.live()
        if self.setting.told.total is None:
            return False
        # One doubtful load may be a glass or a card protector, but two are likely bets.
        overloaded = [n for n in seats if ledger.is_more_than_it_bet(n, ledger.pushes(n))]
        return len(overloaded) > 1 or any(map(ledger.has_chips_left_over, seats))

    def _bets_of_a_later_round_at(self, reading: Reading) -> float | None:
        """If a street went unseen, a person's total for this round leaves the next one's over."""
        if self.setting.told.total is None:
            return None
        ledger = self._ledger(reading)
        last_bet = max((act.at for act in reading.acts if act.count >= A_CHIP), default=NEVER)
        pushes = [push for seat in reading.line.stayers for push in ledger.loose_chips(seat)]
        later = [push for push in pushes if push.at > last_bet]
        return min((push.at for push in later), default=None)

    # While it is not

    def _in_progress(self) -> Verdict:
        best = self.readings[0]
        if has_a_doubtful_tap(self.seen, self.signs):
            return self._provisional(best)  # what is committed could not be asked about
        if agreed := self._agreed(best):
            return commit(agreed, self._used(best), "The betting" if agreed[1:] else "")
        return self._provisional(best)

    def _agreed(self, best: Reading) -> list[Event]:
        """The moves that all readings begin with, short of one that may still get more chips."""
        tapped = bool(self.signs) and self.signs[-1].kind == "tap"
        if not tapped and (self.quiet_for < TIMINGS.settle or self._may_yet_change()):
            return []
        moves = best.line.moves
        acts = best.acts[len(best.acts) - len(moves) :]
        count = len(moves) - 1 if best.line.over else len(moves)
        for reading in self.readings:
            theirs = reading.line.moves if reading.line.opens == best.line.opens else ()
            same = [mine == its for mine, its in zip(moves, theirs, strict=False)]
            count = min(count, same.index(False) if False in same else len(same))
        for place, act in enumerate(acts[:count]):
            open_bet = act.move.kind in ("call", "raise") and not (act.pressed or act.excused)
            # Whatever is committed is never asked about, so each such move must have been seen.
            unseen = act.move.kind != "check" and not self._was_seen(act, best, place)
            if (
                unseen
                or act.move.guess
                or (open_bet and self.seen.now - act.at < TIMINGS.last_part)
            ):
                count = place
                break
        return self._beyond_the_record(
            best.line.events[: count + 1 if best.line.opens else count], count
        )

    def _was_seen(self, act: Act, reading: Reading, place: int) -> bool:
        return place < len(self.committed) or was_seen(self._ledger(reading), act)

    def _provisional(self, reading: Reading, *, asking: bool = False) -> Verdict:
        events = self._still_to_commit(reading)
        # A hand is never provisionally paid. And a question keeps its round's bets on the screen.
        if reading.line.hand.result or asking:
            events = events[:-1]
        if not any(not isinstance(event, ev.Opens) for event in events):
            return Verdict()
        return Verdict(provisional=tuple(events), guessed=tuple(sorted(reading.line.guesses)))

    def _still_to_commit(self, reading: Reading) -> list[Event]:
        """The reading's moves, with the likeliest size for each bet whose size does not matter."""
        line = reading.line
        events: Sequence[Event] = line.events
        if any(move.guess for move in line.moves):
            known = [seat for seat in range(len(line.bets)) if seat not in line.guesses]
            for sizing in self.search.remembered(sizings, reading, self.setting, SIZINGS_TRIED):
                if all(sizing.bets[seat] == line.bets[seat] for seat in known):
                    events = sizing.events
                    break
        return self._beyond_the_record(events, len(line.moves))

    def _beyond_the_record(self, events: Sequence[Event], moves: int) -> list[Event]:
        if moves <= len(self.committed):
            return []
        actions = list(events[len(events) - moves :])
        if self.committed or self.opens:
            return actions[len(self.committed) :]
        return list(events)

    def _label(self, reading: Reading) -> str:
        new = reading.line.moves[len(self.committed) :]
        return "Checked round" if all(move.kind == "check" for move in new) else "The betting"

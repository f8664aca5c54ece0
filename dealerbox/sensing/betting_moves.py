"""What the seat to act did, from chips, buttons, the muck and what others did next.

A check is the only move that leaves no trace, so it is the only one that is ever implied, and
only while every sensor that would have seen another move was working.
"""

from dealerbox.games.format import ChooseStep, DealStep, DrawStep, PassStep, RevealStep
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting
from dealerbox.hidden.card_tracker import BOARD, MUCK, Trace
from dealerbox.play.draft import stay_in
from dealerbox.present.controls.actions import Menu
from dealerbox.sensing import amounts, questions, resting_hand, up_cards
from dealerbox.sensing.dealt_cards import order_tells
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.pads import Pad, TaggedChips
from dealerbox.sensing.questions import Inference, SensorQuestion
from dealerbox.sensing.resting_hand import SETTLE_S
from dealerbox.sensing.signs import Sign

PATIENCE_S = 2.5  # before asking about what the table has gone past
HAND_ON_PAD_S = 5.0
QUICKEST_CHECK_S = 1.0
IDLE_S, IDLE_PER_CHECK_S = 30.0, 8.0

_OWN = ("push", "call", "fold", "muck")
_MOVED_ON = "The table has moved on."


class BettingInference:
    """One look at the evidence, for one seat's turn."""

    def __init__(self, seen: Evidence, hand: Hand, asked: Betting, now: float) -> None:
        self.seen, self.hand, self.asked, self.now = seen, hand, asked, now
        self.chair = seen.place(hand, asked.seat)
        self.pad = seen.pads.get(self.chair)
        self.free = not asked.to_call and asked.may_call
        self.next_step = hand.agenda[0].step if hand.agenda else None

    def verdict(self) -> Inference:
        if self.asked.may_name_opener:
            return None  # the seat that the rules offer is only a guess
        if self.pad and self._blind(self.pad.zone):
            return self._ask("The chip pads were not answering.")
        if self.seen.out_of_order:
            return self._ask("The order of the bets in this round is not clear.", dismiss=True)
        if self.pad and self.free and self._blind(*self._next_zones()):
            return self._ask("A card reader was not answering.")
        signs = self._signs()
        own = next((s for s in signs if s.chair == self.chair and s.kind in _OWN), None)
        before = signs[: signs.index(own)] if own else signs
        if self.free and self.pad and before:
            return self._checked(self.pad, before[0])
        if own:
            return self._own(own, before)
        if self.pad is None:
            return None
        if (
            before
            and self.now - before[0].at > PATIENCE_S
            and not self._moving(self.pad, before[0])
        ):
            return self._ask(_MOVED_ON, dismiss=True)
        if self._blind(*self.seen.zones_at(MUCK), *self.seen.zones_at(self.chair)):
            return self._ask("A card reader was not answering.")
        checks = len(self.hand.waiting) if self.free else 0
        idle = self.now - self.seen.active_at > IDLE_S + IDLE_PER_CHECK_S * checks
        return self._ask("Nothing has been seen for a while.", dismiss=True) if idle else None

    def _signs(self) -> list[Sign]:
        """In order of time, with the first card of a new street among them."""
        signs = [sign for sign in self.seen.signs if self._matters(sign)]
        if isinstance(self.next_step, DealStep) and (cards := self._new_cards(self.next_step)):
            signs.append(Sign("card", None, min(trace.arrival.at for trace in cards)))
        return sorted(signs, key=lambda sign: sign.at)

    def _new_cards(self, street: DealStep) -> list[Trace]:
        seen, hand = self.seen, self.hand
        places = [BOARD] + [seen.place(hand, n) for n in hand.live() if street.faces]
        cards = [trace for trace in seen.tags.fresh if trace.place in places]
        if self.free and street.faces == "U":
            first = up_cards.glimpse(seen, hand, hand.deal_order()[0])
            due = seen.mark + QUICKEST_CHECK_S * len(hand.waiting)
            if first and first.arrival.at > due and order_tells(hand.game, board=False):
                cards.append(first)
        return cards

    def _matters(self, sign: Sign) -> bool:
        if sign.kind == "pass":  # one card alone may be a straggler from the last pass
            step = self.next_step
            few = isinstance(step, PassStep) and step.count * len(self.hand.live()) <= 2
            return few or (isinstance(step, PassStep) and self.seen.passed > 1)
        if sign.kind != "sweep":
            return True
        seat = self.hand.seat_at(sign.chair or 0)
        swept = seat is not None and self.hand.seats[seat].bet > 0 and sign.at > self.seen.mark
        return swept and not self.free

    def _checked(self, pad: Pad, later: Sign) -> Inference:
        """Nothing to call, and the first thing seen is not this seat's doing."""
        waited = self.now - later.at
        settled = waited >= SETTLE_S or (later.kind == "card" and self._all_still(later))
        if not settled or self._moving(pad, later) or self._others_moving(later):
            return None
        a_hand = self._may_be_a_hand(later)
        if a_hand and self.now - later.last < HAND_ON_PAD_S:
            return None
        covered = pad.covered_until(later.at)
        if covered and self.now - covered < PATIENCE_S:
            return None
        if covered and any(s.kind == "sweep" and s.at > later.at for s in self.seen.signs):
            return self._ask("The pad was covered until the sweep.", dismiss=True)
        has_bet = resting_hand.may_have_bet(
            self.seen, pad, later, self.hand.seats[self.asked.seat].bet
        )
        if self._follows(later) and not (has_bet or a_hand):
            return ev.Call(self.asked.seat)
        return self._ask(_MOVED_ON, dismiss=True) if waited > PATIENCE_S else None

    def _may_be_a_hand(self, sign: Sign) -> bool:
        seat = self.hand.seats[self.asked.seat]
        most = max((most for _, most in self.asked.raise_to), default=0)
        limited = 0 < most < seat.bet + seat.stack  # so it is the next seat's limit too
        if limited and resting_hand.too_heavy(self.seen, sign, most):
            return True
        return resting_hand.may_be_a_hand(
            self.seen, sign, self.seen.signs.first(self.chair, "push")
        )

    def _all_still(self, card: Sign) -> bool:
        """Whether the pads and the muck have been read since a card came, and nothing stirs."""
        seen = self.seen
        pads = all(pad.read_at >= card.at for pad in seen.pads.values())
        muck = all(seen.antennas[zone].at >= card.at for zone in seen.zones_at(MUCK))
        return pads and muck and not seen.tags.muck_stirs()

    def _follows(self, sign: Sign) -> bool:
        """Whether this could come next if the seat had checked."""
        step = self.next_step
        seat = None if sign.chair is None else self.hand.seat_at(sign.chair)
        if sign.kind in _OWN and seat in self.hand.waiting:
            return True
        if sign.kind in ("muck", "call") and isinstance(step, DrawStep):
            return True
        if sign.kind in ("high", "low"):
            return isinstance(step, ChooseStep)
        if sign.kind in ("muck", "show"):
            return len(self.hand.agenda) == 1
        if sign.kind == "public":
            return len(self.hand.agenda) == 1 or isinstance(step, RevealStep | DealStep)
        return sign.kind in ("card", "pass")

    def _own(self, sign: Sign, before: list[Sign]) -> Inference:
        if self.pad is None and sign.at < self.seen.turn_at - SETTLE_S:
            return self._ask("That came before this turn was reached.", dismiss=True)
        if self.seen.is_early(sign):
            return self._ask("Something moved there before the raise.", dismiss=True)
        if any(each.chair is None or each.kind == "sweep" for each in before):
            if self.pad and self._moving(self.pad, sign):
                return None
            return self._ask(_MOVED_ON, dismiss=True)
        if self._others_moving(sign):
            return None
        if sign.kind != "push" and any(self._bet_before(sign, each) for each in before):
            # It may be the answer to that bet, with this turn's chips hidden under a hand.
            return self._ask(_MOVED_ON, dismiss=True)
        if sign.kind == "push":
            assert self.pad
            return self._pushed(self.pad, sign)
        if sign.kind == "call":
            return self._pressed(sign)
        return self._folded(sign)

    def _bet_before(self, own: Sign, other: Sign) -> bool:
        to_come = self.hand.seat_at(other.chair or 0) in self.hand.waiting
        well_before = other.kind == "push" and other.at < own.at - SETTLE_S
        return well_before and (to_come or own.kind == "call")

    def _pressed(self, press: Sign) -> Inference:
        if self.free and self.pad and self._moving(self.pad, press):
            return None
        if not (self.asked.may_call or self.asked.bring_in):
            return self._ask("There is no checking in this round.", dismiss=True)
        return stay_in(self.asked)

    def _folded(self, sign: Sign) -> Inference:
        seen, seat = self.seen, self.asked.seat
        if self.pad and self._moving(self.pad, sign):
            return None
        if len(self.hand.live()) == 2:  # the pot would be paid, too late to ask
            seen.set_aside(before=sign.at)
        if seen.loose_chips:
            return SensorQuestion(questions.loose_chips, (seen.loose_chips[0],))
        if self.asked.bring_in:
            return self._ask("The bring-in may not fold.", dismiss=True)
        if sign.kind == "fold" or not any(isinstance(s, DrawStep) for s in self.hand.game.steps):
            return ev.Fold(seat)
        if self.now - sign.at < SETTLE_S + 0.5:
            return None
        draw_next = isinstance(self.next_step, DrawStep)
        if seen.still_held(self.chair, sign.at + 0.3):  # only some went in, so they are discards
            if self.free and draw_next and self.pad:
                return ev.Call(seat)
        elif not (draw_next and (self.free or self._blind(*seen.zones_at(self.chair)))):
            return ev.Fold(seat)
        return self._ask("Cards went to the muck: a fold, or discards?", dismiss=True)

    def _pushed(self, pad: Pad, push: Sign) -> Inference:
        seen, asked = self.seen, self.asked
        press = seen.partner(push)
        if resting_hand.may_be_two_bets(seen, push):
            return self._ask("The pad moved both before and after another bet.", dismiss=True)
        if press and self._others_moving(press):
            return None
        if not press and not pad.complete(push):
            stuck = self.now - push.last > HAND_ON_PAD_S
            return self._ask("Something is resting on the pad.", dismiss=True) if stuck else None
        tagged = isinstance(pad.gauge, TaggedChips)
        values = (1,) if tagged else seen.values
        count = push.added if tagged else seen.counted(push.added)
        moves = (
            amounts.exact(self.hand, asked, push, values[0])
            if len(values) == 1
            else amounts.possible(self.hand, asked, count, values)
        )
        call = stay_in(asked)
        if press and asked.to_call and (len(values) != 1 or moves in ([], [call])):
            return call
        overlap = self.free and (
            resting_hand.may_not_be_first(seen, push) or self._dealt_before(push)
        )
        gone = push.hasty and (moves != [call] or len(self.hand.waiting) > 1)
        if len(moves) == 1 and not (press or overlap or gone):
            return moves[0]
        chips = (
            "Chips"
            if tagged or not count or count < 0
            else f"{count} chip{'s' if count > 1 else ''}"
        )
        return self._ask(f"{chips} came onto the pad.", count, values, dismiss=True)

    def _dealt_before(self, push: Sign) -> bool:
        """A card not yet latched was seen first, so this may be the next round's bet."""
        chairs = [self.seen.place(self.hand, seat) for seat in self.hand.live()]
        return isinstance(self.next_step, DealStep) and any(
            self.seen.mark + QUICKEST_CHECK_S < sighting.at < push.at
            for sighting in self.seen.tags.unlatched()
            if sighting.antenna.place in chairs
        )

    def _moving(self, pad: Pad, sign: Sign) -> bool:
        """Whether chips that came before this sign may still be settling."""
        unsettled = not pad.gauge.calm and pad.gauge.moved_at <= sign.at
        return unsettled and self.now - sign.at < HAND_ON_PAD_S

    def _others_moving(self, sign: Sign) -> bool:
        return any(self._moving(p, sign) for p in self.seen.pads.values() if p.chair != sign.chair)

    def _next_zones(self) -> list[str]:
        """Those that would have seen a fold, or the round end."""
        seen, step = self.seen, self.next_step
        places = [MUCK, *[seen.place(self.hand, seat) for seat in self.hand.live()]]
        zones = [zone for place in places for zone in seen.zones_at(place)]
        zones += seen.zones_at(BOARD) if isinstance(step, DealStep) else []
        zones += [seen.pads[place].zone for place in places if place in seen.pads]
        public = "public" in seen.antennas and not isinstance(step, DrawStep | PassStep)
        return [*zones, "public"] if public else zones

    def _blind(self, *zones: str) -> bool:
        return self.seen.uptime.blind_since(zones, self.seen.mark, self.now)

    def _ask(
        self,
        why: str,
        count: int | None = None,
        values: tuple[int, ...] = (),
        *,
        dismiss: bool = False,
    ) -> SensorQuestion:
        if not values and (push := self.seen.signs.first(self.chair, "push")):
            count, values = push.added, self.seen.values
        return SensorQuestion(
            _question, (self.asked, why, count, values or self.seen.values, dismiss)
        )


def _question(
    hand: Hand, asked: Betting, why: str, count: int | None, values: tuple[int, ...], dismiss: bool
) -> Menu:
    totals = amounts.likeliest(hand, asked, count if count and count > 0 else None, values)
    return questions.action(hand, asked, why, totals, dismiss)


def already_known(seen: Evidence, hand: Hand, push: Sign) -> bool:
    """Whether these chips only catch up with a blind, or with a bet that was tapped first."""
    seat = hand.seat_at(push.chair or 0)
    pad = seen.pads.get(push.chair or 0)
    if seat is None or pad is None or push.before is None or push.after is None:
        return False
    swept = any(sign.kind == "sweep" and sign.at < push.at for sign in seen.signs)
    if swept and hand.seats[seat].did != "blind":
        return False  # that bet has been and gone
    bet = hand.seats[seat].bet
    values = (1,) if isinstance(pad.gauge, TaggedChips) else seen.values
    if len(values) == 1:
        return push.after * values[0] == bet
    return hand.seats[seat].did == "blind" and push.before == 0 and push.at <= seen.turn_at

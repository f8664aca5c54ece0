"""Cards that arrive during a deal. In any doubt the box asks, with the full picker."""

from collections.abc import Sequence

from dealerbox.cards import UNKNOWN
from dealerbox.evening import Evening
from dealerbox.games import format as steps
from dealerbox.games.format import BetStep, DealStep, Game
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Dealing, Owed
from dealerbox.hidden.card_tracker import BOARD, Sighting, Trace
from dealerbox.sensing import questions
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.questions import Inference, SensorQuestion
from dealerbox.sensing.signs import Sign
from dealerbox.sensing.up_cards import SLOWEST_CARD_S, UpCard, running_out

PATIENCE_S = 3.0
IDLE_S = 15.0

_POKER_STEPS = (
    DealStep,
    BetStep,
    steps.DrawStep,
    steps.PassStep,
    steps.RevealStep,
    steps.ChooseStep,
    steps.PayStep,
)


def by_antenna(seen: Evidence, hand: Hand, seat: int | None) -> bool:
    """Whether this holder's up-cards can be told from the order in which cards arrive."""
    wired = bool(seen.zones_at(seen.place(hand, seat)))
    return wired and order_tells(hand.game, board=seat is None)


def order_tells(game: Game, *, board: bool) -> bool:
    """It does if a round of betting always parts an up-card from the next down card."""
    if not all(isinstance(step, _POKER_STEPS) for step in game.steps):
        return False
    if board:
        return not any(isinstance(step, DealStep) and step.face_down for step in game.steps)
    faces = "".join("|" if isinstance(s, BetStep) else getattr(s, "faces", "") for s in game.steps)
    extras = "".join(
        getattr(on.step, "faces", "") or getattr(on.step, "buys", "") for on in game.on
    )
    return "UD" not in faces and "D" not in extras


def watched(seen: Evidence, hand: Hand, owed: Owed) -> int:
    if seen.zones_at(seen.place(hand, owed.seat)) and (owed.seat is not None or "U" in owed.faces):
        return len(owed.faces)
    return len(owed.faces.lstrip("D")) if "public" in seen.antennas else 0


def next_owed(asked: Dealing) -> Owed:
    """Cards go round one at a time."""
    return max(asked.owed, key=lambda owed: len(owed.faces))


def down_card(seen: Evidence, hand: Hand, owed: Sequence[Owed]) -> ev.Deal | None:
    """It gives nothing away, so it is counted as soon as it is there."""
    for each in owed if seen.tags.fresh else ():
        if each.faces[0] == "D" and seen.tags.waiting(seen.place(hand, each.seat)):
            return ev.Deal(each.seat, (UNKNOWN,))
    return None


def landing(seen: Evidence, evening: Evening, hand: Hand | None) -> tuple[int, ...]:
    """The chairs that are due a down card and have heard one, if only once.

    It is for the screen alone. A stray card that the rules counted would make a hole card pass
    for the up-card, so they wait until it is latched, and for a second card to start a hand.
    """
    if hand is None:
        heard = seen.tags.heard()
        return tuple(sorted(heard & evening.ready.keys())) if heard else ()
    due = [seen.place(hand, n) for n, seat in enumerate(hand.seats) if seat.owed[:1] == "D"]
    return tuple(sorted(seen.tags.heard() & {*due})) if due else ()


class DealInference:
    """One look at the evidence, for the next card of a deal."""

    def __init__(self, seen: Evidence, hand: Hand, asked: Dealing, now: float) -> None:
        self.seen, self.hand, self.asked, self.now = seen, hand, asked, now
        self.owed = next_owed(asked)
        self.seat, self.place = self.owed.seat, seen.place(hand, self.owed.seat)
        self.first_street = not hand.rounds

    def verdict(self) -> Inference:
        if deal := down_card(self.seen, self.hand, self.asked.owed) or self._sure_up_card():
            return deal
        if self.owed.faces[0] == "D":
            return self._missing_down_card()
        if not by_antenna(self.seen, self.hand, self.seat):
            return self._by_hand()
        if waiting := self.seen.tags.waiting(self.place):
            return self._latched(waiting[0])
        if self._overdue() or self._idle():
            return self._pick("It was not read.")
        return SensorQuestion(questions.up_card, (self.seat, ""), urgent=False)

    def _by_hand(self) -> Inference:
        if self._moved_on() and self.seen.pads:
            return self._pick("It has not been over the reader.")
        return SensorQuestion(questions.up_card, (self.seat, ""), urgent=False)

    def _missing_down_card(self) -> Inference:
        if not (self._overdue() or self._idle()):
            return None
        begun = min((t.arrival.at for t in self.seen.street), default=self.now)
        seated = [t for t in self.seen.tags.fresh if t.place != BOARD and t.arrival.at >= begun]
        spare = [trace for trace in seated if not self._is_owed(trace)]
        if spare and self.first_street and self.seat is not None and not self._moved_on():
            return SensorQuestion(questions.uneven_deal, (self.seat,))
        return ev.Deal(self.seat, (UNKNOWN,))

    def _sure_up_card(self) -> ev.Deal | None:
        """Any seat's, since one that is slow to read need not hold up the rest."""
        seen, hand = self.seen, self.hand
        for owed in self.asked.owed:
            if owed.seat is None or owed.faces[0] == "D" or not by_antenna(seen, hand, owed.seat):
                continue
            up = UpCard(seen, hand, owed.seat)
            trace = up.candidate()
            if trace is None or self._muddled(trace.arrival):
                continue
            if up.fits(trace.arrival) and not up.street_may_be_lost(trace.arrival):
                return up.release(trace)
        return None

    def _latched(self, trace: Trace) -> Inference:
        """A board card, or a seat's card that could not be released."""
        if self._muddled(trace.arrival):
            return self._pick("The box cannot be sure which card it is.")
        if self.seat is None:
            return ev.Deal(None, (self.seen.tags.reveal(trace),))
        if UpCard(self.seen, self.hand, self.seat).fits(trace.arrival):
            return SensorQuestion(questions.same_street, ())
        return self._pick("The box cannot be sure which card is face up.")

    def _actions(self) -> list[Sign]:
        """Signs that this street's cards are all out."""
        kinds = ["push", "call", "fold", "muck"]
        if not running_out(self.hand):
            kinds.append("public")
        signs = [sign for sign in self.seen.signs if sign.kind in kinds]
        if self.first_street and not self.seen.street_begun:
            return []  # antes and blinds
        return signs

    def _muddled(self, card: Sighting) -> bool:
        """Somebody acted before it came, or it could be for either of two boards."""
        acted = any(sign.kind != "public" and sign.at < card.at for sign in self._actions())
        return acted or len(self.hand.boards) > 1

    def _moved_on(self) -> bool:
        return any(self.now - sign.at > 1.0 for sign in self._actions())

    def _is_owed(self, trace: Trace) -> bool:
        return any(self.seen.place(self.hand, o.seat) == trace.place for o in self.asked.owed)

    def _overdue(self) -> bool:
        seen, now = self.seen, self.now
        if any(seen.uptime.down(zone, now) for zone in seen.zones_at(self.place)):
            return True
        if self._moved_on():
            return True
        later = [trace.arrival.at for trace in seen.tags.fresh if self._plays(trace)]
        if self.seat is not None and self.owed.faces[0] == "U":
            later += UpCard(seen, self.hand, self.seat).overtaken_at()
        if any(now - at > PATIENCE_S for at in later):
            return True
        if not seen.street_begun:
            return False
        nearly_done = sum(len(owed.faces) for owed in self.asked.owed) <= 3
        return nearly_done and now - seen.turn_at > PATIENCE_S + SLOWEST_CARD_S

    def _plays(self, trace: Trace) -> bool:
        seat = self.hand.seat_at(trace.place or 0)
        live = seat is not None and self.hand.seats[seat].status == "in"
        return live or (trace.place == BOARD and by_antenna(self.seen, self.hand, None))

    def _idle(self) -> bool:
        begun = self.seen.street_begun or self.hand.actions or any(s.cards for s in self.hand.seats)
        return bool(begun) and self.now - self.seen.active_at > IDLE_S

    def _pick(self, why: str) -> SensorQuestion:
        return SensorQuestion(questions.up_card, (self.seat, why))

"""Cards that arrive during a deal.

A tag reads the same either way up, so only the order of arrival says which is the up-card. One is
released only if every earlier card at that seat is accounted for and its arrival fits the deal
around it. In any doubt the box asks, with the full picker.
"""

from collections.abc import Sequence
from itertools import pairwise

from dealerbox.cards import UNKNOWN
from dealerbox.games import format as steps
from dealerbox.games.format import BetStep, DealStep, Game
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Dealing, Owed
from dealerbox.hidden.tags import BOARD, Sighting, Trace
from dealerbox.sensing import questions
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.questions import Ask, Verdict
from dealerbox.sensing.signs import Sign

QUICKEST_CARD_S = 0.3  # from one card landing to the next
SLOWEST_CARD_S = 1.0
OVERTAKE_S = 1.5  # by how much a card may be read later than the next one dealt
PATIENCE_S = 3.0
IDLE_S = 15.0
SLOW_STREET_S = 8.0
SHAKY_DECK = 0.005  # the share of cards unread at which a whole street might be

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
    return len(owed.faces.lstrip("D")) * ("public" in seen.antennas)


def next_owed(asked: Dealing) -> Owed:
    """Cards go round one at a time."""
    return max(asked.owed, key=lambda owed: len(owed.faces))


def down_card(seen: Evidence, hand: Hand, owed: Sequence[Owed]) -> ev.Deal | None:
    """It gives nothing away, so it is counted as soon as it is there."""
    for each in owed if seen.tags.fresh else ():
        if each.faces[0] == "D" and seen.tags.waiting(seen.place(hand, each.seat)):
            return ev.Deal(each.seat, (UNKNOWN,))
    return None


class Deal:
    """One look at the evidence, for the next card of a deal."""

    def __init__(self, seen: Evidence, hand: Hand, asked: Dealing, now: float) -> None:
        self.seen, self.hand, self.asked, self.now = seen, hand, asked, now
        self.owed = next_owed(asked)
        self.seat, self.place = self.owed.seat, seen.place(hand, self.owed.seat)
        self.first_street = not hand.rounds

    def verdict(self) -> Verdict:
        if deal := down_card(self.seen, self.hand, self.asked.owed):
            return deal
        if self.owed.faces[0] == "D":
            return self._missing_down_card()
        if not by_antenna(self.seen, self.hand, self.seat):
            return self._by_hand()
        if waiting := self.seen.tags.waiting(self.place):
            return self._up_card(waiting)
        if self._overdue() or self._idle():
            return self._pick("It was not read.")
        return Ask(questions.up_card, (self.seat, ""), urgent=False)

    def _by_hand(self) -> Verdict:
        if self._moved_on() and self.seen.pads:
            return self._pick("It has not been over the reader.")
        return Ask(questions.up_card, (self.seat, ""), urgent=False)

    def _missing_down_card(self) -> Verdict:
        if not (self._overdue() or self._idle()):
            return None
        begun = min((t.arrival.at for t in self.seen.street), default=self.now)
        seated = [t for t in self.seen.tags.fresh if t.place != BOARD and t.arrival.at >= begun]
        spare = [trace for trace in seated if not self._is_owed(trace)]
        if spare and self.first_street and self.seat is not None and not self._moved_on():
            return Ask(questions.uneven_deal, (self.seat,))
        return ev.Deal(self.seat, (UNKNOWN,))

    def _up_card(self, waiting: list[Trace]) -> Verdict:
        card, hand = waiting[0].arrival, self.hand
        if self._acted_before(card.at) or len(hand.boards) > 1:
            return self._pick("The box cannot be sure which card it is.")
        if self.seat is not None:
            if not self._fits(self.seat, card, waiting[1:]):
                return self._pick("The box cannot be sure which card is face up.")
            if self._street_may_be_lost(self.seat, card):
                return Ask(questions.same_street, ())
        return ev.Deal(self.seat, (self.seen.tags.reveal(waiting[0]),))

    def _fits(self, seat: int, card: Sighting, later: list[Trace]) -> bool:
        seen, hand = self.seen, self.hand
        if card.blurred or not seen.accounted(hand, seat):
            return False
        players = max(2, len(hand.waiting))
        here = sorted((t.arrival for t in seen.tags.held(self.place)), key=lambda s: s.at)
        line = [*here[-1:], card, *[trace.arrival for trace in later[:1]]]
        if any(b.first_scan - a.first_scan < players for a, b in pairwise(line)):
            return False  # sooner than the deal could have gone round
        if here and not self._in_step(here[-1], players):
            return False
        others = [t.arrival.at for t in seen.tags.fresh if t.place not in (self.place, BOARD)]
        if any(at < card.at - OVERTAKE_S for at in others):
            return False
        if self._running_out():  # no betting parts this street from the next
            return not (self._down_card_next() or any(wild.follows for wild in hand.game.wilds))
        last = max((trace.arrival.at for trace in seen.street), default=card.at)
        return not self._down_card_next() or card.at - last <= SLOWEST_CARD_S + OVERTAKE_S + 0.5

    def _in_step(self, previous: Sighting, players: int) -> bool:
        """Within a street, the card before must have been read before this one could land."""
        if not any(trace.arrival is previous for trace in self.seen.street):
            return True
        if previous.at - previous.after > QUICKEST_CARD_S * players:
            return False
        seats = self.hand.deal_order()
        lap = sum(trace.place == self.place for trace in self.seen.street)
        index = seats.index(self.seat)
        following = self.seen.place(self.hand, seats[(index + 1) % len(seats)])
        cards = self.seen.street + self.seen.tags.fresh
        times = sorted(trace.arrival.at for trace in cards if trace.place == following)
        after = times[lap - (index + 1 < len(seats)) :][:1]
        return all(previous.at <= at + OVERTAKE_S * (players > 3) for at in after)

    def _street_may_be_lost(self, seat: int, card: Sighting) -> bool:
        """Heads-up, two unread cards and two checks would leave no trace at all."""
        seen = self.seen
        if seen.street_begun or seen.street_confirmed or len(self.hand.waiting) > 2:
            return False
        shaky = seen.cards_unread > SHAKY_DECK * seen.cards_dealt
        slow = seen.turn_at < card.at and card.at - seen.mark > SLOW_STREET_S
        return self._down_card_next() and (shaky or slow)

    def _running_out(self) -> bool:
        """Nobody is left to bet, so hands may be shown before their last cards come."""
        return len(self.hand.able()) < 2 and self.hand.rounds > 0

    def _down_card_next(self) -> bool:
        later = [task.step.faces for task in self.hand.agenda if isinstance(task.step, DealStep)]
        return "".join([self.owed.faces[1:], *later]).startswith("D")

    def _actions(self) -> list[Sign]:
        """Signs that this street's cards are all out."""
        kinds = ("push", "call", "fold", "muck", *["public"] * (not self._running_out()))
        signs = [sign for sign in self.seen.signs if sign.kind in kinds]
        if self.first_street and not self.seen.street_begun:
            return []  # antes and blinds
        return signs

    def _acted_before(self, at: float) -> bool:
        return any(sign.kind != "public" and sign.at < at for sign in self._actions())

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
        if any(
            now - trace.arrival.at > PATIENCE_S for trace in seen.tags.fresh if self._plays(trace)
        ):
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

    def _pick(self, why: str) -> Ask:
        return Ask(questions.up_card, (self.seat, why))

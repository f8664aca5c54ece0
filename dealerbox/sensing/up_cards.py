"""Whether the card that has come to a seat is its up-card.

A tag reads the same either way up, so only the order of arrival can say. A card is released only
if every earlier card at that seat is accounted for and its arrival fits the deal around it. It is
then watched, and asked about if later scans disagree.
"""

from itertools import pairwise

from dealerbox.games.format import DealStep
from dealerbox.hand import Hand, deck
from dealerbox.hand import events as ev
from dealerbox.hidden.card_tracker import BOARD, MUCK, Sighting, Trace
from dealerbox.sensing import questions
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.questions import Inference, SensorQuestion

QUICKEST_CARD_S = 0.3  # from one card landing to the next
SLOWEST_CARD_S = 1.0
OVERTAKE_S = 1.5  # by how much a card may be read later than the next one dealt
ONE_STREET_S = 3.0  # any longer between two cards, and two players may have checked
SLOW_STREET_S = 8.0
SHAKY_DECK = 0.005  # the share of cards unread at which a whole street might be
CONFIRM_SCANS = 16  # for a card that was released at first sight to answer again


class UpCard:
    """One look at a seat whose next card is dealt face up."""

    def __init__(self, seen: Evidence, hand: Hand, seat: int) -> None:
        self.seen, self.hand, self.seat = seen, hand, seat
        self.chair, self.faces = seen.place(hand, seat), hand.seats[seat].owed
        order = [n for n in hand.deal_order() if n in hand.waiting or n == seat]
        self.earlier, self.later = order[: order.index(seat)], order[order.index(seat) + 1 :]
        self.waiting = seen.tags.waiting(self.chair)

    def candidate(self) -> Trace | None:
        """Its latched card; or one just glimpsed, if the seat before has had its own."""
        if any(len(seat.owed) > len(self.faces) for seat in self.hand.seats):
            # A seat is a lap behind, so this could be its down card, dealt here by mistake.
            before = self._lap(self.earlier[-1:])
            return next((t for t in self.waiting[:1] if before and before[0] < t.arrival.at), None)
        in_step = all(map(self._has_card, self.earlier[-1:]))
        if not self.waiting:
            return glimpse(self.seen, self.hand, self.seat) if in_step else None
        past_the_down_cards = self.hand.rounds or in_step or any(map(self._has_card, self.later))
        return self.waiting[0] if past_the_down_cards else None

    def release(self, trace: Trace) -> ev.Deal:
        self.seen.released[trace] = self.chair
        return ev.Deal(self.seat, (self.seen.tags.reveal(trace),))

    def fits(self, card: Sighting) -> bool:
        hand = self.hand
        if card.blurred or not self.seen.accounted(hand, self.seat):
            return False
        if not (self._a_lap_apart(card) and self._in_order(card)):
            return False
        if running_out(hand) and not self._safe_with_no_betting():
            return False
        return not hand.rounds or self._in_one_street(card)

    def street_may_be_lost(self, card: Sighting) -> bool:
        """Heads-up, two unread cards and two checks would leave no trace at all."""
        seen = self.seen
        if seen.street_begun or seen.street_confirmed or len(self.hand.waiting) > 2:
            return False
        slow = seen.turn_at < card.at and card.at - seen.mark > SLOW_STREET_S
        return self._down_card_next() and (self._shaky() or slow)

    def overtaken_at(self) -> list[float]:
        """When the later seats got their cards of this lap."""
        return self._lap(self.later)

    def _safe_with_no_betting(self) -> bool:
        """Only a later seat's card can then show that the deal has gone on to the next street."""
        seen, hand = self.seen, self.hand
        if any(wild.follows for wild in hand.game.wilds):
            return False
        watched = any(seen.zones_at(seen.place(hand, seat)) for seat in self.later)
        return not self._down_card_next() or (watched and seen.all_read and not self._shaky())

    def _shaky(self) -> bool:
        return self.seen.cards_unread > SHAKY_DECK * self.seen.cards_dealt

    def _lap(self, seats: list[int]) -> list[float]:
        """When these seats' cards of this lap were first read, for those that were."""
        traces = []
        for seat in filter(self._has_card, seats):
            chair = self.seen.place(self.hand, seat)
            counted = [t for t in _at(self.seen.street, chair)[-1:] if self._is_public(t)]
            traces += counted if self._served(seat) else self.seen.tags.waiting(chair)[:1]
        return [trace.arrival.at for trace in traces]

    def _is_public(self, trace: Trace) -> bool:
        return self.seen.tags.is_among(trace, deck.seen(self.hand))

    def _served(self, seat: int) -> bool:
        return len(self.hand.seats[seat].owed) < len(self.faces)

    def _has_card(self, seat: int) -> bool:
        waiting = self.seen.tags.waiting(self.seen.place(self.hand, seat))
        return self._served(seat) or (self.hand.seats[seat].owed == self.faces and bool(waiting))

    def _a_lap_apart(self, card: Sighting) -> bool:
        """No card came to this seat sooner after another than the deal could have gone round."""
        seen, players = self.seen, max(2, len(self.hand.waiting))
        held = sorted((t.arrival for t in seen.tags.held(self.chair)), key=lambda s: s.at)
        street = [trace.arrival for trace in _at(seen.street, self.chair)]
        line = [*held[-max(1, len(street)) :], card, *[t.arrival for t in self.waiting[1:2]]]
        if any(b.first_scan - a.first_scan < players for a, b in pairwise(line)):
            return False
        if not self.hand.rounds and len(self.waiting) > len(self.faces):
            return False
        return not (held and held[-1] in street) or self._read_in_time(held[-1], players)

    def _read_in_time(self, previous: Sighting, players: int) -> bool:
        """Within a street, the card before must have been read before this one could land."""
        seen = self.seen
        if previous.at - previous.after > QUICKEST_CARD_S * players:
            return False
        lap = len(_at(seen.street, self.chair))
        following = seen.place(self.hand, [*self.later, *self.earlier, self.seat][0])
        times = sorted(trace.arrival.at for trace in _at(seen.street + seen.tags.fresh, following))
        after = times[lap - 1 if self.later else lap :][:1]
        leeway_s = OVERTAKE_S if players > 3 else 0.0
        return all(previous.at <= at + leeway_s for at in after)

    def _in_order(self, card: Sighting) -> bool:
        """It came after the earlier seats' cards, and before any other, give or take slow reads."""
        seen, hand = self.seen, self.hand
        others = [t for t in seen.tags.fresh if t.place not in (self.chair, BOARD)]
        for seat in self.earlier:
            for trace in seen.tags.waiting(seen.place(hand, seat))[: not self._served(seat)]:
                others.remove(trace)
        after = [trace.arrival.at for trace in others] + self.overtaken_at()
        slack = 0.0 if running_out(hand) and self._down_card_next() else OVERTAKE_S
        if any(at < card.at - slack for at in after):
            return False
        return bool(hand.rounds) or all(at <= card.at + slack for at in self._lap(self.earlier))

    def _in_one_street(self, card: Sighting) -> bool:
        """Whether the deal has come this far with no pause, and has not started round again."""
        seen = self.seen
        counted = sorted(t.arrival.at for t in seen.street if t.arrival.at <= card.at)[-1:]
        if not counted and any(map(self._has_another, self.earlier)):
            return False
        fresh = [t.arrival.at for t in seen.tags.fresh if t.arrival.at > max(counted, default=0)]
        line = sorted(at for at in (*counted, *fresh, card.at) if at <= card.at)
        checkers = 2 if self._down_card_next() else max(2, len(self.hand.able()))
        return all(b - a <= ONE_STREET_S * checkers / 2 for a, b in pairwise(line))

    def _has_another(self, seat: int) -> bool:
        return self._served(seat) and bool(self.seen.tags.waiting(self.seen.place(self.hand, seat)))

    def _down_card_next(self) -> bool:
        return _faces_to_come(self.hand, self.seat)[1:2] == "D"


def glimpse(seen: Evidence, hand: Hand, seat: int) -> Trace | None:
    """A card seen only once will do, if it cannot be a neighbour's hole card heard by crosstalk."""
    chair = seen.place(hand, seat)
    trace = seen.tags.glimpse(chair, deck.seen(hand))
    if trace is None or any("D" in each.owed for each in hand.seats):
        return None
    ring = sorted(seen.place(hand, n) for n in range(len(hand.seats)))
    near = [ring[(ring.index(chair) + step) % len(ring)] for step in (-1, 0, 1)]
    live = [seen.place(hand, n) for n in hand.live()]
    unread = {place: seen.tags.missing(place, seen.cards_at(hand, place)) for place in live}
    cards = [card for each in hand.seats for card in each.cards] + list(hand.board)
    folded_unread = max(0, seen.tags.missing(None, cards) - sum(unread.values()))
    return None if any(unread.get(place, folded_unread) for place in near) else trace


def running_out(hand: Hand) -> bool:
    """Nobody is left to bet, so hands may be shown before their last cards come."""
    return len(hand.able()) < 2 and hand.rounds > 0


def misread(seen: Evidence, hand: Hand) -> Inference:
    """Put right an up-card that later scans disagree with, or else ask."""
    for trace in doubted(seen, hand):
        chair, card = seen.released[trace], seen.tags.reveal(trace)
        seat = hand.seat_at(chair)
        assert seat is not None
        if own := _in_its_place(seen, hand, seat, trace):
            return ev.Identify(seat, hand.seats[seat].cards.index(card), seen.tags.reveal(own))
        return SensorQuestion(questions.misread_card, (seat, card))
    return None


def _in_its_place(seen: Evidence, hand: Hand, seat: int, wrong: Trace) -> Trace | None:
    """The card that came to a seat as another proved to be a neighbour's, if it must be face up."""
    waiting = seen.tags.waiting(seen.place(hand, seat))
    if not (hand.rounds and wrong.home and len(waiting) == 1 and seen.accounted(hand, seat)):
        return None
    if wrong not in seen.street or running_out(hand) or _faces_to_come(hand, seat)[:1] != "U":
        return None
    card = waiting[0].arrival
    return waiting[0] if abs(card.at - wrong.home.at) <= ONE_STREET_S and not card.blurred else None


def _faces_to_come(hand: Hand, seat: int) -> str:
    later = [task.step.faces for task in hand.agenda if isinstance(task.step, DealStep)]
    return "".join([hand.seats[seat].owed, *later])


def doubted(seen: Evidence, hand: Hand) -> list[Trace]:
    """The up-cards that later scans disagree with. Those that they bear out are let go."""
    doubts = []
    for trace, chair in list(seen.released.items()):
        seat = hand.seat_at(chair)
        assert seat is not None
        shown = hand.seats[seat].status == "in" and seen.tags.is_among(
            trace, hand.seats[seat].cards
        )
        if not shown or (trace.place in (chair, MUCK) and trace not in seen.street):
            del seen.released[trace]
        elif trace.home:
            if trace.place not in (chair, MUCK):
                doubts.append(trace)
        elif trace.arrival.first_scan == trace.arrival.last_scan:
            gone = trace.arrival.unseen_scans > CONFIRM_SCANS
            if gone or seen.tags.waiting(chair):
                doubts.append(trace)
    return doubts


def _at(traces: list[Trace], chair: int) -> list[Trace]:
    return [trace for trace in traces if trace.arrival.antenna.place == chair]

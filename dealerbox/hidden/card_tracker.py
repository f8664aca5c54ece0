"""Where each tagged card of one hand lies, worked out from noisy scans.

Readers miss cards that are there, and sometimes read a card at the next seat. So each read adds to
a score for that card at that antenna, and the card is *latched* to a place once one antenna's score
is clearly ahead. A latched card has one place at a time, and keeps it however long it goes unread.

This is the only code that knows which card lies face down. Callers get a `Trace`, which says where
and when but never which card: only `reveal` and `whole_hand` do that. Everything is kept in order
of arrival, never by UID, so that two hands that differ only in their cards are followed alike.

The *muck* is the pile of folded and discarded cards. The *public reader* is the one on which a
player lays cards in order to show them. A card is *fresh* from when it is latched until the rules
engine has been told of it, and after that it is *counted*.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypeAlias

from dealerbox.cards import UNKNOWN, Card

BOARD, MUCK, NOWHERE = 0, -1, -2  # a place is one of these, or a chair's number from 1

# Each read scores one. A scan that misses the card costs much less, because a card in a stack is
# missed half the time.
MISS_COST = 0.15
LATCH = 1.8  # the score that latches a card for the first time
LEAD_SCORE = 1.5  # how far that score must also be ahead of the card's score at any other place
MOVE_SCORE = 2.5  # the score that moves a latched card to another place
GONE_SCANS = 24  # a card unseen for this many scans has been picked up
LIFTED_SCANS = 8  # the same, where cards lie only one or two deep and so are rarely missed
GLIMPSE_SCANS = 2  # a card read within this many scans has "just been seen"


class Antenna:
    """One zone's clock. Time is counted in scans, so cards do not vanish while a reader stalls."""

    def __init__(self, place: int) -> None:
        self.place = place
        self.scans = 0
        self.at = self.before = 0.0  # the latest scan, and the one before it
        self.blurred_until = 0  # a card first seen by this scan may have arrived long before


class Sighting:
    """The evidence for a card being on one antenna."""

    def __init__(self, antenna: Antenna) -> None:
        self.antenna = antenna
        self.at, self.after = antenna.at, antenna.before  # first seen; the scan before that
        self.first_scan = self.last_scan = antenna.scans
        self.blurred = antenna.scans <= antenna.blurred_until
        self.last_at, self.score = antenna.at, 0.0
        self.told = False  # on the public reader: whether it has been reported

    @property
    def unseen_scans(self) -> int:
        return self.antenna.scans - self.last_scan

    def count(self) -> None:
        self.score = max(0.0, self.score - MISS_COST * max(0, self.unseen_scans - 1)) + 1
        self.last_scan, self.last_at = self.antenna.scans, self.antenna.at


class Trace:
    """One physical card, with nothing that says which card it is."""

    def __init__(self) -> None:
        self.home: Sighting | None = None  # where it is latched
        self.place: int | None = None
        self.dealt = False  # the rules have counted it
        self.rivals: dict[Antenna, Sighting] = {}  # the evidence for its being anywhere else

    @property
    def arrival(self) -> Sighting:
        """Where it is latched, or until then, where it was first seen."""
        return self.home or next(iter(self.rivals.values()))


# What happened to a card, the place that it left, and the sighting that says so.
Change: TypeAlias = tuple[Literal["arrived", "moved", "mucked"], Trace, int | None, Sighting]


class CardTracker:
    """`known` gives the deck's name and the card for each enrolled tag, by UID."""

    def __init__(self, known: Mapping[str, tuple[str, Card]]) -> None:
        self.fresh: list[Trace] = []  # at a seat or on the board, and not yet counted
        self.strangers: dict[int, str] = {}  # a place, and what lies there that should not
        self._known = known
        self._traces: dict[str, Trace] = {}
        self._uids: dict[Trace, str] = {}
        self._left_over: dict[str, Sighting] = {}  # left lying from the last hand
        self._foreign: dict[str, Sighting] = {}  # tags that are not of the deck in play
        self._on_reader: dict[str, Sighting] = {}
        self._deck: str | None = None  # the deck in play, once a card has been counted
        self._last_mucked: tuple[int | None, Sighting] | None = None

    def __repr__(self) -> str:
        return "Tags()"  # so that no card can reach a log or a traceback

    def scan(self, antenna: Antenna, uids: Sequence[str]) -> list[Change]:
        """Take in one scan of a seat, the board or the muck."""
        changes: list[Change] = []
        for uid in uids:
            trace = self._traces.get(uid)
            if trace and trace.place == antenna.place and trace.home:
                trace.home.last_scan, trace.home.last_at = trace.home.antenna.scans, antenna.at
                if trace.rivals:
                    _weaken_rivals(trace)
            elif self._in_play(antenna, uid):
                changes += self._add_evidence(trace or self._new_trace(uid), antenna)
        if self._foreign:
            self._note_strangers()
        return changes

    def scan_public(self, antenna: Antenna, uids: Sequence[str]) -> list[tuple[Trace, float]]:
        """The cards that have just been laid on the public reader, and when."""
        laid = []
        for uid in uids:
            sighting = self._on_reader.get(uid)
            if sighting is None or sighting.unseen_scans > LIFTED_SCANS:
                sighting = self._on_reader[uid] = Sighting(antenna)
            sighting.count()
            if uid not in self._known:
                del self._on_reader[uid]
            elif sighting.score >= LATCH and not sighting.told:
                sighting.told = True
                laid.append((self._traces.get(uid) or self._new_trace(uid), sighting.at))
        return laid

    def reveal(self, trace: Trace) -> Card:
        """Only for a card that lies face up, or that its owner has laid on the public reader."""
        return self._known[self._uids[trace]][1]

    def is_among(self, trace: Trace, public: Sequence[Card]) -> bool:
        return self.reveal(trace) in public

    def count_in(self, trace: Trace) -> None:
        """The rules have counted this card. The first one says which deck is in play."""
        trace.dealt = True
        if trace in self.fresh:
            self.fresh.remove(trace)
        if self._deck is None:
            self._deck = self._known[self._uids[trace]][0]
            for uid in [uid for uid in self._traces if self._known[uid][0] != self._deck]:
                self._forget(uid)

    def count_out(self, trace: Trace) -> None:
        """Make this card fresh: the rules have not counted it where it now lies."""
        trace.dealt = False
        self.fresh.append(trace)

    def match(self, place: int, public: Iterable[Card]) -> None:
        """Count in any fresh card here that somebody has already entered by hand."""
        named = Counter(public) - Counter(map(self.reveal, self.held(place)))
        for trace in self.waiting(place):
            if named[card := self.reveal(trace)] > 0:
                named[card] -= 1
                self.count_in(trace)

    def take_back(self, place: int, card: Card) -> None:
        """Put an exposed card out of play now, so that its reaching the muck is not a fold."""
        for trace in self.held(place) + self.waiting(place):
            if self.reveal(trace) == card:
                self.count_in(trace)
                trace.place = MUCK

    def waiting(self, place: int) -> list[Trace]:
        """The fresh cards at a place, in order of arrival."""
        return sorted((t for t in self.fresh if t.place == place), key=lambda t: t.arrival.at)

    def glimpse(self, place: int, public: Sequence[Card]) -> Trace | None:
        """The one card not yet latched that has just been seen here, if never anywhere else."""
        new = [
            trace
            for trace in self._traces.values()
            if not trace.home and not self.is_among(trace, public)
            for sighting in trace.rivals.values()
            if sighting.antenna.place == place and sighting.unseen_scans <= GLIMPSE_SCANS
        ]
        return new[0] if len(new) == 1 and len(new[0].rivals) == 1 else None

    def unlatched(self) -> list[Sighting]:
        """Where cards that have no place yet have lately been seen."""
        sightings = (s for t in self._traces.values() if not t.home for s in t.rivals.values())
        return [sighting for sighting in sightings if sighting.unseen_scans <= LIFTED_SCANS]

    def heard(self) -> set[int]:
        """The places with a card not yet counted: latched, or just seen and nowhere else."""
        new = (t for t in self._traces.values() if not t.home and len(t.rivals) == 1)
        just = [t for t in new if t.arrival.unseen_scans <= GLIMPSE_SCANS]
        return {trace.arrival.antenna.place for trace in self.fresh + just}

    def muck_stirs(self) -> bool:
        """Whether the muck has just seen a card that is not yet taken to be there."""
        sightings = (s for trace in self._traces.values() for s in trace.rivals.values())
        return any(s.antenna.place == MUCK and s.unseen_scans <= LIFTED_SCANS for s in sightings)

    def held(self, place: int | None) -> list[Trace]:
        """The cards that the rules have counted at a place, or with None, anywhere."""
        return [t for t in self._traces.values() if place in (None, t.place) and t.dealt]

    def missing(self, place: int | None, cards: Sequence[Card]) -> int:
        """How many of the cards that the rules count here are neither public nor latched."""
        return cards.count(UNKNOWN) - len(self._unshown_cards(place, cards))

    def whole_hand(self, place: int, cards: Sequence[Card]) -> tuple[Card, ...]:
        """The cards with each unknown one filled in.

        Call this only when their owner shows them, and none is `missing`.
        """
        secret = iter(self._unshown_cards(place, cards))
        return tuple(next(secret) if card == UNKNOWN else card for card in cards)

    def drop_lifted(self) -> None:
        """Between hands, a card that has gone again was only being shuffled or gathered."""
        for trace in [t for t in self.fresh if t.arrival.unseen_scans > LIFTED_SCANS]:
            self._forget(self._uids[trace])

    def end_hand(self) -> None:
        """Forget who held what. Cards still lying about count again once they are picked up."""
        self._left_over = {u: s for u, s in self._left_over.items() if s.unseen_scans <= GONE_SCANS}
        for uid, trace in self._traces.items():
            for sighting in (*trace.rivals.values(), *filter(None, [trace.home])):
                self._left_over[uid] = sighting
        self._traces, self._uids, self.fresh, self._deck = {}, {}, [], None

    def _unshown_cards(self, place: int | None, cards: Sequence[Card]) -> list[Card]:
        """The counted cards here that are not among the public `cards`, in order of arrival."""
        held = sorted(self.held(place), key=lambda trace: trace.arrival.at)
        secret = [self.reveal(trace) for trace in held]
        for card in cards:
            if card in secret:
                secret.remove(card)
        return secret

    def _new_trace(self, uid: str) -> Trace:
        trace = self._traces[uid] = Trace()
        self._uids[trace] = uid
        return trace

    def _forget(self, uid: str) -> None:
        trace = self._traces.pop(uid)
        if trace in self.fresh:
            self.fresh.remove(trace)

    def _in_play(self, antenna: Antenna, uid: str) -> bool:
        """False for a card left over from the last hand, or a tag not of this deck; notes both."""
        if left_over := self._left_over.get(uid):
            if left_over.unseen_scans <= GONE_SCANS:
                if left_over.antenna is antenna or left_over.unseen_scans > LIFTED_SCANS:
                    self._left_over[uid] = Sighting(antenna)
                return False
            del self._left_over[uid]
        if uid in self._known and self._deck in (None, self._known[uid][0]):
            return True
        foreign = self._foreign.setdefault(uid, Sighting(antenna))
        if foreign.antenna is antenna:
            foreign.count()
        return False

    def _note_strangers(self) -> None:
        """Report foreign tags that were read several times. A garbled UID is read only once."""
        self._foreign = {
            uid: s for uid, s in self._foreign.items() if s.unseen_scans <= LIFTED_SCANS
        }
        self.strangers = {
            sighting.antenna.place: "a card of another deck"
            if uid in self._known
            else "an unknown tag"
            for uid, sighting in self._foreign.items()
            if sighting.score >= MOVE_SCORE
        }

    def _add_evidence(self, trace: Trace, antenna: Antenna) -> list[Change]:
        """Count a read of a card away from its place, and latch it here if that is now enough."""
        sighting = trace.rivals.get(antenna)
        if sighting is None or sighting.unseen_scans > GONE_SCANS:
            sighting = trace.rivals[antenna] = Sighting(antenna)
        sighting.count()
        left, place = trace.place, antenna.place
        if place == MUCK and left not in (None, BOARD):
            return self._muck(trace, antenna)
        if left is None:
            others = [s.score for s in trace.rivals.values() if s.antenna.place != place]
            if sighting.score < max(LATCH, LEAD_SCORE + max(others, default=0.0)):
                return []
        elif sighting.score < MOVE_SCORE or place == BOARD or (left == BOARD and trace.dealt):
            return []  # a player's card never moves to the board, as that would reveal it
        self._latch(trace, sighting)
        if trace.dealt and left not in (None, MUCK):
            return [("moved", trace, left, sighting)]
        if place == MUCK:
            return []
        self.count_out(trace)
        return [("arrived", trace, left, sighting)]

    def _muck(self, trace: Trace, muck: Antenna) -> list[Change]:
        """A pile reads badly, so the scores of all of one player's cards in the muck are added."""
        owner = trace.place
        seen = [
            (each, sighting)
            for each in self._traces.values()
            if each.place == owner and (sighting := each.rivals.get(muck))
            if sighting.unseen_scans <= LIFTED_SCANS
        ]
        if sum(sighting.score for _, sighting in seen) < LATCH and not self._just_mucked(owner):
            return []
        for each, sighting in seen:
            self._latch(each, sighting)
        self._last_mucked = owner, seen[0][1]
        return [("mucked", each, owner, sighting) for each, sighting in seen]

    def _just_mucked(self, owner: int | None) -> bool:
        if self._last_mucked is None or self._last_mucked[0] != owner:
            return False
        return self._last_mucked[1].unseen_scans <= LIFTED_SCANS

    def _latch(self, trace: Trace, sighting: Sighting) -> None:
        trace.home, trace.place, trace.rivals = sighting, sighting.antenna.place, {}
        if trace in self.fresh:
            self.fresh.remove(trace)


def _weaken_rivals(trace: Trace) -> None:
    """The card was read again where it is latched, so reads elsewhere were probably crosstalk."""
    for sighting in trace.rivals.values():
        sighting.score -= 1
    trace.rivals = {antenna: s for antenna, s in trace.rivals.items() if s.score > 0}

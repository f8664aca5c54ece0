"""Where each card lies, worked out from noisy scans of the seats, the board and the muck.

Readers miss cards that are there, and sometimes read a card at the next seat. So each read adds to
a score for that card at that antenna, and the card is *latched* to a place once one antenna's score
is clearly ahead. Silence is counted in scans and not in seconds, so a slow or stalled reader makes
no card vanish.
"""

from collections.abc import Sequence

from dealerbox.sensing.observations import (
    BOARD,
    FOREVER,
    MUCK,
    NEVER,
    Arrived,
    Kept,
    Left,
    Observation,
    Rested,
)
from dealerbox.sensing.timings import TIMINGS

# Each read scores one. A scan that misses the card costs much less, because a card in a stack is
# missed half the time.
MISS_COST = 0.15
LATCH = 1.8  # the score that latches a card that lies nowhere else
LEAD = 1.5  # how far that score must be ahead of the card's score at any other place
MOVE = 2.5  # the score that takes a card from a place where it still seems to lie
LIFTED_SCANS = 8  # a card unread for this many scans has been picked up
BURIED_SCANS = 24  # the same in a stack of three or more, where cards are often missed
VACATED_SCANS = 4  # one read at the muck is believed if the card's seat then misses it this often
REST_READS = 4  # however slow the reader, so that it has had time to find any other card too
# A card that is not in a stack should answer nearly every scan. Where more than these shares of
# scans miss one, some other card may lie there and never answer at all.
FAINT_TABLE, FAINT_CARD = 0.06, 0.12
SCANS_REMEMBERED = 2000
# Some readers never find more than two cards on one antenna. So many scans that each find three
# show that these readers do.
DEEP_SCANS = 3


class Antenna:
    def __init__(self, place: int) -> None:
        self.place = place
        self.scans = 0
        self.latched: dict[int, _Sighting] = {}


class _Sighting:
    """The evidence for one card's being on one antenna."""

    def __init__(self, antenna: Antenna, now: float) -> None:
        self.antenna = antenna
        self.first_at = self.last_at = now
        self.last_scan, self.reads, self.score = antenna.scans, 0, 0.0
        self.rested = False
        self.misses = 0  # between reads, since it was latched

    @property
    def unread_scans(self) -> int:
        return self.antenna.scans - self.last_scan

    def count(self, now: float) -> None:
        self.score = max(0.0, self.score - MISS_COST * max(0, self.unread_scans - 1)) + 1
        self.last_scan, self.last_at = self.antenna.scans, now
        self.reads += 1


class Latching:
    def __init__(self) -> None:
        self._homes: dict[int, _Sighting] = {}  # where each card is latched
        self._rivals: dict[int, dict[Antenna, _Sighting]] = {}  # its reads anywhere else
        self._last_seats: dict[int, int] = {}  # the chair at which each card was last latched
        self._mucked_at: dict[int, float] = {}  # by chair, until it is seen to have kept cards
        self._miss_share, self._scans_counted = 0.0, 0  # of all cards that lay in no stack
        self._deep_scans = 0

    def scan(self, antenna: Antenna, cards: Sequence[int], now: float) -> list[Observation]:
        antenna.scans += 1
        seen: list[Observation] = []
        if len(cards) > 2 and sum(card in antenna.latched for card in cards) > 2:
            self._deep_scans += 1
        for card in cards:
            home = self._homes.get(card)
            if home and home.antenna.place == antenna.place:
                seen += self._read_again(card, home, now)
            else:
                seen += self._read_elsewhere(card, antenna, now)
        if len(cards) < len(antenna.latched) or self._rivals:
            seen += self._missed(antenna)
        return seen

    def lying(self) -> set[int]:
        return set(self._homes)

    def lying_at_seats(self) -> set[int]:
        return {card for card, home in self._homes.items() if home.antenna.place > BOARD}

    def last_read_at(self, card: int) -> float:
        """At the place where it is latched."""
        return self._homes[card].last_at if card in self._homes else NEVER

    def glimpsed_at(self, card: int) -> set[int]:
        """The chairs that have lately read it, though too seldom as yet to say that it is there."""
        return {each.place for each in self._rivals.get(card, ()) if each.place > BOARD}

    @property
    def is_faint(self) -> bool:
        """Whether cards at this table are missed so often that some may never be read."""
        return self._miss_share > FAINT_TABLE

    def reads_clearly(self, card: int) -> bool:
        """Whether this card, and cards at this table in general, answer as they should."""
        home = self._homes.get(card)
        if home is None or self.is_faint:
            return False
        return home.misses < 2 or home.misses < FAINT_CARD * (home.misses + home.reads)

    def may_hide_another(self, card: int) -> bool:
        """Whether this card's antenna has as many on it as these readers are known to find."""
        home = self._homes.get(card)
        return bool(home and len(home.antenna.latched) > 1) and self._deep_scans < DEEP_SCANS

    def end_hand(self) -> None:
        """Cards that still lie about stay latched, so they are not taken for new ones."""
        self._rivals, self._last_seats, self._mucked_at = {}, {}, {}

    def _read_again(self, card: int, home: _Sighting, now: float) -> Sequence[Observation]:
        self._count_misses(home)
        home.last_scan, home.last_at = home.antenna.scans, now
        home.reads += 1
        if card in self._rivals:
            self._weaken_rivals(card)
        place = home.antenna.place
        if place == BOARD and not home.rested:
            home.rested = now - home.first_at >= TIMINGS.on_board and home.reads >= REST_READS
            return [Rested(now, card)] if home.rested else ()
        if place in self._mucked_at and now - self._mucked_at[place] >= TIMINGS.kept:
            del self._mucked_at[place]
            return [Kept(now, place)]
        return ()

    def _count_misses(self, home: _Sighting) -> None:
        """A longer gap is a card that was picked up, and a stack is expected to read badly."""
        scans = home.unread_scans
        in_a_stack = home.antenna.place == MUCK or len(home.antenna.latched) > 2
        if in_a_stack or not 0 < scans <= VACATED_SCANS:
            return
        home.misses += scans - 1
        self._scans_counted = min(self._scans_counted + scans, SCANS_REMEMBERED)
        self._miss_share += (scans - 1 - scans * self._miss_share) / self._scans_counted

    def _weaken_rivals(self, card: int) -> None:
        """The card was read again where it is latched, so reads elsewhere were likely crosstalk."""
        for sighting in self._rivals[card].values():
            sighting.score -= 1
        self._rivals[card] = {a: each for a, each in self._rivals[card].items() if each.score > 0}
        if not self._rivals[card]:
            del self._rivals[card]

    def _read_elsewhere(self, card: int, antenna: Antenna, now: float) -> list[Observation]:
        rivals = self._rivals.setdefault(card, {})
        sighting = rivals.get(antenna)
        if sighting is None or sighting.unread_scans > BURIED_SCANS:
            sighting = rivals[antenna] = _Sighting(antenna, now)
        sighting.count(now)
        if antenna.place == MUCK and card in self._last_seats:
            return self._read_at_muck(card, antenna)
        others = [each.score for each in rivals.values() if each.antenna.place != antenna.place]
        needed = MOVE if card in self._homes else max(LATCH, LEAD + max(others, default=0.0))
        return self._latch(card, sighting) if sighting.score >= needed else []

    def _read_at_muck(self, card: int, muck: Antenna) -> list[Observation]:
        """A pile reads badly, so the scores of all of one player's cards there are added up."""
        chair = self._last_seats[card]
        pile = {
            each: rivals[muck]
            for each, rivals in self._rivals.items()
            if self._last_seats.get(each) == chair
            and muck in rivals
            and rivals[muck].unread_scans <= LIFTED_SCANS
        }
        others_there = any(self._last_seats.get(each) == chair for each in muck.latched)
        lifted = card not in self._homes
        if lifted or others_there or sum(each.score for each in pile.values()) >= LATCH:
            return [seen for each, there in pile.items() for seen in self._latch(each, there)]
        return []

    def _missed(self, antenna: Antenna) -> list[Observation]:
        seen: list[Observation] = []
        patience = BURIED_SCANS if len(antenna.latched) > 2 else LIFTED_SCANS
        for card, home in list(antenna.latched.items()):
            if home.unread_scans < VACATED_SCANS:
                continue
            reads = self._rivals.get(card, {}).values()
            at_muck = next((each for each in reads if each.antenna.place == MUCK), None)
            if at_muck and antenna.place > BOARD:
                seen += self._latch(card, at_muck)
            elif home.unread_scans > patience:
                del antenna.latched[card], self._homes[card]
                seen.append(Left(home.last_at, card, antenna.place))
        self._forget_stale_reads(antenna)
        return seen

    def _forget_stale_reads(self, antenna: Antenna) -> None:
        for card, rivals in list(self._rivals.items()):
            if antenna in rivals and rivals[antenna].unread_scans > BURIED_SCANS:
                del rivals[antenna]
                if not rivals:
                    del self._rivals[card]

    def _latch(self, card: int, sighting: _Sighting) -> list[Observation]:
        if old := self._homes.get(card):
            del old.antenna.latched[card]
        self._homes[card] = sighting.antenna.latched[card] = sighting
        del self._rivals[card]
        place = sighting.antenna.place
        if place > BOARD:
            self._last_seats[card] = place
        elif card in self._last_seats:
            self._mucked_at[self._last_seats[card]] = sighting.first_at
        return [Arrived(sighting.first_at, card, place, old.last_at if old else FOREVER)]

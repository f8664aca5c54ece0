"""Dealing real cards onto the readers: is each at the right seat, in order, and at a good pace?

It follows the cards' RFID tags, and never looks up which card a tag is. It reads no clock: the
caller passes in the time.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise
from statistics import fmean

from msgspec import Struct

from dealerbox.engine import options, start
from dealerbox.games.call import GameCall
from dealerbox.games.format import DealStep
from dealerbox.games.house_rules import Rules
from dealerbox.games.stakes import Stakes
from dealerbox.hand.options import Dealing
from dealerbox.hand.setup import Player, set_up
from dealerbox.refusal import Refusal
from dealerbox.training.practice_hand import CATALOGUE
from firmware_bridge.readings import Reading, Scan

SKILL = "real-cards"
GAMES = ("holdem", "seven-card-stud", "omaha", "five-card-draw")
TARGET_S = 1.0  # the time to aim for on each card; our own figure, not a casino's
TOGETHER_S = 0.3  # antennas are read in turn, so cards this close may be reported either way round
STALLED_S = 3.0  # how long to wait for a second read of a card that has been read only once
BOARD = 0  # stands for the board wherever a chair's number is expected


class Landing(Struct, frozen=True):
    """A card's arrival at a chair or the board."""

    chair: int
    at: float


def game_titles() -> dict[str, str]:
    """The name of each game that can be dealt, by its key."""
    return {key: CATALOGUE.game(key).name for key in GAMES}


def seat_chairs(zones: Collection[str]) -> list[int]:
    return sorted(int(zone[5:]) for zone in zones if zone.startswith("seat-"))


def place_of(zone: str) -> int | None:
    """The chair that an antenna serves, or `BOARD`. None for any other antenna."""
    return BOARD if zone.startswith("board") else next(iter(seat_chairs([zone])), None)


def deal_order(game: str, rules: Rules, antennas: Collection[str], button: int) -> list[int]:
    """The chair that each card of the first deal goes to, then the board if it has a reader."""
    chairs = seat_chairs(antennas)
    if len(chairs) < 2:
        raise Refusal("Dealing real cards needs a reader at two seats or more.")
    after = bisect_right(chairs, button)
    players = [Player(str(chair), chair, 100) for chair in (*chairs[after:], *chairs[:after])]
    setup = set_up(CATALOGUE.game(game), GameCall(game=game), rules, Stakes(), players)
    asked = options(start(setup))
    assert isinstance(asked, Dealing)
    once_round = [players[owed.seat].chair for owed in asked.owed if owed.seat is not None]
    order = once_round * len(asked.owed[0].faces)
    if BOARD in map(place_of, antennas):
        order += [BOARD] * sum(s.board for s in setup.game.steps if isinstance(s, DealStep))
    return order


class RealDeal:
    """One deal: from when the felt is empty, to the last card or the first fault."""

    def __init__(self, order: Sequence[int], tags: Collection[str] = ()) -> None:
        """`tags` are those of the enrolled cards. With none, any tag counts as a card."""
        self.order, self._tags = order, tags
        self.landed: list[Landing] = []
        self.stray: Landing | None = None  # the card that went wrong
        self.ready = False  # whether the table has been seen empty, so that the deal may start
        self._dropped: set[int] = set()  # places whose reader failed during the deal
        self._held: dict[str, set[str]] = {}  # the tags in each zone's latest scan
        # When each tag was read at each place.
        self._sightings: dict[tuple[int, str], list[float]] = defaultdict(list)
        self._counted: set[str] = set()  # tags that have been taken as dealt
        self._waiting: list[Landing] = []  # dealt, but not yet checked against the order
        self._failing_zones: set[str] = set()  # zones whose reader is not answering now

    @property
    def over(self) -> bool:
        return self.stray is not None or len(self.landed) == len(self.order)

    @property
    def graded(self) -> bool:
        """A card that is late at a reader which failed is not the dealer's fault."""
        return not (self.stray and self.order[len(self.landed)] in self._dropped)

    @property
    def gaps(self) -> list[float]:
        """The seconds between players' cards. The board waits for betting, so is not timed."""
        times = sorted(landing.at for landing in self.landed if landing.chair != BOARD)
        return [later - earlier for earlier, later in pairwise(times)] or [0.0]

    def words(self) -> tuple[str, str]:
        """A headline, and a line to go under it."""
        count = len(self.landed)
        if not self.graded:
            return "Not graded", f"The reader at {_place_words(self.order[count])} dropped out."
        if self.stray:
            due, read = _place_words(self.order[count]), _place_words(self.stray.chair)
            return "Misdeal", f"Card {count + 1} was due at {due}, but the next read was at {read}."
        if self.over:
            each = fmean(self.gaps)
            pace = "A good pace" if each <= TARGET_S else f"Aim for {TARGET_S:g} s"
            longest = f"The longest gap was {max(self.gaps):.1f} s"
            return "A clean deal", f"{each:.1f} s a card. {pace}. {longest}."
        if self._failing_zones:
            return "Waiting", f"The reader at {min(self._failing_zones)} is not answering."
        if not self.ready:
            return "Clear the table", "Take every card off the seats and the board."
        if self.order[count] == BOARD:
            return "Now the board", "Burn a card before each street, away from the readers."
        return "Deal", f"{count} of {len(self.order)} cards"

    def observe(self, readings: Sequence[Reading], now: float) -> None:
        for scan in readings:
            if isinstance(scan, Scan) and (place := place_of(scan.zone)) in self.order:
                assert place is not None
                self._scanned(place, scan, now)
        if set(map(place_of, self._held)) == set(self.order) and not any(self._held.values()):
            self.ready = True
        self._judge(now)

    def _scanned(self, place: int, scan: Scan, now: float) -> None:
        """Count a tag as dealt here once two scans running have it, and no place has more reads.

        One read is not enough, because an antenna sometimes picks up a card at the next seat.
        """
        if not scan.ok:
            self._failing_zones.add(scan.zone)
            if self.ready:
                self._dropped.add(place)
            return
        self._failing_zones.discard(scan.zone)
        before = self._held.get(scan.zone, set())
        seen = self._held[scan.zone] = {u for u in scan.uids if u in (self._tags or scan.uids)}
        if self.over or not self.ready:
            return
        for uid in seen - self._counted:
            times = self._sightings[place, uid]
            times.append(now)
            others = [len(at) for (_, tag), at in self._sightings.items() if tag == uid]
            if uid in before and len(times) == max(others):
                self._counted.add(uid)
                self._waiting.append(Landing(place, times[0]))

    def _judge(self, now: float) -> None:
        """Check the dealt cards against the order, as far as can be told by now."""
        while self._waiting and not self.over:
            due, first = self.order[len(self.landed)], min(self._waiting, key=lambda card: card.at)
            fits = [card for card in self._waiting if card.chair == due]
            if fits and fits[0].at <= first.at + TOGETHER_S:
                self._waiting.remove(fits[0])
                self.landed.append(fits[0])
            elif fits or not self._may_yet_come(due, now - first.at):
                self.stray = first
            else:
                return

    def _may_yet_come(self, due: int, waited_s: float) -> bool:
        """Whether the card that is due may have landed in time, with its reader slow to say so."""
        glimpsed = any(at == due and uid not in self._counted for at, uid in self._sightings)
        return waited_s <= (STALLED_S if glimpsed else 2 * TOGETHER_S)


def _place_words(chair: int) -> str:
    return "the board" if chair == BOARD else f"seat {chair}"

"""Dealing real cards onto the readers: is each at the right seat, in order, and at a good pace?

It goes by the same observations as the table's sensing, and never looks up which card a tag is. It
reads no clock: the caller passes in the time.

A reader may miss a card for a few scans, and now and then a tag never reads at all. So a deal is:

    clean        if every card was read at its place, in order
    a misdeal    if no correct deal could have read like this, whichever cards were late or unread
    not graded   otherwise. A seat that was skipped looks just like one whose card did not read.
"""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise
from statistics import fmean, median
from typing import Literal, TypeAlias

from dealerbox.engine import options, start
from dealerbox.games.call import GameCall
from dealerbox.games.format import DealStep
from dealerbox.games.house_rules import Rules
from dealerbox.games.stakes import Stakes
from dealerbox.hand.options import Dealing
from dealerbox.hand.setup import Player, set_up
from dealerbox.refusal import Refusal
from dealerbox.sensing.latching import BURIED_SCANS, LIFTED_SCANS, Antenna, Latching
from dealerbox.sensing.observations import BOARD, Arrived
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.uptime import Uptime
from dealerbox.sensing.zones import place_of
from dealerbox.training.practice_hand import CATALOGUE
from firmware_bridge.readings import Reading, Scan

SKILL = "real-cards"
GAMES = ("holdem", "seven-card-stud", "omaha", "five-card-draw")
TARGET_S = 1.0  # the time to aim for on each card; our own figure, not a casino's
EMPTY_SCANS = 3  # in a row at each antenna, before the table is taken to be clear
MISSES = 4  # a reader that works never misses a card so many times running, except in a stack
SETTLING_SCANS = 6  # in which a card that was heard at the wrong seat is found at its own

Grade: TypeAlias = Literal["clean", "misdeal", "not graded"]


def game_titles() -> dict[str, str]:
    """The name of each game that can be dealt, by its key."""
    return {key: CATALOGUE.game(key).name for key in GAMES}


def seat_chairs(zones: Collection[str]) -> list[int]:
    return sorted(place for place in map(place_of, zones) if place is not None and place > BOARD)


def is_dealt_to(zone: str) -> bool:
    """Whether this antenna is at a seat or the board."""
    place = place_of(zone)
    return place is not None and place >= BOARD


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
    """One deal: from when the felt is empty, until it has its grade."""

    def __init__(
        self, order: Sequence[int], antennas: Collection[str], tags: Collection[str] = ()
    ) -> None:
        """`tags` are those of the enrolled cards. With none, any tag counts as a card."""
        self.order, self._tags = order, tags
        self.grade: Grade | None = None
        self.ready = False  # whether the table has been seen empty, so that the deal may start
        self._antennas = {
            zone: Antenna(place)
            for zone in antennas
            if (place := place_of(zone)) is not None and place in order
        }
        self._latching, self._uptime = Latching(), Uptime()
        self._numbers: dict[str, int] = {}  # for each tag, in the order that they were first read
        self._arrivals: dict[int, Arrived] = {}  # each card's latest
        self._scanned_at: dict[str, list[float]] = defaultdict(list)
        self._empty_scans: Counter[str] = Counter()
        self._silent: list[int] = []  # the places whose readers are not answering now
        self._dropped: int | None = None  # a place whose reader failed during the deal
        self._changed_at = 0.0

    @property
    def cards(self) -> list[Arrived]:
        """As they were first read. Of those read at the same moment, the one that was due leads."""
        left, cards = sorted(self._arrivals.values(), key=lambda card: card.at), []
        for due in self.order[: len(left)]:
            fitting = (card for card in left if card.at == left[0].at and card.place == due)
            cards.append(next(fitting, left[0]))
            left.remove(cards[-1])
        return cards + left

    @property
    def in_order(self) -> int:
        """How many cards came as they should, before the first that did not."""
        fits = [card.place == due for card, due in zip(self.cards, self.order, strict=False)]
        return [*fits, False].index(False)

    @property
    def missed_place(self) -> int | None:
        """Once the deal is over: where the first card that was out of order had been due."""
        count = self.in_order
        out_of_order = count < min(len(self._arrivals), len(self.order))
        return self.order[count] if self.grade and out_of_order else None

    @property
    def gaps(self) -> list[float]:
        """The seconds between players' cards. The board waits for betting, so is not timed."""
        times = [card.at for card in self.cards if card.place != BOARD]
        return [later - earlier for earlier, later in pairwise(times)] or [0.0]

    def words(self) -> tuple[str, str]:
        """A headline, and a line to go under it."""
        if self.grade == "clean":
            each = fmean(self.gaps)
            pace = "A good pace" if each <= TARGET_S else f"Aim for {TARGET_S:g} s"
            longest = f"The longest gap was {max(self.gaps):.1f} s"
            return "A clean deal", f"{each:.1f} s a card. {pace}. {longest}."
        if self.grade == "misdeal":
            return "Misdeal", self._first_fault()
        if self.grade:
            return "Not graded", self._doubt()
        if self._silent:
            return "Waiting", f"The reader at {_place_words(self._silent[0])} is not answering."
        if not self.ready:
            return "Clear the table", "Take every card off the seats and the board."
        count = len(self._arrivals)
        if count < len(self.order) and self.order[count] == BOARD:
            return "Now the board", "Burn a card before each street, away from the readers."
        return "Deal", f"{count} of {len(self.order)} cards"

    def observe(self, readings: Sequence[Reading], now: float) -> None:
        if self.grade:
            return
        for scan in readings:
            if isinstance(scan, Scan) and scan.ok and scan.zone in self._antennas:
                self._scanned(scan, now)
        self._silent = [
            antenna.place
            for zone, antenna in self._antennas.items()
            if self._uptime.down_since(zone, now) is not None
        ]
        if all(self._empty_scans[zone] >= EMPTY_SCANS for zone in self._antennas):
            self.ready = True
        if self._arrivals:
            self.grade = self._grade(now)

    def _scanned(self, scan: Scan, now: float) -> None:
        antenna = self._antennas[scan.zone]
        tags = [uid for uid in scan.uids if uid in self._tags or not self._tags]
        if self._uptime.read(scan.zone, now) and (tags or self._arrivals) and self.ready:
            self._dropped = antenna.place
        if not self.ready:
            self._empty_scans[scan.zone] = 0 if tags else self._empty_scans[scan.zone] + 1
            return
        self._scanned_at[scan.zone].append(now)
        cards = [self._numbers.setdefault(uid, len(self._numbers)) for uid in tags]
        for seen in self._latching.scan(antenna, cards, now):
            if not isinstance(seen, Arrived):
                continue
            # A card that was only out of the reader's sight for a while has not been dealt again.
            before = self._arrivals.get(seen.card)
            if before is None or before.place != seen.place:
                self._arrivals[seen.card], self._changed_at = seen, now

    def _grade(self, now: float) -> Grade | None:
        """None for as long as more may be learnt."""
        count = self.in_order
        if count == len(self.order):
            return "clean" if self._dropped is None and self._readers_kept_up() else "not graded"
        if count == len(self._arrivals):
            return None
        if self._silent:
            self._dropped = self._silent[0]
        if self._dropped is not None:
            return "not graded"
        scans = min(self._scans(place, self._changed_at, now) for place in set(self.order))
        if scans >= SETTLING_SCANS and not self._could_be_right():
            return "misdeal"
        stopped = scans >= LIFTED_SCANS and now - self._changed_at >= TIMINGS.patience
        return "not graded" if stopped else None

    def _could_be_right(self) -> bool:
        """Whether the cards fit into the order, with gaps for any that have not been read.

        Each takes the first turn of its own place that comes after those of all the cards that
        surely landed before it. If that leaves a card with no turn, so would any other choice.
        """
        pace = median(self.gaps)
        turns: dict[Arrived, int] = {}
        for card in self.cards:
            earlier = [t for other, t in turns.items() if self._came_after(card, other, t, pace)]
            first = max(earlier, default=-1) + 1
            if card.place not in self.order[first:]:
                return False
            turns[card] = self.order.index(card.place, first)
        return True

    def _came_after(self, card: Arrived, other: Arrived, others_turn: int, pace: float) -> bool:
        """Whether `card`, which was read later, surely landed later too."""
        if card.place == other.place:
            return True
        in_a_stack = self.order[:others_turn].count(card.place) > 2
        # Had it landed first, that would have been a pace before the other card was read, or more.
        missed = self._scans(card.place, other.at - pace, card.at)
        return other.at < card.at and missed >= (BURIED_SCANS if in_a_stack else MISSES)

    def _scans(self, place: int, since: float, until: float) -> int:
        """How often every antenna of this place was read, from one time to just before another."""
        return min(
            bisect_left(self._scanned_at[zone], until) - bisect_left(self._scanned_at[zone], since)
            for zone, antenna in self._antennas.items()
            if antenna.place == place
        )

    def _readers_kept_up(self) -> bool:
        """Cards that land within one round of the antennas are read in no telling order."""
        seats = [zone for zone, antenna in self._antennas.items() if antenna.place != BOARD]
        return fmean(self.gaps) >= max(map(self._uptime.scan_period, seats))

    def _first_fault(self) -> str:
        count = self.in_order
        due, read = _place_words(self.order[count]), _place_words(self.cards[count].place)
        return f"Card {count + 1} was due at {due}, but the next read was at {read}."

    def _doubt(self) -> str:
        if self._dropped is not None:
            return f"The reader at {_place_words(self._dropped)} dropped out."
        if self.in_order == len(self.order):
            return "The cards came too fast for the readers to tell their order."
        return f"{self._first_fault()} A reader may have missed it."


def _place_words(place: int) -> str:
    return "the board" if place == BOARD else f"seat {place}"

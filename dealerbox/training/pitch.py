"""Dealing real cards onto the readers: is each at the right seat, in order, and at a good pace?

It follows tags and never asks which card one is. Time is an argument.
"""

from collections.abc import Collection, Sequence
from itertools import pairwise

from msgspec import Struct

from dealerbox.games.call import GameCall
from dealerbox.games.house import Rules
from dealerbox.games.stakes import Stakes
from dealerbox.hand import options, start
from dealerbox.hand.options import Dealing
from dealerbox.hand.setup import Player, set_up
from dealerbox.refusal import Refusal
from dealerbox.training.felt import SHELF
from firmware_bridge.readings import Reading, Scan

GAMES = ("holdem", "seven-card-stud", "omaha", "five-card-draw")
TARGET_S = 1.0  # a card: our own aim
TOGETHER_S = 0.3  # antennas are read in turn, so cards this close may be reported either way round
STALLED_S = 5.0


class Landing(Struct, frozen=True):
    chair: int
    at: float


def seat_chairs(zones: Collection[str]) -> list[int]:
    return sorted(int(zone[5:]) for zone in zones if zone.startswith("seat-"))


def deal_order(game: str, rules: Rules, chairs: Sequence[int], button: int) -> list[int]:
    """The chair that each card of the first deal goes to, as the engine has it."""
    if len(chairs) < 2:
        raise Refusal("Dealing real cards needs a reader at two seats or more.")
    after = chairs.index(button) + 1
    players = [Player(str(chair), chair, 100) for chair in (*chairs[after:], *chairs[:after])]
    asked = options(start(set_up(SHELF.game(game), GameCall(game=game), rules, Stakes(), players)))
    assert isinstance(asked, Dealing)
    lap = [players[owed.seat].chair for owed in asked.owed if owed.seat is not None]
    return lap * len(asked.owed[0].faces)


class Pitch:
    """One deal: from when the seats are empty, to the last card or the first fault."""

    def __init__(self, order: Sequence[int], tags: Collection[str] = ()) -> None:
        """`tags` are those of the enrolled cards. With none, any tag counts as a card."""
        self.order, self._tags = order, tags
        self.landed: list[Landing] = []
        self.fault = ""
        self.ready = False
        self._held: dict[int, set[str]] = {}
        self._glimpsed: dict[tuple[int, str], float] = {}
        self._counted: set[str] = set()
        self._early: list[Landing] = []
        self._blind: set[int] = set()

    @property
    def over(self) -> bool:
        return bool(self.fault) or len(self.landed) == len(self.order)

    @property
    def seconds_a_card(self) -> float:
        times = sorted(landing.at for landing in self.landed)
        return (times[-1] - times[0]) / (len(times) - 1) if times[1:] else 0.0

    @property
    def clear(self) -> bool:
        return not any(self._held.values())

    def words(self) -> tuple[str, str]:
        """A headline, and a line to go under it."""
        if self.fault:
            return "Misdeal", self.fault
        if self.over:
            times = sorted(landing.at for landing in self.landed)
            pause = max(later - earlier for earlier, later in pairwise(times))
            pace = "A good pace" if self.seconds_a_card <= TARGET_S else f"Aim for {TARGET_S:g} s"
            return "A clean deal", (
                f"{self.seconds_a_card:.1f} s a card. {pace}. The longest gap was {pause:.1f} s."
            )
        if self._blind:
            return "Waiting", f"The reader at seat {min(self._blind)} is not answering."
        if not self.ready:
            return "Clear the table", "Take every card off the seats."
        return "Deal", f"{len(self.landed)} of {len(self.order)} cards"

    def observe(self, readings: Sequence[Reading], now: float) -> None:
        for reading in readings:
            if isinstance(reading, Scan):
                for chair in set(seat_chairs([reading.zone])) & set(self.order):
                    self._scanned(chair, reading, now)
        self.ready = self.ready or (self.clear and len(self._held) == len(set(self.order)))
        if not self.over:
            self._judge(now)

    def _scanned(self, chair: int, scan: Scan, now: float) -> None:
        """A tag counts on its second sighting: a neighbour's may be read once by chance."""
        if not scan.ok:
            self._blind.add(chair)
            return
        self._blind.discard(chair)
        before = self._held.get(chair, set())
        seen = self._held[chair] = {uid for uid in scan.uids if uid in (self._tags or scan.uids)}
        for uid in seen - self._counted if self.ready and not self.over else ():
            if uid in before:
                self._counted.add(uid)
                self._early.append(Landing(chair, self._glimpsed[chair, uid]))
            else:
                self._glimpsed[chair, uid] = now

    def _judge(self, now: float) -> None:
        while self._early and not self.over:
            due, first = self.order[len(self.landed)], min(self._early, key=lambda card: card.at)
            fits = [card for card in self._early if card.chair == due]
            if fits and fits[0].at <= first.at + TOGETHER_S:
                self._early.remove(fits[0])
                self.landed.append(fits[0])
            elif self._may_yet_come(due, first.at, now):
                return
            else:
                self.fault = (
                    f"Card {len(self.landed) + 1} was due at seat {due}, "
                    f"but the next to be read was at seat {first.chair}."
                )

    def _may_yet_come(self, due: int, rival_at: float, now: float) -> bool:
        unconfirmed = self._held[due] - self._counted
        return now <= rival_at + (STALLED_S if unconfirmed else 2 * TOGETHER_S)

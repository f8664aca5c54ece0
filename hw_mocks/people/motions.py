"""What all the pretend people's motions share: the felt, the dice, and the passing of time.

A motion that holds up the game is a generator, which yields a `Wait` wherever time must pass. One
that goes on in the background is left with `Scene.after`. Its dice are thrown when it is left and
not when it falls due, so that a slower box changes when things happen and never what happens.
No throw of the dice depends on which card is which.
"""

import heapq
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from dealerbox.cards import Card
from hw_mocks.devices.rig import PretendRig
from hw_mocks.people.habits import Habits, Span

Way = TypeVar("Way")


class Wait(NamedTuple):
    seconds: float
    between_actions: bool = False  # if so, it also lasts while the dealer answers a question
    for_dealer: bool = False  # if so, it also lasts until the dealer has made any taps that are due


class Landed(NamedTuple):
    """A card that the dealer has dealt, or seen turned or shown."""

    seat: int | None
    card: Card
    how: str  # a face of a deal, "D" or "U"; or "turn" or "show"
    beeped: bool | None = None  # None if it did not go over the public reader


Acts: TypeAlias = Iterator[Wait]


class Scene:
    """The table as people see it, for one hand. They can see where its antennas are."""

    def __init__(
        self, rig: PretendRig, chairs: Sequence[int], dice: Random, habits: Habits
    ) -> None:
        self.felt, self.dice, self.habits = rig.felt, dice, habits
        self.antennas = rig.antennas
        self.boards = [zone for zone in rig.antennas if zone.startswith("board")] or ["board"]
        self.seats = [f"seat-{chair}" for chair in chairs]
        self.pads = [f"pad-{chair}" for chair in chairs]
        self._due: list[tuple[float, int, Callable[[], None]]] = []
        self._serial = count()  # keeps motions that are due at the same time in order

    def happens(self, chance: float) -> bool:
        return self.dice.random() < chance

    def one_of(self, chances: Mapping[Way, float]) -> Way | None:
        """One of several habits that rule each other out, or None for none of them."""
        throw = self.dice.random()
        for way, chance in chances.items():
            if throw < chance:
                return way
            throw -= chance
        return None

    def between(self, span: Span) -> float:
        return self.dice.uniform(*span)

    def wait(self, span: Span) -> Wait:
        return Wait(self.between(span))

    def pause(self, span: Span, *, for_dealer: bool = False) -> Wait:
        """A break in the game, in which people notice that the dealer is busy at the screen."""
        return Wait(self.between(span), between_actions=True, for_dealer=for_dealer)

    def after(self, seconds: float, motion: Callable[[], None]) -> None:
        heapq.heappush(self._due, (self.felt.now + seconds, next(self._serial), motion))

    def advance(self, now: float) -> None:
        while self._due and self._due[0][0] <= now:
            heapq.heappop(self._due)[2]()

    def stop(self) -> None:
        self._due.clear()

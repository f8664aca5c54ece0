"""How long a dealt card takes to reach the view, by the pretend table's clock."""

import math
from collections import Counter
from typing import NamedTuple

from dealerbox.present.view.model import View
from hw_mocks.devices.rig import STEP_S
from hw_mocks.people.motions import Landed
from hw_mocks.simulation import Simulation

UP, BOARD, DOWN = "up-cards", "board cards", "down cards"


class _Due(NamedTuple):
    landed: Landed
    downs: int  # how many down cards its seat had by then
    since: float


class Stopwatch:
    """Times every card dealt, however it reaches the view: those picked by hand count too.

    An up-card is timed from when it is laid on the reader, and any other from when it lands. The
    clock starts at the last poll before that, so the least is one step.
    """

    def __init__(self) -> None:
        self._reset()

    def attach(self, simulation: Simulation) -> None:
        simulation.on_step.append(lambda: self._look(simulation))

    def take(self) -> list[tuple[str, float]]:
        """Each card's kind and its seconds, for the hand just played. Infinite if never shown."""
        waits = self._waits + [(_kind(due.landed), math.inf) for due in self._due]
        self._reset()
        return waits

    def _reset(self) -> None:
        self._noted = 0  # how many of the hand's landed cards have been taken in
        self._downs: Counter[int | None] = Counter()
        self._shown_at: dict[str, float] = {}  # an up-card may show before it has landed
        self._due: list[_Due] = []
        self._waits: list[tuple[str, float]] = []

    def _look(self, simulation: Simulation) -> None:
        players, view, now = simulation.players, simulation.view, simulation.now
        assert players
        for card in players.face_up.keys() & _faces(view):
            self._shown_at.setdefault(card, now)
        for each in players.landed[self._noted :]:
            self._noted += 1
            if each.how == "D":
                self._downs[each.seat] += 1
                self._due.append(_Due(each, self._downs[each.seat], now - STEP_S))
            elif each.how == "U":
                self._due.append(_Due(each, 0, players.face_up[each.card]))
        for due in self._due[:]:
            seat = due.landed.seat
            if due.landed.how == "U":
                shown_at = self._shown_at.get(due.landed.card)
            else:
                chair = None if seat is None else players.script.setup.players[seat].chair
                shown_at = now if _backs(view, chair) >= due.downs else None
            if shown_at is not None:
                self._due.remove(due)
                self._waits.append((_kind(due.landed), shown_at - due.since))


def _kind(landed: Landed) -> str:
    if landed.how == "D":
        return DOWN
    return BOARD if landed.seat is None else UP


def _faces(view: View) -> set[str]:
    piles = (*view.boards, *(seat.cards for seat in view.seats))
    return {card.card for pile in piles for card in pile}


def _backs(view: View, chair: int | None) -> int:
    piles = view.boards if chair is None else [s.cards for s in view.seats if s.chair == chair]
    return sum(not card.up for pile in piles for card in pile)

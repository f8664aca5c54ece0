"""Bots at seven-card stud on the full pretend table, through pseudo-terminals and pyserial.

It keeps no journal. Whoever runs it calls `step` for each quarter of a second of the table's time.
"""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from dealerbox.bots import Bots, Manner
from dealerbox.cards import Card
from dealerbox.engine import options
from dealerbox.games.call import GameCall
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.events import Event
from dealerbox.hand.options import Betting, Showing
from dealerbox.present.controls.actions import Action
from hw_mocks.bot_evening import BotEvening, stakes_for
from hw_mocks.devices.rig import layout
from hw_mocks.people.habits import HABITS
from hw_mocks.people.script import Script
from hw_mocks.simulation import Simulation

SEATS, CHIP = 6, 5
SEED = 1
BRISK = replace(HABITS["coached"], card_s=(0.3, 0.5), think_s=(1.2, 2.2), dealer_s=(1.2, 1.6))
LOOSE = Manner(fold=0.16, raise_=0.22)


class Demo:
    def __init__(self, seed: int = SEED, *, terminals: bool = True) -> None:
        self.simulation = Simulation(
            layout("full", SEATS), seed=seed, habits=BRISK, terminals=terminals
        )
        self.guest: str | None = None  # the player whose seat a person has taken
        self.hands = 0  # finished
        self.script: Script | None = None
        call, stakes = GameCall(game="seven-card-stud"), stakes_for(CHIP)
        self._bots = BotEvening(
            self.simulation, call, SEATS, (CHIP,), seed, stakes=stakes, manner=LOOSE, hands=None
        )
        self._bots.choose = self._choose
        self._choice: Event | None = None
        self._steps = self._play()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.simulation.__exit__()

    def step(self) -> None:
        next(self._steps)

    @property
    def guest_seat(self) -> int | None:
        names = [player.name for player in self.script.setup.players] if self.script else []
        return names.index(self.guest) if self.guest in names else None

    def own_cards(self) -> tuple[Card, ...]:
        """The virtual cards in the guest's hand, in the order dealt. The box is not told."""
        seat, players = self.guest_seat, self.simulation.players
        return players.held(seat) if seat is not None and players else ()

    def waiting_for_guest(self) -> Hand | None:
        """The players' own hand, if the guest is to decide."""
        script, players = self.script, self.simulation.players
        if not (script and players and players.script is script) or self._choice:
            return None
        acted_out = players.done == len(script.steps)
        return script.hand if acted_out and self._guests_turn(script.hand) else None

    def decide(self, event: Action | None) -> None:
        """The guest's pretend hands will now do this on the felt, for the sensors to see."""
        if isinstance(event, Event) and self.waiting_for_guest():
            self._choice = event

    def _guests_turn(self, hand: Hand) -> bool:
        asked = options(hand)
        if isinstance(asked, Showing):
            return asked.seats[:1] == (self.guest_seat,)
        return isinstance(asked, Betting) and asked.seat == self.guest_seat

    def _choose(self, bots: Bots, hand: Hand) -> Event | None:
        choice, self._choice = self._choice, None
        if not self._guests_turn(hand):
            return bots.next_event(hand)
        return (
            ev.Show(choice.seat, bots.held(choice.seat)) if isinstance(choice, ev.Show) else choice
        )

    def _play(self) -> Iterator[None]:
        while True:
            script = self._bots.next_script()
            script.may_pause = True
            self.script = script
            yield from self._bots.steps(script)
            self.hands += 1
            yield

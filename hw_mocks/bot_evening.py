"""Bots who play hand after hand, and keep their own count of everybody's chips."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from msgspec.structs import replace

from dealerbox import evening as evenings
from dealerbox.bots import Bots, Manner
from dealerbox.evening import Evening, EveningEvent
from dealerbox.games.call import GameCall
from dealerbox.games.stakes import Stakes
from dealerbox.hand import Hand
from dealerbox.hand.events import Event
from dealerbox.play.commands import NextHand
from hw_mocks.dealt_hand import Outcome
from hw_mocks.people.script import Script
from hw_mocks.pretend_table import NAMES
from hw_mocks.simulation import Simulation

MANNER = Manner(fold=0.3, raise_=0.2)
HANDS_AN_EVENING = 12  # then all sit down afresh, so that there are short stacks to test again
SHORT_STACK, DEEP_STACK = (5, 20), (30, 90)  # in the smallest chip


def stakes_for(chip: int) -> Stakes:
    amounts = {"ante": 1, "bring_in": 1, "small_blind": 1, "big_blind": 2}
    amounts |= {"small_bet": 2, "big_bet": 4, "min_bet": 2, "chip": 1}
    return replace(Stakes(), **{name: count * chip for name, count in amounts.items()})


class BotEvening:
    """`choose` may take any decision out of a bot's hands."""

    def __init__(
        self,
        simulation: Simulation,
        call: GameCall,
        seats: int,
        chips: Sequence[int],
        seed: int,
        *,
        stakes: Stakes | None = None,
        manner: Manner = MANNER,
        hands: int | None = HANDS_AN_EVENING,
    ) -> None:
        self.simulation, self.call = simulation, call
        self.choose: Callable[[Bots, Hand], Event | None] = Bots.next_event
        self._seats, self._chips, self._manner, self._hands = seats, chips, manner, hands
        self._stakes = stakes or stakes_for(min(chips))
        self._dice = Random(f"evening {seed}")
        self._evening = self._sit_down()

    def next_script(self) -> Script:
        """The next hand, still to be decided. Whoever is out of chips buys a short stack first."""
        evening, table = self._evening, self.simulation.table
        in_step = [g.chips for g in evening.guests] == [g.chips for g in table.evening.guests]
        ended = self._hands is not None and evening.hands >= self._hands and not evening.carry
        if table.live or not in_step or ended:
            self._evening = self._sit_down()
        stuck = self._nobody_can_afford_the_game()
        for guest in self._evening.guests:
            if guest.chips <= 0 or stuck:
                rebuy = evenings.Rebuy(guest.name, self._stack(SHORT_STACK))
                self._evening = evenings.apply(self._evening, rebuy)
                self.simulation.table.submit(rebuy, self.simulation.now)
        begin = evenings.next_hand(self._evening, table.catalogue.game(self.call.game), self.call)
        self._evening = evenings.apply(self._evening, begin)
        bots = Bots(begin.setup, self._dice.getrandbits(32), self._manner)
        return Script(begin.setup, lambda hand: self.choose(bots, hand))

    def steps(self, script: Script) -> Iterator[None]:
        called = bool(self.simulation.table.evening.recent_calls)
        yield from self.simulation.steps(script, NextHand(self.call), by_itself=called)
        assert script.hand.result
        self._evening = evenings.apply(self._evening, evenings.End(script.hand.result))

    def play(self, script: Script) -> Outcome:
        for _ in self.steps(script):
            pass
        assert self.simulation.outcome
        return self.simulation.outcome

    def _nobody_can_afford_the_game(self) -> bool:
        """Some games against the bank take several bets to play."""
        game = self.simulation.table.catalogue.game(self.call.game)
        needed = self._stakes.least_stake * game.most_bets
        players = [guest for guest in self._evening.guests if guest.name != self.call.bank]
        return game.banked and all(guest.chips < needed for guest in players)

    def _stack(self, span: tuple[int, int]) -> int:
        return self._dice.randint(*span) * self._stakes.chip

    def _sit_down(self) -> Evening:
        events: list[EveningEvent] = [evenings.SetStakes(self._stakes)]
        for chair, name in enumerate(NAMES[: self._seats], 1):
            short = self._dice.random() < 0.3
            events.append(
                evenings.Arrive(name, chair, self._stack(SHORT_STACK if short else DEEP_STACK))
            )
        self.simulation.open_evening(events, self._chips)
        evening = Evening()
        for event in (*evenings.opening(None), *events):
            evening = evenings.apply(evening, event)
        return evening

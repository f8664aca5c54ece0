"""A pretend table on a fake clock: players, dealer, emulators, the real drivers and the real box.

    with Simulation(layout("full", seats=7), profile("rough"), seed=1) as simulation:
        outcome = simulation.play_record(script)

Nothing passes from the players to the box but through the devices and the dealer's taps.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from dealerbox import evening as evenings
from dealerbox.cards import UNKNOWN
from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.format import ChooseStep, DealStep, Game
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.money import MOST_MONEY
from dealerbox.play.commands import Command, Request
from dealerbox.play.sensor_interface import Senses
from dealerbox.play.transition import Transition
from dealerbox.present.controls.actions import Menu
from dealerbox.present.controls.asking_senses import asked_by
from dealerbox.refusal import Refusal
from dealerbox.sensing.table_sensing import Sensing
from dealerbox.sensing.zones import Zones
from dealerbox.storage.journal import Journal
from dealerbox.table.step_loop import StepLoop
from dealerbox.table.table import Table
from firmware_bridge.readings import Button
from firmware_bridge.wiring import PINS, Wiring
from hw_mocks.decks import two_decks
from hw_mocks.devices.noise import PROFILES, Noise
from hw_mocks.devices.rig import STEP_S, PretendRig, layout
from hw_mocks.people import props
from hw_mocks.people.dealer import PretendDealer
from hw_mocks.people.habits import HABITS, Habits
from hw_mocks.people.motions import Wait
from hw_mocks.people.players import Players
from hw_mocks.people.script import Script
from hw_mocks.people.taps import Taps, Touchscreen

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")
TAP_S = 0.5
BETWEEN_HANDS_S = 3.0
PICK_WAIT_S = 15.0  # for the box to get to a card that has to be picked by hand
GIVE_UP_S = 150.0  # with nothing happening, after the last action
CUT_SHORT_S = 10.0  # the same for a record that stops in mid-hand


class SimulatedHand(Struct):
    hand: Hand  # the box's own
    taps: int = 0
    questions: int = 0
    presses: int = 0
    refusals: tuple[str, ...] = ()
    peeked: bool = False  # it took a down card for an up-card, even if that was shown later


class _Plan(Struct, frozen=True):
    """Taps that the dealer has begun. Each takes time, so the table may move on before the last."""

    taps: Taps
    begun_at: float
    revision: int


def wiring_for(name: str, seats: int, game: Game) -> Wiring:
    """Each seat has a button to call, and others for a secret choice if there are pins enough."""
    buttons: list[Button] = ["call"]
    for step in game.steps:
        if isinstance(step, ChooseStep):
            buttons = ["call", "high", "low"] if step.between == "shares" else ["call", "fold"]
    return layout(name, seats, buttons if seats * len(buttons) < len(PINS) else ["call"])


def _peeked(players: Players, transitions: Sequence[Transition]) -> bool:
    events = [event for transition in transitions for event in transition.step.events]
    up = {card for event in events if isinstance(event, ev.Deal) for card in event.cards}
    up |= {event.card for event in events if isinstance(event, ev.Identify)}
    dealt_up = {each.card for each in players.landed if each.how in ("U", "turn")}
    return bool(up - dealt_up - {UNKNOWN})


def _subject(question: Menu) -> object:
    """A question counts once, even if its reason or the amounts on offer change while it stands."""
    return question.id, question.seat, [button.card for button in question.buttons if button.card]


class Simulation:
    def __init__(
        self,
        wiring: Wiring,
        noise: Noise = PROFILES["none"],
        seed: int = 0,
        *,
        catalogue: Catalogue | None = None,
        habits: Habits = HABITS["tidy"],
        terminals: bool = False,
    ) -> None:
        rig = self.rig = PretendRig(wiring, noise, seed, terminals=terminals, stepped=True)
        self.decks, self.now = two_decks(), 0.0
        self.chips: tuple[int, ...] = (1,)
        zones = Zones(rig.antennas, rig.scales, rig.buttons, rig.switches)
        self.senses = Sensing(zones, self.decks) if wiring != Wiring() else Senses()
        table = Table(Journal(clock=lambda: self.now), catalogue, self.senses)
        self.loop = StepLoop(table, rig)
        self.on_new_table: list[Callable[[Table], None]] = [self.loop.change_table]
        self.on_step: list[Callable[[], None]] = []
        self.players: Players | None = None
        self.outcome: SimulatedHand | None = None
        self._dice, self._habits, self._hands = Random(f"players {seed}"), habits, 0
        self._plan: _Plan | None = None
        self._looked: object = None  # all that the dealer could see, when they last looked
        self._question: object = None  # the last one that was counted
        self._over = False  # the players have done all that the script has

    @property
    def table(self) -> Table:
        return self.loop.table

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.rig.close()
        self.table.journal.close()

    def open_evening(self, events: Sequence[evenings.EveningEvent], chips: Sequence[int]) -> None:
        """A new table, with the same devices. Setting up is not counted in any hand's taps."""
        if self.table.evening.guests:
            self.table.journal.close()
            table = Table(Journal(clock=lambda: self.now), self.table.catalogue, self.senses)
            for listener in self.on_new_table:
                listener(table)
        self.chips = tuple(sorted(set(chips)))
        for event in (*events, evenings.SetColours(props.colours(self.chips))):
            self.table.submit(event, self.now)

    def play_record(self, script: Script, chips: Sequence[int] = ()) -> SimulatedHand:
        """One hand by itself. The box's players have plain names, and at most MOST_MONEY."""
        setup = script.setup
        players = [
            replace(player, name=name, stack=min(player.stack, MOST_MONEY // len(NAMES)))
            for player, name in zip(setup.players, NAMES, strict=False)
        ]
        seating = [evenings.Arrive(p.name, p.chair, p.stack) for p in players]
        self.open_evening(
            [evenings.SetStakes(setup.stakes), *seating], chips or props.derived(script)
        )
        for amount in props.amounts(script):
            if props.make_up(amount, self.chips) is None:
                raise Refusal(f"These chips cannot make {setup.stakes.currency.text(amount)}.")
        begin = evenings.Begin(
            GameCall(game=setup.game.name), replace(setup, players=tuple(players))
        )
        return self.play(script, begin, by_itself=False)

    def play(self, script: Script, begin: Command, *, by_itself: bool) -> SimulatedHand:
        for _ in self.steps(script, begin, by_itself=by_itself):
            pass
        assert self.outcome
        return self.outcome

    def steps(self, script: Script, begin: Command, *, by_itself: bool) -> Iterator[None]:
        """Play a hand, a quarter of a second at a time. `by_itself`: the deal may start it."""
        decks = list(self.decks.decks.values())
        deck, self._hands = decks[self._hands % len(decks)], self._hands + 1
        players = self.players = Players(
            self.rig, script, deck, self.chips, self._dice, self._habits
        )
        outcome = self.outcome = SimulatedHand(script.hand)
        self._plan, self._over, last = None, False, self.table.hand
        yield from self._wait(BETWEEN_HANDS_S if self.rig.antennas else 0)
        self.rig.felt.new_hand()
        yield from self._act(players.post())
        if not (by_itself and players.reads(0) and isinstance(script.hand.game.steps[0], DealStep)):
            self._begin(begin, counted=by_itself or not players.reads(0))
        for _ in self._act(players.play()):
            unnoticed = players.done or self.senses.status().ok is False
            if self.table.hand is last and players.dealing_began and unnoticed:
                self._begin(begin, counted=True)
            yield
        self._over = True
        yield from self._act(players.linger())
        yield from self._wait_for_the_box(GIVE_UP_S if script.hand.result else CUT_SHORT_S)
        players.clear()
        assert self.table.hand
        outcome.hand, outcome.presses = self.table.hand, players.presses
        outcome.peeked = _peeked(players, self.table.frame.transitions)

    def _begin(self, begin: Command, *, counted: bool) -> None:
        assert self.outcome
        self.table.submit(begin, self.now)
        if counted:
            self.outcome.taps += 1

    def _act(self, acts: Iterator[Wait]) -> Iterator[None]:
        due = self.now
        for wait in acts:
            due += wait.seconds
            while self.now + STEP_S <= due:
                self._step()
                yield
            held_up = self.now
            while self._holds_up(wait, self.now - held_up):
                self._step()
                yield
                due = self.now + STEP_S / 2

    def _holds_up(self, wait: Wait, for_s: float) -> bool:
        """Whether the players wait for the dealer to finish at the screen."""
        if not (self.table.live and self.players and (wait.between_actions or wait.for_dealer)):
            return False
        frame = self.table.frame
        if not wait.for_dealer:
            return self._plan is not None and frame.controls.question is not None
        self._look()
        look = PretendDealer(self.players, self.table.live, self._screen(), over=False)
        reader = self.players.has_reader and look.has_a_card_to_pick()
        return self._plan is not None or (reader and for_s < PICK_WAIT_S)

    def _wait(self, seconds: float) -> Iterator[None]:
        for _ in range(round(seconds / STEP_S)):
            self._step()
            yield

    def _wait_for_the_box(self, patience_s: float) -> Iterator[None]:
        revision, since = -1, self.now
        while self.table.live and self.now - since < patience_s:
            if revision != self.table.revision:
                revision, since = self.table.revision, self.now
            self._step()
            yield

    def _step(self) -> None:
        now = self.now = self.now + STEP_S
        players = self.players
        if players:
            players.advance(now)
        self.loop.step(now)
        if self.table.live:
            self._look()
            self._tap()
        for listener in self.on_step:
            listener()

    def _screen(self) -> Touchscreen:
        return Touchscreen(self.table.frame, self.table.catalogue)

    def _look(self) -> None:
        """If anything has changed, the dealer decides afresh what to tap."""
        table, players = self.table, self.players
        assert players and self.outcome
        question, shortcuts = asked_by(table.senses)
        progress = players.done, len(players.landed), self._over
        state = (table.revision, question, shortcuts, progress)
        if state == self._looked or not table.live:
            return
        self._looked = state
        if question and (table.revision, _subject(question)) != self._question:
            self._question = table.revision, _subject(question)
            self.outcome.questions += 1
        taps = PretendDealer(players, table.live, self._screen(), over=self._over).taps()
        if self._plan and (taps, table.revision) != (self._plan.taps, self._plan.revision):
            self.outcome.taps += int((self.now - self._plan.begun_at) / TAP_S)  # made in vain
            self._plan = None
        if taps and not self._plan:
            self._plan = _Plan(taps, self.now, table.revision)

    def _tap(self) -> None:
        if self._plan is None or self.now < self._plan.begun_at + TAP_S * (
            self._plan.taps.count + 0.5
        ):
            return
        assert self.outcome
        taps, revision, self._plan = self._plan.taps, self._plan.revision, None
        self.outcome.taps += taps.count
        if refusal := self.loop.receive(Request(taps.command, "touchscreen", revision), self.now):
            self.outcome.refusals += (refusal,)
        self._look()

"""Many hands on the pretend table, each with the box's reply and whether it was right."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from random import Random

from msgspec.structs import replace

from dealerbox.games.call import GameCall, resolve
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import Rules
from dealerbox.hand.setup import Setup
from dealerbox.money import Currency
from dealerbox.phh import reader
from dealerbox.phh.files import Fields
from dealerbox.phh.header import BOTTOMLESS
from dealerbox.phh.reply import Reply, bad_field, refused, reply
from dealerbox.refusal import Refusal
from firmware_bridge.wiring import Wiring
from hw_mocks.bot_evening import BotEvening, stakes_for
from hw_mocks.dealt_hand import Outcome
from hw_mocks.devices.noise import PROFILES, Noise
from hw_mocks.people.habits import HABITS, Habits
from hw_mocks.people.script import Script, of_record
from hw_mocks.recorded_hand import wiring_for
from hw_mocks.simulation import Simulation
from hw_mocks.trace_files import Trace
from hw_mocks.trace_player import TracePlayer
from hw_mocks.verdicts import Run, gains, leaks

BOTS_CHIPS = ("1", "5", "25")


@dataclass(frozen=True)
class SimulationRunner:
    layout: str = "full"
    noise: Noise = PROFILES["none"]
    seed: int = 0
    chips: tuple[str, ...] = ()  # as typed, since each record has its own units
    catalogue: Catalogue = field(default_factory=Catalogue)
    habits: Habits = HABITS["tidy"]
    watch: Callable[[Simulation], object] = id  # called with each table before it is played on
    write: Callable[[str], object] | None = None  # is given a timeline of each hand

    def records(self, hands: Iterable[tuple[str, Fields]]) -> Iterator[Run]:
        self._values(Currency(decimals=4), self.chips)  # a mistake here is not one hand's
        for name, fields in hands:
            try:
                yield self._record(name, fields)
            except Refusal as refusal:
                yield _not_played(name, fields, refusal)

    def trace(self, trace: Trace) -> Run:
        """A trace brings its own layout, chips and habits."""
        seed = Random(f"{self.seed} {trace.name}").getrandbits(32)
        try:
            player = TracePlayer(trace, self.noise, seed, self.catalogue, self.write)
            outcome = player.play()
        except Refusal as refusal:
            return _not_played(trace.name, trace.fields, refusal)
        true = player.true
        told = _reply(outcome, true.setup, true.refused_at, true.replay.message)
        if not true.told:
            return Run(trace.name, told, outcome)
        shown = leaks(outcome, player.turned_up)
        return Run(trace.name, told, outcome, true.truth.hand, shown, to_the_end_only=True)

    def bots(self, game: str, players: int, hands: int) -> Iterator[Run]:
        words, call = self.chips or BOTS_CHIPS, GameCall(game=game)
        currency = Currency(decimals=2 if any("." in word for word in words) else 0)
        chips = self._values(currency, words)
        stakes = replace(stakes_for(min(chips)), currency=currency)
        wiring = wiring_for(self.layout, players, resolve(self.catalogue.game(game), call, Rules()))
        with self._simulation(wiring, self.seed) as simulation:
            bots = BotEvening(simulation, call, players, chips, self.seed, stakes=stakes)
            for number in range(1, hands + 1):
                script = bots.next_script().whole()
                outcome = bots.play(script)
                told = _reply(outcome, outcome.hand.setup)
                yield _acted_out(f"Hand {number}", told, simulation, script)

    def _record(self, name: str, fields: Fields) -> Run:
        record = reader.read_record(fields, self.catalogue)
        setup, replay = record.setup, reader.replay(record)
        dice = Random(f"{self.seed} {name}")
        script = of_record(setup, replay.played, dice)
        wiring = wiring_for(self.layout, max(p.chair for p in setup.players), setup.game)
        with self._simulation(wiring, dice.getrandbits(32)) as simulation:
            chips = self._values(setup.stakes.currency, self.chips)
            outcome = simulation.play_record(script, chips)
            told = _reply(outcome, setup, replay.refused_at, replay.message)
            return _acted_out(name, told, simulation, script)

    def _simulation(self, wiring: Wiring, seed: int) -> Simulation:
        simulation = Simulation(
            wiring, self.noise, seed, catalogue=self.catalogue, habits=self.habits, write=self.write
        )
        self.watch(simulation)
        return simulation

    def _values(self, currency: Currency, words: Iterable[str]) -> list[int]:
        values = [currency.parse(word) for word in words]
        if 0 in values:
            raise Refusal("A chip must be worth more than nothing.")
        return values


def _acted_out(name: str, told: Reply, simulation: Simulation, script: Script) -> Run:
    outcome, players = simulation.outcome, simulation.players
    assert outcome and players
    return Run(name, told, outcome, script.hand, leaks(outcome, players.face_up))


def _not_played(name: str, fields: Fields, refusal: Refusal) -> Run:
    nothing: Reply = {"taps": 0, "questions": 0, "presses": 0, "named": {}, "hands_begun": 0}
    return Run(name, bad_field(fields, str(refusal)) | nothing)


def _reply(outcome: Outcome, setup: Setup, refused_at: int = 0, message: str = "") -> Reply:
    hand = outcome.hand
    for seat, player in enumerate(setup.players):
        if player.stack == BOTTOMLESS:
            hand = hand.with_seat(seat, stack=BOTTOMLESS + gains(outcome.hand)[seat])
    told = refused(hand, refused_at, message) if refused_at else reply(hand)
    effort = {"taps": outcome.taps, "questions": outcome.questions, "presses": outcome.presses}
    return told | effort | {"named": outcome.named, "hands_begun": outcome.hands_begun}

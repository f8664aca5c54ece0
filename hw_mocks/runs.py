"""Many hands on the pretend table, each with the box's reply and whether it was right."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.games.call import GameCall, resolve
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import Rules
from dealerbox.hand import Hand, deck
from dealerbox.money import Currency
from dealerbox.phh import reader
from dealerbox.phh.files import Fields
from dealerbox.phh.header import BOTTOMLESS
from dealerbox.phh.reply import Reply, bad_field, refused, reply
from dealerbox.refusal import Refusal
from hw_mocks.bot_evening import BotEvening, stakes_for
from hw_mocks.devices.noise import Noise
from hw_mocks.people.script import Script, of_record
from hw_mocks.simulation import SimulatedHand, Simulation, wiring_for

BOTS_CHIPS = ("1", "5", "25")


class Run(Struct, frozen=True):
    name: str
    reply: Reply
    script: Script | None = None
    outcome: SimulatedHand | None = None

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.script.setup.players] if self.script else []

    @property
    def agrees(self) -> bool:
        """Whether the box has every player's chips as the players do."""
        if self.script is None or self.outcome is None:
            return False
        box, true = self.outcome.hand, self.script.hand
        return bool(box.result) == bool(true.result) and _gains(box) == _gains(true)

    @property
    def leaked(self) -> bool:
        """Whether the box held a card that nobody showed, or held one before it was shown."""
        if self.script is None or self.outcome is None:
            return False
        unshown = set(deck.seen(self.outcome.hand)) - self.script.public_cards()
        return bool(unshown) or self.outcome.peeked


@dataclass(frozen=True)
class SimulationRunner:
    layout: str
    noise: Noise
    seed: int = 0
    chips: tuple[str, ...] = ()  # as typed, since each record has its own units
    catalogue: Catalogue = field(default_factory=Catalogue)
    watch: Callable[[Simulation], object] = id  # called with each table before it is played on

    def records(self, hands: Iterable[tuple[str, Fields]]) -> Iterator[Run]:
        self._values(Currency(decimals=4), self.chips)  # a mistake here is not one hand's
        for name, fields in hands:
            try:
                yield self._record(name, fields)
            except Refusal as refusal:
                effort = {"taps": 0, "questions": 0, "presses": 0}
                yield Run(name, bad_field(fields, str(refusal)) | effort)

    def bots(self, game: str, players: int, hands: int) -> Iterator[Run]:
        words, call = self.chips or BOTS_CHIPS, GameCall(game=game)
        currency = Currency(decimals=2 if any("." in word for word in words) else 0)
        chips = self._values(currency, words)
        stakes = replace(stakes_for(min(chips)), currency=currency)
        wiring = wiring_for(self.layout, players, resolve(self.catalogue.game(game), call, Rules()))
        with Simulation(wiring, self.noise, self.seed, catalogue=self.catalogue) as simulation:
            self.watch(simulation)
            bots = BotEvening(simulation, call, players, chips, self.seed, stakes=stakes)
            for number in range(1, hands + 1):
                script = bots.next_script().whole()
                outcome = bots.play(script)
                yield Run(f"Hand {number}", reply(outcome.hand) | _effort(outcome), script, outcome)

    def _record(self, name: str, fields: Fields) -> Run:
        record = reader.read_record(fields, self.catalogue)
        setup, replay = record.setup, reader.replay(record)
        dice = Random(f"{self.seed} {name}")
        script = of_record(setup, replay.played, dice)
        wiring = wiring_for(self.layout, max(p.chair for p in setup.players), setup.game)
        with Simulation(
            wiring, self.noise, dice.getrandbits(32), catalogue=self.catalogue
        ) as simulation:
            self.watch(simulation)
            outcome = simulation.play_record(
                script, self._values(setup.stakes.currency, self.chips)
            )
        hand = outcome.hand
        for seat, player in enumerate(setup.players):
            if player.stack == BOTTOMLESS:
                hand = hand.with_seat(seat, stack=BOTTOMLESS + _gains(outcome.hand)[seat])
        told = (
            refused(hand, replay.refused_at, replay.message) if replay.refused_at else reply(hand)
        )
        return Run(name, told | _effort(outcome), script, outcome)

    def _values(self, currency: Currency, words: Iterable[str]) -> list[int]:
        values = [currency.parse(word) for word in words]
        if 0 in values:
            raise Refusal("A chip must be worth more than nothing.")
        return values


def _effort(outcome: SimulatedHand) -> Reply:
    return {"taps": outcome.taps, "questions": outcome.questions, "presses": outcome.presses}


def _gains(hand: Hand) -> list[int]:
    return [s.stack - p.stack for s, p in zip(hand.seats, hand.setup.players, strict=True)]

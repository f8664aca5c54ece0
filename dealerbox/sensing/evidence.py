"""All that is known at one moment, for the modules that work out what is happening.

It is made afresh each time, and they only read it.
"""

from dataclasses import dataclass
from functools import cached_property

from dealerbox.cards import UNKNOWN, Card
from dealerbox.games.format import DealStep
from dealerbox.games.shares import board_goes_by_place
from dealerbox.hand import Hand
from dealerbox.hand.events import Event
from dealerbox.play.commands import Answer
from dealerbox.sensing.intake import Intake
from dealerbox.sensing.log import CardPath, Log
from dealerbox.sensing.marks import JUST_BEFORE, Mark, Marks
from dealerbox.sensing.observations import (
    A_CHIP,
    BOARD,
    FOREVER,
    HEAVY,
    NEVER,
    NOWHERE,
    PUBLIC,
    Blind,
    Laid,
    Load,
    Pressed,
)
from dealerbox.sensing.ownership import Ownership
from dealerbox.sensing.pads import Pad, TaggedChipPad
from dealerbox.sensing.timings import TIMINGS


@dataclass(frozen=True)
class Said:
    """What a person told the screen: an answer, or a move tapped while others were open."""

    at: float
    what: Answer | Event
    step: int  # the place among the marks of the step that was under way


@dataclass(frozen=True)
class Evidence:
    hand: Hand
    now: float
    log: Log
    cards: Ownership
    marks: Marks
    said: tuple[Said, ...]
    sensors: Intake
    chip_values: tuple[int, ...]  # of the colours in play, from the smallest
    taken_back: frozenset[Card]  # cards that an Undo has just removed, not to be named again
    untidy: bool  # someone has lately broken the etiquette, so an unseen bet is likelier
    undealt_cards_before: bool  # in an earlier hand, burn cards or the stub were put on antennas

    @property
    def mark(self) -> Mark:
        return self.marks[-1]

    @property
    def quiet_for(self) -> float:
        return self.now - max(self.log.latest_at, self.mark.signs_since)

    @property
    def latest_move_at(self) -> float:
        mark = self.mark
        return max([mark.signs_since, mark.lost_until, *(at for *_, at in mark.played)])

    @property
    def step_reached_at(self) -> float:
        """When the box came to this step, which may be long after the table did."""
        return max((at for mark in self.marks[:-1] for *_, at in mark.played), default=NEVER)

    @cached_property
    def played(self) -> list[tuple[Event, float]]:
        """The events of this hand that the box has followed, from the first, and when."""
        return [(event, at) for mark in self.marks for event, _, at in mark.played]

    def answers(self, *keys: str) -> list[tuple[float, Answer]]:
        """Those of these kinds that were given during this step, and when."""
        return [
            (each.at, each.what)
            for each in self.said
            if isinstance(each.what, Answer)
            and each.what.key in keys
            and each.step == len(self.marks) - 1
        ]

    @cached_property
    def dismissed_at(self) -> float:
        """When someone last said that this step is not over, whatever the box had seen."""
        return max((at for at, _ in self.answers("not-yet")), default=NEVER)

    @property
    def set_aside_until(self) -> float:
        """The latest Undo, restart or "Not yet", for evidence that reaches back past this step."""
        denials = [each.at for each in self.said if each.what == Answer("not-yet")]
        return max([self.mark.lost_until, *denials])

    # Sensors

    def place(self, seat: int | None) -> int:
        return BOARD if seat is None else self.hand.setup.players[seat].chair or NOWHERE

    def has_antenna(self, place: int) -> bool:
        return bool(self.sensors.zones_at(place))

    @property
    def reads_the_seats(self) -> bool:
        return any(self.has_antenna(self.place(seat)) for seat in self.hand.live())

    @cached_property
    def reads_the_board(self) -> bool:
        """The board's antennas say that a card is face up only in games where all of it is.

        Nor can they say where a card lies, so a board in which that matters goes over the reader.
        """
        steps = self.hand.game.steps
        face_down = any(isinstance(step, DealStep) and step.face_down for step in steps)
        return self.has_antenna(BOARD) and not (face_down or board_goes_by_place(self.hand.game))

    def pad(self, seat: int) -> Pad | None:
        return self.sensors.pads.get(f"pad-{self.place(seat)}")

    def values_on_pad(self, seat: int) -> tuple[int, ...]:
        """What each unit that the seat's pad counts may be worth."""
        return (1,) if isinstance(self.pad(seat), TaggedChipPad) else self.chip_values

    def blind_spells(
        self, *zones: str, whole_hand: bool = False
    ) -> tuple[tuple[float, float], ...]:
        """From when until when any of these zones gave no readings, during this step."""
        since = self.marks[0].signs_since if whole_hand else self.mark.signs_since
        spells = [(each.since, each.at) for each in self.log.of(Blind, since) if each.zone in zones]
        down = [self.sensors.uptime.down_since(zone, self.now) for zone in zones]
        return (*spells, *((at, float("inf")) for at in down if at is not None))

    def scan_period(self, place: int) -> float:
        periods = map(self.sensors.uptime.scan_period, self.sensors.zones_at(place))
        return max(periods, default=0.0)

    # Chips and buttons

    def loads(self, seat: int, since: float = NEVER) -> list[Load]:
        loads = self.log.loads_by_chair.get(self.place(seat), ())
        return [load for load in loads if load.at > since]

    def new_bets(self, seat: int, since: float) -> list[float]:
        """When it put what are plainly chips on its pad, other than to make change."""
        pushes = [load for load in self.loads(seat, since) if load.change >= A_CHIP]
        return [load.at for load in pushes if not (self.is_odd(load) or self.is_change(load))]

    def is_odd(self, load: Load) -> bool:
        """A heavy load may be a glass, unless ordinary bets are as heavy."""
        heavy = 0 < load.error < FOREVER and load.change > HEAVY
        return load.odd or (heavy and not self._bets_are_tall())

    def _bets_are_tall(self) -> bool:
        """With one colour, a big bet cannot be made with a few big chips."""
        if len(self.chip_values) != 1:
            return False
        no_limit = self.hand.game.limit in ("pot", "no")
        return no_limit or self.hand.setup.stakes.big_bet > HEAVY * self.chip_values[0]

    def is_change(self, load: Load) -> bool:
        """Whether these chips replace some just taken off. In a sweep, other pads empty too."""
        earlier = [each for each in self.log.of(Load, until=load.at) if each.chair == load.chair]
        before = next((each for each in reversed(earlier) if abs(each.change) >= A_CHIP), None)
        if before is None or before.change > 0 or load.at - before.at > TIMINGS.making_change:
            return False
        nearby = self.log.of(Load, before.at - TIMINGS.settle, load.at)
        return not any(each.change < -A_CHIP and each.chair != load.chair for each in nearby)

    def has_button(self, seat: int, button: str) -> bool:
        return button in self.sensors.zones.buttons.get(f"seat-{self.place(seat)}", ())

    def presses(self, seat: int, since: float, *buttons: str) -> list[Pressed]:
        chair = self.place(seat)
        return [p for p in self.log.of(Pressed, since) if p.chair == chair and p.button in buttons]

    def bets_seen(self, since: float) -> list[float]:
        """When players who are still in have put chips down or pressed to call."""
        return self.log.bets_at([self.place(seat) for seat in self.hand.live()], since)

    # Cards

    def has_passed(self, path: CardPath) -> bool:
        """Whether the public reader alone says that this card is face up.

        A burn card may be put down there too, but it is not taken off again at the beep. So a card
        that stays is believed only on a person's word.
        """
        if path.laid is None or self.cards.is_of_the_stub(path):
            return False
        laid_at = path.laid.at
        within_s = TIMINGS.briskly if self.sensors.latching.is_faint else TIMINGS.passing
        if path.passed_alone(within_s) and not (
            self._lay_under_another(path, laid_at) or self._lay_in_a_stack(path, laid_at)
        ):
            return True
        said = [each.at for each in self.said if each.what == Answer("laid-face-up")]
        # That is said of a card that still lies there, or else of the last one to have lain there.
        return any(
            at > laid_at and (path.laid_until >= at or not self.log.of(Laid, laid_at, at))
            for at in said
        )

    def may_yet_prove_a_stack(self, path: CardPath) -> bool:
        """Whether a card that nothing else vouches for left the reader too lately to be named.

        On faint readers one card of the stub can seem to come and go alone. But then it soon
        answers again, or its fellows do.
        """
        just_left = 0 <= self.now - path.laid_until < TIMINGS.stack_answers
        if not (just_left and self.sensors.latching.is_faint):
            return False
        surely_a_players = path.card in self.cards.owners and not self.cards.is_doubtful(path)
        return not (surely_a_players or self.read_since(path, path.laid_until))

    def was_laid_by_its_owner(self, path: CardPath) -> bool:
        """A player may lay a whole hand on the reader at once, and leave it there.

        But that is just how the rest of the deck lies there. So a card that might be of the deck,
        and was only put down at that seat, must pass over the reader alone as anybody's would.
        """
        if path.card not in self.cards.owners:
            return False
        if self.has_passed(path):
            return True
        if self.sensors.latching.is_faint:  # its stay at the seat may have been longer than it read
            return self.has_outstayed_the_stub(path)
        return not self.cards.is_doubtful(path)

    def has_outstayed_the_stub(self, path: CardPath) -> bool:
        """Whether it has been read at its seat for longer than a dealer leaves the deck there."""
        stays = path.stays_at_its_seat
        if any(TIMINGS.stub_put_down < stay.seconds < FOREVER for stay in stays):
            return True
        still_there = path.lying and path.place == path.chair
        return still_there and self.read_since(path, stays[-1].came_at + TIMINGS.stub_put_down)

    def _lay_under_another(self, path: CardPath, laid_at: float) -> bool:
        """Whether the next card came hard upon it, or came and went while it lay there."""
        laid = self.log.of(Laid, laid_at - JUST_BEFORE, path.laid_until + JUST_BEFORE)
        return any(
            not each.alone or self.log.paths[each.card].laid_until <= path.laid_until
            for each in laid
            if each.card != path.card
        )

    def _lay_in_a_stack(self, path: CardPath, laid_at: float) -> bool:
        """Whether a stack, such as the stub, was on the reader, and no seat vouches for this card.

        A card that is high in the deck may answer only once, long after those under it first did.
        """
        if path.card in self.cards.owners and not self.cards.is_doubtful(path):
            return False
        stacked = [other for other in self.cards.paths if other.stacked and other is not path]
        stays = [stay for other in stacked for stay in other.stays if stay.place == PUBLIC]
        return any(stay.came_at <= laid_at <= stay.left_at for stay in stays)

    def read_since(self, path: CardPath, at: float) -> bool:
        """A card that has been taken away still counts as lying there for a few scans."""
        return self.sensors.latching.last_read_at(path.card) > at

    def may_be_at(self, path: CardPath, seat: int) -> bool:
        """For a card that no seat has yet. In a tall stack it is glimpsed long before that."""
        chairs = self.sensors.latching.glimpsed_at(path.card)
        return not chairs or self.place(seat) in chairs

    def read_lately(self, path: CardPath) -> bool:
        period = self.scan_period(PUBLIC if path.place is None else path.place)
        return self.read_since(path, self.now - TIMINGS.still_there - period)

    def reveal(self, path: CardPath) -> Card:
        """Only for a card that a place says is face up, or that its owner is showing."""
        if self.cards.is_of_the_stub(path):
            return UNKNOWN
        card = self.sensors.tracker.reveal(path.card)
        return UNKNOWN if card in self.taken_back else card

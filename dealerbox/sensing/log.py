"""One hand's observations, and the path that each card has taken according to them."""

from collections.abc import Collection, Iterable
from typing import TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.sensing.observations import (
    A_CHIP,
    BOARD,
    FOREVER,
    MUCK,
    NEVER,
    PUBLIC,
    Arrived,
    CardObservation,
    Laid,
    Left,
    Load,
    Observation,
    Pressed,
    Rested,
    Stacked,
)
from dealerbox.sensing.timings import TIMINGS

Kind = TypeVar("Kind", bound=Observation)


class Stay(Struct, frozen=True):
    """One card's time at one place."""

    place: int
    came_at: float
    left_at: float = FOREVER

    @property
    def seconds(self) -> float:
        """Infinite for a card that is still there."""
        return self.left_at - self.came_at

    def overlaps(self, other: "Stay") -> bool:
        both_there = max(self.came_at, other.came_at) <= min(self.left_at, other.left_at)
        return self.place == other.place and both_there


class CardPath(Struct, frozen=True):
    """Where one card has been. It is a sum of observations, and holds no guess about the game."""

    card: int
    stays: tuple[Stay, ...] = ()
    place: int | None = None  # the last seat, board or muck that it came to
    came_at: float = NEVER  # to that place
    left_at: float = FOREVER  # from that place
    rested: bool = False  # that place is the board, and it has come to rest there
    chair: int | None = None  # the last seat that it came to
    seated_at: float = NEVER  # when it came to that seat
    changed_seats: bool = False
    dumped_at: float | None = None  # since it was dealt, when it first reached the muck or board
    laid: Laid | None = None  # its latest stay on the public reader
    laid_until: float = FOREVER
    laid_first: bool = False  # it lay on the reader before any seat had it: it was dealt face up
    stacked: bool = False  # it has lain on the reader with others, as the rest of the deck does
    stacked_first: bool = False  # it did so before any seat had it
    laid_again: bool = False  # it came back to the reader from nowhere, so it may never have left
    seat_left_at: float = FOREVER  # when it was last read at its seat, if it has not come back
    came_back: bool = False  # to its seat, after being picked up

    def passed_alone(self, within_s: float) -> bool:
        """Whether it came to the reader and soon left again, as a card that is being dealt does."""
        if self.laid is None or self.stacked or self.laid_again:
            return False
        return self.laid_until - self.laid.at <= within_s

    @property
    def stays_at_its_seat(self) -> list[Stay]:
        return [stay for stay in self.stays if stay.place == self.chair]

    @property
    def only_put_down(self) -> bool:
        """Whether it lay at its seat for a few seconds and went for good, as a burn card does."""
        lay_for = self.seat_left_at - self.seated_at
        return not self.came_back and TIMINGS.lifted_at_once < lay_for <= TIMINGS.stub_put_down

    @property
    def lying(self) -> bool:
        return self.place is not None and self.left_at == FOREVER

    @property
    def dealt_at(self) -> float:
        """When it left the dealer's hands, if it went over the reader or to a seat."""
        if self.laid and self.laid_first and (self.chair is None or self.laid.at < self.seated_at):
            return self.laid.at
        return self.seated_at


class Log:
    """Observations are only ever added. `starting_at` makes a shorter log, and alters nothing."""

    def __init__(self, observations: Iterable[Observation] = ()) -> None:
        self.observations: list[Observation] = []
        self.paths: dict[int, CardPath] = {}
        self.latest_at = NEVER  # of anything that a person did; a card going unread is not that
        self.loads_by_chair: dict[int, list[Load]] = {}
        self._by_kind: dict[type, list[Observation]] = {}
        for observation in observations:
            self.add(observation)

    def add(self, observation: Observation) -> None:
        self.observations.append(observation)
        self._by_kind.setdefault(type(observation), []).append(observation)
        if isinstance(observation, Load):
            self.loads_by_chair.setdefault(observation.chair, []).append(observation)
        if not isinstance(observation, Left | Stacked):
            self.latest_at = max(self.latest_at, observation.at)
        if isinstance(observation, CardObservation):
            path = self.paths.get(observation.card) or CardPath(observation.card)
            path = _extended(path, observation)
            self.paths[observation.card] = replace(path, stays=_stays(path.stays, observation))

    def of(self, kind: type[Kind], since: float = NEVER, until: float = FOREVER) -> list[Kind]:
        """Those of one kind, after `since` and before `until`."""
        found = cast(list[Kind], self._by_kind.get(kind, []))
        return [each for each in found if since < each.at < until]

    def bets_at(self, chairs: Collection[int], since: float) -> list[float]:
        """When chips were put down at any of these chairs, or their call buttons were pressed."""
        pushes = [load for load in self.of(Load, since) if load.change > A_CHIP]
        presses = [press for press in self.of(Pressed, since) if press.button == "call"]
        times = [load.at for load in pushes if load.chair in chairs]
        return sorted(times + [press.at for press in presses if press.chair in chairs])

    def starting_at(self, cards_from: float) -> "Log":
        """The same, less what was seen of any card before that time."""
        return Log(
            each
            for each in self.observations
            if each.at >= cards_from or not isinstance(each, CardObservation)
        )


def _extended(path: CardPath, seen: CardObservation) -> CardPath:
    long_in_the_muck = path.place == MUCK and seen.at - path.came_at > TIMINGS.back_in_deck
    if long_in_the_muck and path.chair and isinstance(seen, Arrived | Laid):
        path = CardPath(path.card)  # a discard that has been shuffled and dealt again
    match seen:
        case Arrived():
            return _arrived(path, seen)
        case Rested():
            on_board = path.place == BOARD  # it may have come there before this log began
            return replace(path, rested=on_board)
        case Laid():
            first = path.chair is None and seen.alone and path.place != MUCK
            again = path.laid is not None and seen.at - path.laid_until < TIMINGS.passing
            path = replace(path, laid_first=path.laid_first or first, laid_again=again)
            return replace(path, laid=seen, laid_until=FOREVER)
        case Stacked() if path.chair is None:
            return replace(path, stacked=True, stacked_first=True, laid_first=False)
        case Stacked():
            return replace(path, stacked=True)
        case Left() if seen.place == PUBLIC:
            return replace(path, laid_until=seen.at)
        case Left() if seen.place == path.chair:
            path = replace(path, seat_left_at=seen.at)
    return replace(path, left_at=seen.at) if seen.place == path.place else path


def _arrived(path: CardPath, seen: Arrived) -> CardPath:
    if seen.place == path.chair:
        path = replace(path, seat_left_at=FOREVER, came_back=True)
    if seen.place == path.place:  # it was only lifted, or went unread
        return replace(path, left_at=FOREVER)
    path = replace(path, place=seen.place, came_at=seen.at, left_at=FOREVER, rested=False)
    if seen.place in (BOARD, MUCK):
        return path if path.dumped_at is not None else replace(path, dumped_at=seen.at)
    if seen.place == path.chair:
        return replace(path, dumped_at=None)
    moved = path.chair is not None
    path = replace(path, seat_left_at=FOREVER, came_back=False, dumped_at=None)
    return replace(path, chair=seen.place, seated_at=seen.at, changed_seats=moved)


def _stays(stays: tuple[Stay, ...], seen: CardObservation) -> tuple[Stay, ...]:
    """A card is often read at its next place before it is known to have left the last."""
    if isinstance(seen, Left):
        places = [place for place, stay in enumerate(stays) if stay.place == seen.place]
        if not places:  # it came there before this log began
            return stays
        last = places[-1]
        return (*stays[:last], replace(stays[last], left_at=seen.at), *stays[last + 1 :])
    if isinstance(seen, Arrived):
        left_at = min(seen.at, seen.left_at)
        ended = [
            replace(stay, left_at=max(left_at, stay.came_at)) if stay.left_at == FOREVER else stay
            for stay in stays
        ]
        return (*ended, Stay(seen.place, seen.at))
    return (*stays, Stay(PUBLIC, seen.at)) if isinstance(seen, Laid) else stays

"""Which of the cards that have been read at a seat were dealt to it.

A burn card or the rest of the deck may touch a seat too. So each deal gives a seat only as many
cards as the rules do, earliest first, and places that it leaves empty stay open for cards that
turn up late. This says whose a card is, and never that it is face up.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from msgspec import Struct

from dealerbox.cards import UNKNOWN
from dealerbox.games.format import DealStep, PassStep
from dealerbox.hand import Hand, deck
from dealerbox.hidden.card_tracker import CardTracker
from dealerbox.sensing import stub
from dealerbox.sensing.log import CardPath, Log
from dealerbox.sensing.marks import Mark, Marks
from dealerbox.sensing.observations import FOREVER, MUCK, NEVER, PUBLIC
from dealerbox.sensing.timings import TIMINGS


class Holding(Struct, frozen=True):
    seat: int
    deal: int  # the place among the marks of the step that gave it
    up: bool  # it came by way of the public reader, when an up-card was due
    late: bool  # it came so long after that step that it may rather be of the next street


@dataclass(frozen=True)
class Ownership:
    """It is worked out when first asked for, from the log as it was when this was made."""

    hand: Hand
    log: Log
    marks: Marks
    tracker: CardTracker

    @cached_property
    def paths(self) -> list[CardPath]:
        return [path for path in self.log.paths.values() if self.tracker.is_in_play(path.card)]

    def is_public(self, path: CardPath) -> bool:
        return path.card in self._public

    def is_of_the_stub(self, path: CardPath) -> bool:
        return path.card in self._stub

    @cached_property
    def holdings(self) -> dict[int, Holding]:
        """The cards that the rules have counted at a seat, or that the present deal gives it."""
        held: dict[int, Holding] = {}
        seated = [path for path in self.paths if path.chair]
        seated = [
            path
            for path in seated
            if not (self.is_of_the_stub(path) or self._may_have_been_passed(path))
            if not self._may_have_been_dealt_again(path)
            if not stub.was_put_down_in_a_packet(path, seated)
        ]
        for number, seat in enumerate(self.hand.seats):
            there = [path for path in seated if path.chair == self.hand.setup.players[number].chair]
            named_late = any(path.laid_first and self.is_public(path) for path in there[-1:])
            awaited = UNKNOWN in seat.up_cards[-1:] or named_late
            until = self._first_bet_since_the_deal if awaited else NEVER
            held |= _holdings_of(number, there, self.marks, (self._first_down_card_at, until))
        return held

    @cached_property
    def owners(self) -> dict[int, int]:
        """Whose each card is. An up-card's owner is known even if their antenna never read it."""
        owners = {card: holding.seat for card, holding in self.holdings.items()}
        for path in self.paths:
            if path.card not in owners and (seat := self.recorded_at(path)) is not None:
                owners[path.card] = seat
        return owners

    def recorded_at(self, path: CardPath) -> int | None:
        """The seat at which the rules have this card, if it is public."""
        if not self.is_public(path):
            return None
        for number, seat in enumerate(self.hand.seats):
            if self.tracker.is_among(path.card, seat.cards, self.hand.game.jokers):
                return number
        return None

    def is_doubtful(self, path: CardPath) -> bool:
        """For a card that is counted at a seat: whether it may as well be of the rest of the deck.

        It is if it did not stay there, and it came late, lay there for just as long as the deck
        would, or has kept a stranger's company.
        """
        holding = self.holdings.get(path.card)
        stayed = any(stay.seconds > TIMINGS.stub_put_down for stay in path.stays_at_its_seat)
        if holding is None or stayed or path.laid_first:
            return False
        like_the_stub = holding.late or stub.was_put_down_for_a_while(path)
        return like_the_stub or self.kept_a_strangers_company(path)

    def kept_a_strangers_company(self, path: CardPath) -> bool:
        """Whether it has lain with a card that is not its owner's: at a seat, or in a stack."""
        owner = self.owners.get(path.card)
        return any(
            _were_together(path, other)
            for other in self.paths
            if self.owners.get(other.card) != owner and not self.is_public(other)
        )

    @cached_property
    def undealt_cards_were_read(self) -> bool:
        """Whether this dealer has put a burn card or the stub where an antenna could read it."""
        dealt = sum(len(faces) for mark in self.marks for faces in mark.gives)
        unowned = [path for path in self.paths if path.card not in self.owners]
        mucked = [path for path in unowned if path.place == MUCK and not self.is_public(path)]
        # A card that a player caught in the air is first read at the muck too.
        return bool(self._stub) or len(mucked) > max(0, dealt - len(self.owners))

    def held_by(self, seat: int) -> list[CardPath]:
        return self._hands.get(seat, [])

    @cached_property
    def _hands(self) -> dict[int, list[CardPath]]:
        hands: dict[int, list[CardPath]] = {}
        for path in self.paths:
            if path.card in self.owners:
                hands.setdefault(self.owners[path.card], []).append(path)
        return hands

    @cached_property
    def _public(self) -> set[int]:
        known, jokers = deck.seen(self.hand), self.hand.game.jokers
        return {path.card for path in self.paths if self.tracker.is_among(path.card, known, jokers)}

    @cached_property
    def _stub(self) -> frozenset[int]:
        return stub.cards_of_the_stub(self.paths, self.hand.game) - self._public

    @cached_property
    def _first_down_card_at(self) -> float:
        """No up-card is due before this, in a game whose deal begins with cards face down."""
        if not any(faces.startswith("D") for faces in self.marks[0].gives):
            return NEVER
        plain = [path.seated_at for path in self.paths if path.chair and not path.laid_first]
        first_deal_ended = self.marks[1].cards_since if self.marks[1:] else FOREVER
        return min([*plain, first_deal_ended])

    @cached_property
    def _first_bet_since_the_deal(self) -> float:
        deals = [place for place, mark in enumerate(self.marks[:-1]) if any(mark.gives)]
        since = self.marks[deals[-1] + 1].cards_since if deals else FOREVER
        chairs = [self.hand.setup.players[seat].chair for seat in self.hand.live()]
        return min(self.log.bets_at(chairs, since), default=FOREVER)

    @property
    def were_passed(self) -> bool:
        return self._passed_at > NEVER

    def _may_have_been_passed(self, path: CardPath) -> bool:
        """A card not read since everyone passed some may be a neighbour's by now."""
        return path.left_at < self._passed_at + TIMINGS.kept and path.came_at < self._passed_at

    def _may_have_been_dealt_again(self, path: CardPath) -> bool:
        """One not read since the discards were shuffled back may have been among them."""
        return path.seat_left_at < self._reshuffled_at

    @cached_property
    def _reshuffled_at(self) -> float:
        times = [at for mark in self.marks for _, after, at in mark.played if after.reshuffled]
        return min(times, default=NEVER)

    @cached_property
    def _passed_at(self) -> float:
        ends = [
            following.cards_since
            for mark, following in pairwise(self.marks)
            if isinstance(mark.hand.task.step, PassStep)
        ]
        return ends[-1] if ends else NEVER


def _were_together(one: CardPath, other: CardPath) -> bool:
    return any(
        mine.overlaps(theirs)
        for theirs in other.stays
        if theirs.place == one.chair or (theirs.place == PUBLIC and other.stacked)
        for mine in one.stays
    )


def _is_last_and_down(deal: Mark, seat: int) -> bool:
    deals_later = any(isinstance(task.step, DealStep) for task in deal.hand.agenda)
    return "U" not in deal.gives[seat] and not deals_later


def _holdings_of(
    seat: int, paths: Sequence[CardPath], marks: Marks, up_cards_due: tuple[float, float]
) -> dict[int, Holding]:
    """`paths` are those of the cards at the seat.

    `up_cards_due` is from when any up-card is due, and until when one is still awaited from the
    latest deal. After that, a card that comes over the reader is of the next street.
    """
    paths = sorted(paths, key=lambda path: path.dealt_at)
    deals = [place for place, mark in enumerate(marks) if any(mark.gives)]
    due_from, awaited_until = up_cards_due
    held: dict[int, Holding] = {}
    open_places = 0
    for deal, next_deal in zip(deals, [*deals[1:], None], strict=False):
        faces = marks[deal].gives[seat]
        began = marks[deal].cards_since if deal else NEVER
        ended = marks[deal + 1].cards_since if deal + 1 < len(marks) else FOREVER
        if marks[deal].hand.round:  # the box took the hand up in mid-round, with its cards all out
            ended = marks[deal].cards_since
        until = FOREVER if next_deal is None else marks[next_deal].cards_since
        come = [path for path in paths if began < path.dealt_at <= until]
        laid = [path for path in come if path.laid_first and path.dealt_at > due_from]
        up = [path for path in laid if path.dealt_at <= ended][: faces.count("U")]
        open_places += len(faces) - len(up)
        # Any other card that came over the reader is face up, and so of a later step. If no later
        # step deals one, it is a down card that the dealer passed over the reader out of habit.
        by_habit_until = ended if deal and _is_last_and_down(marks[deal], seat) else NEVER
        others = [path for path in come if not path.laid_first or path.dealt_at <= by_habit_until]
        others = others[:open_places]
        open_places -= len(others)
        if next_deal is None and open_places and len(up) < faces.count("U"):
            up += [path for path in laid if ended < path.dealt_at < awaited_until][:1]
        for path in (*up, *others):
            late = path.dealt_at > ended + TIMINGS.late_card
            held[path.card] = Holding(seat, deal, path in up, late)
    return held

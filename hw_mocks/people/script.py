"""The pretend players' own record of a hand, with every card known, on their own copy of the rules.

The box never sees it, and it never looks at the box.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random

from msgspec.structs import replace

from dealerbox.cards import DECK, JOKER, UNKNOWN, Card
from dealerbox.engine import options, start
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.events import Event
from dealerbox.hand.options import Betting
from dealerbox.hand.setup import Setup
from dealerbox.hidden import HiddenCards
from dealerbox.phh.reader import Played
from dealerbox.refusal import Refusal

MOST_DRAWS = 3000


class Script:
    """A hand's steps, worked out as they are asked for.

    `source` gives the next event. It gives None when the record has ended, or while it waits for
    a real person to decide.
    """

    def __init__(self, setup: Setup, source: Callable[[Hand], Event | None]) -> None:
        self.setup = setup
        self.steps: list[Played] = []
        self.hand = start(setup)  # after the steps so far
        self.may_pause = False  # a None from the source is only a pause
        self._source, self._hidden = source, HiddenCards()

    def step(self, index: int) -> Played | None:
        while index >= len(self.steps) and not self.hand.result:
            if (actual := self._source(self.hand)) is None:
                return None
            before = self.hand
            event, self.hand = self._hidden.play(before, actual)
            self.steps.append(Played(before, actual, event, self.hand))
        return self.steps[index] if index < len(self.steps) else None

    def whole(self) -> "Script":
        while self.step(len(self.steps)):
            pass
        return self

    def public_cards(self) -> set[Card]:
        return {card for step in self.steps for card in _cards(step.event)} - {UNKNOWN}

    def with_cards(self, swaps: Mapping[Card, Card]) -> "Script":
        """The same hand, with some cards in the place of others."""
        events = [_swapped(step.actual, lambda c: swaps.get(c, c)) for step in self.steps]
        return of_events(self.setup, events)


def of_events(setup: Setup, events: Iterable[Event]) -> Script:
    rest = iter(events)

    def source(hand: Hand) -> Event | None:
        event, asked = next(rest, None), options(hand)
        if isinstance(event, ev.Opens) and isinstance(asked, Betting) and not asked.may_name_opener:
            return source(hand)  # with every up-card known, the rules say who starts
        return event

    return Script(setup, source).whole()


def of_record(setup: Setup, played: Sequence[Played], dice: Random) -> Script:
    """Draw the cards that a record leaves unknown, so that its order of play stays legal."""
    played = [step for step in played if not step.before.result and _plays_a_part(step)]
    events, names = _number_unknown(played)
    game, end = setup.game, played[-1].after if played else start(setup)
    used = {card for step in played for card in _cards(step.actual)}
    spare = [card for card in DECK if card[0] in game.ranks and card not in used]
    if JOKER not in used:
        spare += [JOKER] * game.jokers
    blanks = [name for name, card in names.items() if card == UNKNOWN]
    for _ in range(MOST_DRAWS if len(blanks) <= len(spare) else 0):
        drawn = names | dict(zip(blanks, dice.sample(spare, len(blanks)), strict=True))
        try:
            script = of_events(setup, [_swapped(e, drawn.__getitem__) for e in events])
        except Refusal:
            continue
        if [seat.stack for seat in script.hand.seats] == [seat.stack for seat in end.seats]:
            return script
    raise Refusal("No cards could be found for the unknown ones that fit the order of play.")


def _plays_a_part(step: Played) -> bool:
    """A show of cards that the record does not give leaves nothing to lay on a reader."""
    return not isinstance(step.event, ev.Show) or step.after.seats[step.event.seat].shown


def _number_unknown(played: Sequence[Played]) -> tuple[list[Event], dict[str, Card]]:
    """The events with a serial number in place of each card, and the card behind each number.

    A card that is dealt unknown and shown later is filled in. One that is never shown stays "??".
    """
    names: dict[str, Card] = {}
    held: dict[int | None, list[str]] = {}
    events: list[Event] = []

    def find(seat: int | None, cards: Sequence[Card], later: set[Card]) -> tuple[str, ...]:
        """The numbers of these cards among a seat's. Known cards are matched first, and an unknown
        one avoids the cards that the record names `later`.
        """
        free, found = held.setdefault(seat, [])[:], [""] * len(cards)
        named = {names[number] for number in free}
        for at in sorted(
            range(len(cards)),
            key=lambda n: (cards[n] not in named - {UNKNOWN}, cards[n] == UNKNOWN),
        ):
            card = cards[at]
            found[at] = min(
                free, key=lambda n: (names[n] != card, names[n] != UNKNOWN, names[n] in later)
            )
            free.remove(found[at])
            names[found[at]] = names[found[at]] if card == UNKNOWN else card
        return tuple(found)

    for index, step in enumerate(played):
        event = step.actual
        later = {card for each in played[index + 1 :] for card in _cards(each.actual)}
        if isinstance(event, ev.Deal):
            numbers = tuple(str(len(names) + n) for n in range(len(event.cards)))
            names.update(zip(numbers, event.cards, strict=True))
            held.setdefault(event.seat, []).extend(numbers)
            event = replace(event, cards=numbers)
        elif isinstance(event, ev.Discard):
            event = replace(event, cards=find(event.seat, event.cards, later))
            held[event.seat] = [n for n in held[event.seat] if n not in event.cards]
        elif isinstance(event, ev.Show):
            event = replace(
                event, cards=find(event.seat, step.after.seats[event.seat].cards, later)
            )
        elif isinstance(event, ev.TurnUp):
            event = replace(event, card=find(event.seat, (event.card,), later)[0])
        elif _cards(event) or isinstance(event, ev.Pass):
            raise Refusal("The pretend players cannot act out a record's passes or corrections.")
        events.append(event)
    return events, names


def _cards(event: Event) -> tuple[Card, ...]:
    if isinstance(event, ev.Pass):
        return tuple(card for cards in event.cards for card in cards)
    return (event.card,) if hasattr(event, "card") else getattr(event, "cards", ())


def _swapped(event: Event, swap: Callable[[Card], Card]) -> Event:
    if isinstance(event, ev.Pass):
        return ev.Pass(tuple(tuple(map(swap, cards)) for cards in event.cards))
    if hasattr(event, "card"):
        return replace(event, card=swap(event.card))
    return replace(event, cards=tuple(map(swap, event.cards))) if hasattr(event, "cards") else event

"""The tab that changes how a copy is dealt: which streets it has, and the cards of each.

A street is one stage of a hand, usually some cards and then a round of betting. The tab allows
anything that a game file can say. Whether the result can be played is checked afterwards.
"""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.games.format import DealStep, DrawStep, Game, PassStep, Step
from dealerbox.games.validation import MOST_HELD
from dealerbox.present.pages.calling.model import Choice, ChoiceId, Counter, Row, Tab

MOST_STREETS = 10  # no more can be added, and no more are shown at once
MOST_CARDS = 7  # no count can be raised past this
STREET_CHOICES = ("select_street", "repeat_street", "remove_street", "fewer_cards", "more_cards")

_CountKind: TypeAlias = Literal["down", "up", "board", "passed", "thrown", "most_drawn"]
_COUNT_LABELS: dict[_CountKind, str] = {
    "down": "down",
    "up": "up",
    "board": "shared",
    "passed": "passed",
    "thrown": "thrown",
    "most_drawn": "at most",
}


class Streets(Struct, frozen=True):
    streets: tuple[tuple[Step, ...], ...]
    selected: int = 0  # the one that is being changed

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(step for street in self.streets for step in street)


class _Count(Struct, frozen=True):
    """A number of cards in one step that the form can change."""

    kind: _CountKind
    number: int
    least: int


def streets_of(game: Game) -> Streets:
    streets: list[list[Step]] = []
    for step in game.steps:
        if step.street or not streets:
            streets.append([])
        streets[-1].append(step)
    return Streets(tuple(map(tuple, streets)))


def streets_tab(draft: Streets) -> Tab:
    """Three rows: the streets, a place for the counters, and ways to add or remove a street."""
    total = len(draft.streets)
    first = max(0, min(draft.selected - MOST_STREETS // 2, total - MOST_STREETS))
    names = tuple(
        Choice(
            ChoiceId("select_street", index),
            street[0].street or "The deal",
            chosen=index == draft.selected,
        )
        for index, street in enumerate(draft.streets[first : first + MOST_STREETS], first)
    )
    counts = _street_counts(draft.streets[draft.selected])
    counters = tuple(_counter(index, count) for index, (_, count) in enumerate(counts))
    no_cards = Row(note="" if counters else "No cards are dealt on this street.")
    edits = (
        Choice(ChoiceId("repeat_street"), "Play this street twice", enabled=total < MOST_STREETS),
        Choice(ChoiceId("remove_street"), "Leave it out", enabled=total > 1),
    )
    return Tab("streets", "The deal", (Row(choices=names), no_cards, Row(choices=edits)), counters)


def apply_street_choice(draft: Streets, choice: ChoiceId) -> Streets:
    selected = draft.selected
    before, street, after = (
        draft.streets[:selected],
        draft.streets[selected],
        draft.streets[selected + 1 :],
    )
    match choice:
        case ChoiceId("select_street", int(index)):
            return replace(draft, selected=index)
        case ChoiceId("repeat_street"):
            repeat = (replace(street[0], street="Extra street"), *street[1:])
            return Streets((*before, street, repeat, *after), selected + 1)
        case ChoiceId("remove_street"):
            return Streets((*before, *after), max(0, selected - 1))
        case ChoiceId("fewer_cards", int(counter)):
            return Streets((*before, _recounted(street, counter, -1), *after), selected)
        case ChoiceId("more_cards", int(counter)):
            return Streets((*before, _recounted(street, counter, +1), *after), selected)
    raise ValueError(f"{choice} is not a choice about the streets")


def _counter(index: int, count: _Count) -> Counter:
    label = _COUNT_LABELS[count.kind]
    may_lower = count.number > count.least
    may_raise = count.least <= count.number + 1 <= MOST_CARDS
    return Counter(
        f"{count.number} {label}",
        Choice(ChoiceId("fewer_cards", index), f"Fewer {label}", enabled=may_lower),
        Choice(ChoiceId("more_cards", index), f"More {label}", enabled=may_raise),
    )


def _street_counts(street: tuple[Step, ...]) -> list[tuple[int, _Count]]:
    """Each count in a street, with the place of its step in that street."""
    return [(place, count) for place, step in enumerate(street) for count in _step_counts(step)]


def _step_counts(step: Step) -> Iterator[_Count]:
    if isinstance(step, DealStep) and step.faces:
        # Either may go down to none, so long as the step still deals a card.
        down, up = step.faces.count("D"), step.faces.count("U")
        yield _Count("down", down, least=0 if up else 1)
        yield _Count("up", up, least=0 if down else 1)
    elif isinstance(step, DealStep):
        yield _Count("board", step.board, least=1)
    elif isinstance(step, PassStep):
        yield _Count("passed", step.count, least=1)
    elif isinstance(step, DrawStep) and step.least == step.most:
        yield _Count("thrown", step.most, least=1)
    elif isinstance(step, DrawStep):
        yield _Count("most_drawn", min(step.most, MOST_CARDS), least=max(1, step.least))


def _recounted(street: tuple[Step, ...], counter: int, change: int) -> tuple[Step, ...]:
    place, count = _street_counts(street)[counter]
    step = _with_count(street[place], count.kind, count.number + change)
    return (*street[:place], step, *street[place + 1 :])


def _with_count(step: Step, kind: _CountKind, number: int) -> Step:
    if isinstance(step, DealStep) and kind == "down":
        return _with_faces(step, down=number, up=step.faces.count("U"))
    if isinstance(step, DealStep) and kind == "up":
        return _with_faces(step, down=step.faces.count("D"), up=number)
    if kind == "board":
        return replace(step, board=number)
    if kind == "passed":
        return replace(step, count=number)
    if kind == "thrown":
        return replace(step, least=number, most=number)
    return replace(step, most=number)


def _with_faces(step: DealStep, *, down: int, up: int) -> DealStep:
    # One shared card can stand in only for a deal of one card each.
    shared = step.shared_if_short and down + up == 1
    return replace(step, faces=("D" * down + "U" * up)[:MOST_HELD], shared_if_short=shared)

"""Past hands, from the journal's entries."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from dealerbox.evening import Begin, End
from dealerbox.hand.events import Event, Move
from dealerbox.hand.result import Result
from dealerbox.storage.journal import Entry, Step, StepStack


class PastHand(Struct, frozen=True):
    """A hand as it stands after every undo and correction. `result` is what was really paid."""

    number: int  # in its evening, from 1; void hands count
    begin: Begin
    steps: tuple[Step, ...]
    result: Result | None

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events if isinstance(event, Move)]


def past_hands(entries: Iterable[Entry]) -> Iterator[PastHand]:
    hands: list[tuple[int, Begin, list[Step]]] = []
    number = 0
    for step in StepStack(entries).steps:
        number += step.hands_lost or 0
        for event in step.events:
            if isinstance(event, Begin):
                number += 1
                hands.append((number, event, []))
        if hands and any(isinstance(event, Move | Begin | End) for event in step.events):
            hands[-1][2].append(step)
    for number, begin, steps in hands:
        ends = [event.result for step in steps for event in step.events if isinstance(event, End)]
        yield PastHand(number, begin, tuple(steps), ends[-1] if ends else None)

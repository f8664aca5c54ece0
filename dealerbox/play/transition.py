"""What one command came to: a step for the journal, and the moments that it leads through."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from dealerbox.hand.announcement import Announcement
from dealerbox.play.moment import Moment, after, announcements
from dealerbox.storage.journal import AnyEvent, Step


class Transition(Struct, frozen=True):
    step: Step
    moments: tuple[Moment, ...]  # before the step's first event, and after each
    lines: tuple[Announcement, ...]  # the step as a dealer would tell it

    @property
    def before(self) -> Moment:
        return self.moments[0]

    @property
    def after(self) -> Moment:
        return self.moments[-1]

    def events(self) -> Iterator[tuple[Moment, AnyEvent, Moment]]:
        """Each event, between the moment before it and the moment after."""
        return zip(self.moments, self.step.events, self.moments[1:], strict=False)


def transition_through(step: Step, moments: Sequence[Moment]) -> Transition:
    """For a step whose events have been applied already."""
    events = zip(moments, step.events, moments[1:], strict=False)
    lines = [line for before, event, now in events for line in announcements(before, event, now)]
    return Transition(step, tuple(moments), tuple(lines))


def replay_step(moment: Moment, step: Step) -> Transition:
    """Apply a stored step. Raises a `Refusal` if the rules will not have it."""
    moments = [moment]
    for event in step.events:
        moments.append(after(moments[-1], event))
    return transition_through(step, moments)

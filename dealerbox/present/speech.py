"""What the voice is given to say."""

from collections.abc import Iterable

from dealerbox.hand.announcement import Announcement
from dealerbox.play.transition import Transition
from dealerbox.present.view.table_view import prompt_of


def speech_after(transition: Transition) -> list[Announcement]:
    """What happened, and then what the hand is waiting for."""
    lines = [line for line in transition.lines if line.spoken]
    prompt = prompt_of(transition.after)
    if prompt.text:
        lines.append(Announcement(prompt.text, amounts=prompt.amounts))
    return lines


def speech_for_undo(note: str, transitions: Iterable[Transition]) -> Announcement:
    """The note quotes the stored label of a step, so any sum in it is one of those steps' own."""
    amounts = {amount for each in transitions for line in each.lines for amount in line.amounts}
    return Announcement(note, amounts=tuple(sorted(amounts)))

"""Hands that were really played, to be dealt again. Only what the table saw is used."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

from dealerbox.engine import apply, start
from dealerbox.games.catalogue import Catalogue
from dealerbox.hand.events import Event
from dealerbox.hand.setup import Setup
from dealerbox.phh.files import read_hands
from dealerbox.phh.reader import read_record, replay
from dealerbox.play.past_hands import past_hands
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import read_entries
from dealerbox.training.question import Question
from dealerbox.training.whole_hands import questions_about

Recorded = tuple[Setup, list[Event]]


def last_evening(journal: Path) -> list[Recorded]:
    """The hands of poker in which a pot was paid, from the latest evening that has any."""
    for _, _, entries in read_entries(journal, newest_first=True):
        paid = [hand for hand in past_hands(entries) if hand.result and hand.result.pots]
        paid = [hand for hand in paid if not hand.begin.setup.game.banked]
        if paid:
            return [(hand.begin.setup, hand.events) for hand in paid]
    raise Refusal("No hand has been played at this table yet, so there is none to deal again.")


def from_file(path: Path, catalogue: Catalogue) -> Iterator[Recorded]:
    """The finished hands of a PHH file. It is refused only if it has none."""
    problem = "no hand of poker in it is played to the end."
    found = False
    for _, fields in read_hands(path):
        try:
            record = read_record(fields, catalogue)
        except Refusal as refusal:
            problem = str(refusal)
            continue
        if record.setup.game.banked:
            continue
        played = replay(record)
        problem = played.message or problem
        if not played.message and played.hand.result and played.hand.result.pots:
            found = True
            yield record.setup, [each.event for each in played.played]
    if not found:
        raise Refusal(f"{path}: {problem}")


def dealt_again(hands: Iterable[Recorded], chance: Random) -> list[Question]:
    """Each hand keeps the rules that it was played under."""
    questions = []
    for setup, events in hands:
        hand, steps = start(setup), []
        for event in events:
            steps.append((hand, event))
            hand = apply(hand, event)
        questions += questions_about(steps, hand, chance)
    return questions

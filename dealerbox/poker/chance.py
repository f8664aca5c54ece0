"""A step at which dice or the board decide how the rest of the hand is played.

The box reads the board itself if the cards have been entered, and otherwise asks the table. Once
the outcome is known, the hand's game and agenda are narrowed to it. So nothing else in the engine
needs to know that there ever was another way.
"""

from msgspec.structs import replace

from dealerbox.games import conditions
from dealerbox.games.chance_words import numbers_words
from dealerbox.games.format import ChanceOutcome, ChanceStep
from dealerbox.hand.events import Choose, Event
from dealerbox.hand.options import Choosing, Pick
from dealerbox.hand.stage import Stage, picked
from dealerbox.hand.state import Hand
from dealerbox.refusal import Refusal

_QUESTIONS = {
    "die": "Roll a die",
    "dice": "Roll two dice",
    "reds": "Which colour won?",
    "lowest": "Which is lowest?",
}


def reread_board(hand: Hand) -> Hand:
    """After a board card has been entered or corrected, follow what the board now says."""
    called = hand.game_as_called
    if called is None:
        return hand
    for step in conditions.chance_steps(called.steps):
        was, now = _outcome(hand, step), conditions.read_from_board(step, hand.board)
        if was and now and was != now:
            settled = tuple(now.name if name == was.name else name for name in hand.settled)
            game = conditions.with_outcomes(called, settled)
            if game.steps != hand.game.steps:
                raise Refusal(
                    f'That card would make it "{now.label}", but the hand was dealt as '
                    f'"{was.label}". Check the card, or undo back to it.'
                )
            hand = replace(hand, setup=replace(hand.setup, game=game), settled=settled)
            hand = hand.noting(f"{now.label}.")
    return hand


def describe(step: ChanceStep, event: Choose) -> str:
    """What the table reported. What follows from it is announced by a note."""
    rolls = [each.on for each in step.outcomes if each.name == event.choice and step.rolled]
    return f"The roll is {numbers_words(rolls[0])}" if rolls else "The table reads the board"


def _outcome(hand: Hand, step: ChanceStep) -> ChanceOutcome | None:
    return next((outcome for outcome in step.outcomes if outcome.name in hand.settled), None)


def _settle(hand: Hand, outcome: ChanceOutcome) -> Hand:
    called, settled = hand.game_as_called or hand.game, (*hand.settled, outcome.name)
    still_open = conditions.open_outcomes(called, settled)
    agenda = tuple(
        replace(task, step=step)
        for task in hand.agenda
        for step in conditions.narrowed([task.step], settled, still_open)
    )
    setup = replace(hand.setup, game=conditions.with_outcomes(called, settled))
    hand = replace(hand, setup=setup, agenda=agenda, settled=settled, game_as_called=called)
    return hand.noting(f"{outcome.label}.")


def _begin(hand: Hand, step: ChanceStep) -> Hand:
    return hand


def _options(hand: Hand, step: ChanceStep) -> Choosing:
    picks = tuple(
        Pick(each.name, numbers_words(each.on), detail=each.label)
        if step.rolled
        else Pick(each.name, each.label)
        for each in step.outcomes
    )
    return Choosing(hand.live()[-1:], picks, _QUESTIONS[step.by], for_table=True)


def _apply(hand: Hand, step: ChanceStep, event: Event) -> Hand:
    asked = _options(hand, step)
    if isinstance(event, Choose):  # it does not matter who reports it
        event = Choose(asked.seats[0], event.choice)
    _, pick = picked(hand, asked, event)
    return _settle(hand, next(each for each in step.outcomes if each.name == pick.choice))


def _busy(hand: Hand) -> bool:
    step = hand.task.step
    assert isinstance(step, ChanceStep)
    return not (_outcome(hand, step) or conditions.read_from_board(step, hand.board))


def _end(hand: Hand, step: ChanceStep) -> Hand:
    read = conditions.read_from_board(step, hand.board)
    return _settle(hand, read) if read and not _outcome(hand, step) else hand


STAGE = Stage(_begin, _options, _apply, _end, _busy)

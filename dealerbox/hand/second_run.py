"""Running it twice: with nobody left to bet, the rest of the board is dealt a second time.

The players may agree to it at any moment from the all-in on. The hand never waits for that: it
deals the first run as usual and keeps those deals, in `Hand.since_all_in`, in case they are wanted
again. So the dealer may tell the box before the first run, after it, or even after the payout.
"""

from msgspec.structs import replace

from dealerbox.games.format import BetStep, DealStep, DrawStep, ShowdownStep
from dealerbox.hand import ending
from dealerbox.hand.events import RunTwice
from dealerbox.hand.state import Hand, Task
from dealerbox.refusal import Refusal

# In a game with any other kind of step, what happens next may hang on the first run's cards.
_PLAIN_STEPS = (DealStep, BetStep, DrawStep)


def remember_deal(hand: Hand) -> Hand:
    """Call this as each deal to the board begins."""
    a_blind_is_yet_to_be_called = not hand.rounds and any(seat.bet for seat in hand.seats)
    if hand.two_can_bet() or a_blind_is_yet_to_be_called or is_run_twice(hand):
        return hand
    shared = hand.shared_by_runs if hand.since_all_in else len(hand.board)
    return replace(hand, since_all_in=(*hand.since_all_in, hand.task), shared_by_runs=shared)


def from_this_deal(hand: Hand) -> Hand:
    """The hand as if the all-in had come just before the street that is about to be dealt."""
    step = hand.task.step
    untouched = isinstance(step, DealStep) and hand.board_owed == step.board > 0
    if is_run_twice(hand) or not hand.since_all_in or not untouched or hand.task.run:
        return replace(hand, since_all_in=())
    return replace(hand, since_all_in=(hand.task,), shared_by_runs=len(hand.board))


def is_run_twice(hand: Hand) -> bool:
    return len(hand.boards) > hand.setup.game.boards


def may_run_twice(hand: Hand) -> bool:
    if hand.setup.tournament_level:  # sharing out a pot would affect everyone else's prizes
        return False
    if not hand.since_all_in or is_run_twice(hand) or len(hand.live()) < 2:
        return False
    if hand.result and not hand.result.pots:
        return False
    if not all(isinstance(step, _PLAIN_STEPS) for step in hand.game.steps):
        return False
    deals = [task.step for task in _first_run(hand) if isinstance(task.step, DealStep)]
    if not all(deal.board and not (deal.face_down or deal.at) for deal in deals):
        return False
    to_come = hand.board_owed + sum(deal.board for deal in deals[len(hand.since_all_in) :])
    return to_come + cards_in_a_run(hand) <= hand.stub + hand.burns


def cards_in_a_run(hand: Hand) -> int:
    return sum(task.step.board for task in _first_run(hand) if isinstance(task.step, DealStep))


def run_twice(hand: Hand, event: RunTwice) -> Hand:
    if not event.from_all_in:
        hand = from_this_deal(hand)
    if not may_run_twice(hand):
        raise Refusal(
            "Running it twice needs an all-in with shared cards still to come, "
            "and enough cards left to deal them again."
        )
    again = [
        Task(replace(task.step, street=_again(task.step.street)), run=task.run + hand.game.boards)
        for task in _first_run(hand)
    ]
    hand = ending.take_back(hand) if hand.result else hand
    boards = (*hand.boards, *[board[: hand.shared_by_runs] for board in hand.boards])
    hand = replace(hand, boards=boards, named=())
    if isinstance(hand.task.step, ShowdownStep):
        # The showdown is put off. A deal of nothing stands in for it, which is passed at once.
        return replace(hand, task=Task(DealStep()), agenda=(*again, hand.task), waiting=())
    return replace(hand, agenda=(*hand.agenda[:-1], *again, hand.agenda[-1]))


def _first_run(hand: Hand) -> list[Task]:
    """Every deal from the all-in to the showdown."""
    return [*hand.since_all_in, *[t for t in hand.agenda if isinstance(t.step, DealStep)]]


def _again(street: str) -> str:
    return f"{street}, again" if street else ""

"""The pretend dealer's taps for what the table decides in passing, which no sensor can tell."""

from dealerbox.hand import Hand, second_run, wilds
from dealerbox.present.controls.actions import Menu
from hw_mocks.people.taps import Taps, Touchscreen
from hw_mocks.people.truth import Truth


def second_run_taps(truth: Truth, screen: Touchscreen) -> Taps:
    """As soon as the players have agreed to it, whatever the screen has got to."""
    hand = screen.hand
    if hand is None or second_run.is_run_twice(hand) or not second_run.is_run_twice(truth.hand):
        return screen.nothing
    from_all_in = hand.shared_by_runs == truth.hand.shared_by_runs
    if not (from_all_in or len(hand.board) == truth.hand.shared_by_runs):
        return screen.nothing
    taps = screen.tap("run_twice")
    if isinstance(taps.action, Menu):
        return taps.choose("run_twice", key="all" if from_all_in else "rest")
    return taps


def wild_key(true_hand: Hand) -> str:
    """The key of the button that says what is wild."""
    wild = wilds.called(true_hand).wild
    always = {card for each in true_hand.game.wilds for card in each.cards}
    followers = [rank for rank in wild if rank not in always]
    if followers:
        return followers[0]
    return "cancelled" if always and not wild else "none"

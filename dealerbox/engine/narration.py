"""A hand told as a dealer would call it, in the words of whichever rule set it is played by."""

from dealerbox.engine.core import rule_set
from dealerbox.hand.announcement import Announcement
from dealerbox.hand.events import Event
from dealerbox.hand.state import Hand


def opening_lines(hand: Hand) -> list[Announcement]:
    """What is announced before the first card."""
    return rule_set(hand.game).opening_lines(hand)


def describe_event(before: Hand, event: Event) -> str:
    """What was done, without a full stop: "Ann calls 40". Empty for a card dealt face down."""
    return rule_set(before.game).describe_event(before, event).text


def lines(before: Hand, event: Event, after: Hand) -> list[Announcement]:
    """The event, and whatever came of it."""
    return rule_set(before.game).lines(before, event, after)

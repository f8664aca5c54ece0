"""The main menu's two buttons that depend on the evening. The players' page has them too."""

from dealerbox.evening import LastOrbit, after_waiting, countdown
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.records import PageButton


def count_chips_button(frame: Frame) -> PageButton:
    """Stacks can be counted only between hands, when no chips are in the pot."""
    possible = frame.evening.seated and not frame.evening.hand_live
    return PageButton("Count chips", "count_every_stack" if possible else None)


def last_orbit_button(frame: Frame) -> PageButton:
    """Begins the last orbit, in which everyone deals once more, or calls it off."""
    evening = frame.evening
    if evening.hands_left is not None:
        return PageButton("Play on", LastOrbit(on=False), countdown(evening), "chosen")
    enough_players = len(after_waiting(evening).ready) > 1
    return PageButton("Last orbit", LastOrbit() if enough_players else None)

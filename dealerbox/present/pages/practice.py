"""The practice page: a hand of hold'em for no money, to try the sensors."""

from msgspec.structs import replace

from dealerbox.evening import suggestions
from dealerbox.games.call import GameCall
from dealerbox.play.commands import Command, NextHand, Together
from dealerbox.present.controls.actions import Button, Controls
from dealerbox.present.frame import Frame

PRACTICE_DEAL = NextHand(GameCall(game="holdem"))


def practice_seating(real: Frame) -> Command:
    """What sets up an empty table like the real one."""
    return Together(suggestions.pretend_table(real.evening))


def practice_controls(frame: Frame) -> Controls:
    """Between hands there is only another deal, and Undo cannot take the seating away."""
    controls = frame.controls
    if not frame.evening.hand_live:
        main = (Button("Deal another", PRACTICE_DEAL, tone="call", id="next_hand"),)
        controls = replace(controls, main=main, extra=(), fix=Button("Fix", None, id="fix"))
    if frame.hand is None:
        controls = replace(controls, undo=Button("Undo", None, id="undo"))
    return controls

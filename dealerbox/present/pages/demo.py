"""The demo's page: what a person who has taken a bot's seat may do on their turn."""

from msgspec.structs import replace

from dealerbox.engine import options
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Showing
from dealerbox.play.sensor_interface import SeenCards
from dealerbox.present.controls.actions import Button
from dealerbox.present.controls.poker_buttons import offer


def guest_buttons(hand: Hand) -> tuple[Button, ...]:
    """Each action is one event, for the pretend player to act out. Any other button is greyed."""
    asked = options(hand)
    if isinstance(asked, Showing):
        seat = asked.seats[0]
        return (
            Button("Muck", ev.Muck(seat), tone="fold", id="muck", seat=seat),
            Button("Show", ev.Show(seat, ()), tone="call", id="show", seat=seat),
        )
    return tuple(
        button if isinstance(button.action, ev.Move) else replace(button, action=None)
        for button in offer(hand, asked, SeenCards()).main
    )

"""The part of the sensors' interface that puts buttons on the screen."""

from dealerbox.play.sensor_interface import Senses
from dealerbox.present.controls.actions import Button, Menu


class AskingSenses(Senses):
    """Senses that may ask people what they could not work out."""

    def question(self) -> Menu | None:
        """What must be asked, as of the last `propose`. The same object while it is the same."""
        return None

    def shortcuts(self) -> tuple[Button, ...]:
        """Buttons that stand in for a reader, such as picking one card that would not read."""
        return ()


def asked_by(senses: Senses) -> tuple[Menu | None, tuple[Button, ...]]:
    """The question and the shortcuts of any senses."""
    if isinstance(senses, AskingSenses):
        return senses.question(), senses.shortcuts()
    return None, ()

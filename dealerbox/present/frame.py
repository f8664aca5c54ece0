"""All that a screen is given after each step."""

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.evening import Evening
from dealerbox.hand import Hand
from dealerbox.hand.events import Event
from dealerbox.play.transition import Transition
from dealerbox.present.controls.actions import Controls
from dealerbox.present.view.model import View


class Frame(Struct, frozen=True):
    """`view` and `controls` are plain data, and encode as JSON.

    The other fields are the state that they were made from. That state holds secret choices, so
    it never leaves the box, and a page does not read it: it hands the frame to a function of
    `dealerbox.present`, and draws what comes back.
    """

    view: View
    controls: Controls
    evening: Evening
    hand: Hand | None  # the live hand, or else the last one
    evening_number: int
    transitions: tuple[Transition, ...]  # the latest hand, step by step
    provisional_hand: Hand | None = None  # as shown: `hand`, with any provisional moves made
    provisional_moves: tuple[Event, ...] = ()
    showable: tuple[int, ...] = ()  # the seats whose cards the sensors could show
    # A step from a phone may leave the table's questions as they were: a player sits out, say, or
    # is one of several who show. What was asked at this revision or since can still be answered.
    open_since: int = 0
    from_phone: bool = False  # a phone made the latest step
    news: str = ""  # the part of the view's notice that is for everyone

    @property
    def onlookers_view(self) -> View:
        """For a TV or a guest's phone: without the part of the notice that is for the host."""
        return replace(self.view, notice=self.news)

    def still_asks(self, revision: int) -> bool:
        return self.open_since <= revision <= self.view.revision

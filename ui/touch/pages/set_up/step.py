"""What the set-up pages share: the `bench`, and a prompt above the work.

The bench is the `SensorSetUp` that all of them work on: the wiring and decks so far, and what the
sensors have just reported.
"""

from collections.abc import Sequence

from dealerbox.play.sensor_interface import Senses
from firmware_bridge.wiring import Wiring
from ui.app.assembly import Assembly
from ui.app.sensor_set_up import SensorSetUp
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


def listen(assembly: Assembly, wiring: Wiring) -> None:
    """Open these devices and pins in place of those in use. No reading of theirs becomes a move."""

    def change() -> None:
        # The old rig has to let go of its ports and pins before the new one takes them.
        assembly.live.change_sensors(None, Senses(), assembly.live.clock())
        assembly.live.change_sensors(assembly.open_rig(wiring), Senses(), assembly.live.clock())

    assembly.live.run(change)


class SetUpStep(Page):
    def __init__(self, bench: SensorSetUp) -> None:
        self.bench = bench

    def heard(self, arrived: Sequence[tuple[str, str]]) -> None:
        """Called after each batch of readings, with (channel, UID) for each tag just laid down."""

    def beep(self) -> None:
        live = self.shell.live
        live.run(lambda: live.rig.beep(self.shell.clock()) if live.rig else None)

    def prompt(self, pen: Pen, box: Box, ask: str, note: str = "") -> Box:
        """Draws what to do now, and returns the room below it."""
        top, rest = box.cut_top(84)
        pen.panel(top)
        first, second = top.inset(14, 6).rows([4, 5], 0)
        pen.text(first, ask, size=24, bold=True, colour=theme.GOLD, may_shorten=True)
        pen.text(second, note, size=15, colour=theme.MUTED, wrap=True)
        return rest

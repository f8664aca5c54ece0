"""The scale by the cash box, for as long as a stack is being counted."""

from collections.abc import Sequence
from functools import partial

from dealerbox.sensing import decks
from dealerbox.sensing.scale import MOST_COUNTED, Scale
from firmware_bridge.readings import Reading, Weight
from ui.system.folders import decks_file
from ui.touch.toolkit.page import PageHost

ZONE = "tray"


class Tray:
    """A load can be added once: the tray must be emptied before the next is offered."""

    def __init__(self, shell: PageHost) -> None:
        self._shell, self._scale = shell, Scale()
        self._weights = decks.load(decks_file(), missing_ok=True)
        self._answering, self._taken = False, False
        shell.live.run(partial(shell.live.on_readings.append, self._hear))

    @classmethod
    def of(cls, shell: PageHost) -> "Tray | None":
        rig = shell.live.rig
        return cls(shell) if rig and ZONE in rig.scales else None

    def close(self) -> None:
        self._shell.live.run(partial(self._shell.live.on_readings.remove, self._hear))

    def count(self, colour: str) -> tuple[int, str]:
        """The chips that may be added, if any, and what to tell the person counting."""
        scale = self._scale
        scale.chip_grams = self._weights.grams_of(colour)
        if not self._answering:
            return 0, "The tray is silent. Type the count."
        if not scale.steady:
            return 0, "Weighing…"
        if self._taken:
            return 0, "Added. Clear the tray."
        if scale.nearest > MOST_COUNTED:
            return 0, f"Weigh {MOST_COUNTED} at most at a time."
        if scale.count is None:
            return 0, "That is not a whole number of chips."
        return scale.count, f"{scale.grams:.0f} g" if scale.count else f"Put {colour} on the tray."

    def taken(self) -> None:
        self._taken = True

    def zero(self) -> None:
        self._scale.tare()

    def _hear(self, readings: Sequence[Reading]) -> None:
        """On the table's thread."""
        if weights := [r for r in readings if isinstance(r, Weight) and r.zone == ZONE]:
            self._shell.post(partial(self._weigh, weights))

    def _weigh(self, weights: Sequence[Weight]) -> None:
        for weight in weights:
            self._answering = weight.ok
            if weight.ok and self._scale.weigh(weight.grams, self._shell.clock()):
                self._taken = self._taken and self._scale.nearest > 0

"""Hands the touch panel's presses to Kivy, which turns them with the picture."""

import time
from collections.abc import Callable
from typing import Any

from kivy.input.motionevent import MotionEvent
from kivy.input.provider import MotionEventProvider

from firmware_bridge.panel.pressing import FingerStep, Pressing
from firmware_bridge.panel.reading import TouchPanel


class Finger(MotionEvent):
    def __init__(self, step: FingerStep) -> None:
        super().__init__("panel", 1, step, is_touch=True, type_id="touch")
        self.profile = ["pos"]
        self.sync_with_dispatch = False  # keep where it landed, even if it lifts within one frame

    def depack(self, step: FingerStep) -> None:
        self.sx, self.sy = step.x, 1 - step.y  # Kivy measures from the bottom
        super().depack(step)


class PanelInput(MotionEventProvider):
    def __init__(self, panel: TouchPanel, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__("panel", None)
        self._panel = panel
        self._clock = clock
        self._pressing = Pressing()

    def update(self, dispatch_fn: Callable[[str, Any], None]) -> None:
        """Kivy calls this before each frame."""
        now = self._clock()
        steps = [step for report in self._panel.poll(now) for step in self._pressing.follow(report)]
        for step in steps + self._pressing.time_passed(now):
            if step.kind == "down":
                self._finger = Finger(step)
                dispatch_fn("begin", self._finger)
            else:
                self._finger.move(step)
                self._finger.ud["cancelled"] = step.kind == "cancel"
                dispatch_fn("end", self._finger)

    def stop(self) -> None:
        self._panel.close()

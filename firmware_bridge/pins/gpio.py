"""Seat buttons, chip-presence switches, turn LEDs and the buzzer, on gpiozero's pins.

Edges arrive on gpiozero's thread and are only queued there; `poll` debounces them. Inputs close to
ground, and outputs are high when on. Pins that cannot be claimed show as an unplugged device.
"""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

from firmware_bridge.pins.debounce import Contact
from firmware_bridge.pins.gpio_chip import NoHeader, find_header
from firmware_bridge.readings import Button, Condition, Health, Presence, Press, Reading
from firmware_bridge.wiring import Wiring

PinFactory: TypeAlias = Any  # gpiozero ships no types

DEVICE = "gpio"
BUTTON_HOLD_S = 0.02
PRESENCE_HOLD_S = 0.15  # chips rock as they land
BEEP_S = 0.08
RETRY_S = 2.0
REPEAT_S = 0.5
NEVER = float("inf")


def pi_pins() -> PinFactory:
    """lgpio by name: gpiozero's own search can end at a library that cannot drive a Pi 5."""
    chip = find_header()
    from gpiozero.pins.lgpio import LGPIOFactory

    return LGPIOFactory(chip=chip)


def why_not(error: Exception) -> str:
    if isinstance(error, NoHeader):
        return str(error)
    if isinstance(error, ImportError):
        return "the lgpio library is missing; run `sudo apt install python3-lgpio`"
    return f"a pin cannot be used ({error}); free it of any other program or overlay"


class _Input:
    def __init__(
        self, pin: Any, zone: str, button: Button | None, queue: Callable[["_Edge"], None]
    ) -> None:
        self.zone, self.button = zone, button
        self.ticks = pin.factory.ticks()
        self._queue = queue
        pin.function, pin.pull, pin.edges = "input", "up", "both"
        # A button that is already down is stuck or leant on, not pressed.
        self.contact = Contact(BUTTON_HOLD_S if button else PRESENCE_HOLD_S, closed=not pin.state)
        pin.when_changed = self._changed

    def _changed(self, ticks: float, state: int) -> None:
        self._queue((self, ticks, not state))

    def readings(self) -> list[Reading]:
        if self.button is None:
            return [Presence(self.zone, self.contact.closed)]
        return [Press(self.zone, self.button)] if self.contact.closed else []


_Edge: TypeAlias = tuple[_Input, float, bool]


class Gpio:
    """A Sensor and an Indicator. `wake` is called from another thread when an edge comes."""

    def __init__(
        self,
        wiring: Wiring,
        pin_factory: Callable[[], PinFactory] = pi_pins,
        wake: Callable[[], None] = lambda: None,
    ) -> None:
        self._wiring = wiring
        self._new_factory = pin_factory
        self._wake = wake
        self._factory: PinFactory = None
        self._edges: deque[_Edge] = deque()
        self._inputs: list[_Input] = []
        self._switches: list[_Input] = []
        self._settling: list[_Input] = []
        self._leds: dict[str, Any] = {}
        self._buzzer: Any = None
        self._lit: tuple[str, ...] = ()
        self._condition: Condition | None = None
        self._health: list[Reading] = []
        self._retry_at = -NEVER
        self._repeat_at = self._quiet_at = NEVER

    @property
    def due(self) -> float:
        settled = (source.contact.due for source in self._settling)
        return min(self._retry_at, self._repeat_at, self._quiet_at, *settled)

    def poll(self, now: float) -> Sequence[Reading]:
        if now >= self._retry_at:
            self._retry_at = now + RETRY_S
            self._guarded(self._claim)
        if now >= self._quiet_at:
            self._quiet_at = NEVER
            self._guarded(self._sound)
        readings, self._health = self._health, []
        if self._edges or self._settling:
            readings += self._debounce(now)
        if now >= self._repeat_at:
            self._repeat_at = now + REPEAT_S
            for switch in self._switches:
                readings += switch.readings()
        return readings

    def show_turn(self, zones: Sequence[str]) -> None:
        if tuple(zones) != self._lit:
            self._lit = tuple(zones)
            self._guarded(self._light)

    def beep(self, now: float) -> None:
        self._quiet_at = now + BEEP_S
        self._guarded(self._sound)

    def close(self) -> None:
        self.show_turn(())
        self._quiet_at = NEVER
        self._guarded(self._sound)
        self._release()
        self._retry_at = NEVER

    def _claim(self) -> None:
        self._factory = self._new_factory()
        for seat in self._wiring.pins:
            for button, number in seat.buttons.items():
                self._listen(number, f"seat-{seat.seat}", button)
            if seat.presence is not None:
                self._switches.append(self._listen(seat.presence, f"pad-{seat.seat}", None))
            if seat.led is not None:
                self._leds[f"seat-{seat.seat}"] = self._output(seat.led)
        if self._wiring.buzzer is not None:
            self._buzzer = self._output(self._wiring.buzzer)
        self._light()
        self._retry_at, self._repeat_at = NEVER, -NEVER if self._switches else NEVER
        self._set_condition("ok", "")

    def _listen(self, number: int, zone: str, button: Button | None) -> _Input:
        # Kept in a list because a pin holds its callback weakly.
        self._inputs.append(_Input(self._factory.pin(number), zone, button, self._queue))
        return self._inputs[-1]

    def _output(self, number: int) -> Any:
        pin = self._factory.pin(number)
        pin.output_with_state(False)
        return pin

    def _queue(self, edge: _Edge) -> None:
        self._edges.append(edge)
        self._wake()

    def _debounce(self, now: float) -> list[Reading]:
        readings: list[Reading] = []
        while self._edges:
            source, ticks, closed = self._edges.popleft()
            after_s = self._factory.ticks_diff(ticks, source.ticks)
            source.ticks = ticks
            if source.contact.edge(closed=closed, after_s=after_s, now=now):
                readings += source.readings()
        for source in self._inputs:
            if source.contact.settle(now):
                readings += source.readings()
        self._settling = [source for source in self._inputs if source.contact.due != NEVER]
        return readings

    def _light(self) -> None:
        for zone, led in self._leds.items():
            led.state = zone in self._lit

    def _sound(self) -> None:
        if self._buzzer is not None:
            self._buzzer.state = self._quiet_at != NEVER

    def _guarded(self, action: Callable[[], None]) -> None:
        try:
            action()
        except Exception as error:  # each pin library has exceptions of its own, with no base
            self._release()
            if self._retry_at == NEVER:
                self._retry_at = -NEVER
            self._set_condition("unplugged", why_not(error))

    def _release(self) -> None:
        factory, self._factory, self._buzzer = self._factory, None, None
        if factory is not None:
            with suppress(Exception):
                factory.close()
        self._inputs, self._switches, self._settling, self._leds = [], [], [], {}
        self._edges.clear()
        self._repeat_at = NEVER

    def _set_condition(self, condition: Condition, detail: str) -> None:
        if condition != self._condition:
            self._condition = condition
            # Seat zones are not reported as affected: their cards can still be read, and the
            # touchscreen can do whatever a button does.
            pads = (f"pad-{seat.seat}" for seat in self._wiring.pins if seat.presence is not None)
            self._health.append(Health(DEVICE, condition, tuple(pads), detail))

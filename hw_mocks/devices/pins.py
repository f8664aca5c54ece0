"""gpiozero's mock pins, wired to the felt: contacts that bounce, and LEDs and a buzzer to watch.

Edges carry the contacts' own time, so a whole press takes no time on the caller's clock.
"""

from typing import Any

from gpiozero.pins.mock import MockFactory, MockPin

from firmware_bridge.pins.gpio import PinFactory
from firmware_bridge.readings import Button
from firmware_bridge.wiring import Wiring
from hw_mocks.devices.felt import Felt

BOUNCE_S = 0.001
PRESS_S = 0.12


class _Pin(MockPin):  # type: ignore[misc]
    def _change_state(self, value: bool) -> bool:
        changed = bool(super()._change_state(value))
        self.clear_states()  # or the mock's history would grow without limit
        self._last_change = self.factory.pins_owner.seconds
        if changed and self.function == "output":
            self.factory.pins_owner.output_changed(self.info.name, on=value)
        return changed


class Pins:
    def __init__(self, felt: Felt, wiring: Wiring) -> None:
        self.seconds = 0.0
        self._felt = felt
        self._factory = MockFactory(revision="c03114", pin_class=_Pin)  # a Pi 4
        self._factory.pins_owner = self
        self._buzzer = f"GPIO{wiring.buzzer}"
        self._leds = {f"GPIO{seat.led}": f"seat-{seat.seat}" for seat in wiring.pins}
        self._buttons = {f"seat-{seat.seat}": seat.buttons for seat in wiring.pins}
        self._switches = {f"pad-{seat.seat}": seat.presence for seat in wiring.pins}
        felt.on_press, felt.on_load = self._press, self._load

    def factory(self) -> PinFactory:
        return self._factory

    def drive(self, number: int, *, closed: bool, for_s: float) -> None:
        """Set a contact, with no bounce, and let its time pass."""
        pin: Any = self._factory.pin(number)
        (pin.drive_low if closed else pin.drive_high)()
        self.seconds += for_s

    def output_changed(self, name: str, *, on: bool) -> None:
        felt = self._felt
        if name == self._buzzer:
            if on:
                felt.beeps += 1
        elif zone := self._leds.get(name):
            felt.lit = felt.lit | {zone} if on else felt.lit - {zone}

    def _press(self, zone: str, button: Button) -> None:
        number = self._buttons[zone][button]
        self._switch_with_bounce(number, closed=True)
        self._switch_with_bounce(number, closed=False)

    def _load(self, zone: str, loaded: bool) -> None:
        number = self._switches.get(zone)
        if number is not None and self._factory.pin(number).state == loaded:
            self._switch_with_bounce(number, closed=loaded)

    def _switch_with_bounce(self, number: int, *, closed: bool) -> None:
        for _ in range(self._felt.noise.bounces):
            self.drive(number, closed=closed, for_s=BOUNCE_S)
            self.drive(number, closed=not closed, for_s=BOUNCE_S)
        self.drive(number, closed=closed, for_s=PRESS_S)

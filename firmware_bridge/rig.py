"""All of a table's devices as one Sensor and Indicator, served by one thread.

    while playing:
        for reading in rig.poll(time.monotonic()):
            ...
        rig.wait(1.0)

A scan is several exchanges of a few milliseconds, so sleep with `wait`, not for a fixed time.
"""

import os
import select
import weakref
from collections.abc import Callable, Sequence
from contextlib import suppress

from firmware_bridge.drivers.hub import Hub
from firmware_bridge.drivers.serial_driver import Driver
from firmware_bridge.link import Link
from firmware_bridge.pins.gpio import Gpio, PinFactory, pi_pins
from firmware_bridge.readings import Button, Reading
from firmware_bridge.serial_link import SerialLink
from firmware_bridge.wiring import DRIVERS, Device, Wiring


def serial_link(device: Device) -> Link:
    return SerialLink(device.port, baud=device.baud, dtr=DRIVERS[device.driver].dtr)


class Rig:
    """Only `wake` may be called from another thread."""

    def __init__(
        self,
        wiring: Wiring,
        link_to: Callable[[Device], Link] = serial_link,
        pin_factory: Callable[[], PinFactory] = pi_pins,
    ) -> None:
        self.wiring = wiring
        zones = [(zone, device.weighs) for device in wiring.devices for zone in device.zones]
        self.antennas = tuple(zone for zone, weighs in zones if zone and not weighs)
        self.scales = tuple(zone for zone, weighs in zones if zone and weighs)
        self.buttons: dict[str, tuple[Button, ...]] = {
            f"seat-{seat.seat}": tuple(seat.buttons) for seat in wiring.pins if seat.buttons
        }
        self.switches = tuple(
            f"pad-{seat.seat}" for seat in wiring.pins if seat.presence is not None
        )
        self._drivers = [_driver(device, link_to(device), wiring) for device in wiring.devices]
        has_pins = wiring.pins or wiring.buzzer is not None
        self._gpio = Gpio(wiring, pin_factory, self.wake) if has_pins else None
        self._sensors: list[Driver | Gpio] = [*self._drivers, *([self._gpio] if self._gpio else [])]
        self._now = 0.0
        self._gathered: list[Reading] = []  # by `wait_for_readings`, for the next `poll`
        self._woken = False
        self._wake_pipe: tuple[int, int] | None = None

    def poll(self, now: float) -> Sequence[Reading]:
        self._now = now
        readings, self._gathered = self._gathered, []
        for sensor in self._sensors:
            readings += sensor.poll(now)
        return readings

    def wait(self, timeout_s: float) -> None:
        """Sleep until a device has spoken or needs attention, `wake` is called, or time is up."""
        self._sleep(timeout_s)

    def wait_for_readings(self, timeout_s: float, clock: Callable[[], float]) -> None:
        """Like `wait`, but keep the devices talking until `poll` has a reading to return.

        One scan of an antenna is about six replies, and only the last tells the caller anything.
        Answering the rest from here spares the caller its own work for each of them.
        """
        give_up_at = self._now + timeout_s
        while not self._gathered and self._now < give_up_at:
            have_spoken, woken = self._sleep(give_up_at - self._now)
            if woken:
                return
            self._now = clock()
            for sensor in self._sensors:
                if sensor in have_spoken or sensor.due <= self._now:
                    self._gathered += sensor.poll(self._now)

    def wake(self) -> None:
        """End the present `wait`, or the next."""
        self._woken = True
        if self._wake_pipe:
            with suppress(BlockingIOError):
                os.write(self._wake_pipe[1], b"!")

    def show_turn(self, zones: Sequence[str]) -> None:
        if self._gpio:
            self._gpio.show_turn(zones)

    def beep(self, now: float) -> None:
        if self._gpio:
            self._gpio.beep(now)

    def close(self) -> None:
        for sensor in self._sensors:
            sensor.close()

    def _sleep(self, timeout_s: float) -> tuple[list[Driver], bool]:
        """Returns the drivers that have bytes waiting, and whether `wake` was called."""
        wake_descriptor = self._wake_descriptor()
        for sensor in self._sensors:
            timeout_s = min(timeout_s, sensor.due - self._now)
        ports = {
            port: driver for driver in self._drivers if (port := driver.link.fileno()) is not None
        }
        timeout_s = 0.0 if self._woken else max(timeout_s, 0.0)
        ready, _, _ = select.select([wake_descriptor, *ports], [], [], timeout_s)
        woken, self._woken = self._woken, False
        if wake_descriptor in ready:
            os.read(wake_descriptor, 4096)
            woken = True
        return [ports[port] for port in ready if port in ports], woken

    def _wake_descriptor(self) -> int:
        """Made on first use, since a rig on a fake clock never sleeps."""
        if self._wake_pipe is None:
            pipe = os.pipe()
            for end in pipe:
                os.set_blocking(end, False)
                weakref.finalize(self, os.close, end)  # not in close(): a late wake must be safe
            self._wake_pipe = pipe
        return self._wake_pipe[0]


def _driver(device: Device, link: Link, wiring: Wiring) -> Driver:
    if device.weighs:
        return Hub(device.name, link, device.zones, wiring.counts_per_gram)
    return DRIVERS[device.driver](device.name, link, device.zones)

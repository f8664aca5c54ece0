"""Which device is on which port, and which zone is on which antenna or pin.

A mistake is reported with its key in the table's file, and the cause. The records themselves check
nothing, so set-up may try zones under any name.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias, get_args

import msgspec
from msgspec import Struct

from firmware_bridge.drivers.hub import Hub
from firmware_bridge.drivers.lines import LineReader
from firmware_bridge.drivers.pepper import Pepper
from firmware_bridge.drivers.pn532 import Pn532
from firmware_bridge.drivers.serial_driver import Driver
from firmware_bridge.errors import WiringError
from firmware_bridge.readings import MOST_SEATS as MOST_SEATS
from firmware_bridge.readings import Button

DRIVERS: dict[str, type[Driver]] = {
    "pn532": Pn532,
    "pepper": Pepper,
    "lines": LineReader,
    "hub": Hub,
}
BUTTONS: tuple[Button, ...] = get_args(Button)
PINS = range(2, 28)  # BCM numbers; 0 and 1 belong to a HAT's EEPROM
COUNTS_PER_GRAM = (0.01, 1e7)  # the limits of its size; it may be negative

_SEAT = f"(?:{'|'.join(map(str, range(1, MOST_SEATS + 1)))})"
_SCALE_ZONE = re.compile(f"pad-{_SEAT}|tray")
_ANTENNA_ZONE = re.compile(f"(?:seat|pad)-{_SEAT}|board(?:-[2-9])?|muck|public|tray")

Mistake: TypeAlias = tuple[str, str]  # the key and the cause


class _Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Device(_Record, frozen=True):
    name: str
    driver: str
    port: str
    zones: tuple[str, ...]  # by antenna or channel, from the first; "" skips one
    baud: int = 115200
    radios_off: bool = False  # the host has switched a Pepper's own Wi-Fi and Bluetooth off

    @property
    def may_broadcast(self) -> bool:
        """Whether anyone in range might be able to ask this reader what lies on its antennas."""
        return self.driver == "pepper" and not self.radios_off

    @property
    def weighs(self) -> bool:
        return self.driver == "hub"


class SeatPins(_Record, frozen=True):
    """BCM pin numbers. Buttons and the presence switch close to ground."""

    seat: int
    call: int | None = None
    fold: int | None = None
    show: int | None = None
    high: int | None = None
    low: int | None = None
    presence: int | None = None
    led: int | None = None

    @property
    def buttons(self) -> dict[Button, int]:
        return {name: pin for name in BUTTONS if (pin := getattr(self, name)) is not None}


class Wiring(_Record, frozen=True):
    """With nothing in it, a table played by touch alone."""

    devices: tuple[Device, ...] = ()
    pins: tuple[SeatPins, ...] = ()
    buzzer: int | None = None
    counts_per_gram: dict[str, float] = {}


def from_toml(table: dict[str, Any]) -> Wiring:
    try:
        wiring = msgspec.convert(table, Wiring)
    except msgspec.ValidationError as error:
        # The parser counts a list's entries from 0, and people count them from 1.
        message = re.sub(r"\[(\d+)\]", lambda index: f"[{int(index[1]) + 1}]", str(error))
        raise WiringError(f"{message if message.isprintable() else ascii(message)}.") from None
    check(wiring)
    return wiring


def check(wiring: Wiring) -> None:
    for mistakes in (_device_mistakes, _pin_mistakes, _calibration_mistakes):
        if mistake := next(mistakes(wiring), None):
            raise _refusal(mistake)


def _refusal(mistake: Mistake) -> WiringError:
    key, cause = mistake
    return WiringError(f"{key if key.isprintable() else ascii(key)}: {cause}.")


def _device_mistakes(wiring: Wiring) -> Iterator[Mistake]:
    devices = {f"devices[{number}]": device for number, device in enumerate(wiring.devices, 1)}
    for key, device in devices.items():
        yield from ((f"{key}.{field}", cause) for field, cause in _own_mistakes(device))
    yield from _repeats((f"{key}.name", device.name) for key, device in devices.items())
    yield from _repeats((f"{key}.port", device.port) for key, device in devices.items())
    for weighs in (False, True):  # a pad may have both an antenna and a scale
        yield from _repeats(
            (f"{key}.zones", zone)
            for key, device in devices.items()
            for zone in device.zones
            if zone and device.weighs == weighs
        )


def _own_mistakes(device: Device) -> Iterator[Mistake]:
    if device.name in ("", "gpio") or not device.name.isprintable():
        yield "name", f"a device cannot be called {device.name!r}"
    if not device.port or not device.port.isprintable():
        yield "port", f"{device.port!r} is not a port; `dealerbox doctor` lists them"
    if not 300 <= device.baud <= 4_000_000:
        yield "baud", f"{device.baud} is not a serial speed; the usual one is 115200"
    if device.driver not in DRIVERS:
        yield "driver", f"{device.driver!r} is not one of {', '.join(DRIVERS)}"
    elif len(device.zones) > (most := DRIVERS[device.driver].channels):
        yield "zones", f"{len(device.zones)} are listed, but a {device.driver} has {most}"
    if not any(device.zones):
        yield "zones", "name at least one zone"
    for zone in filter(None, device.zones):
        if device.weighs and not _SCALE_ZONE.fullmatch(zone):
            yield "zones", f"{zone!r} is not a scale; use pad-1 to pad-12, or tray"
        elif not _ANTENNA_ZONE.fullmatch(zone):
            known = "seat-1 to seat-12, board, board-2 to board-9, muck, public, pad-N or tray"
            yield "zones", f"{zone!r} is not a zone; use {known}"


def _pin_mistakes(wiring: Wiring) -> Iterator[Mistake]:
    seats: list[tuple[str, int]] = []
    pins = [] if wiring.buzzer is None else [("buzzer", wiring.buzzer)]
    for number, seat in enumerate(wiring.pins, 1):
        for field, value in msgspec.to_builtins(seat).items():
            (seats if field == "seat" else pins).append((f"pins[{number}].{field}", value))
    for key, value in seats:
        if not 1 <= value <= MOST_SEATS:
            yield key, f"seats run from 1 to {MOST_SEATS}, not {value}"
    for key, value in pins:
        if value not in PINS:
            yield key, f"{value} is not a GPIO pin; use BCM numbers {PINS[0]} to {PINS[-1]}"
    yield from _repeats(seats)
    yield from _repeats(pins)


def _calibration_mistakes(wiring: Wiring) -> Iterator[Mistake]:
    for zone, counts in wiring.counts_per_gram.items():
        if not _SCALE_ZONE.fullmatch(zone):
            yield f"counts_per_gram.{zone}", "this is not a scale; use pad-1 to pad-12, or tray"
        elif not COUNTS_PER_GRAM[0] <= abs(counts) <= COUNTS_PER_GRAM[1]:
            yield f"counts_per_gram.{zone}", f"it cannot be {counts:g}; calibrate the pad again"


def _repeats(values: Iterable[tuple[str, object]]) -> Iterator[Mistake]:
    first: dict[object, str] = {}
    for key, value in values:
        if value in first:
            yield key, f"{value!r} is already used by {first[value]}"
        first[value] = key

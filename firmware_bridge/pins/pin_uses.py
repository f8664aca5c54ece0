"""Giving the header's pins their uses, one at a time, as set-up finds out what is wired to each."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from firmware_bridge.pins.gpio_chip import used_pins
from firmware_bridge.readings import Button
from firmware_bridge.wiring import BUTTONS, PINS, SeatPins, Wiring

Part: TypeAlias = Button | Literal["presence", "led", "buzzer"]

SEAT_PARTS: tuple[Part, ...] = (*BUTTONS, "presence", "led")
SERIAL_PINS = {14, 15}
HEADER_SERIAL_PORTS = ("/dev/serial0", "/dev/ttyAMA0", "/dev/ttyS0")


class Use(Struct, frozen=True):
    part: Part
    seat: int | None = None  # the buzzer has none

    @property
    def is_output(self) -> bool:
        return self.part in ("led", "buzzer")


def uses_of(wiring: Wiring) -> dict[int, Use]:
    """By pin."""
    uses = {} if wiring.buzzer is None else {wiring.buzzer: Use("buzzer")}
    for seat in wiring.pins:
        for part in SEAT_PARTS:
            if (pin := getattr(seat, part)) is not None:
                uses[pin] = Use(part, seat.seat)
    return uses


def with_use(wiring: Wiring, use: Use, pin: int | None) -> Wiring:
    """Move a use to this pin, replacing whatever the pin did before. None removes the use."""
    uses = {other: old for other, old in uses_of(wiring).items() if old != use}
    if pin is not None:
        uses[pin] = use
    buzzer = None
    seats: dict[int, dict[str, int]] = {}
    for number, each in uses.items():
        if each.seat is None:
            buzzer = number
        else:
            seats.setdefault(each.seat, {})[each.part] = number
    pins = tuple(SeatPins(seat, **seats[seat]) for seat in sorted(seats))
    return replace(wiring, pins=pins, buzzer=buzzer)


def available_pins(wiring: Wiring) -> list[int]:
    """The pins that set-up may try: those in this wiring, and those that nothing else is using."""
    taken = used_pins(PINS)
    if any(device.port in HEADER_SERIAL_PORTS for device in wiring.devices):
        taken |= SERIAL_PINS
    ours = uses_of(wiring)
    return [pin for pin in PINS if pin in ours or pin not in taken]


def trial_wiring(inputs: Iterable[int], outputs: Iterable[int] = ()) -> Wiring:
    """A wiring for set-up. Each pin is a seat with the pin's number, so a zone names its pin."""
    listening = [SeatPins(pin, call=pin) for pin in inputs]
    lighting = [SeatPins(pin, led=pin) for pin in outputs]
    return Wiring(pins=(*listening, *lighting))


def trial_zone(pin: int) -> str:
    return f"seat-{pin}"


def trial_pin(zone: str) -> int:
    return int(zone.removeprefix("seat-"))

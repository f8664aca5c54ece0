"""A whole pretend table: the felt, an emulator for each device, and the real drivers on top.

    rig = PretendRig(layout("full", seats=7), profile("rough"), seed=1)
    rig.felt.place("seat-3", "040E3BD2286B85")
    readings = rig.poll(now)

In memory, time is whatever `poll` is told. A poll carries a whole round of scans, so steps of
STEP_S are fine enough, and none should be over half a second. With `terminals`, the bytes pass
through pseudo-terminals and pyserial, on the real clock unless they are `stepped`.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise

from msgspec.structs import replace

from dealerbox.refusal import Refusal
from firmware_bridge.readings import Button, Reading
from firmware_bridge.rig import Rig
from firmware_bridge.wiring import MOST_SEATS, PINS, Device, SeatPins, Wiring
from hw_mocks.devices.felt import Felt
from hw_mocks.devices.hub import HubEmulator, cell
from hw_mocks.devices.lines import LinesEmulator
from hw_mocks.devices.noise import PROFILES, Noise
from hw_mocks.devices.pepper import PepperEmulator
from hw_mocks.devices.pins import Pins
from hw_mocks.devices.pn532 import Pn532Emulator
from hw_mocks.devices.pty import Terminals
from hw_mocks.devices.wire import Emulator, Wire

LAYOUTS = ("touch", "one-reader", "full")
STEP_S = 0.25
MOST_EXCHANGES = 500
BUZZER = 18
EMULATORS: dict[str, Callable[[Felt, Sequence[str]], Emulator]] = {
    "pn532": Pn532Emulator,
    "pepper": PepperEmulator,
    "lines": LinesEmulator,
    "hub": HubEmulator,
}


def layout(name: str, seats: int, buttons: Sequence[Button] = ("call",)) -> Wiring:
    """The wiring of a standard table. A Pi has 26 pins: LEDs are left out if buttons need them."""
    if name not in LAYOUTS:
        raise Refusal(f"There is no layout called {name!r}; choose {', '.join(LAYOUTS)}.")
    if not 1 <= seats <= MOST_SEATS:
        raise Refusal(f"A table has 1 to {MOST_SEATS} seats, not {seats}.")
    public = _device("public", "pn532", ["public"])
    if name != "full":
        return Wiring() if name == "touch" else Wiring((public,), buzzer=BUZZER)
    numbers = range(1, seats + 1)
    antennas = [f"seat-{seat}" for seat in numbers] + ["board", "board-2", "board-3", "muck"]
    half = min(seats, 8)
    devices = (
        _device("pepper-1", "pepper", antennas[:half]),
        _device("pepper-2", "pepper", antennas[half:]),
        public,
        _device("hub", "hub", [f"pad-{seat}" for seat in numbers] + ["tray"]),
    )
    return Wiring(devices, _seat_pins(seats, buttons), BUZZER)


def _device(name: str, driver: str, zones: Sequence[str]) -> Device:
    port = f"/dev/serial/by-id/{name}"
    return Device(name, driver, port, tuple(zones), radios_off=driver == "pepper")


def _seat_pins(seats: int, buttons: Sequence[Button]) -> tuple[SeatPins, ...]:
    # 2 and 3 go last: their fixed pull-ups would light an LED while the Pi starts.
    free = [pin for pin in (*PINS[2:], *PINS[:2]) if pin != BUZZER]
    if seats * len(buttons) > len(free):
        raise Refusal(f"A Pi has too few pins for {len(buttons)} buttons at {seats} seats.")
    uses = ["led", *buttons] if seats * (len(buttons) + 1) <= len(free) else [*buttons]
    return tuple(
        SeatPins(seat, **{use: free.pop(0) for use in uses}) for seat in range(1, seats + 1)
    )


def neighbours(wiring: Wiring) -> dict[str, list[str]]:
    """Seats lie in a ring, as do pads, and the muck ends the board's row. `public` lies apart."""
    zones = [zone for device in wiring.devices if not device.weighs for zone in device.zones]
    rows = [[zone for zone in zones if zone.startswith(("board", "muck"))]]
    for kind in ("seat", "pad"):
        ring = [zone for n in range(1, MOST_SEATS + 1) if (zone := f"{kind}-{n}") in zones]
        rows.append(ring + ring[:1] if len(ring) > 2 else ring)
    near: dict[str, list[str]] = {}
    for row in rows:
        for one, other in pairwise(row):
            near.setdefault(one, []).append(other)
            near.setdefault(other, []).append(one)
    return near


class PretendRig(Rig):
    """Takes any wiring. Pads that it leaves uncalibrated get their cell's true figure."""

    def __init__(
        self,
        wiring: Wiring,
        noise: Noise = PROFILES["none"],
        seed: int = 0,
        *,
        terminals: bool = False,
        stepped: bool = False,
    ) -> None:
        felt = self.felt = Felt(noise, seed, neighbours(wiring), [d.name for d in wiring.devices])
        self.wires = {
            device.name: Wire(device.name, EMULATORS[device.driver](felt, device.zones), felt)
            for device in wiring.devices
        }
        self.pins = Pins(felt, wiring)
        pads = [zone for device in wiring.devices if device.weighs for zone in device.zones]
        sensitivities = {zone: cell(felt, zone).counts_per_gram for zone in pads if zone}
        wiring = replace(wiring, counts_per_gram=sensitivities | wiring.counts_per_gram)
        wires = list(self.wires.values())
        self._terminals = Terminals(felt, wires, stepped=stepped) if terminals else None
        if self._terminals:
            ports = self._terminals.ports
            devices = tuple(replace(device, port=ports[device.name]) for device in wiring.devices)
            super().__init__(replace(wiring, devices=devices), pin_factory=self.pins.factory)
        else:
            super().__init__(wiring, lambda device: self.wires[device.name], self.pins.factory)

    def poll(self, now: float) -> Sequence[Reading]:
        terminals = self._terminals
        if terminals is None or terminals.stepped:
            self.felt.advance(now)
            for wire in self.wires.values():
                wire.tick(now)
        readings = [*super().poll(now)]
        for _ in range(MOST_EXCHANGES if terminals and terminals.stepped else 0):
            ports = [port for driver in self._drivers if (port := driver.link.fileno()) is not None]
            if not (terminals and terminals.exchange(ports)):
                break
            readings += super().poll(now)
        return readings

    def close(self) -> None:
        super().close()
        if self._terminals:
            self._terminals.close()

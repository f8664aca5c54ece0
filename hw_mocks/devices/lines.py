"""A home-made reader that prints a checked line for each antenna, five times a second."""

from collections.abc import Sequence

from firmware_bridge.drivers.checked_lines import seal
from firmware_bridge.drivers.serial_driver import SCAN_PERIOD_S
from hw_mocks.devices.felt import Felt
from hw_mocks.devices.wire import Emulator


class LinesEmulator(Emulator):
    def __init__(self, felt: Felt, zones: Sequence[str]) -> None:
        self._felt = felt
        self._zones = zones
        self._due = float("-inf")

    def speak(self, now: float) -> Sequence[bytes]:
        if now < self._due:
            return ()
        self._due = now + SCAN_PERIOD_S
        return [
            seal(" ".join([f"{antenna}:", *self._felt.scan(zone)]).encode())
            for antenna, zone in enumerate(self._zones, 1)
        ]

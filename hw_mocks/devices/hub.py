"""A chip-pad hub. Each load cell has a zero and a sensitivity of its own.

Unlike our firmware it filters nothing, so the host meets every spike.
"""

import math
from collections.abc import Sequence

from msgspec import Struct

from firmware_bridge.drivers.checked_lines import seal, split, unseal
from firmware_bridge.drivers.hub import FULL_SCALE, HELLO, NOMINAL_COUNTS_PER_GRAM, VERSION
from firmware_bridge.drivers.serial_driver import SCAN_PERIOD_S
from hw_mocks.devices.felt import Felt
from hw_mocks.devices.wire import Emulator


class Cell(Struct, frozen=True):
    zero: int
    counts_per_gram: float
    phase: float


def cell(felt: Felt, zone: str) -> Cell:
    dice = felt.dice(f"cell {zone}")
    sensitivity = round(NOMINAL_COUNTS_PER_GRAM * dice.uniform(0.9, 1.1), 2)
    # Even, so that a noiseless empty pad never reads as all ones, which means a failed read.
    zero = 2 * dice.randrange(10_000, 200_000) * dice.choice((-1, 1))
    return Cell(zero, sensitivity, dice.uniform(0, math.tau))


class HubEmulator(Emulator):
    def __init__(self, felt: Felt, zones: Sequence[str]) -> None:
        self.loose: set[str] = set()  # pads whose lead has come off
        self._felt = felt
        self._cells = [(zone, cell(felt, zone)) for zone in zones]
        self._dice = felt.dice(f"hub {zones[0]}")
        self.power_on()

    def power_on(self) -> None:
        self._boot = b"%08X" % self._dice.getrandbits(32)
        self._sequence = 0
        self._due = float("-inf")
        self._unfinished = b""

    def receive(self, data: bytes) -> bytes:
        lines, self._unfinished, _ = split(self._unfinished + data)
        if HELLO not in map(unseal, lines):
            return b""
        return seal(b"HUB %d %s %d" % (VERSION, self._boot, len(self._cells)))

    def speak(self, now: float) -> Sequence[bytes]:
        if now < self._due:
            return ()
        self._due = now + SCAN_PERIOD_S
        self._sequence = (self._sequence + 1) % 65536
        counts = b" ".join([self._sample(zone, cell) for zone, cell in self._cells])
        return [seal(b"W %s %d %s" % (self._boot, self._sequence, counts))]

    def _sample(self, zone: str, cell: Cell) -> bytes:
        if not zone or zone in self.loose:
            return b"x"
        grams, dice = self._felt.weigh(zone, cell.phase), self._dice
        if dice.random() < self._felt.noise.spike:
            if dice.random() < 0.25:
                return b"%d" % ((1 << dice.randrange(24)) - 1)
            grams += dice.choice((-5, 5)) * 100 ** dice.random()
        count = cell.zero + round(grams * cell.counts_per_gram)
        if not -FULL_SCALE <= count < FULL_SCALE:
            count = FULL_SCALE - 1 if count > 0 else -FULL_SCALE
        return b"%d" % count

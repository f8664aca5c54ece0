"""MicroPython's `machine`, for a Pico with HX711 converters simulated pulse by pulse.

CELLS in the environment is JSON: a list of [DOUT pin, SCK pin, samples], the samples being 24-bit
words that repeat. A word of null is a conversion that loses step.
"""

import json
import os
import time

PERIOD_MS = 20
_masked = False


def disable_irq():
    global _masked
    before, _masked = _masked, True
    return before


def enable_irq(before):
    global _masked
    _masked = before


class Converter:
    def __init__(self, samples):
        self.samples, self.taken = samples, 0
        self.pulses, self.read_ms = 0, time.ticks_ms()

    def dout(self):
        word = self.samples[self.taken % len(self.samples)]
        if self.pulses == 0:
            return int(time.ticks_diff(time.ticks_ms(), self.read_ms) < PERIOD_MS)
        if self.pulses <= 24:
            return (0x123456 if word is None else word) >> (24 - self.pulses) & 1
        assert self.pulses == 25, "a 26th pulse selects input B"
        self.taken, self.pulses, self.read_ms = self.taken + 1, 0, time.ticks_ms()
        return int(word is not None)

    def clock(self, level):
        assert _masked, "an interrupt could hold the clock high"
        assert self.pulses or not self.dout(), "clocked before a sample was ready"
        self.pulses += level


_douts, _clocks = {}, {}
for _dout, _sck, _samples in json.loads(os.getenv("CELLS")):
    _douts[_dout] = _clocks[_sck] = Converter(_samples)


class Pin:
    IN, OUT, PULL_UP = 0, 1, 2

    def __init__(self, number, mode, pull=None, value=None):
        assert 0 <= number <= 22 or 26 <= number <= 28, "not on a Pico's edge"
        self.number, self.pull = number, pull

    def value(self, level=None):
        if level is not None:
            return _clocks[self.number].clock(level)
        if self.number in _douts:
            return _douts[self.number].dout()
        return int(self.pull == Pin.PULL_UP)

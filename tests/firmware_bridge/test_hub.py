import json
import os
import re
import subprocess
import tty
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from firmware_bridge.drivers.checked_lines import seal, unseal
from firmware_bridge.drivers.hub import Hub
from firmware_bridge.readings import Weight
from firmware_bridge.rig import Rig
from firmware_bridge.wiring import Device, Wiring
from tests.support.device_bench import Bench, Clocked, Script, conditions, of_zone, until, wiring_of
from tests.support.outside import ROOT, program

HELLO = b"\nHELLO*C1446436\n"


def hear(*texts, greeting=b"HUB 1 AB 2"):
    link = Script({HELLO: seal(greeting)})
    clock = Clocked(Hub("device", link, ["pad-1", "tray"], {"pad-1": 100, "tray": -50}))
    readings = clock.run(0.05)
    link.coming.extend(map(seal, texts))
    return [r for r in readings + clock.run(0.05) if isinstance(r, Weight)]


def test_counts_become_grams():
    assert hear(b"W AB 7 1250 -300") == [Weight("pad-1", 12.5), Weight("tray", 6.0)]


@pytest.mark.parametrize("count", [0, -1, 255, 2**20 - 1, 8388607, -8388608, 9999999, "x"])
def test_a_spoilt_or_saturated_sample_is_a_failed_reading(count):
    weights = hear(f"W AB 7 {count} 100".encode())
    assert weights == [Weight("pad-1", ok=False), Weight("tray", -2.0)]


def test_a_channel_that_the_hub_lacks_fails():
    assert hear(b"W AB 7 100")[1] == Weight("tray", ok=False)


def test_a_repeat_is_dropped_and_a_gap_or_a_wrap_is_not():
    lines = (b"W AB %d 100 100" % number for number in (9, 9, 65535, 0))
    assert len(hear(*lines)) == 6


@pytest.mark.parametrize("text", [b"W AB 7", b"W AB 7 1.5", b"W AB 7 1_0", b"W", b"W CD 7 100 100"])
def test_nonsense_or_another_boot_gives_no_weight(text):
    assert hear(text) == []


def test_old_output_before_the_greeting_is_dropped():
    link = Script({HELLO: seal(b"W AB 1 900") + seal(b"HUB 1 AB 1") + seal(b"W AB 50 200")})
    assert of_zone(Hub("device", link, ["tray"], {"tray": 1}).poll(0), "tray") == [
        Weight("tray", 200)
    ]


def test_a_hub_of_another_version_is_not_believed():
    link = Script({HELLO: seal(b"HUB 2 AB 1") + seal(b"W AB 1 200")})
    assert conditions(Clocked(Hub("device", link, ["tray"])).run(2)) == ["babbling"]


def test_a_hub_that_restarts_is_followed_at_once():
    bench = Bench(wiring_of("hub", "tray"))
    before = bench.run(1)[-1]
    bench.wire.emulator.power_on()
    assert bench.run(1) == [before] * 4


def test_a_loose_pad_is_reported_alone():
    bench = Bench(wiring_of("hub", "pad-1", "pad-2"))
    bench.run(1)
    bench.wire.emulator.loose.add("pad-2")
    readings = bench.run(1.8)
    assert (conditions(readings), conditions(readings, "device pad-2")) == ([], ["silent"])
    assert all(weight.ok for weight in of_zone(readings, "pad-1"))
    bench.wire.emulator.loose.clear()
    assert conditions(bench.run(0.5), "device pad-2") == ["ok"]


def test_the_examples_in_the_specification_are_sound():
    text = (ROOT / "docs" / "hub-protocol.md").read_bytes()
    examples = re.findall(rb"^(?:host|hub) +(.*\*\w{8})$", text, re.MULTILINE)
    assert len(examples) >= 3
    assert all(map(unseal, examples))


@pytest.fixture
def pico():
    """The port of the real firmware, run by MicroPython in about a Pico's memory."""
    cells = [
        [0, 1, [0x012344]],
        [2, 3, [0xFFFC18]],  # -1000
        [4, 5, [5000, 0xFFFFFF, 5000, 0, 5000, 0x0FFFFF, 0x0FFFFF, 5000, 90000, None, None]],
        [6, 7, [0x7FFFFF, 0x800000]],
        [27, 28, [4242]],
    ]
    board = {"MICROPYPATH": str(Path(__file__).parent / "pico_board"), "CELLS": json.dumps(cells)}
    command = [program("micropython"), "-X", "heapsize=200k", ROOT / "firmware_bridge/pico/main.py"]
    near, far = os.openpty()
    tty.setraw(far)
    with subprocess.Popen(command, stdin=near, stdout=near, env=board) as process:
        # Any byte but 03, which is Ctrl-C; nonsense with good checks; and then no end of line.
        junk = Random(0).randbytes(600).replace(b"\x03", b"")
        os.write(far, junk + b"\n" + seal(b"HELLO there") + seal(b"\xff" * 70) + b"HELLO" * 400)
        yield os.ttyname(far)
        process.kill()
    os.close(near)
    os.close(far)


def test_the_firmware_under_micropython_against_the_driver(pico):
    zones = (*(f"pad-{seat}" for seat in range(1, 13)), "tray")
    wiring = Wiring((Device("hub", "hub", pico, zones),), counts_per_gram=dict.fromkeys(zones, 1))
    weights = []
    with closing(Rig(wiring)) as rig:
        until(rig, lambda reading: reading == Weight("pad-3", 5000))
        until(rig, lambda r: weights.append(r) or len(of_zone(weights, "tray")) == 8)
    counts = {zone: {w.grams for w in of_zone(weights, zone) if w.ok} for zone in zones}
    assert {zone: values for zone, values in counts.items() if values} == {
        "pad-1": {0x012344},
        "pad-2": {-1000},
        "pad-3": {5000},
        "tray": {4242},
    }

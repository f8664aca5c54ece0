"""Whatever comes down a wire, a driver goes on, keeps little, and reads the next good scan."""

import re
import tracemalloc
from contextlib import suppress
from itertools import cycle
from random import Random

import pytest

from dealerbox.refusal import Refusal
from firmware_bridge.drivers import checked_lines, pepper, pn532
from firmware_bridge.readings import Scan, Weight
from firmware_bridge.recording import Header, Recorder
from firmware_bridge.wiring import DRIVERS
from hw_mocks.playback import play
from tests.support.device_bench import ACE, KING, Clocked, conditions, of_zone, with_tags

ZONE = "pad-1"  # may be an antenna or a scale
ODD = [b"", b"\x00", b"\xff", b"\x01", b"\x02", b"\x20", b"\x40", b"-", b"x", b"?", b":", b"9" * 99]
every_driver = pytest.mark.parametrize("driver", DRIVERS)


def payloads(driver, data):
    frames = DRIVERS[driver].split(data)[0]
    return frames if driver in ("pn532", "pepper") else map(checked_lines.unseal, frames)


def sealed(driver, payload):
    if payload == pn532.ACKNOWLEDGED:
        return pn532.ACK
    seal = {"pn532": pn532.frame, "pepper": pepper.frame}.get(driver, checked_lines.seal)
    return seal(payload[:255])


def spoilt(data, chance):
    at = chance.randint(0, len(data))
    piece = chance.choice([*ODD, chance.randbytes(chance.randint(1, 12)), data])
    return data[:at] + piece + data[at + chance.choice([0, 1, 1, 4, len(data)]) :]


def loaded(driver):
    """A working device, and what it reads."""
    bench = with_tags(driver, ZONE, ACE, KING)
    return bench, of_zone(bench.run(1), ZONE)[-1]


def hear_nonsense(driver, seconds):
    bench, right = loaded(driver)
    chance, read = Random(0), bench.wire.read
    bench.wire.read = lambda: b"".join(
        sealed(driver, spoilt(payload, chance) if chance.random() < 0.2 else payload)
        for payload in payloads(driver, read())
    )
    readings = of_zone(bench.run(seconds), ZONE)
    assert right in readings
    assert len(set(readings)) > 1  # the nonsense did get past the checksum
    for reading in readings:
        if isinstance(reading, Scan):
            assert all(re.fullmatch("(?:[0-9A-F]{2}){4,10}", uid) for uid in reading.uids)
            assert len(set(reading.uids)) == len(reading.uids)
        else:
            assert abs(reading.grams) < 50_000
    bench.wire.read = read
    assert bench.run(3)[-1] == right


@every_driver
def test_nonsense_inside_frames_whose_checksums_are_good(driver):
    hear_nonsense(driver, 200)


@pytest.mark.long
@every_driver
def test_a_whole_evening_of_it(driver):
    hear_nonsense(driver, 6 * 3600)


@every_driver
@pytest.mark.parametrize(
    "flood",
    [b"\x00", b"7", b"\x00\xff\xfe\x02", b"\xf5\x00\x04\xff\xfb", b"\r", b"W AB 1 "],
    ids=["zeros", "digits", "pn532 starts", "pepper starts", "returns", "hub starts"],
)
def test_input_that_never_ends_is_not_kept(driver, flood):
    bench, right = loaded(driver)
    read, piece = bench.wire.read, (flood * 512)[:510]
    bench.wire.read = lambda: read()[:0] + piece
    bench.step = 0.001  # 250 kB before any wait is up
    tracemalloc.start()
    bench.run(0.49)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100_000
    bench.step = 0.05
    during = bench.run(3)
    assert conditions(during)[-1] in ("silent", "babbling")
    assert not any(reading.ok for reading in of_zone(during, ZONE))
    bench.wire.read = read
    assert bench.run(3)[-1] == right


@every_driver
def test_an_emulator_outlasts_nonsense_from_the_host(driver):
    bench, right = loaded(driver)
    chance, write, requests = Random(1), bench.wire.write, [checked_lines.seal(b"HELLO")]
    bench.wire.write = lambda data: (requests.append(data), write(data))
    bench.run(0.5)
    for request, _ in zip(cycle(requests[-20:]), range(2000)):
        bench.wire.emulator.receive(spoilt(request, chance))
        for payload in filter(None, payloads(driver, request)):
            bench.wire.emulator.receive(sealed(driver, spoilt(payload, chance)))
    assert bench.run(12)[-1] == right


@every_driver
def test_a_spoilt_recording_is_played_or_refused(driver, tmp_path):
    wire, tape, chance = with_tags(driver, ZONE, ACE).wire, [], Random(2)
    link = Recorder(wire, Header(1, driver, (ZONE,)), tape.append)
    clock = Clocked(DRIVERS[driver](driver, link, [ZONE]), step=0.2)
    for _ in range(4):
        wire.tick(clock.now)
        clock.run(0.2)
        link.stamp(clock.now)
    times = [b'{"at":1e308}\n', b'{"at":-1e308}\n', b'{"at":0,"x":' + b"[" * 100_000 + b"\n"]
    played = []
    for _ in range(150):
        lines, at = [*tape], chance.randrange(len(tape))
        lines[at] = chance.choice([spoilt(lines[at], chance), chance.choice(tape + times)])
        (tmp_path / "tape").write_bytes(b"".join(lines))
        with suppress(Refusal):
            played += [reading for _, reading in play(tmp_path / "tape")]
    assert any(isinstance(reading, Scan | Weight) and reading.ok for reading in played)

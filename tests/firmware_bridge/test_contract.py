"""What every serial driver promises.

The promise needs a device that reports every tag on an antenna, some five times a second, with a
checksum on each message. Without those, a card could be misread or thought to have gone.
"""

import logging
from contextlib import closing
from random import Random

import pytest

from firmware_bridge.readings import Health, Scan
from firmware_bridge.wiring import DRIVERS
from hw_mocks.devices.noise import Noise
from hw_mocks.devices.rig import PretendRig, layout
from tests.support.device_bench import (
    ACE,
    KING,
    Bench,
    Clocked,
    Script,
    conditions,
    of_zone,
    seen,
    until,
    wiring_of,
)

ZONE = "pad-1"  # may be an antenna or a scale
every_driver = pytest.mark.parametrize("driver", DRIVERS)
every_fault = pytest.mark.parametrize("fault", ["unplugged", "silent", "babbling"])


def load(felt):
    felt.place(ZONE, ACE, KING)
    felt.set_grams(ZONE, 115)


def content(reading, empty):
    return set(reading.uids) if isinstance(reading, Scan) else round(reading.grams - empty.grams, 1)


def is_loaded(reading, empty):
    return reading.ok and content(reading, empty) in ({ACE, KING}, 115)


def started(driver, **options):
    bench = Bench(wiring_of(driver, ZONE), **options)
    readings = bench.run(1)
    assert conditions(readings) == ["ok"]
    return bench, of_zone(readings, ZONE)[-1]


@every_driver
def test_the_whole_zone_is_reported_five_times_a_second(driver):
    bench, empty = started(driver)
    load(bench.felt)
    readings = bench.run(4)
    assert len(readings) == 20
    assert all(is_loaded(reading, empty) for reading in readings)
    bench.felt.clear(ZONE)
    bench.felt.set_grams(ZONE, 0)
    assert set(bench.run(1)) == {empty}


@every_driver
@every_fault
@pytest.mark.parametrize("step", [0.01, 0.25])
def test_a_fault_shows_within_two_seconds_and_the_device_rejoins(driver, fault, step):
    bench, empty = started(driver, step=step)
    load(bench.felt)
    bench.felt.upset("device", fault)
    during = bench.run(1.75)
    (health,) = [reading for reading in during if isinstance(reading, Health)]
    assert (health.device, health.condition, health.zones) == ("device", fault, (ZONE,))
    assert health.detail
    later = bench.run(30)
    assert not conditions(later)
    assert len(of_zone(later, ZONE)) >= 50
    assert not any(reading.ok for reading in of_zone(during + later, ZONE))
    bench.felt.mend("device")
    assert conditions(bench.run(2)) == ["ok"]
    assert [is_loaded(reading, empty) for reading in bench.run(1)][:4] == [True] * 4


@every_driver
@every_fault
def test_a_device_that_is_down_from_the_start_joins_later(driver, fault):
    bench = Bench(wiring_of(driver, ZONE))
    bench.felt.upset("device", fault)
    assert conditions(bench.run(2)) == [fault]
    bench.felt.mend("device")
    assert conditions(bench.run(2)) == ["ok"]


@every_driver
def test_a_damaged_frame_is_never_read_as_something_else(driver):
    bench, empty = started(driver)
    bench = Bench(wiring_of(driver, ZONE), Noise(corrupt=0.1))
    load(bench.felt)
    readings = of_zone(bench.run(120), ZONE)
    good = [reading for reading in readings if reading.ok]
    assert 100 < len(good) < 580  # of 600 scans, the damage has to cost some and spare many
    assert all(is_loaded(reading, empty) for reading in good)


@every_driver
def test_damage_anywhere_and_bytes_in_any_pieces_give_no_wrong_reading(driver):
    bench, empty = started(driver, step=0.005)
    load(bench.felt)
    dice, whole_read, held = Random(1), bench.wire.read, bytearray()

    def read():
        held.extend(whole_read())
        piece = held[: dice.randrange(1, 12)]
        del held[: len(piece)]
        if piece and dice.random() < 0.02:
            piece[dice.randrange(len(piece))] ^= 1 << dice.randrange(8)
        return bytes(piece)

    bench.wire.read = read
    good = [reading for reading in of_zone(bench.run(60), ZONE) if reading.ok]
    assert len(good) > 50
    assert all(is_loaded(reading, empty) for reading in good)


@every_driver
def test_an_endless_flood_does_not_keep_the_poll(driver):
    link, dice, reads = Script(), Random(2), []
    link.read = lambda: reads.append(1) or dice.randbytes(512)
    readings = Clocked(DRIVERS[driver]("device", link, [ZONE])).run(2)
    assert conditions(readings) == ["babbling"]
    assert len(reads) == 40


@every_driver
def test_a_host_that_stalls_does_not_blame_the_device(driver):
    link = Script()
    clock = Clocked(DRIVERS[driver]("device", link, [ZONE]))
    clock.run(0.1)
    clock.now += 60
    assert not conditions(clock.run(0.1))
    assert conditions(clock.run(1.5)) == ["silent"]


@every_driver
def test_a_closed_driver_leaves_its_port_alone(driver):
    link = Script()
    clock = Clocked(DRIVERS[driver]("device", link, [ZONE]))
    clock.run(0.1)
    clock.sensor.close()
    link.open = link.read = link.write = None
    assert not [reading for reading in clock.run(20) if getattr(reading, "ok", False)]


@every_driver
def test_no_uid_reaches_a_log_or_a_printed_reading(driver, caplog):
    caplog.set_level(logging.DEBUG)
    bench = Bench(wiring_of(driver, ZONE), Noise(corrupt=0.3))
    load(bench.felt)
    readings = bench.run(30)
    for fault in ("babbling", "silent", "unplugged"):
        bench.felt.upset("device", fault)
        readings += bench.run(3)
    assert "unplugged" in conditions(readings)
    assert "286B85" not in (repr(readings) + caplog.text).upper().replace(" ", "")


@every_driver
def test_a_real_port_is_read_through_an_unplugging(driver):
    with closing(PretendRig(wiring_of(driver, ZONE), terminals=True)) as rig:
        empty = until(rig, lambda reading: getattr(reading, "ok", False))
        rig.felt.unplug("device")
        until(rig, lambda reading: conditions([reading]) == ["unplugged"])
        load(rig.felt)
        rig.felt.mend("device")
        assert is_loaded(until(rig, lambda reading: getattr(reading, "ok", False)), empty)


def test_a_silent_reader_does_not_slow_the_others():
    bench = Bench(layout("full", 7))
    bench.run(1)
    bench.felt.upset("pepper-1", "silent")
    readings = bench.run(10)
    assert seen(readings, "muck") == seen(readings, "public") == [set()] * 50
    assert len(of_zone(readings, "pad-1")) == 50


def test_a_port_that_stays_silent_is_reopened_now_and_then():
    link, opened = Script(), []
    link.open = lambda: opened.append(1)
    Clocked(DRIVERS["lines"]("device", link, [ZONE])).run(25)
    assert len(opened) == 3

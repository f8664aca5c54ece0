"""Real pyserial, on pseudo-terminals."""

import fcntl
import os
import select
import termios
import threading
import time
from contextlib import closing

import pytest

from firmware_bridge import serial_link
from firmware_bridge.errors import WiringError
from firmware_bridge.link import LinkDown
from firmware_bridge.probe import probe
from firmware_bridge.readings import Scan
from firmware_bridge.rig import Rig
from firmware_bridge.serial_link import SerialLink
from firmware_bridge.wiring import DRIVERS, Device, Wiring
from hw_mocks.devices.rig import PretendRig
from tests.support.device_bench import until, wiring_of


@pytest.fixture
def terminal():
    near, far = os.openpty()
    yield os.ttyname(far)
    os.close(near)
    os.close(far)


def test_a_port_that_will_not_open_says_why(tmp_path, terminal):
    (tmp_path / "file").touch()
    with closing(SerialLink(terminal)) as first:
        first.open()
        for port, words in [
            (terminal, "in use by another program"),
            (tmp_path / "gone", "is not there"),
            (tmp_path / "file", "cannot be opened as a serial port"),
            (tmp_path, "cannot be opened as a serial port"),
        ]:
            with pytest.raises(LinkDown, match=words):
                SerialLink(str(port)).open()


def test_a_device_that_takes_nothing_in_does_not_block_the_writer(terminal):
    with closing(SerialLink(terminal)) as link:
        link.open()
        for _ in range(40):
            link.write(bytes(4096))
        assert not select.select([], [link.fileno()], [], 0)[1]


def test_an_adapter_that_comes_back_under_another_name_is_found(tmp_path, monkeypatch, terminal):
    monkeypatch.setattr(serial_link, "ALIASES", tmp_path)
    near, far = os.openpty()
    alias = tmp_path / "by-path" / "usb-1.2"
    alias.parent.mkdir()
    alias.symlink_to(os.ttyname(far))
    link = SerialLink(os.ttyname(far))
    link.open()
    os.close(near)
    os.close(far)
    for call in (link.read, lambda: link.write(b"x")):
        with pytest.raises(LinkDown, match="was unplugged"):
            call()
    link.close()
    alias.unlink()
    alias.symlink_to(terminal)
    with closing(link):
        link.open()
        assert os.ttyname(link.fileno()) == terminal


@pytest.mark.parametrize("driver", DRIVERS)
def test_a_probe_names_the_driver(driver):
    with closing(PretendRig(wiring_of(driver, "pad-1"), terminals=True)) as rig:
        assert probe(rig.wiring.devices[0].port) == driver


def test_a_probe_of_a_dead_port_finds_nothing_and_sends_no_ctrl_c(monkeypatch):
    monkeypatch.setattr("firmware_bridge.probe.TRIALS_S", dict.fromkeys(DRIVERS, 0.05))
    sent = []
    monkeypatch.setattr(SerialLink, "write", lambda link, data: sent.append(data))
    near, far = os.openpty()
    assert probe(os.ttyname(far)) is None
    os.close(near)
    os.close(far)
    assert len(sent) >= 3
    assert b"\x03" not in b"".join(sent)


def test_a_probe_of_a_missing_port_is_refused(tmp_path):
    with pytest.raises(WiringError, match="is not there"):
        probe(str(tmp_path / "gone"))


def test_a_wait_for_readings_lasts_a_whole_scan_and_loses_none():
    zones = ["seat-1", "seat-2", "seat-3"]
    with closing(PretendRig(wiring_of("pepper", *zones), terminals=True)) as rig:
        until(rig, lambda reading: isinstance(reading, Scan) and reading.zone == "seat-3")
        scanned = []
        while len(scanned) < 9:
            rig.wait_for_readings(600, time.monotonic)
            readings = rig.poll(time.monotonic())
            assert readings
            scanned += [reading.zone for reading in readings if isinstance(reading, Scan)]
    first = zones.index(scanned[0])
    assert scanned[:9] == (zones * 4)[first : first + 9]


def test_a_wait_for_readings_gives_up_on_a_device_that_says_nothing(terminal):
    """The caller has clocks of its own to keep, such as a tournament's."""
    with closing(Rig(Wiring((Device("device", "pepper", terminal, ("seat-1",)),)))) as rig:
        times = iter([100.01, 100.02, 100.04])
        rig.poll(100.0)
        rig.wait_for_readings(0.03, lambda: next(times))
        assert next(times, None) is None
        assert not rig.poll(100.04)


@pytest.mark.parametrize("early", [True, False])
@pytest.mark.parametrize(
    "wait",
    [lambda rig: rig.wait(600), lambda rig: rig.wait_for_readings(600, lambda: 0.0)],
    ids=["wait", "wait_for_readings"],
)
def test_another_thread_can_end_a_wait(early, wait):
    rig = Rig(Wiring())
    sleeper = threading.Thread(target=wait, args=[rig], daemon=True)
    if early:
        rig.wake()
    sleeper.start()
    if not early:
        sleeper.join(0.05)
        assert sleeper.is_alive()
        rig.wake()
    sleeper.join(20)
    assert not sleeper.is_alive()


def test_an_adapter_is_put_in_low_latency_mode(monkeypatch, terminal):
    """A pseudo-terminal has no such mode, so the kernel's side of the two calls is played here."""
    real_ioctl, flags_set = fcntl.ioctl, []

    def ioctl(descriptor, request, *rest):
        if request == termios.TIOCSSERIAL:
            flags_set.append(rest[0][4])
        elif request != termios.TIOCGSERIAL:
            return real_ioctl(descriptor, request, *rest)
        return 0

    monkeypatch.setattr(fcntl, "ioctl", ioctl)
    with closing(SerialLink(terminal)) as link:
        link.open()
    assert flags_set == [1 << 13]  # ASYNC_LOW_LATENCY

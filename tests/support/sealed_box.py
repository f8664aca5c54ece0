"""A box whose every way out ends in a mock or a scratch folder, so that any button may be tapped.

The pages are given pretend ports, pretend system commands and a pretend way to quit. Behind those,
opening a serial port or a socket, or running any other program, fails before it is tried.
"""

import shutil
import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from firmware_bridge.serial_link import Port
from tests.support.pretend_commands import Pi
from tests.support.screen import real_window

PORTS = {"pretend-1": "pepper", "pretend-2": "pn532", "pretend-3": "hub", "pretend-4": None}
WAYS_OUT = ("serial.Serial.open", "socket.socket.bind", "socket.socket.connect")
PATIENCE_S = 60


@contextmanager
def sealed(folder):
    """Yields the pretend Pi. Its `quits` has an item for each time that the window would close."""
    real_window()
    (folder / "home").mkdir(parents=True)
    with pytest.MonkeyPatch.context() as patch:
        pi, before = Pi(folder, patch), set(threading.enumerate())
        pi.fake("true")  # the scenes' voice
        pi.fake("aplay")
        pi.quits = []
        pi.workers = lambda: set(threading.enumerate()) - before
        patch.setenv("DEALERBOX_HOME", str(folder / "home"))
        patch.setattr("kivy.base.stopTouchApp", lambda: pi.quits.append(True))
        patch.setattr("ui.touch.pages.set_up.home.list_ports", lambda: [Port(p, "") for p in PORTS])
        patch.setattr("ui.touch.pages.set_up.home.probe", PORTS.get)
        patch.setattr("firmware_bridge.pins.gpio_chip.ROOT", folder)  # which has no pins
        patch.setattr("subprocess.Popen", _only_within(pi.folder))
        for way in WAYS_OUT:
            patch.setattr(way, _barred)
        try:
            yield pi
        finally:
            finish_work(pi)  # no thread may outlive the mocks


def finish_work(pi):
    for worker in pi.workers():
        worker.join(PATIENCE_S)
        assert not worker.is_alive(), f"the {worker.name} thread hangs"


def _barred(*call):
    raise AssertionError(f"a page reached past its mocks: {call}")


def _only_within(folder):
    real = subprocess.Popen

    def popen(command, **options):
        if Path(shutil.which(command[0]) or "").parent != folder:
            _barred(command)
        return real(command, **options)

    return popen

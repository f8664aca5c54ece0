"""Finding out what is on a port, by letting each driver try it. It waits, so it is for set-up."""

import time
from contextlib import closing

from firmware_bridge.errors import WiringError
from firmware_bridge.readings import Health
from firmware_bridge.rig import Rig
from firmware_bridge.wiring import Device, Wiring

# The hub goes first: its greeting is printable, while a 03 in a reader's frame is Ctrl-C to a Pico.
# An Arduino restarts when its port opens, and needs two seconds to come round.
TRIALS_S = {"hub": 0.8, "pepper": 0.8, "pn532": 1.8, "lines": 3.0}


def probe(port: str) -> str | None:
    """The driver that the device answers to, if any. A port that won't open is a WiringError."""
    for driver, seconds in TRIALS_S.items():
        health = first_health(Device(driver, driver, port, ("probe",)), seconds)
        if health and health.condition == "unplugged":
            raise WiringError(f"{health.detail}.")
        if health and health.condition == "ok":
            return driver
    return None


def first_health(device: Device, seconds: float) -> Health | None:
    """Run a device until it works or proves to be unplugged; else its condition at the end."""
    health = None
    end = time.monotonic() + seconds
    with closing(Rig(Wiring((device,)))) as rig:
        while (now := time.monotonic()) < end:
            for reading in rig.poll(now):
                if isinstance(reading, Health) and reading.device == device.name:
                    health = reading
            if health and health.condition in ("ok", "unplugged"):
                break
            rig.wait(end - now)
    return health

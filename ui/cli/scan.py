"""`dealerbox scan`: the bench test for one device. The only command that prints UIDs."""

from __future__ import annotations

import json
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dealerbox.refusal import Refusal

if TYPE_CHECKING:
    from firmware_bridge.readings import Reading, Scan, Weight
    from firmware_bridge.wiring import Device

USUAL_CHANNELS = {"pepper": 8, "hub": 13}
NOTABLE_GRAMS = 2.0


def scan(
    device: Annotated[
        str,
        typer.Argument(
            metavar="DRIVER:PORT", help="As in pn532:/dev/ttyUSB0; or pepper, lines or hub."
        ),
    ],
    seconds: Annotated[float, typer.Option(help="How long to keep scanning.")] = 10,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON line for each scan.")] = False,
    channels: Annotated[int | None, typer.Option(help="How many antennas or pads.")] = None,
    baud: Annotated[int, typer.Option(min=300, max=4_000_000, help="The speed.")] = 115200,
    record: Annotated[Path | None, typer.Option(help="Save the raw bytes to a new file.")] = None,
) -> None:
    """Show what one reader or hub sees, and how steadily."""
    from firmware_bridge.readings import Health, Scan, Weight

    if not seconds > 0:
        raise Refusal(f"--seconds must be more than 0, not {seconds:g}.")
    tally = _Tally()
    with suppress(KeyboardInterrupt):
        for now, reading in _readings(_device(device, channels, baud), seconds, record):
            if isinstance(reading, Health):
                news = ": ".join(filter(None, (reading.condition, reading.detail)))
                print(f"{now:6.1f} s  {reading.device} is {news}", file=sys.stderr)
            elif isinstance(reading, Scan | Weight):
                if as_json:
                    print(json.dumps(_fields(reading)), flush=True)
                elif change := tally.add(reading):
                    print(f"{now:6.1f} s  {reading.zone}: {change}", flush=True)
    for line in tally.summary():
        print(line)


def _device(text: str, channels: int | None, baud: int) -> Device:
    from firmware_bridge.wiring import DRIVERS, Device

    driver, _, port = text.partition(":")
    if driver not in DRIVERS or not port:
        raise Refusal(
            f"{text!r} is not DRIVER:PORT, as in pn532:/dev/ttyUSB0; "
            f"the drivers are {', '.join(DRIVERS)}."
        )
    count = USUAL_CHANNELS.get(driver, 1) if channels is None else channels
    if not 1 <= count <= (most := DRIVERS[driver].channels):
        raise Refusal(f"--channels must be from 1 to {most} for a {driver}, not {count}.")
    kind = "channel" if driver == "hub" else "antenna"
    return Device(driver, driver, port, tuple(f"{kind}-{n + 1}" for n in range(count)), baud)


def _readings(
    device: Device, seconds: float, record: Path | None
) -> Iterator[tuple[float, Reading]]:
    from firmware_bridge.readings import Health
    from firmware_bridge.recording import Header, Recorder
    from firmware_bridge.rig import Rig, serial_link
    from firmware_bridge.wiring import Wiring

    unwritten: list[bytes] = []
    link = Recorder(serial_link(device), Header(1, device.driver, device.zones), unwritten.append)
    with ExitStack() as stack:
        rig = stack.enter_context(closing(Rig(Wiring((device,)), lambda device: link)))
        start, now = time.monotonic(), 0.0
        readings = rig.poll(now)
        for reading in readings:
            if isinstance(reading, Health) and reading.condition == "unplugged":
                raise Refusal(f"{reading.detail}.")
        file = None
        try:
            file = stack.enter_context(record.open("xb", buffering=0)) if record else None
            while now < seconds:
                link.stamp(now)
                lines = b"".join(unwritten)
                while file and lines:  # on a full disk, only the write after a short one fails
                    lines = lines[file.write(lines) :]
                unwritten.clear()
                yield from ((now, reading) for reading in readings)
                rig.wait(seconds - now)
                readings = rig.poll(now := round(time.monotonic() - start, 4))
        except OSError as error:
            if file and record:  # it may end in half a line
                record.unlink(missing_ok=True)
            raise Refusal(f"{record} cannot be written: {error.strerror}.") from None


def _fields(reading: Scan | Weight) -> dict[str, object]:
    from firmware_bridge.readings import Scan

    fields: dict[str, object] = {"zone": reading.zone, "status": "ok" if reading.ok else "failed"}
    if isinstance(reading, Scan):
        return fields | {"uids": reading.uids}
    return fields | {"uids": [], "grams": round(reading.grams, 2) if reading.ok else None}


class _Tally:
    """The output without --json: each change, and at the end, how often each tag was read."""

    def __init__(self) -> None:
        self._last_printed: dict[str, str] = {}
        self._grams: dict[str, float] = {}
        self._readings: Counter[str] = Counter()
        self._failures: Counter[str] = Counter()
        self._sightings: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, reading: Scan | Weight) -> str:
        """Count a reading. Returns the line to print, or "" if it would repeat the last."""
        from firmware_bridge.readings import Scan

        zone = reading.zone
        self._readings[zone] += 1
        if not reading.ok:
            self._failures[zone] += 1
            words = "failed"
        elif isinstance(reading, Scan):
            self._sightings[zone].update(reading.uids)
            words = " ".join(sorted(reading.uids)) or "empty"
        else:
            if abs(reading.grams - self._grams.setdefault(zone, reading.grams)) >= NOTABLE_GRAMS:
                self._grams[zone] = reading.grams
            words = f"{self._grams[zone]:.1f} g, uncalibrated"
        changed, self._last_printed[zone] = words != self._last_printed.get(zone), words
        return words if changed else ""

    def summary(self) -> Iterator[str]:
        for zone, count in self._readings.items():
            yield f"{zone}: {self._failures[zone]} of {count} failed"
            for uid, sightings in self._sightings[zone].items():
                yield f"  {uid} seen in {sightings} of {count - self._failures[zone]}"

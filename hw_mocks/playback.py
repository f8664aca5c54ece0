"""Playing a recording from `dealerbox scan --record` to the real driver, on a fake clock.

The device's bytes come at their recorded times and in their recorded pieces, whatever the driver
sends. So an unchanged driver reads just what it read on the day.
"""

from collections import deque
from pathlib import Path

import msgspec

from dealerbox.refusal import Refusal
from dealerbox.text_files import read_text
from firmware_bridge.link import LinkDown
from firmware_bridge.readings import Reading
from firmware_bridge.recording import Header, Moment
from firmware_bridge.rig import Rig
from firmware_bridge.wiring import DRIVERS, Device, Wiring

MOST_BYTES = 200_000_000


class _RecordedLink:
    """A Link that reads out whatever is put in `coming`, and ignores what is written to it."""

    def __init__(self) -> None:
        self.coming: deque[bytes | LinkDown] = deque()

    def open(self) -> None:
        if self.coming and isinstance(self.coming[0], LinkDown):
            self.read()

    def read(self) -> bytes:
        piece = self.coming.popleft() if self.coming else b""
        if isinstance(piece, LinkDown):
            raise piece
        return piece

    def write(self, data: bytes) -> None:
        pass

    def close(self) -> None:
        pass

    def fileno(self) -> None:
        return None


def play(path: Path) -> list[tuple[float, Reading]]:
    """Every reading, with the second at which it was made."""
    header, moments = _read(path)
    link = _RecordedLink()
    device = Device(header.driver, header.driver, str(path), header.zones)
    rig = Rig(Wiring((device,)), lambda device: link)
    readings: list[tuple[float, Reading]] = []
    for at, pieces in moments:
        link.coming = deque([*filter(None, link.coming), *pieces])
        readings += [(at, reading) for reading in rig.poll(at)]
    return readings


def _read(path: Path) -> tuple[Header, list[tuple[float, list[bytes | LinkDown]]]]:
    lines = read_text(path, MOST_BYTES).splitlines()
    try:
        first, *rest = lines
        header = msgspec.json.decode(first, type=Header)
        moments = [msgspec.json.decode(line, type=Moment) for line in rest if line.strip()]
        pieces = [(moment.at, _pieces(moment)) for moment in moments]
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise Refusal(f"{path} is not a whole recording from `dealerbox scan --record`.") from None
    if header.driver not in DRIVERS or not header.zones or not header.zones[0]:
        raise Refusal(f"{path} does not name a known driver and its zones.")
    return header, pieces


def _pieces(moment: Moment) -> list[bytes | LinkDown]:
    return [
        bytes.fromhex(text) if kind == "got" else LinkDown(text)
        for kind, text in moment.events
        if kind != "sent"
    ]

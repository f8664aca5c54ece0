"""A record of every byte to and from one device, so that a fault can be played back.

The file is JSON lines: a Header, then a Moment for each poll. It holds the UIDs of whatever tags
were read, which is why only the bench test records, and never a game.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from firmware_bridge.link import Link, LinkDown

# Bytes in hex; or, for "lost", the reason.
Event: TypeAlias = tuple[Literal["sent", "got", "lost"], str]


class Header(Struct, frozen=True):
    recording: Literal[1]
    driver: str
    zones: tuple[str, ...]


class Moment(Struct, frozen=True, omit_defaults=True):
    at: float
    events: tuple[Event, ...] = ()


class Recorder:
    """A Link that notes what passes through another. Call `stamp` after each poll."""

    def __init__(self, link: Link, header: Header, write: Callable[[bytes], object]) -> None:
        self._link = link
        self._write = write
        self._header: Header | None = header
        self._events: list[Event] = []

    def stamp(self, now: float) -> None:
        if self._events[-1:] == [("got", "")]:
            self._events.pop()
        for record in (self._header, Moment(now, tuple(self._events))):
            if record:
                self._write(msgspec.json.encode(record) + b"\n")
        self._header, self._events = None, []

    def open(self) -> None:
        with self._noting_loss():
            self._link.open()

    def read(self) -> bytes:
        with self._noting_loss():
            data = self._link.read()
        # An empty read is noted too: it shows that a reply came after its request, not before.
        self._events.append(("got", data.hex(" ")))
        return data

    def write(self, data: bytes) -> None:
        with self._noting_loss():
            self._link.write(data)
        self._events.append(("sent", data.hex(" ")))

    def close(self) -> None:
        self._link.close()

    def fileno(self) -> int | None:
        return self._link.fileno()

    @contextmanager
    def _noting_loss(self) -> Iterator[None]:
        try:
            yield
        except LinkDown as down:
            self._events.append(("lost", str(down)))
            raise

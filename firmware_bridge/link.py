"""The byte stream under a driver: a serial port, an emulator's wire or a recording."""

from typing import Protocol

READ_BYTES = 512


class LinkDown(Exception):
    """The device is gone. The message is for people, and never quotes the device's bytes."""


class Link(Protocol):
    """No call waits. `open`, `read` and `write` raise LinkDown and nothing else."""

    def open(self) -> None: ...

    def read(self) -> bytes:
        """What has arrived, up to READ_BYTES. Often nothing."""

    def write(self, data: bytes) -> None: ...

    def close(self) -> None: ...

    def fileno(self) -> int | None:
        """A descriptor to sleep on, if there is one."""

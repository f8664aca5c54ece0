"""Serial ports, through pyserial. No call waits, and every failure becomes LinkDown."""

import errno
import os
import termios
from contextlib import suppress
from pathlib import Path

import serial
from msgspec import Struct
from serial.tools.list_ports import comports

from firmware_bridge.link import READ_BYTES, LinkDown

ALIASES = Path("/dev/serial")
# SerialException is an OSError. termios.error is not.
_FAILURES = (OSError, termios.error)


class Port(Struct, frozen=True):
    path: str  # one that outlasts replugging, where the system offers it
    description: str


def list_ports() -> list[Port]:
    return [
        Port(lasting_name(found.device, by_id=bool(found.serial_number)), found.description)
        for found in sorted(comports())
    ]


def lasting_name(port: str, *, by_id: bool) -> str:
    """A name for this port that will mean the same device after it is plugged in again.

    ttyUSB0 may come back as ttyUSB1, or worse, be given to another reader. Adapters with no serial
    number all have the same name by id, so those are named by their USB socket instead.
    """
    for alias in sorted((ALIASES / ("by-id" if by_id else "by-path")).glob("*")):
        if os.path.realpath(alias) == os.path.realpath(port):
            return str(alias)
    return port


class SerialLink:
    def __init__(self, port: str, *, baud: int = 115200, dtr: bool = True) -> None:
        self._name = self._path = port
        self._has_lasting_name = port.startswith(str(ALIASES))
        # With a write timeout of zero, pyserial spins for ever on a full buffer.
        self._serial = serial.Serial(baudrate=baud, timeout=0, write_timeout=0.002, exclusive=True)
        self._serial.dtr = self._serial.rts = dtr

    def open(self) -> None:
        self._serial.port = self._path
        try:
            self._serial.open()
        except (*_FAILURES, ValueError) as error:
            raise LinkDown(f"{self._name} {_why_not(error)}") from None
        # An FTDI adapter otherwise holds each reply back for 16 ms, and a Pepper's round is some
        # forty replies. Ports that have no such setting refuse, and lose nothing by it.
        with suppress(ValueError, NotImplementedError):
            self._serial.set_low_latency_mode(True)
        if not self._has_lasting_name:
            self._has_lasting_name = True
            device = os.path.realpath(self._path)
            has_serial_number = any(
                found.serial_number for found in comports() if found.device == device
            )
            self._path = lasting_name(self._path, by_id=has_serial_number)

    def read(self) -> bytes:
        try:
            return self._serial.read(READ_BYTES)
        except _FAILURES:
            raise LinkDown(f"{self._name} was unplugged") from None

    def write(self, data: bytes) -> None:
        try:
            self._serial.write(data)
        except serial.SerialTimeoutException:
            pass  # a device that takes nothing in will show as silent
        except _FAILURES:
            raise LinkDown(f"{self._name} was unplugged") from None

    def close(self) -> None:
        with suppress(*_FAILURES):
            if self._serial.is_open and self._serial.out_waiting:
                self._serial.reset_output_buffer()  # or closing waits for it to drain
        with suppress(*_FAILURES):
            self._serial.close()

    def fileno(self) -> int | None:
        return self._serial.fileno() if self._serial.is_open else None


def _why_not(error: Exception) -> str:
    match getattr(error, "errno", None):
        case errno.ENOENT | errno.ENODEV | errno.ENXIO:
            return "is not there; plug the device in, or run `dealerbox doctor` to list the ports"
        case errno.EACCES | errno.EPERM:
            return "is closed to you; run `sudo usermod -aG dialout $USER` and log in again"
        case errno.EAGAIN | errno.EBUSY:
            return "is in use by another program"
    return "cannot be opened as a serial port"

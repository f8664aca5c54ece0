"""The appliance's own machine: its USB stick and its power.

All goes through the system's ordinary commands, which the installer lets the table's user run.
"""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from dealerbox.refusal import Refusal

PATIENCE_S = 60
FILE_SYSTEMS = ("vfat", "exfat", "ntfs", "ext4")
REMOVABLE_MOUNTS = ("/media/", "/run/media/", "/mnt/")


class Device(Struct, frozen=True):
    """A disk or a partition, as lsblk tells of it."""

    name: str
    size: int | None = None
    tran: str | None = None
    fstype: str | None = None
    mountpoint: str | None = None
    children: tuple["Device", ...] = ()


class Devices(Struct, frozen=True):
    blockdevices: tuple[Device, ...]


def is_appliance() -> bool:
    """Set by the service. Anywhere else, this is somebody's computer, and not ours to turn off."""
    return os.environ.get("DEALERBOX_APPLIANCE") == "1"


def shut_down() -> None:
    _run("Shutting down failed", "systemctl", "--no-ask-password", "poweroff")


@contextmanager
def usb_stick() -> Iterator[Path]:
    """The stick's top folder. If it had to be mounted, it is safe to pull out afterwards."""
    stick = _stick()
    if stick.mountpoint:
        yield Path(stick.mountpoint)
        return
    _udisks("The USB stick cannot be opened", "mount", stick)
    try:
        folder = _stick().mountpoint
        if not folder:
            raise Refusal("The USB stick cannot be opened. Plug it in again.")
        yield Path(folder)
    except BaseException:
        with suppress(Refusal):  # the first trouble is the one to tell
            _udisks("", "unmount", stick)
        raise
    _udisks("The USB stick is not safe to pull out", "unmount", stick)


def _stick() -> Device:
    columns = "NAME,SIZE,TRAN,FSTYPE,MOUNTPOINT"
    listing = _run("No USB stick can be looked for", "lsblk", "-Jbpo", columns)
    sticks = []
    for disk in msgspec.json.decode(listing, type=Devices).blockdevices:
        parts = (disk, *disk.children)
        # A Pi may itself run from a USB disk.
        ours = any(p.mountpoint and not p.mountpoint.startswith(REMOVABLE_MOUNTS) for p in parts)
        if disk.tran == "usb" and not ours:
            usable = [part for part in parts if part.fstype in FILE_SYSTEMS]
            # The largest: a Mac adds a small EFI partition.
            sticks += sorted(usable, key=lambda part: part.size or 0)[-1:]
    if not sticks:
        raise Refusal("Plug in a USB stick, formatted as FAT or exFAT.")
    if sticks[1:]:
        raise Refusal("More than one USB stick is plugged in. Leave just one.")
    return sticks[0]


def _udisks(failure: str, verb: str, stick: Device) -> None:
    _run(failure, "udisksctl", verb, "--no-user-interaction", "--block-device", stick.name)


def _run(failure: str, *command: str) -> str:
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=PATIENCE_S
        )
    except FileNotFoundError:
        raise Refusal(f"{failure}: {command[0]} is not installed.") from None
    except subprocess.TimeoutExpired:
        raise Refusal(f"{failure}: {command[0]} did not answer.") from None
    if done.returncode:
        cause = done.stderr.strip().rpartition(": ")[2].rstrip(".") or f"{command[0]} failed"
        raise Refusal(f"{failure}: {cause}.")
    return done.stdout

"""Finding the USB stick, against pretend commands."""

import json
import subprocess

import pytest

from dealerbox.refusal import Refusal
from tests.support.outside import program
from tests.support.pretend_commands import Pi, disk, partition
from ui.system import machine

BOOT_DISK = disk(
    "/dev/sda", "usb", partition("/dev/sda1", "vfat"), partition("/dev/sda2", "ext4", "/")
)


@pytest.fixture
def pi(tmp_path, monkeypatch):
    return Pi(tmp_path, monkeypatch)


def verbs(pi):
    return [line.split()[1] for line in pi.ran("udisksctl")]


def test_the_stick_is_unmounted_even_after_trouble(pi):
    with pytest.raises(Refusal, match="Full"), machine.usb_stick() as folder:
        assert (folder, verbs(pi)) == (pi.stick, ["mount"])
        raise Refusal("Full.")
    assert verbs(pi) == ["mount", "unmount"]


def test_a_stick_that_a_desktop_mounted_is_left_mounted(pi):
    pi.plug(disk("/dev/sdb", "usb", partition("/dev/sdb1", "exfat", str(pi.stick))))
    with machine.usb_stick() as folder:
        assert folder == pi.stick
    assert verbs(pi) == []


@pytest.mark.parametrize(
    ("stick", "chosen"),
    [
        (partition("/dev/sdb") | {"tran": "usb"}, "/dev/sdb"),
        (
            disk("/dev/sdb", "usb", partition("/dev/sdb1", size=9), partition("/dev/sdb2")),
            "/dev/sdb2",
        ),
    ],
)
def test_the_right_partition_is_chosen_and_never_the_boot_disk(pi, stick, chosen):
    pi.plug(BOOT_DISK, stick)
    with machine.usb_stick():
        assert pi.ran("udisksctl")[0].endswith(f" {chosen}")


@pytest.mark.parametrize(
    ("disks", "words"),
    [
        ([BOOT_DISK], "Plug in a USB stick"),
        ([disk("/dev/sdb", "usb", partition("/dev/sdb1", "apfs"))], "formatted as FAT or exFAT"),
        ([disk(f"/dev/sd{x}", "usb", partition(f"/dev/sd{x}1")) for x in "bc"], "More than one"),
    ],
)
def test_no_single_stick(pi, disks, words):
    pi.plug(*disks)
    with pytest.raises(Refusal, match=words), machine.usb_stick():
        pass


def test_a_commands_complaint_becomes_a_sentence(pi):
    pi.fake("udisksctl", "echo 'Error mounting: GDBus.Error: Not authorized' >&2; exit 1")
    with pytest.raises(Refusal) as refusal, machine.usb_stick():
        pass
    assert str(refusal.value) == "The USB stick cannot be opened: Not authorized."


def test_the_real_lsblk_takes_our_flags_and_answers_in_our_form(tmp_path, monkeypatch):
    lsblk, pi = program("lsblk"), Pi(tmp_path, monkeypatch)
    with machine.usb_stick():
        flags = pi.ran("lsblk")[0].split()[1:]
    listing = subprocess.run([lsblk, *flags], capture_output=True, check=True).stdout
    devices = machine.msgspec.json.decode(listing, type=machine.Devices).blockdevices
    assert [d.name for d in devices] == [d["name"] for d in json.loads(listing)["blockdevices"]]

"""`make check-appliance`: install into an arm64 guest, boot it, and use it as a host would.

Pictures of the guest's screen are left in build/guest/pictures. Look at them.
"""

import base64
import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from contextlib import closing, contextmanager
from pathlib import Path

from dealerbox.storage import backup_reading
from dealerbox.storage.journal import Journal
from dealerbox.table.table import Table
from tests.guest.felt import Felt
from tests.guest.host import Host
from tests.guest.machine import Guest, until
from tests.support.outside import ROOT

FOLDER = ROOT / "build" / "guest"
PICTURES = FOLDER / "pictures"
DISK, STICK = FOLDER / "disk.qcow2", FOLDER / "stick.img"
DATA = "/var/lib/dealerbox"
LANDSCAPE, PORTRAIT = (800, 480), (720, 1280)
STACKS = {"Anna": 234, "Ben": 179, "Cy": 187}  # after the hand in felt.py
STARTED = time.monotonic()


def main():
    shutil.rmtree(PICTURES, ignore_errors=True)
    install()
    with booted(LANDSCAPE, "landscape") as (host, felt):
        find_the_panel_late(host)
        seat_the_players(host)
        try_other_touches(host)
        check_the_adapters_and_the_pins(host.guest)
        play_a_sensed_hand(host, felt)
        hear_the_winner()
        felt.begin_the_next_hand(host)
        host.keep("before-the-power-cut")
        host.guest.cut_power()
    with booted(LANDSCAPE, "after-the-power-cut", host.twin.table) as (host, _):
        resume_the_hand(host)
        back_up_and_shut_down(host)
    with booted(PORTRAIT, "portrait") as (host, felt):
        host.guest.run(f"systemctl stop dealerbox; rm -r {DATA}/journal.* {DATA}/automatic")
        host.guest.run("echo DEALERBOX_FLAGS=--phones >/etc/default/dealerbox")
        host.guest.run("systemctl start dealerbox")
        host.guest.panel(("plug", *PORTRAIT))
        host.sees("Seat the players")
        seat_the_players(host)
        play_a_sensed_hand(host, felt)
        fetch_the_phones_page(host.guest)
    passed(f"everything. The pictures are in {PICTURES}")


def passed(what):
    print(f"{(time.monotonic() - STARTED) / 60:5.1f} min  ok: {what}", flush=True)


def run(*command, **how):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **how).stdout


def install():
    """The checkout as it stands, on a fresh copy of the base, by the real installer."""
    files = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    pack = ["tar", "-cf", FOLDER / "source.tar", "--ignore-failed-read", "--null", "-T", "-"]
    run(*pack, input=files, cwd=ROOT)
    shutil.rmtree(FOLDER / "wheels", ignore_errors=True)
    run(ROOT / "scripts/download-pi-wheels", "trixie", FOLDER / "wheels")
    run("tar", "-rf", FOLDER / "source.tar", "-C", FOLDER, "wheels")
    run("qemu-img", "create", "-f", "qcow2", "-F", "raw", "-b", "base.img", DISK)
    with Guest(FOLDER, DISK, LANDSCAPE) as guest, closing(Felt()) as felt:
        assert guest.run("uname -m; ls /sys/class/net").split() == ["aarch64", "lo"]
        guest.run("mkdir /root/source && tar -xf /dev/vdb -C /root/source")
        guest.run("mv -T /root/source/wheels /srv/wheels")
        (FOLDER / "install.log").write_text(guest.run("/root/source/appliance/install"))
        Host(guest, PICTURES / "installed").sees("Waiting for players")
        give_it_the_tables_files(guest, felt)
        guest.run("systemctl poweroff --no-block")
        guest.wait_until_off()
    passed("appliance/install ran on arm64 with no network, and the table opened")


def give_it_the_tables_files(guest, felt):
    with tempfile.TemporaryDirectory() as folder:
        felt.write_the_tables_files(Path(folder))
        packed = base64.encodebytes(run("tar", "-cz", "-C", folder, "table.toml", "decks.toml"))
    for line in packed.decode().split():  # a terminal takes only so much in one line
        guest.run(f"echo {line} >>/tmp/files")
    guest.run(f"base64 -d /tmp/files | sudo -u dealerbox tar -xz -C {DATA}")


@contextmanager
def booted(size, name, table=None):
    with closing(Felt()) as felt, Guest(FOLDER, DISK, size, felt.ports) as guest:
        guest.start_the_panel_maker()
        try:
            yield Host(guest, PICTURES / name, table), felt
        except AssertionError:
            print(guest.run("journalctl -b -u dealerbox | tail -40"), file=sys.stderr)
            raise


def doctor(guest, *flags):
    return guest.run(f"dealerbox doctor {' '.join(flags)}", may_fail=True)


def find_the_panel_late(host):
    guest = host.guest
    host.sees("Seat the players", "No touch panel was found")
    host.keep("no-panel")
    assert "FIX  touch: No touch panel" in (said := doctor(guest)), said
    assert "note voice: no sound output works" in said, said
    guest.panel(("plug", *guest.size))
    guest.qemu("device_add", driver="usb-audio", audiodev="room")
    guest.run("udevadm wait /dev/snd/pcmC0D0p")
    said = doctor(guest)
    for finding in "display: 800x480", "touch: Pretend panel", "voice: a USB speaker":
        assert f"ok   {finding}" in said, said
    passed("the unit draws at boot, and doctor sees a panel and a speaker only once they are there")


def seat_the_players(host):
    host.tap("Seat the players", "1/2")
    for name in "Anna", "Ben", "Cy":  # Anna has the same spot twice running
        host.tap("New player…", *name, "OK", "Cash 200")
    host.sees("Anna", "Ben", "The cash box should hold 600")
    host.keep("players")
    host.tap("Menu", "Stakes and chips", "Chip colours", "Remove blue", "Remove red")
    host.tap("Menu", "The table")
    passed(f"three players were seated by touch at {host.guest.size}")


def try_other_touches(host):
    guest, menu, call = host.guest, host.pixel_of("Menu"), host.pixel_of("Call a game")
    before = host.keep("between-hands").read_bytes()
    palm = [("down", 0, *menu), ("wait", 3), ("up", 0)]
    hand = [("down", 0, *menu), ("down", 1, *call), ("wait", 0.2), ("up", 1), ("up", 0)]
    second_finger = [("down", 0, 400, 200), ("wait", 0.4), ("down", 1, *menu), ("up", 1), ("up", 0)]
    for steps in palm, hand, second_finger:
        guest.panel(*steps, ("wait", 2))
        assert host.keep("between-hands").read_bytes() == before, steps
    guest.panel(("unplug",), ("wait", 2), ("plug", *guest.size), ("wait", 5))
    host.tap("Menu", on_twin=False)
    host.sees("Dealer training")
    guest.run("systemctl restart dealerbox")
    host.sees("Call a game", "Sensors ready")
    host.tap("Menu")  # the kernel sends no position: it is that of the tap before the restart
    host.sees("Dealer training")
    host.tap("The table")
    passed("a palm and a second finger press nothing, and a replug or a restart loses no tap")


def check_the_adapters_and_the_pins(guest):
    assert guest.run("cat /sys/bus/usb-serial/devices/*/latency_timer").split() == ["1"] * 3
    # The guest's one GPIO chip is no Pi's, and its label has to be read from the real kernel.
    guest.run("echo 'buzzer = 18' >/tmp/pins.toml; chmod a+rw /dev/gpiochip*")
    said = doctor(guest, "--table", "/tmp/pins.toml")
    assert "no Raspberry Pi pin header; its GPIO chips are 9030000.pl061" in said, said
    passed("the FTDI adapters are in low-latency mode, and the GPIO chip's label is read")


def play_a_sensed_hand(host, felt):
    host.sees("Sensors ready")
    host.tap("Call a game", "Seven-card stud", "Deal")
    felt.play_third_street(host)
    host.keep("third-street")
    felt.play_on(host)
    host.sees("Anna", "+55", "An ace-high flush", "Beats three kings")
    host.keep("winner")
    (hand,) = tomllib.loads(host.guest.run("dealerbox export")).values()
    assert dict(zip(hand["players"], hand["finishing_stacks"], strict=True)) == STACKS
    passed("a hand came through the guest's serial drivers, and Anna's flush won 55")


def hear_the_winner():
    def seconds_of_sound():
        # QEMU writes what the speaker plays as 44,100 frames a second, of four bytes each.
        frames = memoryview((FOLDER / "heard.wav").read_bytes()[44:])
        return sum(map(bool, frames[: len(frames) // 4 * 4].cast("I"))) / 44_100

    until(lambda: seconds_of_sound() > 1, "the voice", 60)
    passed("the voice came out of the USB speaker")


def fetch_the_phones_page(guest):
    url = f"http://127.0.0.1:8652/{guest.run(f'cat {DATA}/phones-token').strip()}/events"
    fetch = f"from urllib.request import urlopen; print(urlopen('{url}').readline())"
    assert '["Anna","Ben","Cy"]' in (said := guest.run(f'python3 -c "{fetch}"')), said
    passed("the page for phones was served, with the players' names")


def resume_the_hand(host):
    host.sees("The hand is back as it was", "Pot 9", "Anna to act")
    host.keep("resumed")
    passed("the hand is back after a power cut")
    host.guest.panel(("plug", *host.guest.size), ("wait", 5))


def back_up_and_shut_down(host):
    guest = host.guest
    assert guest.run("systemctl show -P User dealerbox").strip() == "dealerbox"
    STICK.unlink(missing_ok=True)
    run("mkfs.vfat", "-C", STICK, "65536")
    file = {"driver": "file", "filename": str(STICK)}
    guest.qemu("blockdev-add", **{"driver": "raw", "node-name": "stick", "file": file})
    guest.qemu("device_add", driver="usb-storage", drive="stick", removable=True)
    until(lambda: "vfat" in guest.run("lsblk -no FSTYPE"), "the stick")
    host.tap("Menu", "Backup and power")
    host.tap("Back up to USB", on_twin=False)
    until(lambda: b"journal" in subprocess.getoutput(f"mdir -/ -b -i {STICK}").encode(), "a backup")
    until(lambda: "/media" not in guest.run("lsblk -no MOUNTPOINT"), "the stick to be let go")
    host.sees_no_more("Leave the stick in")  # until then the page's buttons are greyed
    host.keep("backed-up")
    assert chips_in_the_backup() == STACKS
    passed("the unprivileged user backed up to a USB stick, and the backup restores")
    host.twin.tap("Quit…")  # which is what a computer that is not the appliance calls it
    confirm = host.pixel_of("Quit")
    host.twin.tap("Cancel")
    host.tap("Quit…")
    host.sees("Unplug once the screen is dark")
    guest.panel(("down", 0, *confirm), ("wait", 0.08), ("up", 0))
    assert guest.wait_until_off() == "guest-shutdown"
    passed("and shut the guest down from the screen")


def chips_in_the_backup():
    with tempfile.TemporaryDirectory() as folder:
        stick, home = Path(folder, "stick"), Path(folder, "home")
        stick.mkdir()
        run("mcopy", "-s", "-i", STICK, f"::{backup_reading.BACKUPS}", stick)
        restore = [Path(sys.executable).with_name("dealerbox"), "restore", stick]
        run(*restore, env=os.environ | {"DEALERBOX_HOME": str(home)})
        with closing(Journal(home / "journal.db")) as journal:
            return {guest.name: guest.chips for guest in Table(journal).evening.guests}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["DEALERBOX_HOME"]:  # for the twin
        main()

"""Stand-ins for commands, first on PATH. Nothing is mounted, installed or shut down."""

import json
import os


class Commands:
    def __init__(self, folder, monkeypatch):
        self.folder, self._log = folder, folder / "log"
        folder.mkdir()
        self._log.touch()
        monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")

    def fake(self, name, script=""):
        path = self.folder / name
        path.write_text(f'#!/bin/sh\necho "{name} $*" >> "{self._log}"\n{script}\n')
        path.chmod(0o755)

    def ran(self, start=""):
        return [line for line in self._log.read_text().splitlines() if line.startswith(start)]


def partition(name, fstype="vfat", mountpoint=None, size=8_000_000_000):
    return {"name": name, "size": size, "tran": None, "fstype": fstype, "mountpoint": mountpoint}


def disk(name, tran, *children):
    return partition(name, None) | {"tran": tran, "children": list(children)}


SD_CARD = disk("/dev/mmcblk0", "mmc", partition("/dev/mmcblk0p2", "ext4", "/"))


class Pi(Commands):
    """A Pi with one USB stick, whose contents are the folder `stick`."""

    def __init__(self, tmp_path, monkeypatch):
        super().__init__(tmp_path / "commands", monkeypatch)
        self.stick = tmp_path / "media" / "MY STICK"
        self.stick.mkdir(parents=True)
        monkeypatch.setattr("ui.system.machine.REMOVABLE_MOUNTS", (f"{self.stick.parent}/",))
        monkeypatch.setenv("DEALERBOX_APPLIANCE", "1")
        self.fake("systemctl")
        self.fake("lsblk", f'cat "{self.folder}/now"')
        self.fake("udisksctl", f'cp "{self.folder}/$1" "{self.folder}/now"')
        for state, place in (("mount", str(self.stick)), ("unmount", None), ("now", None)):
            self.plug(
                disk("/dev/pretend", "usb", partition("/dev/pretend1", "vfat", place)), to=state
            )

    def plug(self, *disks, to="now"):
        (self.folder / to).write_text(json.dumps({"blockdevices": [SD_CARD, *disks]}))

"""The guest under QEMU: its power, a root shell, its screen and its touch panel.

It has no network card. The host reaches it only through sockets in a temporary folder.
"""

import json
import re
import socket
import subprocess
import tempfile
import time
from pathlib import Path

KERNEL_LINE = (
    "root=/dev/vda rw console=ttyAMA0 systemd.debug_shell=hvc0 "
    "systemd.mask=serial-getty@hvc0.service systemd.default_device_timeout_sec=600"
)
PATIENCE_S = 600


def until(condition, what, patience_s=PATIENCE_S):
    """Wait for a true value, and return it. The guest's speed is nobody's promise."""
    give_up_at = time.monotonic() + patience_s
    while not (value := condition()):
        assert time.monotonic() < give_up_at, f"gave up waiting for {what}"
        time.sleep(0.5)
    return value


class Guest:
    def __init__(self, folder, disk, size, serial_ports=None):
        """`serial_ports` maps a serial number to the pseudo-terminal behind that FTDI adapter."""
        self.folder, self.size = folder, size
        self._sockets = tempfile.TemporaryDirectory()
        at = self._sockets.name
        devices = [
            "virtio-blk-pci,drive=disk",
            "virtio-blk-pci,drive=source",
            f"virtio-gpu-pci,xres={size[0]},yres={size[1]},romfile=",
            "virtio-serial-pci",
            "virtconsole,chardev=shell",
            "virtserialport,chardev=panel,name=panel",
            "qemu-xhci,p2=8",
            "usb-kbd",  # an input device that is not the panel
        ]
        command = [
            *("qemu-system-aarch64", "-machine", "virt", "-cpu", "cortex-a76", "-smp", "2"),
            *("-m", "2G", "-nic", "none", "-display", "none", "-append", KERNEL_LINE),
            *("-kernel", folder / "vmlinuz", "-initrd", folder / "initrd.img"),
            *("-serial", f"file:{folder}/console.log"),
            *("-drive", f"if=none,id=disk,file={disk}"),
            *("-drive", f"if=none,id=source,file={folder}/source.tar,format=raw,readonly=on"),
            *("-audiodev", f"wav,id=room,path={folder}/heard.wav"),
            *("-qmp", f"unix:{at}/qmp,server=on,wait=off"),
        ]
        for name in "shell", "panel":
            command += ["-chardev", f"socket,id={name},path={at}/{name},server=on,wait=off"]
        for number, path in (serial_ports or {}).items():
            command += ["-chardev", f"serial,id={number},path={path}"]
            devices.append(f"usb-serial,chardev={number},serial={number},always-plugged=on")
        for device in devices:
            command += ["-device", device]
        self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL)
        self._qmp, self._shell, self._panel = map(self._connect, ("qmp", "shell", "panel"))
        self._qmp.readline()
        self.qemu("qmp_capabilities")

    def __enter__(self):
        try:
            self._wait_for_the_shell()
        except BaseException:
            self.cut_power()
            raise
        return self

    def __exit__(self, *_):
        self.cut_power()

    def cut_power(self):
        """Whatever the guest's kernel has not yet written to its disk is lost."""
        self.process.kill()
        self.process.wait()
        self._sockets.cleanup()

    def qemu(self, command, **arguments):
        self._qmp.write(json.dumps({"execute": command, "arguments": arguments}).encode() + b"\n")
        while "event" in (reply := json.loads(self._qmp.readline())):
            pass
        assert "return" in reply, reply
        return reply["return"]

    def wait_until_off(self):
        """QEMU's reason for stopping: "guest-shutdown" if the guest's kernel switched it off."""
        while (message := json.loads(self._qmp.readline())).get("event") != "SHUTDOWN":
            pass
        self.process.wait(PATIENCE_S)
        return message["data"]["reason"]

    def run(self, command, *, may_fail=False):
        """As root. Returns all that the command printed."""
        self._shell.write(f"( {command} ) </dev/null 2>&1 | cat; echo ended-$PIPESTATUS\n".encode())
        printed = ""
        while not (ended := re.search(r"ended-(\d+)", line := self._read_shell_line())):
            printed += line
        assert may_fail or ended[1] == "0", f"{command}\n{printed}"
        return printed + line[: ended.start()]

    def start_the_panel_maker(self):
        self.run("modprobe uinput; udevadm wait /dev/virtio-ports/panel")
        self.run("systemd-run python3 /root/source/tests/guest/panel.py")

    def panel(self, *steps):
        """Each step is the name of a method of panel.Panel, and its arguments."""
        self._panel.write(json.dumps(steps).encode() + b"\n")
        assert self._panel.readline() == b"done\n"

    def screenshot(self, path):
        self.qemu("screendump", filename=str(path), format="png")
        return path

    def _connect(self, name):
        path = Path(self._sockets.name, name)
        until(path.exists, "QEMU to start", 30)
        link = socket.socket(socket.AF_UNIX)
        link.connect(str(path))
        link.settimeout(3 * PATIENCE_S)
        return link.makefile("rwb", buffering=0)

    def _read_shell_line(self):
        line = self._shell.readline()
        assert line, "the guest has gone"
        return line.decode(errors="replace").replace("\r", "")

    def _wait_for_the_shell(self):
        prompt = b""
        while not prompt.endswith(b"# "):
            byte = self._shell.read(1)
            assert byte, "the guest has gone"
            prompt += byte
        self._shell.write(b"exec bash --norc --noediting\n")
        time.sleep(1)
        self._shell.write(b"stty -echo; PS1=; export TERM=dumb; echo ready-$?\n")
        while "ready-0" not in self._read_shell_line():
            pass
        self.run("systemctl is-system-running --wait", may_fail=True)

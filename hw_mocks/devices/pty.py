"""Emulators behind pseudo-terminals, for real pyserial and other people's programs to open.

Each port is a link, like those in /dev/serial. Unplugging destroys its terminal, and plugging in
again makes a new one.
"""

import os
import select
import tempfile
import threading
import time
import tty
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from firmware_bridge.link import LinkDown
from hw_mocks.devices.felt import Felt
from hw_mocks.devices.wire import Wire

TICK_S = 0.05
IN_FLIGHT_S = 0.002  # for the kernel to pass bytes from one end to the other


class _Socket:
    def __init__(self, wire: Wire, path: Path) -> None:
        self.wire, self.path = wire, path
        self.ends: tuple[int, int] | None = None

    def plug(self) -> None:
        # The far end is held open too, or reading fails whenever no program has the port.
        near, far = self.ends = os.openpty()
        tty.setraw(far)
        os.set_blocking(near, False)
        self.path.symlink_to(os.ttyname(far))

    def unplug(self) -> None:
        if self.ends:
            self.path.unlink()
            for end in self.ends:
                os.close(end)
            self.ends = None

    def serve(self, ready: Sequence[int]) -> None:
        if not self.wire.plugged:
            self.unplug()
        elif self.ends is None:
            self.plug()
        else:
            near = self.ends[0]
            with suppress(BlockingIOError, LinkDown):  # bytes that nobody reads are lost
                if near in ready:
                    self.wire.write(os.read(near, 4096))
                while data := self.wire.read():
                    os.write(near, data)


class Terminals:
    """Serves the wires from a thread of its own, on the real clock, until closed.

    If `stepped` there is no thread: the caller says what time it is, and calls `exchange`.
    """

    def __init__(self, felt: Felt, wires: Sequence[Wire], *, stepped: bool = False) -> None:
        self._felt = felt
        self._folder = tempfile.TemporaryDirectory(prefix="dealerbox-")
        self._sockets = [_Socket(wire, Path(self._folder.name, wire.name)) for wire in wires]
        self.ports = {socket.wire.name: str(socket.path) for socket in self._sockets}
        for socket in self._sockets:
            socket.plug()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._serve, name="emulators", daemon=True)
        self.stepped = stepped
        if not stepped:
            felt.advance(time.monotonic())
            self._thread.start()

    def exchange(self, hosts: Sequence[int]) -> bool:
        """Carry bytes both ways. True if any were on their way, to a device or to these ports."""
        for socket in self._sockets:
            socket.serve(())
        ends = [socket.ends[0] for socket in self._sockets if socket.ends]
        ready, _, _ = select.select([*ends, *hosts], [], [], IN_FLIGHT_S)
        for socket in self._sockets:
            socket.serve(ready)
        return bool(ready)

    def close(self) -> None:
        self._closing.set()
        if not self.stepped:
            self._thread.join()
        for socket in self._sockets:
            socket.unplug()
        self._folder.cleanup()

    def _serve(self) -> None:
        tick_at = 0.0
        while not self._closing.is_set():
            ends = [socket.ends[0] for socket in self._sockets if socket.ends]
            due = min([tick_at, *(socket.wire.next_arrival for socket in self._sockets)])
            ready, _, _ = select.select(ends, [], [], max(0.0, due - time.monotonic()))
            if ticking := (now := time.monotonic()) >= tick_at:
                tick_at = now + TICK_S
                self._felt.advance(now)
            for socket in self._sockets:
                socket.wire.set_time(now)
                if ticking:
                    socket.wire.tick(now)
                socket.serve(ready)

"""Runs the step loop on its own thread, so that a slow SD card never freezes the screen."""

import queue
import threading
import time
from collections.abc import Callable
from functools import partial

from dealerbox.play.commands import Request
from dealerbox.table.step_loop import StepLoop
from dealerbox.table.table import Table
from firmware_bridge.rig import Rig

IDLE_S = 0.25


class LiveTable(StepLoop[Rig]):
    """`send` and `run` may be called from any thread. All else belongs to the table's own."""

    def __init__(
        self, table: Table, rig: Rig | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        super().__init__(table, rig)
        self.clock = clock
        self._jobs: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
        self._woken = threading.Event()
        self._running = False
        self._thread = threading.Thread(target=self._run, name="table", daemon=True)

    def start(self) -> None:
        self._running = True
        self._thread.start()

    def send(self, request: Request, done: Callable[[str], object]) -> None:
        """`done` gets the refusal, or "", after the new frame has gone out."""
        sent_at = self.clock()
        self.run(lambda: done(self.receive(request, sent_at)))

    def run(self, job: Callable[[], object]) -> None:
        """Do this on the table's thread."""
        self._jobs.put(job)
        self._woken.set()
        if rig := self.rig:
            rig.wake()

    def turn(self) -> None:
        """Do all that is waiting, once. A test calls this instead of starting the thread."""
        while not self._jobs.empty():
            self.guarded(self._jobs.get())
        self.step(self.clock())

    def close(self) -> None:
        if self._running:
            self.run(partial(setattr, self, "_running", False))
            self._thread.join()
        self.end_practice(self.clock())
        if self.rig:
            self.rig.close()
        self.table.journal.close()

    def _run(self) -> None:
        while self._running:
            if self.rig and not self.sensing_paused:
                self.guarded_sensing(partial(self.rig.wait_for_readings, IDLE_S, self.clock))
            elif self.is_ticking:
                self._woken.wait(IDLE_S)
            else:
                self._woken.wait()
            self._woken.clear()
            self.turn()

"""Runs a table on its own thread, so that a slow SD card or reader never freezes the screen.

Listeners are called on that thread, and must hand their work on rather than wait.
"""

import logging
import queue
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial

from dealerbox.hand.narration import Line
from dealerbox.refusal import Refusal
from dealerbox.table.commands import Command
from dealerbox.table.senses import Senses
from dealerbox.table.table import Frame, Table
from firmware_bridge.readings import Reading
from firmware_bridge.rig import Rig

IDLE_S = 0.25
FAULT = "Something went wrong inside the box, and nothing changed. Try again, or use Fix."

log = logging.getLogger(__name__)


class LiveTable:
    def __init__(
        self, table: Table, rig: Rig | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.table, self.rig, self._clock = table, rig, clock
        self.frame = table.frame
        self.on_frame: list[Callable[[Frame], None]] = []
        self.on_speech: list[Callable[[Sequence[Line]], None]] = []
        self.on_readings: list[Callable[[Sequence[Reading]], None]] = []  # never in a live hand
        self.on_tick: list[Callable[[float], None]] = []
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._woken = threading.Event()
        self._running = False
        self._thread = threading.Thread(target=self._run, name="table", daemon=True)

    def start(self) -> None:
        self._running = True
        self._thread.start()

    def tap(self, command: Command, revision: int, done: Callable[[str], None]) -> None:
        """From any thread. `done` gets the refusal, or "", after the new frame has gone out."""
        self.run(partial(self._tap, command, revision, self._clock(), done))

    def run(self, job: Callable[[], None]) -> None:
        """From any thread: do this on the table's."""
        self._jobs.put(job)
        self._woken.set()
        if rig := self.rig:
            rig.wake()

    def change_sensors(self, rig: Rig | None, senses: Senses) -> None:
        """On the table's thread."""
        if self.rig and self.rig is not rig:
            self.rig.close()
        self.rig, self.table.senses = rig, senses
        senses.rewound(self.table.hand, self._clock())

    def turn(self) -> None:
        """Do all that is waiting, once. A test calls this instead of starting the thread."""
        while not self._jobs.empty():
            self._guarded(self._jobs.get())
        self._guarded(self._sense)
        self._guarded(self._publish)

    def close(self) -> None:
        if self._running:
            self.run(partial(setattr, self, "_running", False))
            self._thread.join()
        if self.rig:
            self.rig.close()
        self.table.journal.close()

    def _run(self) -> None:
        while self._running:
            if self.rig:
                self._guarded(partial(self.rig.wait, IDLE_S))
            else:
                self._woken.wait(IDLE_S if self.on_tick or self.table.journal.trouble else None)
            self._woken.clear()
            self.turn()

    def _tap(self, command: Command, revision: int, at: float, done: Callable[[str], None]) -> None:
        problem = ""
        try:
            self.table.tap(command, revision, at)
        except Refusal as refusal:
            problem = str(refusal)
        except Exception:
            log.exception("A tap failed")
            problem = FAULT
        self._publish()
        done(problem)

    def _sense(self) -> None:
        now = self._clock()
        if self.table.journal.trouble:
            self.table.journal.save()
        for listener in self.on_tick:
            listener(now)
        if self.rig:
            readings = self.rig.poll(now)
            if readings and not self.table.live:
                for reader in self.on_readings:
                    reader(readings)
            self.table.sense(readings, now)
            if self.table.senses.beep_due():
                self.rig.beep(now)

    def _publish(self) -> None:
        frame = self.table.frame
        if frame is not self.frame:
            self.frame = frame
            for listener in self.on_frame:
                listener(frame)
            if self.rig:
                self.rig.show_turn([f"seat-{s.chair}" for s in frame.view.seats if s.to_act])
        if lines := self.table.speech():
            for speaker in self.on_speech:
                speaker(lines)

    def _guarded(self, job: Callable[[], None]) -> None:
        """A fault in a driver or a listener is logged, and the hand goes on."""
        try:
            job()
        except Exception:
            log.exception("The table's thread carried on after a fault")

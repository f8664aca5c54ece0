"""Runs a table on its own thread, so that a slow SD card or reader never freezes the screen.

Listeners are called on that thread, and must hand their work on rather than wait. An unexpected
exception is logged, and the hand goes on.
"""

import logging
import queue
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial

from dealerbox.hand.announcement import Announcement
from dealerbox.play.commands import Command, Undo
from dealerbox.play.sensor_interface import Senses, Status
from dealerbox.refusal import Refusal
from dealerbox.table.table import Frame, Table
from firmware_bridge.fault_log import log_fault
from firmware_bridge.readings import Reading
from firmware_bridge.rig import Rig

IDLE_S = 0.25
SAVE_AGAIN_S = 2.0
FAULT = "Something went wrong inside the box, and nothing changed. Try again, or use Fix."

log = logging.getLogger(__name__)


class SensingPaused(Senses):
    def status(self) -> Status:
        return Status("Sensing failed: tap this hand", ok=False)


class LiveTable:
    def __init__(
        self, table: Table, rig: Rig | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.table, self.rig, self._clock = table, rig, clock
        self.frame = table.frame
        self.on_frame: list[Callable[[Frame], None]] = []
        self.on_speech: list[Callable[[Sequence[Announcement]], None]] = []
        self.on_readings: list[Callable[[Sequence[Reading]], None]] = []  # never in a live hand
        self.on_tick: list[Callable[[float], None]] = []
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._woken = threading.Event()
        self._running = False
        self._save_at = 0.0
        self._resting: tuple[Senses, int] | None = None  # after a fault, and at which revision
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
        self.rig, self.table.senses, self._resting = rig, senses, None
        senses.rewound(self.table.hand, self._clock())

    def turn(self) -> None:
        """Do all that is waiting, once. A test calls this instead of starting the thread."""
        while not self._jobs.empty():
            self._guarded(self._jobs.get())
        now = self._clock()
        if self.table.journal.trouble and now >= self._save_at:
            self._save_at = now + SAVE_AGAIN_S
            self.table.journal.save()
        for listener in self.on_tick:
            self._guarded(partial(listener, now))
        if self.rig:
            self._sensing(self._sense, self.rig, now)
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
            if self.rig and not self._resting:
                self._sensing(self.rig.wait, IDLE_S)
            else:
                self._woken.wait(IDLE_S if self.on_tick or self.table.journal.trouble else None)
            self._woken.clear()
            self.turn()

    def _tap(self, command: Command, revision: int, at: float, done: Callable[[str], None]) -> None:
        problem, before = "", self.table.revision
        try:
            self.table.tap(command, revision, at)
        except Refusal as refusal:
            problem = str(refusal)
        except Exception as fault:
            log_fault(log, "A tap failed", fault)
            self._rest_sensors()  # in case it was their doing
            problem = FAULT if self.table.revision == before else ""
        self._guarded(self._publish)
        done(problem)

    def _sense(self, rig: Rig, now: float) -> None:
        if self._resting:
            senses, since = self._resting
            if self.table.live or self.table.revision == since:
                return
            self.change_sensors(rig, senses)
        readings = rig.poll(now)
        if readings and not self.table.live:
            for reader in self.on_readings:
                self._guarded(partial(reader, readings))
        self.table.sense(readings, now)
        if self.table.senses.beep_due():
            rig.beep(now)

    def _publish(self) -> None:
        frame = self._next_frame()
        if frame is not self.frame:
            self.frame = frame
            for listener in self.on_frame:
                self._guarded(partial(listener, frame))
            if self.rig:
                self.rig.show_turn([f"seat-{s.chair}" for s in frame.view.seats if s.to_act])
        if lines := self.table.speech():
            for speaker in self.on_speech:
                speaker(lines)

    def _next_frame(self) -> Frame:
        """A step that cannot be shown is taken back, or every start would fail on it too."""
        try:
            return self.table.frame
        except Exception as fault:
            log_fault(log, "The table could not be shown", fault)
        if self._rest_sensors():
            return self._next_frame()
        if self.table.revision == self.frame.view.revision + 1:
            self.table.submit(Undo())
            self.table.speech()
            self.table.warn(FAULT)
        return self.table.frame

    def _sensing(self, job: Callable[..., None], *arguments: object) -> None:
        try:
            job(*arguments)
        except Exception as fault:
            log_fault(log, "Sensing failed, and the hand goes on by touch", fault)
            self._rest_sensors()

    def _rest_sensors(self) -> bool:
        """Until the hand is over. False if none were at work."""
        if not self.rig or isinstance(self.table.senses, SensingPaused):
            return False
        self._resting = self.table.senses, self.table.revision
        self.table.senses = SensingPaused()
        return True

    def _guarded(self, job: Callable[[], None]) -> None:
        try:
            job()
        except Exception as fault:
            log_fault(log, "The table's thread carried on after a fault", fault)

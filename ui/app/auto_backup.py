"""When automatic backups are made. Each runs on a thread of its own, so no tap waits for one."""

import logging
import threading
from collections.abc import Callable
from datetime import date
from pathlib import Path

from dealerbox.evening import Evening
from dealerbox.present.frame import Frame
from dealerbox.refusal import Refusal
from dealerbox.storage.automatic_backup import back_up_automatically
from dealerbox.storage.damage_report import Damage
from dealerbox.storage.journal import Damaged
from dealerbox.storage.recovery import note_damage_found

AFTER_START_S = 20.0  # a thorough backup reads the whole file, which must not hold up the start
AFTER_A_CHANGE_S = 300.0
EVERY_HANDS = 10
DAMAGED = "Part of the journal is damaged. The next start repairs it."

log = logging.getLogger(__name__)


class AutomaticBackups:
    """A thorough one after each start and each close, and quick ones while the books change."""

    def __init__(self, data: Path, warn: Callable[[str, Damage | None], None]) -> None:
        self._data, self._warn = data, warn
        self._seen: Evening | None = None
        self._timers: list[threading.Timer] = []
        self._quick_one: threading.Timer | None = None  # the one that waits after a change
        self._one_at_a_time = threading.Lock()
        self._one_is_coming = False  # it has not begun, so it will have the latest change
        self._last_warning = ""

    def start(self, frame: Frame) -> None:
        self._seen = frame.evening
        self._after(AFTER_START_S, thorough=True)

    def watch(self, frame: Frame) -> None:
        before, now = self._seen, frame.evening
        if before is None or now is before:
            return
        self._seen = now
        if now.closed and not before.closed:
            self._after(0, thorough=True)
        elif now.hands > before.hands and now.hands % EVERY_HANDS == 0:
            self._after(0, thorough=False)
        elif not self._one_is_coming:
            self._after(AFTER_A_CHANGE_S, thorough=False)

    def close(self) -> None:
        for timer in self._timers:
            timer.cancel()

    def make(self, *, thorough: bool = True) -> None:
        with self._one_at_a_time:
            self._one_is_coming = False
            try:
                back_up_automatically(self._data, date.today(), thorough=thorough)
            except Damaged as damaged:
                log.warning("%s", damaged)
                if thorough or self._last_warning != DAMAGED:
                    self._warn(DAMAGED, note_damage_found(self._data))
                self._last_warning = DAMAGED
            except Refusal as refusal:
                warning = f"No automatic backup was made. {refusal}"
                if thorough or self._last_warning != warning:  # not every ten hands, all evening
                    self._warn(warning, None)
                self._last_warning = warning

    def _after(self, delay_s: float, *, thorough: bool) -> None:
        if self._quick_one:  # if it is still waiting, this one will do its work
            self._quick_one.cancel()
        timer = threading.Timer(delay_s, self.make, kwargs={"thorough": thorough})
        timer.daemon = True  # quitting part-way is safe: an unfinished backup is never offered
        self._timers = [*(earlier for earlier in self._timers if earlier.is_alive()), timer]
        self._one_is_coming = True
        self._quick_one = timer if delay_s and not thorough else None
        timer.start()

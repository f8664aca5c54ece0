"""Telling a finger that presses from everything else that lands on a screen at a card table.

Few panels can say that a contact is a palm, so it is mostly judged by how it behaves. A lost tap
is seen at once and made again, while a stray one folds a hand. So in doubt, nothing is pressed.

- One finger at a time presses. A contact that lands while another is down presses nothing.
- Contacts that land together are a hand, and none of them presses.
- A finger that lifts while a later contact is still down was the edge of a hand.
- A contact that stays for two seconds is resting: a palm, a chip or a drop of beer. It presses
  nothing when it leaves, and no longer stops a finger that is well away from it. Near it, new
  contacts are ignored, because a palm that shifts shows as small contacts that come and go.
"""

from math import dist
from typing import Literal

from msgspec import Struct

from firmware_bridge.panel.reading import Contact, Report

TOGETHER_S = 0.1
RESTING_S = 2.0
PALM_REACH = 0.35  # as a fraction of the panel


class FingerStep(Struct, frozen=True):
    """Each "down" is followed by one "up" or one "cancel". The place is as in a `Contact`."""

    kind: Literal["down", "up", "cancel"]
    x: float
    y: float


class Pressing:
    def __init__(self) -> None:
        self._landed_at: dict[int, float] = {}  # by contact id
        self._finger: Contact | None = None

    def follow(self, report: Report) -> list[FingerStep]:
        steps = self.time_passed(report.at)
        if report.after_gap:
            self._landed_at = {contact.id: report.at for contact in report.contacts}
            return steps + self._end("cancel")
        landing = [contact for contact in report.contacts if contact.id not in self._landed_at]
        for contact in landing:
            self._landed_at[contact.id] = report.at
        if self._finger:
            steps += self._follow_finger(self._finger, report)
        elif landing and self._is_a_finger(landing[0], report):
            self._finger = landing[0]
            steps.append(FingerStep("down", self._finger.x, self._finger.y))
        self._landed_at = {contact.id: self._landed_at[contact.id] for contact in report.contacts}
        return steps

    def time_passed(self, now: float) -> list[FingerStep]:
        """A finger that keeps still sends no reports, so call this between them too."""
        if self._finger and now - self._landed_at[self._finger.id] >= RESTING_S:
            return self._end("cancel")
        return []

    def _follow_finger(self, finger: Contact, report: Report) -> list[FingerStep]:
        landed_at = self._landed_at[finger.id]
        still_down = next((contact for contact in report.contacts if contact.id == finger.id), None)
        joined = any(
            self._landed_at[other.id] >= landed_at and not self._rests(other, report.at)
            for other in report.contacts
            if other.id != finger.id
        )
        if still_down is None:
            return self._end("cancel" if joined else "up")
        self._finger = still_down
        if still_down.palm or (joined and report.at - landed_at < TOGETHER_S):
            return self._end("cancel")
        return []

    def _is_a_finger(self, contact: Contact, report: Report) -> bool:
        return not contact.palm and all(
            self._rests(other, report.at)
            and dist((other.x, other.y), (contact.x, contact.y)) > PALM_REACH
            for other in report.contacts
            if other.id != contact.id
        )

    def _rests(self, contact: Contact, now: float) -> bool:
        return contact.palm or now - self._landed_at[contact.id] >= RESTING_S

    def _end(self, kind: Literal["up", "cancel"]) -> list[FingerStep]:
        finger, self._finger = self._finger, None
        return [FingerStep(kind, finger.x, finger.y)] if finger else []

"""Boxes that go wrong on purpose, to show that the checks on the real one can fail.

Each takes the place of the sensing: `monkeypatch.setattr(SENSING, PeekingBox)`.
"""

from dealerbox.engine import options
from dealerbox.hand.options import Betting
from dealerbox.play.draft import stay_in
from dealerbox.play.sensor_interface import Senses, Status
from firmware_bridge.readings import Scan

SENSING = "hw_mocks.pretend_table.Sensing"


class PeekingBox(Senses):
    """It senses no moves, but its status line names the first card that lands at a seat."""

    def __init__(self, zones, decks):
        self._cards, self._peeked = decks.cards(), ""

    def observe(self, reading, now):
        if isinstance(reading, Scan) and reading.zone.startswith("seat") and reading.uids:
            self._peeked = self._peeked or self._cards[reading.uids[0]][1]

    def status(self):
        return Status(self._peeked, ok=True)


class GuessingBox(Senses):
    """It takes every turn for a check or a call, and never asks."""

    def __init__(self, zones, decks):
        pass

    def propose(self, evening, hand, now):
        asked = options(hand) if hand else None
        return stay_in(asked) if isinstance(asked, Betting) else None

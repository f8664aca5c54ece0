"""Several evenings in a journal, with their results worked out here and not by the product.

Ann, Ben and Cy play hold'em with blinds of 1 and 2, and Cy deals first. In each hand either the
dealer raises and both blinds fold, or everybody folds to the big blind.
"""

import sqlite3
from contextlib import closing
from itertools import count
from random import Random

from dealerbox.evening import Arrive, CloseEvening, Rebuy, SetDealer
from dealerbox.games.call import GameCall
from dealerbox.hand import events as ev
from dealerbox.play.commands import NewEvening, NextHand, Undo
from dealerbox.storage.journal import Journal
from dealerbox.table.table import Table

PLAYERS = ("Ann", "Ben", "Cy")
FIRST_DAY = 1_772_366_400  # noon on 1 March 2026, in Greenwich
PAGE = 4096


class Season:
    """`nets[evening][hands]` is each player's result after so many hands of that evening."""

    def __init__(self, data, seed=0, journal=None):
        self.path, self.nets = data / "journal.db", {}
        self._chance, self._seconds = Random(seed), count()
        self.table = Table(journal or Journal(self.path, self._clock))

    def _clock(self):
        return FIRST_DAY + 7 * 86400 * (self.table_evening - 1) + next(self._seconds) / 8

    @property
    def table_evening(self):
        return self.table.journal.evening if hasattr(self, "table") else 1

    def evening(self, hands, close=True):
        if self.nets:
            self.table.submit(NewEvening(same_players=False))
        self.nets[len(self.nets) + 1] = [dict.fromkeys(PLAYERS, 0)]
        for chair, name in enumerate(PLAYERS, 1):
            self.table.submit(Arrive(name, chair, 500))
        self.table.submit(SetDealer("Cy"))
        self.hands(hands)
        if close:
            self.table.submit(CloseEvening())
        return self

    def hands(self, hands):
        history = self.nets[len(self.nets)]
        for _ in range(hands):
            dealer, small, big = (PLAYERS[(len(history) + place) % 3] for place in (1, 2, 3))
            self.deal()
            if self._chance.random() < 0.5:
                self.table.submit(ev.Raise(self._turn(), 6))
                gains = {dealer: 3, small: -1, big: -2}
            else:
                gains = {dealer: 0, small: -1, big: 1}
            self.fold()
            self.fold()
            if self._chance.random() < 0.2:  # the end of the hand is taken back, and made again
                self.table.submit(Undo())
                self.fold()
            if self._chance.random() < 0.2:
                self.table.submit(Rebuy(dealer, 80))
            history.append({name: history[-1][name] + gains[name] for name in PLAYERS})
        return self

    def deal(self):
        self.table.submit(NextHand(GameCall(game="holdem")))
        return self

    def fold(self):
        self.table.submit(ev.Fold(self._turn()))
        return self

    def close(self):
        self.table.journal.close()
        return self

    @property
    def results(self):
        return {number: history[-1] for number, history in self.nets.items()}

    def _turn(self):
        return self.table.live.waiting[0]


def nets_in(evenings):
    """Of those that have guests, by number."""
    nets = {each.number: {g.name: g.net for g in each.evening.guests} for each in evenings}
    return {number: net for number, net in nets.items() if net}


def change(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        assert db.execute(statement, values).rowcount


def spoil_entry(path, evening, position):
    """Below zero, `position` counts from the end."""
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT sequence FROM entries WHERE night = ? ORDER BY sequence"
        (sequence,) = db.execute(query, (evening,)).fetchall()[position]
    change(path, "UPDATE entries SET entry = CAST(x'7bff' AS TEXT) WHERE sequence = ?", sequence)

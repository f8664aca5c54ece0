"""A club's money, kept as its treasurer might in a notebook. It uses nothing of the product's.

A person is a number, whatever they are called. All that is written down for each is a *position*:
what they would be handed (or, below zero, would hand over) if all were settled now, this evening
and every evening before it. Amounts are cents.
"""

import re
from collections import Counter
from decimal import Decimal

BOX = "the cash box"


def cents(text):
    return int(Decimal(text.replace(",", "")) * 100)


def read_payment(sentence):
    pattern = r"(.+) (?:pays|owes) (.+) \$([\d,.]*\d)(?: from before)?\.?"
    payer, payee, amount = re.fullmatch(pattern, sentence).groups()
    return payer, payee, cents(amount)


class Notebook:
    def __init__(self):
        self.names = []  # by person
        self.merged = {}  # a person, and whom they turned out to be
        self.position, self.results = Counter(), Counter()
        self.cash = 0  # in the box
        self.stacks = {}  # of those at the table
        self.came = []  # whose places this evening's results go to

    def whole(self, person):
        while person in self.merged:
            person = self.merged[person]
        return person

    def name(self, person):
        return self.names[self.whole(person)]

    def called(self, name):
        return next((p for p in self.people() if self.names[p] == name), None)

    def people(self):
        return [person for person in range(len(self.names)) if person not in self.merged]

    def place_of(self, person):
        return next((p for p in self.came if self.whole(p) == self.whole(person)), None)

    def acting_for(self, name):
        """Of those who go by this name, whoever came this evening."""
        place = self.place_of(self.called(name))
        return self.called(name) if place is None else place

    def sit_down(self, name, amount, *, owed):
        person = self.called(name)
        if person is None:
            person = len(self.names)
            self.names.append(name)
        if self.place_of(person) is None:
            self.came.append(person)
        self.stacks[self.place_of(person)] = 0
        self.buy(self.place_of(person), amount, owed=owed)

    def buy(self, person, amount, *, owed):
        self.stacks[person] += amount
        if not owed:
            self.cash += amount
            self.position[person] += amount

    def win(self, person, amount, *, in_chips=True):
        self.position[person] += amount
        self.results[person] += amount
        if in_chips:
            self.stacks[person] += amount

    def pay(self, payer, payee, amount, *, in_cash=True):
        """Without cash it is a write-off, which clears the debt just the same."""
        for side, gets in (payer, -amount), (payee, amount):
            if side.lower() != BOX:
                self.position[self.acting_for(side)] -= gets
            elif in_cash:
                self.cash += gets

    def by_name(self, amounts):
        totals = Counter()
        for person, amount in amounts.items():
            totals[self.name(person)] += amount
        return {name: amount for name, amount in totals.items() if amount}

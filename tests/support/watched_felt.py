"""Pretend people at a table with no box, and a record of all that happens on the felt."""

from collections import defaultdict
from functools import cache
from itertools import chain, pairwise
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from dealerbox.bots import Bots, Manner
from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import Rules
from dealerbox.games.stakes import Stakes
from dealerbox.hand import events as ev
from dealerbox.hand.setup import Player, set_up
from hw_mocks.devices.rig import PretendRig, layout
from hw_mocks.people import props
from hw_mocks.people.habits import HABITS
from hw_mocks.people.players import Players
from hw_mocks.people.script import Script

DECK = props.deck_tags()["blue"]
CARD_OF = {uid: slot[:2] for slot, uid in DECK.items()}
STAKES = Stakes(ante=1, bring_in=2, small_blind=1, big_blind=2, small_bet=6, big_bet=12, min_bet=2)
ONE_COLOUR, FOUR_COLOURS = (1,), (1, 5, 25, 100)
TICK_S = 0.1  # the longest that time goes on without the background motions


class Stay(NamedTuple):
    zone: str
    came: float
    left: float

    @property
    def seconds(self):
        return self.left - self.came


@cache
def script_of(game, seed=0, *, seats=3, fold=0.0, raise_=0.2, shove=0.0):
    players = [Player(f"P{n}", n, 200) for n in range(1, seats + 1)]
    setup = set_up(Catalogue().game(game), GameCall(game=game), Rules(), STAKES, players)
    bots = Bots(setup, seed, Manner(fold=fold, raise_=raise_, shove=shove, muck=0.0))
    return Script(setup, bots.next_event).whole()


def tidy_but(**habits):
    return replace(HABITS["tidy"], **habits)


class Watched:
    """One hand, acted out. A beep comes once a card has lain on the reader for `beep_s`."""

    def __init__(self, script, habits, *, table="full", chips=FOUR_COLOURS, seed=0, beep_s=0.25):
        buttons = ("call", "fold", "high", "low")
        rig = PretendRig(layout(table, 5, buttons))
        self.script, self.felt, self._beep_s = script, rig.felt, beep_s
        self.stays = defaultdict(list)  # each card's
        self.arrivals = []  # time, zone and card
        self.loads = []  # time, pad and the change, in chips
        self.touches = []  # time and pad
        self.presses = []  # time, zone and button
        self.known_at = []  # when the table knew of each step
        self._tags, self._grams, self._since = defaultdict(tuple), defaultdict(float), {}
        self._beep_at = None
        self.felt.on_load = self._changed
        self.felt.on_press = lambda *press: self.presses.append((self.felt.now, *press))
        players = self.players = Players(rig, script, DECK, chips, Random(seed), habits)
        for wait in chain(players.post(), players.play(), players.linger()):
            self._let_pass(wait.seconds)
        self._let_pass(60.0)
        self.left_on_pads = {pad: grams for pad, grams in self._grams.items() if abs(grams) > 0.01}
        self.felt.on_load = lambda *_: None
        for (uid, zone), came in self._since.items():
            self.stays[CARD_OF[uid]].append(Stay(zone, came, self.felt.now))

    def route(self, card):
        return [stay.zone for stay in self.stays[card]]

    def dealt(self, face, *, board=False):
        """The seat's zone, or None, and the card, for each that the script deals that way up."""
        return [
            (None if board else f"seat-{step.actual.seat + 1}", card)
            for step in self.script.steps
            if isinstance(step.actual, ev.Deal) and (step.actual.seat is None) == board
            for card, public in zip(step.actual.cards, step.event.cards, strict=True)
            if face == ("D" if public == "??" else "U")
        ]

    def strays(self):
        """The stays of the cards that the script never deals."""
        deals = [step.actual for step in self.script.steps if isinstance(step.actual, ev.Deal)]
        dealt = {card for deal in deals for card in deal.cards}
        return [stay for card in self.stays.keys() - dealt for stay in self.stays[card]]

    def moves(self, kind):
        """Each step of a kind: its event, its cost, and when the table knew of it."""
        return [
            (step.actual, props.cost(self.script, index), self.known_at[index])
            for index, step in enumerate(self.script.steps)
            if isinstance(step.actual, kind)
        ]

    def gaps_between_cards(self, count):
        return [b[0] - a[0] for a, b in pairwise(self.arrivals[:count])]

    def _let_pass(self, seconds):
        felt = self.felt
        self.known_at += [felt.now] * (self.players.done - len(self.known_at))
        until = felt.now + seconds
        while felt.now < until:
            felt.now = min(until, felt.now + TICK_S)
            self.players.advance(felt.now)
            if self._beep_at is not None and felt.now >= self._beep_at:
                self._beep_at = None
                felt.beeps += 1

    def _changed(self, zone, loaded):
        felt, now = self.felt, self.felt.now
        if zone.startswith("pad"):
            change, self._grams[zone] = felt.grams(zone) - self._grams[zone], felt.grams(zone)
            if change:
                self.loads.append((now, zone, change / 11.5))
            elif felt.weigh(zone, 0.0) > felt.grams(zone):
                self.touches.append((now, zone))
            return
        before, self._tags[zone] = self._tags[zone], felt.tags(zone)
        for uid in before:
            if uid not in felt.tags(zone):
                self.stays[CARD_OF[uid]].append(Stay(zone, self._since.pop((uid, zone)), now))
        for uid in felt.tags(zone):
            if uid not in before:
                self._since[uid, zone] = now
                self.arrivals.append((now, zone, CARD_OF[uid]))
        if zone == "public":
            self._beep_at = now + self._beep_s if loaded else None

"""The pretend table's surface: what lies where, and what the devices make of it.

People act on it with the first group of methods; emulators sense it with the second. Every random
draw goes by position or by order of placing, never by UID, so two hands that differ only in their
cards are read alike. A zone's content is replaced, never changed in place, so emulators may read
it from another thread.
"""

import math
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Literal, TypeAlias

from firmware_bridge.readings import Button
from hw_mocks.devices.noise import PROFILES, Noise

Fault: TypeAlias = Literal["unplugged", "silent", "babbling"]

DRIFT_PERIOD_S = 1800.0


class Felt:
    def __init__(
        self,
        noise: Noise = PROFILES["none"],
        seed: int = 0,
        neighbours: Mapping[str, Sequence[str]] | None = None,
        devices: Sequence[str] = (),
    ) -> None:
        self.noise = noise
        self.seed = seed
        self.now = 0.0
        self.lit: frozenset[str] = frozenset()  # the seat zones whose LED is on
        self.beeps = 0
        self.faults: dict[str, Fault] = {}
        self.on_press: Callable[[str, Button], None] = lambda zone, button: None
        self.on_load: Callable[[str, bool], None] = lambda zone, loaded: None
        self._neighbours = neighbours or {}
        self._devices = tuple(devices)
        self._stacks: dict[str, tuple[str, ...]] = {}
        self._readable: dict[str, tuple[str, ...]] = {}
        # A random number for each tag, by which scans list them. None if it cannot be read.
        self._read_order: dict[str, float | None] = {}
        self._grams: dict[str, float] = {}
        self._resting_hands: dict[str, float] = {}  # the grams of a person leaning on each pad
        self._outages: deque[tuple[float, str, Fault | None]] = deque()
        self._back_at = 0.0
        self._dealt: set[str] = set()
        self._hands_dealt = self._unlucky_hand = 0
        self._cards, self._radio, self._scales, self._cables = (
            self.dice(use) for use in ("cards", "radio", "scales", "cables")
        )

    def dice(self, use: str) -> Random:
        """Separate random numbers for each use, so that one fault's draws leave another's alone."""
        return Random(f"{self.seed} {use}")

    # What people do

    def new_hand(self) -> None:
        """Draw afresh which cards will not read, and perhaps arrange for a lead to fall out."""
        self._dealt.clear()
        if not (every := self.noise.hands_per_unplug) or not self._devices:
            return
        if self._hands_dealt % every == 0:
            self._unlucky_hand = self._hands_dealt + self._cables.randrange(every)
        if self._hands_dealt == self._unlucky_hand:
            device = self._cables.choice(self._devices)
            out = max(self.now, self._back_at) + self._cables.uniform(1, 30)
            self._back_at = out + self._cables.uniform(3, 20)
            self._outages += [(out, device, "unplugged"), (self._back_at, device, None)]
        self._hands_dealt += 1

    def place(self, zone: str, *uids: str) -> None:
        """Lay tags on top of a zone's stack, taking them from wherever they were."""
        self.lift(*uids)
        for uid in uids:
            if uid not in self._dealt:
                self._dealt.add(uid)
                order, dead = self._cards.random(), self._cards.random() < self.noise.never_read
                self._read_order[uid] = None if dead else order
        self._restack(zone, self.tags(zone) + uids)

    def lift(self, *uids: str) -> None:
        lifted = set(uids)
        for zone, stack in list(self._stacks.items()):
            if not lifted.isdisjoint(stack):
                self._restack(zone, tuple(uid for uid in stack if uid not in lifted))

    def clear(self, zone: str) -> tuple[str, ...]:
        """Lift a zone's whole stack, and return it."""
        stack = self.tags(zone)
        self._restack(zone, ())
        return stack

    def tags(self, zone: str) -> tuple[str, ...]:
        """What really lies there, from the bottom up."""
        return self._stacks.get(zone, ())

    def grams(self, pad: str) -> float:
        return self._grams.get(pad, 0.0)

    def set_grams(self, pad: str, grams: float) -> None:
        self._grams[pad] = grams
        self._update_presence_switch(pad)

    def add_grams(self, pad: str, grams: float) -> None:
        self.set_grams(pad, self.grams(pad) + grams)

    def rest_hand(self, pad: str, grams: float = 300.0) -> None:
        """Lean on a pad. A hand is never still, whatever the noise profile."""
        self._resting_hands[pad] = grams
        self._update_presence_switch(pad)

    def lift_hand(self, pad: str) -> None:
        self.rest_hand(pad, 0.0)

    def press(self, zone: str, button: Button = "call") -> None:
        self.on_press(zone, button)

    def unplug(self, device: str) -> None:
        self.faults[device] = "unplugged"

    def upset(self, device: str, fault: Fault) -> None:
        self.faults[device] = fault

    def mend(self, device: str) -> None:
        self.faults.pop(device, None)

    def advance(self, now: float) -> None:
        self.now = now
        while self._outages and self._outages[0][0] <= now:
            _, device, fault = self._outages.popleft()
            if fault:
                self.upset(device, fault)
            else:
                self.mend(device)

    # What devices sense

    def scan(self, zone: str) -> Sequence[str]:
        """The tags that answer this time, in an order that says nothing of which came first."""
        noise, chance = self.noise, self._radio.random
        seen: Sequence[str] = self._readable.get(zone, ())
        if seen:
            read = 1 - noise.miss
            if len(self._stacks[zone]) > 2:
                read *= 1 - noise.stacked_miss
            if read < 1:
                seen = [uid for uid in seen if chance() < read]
        if chance() < noise.crosstalk:
            seen = [*seen, *(uid for uid in self._stray(zone) if uid not in seen)]
        if len(seen) > noise.most_tags:
            seen = self._radio.sample(seen, noise.most_tags)
        return seen

    def weigh(self, pad: str, phase: float) -> float:
        """The load as a cell feels it. `phase` sets this pad's drift apart from the others'."""
        noise, dice = self.noise, self._scales
        grams = self._grams.get(pad, 0.0)
        if hand := self._resting_hands.get(pad):
            grams += hand * dice.uniform(0.85, 1.15)
        if noise.drift_grams:
            grams += noise.drift_grams * math.sin(phase + math.tau * self.now / DRIFT_PERIOD_S)
        if noise.scale_grams:
            grams += dice.gauss(0.0, noise.scale_grams)
        return grams

    def _stray(self, zone: str) -> list[str]:
        """Crosstalk: a tag from a neighbouring zone, sometimes with its UID garbled."""
        near = self._neighbours.get(zone, ())
        nearby = [uid for other in near for uid in self._readable.get(other, ())]
        if not nearby:
            return []
        if self._radio.random() < self.noise.garbled:
            return ["04" + self._radio.randbytes(6).hex().upper()]
        return [self._radio.choice(nearby)]

    def _restack(self, zone: str, stack: tuple[str, ...]) -> None:
        near = stack[: self.noise.stack_depth]
        readable = [(order, uid) for uid in near if (order := self._read_order[uid]) is not None]
        self._stacks[zone] = stack
        self._readable[zone] = tuple(uid for _, uid in sorted(readable))
        self._update_presence_switch(zone)

    def _update_presence_switch(self, zone: str) -> None:
        self.on_load(
            zone, bool(self.grams(zone) > 1 or self._resting_hands.get(zone) or self.tags(zone))
        )

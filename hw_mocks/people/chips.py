"""How pretend hands put bets on the pads, and how the dealer sweeps them into the pot."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Generator, Sequence
from functools import partial

from hw_mocks.people import props
from hw_mocks.people.motions import Acts, Scene, Wait

NEXT_POSTED_S = (0.1, 0.6)
LATE_BLIND_S = (3.0, 14.0)
NEXT_MOTION_S = (0.3, 1.2)
NEXT_PART_S = (2.0, 10.0)
NEXT_COUNTED_S = (1.5, 6.0)
CHIPS_FOLLOW_AFTER_S = (2.0, 10.0)
CHANGE_MADE_AFTER_S = (2.0, 12.0)
CHANGE_TAKES_S = (0.5, 2.2)
CHANGE_FROM_THE_POT = 0.25  # the share of big chips that stay on the pad until the sweep
NEXT_SWEPT_S = (0.1, 0.3)
NEXT_SWEPT_SLOWLY_S = (1.0, 2.7)
LOOK_S = 0.1  # how often someone who waits for chips notices whether they have come


class Chips:
    def __init__(self, scene: Scene, values: Sequence[int]) -> None:
        self.values = values
        self.off_the_pads = 0  # how many bets never touched a pad
        self._scene = scene
        self._piles: list[list[float]] = [[] for _ in scene.pads]  # the grams of each pad's bets
        self._to_come: Counter[int] = Counter()  # the motions that each seat has yet to make
        self._counting: int | None = None  # the seat that the whole table is waiting for

    @property
    def on_the_pads(self) -> bool:
        return any(self._piles) or any(self._to_come.values())

    def grams(self, count: int) -> float:
        spread = self._scene.habits.chip_spread * math.sqrt(count)
        return props.CHIP_GRAMS * (count + self._scene.dice.gauss(0.0, spread))

    def post(self, seat: int, amount: int, *, blind: bool) -> Acts:
        scene, grams = self._scene, self.grams(self._count(amount))
        if blind and scene.happens(scene.habits.posts_late):
            self._later(scene.between(LATE_BLIND_S), seat, partial(self._put, seat, grams))
        else:
            self._put(seat, grams)
            yield scene.wait(NEXT_POSTED_S)

    def stake(self, seat: int, amounts: Sequence[int]) -> None:
        """Against the bank each bet is a pile of its own, of the fewest chips."""
        for amount in filter(None, amounts):
            self._put(seat, self.grams(props.fewest(amount, self.values)))

    def take_back_a_stake(self, seat: int) -> None:
        self._lift(seat, self._piles[seat].pop(0))

    def bet(
        self, seat: int, amount: int, *, calls: bool, all_in: bool
    ) -> Generator[Wait, None, bool]:
        """A bet in poker. It lasts until the table knows of it, and returns whether the player
        made it on the pad, where their button is.
        """
        scene, habits = self._scene, self._scene.habits
        if all_in and scene.happens(habits.speaks_all_in):
            self.off_the_pads += 1
            return False
        spoken = habits.speaks_call if calls else habits.counts_out
        match scene.one_of({"splash": habits.splashes, "spoken": spoken}):
            case "splash":
                self.off_the_pads += 1
                return False
            case "spoken" if calls:
                put = partial(self._put, seat, self.grams(self._count(amount)))
                self._later(scene.between(CHIPS_FOLLOW_AFTER_S), seat, put)
                return False
            case "spoken":
                self._count_out(seat, amount)
                return False
        yield from self.push(seat, amount)
        return True

    def push(self, seat: int, amount: int) -> Acts:
        scene, habits, count = self._scene, self._scene.habits, self._count(amount)
        way = scene.one_of(
            {
                "big chip": habits.bets_big_chip,
                "parts": habits.bets_in_parts,
                "motions": habits.bets_in_motions,
            }
        )
        if way == "big chip" and len(self.values) > 1 and max(self.values) > amount:
            self._big_chip(seat, count)
        elif way in ("parts", "motions"):
            for number, grams in enumerate(self._parts(count, most=3)):
                if number:
                    yield scene.wait(NEXT_PART_S if way == "parts" else NEXT_MOTION_S)
                self._put(seat, grams)
        else:
            self._put(seat, self.grams(count))

    def wait_for(self, seat: int | None) -> Acts:
        """Before a move: let a raise be counted out, and this seat's last chips come in."""
        while any(self._to_come[each] for each in (seat, self._counting) if each is not None):
            yield Wait(LOOK_S)
        self._counting = None

    def wait_for_all(self) -> Acts:
        while any(self._to_come.values()):
            yield Wait(LOOK_S)

    def sweep(self, missing: Collection[int] = ()) -> Acts:
        """Take in the bets. Whatever else is on a pad stays, as does a bet made in the meantime."""
        scene = self._scene
        slowly, seconds = scene.happens(scene.habits.sweeps_slowly), 0.0
        for seat, piles in enumerate(self._piles):
            if not piles or seat in missing:
                continue
            lift = partial(self._lift, seat, sum(piles))
            piles.clear()
            if slowly:
                seconds += scene.between(NEXT_SWEPT_SLOWLY_S)
                scene.after(seconds, lift)
            else:
                lift()
                yield scene.wait(NEXT_SWEPT_S)

    def _count(self, amount: int) -> int:
        """How many chips a player uses for an amount."""
        scene = self._scene
        if scene.happens(scene.habits.uses_small_chips):
            return props.with_one_broken(amount, self.values, scene.dice)
        return props.fewest(amount, self.values)

    def _parts(self, count: int, most: int) -> list[float]:
        parts = min(count, self._scene.dice.randint(2, most))
        cuts = sorted(self._scene.dice.sample(range(1, count), parts - 1))
        return [self.grams(end - at) for at, end in zip([0, *cuts], [*cuts, count], strict=True)]

    def _count_out(self, seat: int, amount: int) -> None:
        self._counting, seconds = seat, 0.0
        for grams in self._parts(self._count(amount), most=4):
            seconds += self._scene.between(NEXT_COUNTED_S)
            self._later(seconds, seat, partial(self._put, seat, grams))

    def _big_chip(self, seat: int, count: int) -> None:
        scene, big = self._scene, self.grams(1)
        self._put(seat, big)
        if scene.happens(CHANGE_FROM_THE_POT):
            return

        def take_it_out() -> None:
            self._piles[seat].remove(big)
            self._lift(seat, big)

        out_s = scene.between(CHANGE_MADE_AFTER_S)
        self._later(out_s, seat, take_it_out)
        right = partial(self._put, seat, self.grams(count))
        self._later(out_s + scene.between(CHANGE_TAKES_S), seat, right)

    def _later(self, seconds: float, seat: int, motion: Callable[[], None]) -> None:
        def make() -> None:
            motion()
            self._to_come[seat] -= 1

        self._to_come[seat] += 1
        self._scene.after(seconds, make)

    def _put(self, seat: int, grams: float) -> None:
        self._piles[seat].append(grams)
        self._scene.felt.add_grams(self._scene.pads[seat], grams)

    def _lift(self, seat: int, grams: float) -> None:
        self._scene.felt.add_grams(self._scene.pads[seat], -grams)

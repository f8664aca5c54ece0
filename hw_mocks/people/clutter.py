"""What pretend people put on their pads that is not a bet."""

from functools import partial

from hw_mocks.people.chips import Chips
from hw_mocks.people.habits import Span
from hw_mocks.people.motions import Acts, Scene

PUT_DOWN_AFTER_S = (0.3, 15.0)  # from when the players' turns begin
LIES_S = (5.0, 45.0)
PROTECTOR_GRAMS, PHONE_GRAMS, GLASS_GRAMS = (20.0, 48.0), (150.0, 240.0), (250.0, 550.0)
LEAN_GRAMS, LEAN_S = (100.0, 600.0), (1.0, 4.0)
RIFFLED_CHIPS, RIFFLES = (4, 12), (1, 6)
RIFFLE_GRAMS, RIFFLE_S, BETWEEN_RIFFLES_S = (30.0, 90.0), (1.0, 2.0), (0.4, 2.0)
POT_CHIPS, STACKED_AT_A_TIME = (12, 45), (3, 10)
POT_ARRIVES_S, NEXT_STACKED_S = (1.0, 4.0), (3.0, 9.0)


class Clutter:
    def __init__(self, scene: Scene, chips: Chips) -> None:
        self._scene, self._felt, self._chips = scene, scene.felt, chips

    def before_the_hand(self) -> Acts:
        """The last pot was pushed onto its winner's pad, and goes from there a stack at a time."""
        scene, dice = self._scene, self._scene.dice
        if not scene.happens(scene.habits.last_pot_on_pad):
            return
        pad, left, seconds = dice.choice(scene.pads), dice.randint(*POT_CHIPS), 0.0
        while left:
            count = min(left, dice.randint(*STACKED_AT_A_TIME))
            left -= count
            seconds += scene.between(NEXT_STACKED_S)
            grams = self._chips.grams(count)
            self._felt.add_grams(pad, grams)
            scene.after(seconds, partial(self._felt.add_grams, pad, -grams))
        yield scene.wait(POT_ARRIVES_S)

    def during_a_street(self) -> None:
        scene, habits = self._scene, self._scene.habits
        for chance, grams in (
            (habits.protector_on_pad, PROTECTOR_GRAMS),
            (habits.phone_on_pad, PHONE_GRAMS),
            (habits.glass_on_pad, GLASS_GRAMS),
        ):
            if scene.happens(chance):
                pad, start_s = self._where_and_when()
                self._lay(pad, scene.between(grams), start_s, start_s + scene.between(LIES_S))
        if scene.happens(habits.riffles_on_pad):
            self._riffle(*self._where_and_when())
        if scene.happens(habits.leans_on_pad):
            self._touch(*self._where_and_when(), LEAN_GRAMS, LEAN_S)

    def _where_and_when(self) -> tuple[str, float]:
        return self._scene.dice.choice(self._scene.pads), self._scene.between(PUT_DOWN_AFTER_S)

    def _riffle(self, pad: str, start_s: float) -> None:
        scene, end_s = self._scene, start_s
        for _ in range(scene.dice.randint(*RIFFLES)):
            end_s = self._touch(pad, end_s, RIFFLE_GRAMS, RIFFLE_S)
            end_s += scene.between(BETWEEN_RIFFLES_S)
        self._lay(pad, self._chips.grams(scene.dice.randint(*RIFFLED_CHIPS)), start_s, end_s)

    def _lay(self, pad: str, grams: float, start_s: float, end_s: float) -> None:
        self._scene.after(start_s, partial(self._felt.add_grams, pad, grams))
        self._scene.after(end_s, partial(self._felt.add_grams, pad, -grams))

    def _touch(self, pad: str, start_s: float, grams: Span, lasts_s: Span) -> float:
        """Fingers press on a pad. Return when they leave."""
        scene = self._scene
        end_s = start_s + scene.between(lasts_s)
        scene.after(start_s, partial(self._felt.rest_hand, pad, scene.between(grams)))
        scene.after(end_s, partial(self._felt.lift_hand, pad))
        return end_s

"""Things that the sensors saw people do, waiting in order of time for the hand to reach them."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from dealerbox.hidden.card_tracker import Trace

# The buttons, by name; chips pushed, or a pad swept; cards on the muck, laid on the public reader,
# passed to another seat, or dealt.
Kind: TypeAlias = Literal[
    "call", "fold", "show", "high", "low", "push", "sweep", "muck", "public", "pass", "card"
]


@dataclass(eq=False, slots=True)
class Sign:
    kind: Kind
    chair: int | None
    at: float
    began: float = 0.0  # a push: when the pad first moved, perhaps under a resting hand
    last: float = 0.0  # a push or a muck comes in several motions: the latest
    before: int | None = 0  # a push: what lay on the pad, or None if it could not be counted
    after: int | None = 0  # and what lies there now; for a muck, how many cards
    hasty: bool = False  # the chips were gone again before they had lain for long
    trace: Trace | None = None

    @property
    def added(self) -> int | None:
        """The chips that a push put on the pad, or less than nothing if it took some off."""
        return None if self.before is None or self.after is None else self.after - self.before


class Signs(list[Sign]):
    def add(self, sign: Sign) -> Sign:
        self.append(sign)
        self.sort(key=lambda each: each.at)
        return sign

    def first(self, chair: int | None, *kinds: Kind) -> Sign | None:
        return next((s for s in self if s.chair == chair and s.kind in kinds), None)

    def on_old_piles(self) -> list[Sign]:
        """Pushes onto chips that have not been swept, such as the last motion of a bet."""
        piled, swept = [], set()
        for sign in self:
            if sign.kind == "sweep" or (sign.kind == "push" and sign.before == 0):
                swept.add(sign.chair)
            elif sign.kind == "push" and sign.chair not in swept:
                piled.append(sign)
        return piled

    def drop(self, *signs: Sign | None) -> None:
        self[:] = [sign for sign in self if sign not in signs]

"""One reading of a round, set beside the round's signs: which chips does it account for?"""

from collections.abc import Sequence

from dealerbox.sensing.betting.chips import OVERPAID
from dealerbox.sensing.betting.readings import Act, Reading
from dealerbox.sensing.betting.setting import Setting
from dealerbox.sensing.betting.signs import Sign
from dealerbox.sensing.observations import A_CHIP, FOREVER, HEAVY, NEVER
from dealerbox.sensing.timings import TIMINGS


class Ledger:
    """`committed` is how many of the round's moves are in the record already."""

    def __init__(
        self, reading: Reading, signs: Sequence[Sign], setting: Setting, committed: int
    ) -> None:
        self.reading, self.line, self.signs, self.setting = reading, reading.line, signs, setting
        blinds = len(reading.acts) - len(reading.line.moves)
        self.acts = reading.acts[blinds + committed :]  # those that can still be asked about
        self.bets = [act for act in self.acts if is_a_bet(act)]

    def was_counted(self, bet: Act) -> bool:
        return self.was_tapped(bet) or (bet.count >= A_CHIP and bet.surprise < OVERPAID)

    def was_tapped(self, act: Act) -> bool:
        return any(sign.event == act.move.event for sign in self.signs if sign.kind == "tap")

    def may_be_a_raise(self, act: Act) -> bool:
        """With several colours, only the press of a button says that some chips are a call."""
        unpressed = self.setting.seats[act.move.seat].should_press and not act.pressed
        could_raise = act.move.kind == "call" and not act.move.last_chips
        return could_raise and unpressed and not self.was_tapped(act)

    def pushes(self, seat: int) -> list[Sign]:
        return [sign for sign in self.signs if sign.kind == "chips" and sign.seat == seat]

    def swept_at(self) -> float:
        """When chips first came off a pad after the last were put down."""
        last_push = max((sign.at for sign in self.signs if sign.kind == "chips"), default=NEVER)
        removals = [sign.at for sign in self.signs if sign.kind == "removal"]
        return min((at for at in removals if at > last_push), default=FOREVER)

    def loose_chips(self, seat: int) -> list[Sign]:
        """What were plainly chips at this seat, if they are more than the reading has it bet."""
        pushes = [push for push in self.pushes(seat) if not push.doubtful]
        return pushes if self.is_more_than_it_bet(seat, pushes) else []

    def has_chips_left_over(self, seat: int) -> bool:
        return bool(self.loose_chips(seat)) or self.is_overpaid(seat)

    def has_unexplained_load(self, seat: int) -> bool:
        pushes = [push for push in self.pushes(seat) if not self.was_lifted(push)]
        return self.is_more_than_it_bet(seat, pushes)

    def has_unexplained_chips(self, seat: int) -> bool:
        """The same, leaving out whatever is as heavy as a glass or a phone."""
        pushes = [push for push in self.pushes(seat) if not self.was_lifted(push)]
        return self.is_more_than_it_bet(seat, [push for push in pushes if push.count <= HEAVY])

    def is_more_than_it_bet(self, seat: int, pushes: Sequence[Sign]) -> bool:
        change = [sign for sign in self.signs if sign.kind == "change" and sign.seat == seat]
        seen = self.setting.seats[seat].blind_chips + sum(s.count for s in (*pushes, *change))
        bet = sum(act.count for act in self.reading.acts if act.move.seat == seat)
        return seen - bet >= A_CHIP

    def is_overpaid(self, seat: int) -> bool:
        """Whether the chips put down to its bets are too many, even if all are the smallest."""
        acts = [act for act in self.reading.acts if act.move.seat == seat]
        values = self.setting.seats[seat].values
        at_least = sum(max(0.0, act.count - act.error) for act in acts)
        return bool(values) and at_least * values[0] > self.line.bets[seat] + A_CHIP

    def was_lifted(self, push: Sign) -> bool:
        """Whether it may well not be chips, and came off again by itself before any bet did.

        A dealer empties one pad after another, so whatever comes off just before a bet does is
        more likely the first of the sweep.
        """
        removals = [sign for sign in self.signs if sign.kind == "removal" and sign.at > push.at]
        if not (push.doubtful and removals):
            return False
        mine = next((sign for sign in removals if sign.seat == push.seat), None)
        if mine is None or abs(mine.count - push.count) > mine.error:
            return False
        others = [sign for sign in removals if sign.seat != push.seat]
        return all(sign.at > mine.at + TIMINGS.kept for sign in others)


def left_no_sign(act: Act) -> bool:
    return act.at == NEVER and act.move.kind != "check"


def is_a_bet(act: Act) -> bool:
    return act.move.kind in ("call", "raise")

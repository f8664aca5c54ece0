"""A finger that bounces, or taps twice from habit, must not act for the next player too.

This is the touchscreen's own trouble. The table takes commands as fast as they come, since two of
them may well be from two different people.
"""

from math import dist

from dealerbox.play.commands import Command, names_its_player

BLINK_S = 0.3
REACTION_S = 0.4  # a tap sooner than this after a change was aimed at what was there before
SAME_SPOT = 30  # in the units that pages draw in


class DoubleTapGuard:
    def __init__(self) -> None:
        self._tapped_at = self._sent_at = -BLINK_S
        self._rearranged_at = -REACTION_S
        self._spot = (0.0, 0.0)
        self._was_a_key = False
        self._command: Command | None = None

    def allows_tap(self, spot: tuple[float, float], now: float, *, is_a_key: bool) -> bool:
        """A quick second tap on the same spot is dropped, whatever is there by now, unless both
        were on keys that are meant to be repeated."""
        if now - self._rearranged_at < REACTION_S:
            return False
        doubled = now - self._tapped_at < BLINK_S and dist(spot, self._spot) < SAME_SPOT
        if doubled and not (is_a_key and self._was_a_key):
            return False
        self._tapped_at, self._spot, self._was_a_key = now, spot, is_a_key
        return True

    def allows_command(self, command: Command, now: float) -> bool:
        """A button can be wide, so a second tap on it need not be on the same spot."""
        if now - self._sent_at < BLINK_S:
            for_someone_else = names_its_player(command) and command != self._command
            if not for_someone_else:
                return False
        self._sent_at, self._command = now, command
        return True

    def rearranged(self, now: float) -> None:
        """Other buttons have just come under a finger that may be on its way down."""
        self._rearranged_at = now

    def refused(self) -> None:
        """The last command changed nothing, so the next cannot be its double."""
        self._sent_at = -BLINK_S

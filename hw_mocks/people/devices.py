"""Which devices a table has, and so which moves its dealer knows that they will have to tap."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from dealerbox.games.format import DrawStep
from dealerbox.games.shares import board_goes_by_place
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.phh.reader import Played
from dealerbox.poker.betting import ACTIONS
from firmware_bridge.readings import Button
from hw_mocks.people.truth import bet_after

BUTTONS_TO_CHOOSE: dict[str, tuple[Button, ...]] = {
    "high": ("high",),
    "low": ("low",),
    "both": ("high", "low"),
    "in": ("call",),
    "out": ("fold",),
}
_CHOSEN_WITH_CHIPS = ("pay", "raise", "pull", "ride", "set")  # the last two, by leaving them be


class Devices(Struct, frozen=True):
    """These are a rig's attributes of the same names."""

    antennas: Sequence[str]
    scales: Sequence[str]
    buttons: Mapping[str, Sequence[Button]]

    @property
    def has_reader(self) -> bool:
        return "public" in self.antennas

    def reads(self, hand: Hand, seat: int | None) -> bool:
        """Whether there is an antenna under a seat's cards or, with no seat, under the board.

        The board's are of no use in a game where it matters which card lies where.
        """
        if seat is None and board_goes_by_place(hand.game):
            return False
        return ("board" if seat is None else f"seat-{_chair(hand, seat)}") in self.antennas

    def have_a_sensor_for(self, step: Played) -> bool:
        """Whether any device is there to see this kind of move. It may still have missed it."""
        hand, event = step.before, step.event
        match event:
            case ev.Deal() | ev.TurnUp() | ev.Show() | ev.Opens():
                return True  # a card is tapped only if it did not beep, which is judged apart
            case ev.Call() if leaves_no_trace(step):  # the next card dealt is its only sign
                return self._weighs(hand, event.seat) and bool(hand.seats[event.seat].cards)
            case ev.Call() | ev.BringIn() | ev.Raise() | ev.Stake():
                return self._weighs(hand, event.seat)
            case ev.Discard() if (
                isinstance(draw := hand.task.step, DrawStep) and draw.sets_hand_size
            ):
                return False
            case ev.Discard(cards=()):
                return self._has_buttons(hand, event.seat, ("call",))
            case ev.Fold() | ev.Muck() | ev.Discard() | ev.Choose(choice="fold"):
                holds_cards = bool(hand.seats[event.seat].cards)
                return holds_cards and "muck" in self.antennas and self.reads(hand, event.seat)
            case ev.Choose() if event.choice in _CHOSEN_WITH_CHIPS:
                return self._weighs(hand, event.seat)
            case ev.Choose() if event.choice in BUTTONS_TO_CHOOSE:
                return self._has_buttons(hand, event.seat, BUTTONS_TO_CHOOSE[event.choice])
            case ev.Pass():
                return all(self.reads(hand, seat) for seat in hand.live())
        return False

    def _weighs(self, hand: Hand, seat: int) -> bool:
        return f"pad-{_chair(hand, seat)}" in self.scales

    def _has_buttons(self, hand: Hand, seat: int, buttons: Sequence[Button]) -> bool:
        return set(buttons) <= set(self.buttons.get(f"seat-{_chair(hand, seat)}", ()))


def leaves_no_trace(step: Played) -> bool:
    """A move that consists of doing nothing to one's chips or cards, such as a check."""
    event = step.event
    if isinstance(event, ACTIONS):
        unchanged = bet_after(step.before, event) == step.before.seats[event.seat].bet
        return unchanged and isinstance(event, ev.Call)
    return isinstance(event, ev.Choose) and event.choice in ("ride", "set")


def _chair(hand: Hand, seat: int) -> int:
    return hand.setup.players[seat].chair

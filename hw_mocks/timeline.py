"""A line for each thing that happens in a simulated hand, for finding out why it went as it did."""

from collections.abc import Callable

from dealerbox.cards import UNKNOWN
from dealerbox.hand import Hand
from dealerbox.present.frame import Frame
from hw_mocks.people.taps import Taps, Touchscreen, describe


class Timeline:
    def __init__(self, write: Callable[[str], object], clock: Callable[[], float]) -> None:
        self._write, self._clock = write, clock
        self._provisional = ""

    def note(self, text: str) -> None:
        self._write(f"{self._clock():7.2f}  {text}")

    def tapped(self, taps: Taps) -> None:
        self.note(f"TAP x{taps.count}  {' > '.join(filter(None, taps.words))}")

    def changed(self, last: Frame, screen: Touchscreen) -> None:
        frame = screen.frame
        earlier = {id(transition) for transition in last.transitions}
        for transition in frame.transitions:
            if id(transition) not in earlier:
                said = " ".join(line.text for line in transition.lines)
                self.note(f"BOX  {said or transition.step.label}")
        if frame.view.notice and frame.view.notice != last.view.notice:
            self.note(f"NOTICE  {frame.view.notice}")
        if frame.view.sensors != last.view.sensors:
            self.note(f"SENSORS  {frame.view.sensors}")
        provisional = _in_short(screen.hand) if screen.hand and screen.hand != frame.hand else ""
        if provisional and provisional != self._provisional:
            self.note(f"PROVISIONAL  {provisional}")
        self._provisional = provisional
        if (question := frame.controls.question) and question != last.controls.question:
            about = f"{question.id} seat={question.seat} rounds={question.rounds}"
            buttons = ", ".join(describe(button) for button in question.buttons)
            self.note(f"ASKS  {about}: {question.title} {question.text} [{buttons}]")


def _in_short(hand: Hand) -> str:
    """Players count from 1 here, as a trace's do."""
    seats = []
    for number, seat in enumerate(hand.seats, 1):
        cards = "".join(f" {card}" for card in seat.cards if card != UNKNOWN)
        turn = "*" if hand.round and hand.waiting[:1] == (number - 1,) else ""
        out = "" if seat.status == "in" else " out"
        seats.append(f"{turn}p{number} {seat.bet}/{seat.paid}{out or cards}")
    return f"round {hand.rounds}, {hand.street}: {', '.join(seats)}"

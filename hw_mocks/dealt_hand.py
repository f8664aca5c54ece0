"""One hand at a pretend table with a pretend dealer at its screen, and what came of it."""

from collections.abc import Callable

from msgspec import Struct

from dealerbox.cards import Card
from dealerbox.hand import Hand
from dealerbox.play.commands import Command, Request
from dealerbox.present.frame import Frame
from hw_mocks.devices.rig import STEP_S
from hw_mocks.people.dealer import PATIENCE_S, PretendDealer, subject
from hw_mocks.people.devices import Devices
from hw_mocks.people.truth import Truth
from hw_mocks.pretend_table import PretendTable
from hw_mocks.timeline import Timeline

GIVE_UP_S = 20.0  # after the dealer has looked, with nothing to tap and no change on the screen


class Outcome(Struct, frozen=True):
    hand: Hand  # the box's own, as it shows it: the one called, or dealt again after a misdeal
    taps: int = 0
    questions: int = 0
    presses: int = 0
    refusals: tuple[str, ...] = ()
    named: dict[Card, float] = {}  # each card that the box named, and when it first did
    hands_begun: int = 1  # and not made void


class DealtHand:
    """Made before the hand is called. With no `truth`, nobody is at the screen."""

    def __init__(
        self,
        table: PretendTable,
        truth: Callable[[], Truth] | None,
        timeline: Timeline | None = None,
    ) -> None:
        rig = table.rig
        self.dealer = PretendDealer(Devices(rig.antennas, rig.scales, rig.buttons), self._send)
        self.hand: Hand | None = None
        self._table, self._truth, self._timeline = table, truth, timeline
        self._frame = table.table.frame
        self._last_hand = self._frame.hand
        self._finished_before = self._frame.evening.hands  # a void hand is not counted there
        self._questions, self._changed_at = 0, table.now
        self._named_before = list(table.named)
        if timeline:
            self.dealer.on_taps.append(timeline.tapped)

    @property
    def paid(self) -> bool:
        return bool(self.hand and self.hand.result and not self.hand.result.void)

    @property
    def asking(self) -> bool:
        return self._frame.controls.question is not None

    def call(self, begin: Command, *, counted: bool) -> None:
        self._table.submit(begin)
        if counted:
            self.dealer.taps += 1
        self.look()

    def step(self) -> None:
        self._table.wait(STEP_S)
        self.look()
        if self._truth and not self.paid:
            self.dealer.tap(self._truth(), self._table.now)
        self.look()

    def look(self) -> None:
        """Take in what has changed on the screen, or in the truth."""
        self._follow(self._table.table.frame)
        if self._truth and self.hand and not self.paid:
            self.dealer.look(self._truth(), self._table.screen, self._table.now)

    def dealer_is_busy(self) -> bool:
        self.look()
        return self.dealer.busy and not self.paid

    def end(self) -> None:
        """The players have finished the hand."""
        if self.dealer.ended_at is None:
            self.dealer.ended_at = self._table.now

    def may_yet_pay(self) -> bool:
        """After the end: whether it is worth waiting any longer."""
        assert self.dealer.ended_at is not None
        if self.dealer_is_busy():
            self._changed_at = self._table.now
        since = max(self.dealer.ended_at + PATIENCE_S, self._changed_at)
        return not self.paid and self._table.now < since + GIVE_UP_S

    def outcome(self, presses: int) -> Outcome:
        self._follow(self._table.table.frame)
        assert self.hand
        dealer, named = self.dealer, dict(self._table.named)
        begun, refusals = self._hands_begun(self._frame), tuple(dealer.refusals)
        return Outcome(self.hand, dealer.taps, self._questions, presses, refusals, named, begun)

    def _send(self, command: Command) -> str:
        request = Request(command, "touchscreen", self._table.view.revision)
        refusal = self._table.loop.receive(request, self._table.now)
        if refusal and self._timeline:
            self._timeline.note(f"REFUSED {refusal}")
        return refusal

    def _follow(self, frame: Frame) -> None:
        last = self._frame
        if frame is last:
            return
        if self._hands_begun(frame) > 1:  # one step may both pay a hand and begin another
            self.hand = self.hand if self.paid else self._table.last_finished
        elif frame.hand is not self._last_hand:
            if self.hand is None:
                self._forget_the_last_hands_cards(frame)
            self.hand = frame.provisional_hand
        question = frame.controls.question
        if question and subject(question) != subject(last.controls.question):
            self._questions += 1
        if self._timeline:
            self._timeline.changed(last, self._table.screen)
        self._frame = frame

    def _forget_the_last_hands_cards(self, frame: Frame) -> None:
        """They were on show until this hand began. Any that still are, are named afresh."""
        for card in self._named_before:
            del self._table.named[card]
        self._table.witness.see(frame)

    def _hands_begun(self, frame: Frame) -> int:
        return frame.evening.hands - self._finished_before + int(frame.evening.hand_live)

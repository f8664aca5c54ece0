"""Playing a trace on the `full` layout, with a pretend dealer who knows only its `truth` lines.

The trace has a clock of its own, which stands still while its players wait for the box.
"""

from collections.abc import Callable, Sequence
from decimal import Decimal

from msgspec.structs import asdict

from dealerbox.cards import UNKNOWN, Card
from dealerbox.engine import start
from dealerbox.games.catalogue import Catalogue
from dealerbox.hand import events as ev
from dealerbox.money import Currency
from dealerbox.phh import reader
from dealerbox.phh.header import minor
from dealerbox.phh.reader import HandHistory, Played, Replay
from hw_mocks.dealt_hand import DealtHand, Outcome
from hw_mocks.devices.noise import Noise
from hw_mocks.devices.rig import STEP_S
from hw_mocks.people.motions import Landed
from hw_mocks.people.truth import Truth
from hw_mocks.pretend_table import PretendTable
from hw_mocks.recorded_hand import sit_down, wiring_for
from hw_mocks.timeline import Timeline
from hw_mocks.trace_files import CardMoves, Known, Line, LoadChanges, Presses, Trace, Waits, Wobbles

TAIL_S = 4.0  # after the last line
UNATTENDED_WAIT_S = 10.0  # the longest that a wait lasts with nobody at the screen
MISDEAL = "misdeal"


class TrueHand:
    """A trace's `truth` lines, as far as they have come."""

    def __init__(self, trace: Trace, catalogue: Catalogue) -> None:
        lines = [line.truth for line in trace.lines if isinstance(line, Known)]
        self.told = bool(lines)
        fields = trace.fields | {"actions": lines}
        if any(isinstance(chip, Decimal) and chip != int(chip) for chip in trace.chips):
            fields["_chip"] = min(trace.chips)  # so that the hand is counted in cents
        self._record = reader.read_record(fields, catalogue)
        self.setup = self._record.setup
        self.replay = Replay(start(self.setup), [])
        self.truth = Truth(self.replay.hand, (), ())
        self._first, self._known = 0, 0  # the lines of the deal that stands

    def learn(self, line: str) -> None:
        self._known += 1
        misdeals = self.truth.misdeals
        if line.strip().lower() == MISDEAL:
            self._first, misdeals = self._known, misdeals + 1
        actions = self._record.actions[self._first : self._known]
        self.replay = reader.replay(HandHistory(self.setup, actions))
        played = self.replay.played
        self.truth = Truth(self.truth.first, played, landed_in(played), misdeals)

    @property
    def refused_at(self) -> int:
        """Which `truth` line the rules would not have, from 1. 0 if there is none."""
        return self._first + self.replay.refused_at if self.replay.refused_at else 0


class TracePlayer:
    """Refuses a trace whose first line sets up no hand. `write` is given a timeline."""

    def __init__(
        self,
        trace: Trace,
        noise: Noise,
        seed: int,
        catalogue: Catalogue,
        write: Callable[[str], object] | None = None,
    ) -> None:
        self.true = TrueHand(trace, catalogue)
        self.clock = 0.0
        self.turned_up: dict[Card, float] = {}  # by the `truth` lines
        self._trace, self._noise, self._seed, self._catalogue = trace, noise, seed, catalogue
        self._timeline = Timeline(write, lambda: self.clock) if write else None
        self._laid_in_the_open: dict[Card, float] = {}

    def play(self) -> Outcome:
        trace, setup = self._trace, self.true.setup
        seats = max([len(setup.players), *map(_seat_number, trace.lines)])
        with PretendTable(
            wiring_for("full", seats, setup.game),
            noise=self._noise,
            seed=self._seed,
            chip_grams=trace.chip_grams,
            catalogue=self._catalogue,
        ) as table:
            begin = sit_down(table, setup, _chip_values(trace.chips, setup.stakes.currency))
            table.witness.clock = lambda: round(self.clock, 3)
            truth = (lambda: self.true.truth) if self.true.told else None
            hand = DealtHand(table, truth, self._timeline)
            table.rig.felt.new_hand()
            table.submit(begin)
            self._play_lines(table, hand)
            return hand.outcome(sum(isinstance(line, Presses) for line in trace.lines))

    def _play_lines(self, table: PretendTable, hand: DealtHand) -> None:
        lines = self._trace.lines
        for line in lines:
            self._run_until(line.at, hand)
            if isinstance(line, Waits):
                self._wait(line, hand)
            else:
                self._act(line, table, hand)
        last_at = lines[-1].at if lines else 0.0
        self._run_until(last_at + TAIL_S + STEP_S, hand)

    def _run_until(self, at: float, hand: DealtHand) -> None:
        """Take every step that comes before this time. The next one sees what happens at it."""
        while self.clock + STEP_S < at:
            self.clock += STEP_S
            hand.step()

    def _wait(self, line: Waits, hand: DealtHand) -> None:
        if line.wait == "payout":
            hand.end()
        waited = 0.0
        while self._holds_up(line, hand, waited):
            self.clock = max(self.clock, line.at)
            hand.step()
            waited += STEP_S

    def _holds_up(self, line: Waits, hand: DealtHand, waited: float) -> bool:
        hand.look()
        if not self.true.told:
            return waited < UNATTENDED_WAIT_S and (
                hand.asking if line.wait == "question" else not hand.paid
            )
        return hand.dealer_is_busy() if line.wait == "question" else hand.may_yet_pay()

    def _act(self, line: Line, table: PretendTable, hand: DealtHand) -> None:
        if self._timeline:
            facts = " ".join(f"{key}={value}" for key, value in asdict(line).items() if key != "at")
            self._timeline.note(f"    {facts} ({line.at})")
        match line:
            case CardMoves():
                table.lay(line.card, line.to)
                if line.to and line.to.startswith(("public", "board")):
                    self._laid_in_the_open[line.card[:2]] = line.at
            case LoadChanges():
                table.add_grams(line.pad, line.grams)
            case Wobbles():
                table.wobble(line.pad, line.wobble)
            case Presses():
                table.press(line.press)
            case Known():
                self._learn(line, hand)

    def _learn(self, line: Known, hand: DealtHand) -> None:
        """A card's `truth` line comes once it is in its place, so it was up from when it was last
        laid on the reader or the board. A deal that is called off may have no such lines at all.
        """
        misdeals = self.true.truth.misdeals
        self.true.learn(line.truth)
        truth, laid = self.true.truth, self._laid_in_the_open
        called_off = list(laid) if truth.misdeals > misdeals else []
        for card in (*called_off, *(each.card for each in truth.landed)):
            self.turned_up.setdefault(card, laid.get(card, line.at))
        if truth.hand.result:
            hand.end()


def landed_in(steps: Sequence[Played]) -> list[Landed]:
    """The cards that these steps made public. A trace does not say whether the reader beeped."""
    landed = []
    for step in steps:
        match step.event:
            case ev.Deal(seat=seat, cards=cards):
                faces = _faces(step, seat)[-len(cards) :]
                dealt = zip(cards, faces, strict=True)
                landed += [Landed(seat, card, "U") for card, face in dealt if face == "U"]
            case ev.TurnUp(seat=seat, card=card):
                landed.append(Landed(seat, card, "turn"))
            case ev.Show(seat=seat):
                before, after = step.before.seats[seat].cards, step.after.seats[seat].cards
                new = [card for card in after if card not in (*before, UNKNOWN)]
                landed += [Landed(seat, card, "show") for card in new]
    return landed


def _faces(deal: Played, seat: int | None) -> str:
    if seat is not None:
        return deal.after.seats[seat].faces
    face = "D" if deal.after.unturned > deal.before.unturned else "U"
    return face * deal.before.board_owed


def _seat_number(line: Line) -> int:
    """A card may stray to a seat at which nobody sits."""
    zone = getattr(line, "to", None) or getattr(line, "pad", None) or getattr(line, "press", "")
    return int(zone.partition("-")[2]) if zone.startswith(("seat-", "pad-")) else 0


def _chip_values(chips: Sequence[int | Decimal], currency: Currency) -> list[int]:
    return [minor(chip, currency) for chip in chips]

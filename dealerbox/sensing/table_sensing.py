"""The senses of a table with any mix of zones. What no zone covers is left to taps.

A zone is one place that a sensor watches: a seat's card reader or chip pad, the board, the muck
(where folded cards go), or the public reader (where a card is laid in order to show it).

The rules
    1. Sensing never changes the game. It proposes a command, which the table checks like a tap
       and may refuse.
    2. A card is named, or a pot paid, only on positive evidence. Silence, order and timing may
       suggest a check or a call. They never turn a card face up.
    3. When the evidence fits more than one move, it asks. Every other control still works while
       the question stands, so a wrong question never holds up the game.
    4. Nothing that leaves here depends on which card lies face down: no proposal, question,
       status or refusal. Only the card tracker knows such cards.
    5. There is no clock and no thread here. The caller says what time it is.

How it works
    Readings go in through `observe`. `Intake` turns them into `Evidence`: which tags lie where,
    how many chips are on each pad, and a queue of signs, each a thing that a person seems to have
    done (pushed chips, mucked, pressed a button, laid a card). Nothing is decided yet.

    The table then calls `propose`. It drops the signs that cannot matter, asks the engine what
    the hand is waiting for, and hands the evidence to the module for that kind of step:
    `betting_moves`, `dealt_cards`, `choice_moves`, `shown_cards` or `bank_moves`. The result is an
    `Inference`: a command, a question, or None to wait for more. Between hands, it looks only for
    the start of a new deal. The table carries out each command and asks again, so one late sign
    can catch up on several moves.

    Proposing a move does not use up its signs. That happens in `played`, which hears of every
    event, whether sensed or tapped (`used_evidence`). So chips that someone has already entered
    by a tap are not counted a second time. After an Undo, `rewound` sets aside what was sensed,
    so that the move is not simply made again.

    A question is held as a `SensorQuestion`, and put into words only when it changes. Most of its
    buttons are ordinary commands. The others are an `Answer`, which comes back to `answer` and
    adjusts the evidence. If the table refuses a proposal, a question takes its place.
"""

from msgspec.structs import replace

from dealerbox.engine import options
from dealerbox.evening import Evening
from dealerbox.games.format import DecideStep, PassStep, SetStep
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.events import Event
from dealerbox.hand.options import (
    Betting,
    Choosing,
    Dealing,
    Discarding,
    Options,
    Owed,
    Passing,
    Showing,
    Staking,
    Turning,
)
from dealerbox.hidden.card_tracker import BOARD, MUCK
from dealerbox.play.commands import Answer, NextHand, Play
from dealerbox.play.sensor_interface import Status
from dealerbox.present.controls.actions import Button, Menu
from dealerbox.present.controls.asking_senses import AskingSenses
from dealerbox.refusal import Refusal
from dealerbox.sensing import (
    bank_moves,
    betting_moves,
    choice_moves,
    dealt_cards,
    questions,
    shown_cards,
    up_cards,
)
from dealerbox.sensing.decks import Decks
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.intake import Intake
from dealerbox.sensing.questions import Inference, SensorQuestion
from dealerbox.sensing.signs import Sign
from dealerbox.sensing.used_evidence import spend
from dealerbox.sensing.zones import NEVER, Zones
from firmware_bridge.readings import Reading


class Sensing(AskingSenses):
    def __init__(self, zones: Zones, decks: Decks) -> None:
        self._seen = Evidence(zones, decks)
        self._intake = Intake(self._seen)
        self._ask: SensorQuestion | None = None
        self._menu: Menu | None = None
        self._asked: tuple[Hand, Options] | None = None
        self._refused: Play | None = None
        self._landing: tuple[int, ...] = ()

    def observe(self, reading: Reading, now: float) -> None:
        self._intake.observe(reading, now)

    def propose(self, evening: Evening, hand: Hand | None, now: float) -> Play | None:
        self._seen.use_colours(evening.colours)
        live = hand if evening.hand_live else None
        verdict = self._follow(live, now) if live else self._next_hand(evening)
        self._landing = dealt_cards.landing(self._seen, evening, live)
        if verdict is not None and verdict == self._refused:
            verdict = self._instead(live, verdict)
        if isinstance(verdict, SensorQuestion) and live:
            if verdict != self._ask:
                self._ask, self._menu = verdict, verdict.build(live, *verdict.about)
            return None
        self._ask = self._menu = None
        return None if isinstance(verdict, SensorQuestion) else verdict

    def question(self) -> Menu | None:
        return self._menu if self._ask and self._ask.urgent else None

    def shortcuts(self) -> tuple[Button, ...]:
        return self._menu.buttons[:1] if self._menu and not self.question() else ()

    def landing(self) -> tuple[int, ...]:
        return self._landing

    def beep_due(self) -> bool:
        due, self._seen.beep_due = self._seen.beep_due, False
        return due

    def answer(self, answer: Answer, hand: Hand | None, now: float) -> Play | None:
        seen = self._seen
        seen.active_at = now
        match answer.key:
            case "confirmed":
                seen.street_confirmed = True
            case "doubted":
                for trace in seen.tags.fresh:
                    trace.arrival.blurred = True
            case "card-stands" if hand:
                for trace in up_cards.doubted(seen, hand)[:1]:
                    del seen.released[trace]
            case "pot-stands":
                del seen.loose_chips[:1]
            case "dealt":
                seen.laid_for = "dealt"
            case "laid":
                seen.laid_for = answer.seat
            case _:
                seen.rewind(hand, now)
        self._ask = self._menu = None
        return None

    def refused(self, proposal: Play, now: float) -> None:
        self._refused = proposal

    def began(self, hand: Hand, now: float) -> None:
        self._seen.begin(hand, now)
        self._changed()

    def played(self, before: Hand, event: Event, after: Hand, now: float) -> None:
        spend(self._seen, before, event, after, now, asked=self.question() is not None)
        self._changed()

    def rewound(self, hand: Hand | None, now: float) -> None:
        self._seen.rewind(hand, now)
        self._changed()

    def watches(self, hand: Hand, owed: Owed) -> int:
        return dealt_cards.watched(self._seen, hand, owed)

    def can_show(self, hand: Hand, seat: int) -> bool:
        asked = self._options(hand)
        return isinstance(asked, Showing) and shown_cards.can_show(self._seen, hand, seat)

    def show(self, hand: Hand, seat: int) -> ev.Show:
        if not shown_cards.can_show(self._seen, hand, seat):
            raise Refusal(
                f"The box did not see all of {hand.name(seat)}'s cards: pick them by hand."
            )
        chair = self._seen.place(hand, seat)
        return ev.Show(seat, self._seen.tags.whole_hand(chair, hand.seats[seat].cards))

    def status(self) -> Status:
        places = {BOARD: "on the board", MUCK: "on the muck"}
        strangers = [
            f"{what} {places.get(place, f'at seat {place}')}"
            for place, what in self._seen.tags.strangers.items()
        ]
        status = self._seen.uptime.status(strangers)
        if status.ok and self._seen.zones.antennas and not self._seen.decks.decks:
            return replace(status, text="No deck is enrolled", ok=False)
        return status

    def _changed(self) -> None:
        self._ask = self._menu = self._refused = None
        self._landing = ()

    def _options(self, hand: Hand) -> Options:
        if self._asked is None or self._asked[0] is not hand:
            self._asked = hand, options(hand)
        return self._asked[1]

    def _follow(self, hand: Hand, now: float) -> Inference:
        seen, asked = self._seen, self._options(hand)
        if seen.signs:
            seen.signs.drop(*[sign for sign in seen.signs if self._is_noise(hand, sign)])
        if seen.loose_chips:
            return SensorQuestion(questions.loose_chips, (seen.loose_chips[0],))
        if doubt := up_cards.misread(seen, hand):
            return doubt
        if not any(sign.kind == "public" for sign in seen.signs):
            return self._step(hand, asked, now)
        laid = shown_cards.laid_cards(seen, hand, asked, now)
        if laid and not isinstance(laid, SensorQuestion):
            return laid
        step = self._step(hand, asked, now)
        dealt = isinstance(step, ev.Deal)  # a hand that is half shown does not hold up the deal
        return step if dealt or not laid else laid

    def _step(self, hand: Hand, asked: Options, now: float) -> Inference:
        seen = self._seen
        match asked:
            case Betting():
                return betting_moves.BettingInference(seen, hand, asked, now).verdict()
            case Dealing():
                return dealt_cards.DealInference(seen, hand, asked, now).verdict()
            case Discarding():
                return choice_moves.discarding(seen, hand, asked, now)
            case Passing():
                return choice_moves.passing(seen, hand, asked, now)
            case Staking():
                return bank_moves.stakes(seen, hand, asked, now)
            case Choosing() if isinstance(hand.task.step, DecideStep | SetStep):
                return bank_moves.decision(seen, hand, asked, now)
            case Choosing():
                return choice_moves.choosing(seen, hand, asked, now)
            case Turning():
                return shown_cards.turning(seen, hand, asked, now)
            case Showing():
                return shown_cards.showdown(seen, hand, asked, now)
        return None  # a kind of step that no sensor knows

    def _is_noise(self, hand: Hand, sign: Sign) -> bool:
        if sign.kind == "pass":
            return not any(isinstance(step, PassStep) for step in hand.game.steps)
        if sign.chair is None:
            return False
        seat = hand.seat_at(sign.chair)
        if sign.kind == "sweep" and seat is not None:
            pushed = self._seen.signs.first(sign.chair, "push")
            has_bet = hand.seats[seat].bet or (pushed and pushed.at < sign.at)
            return sign.at <= self._seen.mark or not has_bet
        if seat is None or hand.seats[seat].status != "in":
            return True
        if sign.kind == "muck":
            return sign.at < self._seen.discards_by.get(sign.chair, NEVER)
        if sign.kind != "push":
            return False
        undone = sign.after == sign.before is not None
        return undone or betting_moves.already_known(self._seen, hand, sign)

    def _next_hand(self, evening: Evening) -> Play | None:
        """Cards at two seats are a deal, of the same game as the last."""
        seen = self._seen
        seen.signs[:] = seen.signs[-len(seen.pads) - 8 :]
        if not seen.tags.fresh:
            self._refused = None
            return None
        seen.tags.drop_lifted()
        call = evening.must_call or next(iter(evening.recent_calls), None)
        places = {trace.place for trace in seen.tags.fresh if not trace.arrival.blurred}
        if call is None or evening.closed or evening.hands_left == 0 or BOARD in places:
            return None
        return NextHand(call) if len(places & evening.ready.keys()) > 1 else None

    def _instead(self, hand: Hand | None, refused: Inference) -> SensorQuestion | None:
        """The refusal itself is not repeated: it might name a card."""
        why = "What was read does not fit the hand."
        if isinstance(refused, ev.Deal):
            return SensorQuestion(questions.up_card, (refused.seat, why))
        about = ("What happened?", why, "what_happened")
        return SensorQuestion(questions.own_buttons, about) if hand else None

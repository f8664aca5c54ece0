"""The senses of a table with any mix of zones. What no zone covers is left to taps.

The rules
---------
1. Only a place says that a card is face up: the public reader, or the board's antennas. The order
   in which cards arrive may say whose a card is, and never which way up it lies.
2. A pot is paid only when it is reconciled. Silence and timing may suggest a check or a call. If
   the likely readings of a round differ about money or about who is in, a person is asked.
3. Sensing never changes the game. It proposes a command, which the table checks like a tap. Every
   other control still works while a question stands.
4. Nothing that leaves here depends on which card lies face down. Here a card is only a number.
5. There is no clock and no thread. The caller says what time it is, and every length of time that
   matters is in `timings`.

Theory of operation
-------------------
`intake` turns readings into *observations*: a card arrived or left, a pad came to rest, a button
was pressed, a zone was blind. They go into the hand's `log` and are never changed or used up.
`marks` remember where in the log each step of the hand began. Whenever anything is new, the
present step is worked out afresh from what came after its mark (`following`). The result is a
`Verdict`: moves to commit, moves to show as provisional, a question, or nothing yet. The table
commits and asks again, so the box can catch up on several steps that it was late for.

A deal (`dealing`, `board`). A down card is counted when it reaches its seat. An up-card is named if
it lay alone on the public reader and then reached a seat that is owed one. If no seat reads it, it
must have left the reader promptly, and it goes by the order of the deal (`deal_order`), but only
once there is exactly one for each seat. A street of the board is named once exactly its number of
cards is at rest there, and only if the readers are answering clearly. When play goes on without all
that, the cards are counted as unknown. They are named later if the doubt clears or a person says
that they are face up (`late_board`), or are picked by hand when they matter. A card that has been
where only the undealt rest of the deck goes is nobody's, and is never named (`stub`). One that
was given to a seat by order, and comes to rest at another, is taken back (`misplaced`).

A round of betting (`betting`). The chips, presses and mucks since the mark are its *signs*. The
search keeps each legal sequence of moves that could explain them, with a *surprise* that adds up
whatever it has to assume: a spoken call, a bet in parts, a glass on a pad. The least surprising
reading is shown as provisional. Moves that all readings share are committed. The round is over
when the next step is seen (`streets`) or the bets are swept. Every reading is then carried to its
end, and if those that deny the best one about some amount or some player have more than a small
chance between them, the box asks about that. The answer rules readings out, until they agree. The
best one must then account for every chip, bet and fold at each seat (`reconciling`), or the box
asks about what is left over. It also asks if the signs may have been cut into rounds at the wrong
places (`caution`), and then counts from the earliest round that could be affected (`placing`). A
step that only moves cards never uses up a bet (`late_bets`). A bet that nobody calls goes back
whatever its size, so nobody is asked for it.

The showdown (`showing`). A card is shown by being laid on the public reader (`laid_cards`), or by a
Show button for the cards that are surely a seat's own (`held_cards`). A hand that goes into the
muck by itself has been given up (`showdown_mucks`). The cards are not judged while the board's
antennas hold a card that nobody has accounted for.

Accidents (`new_deals`). Cards at two seats start a hand only after its forced bets, so a rabbit
hunt starts none. If the dealt cards all go and others come, the box asks about a misdeal.

After an Undo or a restart, the signs so far are set aside, so the move is not simply made again.
That stretch of the round counts as unwatched, and is asked about at its end.
"""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN, Card
from dealerbox.evening import Begin, Colour, Evening, next_call
from dealerbox.hand import Hand, deck
from dealerbox.hand import events as ev
from dealerbox.hand.events import Event
from dealerbox.hand.options import Owed
from dealerbox.hand.second_run import is_run_twice
from dealerbox.play.commands import Answer, NextHand, Play
from dealerbox.play.draft import enters_the_board
from dealerbox.play.sensor_interface import Provisional, Status
from dealerbox.present.controls.actions import Button, Menu
from dealerbox.present.controls.asking_senses import AskingSenses
from dealerbox.refusal import Refusal
from dealerbox.sensing import board, dealing, late_bets, marks, new_deals, questions, showing
from dealerbox.sensing.betting.asking import tap_this_round
from dealerbox.sensing.betting.placing import may_repeat_earlier_bets
from dealerbox.sensing.betting.search import Search
from dealerbox.sensing.decks import Decks
from dealerbox.sensing.evidence import Evidence, Said
from dealerbox.sensing.following import follow
from dealerbox.sensing.held_cards import held_cards
from dealerbox.sensing.intake import Intake
from dealerbox.sensing.log import Log
from dealerbox.sensing.marks import JUST_BEFORE, Marks
from dealerbox.sensing.observations import NEVER, Arrived, Laid
from dealerbox.sensing.ownership import Ownership
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.verdict import WAIT, Verdict
from dealerbox.sensing.zones import Zones
from firmware_bridge.readings import Reading

UNTIDY_HANDS = 4
MOST_BETWEEN_HANDS = 600  # observations; an hour of shuffling must not fill the memory


class Sensing(AskingSenses):
    def __init__(self, zones: Zones, decks: Decks) -> None:
        self._sensors, self._search = Intake(zones, decks), Search()
        self._log = Log()
        self._marks: Marks = ()  # empty between hands
        self._said: tuple[Said, ...] = ()
        self._chip_values: tuple[int, ...] = ()
        self._colours: tuple[Colour, ...] = ()
        self._taken_back: frozenset[Card] = frozenset()
        self._verdict = WAIT
        self._ownership: tuple[Ownership | None, int] = None, 0  # and the size of the log then
        self._thought: tuple[object, float] = (
            None,
            NEVER,
        )  # what the verdict was made from, and when
        self._showable: tuple[object, list[int]] = None, []  # what it was made from, and the seats
        self._now: float | None = None  # until the first reading
        self._paused_at: float | None = None  # by an Undo, until something new happens
        self._refused: Play | None = None
        self._deal_again: tuple[Begin, float] | None = None  # after a misdeal, and from when
        self._begin: Begin | None = None
        self._beep_due = False
        self._untidy_for = 0  # how many more hands, this one included, the table is taken as untidy
        self._undealt_cards_were_read = False  # in any hand since the box started

    # Readings in, verdicts out

    def observe(self, reading: Reading, now: float) -> None:
        if self._now is None and self._marks:  # the box has just started, in mid-hand
            self._marks = marks.resumed(self._marks[-1].latest_hand, now + TIMINGS.settle)
        self._now = now
        for observation in self._sensors.observe(reading, now):
            self._log.add(observation)
            self._beep_due = self._beep_due or isinstance(observation, Laid)
            if isinstance(observation, Arrived) and self._marks:
                self._choose_deck()

    def propose(self, evening: Evening, hand: Hand | None, now: float) -> Play | None:
        self._use_colours(evening)
        now = max(now, self._now or now)  # a command from the program itself comes with no time
        if not (hand and evening.live and self._marks):
            return self._between_hands(evening, now)
        self._begin = evening.live.begin
        if self._paused_at is not None and self._log.latest_at <= self._paused_at:
            return None
        self._paused_at = None
        made_from, made_at = self._thought
        lately = now - self._log.latest_at < TIMINGS.one_deal
        if made_from != self._state() or now - made_at >= TIMINGS.rethink * (1 if lately else 2):
            self._thought = self._state(), now
            self._decide(follow(self._seen(hand, now), self._search, self), hand)
        return self._verdict.commit

    def value_chips_as(self, values: Mapping[int, int]) -> None:
        self._sensors.value_chips_as(values)

    def provisional(self) -> Provisional:
        return Provisional(self._verdict.provisional, self._verdict.guessed)

    def question(self) -> Menu | None:
        return self._verdict.question

    def shortcuts(self) -> tuple[Button, ...]:
        return self._verdict.shortcuts

    def beep_due(self) -> bool:
        due, self._beep_due = self._beep_due, False
        return due

    def status(self) -> Status:
        status = self._sensors.uptime.status(self._sensors.strangers())
        if status.ok and self._sensors.zones.antennas and not self._sensors.decks.decks:
            return replace(status, text="No deck is enrolled", ok=False)
        return status

    # What people tell the screen

    def answer(self, answer: Answer, hand: Hand | None, now: float) -> Play | None:
        if not (hand and self._marks):
            return None
        if answer.key == "redeal" and self._begin:
            again_at = new_deals.dealt_again_at(self._seen(hand, now))
            self._deal_again = self._begin, now if again_at is None else again_at
            return ev.Void()
        self.heard([answer], now)
        return None

    def doubts(self, hand: Hand, command: Play) -> bool:
        if not (self._marks and hand.round and isinstance(command, ev.Raise)):
            return False
        by_hand = self._verdict.question == tap_this_round()
        return not by_hand and may_repeat_earlier_bets(self._seen(hand))

    def heard(self, said: Sequence[Answer | Event], now: float) -> None:
        self._said += tuple(Said(now, what, len(self._marks) - 1) for what in said)
        self._paused_at = None

    # What the table did

    def began(self, hand: Hand, now: float) -> None:
        if self._now is None:  # so that the first reading is not taken for a restart in mid-hand
            self._now = now
        since = new_deals.first_card_at(self._log, now)
        if self._deal_again:
            since, self._deal_again = self._deal_again[1], None
        self._log = self._log.starting_at(since)
        self._marks, self._said = marks.first_mark(hand, since - JUST_BEFORE), ()
        self._verdict, self._taken_back, self._paused_at = WAIT, frozenset(), None
        self._choose_deck()

    def played(self, before: Hand, event: Event, after: Hand, now: float, *, sensed: bool) -> None:
        if sensed and self._verdict.used.untidy:
            self._untidy_for = UNTIDY_HANDS
        if after.result:
            self._untidy_for = max(0, self._untidy_for - 1)
            if self._marks and self._seen(before, now).cards.undealt_cards_were_read:
                self._undealt_cards_were_read = True
            return self._end_hand()
        if not self._marks or self._marks[-1].latest_hand is not before:
            self._marks = marks.cut_back(self._marks, before) or marks.resumed(before, now)
        if not sensed and (enters_the_board(event) or isinstance(event, ev.Show)):
            self.heard([event], now)  # the cards are as that person says, whatever else lies there
        if not sensed and self._verdict.question == tap_this_round():
            # The signs made no sense, so some of them may be of the next round.
            self._marks = (
                *self._marks[:-1],
                replace(self._marks[-1], lost_until=now + JUST_BEFORE),
            )
        used = self._verdict.used if sensed else marks.used_by_a_tap(self._marks, self._log, now)
        if after.board_owed and not (before.board_owed or before.round):
            used = board.left_for_the_street(self._seen(before, now), used)
        if after.task is not before.task and not before.round:
            used = late_bets.left_for_the_next_round(self._seen(before, now), used)
        if sensed and isinstance(event, ev.Deal) and set(event.cards) != {UNKNOWN}:
            self._marks = marks.with_a_face_read(self._marks)
        self._marks = marks.advanced(self._marks, event, after, now, used)
        self._verdict = Verdict(used=self._verdict.used)
        self._paused_at = self._refused = None
        return None

    def refused(self, proposal: Play, now: float) -> None:
        self._refused, self._thought = proposal, (None, NEVER)
        self._deal_again = None

    def rewound(self, hand: Hand | None, now: float) -> None:
        if hand is None or hand.result:
            return self._end_hand()
        now = max(now, self._now or now)
        was = self._marks[-1].latest_hand if self._marks else hand
        # A second run that is told after the payout may be lying on the board already.
        second_run_due = not self._marks and is_run_twice(hand)
        self._taken_back = frozenset(deck.seen(was)) - frozenset(deck.seen(hand))
        self._marks = marks.cut_back(self._marks, hand) or marks.resumed(hand, now)
        step = len(self._marks) - 1
        answered = any(each.step >= step and isinstance(each.what, Answer) for each in self._said)
        self._said = tuple(each for each in self._said if each.step < step)
        *earlier, mark = self._marks
        # The first time, it was likely the answer that was wrong. After that it is the sensors.
        answered = answered and not mark.answer_undone
        if answered:
            self._marks = (*earlier, replace(mark, answer_undone=True))
        else:
            self._marks = (*earlier, replace(mark, lost_until=now))
        self._paused_at = None if answered or second_run_due else now
        self._verdict, self._refused, self._thought = WAIT, None, (None, NEVER)
        self._search.forget()
        return None

    # Cards, for the table's commands

    def watches(self, hand: Hand, owed: Owed) -> int:
        return dealing.watched(self._seen(hand), owed)

    def can_show(self, hand: Hand, seat: int) -> bool:
        if not self._marks or hand.agenda or seat not in hand.live():
            return False
        # This is asked for every frame, and changes only with the time or the evidence.
        asked_of = hand, self._now, self._state()
        if self._showable[0] != asked_of:
            seen = self._seen(hand)
            self._showable = asked_of, [n for n in hand.live() if held_cards(seen, n)]
        return seat in self._showable[1]

    def show(self, hand: Hand, seat: int) -> ev.Show:
        if not self.can_show(hand, seat):
            raise Refusal(f"No cards of {hand.name(seat)}'s lie at the seat: pick them by hand.")
        return showing.show_held(self._seen(hand), seat)

    def check_board(self, hand: Hand) -> None:
        if self._marks and board.strangers(self._seen(hand)):
            raise Refusal(
                "Another card lies on the board. Take it off, or say that the board is right."
            )

    # Working

    def _state(self) -> object:
        return len(self._log.observations), len(self._said), id(self._marks)

    def _seen(self, hand: Hand, now: float | None = None) -> Evidence:
        cards, size = self._ownership
        same = (
            cards and cards.hand is hand and cards.marks is self._marks and cards.log is self._log
        )
        if not (cards and same and size == len(self._log.observations)):
            cards = Ownership(hand, self._log, self._marks, self._sensors.tracker)
            self._ownership = cards, len(self._log.observations)
        return Evidence(
            hand=hand,
            now=(self._now or 0.0) if now is None else now,
            log=self._log,
            cards=cards,
            marks=self._marks,
            said=self._said,
            sensors=self._sensors,
            chip_values=self._chip_values,
            taken_back=self._taken_back,
            untidy=self._untidy_for > 0,
            undealt_cards_before=self._undealt_cards_were_read,
        )

    def _decide(self, verdict: Verdict, hand: Hand) -> None:
        if verdict.commit is not None and verdict.commit == self._refused:
            # The refusal itself is not repeated, since it might name a card.
            text = "What was read does not fit the hand."
            verdict = Verdict(question=questions.own_buttons(hand, "What happened?", text))
        if verdict != self._verdict:
            self._verdict = verdict

    def _between_hands(self, evening: Evening, now: float) -> Play | None:
        if self._deal_again:
            return self._deal_again[0]
        if len(self._log.observations) > MOST_BETWEEN_HANDS:
            self._log = Log(self._log.observations[-MOST_BETWEEN_HANDS // 2 :])
        call = next_call(evening)
        if call is None or evening.closed or evening.hands_left == 0:
            return None
        began = new_deals.deal_began(self._log, evening.ready, now)
        if began is None or NextHand(call) == self._refused:
            return None
        return NextHand(call) if new_deals.is_next_hand(self._log, self._sensors, began) else None

    def _end_hand(self) -> None:
        if not self._deal_again:
            self._log = Log()
            self._sensors.end_hand()
        self._marks, self._said, self._ownership = (), (), (None, 0)
        self._verdict, self._refused, self._search = WAIT, None, Search()

    def _use_colours(self, evening: Evening) -> None:
        if evening.colours is not self._colours:
            self._colours = evening.colours
            self._chip_values = tuple(sorted({colour.value for colour in evening.colours}))
            self._sensors.weigh_chips_as([colour.name for colour in evening.colours])

    def _choose_deck(self) -> None:
        """The first cards to be dealt to two different seats say which deck is in play."""
        by_chair = {p.chair: p.card for p in self._log.paths.values() if p.chair and p.lying}
        self._sensors.tracker.choose_deck(list(by_chair.values()))

"""The table commits each step to the journal before anything shows it.

It has no thread and no clock of its own: whoever runs it says what time it is.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from dealerbox import evening as evenings
from dealerbox.evening import Begin, End, Evening
from dealerbox.games.catalogue import Catalogue
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.announcement import Announcement
from dealerbox.hand.result import Result
from dealerbox.play.commands import (
    Answer,
    CallClock,
    ClockCommand,
    Command,
    NewEvening,
    Play,
    Request,
    Rewrite,
    Sender,
    Together,
    Undo,
    counts_steps_back,
    names_its_player,
)
from dealerbox.play.draft import Draft
from dealerbox.play.history import History
from dealerbox.play.moment import Moment
from dealerbox.play.sensor_interface import Provisional, Senses
from dealerbox.play.transition import Transition
from dealerbox.poker.betting import ACTIONS
from dealerbox.present.controls.asking_senses import asked_by
from dealerbox.present.controls.table_controls import controls
from dealerbox.present.frame import Frame
from dealerbox.present.notices import Notice, debts_notice, notice_after
from dealerbox.present.speech import speech_after, speech_for_undo
from dealerbox.present.view.model import View
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import Books, Entry, Journal, Step
from dealerbox.table.phone_steps import PhoneSteps, asks_the_same
from dealerbox.table.provisional import (
    effect_of_tap,
    is_restated,
    leads_the_provisional,
    provisional_view,
    with_provisional,
)
from dealerbox.tournament.events import AllTablesDone
from dealerbox.tournament.state import Period
from firmware_bridge.readings import Reading

if TYPE_CHECKING:
    from dealerbox.table.clock_keeper import ClockKeeper

MOST_PROPOSALS = 200  # in one go: far more than any hand can have waiting
CLOCK_IS_BACK = "The clock is paused where it stopped."


class Table:
    def __init__(
        self, journal: Journal, catalogue: Catalogue | None = None, senses: Senses | None = None
    ) -> None:
        self.journal = journal
        self.catalogue = catalogue or Catalogue()
        self.senses = senses or Senses()
        self.revision = 0
        self._history = History(*journal.resume())
        self._speech: list[Announcement] = []
        self._frame: Frame | None = None
        self._framed: tuple[object, ...] | None = None  # what that frame was made from
        self._shown = self._history.now  # in that frame: with the sensors' provisional moves made
        self._provisional = Provisional()
        self._notice = Notice(
            "The hand is back as it was. Check the pot and the turn." if self.live else ""
        )
        self._clock_notice: Notice | None = None  # it goes as soon as the clock is touched
        self._keeper: ClockKeeper | None = None  # of the latest tournament's clock
        self._now = 0.0
        self._phone_steps = PhoneSteps()
        self._follow_tournament(restarted=True)
        if not journal.evening:
            self._new_evening(None, same_players=False)
        elif self.evening.live and not self.hand:
            self._void_unplayable(self.evening.live.begin)
        self.senses.rewound(self.hand, 0.0)

    @property
    def evening(self) -> Evening:
        return self._history.now.evening

    @property
    def hand(self) -> Hand | None:
        """The live hand, or else the last one."""
        return self._history.now.hand

    @property
    def live(self) -> Hand | None:
        return self._history.now.live

    @property
    def frame(self) -> Frame:
        """The same object for as long as nothing has changed."""
        history, senses = self._history, self.senses
        notice = self._notice
        if self.journal.trouble:
            notice = Notice(self.journal.trouble)
        status, provisional = senses.status(), senses.provisional()
        clocks = (self._keeper.clock, self._keeper.called_until) if self._keeper else None
        if self._framed is None or (self.revision, provisional, clocks) != self._framed[:3]:
            self._shown = with_provisional(self._by_the_clock(), provisional)
        showable = self._showable()
        sensed = (status, asked_by(senses), showable)
        state = (self.revision, provisional, clocks, notice, sensed)
        if self._frame is None or state != self._framed:
            now, transitions = history.now, history.this_hand
            lines = [line.text for transition in transitions[-20:] for line in transition.lines]
            shown = replace(
                self._with_tournament(provisional_view(self._shown, provisional, lines)),
                revision=self.revision,
                notice=notice.text,
                sensors=status.text,
                sensors_ok=status.ok,
            )
            offered = controls(self._shown, history.undoable, senses, now.live)
            self._frame = Frame(
                shown,
                offered,
                self._shown.evening,
                now.hand,
                self.journal.evening,
                transitions,
                self._shown.hand,
                provisional.moves,
                showable,
                self._phone_steps.open_since(self.revision),
                self._phone_steps.made(self.revision),
                notice.news,
            )
            self._framed = state
        return self._frame

    @property
    def is_ticking(self) -> bool:
        """Whether a clock is running, so that `tick` must be called a few times a second."""
        return self._keeper is not None and self._keeper.is_ticking

    def tick(self, now: float) -> None:
        self._now = max(now, self._now)
        if self._keeper:
            self._keeper.tick(now)

    def warn(self, notice: str) -> None:
        """Show something that the host should know, until the next step. Nobody else sees it."""
        self._notice = Notice(for_host=notice)

    def speech(self) -> list[Announcement]:
        """What there is to say, since this was last called."""
        lines, self._speech = self._speech, []
        return [*self._keeper.speech(), *lines] if self._keeper else lines

    def receive(self, request: Request, now: float) -> bool:
        """Carry out a request, or raise a `Refusal` and change nothing.

        Returns False, and does nothing, if the table has moved on since the sender's view: the
        button that they pressed may be another player's by now.
        """
        if self._is_late(request):
            return False
        self.tick(now)
        revision, before = self.revision, self._history.now
        self._carry_out(request, now)
        if request.sender != "sensors" and self.live:
            self._follow_senses(now)  # an answer or a tap may settle what the sensors doubted
        if request.sender == "phone" and self.revision != revision:
            alongside = self.revision == revision + 1 and not isinstance(request.command, Undo)
            alongside = alongside and asks_the_same(before, self._history.now)
            self._phone_steps = self._phone_steps.after(
                revision, self.revision, alongside=alongside
            )
        return True

    def _is_late(self, request: Request) -> bool:
        if request.revision in (None, self.revision) or names_its_player(request.command):
            return False
        if counts_steps_back(request.command):
            return True
        assert request.revision is not None
        return not self._phone_steps.open_since(self.revision) <= request.revision < self.revision

    def _carry_out(self, request: Request, now: float) -> None:
        command = request.command
        if isinstance(command, ClockCommand):
            self._set_clock(command)
        elif isinstance(command, NewEvening):
            if (self.evening.guests or self.evening.tournament) and not self.evening.closed:
                raise Refusal("Settle up and close this evening first.")
            self._new_evening(self.evening, same_players=command.same_players)
            self.senses.rewound(None, now)
        elif isinstance(command, Undo):
            self._undo(now)
        elif isinstance(command, Rewrite):
            if command.drops > len(self._history.transitions):
                raise Refusal("That is too long ago to correct.")
            self._change(Entry(command.steps, command.drops, note=command.note), command.note)
            self._speech += command.speech
            self.senses.rewound(self.hand, now)
        elif isinstance(command, Answer):
            if play := self.senses.answer(command, self.hand, now):
                self._play(play, request.sender, now)
        elif self._is_for_the_senses_to_weigh(command, request.sender):
            self._play_on_provisional(command, request.sender, now)
        else:
            self._play(command, request.sender, now)

    def _is_for_the_senses_to_weigh(self, command: Play, sender: Sender) -> bool:
        if sender != "sensors" and self.senses.provisional().moves:
            return True
        # A player bets from a phone as it happens. Only a dealer enters bets after the event.
        hand = self.hand if self.live and sender == "touchscreen" else None
        return hand is not None and self.senses.doubts(hand, command)

    def submit(self, command: Command, now: float = 0.0) -> None:
        """A command from the program itself, for the table as it is now."""
        self.receive(Request(command, "program"), now)

    def sense(self, readings: Iterable[Reading], now: float) -> None:
        """Take in readings, and make each move that they make certain."""
        for reading in readings:
            self.senses.observe(reading, now)
        self._follow_senses(now)

    def _follow_senses(self, now: float) -> None:
        for _ in range(MOST_PROPOSALS):
            proposal = self.senses.propose(self._history.now.table, self.hand, now)
            if proposal is None:
                break
            try:
                self._play(proposal, "sensors", now)
            except Refusal:
                self.senses.refused(proposal, now)
                break
        if (provisional := self.senses.provisional()) != self._provisional:
            self._provisional = provisional
            self.revision += 1  # the buttons are now another player's

    def _play_on_provisional(self, command: Play, sender: Sender, now: float) -> None:
        """A tap on a hand that shows moves which are not committed. It vouches for none of them."""
        if isinstance(command, ev.Straddle | ev.PostIn):  # its chips were taken for a bet
            self._play(command, sender, now)
            return
        provisional = self.senses.provisional()
        shown = with_provisional(self._history.now, provisional)
        if isinstance(command, ACTIONS) and is_restated(command, shown, provisional):
            if (before_it := leads_the_provisional(command, provisional)) is None:
                self.senses.heard([command], now)
            else:  # the player's own word, with no guess before it, needs no weighing
                self._play(Together((*before_it, command)), sender, now)
            return
        draft = Draft(shown, self.catalogue, self.senses)
        draft.perform(command)
        moves = [event for event in draft.events if isinstance(event, ev.Move)]
        match effect_of_tap(self._history.now, shown, command, moves):
            case "evidence":
                self.senses.heard(moves, now)
            case "ends_round":
                self.senses.heard([Answer("round-over")], now)
                self._follow_senses(now)
                if self.senses.provisional().moves or asked_by(self.senses)[0]:
                    raise Refusal("First say how the betting went.")
                self._play(command, sender, now)
            case "follows_them":
                self._play(Together((*provisional.moves, command)), sender, now)
            case "stands_alone":
                self._play(command, sender, now)

    def _play(self, command: Play, sender: Sender, now: float) -> None:
        draft = Draft(self._history.now, self.catalogue, self.senses, self._period)
        draft.perform(command)
        if not draft.events:
            return
        draft.deal_unwatched()
        transition = draft.transition(sensed=sender == "sensors")
        if self._keeper:
            self._tell_the_clock(self._keeper, transition)
        self._commit(*self._history.extended(transition), notice_after(transition))
        self._speech += speech_after(transition)
        for before, event, after in transition.events():
            if isinstance(event, Begin) and after.hand:
                self.senses.began(after.hand, now)
            elif isinstance(event, ev.Move) and before.hand and after.hand:
                sensed = transition.step.sensed
                self.senses.played(before.hand, event, after.hand, now, sensed=sensed)

    def _undo(self, now: float) -> None:
        if self.senses.provisional().moves:
            self.senses.rewound(self.hand, now)
            self._notice = Notice("What was sensed is set aside. The dealer enters what happened.")
            return
        entry = self._history.undoable
        if entry is None:
            raise Refusal("There is nothing to undo.")
        note = notice = f"Undone: {entry.note or entry.steps[-1].label}."
        events = [event for step in entry.steps for event in step.events]
        if any(isinstance(event, ev.Show | ev.TurnUp) for event in events):
            notice += " What was shown is no secret now."
        undone = self._history.transitions
        self._change(Entry(undo=True, note=note), notice)
        self._speech.append(speech_for_undo(note, [*undone, *self._history.transitions]))
        self.senses.rewound(self.hand, now)

    def _change(self, entry: Entry, notice: str = "") -> None:
        """Commit an entry whose steps have not been applied yet."""
        self._commit(entry, self._history.changed(entry), Notice(notice))

    def _commit(self, entry: Entry, transitions: list[Transition], notice: Notice) -> None:
        self.journal.append(entry, self._history.books(transitions))
        self._history.commit(entry, transitions)
        self.revision += 1
        self._notice = notice
        self._follow_tournament()

    @property
    def _period(self) -> Period | None:
        return self._keeper.clock.period if self._keeper and self._keeper.clock else None

    def _by_the_clock(self) -> Moment:
        """The present moment at the clock's level, which the books hear of with the next step."""
        draft = Draft(self._history.now, self.catalogue, self.senses, self._period)
        draft.catch_up_with_the_clock()
        return draft.moment

    def _follow_tournament(self, *, restarted: bool = False) -> None:
        tournament = self.evening.running_tournament
        if tournament and (self._keeper is None or self._keeper.seed != tournament.seed):
            from dealerbox.table.clock_keeper import ClockKeeper  # not on the way to a cash game

            self._keeper = ClockKeeper(tournament, self.journal.path)
            self._keeper.tick(self._now)
        if self._keeper:
            self._keeper.follow(tournament)
        if restarted and self._period:
            self._notice = Notice(f"{self._notice.news} {CLOCK_IS_BACK}".strip())
            self._clock_notice = self._notice
        self.senses.value_chips_as(evenings.chip_values(self.evening))

    def _tell_the_clock(self, keeper: "ClockKeeper", transition: Transition) -> None:
        events = transition.step.events
        if any(isinstance(event, AllTablesDone) for event in events):
            keeper.charge_for_a_hand()
        if keeper.called_until and any(isinstance(event, ev.Move) for event in events):
            keeper.obey(CallClock(on=False))  # the slow player has acted

    def _set_clock(self, command: ClockCommand) -> None:
        if self._keeper is None:
            raise Refusal("No tournament is being played.")
        self._keeper.obey(command)
        if self._notice is self._clock_notice:
            self._notice = Notice()

    def _with_tournament(self, view: View) -> View:
        evening, keeper = self._shown.evening, self._keeper
        if evening.tournament is None:
            return view
        from dealerbox.present.view.clock_view import with_tournament

        if keeper and evening.running_tournament:
            return with_tournament(view, evening, keeper.clock, keeper.called_until)
        return with_tournament(view, evening, None, None)

    def _new_evening(self, previous: Evening | None, *, same_players: bool) -> None:
        opening = Entry((Step("The evening begins", evenings.opening(previous)),))
        history = History((), Books())
        books = history.seal(opening)
        self.journal.begin_evening()
        self.journal.append(opening, books)
        self._history, self._notice = history, Notice()
        self.revision += 1
        if previous and same_players:
            self._change(Entry((Step("The same players", evenings.same_again(previous)),)))
        self._notice = debts_notice(self.evening)

    def _void_unplayable(self, begin: Begin) -> None:
        """The hand in play was begun under another release, whose rules these are not."""
        nothing = (0,) * len(begin.setup.players)
        void = End(Result(nothing, nothing, carry=begin.setup.carried, void=True))
        entry = Entry((Step("The hand is void", (void,)),))
        self.journal.append(entry, self._history.seal(entry))
        self._notice = Notice(
            "The hand in play cannot be resumed, so it is void. Give every bet back."
        )

    def _showable(self) -> tuple[int, ...]:
        """Whose hands the sensors could show. It changes the controls without any step."""
        hand = self._shown.live
        if hand is None or hand.agenda:
            return ()
        return tuple(seat for seat in hand.live() if self.senses.can_show(hand, seat))

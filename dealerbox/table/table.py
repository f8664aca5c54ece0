"""The table commits each step to the journal before anything shows it.

It has no thread and no clock of its own: whoever runs it says what time it is.
"""

from collections.abc import Iterable
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from dealerbox import evening as evenings
from dealerbox.cards import RANK_NAMES, RANK_OF
from dealerbox.evening import Begin, End, Evening
from dealerbox.games.catalogue import Catalogue
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.announcement import Announcement
from dealerbox.hand.result import Result
from dealerbox.play.commands import Answer, Command, NewEvening, Play, Rewrite, Undo
from dealerbox.play.draft import Draft
from dealerbox.play.history import History, Transition
from dealerbox.play.sensor_interface import Senses
from dealerbox.present.controls.actions import Controls
from dealerbox.present.controls.table_controls import controls
from dealerbox.present.view.model import View
from dealerbox.present.view.table_view import prompt_of, view
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import Books, Entry, Journal, Step
from firmware_bridge.readings import Reading

BLINK_S = 0.3
MOST_PROPOSALS = 200  # in one go: far more than any hand can have waiting


class Frame(Struct, frozen=True):
    """All that a screen needs. Only `view` may leave the box: the hand holds secret choices."""

    view: View
    controls: Controls
    evening: Evening
    hand: Hand | None
    evening_number: int
    transitions: tuple[Transition, ...]  # the latest hand, step by step


class Table:
    def __init__(
        self, journal: Journal, catalogue: Catalogue | None = None, senses: Senses | None = None
    ) -> None:
        self.journal, self.catalogue, self.senses = (
            journal,
            catalogue or Catalogue(),
            senses or Senses(),
        )
        self.revision = 0
        self._history = History(*journal.resume())
        self._speech: list[Announcement] = []
        self._frame: Frame | None = None
        self._framed: object = None
        self._last_tap: tuple[object, float] = (None, -BLINK_S)
        self._notice = "The hand is back as it was. Check the pot and the turn." * bool(self.live)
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
        notice = self.journal.trouble or self._notice
        status, landing = senses.status(), senses.landing()
        sensed = (status, senses.question(), senses.shortcuts(), self._showable(), landing)
        state = (self.revision, notice, sensed)
        if self._frame is None or state != self._framed:
            now, transitions = history.now, history.this_hand
            lines = [line.text for transition in transitions[-20:] for line in transition.lines]
            shown = replace(
                view(now.evening, now.hand, lines, landing),
                revision=self.revision,
                notice=notice,
                sensors=status.text,
                sensors_ok=status.ok,
            )
            offered = controls(now, transitions, history.undoable, self.catalogue, senses)
            self._frame = Frame(
                shown, offered, now.evening, now.hand, self.journal.evening, transitions
            )
            self._framed = state
        return self._frame

    def warn(self, notice: str) -> None:
        """Show something that the host should know, until the next step."""
        self._notice = notice

    def speech(self) -> list[Announcement]:
        """What there is to say, since this was last called."""
        lines, self._speech = self._speech, []
        return lines

    def tap(self, command: Command, revision: int, now: float) -> bool:
        """A command from a screen. Returns False if it was dropped as late or as a double tap."""
        last, at = self._last_tap
        blink = 0 <= now - at < BLINK_S
        if isinstance(command, evenings.EveningEvent):
            dropped = blink and command == last  # it names its player, so it is never late
        else:
            dropped = blink or revision != self.revision  # the button may be another's by now
        if dropped:
            return False
        self.submit(command, now)
        self._last_tap = (command, now)
        return True

    def submit(self, command: Command, now: float = 0.0) -> None:
        """Carry out a command, or raise a `Refusal` and change nothing."""
        if isinstance(command, NewEvening):
            if self.evening.guests and not self.evening.closed:
                raise Refusal("Settle up and close this evening first.")
            self._new_evening(self.evening, same_players=command.same_players)
            self.senses.rewound(None, now)
        elif isinstance(command, Undo):
            self._undo(now)
        elif isinstance(command, Rewrite):
            if command.drops > len(self._history.transitions):
                raise Refusal("That is too long ago to correct.")
            self._commit(Entry(command.steps, command.drops, note=command.note), command.note)
            self.senses.rewound(self.hand, now)
        elif isinstance(command, Answer):
            if play := self.senses.answer(command, self.hand, now):
                self._play(play, now)
        else:
            self._play(command, now)

    def sense(self, readings: Iterable[Reading], now: float) -> None:
        """Take in readings, and make each move that they make certain."""
        for reading in readings:
            self.senses.observe(reading, now)
        for _ in range(MOST_PROPOSALS):
            proposal = self.senses.propose(self.evening, self.hand, now)
            if proposal is None:
                return
            try:
                self._play(proposal, now, sensed=True)
            except Refusal:
                self.senses.refused(proposal, now)
                return

    def _play(self, command: Play, now: float, *, sensed: bool = False) -> None:
        draft = Draft(self._history.now, self.catalogue, self.senses)
        draft.perform(command)
        if not draft.events:
            return
        draft.deal_unwatched()
        step = replace(draft.step(), sensed=sensed)
        transition = self._commit(Entry((step,)))[-1]
        self._speech += [line for line in transition.lines if line.spoken] + _whose_turn(self.live)
        self._notice = _entered_late(transition) or _new_notes(transition)
        for (before, moment), event in zip(pairwise(draft.trail), step.events, strict=True):
            if isinstance(event, Begin) and moment.hand:
                self.senses.began(moment.hand, now)
            elif isinstance(event, ev.Move) and before.hand and moment.hand:
                self.senses.played(before.hand, event, moment.hand, now)

    def _undo(self, now: float) -> None:
        entry = self._history.undoable
        if entry is None:
            raise Refusal("There is nothing to undo.")
        note = f"Undone: {entry.note or entry.steps[-1].label}."
        shown = any(isinstance(e, ev.Show | ev.TurnUp) for step in entry.steps for e in step.events)
        self._commit(
            Entry(undo=True, note=note), note + " What was shown is no secret now." * shown
        )
        self._speech.append(Announcement(note))
        self.senses.rewound(self.hand, now)

    def _commit(self, entry: Entry, notice: str = "") -> list[Transition]:
        outcome = self._history.outcome(entry)
        self.journal.append(entry, self._history.books(outcome))
        self._history.add(entry, outcome)
        self.revision += 1
        self._notice = notice
        return outcome

    def _new_evening(self, previous: Evening | None, *, same_players: bool) -> None:
        opening = Entry((Step("The evening begins", evenings.opening(previous)),))
        history = History((), Books())
        books = history.seal(opening)
        self.journal.begin_evening()
        self.journal.append(opening, books)
        self._history, self._notice = history, ""
        self.revision += 1
        if previous and same_players:
            self._commit(Entry((Step("The same players", evenings.same_again(previous)),)))

    def _void_unplayable(self, begin: Begin) -> None:
        """The hand in play was begun under another release, whose rules these are not."""
        nothing = (0,) * len(begin.setup.players)
        void = End(Result(nothing, nothing, carry=begin.setup.carried, void=True))
        entry = Entry((Step("The hand is void", (void,)),))
        self.journal.append(entry, self._history.seal(entry))
        self._notice = "The hand in play cannot be resumed, so it is void. Give every bet back."

    def _showable(self) -> tuple[bool, ...]:
        hand = self.live
        return tuple(self.senses.can_show(hand, n) for n in hand.live()) if hand else ()


def _new_notes(transition: Transition) -> str:
    before, hand = transition.before.live, transition.after.hand
    if hand is None or (before is None and not transition.after.live):
        return ""
    to_do = [line.text for line in transition.lines if line.to_do and not hand.result]
    return " ".join([*hand.notes[len(before.notes) if before else 0 :], *to_do])


def _entered_late(transition: Transition) -> str:
    """A card sets off its payment or its extra card only as it is dealt."""
    hand = transition.before.live
    for event in transition.step.events:
        if hand and isinstance(event, ev.Identify) and event.seat is not None:
            rank, was = event.card[0], hand.seats[event.seat].cards[event.place]
            if event.card in RANK_OF and was[0] != rank and any(t.up == rank for t in hand.game.on):
                card = f"{hand.name(event.seat)}'s {RANK_NAMES[rank]}"
                return f"{card} came too late to be played. Undo to its deal, and enter it there."
    return ""


def _whose_turn(hand: Hand | None) -> list[Announcement]:
    prompt = prompt_of(hand) if hand else ""
    return [Announcement(prompt)] * bool(prompt)

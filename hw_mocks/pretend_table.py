"""A table with pretend devices and a pretend clock, for testing a table, a driver or a game.

What is done to its felt reaches the box as bytes, through the emulators and the real drivers, and
the box runs on the same `StepLoop` as a live table. Time passes only in `wait`.
"""

from collections.abc import Callable, Sequence
from typing import Self, TypeAlias, Unpack

from msgspec.structs import replace

from dealerbox import evening as evenings
from dealerbox.cards import JOKER, UNKNOWN, Card, parse_cards
from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.stakes import Stakes
from dealerbox.hand import Hand
from dealerbox.hand.announcement import Announcement
from dealerbox.play.commands import Command, NextHand, Request
from dealerbox.play.sensor_interface import Senses
from dealerbox.present.controls.actions import AskAmount, AskCards, AskSeats, Controls, Menu
from dealerbox.present.view.model import View
from dealerbox.refusal import Refusal
from dealerbox.sensing.decks import JOKER_SLOTS, USUAL_CHIP_GRAMS, Decks
from dealerbox.sensing.table_sensing import Sensing
from dealerbox.sensing.zones import Zones
from dealerbox.table.step_loop import StepLoop
from dealerbox.table.table import Table
from dealerbox.words import listed
from firmware_bridge.readings import Button
from firmware_bridge.wiring import Wiring
from hw_mocks.decks import two_decks
from hw_mocks.devices import rig as rigs
from hw_mocks.devices.noise import Noise, profile
from hw_mocks.devices.rig import STEP_S, PretendRig
from hw_mocks.people import props
from hw_mocks.people.taps import Taps, Touchscreen, Which, describe
from hw_mocks.witness import Witness, WitnessedJournal

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")
WARM_UP_S = 2.0  # for the devices to answer, and the pads to find their zero

# For a menu, a button's id. For the keypad, an amount. For the picker, cards. Or else seats.
Answer: TypeAlias = str | int | Sequence[int]


class PretendTable:
    """Zones and devices have the names that table.toml gives them. A mistake is a `Refusal`."""

    def __init__(
        self,
        layout: str | Wiring = "full",
        seats: int = 6,
        *,
        noise: str | Noise = "none",
        seed: int = 0,
        chip_grams: float = USUAL_CHIP_GRAMS,
        decks: Decks | None = None,
        catalogue: Catalogue | None = None,
        terminals: bool = False,
    ) -> None:
        wiring = rigs.layout(layout, seats) if isinstance(layout, str) else layout
        noise = profile(noise) if isinstance(noise, str) else noise
        rig = self.rig = PretendRig(wiring, noise, seed, terminals=terminals, stepped=True)
        self.now = 0.0
        self.decks = decks or replace(two_decks(), chip_grams={"chips": chip_grams})
        self.spoken: list[str] = []  # since the players sat down
        self.last_finished: Hand | None = None  # of the hands that another step has followed
        self.witness = Witness(lambda: self.now)
        zones = Zones(rig.antennas, rig.scales, rig.buttons, rig.switches)
        self._senses = Sensing(zones, self.decks) if wiring != Wiring() else Senses()
        self.loop = StepLoop(self._new_table(catalogue), rig)
        self.loop.on_frame.append(self.witness.see)
        self.loop.on_speech += [self.witness.hear, self._hear]
        self.on_new_table: list[Callable[[Table], None]] = [self.loop.change_table]
        self.wait(WARM_UP_S)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.rig.close()
        self.table.journal.close()

    # Setting up

    def seat(
        self, stacks: Sequence[int], *, chips: Sequence[int] = (1,), stakes: Stakes | None = None
    ) -> None:
        """Begin an evening. Ann is at seat-1, Ben at seat-2 and so on, and the last one deals."""
        if not 0 < len(stacks) <= len(NAMES):
            raise Refusal(f"Give 1 to {len(NAMES)} stacks, one for each player.")
        arrivals = [evenings.Arrive(NAMES[n], n + 1, stack) for n, stack in enumerate(stacks)]
        dealer = evenings.SetDealer(arrivals[-1].name)
        self.open_evening([evenings.SetStakes(stakes or Stakes()), *arrivals, dealer], chips)

    def open_evening(self, events: Sequence[evenings.EveningEvent], chips: Sequence[int]) -> None:
        """Begin an evening with these events, on the same devices, and forget any earlier one."""
        if self.table.evening.guests:
            self.table.journal.close()
            table = self._new_table(self.table.catalogue)
            for listener in self.on_new_table:
                listener(table)
        self.spoken.clear()
        for event in (*events, evenings.SetColours(props.colours(sorted(set(chips))))):
            self.submit(event)

    def call(self, game: str | GameCall) -> None:
        """Begin a hand of a game, by its key in the catalogue."""
        self.submit(NextHand(GameCall(game=game) if isinstance(game, str) else game))

    def submit(self, command: Command) -> None:
        """Send the table a command, as its touchscreen would."""
        if refusal := self.loop.receive(Request(command, "touchscreen"), self.now):
            raise Refusal(refusal)

    # On the felt

    def lay(self, cards: str, zone: str | None, *, deck: str | None = None) -> None:
        """Move cards, such as "As Kd", to a zone or, with None, off every antenna."""
        uids = self._uids(cards, deck)
        if zone is None:
            self.rig.felt.lift(*uids)
        else:
            self.rig.felt.place(_one_of(zone, self.rig.antennas, "antenna"), *uids)

    def add_grams(self, pad: str, grams: float) -> None:
        """Put so much more on a pad or, below zero, take it off."""
        self.rig.felt.add_grams(_one_of(pad, self.rig.scales, "pad"), grams)

    def wobble(self, pad: str, grams: float) -> None:
        """Press on a pad, unsteadily, with about so many grams, until this is called with 0."""
        self.rig.felt.rest_hand(_one_of(pad, self.rig.scales, "pad"), grams)

    def press(self, zone: str, button: Button = "call") -> None:
        buttons = self.rig.buttons[_one_of(zone, list(self.rig.buttons), "seat with buttons")]
        _one_of(button, buttons, f"button at {zone}")
        self.rig.felt.press(zone, button)

    def unplug(self, device: str) -> None:
        self.rig.felt.unplug(_one_of(device, list(self.rig.wires), "device"))

    def plug(self, device: str) -> None:
        self.rig.felt.mend(_one_of(device, list(self.rig.wires), "device"))

    def wait(self, seconds: float) -> None:
        """Let time pass, in steps of a quarter of a second."""
        for _ in range(round(seconds / STEP_S)):
            self.now += STEP_S
            self.loop.step(self.now)

    # At the screen

    def tap(self, id: str, *answers: Answer, **which: Unpack[Which]) -> None:
        """Press the button of this id, a question's first, and answer whatever it opens."""
        screen = self.screen
        taps = screen.answer(id, **which) or screen.tap(id, **which)
        if not taps:
            question = self.controls.question
            buttons = [*(question.buttons if question else ()), *screen.buttons()]
            offered = ", ".join(describe(button) for button in buttons if button.action)
            raise Refusal(f"No button is {id!r}{f' with {which}' if which else ''}: {offered}.")
        self._finish(taps, answers)

    def tap_seat(self, seat: int, *answers: Answer) -> None:
        """Tap a player's place on the screen. Seats count from 0, as a button's `seat` does."""
        if not (taps := self.screen.tap_seat(seat)):
            raise Refusal(f"A tap on seat {seat} does nothing now.")
        self._finish(taps, answers)

    @property
    def view(self) -> View:
        return self.table.frame.view

    @property
    def controls(self) -> Controls:
        return self.table.frame.controls

    @property
    def named(self) -> dict[Card, float]:
        """Each card that a view, a control, a spoken line or the journal has held, and when."""
        return self.witness.named

    @property
    def beeps(self) -> int:
        return self.rig.felt.beeps

    @property
    def table(self) -> Table:
        return self.loop.table

    @property
    def screen(self) -> Touchscreen:
        return Touchscreen(self.table.frame, self.table.catalogue)

    def _new_table(self, catalogue: Catalogue | None) -> Table:
        return Table(WitnessedJournal(self._read, lambda: self.now), catalogue, self._senses)

    def _read(self, row: object) -> None:
        """A row is written before its step is taken, so the table is still as it was."""
        self.witness.read(row)
        if self.now and (hand := self.table.hand) and hand.result:  # there is no table at first
            self.last_finished = hand

    def _hear(self, lines: Sequence[Announcement]) -> None:
        self.spoken += [line.text for line in lines]

    def _uids(self, cards: str, deck: str | None) -> list[str]:
        decks = self.decks.decks
        tags = decks[_one_of(deck or next(iter(decks), ""), list(decks), "deck")]
        slots: list[str] = []
        for word in cards.split():
            slots += [word] if word in JOKER_SLOTS else parse_cards(word)
        slots = [JOKER_SLOTS[0] if slot == JOKER else slot for slot in slots]
        if missing := [slot for slot in slots if slot not in tags and slot != UNKNOWN]:
            raise Refusal(f"That deck has no tag for {listed(missing)}.")
        return [tags[slot] for slot in slots if slot != UNKNOWN]

    def _finish(self, taps: Taps, answers: Sequence[Answer]) -> None:
        for answer in answers:
            answered = _answered(taps, answer)
            if not answered:
                raise Refusal(f"{answer!r} is no answer to {_opened(taps)}.")
            taps = answered
        if taps.command is None:
            raise Refusal(f"That tap opens {_opened(taps)}, which needs an answer.")
        self.submit(taps.command)


def _answered(taps: Taps, answer: Answer) -> Taps:
    if isinstance(answer, int):
        return taps.type(answer)
    if not isinstance(answer, str):
        return taps.tick(answer)
    if isinstance(taps.action, AskCards):
        return taps.pick(parse_cards(answer))
    # Several buttons of a menu may share an id, so a button may be given as it is described.
    buttons = taps.action.buttons if isinstance(taps.action, Menu) else ()
    id, *facts = answer.split() or [""]
    return taps.among([b for b in buttons if set(facts) <= set(describe(b).split())], id, {})


def _opened(taps: Taps) -> str:
    match taps.action:
        case Menu(title=title, buttons=buttons):
            return f"the menu {title!r} ({', '.join(map(describe, buttons)) or 'no buttons'})"
        case AskAmount(title=title, least=least, most=most):
            return f"the keypad {title!r} ({least} to {most})"
        case AskCards(title=title, holders=holders):
            return f"the card picker {title!r} (for {len(holders)})"
        case AskSeats(title=title):
            return f"the list of players {title!r}"
    return "a button that asks nothing" if taps.command else "another page"


def _one_of(name: str, names: Sequence[str], what: str) -> str:
    if name not in names:
        raise Refusal(
            f"This table has no {what} called {name!r}: it has {listed(names) or 'none'}."
        )
    return name

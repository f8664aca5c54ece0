"""Pretend people who act one hand's script out on the felt, with whatever habits they are given.

They know nothing of the box but its beep, and that the dealer is busy at the screen. Whoever runs
them goes through `post`, `play` and `linger`, letting each `Wait` pass and calling `advance` as
time does. `clear` takes everything off the table.

The etiquette that they keep, habits aside:

- A card dealt or turned face up lies on the public reader until the beep, or for about a second,
  on its way to its place. So does each card that is shown.
- The board goes straight onto its antennas, if the table has them and its cards' places do not
  matter. Otherwise it too goes by way of the reader.
- A bet lies on its pad until the sweep, and folds and discards go to the muck.
- With several colours of chip, a check or a call comes with a press of the button. With one
  colour, the buttons are only for standing pat and for secret choices.
"""

from collections.abc import Mapping, Sequence
from random import Random

from dealerbox.cards import Card
from dealerbox.engine import options
from dealerbox.games.format import OfferStep
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Dealing, Passing, Showing
from dealerbox.hand.state import Task
from dealerbox.phh.reader import Played
from firmware_bridge.readings import Button
from hw_mocks.devices.rig import PretendRig
from hw_mocks.people import props
from hw_mocks.people.cards import Cards
from hw_mocks.people.chips import Chips
from hw_mocks.people.clutter import Clutter
from hw_mocks.people.dealing import Deals
from hw_mocks.people.devices import BUTTONS_TO_CHOOSE
from hw_mocks.people.habits import Habits
from hw_mocks.people.motions import Acts, Scene, Wait
from hw_mocks.people.pack import Pack
from hw_mocks.people.script import Script

LONG_THINK_S = (10.0, 45.0)
QUICK_CHECK_S = (0.2, 0.4)
CHIPS_TO_BUTTON_S = (0.2, 0.8)
PRESSES_FIRST = 0.2  # the share of calls in which the button comes before the chips
FOLDED_ALREADY_S = (0.2, 1.0)  # for the turn to pass a player who folded early
MOST_TURNS_EARLY = 2


class Players:
    def __init__(
        self,
        rig: PretendRig,
        script: Script,
        deck: Mapping[str, str],
        chips: Sequence[int],
        dice: Random,
        habits: Habits,
    ) -> None:
        self.script = script
        self.done = 0  # how many of the script's steps the people at the table know of
        self.presses = 0
        # One throw for the whole hand, so that what happens in it leaves the next hand alone.
        dice = Random(dice.getrandbits(64))
        chairs = [player.chair for player in script.setup.players]
        scene = self._scene = Scene(rig, chairs, dice, habits)
        self._habits, self._buttons = habits, rig.buttons
        self._pack, self._cards = Pack(script, deck, dice), Cards(scene)
        self._deals = Deals(scene, self._cards, self._pack, script.setup.game)
        self._chips = Chips(scene, chips)
        self._clutter = Clutter(scene, self._chips)
        self.landed = self._cards.landed
        self.face_up = self._cards.face_up  # when each card was first there for all to see
        self._presses_calls = not scene.happens(habits.nobody_presses) and len(chips) > 1
        self._blinds: list[int] = []
        self._task: Task | None = None  # the step of the game in which the last move was made
        self._folded_early: set[int] = set()
        self._put_off: list[int] = []  # seats that will show once all their cards are dealt

    @property
    def misdeals(self) -> int:
        """How often the cards have been called off, to be dealt again."""
        return self._deals.misdeals

    @property
    def bets_off_the_pads(self) -> int:
        """How many were thrown into the pot, or were all-ins for which no chips moved."""
        return self._chips.off_the_pads

    @property
    def face_down_on_board(self) -> bool:
        there = {uid for zone in self._scene.boards for uid in self._scene.felt.tags(zone)}
        return bool(there) and any(not t.up for t in self._pack.cards if t.uid in there)

    def held(self, seat: int) -> tuple[Card, ...]:
        return tuple(tagged.card for tagged in self._cards.held[seat])

    def reads(self, seat: int | None) -> bool:
        """Whether there is an antenna under a seat's cards or, for None, under the board."""
        scene = self._scene
        return (scene.boards[0] if seat is None else scene.seats[seat]) in scene.antennas

    def advance(self, now: float) -> None:
        """Make the motions that go on in the background, as far as this time."""
        self._scene.advance(now)

    def post(self) -> Acts:
        """The antes go in and are swept up; the blinds stay on their pads."""
        first = self.script.steps[0].before if self.script.steps else self.script.hand
        yield from self._clutter.before_the_hand()
        for number, seat in enumerate(first.seats):
            if seat.ante + seat.dead:
                yield from self._chips.post(number, seat.ante + seat.dead, blind=False)
        yield from self._sweep()
        self._blinds = [number for number, seat in enumerate(first.seats) if seat.bet]
        for number in self._blinds:
            yield from self._chips.post(number, first.seats[number].bet, blind=True)

    def play(self) -> Acts:
        while (step := self.script.step(self.done)) or self._paused():
            if step is None:
                yield Wait(0.1)
            elif isinstance(step.actual, ev.Deal):
                yield from self._deal(step)
            else:
                yield from self._move(step)
                self.done += 1
                yield from self._tidy_up(step)
        yield from self._show_put_off()

    def linger(self) -> Acts:
        """What people do once the hand is over, before the pot is pushed."""
        scene, steps = self._scene, self.script.steps
        if not (steps and self.script.hand.result):
            return
        yield from self._sweep()
        if isinstance(steps[-1].actual, ev.Fold) and scene.happens(self._habits.hunts_rabbits):
            yield scene.wait(self._habits.dealer_s)
            yield from self._deals.hunt_rabbits(steps[-1].before)

    def clear(self) -> None:
        felt = self._scene.felt
        self._scene.stop()
        felt.lift(*[tagged.uid for tagged in self._pack.cards])
        for pad in self._scene.pads:
            felt.set_grams(pad, 0.0)
            felt.lift_hand(pad)

    def _paused(self) -> bool:
        return self.script.may_pause and not self.script.hand.result

    # A player's move

    def _move(self, step: Played) -> Acts:
        scene, habits, event = self._scene, self._habits, step.actual
        seat = getattr(event, "seat", None)
        if isinstance(options(step.before), Showing):
            yield from self._show_put_off()
        if step.before.task is not self._task:
            self._task = step.before.task
            self._clutter.during_a_street()
        yield from self._chips.wait_for(seat)
        checks = isinstance(event, ev.Call) and not props.cost(self.script, self.done)
        if seat in self._folded_early and isinstance(event, ev.Fold):
            yield scene.pause(FOLDED_ALREADY_S)
        elif checks and scene.happens(habits.checks_quickly):
            yield scene.pause(QUICK_CHECK_S)
        else:
            yield from self._think(step, seat)
            yield from self._act(step)

    def _think(self, step: Played, seat: int | None) -> Acts:
        scene, habits = self._scene, self._habits
        if isinstance(step.actual, ev.Show | ev.TurnUp):
            yield scene.pause(habits.think_s, for_dealer=True)
            return
        if seat is not None and scene.happens(habits.peeks_again):
            self._cards.look_again(seat)
        seconds = scene.between(
            LONG_THINK_S if scene.happens(habits.thinks_long) else habits.think_s
        )
        if (folder := self._next_to_fold(step)) is not None and scene.happens(habits.folds_early):
            yield Wait(seconds / 2, between_actions=True)
            self._folded_early.add(folder)
            self._cards.fold(folder)
            seconds /= 2
        yield Wait(seconds, between_actions=True)

    def _next_to_fold(self, step: Played) -> int | None:
        """A player who will fold in a turn or two, with no move of their own before then."""
        if not (self._habits.folds_early and step.before.round):
            return None
        moved = {getattr(step.actual, "seat", None), *self._folded_early}
        for turns in range(1, MOST_TURNS_EARLY + 1):
            # The script is asked for no step beyond this round, where a person may yet sit in.
            if step.after.task is not step.before.task:
                break
            if (following := self.script.step(self.done + turns)) is None:
                break
            step = following
            if isinstance(step.actual, ev.Fold) and step.actual.seat not in moved:
                return step.actual.seat
            moved.add(getattr(step.actual, "seat", None))
        return None

    def _act(self, step: Played) -> Acts:
        event, asked = step.actual, options(step.before)
        match event:
            case ev.Call() | ev.BringIn() | ev.Raise():
                yield from self._bet(step.before, event)
            case ev.Discard() if event.cards:
                self._cards.discard(event.seat, event.cards)
            case ev.Discard():
                self._press(event.seat, "call")
            case ev.Pass() if isinstance(asked, Passing):
                yield from self._cards.pass_round(asked.pairs, event.cards)
            case ev.Stake():
                self._chips.stake(event.seat, [event.amount] * step.before.game.spots)
                self._chips.stake(event.seat, [event.side])
            case ev.Choose() if isinstance(step.before.task.step, OfferStep):
                yield from self._take_an_offer(step, event.seat)
            case ev.Choose():
                yield from self._choose(event)
            case ev.TurnUp():
                yield from self._cards.turn(event.seat, event.card)
            case ev.Show():
                yield from self._show(step.before, event.seat)
            case ev.Fold() | ev.Muck():
                self._cards.fold(event.seat)

    def _bet(self, hand: Hand, event: ev.Call | ev.BringIn | ev.Raise) -> Acts:
        scene, seat, amount = self._scene, event.seat, props.cost(self.script, self.done)
        calls = not isinstance(event, ev.Raise)
        presses = calls and self._presses_calls
        if presses and amount and scene.happens(PRESSES_FIRST):
            self._press(seat, "call")
            yield scene.wait(CHIPS_TO_BUTTON_S)
            presses = False
        if amount:
            all_in = amount == hand.seats[seat].stack
            on_the_pad = yield from self._chips.bet(seat, amount, calls=calls, all_in=all_in)
            presses = presses and on_the_pad
            if presses:
                yield scene.wait(CHIPS_TO_BUTTON_S)
        if presses:
            self._press(seat, "call")

    def _choose(self, event: ev.Choose) -> Acts:
        seat, cost = event.seat, props.cost(self.script, self.done)
        match event.choice:
            case "pay" | "raise" if cost:
                yield from self._chips.push(seat, cost)
            case "pull":
                self._chips.take_back_a_stake(seat)
            case "ride" | "set" if self._presses_calls:
                self._press(seat, "call")
            case choice if choice in BUTTONS_TO_CHOOSE:
                self._press(seat, *BUTTONS_TO_CHOOSE[choice])

    def _take_an_offer(self, step: Played, seat: int) -> Acts:
        """The price goes on the pad, and a face-up card that is swapped goes to the muck."""
        if cost := props.cost(self.script, self.done):
            yield from self._chips.push(seat, cost)
        for card in step.after.swapped_out[len(step.before.swapped_out) :]:
            self._cards.discard(seat, [card])

    def _press(self, seat: int, *buttons: Button) -> None:
        zone = self._scene.seats[seat]
        forgets = self._scene.happens(self._habits.forgets_button)
        if not forgets and set(buttons) <= set(self._buttons.get(zone, ())):
            for button in buttons:
                self.presses += 1
                self._scene.felt.press(zone, button)

    def _show(self, hand: Hand, seat: int) -> Acts:
        coming = any(getattr(task.step, "faces", "") for task in (hand.task, *hand.agenda))
        if coming and not self.reads(seat):
            self._put_off.append(seat)  # at a single reader, only whole hands are laid
            for tagged in self._cards.held[seat]:
                self._cards.expose(tagged)
        else:
            yield from self._cards.show(seat)

    def _show_put_off(self) -> Acts:
        seats, self._put_off = self._put_off, []
        for seat in seats if not self.script.hand.agenda else ():
            yield self._scene.pause(self._habits.dealer_s, for_dealer=True)
            yield from self._cards.show(seat)

    # The dealer's work

    def _tidy_up(self, step: Played) -> Acts:
        """Whoever is out lets go of their cards, as at guts, and a round's bets are swept up."""
        hand = step.after
        for number, seat in enumerate(hand.seats):
            if seat.status != "in":
                self._cards.fold(number)
        if hand.task is step.before.task or hand.result:
            return
        if not hand.game.banked:  # bets against the bank stay on the pads until the end
            folded = [seat for seat in self._blinds if hand.seats[seat].status != "in"]
            yield from self._sweep(
                missing=[seat for seat in folded if self._scene.happens(self._habits.leaves_blind)]
            )

    def _sweep(self, missing: Sequence[int] = ()) -> Acts:
        if self._chips.on_the_pads or self._cards.lying_about:
            yield from self._chips.wait_for_all()
            yield self._scene.pause(self._habits.dealer_s)
            self._cards.gather()
            yield from self._chips.sweep(missing)

    def _deal(self, first: Played) -> Acts:
        yield self._scene.pause(self._habits.dealer_s, for_dealer=True)
        street = self._street(first)
        if self.done == 0 and self._scene.happens(self._habits.misdeals):
            yield from self._deals.misdeal(street)
        yield from self._deals.street(street)
        self.done += len(street)

    def _street(self, step: Played) -> list[Played]:
        """This step of the script, and those that finish its deal."""
        steps = [step]
        while step.after.task is step.before.task and isinstance(options(step.after), Dealing):
            following = self.script.step(self.done + len(steps))
            if not (following and isinstance(following.actual, ev.Deal)):
                break
            steps.append(step := following)
        return steps

"""Pretend hands that act a script out on the felt. They know nothing of the box but its beep.

Cards land 0.3 to 1 s apart, and actions come 1 to 8 s apart. With one colour of chip nobody
presses a button to check or call; with several, everybody does.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

from msgspec import Struct

from dealerbox.bank.seats import stake_of
from dealerbox.cards import UNKNOWN, Card
from dealerbox.engine import options
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting, Dealing, Passing, Showing
from dealerbox.phh.reader import Played
from firmware_bridge.readings import Button
from hw_mocks.devices.rig import PretendRig
from hw_mocks.people import props
from hw_mocks.people.motions import Acts, Cards, Chips, Wait
from hw_mocks.people.script import Script

RESTS_A_HAND, LEAVES_CARDS = 0.05, 0.02  # chances of a bad habit, used only under noise


class Pace(Struct, frozen=True):
    card_s: tuple[float, float] = (0.3, 1.0)
    action_s: tuple[float, float] = (1.0, 8.0)
    dealer_s: tuple[float, float] = (1.0, 3.0)  # before a sweep, and before a street


class Players:
    def __init__(
        self,
        rig: PretendRig,
        script: Script,
        deck: Mapping[str, str],
        chips: Sequence[int],
        dice: Random,
        pace: Pace,
    ) -> None:
        self.script = script
        self.done = 0  # steps that have been acted out
        self.unsensed: set[int] = set()  # steps that nothing at this table could sense
        self.silent: set[int] = set()  # checks made with no button
        self.presses = 0
        self.has_pads, self.has_reader = bool(rig.scales), "public" in rig.antennas
        self.dealing_began = False
        self.later: list[tuple[float, Callable[[], None]]] = []
        self._rig, self._felt, self._dice, self._pace = rig, rig.felt, dice, pace
        self._clean = not rig.felt.noise.miss
        self._chairs = [player.chair for player in script.setup.players]
        self._chips = Chips(rig, self._chairs, chips, dice)
        self._cards = Cards(rig, self._chairs, deck, dice)
        self.landed, self.held, self.reads = self._cards.landed, self._cards.held, self._cards.reads
        self._put_off: list[int] = []  # seats that will show once all their cards are dealt
        self._bets_stay_on_pads = script.setup.game.banked  # in poker, each round's go to the pot

    def post(self) -> Acts:
        """The antes go in and are swept up; the blinds stay on their pads."""
        first = self.script.steps[0].before if self.script.steps else self.script.hand
        for blinds in (False, True):
            put = [seat.bet if blinds else seat.ante + seat.dead for seat in first.seats]
            for seat, amount in enumerate(put):
                if amount and self._chips.weighed(seat):
                    self._chips.add(seat, props.handful(amount, self._chips.values, self._dice)[1])
                    yield Wait(self._dice.uniform(0.1, 0.4))
            if any(put) and not blinds:
                yield from self._sweep()
            yield self._pause(self._pace.dealer_s)

    def play(self) -> Acts:
        while (step := self.script.step(self.done)) or self._paused():
            if step is None:
                yield Wait(0.1)
            elif isinstance(step.actual, ev.Deal):
                yield from self._deal(step)
            else:
                yield from self._think(step)
                yield from self._act(step)
                self.done += 1
                if self._time_to_sweep(step) and any(map(self._felt.grams, self._rig.scales)):
                    yield from self._sweep()
        yield from self._show_put_off()

    def clear(self) -> None:
        for zone in self._rig.antennas:
            self._felt.clear(zone)
        for pad in self._rig.scales:
            self._felt.set_grams(pad, 0.0)
            self._felt.lift_hand(pad)

    def _paused(self) -> bool:
        return self.script.may_pause and not self.script.hand.result

    def _pause(self, span: tuple[float, float], *, for_dealer: bool = False) -> Wait:
        return Wait(self._dice.uniform(*span), True, for_dealer)

    def _think(self, step: Played) -> Acts:
        if isinstance(options(step.before), Showing):
            yield from self._show_put_off()
        if not self._clean and self._rig.scales and self._dice.random() < RESTS_A_HAND:
            pad = self._chips.pad(self._dice.choice(step.before.live()))
            start = self._dice.uniform(0.0, 4.0)
            self._after(start, partial(self._felt.rest_hand, pad, self._dice.uniform(100, 600)))
            self._after(start + self._dice.uniform(1.0, 3.0), partial(self._felt.lift_hand, pad))
        dealers = isinstance(step.actual, ev.Show | ev.TurnUp)
        yield self._pause(self._pace.action_s, for_dealer=dealers)

    def _act(self, step: Played) -> Acts:
        event, asked = step.actual, options(step.before)
        if isinstance(asked, Betting) and asked.may_name_opener:
            self.unsensed.add(self.done)
        match event:
            case ev.Call() | ev.BringIn() | ev.Raise():
                yield from self._bet(event.seat, calls=not isinstance(event, ev.Raise))
            case ev.Fold() if isinstance(asked, Betting) and asked.to_call and self._leaves_cards():
                pass
            case ev.Fold() | ev.Muck():
                self._muck(event.seat, self.held(event.seat))
            case ev.Discard() if event.cards:
                self._muck(event.seat, event.cards)
            case ev.Discard():
                self._press_or_tap(event.seat, "call")
            case ev.Pass() if isinstance(asked, Passing):
                yield from self._pass(event, asked)
            case ev.Stake() | ev.Choose(choice="raise" | "pull" | "ride" | "set"):
                yield from self._against_the_bank(step.before, event)
            case ev.Choose():
                yield from self._choose(event)
            case ev.TurnUp():
                yield from self._cards.turn(event.seat, event.card)
            case ev.Show():
                yield from self._show(step.before, event.seat)
            case _:
                self.unsensed.add(self.done)

    # Chips

    def _bet(self, seat: int, *, calls: bool) -> Acts:
        amount, dice = props.cost(self.script, self.done), self._dice
        presses = calls and len(self._chips.values) > 1 and self._has_button(seat, "call")
        if not self._chips.weighed(seat):
            self.unsensed.add(self.done)
            return
        if not (amount or presses):
            # The box infers a silent check from the next card dealt, so only if there are cards.
            (self.silent if self.landed else self.unsensed).add(self.done)
        press_first = presses and (not amount or dice.random() < 0.3)
        if press_first:
            self._press(seat, "call")
        if amount:
            pause = dice.uniform(0.2, 0.8)
            yield Wait(pause if press_first else 0.0)
            yield from self._chips.push(seat, amount)
        if presses and not press_first:
            yield Wait(dice.uniform(0.2, 0.8))
            self._press(seat, "call")

    def _against_the_bank(self, hand: Hand, event: ev.Stake | ev.Choose) -> Acts:
        """Each bet is a pile of its own, and stays on the pad."""
        chips, seat = self._chips, event.seat
        if not chips.weighed(seat):
            self.unsensed.add(self.done)
        elif isinstance(event, ev.Stake):
            chips.add(seat, hand.game.spots * chips.pile(event.amount) + chips.pile(event.side))
        elif event.choice == "raise":
            yield from chips.push(seat, props.cost(self.script, self.done))
        elif event.choice == "pull":
            chips.take_back(seat, chips.pile(stake_of(hand, seat).amount))
        else:
            self.silent.add(self.done)

    def _time_to_sweep(self, step: Played) -> bool:
        if step.after.result:
            return True
        return step.after.task is not step.before.task and not self._bets_stay_on_pads

    def _sweep(self) -> Acts:
        yield self._pause(self._pace.dealer_s)
        yield from self._chips.sweep()

    # Buttons

    def _has_button(self, seat: int, button: Button) -> bool:
        return button in self._rig.buttons.get(f"seat-{self._chairs[seat]}", ())

    def _press(self, seat: int, button: Button) -> None:
        self.presses += 1
        self._felt.press(f"seat-{self._chairs[seat]}", button)

    def _press_or_tap(self, seat: int, *buttons: Button) -> None:
        if not (buttons and all(self._has_button(seat, button) for button in buttons)):
            self.unsensed.add(self.done)
            return
        for button in buttons:
            self._press(seat, button)

    def _choose(self, event: ev.Choose) -> Acts:
        if event.choice == "pay" and self._chips.weighed(event.seat):
            yield from self._chips.push(event.seat, props.cost(self.script, self.done))
        elif event.choice == "fold":
            self._muck(event.seat, self.held(event.seat))
        else:
            self._press_or_tap(event.seat, *_BUTTONS.get(event.choice, ()))

    # Cards

    def _after(self, seconds: float, act: Callable[[], None]) -> None:
        self.later.append((self._felt.now + seconds, act))

    def _leaves_cards(self) -> bool:
        return (
            not self._clean and "muck" in self._rig.antennas and self._dice.random() < LEAVES_CARDS
        )

    def _muck(self, seat: int, cards: Sequence[Card]) -> None:
        uids = self._cards.muck(seat, cards)
        if not (uids and "muck" in self._rig.antennas and self.reads(seat)):
            self.unsensed.add(self.done)

        def gather() -> None:
            self._felt.lift(*[uid for uid in uids if uid in self._felt.tags("muck")])

        self._after(self._dice.uniform(1.5, 2.5), gather)

    def _pass(self, event: ev.Pass, asked: Passing) -> Acts:
        yield from self._cards.pass_round(asked.pairs, event.cards)
        if not self.reads(asked.pairs[0][0]):
            self.unsensed.add(self.done)

    def _deal(self, first: Played) -> Acts:
        """A street goes round one card at a time, whatever order the record lists it in."""
        yield self._pause(self._pace.dealer_s, for_dealer=True)
        self.dealing_began = True
        street = self._street(first)
        for number, (seat, card, face) in enumerate(_in_dealing_order(street)):
            pause = self._dice.uniform(*self._pace.card_s)
            yield Wait(pause if number else 0.0)
            yield from self._cards.deal(first.before, seat, card, face)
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

    def _show(self, hand: Hand, seat: int) -> Acts:
        coming = any(getattr(task.step, "faces", "") for task in (hand.task, *hand.agenda))
        if coming and not self.reads(seat):
            self._put_off.append(seat)  # at a single reader, only whole hands are laid
        else:
            yield from self._cards.show(seat)

    def _show_put_off(self) -> Acts:
        seats, self._put_off = self._put_off, []
        for seat in seats if not self.script.hand.agenda else ():
            yield self._pause(self._pace.dealer_s, for_dealer=True)
            yield from self._show(self.script.hand, seat)


def _in_dealing_order(street: Sequence[Played]) -> list[tuple[int | None, Card, str]]:
    """Each card's seat and face. After a draw, a seat gets all of its cards at once."""
    cards: list[tuple[tuple[int, int], int | None, Card, str]] = []
    for step in street:
        assert isinstance(step.actual, ev.Deal) and isinstance(step.event, ev.Deal)
        seat, hand = step.actual.seat, step.before
        order = 0 if seat is None else hand.deal_place(seat)
        drew = seat is not None and hand.seats[seat].drew
        for card, public in zip(step.actual.cards, step.event.cards, strict=True):
            lap = len([each for each in cards if each[1] == seat])
            turn = (order, lap) if drew else (lap, order)
            cards.append((turn, seat, card, "D" if public == UNKNOWN else "U"))
    return [each[1:] for each in sorted(cards, key=lambda each: each[0])]


_BUTTONS: dict[str, tuple[Button, ...]] = {
    "high": ("high",),
    "low": ("low",),
    "both": ("high", "low"),
    "in": ("call",),
    "out": ("fold",),
}

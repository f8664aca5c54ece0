"""Pretend hands that act a script out on the felt. They know nothing of the box but its beep.

Cards land 0.3 to 1 s apart, and actions come 1 to 8 s apart. With one colour of chip nobody
presses a button to check or call; with several, everybody does.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from msgspec import Struct

from dealerbox.banked.seats import stake_of
from dealerbox.cards import JOKER, UNKNOWN, Card
from dealerbox.hand import Hand, options
from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting, Dealing, Passing, Showing
from dealerbox.phh.reader import Played
from dealerbox.sensing.dealing import order_tells
from dealerbox.sensing.decks import JOKER_SLOTS
from firmware_bridge.readings import Button
from hw_mocks import props
from hw_mocks.rig import PretendRig
from hw_mocks.script import Script

BEEP_WAIT_S = 2.0
SEVERAL_MOTIONS, RESTS_A_HAND, LEAVES_CARDS = 0.2, 0.05, 0.02  # the last two only under noise


class Pace(Struct, frozen=True):
    card_s: tuple[float, float] = (0.3, 1.0)
    action_s: tuple[float, float] = (1.0, 8.0)
    dealer_s: tuple[float, float] = (1.0, 3.0)  # before a sweep, and before a street


class Wait(NamedTuple):
    seconds: float
    between_actions: bool = False  # then people also wait while the dealer answers a question
    for_dealer: bool = False  # the dealer's next job waits for the taps that they have to make


class Landed(NamedTuple):
    """A card that the dealer has dealt, or seen turned or shown."""

    seat: int | None
    card: Card
    how: str  # a face of a deal, "D" or "U"; or "turn" or "show"
    beeped: bool | None = None  # None if it did not go over the public reader


Acts = Iterator[Wait]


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
        self.landed: list[Landed] = []
        self.unsensed: set[int] = set()  # steps that nothing at this table could sense
        self.silent: set[int] = set()  # checks made with no button
        self.presses = 0
        self.has_pads, self.has_reader = bool(rig.scales), "public" in rig.antennas
        self.dealing_began = False
        self.later: list[tuple[float, Callable[[], None]]] = []
        self._rig, self._felt, self._deck, self._chips = rig, rig.felt, deck, chips
        self._dice, self._pace = dice, pace
        self._clean = not rig.felt.noise.miss
        self._chairs = [player.chair for player in script.setup.players]
        self._held: dict[int | None, list[tuple[Card, str]]] = {}
        self._put_off: list[int] = []

    def held(self, seat: int) -> tuple[Card, ...]:
        return tuple(card for card, _ in self._held.get(seat, ()))

    def reads(self, seat: int | None) -> bool:
        return self._zone(seat) in self._rig.antennas

    def post(self) -> Acts:
        """The antes go in and are swept up; the blinds stay on their pads."""
        first = self.script.steps[0].before if self.script.steps else self.script.hand
        for blinds in (False, True):
            put = [seat.bet if blinds else seat.ante + seat.dead for seat in first.seats]
            for seat, amount in enumerate(put):
                if amount and self._pad(seat) in self._rig.scales:
                    self._add(seat, props.handful(amount, self._chips, self._dice)[1])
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
                ended = step.after.task is not step.before.task and not step.after.game.banked
                ended = ended or bool(step.after.result)
                if ended and any(map(self._felt.grams, self._rig.scales)):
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
            pad = self._pad(self._dice.choice(step.before.live()))
            start = self._dice.uniform(0.0, 4.0)
            self._after(start, partial(self._felt.rest_hand, pad, self._dice.uniform(100, 600)))
            self._after(start + self._dice.uniform(1.0, 3.0), partial(self._felt.lift_hand, pad))
        dealers = isinstance(step.actual, ev.Show | ev.Turn)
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
            case ev.Turn():
                yield from self._lay(event.seat, event.card, "turn")
                yield Wait(0.0, for_dealer=True)
            case ev.Show():
                yield from self._show(step.before, event.seat)
            case _:
                self.unsensed.add(self.done)

    # Chips

    def _pad(self, seat: int) -> str:
        return f"pad-{self._chairs[seat]}"

    def _add(self, seat: int, count: int) -> float:
        grams = props.grams(count, self._dice, alike=self._clean)
        self._felt.add_grams(self._pad(seat), grams)
        return grams

    def _bet(self, seat: int, *, calls: bool) -> Acts:
        amount, dice = props.cost(self.script, self.done), self._dice
        presses = calls and len(self._chips) > 1 and self._has_button(seat, "call")
        if self._pad(seat) not in self._rig.scales:
            self.unsensed.add(self.done)
            return
        if not (amount or presses):  # with no cards, no later street would ever imply a check
            (self.silent if self._held else self.unsensed).add(self.done)
        press_first = presses and (not amount or dice.random() < 0.3)
        if press_first:
            self._press(seat, "call")
        if amount:
            yield Wait(dice.uniform(0.2, 0.8) * press_first)
            yield from self._push(seat, amount)
        if presses and not press_first:
            yield Wait(dice.uniform(0.2, 0.8))
            self._press(seat, "call")

    def _push(self, seat: int, amount: int) -> Acts:
        dice, pad = self._dice, self._pad(seat)
        first, final = props.handful(amount, self._chips, dice)
        motions = min(first, dice.randint(2, 3)) if dice.random() < SEVERAL_MOTIONS else 1
        put = 0.0
        for motion in range(motions):
            yield Wait(dice.uniform(0.3, 1.2) * bool(motion))
            put += self._add(seat, (first + motion) // motions)
        if final != first:
            yield Wait(dice.uniform(0.5, 1.2))
            self._felt.add_grams(pad, -put)
            self._add(seat, final)
        self._felt.lift_hand(pad)

    def _against_the_bank(self, hand: Hand, event: ev.Stake | ev.Choose) -> Acts:
        """Each bet is a pile of its own, and stays on the pad."""

        def pile(amount: int) -> int:
            return sum((props.make_up(amount, self._chips) or {}).values())

        if self._pad(event.seat) not in self._rig.scales:
            self.unsensed.add(self.done)
        elif isinstance(event, ev.Stake):
            self._add(event.seat, hand.game.spots * pile(event.amount) + pile(event.side))
        elif event.choice == "raise":
            yield from self._push(event.seat, props.cost(self.script, self.done))
        elif event.choice == "pull":
            count = pile(stake_of(hand, event.seat).amount)
            grams = props.grams(count, self._dice, alike=self._clean)
            self._felt.add_grams(self._pad(event.seat), -grams)
        else:
            self.silent.add(self.done)

    def _sweep(self) -> Acts:
        yield self._pause(self._pace.dealer_s)
        for pad in filter(self._felt.grams, self._rig.scales):
            self._felt.lift_hand(pad)
            self._felt.set_grams(pad, 0.0)
            yield Wait(self._dice.uniform(0.1, 0.3))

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
        if event.choice == "pay" and self._pad(event.seat) in self._rig.scales:
            yield from self._push(event.seat, props.cost(self.script, self.done))
        elif event.choice == "fold":
            self._muck(event.seat, self.held(event.seat))
        else:
            self._press_or_tap(event.seat, *_BUTTONS.get(event.choice, ()))

    # Cards

    def _zone(self, seat: int | None) -> str:
        if seat is not None:
            return f"seat-{self._chairs[seat]}"
        boards = [zone for zone in self._rig.antennas if zone.startswith("board")] or ["board"]
        return min(boards, key=lambda zone: len(self._felt.tags(zone)) // 2)

    def _after(self, seconds: float, deed: Callable[[], None]) -> None:
        self.later.append((self._felt.now + seconds, deed))

    def _leaves_cards(self) -> bool:
        return (
            not self._clean and "muck" in self._rig.antennas and self._dice.random() < LEAVES_CARDS
        )

    def _take(self, seat: int | None, cards: Sequence[Card]) -> list[tuple[Card, str]]:
        held = self._held.setdefault(seat, [])
        return [held.pop([each for each, _ in held].index(card)) for card in cards]

    def _muck(self, seat: int, cards: Sequence[Card]) -> None:
        uids = [uid for _, uid in self._take(seat, cards)]
        if not (uids and {"muck", self._zone(seat)} <= set(self._rig.antennas)):
            self.unsensed.add(self.done)
        self._felt.place("muck", *uids)

        def gather() -> None:
            self._felt.lift(*[uid for uid in uids if uid in self._felt.tags("muck")])

        self._after(self._dice.uniform(1.5, 2.5), gather)

    def _pass(self, event: ev.Pass, asked: Passing) -> Acts:
        given = {giver: self._take(giver, event.cards[giver]) for giver, _ in asked.pairs}
        for giver, taker in asked.pairs:
            self._held[taker] += given[giver]
            self._felt.place(self._zone(taker), *[uid for _, uid in given[giver]])
            yield Wait(self._dice.uniform(0.1, 0.4))
        if self._zone(asked.pairs[0][0]) not in self._rig.antennas:
            self.unsensed.add(self.done)

    def _deal(self, first: Played) -> Acts:
        """A street goes round one card at a time, whatever order the record lists it in."""
        yield self._pause(self._pace.dealer_s, for_dealer=True)
        self.dealing_began = True
        cards: list[tuple[int, int, int | None, Card, str]] = []
        count, step = 0, first
        while True:
            assert isinstance(step.actual, ev.Deal) and isinstance(step.event, ev.Deal)
            seat, hand, count = step.actual.seat, step.before, count + 1
            had = sum(each[2] == seat for each in cards)
            for lap, (card, public) in enumerate(
                zip(step.actual.cards, step.event.cards, strict=True), had
            ):
                order = 0 if seat is None else hand.deal_place(seat)
                turn = (
                    (order, lap)
                    if hand.seats[seat or 0].drew and seat is not None
                    else (lap, order)
                )
                cards.append((*turn, seat, card, "D" if public == UNKNOWN else "U"))
            more = step.after.task is hand.task and isinstance(options(step.after), Dealing)
            following = self.script.step(self.done + count) if more else None
            if not (following and isinstance(following.actual, ev.Deal)):
                break
            step = following
        for number, (_, _, seat, card, face) in enumerate(sorted(cards, key=lambda c: c[:2])):
            yield Wait(self._dice.uniform(*self._pace.card_s) * bool(number))
            yield from self._deal_card(first.before, seat, card, face)
        self.done += count

    def _deal_card(self, hand: Hand, seat: int | None, card: Card, face: str) -> Acts:
        out = {uid for held in self._held.values() for _, uid in held}
        slots = JOKER_SLOTS if card == JOKER else (card,)
        uid = min((self._deck[slot] for slot in slots), key=lambda uid: uid in out)
        self._held.setdefault(seat, []).append((card, uid))
        zone = self._zone(seat)
        read_there = zone in self._rig.antennas and order_tells(hand.game, board=seat is None)
        if face == "U" and not read_there and "public" in self._rig.antennas:
            yield from self._lay(seat, card, face)
            yield Wait(0.0, for_dealer=True)
        else:
            self._felt.place(zone, uid)
            self.landed.append(Landed(seat, card, face))

    def _lay(self, seat: int | None, card: Card, how: str, uid: str = "") -> Acts:
        """Hold a card on the public reader until it beeps, and then put it where it belongs."""
        felt, beeped = self._felt, False
        uid = uid or next(uid for each, uid in self._held[seat][::-1] if each == card)
        if "public" in self._rig.antennas:
            beeps, until = felt.beeps, felt.now + BEEP_WAIT_S
            felt.place("public", uid)
            while not (beeped := felt.beeps > beeps) and felt.now < until:
                yield Wait(0.1)
            felt.place(self._zone(seat), uid)
        self.landed.append(Landed(seat, card, how, beeped))

    def _show(self, hand: Hand, seat: int) -> Acts:
        coming = any(getattr(task.step, "faces", "") for task in (hand.task, *hand.agenda))
        if coming and self._zone(seat) not in self._rig.antennas:
            self._put_off.append(seat)  # at a single reader, only whole hands are laid
            return
        public = [each.card for each in self.landed if each.seat == seat and each.how != "D"]
        for card, uid in self._held[seat]:
            if card in public:
                public.remove(card)
            else:
                yield from self._lay(seat, card, "show", uid)
                yield Wait(self._dice.uniform(0.1, 0.5))
        yield Wait(0.0, for_dealer=True)

    def _show_put_off(self) -> Acts:
        seats, self._put_off = self._put_off, []
        for seat in seats if not self.script.hand.agenda else ():
            yield self._pause(self._pace.dealer_s, for_dealer=True)
            yield from self._show(self.script.hand, seat)


_BUTTONS: dict[str, tuple[Button, ...]] = {
    "high": ("high",),
    "low": ("low",),
    "both": ("high", "low"),
    "in": ("call",),
    "out": ("fold",),
}

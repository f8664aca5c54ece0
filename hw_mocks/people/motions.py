"""How pretend hands move chips and cards on the felt. `players` decides what is moved, and when."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from dealerbox.cards import JOKER, Card
from dealerbox.hand import Hand
from dealerbox.sensing.dealt_cards import order_tells
from dealerbox.sensing.decks import JOKER_SLOTS
from hw_mocks.devices.rig import PretendRig
from hw_mocks.people import props

BEEP_WAIT_S = 2.0
SEVERAL_MOTIONS = 0.2  # the share of bets whose chips are pushed in two or three goes


class Wait(NamedTuple):
    seconds: float
    between_actions: bool = False  # if so, it also lasts while the dealer answers a question
    for_dealer: bool = False  # if so, it also lasts until the dealer has made any taps that are due


class Landed(NamedTuple):
    """A card that the dealer has dealt, or seen turned or shown."""

    seat: int | None
    card: Card
    how: str  # a face of a deal, "D" or "U"; or "turn" or "show"
    beeped: bool | None = None  # None if it did not go over the public reader


Acts = Iterator[Wait]


class Chips:
    def __init__(
        self, rig: PretendRig, chairs: Sequence[int], values: Sequence[int], dice: Random
    ) -> None:
        self.values = values
        self._rig, self._felt, self._chairs, self._dice = rig, rig.felt, chairs, dice

    def pad(self, seat: int) -> str:
        return f"pad-{self._chairs[seat]}"

    def weighed(self, seat: int) -> bool:
        return self.pad(seat) in self._rig.scales

    def pile(self, amount: int) -> int:
        """The fewest chips that make an amount."""
        return sum((props.make_up(amount, self.values) or {}).values())

    def add(self, seat: int, count: int) -> float:
        grams = self._grams(count)
        self._felt.add_grams(self.pad(seat), grams)
        return grams

    def take_back(self, seat: int, count: int) -> None:
        self._felt.add_grams(self.pad(seat), -self._grams(count))

    def push(self, seat: int, amount: int) -> Acts:
        dice, pad = self._dice, self.pad(seat)
        first, final = props.handful(amount, self.values, dice)
        motions = min(first, dice.randint(2, 3)) if dice.random() < SEVERAL_MOTIONS else 1
        put = 0.0
        for motion in range(motions):
            pause = dice.uniform(0.3, 1.2)
            yield Wait(pause if motion else 0.0)
            put += self.add(seat, (first + motion) // motions)
        if final != first:
            yield Wait(dice.uniform(0.5, 1.2))
            self._felt.add_grams(pad, -put)
            self.add(seat, final)
        self._felt.lift_hand(pad)

    def sweep(self) -> Acts:
        for pad in filter(self._felt.grams, self._rig.scales):
            self._felt.lift_hand(pad)
            self._felt.set_grams(pad, 0.0)
            yield Wait(self._dice.uniform(0.1, 0.3))

    def _grams(self, count: int) -> float:
        return props.grams(count, self._dice, alike=not self._felt.noise.miss)


class Cards:
    def __init__(
        self, rig: PretendRig, chairs: Sequence[int], deck: Mapping[str, str], dice: Random
    ) -> None:
        self.landed: list[Landed] = []
        self._rig, self._felt, self._chairs, self._dice = rig, rig.felt, chairs, dice
        self._deck = deck
        self._held: dict[int | None, list[tuple[Card, str]]] = {}  # each with its tag

    def held(self, seat: int) -> tuple[Card, ...]:
        return tuple(card for card, _ in self._held.get(seat, ()))

    def reads(self, seat: int | None) -> bool:
        return self._zone(seat) in self._rig.antennas

    def deal(self, hand: Hand, seat: int | None, card: Card, face: str) -> Acts:
        out = {uid for held in self._held.values() for _, uid in held}
        slots = JOKER_SLOTS if card == JOKER else (card,)
        uid = min((self._deck[slot] for slot in slots), key=lambda uid: uid in out)
        self._held.setdefault(seat, []).append((card, uid))
        read_there = self.reads(seat) and order_tells(hand.game, board=seat is None)
        if face == "U" and not read_there and "public" in self._rig.antennas:
            yield from self._lay(seat, card, face, uid)
            yield Wait(0.0, for_dealer=True)
        else:
            self._felt.place(self._zone(seat), uid)
            self.landed.append(Landed(seat, card, face))

    def muck(self, seat: int, cards: Sequence[Card]) -> list[str]:
        uids = [uid for _, uid in self._take(seat, cards)]
        self._felt.place("muck", *uids)
        return uids

    def pass_round(self, pairs: Sequence[tuple[int, int]], cards: Sequence[Sequence[Card]]) -> Acts:
        given = {giver: self._take(giver, cards[giver]) for giver, _ in pairs}
        for giver, taker in pairs:
            self._held[taker] += given[giver]
            self._felt.place(self._zone(taker), *[uid for _, uid in given[giver]])
            yield Wait(self._dice.uniform(0.1, 0.4))

    def turn(self, seat: int | None, card: Card) -> Acts:
        uid = next(uid for each, uid in self._held[seat][::-1] if each == card)
        yield from self._lay(seat, card, "turn", uid)
        yield Wait(0.0, for_dealer=True)

    def show(self, seat: int) -> Acts:
        public = [each.card for each in self.landed if each.seat == seat and each.how != "D"]
        for card, uid in self._held[seat]:
            if card in public:
                public.remove(card)
            else:
                yield from self._lay(seat, card, "show", uid)
                yield Wait(self._dice.uniform(0.1, 0.5))
        yield Wait(0.0, for_dealer=True)

    def _lay(self, seat: int | None, card: Card, how: str, uid: str) -> Acts:
        """Hold a card on the public reader until it beeps, and then put it where it belongs."""
        felt, beeped = self._felt, False
        if "public" in self._rig.antennas:
            beeps, until = felt.beeps, felt.now + BEEP_WAIT_S
            felt.place("public", uid)
            while not (beeped := felt.beeps > beeps) and felt.now < until:
                yield Wait(0.1)
            felt.place(self._zone(seat), uid)
        self.landed.append(Landed(seat, card, how, beeped))

    def _zone(self, seat: int | None) -> str:
        if seat is not None:
            return f"seat-{self._chairs[seat]}"
        boards = [zone for zone in self._rig.antennas if zone.startswith("board")] or ["board"]
        return min(boards, key=lambda zone: len(self._felt.tags(zone)) // 2)

    def _take(self, seat: int | None, cards: Sequence[Card]) -> list[tuple[Card, str]]:
        held = self._held.setdefault(seat, [])
        return [held.pop([each for each, _ in held].index(card)) for card in cards]

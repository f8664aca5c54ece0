"""How the pretend dealer's hands deal a street, and where they put the burn and the stub."""

from collections.abc import Sequence
from typing import NamedTuple

from dealerbox.cards import UNKNOWN, Card
from dealerbox.games.format import DealStep, Game
from dealerbox.games.shares import board_goes_by_place
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.phh.reader import Played
from hw_mocks.people.cards import Cards, Leg
from hw_mocks.people.motions import Acts, Landed, Scene, Wait
from hw_mocks.people.pack import Pack, Tagged

FAST_CARD_S = (0.15, 0.3)
WITHIN_A_PACKET_S = (0.03, 0.2)
CHAT_S = (10.0, 35.0)
SKIM_S = (0.05, 0.2)
HEAP_PULLED_IN_AFTER_S = (0.3, 5.0)
NEXT_SPREAD_S = (0.3, 0.8)
BURN_LIES_S = (2.0, 6.0)
BURN_STAYS_ON_BOARD = 0.5  # the share of burns there that nobody tidies away
STUB_PUT_DOWN_AFTER_S = (0.3, 1.5)
STUB_LIES_S = (3.5, 12.0)
STUB_TAGS_IN_RANGE = (2, 4)  # only the cards at the bottom are near enough to an antenna
MISDEAL_NOTICED_AFTER_S = (0.5, 3.0)
NEXT_GATHERED_S = (0.05, 0.6)
SHUFFLE_S = (8.0, 25.0)


class Pitch(NamedTuple):
    seat: int | None  # None is the board
    tagged: Tagged
    face: str  # "D" for down or "U" for up


class Deals:
    def __init__(self, scene: Scene, cards: Cards, pack: Pack, game: Game) -> None:
        self.misdeals = 0
        self._burns = 0  # by the rules' count, which rises as a street that has one begins
        self._scene, self._cards, self._pack = scene, cards, pack
        self._board_goes_by_place = board_goes_by_place(game)
        habits = scene.habits
        self._card_s = FAST_CARD_S if scene.happens(habits.deals_fast) else habits.card_s
        self._packets = scene.happens(habits.deals_packets)

    def street(self, steps: Sequence[Played]) -> Acts:
        in_play = [tagged for held in self._cards.held.values() for tagged in held]
        pitches = [
            Pitch(seat, self._pack.take(card, in_play), face)
            for seat, card, face in _in_dealing_order(steps, packets=self._packets)
        ]
        burns, self._burns = self._burns, steps[0].before.burns
        if self._burns > burns:
            yield from self._burn()
        yield from self._go_round(pitches)
        self._put_down_the_stub()

    def misdeal(self, steps: Sequence[Played]) -> Acts:
        """Deal part of this street from another shuffle, then gather it up and shuffle again."""
        scene, cards = self._scene, self._cards
        order = _in_dealing_order(steps, packets=self._packets)
        count = scene.dice.randint(min(2, len(order)), len(order))
        wrong = self._pack.another_shuffle(count)
        yield from self._go_round(
            [Pitch(seat, each, face) for (seat, _, face), each in zip(order, wrong, strict=False)]
        )
        yield scene.wait(MISDEAL_NOTICED_AFTER_S)
        self.misdeals += 1
        cards.landed.clear()
        for held in cards.held.values():
            held.clear()
        for tagged in scene.dice.sample(wrong, count):
            tagged.up = False
            cards.send(tagged, (0.0, None))
            yield scene.wait(NEXT_GATHERED_S)
        yield scene.pause(SHUFFLE_S, for_dealer=True)

    def hunt_rabbits(self, hand: Hand) -> Acts:
        """Turn up what would have come, had `hand` not ended with its next move: the rest of the
        board or, with no board to come, one more card for each player.
        """
        cards = self._cards
        deals = [task.step for task in hand.agenda if isinstance(task.step, DealStep)]
        places: Sequence[int | None] = [None] * sum(deal.board for deal in deals)
        if deals and not places:
            places = hand.live()
        for seat in places:
            if tagged := self._pack.off_the_top():
                yield self._scene.wait(self._card_s)
                cards.held[seat].append(tagged)
                yield from cards.present(tagged, to_reader=self._needs_the_reader(seat))
                cards.send(tagged, (0.0, cards.place_of(seat, tagged)))

    def _go_round(self, pitches: Sequence[Pitch]) -> Acts:
        scene, habits = self._scene, self._scene.habits
        chat_before = scene.dice.randrange(len(pitches)) if scene.happens(habits.chats) else None
        heaps = [seat for seat in range(len(scene.seats)) if scene.happens(habits.deals_a_heap)]
        in_a_row = scene.happens(habits.spreads_later)
        kept_back = []
        for number, pitch in enumerate(pitches):
            if number:
                same_packet = self._packets and pitch.seat == pitches[number - 1].seat
                yield scene.wait(WITHIN_A_PACKET_S if same_packet else self._card_s)
            if number == chat_before:
                yield scene.wait(CHAT_S)
            self._cards.held[pitch.seat].append(pitch.tagged)
            if pitch.face == "U":
                keep_back = in_a_row and pitch.seat is not None
                yield from self._deal_up(pitch, keep_back=keep_back)
            else:
                keep_back = pitch.seat in heaps
                yield from self._deal_down(pitch, keep_back=keep_back)
            if keep_back:
                kept_back.append(pitch)
        yield from self._hand_out(kept_back)

    def _deal_down(self, pitch: Pitch, *, keep_back: bool) -> Acts:
        scene, cards, (seat, tagged, _) = self._scene, self._cards, pitch
        if scene.happens(scene.habits.skims_reader):
            cards.send(tagged, (0.0, "public"))
            yield scene.wait(SKIM_S)
        if keep_back:
            cards.send(tagged, (0.0, None))
        elif seat is None:
            cards.send(tagged, (0.0, cards.place_of(seat, tagged)))
        else:
            cards.receive(seat, tagged, cards.pitch(seat))
        cards.landed.append(Landed(seat, tagged.card, "D"))

    def _deal_up(self, pitch: Pitch, *, keep_back: bool) -> Acts:
        scene, cards, (seat, tagged, _) = self._scene, self._cards, pitch
        to_reader = self._needs_the_reader(seat) and not scene.happens(scene.habits.misses_reader)
        beeped = yield from cards.present(tagged, to_reader=to_reader)
        place = cards.place_of(seat, tagged)
        if keep_back:
            cards.send(tagged, (0.0, None))
        elif seat is None:
            cards.send(tagged, (0.0, place))
        else:
            cards.send(tagged, *cards.pitch(seat))
        cards.landed.append(Landed(seat, tagged.card, "U", beeped))
        if beeped is not None and place not in scene.antennas:
            yield Wait(0.0, for_dealer=True)  # only the order at the reader says whose card it is

    def _needs_the_reader(self, seat: int | None) -> bool:
        no_antenna = self._scene.boards[0] not in self._scene.antennas
        return seat is not None or no_antenna or self._board_goes_by_place

    def _hand_out(self, kept_back: list[Pitch]) -> Acts:
        """Players pull in their heaps, while the dealer spreads the up-cards, in any order."""
        scene, cards = self._scene, self._cards
        if scene.happens(0.5):
            scene.dice.shuffle(kept_back)
        for seat, tagged, face in kept_back:
            assert seat is not None
            if face == "U":
                yield scene.wait(NEXT_SPREAD_S)
                cards.send(tagged, (0.0, scene.seats[seat]))
            else:
                pulled_in = (scene.between(HEAP_PULLED_IN_AFTER_S), scene.seats[seat])
                cards.receive(seat, tagged, [pulled_in])

    def _burn(self) -> Acts:
        scene, habits = self._scene, self._scene.habits
        zone = self._somewhere(
            habits.burn_on_muck, habits.burn_on_board, habits.burn_on_seat, habits.burn_on_reader
        )
        if zone and (burn := self._pack.off_the_top()):
            legs: list[Leg] = [(0.0, zone)]
            if not (zone in scene.boards and scene.happens(BURN_STAYS_ON_BOARD)):
                legs.append((scene.between(BURN_LIES_S), None))
            self._cards.send(burn, *legs)
            yield scene.wait(self._card_s)

    def _put_down_the_stub(self) -> None:
        scene, habits = self._scene, self._scene.habits
        zone = self._somewhere(
            habits.stub_on_muck, habits.stub_on_board, habits.stub_on_seat, habits.stub_on_reader
        )
        if zone:
            down_s, lies_s = scene.between(STUB_PUT_DOWN_AFTER_S), scene.between(STUB_LIES_S)
            for tagged in self._pack.bottom(scene.dice.randint(*STUB_TAGS_IN_RANGE)):
                self._cards.send(tagged, (down_s, zone), (lies_s, None))

    def _somewhere(self, muck: float, board: float, seat: float, reader: float) -> str | None:
        """A zone, by the chance of each kind. None is the bare felt, or the dealer's hand."""
        scene = self._scene
        a_board, a_seat = scene.dice.choice(scene.boards), scene.dice.choice(scene.seats)
        return scene.one_of({"muck": muck, a_board: board, a_seat: seat, "public": reader})


def _in_dealing_order(
    street: Sequence[Played], *, packets: bool
) -> list[tuple[int | None, Card, str]]:
    """Each card's seat and face. A street goes round one card at a time, whatever order the record
    lists it in, except in packets. After a draw, a seat always gets its cards in a packet.
    """
    cards: list[tuple[tuple[int, int], int | None, Card, str]] = []
    for step in street:
        assert isinstance(step.actual, ev.Deal) and isinstance(step.event, ev.Deal)
        seat, hand = step.actual.seat, step.before
        order = 0 if seat is None else hand.deal_place(seat)
        drew = seat is not None and hand.seats[seat].drew
        for card, public in zip(step.actual.cards, step.event.cards, strict=True):
            lap = len([each for each in cards if each[1] == seat])
            turn = (order, lap) if drew or packets else (lap, order)
            cards.append((turn, seat, card, "D" if public == UNKNOWN else "U"))
    return [each[1:] for each in sorted(cards, key=lambda each: each[0])]

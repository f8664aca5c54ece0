"""How pretend hands move cards that have been dealt: looking, passing, showing and folding."""

from collections.abc import Generator, Sequence
from functools import partial
from typing import TypeAlias

from dealerbox.cards import Card
from hw_mocks.people.motions import Acts, Landed, Scene, Wait
from hw_mocks.people.pack import Tagged

LIFTED_AFTER_S = (0.15, 0.9)
PEEK_S = (1.0, 10.0)
PULLED_IN_AFTER_S = (0.7, 7.5)
LISTEN_S = 0.05  # how often someone who waits for the beep notices whether it has come
REACTION_S = (0.1, 0.35)  # from the beep until the card is picked up
NEXT_SHOWN_S = (0.1, 0.5)
NEXT_PASS_S = (0.1, 0.4)
ON_MUCK_S = (1.5, 2.5)
FLICK_S = (0.15, 0.5)
STRAY_ON_BOARD_S = (1.0, 4.0)

# After so many seconds, a card moves to this zone. None is in a hand, or on the bare felt.
Leg: TypeAlias = tuple[float, str | None]


class Cards:
    def __init__(self, scene: Scene) -> None:
        self.landed: list[Landed] = []
        self.face_up: dict[Card, float] = {}
        self.held: dict[int | None, list[Tagged]] = {n: [] for n in range(len(scene.seats))}
        self.held[None] = []  # the board
        self._scene, self._felt = scene, scene.felt
        habits = scene.habits
        grips = {"peek": habits.peeks, "hold": habits.holds_cards, "catch": habits.catches_cards}
        self._grips = [scene.one_of(grips) for _ in scene.seats]
        self._all_table = scene.happens(habits.all_table_hands)
        self._lying: list[tuple[Tagged, int]] = []  # dead cards for the sweep, with their journeys

    def send(self, tagged: Tagged, *legs: Leg) -> None:
        """Start a card on a journey, which lasts until its end or until the card is next sent."""
        tagged.journey += 1
        seconds = 0.0
        for delay, zone in legs:
            seconds += delay
            move = partial(self._move, tagged, tagged.journey, zone)
            if seconds:
                self._scene.after(seconds, move)
            else:
                move()

    def place_of(self, seat: int | None, tagged: Tagged) -> str:
        """Where a card belongs. The board's go two to an antenna."""
        if seat is not None:
            return self._scene.seats[seat]
        boards = self._scene.boards
        return boards[self.held[None].index(tagged) // 2 % len(boards)]

    def pitch(self, seat: int) -> list[Leg]:
        """The way to a seat, which a card may stop short of."""
        scene = self._scene
        if scene.happens(scene.habits.pitches_short):
            return [(0.0, None), (scene.between(PULLED_IN_AFTER_S), scene.seats[seat])]
        return [(0.0, scene.seats[seat])]

    def receive(self, seat: int, tagged: Tagged, arrival: Sequence[Leg]) -> None:
        """A down card comes to a player, who does with it as they always do."""
        match self._grips[seat]:
            case "catch":
                self.send(tagged, (0.0, None))
            case "hold":
                self.send(tagged, *arrival, (self._scene.between(LIFTED_AFTER_S), None))
            case "peek":
                self.send(tagged, *arrival, *self._peek(seat))
            case _:
                self.send(tagged, *arrival)

    def look_again(self, seat: int) -> None:
        if self._grips[seat] not in ("hold", "catch"):
            peek = self._peek(seat)
            for tagged in self._down(seat):
                self.send(tagged, (0.0, self._scene.seats[seat]), *peek)

    def pass_round(self, pairs: Sequence[tuple[int, int]], cards: Sequence[Sequence[Card]]) -> Acts:
        given = {giver: self._give_up(giver, cards[giver]) for giver, _ in pairs}
        for giver, taker in pairs:
            self.held[taker] += given[giver]
            arrival = self.pitch(taker)
            for tagged in given[giver]:
                self.receive(taker, tagged, arrival)
            yield self._scene.wait(NEXT_PASS_S)

    # Face up

    def expose(self, tagged: Tagged) -> None:
        self.face_up.setdefault(tagged.card, self._felt.now)

    def present(self, tagged: Tagged, *, to_reader: bool) -> Generator[Wait, None, bool | None]:
        """Turn a card face up, perhaps on the public reader. Return whether that beeped."""
        scene, felt = self._scene, self._felt
        tagged.up = True
        self.expose(tagged)
        if not (to_reader and "public" in scene.antennas):
            return None
        beeps, patience_s = felt.beeps, scene.between(scene.habits.beep_patience_s)
        reaction_s = scene.between(REACTION_S)
        self.send(tagged, (0.0, "public"))
        while felt.beeps == beeps and patience_s > 0:
            yield Wait(LISTEN_S)
            patience_s -= LISTEN_S
        yield Wait(max(0.0, min(reaction_s, patience_s)))
        return felt.beeps > beeps

    def turn(self, seat: int | None, card: Card) -> Acts:
        tagged = next(each for each in self._down(seat) if each.card == card)
        misses = self._scene.happens(self._scene.habits.misses_reader)
        yield from self._turn_up(seat, tagged, "turn", to_reader=not misses)
        yield Wait(0.0, for_dealer=True)

    def show(self, seat: int) -> Acts:
        scene = self._scene
        tabled = scene.happens(scene.habits.tables_hand) or self._all_table
        for tagged in self._down(seat):
            yield from self._turn_up(seat, tagged, "show", to_reader=not tabled)
            if not tabled:
                yield scene.wait(NEXT_SHOWN_S)
        yield Wait(0.0, for_dealer=True)

    # Out of the hand

    def fold(self, seat: int) -> None:
        scene, cards = self._scene, self.held[seat]
        if not cards:
            return
        self.held[seat] = []
        self._throw(cards, scene.seats[seat], scene.habits.folds_in_place)

    def discard(self, seat: int, cards: Sequence[Card]) -> None:
        self._throw(self._give_up(seat, cards), self._scene.seats[seat], in_place=0.0)

    @property
    def lying_about(self) -> bool:
        return bool(self._lying)

    def gather(self) -> None:
        """The dealer takes in the dead cards that never reached the muck."""
        lying, self._lying = self._lying, []
        for tagged, journey in lying:
            on_muck_s = self._scene.between(ON_MUCK_S)
            if tagged.journey == journey:  # or else it was shuffled back and dealt again
                self.send(tagged, (0.0, "muck"), (on_muck_s, None))

    def _throw(self, cards: Sequence[Tagged], seat_zone: str, in_place: float) -> None:
        scene, habits = self._scene, self._scene.habits
        way = scene.one_of(
            {
                "in place": in_place,
                "forward": habits.folds_forward,
                "flick": habits.flicks_over_muck,
                "board": habits.folds_onto_board,
            }
        )
        gone: Leg = (scene.between(FLICK_S if way == "flick" else ON_MUCK_S), None)
        board, on_board_s = scene.dice.choice(scene.boards), scene.between(STRAY_ON_BOARD_S)
        for tagged in cards:
            if way in ("in place", "forward"):
                self.send(tagged, (0.0, seat_zone if way == "in place" else None))
                self._lying.append((tagged, tagged.journey))
            elif way == "board":
                first = seat_zone if tagged.up else board
                self.send(tagged, (0.0, first), (on_board_s, "muck"), gone)
            else:
                self.send(tagged, (0.0, "muck"), gone)

    def _turn_up(self, seat: int | None, tagged: Tagged, how: str, *, to_reader: bool) -> Acts:
        beeped = yield from self.present(tagged, to_reader=to_reader)
        self.send(tagged, (0.0, self.place_of(seat, tagged)))
        self.landed.append(Landed(seat, tagged.card, how, beeped))

    def _peek(self, seat: int) -> list[Leg]:
        scene = self._scene
        return [(scene.between(LIFTED_AFTER_S), None), (scene.between(PEEK_S), scene.seats[seat])]

    def _down(self, seat: int | None) -> list[Tagged]:
        return [tagged for tagged in self.held[seat] if not tagged.up]

    def _give_up(self, seat: int, cards: Sequence[Card]) -> list[Tagged]:
        held, given = self.held[seat], []
        for card in cards:
            given.append(min((each for each in held if each.card == card), key=lambda t: t.up))
            held.remove(given[-1])
        return given

    def _move(self, tagged: Tagged, journey: int, zone: str | None) -> None:
        if tagged.journey != journey:
            return
        if zone is None:
            self._felt.lift(tagged.uid)
        elif tagged.uid not in self._felt.tags(zone):
            self._felt.place(zone, tagged.uid)

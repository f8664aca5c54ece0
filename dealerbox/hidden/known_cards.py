"""The face-down cards of a hand history or of a pretend deal, kept from the rules."""

from msgspec.structs import replace

from dealerbox.cards import JOKER, RANK_OF, UNKNOWN, Card
from dealerbox.engine import apply, options
from dealerbox.games.format import DrawStep
from dealerbox.hand import Hand
from dealerbox.hand.events import Deal, Discard, Event, Pass, Show, TurnUp
from dealerbox.hand.options import Passing
from dealerbox.refusal import Refusal

_REPEAT = "That deal repeats a card that is already out."


class HiddenCards:
    """Stands between a record that knows every card and the engine, which must not."""

    def __init__(self) -> None:
        self._down: dict[int | None, list[Card]] = {}  # face-down cards by seat; None is the board
        self._out: dict[Card, str] = {}  # every card dealt, and its face
        self._jokers = ""  # the face of each one dealt
        self._thrown: dict[Card, int] = {}  # this draw's known discards, and whose they are

    def __repr__(self) -> str:
        return "Hidden()"

    def play(self, hand: Hand, actual: Event) -> tuple[Event, Hand]:
        """Apply an event that names real cards: the event as the table sees it, and the next hand.

        Whatever plays a hand with every card known does so through this, and never hands such an
        event to the engine itself.
        """
        event = self.mask(hand, actual)
        return event, apply(hand, event)

    def mask(self, hand: Hand, event: Event) -> Event:
        """The event with "??" for each face-down card. The real cards are remembered here."""
        if isinstance(event, Deal):
            return self._dealt(hand, event)
        if isinstance(event, Discard):
            return self._discarded(hand, event)
        if isinstance(event, Pass):
            self._passed(hand, event)
            return Pass()
        if isinstance(event, TurnUp):
            self._take(event.seat, (event.card,))
        elif isinstance(event, Show) and 0 <= event.seat < len(hand.seats):
            self._check_shown(hand, event)
        return event

    def show(self, hand: Hand, seat: int) -> Show:
        """A seat's whole hand, for when its owner shows it. What was never known stays "??"."""
        held = hand.seats[seat].cards
        down = list(self._down.get(seat, ()))
        for card in held:
            if card != UNKNOWN and card in down:
                down.remove(card)
        faces = hand.seats[seat].faces
        return Show(
            seat,
            tuple(
                down.pop(0) if card == UNKNOWN and face == "D" and down else card
                for card, face in zip(held, faces, strict=True)
            ),
        )

    def _dealt(self, hand: Hand, event: Deal) -> Deal:
        if event.seat is None:
            faces = ("D" if getattr(hand.task.step, "face_down", False) else "U") * hand.board_owed
        else:
            faces = hand.seats[event.seat].owed if 0 <= event.seat < len(hand.seats) else ""
        cards, count = event.cards, len(event.cards)
        if count > len(faces):
            return replace(event, cards=(UNKNOWN,) * count)  # for the engine to refuse
        faces = faces[:count]
        self._check_fresh(hand, cards, faces)
        if hand.reshuffled and isinstance(hand.task.step, DrawStep):
            self._check_not_thrown(hand, event)
        if "D" not in faces:
            return event
        if "U" not in faces:
            self._down.setdefault(event.seat, []).extend(cards)
            return Deal(event.seat, (UNKNOWN,) * count)
        down, masked = self._down.setdefault(event.seat, []), list(cards)
        for place, face in enumerate(faces):
            if face == "D":
                down.append(cards[place])
                masked[place] = UNKNOWN
        return Deal(event.seat, tuple(masked))

    def _check_fresh(self, hand: Hand, cards: tuple[Card, ...], faces: str) -> None:
        """Refuse a repeat that involves a face-down card, without naming the card.

        A clash between two face-up cards is left to the engine, whose refusal can name them.
        """
        if hand.reshuffled:
            held = [card for seat in hand.live() for card in self._down.get(seat, ())]
            self._out = dict.fromkeys(held, "D")
        out, game = self._out, hand.setup.game
        for place, card in enumerate(cards):
            if card in RANK_OF and card not in out and card[0] in game.ranks:
                out[card] = faces[place]
            elif card == JOKER and game.jokers:
                self._jokers += faces[place]
                if len(self._jokers) > game.jokers and "D" in self._jokers and not hand.reshuffled:
                    raise Refusal(_REPEAT)
            elif card == UNKNOWN or faces[place] == "U" == out.get(card, "U"):
                continue
            elif card in out:
                raise Refusal(_REPEAT)
            else:
                raise Refusal("A face-down card is not one of this game's deck.")

    def _check_not_thrown(self, hand: Hand, event: Deal) -> None:
        """Refuse a card that was thrown away in this same draw, while other cards remain.

        When the deck runs out, other players' discards may be dealt again, and only after those
        a seat's own.
        """
        live = [hand.seats[seat] for seat in hand.live()]
        loose = hand.game.deck_size - len(hand.board) - sum(len(seat.cards) for seat in live)
        for card in event.cards:
            if card in self._thrown:
                owner = self._thrown[card]
                drawing = [hand.seats[owner]] if owner == event.seat else live
                if sum(len(seat.owed) + (seat.drew or 0) for seat in drawing) <= loose:
                    raise Refusal("That deal has a card that was thrown away in this same draw.")

    def _discarded(self, hand: Hand, event: Discard) -> Discard:
        if not 0 <= event.seat < len(hand.seats):
            return event
        if not self._take(event.seat, event.cards):
            raise Refusal(f"{hand.name(event.seat)} throws away a card that they were not dealt.")
        if all(seat.drew is None for seat in hand.seats):
            self._thrown.clear()
        for card in event.cards:
            if card in RANK_OF:
                self._thrown[card], self._out[card] = event.seat, "D"
        public = hand.seats[event.seat].hole_cards
        return Discard(event.seat, tuple([c if c in public else UNKNOWN for c in event.cards]))

    def _passed(self, hand: Hand, event: Pass) -> None:
        passing = options(hand)
        if not isinstance(passing, Passing):
            return
        given = event.cards or ((UNKNOWN,) * passing.count,) * len(hand.seats)
        for giver, _ in passing.pairs:
            self._take(giver, given[giver])
        for giver, taker in passing.pairs:
            self._down.setdefault(taker, []).extend(given[giver])

    def _take(self, seat: int | None, cards: tuple[Card, ...]) -> bool:
        """Remove cards from a seat's face-down ones. False if it does not hold them.

        If an unnamed card leaves, it could have been any of them, so all become unknown.
        """
        held = self._down.setdefault(seat, [])
        for card in sorted(cards, key=lambda card: card == UNKNOWN):
            if card == UNKNOWN:
                held[:] = [UNKNOWN] * len(held)
            found = card if card in held else UNKNOWN
            if found not in held:
                return False
            held.remove(found)
        return True

    def _check_shown(self, hand: Hand, event: Show) -> None:
        if list(event.cards) == self._down.get(event.seat):
            return
        dealt = list(self.show(hand, event.seat).cards)
        if len(dealt) != len(event.cards):
            return
        new = []
        for card in event.cards:
            if card != UNKNOWN and card in dealt:
                dealt.remove(card)
            elif card != UNKNOWN:
                new.append(card)
        if len(new) > dealt.count(UNKNOWN) or (new and self._held_by_others(hand, event.seat, new)):
            raise Refusal(f"{hand.name(event.seat)} shows a card that they were not dealt.")
        self._out.update({card: "U" for card in new if card in RANK_OF})

    def _held_by_others(self, hand: Hand, seat: int, cards: list[Card]) -> bool:
        others = hand.live() if hand.reshuffled else self._down
        held = {card for other in others if other != seat for card in self._down.get(other, ())}
        return any(card in held for card in cards if card != JOKER)

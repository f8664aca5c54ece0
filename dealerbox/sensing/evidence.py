"""All that the sensors have seen of one hand and the rules have not yet used.

`intake` adds to it, and `spending` uses it up.
"""

from collections.abc import Sequence
from typing import Literal

from dealerbox.cards import Card
from dealerbox.evening import Colour
from dealerbox.hand import Hand
from dealerbox.hidden.card_tracker import BOARD, MUCK, NOWHERE, Antenna, CardTracker, Trace
from dealerbox.sensing.decks import Decks
from dealerbox.sensing.pads import Gauge, Pad, Switch, TaggedChips
from dealerbox.sensing.scale import Scale
from dealerbox.sensing.signs import Sign, Signs
from dealerbox.sensing.zones import NEVER, Uptime, Zones, chair_of

LATE_SCANS = 10  # for a card that was taken as dealt to turn up after all
LATE_CARD_S = 4.0  # how long a card may lie before it is first read
CHIPS_FOLLOW_S = 3.0  # after a bet is tapped or a button is pressed


class Evidence:
    def __init__(self, zones: Zones, decks: Decks) -> None:
        self.zones, self.decks = zones, decks
        self.tags, self.signs, self.uptime = CardTracker(decks.cards()), Signs(), Uptime()
        self.antennas = {zone: Antenna(at) for zone, at in _places(zones).items() if decks.decks}
        self.pads = {
            chair_of(zone): Pad(chair_of(zone), gauge, self.signs)
            for zone, gauge in _gauges(zones, decks).items()
        }
        self.values: tuple[int, ...] = ()  # of the colours in play
        self.hand: Hand | None = None  # while it is live
        self.read_at = 0.0  # the latest reading
        self.shuffled_at = NEVER  # the latest draw or pass
        self.beep_due = False
        self.cards_dealt = self.cards_unread = 0
        self._colours: tuple[Colour, ...] = ()
        self._spread = 0.0
        self._reset(0.0)

    def _reset(self, now: float) -> None:
        self.signs.clear()
        self.begun_at = now
        self.mark = now  # the rules have caught up with the felt as far as this
        self.turn_at = self.active_at = now  # the latest event; the latest event or sign
        self.raised_at = NEVER
        self.out_of_order = False  # this round's pushes can no longer be matched to its bets
        self.street: list[Trace] = []  # the cards read in the deal under way
        self.all_read = True  # every card that an antenna should have seen, in this hand
        self.street_begun = self.street_confirmed = False
        self.released: dict[Trace, int] = {}  # up-cards that may yet prove wrong, and their chairs
        # Whose the cards on the public reader are, if someone has said: a seat's, or just dealt.
        self.laid_for: int | Literal["dealt"] | None = None
        self.loose_chips: list[int] = []  # seats that pushed chips which no bet accounts for
        self.pressed_at: dict[int | None, float] = {}  # each chair's latest press that called
        self.discards_by: dict[int, float] = {}  # until when a chair's discards may reach the muck
        self.passed = 0
        self.due_by: dict[int, int] = {}  # a place, and its last scan for a late card

    def begin(self, hand: Hand, now: float) -> None:
        started = min((trace.arrival.at for trace in self.tags.fresh), default=now)
        later = [sign for sign in self.signs if sign.at > started]
        self._reset(now)
        self.signs += later
        self.hand, self.mark, self.shuffled_at = hand, started, NEVER

    def rewind(self, hand: Hand | None, now: float) -> None:
        """Whatever lies on the felt now is old news."""
        self._reset(max(now, self.read_at))
        self.hand = hand if hand and not hand.result else None
        if self.hand is None:
            self.tags.end_hand()
        for trace in self.tags.fresh[:]:
            self.tags.count_in(trace)
        for pad in self.pads.values():
            pad.expect(self.mark)

    # Cards

    def place(self, hand: Hand, seat: int | None) -> int:
        return BOARD if seat is None else hand.setup.players[seat].chair or NOWHERE

    def cards_at(self, hand: Hand, place: int) -> tuple[Card, ...]:
        if place == BOARD:
            return tuple(card for board in hand.boards for card in board)
        seat = hand.seat_at(place)
        return () if seat is None else hand.seats[seat].cards

    def zones_at(self, place: int) -> list[str]:
        return [z for z, a in self.antennas.items() if a.place == place and z != "public"]

    def accounted(self, hand: Hand, seat: int) -> bool:
        """Whether each of a seat's cards is either public or latched there."""
        return self.tags.missing(self.place(hand, seat), hand.seats[seat].cards) == 0

    def still_held(self, chair: int, since: float) -> int:
        """How many cards have answered at a seat since then."""
        return sum(trace.arrival.last_at > since for trace in self.tags.held(chair))

    def allow_late(self, place: int) -> None:
        for zone in self.zones_at(place):
            self.due_by[place] = self.antennas[zone].scans + LATE_SCANS

    # Chips

    def use_colours(self, colours: tuple[Colour, ...]) -> None:
        if colours is self._colours:
            return
        self._colours, self.values = colours, tuple(sorted({colour.value for colour in colours}))
        grams = [self.decks.grams_of(name) for name in [c.name for c in colours] or [""]]
        self._spread = (max(grams) - min(grams)) / min(grams)
        for pad in self.pads.values():
            if isinstance(pad.gauge, Scale):
                pad.gauge.chip_grams = sum(grams) / len(grams)

    def counted(self, count: int | None) -> int | None:
        """Colours of different weights can pass for each other in a tall enough stack."""
        return count if count is not None and count * self._spread < 0.6 else None

    def set_aside(self, *, before: float, also: Sequence[Sign] = ()) -> None:
        """The round is over, so pushes that it has not used are to be asked about."""
        left = [s for s in self.signs if s.kind == "push" and (s.at < before or s in also)]
        self.signs.drop(*left)
        seats = [
            self.hand.seat_at(s.chair or 0) for s in left if self.hand and not self._is_change(s)
        ]
        self.loose_chips += [seat for seat in dict.fromkeys(seats) if seat is not None]

    def _is_change(self, push: Sign) -> bool:
        """With several colours, a big chip may be broken just after the press that called."""
        pressed_at = self.pressed_at.get(push.chair, NEVER)
        return len(self.values) > 1 and push.began < pressed_at + CHIPS_FOLLOW_S

    def is_early(self, sign: Sign) -> bool:
        """Chips or a press from before the latest raise do not answer it."""
        return sign.kind in ("push", "call") and sign.at < self.raised_at

    def partner(self, sign: Sign) -> Sign | None:
        """The press that goes with these chips, or the chips with this press."""
        for later in self.signs[self.signs.index(sign) + 1 :]:
            if later.chair != sign.chair and later.kind == "push" and later.at > sign.last:
                return None
            if later.chair == sign.chair and {later.kind, sign.kind} == {"push", "call"}:
                return later if later.at - sign.last < CHIPS_FOLLOW_S else None
        return None


def _places(zones: Zones) -> dict[str, int]:
    places = {}
    for zone in zones.antennas:
        if zone.startswith("seat"):
            places[zone] = chair_of(zone)
        elif zone.startswith(("board", "muck", "public")):
            places[zone] = MUCK if zone == "muck" else BOARD
    return places


def _gauges(zones: Zones, decks: Decks) -> dict[str, Gauge]:
    """Where a pad has several, tags say more than a weight, and a weight more than a switch."""
    gauges: dict[str, Gauge] = {zone: Switch() for zone in zones.switches}
    gauges |= {zone: Scale(decks.grams_of("")) for zone in zones.scales}
    gauges |= {zone: TaggedChips(decks.chips) for zone in zones.antennas if decks.chips}
    return {zone: gauge for zone, gauge in gauges.items() if zone.startswith("pad")}

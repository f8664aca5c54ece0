"""All that the sensors have seen of one hand and the rules have not yet used.

Readings become latched cards and signs here. Each event of the hand, sensed or tapped, uses up
the evidence for it, so nothing that still lies on the felt can make a move twice.
"""

from dealerbox.cards import UNKNOWN, Card
from dealerbox.games.format import DealStep
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.events import Event
from dealerbox.hidden.tags import BOARD, MUCK, NOWHERE, Antenna, Change, Tags, Trace
from dealerbox.night import Colour
from dealerbox.sensing.decks import Decks
from dealerbox.sensing.pads import Gauge, Pad, Switch, TaggedChips
from dealerbox.sensing.scale import Scale
from dealerbox.sensing.signs import Kind, Sign, Signs
from dealerbox.sensing.zones import NEVER, Uptime, Zones, chair_of
from firmware_bridge.readings import Health, Presence, Press, Reading, Scan, Weight

BLUR_SCANS = 20  # for a stack to be read right through, after a blind spell
EMPTY_SCANS = 3
LATE_SCANS = 10  # for a card that was taken as dealt to turn up after all
MUCK_S = 2.6  # cards thrown in within this time went in together
REPEAT_S = 0.7  # a second press this soon is the same one
CHIPS_FOLLOW_S = 3.0  # after a bet is tapped or a button is pressed
TOGETHER_S = 2.0  # too soon after a seat's last card to belong to another street
LATE_CARD_S = 4.0  # how long a card may lie before it is first read


class Evidence:
    def __init__(self, zones: Zones, decks: Decks) -> None:
        self.zones, self.decks = zones, decks
        self.tags, self.signs, self.uptime = Tags(decks.cards()), Signs(), Uptime()
        self.antennas = {zone: Antenna(at) for zone, at in _places(zones).items() if decks.decks}
        self.pads = {
            chair_of(zone): Pad(chair_of(zone), gauge, self.signs)
            for zone, gauge in _gauges(zones, decks).items()
        }
        self.values: tuple[int, ...] = ()  # of the colours in play
        self.hand: Hand | None = None  # while it is live
        self.shuffled_at = NEVER  # the latest draw or pass
        self.beep_due = False
        self.cards_dealt = self.cards_unread = 0
        self._pads = {pad.zone: pad for pad in self.pads.values()}
        self._colours: tuple[Colour, ...] = ()
        self._spread = 0.0
        self._empty: dict[str, int] = {}
        self._latest: dict[tuple[int | None, str], Sign] = {}
        self._now = 0.0
        self._reset(0.0)

    def _reset(self, now: float) -> None:
        self.signs.clear()
        self.mark = now  # the rules have caught up with the felt as far as this
        self.turn_at = self.active_at = now  # the latest event; the latest event or sign
        self.raised_at = NEVER
        self.street: list[Trace] = []  # the cards read in the deal under way
        self.street_begun = self.street_confirmed = False
        self.laid_for: int | str | None = None  # whose the cards on the public reader are
        self.passed = 0
        self._due_by: dict[int, float] = {}

    # Readings

    def observe(self, reading: Reading, now: float) -> None:
        self._now = now
        if type(reading) is Scan:
            if reading.ok:
                self._scan(reading, now)
        elif type(reading) is Weight:
            pad = self._pads.get(reading.zone)
            if reading.ok and pad and isinstance(pad.gauge, Scale):
                if self._pad_read(pad, now):
                    pad.gauge.steady = False
                if pad.gauge.weigh(reading.grams, now):
                    self._rested(pad, now)
        elif isinstance(reading, Presence):
            pad = self._pads.get(reading.zone)
            if pad and isinstance(pad.gauge, Switch):
                back = self._pad_read(pad, now)
                if pad.gauge.feel(now, present=reading.present) or back:
                    self._rested(pad, now)
        elif isinstance(reading, Press):
            self._join(reading.button, chair_of(reading.zone), now, REPEAT_S)
        elif isinstance(reading, Health):
            self.uptime.report(reading)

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

    def _pad_read(self, pad: Pad, now: float) -> bool:
        pad.read_at = now
        back = self.uptime.read(pad.zone, now)
        if back or pad.lost:
            pad.lost = True
            self.uptime.still_blind(pad.zone, now)
        return back

    def _rested(self, pad: Pad, now: float) -> None:
        level = pad.level
        pad.rested()
        if pad.level != level:
            self.active_at = now

    def _scan(self, scan: Scan, now: float) -> None:
        antenna = self.antennas.get(scan.zone)
        if antenna is None:
            pad = self._pads.get(scan.zone)
            if pad and isinstance(pad.gauge, TaggedChips):
                if self._pad_read(pad, now):
                    pad.gauge.calm = False
                if pad.gauge.scan(scan.uids, now):
                    self._rested(pad, now)
            return
        antenna.scans += 1
        antenna.before, antenna.at = antenna.at, now
        if self.uptime.read(scan.zone, now):
            antenna.blurred_until, self._empty[scan.zone] = antenna.scans + BLUR_SCANS, 0
        if antenna.blurred_until > antenna.scans:
            self._empty[scan.zone] = 0 if scan.uids else self._empty[scan.zone] + 1
            antenna.blurred_until *= self._empty[scan.zone] < EMPTY_SCANS
        if scan.zone == "public":
            for trace, at in self.tags.scan_public(antenna, scan.uids):
                self._laid(trace, at)
        else:
            for change in self.tags.scan(antenna, scan.uids):
                self._changed(change)

    def _laid(self, trace: Trace, at: float) -> None:
        self.beep_due, self.active_at = True, self._now
        if self.hand and not any(sign.trace is trace for sign in self.signs):
            self.signs.add(Sign("public", None, at, trace=trace))

    def _changed(self, change: Change) -> None:
        what, trace, left, sighting = change
        self.active_at = self._now
        if self.hand is None or trace.place is None:
            return
        if what == "mucked":
            self._join("muck", left, sighting.at, MUCK_S)
        elif what == "arrived":
            self._arrived(self.hand, trace, trace.place)
        elif isinstance(self.hand.task.step, DealStep) and left:  # dealt to the wrong seat
            self._allow_late(left)
            self.tags.count_out(trace)
            self._arrived(self.hand, trace, trace.place)
        elif sighting.at > self.shuffled_at + LATE_CARD_S:
            self.passed += 1
            self._join("pass", None, sighting.at, LATE_CARD_S)

    def _arrived(self, hand: Hand, trace: Trace, place: int) -> None:
        """A card that the rules have counted already is not a new one."""
        cards = self.cards_at(hand, place)
        self.tags.match(place, cards)
        if trace.dealt or place == BOARD or self.tags.missing(place, cards) <= 0:
            return
        steps = (hand.task.step, *[task.step for task in hand.agenda[:1]])
        no_deal_near = not any(isinstance(step, DealStep) for step in steps)
        seat = hand.seat_at(place)
        owed = seat is not None and bool(hand.seats[seat].owed)
        late = trace.arrival.first_scan <= self._due_by.get(place, 0) or trace.arrival.blurred
        if not owed and (late or no_deal_near or not hand.actions):
            self.tags.count_in(trace)
            self.cards_unread = max(0, self.cards_unread - 1)
        elif late:
            trace.arrival.blurred = True

    def _join(self, kind: Kind, chair: int | None, at: float, within_s: float) -> None:
        """Add a sign, unless it is more of the last one."""
        sign = self._latest.get((chair, kind))
        if sign is None or abs(at - sign.at) > within_s:
            sign = self._latest[chair, kind] = self.signs.add(Sign(kind, chair, at))
        sign.after, sign.last = (sign.after or 0) + 1, self._now
        self.active_at = self._now

    # Where things are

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

    # Events

    def begin(self, hand: Hand, now: float) -> None:
        started = min((trace.arrival.at for trace in self.tags.fresh), default=now)
        later = [sign for sign in self.signs if sign.at > started]
        self._reset(now)
        self.signs += later
        self.hand, self.mark, self.shuffled_at = hand, started, NEVER

    def rewind(self, hand: Hand | None, now: float) -> None:
        """Whatever lies on the felt now is old news."""
        self._reset(max(now, self._now))
        self.hand = hand if hand and not hand.result else None
        if self.hand is None:
            self.tags.end_hand()
        for trace in self.tags.fresh[:]:
            self.tags.count_in(trace)
        for pad in self.pads.values():
            pad.expect(self.mark)

    def played(self, before: Hand, event: Event, after: Hand, now: float, *, asked: bool) -> None:
        seat = getattr(event, "seat", None)
        place = self.place(before, seat)
        if isinstance(event, ev.Deal):
            self._dealt(before, after, place, event)
        elif isinstance(event, ev.Call | ev.BringIn | ev.Raise | ev.Choose):
            self._bet(before, event, place, now + CHIPS_FOLLOW_S * (not asked))
        elif isinstance(event, ev.Fold | ev.Muck | ev.Kill):
            self._use(self.signs.first(place, "muck", "fold"))
        elif isinstance(event, ev.Discard):
            self._use(self.signs.first(place, "muck") if event.cards else self._leading(place))
            self.shuffled_at = now
        elif isinstance(event, ev.Pass):
            while sign := self.signs.first(None, "pass"):
                self._use(sign)
            self.shuffled_at, self.passed = now, 0
        elif isinstance(event, ev.Replace):
            self._replace(place, event.card)
        elif isinstance(event, ev.Show):
            self._use(self.signs.first(place, "show"))
            self.laid_for = None
        self.tags.match(place, self.cards_at(after, place))
        self.turn_at = self.active_at = now
        self.hand = after
        if after.result:
            self.rewind(None, now)
        elif after.task is not before.task:
            self.street, self.street_begun, self.street_confirmed = [], False, False
            self.laid_for = None
            if before.round:
                self.signs[:] = [s for s in self.signs if s.kind == "public" or s.at >= self.mark]

    def _use(self, sign: Sign | None) -> None:
        if sign:
            self.signs.drop(sign)
            self.mark = max(self.mark, sign.at)

    def _leading(self, chair: int) -> Sign | None:
        """A press with nothing to call. One that follows another's bet is for calling that."""
        for sign in self.signs:
            if sign.kind == "call" and sign.chair == chair:
                return sign
            if sign.kind == "push":
                break
        return None

    def _bet(
        self, hand: Hand, event: ev.Call | ev.BringIn | ev.Raise | ev.Choose, chair: int, by: float
    ) -> None:
        free = (
            isinstance(event, ev.Call)
            and hand.round
            and hand.round.high <= hand.seats[event.seat].bet
        )
        if isinstance(event, ev.Choose):
            pressed = [s for s in self.signs if s.chair == chair and s.kind in ("high", "low")]
            self.signs.drop(*pressed)
            if event.choice not in ("pay", "raise", "pull"):
                return self._use(self.signs.first(chair, "call", "fold", "muck"))
        if free:
            return self._use(self._leading(chair))
        self.signs.drop(*[s for s in self.signs if s.chair == chair and self.is_early(s)])
        first = self.signs.first(chair, "push", "call")
        if first and first.kind == "call" and isinstance(event, ev.Raise):
            first = self.signs.first(chair, "push") or first
        used = [first, self.partner(first)] if first else []
        for sign in used:
            self._use(sign)
        if (pad := self.pads.get(chair)) and not any(s and s.kind == "push" for s in used):
            pad.expect(by)
        if isinstance(event, ev.Raise):
            self.raised_at = first.at if first else self.mark
        for trace in [t for t in self.tags.fresh if t.arrival.at < self.mark - LATE_CARD_S]:
            self.tags.count_in(trace)  # the betting went on, so it was no new street
        return None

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

    def _dealt(self, before: Hand, after: Hand, place: int, event: ev.Deal) -> None:
        self.street_begun = True
        waiting = self.tags.waiting(place)
        self.tags.match(place, self.cards_at(after, place))
        for trace in self.tags.waiting(place)[: event.cards.count(UNKNOWN)]:
            self.tags.count_in(trace)
        self._count_hole_cards(after, place)
        read = [trace for trace in waiting if trace.dealt]
        self.street += read
        if self.zones_at(place):
            self.cards_dealt += len(event.cards)
            self.cards_unread += len(event.cards) - len(read)
        if len(read) < len(event.cards):
            self._allow_late(place)
        sharp = [trace.arrival.after for trace in read if not trace.arrival.blurred]
        if sharp and isinstance(before.task.step, DealStep):
            self.mark = max(self.mark, min(sharp) - LATE_CARD_S)
            self.signs[:] = [s for s in self.signs if s.at >= min(sharp) - LATE_CARD_S]

    def _count_hole_cards(self, hand: Hand, place: int) -> None:
        """If the up-card was counted as a down card, the one that came with it is the down card."""
        latest = max((trace.arrival.at for trace in self.tags.held(place)), default=NEVER)
        for trace in self.tags.waiting(place) if place != BOARD else ():
            together = trace.arrival.blurred or trace.arrival.at <= latest + TOGETHER_S
            if together and self.tags.missing(place, self.cards_at(hand, place)) > 0:
                self.tags.count_in(trace)

    def _allow_late(self, place: int) -> None:
        for zone in self.zones_at(place):
            self._due_by[place] = self.antennas[zone].scans + LATE_SCANS

    def _replace(self, place: int, card: Card) -> None:
        if place == BOARD:  # a street dealt early goes back into the stub
            for trace in self.tags.fresh[:]:
                self.tags.count_in(trace)
                trace.place = MUCK
            return
        self.tags.take_back(place, card)
        self.signs.drop(self.signs.first(place, "muck"))
        for trace in self.tags.waiting(place)[:1]:
            self.tags.count_in(trace)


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

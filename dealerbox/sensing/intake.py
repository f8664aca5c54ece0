"""Readings become latched cards and signs."""

from dealerbox.games.format import DealStep
from dealerbox.hand import Hand, deck
from dealerbox.hidden.card_tracker import BOARD, Antenna, Change, Trace
from dealerbox.sensing.evidence import LATE_CARD_S, Evidence
from dealerbox.sensing.pads import Pad, Switch, TaggedChips
from dealerbox.sensing.scale import Scale
from dealerbox.sensing.signs import Kind, Sign
from dealerbox.sensing.zones import chair_of
from firmware_bridge.readings import Health, Presence, Press, Reading, Scan, Weight

BLUR_SCANS = 20  # for a stack to be read right through, after a blind spell
EMPTY_SCANS = 3
MUCK_S = 2.6  # cards thrown in within this time went in together
REPEAT_S = 0.7  # a second press this soon is the same one


class Intake:
    def __init__(self, seen: Evidence) -> None:
        self._seen = seen
        self._pads = {pad.zone: pad for pad in seen.pads.values()}
        self._empty: dict[str, int] = {}
        self._latest: dict[tuple[int | None, str], Sign] = {}

    def observe(self, reading: Reading, now: float) -> None:
        seen = self._seen
        seen.read_at = now
        if isinstance(reading, Health):
            seen.uptime.report(reading)
        elif isinstance(reading, Press):
            self._join(reading.button, chair_of(reading.zone), now, REPEAT_S)
        elif pad := self._pads.get(reading.zone):
            if self._comes_to_rest(pad, reading, now):
                level = pad.level
                pad.rested()
                if pad.level != level:
                    seen.active_at = now
        elif isinstance(reading, Scan) and reading.ok and reading.zone in seen.antennas:
            self._scan(seen.antennas[reading.zone], reading, now)

    def _comes_to_rest(self, pad: Pad, reading: Scan | Weight | Presence, now: float) -> bool:
        gauge = pad.gauge
        if isinstance(reading, Weight) and reading.ok and isinstance(gauge, Scale):
            if self._is_back(pad, now):
                gauge.steady = False
            return gauge.weigh(reading.grams, now)
        if isinstance(reading, Scan) and reading.ok and isinstance(gauge, TaggedChips):
            if self._is_back(pad, now):
                gauge.calm = False
            return gauge.scan(reading.uids, now)
        if isinstance(reading, Presence) and isinstance(gauge, Switch):
            back = self._is_back(pad, now)
            return gauge.feel(now, present=reading.present) or back
        return False

    def _is_back(self, pad: Pad, now: float) -> bool:
        """Note a good reading. True if the pad was blind until now."""
        pad.read_at = now
        back = self._seen.uptime.read(pad.zone, now)
        if back or pad.lost:
            pad.lost = True
            self._seen.uptime.still_blind(pad.zone, now)
        return back

    def _scan(self, antenna: Antenna, scan: Scan, now: float) -> None:
        seen = self._seen
        antenna.scans += 1
        antenna.before, antenna.at = antenna.at, now
        if seen.uptime.read(scan.zone, now):
            antenna.blurred_until, self._empty[scan.zone] = antenna.scans + BLUR_SCANS, 0
        if antenna.blurred_until > antenna.scans:
            self._empty[scan.zone] = 0 if scan.uids else self._empty[scan.zone] + 1
            if self._empty[scan.zone] >= EMPTY_SCANS:
                antenna.blurred_until = 0
        if scan.zone == "public":
            for trace, at in seen.tags.scan_public(antenna, scan.uids):
                self._laid(trace, at)
        else:
            for change in seen.tags.scan(antenna, scan.uids):
                self._changed(change)

    def _laid(self, trace: Trace, at: float) -> None:
        seen = self._seen
        seen.beep_due, seen.active_at = True, seen.read_at
        if seen.hand and not any(sign.trace is trace for sign in seen.signs):
            seen.signs.add(Sign("public", None, at, trace=trace))

    def _changed(self, change: Change) -> None:
        seen, (what, trace, left, sighting) = self._seen, change
        seen.active_at = seen.read_at
        if seen.hand is None or trace.place is None:
            return
        if what == "mucked":
            self._join("muck", left, sighting.at, MUCK_S)
        elif what == "arrived":
            self._arrived(seen.hand, trace, trace.place)
        elif isinstance(seen.hand.task.step, DealStep) and left:  # dealt to the wrong seat
            # A down card stays one wherever it is heard, so it must never pass for an up-card.
            if not seen.tags.is_among(trace, deck.seen(seen.hand)):
                sighting.blurred = True
            seen.allow_late(left)
            seen.tags.count_out(trace)
            self._arrived(seen.hand, trace, trace.place)
        elif sighting.at > seen.shuffled_at + LATE_CARD_S and not sighting.blurred:
            seen.passed += 1
            self._join("pass", None, sighting.at, LATE_CARD_S)

    def _arrived(self, hand: Hand, trace: Trace, place: int) -> None:
        """A card that the rules have counted already is not a new one."""
        seen = self._seen
        cards = seen.cards_at(hand, place)
        seen.tags.match(place, cards)
        if trace.dealt or place == BOARD or seen.tags.missing(place, cards) <= 0:
            return
        steps = (hand.task.step, *[task.step for task in hand.agenda[:1]])
        no_deal_near = not any(isinstance(step, DealStep) for step in steps)
        seat = hand.seat_at(place)
        owed = seat is not None and bool(hand.seats[seat].owed)
        late = trace.arrival.first_scan <= seen.due_by.get(place, 0) or trace.arrival.blurred
        if not owed and (late or no_deal_near or not hand.actions):
            seen.tags.count_in(trace)
            seen.cards_unread = max(0, seen.cards_unread - 1)
        elif late:
            trace.arrival.blurred = True

    def _join(self, kind: Kind, chair: int | None, at: float, within_s: float) -> None:
        """Add a sign, unless it is more of the last one."""
        seen, sign = self._seen, self._latest.get((chair, kind))
        if sign is None or abs(at - sign.at) > within_s:
            sign = self._latest[chair, kind] = seen.signs.add(Sign(kind, chair, at))
        sign.after = (sign.after or 0) + 1
        sign.last = seen.active_at = seen.read_at

"""Readings in, observations out. Nothing here knows the game."""

from collections.abc import Mapping, Sequence

from dealerbox.hidden.card_tracker import CardTracker
from dealerbox.sensing.decks import Decks
from dealerbox.sensing.latching import LIFTED_SCANS, Antenna, Latching
from dealerbox.sensing.observations import BOARD, MUCK, NEVER, PUBLIC, Load, Observation, Pressed
from dealerbox.sensing.pads import Pad, SwitchPad, TaggedChipPad, WeighingPad
from dealerbox.sensing.public_reader import PublicReader
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.uptime import Uptime
from dealerbox.sensing.zones import Zones, chair_of, place_of
from firmware_bridge.readings import Health, Presence, Press, Reading, Scan, Weight

STRANGER_READS = 3  # a garbled UID is read only once, so a tag read this often is really there


class Intake:
    def __init__(self, zones: Zones, decks: Decks) -> None:
        self.zones, self.decks = zones, decks
        self.tracker, self.latching, self.uptime = CardTracker(decks.cards()), Latching(), Uptime()
        places = {zone: place_of(zone) for zone in zones.antennas if decks.decks}
        self.antennas = {zone: Antenna(at) for zone, at in places.items() if at is not None}
        self._zones_by_place: dict[int, list[str]] = {}
        for zone, antenna in self.antennas.items():
            self._zones_by_place.setdefault(antenna.place, []).append(zone)
        self.pads = _pads(zones, decks)
        self._reader = PublicReader()
        self._pressed_at: dict[Press, float] = {}
        # For each antenna, the tags that do not belong: how often each was read, and in which scan.
        self._strangers: dict[Antenna, dict[str, tuple[int, int]]] = {}

    def observe(self, reading: Reading, now: float) -> Sequence[Observation]:
        if isinstance(reading, Health):
            self.uptime.report(reading)
            return ()
        if isinstance(reading, Press):
            return self._press(reading, now)
        if isinstance(reading, Presence):
            return self._weigh(reading, now)
        if not reading.ok:
            return ()
        blind = self.uptime.read(reading.zone, now)
        if blind and (pad := self.pads.get(reading.zone)):
            pad.disturb(blind.since)
        if isinstance(reading, Scan) and (antenna := self.antennas.get(reading.zone)):
            seen: Sequence[Observation] = self._scan(antenna, reading.uids, now)
        else:
            seen = self._weigh(reading, now)
        return [blind, *seen] if blind else seen

    def zones_at(self, place: int) -> list[str]:
        return self._zones_by_place.get(place, [])

    def weigh_chips_as(self, colours: Sequence[str]) -> None:
        grams = [self.decks.grams_of(colour) for colour in colours or [""]]
        for pad in self.pads.values():
            if isinstance(pad, WeighingPad):
                pad.scale.chip_grams = sum(grams) / len(grams)
                pad.colour_spread = (max(grams) - min(grams)) / min(grams)

    def value_chips_as(self, values: Mapping[int, int]) -> None:
        for pad in self.pads.values():
            if isinstance(pad, TaggedChipPad):
                pad.revalued = values

    def strangers(self) -> list[str]:
        """What lies on the antennas that should not, in words."""
        where = {BOARD: "on the board", MUCK: "on the muck", PUBLIC: "on the reader"}
        found = []
        for antenna, tags in self._strangers.items():
            if there := [uid for uid, (reads, _) in tags.items() if reads >= STRANGER_READS]:
                enrolled = self.tracker.is_enrolled(there[0])
                what = "a card of another deck" if enrolled else "an unknown tag"
                found.append(f"{what} {where.get(antenna.place, f'at seat {antenna.place}')}")
        return found

    def end_hand(self) -> None:
        self.latching.end_hand()
        self.tracker.end_hand(self.latching.lying())
        self._reader = PublicReader()

    def _press(self, press: Press, now: float) -> Sequence[Pressed]:
        last, self._pressed_at[press] = self._pressed_at.get(press, NEVER), now
        if now - last <= TIMINGS.repeated_press:
            return ()
        return [Pressed(now, chair_of(press.zone), press.button)]

    def _weigh(self, reading: Scan | Weight | Presence, now: float) -> Sequence[Load]:
        pad, load = self.pads.get(reading.zone), None
        if isinstance(pad, WeighingPad) and isinstance(reading, Weight):
            load = pad.weigh(reading.grams, now)
        elif isinstance(pad, TaggedChipPad) and isinstance(reading, Scan):
            load = pad.scan(reading.uids, now)
        elif isinstance(pad, SwitchPad) and isinstance(reading, Presence):
            load = pad.feel(now, present=reading.present)
        return (load,) if load else ()

    def _scan(self, antenna: Antenna, uids: Sequence[str], now: float) -> list[Observation]:
        numbers = [self.tracker.number(uid) for uid in uids]
        cards = [number for number in numbers if number is not None]
        if len(cards) < len(uids) or antenna in self._strangers:
            others = [uid for uid, number in zip(uids, numbers, strict=True) if number is None]
            self._note_strangers(antenna, others)
        if antenna.place == PUBLIC:
            antenna.scans += 1
            return self._reader.scan(cards, now)
        return self.latching.scan(antenna, cards, now)

    def _note_strangers(self, antenna: Antenna, uids: Sequence[str]) -> None:
        before = self._strangers.pop(antenna, {})
        tags = {uid: t for uid, t in before.items() if antenna.scans - t[1] <= LIFTED_SCANS}
        for uid in uids:
            reads, _ = tags.get(uid, (0, 0))
            tags[uid] = reads + 1, antenna.scans
        if tags:
            self._strangers[antenna] = tags


def _pads(zones: Zones, decks: Decks) -> dict[str, Pad]:
    """Where a pad has several sensors, tags say more than a weight, and a weight than a switch."""
    pads: dict[str, Pad] = {}
    for zone in (*zones.switches, *zones.scales, *zones.antennas):
        if not zone.startswith("pad"):
            continue
        if zone in zones.antennas and decks.chips:
            pads[zone] = TaggedChipPad(chair_of(zone), decks.chips)
        elif zone in zones.scales:
            pads[zone] = WeighingPad(chair_of(zone), decks.grams_of(""))
        elif zone in zones.switches:
            pads[zone] = SwitchPad(chair_of(zone))
    return pads

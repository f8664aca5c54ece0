"""Setting a table's sensors up: what each antenna and cell reports, before it has a meaning.

A channel is one antenna or one load cell of a device. A zone is a place on the table, such as
"seat-3". Every channel is listened to under a trial name, so that laying a card on a zone shows
which channel serves it.

Each change is saved at once. A card is named on the screen only if it was laid down after set-up
began, so the last hand's cards, left lying on the table, stay secret.
"""

from collections import deque
from collections.abc import Iterable
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from dealerbox.refusal import Refusal
from dealerbox.sensing import decks as deck_file
from dealerbox.sensing.decks import Decks
from firmware_bridge.drivers.hub import NOMINAL_COUNTS_PER_GRAM
from firmware_bridge.pins.pin_uses import Use, with_use
from firmware_bridge.readings import Health, Presence, Press, Reading, Scan, Weight
from firmware_bridge.wiring import DRIVERS, MOST_SEATS, Device, Wiring
from ui.app import wiring_file

SCANS = 5  # a tag is really there if most of the last few scans saw it; crosstalk is not
SAMPLES = 5  # the latest weights that are kept for each cell
STEADY_GRAMS = 2.0  # samples this near to their median agree with it
LOADED_GRAMS = 25.0  # a load above this is something that was put on the pad

_SEATS = range(1, MOST_SEATS + 1)
CARD_ZONES = ("public", *(f"seat-{n}" for n in _SEATS), "board", "board-2", "board-3", "muck")
PAD_ZONES = (*(f"pad-{n}" for n in _SEATS), "tray")


def zone_name(zone: str) -> str:
    return "Dealer's reader" if zone == "public" else zone.replace("-", " ").capitalize()


class SensorSetUp:
    def __init__(self, table_path: Path, decks_path: Path) -> None:
        self._table_path, self._decks_path = table_path, decks_path
        self.wiring = wiring_file.load(table_path, missing_ok=True)
        self.decks = deck_file.load(decks_path, missing_ok=True)
        self.health: dict[str, Health] = {}
        self.tags: dict[str, frozenset[str]] = {}  # the UIDs lying on each channel
        self.glimpsed: set[str] = set()  # new UIDs in the latest readings, however briefly seen
        self.presses: list[Press] = []  # in the latest readings
        self.last_event = ""  # in words, for the diagnostics
        self._scans: dict[str, deque[tuple[str, ...]]] = {}
        self._samples: dict[str, deque[float]] = {}
        self._zeros: dict[str, float] = {}  # what each cell read when it was empty
        self._left_over: set[str] = set()  # UIDs that were on the table before set-up began
        self._switches_closed: set[str] = set()

    @property
    def trial(self) -> Wiring:
        """The same devices and pins, with every channel named after itself."""
        devices = [replace(device, zones=channels_of(device)) for device in self.wiring.devices]
        return replace(self.wiring, devices=tuple(devices), counts_per_gram={})

    @property
    def zones(self) -> dict[str, str]:
        """The zone of each channel that has one."""
        return {
            channel: zone
            for device in self.wiring.devices
            for channel, zone in zip(channels_of(device), device.zones, strict=False)
            if zone
        }

    @property
    def has_readers(self) -> bool:
        return any(not device.weighs for device in self.wiring.devices)

    @property
    def has_load_cells(self) -> bool:
        return any(device.weighs for device in self.wiring.devices)

    @property
    def broadcasting(self) -> list[str]:
        """The readers whose own radios may still be on."""
        return [device.name for device in self.wiring.devices if device.may_broadcast]

    def hear(self, readings: Iterable[Reading]) -> list[tuple[str, str]]:
        """Take in readings. Returns the tags that have just come to rest, each with its channel."""
        arrived, self.glimpsed, self.presses = [], set(), []
        for reading in readings:
            match reading:
                case Scan(ok=True):
                    arrived += [(reading.zone, uid) for uid in self._scanned(reading)]
                case Weight(ok=True):
                    self._weighed(reading)
                case Health():
                    self.health[reading.device] = reading
                case Press():
                    self.presses.append(reading)
                    self.last_event = f"{zone_name(reading.zone)}: the {reading.button} button"
                # A switch repeats its state, and only a change is news.
                case Presence() if reading.present != (reading.zone in self._switches_closed):
                    self._switches_closed ^= {reading.zone}
                    self.last_event = (
                        f"{zone_name(reading.zone)}: chips {'on' if reading.present else 'off'}"
                    )
        for channel, uid in arrived:
            where = zone_name(self.zones.get(channel, channel))
            what = "a card that was already on the table"
            what = what if uid in self._left_over else deck_file.describe(self.decks, uid)
            self.last_event = f"{where}: {what}"
        return arrived

    def loads(self) -> dict[str, float]:
        """Each steady cell's load since it was zeroed, in grams as an uncalibrated hub has them."""
        levels = {channel: self._level(channel) for channel in self._zeros}
        return {c: level - self._zeros[c] for c, level in levels.items() if level is not None}

    def loaded(self) -> str | None:
        """The cell that something has been put on, if there is just one."""
        found = [channel for channel, load in self.loads().items() if abs(load) > LOADED_GRAMS]
        return found[0] if len(found) == 1 else None

    def grams(self, channel: str) -> float | None:
        load = self.loads().get(channel)
        counts = self.wiring.counts_per_gram.get(self.zones.get(channel, ""))
        return None if load is None or not counts else load * NOMINAL_COUNTS_PER_GRAM / counts

    def zero(self) -> None:
        """Take the next steady reading of each cell to mean that it is empty."""
        self._zeros.clear()

    def add_device(self, driver: str, port: str) -> None:
        """It is saved once it has a zone."""
        names = {device.name for device in self.wiring.devices}
        name = next(
            f"{driver}-{n}" for n in range(1, len(names) + 2) if f"{driver}-{n}" not in names
        )
        self.wiring = replace(
            self.wiring, devices=(*self.wiring.devices, Device(name, driver, port, ()))
        )

    def remove_device(self, name: str) -> None:
        self._save(
            replace(self.wiring, devices=tuple(d for d in self.wiring.devices if d.name != name))
        )

    def assign(self, channel: str, zone: str) -> None:
        """Move a zone to this channel from any that had it. An empty channel just unmaps it."""
        weighs, had = channel in self._samples, self.zones
        devices = []
        for device in self.wiring.devices:
            # A pad may have both an antenna and a cell, so only one of the same kind gives way.
            gives_way = not channel or device.weighs == weighs
            kept = {each: old for each, old in had.items() if not (gives_way and old == zone)}
            zones = [(kept | {channel: zone}).get(each, "") for each in channels_of(device)]
            while zones and not zones[-1]:
                zones.pop()
            devices.append(replace(device, zones=tuple(zones)))
        counts = dict(self.wiring.counts_per_gram)
        if had.get(channel) != zone and (weighs or not channel):
            counts.pop(zone, None)  # the calibration was that of the zone's previous cell
        self._save(replace(self.wiring, devices=tuple(devices), counts_per_gram=counts))

    def assign_pin(self, use: Use, pin: int | None) -> None:
        self._save(with_use(self.wiring, use, pin))

    def note_radios_off(self) -> None:
        devices = tuple(
            replace(device, radios_off=True) if device.may_broadcast else device
            for device in self.wiring.devices
        )
        self._save(replace(self.wiring, devices=devices))

    def calibrate(self, channel: str, known_grams: float) -> str:
        """Returns the pad's zone. A cell that is wired backwards gets a negative figure."""
        zone = self.zones.get(channel)
        if zone is None:
            raise Refusal("That pad has no zone yet. Map the zones first.")
        counts = round(self.loads()[channel] * NOMINAL_COUNTS_PER_GRAM / known_grams, 2)
        self._save(
            replace(self.wiring, counts_per_gram=self.wiring.counts_per_gram | {zone: counts})
        )
        return zone

    def keep(self, decks: Decks) -> None:
        deck_file.save(decks, self._decks_path)
        self.decks = decks

    def _save(self, wiring: Wiring) -> None:
        mapped = tuple(device for device in wiring.devices if any(device.zones))
        wiring_file.save(replace(wiring, devices=mapped), self._table_path)
        self.wiring = wiring

    def _scanned(self, scan: Scan) -> list[str]:
        """The tags that have newly come to rest. Those in the first scans were there already."""
        scans = self._scans.setdefault(scan.zone, deque(maxlen=SCANS))
        warming_up = len(scans) < SCANS
        scans.append(scan.uids)
        self.glimpsed |= set(scan.uids) - self.tags.get(scan.zone, set(scan.uids))
        seen = [uid for uids in scans for uid in uids]
        before = self.tags.get(scan.zone, frozenset())
        now = frozenset(u for u in seen if u in before or warming_up or 2 * seen.count(u) > SCANS)
        self.tags[scan.zone] = now
        if warming_up:
            self._left_over |= now
            return []
        return sorted(now - before)

    def _weighed(self, weight: Weight) -> None:
        self._samples.setdefault(weight.zone, deque(maxlen=SAMPLES)).append(weight.grams)
        if weight.zone not in self._zeros and (level := self._level(weight.zone)) is not None:
            self._zeros[weight.zone] = level

    def _level(self, channel: str) -> float | None:
        """A cell's steady reading, or None while it moves. One earlier stray sample is ignored."""
        samples = self._samples[channel]
        middle = median(samples)
        near = [grams for grams in samples if abs(grams - middle) < STEADY_GRAMS]
        return sum(near) / len(near) if len(near) >= SAMPLES - 1 and samples[-1] in near else None


def channels_of(device: Device) -> tuple[str, ...]:
    """The trial name of each of a device's antennas or load cells."""
    return tuple(f"{device.name} #{n}" for n in range(1, DRIVERS[device.driver].channels + 1))

"""Finding which antenna or cell is which zone, calibrating the pads and weighing the chips."""

from collections.abc import Sequence
from functools import partial

from dealerbox.money import Currency
from dealerbox.present.pages.box import chip_set
from dealerbox.refusal import Refusal
from dealerbox.sensing.decks import USUAL_CHIP_GRAMS, weigh_colour
from ui.app.sensor_set_up import CARD_ZONES, PAD_ZONES, zone_name
from ui.touch.components.keypad import AmountDialog
from ui.touch.pages.set_up.step import SetUpStep
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, toggle
from ui.touch.toolkit.pen import Pen

STACK = 20  # chips weighed at once: enough for the differences between them to average out
TENTHS = Currency(decimals=1)  # lets the keypad for money take grams to one decimal place


class ZonesPage(SetUpStep):
    title = "Map the zones"

    def opened(self) -> None:
        # An antenna can serve any zone, as chips may have tags. A load cell can serve only a pad.
        self.order = CARD_ZONES + PAD_ZONES if self.bench.has_readers else PAD_ZONES
        mapped = set(self.bench.zones.values())
        self.zone = next((zone for zone in self.order if zone not in mapped), self.order[0])
        self._cell: str | None = None
        self.bench.zero()

    def heard(self, arrived: Sequence[tuple[str, str]]) -> None:
        channels = {channel for channel, _ in arrived}
        cell = self.bench.loaded()
        # The stack lies on a cell until it is moved on, so each loaded cell counts only once.
        if cell and cell != self._cell and self.zone in PAD_ZONES:
            self._cell, channels = cell, {cell}
        if len(channels) == 1:
            self.bench.assign(channels.pop(), self.zone)
            self.beep()
            self._next()

    def _next(self) -> None:
        later = self.order[self.order.index(self.zone) + 1 :]
        self.zone = later[0] if later else self.zone

    def _go(self, zone: str) -> None:
        self.zone, self._cell = zone, None

    def _unused(self) -> None:
        self.bench.assign("", self.zone)
        self._next()

    def draw(self, pen: Pen, box: Box) -> None:
        ask, note = f"Lay a card on: {zone_name(self.zone)}", "Tap any zone to go to it."
        if self.zone in PAD_ZONES:
            ask = f"Put a stack of chips on: {zone_name(self.zone)}"
            note = "Keep the other pads empty. For a pad with an antenna, use a tagged chip."
        elif self.zone == "public":
            note = "The one reader by the dealer, over which only public cards pass. " + note
        box = self.prompt(pen, box, ask, note)
        bar, box = box.cut_bottom(theme.TOUCH)
        mapped = set(self.bench.zones.values())
        for zone, cell in zip(self.order, box.grid(6, 5), strict=False):
            tone: theme.Tone = (
                "chosen" if zone == self.zone else "call" if zone in mapped else "quiet"
            )
            pen.button(cell, zone_name(zone), partial(self._go, zone), tone=tone, size=16)
        unused, done = bar.columns(2)
        pen.button(unused, "Not used", self._unused, repeats=True)
        pen.button(done, "Done", self.back, tone="call")


class CalibratePage(SetUpStep):
    title = "Calibrate the pads"

    def opened(self) -> None:
        self.tenths = round(STACK * USUAL_CHIP_GRAMS * 10)
        self.done: set[str] = set()
        self._started = False

    def _start(self) -> None:
        self.bench.zero()
        self._started, self.done = True, set()

    def _weight(self, tenths: int) -> None:
        self.tenths = tenths

    def heard(self, arrived: Sequence[tuple[str, str]]) -> None:
        cell = self.bench.loaded()
        if self._started and cell and self.bench.zones.get(cell) not in self.done:
            self.done.add(self.bench.calibrate(cell, self.tenths / 10))
            self.beep()

    def draw(self, pen: Pen, box: Box) -> None:
        weight = f"{TENTHS.text(self.tenths)} g"
        if self._started:
            ask, note = (
                f"Put {weight} on each pad in turn",
                "Let go, and wait for it to turn green.",
            )
        else:
            ask = "Clear every pad"
            note = "You will need a known weight, such as chips weighed on kitchen scales."
        bar, box = self.prompt(pen, box, ask, note).cut_bottom(64)
        self._draw_pads(pen, box)
        known_weight, start, done = bar.columns(3)
        ask_weight = partial(
            AmountDialog, "The known weight, in grams", TENTHS, self._weight, least=500, most=50_000
        )
        pen.button(known_weight, weight, ask_weight, detail="the known weight")
        pen.button(start, "They are empty", self._start, tone="raise")
        pen.button(done, "Done", self.back, tone="call")

    def _draw_pads(self, pen: Pen, box: Box) -> None:
        wiring = self.bench.wiring
        weighed = {zone for device in wiring.devices if device.weighs for zone in device.zones}
        pads = [zone for zone in PAD_ZONES if zone in weighed]
        for zone, cell in zip(pads, box.grid(5, 3), strict=False):
            pen.panel(cell, theme.TONES["call"] if zone in self.done else theme.PANEL)
            name, state = cell.inset(6, 10).rows(2, 0)
            pen.text(name, zone_name(zone), size=20, bold=True, align="centre")
            words = "calibrated" if zone in wiring.counts_per_gram else "not yet"
            pen.text(state, words, size=14, align="centre", colour=theme.FELT_TEXT)


class WeighPage(SetUpStep):
    title = "Weigh the chips"

    def opened(self) -> None:
        self.colours = chip_set(self.frame).colours or ("chips",)
        self.colour = self.colours[0]
        self._pager = Pager()
        self.bench.zero()

    def _weigh(self) -> None:
        cell = self.bench.loaded()
        grams = self.bench.grams(cell) if cell else None
        if grams is None:
            raise Refusal("Put the stack on one calibrated pad, and let it settle.")
        self.bench.keep(weigh_colour(self.bench.decks, self.colour, grams, STACK))
        self.colour = self.colours[min(self.colours.index(self.colour) + 1, len(self.colours) - 1)]

    def draw(self, pen: Pen, box: Box) -> None:
        note = "The pads must be empty when this page opens. Colours are set with the stakes."
        box = self.prompt(pen, box, f"Put {STACK} on a pad: {self.colour}", note)
        bar, box = box.cut_bottom(64)
        for colour, cell in self._pager.place(pen, box, self.colours, 72, columns=3):
            grams = self.bench.decks.chip_grams.get(colour)
            detail = f"{grams:.2f} g each" if grams else "not weighed"
            choose = partial(setattr, self, "colour", colour)
            toggle(pen, cell, colour, colour == self.colour, choose, detail=detail, size=20)
        weigh, done = bar.columns(2)
        pen.button(weigh, "Weigh them", self._weigh, tone="raise")
        pen.button(done, "Done", self.back, tone="call")

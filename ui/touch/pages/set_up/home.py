"""The set-up menu, beside live diagnostics. While it is open, no reading becomes a move."""

import threading
from collections.abc import Sequence
from functools import partial

from dealerbox.present.frame import Frame
from dealerbox.present.pages.box import hand_is_live
from dealerbox.words import counted
from firmware_bridge.errors import WiringError
from firmware_bridge.probe import probe
from firmware_bridge.readings import Reading
from firmware_bridge.serial_link import list_ports
from firmware_bridge.wiring import Device
from ui.app.sensor_set_up import SensorSetUp, channels_of, zone_name
from ui.system.folders import decks_file, table_file
from ui.touch.components.menus import Choice, MenuDialog
from ui.touch.pages.set_up.enrolling import ChipsPage, DecksPage
from ui.touch.pages.set_up.pins import ButtonsPage
from ui.touch.pages.set_up.radios import RadiosPage
from ui.touch.pages.set_up.step import SetUpStep, listen
from ui.touch.pages.set_up.zones import CalibratePage, WeighPage, ZonesPage
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

LOCKED = "Setting up and diagnostics are locked while a hand is being played."


class SetUpPage(Page):
    title = "Sensors"

    def __init__(self) -> None:
        self.bench: SensorSetUp | None = None  # None while the page is locked
        self._searching = ""  # how the search for devices is going; empty if there is none
        self._pager = Pager()

    def opened(self) -> None:
        if not hand_is_live(self.frame):
            self.bench = SensorSetUp(table_file(), decks_file())
            self.shell.live.on_readings.append(self._pass_on)
            self._listen()

    def show(self, frame: Frame) -> None:
        if hand_is_live(frame) and self.bench:
            self.shell.close(self)

    def closed(self) -> None:
        if self.bench:
            self.bench = None
            self.shell.live.on_readings.remove(self._pass_on)
            self.shell.live.run(self.shell.assembly.connect_sensors)

    def draw(self, pen: Pen, box: Box) -> None:
        bench = self.bench
        if bench is None:
            pen.text(box, LOCKED, size=22, align="centre", wrap=True, colour=theme.MUTED)
            return
        left, right = box.cut_left(250)
        steps = self._steps(bench)
        for cell, (label, on_tap, detail) in zip(left.rows(len(steps)), steps, strict=True):
            pen.button(cell, label, on_tap, detail=detail, size=19)
        self._draw_diagnostics(pen, right, bench)

    def _steps(self, bench: SensorSetUp) -> list[tuple[str, OnTap, str]]:
        """Each button's label, action and detail. A step is greyed until it has its devices."""

        def page(step: type[SetUpStep], *, ready: bool = True) -> OnTap:
            return partial(step, bench) if ready else None

        readers, cells = bench.has_readers, bench.has_load_cells
        calibrated = bool(bench.wiring.counts_per_gram)
        search = None if self._searching else self._search
        mapping = ("Map the zones", page(ZonesPage, ready=readers or cells), "lay a card on each")
        if bench.broadcasting:
            # A device is saved only once it has a zone. So holding back the mapping ensures that
            # no Pepper reader comes into use with its own radios still on.
            mapping = ("Pepper radios", page(RadiosPage), "switch them off, then map")
        return [
            ("Find devices", search, self._searching or "on the USB ports"),
            mapping,
            ("Decks", page(DecksPage, ready=readers), "enrol, check, replace a card"),
            ("Calibrate the pads", page(CalibratePage, ready=cells), "with a known weight"),
            ("Weigh the chips", page(WeighPage, ready=calibrated), "a colour at a time"),
            ("Tagged chips", page(ChipsPage, ready=readers), "give each its value"),
            ("Buttons and LEDs", page(ButtonsPage), "press each in turn"),
        ]

    def _draw_diagnostics(self, pen: Pen, box: Box, bench: SensorSetUp) -> None:
        last, box = box.cut_bottom(52)
        pen.panel(last)
        text = bench.last_event or "Lay a card on an antenna, or press a button, to see it here."
        pen.text(last.inset(12, 4), text, size=16, wrap=True, colour=theme.FELT_TEXT)
        if not bench.wiring.devices:
            text = "No sensors yet, so play is by touch. Plug a reader in and tap Find devices."
            pen.text(box.inset(30), text, size=20, wrap=True, align="centre", colour=theme.MUTED)
            return

        def height(device: Device, width: float) -> float:
            return max(theme.TOUCH, 40 + pen.height(_zones_text(bench, device), width - 24, 15))

        for device, row in self._pager.place(pen, box, bench.wiring.devices, height):
            self._draw_device(pen, row, bench, device)

    def _draw_device(self, pen: Pen, box: Box, bench: SensorSetUp, device: Device) -> None:
        health = bench.health.get(device.name)
        condition = health.condition if health else "starting"
        pen.panel(box)
        pen.target(box, device.name, partial(self._device_menu, bench, device))
        head, body = box.inset(12, 6).cut_top(24, 2)
        state, name = head.cut_right(110)
        pen.text(name, device.name, bold=True, may_shorten=True)
        colour = theme.GOOD if condition == "ok" else theme.BAD if health else theme.MUTED
        pen.text(state, condition, colour=colour, bold=True, align="right")
        pen.text(body, _zones_text(bench, device), size=15, colour=theme.MUTED, wrap=True, top=True)

    def _device_menu(self, bench: SensorSetUp, device: Device) -> Page:
        def remove() -> None:
            bench.remove_device(device.name)
            self._listen()

        health = bench.health.get(device.name)
        text = f"A {device.driver} on {device.port}. {health.detail if health else ''}"
        return MenuDialog(device.name, [Choice("Remove it", remove, tone="fold")], text)

    def _listen(self) -> None:
        assert self.bench
        listen(self.shell.assembly, self.bench.trial)

    def _pass_on(self, readings: Sequence[Reading]) -> None:
        self.shell.post(partial(self._hear, readings))

    def _hear(self, readings: Sequence[Reading]) -> None:
        if self.bench:
            arrived, page = self.bench.hear(readings), self.shell.pages[-1]
            if isinstance(page, SetUpStep):
                page.heard(arrived)

    def _search(self) -> None:
        assert self.bench
        known = {device.port for device in self.bench.wiring.devices}
        ports = [port.path for port in list_ports() if port.path not in known]
        if not ports:
            self.shell.toast("No new serial port was found. Check the USB lead, and try again.")
            return
        self._searching = f"trying {counted(len(ports), 'port')}…"
        self.search = threading.Thread(target=self._probe, args=(ports,), daemon=True)
        self.search.start()

    def _probe(self, ports: list[str]) -> None:
        """Off the screen's thread: a port may take some seconds to answer."""
        found, problems = {}, []
        for port in ports:
            try:
                if driver := probe(port):
                    found[port] = driver
                else:
                    problems.append(f"Nothing that the box knows answered on {port}.")
            except WiringError as error:
                problems.append(str(error))
        self.shell.post(partial(self._found, found, problems))

    def _found(self, found: dict[str, str], problems: list[str]) -> None:
        self._searching = ""
        if self.bench:
            for port, driver in found.items():
                self.bench.add_device(driver, port)
            self._listen()
            next_step = (
                "switch the Pepper's radios off" if self.bench.broadcasting else "map the zones"
            )
            news = f"Found {counted(len(found), 'device')}. Now {next_step}." if found else ""
            self.shell.toast(" ".join([news, *problems[:1]]).strip(), trouble=not found)


def _zones_text(bench: SensorSetUp, device: Device) -> str:
    """How many tags lie in each zone, but never which."""
    parts = []
    channels = channels_of(device)
    for channel, zone in bench.zones.items():
        if channel in channels:
            grams = bench.grams(channel)
            if not device.weighs:
                reading = str(len(bench.tags[channel])) if channel in bench.tags else "?"
            elif zone not in bench.wiring.counts_per_gram:
                reading = "not calibrated"
            else:
                reading = "…" if grams is None else f"{round(grams)} g"
            # No-break spaces keep each zone on one line with its reading.
            parts.append(f"{zone_name(zone)}: {reading}".replace(" ", "\xa0"))
    return "  ·  ".join(parts) or "No zone is mapped to it yet."

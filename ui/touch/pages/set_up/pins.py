"""Finding which pin is which: a button by pressing it, an LED or the buzzer by turning it on."""

from collections.abc import Sequence
from functools import partial

from dealerbox.present.frame import Frame
from dealerbox.refusal import Refusal
from firmware_bridge.pins import gpio, pin_uses
from firmware_bridge.pins.pin_uses import Part, Use
from firmware_bridge.wiring import MOST_SEATS
from ui.app.sensor_set_up import SensorSetUp
from ui.touch.pages.set_up.step import SetUpStep, listen
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import chips
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.pen import Pen

SEATS = range(1, MOST_SEATS + 1)
INPUTS: dict[str, Part] = {
    "Call": "call",
    "Fold": "fold",
    "Show": "show",
    "High": "high",
    "Low": "low",
    "Pad switch": "presence",
}


class PinStep(SetUpStep):
    """While it is open, the card readers are closed and each pin reports under its own number."""

    def pressed_pins(self) -> list[int]:
        return [pin_uses.trial_pin(press.zone) for press in self.bench.presses]

    def pin_of(self, use: Use) -> int | None:
        pins = {each: pin for pin, each in pin_uses.uses_of(self.bench.wiring).items()}
        return pins.get(use)

    def closed(self) -> None:
        self.bench.last_event = ""  # here it names pins by number, which would read as seats
        listen(self.shell.assembly, self.bench.trial)

    def draw_trouble(self, pen: Pen, box: Box) -> bool:
        """If the pins cannot be opened, say why and return True: there is nothing else to draw."""
        health = self.bench.health.get(gpio.DEVICE)
        if health is None or health.condition == "ok":
            return False
        text = f"Buttons and LEDs cannot be set up: {health.detail}."
        pen.text(box.inset(40), text, size=22, wrap=True, align="centre", colour=theme.BAD)
        return True

    def draw_use(
        self, pen: Pen, box: Box, label: str, use: Use, on_tap: OnTap, *, chosen: bool = False
    ) -> None:
        pin = self.pin_of(use)
        tone: theme.Tone = "quiet" if pin is None else "call"
        detail = "none" if pin is None else f"pin {pin}"
        pen.button(box, label, on_tap, detail=detail, tone="chosen" if chosen else tone, size=18)


class ButtonsPage(PinStep):
    title = "Buttons"
    _latest_pin: int | None = None

    def opened(self) -> None:
        self._available = pin_uses.available_pins(self.bench.wiring)
        self._choose_part("call")
        listen(self.shell.assembly, pin_uses.trial_wiring(self._available))

    def heard(self, arrived: Sequence[tuple[str, str]]) -> None:
        for pin in self.pressed_pins():
            # A second press of the button just given must not go to the next seat.
            if pin != self._latest_pin:
                self._latest_pin = pin
                self._assign(pin)

    def draw(self, pen: Pen, box: Box) -> None:
        if self.draw_trouble(pen, box):
            return
        ask = f"Press the {self._part} button at seat {self._seat}"
        if self._part == "presence":
            ask = f"Put chips on the pad at seat {self._seat}"
        note = (
            "Each press moves on to the next seat. Tap a seat to go to it, or another button below."
        )
        box = self.prompt(pen, box, ask, note)
        parts, box = box.cut_top(theme.TOUCH)
        chips(pen, parts, INPUTS, self._part, self._choose_part)
        bar, box = box.cut_bottom(56)
        for seat, cell in zip(SEATS, box.grid(6, 2), strict=True):
            go = partial(self._go_to, seat)
            use = Use(self._part, seat)
            self.draw_use(pen, cell, f"Seat {seat}", use, go, chosen=seat == self._seat)
        unused, lights, done = bar.columns(3)
        pen.button(unused, "Not used", partial(self._assign, None), repeats=True)
        pen.button(lights, "LEDs and buzzer", self._on_to_the_lights, tone="raise")
        pen.button(done, "Done", self.back, tone="call")

    def _choose_part(self, part: Part) -> None:
        self._part = part
        self._go_to(next((seat for seat in SEATS if self.pin_of(Use(part, seat)) is None), 1))

    def _go_to(self, seat: int) -> None:
        self._seat = seat
        self._latest_pin = None

    def _assign(self, pin: int | None) -> None:
        self.bench.assign_pin(Use(self._part, self._seat), pin)
        self._seat = min(self._seat + 1, MOST_SEATS)

    def _on_to_the_lights(self) -> OnTap:
        page = LightsPage(self.bench, self._available)
        self.back()
        return page


class LightsPage(PinStep):
    """Turns each pin on in turn. A button's pin never is, as pressing it would short the pin."""

    title = "LEDs and buzzer"

    def __init__(self, bench: SensorSetUp, available: Sequence[int]) -> None:
        super().__init__(bench)
        uses = pin_uses.uses_of(bench.wiring)
        self._buttons = {pin: use for pin, use in uses.items() if not use.is_output}
        self._to_try = [pin for pin in available if pin not in self._buttons]
        self._tried = 0
        if not self._to_try:
            raise Refusal("Every pin has a button on it, so none is left for an LED.")

    def opened(self) -> None:
        listen(self.shell.assembly, pin_uses.trial_wiring(self._buttons, self._to_try))

    def show(self, frame: Frame) -> None:
        self._light()  # again, because each new frame resets the LEDs to show whose turn it is

    def heard(self, arrived: Sequence[tuple[str, str]]) -> None:
        for pin in self.pressed_pins()[:1]:
            if pin in self._buttons:
                self._found(Use("led", self._buttons[pin].seat))

    def draw(self, pen: Pen, box: Box) -> None:
        if self.draw_trouble(pen, box):
            return
        count = f"{self._tried + 1} of {len(self._to_try)}"
        ask = f"Pin {self._to_try[self._tried]} is on ({count}). Which LED is lit?"
        note = "Press that seat's button, or tap the seat. Touch no button that is not set up yet."
        box = self.prompt(pen, box, ask, note)
        bar, box = box.cut_bottom(64)
        for seat, cell in zip(SEATS, box.grid(6, 2), strict=True):
            use = Use("led", seat)
            self.draw_use(pen, cell, f"Seat {seat}", use, partial(self._found, use))
        earlier, buzzer, nothing, done = bar.columns(4)
        pen.button(earlier, "Previous pin", partial(self._move, -1) if self._tried else None)
        self.draw_use(pen, buzzer, "The buzzer", Use("buzzer"), partial(self._found, Use("buzzer")))
        pen.button(nothing, "Nothing", self._nothing, tone="raise", repeats=True)
        pen.button(done, "Done", self.back, tone="call")

    def _found(self, use: Use) -> None:
        self.bench.assign_pin(use, self._to_try[self._tried])
        self._move(1)

    def _nothing(self) -> None:
        if stale := pin_uses.uses_of(self.bench.wiring).get(self._to_try[self._tried]):
            self.bench.assign_pin(stale, None)
        self._move(1)

    def _move(self, by: int) -> None:
        if self._tried + by == len(self._to_try):
            self.shell.toast("Every pin has been tried.", trouble=False)
            self.back()
        else:
            self._tried += by
            self._light()

    def _light(self) -> None:
        live, zone = self.shell.live, pin_uses.trial_zone(self._to_try[self._tried])
        live.run(lambda: live.rig.show_turn([zone]) if live.rig else None)

"""A pretend table whose box has not been told which lead goes where."""

from dealerbox.cards import DECK
from firmware_bridge.rig import Rig
from firmware_bridge.wiring import Device, SeatPins, Wiring
from hw_mocks.devices.noise import PROFILES
from hw_mocks.devices.rig import STEP_S, PretendRig
from tests.support.screen import Screen
from tests.support.seated_table import seated

# As they were really plugged in, which is in no useful order.
DEVICES = (
    Device("a", "pepper", "/dev/a", ("muck", "seat-2", "", "seat-1", "board")),
    Device("b", "pn532", "/dev/b", ("public",)),
    Device("c", "hub", "/dev/c", ("pad-2", "pad-1")),
)
PINS = (SeatPins(1, call=17, fold=5, led=4), SeatPins(2, call=22, presence=27, led=6))
BUZZER = 3
TAGS = {card: f"04{number:02X}3BD2286B85" for number, card in enumerate((*DECK, "Jk", "spare"))}


class BareTable:
    def __init__(self, noise="none"):
        self.world = PretendRig(Wiring(DEVICES, PINS, BUZZER), PROFILES[noise])
        self.felt = self.world.felt
        wires = {device.port: self.world.wires[device.name] for device in DEVICES}

        def open_rig(wiring):
            return Rig(wiring, lambda device: wires[device.port], self.world.pins.factory)

        self.screen = Screen(seated([100, 100]), open_rig=open_rig)

    def found(self):
        """As if the ports had been searched, which takes real time and is tested by itself."""
        self.screen.open("sensors")
        self.screen.page._found({device.port: device.driver for device in DEVICES}, [])
        return self.wait(3)

    def wait(self, seconds=2.0):
        for _ in range(int(seconds / STEP_S)):
            self.felt.advance(self.screen.now + STEP_S)
            for wire in self.world.wires.values():
                wire.tick(self.screen.now + STEP_S)
            self.screen.now += STEP_S
            self.screen.live.turn()
            self.screen.shell.turn()
        self.screen.turn()
        return self

    def tap(self, *names):
        for name in names:
            self.screen.tap(name, after=0.0)
            self.wait(0.5)
        return self

    def lay(self, zone, card):
        self.felt.place(zone, TAGS[card])
        self.wait(1.25)
        self.felt.lift(TAGS[card])
        return self.wait(1.5)

    def load(self, pad, grams):
        for each in "pad-1", "pad-2":
            self.felt.set_grams(each, grams if each == pad else 0)
        return self.wait(3)

    def press(self, seat, button="call"):
        self.felt.press(f"seat-{seat}", button)
        return self.wait(0.5)

    def mapped(self):
        self.tap("Pepper radios", *["Next step"] * 3, "Neither list shows it").wait()
        for zone in "public", "seat-1", "seat-2":
            self.lay(zone, "As")
        self.tap("Board").lay("board", "As").tap("Muck").lay("muck", "As")
        return self.load("pad-1", 230).load("pad-2", 230).load("", 0).tap("Done")

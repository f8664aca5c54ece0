"""Walks the host through switching off a Pepper's own Wi-Fi and Bluetooth.

Over either, anyone in range could ask the reader what lies on its antennas. The maker's libraries
show no command that turns them off, and a guess would be written to the reader's settings for good
with no way for us to see that it had worked. A phone can see that, so the host does it with one.
"""

from dealerbox.present.controls.actions import Go
from dealerbox.words import listed
from ui.touch.components.menus import Choice, MenuDialog
from ui.touch.pages.set_up.step import SetUpStep
from ui.touch.pages.set_up.zones import ZonesPage
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

WHY = (
    "A Pepper has Wi-Fi and Bluetooth of its own, and through them a player's phone could read "
    "hole cards. Do this for {readers}."
)
STEPS = (
    (
        "Join the reader's Wi-Fi",
        "On a phone, join the network whose name begins with Pepper_C1. If the reader was put on "
        "your own network earlier, stay on that one.",
    ),
    (
        "Open its settings",
        "In the phone's browser, go to 192.168.100.1, or to the reader's address on your own "
        "network. Log in as its manual says, and change the password.",
    ),
    (
        "Switch both radios off",
        "First switch off Bluetooth, in every mode that is listed, and save. Then switch off "
        "Wi-Fi, and save. The page stops answering, as it should.",
    ),
    (
        "See that they stay off",
        "Unplug the reader, plug it in again, and at once open the phone's Wi-Fi list and its "
        "Bluetooth list. For a minute, no name that begins with Pepper_C1 may appear in either.",
    ),
)


def radios_dialog() -> MenuDialog:
    """For each start of a table whose file names a Pepper that has not been through the steps."""
    text = "A Pepper's own Wi-Fi and Bluetooth could let a player's phone read hole cards."
    return MenuDialog(
        "Switch the readers' radios off", [Choice("Open Sensors", Go("sensors"))], text
    )


class RadiosPage(SetUpStep):
    title = "Pepper radios"

    def opened(self) -> None:
        self._step = 0

    def draw(self, pen: Pen, box: Box) -> None:
        heading, text = STEPS[self._step]
        why = WHY.format(readers=listed(self.bench.broadcasting))
        box = self.prompt(pen, box, f"{self._step + 1} of {len(STEPS)}: {heading}", why)
        bar, box = box.cut_bottom(64)
        pen.text(box.inset(30, 10), text, size=26, wrap=True, colour=theme.TEXT)
        left, right = bar.columns(2)
        if self._step < len(STEPS) - 1:
            pen.button(left, "Previous step", self._earlier if self._step else None)
            pen.button(right, "Next step", self._later, tone="raise")
        else:
            pen.button(left, "Neither list shows it", self._confirm, tone="call")
            pen.button(right, "It is still there", self.opened, tone="fold")

    def _earlier(self) -> None:
        self._step -= 1

    def _later(self) -> None:
        self._step += 1

    def _confirm(self) -> Page | None:
        self.bench.note_radios_off()
        self.back()
        unmapped = any(not any(device.zones) for device in self.bench.wiring.devices)
        return ZonesPage(self.bench) if unmapped else None

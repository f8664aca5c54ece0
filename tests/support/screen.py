"""The real window, with a finger and a fake clock.

    screen = Screen(dealt("holdem", [100, 100, 100]))
    screen.tap("Call 2")
    assert screen.shows("Pot 5")

A tap goes in as the events that a kernel makes of a finger, at the panel's own coordinates. There
is one window to a process, so a new `Screen` takes it over from the last. A fault that the shell or
the table logs fails the test at once.
"""

import logging
import os
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

from dealerbox.cards import parse_cards
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import Journal
from dealerbox.table.table import Table
from firmware_bridge.panel.reading import TouchPanel
from tests.support.layout_faults import faults
from tests.support.pretend_kernel import Panel
from ui.app.assembly import Assembly
from ui.app.live_table import LiveTable
from ui.touch.toolkit.marks import Dashes
from ui.touch.window import open_window

# Each panel's size, and how Kivy turns the picture on it.
SIZES = {
    "800x480": ((800, 480), 0),
    "1280x720": ((1280, 720), 0),
    "720x1280": ((720, 1280), 90),
}


class Faults(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)


FAULTS = Faults()


@cache
def _open():
    os.environ.setdefault("SDL_VIDEODRIVER", "offscreen")
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or a stuck test could not be terminated
    os.environ.setdefault("LP_NUM_THREADS", "0")  # Mesa's threads cost more than they save here
    try:
        window = open_window((1280, 1280))  # an offscreen surface never grows
    except Refusal:
        return None
    from kivy.base import runTouchApp
    from kivy.clock import Clock

    Clock._max_fps = 0  # never sleep; its setting may have been read before this ran
    runTouchApp(embedded=True)
    for package in "ui", "dealerbox":
        logging.getLogger(package).addHandler(FAULTS)
    return window


def real_window():
    window = _open()
    if window is None:
        reason = "Kivy found no OpenGL: install libgl1, libegl1 and libgl1-mesa-dri"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return window


def scenes():
    """Every `scene_NAME()` in the folder `scenes`, by name. Each returns a `Screen`."""
    paths = sorted((Path(__file__).parent / "scenes").glob("*.py"))
    modules = [import_module(f"tests.support.scenes.{path.stem}") for path in paths]
    return {
        name.removeprefix("scene_").replace("_", "-"): scene
        for module in modules
        for name, scene in vars(module).items()
        if name.startswith("scene_")
    }


class Screen:
    latest = None  # the one that has the window

    def __init__(
        self,
        table=None,
        *,
        rig=None,
        home=None,
        size="800x480",
        panel="capacitive",
        now=100.0,
        phones=None,
        **parts,
    ):
        """`parts` are other fields of the `Assembly`. `phones` makes that one from the table."""
        self.window = real_window()
        from ui.touch.shell import Shell
        from ui.touch.table_widget import TableWidget

        self.now, self.taps = now, 0
        self.table = table or Table(Journal(clock=lambda: 0.0))
        self.live = LiveTable(self.table, rig, lambda: self.now)
        self.phones = phones and phones(self.live)
        self.shell = Shell(Assembly(self.live, phones=self.phones, **parts), home, lambda: self.now)
        self.stage = TableWidget(self.shell, answer_wait_s=0)  # no thread would answer
        FAULTS.records.clear()
        for old in list(self.window.children):
            self.window.remove_widget(old)
        self.window.add_widget(self.stage)
        if Screen.latest:
            Screen.latest.panel.unplug()
            Screen.latest.kernel_files.cleanup()
        Screen.latest = self
        self.kernel_files = tempfile.TemporaryDirectory()
        self.panel = Panel(Path(self.kernel_files.name), lambda: self.now, panel).plug()
        self.listen_afresh()
        self.resize(size)

    def listen_afresh(self):
        """Open the panel, as a program does that has just started."""
        from kivy.base import EventLoop

        from ui.touch.toolkit.panel_input import PanelInput

        for provider in list(EventLoop.input_providers):
            if isinstance(provider, PanelInput):
                provider.stop()
                EventLoop.remove_input_provider(provider)
        self.touch_panel = TouchPanel(self.panel.root, self.panel.ioctl)
        EventLoop.add_input_provider(PanelInput(self.touch_panel, lambda: self.now))
        EventLoop.dispatch_input()

    @property
    def page(self):
        return self.shell.pages[-1]

    @property
    def toast(self):
        return self.shell.toast_text

    @property
    def texts(self):
        """All that can be read, cards too ("Ks"), but not what a dialog has dimmed."""
        return [legend.text for legend in self.stage.pen.legends]

    @property
    def buttons(self):
        """The names of all that can be tapped."""
        return [target.name for target in self.stage.pen.targets if target.on_tap is not None]

    @property
    def dashed(self):
        """The texts that lie within some dashed outline, as what is provisional does."""
        pen = self.stage.pen
        boxes = [mark.box for mark in pen.marks if isinstance(mark, Dashes)]
        return {each.text for each in pen.legends if any(b.holds(*each.box.centre) for b in boxes)}

    def shows(self, words):
        return any(words in text for text in self.texts)

    def resize(self, size):
        panel, rotation = SIZES[size]
        if (tuple(self.window.system_size), self.window.rotation) != (panel, rotation):
            self.window.rotation = 0
            self.window.size = panel
            self._pump()
            self.window.rotation = rotation
        self.turn()

    def turn(self, seconds=0.0):
        """Let time pass, and the table and then the screen do all that is waiting."""
        from kivy.base import EventLoop

        self.now += seconds
        EventLoop.dispatch_input()
        self.live.turn()
        self.shell.wake()
        self._pump()
        if FAULTS.records:
            record = FAULTS.records[0]
            FAULTS.records.clear()  # or the others would fail whichever test comes next
            raise AssertionError(record.getMessage()) from (record.exc_info or [None] * 2)[1]

    def open(self, page):
        """Go straight to a page, or to the one of that name, without counting taps."""
        self.shell.open(page)
        self.turn()
        return self

    def tap(self, *names, detail=None, after=1.0):
        """Tap each of these buttons in turn, `after` so many seconds."""
        for name in names:
            self.touch(*self.find(name, detail).box.centre, after=after)
        return self

    def tap_seat(self, name):
        return self.tap(name, detail="seat")

    def seek(self, name):
        """Turn the list's pages until this button shows, and tap it."""
        while name not in self.buttons and "Page down" in self.buttons:
            self.tap("Page down")
        return self.tap(name)

    def type(self, amount):
        """On the keypad. OK is not pressed."""
        return self.tap(*str(amount))

    def pick(self, cards):
        return self.tap(*("Joker" if card == "Jk" else card for card in parse_cards(cards)))

    def write(self, text):
        """On the keyboard, in plain letters, digits and signs. OK is not pressed."""
        for key in text:
            key = "Space" if key == " " else key
            if not {key, key.swapcase()} & set(self.buttons):
                self.tap("123" if "123" in self.buttons else "abc")
            if key not in self.buttons:
                self.tap("Shift")
            self.tap(key)
        return self

    def find(self, name, detail=None):
        found = [
            target
            for target in self.stage.pen.targets
            if target.name == name and target.on_tap is not None and detail in (None, target.detail)
        ]
        assert found, f"no {name!r} among {self.buttons}; the toast says {self.toast!r}"
        return found[0]

    def touch(self, x, y, after=1.0):
        """Press and lift at a spot, in the units that pages draw in."""
        self.now += after
        self.taps += 1
        self.finger("down", x, y)
        self.finger("up", x, y)
        self.turn()

    def finger(self, way, x, y):
        from kivy.base import EventLoop

        assert EventLoop.status == "started", "a page has closed the window"
        if way == "down":
            self.panel.down(*self.on_panel(x, y))
        else:
            self.panel.move(*self.on_panel(x, y))
            self.panel.up()
        EventLoop.dispatch_input()

    def on_panel(self, x, y):
        """A spot on a page, as fractions of the panel from the panel's own top left corner."""
        across, down = x / self.stage.pen.screen.w, y / self.stage.pen.screen.h
        if self.window.rotation:  # the picture's top lies along the panel's left side
            return down, 1 - across
        return across, down

    def check_layout(self):
        """Fail on clipped or overlapping text or buttons, or a target too small for a finger."""
        found = faults(self.stage.pen)
        assert not found, "; ".join(found)
        return self

    def pixels(self):
        """The panel's picture once all has come to rest, as rows of RGBA from the top."""
        from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels

        self.turn(0.5)
        self.window.dispatch("on_draw")
        width, height = self.window.system_size
        data = bytearray(glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE))
        data[3::4] = b"\xff" * (width * height)
        return [data[4 * width * y : 4 * width * (y + 1)] for y in reversed(range(height))]

    def screenshot(self, path):
        from kivy.core.image.img_sdl2 import ImageLoaderSDL2

        rows = self.pixels()
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        size = len(rows[0]) // 4, len(rows)
        ImageLoaderSDL2.save(str(path), *size, "rgba", b"".join(rows), False, "png")

    def _pump(self):
        """Kivy's loop without the rasterising, which in software is most of its cost."""
        from kivy.clock import Clock

        self.window.mainloop()
        Clock.tick()
        Clock.tick_draw()

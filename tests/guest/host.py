"""The host of the game, who has a finger for the guest's screen and eyes to read it.

To know where a button lies, the host keeps a twin of the table in this process and makes each tap
there too. What the guest shows is never taken from the twin: it is read off QEMU's picture of the
guest's screen by tesseract.
"""

import os
import re
import subprocess
import time

from tests.guest.machine import until
from tests.touch.window import Screen

TAP_S = 0.08
LOOK_S = 0.7


class Host:
    def __init__(self, guest, pictures, table=None):
        self.guest, self._pictures = guest, pictures
        self.twin = Screen(table, size="{}x{}".format(*guest.size))
        self._portrait = guest.size[1] > guest.size[0]
        pictures.mkdir(parents=True, exist_ok=True)

    def pixel_of(self, name):
        x, y = self.twin.on_panel(*self.twin.find(name).box.centre)
        return int(x * self.guest.size[0]), int(y * self.guest.size[1])

    def tap(self, *names, on_twin=True):
        """Each tap must change the picture."""
        for name in names:
            before = self._still_picture()
            self.guest.panel(("down", 0, *self.pixel_of(name)), ("wait", TAP_S), ("up", 0))
            if on_twin:
                self.twin.tap(name)
            until(lambda: self._still_picture() != before, f"the tap on {name}", 60)  # noqa: B023

    def write(self, name):
        """On the screen's keyboard, which begins with a capital by itself."""
        self.tap(*name)

    def sees(self, *phrases, patience_s=180):
        def all_there():
            self.read = self._read()
            return all(_squeezed(phrase) in _squeezed(self.read) for phrase in phrases)

        try:
            until(all_there, phrases, patience_s)
        except AssertionError:
            raise AssertionError(f"{phrases} not in {self.keep('failure')}:\n{self.read}") from None

    def keep(self, name):
        self._still_picture()
        return self.guest.screenshot(self._pictures / f"{name}.png")

    def _picture(self):
        return self.guest.screenshot(self.guest.folder / "latest.png").read_bytes()

    def _still_picture(self):
        pictures = [self._picture()]
        while len(pictures) < 2 or pictures[-1] != pictures[-2]:
            time.sleep(LOOK_S)
            pictures.append(self._picture())
        return pictures[-1]

    def _read(self):
        """Tesseract wants upright, large, dark letters, and the screen has pale ones and dark."""
        turn = ("-rotate", "90") if self._portrait else ()
        text = ""
        for ink in ("-threshold", "55%", "-negate"), ("-threshold", "35%"):
            prepare = [
                "convert",
                "-",
                *turn,
                "-resize",
                "2000x",
                "-colorspace",
                "gray",
                *ink,
                "png:-",
            ]
            page = subprocess.check_output(prepare, input=self._picture())
            text += subprocess.check_output(
                ["tesseract", "-", "-", "--psm", "11"],
                input=page,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"OMP_THREAD_LIMIT": "1"},
            ).decode()
        return text


def _squeezed(text):
    return re.sub(r"[^a-z0-9]", "", text.lower())

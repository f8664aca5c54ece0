"""The host of the game, who has a finger for the guest's screen and eyes to read it.

To know where a button lies, the host keeps a twin of the table in this process and makes each tap
there too. What the guest shows is never taken from the twin: it is read off QEMU's picture of the
guest's screen by tesseract.
"""

import os
import re
import subprocess
import time
from functools import lru_cache, partial
from subprocess import DEVNULL

from tests.guest.machine import until
from tests.support.screen import Screen

TAP_S = 0.08
LOOK_S = 0.7
# An emulated processor draws a large frame slowly. A lit button that has stood for less than this
# may still be waiting for its frame, and a tap made then would be aimed at a page not yet there.
LARGE_FRAME_S = 2.5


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
            until(partial(self._has_changed_from, before), f"the tap on {name}", 60)

    def sees(self, *phrases):
        all_there = partial(self._reads, *phrases)
        until(all_there, f"{phrases} in {self.guest.folder / 'latest.png'}", 300)

    def sees_no_more(self, phrase):
        until(lambda: not self._reads(phrase), f"{phrase!r} to leave the screen", 300)

    def keep(self, name):
        self._still_picture()
        return self.guest.screenshot(self._pictures / f"{name}.png")

    def _reads(self, *phrases):
        words = _squeezed(_words_in(self._picture(), portrait=self._portrait))
        return all(_squeezed(phrase) in words for phrase in phrases)

    def _picture(self):
        return self.guest.screenshot(self.guest.folder / "latest.png").read_bytes()

    def _has_changed_from(self, before):
        return self._still_picture(LARGE_FRAME_S if self._portrait else LOOK_S) != before

    def _still_picture(self, for_s=LOOK_S):
        pictures = [self._picture()]
        while len(pictures) < 2 or pictures[-1] != pictures[-2]:
            time.sleep(for_s)
            pictures.append(self._picture())
        return pictures[-1]


@lru_cache(maxsize=1)
def _words_in(picture, *, portrait):
    """Tesseract wants upright, large, dark letters, and the screen has pale ones."""
    turn = ("-rotate", "90") if portrait else ()
    one_core = os.environ | {"OMP_THREAD_LIMIT": "1"}  # the guest needs the others
    text = ""
    # The first drops the outlines round text, which confuse it. The last keeps small grey text.
    for threshold in "72%", "50%", "36%":
        ink = "-threshold", threshold, "-negate"
        prepare = ["convert", "-", *turn, "-resize", "2000x", "-colorspace", "gray", *ink, "pgm:-"]
        page = subprocess.check_output(prepare, input=picture, env=one_core)
        read = ["tesseract", "-", "-", "--psm", "11"]
        text += subprocess.check_output(read, input=page, env=one_core, stderr=DEVNULL).decode()
    return text


def _squeezed(text):
    return re.sub(r"[^a-z0-9]", "", text.lower())

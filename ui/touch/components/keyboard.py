"""Typing a name. The top row offers the accented forms of the letter just typed."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, partial

from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.keys import Keys
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Dialog
from ui.touch.toolkit.pen import Pen

LETTERS = ("qwertyuiop", "asdfghjkl'", "zxcvbnm-")
SIGNS = ("1234567890", "$€£¥₹&@#+=", ".,:/()!?")
ACCENT_KEYS = 12
MOST_LETTERS = 24  # unless the dialog is given another limit
_BEFORE_A_CAPITAL = re.compile(r"(^|[ -])(\w')?$")  # as in O'Neill, but not in Dealer's

# Letters that Unicode does not build from a plain one and an accent.
_RELATED_LETTERS = {
    "a": "æ",
    "b": "ɓ",
    "d": "ðđɗɖ",
    "e": "əɛ",
    "f": "ƒ",
    "g": "ɣ",
    "h": "ħ",
    "i": "ıİɨ",
    "k": "ƙ",
    "l": "łŀ",
    "n": "ŋɲ",
    "o": "øœɔ",
    "s": "ß",
    "t": "þŧ",
    "u": "ʉ",
    "v": "ʋ",
    "y": "ƴ",
    "z": "ʒ",
    "'": "ʻ’",
}


@cache
def accented(letter: str) -> str:
    """The other forms of a plain small letter, the commonest first."""
    latin = map(chr, [*range(0xC0, 0x200), *range(0x218, 0x234), *range(0x1E00, 0x1F00)])
    built = [c for c in latin if unicodedata.normalize("NFD", c)[0] == letter]
    return "".join(sorted([*built, *_RELATED_LETTERS.get(letter, "")]))


class TextDialog(Keys, Dialog):
    """Each word starts with a capital unless Shift says otherwise."""

    def __init__(
        self, title: str, then: Callable[[str], OnTap], text: str = "", most: int = MOST_LETTERS
    ) -> None:
        self.title, self.text, self._then, self._most = title, text, then, most
        self._shift, self._signs = not text, False
        self._plain, self._first_accent = "", 0

    def typed(self, key: str) -> None:
        if key == "Del":
            self._retype(self.text[:-1])
        elif len(self.text) < self._most:
            self._retype(self.text + key)
            self._plain = key
        else:
            self.shell.toast(f"There is room for {self._most} letters.")

    def entered(self) -> OnTap:
        return self.answer(partial(self._then, self.text.strip()))

    def draw(self, pen: Pen, box: Box) -> None:
        field, box = box.cut_top(56)
        accents, box = box.cut_top(54)
        self._draw_field(pen, field)
        self.draw_suggestions(pen, accents)
        top, middle, low, bar = box.rows(4)
        shift, *low_cells, erase = low.columns(10)
        cells = [*top.columns(10), *middle.columns(10), *low_cells]
        for key, cell in zip("".join(SIGNS if self._signs else LETTERS), cells, strict=True):
            key = key.upper() if self._shift else key
            pen.button(cell, key, partial(self.typed, key), size=26, repeats=True)
        flip = partial(setattr, self, "_shift", not self._shift)
        pen.button(shift, "Shift", flip, tone="chosen" if self._shift else "quiet", size=17)
        pen.button(erase, "Del", partial(self.typed, "Del"), tone="quiet", size=17, repeats=True)
        layer, space, ok = bar.columns([2, 5, 3])
        swap = partial(setattr, self, "_signs", not self._signs)
        pen.button(layer, "abc" if self._signs else "123", swap, tone="quiet")
        pen.button(space, "Space", partial(self.typed, " "))
        pen.button(ok, "OK", self.entered(), tone="call")

    def _draw_field(self, pen: Pen, box: Box) -> None:
        pen.panel(box)
        clear, line = box.cut_right(80)
        line = line.inset(14, 8)
        pen.text(line, self.text, size=30, colour=theme.GOLD, bold=True, may_shorten=True)
        caret = line.x + min(line.w, pen.width(self.text, 30, bold=True)) + 1
        pen.panel(Box(caret, line.y + 3, 2, line.h - 6), theme.TEXT, radius=0)
        if self.text:
            pen.button(clear, "Clear", partial(self._retype, ""), tone="quiet", size=16)

    def draw_suggestions(self, pen: Pen, box: Box) -> None:
        """The row above the keys, which offers the accented forms of the last letter."""
        forms, first = accented(self._plain.lower()), self._first_accent
        if not forms:
            hint = "For an accent, type the plain letter and pick its form here."
            pen.text(box, hint, size=15, colour=theme.FAINT, align="centre")
            return
        *cells, more = box.columns(ACCENT_KEYS + 1)
        for form, cell in zip(forms[first:], cells, strict=False):
            if self._plain.isupper() and len(form.upper()) == 1:
                form = form.upper()
            retype = partial(self._retype, self.text[:-1] + form)
            pen.button(cell, form, retype, tone="raise", size=26)
        if forms[ACCENT_KEYS:]:
            following = first + ACCENT_KEYS if forms[first + ACCENT_KEYS :] else 0
            turn = partial(setattr, self, "_first_accent", following)
            pen.button(more, "More accents", turn, icon="next", repeats=True)

    def _retype(self, text: str) -> None:
        self.text, self._plain, self._first_accent = text, "", 0
        self._shift = bool(_BEFORE_A_CAPITAL.search(text))
